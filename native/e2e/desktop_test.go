//go:build desktop && linux

package e2e

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/target"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/client"
	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/launch"
)

// The fills of buttons, by which they are found on the screen.
var (
	panelButton   = color.RGBA{0x0f, 0x76, 0x6e, 255}
	barButton     = color.RGBA{0x5e, 0xd3, 0xc5, 255}
	browserButton = color.RGBA{0x0b, 0x57, 0xd0, 255}
	dialogButton  = color.RGBA{0xd3, 0xe3, 0xfd, 255}
	// A page is white unless a dialog dims it.
	white          = color.RGBA{255, 255, 255, 255}
	accountHeading = color.RGBA{0xcc, 0xff, 0xcc, 255}
	pageField      = color.RGBA{0xff, 0xee, 0xaa, 255}

	// The tab strip is left out, since the agents' group has the panel's colour.
	belowTabs = image.Rect(0, 90, 1280, 900)
)

func titled(title string) string { return "<script>document.title = '" + title + "'</script>" }

// seats are small buttons far from the page's corner, so that a click which is off by the zoom hits another.
func seats() (html string) {
	for i := range 120 {
		html += fmt.Sprintf(`<button style="width:44px" aria-label="Seat %d" onclick="tell('seat %[1]d'); $('chosen').textContent = 'Chosen: %[1]d'">%[1]d</button>`, i)
	}
	return "<h1>Seats</h1><p id=chosen>None</p>" + html
}

const signInForm = `<h1>Sign in</h1><form action="ELSEWHERE/account" method=post><input type=password name=p aria-label=Password style="background:#fea"></form>`

var accountPage = titled("Account") + `<h1 style="background:#cfc">Welcome, Ana</h1>`

// signsIn types into the page's field with the person's own mouse and keyboard.
func (d *desktop) signsIn() {
	d.click(d.find("the field", pageField, belowTabs))
	d.xdotool("type", "open-sesame\n")
	d.inFront("Account")
	d.find("the next page", accountHeading, belowTabs) // The screen is behind the window's title.
}

// opensSidePanel opens the real one, which takes a gesture in a page of the extension's.
func (u *user) opensSidePanel() {
	opener := openTab(u, u.root, "chrome-extension://"+u.id+"/watchdog.html")
	code := `chrome.windows.getCurrent().then(({id}) => chrome.sidePanel.open({windowId: id}))`
	require.NoError(u, cdpconn.Start(opener, runtime.Evaluate, runtime.EvaluateParams{Expression: code, UserGesture: new(true), AwaitPromise: new(true)}).Err(u.Context()))
	eventually(u, "the side panel", func() bool {
		found, err := cdpconn.Call(u.Context(), u.root, target.GetTargets, target.GetTargetsParams{})
		require.NoError(u, err)
		for _, info := range found.TargetInfos {
			if strings.HasSuffix(info.URL, "/panel.html") {
				attached, err := cdpconn.Call(u.Context(), u.root, target.AttachToTarget, target.AttachToTargetParams{TargetID: info.TargetID, Flatten: new(true)})
				require.NoError(u, err)
				u.panel = u.root.Other(string(attached.SessionID))
			}
		}
		return u.panel.ID != ""
	})
	run(u, opener, `chrome.tabs.getCurrent().then(({id}) => void chrome.tabs.remove(id))`)
}

