package storage

import (
	"cmp"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/cdproto/target"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// Tab is what must be known of a tab whose documents are followed.
type Tab struct {
	ID, URL string
	// Blocked says that no script can run in it now, and Ended that it has gone.
	Blocked, Ended bool
	// Visitor is the client that has the tab, or nil.
	Visitor *Visitor
}

// document is one that has its origin's own storage, not a partition of it.
type document struct {
	origin  string
	tab     func() Tab
	session cdpconn.Session
	frame   cdp.FrameID
	// context is the id of the page's own world, whose end is the document's.
	context runtime.ExecutionContextID

	// These belong to whoever has the turn of the Logins.
	world world
	// stalledUntil keeps a document that did not answer from holding up each call.
	stalledUntil time.Time
}

func (d *document) isTop() bool { return string(d.frame) == d.tab().ID }

// changes says what may differ in an origin since it was last read.
type changes struct{ items, databases bool }

var everything = changes{items: true, databases: true}

// Usage follows which origins a context has used, and which documents show them
// now. The browser has no list of the origins that store something. Its methods
// do not block, and are safe for concurrent use.
type Usage struct {
	root cdpconn.Session
	// watchesDatabases asks the browser to tell of changes in IndexedDB.
	watchesDatabases bool
	// hidden is the target id of the latest hidden page.
	hidden   atomic.Value
	tabItems tabItems

	mu        sync.Mutex
	origins   map[string]*originUse
	documents []*document
	clock     int
}

type originUse struct {
	changes
	lastUsed int
}

// Visited notes an address that a tab has, which may be a tab that nobody follows.
func (u *Usage) Visited(tab target.ID, address string) {
	if u.hidden.Load() != tab {
		u.mark(originOf(address), changes{items: true})
	}
}

func (u *Usage) mark(origin string, c changes) {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.markLocked(origin, c)
}

func (u *Usage) markLocked(origin string, c changes) {
	if origin == "" {
		return
	}
	use := u.origins[origin]
	if use == nil {
		if len(u.origins) >= maxOrigins {
			delete(u.origins, u.oldestFirst()[0])
		}
		use = &originUse{}
		u.origins[origin] = use
	}
	u.clock++
	use.lastUsed, use.changes = u.clock, changes{use.items || c.items, use.databases || c.databases}
}

func (u *Usage) oldestFirst() []string {
	return slices.SortedFunc(maps.Keys(u.origins), func(a, b string) int { return cmp.Compare(u.origins[a].lastUsed, u.origins[b].lastUsed) })
}

// Follow returns the handler for the events of a tab and of its frames.
func (u *Usage) Follow(tab func() Tab) func(cdpconn.Message) {
	watched := map[[2]string]bool{}
	return func(m cdpconn.Message) {
		cdpconn.On(m, runtime.ExecutionContextCreated, func(e *runtime.EventExecutionContextCreated) {
			d := u.onCreated(tab, m.SessionID, e.Context)
			if d == nil || !u.watchesDatabases || watched[[2]string{m.SessionID, d.origin}] {
				return
			}
			if len(watched) >= maxOrigins {
				clear(watched)
			}
			watched[[2]string{m.SessionID, d.origin}] = true
			cdpconn.Start(d.session, storage.TrackIndexedDBForStorageKey, storage.TrackIndexedDBForStorageKeyParams{StorageKey: d.origin + "/"})
			u.mark(d.origin, changes{databases: true}) // The page may have been quicker than that command.
		})
		cdpconn.On(m, runtime.ExecutionContextDestroyed, func(*runtime.EventExecutionContextDestroyed) {
			var gone struct { // cdproto leaves out deprecated members.
				ID runtime.ExecutionContextID `json:"executionContextId"`
			}
			_ = cdpconn.Decode(m.Params, &gone) // It has just been decoded.
			u.drop(func(d *document) bool { return d.session.ID == m.SessionID && d.context == gone.ID })
		})
		cdpconn.On(m, target.DetachedFromTarget, func(e *target.EventDetachedFromTarget) {
			u.drop(func(d *document) bool { return d.session.ID == string(e.SessionID) })
		})
		switch m.Method {
		case runtime.ExecutionContextsCleared.Method:
			u.drop(func(d *document) bool { return d.session.ID == m.SessionID })
		case storage.IndexedDBContentUpdated.Method, storage.IndexedDBListUpdated.Method:
			u.mark(originOf(cdpconn.Field(m.Params, "storageKey")), changes{databases: true})
		}
	}
}

func (u *Usage) onCreated(tab func() Tab, session string, c *runtime.ExecutionContextDescription) *document {
	if c == nil || string(cdpconn.Member(c.AuxData, "isDefault")) != "true" {
		return nil
	}
	origin, frame, in := originOf(c.Origin), cdpconn.Field(c.AuxData, "frameId"), tab()
	if origin == "" || frame != in.ID && siteOf(origin) != siteOf(originOf(in.URL)) {
		return nil
	}
	u.drop(func(d *document) bool { return d.tab().Ended })
	d := &document{origin: origin, tab: tab, session: u.root.Other(session), frame: cdp.FrameID(frame), context: c.ID}
	in.Visitor.visit(origin)
	if d.isTop() {
		u.tabItems.loaded(d)
	}
	u.mu.Lock()
	defer u.mu.Unlock()
	u.markLocked(origin, changes{items: true})
	u.documents = append(u.documents, d)
	return d
}

// drop forgets documents. Each may have stored something since it was last asked.
func (u *Usage) drop(gone func(*document) bool) {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.documents = slices.DeleteFunc(u.documents, func(d *document) bool {
		if !gone(d) {
			return false
		}
		u.markLocked(d.origin, changes{items: true})
		return true
	})
}

// used lists the origins, with the latest last.
func (u *Usage) used() []string {
	u.drop(func(d *document) bool { return d.tab().Ended })
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.oldestFirst()
}

// tabsShowing returns the top documents of an origin in a client's tabs, with the newest last.
func (u *Usage) tabsShowing(v *Visitor, origin string) []*document {
	u.mu.Lock()
	defer u.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(u.documents), func(d *document) bool {
		return d.origin != origin || !d.isTop() || d.tab().Visitor != v || d.tab().Ended
	})
}

// take returns an origin's changes, which the caller must read or mark again,
// and its newest document that can answer, or nil. A tab's own comes before a frame's.
func (u *Usage) take(origin string) (c changes, shown *document) {
	u.mu.Lock()
	defer u.mu.Unlock()
	if use := u.origins[origin]; use != nil {
		c, use.changes = use.changes, changes{}
	}
	for _, d := range u.documents {
		switch {
		case d.origin != origin || time.Now().Before(d.stalledUntil):
		case d.tab().Blocked:
			c.items = true
		case shown == nil || d.isTop() || !shown.isTop():
			shown = d
		}
	}
	return c, shown
}
