package e2e

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/target"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/client"
	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/launch"
)

// inBackground starts a call, and returns what waits for its result.
func (a *agent) inBackground(tool string, given args) func() client.Result {
	var result client.Result
	var err error
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		result, err = a.client.Call(a.Context(), tool, given)
	}()
	a.Cleanup(func() { <-ended })
	return func() client.Result {
		a.Helper()
		select {
		case <-ended:
		case <-time.After(patience):
			a.Fatalf("%s %v did not end", tool, given)
		}
		require.NoError(a, err)
		return result
	}
}

// tabAt evaluates an expression of `tab`, the browser's tab at an address.
func (u *user) tabAt(url, expression string) string {
	return run(u, u.panel, `chrome.tabs.query({url: '`+url+`'}).then(async ([tab]) => String(await (`+expression+`)))`)
}

func (u *user) stopsSeeing(text string) {
	u.Helper()
	eventually(u, "the panel to drop "+text, func() bool { return !strings.Contains(run(u, u.panel, "document.body.innerText"), text) })
}

// developerOf loads the extension in Developer mode, where the browser collects errors.
// The function lists all that the extension's Errors button would.
func developerOf(t testing.TB, root cdpconn.Session) (u *user, errors func() string) {
	settings := openTab(t, root, "chrome://extensions/")
	run(t, settings, `chrome.developerPrivate.updateProfileConfiguration({inDeveloperMode: true})`)
	u = userOf(t, root, nil)
	require.Equal(t, "true", run(t, settings, `chrome.developerPrivate.getExtensionInfo('`+u.id+`').then((info) => String(info.errorCollection.isActive))`))
	return u, func() string {
		return run(u, settings, `chrome.developerPrivate.getExtensionInfo('`+u.id+`').then((info) =>
			[...info.runtimeErrors, ...info.manifestErrors].map((error) => error.message).concat(info.installWarnings).join('\\n'))`)
	}
}

// awaitsAttempts returns once the worker has tried twice more to reach the daemon. It tells the panels of each failure.
func (u *user) awaitsAttempts() {
	require.Equal(u, "tried", run(u, u.panel, `new Promise((resolve) => {
		let heard = 0;
		const port = chrome.runtime.connect({name: 'panel'});
		port.onMessage.addListener(() => ++heard > 2 && resolve('tried', port.disconnect()));
	})`))
}

func TestThePersonComesFirst(t *testing.T) {
	t.Parallel()
	u, errors := developerOf(t, startBrowser(t, launch.Options{Extensions: true}))
	u.panel = openTab(t, u.root, "chrome-extension://"+u.id+"/panel.html")
	a := u.agent(t, pages{
		"/":      counter + `<a href=/popup target=_blank>Open</a><button onclick="fetch('/gate')">Hang</button><input type=password aria-label=Password>`,
		"/popup": "<h1>Popup</h1>", "/mine": "<h1>Mine</h1>",
	})
	u.shares(a, a.URL+"/mine")

	t.Log("no daemon runs, and then one that does not use the extension")
	u.stop()
	u.sees("Waiting for tabdelta")
	u.awaitsAttempts()
	u.browser = client.Browser{Launch: true, Headless: true}
	u.agent(t, nil).do("help", nil)
	u.ok(t, "extension") // It points the extension at this daemon's port.
	u.awaitsAttempts()
	require.Empty(t, errors())
	u.stop()

	t.Log("the first call of a new daemon sees the shared tab")
	u.browser = client.Browser{Extension: true}
	a.client = client.New(u.options())
	t.Cleanup(a.client.Close)
	a.says(a.do("tabs", nil), "/mine (shared by the user)")

	t.Log("a card says what was done, to what and where")
	a.open("/")
	a.write("Password", "hunter2-secret")
	a.do("do", args{"steps": `click Add; keyboard type hunter2-secret`})
	u.sees("type textbox “Password”")
	u.sees("click button “Add”")
	u.sees("In Test")
	require.NotContains(t, run(t, u.panel, "document.body.outerHTML"), "hunter2")

	t.Log("a popup stays behind")
	a.says(a.do("click", args{"ref": "Open"}), "new tab: page_name=tab1")
	require.EventuallyWithT(t, func(c *assert.CollectT) {
		assert.Equal(c, a.URL+"/mine", run(t, u.panel, "chrome.tabs.query({active: true}).then(([tab]) => tab.url)"))
	}, patience, 50*time.Millisecond)
	a.says(a.do("snapshot", args{"page_name": "tab1", "interactive_only": false}), "Popup")

	t.Log("the person takes a tab over during an action")
	hung := a.inBackground("click", args{"ref": "Hang"})
	eventually(t, "the request", func() bool {
		a.mu.Lock()
		defer a.mu.Unlock()
		return strings.Contains(strings.Join(a.asked, " "), "/gate")
	})
	u.presses("Take over")
	a.says(hung().Text, "main: the person took over this tab", "!navigate", "!note:")
	a.refused("snapshot", nil, "the person took over this tab", "!navigate")
	eventually(t, "the tab to be shown and ungrouped", func() bool { return u.tabAt(a.URL+"/", "[tab.active, tab.groupId]") == "true,-1" })

	t.Log("a navigation does not pass over the news, and another tab's call brings it too")
	u.presses("Take over")
	u.stopsSeeing("Take over")
	a.refused("navigate", args{"url": a.URL, "page_name": "tab1"}, "tab1: the person took over this tab")
	a.open("/")
	u.presses("Take over")
	u.stopsSeeing("Take over")
	a.says(a.do("tabs", nil), "note: main: the person took over this tab")
	a.says(a.do("tabs", nil), "!took over")

	t.Log("Stop outlasts the daemon")
	u.presses("Stop")
	u.sees("Stopped")
	u.stop()
	u.agent(t, nil).refused("navigate", args{"url": a.URL}, "the person pressed Stop", "until they resume", "!--launch")
	require.Empty(t, errors())
	run(t, u.panel, `import('./state.js').then(({announce}) => void setTimeout(announce))`) // It throws, for want of a reply.
	eventually(t, "an error to be collected", func() bool { return strings.Contains(errors(), "TypeError") })
}

