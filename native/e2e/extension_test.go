package e2e

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/extensions"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/target"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/client"
	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/launch"
)

// user is a person with a browser of their own, who has loaded the extension
// and has its side panel open.
type user struct {
	testing.TB
	*daemon
	root, panel cdpconn.Session
	code, id    string
}

// newUser lets prepare change the extension's folder before it is loaded.
func newUser(t testing.TB, prepare func(folder string)) *user {
	u := userOf(t, startBrowser(t, launch.Options{Extensions: true}), prepare)
	u.panel = openTab(t, u.root, "chrome-extension://"+u.id+"/panel.html")
	return u
}

// userOf loads the extension into a browser, and opens no panel.
func userOf(t testing.TB, root cdpconn.Session, prepare func(folder string)) *user {
	u := &user{TB: t, daemon: ownDaemon(t, client.Browser{Extension: true}), root: root}
	u.status(t) // the daemon picks its port
	u.code = regexp.MustCompile(`\d+-\w{32,}`).FindString(u.ok(t, "extension"))
	folder := filepath.Join(u.home, "extension")
	if prepare != nil {
		prepare(folder)
	}
	u.id = loadExtension(t, root, folder)
	return u
}

func loadExtension(t testing.TB, root cdpconn.Session, folder string) (id string) {
	loaded, err := cdpconn.Call(t.Context(), root, extensions.LoadUnpacked, extensions.LoadUnpackedParams{Path: folder})
	require.NoError(t, err)
	return loaded.ID
}

func startBrowser(t testing.TB, o launch.Options) cdpconn.Session {
	o.Headless = true
	return startBrowserAsGiven(t, o)
}

func startBrowserAsGiven(t testing.TB, o launch.Options) cdpconn.Session {
	var err error
	o.Path, err = launch.Find(os.Getenv("TABDELTA_BROWSER"))
	require.NoError(t, err)
	if o.Profile == "" {
		o.Profile = t.TempDir()
	}
	o.Downloads = o.Profile
	process, err := launch.Start(o)
	require.NoError(t, err)
	conn := cdpconn.New(process, nil)
	t.Cleanup(func() {
		conn.Close()
		process.Stop()
	})
	return cdpconn.Session{Conn: conn}
}

func openTab(t testing.TB, root cdpconn.Session, url string) cdpconn.Session {
	created, err := cdpconn.Call(t.Context(), root, target.CreateTarget, target.CreateTargetParams{URL: url})
	require.NoError(t, err)
	attached, err := cdpconn.Call(t.Context(), root, target.AttachToTarget, target.AttachToTargetParams{TargetID: created.TargetID, Flatten: new(true)})
	require.NoError(t, err)
	s := cdpconn.Session{Conn: root.Conn, ID: string(attached.SessionID)}
	eventually(t, "the load of "+url, func() bool { return run(t, s, `location.href !== 'about:blank' && document.readyState`) == "complete" })
	return s
}

func run(t testing.TB, s cdpconn.Session, code string) string {
	t.Helper()
	r, err := cdpconn.Call(t.Context(), s, runtime.Evaluate, runtime.EvaluateParams{Expression: code, AwaitPromise: new(true), ReturnByValue: new(true)})
	if err != nil {
		return err.Error()
	}
	text := string(r.Result.Value) + r.Result.Description
	_ = cdpconn.Decode(r.Result.Value, &text)
	return text
}

func (u *user) worker() target.ID {
	found, err := cdpconn.Call(u.Context(), u.root, target.GetTargets, target.GetTargetsParams{Filter: target.Filter{{Type: "service_worker"}}})
	require.NoError(u, err)
	require.Len(u, found.TargetInfos, 1)
	return found.TargetInfos[0].TargetID
}

func (u *user) sees(text string) {
	u.Helper()
	eventually(u, "the panel to show "+text, func() bool { return strings.Contains(run(u, u.panel, "document.body.innerText"), text) })
}

// presses clicks a button of the panel once it can be clicked.
func (u *user) presses(label string) {
	u.Helper()
	eventually(u, "the button "+label, func() bool {
		return run(u, u.panel, `[...document.querySelectorAll('button')].some((b) => b.innerText === '`+label+`' && !b.disabled && !b.hidden && !b.click())`) == "true"
	})
}

// shares opens a tab, which is then the active one, and returns its page_name.
func (u *user) shares(a *agent, url string) string {
	openTab(u, u.root, url)
	u.presses("Share this tab")
	var name []string
	eventually(u, "the shared tab", func() bool {
		name = regexp.MustCompile(`page_name=(\w+).*` + regexp.QuoteMeta(url)).FindStringSubmatch(a.do("tabs", nil))
		return name != nil
	})
	return name[1]
}

