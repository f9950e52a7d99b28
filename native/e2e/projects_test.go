package e2e

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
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
	shared := launched.runWith(t, nil, 1, "emulate", "--client", "caller", "--allow-device", "camera", "--permission", "camera")
	a.says(shared, "--isolated or --session")
}

func TestAnEmulatedPositionUncoversNoRealOne(t *testing.T) {
	t.Parallel()
	// The browser learns the real position from a service. This proxy stands in its way, so a page that reaches it gets no answer, or an error with a message.
	proxy := httptest.NewServer(http.NotFoundHandler())
	defer proxy.Close()
	d := ownDaemon(t, headless)
	d.startWith(t, "TABDELTA_BROWSER_FLAGS=--proxy-server="+proxy.URL)
	site := pages{"/": `<a href=/early target=_blank>Open</a><script>
		const locate = (timeout) => new Promise((done) => navigator.geolocation.getCurrentPosition((p) => done('At ' + p.coords.latitude), (e) => done('Error ' + e.code + ' (' + e.message + ')'), { timeout }))</script>`,
		"/early": `<script>navigator.geolocation.getCurrentPosition(() => tell('found'), (e) => tell('Error ' + e.code + ' (' + e.message + ')'))</script>`}
	const unavailable = "Error 2 ()"
	traveller, neighbour := d.agent(t, site), d.agent(t, site)
	neighbour.steps("navigate " + neighbour.URL)
	traveller.says(traveller.steps("navigate "+traveller.URL+"; emulate --geolocation 48,16; evaluate locate()"), "At 48")
	neighbour.says(neighbour.steps("evaluate locate()"), unavailable)
	neighbour.steps("click Open")
	neighbour.heard(unavailable)
	neighbour.says(neighbour.steps("navigate "+neighbour.elsewhere()+" --page-name later; evaluate locate() --page-name later"), unavailable)

	neighbour.says(neighbour.steps("emulate --geolocation 1,2; evaluate locate()"), "At 1")
	traveller.says(traveller.steps("evaluate locate(); emulate --reset; evaluate locate()"), "At 48", unavailable)
	neighbour.says(neighbour.steps(`emulate --reset; evaluate "navigator.permissions.query({name: 'geolocation'}).then((p) => p.state)"`), "prompt")

	allowed := "navigate " + traveller.URL + "; emulate --geolocation 3,4; emulate --reset; emulate --permission geolocation; evaluate locate(500)"
	traveller.says(d.ok(t, "do", "--isolated", "--allow-device", "geolocation", allowed), "Error ", "!"+unavailable)
}

func TestAProjectReachesOnlyItsOwnDownloads(t *testing.T) {
	t.Parallel()
	d, root := ownDaemon(t, headless), t.TempDir()
	for _, folder := range []string{"a/.git", "a/src", "b"} {
		require.NoError(t, os.MkdirAll(filepath.Join(root, folder), 0o700))
	}
	s := serve(t, pages{"/": `<a href=/pay.csv>Export</a><input type=file aria-label=Attach onchange="this.files[0].text().then((text) => this.after('Got ' + text))">`, "/pay.csv": "wages"})
	do := func(status int, dir, steps string, flags ...string) string {
		return d.runWith(t, nil, status, append([]string{"do", "--headless", "--dir", filepath.Join(root, dir), "navigate " + s.URL + "; " + steps}, flags...)...)
	}
	reply := do(0, "a", "click Export; expect --download pay; file_upload Attach download:pay.csv; expect 'Got wages'")
	path := regexp.MustCompile(`download: ("[^"]+")`).FindStringSubmatch(reply)
	require.NotNil(t, path, reply)
	upload := "file_upload Attach " + path[1] + "; expect 'Got wages'"
	require.Contains(t, do(1, "b", upload), "not a download of this project")
	do(0, "a", upload)
	d.stop()
	require.Contains(t, do(1, "b", upload), "not a download of this project")
	do(0, "a/src", upload, "--client", "another")
}

func TestADaemonOutlivesTheFoldersOfItsFirstClient(t *testing.T) {
	t.Parallel()
	d, s, first := ownDaemon(t, headless), serve(t, pages{"/": "<h1>Later</h1>"}), t.TempDir()
	d.runWith(t, []string{"TMPDIR=" + first}, 0, "do", "help", "--headless", "--dir", first)
	require.NoError(t, os.Remove(first))
	require.Contains(t, d.ok(t, "do", "navigate "+s.URL), "Later")
}
