package home

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestKeepProgram(t *testing.T) {
	dir := Dir(t.TempDir())
	installed := filepath.Join(t.TempDir(), "node_modules", "tabdelta.exe")
	require.Equal(t, "/usr/bin/tabdelta", dir.KeepProgram("/usr/bin/tabdelta"))
	require.Equal(t, installed, dir.KeepProgram(installed), "with no copy, the error of the start names the program")

	require.NoError(t, os.Mkdir(filepath.Dir(installed), 0o700))
	kept := dir.Path("bin", "tabdelta.exe")
	for _, release := range []string{"first", "second"} {
		require.NoError(t, os.WriteFile(installed, []byte(release), 0o700))
		require.Equal(t, kept, dir.KeepProgram(installed))
		content, err := os.ReadFile(kept)
		require.NoError(t, err)
		require.Equal(t, release, string(content))
	}
	require.NoError(t, os.Remove(installed))
	require.Equal(t, kept, dir.KeepProgram(installed))
}
