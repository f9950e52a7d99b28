package launch

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

type variables map[string]string

func (v variables) get(name string) string { return v[name] }

func TestArguments(t *testing.T) {
	for _, c := range []struct {
		flag    string
		options Options
		machine machine
	}{
		{"--no-sandbox", Options{}, machine{root: true}},
		{"--do-not-de-elevate", Options{}, machine{system: "windows"}},
		{"--edge-skip-compat-layer-relaunch", Options{}, machine{system: "windows"}},
		{"--disable-dev-shm-usage", Options{}, machine{smallSharedMemory: true}},
		{"--ozone-platform=wayland", Options{desktop: desktop{"WAYLAND_DISPLAY": "wayland-0"}}, machine{}},
	} {
		require.Contains(t, arguments(c.options, c.machine), c.flag)
		ordinary := Options{desktop: desktop{"DISPLAY": ":0", "WAYLAND_DISPLAY": "wayland-0"}}
		require.NotContains(t, arguments(ordinary, machine{system: "linux"}), c.flag)
	}
	args := arguments(Options{Flags: []string{"--window-size=1,1"}}, machine{root: true})
	require.Equal(t, "--window-size=1,1", args[len(args)-1])
}

func TestCandidatesOnWindows(t *testing.T) {
	// These are what the official MCP clients pass on.
	paths := candidates("windows", variables{"SystemDrive": "D:", "LocalAppData": `D:\Users\ana\AppData\Local`}.get)
	require.Equal(t, `D:\Program Files\Google\Chrome\Application\chrome.exe`, paths[0])
	require.Contains(t, paths, `D:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe`)
	require.Contains(t, paths, `D:\Users\ana\AppData\Local\Google\Chrome\Application\chrome.exe`)
	for _, path := range candidates("windows", variables{}.get) {
		require.Regexp(t, `^(C:\\.*|\w+)$`, path, "no path may depend on the working folder")
	}
}

func TestFindDesktop(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(folder, "wayland-1"), nil, 0o600))
	bare := variables{"XDG_RUNTIME_DIR": folder}
	const session = "LANG=C\nWAYLAND_DISPLAY=wayland-1\nXAUTHORITY=/auth\n"
	for name, c := range map[string]struct {
		given   variables
		manager string
		want    []string
		whyNone string
	}{
		"given":      {variables{"DISPLAY": "host:10"}, session, []string{"DISPLAY=host:10"}, ""},
		"left out":   {bare, session, []string{"XAUTHORITY=/auth", "WAYLAND_DISPLAY=wayland-1", "XDG_RUNTIME_DIR=" + folder}, ""},
		"logged out": {bare, "DISPLAY=:64123\nWAYLAND_DISPLAY=wayland-0\n", nil, noDesktop},
		"no manager": {bare, "", nil, noDesktop},
		"SSH":        {variables{"XDG_RUNTIME_DIR": folder, "SSH_CONNECTION": "a 1 b 22"}, session, nil, overSSH},
	} {
		found, whyNone := findDesktop(c.given.get, func(string) string { return c.manager })
		require.Equal(t, c.want, found.environment(), name)
		require.Equal(t, c.whyNone, whyNone, name)
	}
	require.Equal(t, "/tmp/.X11-unix/X1", x11Socket(":1.0"))
	require.Empty(t, x11Socket("host:1"))
}

func TestFolderOfASnap(t *testing.T) {
	user, programs := t.TempDir(), t.TempDir()
	t.Setenv("HOME", user)
	stub, link, plain := filepath.Join(programs, "chromium-browser"), filepath.Join(programs, "link"), filepath.Join(programs, "chromium")
	require.NoError(t, os.WriteFile(stub, []byte("#!/bin/sh\nexec /snap/bin/chromium \"$@\"\n"), 0o700))
	require.NoError(t, os.WriteFile(plain, []byte("#!/bin/sh\nexec /usr/lib/chromium/chromium \"$@\"\n"), 0o700))
	require.NoError(t, os.Symlink("/snap/bin/chromium", link))
	hidden := filepath.Join(user, ".tabdelta")
	require.NoError(t, os.Mkdir(hidden, 0o700))
	require.NoError(t, os.Symlink(hidden, filepath.Join(user, "shown")))
	for _, c := range []struct {
		home, path string
		moved      bool
	}{
		{hidden, "/snap/bin/chromium", true},
		{hidden, "/var/lib/snapd/snap/bin/chromium", true},
		{hidden, stub, true},
		{hidden, link, true},
		{filepath.Join(user, "shown", "new"), stub, true},
		{filepath.Join(programs, "home"), stub, true},
		{hidden, plain, false},
		{hidden, "", false},
		{filepath.Join(user, "work", ".tabdelta"), stub, false},
		{"/media/disk/tabdelta", stub, false},
	} {
		folder := Folder(c.home, c.path)
		if c.moved && runtime.GOOS == "linux" {
			require.Equal(t, filepath.Join(user, "snap/chromium/common"), filepath.Dir(folder), c)
			require.NotEqual(t, folder, Folder(c.home+"2", c.path), c)
		} else {
			require.Equal(t, c.home, folder, c)
		}
	}
}

func TestExplain(t *testing.T) {
	const (
		prefix = "[7:7:1225/192032.053826:ERROR:some/file.cc:130] "
		after  = "\n[9:9:0100/000000.1:ERROR:content/zygote/zygote_linux.cc:662] write: Broken pipe (32)\n"
	)
	for said, want := range map[string]string{
		"No usable sandbox! If this is a Debian system":                                                "its sandbox cannot start",
		"Failed to move to new namespace: PID namespaces supported":                                    "its sandbox cannot start",
		"Missing X server or $DISPLAY":                                                                 "cannot open the display :5;",
		"The profile appears to be in use by another Chromium process (123) on another computer (old)": "delete " + filepath.Join("/p", "SingletonLock"),
		"Failed to create /p/SingletonLock: File exists (17)\nFailed to create a ProcessSingleton":     "another browser is using its profile",
		"Failed to create /p/SingletonLock: Permission denied\nFailed to create a ProcessSingleton":    "cannot write its profile",
		"first\nlibnss3.so: cannot open shared object file":                                            "libnss3.so: cannot open shared object file;",
		"first\n[7:7:1/1.1:FATAL:a.cc:1] Check failed\n#0 0x55 base::debug\nReceived signal 6":         "Check failed;",
		"dbus is missing":         "it gave no reason;",
		strings.Repeat("é", 1000): strings.Repeat("é", maxLineChars) + ";",
	} {
		failure := explain(Options{Profile: "/p", desktop: desktop{"DISPLAY": ":5"}}, prefix+said+after)
		require.Contains(t, failure.Error(), want)
		require.NotContains(t, failure.Cause, "ERROR")
		require.LessOrEqual(t, len([]rune(failure.Cause)), maxLineChars)
	}
}
