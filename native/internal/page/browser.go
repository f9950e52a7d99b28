// Package page drives tabs over one browser-level CDP connection: it captures
// them, acts in them and waits for them to settle. It does not know which
// transport carries the connection, nor who asks.
package page

import (
	"context"
	"fmt"
	"slices"
	"sync"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/fetch"
	"github.com/chromedp/cdproto/target"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// MaxTabs is how many tabs may be open or shared at once.
const MaxTabs = 200

// The side panel shows this many bytes of a reply.
const maxAnnounced = 4000

// Options describe the browser behind a connection.
type Options struct {
	// Downloads is where to save them, or empty to leave that to the browser.
	Downloads string
	// Own says that tabdelta launched the browser. Remote says that it may be
	// on another machine, and shows tabs that are not ours.
	Own, Remote bool
	// Worker says that the far end can run the engine itself.
	Worker bool
}

// Browser is the set of tabs on one connection.
type Browser struct {
	Options
	root cdpconn.Session
	// jobs are the goroutines that set up new tabs and frames. They end with the connection.
	jobs sync.WaitGroup

	mu       sync.Mutex
	tabs     map[target.ID]*Tab
	ours     map[target.ID]bool
	creating int
	serial   int
	differ   string
	guarding bool

	downloadsMu sync.Mutex
	downloads   map[string]*download
}

// Attach starts following the browser's tabs.
func Attach(ctx context.Context, conn *cdpconn.Conn, o Options) (*Browser, error) {
	b := &Browser{
		Options: o, root: cdpconn.Session{Conn: conn}, differ: "native",
		tabs: map[target.ID]*Tab{}, ours: map[target.ID]bool{}, downloads: map[string]*download{},
	}
	conn.Handle("", 0, b.onEvent)
	b.ClaimDownloads()
	filter := target.Filter{{Type: "page"}, {Type: "tab"}}
	return b, cdpconn.Start(b.root, target.SetDiscoverTargets, target.SetDiscoverTargetsParams{Discover: true, Filter: filter}).Err(ctx)
}

// Conn is the connection, for other clients to share.
func (b *Browser) Conn() *cdpconn.Conn { return b.root.Conn }

// Wait returns once the connection has ended and all work on it has stopped.
func (b *Browser) Wait() {
	<-b.root.Conn.Done()
	for _, t := range b.Tabs() {
		t.end(errBrowserGone)
	}
	b.jobs.Wait()
}

// Differ says which build of the engine made the latest reply: wasm or native.
func (b *Browser) Differ() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.differ
}

// Tabs lists the tabs that tabdelta opened or was given, oldest first.
func (b *Browser) Tabs() []*Tab {
	b.mu.Lock()
	defer b.mu.Unlock()
	tabs := make([]*Tab, 0, len(b.tabs))
	for _, t := range b.tabs {
		tabs = append(tabs, t)
	}
	slices.SortFunc(tabs, func(x, y *Tab) int { return x.Serial - y.Serial })
	return tabs
}

// Tab returns the tab with a target id, or nil.
func (b *Browser) Tab(id string) *Tab {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.tabs[target.ID(id)]
}

// Open opens a blank tab.
func (b *Browser) Open(ctx context.Context) (*Tab, error) {
	if len(b.Tabs()) >= MaxTabs {
		return nil, fmt.Errorf("%d tabs are open, which is the limit; close some with the tabs tool", MaxTabs)
	}
	done := b.Creating()
	defer done()
	// In a browser that a person uses, an agent's tab does not take the focus.
	created, err := cdpconn.Call(ctx, b.root, target.CreateTarget, target.CreateTargetParams{URL: "about:blank", Background: new(!b.Own)})
	if err != nil {
		return nil, fmt.Errorf("opening a tab: %w", err)
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.track(created.TargetID), nil
}

// Creating says that targets which appear until done is called are ours.
func (b *Browser) Creating() (done func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.creating++
	return func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.creating--
	}
}

