package page

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/chromedp/cdproto/network"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/target"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/cdpconn/cdptest"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page/traffic"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func withTab(t *testing.T, test func(*testing.T, *cdptest.Browser, *Tab)) {
	synctest.Test(t, func(t *testing.T) {
		type object = map[string]any
		browser := cdptest.New()
		browser.Answer(target.AttachToTarget.Method, object{"sessionId": "S"})
		browser.Answer(cdppage.GetFrameTree.Method, object{"frameTree": object{"frame": object{"id": "T"}}})
		browser.Answer(runtime.Evaluate.Method, object{"result": object{"objectId": "api"}})
		conn := cdpconn.New(browser, nil)
		defer conn.Close()
		test(t, browser, NewTab(Config{Root: cdpconn.Session{Conn: conn}, ID: "T", InFront: func() bool { return true }}))
	})
}

func TestSettling(t *testing.T) {
	type events map[string]string
	request := events{network.RequestWillBeSent.Method: `{"requestId":"1","type":"Fetch","request":{"method":"GET","url":"/slow"}}`}
	write := events{network.RequestWillBeSent.Method: `{"requestId":"1","type":"Fetch","request":{"method":"POST","url":"/save"}}`}
	refreshIn := func(seconds string) events {
		return events{"Page.frameScheduledNavigation": `{"frameId":"T","reason":"metaTagRefresh","url":"/next","delay":` + seconds + `}`}
	}
	navigation := events{cdppage.FrameStartedNavigating.Method: `{"frameId":"T"}`}
	for name, c := range map[string]struct {
		// The action causes during, and later comes a second after it.
		before, during, later events
		took                  time.Duration
		status                []event.Event
		stopped               bool
	}{
		"nothing pending":        {},
		"an earlier request":     {before: request},
		"a request":              {during: request, later: events{network.LoadingFinished.Method: `{"requestId":"1"}`}, took: time.Second},
		"an endless request":     {during: request, took: settleLimit, status: []event.Event{event.StillLoading{Method: "GET", URL: "/slow"}}},
		"an endless write":       {during: write, took: traffic.WriteLimit, status: []event.Event{event.StillLoading{Method: "POST", URL: "/save"}}},
		"an earlier write":       {before: write},
		"a refresh that is near": {during: refreshIn("2"), took: 2*time.Second + navigationNewsLimit},
		"a later refresh":        {during: refreshIn("5"), status: []event.Event{event.RefreshDue{URL: "/next", Seconds: 5}}},
		"a distant refresh":      {during: refreshIn("600")},
		"a navigation that ends": {during: navigation, later: events{cdppage.FrameStoppedLoading.Method: `{"frameId":"T"}`}, took: time.Second},
		"one that never commits": {during: navigation, took: commitLimit, stopped: true},
	} {
		t.Run(name, func(t *testing.T) {
			withTab(t, func(t *testing.T, browser *cdptest.Browser, tab *Tab) {
				emit := func(all events) {
					for method, params := range all {
						browser.Emit("S", method, params)
					}
				}
				ctx, release, err := tab.Acquire(t.Context(), time.Minute)
				require.NoError(t, err)
				defer release()
				emit(c.before)
				synctest.Wait()
				defer time.AfterFunc(time.Second, func() { emit(c.later) }).Stop()
				start := time.Now()
				err = tab.Settler.Act(ctx, func() error {
					emit(c.during)
					synctest.Wait()
					return nil
				})
				synctest.Wait()
				require.Equal(t, c.stopped, err != nil, err)
				require.Equal(t, c.stopped, len(browser.Commands(cdppage.StopLoading.Method)) == 1)
				require.Equal(t, c.took, time.Since(start))
				require.Equal(t, c.status, tab.Status())
			})
		})
	}
}

