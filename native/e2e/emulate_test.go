package e2e

import (
	"bytes"
	"image/png"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/client"
)

// surroundings writes what its first script finds.
const surroundings = `<script>document.write([location.pathname, matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light', navigator.language,
	Intl.DateTimeFormat().resolvedOptions().timeZone, (1234.5).toLocaleString(), innerWidth].join(' '))</script>`

func isolated(o *client.Options) { o.Isolated = true }

// echoHeader serves the value of the header X-Team as a page, and to any origin.
func echoHeader(w http.ResponseWriter, r *http.Request) {
	_, _ = io.WriteString(w, "<!doctype html><p>Team: "+r.Header.Get("X-Team")+".")
}

func TestEmulationHoldsForLoadsFramesAndPopups(t *testing.T) {
	t.Parallel()
	echo := httptest.NewServer(http.HandlerFunc(echoHeader))
	defer echo.Close()
	a := launched.agent(t, pages{
		"/": surroundings + `<iframe src=ELSEWHERE/frame></iframe><a href=/popup target=_blank>Link</a> <a href="` + echo.URL + `" target=_blank>Echo</a>
			<button onclick="window.open('/window')">Window</button><p id=out></p>
			<button onclick="navigator.geolocation.getCurrentPosition((p) => out.append('At ' + p.coords.latitude + ', ' + Notification.permission))">Locate</button>
			<button onclick="fetch('/api').then(() => 'Reached', () => 'Unreached').then((text) => out.textContent = text + ' ' + navigator.onLine)">Fetch</button>`,
		"/frame": surroundings, "/popup": surroundings, "/window": surroundings,
	})
	const emulated = " dark de-DE Asia/Tokyo 1.234,5"
	a.says(a.steps(`emulate --viewport 500x700 --color-scheme dark --locale de-DE --timezone Asia/Tokyo --header "X-Team: blue" --geolocation=-33.5,151 --permission notifications`),
		"emulating: viewport 500x700; color scheme dark", "header X-Team", "!blue")
	a.says(a.steps("navigate "+a.URL), "/"+emulated+" 500", "/frame"+emulated)
	a.says(a.steps("click Link; expect /popup --page-name tab1"), "/popup"+emulated+" 500")
	a.says(a.steps("click Window; expect /window --page-name tab2"), "/window"+emulated+" 500")
	a.says(a.steps("click Echo; expect Team --page-name tab3"), "Team: blue.")
	a.says(a.steps("tabs switch --page-name main; click Locate; expect At"), "At -33.5, granted")
	a.says(a.steps("emulate --offline; click Fetch; expect Unreached; emulate --no-offline; click Fetch"), "Unreached false", "Reached true")
	a.refused("do", args{"steps": "emulate --viewport 300x300 --timezone Mars/Base"}, "Mars/Base")
	a.says(a.steps("emulate --timezone Europe/Vienna; navigate --history reload --page-name tab2; snapshot --page-name tab2"), "reload it", "Europe/Vienna 1.234,5 500")

	neighbour := launched.agent(t, pages{"/": surroundings})
	neighbour.says(neighbour.steps("navigate "+neighbour.URL), "light", "!de-DE", "!Vienna", "!500")
	a.says(a.steps("emulate --reset; navigate "+a.URL+"/frame; evaluate Notification.permission; read"), "emulating: nothing", "default", "/frame light", "!de-DE", "!Vienna", "! 500")
}

func TestAPopupKeepsItsZoneOnceItsOpenerHasGone(t *testing.T) {
	t.Parallel()
	a := launched.agent(t, pages{"/": `<button onclick="window.open('/window')">Window</button>`, "/window": surroundings})
	a.steps("emulate --timezone Asia/Tokyo --locale de-DE; navigate " + a.URL + "; click Window; expect Tokyo --page-name tab1; tabs close --page-name main")
	a.says(a.steps("evaluate 'Intl.DateTimeFormat().resolvedOptions().timeZone + (1.5).toLocaleString()' --page-name tab1"), "Asia/Tokyo1,5")
}