func TestHandoffInThePanel(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	a := u.agent(t, pages{"/": "<h1>Sign in</h1>", "/home": "<h1>Welcome, Ana</h1>"})
	a.open("/")
	a.refused("handoff", args{"message": " "}, "1 to 500")

	answer := a.inBackground("do", args{"steps": `handoff "Sign in, <b>please</b>"`})
	u.sees("Sign in, <b>please</b>")
	eventually(t, "the tab to be shown", func() bool { return u.tabAt(a.URL+"/", "tab.active") == "true" })
	u.tabAt(a.URL+"/", `chrome.tabs.update(tab.id, {url: '`+a.elsewhere()+`/home'})`)
	u.sees("localhost:")
	u.presses("Done")
	a.says(answer().Text, "handoff: the person pressed Done", "Welcome, Ana")
	u.stopsSeeing("An agent asks")

	answer = a.inBackground("do", args{"steps": `handoff "Solve the check"; evaluate "tell('went on')"`})
	u.presses("Decline")
	a.says(answer().Text, "stopped at step 1", "the person declined")
	require.Empty(t, a.tellings())

	a.refused("handoff", args{"message": "Anyone?", "timeout_ms": 100}, "did not answer within 100ms")
	u.stopsSeeing("An agent asks")

	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		defer cancel()
		u.sees("Never mind")
	}()
	other := u.agent(t, nil)
	other.do("navigate", args{"url": a.URL})
	_, err := other.client.Call(ctx, "handoff", args{"message": "Never mind"})
	require.Error(t, err)
	u.stopsSeeing("An agent asks")

	a.says(a.do("evaluate", args{"code": "void open('/')"}), "new tab: page_name=tab1")
	answer = a.inBackground("handoff", args{"message": "Sign in there", "page_name": "tab1"})
	u.sees("Sign in there")
	u.tabAt(a.elsewhere()+"/", "chrome.tabs.remove(tab.id)")
	require.False(t, answer().IsError, "a sign-in window ends by closing")
	a.says(answer().Text, "tab closed:")

	answer = a.inBackground("handoff", args{"message": "Take it"})
	u.sees("Take it")
	u.presses("Take over")
	a.says(answer().Text, "the person took over this tab")
	u.stopsSeeing("An agent asks")
}

func TestHandoffNeedsAWindow(t *testing.T) {
	t.Parallel()
	onBoth(t, func(t *testing.T, d *daemon) {
		d.agent(t, nil).refused("do", args{"steps": `handoff "Sign in"`}, "nobody can see this browser", "headless")
	})
}

// passwordManager is an extension that shows its own frame while a password field has the focus.
var passwordManager = map[string]string{
	"manifest.json": `{"manifest_version": 3, "name": "Vault", "version": "1", "content_scripts": [{"matches": ["http://127.0.0.1/*"], "js": ["content.js"]}],
		"web_accessible_resources": [{"resources": ["menu.html"], "matches": ["http://127.0.0.1/*"]}]}`,
	"menu.html": "<p>Fill in",
	"content.js": `const menu = Object.assign(document.createElement('iframe'), {src: chrome.runtime.getURL('menu.html')});
		addEventListener('focusin', ({target}) => target.type === 'password' && document.body.append(menu));
		addEventListener('hashchange', () => menu.remove());`,
}

func TestAPasswordManagersMenu(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	folder := t.TempDir()
	for name, text := range passwordManager {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
	}
	loadExtension(t, u.root, folder)
	a := u.agent(t, pages{"/": `<input aria-label=User><input type=password aria-label=Password onfocus="fetch('/api?after=1s')">`})
	a.open("/")
	a.write("User", "ana")
	a.refused("click", args{"ref": a.ref("Password")}, "password manager's menu", "handoff", "!navigate")
	for tool, given := range map[string]args{"snapshot": nil, "navigate": {"history": "reload"}, "do": {"steps": "navigate " + a.URL}} {
		a.refused(tool, given, "password manager's menu")
	}

	answer := a.inBackground("do", args{"steps": `handoff "Close the menu"`})
	u.sees("Close the menu")
	u.tabAt(a.URL+"/", `chrome.tabs.update(tab.id, {url: tab.url + '#closed'})`)
	eventually(t, "the menu to close", func() bool { return !strings.Contains(targetURLs(t, u.root), "menu.html") })
	u.presses("Done")
	a.says(answer().Text, "the person pressed Done", "ana", "!error")
}

func targetURLs(t testing.TB, root cdpconn.Session) (urls string) {
	found, err := cdpconn.Call(t.Context(), root, target.GetTargets, target.GetTargetsParams{})
	require.NoError(t, err)
	for _, info := range found.TargetInfos {
		urls += info.URL + "\n"
	}
	return urls
}
