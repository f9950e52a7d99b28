package session

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/fetch"
	"github.com/chromedp/cdproto/target"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/source"
)

const (
	// A hidden page has this long to close. The browser sends no event when it has.
	hiddenCloseLimit = 5 * time.Second
	hiddenPollEvery  = 20 * time.Millisecond
)

var errBrowserGone = fmt.Errorf("the browser closed: %w", page.ErrClosed)

// connection is one browser. It gives each of the browser's events to the
// session that it concerns. It is safe for concurrent use.
type connection struct {
	*source.Browser
	Targets *Targets

	root             cdpconn.Session
	answeredRemotely atomic.Bool
	pausing          pausing
	holder           holder
	// starting has a place for each tab of a context that may be starting.
	starting chan struct{}
	// work counts the goroutine that ends the tabs when the connection ends, and one for each
	// request of a worker that is being judged.
	work sync.WaitGroup
	// lastSerial numbers the tabs of all sessions.
	lastSerial atomic.Int64

	mu sync.Mutex
	// sessions are by their contexts. The empty id is the browser's default context.
	sessions map[cdp.BrowserContextID]*Session
}

// attach starts following a browser's tabs, and returns the session of its
// default context. That session owns the browser, also if this fails.
func attach(ctx context.Context, b *source.Browser, keeper *Keeper) (*Session, error) {
	c := &connection{Browser: b, root: cdpconn.Session{Conn: b.Conn}, sessions: map[cdp.BrowserContextID]*Session{}}
	c.starting = make(chan struct{}, max(2, runtime.NumCPU()))
	c.Targets = newTargets(!b.ForeignTabs)
	s := c.add("", keeper)
	b.Conn.Handle("", 0, c.onEvent)
	c.work.Go(func() {
		<-b.Conn.Done()
		for _, s := range c.allSessions() {
			s.endTabs(cmp.Or(b.Loss(), errBrowserGone))
		}
	})
	discover := target.SetDiscoverTargetsParams{Discover: true, Filter: target.Filter{{Type: "page"}, {Type: "tab"}}}
	if err := cdpconn.Start(c.root, target.SetDiscoverTargets, discover).Err(ctx); err != nil {
		s.Close()
		return nil, fmt.Errorf("the browser did not answer: %w", err)
	}
	return s, nil
}

// newContext returns a session in a new browser context.
func (c *connection) newContext(ctx context.Context, keeper *Keeper) (*Session, error) {
	if !c.Contexts {
		return nil, errNoContexts
	}
	// A daemon that is killed leaves no context behind in a browser that it did not launch.
	p := target.CreateBrowserContextParams{DisposeOnDetach: new(true)}
	if keeper.proxy != "" {
		p.ProxyServer, p.ProxyBypassList = keeper.proxy, source.ProxyLoopbackToo
	}
	created, err := cdpconn.Call(ctx, c.root, target.CreateBrowserContext, p)
	if err != nil {
		return nil, fmt.Errorf("the browser gave no context for the session: %w", err)
	}
	return c.add(created.BrowserContextID, keeper), nil
}

func (c *connection) add(id cdp.BrowserContextID, keeper *Keeper) *Session {
	s := newSession(c, id, keeper)
	if id != "" {
		c.Targets.hide(id)
	}
	c.mu.Lock()
	c.sessions[id] = s
	c.mu.Unlock()
	s.Downloads.Claim()
	return s
}

// dispose ends a context with its tabs and all that it stored.
func (c *connection) dispose(id cdp.BrowserContextID) {
	c.closeHiddenPages(id)
	// It fails only with the browser, which then has taken the context along.
	_ = cdpconn.Start(c.root, target.DisposeBrowserContext, target.DisposeBrowserContextParams{BrowserContextID: id}).Err(context.Background())
	c.Targets.unhide(id)
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.sessions, id)
}

// closeHiddenPages returns once a context has no hidden page left. The browser does not
// close one along with its context, and crashes half a minute later if one was still closing.
func (c *connection) closeHiddenPages(id cdp.BrowserContextID) {
	ctx, cancel := context.WithTimeout(context.Background(), hiddenCloseLimit)
	defer cancel()
	for {
		// A failure lists none.
		listed, _ := cdpconn.Call(ctx, c.root, target.GetTargets, target.GetTargetsParams{Filter: target.Filter{{Type: "other"}}})
		left := slices.DeleteFunc(listed.TargetInfos, func(info *target.Info) bool { return info.BrowserContextID != id })
		if len(left) == 0 || ctx.Err() != nil {
			return
		}
		for _, info := range left {
			cdpconn.Start(c.root, target.CloseTarget, target.CloseTargetParams{TargetID: info.TargetID})
		}
		time.Sleep(hiddenPollEvery)
	}
}

func (c *connection) allSessions() []*Session {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Collect(maps.Values(c.sessions))
}

// sessionOf returns the session of a target, or nil if it is a foreign one. A
// context that a CDP client has made counts as the default one.
func (c *connection) sessionOf(info *target.Info) *Session {
	c.mu.Lock()
	defer c.mu.Unlock()
	if s := c.sessions[info.BrowserContextID]; s != nil && info.BrowserContextID != "" {
		return s
	}
	if c.Targets.Owns(info) {
		return c.sessions[""]
	}
	return nil
}

// tabOf returns the tab with a target id, in whichever session, or nil.
func (c *connection) tabOf(id string) *Tab {
	for _, s := range c.allSessions() {
		if t := s.Tab(id); t != nil {
			return t
		}
	}
	return nil
}

// Differ says which build of the engine made the latest reply: wasm or native.
func (c *connection) Differ() string {
	if c.answeredRemotely.Load() {
		return "wasm"
	}
	return "native"
}

func (c *connection) onEvent(m cdpconn.Message) {
	cdpconn.On(m, target.TargetCreated, func(e *target.EventTargetCreated) { c.describe(e.TargetInfo) })
	cdpconn.On(m, target.TargetInfoChanged, func(e *target.EventTargetInfoChanged) { c.describe(e.TargetInfo) })
	cdpconn.On(m, target.TargetDestroyed, func(e *target.EventTargetDestroyed) {
		c.Targets.forget(e.TargetID)
		if t := c.tabOf(string(e.TargetID)); t != nil {
			t.Session.onDestroyed(t)
		}
	})
	cdpconn.On(m, target.DetachedFromTarget, c.onDetached)
	cdpconn.On(m, withdrawn, c.onWithdrawn)
	// A download names its frame and not its context, so each session looks among its own tabs.
	cdpconn.On(m, browser.DownloadWillBegin, func(e *browser.EventDownloadWillBegin) {
		for _, s := range c.allSessions() {
			s.Downloads.onBegin(e)
		}
	})
	cdpconn.On(m, browser.DownloadProgress, func(e *browser.EventDownloadProgress) {
		for _, s := range c.allSessions() {
			s.Downloads.onProgress(e)
		}
	})
	cdpconn.On(m, fetch.RequestPaused, c.onRequest)
}

func (c *connection) onDetached(e *target.EventDetachedFromTarget) {
	for _, s := range c.allSessions() {
		for _, t := range s.Tabs() {
			t.Detached(string(e.SessionID))
		}
	}
}

// describe takes in what the browser says of a target, and returns its tab if it is one of ours.
func (c *connection) describe(info *target.Info) *Tab {
	if info == nil {
		return nil
	}
	s := c.sessionOf(info)
	if s == nil || info.Type != "page" || info.Subtype != "" {
		return nil
	}
	return s.describe(info)
}
