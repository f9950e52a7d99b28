package storage

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/chromedp/cdproto/domstorage"
	"github.com/chromedp/cdproto/page"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

const fillTabScript = `if (self === top && self.origin === %s) {
  Storage.prototype.clear.call(sessionStorage);
  for (const { name, value } of %s ?? []) Storage.prototype.setItem.call(sessionStorage, name, value);
}`

// tabItems is the sessionStorage of a loaded state. Only a tab can hold that, so
// each origin's waits for the first of its client's tabs that loads the origin.
// It is safe for concurrent use.
type tabItems struct {
	mu      sync.Mutex
	waiting []*waitingItems
}

type waitingItems struct {
	visitor *Visitor
	origin  string
	items   []item
	// scripts fill them in, before the page's own scripts run. They are by the sessions of their tabs.
	scripts map[cdpconn.Session]page.ScriptIdentifier
}

// set makes items wait, in place of any that do. With none, the origin's sessionStorage will be emptied.
func (t *tabItems) set(v *Visitor, origin string, items []item) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.dropLocked(func(w *waitingItems) bool { return w.visitor == v && w.origin == origin })
	t.waiting = append(t.waiting, &waitingItems{v, origin, items, map[cdpconn.Session]page.ScriptIdentifier{}})
	if len(t.waiting) > maxOrigins {
		oldest := t.waiting[0]
		t.dropLocked(func(w *waitingItems) bool { return w == oldest })
	}
}

func (t *tabItems) drop(done func(*waitingItems) bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.dropLocked(done)
}

func (t *tabItems) dropLocked(done func(*waitingItems) bool) {
	t.waiting = slices.DeleteFunc(t.waiting, func(w *waitingItems) bool {
		if !done(w) {
			return false
		}
		for tab, script := range w.scripts {
			removeScript(tab, script)
		}
		return true
	})
}

func removeScript(tab cdpconn.Session, script page.ScriptIdentifier) {
	cdpconn.Start(tab, page.RemoveScriptToEvaluateOnNewDocument, page.RemoveScriptToEvaluateOnNewDocumentParams{Identifier: script})
}

// loaded notes that a tab has a new document, which has taken what waited for it.
func (t *tabItems) loaded(d *document) {
	t.drop(func(w *waitingItems) bool { return w.origin == d.origin && w.scripts[d.session] != "" })
}

// of returns what waits for an origin.
func (t *tabItems) of(v *Visitor, origin string) []item {
	t.mu.Lock()
	defer t.mu.Unlock()
	if at := slices.IndexFunc(t.waiting, func(w *waitingItems) bool { return w.visitor == v && w.origin == origin }); at >= 0 {
		return t.waiting[at].items
	}
	return nil
}

// PrepareTab lets a client's tab take the sessionStorage that the client has loaded.
func (u *Usage) PrepareTab(ctx context.Context, v *Visitor, tab cdpconn.Session) error {
	t := &u.tabItems
	t.mu.Lock()
	due := slices.DeleteFunc(slices.Clone(t.waiting), func(w *waitingItems) bool { return w.visitor != v || w.scripts[tab] != "" })
	t.mu.Unlock()
	for _, w := range due {
		added, err := cdpconn.Call(ctx, tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
			Source: fmt.Sprintf(fillTabScript, encode(w.origin), encode(w.items)), WorldName: worldName,
		})
		if err != nil {
			return err
		}
		t.mu.Lock()
		if slices.Contains(t.waiting, w) {
			w.scripts[tab] = added.Identifier
		} else {
			removeScript(tab, added.Identifier)
		}
		t.mu.Unlock()
	}
	return nil
}

// loadTabItems puts a state's sessionStorage in place of what a client's tabs hold of the cleared origins.
func (c *Context) loadTabItems(s State, v *Visitor, cleared []string) {
	c.tabItems.drop(func(w *waitingItems) bool { return w.visitor == v && slices.Contains(cleared, w.origin) })
	for _, origin := range v.visited() {
		if !slices.Contains(cleared, origin) {
			continue
		}
		tabs := c.tabsShowing(v, origin)
		for _, d := range tabs {
			cdpconn.Start(d.session, domstorage.Clear, domstorage.ClearParams{StorageID: &domstorage.StorageID{StorageKey: domstorage.SerializedStorageKey(origin + "/")}})
		}
		if len(tabs) == 0 { // A tab keeps the items of an origin that it has left.
			c.tabItems.set(v, origin, nil)
		}
	}
	for _, o := range s.Origins {
		if len(o.SessionStorage) > 0 {
			c.tabItems.set(v, o.Origin, o.SessionStorage)
		}
	}
}

// readTabItems returns an origin's sessionStorage in the client's newest tab that has any.
func (c *Context) readTabItems(ctx context.Context, v *Visitor, origin string) (items []item, err error) {
	if items = c.tabItems.of(v, origin); len(items) > 0 {
		return items, nil
	}
	for _, d := range slices.Backward(c.tabsShowing(v, origin)) {
		r, answered := reading{}, false
		if !d.tab().Blocked {
			r, answered = c.readShown(ctx, d, query{Origin: origin, Tab: true})
		}
		if !answered {
			err = originError{origin, "its tab does not answer, so its sessionStorage cannot be read"}
		} else if len(r.SessionStorage) > 0 {
			return r.SessionStorage, nil
		}
	}
	return nil, err
}