func TestOfflineHoldsForAServiceWorker(t *testing.T) {
	t.Parallel()
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/worker.js":
			w.Header().Set("Content-Type", "text/javascript")
			_, _ = io.WriteString(w, `onactivate = (e) => e.waitUntil(clients.claim());
				onfetch = (e) => e.respondWith(fetch(e.request).catch(() => new Response('Fallback')))`)
		case "/api":
			_, _ = io.WriteString(w, "Reached")
		default:
			_, _ = io.WriteString(w, `<!doctype html><p id=out></p><button onclick="fetch('/api').then((r) => r.text()).then((text) => out.textContent = text)">Fetch</button>
				<script>navigator.serviceWorker.register('/worker.js'); navigator.serviceWorker.oncontrollerchange = () => out.append('Controlled')</script>`)
		}
	}))
	defer site.Close()
	a := launched.agent(t, nil, isolated)
	a.steps("navigate " + site.URL + "; wait Controlled; emulate --offline; click Fetch; expect Fallback; emulate --no-offline; click Fetch; expect Reached")
	a.steps("emulate --offline; navigate --history reload; expect Fallback")
}

func TestADeviceIsClickedAndPictured(t *testing.T) {
	t.Parallel()
	const far = `<div style="height:2500px"></div><button style="margin-left:70%" onclick="this.textContent = 'Pressed'">Far</button>`
	onBoth(t, func(t *testing.T, d *daemon) {
		a := d.agent(t, pages{
			"/": `<meta name=viewport content="width=device-width"><style>@media (min-width: 600px) { #menu { display: none } }</style><button id=menu>Menu</button>` + far,
			// A phone lays out a page without that tag at 980 pixels, and draws it smaller.
			"/wide": far,
		})
		a.says(a.steps("navigate "+a.URL), "!Menu")
		a.says(a.steps(`emulate --device "iPhone 15"`), `button "Menu"`)
		a.says(a.steps(`navigate --history reload; click Far; expect Pressed; evaluate "[navigator.userAgent, navigator.maxTouchPoints, innerWidth].join()"`), "iPhone", ",1,393")
		for path, width := range map[string]int{"/": 393, "/wide": 980} {
			a.steps("navigate " + a.URL + path + "; click Far; expect Pressed")
			size, err := png.DecodeConfig(bytes.NewReader(a.try("screenshot", args{}).Image))
			require.NoError(t, err)
			require.InDelta(t, width, size.Width, 1, path)
		}
		if d.browser.Extension {
			a.refused("emulate", args{"permission": "camera"}, "extension")
			a.refused("navigate", args{"url": a.URL, "in_session": "guest"}, "extension cannot make sessions")
		}
	})
}

func TestProxyAndHTTPSErrorsAreTheSessionsOwn(t *testing.T) {
	t.Parallel()
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, "<!doctype html>By proxy: "+r.Host)
	}))
	defer proxy.Close()
	proxied := launched.agent(t, pages{"/": "Direct"}, isolated, func(o *client.Options) { o.Proxy = proxy.URL })
	proxied.says(proxied.steps("navigate "+proxied.URL), "By proxy: 127.0.0.1")
	proxied.says(proxied.steps("navigate "+proxied.URL+" --in-session guest"), "By proxy: 127.0.0.1")
	out, _ := launched.run(t, "tabs", "--proxy", proxy.URL)
	proxied.says(out, "add --isolated")

	secure := httptest.NewUnstartedServer(http.HandlerFunc(echoHeader))
	secure.Config.ErrorLog = log.New(io.Discard, "", 0)
	secure.StartTLS()
	defer secure.Close()
	lax := launched.agent(t, nil, func(o *client.Options) { o.Settings.IgnoreHTTPSErrors = true })
	lax.says(lax.steps("navigate "+secure.URL), "Team:")
	strict := launched.agent(t, pages{"/": "Direct"}, isolated)
	strict.refused("navigate", args{"url": secure.URL}, "did not load")
	strict.says(strict.steps("navigate "+strict.URL), "Direct")
}

func TestAPhoneReachesBeyondItsScreen(t *testing.T) {
	t.Parallel()
	a := launched.agent(t, pages{"/": `<meta name=viewport content="width=device-width, initial-scale=1"><div style="width:900px;height:3000px"></div>
		<button style="position:absolute;left:700px;top:2000px" onclick="tell('far')">Far</button><button style="position:absolute;left:0;top:0" onclick="tell('near')">Near</button>`})
	a.steps("emulate --device 'Pixel 5'; navigate " + a.URL + "; click Far; click Near")
	a.heard("far")
	a.heard("near")
}
