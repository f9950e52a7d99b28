package script

import (
	"os"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

const limit = time.Second

// The test binary is its own child, which starts as slowly as on a busy machine.
func TestMain(m *testing.M) {
	if !slices.Contains(os.Args, hostCommand) {
		os.Exit(m.Run())
	}
	time.Sleep(limit + grace + 100*time.Millisecond)
	if Host(os.Stdin, os.Stdout) != nil {
		os.Exit(1)
	}
}

func TestASlowStartTakesNoneOfAScriptsTime(t *testing.T) {
	var r Runner
	defer r.Close()
	output, err := r.Run(t.Context(), Job{Code: "return 6 * 7", Timeout: limit, Helpers: map[string][]string{}}, nil)
	require.NoError(t, err)
	require.Equal(t, "42", output)
}
