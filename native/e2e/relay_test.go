package e2e

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/remote"
	"github.com/coder/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/client"
	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/launch"
)

func get(t testing.TB, d *daemon, path string) string {
	status := d.status(t)
	_, query, _ := strings.Cut(status.CDPURL, "?")
	response, err := http.Get(fmt.Sprintf("http://127.0.0.1:%d%s?%s", status.Port, path, query))
	require.NoError(t, err)
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	return string(body)
}

// peer is a CDP client that numbers its own commands and keeps its events.
type peer struct {
	testing.TB
	cdpconn.Socket
	lastID int64
	events []cdpconn.Message
}

func dial(t testing.TB, url string) *peer {
	ws, _, err := websocket.Dial(t.Context(), url, nil)
	require.NoError(t, err)
	t.Cleanup(func() { _ = ws.CloseNow() })
	return &peer{TB: t, Socket: cdpconn.NewSocket(ws)}
}

func (p *peer) send(session, method string, params any) {
	p.lastID++
	require.NoError(p, p.Write(cdpconn.Message{ID: p.lastID, HasID: true, SessionID: session, Method: method, Params: cdpconn.Encode(params)}))
}

// until returns the next message that is a reply, or with a name that event.
func (p *peer) until(event string) cdpconn.Message {
	for {
		m, err := p.Read()
		require.NoError(p, err)
		if m.Method == event {
			return m
		}
		p.events = append(p.events, m)
	}
}

func (p *peer) try(session, method string, params any) cdpconn.Message {
	p.send(session, method, params)
	return p.until("")
}

func (p *peer) call(session, method string, params any) []byte {
	p.Helper()
	reply := p.try(session, method, params)
	require.NoError(p, reply.Err(), method)
	return reply.Result
}

// attach returns a session on the tab at a URL.
func (p *peer) attach(url string) string {
	p.Helper()
	for _, info := range cdpconn.Members(cdpconn.Member(p.call("", "Target.getTargets", nil), "targetInfos")) {
		if cdpconn.Field(info, "url") == url {
			return cdpconn.Field(p.call("", "Target.attachToTarget", args{"targetId": cdpconn.Field(info, "targetId"), "flatten": true}), "sessionId")
		}
	}
	require.FailNow(p, "no tab at "+url)
	return ""
}

func TestChromedp(t *testing.T) {
	t.Parallel()
	onBoth(t, func(t *testing.T, d *daemon) {
		s := serve(t, pages{"/": `<input id=in>` + strings.Replace(counter, "<button", "<button id=add", 1) + `<script>new Worker(URL.createObjectURL(new Blob(['postMessage(1)']))).onmessage = () => tell('worker')</script>`})
		allocator, leave := remote.NewAllocator(context.Background(), d.status(t).CDPURL)
		defer leave()
		ctx, closeTab := chromedp.NewContext(allocator)
		defer closeTab()
		require.NoError(t, chromedp.Do(ctx, chromedp.Navigate(s.URL), chromedp.Click(chromedp.ID("add")), chromedp.SendKeys(chromedp.ID("in"), "typed")))
		text, err := chromedp.Run(ctx, chromedp.Evaluate[string](`$('n').textContent + ' ' + $('in').value`))
		require.NoError(t, err)
		require.Equal(t, "Count 1 typed", text)
		picture, err := chromedp.Run(ctx, chromedp.CaptureScreenshot())
		require.NoError(t, err)
		require.Greater(t, len(picture), 500)
		eventually(t, "the worker", func() bool { return len(s.tellings()) > 0 })
	})
}

func TestSixteenClients(t *testing.T) {
	t.Parallel()
	onBoth(t, func(t *testing.T, d *daemon) {
		a := d.agent(t, pages{"/": counter + padding})
		a.open("/")
		url := d.status(t).CDPURL
		var all sync.WaitGroup
		for n := range 16 {
			all.Go(func() {
				p := dial(t, url)
				session, first := p.attach(a.URL+"/"), p.lastID+1
				for i := range 60 {
					p.send(session, "Runtime.evaluate", args{"expression": fmt.Sprintf("'%d/%d'", n, i)})
				}
				for i := range 60 {
					reply := p.until("")
					assert.Equal(t, [3]any{first + int64(i), session, fmt.Sprintf("%d/%d", n, i)}, [3]any{reply.ID, reply.SessionID, cdpconn.Field(cdpconn.Member(reply.Result, "result"), "value")})
				}
				assert.NoError(t, p.Close())
			})
		}
		a.says(a.click("Add"), "Count 1")
		all.Wait()
		a.lossless()
	})
}

