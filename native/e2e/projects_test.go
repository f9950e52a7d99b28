package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestEachProjectHasItsOwnClientAndFolders(t *testing.T) {
	t.Parallel()
	root := t.TempDir()
	in := func(path string) string { return filepath.Join(root, path) }
	for _, path := range []string{"a/.git/config", "a/src/logo.txt", "b/keep", "temp/note.txt"} {
		require.NoError(t, os.MkdirAll(filepath.Dir(in(path)), 0o700))
		require.NoError(t, os.WriteFile(in(path), []byte("dummy"), 0o600))
	}
	s := serve(t, pages{"/a": "<h1>Desk A</h1><input type=file aria-label=Attach>", "/b": "<h1>Desk B</h1>"})
	launched.status(t)
	do := func(status int, dir, steps string, flags ...string) string {
		return launched.runWith(t, []string{"TMPDIR=" + in("temp")}, status, append([]string{"do", steps, "--dir", in(dir)}, flags...)...)
	}
	do(0, "a", "navigate "+s.URL+"/a")
	do(0, "b", "navigate "+s.URL+"/b")
	require.Contains(t, do(0, "a/src", "file_upload Attach logo.txt; read"), "Desk A")
	do(0, "a", "file_upload Attach "+in("temp/note.txt"))
	require.Contains(t, do(1, "a", "file_upload Attach .git/config"), "is hidden")
	require.Contains(t, do(1, "a", "file_upload Attach ../b/keep"), in("temp"))
	require.Contains(t, do(2, "absent", "tabs"), "--dir takes a folder")
	do(0, "a", "tabs close")
	do(0, "b", "expect 'Desk B'; tabs close")

	do(0, "a", "navigate "+s.URL+"/a", "--session", "projects")
	require.Contains(t, do(1, "b", "read", "--session", "projects"), "no tab")
	launched.ok(t, "sessions", "delete", "projects")
}

func TestOnlyAPersonAllowsADevice(t *testing.T) {
	t.Parallel()
	const state = `evaluate "navigator.permissions.query({name: 'camera'}).then((p) => p.state)"`
	a := launched.agent(t, pages{"/": "<h1>Call</h1>"}, isolated)
	a.refused("do", args{"steps": "navigate " + a.URL + "; emulate --permission camera"}, "--allow-device camera")
	a.says(a.steps(state), "prompt")
	a.says(launched.ok(t, "do", "--isolated", "--allow-device", "camera", "navigate "+a.URL+"; emulate --permission camera; "+state), "granted")
}

func TestADaemonOutlivesTheFoldersOfItsFirstClient(t *testing.T) {
	t.Parallel()
	d, s, first := ownDaemon(t, headless), serve(t, pages{"/": "<h1>Later</h1>"}), t.TempDir()
	d.runWith(t, []string{"TMPDIR=" + first}, 0, "do", "help", "--headless", "--dir", first)
	require.NoError(t, os.Remove(first))
	require.Contains(t, d.ok(t, "do", "navigate "+s.URL), "Later")
}