func TestOnlyAHungPageEndsItsCall(t *testing.T) {
	withTab(t, func(t *testing.T, browser *cdptest.Browser, tab *Tab) {
		ctx, release, err := tab.Acquire(t.Context(), time.Hour)
		require.NoError(t, err)
		time.Sleep(2 * hungAfter)
		require.NoError(t, ctx.Err())

		browser.Freeze()
		start := time.Now()
		_, err = tab.Settler.Documents(ctx)
		release()
		require.ErrorIs(t, err, ErrHung)
		require.LessOrEqual(t, time.Since(start), hungAfter+time.Second)
		require.ErrorIs(t, tab.Info().Broken, ErrHung)
	})
}

// startNavigation has the browser tell of a navigation of the main frame, and of its request.
func startNavigation(browser *cdptest.Browser, method string) {
	browser.Emit("S", cdppage.FrameStartedNavigating.Method, `{"frameId":"T"}`)
	time.Sleep(10 * time.Millisecond)
	browser.Emit("S", network.RequestWillBeSent.Method, `{"requestId":"1","frameId":"T","type":"Document","request":{"method":"`+method+`","url":"http://a.test/"}}`)
}

func TestACancelledActionStopsItsNavigation(t *testing.T) {
	for name, c := range map[string]struct {
		// method is that of the navigation, if there is one. Its news comes this long after the cancellation.
		method string
		late   time.Duration
		stops  int
	}{
		"no navigation":    {},
		"a link":           {method: "GET", stops: 1},
		"a link told late": {method: "GET", late: time.Second, stops: 1},
		"a form":           {method: "POST"},
		"a form told late": {method: "POST", late: time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			withTab(t, func(t *testing.T, browser *cdptest.Browser, tab *Tab) {
				call, cancel := context.WithCancel(t.Context())
				ctx, release, err := tab.Acquire(call, time.Minute)
				require.NoError(t, err)
				defer release()
				start := time.Now()
				err = tab.Settler.Act(ctx, func() error {
					if c.method != "" {
						browser.Answer(runtime.Evaluate.Method, cdptest.Silence)
						time.AfterFunc(c.late, func() { startNavigation(browser, c.method) })
					}
					synctest.Wait()
					cancel()
					return ctx.Err()
				})
				require.ErrorIs(t, err, context.Canceled)
				require.Less(t, time.Since(start), c.late+recheckEvery)
				synctest.Wait()
				require.Len(t, browser.Commands(cdppage.StopLoading.Method), c.stops)
			})
		})
	}
}

func TestALookThatANavigationHoldsUpBlamesTheServer(t *testing.T) {
	withTab(t, func(t *testing.T, browser *cdptest.Browser, tab *Tab) {
		ctx, release, err := tab.Acquire(t.Context(), 30*time.Second)
		require.NoError(t, err)
		require.NoError(t, tab.Settler.Settle(ctx))

		browser.Answer(runtime.CallFunctionOn.Method, cdptest.Silence)
		startNavigation(browser, "GET")
		err = tab.Documents.All()[0].Call(ctx, nil, "capture")
		release()
		synctest.Wait()
		require.ErrorContains(t, err, "the server did not answer")
		require.Len(t, browser.Commands(cdppage.StopLoading.Method), 1)
		require.NoError(t, tab.Info().Broken)
	})
}

func TestAFailedSetUpCommandIsReported(t *testing.T) {
	for method, want := range map[string][]event.Event{
		network.Enable.Method: {event.SetupFailed{Cause: "Network.enable: no"}},
		"Inspector.enable":    nil,
	} {
		withTab(t, func(t *testing.T, browser *cdptest.Browser, tab *Tab) {
			browser.Answer(method, errors.New("no"))
			_, release, err := tab.Acquire(t.Context(), time.Minute)
			require.NoError(t, err)
			release()
			notices, _ := tab.Notices.Since(0)
			require.Equal(t, want, notices)
		})
	}
}

func TestRefCounterOnlyRises(t *testing.T) {
	var saved []int
	counter := RefCounter{Save: func(next int) { saved = append(saved, next) }}
	for _, next := range []int{5, 5, 9, 3} {
		counter.Raise(next)
	}
	require.Equal(t, 9, counter.Next())
	require.Equal(t, []int{5, 9}, saved)
}
