package session

import (
	"context"
	"slices"
	"sync"

	"github.com/chromedp/cdproto/fetch"
	"github.com/chromedp/cdproto/target"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/page/traffic"
)

// pausing says which requests are paused across a browser, because no tab's session gets them in time.
type pausing struct {
	// mu is held for one change, over its round trips.
	mu                  sync.Mutex
	newTabs, everything bool
}

// pauseNewTabs has a new tab's first request judged too, where the browser can
// pause it. Elsewhere a barred tab is closed once it is attached.
func (c *connection) pauseNewTabs(ctx context.Context) (err error) {
	p := &c.pausing
	p.mu.Lock()
	defer p.mu.Unlock()
	if c.PausesNewTabs && !p.newTabs && !p.everything {
		err = traffic.PauseNewTabs(ctx, c.root)
		p.newTabs = err == nil
	}
	return err
}

// pauseEverything also has the requests of shared workers, service workers and sandboxed frames judged.
func (c *connection) pauseEverything(ctx context.Context) (err error) {
	p := &c.pausing
	p.mu.Lock()
	defer p.mu.Unlock()
	if c.PausesNewTabs && !p.everything {
		err = traffic.PauseEverything(ctx, c.root)
		p.everything = err == nil
	}
	return err
}

// onRequest judges a request that was paused across the browser.
func (c *connection) onRequest(e *fetch.EventRequestPaused) {
	if t := c.tabOf(string(e.FrameID)); t != nil {
		t.Session.popups.onRequest(t, e)
		return
	}
	var barring []*Tab
	for _, s := range c.allSessions() {
		barring = append(barring, slices.DeleteFunc(s.Tabs(), func(t *Tab) bool { return t.Interceptor.Hosts().Allow(e.Request.URL) })...)
	}
	switch {
	case len(barring) == 0:
		traffic.Pass(c.root, e)
	case slices.ContainsFunc(barring, func(t *Tab) bool { return t.Outlets.HasFrame(e.FrameID) }):
		traffic.Bar(c.root, e)
	default: // A worker's request names the worker as its frame.
		c.work.Go(func() {
			found, err := cdpconn.Call(context.Background(), c.root, target.GetTargetInfo, target.GetTargetInfoParams{TargetID: target.ID(e.FrameID)})
			if err == nil && !c.allowsWorker(found.TargetInfo, e.Request.URL) {
				traffic.Bar(c.root, e)
			} else {
				traffic.Pass(c.root, e)
			}
		})
	}
}

// allowsWorker says whether a worker may load an address. It serves the tabs of
// its origin, so each of those must allow it. With none, each tab of its session must.
func (c *connection) allowsWorker(worker *target.Info, address string) bool {
	if worker.Type != "shared_worker" && worker.Type != "service_worker" {
		return true
	}
	s := c.sessionOf(worker)
	if s == nil {
		return true
	}
	served := slices.DeleteFunc(s.Tabs(), func(t *Tab) bool { return traffic.Origin(t.Info().URL) != traffic.Origin(worker.URL) })
	if len(served) == 0 {
		served = s.Tabs()
	}
	return !slices.ContainsFunc(served, func(t *Tab) bool { return !t.Interceptor.Hosts().Allow(address) })
}
