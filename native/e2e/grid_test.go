//go:build grid && unix

package e2e

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/client"
)

// lossLimit is the promise, so this is the one test that is timed.
const lossLimit = 15 * time.Second

var gridPages = pages{
	"/": `<h1 id=who></h1><input id=user aria-label=User><button onclick="document.cookie = 'user=' + $('user').value; greet()">Sign in</button>
		<button onclick="tell('confirmed ' + confirm('Sure?'))">Ask</button> <a href=/help target=_blank>Guide</a> <a href=/sums.csv>Export</a>
		<input type=file multiple aria-label=Files id=files><button onclick="save($('files').files[0])">Give back</button>
		<section aria-label=Zone ondragover="return false" ondrop="event.dataTransfer.files[0].text().then(tell); return false">Drop here</section>
		<script>const greet = () => $('who').textContent = document.cookie ? 'Hello ' + document.cookie : 'Signed out'; greet();
		const save = (file) => Object.assign(document.createElement('a'), {href: URL.createObjectURL(file), download: file.name}).click();
		$('files').onchange = async (e) => { for (const file of e.target.files) tell(file.name + ' ' +
			[...new Uint8Array(await crypto.subtle.digest('SHA-256', await file.arrayBuffer()))].map((b) => b.toString(16).padStart(2, 0)).join('')) }</script>` + padding,
	"/help": "<h1>Help</h1>", "/sums.csv": "1,2",
}

func named(session string) func(*client.Options) {
	return func(o *client.Options) { o.Session = session }
}

func alone(o *client.Options) { o.Isolated = true }

// mainJob uses one tool of each kind that needs something of the browser.
func mainJob(a *agent) {
	a.says(a.open("/"), "Signed out")
	a.write("User", "ana")
	a.says(a.click("Sign in"), "Hello user=ana", "!unrelated")
	a.lossless()
	a.says(a.click("Ask"), "Sure?")
	a.do("dialog", args{"accept": true})
	a.heard("confirmed true")
	a.says(a.do("evaluate", args{"code": `[innerWidth, innerHeight > 700, matchMedia('(hover: hover)').matches]`}), "[1280,true,true]")
	require.NotEmpty(a, a.try("screenshot", args{}).Image)
	a.says(a.do("read", args{}), "Hello user=ana")
	require.Equal(a, "1,2", string(a.downloaded(a.click("Export"))))
	note := filepath.Join(a.TempDir(), "note.txt")
	require.NoError(a, os.WriteFile(note, []byte("dropped"), 0o600))
	a.do("file_upload", args{"ref": "Zone", "files": []string{note}})
	a.heard("dropped")
	a.says(a.click("Guide"), "new tab: page_name=tab1")
	a.says(a.do("snapshot", args{"page_name": "tab1"}), "Help")
	a.says(a.do("tabs", args{}), "main", "tab1", "!data:")
}

// downloaded returns the file that a reply tells of, or a later one does.
func (a *agent) downloaded(reply string) []byte {
	a.Helper()
	notice := regexp.MustCompile(`download: "(/.*/downloads/[^"]+)"`)
	eventually(a, "the download", func() bool {
		if a.says(reply, "!download failed"); !notice.MatchString(reply) {
			reply = a.look()
		}
		return notice.MatchString(reply)
	})
	data, err := os.ReadFile(notice.FindStringSubmatch(reply)[1])
	require.NoError(a, err)
	return data
}

