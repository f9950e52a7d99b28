package session

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/disk"
)

func TestProjectOf(t *testing.T) {
	home := disk.WithoutLinks(t.TempDir())
	in := func(path string) string { return filepath.Join(home, path) }
	for _, folder := range []string{".git", "shop/.git", "shop/src/ui", "shop/worktree/src", "notes/old"} {
		require.NoError(t, os.MkdirAll(in(folder), 0o700))
	}
	require.NoError(t, os.WriteFile(in("shop/worktree/.git"), []byte("gitdir: ../.git"), 0o600))
	require.NoError(t, os.Symlink(in("shop/src"), in("link")))
	for dir, want := range map[string]string{
		"shop": "shop", "shop/src/ui": "shop", "link/ui": "shop", "shop/deleted": "shop", "shop/worktree/src": "shop/worktree",
		"notes": "notes", "notes/old": "notes/old", ".": ".",
	} {
		require.Equal(t, in(want), ProjectOf(in(dir), []string{home}), dir)
	}
}

func TestClientsWithNoWorkingFolderShareNoProject(t *testing.T) {
	home := t.TempDir()
	for dir, shared := range map[string]bool{filepath.Join(home, "shop"): true, home: false, string(filepath.Separator): false, "": false} {
		policy := Policy{Dir: dir, UserHomes: []string{home}}
		require.Equal(t, shared, policy.projectID("ana") == policy.projectID("ben"), dir)
	}
}