const counter = `<p id=n>Count 0</p><button onclick="$('n').textContent = 'Count ' + (window.count = (window.count ?? 0) + 1)">Add</button>`

func TestSharingATab(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	a := u.agent(t, pages{
		"/": counter, "/private": "<h1>Private</h1>",
		"/mine": `<title>x</title><div id=card>Old card</div><div id=host></div><script>document.title = '<img src=x onerror=alert(1)>';
			$('card').addEventListener('click', () => $('card').after('<b>Opened</b>')); $('host').attachShadow({mode: 'closed'}).innerHTML = '<p>Sealed</p>'</script>` + padding,
	})
	u.sees("Connected")
	openTab(t, u.root, a.URL+"/private")
	a.open("/")
	require.Equal(t, "wasm", u.status(t).Differ)
	require.Equal(t, "tabdelta", run(t, u.panel, `chrome.tabs.query({url: '`+a.URL+`/'}).then(([tab]) => chrome.tabGroups.get(tab.groupId)).then((g) => g.title)`))

	name := u.shares(a, a.URL+"/mine")
	a.says(a.do("tabs", nil), "(shared by the user)", "!private")
	a.do("tabs", args{"action": "switch", "page_name": name})
	a.says(a.look(), `clickable "Old card"`, "Sealed")
	a.says(a.click("Old card"), "<b>Opened</b>")
	u.sees("+ text: <b>Opened</b>")
	u.sees("<img src=x")
	u.sees("% saved")
	require.Equal(t, "0", run(t, u.panel, `String(document.querySelectorAll('img, pre b').length)`))

	other := u.agent(t, nil)
	other.refused("snapshot", args{"page_name": name}, "another client is using")
	a.client.Close()
	eventually(t, "the tab to be free", func() bool { return !other.try("snapshot", args{"page_name": name}).IsError })
	u.presses("Unshare")
	eventually(t, "the tab to go", func() bool { return !strings.Contains(other.do("tabs", nil), name) })
	other.refused("snapshot", args{"page_name": name}, "the person unshared this tab", "!navigate")
	require.Equal(t, "2", run(t, u.panel, `chrome.tabs.query({url: ['`+a.URL+`/', '`+a.URL+`/mine']}).then((tabs) => String(tabs.length))`), "a client that leaves closes no tab")

	u.presses("Stop")
	u.sees("Stopped")
	eventually(t, "the extension to go", func() bool { return u.status(t).Extension == "disconnected" })
	other.refused("navigate", args{"url": a.URL}, "the person pressed Stop", "!--launch")
	u.presses("Resume")
	u.sees("Connected")
	other.do("navigate", args{"url": a.URL})
}

func TestPairing(t *testing.T) {
	t.Parallel()
	u := newUser(t, func(folder string) { require.NoError(t, os.Remove(filepath.Join(folder, "pairing.json"))) })
	u.sees("Not paired")
	enter := func(code string) {
		run(t, u.panel, `document.getElementById('code').value = '`+code+`'`)
		u.presses("Pair")
	}
	enter(u.code + "X")
	u.sees("Pairing does not match")
	require.Equal(t, "disconnected", u.status(t).Extension)
	require.NoFileExists(t, filepath.Join(u.home, "paired"))
	enter(u.code)
	u.sees("Connected")
	u.stop()
	u.browser = client.Browser{}
	u.agent(t, nil).do("tabs", nil)
	require.Equal(t, "extension", u.status(t).Backend, "a paired extension is the default")
}

func TestWithoutWasmTheDaemonDiffs(t *testing.T) {
	t.Parallel()
	u := newUser(t, func(folder string) {
		require.NoError(t, os.WriteFile(filepath.Join(folder, "wasm/core.wasm"), []byte("junk"), 0o600))
	})
	a := u.agent(t, pages{"/": counter + padding})
	a.open("/")
	a.says(a.click("Add"), "~ text: Count 1")
	status := u.status(t)
	require.Equal(t, "native", status.Differ)
	require.Contains(t, status.Warning, "did not load")
	u.sees("WebAssembly did not load")
}

