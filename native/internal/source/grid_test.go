package source

import (
	"context"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/launch"
)

func open(t *testing.T, from Source) *Browser {
	t.Helper()
	b, err := from.Open(t.Context())
	require.NoError(t, err)
	t.Cleanup(b.Close)
	return b
}

// askHungPage returns the error of a command that no page answers within a limit.
func askHungPage(b *Browser, limit time.Duration) error {
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	return cdpconn.Start(cdpconn.Session{Conn: b.Conn, ID: "page"}, runtime.Evaluate, runtime.EvaluateParams{}).Err(ctx)
}

func TestAGridSessionLastsUntilItIsClosed(t *testing.T) {
	withFakeGrid(t, 1, func(t *testing.T, f *fakeGrid, grid *Grid) {
		b := open(t, grid)
		require.ErrorIs(t, askHungPage(b, 10*time.Minute), context.DeadlineExceeded)
		require.GreaterOrEqual(t, f.count("GET /wd/hub/session/s1/timeouts"), 20)

		ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
		defer cancel()
		require.NoError(t, cdpconn.Start(cdpconn.Session{Conn: b.Conn}, page.CaptureScreenshot, page.CaptureScreenshotParams{}).Err(ctx))
		require.Equal(t, []string{"s1"}, f.sessions())

		b.Close()
		grid.Close()
		require.Equal(t, 1, f.count("DELETE /wd/hub/session/s1"))
		require.NoError(t, b.Loss())
	})
}

func TestALostBrowserIsNoticed(t *testing.T) {
	withFakeGrid(t, 2, func(t *testing.T, f *fakeGrid, grid *Grid) {
		onGrid, other := open(t, grid), open(t, grid)
		byCDP := open(t, Remote{Address: "ws://ana:sesame@grid.test/session/s1/se/cdp"})
		time.Sleep(3500 * time.Millisecond)
		f.locked(func() { f.dead = []string{"s1"} })
		start := time.Now()
		for _, b := range []*Browser{onGrid, byCDP} {
			require.True(t, cdpconn.SessionEnded(askHungPage(b, time.Minute)))
			require.ErrorIs(t, b.Loss(), errSilent)
		}
		require.WithinRange(t, time.Now(), start.Add(7*time.Second), start.Add(11*time.Second))
		require.Equal(t, []string{"s2"}, f.sessions())
		require.False(t, other.Ended())
	})
}

func TestAFullGrid(t *testing.T) {
	withFakeGrid(t, 1, func(t *testing.T, f *fakeGrid, grid *Grid) {
		first := open(t, grid)
		for range 3 {
			start := time.Now()
			_, err := grid.Open(t.Context())
			require.ErrorContains(t, err, "the Grid at http://grid.test gave no browser within 45s: it is full, with 1 of 1 slots in use")
			require.Equal(t, defaultGridWait, time.Since(start))
		}
		time.AfterFunc(time.Second, first.Close)
		second := open(t, grid)
		require.Equal(t, 2, f.count("POST /wd/hub/session"), "the tries share one place in the queue")

		// A browser that comes for a wait that was cancelled is given back.
		ctx, cancel := context.WithCancel(t.Context())
		time.AfterFunc(time.Second, cancel)
		_, err := grid.Open(ctx)
		require.ErrorIs(t, err, context.Canceled)
		second.Close()
		require.Empty(t, f.sessions())
		require.Equal(t, 1, f.count("DELETE /wd/hub/session/s3"))
	})
}

func TestAWaitIsNotTakenOverForAnotherProxy(t *testing.T) {
	withFakeGrid(t, 0, func(t *testing.T, f *fakeGrid, grid *Grid) {
		for _, proxy := range []string{"", "http://proxy.test", ""} {
			_, err := grid.Through(proxy).Open(t.Context())
			require.Error(t, err)
		}
		require.Equal(t, 2, f.count("POST /wd/hub/session"))
		start := time.Now()
		grid.Close()
		require.Equal(t, closeLimit, time.Since(start))
	})
}

func TestAHubThatChoosesADeadNode(t *testing.T) {
	withFakeGrid(t, 1, func(t *testing.T, f *fakeGrid, grid *Grid) {
		f.locked(func() {
			f.refusal = "Could not start a new session. Connection error (POST http://node.test/se/grid/node/session)"
		})
		_, err := grid.Open(t.Context())
		require.ErrorContains(t, err, "keeps choosing a node that it cannot reach (Connection error")
		time.AfterFunc(30*time.Second, func() { f.locked(func() { f.refusal = "" }) })
		open(t, grid)
	})
}

func TestGridErrors(t *testing.T) {
	withFakeGrid(t, 1, func(t *testing.T, f *fakeGrid, grid *Grid) {
		for address, want := range map[string]string{
			"http://ana:sesame@absent.test/sesame": "cannot reach the Grid at http://absent.test (no route",
			"http://ana:sesame2@grid.test":         "answered 401 Unauthorized; give its user and password",
			"http://ana:sesame@grid.test/ui":       "answered 404 Not Found, and not as a WebDriver server does",
			"ana:sesame@grid.test":                 "--grid takes an http:// or https:// URL",
			"http://ana:sesame/@grid.test":         "write a password's special characters as %XX",
		} {
			other, err := NewGrid(GridOptions{Address: address})
			if err == nil {
				_, err = other.Open(t.Context())
				other.Close()
			}
			require.ErrorContains(t, err, want)
			require.NotContains(t, err.Error(), "sesame")
		}

		f.locked(func() {
			f.refusal = "Could not start a new session. Stopping: Response code 500. Message: no such\nbinary for ana:sesame. \nHost info: node7\nCapabilities {key: 1}"
		})
		_, err := grid.Open(t.Context())
		require.ErrorContains(t, err, "started no browser (no such binary for ana:[redacted]); check --grid-capabilities")

		f.locked(func() { f.refusal, f.noCDP = "", true })
		_, err = grid.Open(t.Context())
		require.ErrorContains(t, err, "cannot be reached by CDP")
		require.Empty(t, f.sessions())
	})
}

func TestCapabilities(t *testing.T) {
	given := `{"browserName":"MicrosoftEdge","se:name":"job","ms:edgeOptions":{"binary":"/edge","args":["--window-size=400,700"],"prefs":{"search":1}}}`
	all, err := capabilities(given, launch.Options{Headless: true, Flags: []string{"--lang=de"}})
	require.NoError(t, err)
	require.Subset(t, all, object{"browserName": "MicrosoftEdge", "se:name": "job"})
	options := all["ms:edgeOptions"].(object)
	args := options["args"].([]any)
	require.Equal(t, "/edge", options["binary"])
	require.Contains(t, args, "--headless")
	require.Equal(t, []any{"--lang=de", "--window-size=400,700"}, args[len(args)-2:])
	require.Subset(t, options["prefs"], object{"search": 1.0, "credentials_enable_service": false})

	for given, want := range map[string]string{
		`{browserName: chrome}`:               "not JSON at character 2",
		`[]`:                                  "no object",
		`null`:                                "no object",
		`{"alwaysMatch":{}}`:                  `no "alwaysMatch" around them`,
		`{"browserName":"firefox"}`:           "firefox, which has no CDP",
		`{"goog:chromeOptions":{"args":"x"}}`: "args as a list",
	} {
		_, err := capabilities(given, launch.Options{})
		require.ErrorContains(t, err, want, given)
	}
}
