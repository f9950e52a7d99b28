// Package page follows one tab: its life, its frames, their capture and their
// settling. It does not know which transport carries the connection, who asks,
// or how input is made.
package page

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/target"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page/emulate"
	"github.com/tabdelta/tabdelta/native/internal/page/traffic"
)

// Why a call on a tab ended early.
var (
	// ErrDialog says that a dialog blocks the page. Status names it.
	ErrDialog = errors.New("a dialog is open; answer it with the dialog tool")
	// ErrClosed says that the tab is gone for good.
	ErrClosed = errors.New("the tab was closed; navigate to open a new one")
	// ErrHung and ErrCrashed end with the next navigation.
	ErrHung    = errors.New("the page does not respond; navigate to replace it")
	ErrCrashed = errors.New("the page crashed; navigate to load it again")

	errDetached = errors.New("the debugger was detached from the tab, which closed or went where it may not follow; try again, or navigate")
)

const closeLimit = 5 * time.Second

// Config says where a tab is and what its browser can do.
type Config struct {
	Root cdpconn.Session
	ID   target.ID
	// EngineCall says that the far end can run the engine and type a text itself.
	EngineCall bool
	// AnsweredRemotely is set to whether the far end made the latest response.
	AnsweredRemotely *atomic.Bool
	// LocalFiles says that the browser may be able to read this machine's files.
	LocalFiles bool
	// OS gives the browser's system, named as runtime.GOOS does.
	OS func() string
	// Private says that no person has tabs in the browser, and that permissions can be granted there.
	Private bool
	// InFront says whether the tab is surely the one that its window shows.
	InFront func() bool
	// Observe, if not nil, also gets the events of the tab and its frames. It must not block.
	Observe func(cdpconn.Message)
}

// Tab is one tab, and the parts that work on it. The logs, Outlets and the
// tab's own methods may be used at any time. The other parts belong to whoever
// is between Acquire and its release.
type Tab struct {
	Config
	// Notices wait for the next reply, and Console for the logs tool.
	Notices, Console *event.Log
	Interceptor      *traffic.Interceptor
	Emulator         *emulate.Emulator
	Outlets          Outlets
	Attendance       *Attendance

	Documents *Documents
	Engine    *Engine
	Settler   *Settler
	Navigator *Navigator
	Dialogs   *Dialogs

	state      *state
	attachment *attachment
	// turn is a lock whose wait can be cancelled. One call holds it, after its client's turn.
	turn chan struct{}
	// foreignFrameAt is when a frame last set out for an extension's page, or nil.
	foreignFrameAt atomic.Pointer[time.Time]
}

// NewTab returns a tab that is not attached yet.
func NewTab(c Config) *Tab {
	s := &state{root: c.Root, id: cdp.FrameID(c.ID), changed: make(chan struct{}), url: "about:blank", activity: newActivity()}
	t := &Tab{Config: c, Notices: new(event.Log), Console: new(event.Log), Outlets: Outlets{s}, state: s, turn: make(chan struct{}, 1)}
	t.Interceptor = traffic.NewInterceptor(s.id, t.Notices, func(cause error) { s.update(func() { s.aborted = cause }) })
	t.Emulator = &emulate.Emulator{Interceptor: t.Interceptor}
	t.Documents = &Documents{state: s, notices: t.Notices}
	t.Attendance = newAttendance(s, c.Private)
	t.Settler = &Settler{state: s, attendance: t.Attendance, documents: t.Documents, interceptor: t.Interceptor, inFront: c.InFront}
	t.Engine = &Engine{state: s, settler: t.Settler, notices: t.Notices, remote: c.EngineCall, answeredRemotely: c.AnsweredRemotely}
	t.Dialogs = &Dialogs{state: s, settler: t.Settler}
	t.Navigator = &Navigator{state: s, settler: t.Settler, dialogs: t.Dialogs, interceptor: t.Interceptor}
	t.Dialogs.navigator = t.Navigator
	t.attachment = &attachment{state: s, attendance: t.Attendance, interceptor: t.Interceptor, emulator: t.Emulator, notices: t.Notices}
	events := &listener{state: s, attachment: t.attachment, interceptor: t.Interceptor, notices: t.Notices, console: t.Console, observe: c.Observe}
	t.attachment.onEvent = func(m cdpconn.Message) {
		t.noteForeignFrame(m)
		events.onEvent(m)
	}
	return t
}

// Session is that of the tab's main frame.
func (t *Tab) Session() cdpconn.Session { return t.state.main() }

