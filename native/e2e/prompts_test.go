package e2e

import (
	"context"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/client"
)

// serveWith starts a second server, for what a site cannot send.
func serveWith(t testing.TB, handle http.HandlerFunc) string {
	s := httptest.NewServer(handle)
	t.Cleanup(func() {
		s.CloseClientConnections()
		s.Close()
	})
	return s.URL
}

func sendPage(w http.ResponseWriter, body string) {
	w.Header().Set("Content-Type", "text/html")
	_, _ = io.WriteString(w, pageStart+body)
}

// staging wants a login for all but /open.
func staging(t testing.TB) string {
	const stock = `<button onclick="fetch('/stock').then((r) => r.text()).then((s) => this.after(s))">Check</button>`
	return serveWith(t, func(w http.ResponseWriter, r *http.Request) {
		switch user, password, _ := r.BasicAuth(); {
		case r.URL.Path == "/open":
			sendPage(w, stock)
		case user != "demo" || password != "p@ss:1":
			w.Header().Set("WWW-Authenticate", `Basic realm="Staging"`)
			http.Error(w, "No entry", http.StatusUnauthorized)
		case r.URL.Path == "/stock":
			_, _ = io.WriteString(w, "17 left")
		default:
			sendPage(w, "<h1>Inside</h1>"+stock)
		}
	})
}

func TestBasicAuth(t *testing.T) {
	t.Parallel()
	onBoth(t, func(t *testing.T, d *daemon) {
		linked := staging(t)
		a := d.agent(t, pages{"/": `<h1>Before</h1><a href="` + linked + `">Enter</a>`})
		a.open("/")
		guarded := staging(t)
		a.says(a.do("navigate", args{"url": guarded}), `dialog: login "`+guarded+` asks for a user and a password (Staging)"`, "user:password", "!server runs")
		a.refused("dialog", args{"accept": true, "text": "demo"}, "user:password")
		a.says(a.do("dialog", args{"accept": true, "text": "demo:wrong"}), "refused that user and password")
		a.do("dialog", args{"accept": false})
		a.says(a.steps("expect Before"), "Before")
		a.do("navigate", args{"url": guarded})
		a.says(a.do("dialog", args{"accept": true, "text": "demo:p@ss:1"}), "Inside", "!dialog:")

		a.open("/")
		a.says(a.steps("click Enter"), "dialog: login")
		a.says(a.steps("dialog --accept demo:p@ss:1; click Check"), "Inside", "17 left")

		a.says(a.steps("navigate "+strings.Replace(staging(t), "//", "//demo:p%40ss:1@", 1)+"; click Check"), "17 left", "!ss:1")
		a.says(a.do("tabs", nil), "!ss:1")

		a.says(a.steps("navigate "+staging(t)+"/open; click Check"), "dialog: login")
		a.says(a.steps("dialog --accept demo:p@ss:1; click Check"), "the login is kept", "17 left")
	})
}

func TestALoginGoesToItsOwnOriginAlone(t *testing.T) {
	t.Parallel()
	elsewhere := staging(t)
	redirecting := serveWith(t, func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, elsewhere, http.StatusFound) })
	a := launched.agent(t, nil)
	a.says(a.do("navigate", args{"url": strings.Replace(redirecting, "//", "//demo:p%40ss:1@", 1)}), elsewhere+" asks for a user", "!Inside")
}

func TestAFailedLoadNamesItsCause(t *testing.T) {
	t.Parallel()
	onBoth(t, func(t *testing.T, d *daemon) {
		secure := httptest.NewUnstartedServer(http.NotFoundHandler())
		secure.Config.ErrorLog = log.New(io.Discard, "", 0)
		secure.StartTLS()
		defer secure.Close()
		a := d.agent(t, pages{"/": "<h1>Before</h1>"})
		a.open("/")
		a.refused("navigate", args{"url": secure.URL}, "ERR_CERT_AUTHORITY_INVALID", "--ignore-https-errors", "!server runs")
		a.refused("navigate", args{"url": strings.Replace(a.URL, "http:", "https:", 1)}, "write http://")
		a.refused("navigate", args{"url": serveWith(t, func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusNoContent) })}, "no page", "!server runs")
		a.says(a.steps("expect Before"), "Before")
	})
}

