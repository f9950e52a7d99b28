package e2e

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/client"
)

// desk keeps a user's name in a cookie, and downloads a file that holds it.
const desk = `<p id=who></p><input id=user aria-label=User><button onclick="document.cookie = 'user=' + user.value; draw()">Sign in</button>
	<a href=/ target=_blank>Again</a> <button onclick="const link = document.createElement('a');
		link.href = window.URL.createObjectURL(new Blob([document.cookie])); link.download = 'who.txt'; link.click()">Export</button><input type=file aria-label=Attach>
	<script>const draw = () => who.textContent = 'Signed in as ' + (document.cookie.slice(5) || 'nobody') + '.'; draw()</script>`

var downloadedPath = regexp.MustCompile(`download: "?([^"\n]+)`)

// workAtDesk signs in, checks that its cookie, tabs and download are its own, and returns that file.
func (a *agent) workAtDesk(url, user string, rounds int) string {
	a.Helper()
	a.says(a.steps("navigate "+url), "as nobody.")
	for round := range rounds {
		a.says(a.steps(fmt.Sprintf(`type User %s-%d; click "Sign in"; expect "Signed in"`, user, round)), fmt.Sprintf("as %s-%d.", user, round))
	}
	last := fmt.Sprintf("%s-%d", user, rounds-1)
	saved := downloadedPath.FindStringSubmatch(a.steps("click Export"))
	for deadline := time.Now().Add(patience); saved == nil && time.Now().Before(deadline); {
		saved = downloadedPath.FindStringSubmatch(a.steps("wait --timeout-ms 100"))
	}
	require.NotNil(a, saved)
	content, err := os.ReadFile(saved[1])
	require.NoError(a, err)
	require.Equal(a, "user="+last, string(content))
	require.True(a, strings.HasSuffix(saved[1], "who.txt"), "the folder had another session's file: %s", saved[1])
	a.steps("click Again")
	eventually(a, "the popup", func() bool { return strings.Contains(a.steps("tabs"), "tab1") })
	a.says(a.steps(`expect "Signed in" --page-name tab1 --timeout-ms 60000`), "as "+last+".")
	require.Equal(a, 2, strings.Count(a.do("tabs", nil), "tab: "))
	return saved[1]
}

func TestSessionsShareNothing(t *testing.T) {
	t.Parallel()
	named := func(o *client.Options) { o.Session = "Desk" }
	ana, ben := launched.agent(t, pages{"/": desk}, isolated), launched.agent(t, nil, named)
	anas, bens := ana.workAtDesk(ana.URL, "ana", 1), ben.workAtDesk(ana.URL, "ben", 1)
	ana.steps("file_upload Attach " + anas)
	ana.refused("file_upload", args{"ref": "Attach", "files": []string{bens}}, "own files")

	// A further session with a stored one's name is another.
	ana.says(ana.steps("navigate "+ana.URL+" --in-session desk"), "as nobody.", "page_name=desk")
	ana.says(ana.do("tabs", nil), "in_session=desk")
	ana.refused("navigate", args{"url": ana.URL, "in_session": "desk", "page_name": "main"}, "another session")

	ana.says(launched.ok(t, "do", "--session", "desk", "navigate "+ana.URL), "as ben-0.")
	ana.says(launched.ok(t, "do", "--session", "desk", "expect Signed"), "as ben-0.")
	require.Regexp(t, `desk +open +2 +3\n`, launched.ok(t, "sessions", "list"))
	launched.ok(t, "sessions", "delete", "desk")
	require.NoFileExists(t, bens)
	ben.refused("snapshot", nil, "session was closed")
	ben.says(ben.steps("navigate "+ana.URL), "as nobody.")

	ana.client.Close()
	require.FileExists(t, anas)
}

func TestASessionInAGivenBrowserHasItsOwnDownloads(t *testing.T) {
	t.Parallel()
	_, address, _ := debuggable(t)
	d := ownDaemon(t, client.Browser{CDP: address})
	a := d.agent(t, pages{"/": desk}, isolated)
	require.Contains(t, a.workAtDesk(a.URL, "ana", 1), d.home)
}

func TestBadSessionFlagsAreRefused(t *testing.T) {
	t.Parallel()
	for want, words := range map[string][]string{
		"--allow-device takes": {"tabs", "--allow-device", "printer"},
		"40 letters":           {"tabs", "--session", "../x"},
		"only one":             {"tabs", "--session", "a", "--isolated"},
		"person's own logins":  {"tabs", "--session", "a", "--extension"},
		"client's choice":      {"serve", "--isolated"},
		"socks5://":            {"tabs", "--proxy", "ftp://a.test"},
		"no session":           {"sessions", "close", "absent"},
	} {
		out, status := ownDaemon(t, headless).run(t, words...)
		require.Equal(t, 2, status, out)
		require.Contains(t, out, want)
	}
}

// BenchmarkNewSession reports how many times sooner a new isolated session is
// ready than a new browser: its first tab has run a script. The target is 5. A
// named one is never prepared ahead, so it stands for isolated ones that come in a burst.
func BenchmarkNewSession(b *testing.B) {
	untilReady := func(d *daemon, configure ...func(*client.Options)) time.Duration {
		d.status(b) // The daemon's own start is not counted.
		a := d.agent(b, nil, configure...)
		defer time.Sleep(1500 * time.Millisecond)
		defer a.client.Close()
		return timed(func() { a.says(a.steps("navigate about:blank; evaluate 6*7"), "42") })
	}
	untilReady(launched, isolated)
	var sessions, unprepared, browsers []time.Duration
	for b.Loop() {
		sessions = append(sessions, untilReady(launched, isolated))
		unprepared = append(unprepared, untilReady(launched, func(o *client.Options) { o.Session = fmt.Sprint("new", len(sessions)) }))
		fresh := ownDaemon(b, headless)
		browsers = append(browsers, untilReady(fresh))
		fresh.stop()
	}
	b.ReportMetric(median(sessions)/1e6, "session-ms")
	b.ReportMetric(median(unprepared)/1e6, "unprepared-ms")
	b.ReportMetric(median(browsers)/1e6, "browser-ms")
	b.ReportMetric(median(browsers)/median(sessions), "x-sooner")
}

// BenchmarkManySessions has 32 isolated sessions do over 20 steps each at once, with
// nothing crossed. It reports the daemon's memory, for which the target is 150 MB.
func BenchmarkManySessions(b *testing.B) {
	const sessions = 32
	site := serve(b, pages{"/": desk + padding})
	var daemonMB float64
	for b.Loop() {
		d := ownDaemon(b, headless)
		var working sync.WaitGroup
		for i := range sessions {
			a := d.agent(b, nil, isolated)
			working.Go(func() { a.workAtDesk(site.URL, fmt.Sprint("user", i), 6) })
		}
		working.Wait()
		daemonMB = max(daemonMB, residentMB(b, d.status(b).PID))
		d.stop()
	}
	b.ReportMetric(daemonMB, "daemon-MB")
}