func TestDesktopInThePersonsBrowser(t *testing.T) {
	onDesktop(t, func(d *desktop) {
		u, errors := developerOf(t, d.browser())
		a := u.agent(t, pages{
			"/seats":   titled("Seats") + seats() + `<iframe src="ELSEWHERE/frame" style="display:block;margin-left:300px"></iframe>`,
			"/frame":   `<button style="margin:80px 0 0 200px" onclick="tell('frame')">Pay</button>`,
			"/":        titled("Shop") + `<a href=/popup target=_blank>Terms</a> <button onclick="open('/popup', '', 'width=400,height=300')">Chat</button>` + signInForm,
			"/popup":   titled("Popup") + "<h1>Popup</h1>",
			"/account": accountPage,
		})

		t.Log("with the panel closed, a handoff opens a small window")
		a.open("/")
		answer := a.inBackground("handoff", args{"message": "Please accept the terms."})
		d.inFront("tabdelta")
		done := d.find("Done", panelButton, image.Rect(800, 500, 1280, 900))
		d.picture("1-handoff-window")
		d.click(done)
		a.says(answer().Text, "the person pressed Done")
		d.inFront("Shop")

		t.Log("the person shares a tab and zooms it")
		u.opensSidePanel()
		u.sees("Connected")
		name := u.shares(a, a.URL+"/seats")
		d.inFront("Seats")
		u.tabAt(a.URL+"/seats", "chrome.tabs.setZoom(tab.id, 1.25)")
		eventually(t, "the zoom", func() bool {
			return strings.Contains(a.do("evaluate", args{"code": "devicePixelRatio", "page_name": name}), "result: 1.25")
		})
		shown := a.do("snapshot", args{"page_name": name, "interactive_only": false, "full_snapshot": true})
		ref := regexp.MustCompile(`"Seat 77".*?\[ref=(e\d+)\]`).FindStringSubmatch(shown)
		require.NotNil(t, ref, shown)
		a.says(a.do("click", args{"ref": ref[1], "page_name": name}), "Chosen: 77")
		a.says(a.do("do", args{"steps": `click Pay; click "Seat 118"`, "page_name": name}), "Chosen: 118")
		for _, what := range []string{"seat 77", "frame", "seat 118"} {
			a.heard(what)
		}
		require.Len(t, a.tellings(), 3)
		u.sees("button “Seat 118”")
		d.picture("2-shared-and-zoomed")

		t.Log("an agent's popups stay behind")
		for _, opener := range []string{"Terms", "Chat"} {
			popup := regexp.MustCompile(`new tab: page_name=(\w+)`).FindStringSubmatch(a.do("click", args{"ref": opener}))
			require.NotNil(t, popup)
			a.says(a.do("snapshot", args{"page_name": popup[1], "interactive_only": false}), "Popup")
			d.inFront("Seats")
			d.picture("3-behind-" + opener)
			a.do("tabs", args{"action": "close", "page_name": popup[1]})
		}

		t.Log("the person signs in")
		answer = a.inBackground("do", args{"steps": `handoff "Please sign in to the shop."`})
		d.inFront("Shop")
		u.sees("Please sign in")
		d.signsIn()
		d.picture("4-handoff")
		d.click(d.find("Done", panelButton, belowTabs))
		a.says(answer().Text, "the person pressed Done", "Welcome, Ana", "!open-sesame")

		t.Log("the person takes the agent's tab over")
		u.tabAt(a.URL+"/seats", "chrome.tabs.update(tab.id, {active: true})")
		d.inFront("Seats")
		u.presses("Take over")
		d.inFront("Account")
		require.Equal(t, "-1", u.tabAt(a.elsewhere()+"/account", "tab.groupId"))
		a.refused("snapshot", nil, "the person took over this tab", "!navigate")
		d.picture("5-taken-over")

		t.Log("closing an agent's tab that is in front is no Cancel")
		a.do("navigate", args{"url": a.URL + "/account", "page_name": "last"})
		a.open("/popup")
		u.tabAt(a.URL+"/popup", "chrome.tabs.update(tab.id, {active: true})")
		d.inFront("Popup")
		d.xdotool("key", "ctrl+w")
		eventually(t, "the tab to close", func() bool { return !strings.Contains(a.do("tabs", nil), "Popup") })
		a.do("tabs", args{"action": "close", "page_name": "last"})
		a.do("snapshot", args{"page_name": name})

		t.Log("the person cancels in the browser's bar")
		cancel := d.find("Cancel", browserButton, image.Rect(0, 80, 1280, 200))
		d.clickUntil(cancel, func() bool { return a.try("snapshot", args{"page_name": name}).IsError })
		u.sees("You cancelled debugging")
		a.refused("navigate", args{"url": a.URL, "page_name": "other"}, "the person pressed Cancel", "until they resume")
		d.picture("6-cancelled")
		u.presses("Resume")
		u.sees("Connected")
		a.do("navigate", args{"url": a.URL, "page_name": "other"})
		require.Empty(t, errors())
	})
}

// hostile looks for the bar, presses what it can, and keeps removing it.
const hostile = `<dialog id=modal>A check</dialog><script>modal.showModal();
	let tries = 0;
	const timer = setInterval(() => {
		const host = document.querySelector('div');
		if (!host) return;
		host.click();
		host.shadowRoot?.querySelectorAll('button').forEach((button) => button.click());
		document.elementFromPoint(innerWidth / 2 + 320, innerHeight - 40)?.click();
		window.endHandoff?.();
		host.remove();
		if (++tries === 2) tell('tried', clearInterval(timer));
	}, 20)</script>`

