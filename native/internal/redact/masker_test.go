package redact

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAFullMaskerDropsWhatWasAddedLongestAgo(t *testing.T) {
	var m Masker
	for i := range maxMasked {
		m.Add("KEPT", "dummy-kept")
		m.Add("CODE", fmt.Sprint(100000+i))
	}
	require.Equal(t, "{{KEPT}} 100000 {{CODE}}", m.Mask("dummy-kept 100000 100001"))
}
