package e2e

import (
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/target"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

func median(times []time.Duration) float64 {
	slices.Sort(times)
	return float64(times[len(times)/2])
}

func timed(run func()) time.Duration {
	start := time.Now()
	run()
	return time.Since(start)
}

func residentMB(b *testing.B, pid int) float64 {
	out, err := exec.Command("ps", "-o", "rss=", "-p", strconv.Itoa(pid)).Output()
	require.NoError(b, err)
	kb, err := strconv.ParseFloat(strings.TrimSpace(string(out)), 64)
	require.NoError(b, err)
	return kb / 1024
}

// BenchmarkRelay holds the relay, with its log on, beside the browser's own
// port. The targets are 1.5 times, 40 MB and 100 MB.
func BenchmarkRelay(b *testing.B) {
	d := ownDaemon(b, headless)
	a := d.agent(b, pages{"/": counter})
	a.open("/")
	root, _, address := debuggable(b)
	openTab(b, root, a.URL+"/")
	status := d.status(b)
	time.Sleep(time.Second)
	idle := residentMB(b, status.PID)

	peers := []*peer{dial(b, address), dial(b, status.CDPURL)}
	sessions := []string{peers[0].attach(a.URL + "/"), peers[1].attach(a.URL + "/")}
	var times [2][]time.Duration
	for b.Loop() {
		for i := range 2000 {
			side := i / 100 % 2
			times[side] = append(times[side], timed(func() { peers[side].call(sessions[side], "Runtime.evaluate", args{"expression": "1"}) }))
		}
	}
	for range 16 {
		peers[1].call(sessions[1], "Runtime.evaluate", args{"expression": "'x'.repeat(2e7)"})
	}
	time.Sleep(2 * time.Second)
	b.ReportMetric(median(times[0])/1e6, "direct-ms")
	b.ReportMetric(median(times[1])/median(times[0]), "x-direct")
	b.ReportMetric(idle, "idle-MB")
	b.ReportMetric(residentMB(b, status.PID), "after-MB")
}

// BenchmarkReadScaling reports how many times as long a page ten times as large takes to read. The target is 15.
func BenchmarkReadScaling(b *testing.B) {
	section := "<div><h2>Part</h2>" + essay + `<ul><li><a href=/a>Link</a></ul><pre>code</pre><table><tr><th>K<td>V</table></div>`
	a := launched.agent(b, pages{"/1": strings.Repeat(section, 60), "/10": strings.Repeat(section, 600)})
	for _, format := range []string{"markdown", "html"} {
		b.Run(format, func(b *testing.B) {
			times := map[string][]time.Duration{}
			for b.Loop() {
				for _, path := range []string{"/1", "/10"} {
					a.open(path)
					times[path] = append(times[path], timed(func() { a.do("read", args{"format": format}) }))
				}
			}
			b.ReportMetric(median(times["/10"])/median(times["/1"]), "x-for-10x")
		})
	}
}

// BenchmarkBriefLook reports how many times as long a look at a large page takes
// in the brief view as in the default one: the first, and one after a change. The target is 1.2.
func BenchmarkBriefLook(b *testing.B) {
	const rows = `<main><h1 id=top>Orders</h1><table id=orders></table></main><script>$('orders').innerHTML = Array.from({length: 1000}, (_, i) =>
		'<tr><td><input type=checkbox><td><a href=/' + i + '>Order ' + i + '</a><td>paid by <b>card</b><td><button>Refund</button>').join('')</script>`
	a := launched.agent(b, pages{"/": rows + strings.Repeat(essay, 100)})
	times := map[string][]time.Duration{}
	for b.Loop() {
		for _, mode := range []string{"actionables", "brief", "brief", "actionables"} {
			// Steps that end in a look leave the change to the next reply.
			look := func(kind, steps string) {
				a.steps(steps)
				times[kind+mode] = append(times[kind+mode], timed(func() { a.do("snapshot", args{"mode": mode}) }))
				a.replies = nil
			}
			look("first", "navigate "+a.URL+"; evaluate 1")
			for range 2 {
				look("change", `evaluate "void document.querySelector('td a').append('!')"`)
			}
		}
	}
	for _, kind := range []string{"first", "change"} {
		b.ReportMetric(median(times[kind+"actionables"])/1e6, kind+"-default-ms")
		b.ReportMetric(median(times[kind+"brief"])/median(times[kind+"actionables"]), kind+"-x-default")
	}
}

// BenchmarkWatchedPage compares a page that tabdelta watches with the same page
// in a plain tab: the time that a busy one's frames take (target 1.05 times),
// and the main thread's work in a second while it is idle.
func BenchmarkWatchedPage(b *testing.B) {
	const busy = `<div id=board></div><script>$('board').innerHTML = '<p>0</p>'.repeat(200);
		async function work() { const start = performance.now();
			for (let frame = 0; frame < 150; frame++) {
				for (const p of $('board').children) p.textContent = Math.random(); document.body.offsetHeight;
				clearTimeout(setTimeout(() => {}, 50)); await scheduler.yield() }
			return String(performance.now() - start) }</script>`
	a := launched.agent(b, pages{"/": busy + strings.Repeat(essay, 50)})
	a.open("/")
	p := dial(b, launched.status(b).CDPURL)
	p.call("", "Target.createTarget", args{"url": a.URL + "/?plain", "newWindow": true})
	time.Sleep(time.Second)
	sessions := []string{p.attach(a.URL + "/?plain"), p.attach(a.URL + "/")}
	var times [2][]time.Duration
	for b.Loop() {
		for i := range 8 {
			a.look()
			result := p.call(sessions[i%2], "Runtime.evaluate", args{"expression": "work()", "awaitPromise": true})
			ms, err := strconv.ParseFloat(cdpconn.Field(cdpconn.Member(result, "result"), "value"), 64)
			require.NoError(b, err)
			times[i%2] = append(times[i%2], time.Duration(ms*1e6))
		}
	}
	a.look()
	p.call(sessions[1], "Performance.enable", nil)
	busySeconds := func() (seconds float64) {
		for _, metric := range cdpconn.Members(cdpconn.Member(p.call(sessions[1], "Performance.getMetrics", nil), "metrics")) {
			if cdpconn.Field(metric, "name") == "ScriptDuration" {
				require.NoError(b, cdpconn.Decode(cdpconn.Member(metric, "value"), &seconds))
			}
		}
		return seconds
	}
	before := busySeconds()
	time.Sleep(3 * time.Second)
	b.ReportMetric((busySeconds()-before)*1000/3, "idle-script-ms/s")
	b.ReportMetric(median(times[1])/median(times[0]), "busy-x-plain")
}

// BenchmarkMemoryOverSteps reports memory after 2,000 steps over that after 500.
func BenchmarkMemoryOverSteps(b *testing.B) {
	const churn = `<ul id=list></ul><button onclick="$('list').insertAdjacentHTML('beforeend', '<li>' + Math.random() + ' <button>Drop</button>'); if ($('list').children.length > 30) $('list').firstChild.remove()">Add</button>`
	measure := func(b *testing.B, d *daemon, sizes func() map[string]float64) {
		a := d.agent(b, pages{"/": churn + strings.Repeat(padding, 10)})
		a.open("/")
		add := a.ref(`"Add"`)
		var early map[string]float64
		for b.Loop() {
			for step := 1; step <= 2000; step++ {
				a.do("click", args{"ref": add})
				if a.replies = nil; step == 500 {
					early = sizes()
				}
			}
		}
		for name, size := range sizes() {
			b.ReportMetric(size, name+"-MB")
			b.ReportMetric(size/early[name], name+"-x")
		}
	}
	b.Run("launch", func(b *testing.B) {
		d := ownDaemon(b, headless)
		measure(b, d, func() map[string]float64 { return map[string]float64{"daemon": residentMB(b, d.status(b).PID)} })
	})
	b.Run("extension", func(b *testing.B) {
		u := newUser(b, nil)
		u.sees("Connected")
		attached, err := cdpconn.Call(b.Context(), u.root, target.AttachToTarget, target.AttachToTargetParams{TargetID: u.worker(), Flatten: new(true)})
		require.NoError(b, err)
		worker := cdpconn.Session{Conn: u.root.Conn, ID: string(attached.SessionID)}
		measure(b, u.daemon, func() map[string]float64 {
			cdpconn.Start(worker, heapprofiler.CollectGarbage, cdp.Empty{})
			heap, err := cdpconn.Call(b.Context(), worker, runtime.GetHeapUsage, cdp.Empty{})
			require.NoError(b, err)
			wasm, err := strconv.ParseFloat(run(b, u.panel, `new Promise((done) => chrome.runtime.connect({name: 'panel'}).onMessage.addListener((s) => done(String(s.wasmBytes))))`), 64)
			require.NoError(b, err)
			return map[string]float64{"daemon": residentMB(b, u.status(b).PID), "worker": (heap.UsedSize + wasm) / (1 << 20)}
		})
	})
}
