package e2e

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/require"
)

// lateServer sends its headers at once and "Result" later: as a body, an event or a socket's message.
func lateServer(t *testing.T) string {
	const delay = 500 * time.Millisecond
	s := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/socket" {
			if c, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true}); err == nil {
				time.Sleep(delay)
				_ = c.Write(r.Context(), websocket.MessageText, []byte("Result"))
				_ = c.Close(websocket.StatusNormalClosure, "")
			}
			return
		}
		w.Header().Set("Access-Control-Allow-Origin", "*")
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("Content-Type", "text/"+r.URL.Path[1:])
		_ = http.NewResponseController(w).Flush()
		time.Sleep(delay)
		_, _ = io.WriteString(w, "data: Result\n\n")
	}))
	t.Cleanup(s.Close)
	return s.URL
}

// goButton is a page whose button runs code, which may call show().
func goButton(before, code string) string {
	return `<p id=out>Idle</p><button onclick="go()">Go</button><script>const show = () => $('out').textContent = 'Result';
		const slices = (post, n, then) => () => { for (const t = performance.now(); performance.now() - t < 5;); --n ? post() : then() };
		const script = (s) => URL.createObjectURL(new Blob([s])); ` + before + `; async function go() { ` + code + ` }</script>`
}

func TestAnActionAwaitsItsWork(t *testing.T) {
	t.Parallel()
	late := lateServer(t)
	const echo = `onconnect = ({ports: [p]}) => p.onmessage = () => setTimeout(() => p.postMessage(1), 60)`
	var scenes []scene
	for name, html := range map[string]string{
		"a body":          goButton("", `await (await fetch('`+late+`/plain')).text(); show()`),
		"a slow write":    goButton("", `await fetch('/api?after=2400ms', {method: 'PUT'}); setTimeout(show, 100)`),
		"an event":        goButton("", `const e = new EventSource('`+late+`/event-stream'); e.onmessage = () => (show(), e.close())`),
		"a socket":        goButton("", `new WebSocket('`+late+`/socket').onmessage = show`),
		"ports":           goButton("", `const c = new MessageChannel(), post = () => c.port2.postMessage(0); c.port1.onmessage = slices(post, 40, show); post()`),
		"a shared worker": goButton("const s = new SharedWorker(script('"+echo+"')); s.port.onmessage = show", `s.port.postMessage(0)`),
		"a task":          goButton("", `scheduler.postTask(show, {delay: 300})`),
		"idle time":       goButton("", `requestIdleCallback(() => setTimeout(show, 200), {timeout: 100})`),
		"an interval":     goButton("", `const i = setInterval(() => (show(), clearInterval(i)), 600)`),
	} {
		scenes = append(scenes, scene{name: name, html: html, run: func(a *agent) { a.says(a.click("Go"), "Result", "!still ") }})
	}
	launched.play(t, append(scenes, []scene{
		{
			name: "a boot and a refresh",
			more: pages{"/wait": `<meta http-equiv=refresh content="1;url=/app">Signed in`, "/app": `<button>Menu</button><div style="position:fixed;inset:0">Loading…</div><script>setTimeout(() => document.body.innerHTML = '<h1>Ready</h1>', 1300)</script>`},
			run:  func(a *agent) { a.says(a.open("/wait"), "Ready", "!still ") },
		},
		{
			name: "a beacon is no write", html: goButton("", `await fetch('/api?after=9s', {method: 'POST', keepalive: true}); show()`),
			run: func(a *agent) { a.says(a.click("Go"), "still loading: POST /api", "No changes") },
		},
		{
			name: "a long timer is named", html: goButton("", `setTimeout(show, 9000)`),
			run: func(a *agent) { a.says(a.click("Go"), "still working: a timer", "No changes") },
		},
		{
			name: "a worker is named until it answers",
			html: goButton(`const w = new Worker(script('onmessage = (e) => fetch(e.data).then(() => postMessage(1))')); w.onmessage = () => tell('answered')`, `w.postMessage(origin + '/gate')`),
			run: func(a *agent) {
				a.says(a.click("Go"), "still working: a worker")
				a.says(a.look(), "still working: a worker", "No changes")
				close(a.gate)
				a.heard("answered")
				require.Equal(a, "No changes", a.look())
			},
		},
		{
			name: "messages that set a worker up need no answer",
			html: goButton("", `const w = new Worker(script('onmessage = (e) => e.data && postMessage(e.data)'));
				w.onmessage = (e) => e.data === 1 ? w.postMessage(2) : tell('answered'); w.postMessage(0); w.postMessage(0); w.postMessage(1)`),
			run: func(a *agent) {
				a.click("Go")
				a.heard("answered")
				require.Equal(a, "No changes", a.look())
			},
		},
		{
			name: "a page's own work is not awaited",
			html: goButton(`const c = new MessageChannel(); c.port1.onmessage = () => c.port2.postMessage(0); onload = () => fetch('/gate').then(() => {
				c.port2.postMessage(0); (function poll() { setTimeout(poll, 30) })(); (function idle() { requestIdleCallback(idle) })(); tell('later') })`, ""),
			run: func(a *agent) {
				a.behindItsBack()
				require.Equal(a, "No changes", a.click("Go"))
			},
		},
		{
			name: "wait for idle", html: goButton("", `await fetch('/gate'); await fetch('/api?after=200ms'); show()`),
			run: func(a *agent) {
				a.says(a.click("Go"), "still loading: GET /gate")
				a.refused("wait", args{"idle": true, "timeout_ms": 100}, "GET /gate")
				close(a.gate)
				a.says(a.do("wait", args{"idle": true}), "Result")
			},
		},
	}...))
}

