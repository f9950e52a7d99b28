package page

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/target"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// Why a call on a tab ended early.
var (
	// ErrDialog says that a dialog blocks the page. Notices names it.
	ErrDialog = errors.New("a dialog is open; answer it with the dialog tool")
	// ErrClosed says that the tab is gone for good.
	ErrClosed = errors.New("the tab was closed or unshared; navigate to open a new one")
	// ErrHung and ErrCrashed end with the next navigation.
	ErrHung    = errors.New("the page does not respond; navigate to replace it")
	ErrCrashed = errors.New("the page crashed; navigate to load it again")

	errDetached    = errors.New("the debugger was detached from the tab, which closed or went where it may not follow; try again, or navigate")
	errBrowserGone = fmt.Errorf("the browser closed: %w", ErrClosed)
)

const (
	attachLimit = 5 * time.Second
	// A page that takes no command for this long is hung.
	hungAfter = 12 * time.Second
)

// Tab is one tab. Between Acquire and its release, one caller may use it.
type Tab struct {
	// Serial numbers tabs in the order that they came.
	Serial  int
	browser *Browser
	id      target.ID
	turn    chan struct{}

	// These belong to whoever holds the turn.
	worlds  []*world // the main document's first, parents before children
	lastDoc int
	nextRef int
	settled bool

	engineMu sync.Mutex
	engine   engine.Engine

	mu sync.Mutex
	// changed is closed and replaced whenever a field below changes.
	changed    chan struct{}
	interrupt  context.CancelCauseFunc
	session    string
	frames     map[string]cdp.FrameID // the sessions of frames in other processes
	framesOld  bool
	url, title string
	shared     bool
	claimed    bool
	ended      error
	broken     error
	// aborted says why the latest navigation was stopped.
	aborted error
	dialog  *page.EventJavascriptDialogOpening
	chooser *chooser
	dragged *dragged
	hosts   Hosts
	opener  *Tab
	popups  []*Tab
	activity
	journal
}

func newTab(b *Browser, id target.ID, serial int) *Tab {
	return &Tab{Serial: serial, browser: b, id: id, turn: make(chan struct{}, 1), changed: make(chan struct{}), url: "about:blank"}
}

// update changes the tab's state and wakes those who wait on it.
func (t *Tab) update(change func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	change()
	close(t.changed)
	t.changed = make(chan struct{})
}

// read returns a fact about the tab's state.
func read[T any](t *Tab, fact func() T) T {
	t.mu.Lock()
	defer t.mu.Unlock()
	return fact()
}

// await waits until a fact about the tab's state holds, and says whether it did in time.
func (t *Tab) await(ctx context.Context, deadline time.Time, holds func() bool) bool {
	for {
		t.mu.Lock()
		ok, changed := holds(), t.changed
		t.mu.Unlock()
		if ok || ctx.Err() != nil || !time.Now().Before(deadline) {
			return ok
		}
		// Some facts come true by time alone.
		select {
		case <-changed:
		case <-ctx.Done():
		case <-time.After(min(time.Until(deadline), 50*time.Millisecond)):
		}
	}
}

// stop ends the current call. The caller holds mu.
func (t *Tab) stop(cause error) {
	if t.interrupt != nil {
		t.interrupt(cause)
	}
}

func (t *Tab) end(cause error) {
	t.update(func() {
		t.ended = cause
		t.stop(cause)
	})
	t.Forget("")
}

func (t *Tab) onDetached(session string) {
	t.update(func() {
		if t.session == session {
			t.session, t.dialog = "", nil
			t.stop(errDetached)
		}
	})
}

// ID is the tab's target id.
func (t *Tab) ID() string { return string(t.id) }

// Info is what a list of tabs shows.
type Info struct {
	URL, Title string
	// Shared says that the user gave the tab; Claimed, that a client has it.
	Shared, Claimed bool
	// Ended says why the tab is gone, and Broken why it needs a navigation.
	Ended, Broken error
	// Dialog says that a dialog blocks it.
	Dialog bool
}

// Info describes the tab.
func (t *Tab) Info() Info {
	return read(t, func() Info { return Info{t.url, t.title, t.shared, t.claimed, t.ended, t.broken, t.dialog != nil} })
}

// Claim makes the caller the tab's client, unless it has one.
func (t *Tab) Claim() (ok bool) {
	t.update(func() { ok, t.claimed = !t.claimed, true })
	return ok
}

// Release leaves the tab open, unwatched and free to claim.
func (t *Tab) Release() {
	var session string
	t.update(func() { session, t.session, t.claimed, t.hosts, t.journal = t.session, "", false, nil, journal{} })
	if session != "" {
		cdpconn.Start(t.browser.root, target.DetachFromTarget, target.DetachFromTargetParams{SessionID: target.SessionID(session)})
	}
	t.Forget("")
}

// Close closes the tab, without asking its page.
func (t *Tab) Close(ctx context.Context) error {
	if t.Info().Ended != nil {
		return nil
	}
	return cdpconn.Start(t.browser.root, target.CloseTarget, target.CloseTargetParams{TargetID: t.id}).Err(ctx)
}

// Acquire waits for the tab's turn and attaches to it if need be. The context
// that it returns ends, with the cause, when a dialog opens, the tab goes, or
// limit passes.
func (t *Tab) Acquire(ctx context.Context, limit time.Duration) (context.Context, func(), error) {
	select {
	case t.turn <- struct{}{}:
	case <-ctx.Done():
		return nil, nil, context.Cause(ctx)
	}
	timed, expire := context.WithTimeoutCause(ctx, limit, ErrHung)
	guarded, cancel := context.WithCancelCause(timed)
	var err error
	var attached bool
	t.update(func() { t.interrupt, err, attached = cancel, t.ended, t.session != "" })
	var watchdog sync.WaitGroup
	watchdog.Go(func() { t.watch(guarded, cancel) })
	release := func() {
		t.update(func() {
			if t.interrupt = nil; errors.Is(context.Cause(guarded), ErrHung) && t.broken == nil {
				t.broken = ErrHung
			}
		})
		cancel(nil)
		expire()
		watchdog.Wait()
		<-t.turn
	}
	if err == nil && !attached {
		err = t.attach(guarded)
	}
	if err != nil && !errors.Is(err, ErrDialog) {
		release()
		return nil, nil, err
	}
	return guarded, release, nil
}

// watch ends a call whose page has stopped taking commands, well before the call's own limit.
func (t *Tab) watch(ctx context.Context, cancel context.CancelCauseFunc) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Second):
		}
		// A navigation or a dialog holds commands back too.
		excused := func() bool { return read(t, func() bool { return t.navigation == requested || t.dialog != nil }) }
		if !excused() && errors.Is(t.ping(ctx, hungAfter), context.DeadlineExceeded) && !excused() {
			cancel(ErrHung)
		}
	}
}

func (t *Tab) ping(ctx context.Context, limit time.Duration) error {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	return cdpconn.Start(t.main(), runtime.Evaluate, runtime.EvaluateParams{Expression: "0"}).Err(ctx)
}

func (t *Tab) main() cdpconn.Session {
	return cdpconn.Session{Conn: t.browser.root.Conn, ID: read(t, func() string {
		if t.session == "" {
			return "detached" // no such session; "" would be the browser's
		}
		return t.session
	})}
}
