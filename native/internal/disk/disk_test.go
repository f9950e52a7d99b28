package disk

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestResolve(t *testing.T) {
	folder, other := t.TempDir(), t.TempDir()
	require.Equal(t, filepath.Join(folder, "a"), Resolve(folder, "a"))
	require.Equal(t, other, Resolve(folder, other))
}

func TestCause(t *testing.T) {
	require.Equal(t, fs.ErrPermission, Cause(&fs.PathError{Op: "open", Path: "a", Err: fs.ErrPermission}))
	require.Equal(t, fs.ErrClosed, Cause(fs.ErrClosed))
	require.NoError(t, Cause(nil))
}

func TestReplaceLeavesNoTemporaryFile(t *testing.T) {
	folder := t.TempDir()
	path, subfolder := filepath.Join(folder, "file"), filepath.Join(folder, "folder")
	require.NoError(t, os.Mkdir(subfolder, 0o700))
	for content, options := range map[string]Options{"by default": {}, "synced": {Temp: path + ".new", Sync: true}} {
		require.NoError(t, Replace(path, []byte(content), options))
		written, err := os.ReadFile(path)
		require.NoError(t, err)
		require.Equal(t, content, string(written))

		require.Error(t, Replace(subfolder, []byte(content), options))
		entries, err := os.ReadDir(folder)
		require.NoError(t, err)
		require.Len(t, entries, 2)
	}
}
