package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/client"
	"github.com/tabdelta/tabdelta/native/internal/launch"
)

// browserScript writes a script that stands for a browser. In its text, $BROWSER is the real one.
func browserScript(t *testing.T, path, text string) string {
	t.Helper()
	browser, err := launch.Find(os.Getenv("TABDELTA_BROWSER"))
	require.NoError(t, err)
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(t, os.WriteFile(path, fmt.Appendf(nil, "#!/bin/sh\nBROWSER=%q\n%s\n", browser, text), 0o700))
	return "TABDELTA_BROWSER=" + path
}

func TestDoctorTestsTheRealProfileAndFlags(t *testing.T) {
	t.Parallel()
	d := ownDaemon(t, client.Browser{})
	profile := filepath.Join(d.home, "profile")
	noDisplay := []string{"DISPLAY=", "WAYLAND_DISPLAY=", "SSH_CONNECTION=", "XDG_RUNTIME_DIR=" + t.TempDir()}
	const why = "neither DISPLAY nor WAYLAND_DISPLAY is set"

	netLog := filepath.Join(d.home, "net.json")
	out := d.runWith(t, append(noDisplay, "TABDELTA_BROWSER_FLAGS=--log-net-log="+netLog), 0, "doctor")
	require.FileExists(t, netLog)
	require.Contains(t, out, "with the profile "+profile)
	require.Contains(t, out, "headless: "+why)

	lock := filepath.Join(profile, "SingletonLock")
	require.NoError(t, os.Symlink("an-earlier-container-7", lock))
	require.Contains(t, d.runWith(t, noDisplay, 1, "doctor"), "delete "+lock)
	require.NoError(t, os.Remove(lock))

	d.runWith(t, noDisplay, 0, "navigate", "about:blank")
	require.Regexp(t, "headless +"+why, d.ok(t, "status"))
	before := d.status(t).BrowserPID
	require.Contains(t, d.ok(t, "doctor"), fmt.Sprintf("(process %d) has the profile open", before))
	require.Equal(t, before, d.status(t).BrowserPID)
}

func TestDoctorAgreesWithTheExtensionsStates(t *testing.T) {
	t.Parallel()
	d := ownDaemon(t, client.Browser{})
	noBrowser := []string{"TABDELTA_BROWSER=/nowhere/chrome"}
	d.ok(t, "extension")
	require.Contains(t, d.runWith(t, noBrowser, 0, "doctor", "--extension"), "no extension has connected yet")

	// The next daemon makes a new secret and pairs the folder with it.
	require.NoError(t, os.Remove(filepath.Join(d.home, "pairing")))
	require.NoError(t, os.WriteFile(filepath.Join(d.home, "paired"), nil, 0o600))
	require.Contains(t, d.runWith(t, noBrowser, 0, "doctor"), "it is the default browser")
	require.Contains(t, d.runWith(t, noBrowser, 1, "doctor", "--launch"), "/nowhere/chrome")
}

func TestSandboxThatCannotStartIsNamed(t *testing.T) {
	t.Parallel()
	d := ownDaemon(t, client.Browser{})
	// Root gets no sandbox, so a script says what the browser says to another user.
	browser := []string{browserScript(t, filepath.Join(t.TempDir(), "chromium"),
		`echo '[1:1:1225/1.1:FATAL:zygote_host_impl_linux.cc:130] No usable sandbox!' >&2; echo 'write: Broken pipe' >&2; exit 1`)}
	require.Contains(t, d.runWith(t, browser, 1, "doctor", "--headless"), "its sandbox cannot start")
	require.Regexp(t, "its sandbox cannot start.*TABDELTA_BROWSER_FLAGS=--no-sandbox", d.runWith(t, browser, 1, "navigate", "about:blank", "--headless"))
}

func TestSnapWorksInItsOwnFolder(t *testing.T) {
	t.Parallel()
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/notes.txt" {
			_, _ = fmt.Fprint(w, "rye")
			return
		}
		_, _ = fmt.Fprint(w, `<!doctype html><a href=/notes.txt download>Notes</a>`)
	}))
	defer site.Close()
	user := t.TempDir()
	d := &daemon{home: filepath.Join(user, ".tabdelta")}
	defer d.stop()
	snap := []string{"HOME=" + user, browserScript(t, filepath.Join(user, "root/snap/bin/chromium"),
		`case "$*" in *"$HOME/."*) echo 'Failed to create a ProcessSingleton' >&2; exit 21;; esac; exec "$BROWSER" "$@"`)}
	own := func(inner string) []string {
		paths, err := filepath.Glob(filepath.Join(user, "snap/chromium/common/tabdelta-*", inner))
		require.NoError(t, err)
		return paths
	}

	d.runWith(t, snap, 0, "do", "navigate "+site.URL+"; click Notes; expect --download notes.txt", "--headless", "--session", "work")
	saved, err := os.ReadFile(filepath.Join(d.home, "sessions/work/downloads/notes.txt"))
	require.NoError(t, err)
	require.Equal(t, "rye", string(saved))
	require.Len(t, own("downloads/incoming/*"), 1)
	d.stop()
	require.Empty(t, own("downloads/incoming"))
	require.Len(t, own("profile/Local State"), 1)
	require.NoDirExists(t, filepath.Join(d.home, "profile"))

	d.runWith(t, snap, 0, "navigate", site.URL, "--headless", "--extension")
	require.Len(t, own("launched-extension/*/manifest.json"), 1)
}
