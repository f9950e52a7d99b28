package program

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestKeep(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "bin")
	installed := filepath.Join(t.TempDir(), "node_modules", "tabdelta.exe")
	require.Equal(t, "/usr/bin/tabdelta", Keep("/usr/bin/tabdelta", folder))
	require.Equal(t, installed, Keep(installed, folder), "with no copy, the error of the start names the program")

	require.NoError(t, os.Mkdir(filepath.Dir(installed), 0o700))
	kept := filepath.Join(folder, "tabdelta.exe")
	for _, release := range []string{"first", "second"} {
		require.NoError(t, os.WriteFile(installed, []byte(release), 0o700))
		require.Equal(t, kept, Keep(installed, folder))
		content, err := os.ReadFile(kept)
		require.NoError(t, err)
		require.Equal(t, release, string(content))
	}
	require.NoError(t, os.Remove(installed))
	require.Equal(t, kept, Keep(installed, folder))
}