func TestTheProbeNeedsNothingOfThePage(t *testing.T) {
	t.Parallel()
	launched.play(t, []scene{{
		name: "replaced globals and methods",
		html: `<div id=row>Row</div><p id=host></p><script>
			const row = $('row'), host = $('host'), delay = setTimeout, Channel = MessageChannel, broken = () => { throw new Error('broken') };
			const owners = [Map.prototype, Set.prototype, WeakMap.prototype, Array.prototype, Reflect, JSON, Math, Event.prototype, Function.prototype];
			const keys = owners.map((owner) => Reflect.ownKeys(owner).filter((k) => typeof Object.getOwnPropertyDescriptor(owner, k).value === 'function'));
			for (let i = 0; i < owners.length; i++) for (let k = 0; k < keys[i].length; k++) owners[i][keys[i][k]] = broken;
			Map = Set = WeakMap = Element = Document = Number = Proxy = Reflect = FocusEvent = CustomEvent = queueMicrotask = performance.now = broken;
			const root = host.attachShadow({mode: 'closed'}), c = new Channel();
			c.port1.onmessage = () => delay(() => root.innerHTML = 'Result', 200);
			row.addEventListener('click', () => c.port2.postMessage(0))</script>`,
		run: func(a *agent) {
			a.says(a.open("/"), "!page error")
			a.says(a.click(`clickable "Row"`), "Result", "!page error")
		},
	}})
}

func TestUploadsWithoutAnInput(t *testing.T) {
	t.Parallel()
	note := filepath.Join(t.TempDir(), "note.txt")
	require.NoError(t, os.WriteFile(note, []byte("hello"), 0o600))
	upload := func(a *agent, name string) args { return args{"ref": a.ref(name), "files": []string{note}} }
	play(t, []scene{{
		name: "zones and pickers",
		html: `<section id=zone aria-label=Zone>Drop here</section><div id=both>Drop or click</div><input id=pick type=file hidden>
			<button onclick="showOpenFilePicker().then(([handle]) => handle.getFile()).then(got('picker'))">Open</button><button onclick="tell('plain')">Plain</button>
			<script>const got = (how) => async (file) => tell(how + ' ' + file.name + ' ' + await file.text());
			document.ondragover = document.ondrop = (e) => e.preventDefault();
			$('zone').ondrop = (e) => got('zone')(e.dataTransfer.files[0]);
			$('both').onclick = () => $('pick').click(); $('pick').onchange = (e) => got('input')(e.target.files[0])</script>`,
		run: func(a *agent) {
			for name, how := range map[string]string{"Zone": "zone", "Drop or click": "input", "Open": "picker"} {
				a.do("file_upload", upload(a, name))
				a.heard(how + " note.txt hello")
			}
			a.refused("file_upload", upload(a, "Plain"), "error: ", "was clicked", "!refused")
			a.heard("plain")
		},
	}})
}