func TestPromptsAreAnsweredOrNamed(t *testing.T) {
	t.Parallel()
	play(t, []scene{
		{
			name: "other apps",
			html: `<a href=tel:5550100>Call</a> <a href=mailto:ana@example.test target=_blank>Write</a> <button onclick="location = 'tel:7'">Dial</button>
				<button onclick="tell('chat')">Chat</button>`,
			run: func(a *agent) {
				a.says(a.click("Call")+a.click("Write")+a.click("Dial"), `"tel:5550100" is for another app`, `"mailto:ana@example.test" is`, `"tel:7" is`, "!new tab")
				a.click("Chat")
				a.heard("chat")
			},
		},
		{
			name: "a slow request or an error is no prompt",
			html: `<button onclick="fetch('/gate')">Load</button><input aria-label=Note><iframe src=ELSEWHERE/frame></iframe>
				<script>addEventListener('keyup', (e) => e.stopImmediatePropagation(), true)</script>`,
			more: pages{"/frame": `<button onclick="fetch('/gate')">Inner</button>`},
			run: func(a *agent) {
				a.write("Note", "kept")
				a.says(a.click("Load"), "still loading: GET /gate", "!dialog")
				a.says(a.click("Inner"), "still loading:", "!dialog")
				// These waits have taken so long that the extension's attendance is renewed.
				a.says(a.click("Load"), "still loading: GET /gate", "!dialog")
				a.refused("evaluate", args{"code": "nope()"}, "nope", "!prompt")
				a.refused("navigate", args{"url": "http://127.0.0.1:1"}, "did not load", "!prompt")
				a.says(a.do("evaluate", args{"code": "document.querySelector('input').value"}), "kept")
			},
		},
		{
			name: "copied secrets", ownTab: true,
			html: `<input type=password id=pw aria-label=Password><button onclick="navigator.clipboard.writeText($('pw').value + ' 4242 4242 4242 4242')">Copy</button>`,
			run: func(a *agent) {
				a.write("Password", "Dummy-copy-9")
				a.says(a.click("Copy"), `copied: "*** **** 4242"`)
			},
		},
		{
			name: "print",
			html: `<button onclick="onafterprint = () => tell('after'); print()">Print</button><a href=/receipt>Receipt</a>`,
			more: pages{"/receipt": `<script>print()</script>Total 84`},
			run: func(a *agent) {
				a.says(a.click("Print"), "asked to print")
				a.heard("after")
				a.says(a.click("Receipt"), "asked to print", "Total 84")
			},
		},
		{
			name: "permissions",
			html: `<button onclick="navigator.geolocation.getCurrentPosition(() => {}, (e) => this.after('code ' + e.code))">Near</button>
				<button onclick="navigator.mediaDevices.getUserMedia({ audio: true }).catch((e) => this.after(e.name))">Talk</button>
				<button onclick="Notification.requestPermission().then((s) => this.after('is ' + s))">Notify</button>`,
			run: func(a *agent) {
				a.says(a.click("Near"), "permission: geolocation was asked for and is denied for now", "code 1")
				a.says(a.click("Talk"), "permission: microphone", "NotAllowedError")
				a.says(a.click("Notify"), "permission: notifications", "is denied")
			},
		},
		{
			name: "copying",
			html: `<input id=link value="http://a.test/?token=dummy-1" aria-label=Link><button onclick="$('link').select(); document.execCommand('copy')">Old</button>
				<button onclick="navigator.clipboard.writeText('line\n' + 2)">New</button>
				<button onclick="navigator.clipboard.write([new ClipboardItem({ 'text/plain': new Blob(['rich-3'], { type: 'text/plain' }) })])">Rich</button>
				<button onclick="document.oncopy = (e) => { e.clipboardData.setData('text/plain', 'own-4'); e.preventDefault(); e.stopPropagation() }; document.execCommand('copy')">Own</button>`,
			run: func(a *agent) {
				a.says(a.click("Old"), `copied: "http://a.test/?token=dummy-1"`)
				a.says(a.click("New"), `copied: "line\n2"`)
				a.says(a.click("Rich"), `copied: "rich-3"`)
				a.says(a.click("Own"), `copied: "own-4"`)
			},
		},
	})
}

func TestAPasswordOfAFlowIsMasked(t *testing.T) {
	t.Parallel()
	a := launched.agent(t, pages{"/": `<form action=/in><input type=password name=q aria-label=Password></form>`, "/in": "Hello"})
	flow := filepath.Join(t.TempDir(), "in.flow")
	require.NoError(t, os.WriteFile(flow, []byte("navigate "+a.URL+"\ntype Password {{PW}} --press-enter"), 0o600))
	a.says(a.steps("flow run "+flow+" --var PW=Dummy-flow-8"), "Hello", "q=***", "!Dummy-flow-8")
}

func TestARedirectToAnotherAppIsNamed(t *testing.T) {
	t.Parallel()
	onBoth(t, func(t *testing.T, d *daemon) {
		redirecting := serveWith(t, func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, "tel:5550100", http.StatusFound) })
		a := d.agent(t, pages{"/": `<a href="` + redirecting + `">Call</a><button>Chat</button><button onclick="tell('left')">Leave</button>`})
		a.open("/")
		if d.browser.Extension { // The browser detaches an extension from such an address before it says which.
			a.refused("click", args{"ref": "Call"}, "went where it may not follow")
		} else {
			a.says(a.click("Call"), `"tel:5550100"`, "another app")
		}
		eventually(t, "the browser's prompt", func() bool { return strings.Contains(a.try("click", args{"ref": "Chat"}).Text, "a prompt of its own") })
		a.open("/")
		a.click("Leave")
		a.heard("left")
	})
}

