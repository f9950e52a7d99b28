package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/har"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/client"
)

// storefront serves what a site cannot: redirects, cookies, JSON, and scripts that may be cached.
func storefront(t *testing.T) (address, elsewhere string) {
	files := map[string][2]string{
		"/": {"text/html", pageStart + `<form method=post action=/login><input name=user value=ana><input type=password name=password value=dummy-pw><button>Sign in</button></form>`},
		"/shop": {"text/html", pageStart + `<a href=/closed>Closed</a> <a href=/popup target=_blank>Popup</a><p><script src=/cached.js></script><script>
			const get = (url, options) => fetch(url, options).then(async (r) => r.status + ' ' + await r.text(), () => 'no answer');
			const worker = new Worker('/worker.js'), viaWorker = (url) => new Promise((done) => { worker.onmessage = (e) => done(e.data); worker.postMessage(url) });
			</script><iframe src=ELSEWHERE/frame></iframe>`},
		"/gallery":   {"text/html", pageStart + `<script>for (let i = 0; i < 30; i++) document.write('<img src=/dot.png?' + i + '>')</script><img src=/lost.png>`},
		"/frame":     {"text/html", pageStart + `<script>fetch('/api/stock?frame').then((r) => r.text()).then((text) => document.body.append('Frame has ' + text))</script>`},
		"/popup":     {"text/html", pageStart + `Real popup`},
		"/cached.js": {"text/javascript", `document.write('Real script')`},
		"/worker.js": {"text/javascript", `onmessage = (e) => fetch(e.data).then((r) => r.text()).then(postMessage)`},
		"/sw.js":     {"text/javascript", `onactivate = () => clients.claim(); onfetch = (e) => { if (e.request.url.endsWith('/stock')) e.respondWith(new Response('stale')) }`},
		"/api/stock": {"application/json", `{"rye": 17, "token": "dummy-reply"}`},
		"/dot.png":   {"image/png", "\x89PNG\x00"},
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		file, found := files[r.URL.Path]
		switch {
		case r.URL.Path == "/login":
			http.SetCookie(w, &http.Cookie{Name: "sid", Value: "dummy-sid", HttpOnly: true})
			http.Redirect(w, r, "/shop", http.StatusSeeOther)
		case !found:
			http.NotFound(w, r)
		default:
			if r.URL.Path == "/cached.js" {
				w.Header().Set("Cache-Control", "max-age=600")
			}
			w.Header().Set("Content-Type", file[0])
			_, _ = io.WriteString(w, strings.ReplaceAll(file[1], "ELSEWHERE", "http://"+strings.Replace(r.Host, "127.0.0.1", "localhost", 1)))
		}
	}))
	t.Cleanup(server.Close)
	return server.URL, strings.Replace(server.URL, "127.0.0.1", "localhost", 1)
}

// request shows the first request whose line holds the words.
func (a *agent) request(words string) string {
	a.Helper()
	list := a.steps("network list --search '" + words + "'")
	number := regexp.MustCompile(`(?m)^#(\d+) `).FindStringSubmatch(list)
	require.NotNil(a, number, list)
	return a.steps("network show " + number[1])
}

