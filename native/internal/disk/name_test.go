package disk

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestName(t *testing.T) {
	for given, want := range map[string]string{
		"con": "_con", "AUX.tar.gz": "_AUX.tar.gz", "nul .txt": "_nul .txt", "com1": "_com1", "lpt².a": "_lpt².a",
		"12:30?.csv": "12_30_.csv", `..\a`: ".._a", "a.": "a_", "a ": "a_",
		"console.txt": "console.txt", "com10": "com10", "a.con": "a.con",
	} {
		require.Equal(t, want, Name("windows", given))
		require.Equal(t, given, Name("linux", given))
	}
}