// Info is what is known of a tab without asking it.
type Info struct {
	URL, Title string
	// Ended says why the tab is gone, and Broken why it needs a navigation.
	Ended, Broken error
	// Dialog says that a dialog blocks it.
	Dialog bool
}

// Info describes the tab.
func (t *Tab) Info() Info {
	s := t.state
	return read(s, func() Info { return Info{s.url, s.title, s.ended, s.broken, s.dialog != nil} })
}

// Retitle takes the address and the title that the browser lists for the tab.
func (t *Tab) Retitle(url, title string) {
	t.state.update(func() { t.state.url, t.state.title = url, title })
}

// Status returns what holds at the end of a call: what it gave up on, and what
// the page has opened. The caller has the turn.
func (t *Tab) Status() []event.Event {
	s := t.state
	if cause := take(s, &s.aborted); cause != nil {
		t.Notices.Add(event.NavigationStopped{Cause: cause.Error()})
	}
	return append(t.Settler.takeUnfinished(), t.Dialogs.status()...)
}

// Restrict limits the hosts of the tab and its frames. The caller has the turn.
func (t *Tab) Restrict(ctx context.Context, hosts traffic.Hosts) error {
	return t.Interceptor.Limit(ctx, hosts, t.state.sessions()...)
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
	s := t.state
	timed, expire := context.WithTimeoutCause(ctx, limit, ErrHung)
	guarded, cancel := context.WithCancelCause(timed)
	var err error
	var attached bool
	s.update(func() { s.interrupt, err, attached = cancel, s.ended, s.session != "" })
	var watchdog sync.WaitGroup
	watchdog.Go(func() { watchForHang(guarded, s, cancel) })
	release := func() {
		s.update(func() {
			s.interrupt = nil
			if errors.Is(context.Cause(guarded), ErrHung) && s.broken == nil {
				s.broken = ErrHung
			}
		})
		cancel(nil)
		expire()
		watchdog.Wait()
		<-t.turn
	}
	if err == nil && !attached {
		t.Documents.all, t.Settler.loaded = nil, false
		err = t.attachment.attach(guarded)
	}
	if err != nil && !errors.Is(err, ErrDialog) {
		release()
		return nil, nil, err
	}
	return guarded, release, nil
}

// Detached says that the browser has ended a session, which may be this tab's.
func (t *Tab) Detached(session string) {
	s := t.state
	s.update(func() {
		if s.session == session {
			s.session, s.dialog = "", nil
			s.interruptCall(errDetached)
		}
	})
}

// Release leaves the tab open and unwatched.
func (t *Tab) Release() {
	t.Emulator.Set(emulate.Settings{})
	if session := take(t.state, &t.state.session); session != "" {
		parent := read(t.state, func() string { return t.state.parent })
		cdpconn.Start(t.Root.Other(parent), target.DetachFromTarget, target.DetachFromTargetParams{SessionID: target.SessionID(session)})
	}
	t.Interceptor.Preset(traffic.Hosts{})
	t.Interceptor.SetWatch(traffic.Watch{})
	t.Engine.Forget("")
}

// Close closes the tab, without asking its page.
func (t *Tab) Close(ctx context.Context) error {
	if t.Info().Ended != nil {
		return nil
	}
	ctx, cancel := context.WithTimeoutCause(ctx, closeLimit, cdpconn.ErrNoAnswer)
	defer cancel()
	return cdpconn.Start(t.Root, target.CloseTarget, target.CloseTargetParams{TargetID: t.ID}).Err(ctx)
}

// ClosesItself says whether a call's error is that the tab has closed. The browser ends its session a moment before it says so.
func (t *Tab) ClosesItself(ctx context.Context, err error) bool {
	s := t.state
	if !errors.Is(err, errDetached) && !errors.Is(err, ErrClosed) && !cdpconn.SessionEnded(err) {
		return false
	}
	s.await(ctx, time.Now().Add(popupLimit), func() bool { return s.ended != nil })
	// An error that only wraps ErrClosed says that its browser or its session went.
	return errors.Is(ErrClosed, t.Info().Ended)
}

// End says that the tab has gone, and ends the call that has its turn. The first cause stands.
func (t *Tab) End(cause error) {
	t.state.update(func() {
		t.state.ended = cmp.Or(t.state.ended, cause)
		t.state.interruptCall(t.state.ended)
	})
	t.Interceptor.Watch().Recorder.Abandon(t.state.id, "")
	t.Engine.Forget("")
}