func TestNetworkLooks(t *testing.T) {
	t.Parallel()
	onBoth(t, func(t *testing.T, d *daemon) {
		shop, elsewhere := storefront(t)
		a, other := d.agent(t, nil), d.agent(t, nil)
		a.steps("navigate " + shop + `; click "Sign in"; expect "Frame has"
			evaluate 'get("/api/stock?api_key=dummy-key", {method: "PUT", headers: {authorization: "Bearer dummy-token"}, body: JSON.stringify({n: 2, password: "dummy-pw"})})'
			evaluate 'viaWorker("/api/stock?worker")'; evaluate 'get("` + elsewhere + `/api/stock?cors")'`)
		a.says(a.steps("network list"), "#2 POST 303 /login document", "redirects to #3", "#3 GET 200 /shop", "/api/stock?frame", "GET 200 /api/stock?worker",
			"PUT 200 /api/stock?api_key=[redacted] fetch 35B", "200 failed (CORS: MissingAllowOriginHeader)", "!left out", "!pending", "!net change")
		a.says(a.request("PUT"), "sent: authorization: Bearer [redacted]", "sid=[redacted]", `sent body: {"n":2,"password":"[redacted]"}`, `received body: {"rye":17,`, "!dummy-")
		a.says(a.request("?frame"), `"rye":17`)
		a.says(a.request("?worker"), `"rye":17`)
		a.says(a.steps("network list --search dummy-key"), "no recorded request holds")
		a.says(a.steps("network show 3 --max-chars 20"), "received body: <!doctype html><meta…", "more characters")
		a.says(a.steps("click Popup; expect 'Real popup' --page-name tab1; network list --page-name tab1"), "/popup document", "!/shop document")
		if d == launched {
			a.says(a.steps("network list --page-name tab1"), "GET 200 /popup document")
		}

		a.says(a.steps("navigate "+shop+"/gallery; network list"), "GET 404 /lost.png image", "image ×30", "/popup document", "in tab1", "!dot.png")
		a.says(a.request("dot.png"), "5B of image/png, not shown")
		a.says(a.request("POST"), "sent body: user=ana&password=[redacted]", "received: set-cookie: sid=[redacted]; HttpOnly", "!dummy-")
		a.says(a.request("PUT"), "sent body: not available: the browser dropped it when its page went", `"rye":17`)
		other.says(other.steps("network list"), "no request has been recorded")
		other.refused("network", args{"action": "show", "number": 2}, "there is no request #2")

		path := filepath.Join(t.TempDir(), "run.har")
		a.says(a.steps("network har "+path+"; network har "+path), "saved: ")
		checkHAR(t, path)
		require.NoError(t, os.WriteFile(path, []byte("{}"), 0o600))
		a.refused("network", args{"action": "har", "file": path}, "another kind")
		log, err := os.ReadFile(filepath.Join(d.home, "cdp.jsonl"))
		require.NoError(t, err)
		require.False(t, strings.Contains(string(log), "dummy-reply"), "the CDP log holds a body")
	})
}

func checkHAR(t *testing.T, path string) {
	file, err := os.ReadFile(path)
	require.NoError(t, err)
	require.NotContains(t, string(file), "dummy-")
	var archive har.HAR
	require.NoError(t, json.Unmarshal(file, &archive))
	require.Equal(t, "1.2", archive.Log.Version)
	var last time.Time
	bodies := map[string]bool{}
	for _, e := range archive.Log.Entries {
		started, err := time.Parse(time.RFC3339, e.StartedDateTime)
		require.NoError(t, err)
		require.False(t, started.Before(last))
		require.WithinDuration(t, time.Now(), started, time.Hour)
		last, bodies[string(e.Response.Content.Text)] = started, true
		p := e.Timings
		require.InDelta(t, e.Time, max(0, *p.Blocked)+max(0, *p.DNS)+max(0, *p.Connect)+p.Send+p.Wait+p.Receive, 0.01)
	}
	login := archive.Log.Entries[1]
	require.Equal(t, "303 /shop user=ana&password=[redacted]", fmt.Sprint(login.Response.Status, " ", login.Response.RedirectURL, " ", login.Request.PostData.Text))
	require.Positive(t, login.Timings.Wait)
	require.True(t, bodies["\x89PNG\x00"] && bodies[`{"rye": 17, "token": "[redacted]"}`])
}