// Owns says whether a target may be shown: in a remote browser, only those
// that tabdelta or its clients opened, and what those opened in turn.
func (b *Browser) Owns(info *target.Info) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.owns(info)
}

// Foreign says whether a target is a tab that Owns has turned down.
func (b *Browser) Foreign(id string) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	ours, known := b.ours[target.ID(id)]
	return known && !ours
}

func (b *Browser) owns(info *target.Info) bool {
	if !b.Remote {
		return true
	}
	inherited := b.ours[info.OpenerID] || b.ours[info.ParentID] || b.ours[target.ID(info.ParentFrameID)]
	if info.Type != "page" && info.Type != "tab" {
		return inherited
	}
	if _, known := b.ours[info.TargetID]; !known {
		b.ours[info.TargetID] = inherited || b.creating > 0 && (info.URL == "" || info.URL == "about:blank" || !info.Attached)
	}
	return b.ours[info.TargetID]
}

// inFront says whether a tab is the newest of a browser that nobody else switches tabs in.
func (b *Browser) inFront(t *Tab) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.Own && t.Serial == b.serial
}

func (b *Browser) track(id target.ID) *Tab {
	if b.tabs[id] == nil {
		b.serial++
		b.tabs[id] = newTab(b, id, b.serial)
	}
	return b.tabs[id]
}

func (b *Browser) onEvent(m cdpconn.Message) {
	cdpconn.On(m, target.TargetCreated, func(e *target.EventTargetCreated) { b.onTarget(e.TargetInfo, true) })
	cdpconn.On(m, target.TargetInfoChanged, func(e *target.EventTargetInfoChanged) { b.onTarget(e.TargetInfo, false) })
	cdpconn.On(m, target.TargetDestroyed, func(e *target.EventTargetDestroyed) {
		b.mu.Lock()
		t := b.tabs[e.TargetID]
		delete(b.tabs, e.TargetID)
		delete(b.ours, e.TargetID)
		b.mu.Unlock()
		if t != nil {
			t.end(ErrClosed)
		}
	})
	cdpconn.On(m, target.DetachedFromTarget, func(e *target.EventDetachedFromTarget) {
		for _, t := range b.Tabs() {
			t.onDetached(string(e.SessionID))
		}
	})
	cdpconn.On(m, cdpbrowser.DownloadWillBegin, b.onDownload)
	cdpconn.On(m, cdpbrowser.DownloadProgress, b.onDownloadProgress)
	cdpconn.On(m, fetch.RequestPaused, b.onPopupRequest)
}

func (b *Browser) onTarget(info *target.Info, created bool) {
	if info == nil {
		return
	}
	b.mu.Lock()
	if !b.owns(info) || info.Type != "page" || info.Subtype != "" {
		b.mu.Unlock()
		return
	}
	t, opener, asked := b.track(info.TargetID), b.tabs[info.OpenerID], b.creating > 0
	b.mu.Unlock()
	t.update(func() {
		t.url, t.title = info.URL, info.Title
		t.shared = string(cdpconn.Member(info.EmbedderData, "shared")) == "true"
	})
	if created && opener == nil && !asked { // a link opened with a modifier key has no opener
		tabs := b.Tabs()
		if i := slices.IndexFunc(tabs, (*Tab).expectsPopup); i >= 0 {
			opener = tabs[i]
		}
	}
	if created && opener != nil {
		opener.adopt(t)
	}
}

// Announce shows a reply in the extension's side panel, if there is one.
func (b *Browser) Announce(tool, text string, pageBytes int) {
	if b.Worker {
		params := map[string]any{"tool": tool, "text": text[:min(len(text), maxAnnounced)], "bytes": len(text), "pageBytes": pageBytes}
		b.root.Conn.Send(cdpconn.Message{Method: "Tabdelta.announce", Params: cdpconn.Encode(params)}, 0, nil)
	}
}
