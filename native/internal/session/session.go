// Package session is a browser as its clients share it: its tabs, who has
// claimed which and by what name, its popups and downloads, and what a client
// may load. It knows nothing of tools or replies.
package session

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/fetch"
	"github.com/chromedp/cdproto/target"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/source"
)

const (
	// This many tabs may be open or shared at once.
	maxTabs = 200
	// The side panel shows this many bytes of a reply.
	maxAnnounced = 4000
)

var errBrowserGone = fmt.Errorf("the browser closed: %w", page.ErrClosed)

// Session is the set of tabs on one connection. It is safe for concurrent use.
type Session struct {
	*source.Browser
	Targets   *Targets
	Downloads *Downloads

	root             cdpconn.Session
	popups           *popups
	answeredRemotely atomic.Bool
	// watcher ends the tabs when the connection ends.
	watcher sync.WaitGroup

	mu         sync.Mutex
	tabs       map[target.ID]*Tab
	lastSerial int
}

// Attach starts following a browser's tabs. The session owns the browser, also if this fails.
func Attach(ctx context.Context, b *source.Browser) (*Session, error) {
	s := &Session{Browser: b, root: cdpconn.Session{Conn: b.Conn}, tabs: map[target.ID]*Tab{}}
	s.Targets = &Targets{all: !b.ForeignTabs, ours: map[target.ID]bool{}}
	s.Downloads = &Downloads{session: s, names: map[string]string{}}
	s.popups = &popups{session: s}
	b.Conn.Handle("", 0, s.onEvent)
	s.watcher.Go(func() {
		<-b.Conn.Done()
		for _, t := range s.Tabs() {
			t.End(errBrowserGone)
		}
	})
	s.Downloads.Claim()
	discover := target.SetDiscoverTargetsParams{Discover: true, Filter: target.Filter{{Type: "page"}, {Type: "tab"}}}
	if err := cdpconn.Start(s.root, target.SetDiscoverTargets, discover).Err(ctx); err != nil {
		s.Close()
		return nil, fmt.Errorf("the browser did not answer: %w", err)
	}
	return s, nil
}

// Close ends the browser, and returns once all work on it has stopped.
func (s *Session) Close() {
	s.Browser.Close()
	s.watcher.Wait()
	s.popups.attaching.Wait()
}

// Differ says which build of the engine made the latest reply: wasm or native.
func (s *Session) Differ() string {
	if s.answeredRemotely.Load() {
		return "wasm"
	}
	return "native"
}

// Announce shows a reply in the extension's side panel, if there is one.
func (s *Session) Announce(tool, text string, pageBytes int) {
	if s.EngineCall {
		params := map[string]any{"tool": tool, "text": text[:min(len(text), maxAnnounced)], "bytes": len(text), "pageBytes": pageBytes}
		s.Conn.Send(cdpconn.Message{Method: "Tabdelta.announce", Params: cdpconn.Encode(params)}, 0, nil)
	}
}

// Tabs lists the tabs that tabdelta opened or was given, oldest first.
func (s *Session) Tabs() []*Tab {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.SortedFunc(maps.Values(s.tabs), func(x, y *Tab) int { return x.serial - y.serial })
}

// Tab returns the tab with a target id, or nil.
func (s *Session) Tab(id string) *Tab {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.tabs[target.ID(id)]
}

// open opens a blank tab.
func (s *Session) open(ctx context.Context) (*Tab, error) {
	if len(s.Tabs()) >= maxTabs {
		return nil, fmt.Errorf("%d tabs are open, which is the limit; close some with the tabs tool", maxTabs)
	}
	defer s.Targets.Creating()()
	// In a browser that a person uses, an agent's tab does not take the focus.
	created, err := cdpconn.Call(ctx, s.root, target.CreateTarget, target.CreateTargetParams{URL: "about:blank", Background: new(!s.Launched)})
	if err != nil {
		return nil, fmt.Errorf("opening a tab: %w", err)
	}
	return s.track(created.TargetID), nil
}

func (s *Session) track(id target.ID) *Tab {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.tabs[id] == nil {
		s.lastSerial++
		serial := s.lastSerial
		config := page.Config{
			Root: s.root, ID: id, EngineCall: s.EngineCall, AnsweredRemotely: &s.answeredRemotely, LocalFiles: s.LocalFiles, OS: s.OS,
			InFront: func() bool { return s.inFront(serial) },
		}
		s.tabs[id] = &Tab{Tab: page.NewTab(config), Session: s, serial: serial}
	}
	return s.tabs[id]
}

// inFront says whether a tab is the newest of a browser in which nobody else switches tabs.
func (s *Session) inFront(serial int) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.Launched && serial == s.lastSerial
}

func (s *Session) onEvent(m cdpconn.Message) {
	cdpconn.On(m, target.TargetCreated, func(e *target.EventTargetCreated) {
		if t := s.describe(e.TargetInfo); t != nil {
			s.popups.onCreated(t, s.Tab(string(e.TargetInfo.OpenerID)))
		}
	})
	cdpconn.On(m, target.TargetInfoChanged, func(e *target.EventTargetInfoChanged) {
		if t := s.describe(e.TargetInfo); t != nil {
			s.popups.onChanged(t)
		}
	})
	cdpconn.On(m, target.TargetDestroyed, s.onDestroyed)
	cdpconn.On(m, target.DetachedFromTarget, func(e *target.EventDetachedFromTarget) {
		for _, t := range s.Tabs() {
			t.Detached(string(e.SessionID))
		}
	})
	cdpconn.On(m, browser.DownloadWillBegin, s.Downloads.onBegin)
	cdpconn.On(m, browser.DownloadProgress, s.Downloads.onProgress)
	cdpconn.On(m, fetch.RequestPaused, s.popups.onRequest)
}

// describe takes in what the browser says of a target, and returns its tab if it is one of ours.
func (s *Session) describe(info *target.Info) *Tab {
	if info == nil || !s.Targets.Owns(info) || info.Type != "page" || info.Subtype != "" {
		return nil
	}
	t := s.track(info.TargetID)
	t.Retitle(info.URL, info.Title)
	t.shared.Store(string(cdpconn.Member(info.EmbedderData, "shared")) == "true")
	return t
}

func (s *Session) onDestroyed(e *target.EventTargetDestroyed) {
	s.Targets.forget(e.TargetID)
	s.mu.Lock()
	t := s.tabs[e.TargetID]
	delete(s.tabs, e.TargetID)
	s.mu.Unlock()
	if t != nil {
		t.End(page.ErrClosed)
	}
}