func TestGridOfSelenium(t *testing.T) {
	g := startGrid(t, 2, 1)
	browser := onGrid(t, g.address)
	browser.GridWait = 20 * time.Second
	d := ownDaemon(t, browser)

	t.Run("the main job, and files that are too large for one message", func(t *testing.T) {
		a := d.agent(t, gridPages, alone)
		mainJob(a)
		large, dir := make([]byte, 40<<20+1), t.TempDir()
		_, _ = rand.Read(large)
		contents, paths := [][]byte{large, nil, []byte("last")}, []string{}
		for i, content := range contents {
			paths = append(paths, filepath.Join(dir, fmt.Sprint("née", i)))
			require.NoError(t, os.WriteFile(paths[i], content, 0o600))
		}
		a.do("file_upload", args{"ref": a.ref("Files"), "files": paths})
		for i, content := range contents {
			a.heard(fmt.Sprintf("née%d %x", i, sha256.Sum256(content)))
		}
		require.Equal(t, sha256.Sum256(large), sha256.Sum256(a.downloaded(a.click("Give back"))))
	})
	g.await(t, 0)

	t.Run("more sessions than slots", func(t *testing.T) {
		first, second, third := d.agent(t, gridPages, alone), d.agent(t, gridPages, alone), d.agent(t, gridPages, alone)
		first.open("/")
		second.open("/")
		waited := make(chan client.Result)
		go func() {
			result, _ := third.client.Call(t.Context(), "navigate", args{"url": third.URL})
			waited <- result
		}()
		first.says(first.steps("type User bo; click 'Sign in'"), "Hello user=bo")
		require.Empty(t, waited)
		third.says((<-waited).Text, "gave no browser within 20s: it is full, with 2 of 2 slots in use")

		// A call that is cancelled in the queue leaves its client free.
		impatient, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		_, err := third.client.Call(impatient, "navigate", args{"url": third.URL})
		require.Error(t, err)
		require.Less(t, timed(func() { third.do("tabs", args{}) }), browser.GridWait/2)

		first.client.Close()
		third.says(third.open("/"), "Signed out")

		// The browser that a client has stopped waiting for is given back.
		impatient, cancel = context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		_, err = first.client.Call(impatient, "navigate", args{"url": first.URL})
		require.Error(t, err)
	})
	eventually(t, "an empty queue", func() bool {
		var queue []any
		return askDriver(g.address+"/se/grid/newsessionqueue/queue", &queue) && len(queue) == 0
	})
	g.await(t, 0)

	t.Run("a node is killed in the middle of a call", func(t *testing.T) {
		victim, bystander := d.agent(t, gridPages, named("ana")), d.agent(t, gridPages, alone)
		victim.open("/")
		victim.steps("type User ana; click 'Sign in'")
		var doomed string
		for address, sessions := range g.sessions() {
			if sessions == 1 {
				doomed = address
			}
		}
		bystander.open("/")
		// A page that is busy for longer than a browser may be silent has not lost its browser.
		bystander.refused("evaluate", args{"code": "for (const end = Date.now() + 11500; Date.now() < end;);"}, "!lost")
		eventually(t, "the busy page", func() bool { return !bystander.try("snapshot", args{}).IsError })

		node := g.nodes[doomed]
		go func() {
			victim.heard("waiting")
			node.kill()
		}()
		took := timed(func() {
			victim.refused("do", args{"steps": `evaluate "tell('waiting')"; wait Never --timeout-ms 60000`}, "the browser was lost", "navigate")
		})
		require.Less(t, took, lossLimit)
		delete(g.nodes, doomed)
		bystander.says(bystander.steps("type User bo; click 'Sign in'"), "Hello user=bo")
		bystander.client.Close()
		victim.says(victim.open("/"), "Hello user=ana")
	})

	d.agent(t, gridPages).open("/")
	g.await(t, 1)
	said := d.ok(t, "status") + d.ok(t, "doctor", "--grid", g.address)
	require.Contains(t, said, "slots in use")
	refusal, _ := d.run(t, "tabs", "--grid", g.address+"/wd/hub")
	require.Contains(t, refusal, "another --grid;")
	d.stop()
	g.await(t, 0)
	for _, name := range []string{"daemon.log", "cdp.jsonl"} {
		logged, err := os.ReadFile(filepath.Join(d.home, name))
		require.NoError(t, err)
		require.NotContains(t, said+refusal+string(logged), gridPassword)
	}
}