func TestExtensionFaults(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	a := u.agent(t, pages{"/": counter + `<button onclick="fetch('/gate')">Hang</button>` + padding})
	// After each fault the agent gets a whole page with refs that it has not seen, and can go on.
	recovers := func() {
		t.Helper()
		old := a.ref("Add")
		var result client.Result
		eventually(t, "recovery", func() bool {
			if result = a.try("snapshot", a.view(args{})); strings.Contains(result.Text, "navigate to open") {
				result = a.try("navigate", a.view(args{"url": a.URL}))
			}
			return !result.IsError
		})
		a.says(result.Text, "Page ", "![ref="+old+"]", "![ref=e1]")
		a.refused("click", args{"ref": old}, old)
		a.says(a.click("Add"), "~ text: Count")
		a.lossless()
	}
	a.open("/")

	t.Log("the worker is killed")
	require.NoError(t, cdpconn.Start(u.root, target.CloseTarget, target.CloseTargetParams{TargetID: u.worker()}).Err(t.Context()))
	eventually(t, "the old worker's end", func() bool { return a.try("evaluate", args{"code": "0"}).Text != "result: 0\nNo changes" })
	a.replies = a.replies[:1]
	a.client.Doubt()
	recovers()

	t.Log("the debugger is detached")
	run(t, u.panel, `chrome.tabs.query({url: '`+a.URL+`/'}).then(([tab]) => chrome.debugger.detach({tabId: tab.id}))`)
	recovers()

	t.Log("the tab is closed during an action")
	go func() {
		eventually(t, "the request", func() bool {
			a.mu.Lock()
			defer a.mu.Unlock()
			return strings.Contains(strings.Join(a.asked, " "), "/gate")
		})
		run(t, u.panel, `chrome.tabs.query({url: '`+a.URL+`/'}).then(([tab]) => chrome.tabs.remove(tab.id))`)
	}()
	a.refused("click", args{"ref": a.ref("Hang")}, "closed")
	recovers()

	t.Log("the daemon is restarted")
	u.stop()
	eventually(t, "a new daemon", func() bool { _, err := a.client.Call(t.Context(), "tabs", nil); return err == nil })
	recovers()

	t.Log("a page is closed to extensions")
	a.refused("snapshot", args{"page_name": u.shares(a, "chrome://version/")}, "chrome://")
	require.Equal(t, "No changes", a.look())
}

func TestOnlyTheDiffLeavesTheBrowser(t *testing.T) {
	a := throughExtension.agent(t, pages{"/": counter + strings.Repeat(essay+padding, 200)})
	whole := len(a.open("/")) // a capture holds all of this and more
	before := throughExtension.status(t).ExtensionBytes
	a.says(a.click("Add"), "Count 1")
	status := throughExtension.status(t)
	require.Equal(t, "wasm", status.Differ)
	require.Less(t, status.ExtensionBytes-before, int64(whole/100))
}

// TestPanelPictures saves the panel in light and dark where TABDELTA_PICTURES says.
func TestPanelPictures(t *testing.T) {
	t.Parallel()
	demo, err := os.ReadFile("../cli/demo.html")
	require.NoError(t, err)
	u := newUser(t, nil)
	a := u.agent(t, pages{"/": "<h1>Timetable</h1><script>document.title = 'Night trains to Vienna'</script>", "/order": string(demo) + "<script>document.title = 'Corner Bakery'</script>"})
	a.open("/")
	a.do("tabs", args{"action": "switch", "page_name": u.shares(a, a.URL+"/order")})
	a.look()
	a.click("Add Brioche")
	a.write("Coupon", "SPRING")
	a.click("Deliver")
	a.click("Place order")
	u.sees("Order 4711")
	answer := a.inBackground("handoff", args{"message": "Please pay for order 4711, then press Done."})
	u.sees("An agent asks")
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	cdpconn.Start(u.panel, page.BringToFront, cdp.Empty{})
	cdpconn.Start(u.panel, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: 380, Height: 820, DeviceScaleFactor: 1.5})
	var pictures [][]byte
	for _, scheme := range []string{"light", "dark"} {
		cdpconn.Start(u.panel, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}})
		require.Equal(t, "true", run(t, u.panel, "String(document.documentElement.scrollWidth <= innerWidth)"))
		shot, err := cdpconn.Call(ctx, u.panel, page.CaptureScreenshot, page.CaptureScreenshotParams{})
		require.NoError(t, err)
		if pictures = append(pictures, shot.Data); os.Getenv("TABDELTA_PICTURES") != "" {
			require.NoError(t, os.WriteFile(filepath.Join(os.Getenv("TABDELTA_PICTURES"), "panel-"+scheme+".png"), shot.Data, 0o644))
		}
	}
	require.NotEqual(t, pictures[0], pictures[1])
	u.presses("Done")
	a.says(answer().Text, "the person pressed Done")
}