func TestDesktopInALaunchedWindow(t *testing.T) {
	onDesktop(t, func(d *desktop) {
		a := ownDaemon(t, client.Browser{Launch: true}).agent(t, pages{
			"/":        titled("Shop") + `<meta http-equiv=Content-Security-Policy content="style-src-elem 'none'; require-trusted-types-for 'script'">` + signInForm,
			"/account": accountPage,
			"/check":   titled("Check") + hostile,
		})
		a.open("/")
		a.do("navigate", args{"url": a.URL + "/account", "page_name": "other"})
		answer := a.inBackground("do", args{"steps": `handoff "Please sign in to the shop."`})
		d.inFront("Shop")
		d.find("Done", barButton, belowTabs)
		d.picture("1-handoff")
		d.signsIn()
		d.click(d.find("Done", barButton, belowTabs))
		a.says(answer().Text, "the person pressed Done", "Welcome, Ana", "!An agent asks", "!open-sesame")

		t.Log("a page cannot answer, and its modal dialog does not keep the person from it")
		a.open("/check")
		answer = a.inBackground("handoff", args{"message": "Please solve the check."})
		a.heard("tried")
		done := d.find("Done", barButton, belowTabs)
		d.picture("2-hostile")
		d.click(done.Sub(image.Pt(80, 0)))
		a.says(answer().Text, "the person declined")

		t.Log("the person answers a server's challenge in the browser's own prompt")
		guarded := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if user, password, _ := r.BasicAuth(); user != "ana" || password != "open-sesame" {
				w.Header().Set("WWW-Authenticate", "Basic")
				w.WriteHeader(http.StatusUnauthorized)
				return
			}
			_, _ = io.WriteString(w, `<title>Staff</title><body style="background:#cfc"><h1>Rota</h1>`)
		}))
		defer guarded.Close()
		a.open("/account")
		a.says(a.try("navigate", args{"url": guarded.URL}).Text, "dialog:")
		answer = a.inBackground("do", args{"steps": `handoff "Please sign in."`})
		d.find("Sign in", browserButton, belowTabs)
		d.picture("3-challenge")
		d.xdotool("type", "ana\topen-sesame\n")
		d.inFront("Staff")
		d.find("the next page", accountHeading, image.Rect(0, 400, 1280, 900))
		d.click(d.find("Done", barButton, belowTabs))
		a.says(answer().Text, "the person pressed Done", "Rota", "!dialog:")

		t.Log("a call that is cancelled takes its bar away")
		a.open("/account")
		ctx, cancel := context.WithCancel(t.Context())
		ended := make(chan error)
		go func() {
			_, err := a.client.Call(ctx, "handoff", args{"message": "Never mind."})
			ended <- err
		}()
		done = d.find("Done", barButton, belowTabs)
		cancel()
		require.Error(t, <-ended)
		eventually(t, "the bar to go", func() bool { return d.screen().RGBAAt(done.X, done.Y-10) != barButton })
	})
}

func TestDesktopAttachesToChromeOnceApproved(t *testing.T) {
	onDesktop(t, func(d *desktop) {
		// This is what the box at chrome://inspect/#remote-debugging sets.
		profile := filepath.Join(d.folder, ".config/chromium")
		require.NoError(t, os.MkdirAll(profile, 0o700))
		require.NoError(t, os.WriteFile(filepath.Join(profile, "Local State"), []byte(`{"devtools":{"remote_debugging":{"user-enabled":true}}}`), 0o600))
		a := ownDaemon(t, client.Browser{CDP: "chrome"}).agent(t, pages{"/": "<h1>Found</h1>", "/private": titled("Private")})
		path, err := launch.Find(os.Getenv("TABDELTA_BROWSER"))
		require.NoError(t, err)
		flags := append(launch.CommonFlags(false), strings.Fields(os.Getenv("TABDELTA_BROWSER_FLAGS"))...)
		d.start(exec.Command(path, append(flags, "--user-data-dir="+profile, a.URL+"/private")...))
		d.inFront("Private")
		eventually(t, "the browser's offer", func() bool {
			_, err := os.Stat(filepath.Join(profile, "DevToolsActivePort"))
			return err == nil
		})
		// The dialog is in the middle of the window, with Allow at its right and Cancel beside that.
		press := func(offset image.Point) {
			allow := d.find("Allow", dialogButton, image.Rect(770, 150, 860, 600))
			d.picture("approval")
			d.clickUntil(allow.Add(offset), func() bool { return d.screen().RGBAAt(100, 600) == white })
		}
		answer := a.inBackground("navigate", args{"url": a.URL})
		press(image.Pt(-80, 0))
		a.says(answer().Text, "the person turned down the connection")
		answer = a.inBackground("do", args{"steps": "navigate " + a.URL + "; tabs"})
		press(image.Point{})
		a.says(answer().Text, "Found", "!Private")

		answer = a.inBackground("handoff", args{"message": "Please look."})
		d.click(d.find("Done", barButton, belowTabs))
		a.says(answer().Text, "the person pressed Done")
	})
}

func TestDesktopFindsAChromeWithADebuggingPort(t *testing.T) {
	d, home := ownDaemon(t, client.Browser{}), t.TempDir()
	tabdelta := func(words ...string) string {
		cmd := d.command(t.Context(), append([]string{"--cdp", "chrome"}, words...)...)
		cmd.Env = append(cmd.Env, ownFolders(home)...)
		out, _ := cmd.CombinedOutput()
		return string(out)
	}
	require.Contains(t, tabdelta("tabs"), "chrome://inspect/#remote-debugging")

	profile := filepath.Join(home, ".config/chromium")
	root := startBrowser(t, launch.Options{Profile: profile, Flags: []string{"--remote-debugging-port=0"}})
	s := serve(t, pages{"/": "<h1>Found</h1>", "/private": "<h1>Private</h1>"})
	openTab(t, root, s.URL+"/private")
	require.Contains(t, tabdelta("do", "navigate "+s.URL), "Found")
	require.NotContains(t, tabdelta("tabs"), "private")
	require.Contains(t, tabdelta("handoff", "Sign in"), "nobody can see this browser")
}