func startDriver(t testing.TB) (server, string) {
	port := sparePorts(t, 1)[0]
	driver, address := startServer(t, "chromedriver", "--port="+port), "http://127.0.0.1:"+port
	eventually(t, "the driver", func() bool { return askDriver(address+"/status", new(any)) })
	return driver, address
}

func TestGridOfOneChromeDriver(t *testing.T) {
	driver, address := startDriver(t)
	d := ownDaemon(t, onGrid(t, address))
	a := d.agent(t, gridPages, named("ana"))
	mainJob(a)
	require.Regexp(t, `ana +open +1 +2\n`, d.ok(t, "sessions", "list"), "the driver's own tab is not counted")

	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { _, _ = fmt.Fprint(w, "<h1>By proxy</h1>") }))
	defer proxy.Close()
	proxied := d.agent(t, gridPages, alone, func(o *client.Options) { o.Proxy, o.Settings.IgnoreHTTPSErrors = proxy.URL, true })
	proxied.says(proxied.open("/"), "By proxy")
	proxied.client.Close()

	// A machine that has gone closes no socket.
	require.NoError(t, syscall.Kill(-driver.pid, syscall.SIGSTOP))
	require.Less(t, timed(func() { a.refused("snapshot", args{}, "the browser was lost", "answered nothing") }), lossLimit)
	require.NoError(t, syscall.Kill(-driver.pid, syscall.SIGCONT))
	a.says(a.open("/"), "Hello user=ana")

	d.stop()
	var left []any
	require.True(t, askDriver(address+"/sessions", &left))
	require.Empty(t, left)

	out, _ := d.run(t, "navigate", a.URL, "--grid", address, "--grid-capabilities", `{"colour":"red"}`)
	a.says(out, "started no browser", "unrecognized capability: colour", "--grid-capabilities")
}

// BenchmarkGrid reports how many times as long a step takes through a Grid on
// this machine as in a launched browser (target 2), and what a session costs.
func BenchmarkGrid(b *testing.B) {
	const sessions = 8
	g := startGrid(b, 1, sessions+1)
	d, page := ownDaemon(b, onGrid(b, g.address)), pages{"/": counter + padding}
	// Both are isolated sessions, which keep their logins at each step.
	agents := []*agent{ownDaemon(b, headless).agent(b, page, alone), d.agent(b, page, alone)}
	var times [2][]time.Duration
	for _, a := range agents {
		a.open("/")
		for range 100 { // A Grid's Java is slow until it has been compiled.
			a.do("click", args{"ref": "button:"})
		}
	}
	for b.Loop() {
		for i := range 400 {
			a := agents[i/20%2]
			times[i/20%2] = append(times[i/20%2], timed(func() { a.do("click", args{"ref": "button:"}) }))
		}
	}
	b.ReportMetric(median(times[0])/1e6, "direct-ms")
	b.ReportMetric(median(times[1])/median(times[0]), "x-direct")

	memory := func() (daemon, node float64) {
		time.Sleep(3 * time.Second)
		for _, only := range g.nodes {
			node = only.groupMB(b)
		}
		return residentMB(b, d.status(b).PID), node
	}
	daemonBefore, nodeBefore := memory()
	var starts []time.Duration
	for range sessions {
		a := d.agent(b, page, alone)
		starts = append(starts, timed(func() { a.open("/") }))
		for range 20 {
			a.do("click", args{"ref": "button:"})
		}
	}
	daemon, node := memory()
	b.ReportMetric(median(starts)/1e6, "start-ms")
	b.ReportMetric(daemonBefore, "daemon-MB")
	b.ReportMetric((daemon-daemonBefore)/sessions, "daemon-MB/session")
	b.ReportMetric(nodeBefore, "node-MB")
	b.ReportMetric((node-nodeBefore)/sessions, "node-MB/session")
}
