package setup

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTheCarriedSourcesBuildTheModule(t *testing.T) {
	output := filepath.Join(t.TempDir(), "core.wasm")
	require.NoError(t, buildWasm(t.Context(), output))
	module, err := os.ReadFile(output)
	require.NoError(t, err)
	require.Equal(t, "\x00asm", string(module[:4]))
}