func TestNetworkRules(t *testing.T) {
	t.Parallel()
	onBoth(t, func(t *testing.T, d *daemon) {
		shop, elsewhere := storefront(t)
		a, other := d.agent(t, nil), d.agent(t, nil, func(o *client.Options) { o.Settings.AllowHosts = []string{"127.0.0.1"} })
		stock := `evaluate 'get("/api/stock")'`
		a.says(a.steps("navigate "+shop+`/shop; evaluate 'new Promise((done) => {
			navigator.serviceWorker.oncontrollerchange = () => done(); navigator.serviceWorker.register("/sw.js") })'; `+stock), "200 stale")
		a.says(a.steps(`network mock /api/stock --status 503 --body busy --header "Retry-After: 5"; network mock cached.js --body 'document.write("Mock script")'`),
			`mocking: "/api/stock" with 503`, "Real script")
		a.says(a.steps(stock+`; evaluate 'fetch("`+elsewhere+`/api/stock", {method: "PUT", credentials: "include", headers: {"x-a": 1}}).then((r) => r.headers.get("retry-after"))'`), "503 busy", `result: "5"`)
		a.says(a.steps(`navigate --history reload; expect "Mock script"; expect "Frame has busy"; evaluate 'viaWorker("/api/stock")'`), `result: "busy"`)
		a.says(a.request("mocked 503"), "(mocked)", "received: retry-after: 5", "text/plain", "received body: busy")

		other.says(other.steps("network mock '"+elsewhere+"' --body free; navigate "+shop+"/popup; evaluate 'fetch(\"/cached.js\").then((r) => r.text())'"), "Real script")
		other.says(other.steps(`evaluate 'fetch("`+elsewhere+`/x").catch(() => 0)'; network list`), "GET barred by --allow-host")

		a.says(a.steps(`network block "**/api/**"; `+stock+"; network list"), "no answer", "stopped by network block", "GET blocked /api/stock", `blocking: "**/api/**"`)
		a.says(a.steps("network block /closed; click Closed"), `is blocked by the glob "/closed"`, "!page:")
		a.refused("navigate", args{"url": shop + "/closed"}, "is blocked by the glob")
		a.says(a.steps("network mock /closed --status 500 --body '<h1>Sorry</h1>'; navigate "+shop+"/closed --page-name second"), "answered the page's load, with 500", "Sorry")
		if opened := a.steps("network mock /popup --body 'Mock popup'; click Popup; read --page-name tab1"); d.browser.Extension && !strings.Contains(opened, "Mock popup") {
			a.says(opened, "before the rule of \"/popup\" could hold")
			a.steps("navigate --history reload --page-name tab1")
		}
		a.says(a.steps("expect 'Mock popup' --page-name tab1; network list --page-name tab1"), "GET 200 /popup document", "(mocked)")
		a.steps("network block /popup")
		require.Regexp(t, `(blocked by the glob|before the rule of) "/popup"`, a.steps("click Popup"))

		for steps, cause := range map[string]string{
			"network mock /x --status 99": "from 200 to 599", "network mock /x --header oops": "is no header", "network block {x": "is no glob",
			"network block /x --status 500": "only for `network mock`", "network show # 1": "without its #", "network clear /x": "no mock or block has",
		} {
			a.refused("do", args{"steps": steps}, cause)
		}
		a.says(a.steps(`network clear "**/api/**"; `+stock), "1 ended", "503 busy")
		a.says(a.steps("network clear; navigate --history reload; "+stock+"; network clear"), "0 left", "200 stale", "Real script")
	})
}

func TestRulesStayInTheirSession(t *testing.T) {
	t.Parallel()
	shop, _ := storefront(t)
	a := launched.agent(t, nil)
	a.steps("network mock /popup --body Mocked; navigate " + shop + "/popup --page-name guest --in-session guest; expect 'Real popup' --page-name guest")
	a.steps("network block /popup --page-name guest; navigate " + shop + "/popup; expect Mocked")

	named := func(o *client.Options) { o.Session = "mocked" }
	ana, ben := launched.agent(t, nil, named), launched.agent(t, nil, named)
	ben.steps("navigate " + shop + "/popup; expect 'Real popup'")
	ana.steps("network mock /popup --body Shared")
	ben.says(ben.steps("navigate --history reload; expect Shared; network clear"), "1 ended")
}
