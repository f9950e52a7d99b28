package disk

import (
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"
)

func TestWindowsResolvesAPathWithoutADrive(t *testing.T) {
	for path, want := range map[string]string{`a\b`: `D:\work\a\b`, `\a`: `D:\a`, "/a/b": `D:\a\b`, `C:\a`: `C:\a`, `\\host\share\a`: `\\host\share\a`} {
		require.Equal(t, want, Resolve(`D:\work`, path))
	}
}

func TestWindowsReplacesAFileOnceItsReaderIsDone(t *testing.T) {
	// Wine 8 lacks a call that the removal of t.TempDir needs.
	path := filepath.Join(os.TempDir(), t.Name())
	defer func() { require.NoError(t, os.Remove(path)) }()
	synctest.Test(t, func(t *testing.T) {
		require.NoError(t, Replace(path, []byte("old"), Options{}))
		reader, err := os.Open(path)
		require.NoError(t, err)
		time.AfterFunc(100*time.Millisecond, func() { _ = reader.Close() })
		require.NoError(t, Replace(path, []byte("new"), Options{}))
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		require.Equal(t, "new", string(data))
	})
}
