package page

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/page/traffic"
)

// Some facts come true by time alone, so a wait looks at them this often.
const recheckEvery = 50 * time.Millisecond

// state is what the browser has said about a tab. The connection's goroutine
// writes it, and whoever has the tab's turn reads it and waits on it.
type state struct {
	root cdpconn.Session
	// id is the tab's target id, which is also that of its main frame.
	id cdp.FrameID

	// mu is held briefly. Only a log's lock or one of package traffic is taken within it.
	mu sync.Mutex
	// changed is closed and replaced whenever a field below changes.
	changed chan struct{}
	// interrupt ends the call that has the turn, if there is one.
	interrupt context.CancelCauseFunc
	// session was attached through parent.
	session, parent string
	// held keeps a new tab from starting until it is attached for the first time.
	held         openSession
	everAttached bool
	// remoteFrames are the frames in other processes, by their sessions.
	remoteFrames  map[string]cdp.FrameID
	framesChanged bool
	url, title    string
	// ended says why the tab is gone, and broken why it needs a navigation.
	ended, broken error
	// aborted says why the latest navigation was stopped.
	aborted error
	dialog  *dialog
	// challenge came with the document that is about to be shown.
	challenge *traffic.Challenge
	// appLink is an address for another app that a redirect has led to.
	appLink string
	// covered says that a prompt of the browser's was found to keep input from the tab.
	covered  bool
	chooser  *page.EventFileChooserOpened
	dragData *input.DragData
	activity
}

// update changes the state and wakes those who wait on it.
func (s *state) update(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	close(s.changed)
	s.changed = make(chan struct{})
}

// read returns a fact about the state.
func read[T any](s *state, fact func() T) T {
	s.mu.Lock()
	defer s.mu.Unlock()
	return fact()
}

// take returns a field of the state and clears it.
func take[T any](s *state, field *T) (value T) {
	s.update(func() { value, *field = *field, value })
	return value
}

// await waits until a fact about the state holds, and says whether it did in time.
func (s *state) await(ctx context.Context, deadline time.Time, holds func() bool) bool {
	for {
		s.mu.Lock()
		ok, changed := holds(), s.changed
		s.mu.Unlock()
		if ok || ctx.Err() != nil || !time.Now().Before(deadline) {
			return ok
		}
		select {
		case <-changed:
		case <-ctx.Done():
		case <-time.After(min(time.Until(deadline), recheckEvery)):
		}
	}
}

// interruptCall ends the call that has the turn. The caller holds mu.
func (s *state) interruptCall(cause error) {
	if s.interrupt != nil {
		s.interrupt(cause)
	}
}

// main is the session of the tab's main frame.
func (s *state) main() cdpconn.Session {
	id := read(s, func() string { return s.session })
	if id == "" {
		id = "detached" // No session has this id. The empty one is the browser's.
	}
	return s.root.Other(id)
}

// sessions are those of the main frame and of the frames in other processes.
func (s *state) sessions() []cdpconn.Session {
	all := []cdpconn.Session{s.main()}
	for _, id := range read(s, func() []string { return slices.Sorted(maps.Keys(s.remoteFrames)) }) {
		all = append(all, s.root.Other(id))
	}
	return all
}