// It is not parallel: its stalled client holds up every new tab of the shared browsers, and fills their connections.
func TestClientsDoNotDisturbEachOther(t *testing.T) {
	onBoth(t, func(t *testing.T, d *daemon) {
		a := d.agent(t, pages{"/": counter + `<button onclick="fetch('/api').then((r) => this.after('Got ' + r.status))">Fetch</button>` + padding})
		a.open("/")
		url := d.status(t).CDPURL
		one, two := dial(t, url), dial(t, url)
		first, second := one.attach(a.URL+"/"), two.attach(a.URL+"/")

		require.ErrorContains(t, two.try(first, "Runtime.enable", nil).Err(), "not found", "a session is its own client's")
		require.ErrorContains(t, two.try("", "Browser.close", nil).Err(), "shared")
		for _, frame := range []string{"", "[]", `{"id":"x"}`, `{"id":1}`, `{"id":1,"method":"A.b","params":3}`, `{"id":1,"method":"A.b","params":{"a":` + strings.Repeat("[", 400) + strings.Repeat("]", 400) + "}}"} {
			require.NoError(t, two.Conn.Write(t.Context(), websocket.MessageText, []byte(frame)))
			require.Error(t, two.until("").Err(), frame)
		}

		one.call(first, "Runtime.enable", nil)
		two.call(second, "Runtime.enable", nil)
		require.Equal(t, "Runtime.executionContextCreated", two.events[len(two.events)-1].Method, "a late client hears of the contexts")
		two.call(second, "Runtime.disable", nil)
		one.send(first, "Runtime.evaluate", args{"expression": "console.log(1)"})
		one.until("Runtime.consoleAPICalled")
		one.until("")

		two.call(second, "Fetch.enable", args{"patterns": []args{{"urlPattern": "*/api"}}})
		a.says(a.click("Fetch"), "still loading")
		require.NoError(t, two.Close())
		a.says(a.do("wait", args{"text": "Got 200"})+a.tree(), "Got 200")

		// One that holds new tabs and never reads, and is dropped when too much waits for it.
		stalled := dial(t, url)
		session := stalled.attach(a.URL + "/")
		stalled.call("", "Target.setAutoAttach", args{"autoAttach": true, "waitForDebuggerOnStart": true, "flatten": true})
		a.says(a.do("navigate", args{"url": a.URL + "/?new", "page_name": "other"}), "Add")
		for range 9 {
			stalled.send(session, "Runtime.evaluate", args{"expression": "'x'.repeat(2e7)"})
		}
		one.call(first, "Runtime.evaluate", args{"expression": "1"})
		eventually(t, "the drop", func() bool {
			said, _ := os.ReadFile(filepath.Join(d.home, "daemon.log"))
			return strings.Contains(string(said), "was dropped")
		})
		a.lossless()
	})
}

func TestTabdeltaCommands(t *testing.T) {
	t.Parallel()
	onBoth(t, func(t *testing.T, d *daemon) {
		a := d.agent(t, pages{"/": counter + padding})
		a.open("/")
		require.Contains(t, get(t, d, "/json/version/"), `"Browser":"Chrom`)
		p := dial(t, regexp.MustCompile(a.URL + `/","webSocketDebuggerUrl":"([^"]+)`).FindStringSubmatch(get(t, d, "/json/list"))[1])
		text := func(method string, params args) string { return cdpconn.Field(p.call("", method, params), "text") }
		a.says(text("Tabdelta.snapshot", args{"mode": "outline"}), `button "Add" [ref=e1]`)
		p.call("", "Runtime.evaluate", args{"expression": "document.querySelector('button').click()"})
		require.Equal(t, `~ text: Count 1 (was "Count 0")`, text("Tabdelta.snapshot", args{"mode": "outline"}))
		a.says(text("Tabdelta.click", args{"ref": "e1"}), "Count 2")
		entry := p.call("", "Tabdelta.resolveRef", args{"ref": "e1"})
		a.says(string(p.call("", "DOM.describeNode", args{"backendNodeId": cdpconn.Raw(cdpconn.Member(entry, "backendNodeId"))})), `"BUTTON"`)
		require.Error(t, p.try("", "Tabdelta.resolveRef", args{"ref": "e999"}).Err())
		require.Error(t, p.try("", "Tabdelta.engine", nil).Err())
		require.Equal(t, `~ text: Count 2 (was "Count 0")`, a.look())

		// The daemon's temporary folder is the system's, whatever this process has.
		temp, err := os.MkdirTemp("/tmp", "tabdelta-test-")
		require.NoError(t, err)
		defer func() { _ = os.RemoveAll(temp) }()
		file := filepath.Join(temp, "note.txt")
		require.NoError(t, os.WriteFile(file, []byte("dummy"), 0o600))
		p.call("", "Runtime.evaluate", args{"expression": `document.body.innerHTML = '<input type=file aria-label=Attach>'`})
		reply := text("Tabdelta.do", args{"steps": "file_upload Attach " + file})
		sent := p.call("", "Runtime.evaluate", args{"expression": "document.querySelector('input').files[0]?.name"})
		require.Contains(t, string(sent), "note.txt", reply)
	})
}

