package session

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/target"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// holder keeps each new popup from starting until its tab is set up, so that
// its first request and its first script have the opener's settings.
type holder struct {
	// starting is held over the round trips that turn the holding on.
	starting sync.Mutex
	holding  atomic.Bool
}

// holdPopups starts that for the whole browser, where it can be done. Elsewhere
// a popup has its settings once it is attached.
func (c *connection) holdPopups(ctx context.Context) error {
	c.holder.starting.Lock()
	defer c.holder.starting.Unlock()
	if c.holder.holding.Load() || !c.Contexts {
		return nil
	}
	// On a session of its own, what the browser attaches cannot be taken for a tab's own attachment.
	attached, err := cdpconn.Call(ctx, c.root, target.AttachToBrowserTarget, cdp.Empty{})
	if err == nil {
		own := c.root.Other(string(attached.SessionID))
		c.Conn.Handle(own.ID, 0, func(m cdpconn.Message) {
			cdpconn.On(m, target.AttachedToTarget, func(e *target.EventAttachedToTarget) { c.onHeld(own, e) })
			cdpconn.On(m, target.DetachedFromTarget, c.onDetached)
		})
		hold := target.SetAutoAttachParams{AutoAttach: true, WaitForDebuggerOnStart: true, Flatten: new(true), Filter: target.Filter{{Type: "page"}}}
		err = cdpconn.Start(own, target.SetAutoAttach, hold).Err(ctx)
	}
	if err != nil {
		return fmt.Errorf("the browser cannot hold popups back until they are set up: %w", err)
	}
	c.holder.holding.Store(true)
	return nil
}

// onHeld gives a popup's session to its tab, and lets any other target go. Where the
// real position is hidden, that is done first, and the session that does it stays.
func (c *connection) onHeld(holding cdpconn.Session, e *target.EventAttachedToTarget) {
	held := holding.Other(string(e.SessionID))
	t := c.tabOf(string(e.TargetInfo.TargetID))
	if e.WaitingForDebugger {
		t = c.describe(e.TargetInfo)
	}
	hides := t != nil && t.Session.permissions.hidesPosition.Load()
	if hides {
		t.Emulator.HidePosition(held, true)
	}
	if e.WaitingForDebugger {
		if t != nil && t.opener.Load() != nil && t.Outlets.Held(held.ID, holding.ID) {
			return
		}
		cdpconn.Start(held, runtime.RunIfWaitingForDebugger, cdp.Empty{})
	}
	if !hides {
		cdpconn.Start(holding, target.DetachFromTarget, target.DetachFromTargetParams{SessionID: e.SessionID})
	}
}
