package tools

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page/input"
	"github.com/tabdelta/tabdelta/native/internal/session"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

func init() { register(handoff) }

var (
	errNoWindow = event.Errorf(event.Invalid, "nobody can see this browser, since it is headless or on a Grid, so no person can be asked").
			WithAdvice("a handoff needs --extension, or --launch on a desktop without --headless. `tabdelta status` says why it is headless")
	errUnanswered = errors.New("the handoff was not answered")
)

func handoff(x *call, a *verb.Handoff) error {
	if s, err := x.sessionOf(a.OnTab); err == nil && !s.Windowed {
		return errNoWindow
	} else if err != nil && !errors.As(err, new(session.NoTabError)) { // A shared tab is not the client's before it is claimed.
		return err
	}
	t, err := x.findTab(a.OnTab)
	if err != nil {
		return err
	}
	x.reply.concerns(t)
	timeout := a.Timeout()
	ctx, cancel := context.WithTimeoutCause(x.ctx, timeout, errUnanswered)
	defer cancel()
	// The wait is without the tab's turn, since a dialog or a detached debugger would end one within it.
	done, err := t.HandOff(ctx, x.mask(strings.TrimSpace(a.Message)))
	// Neither failure is a refusal: the person may have changed the page, and a flow must not ask again.
	var failure error
	switch {
	case errors.Is(err, errUnanswered):
		failure = input.Incomplete("the person did not answer within %v; ask them whether to go on", timeout)
	case t.IsPopup() && t.ClosesItself(x.ctx, err): // That is how a sign-in window ends.
		x.client.tabs.Drop(t.Named)
		x.reply.tell(event.TabClosed{Name: t.Name})
		return nil
	case err != nil:
		return err
	case done:
		x.reply.tell(event.HandoffDone{})
	default:
		failure = input.Incomplete("the person declined; ask them how to go on")
	}
	act := unguardedAction(func(context.Context, *visit) error { return failure })
	act.kind = engine.Passing
	return cmp.Or(failure, act.run(x))
}