// debuggable starts a browser with a debugging port, and returns its HTTP and its WebSocket address.
func debuggable(t testing.TB) (root cdpconn.Session, httpURL, wsURL string) {
	profile := t.TempDir()
	root = startBrowser(t, launch.Options{Profile: profile, Flags: []string{"--remote-debugging-port=0"}})
	var lines []string
	eventually(t, "the debugging port", func() bool {
		data, _ := os.ReadFile(filepath.Join(profile, "DevToolsActivePort"))
		lines = strings.Fields(string(data))
		return len(lines) == 2
	})
	return root, "http://127.0.0.1:" + lines[0], "ws://127.0.0.1:" + lines[0] + lines[1]
}

func TestARunningBrowser(t *testing.T) {
	t.Parallel()
	root, address, _ := debuggable(t)
	// The browser stands behind a proxy that wants a key, for its address and for its socket.
	browserURL, err := url.Parse(address)
	require.NoError(t, err)
	forward := httputil.NewSingleHostReverseProxy(browserURL)
	forward.Transport = &http.Transport{DisableKeepAlives: true}
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("X-Key") != "open: sesame" {
			http.Error(w, "no key", http.StatusForbidden)
			return
		}
		forward.ServeHTTP(w, r)
	}))
	t.Cleanup(proxy.Close)
	ownDaemon(t, client.Browser{CDP: proxy.URL}).agent(t, nil).refused("tabs", nil, "403 Forbidden")
	d := ownDaemon(t, client.Browser{CDP: proxy.URL, CDPHeaders: []string{"X-Key: open: sesame"}})
	a := d.agent(t, pages{"/": counter + padding + `<input type=file aria-label=File onchange="this.files[0].text().then(tell)">`, "/private": "Private"})
	openTab(t, root, a.URL+"/private?before")
	a.open("/")
	openTab(t, root, a.URL+"/private?after")
	a.says(a.click("Add"), "Count 1")
	file := filepath.Join(t.TempDir(), "a.txt")
	require.NoError(t, os.WriteFile(file, []byte("by content"), 0o600))
	a.do("file_upload", args{"ref": a.ref("File"), "files": file})
	a.heard("by content")

	p := dial(t, d.status(t).CDPURL)
	p.call("", "Target.setDiscoverTargets", args{"discover": true, "filter": []args{{}}})
	p.call("", "Target.setAutoAttach", args{"autoAttach": true, "waitForDebuggerOnStart": false, "flatten": true})
	heard := get(t, d, "/json/list") + string(p.call("", "Target.getTargets", nil))
	for _, event := range p.events {
		heard += string(event.Params)
	}
	a.says(heard, a.URL+`/"`, "!private")
	require.ErrorContains(t, p.try("", "Storage.clearCookies", cdp.Empty{}).Err(), "never clears")

	d.stop()
	left, err := cdpconn.Call(t.Context(), root, target.GetTargets, target.GetTargetsParams{Filter: target.Filter{{Type: "page"}}})
	require.NoError(t, err)
	require.Len(t, left.TargetInfos, 3)
}

// TestLogRecipes runs the jq commands of docs/relay.md.
func TestLogRecipes(t *testing.T) {
	t.Parallel()
	d := ownDaemon(t, headless)
	path := filepath.Join(d.home, "elsewhere.jsonl")
	require.NoError(t, os.WriteFile(path, []byte("stale\n"), 0o644))
	d.startWith(t, "BROWSERFORCE_CDP_LOG_FILE_PATH="+path)
	a := d.agent(t, pages{"/": `<input aria-label=Word><p>Page words</p>`})
	a.open("/")
	a.write("Word", "sesame")
	status := d.status(t)
	p := dial(t, status.CDPURL)
	session := p.attach(a.URL + "/")
	p.call(session, "Runtime.evaluate", args{"expression": "new Promise((done) => setTimeout(done, 1500))", "awaitPromise": true})
	p.try(session, "No.such", args{"url": status.CDPURL})
	d.stop()

	written, err := os.ReadFile(path)
	require.NoError(t, err)
	a.says(string(written), `"source":"tabdelta"`, "token=[token]", "!stale", "!sesame", "!Page words")
	doc, err := os.ReadFile("../../docs/relay.md")
	require.NoError(t, err)
	recipes := regexp.MustCompile("(?s)```sh\n(jq .*?)```").FindAllStringSubmatch(string(doc), -1)
	wants := []string{`(?s)Target.getTargets.*No.such`, `No.such' wasn't found`, `^\{"ms":1\d\d\d,"method":"Runtime.evaluate"`}
	require.Len(t, recipes, len(wants))
	for i, recipe := range recipes {
		out, err := exec.Command("sh", "-c", strings.ReplaceAll(recipe[1], "~/.tabdelta/cdp.jsonl", path)).CombinedOutput()
		require.NoError(t, err, "%s", out)
		require.Regexp(t, wants[i], string(out))
	}
}
