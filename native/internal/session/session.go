// Package session keeps apart those who share a browser. A session is a browser
// context: its cookies, its tabs, who has claimed which and by what name, its
// popups and downloads. The package also says what a client may load, read and
// write. It knows nothing of tools or replies.
package session

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/target"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/page"
)

// A session may have this many tabs open or shared at once.
const maxTabs = 200

// A tab that is starting holds back others for at most this long.
const startLimit = 10 * time.Second

var (
	errNoContexts = errors.New("the extension cannot make sessions (--session, --isolated, in_session), since it uses the person's own logins; " +
		"run `tabdelta stop` and use --launch")
	errSessionClosed = fmt.Errorf("its session was closed: %w", page.ErrClosed)
)

// Session is the set of tabs in one browser context. It is safe for concurrent use.
type Session struct {
	*connection
	// ContextID is empty for the browser's default context.
	ContextID cdp.BrowserContextID
	// Keeper has what outlives the browser.
	Keeper    *Keeper
	Downloads *Downloads
	Logins    *Logins

	popups      *popups
	permissions permissions
	closed      atomic.Bool
	// ruling keeps one client's change of the rules from undoing another's. It is never taken with a tab's turn.
	ruling sync.Mutex
	// blank is a tab that was opened ahead, and that no client has had.
	blank atomic.Pointer[Tab]

	mu   sync.Mutex
	tabs map[target.ID]*Tab
	// newest is the serial of the tab that came last.
	newest int
}

func newSession(c *connection, id cdp.BrowserContextID, keeper *Keeper) *Session {
	s := &Session{connection: c, ContextID: id, Keeper: keeper, tabs: map[target.ID]*Tab{}}
	s.Downloads = &Downloads{session: s, names: map[string]string{}}
	s.popups = &popups{session: s}
	s.Logins = newLogins(s)
	s.permissions.wanted = map[*Emulation]grant{}
	return s
}

// Ended says whether the session was closed, or its browser has gone.
func (s *Session) Ended() bool { return s.closed.Load() || s.Browser.Ended() }

// Close ends the context. The default one takes the browser along, and returns once all work on that has stopped.
func (s *Session) Close() {
	s.Logins.close()
	s.closed.Store(true)
	if s.ContextID != "" {
		s.endTabs(errSessionClosed)
		s.dispose(s.ContextID)
		return
	}
	s.Browser.Close()
	s.work.Wait()
}

// Private says that no person has tabs or logins in the session.
func (s *Session) Private() bool { return s.Launched || s.ContextID != "" }

// Tabs lists the tabs that tabdelta opened or was given, oldest first.
func (s *Session) Tabs() []*Tab {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.SortedFunc(maps.Values(s.tabs), func(x, y *Tab) int { return cmp.Compare(x.serial, y.serial) })
}

// Tab returns the tab with a target id, or nil.
func (s *Session) Tab(id string) *Tab {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.tabs[target.ID(id)]
}

// open opens a blank tab.
func (s *Session) open(ctx context.Context) (*Tab, error) {
	if t := s.blank.Swap(nil); t != nil && t.Info().Ended == nil {
		return t, nil
	}
	if len(s.Tabs()) >= maxTabs {
		return nil, fmt.Errorf("%d tabs are open, which is the limit; close some with the tabs tool", maxTabs)
	}
	if s.ContextID == "" {
		return s.create(ctx)
	}
	// A context's tab needs a process and often a window. If dozens started at once, each would seem to hang.
	select {
	case s.starting <- struct{}{}:
		defer func() { <-s.starting }()
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	t, err := s.create(ctx)
	if err != nil {
		return nil, err
	}
	if _, release, err := t.Acquire(ctx, startLimit); err == nil { // Its first use tries again, and reports a failure.
		release()
	}
	return t, nil
}

func (s *Session) create(ctx context.Context) (*Tab, error) {
	defer s.Targets.Creating()()
	// In a browser that a person uses, an agent's tab does not take the focus.
	p := target.CreateTargetParams{URL: "about:blank", BrowserContextID: s.ContextID, Background: new(!s.Launched)}
	created, err := cdpconn.Call(ctx, s.root, target.CreateTarget, p)
	if err != nil {
		return nil, fmt.Errorf("opening a tab: %w", err)
	}
	t, _ := s.track(created.TargetID)
	return t, nil
}

func (s *Session) track(id target.ID) (t *Tab, isNew bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.tabs[id] != nil {
		return s.tabs[id], false
	}
	serial := int(s.lastSerial.Add(1))
	config := page.Config{
		Root: s.root, ID: id, EngineCall: s.EngineCall, AnsweredRemotely: &s.answeredRemotely, LocalFiles: s.LocalFiles, OS: s.System,
		Private: s.GrantsPermissions(),
		InFront: func() bool { return s.inFront(serial) },
		Observe: s.Logins.follow(func() *Tab { return t }),
	}
	t = &Tab{Tab: page.NewTab(config), Session: s, serial: serial}
	s.tabs[id], s.newest = t, serial
	return t, true
}

// inFront says whether a tab is the newest of a window in which nobody else switches tabs.
func (s *Session) inFront(serial int) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.Launched && serial == s.newest
}

// describe takes in what the browser says of one of the session's tabs.
func (s *Session) describe(info *target.Info) *Tab {
	t, isNew := s.track(info.TargetID)
	t.Retitle(info.URL, info.Title)
	s.Logins.live.Visited(info.TargetID, info.URL)
	t.shared.Store(string(cdpconn.Member(info.EmbedderData, "shared")) == "true")
	if isNew {
		s.popups.onCreated(t, s.Tab(string(info.OpenerID)))
	} else {
		s.popups.onChanged(t)
	}
	return t
}

func (s *Session) onDestroyed(t *Tab) {
	s.mu.Lock()
	delete(s.tabs, t.ID)
	s.mu.Unlock()
	if s.closed.Load() {
		return // Close has given the cause.
	}
	t.End(page.ErrClosed)
	for _, other := range s.Tabs() {
		other.Emulator.Renew()
	}
}

func (s *Session) endTabs(cause error) {
	for _, t := range s.Tabs() {
		t.End(cause)
	}
}
