package page

import (
	"context"
	"fmt"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/inspector"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/target"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page/emulate"
	"github.com/tabdelta/tabdelta/native/internal/page/inject"
	"github.com/tabdelta/tabdelta/native/internal/page/traffic"
)

// Attaching waits this long for the page. The call that follows finds out what holds it.
const attachLimit = 5 * time.Second

// attachment opens and sets up the sessions of a tab and of its frames.
type attachment struct {
	state       *state
	interceptor *traffic.Interceptor
	emulator    *emulate.Emulator
	attendance  *Attendance
	notices     *event.Log
	onEvent     func(cdpconn.Message)
}

func (a *attachment) attach(ctx context.Context) error {
	s := a.state
	opened, err := a.open(ctx)
	if err != nil {
		return fmt.Errorf("attaching to the tab: %w", err)
	}
	s.update(func() {
		s.session, s.parent = opened.session, opened.parent
		s.remoteFrames, s.framesChanged = map[string]cdp.FrameID{}, true
		s.broken, s.activity = nil, newActivity()
	})
	main := s.main()
	main.Conn.Handle(main.ID, 0, a.onEvent)
	a.prepare(main, emulate.Tab)
	// Without focus a tab in the background has no animation frames. The command
	// crashes a renderer if a navigation overtakes it, so it follows a round trip.
	focused := make(chan struct{})
	cdpconn.Then(main, page.GetFrameTree, cdp.Empty{}, func(error) {
		cdpconn.Then(main, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true}, func(err error) {
			a.report(err)
			close(focused)
		})
	})
	select {
	case <-focused:
	case <-ctx.Done():
	case <-time.After(attachLimit):
	}
	return context.Cause(ctx)
}

// openSession is a tab's session, and the browser's through which it was attached.
type openSession struct{ session, parent string }

// open takes over the session that holds a new tab back, since only what that
// one sends is sure to come before the first script. Otherwise it attaches another.
func (a *attachment) open(ctx context.Context) (openSession, error) {
	s := a.state
	var held openSession
	s.update(func() { held, s.held, s.everAttached = s.held, openSession{}, true })
	if held.session != "" {
		return held, nil
	}
	attached, err := cdpconn.Call(ctx, s.root, target.AttachToTarget, target.AttachToTargetParams{TargetID: target.ID(s.id), Flatten: new(true)})
	return openSession{string(attached.SessionID), s.root.ID}, err
}

// prepare sets up the session of a tab or a frame. Later commands queue behind
// these. One whose hosts cannot be limited is not started.
func (a *attachment) prepare(s cdpconn.Session, kind emulate.Kind) {
	cdpconn.Then(s, inspector.Enable, cdp.Empty{}, func(error) {}) // An extension may not use this domain, and hears of a crash anyway.
	cdpconn.Then(s, page.Enable, page.EnableParams{}, a.report)
	cdpconn.Then(s, runtime.Enable, cdp.Empty{}, a.report)
	cdpconn.Then(s, network.Enable, network.EnableParams{MaxPostDataSize: new(int64(1))}, a.report)
	traffic.KeepBodies(s)
	cdpconn.Then(s, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: inject.Probe(), RunImmediately: new(true)}, a.report)
	a.attendance.prepare(s)
	cdpconn.Then(s, target.SetAutoAttach, target.SetAutoAttachParams{AutoAttach: true, WaitForDebuggerOnStart: true, Flatten: new(true)}, a.report)
	a.emulator.Prepare(s, kind, a.report)
	a.interceptor.Prepare(s, func(err error) {
		a.report(err)
		if err == nil {
			cdpconn.Start(s, runtime.RunIfWaitingForDebugger, cdp.Empty{})
		}
	})
}

// report tells of a set-up command that failed, unless its tab or frame has gone.
func (a *attachment) report(err error) {
	if err != nil && !cdpconn.SessionEnded(err) {
		a.notices.Add(event.SetupFailed{Cause: err.Error()})
	}
}
