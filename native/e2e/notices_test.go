package e2e

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
)

func (s *site) wasAsked(path string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.ContainsFunc(s.asked, func(asked string) bool { return strings.HasSuffix(asked, path) })
}

func TestNoticesAreNotLost(t *testing.T) {
	t.Parallel()
	const html = `<div role=alert id=live></div><a id=file href=/sums.csv></a><button onclick="$('live').textContent = 'Disk full'; setTimeout(() => $('live').textContent = '', 30);
		fetch('/nowhere'); window.open('/pop'); setTimeout(() => $('file').click(), 60); setTimeout(() => fetch(window.last ?? '/api'), 300)">Go</button>`
	more := pages{"/sums.csv": "1,2", "/pop": "Popup"}
	all := []string{`toast: "Disk full"`, "request failed: 404 GET /nowhere", "new tab: page_name=tab1", "download: "}
	// tellsOnce waits for every notice, since a download may end after its call.
	tellsOnce := func(a *agent, text string) {
		eventually(a, "the download", func() bool {
			text += a.look()
			return strings.Contains(text, "sums")
		})
		a.says(text, all...)
		require.Equal(a, "No changes", a.look())
	}
	play(t, []scene{
		{
			// Without the attribute, the link is a navigation until its server answers, and a cancel stops that.
			name: "a cancelled call", ownTab: true, html: html + `<script>window.last = '/gate'; $('file').download = ''</script>`, more: more,
			run: func(a *agent) {
				ctx, cancel := context.WithCancel(a.Context())
				var canceller sync.WaitGroup
				canceller.Go(func() {
					eventually(a, "the last request", func() bool { return a.wasAsked("/gate") })
					cancel()
				})
				_, err := a.client.Call(ctx, "click", args{"ref": a.ref("Go")})
				canceller.Wait()
				require.ErrorIs(a, err, context.Canceled)
				tellsOnce(a, "")
			},
		},
		{
			name: "a script that ignores its reply", ownTab: true, html: html, more: more,
			run: func(a *agent) {
				tellsOnce(a, a.do("execute", args{"code": fmt.Sprintf("await click('%s')", a.ref("Go"))}))
			},
		},
		{
			name: "another reader's look", ownTab: true,
			html: `<div role=alert id=live></div>` + later(`$('live').textContent = 'Disk full'; setTimeout(() => { $('live').textContent = ''; tell('gone') }, 30)`),
			run: func(a *agent) {
				a.behindItsBack()
				a.heard("gone")
				status, err := a.client.Status(a.Context())
				require.NoError(a, err)
				p := dial(a, status.CDPURL)
				a.says(string(p.call(p.attach(a.URL+"/"), "Tabdelta.snapshot", nil)), "Disk full")
				a.says(a.look(), `toast: "Disk full"`)
			},
		},
		{
			name: "evaluate runs its code once",
			run: func(a *agent) {
				a.refused("evaluate", args{"code": `window.runs = (window.runs ?? 0) + 1; eval('return')`}, "Illegal return")
				a.says(a.do("evaluate", args{"code": `await 0; return ++window.runs`}), "result: 2\n")
			},
		},
	})
}

func TestAPopupGoesToItsOpenersClient(t *testing.T) {
	t.Parallel()
	onBoth(t, func(t *testing.T, d *daemon) {
		var clients sync.WaitGroup
		for _, name := range []string{"ana", "ben"} {
			a := d.agent(t, pages{"/": `<a href=/` + name + `>Open</a>`, "/" + name: name})
			a.open("/")
			clients.Go(func() {
				t.Run(name, func(t *testing.T) {
					a.TB = t
					for range 4 {
						a.do("click", args{"ref": a.ref("Open"), "modifiers": []string{"ControlOrMeta"}})
					}
					eventually(t, "its own four tabs", func() bool { return strings.Count(a.do("tabs", nil), a.URL+"/"+name) == 4 })
					require.Equal(t, 5, strings.Count(a.do("tabs", nil), "tab: "))
				})
			})
		}
		clients.Wait()
	})
}

func TestAFrozenBrowserWedgesNothing(t *testing.T) {
	t.Parallel()
	d := ownDaemon(t, headless)
	a := d.agent(t, pages{"/": "<h1>Fine</h1>"})
	a.open("/")
	pid := d.status(t).BrowserPID
	require.NoError(t, sendSignal(pid, "STOP"))
	t.Cleanup(func() { _ = sendSignal(pid, "CONT") })
	// The text is more than the pipe holds.
	a.refused("evaluate", args{"code": "'" + strings.Repeat("x", 100_000) + "'"}, "error: ")
	a.says(d.ok(t, "stop"), "Stopped")
	require.False(t, alive(pid))
}
