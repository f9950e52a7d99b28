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
)

func (t *Tab) attach(ctx context.Context) error {
	attached, err := cdpconn.Call(ctx, t.browser.root, target.AttachToTarget, target.AttachToTargetParams{TargetID: t.id, Flatten: new(true)})
	if err != nil {
		return fmt.Errorf("attaching to the tab: %w", err)
	}
	t.worlds, t.settled = nil, false
	t.update(func() {
		t.session, t.frames, t.framesOld, t.broken = string(attached.SessionID), map[string]cdp.FrameID{}, true, nil
		t.activity = activity{}
	})
	t.browser.root.Conn.Handle(string(attached.SessionID), 0, t.onEvent)
	s := t.main()
	t.prepare(s)
	// Without focus a tab in the background has no animation frames. The command
	// crashes a renderer if a navigation overtakes it, so it gets a quiet moment.
	focused := make(chan struct{})
	s.Conn.Send(cdpconn.Message{Method: page.CommandGetFrameTree, SessionID: s.ID}, 0, func(cdpconn.Message) {
		params := cdpconn.Encode(emulation.SetFocusEmulationEnabledParams{Enabled: true})
		s.Conn.Send(cdpconn.Message{Method: emulation.CommandSetFocusEmulationEnabled, SessionID: s.ID, Params: params}, 0, func(cdpconn.Message) { close(focused) })
	})
	select {
	case <-focused:
	case <-ctx.Done():
	case <-time.After(attachLimit): // the call that follows finds out what holds the page
	}
	return context.Cause(ctx)
}

// prepare sets up the session of a tab or a frame. Later commands queue behind these.
func (t *Tab) prepare(s cdpconn.Session) {
	cdpconn.Start(s, inspector.Enable, cdp.Empty{})
	cdpconn.Start(s, page.Enable, page.EnableParams{})
	cdpconn.Start(s, runtime.Enable, cdp.Empty{})
	cdpconn.Start(s, network.Enable, network.EnableParams{MaxPostDataSize: new(int64(1))})
	cdpconn.Start(s, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: probeSource(), RunImmediately: new(true)})
	if len(t.allowed()) > 0 {
		t.intercept(s, false)
	}
	cdpconn.Start(s, target.SetAutoAttach, target.SetAutoAttachParams{AutoAttach: true, WaitForDebuggerOnStart: true, Flatten: new(true)})
	cdpconn.Start(s, runtime.RunIfWaitingForDebugger, cdp.Empty{})
}