func TestAPDFIsSaved(t *testing.T) {
	t.Parallel()
	const pdf = "%PDF-1.1\ntrailer<<>>\n%%EOF"
	onBoth(t, func(t *testing.T, d *daemon) {
		invoice := serveWith(t, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, pdf) })
		a := d.agent(t, pages{"/": `<a href="` + invoice + `/771">Invoice</a>`})
		a.open("/")
		for _, reply := range []string{a.click("Invoice"), a.do("navigate", args{"url": invoice + "/772"})} {
			path := regexp.MustCompile(`download: "(.*\.pdf)"`).FindStringSubmatch(reply)
			require.NotNil(t, path, reply)
			saved, err := os.ReadFile(path[1])
			require.NoError(t, err)
			require.Equal(t, pdf, string(saved))
		}
	})
}

func TestAReloadAsksBeforeItSendsAFormAgain(t *testing.T) {
	t.Parallel()
	onBoth(t, func(t *testing.T, d *daemon) {
		var orders atomic.Int32
		shop := serveWith(t, func(w http.ResponseWriter, r *http.Request) {
			if r.Method == http.MethodPost {
				sendPage(w, fmt.Sprintf(`<h1>Order %d</h1><button onclick="onbeforeunload = (e) => e.preventDefault()">Guard</button>`, orders.Add(1)))
			} else {
				sendPage(w, `<form method=post><button>Buy</button></form>`)
			}
		})
		a := d.agent(t, nil)
		a.says(a.steps("navigate "+shop+"; navigate --history reload; click Buy"), "Order 1", "!dialog")
		a.says(a.do("navigate", args{"history": "reload"}), `dialog: resubmission "Send the form again?`)
		a.do("dialog", args{"accept": false})
		a.says(a.steps("expect 'Order 1'; navigate --history reload; dialog --accept"), "Order 2")
		a.says(a.steps("click Guard; navigate --history reload; dialog --accept"), "dialog: resubmission")
		require.EqualValues(t, 2, orders.Load())
	})
}

func TestNavigateWhileThePageAsksToStay(t *testing.T) {
	t.Parallel()
	onBoth(t, func(t *testing.T, d *daemon) {
		a := d.agent(t, pages{"/": `<button onclick="onbeforeunload = (e) => e.preventDefault()">Edit</button><a href=/b>Away</a>`, "/b": "Page B", "/c": "Page C"})
		a.open("/")
		a.says(a.steps("click Edit; click Away"), "Leave this page?")
		for _, path := range []string{"/b", "/b", "/c"} {
			a.says(a.do("navigate", args{"url": a.URL + path}), "Leave this page?")
		}
		a.says(a.do("dialog", args{"accept": true}), "Page C")
	})
}

func TestACancelledNavigationHoldsNothingUp(t *testing.T) {
	t.Parallel()
	alwaysOnBoth(t, func(t *testing.T, d *daemon) {
		for tool, given := range map[string]func(*agent) args{
			"navigate": func(a *agent) args { return args{"url": a.URL + "/gate"} },
			"click":    func(*agent) args { return args{"ref": "Slow"} },
		} {
			a := d.agent(t, pages{"/": `<h1>Home</h1><a href=/gate>Slow</a>`})
			a.open("/")
			ctx, cancel := context.WithCancel(a.Context())
			failure := make(chan error)
			go func() {
				_, err := a.client.Call(ctx, tool, given(a))
				failure <- err
			}()
			eventually(t, "the request", func() bool { return a.wasAsked("/gate") })
			cancel()
			require.ErrorIs(t, <-failure, context.Canceled)
			a.says(a.do("snapshot", args{"full_snapshot": true}), "Home")
		}
	})
}

func TestAllowHostHoldsBeyondTheTab(t *testing.T) {
	t.Parallel()
	a := launched.agent(t, pages{
		"/": `<script>new SharedWorker(URL.createObjectURL(new Blob(["fetch('ELSEWHERE/worker', { mode: 'no-cors' }).finally(() => fetch('" + origin + "/tell', { method: 'POST', body: 'worker' }))"])))</script>
			<script type=speculationrules>{"prefetch": [{"urls": ["ELSEWHERE/prefetch"]}], "prerender": [{"urls": ["ELSEWHERE/prerender"]}]}</script>
			<script>onmessage = (e) => tell(e.data)</script>
			<iframe sandbox=allow-scripts srcdoc="<script>fetch('ELSEWHERE/sandboxed', { mode: 'no-cors' }).finally(() => parent.postMessage('frame', '*'))</script>"></iframe>
			<button onclick="location.hash = '50%'">Zoom</button>`,
	}, func(o *client.Options) { o.Settings.AllowHosts = []string{"127.0.0.1"} })
	a.open("/")
	a.heard("worker")
	a.heard("frame")
	a.says(a.click("Zoom"), "#50%")
	for _, path := range []string{"/worker", "/prefetch", "/prerender", "/sandboxed"} {
		require.False(t, a.wasAsked(path), path)
	}
}
