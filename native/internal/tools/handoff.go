package tools

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page/input"
	"github.com/tabdelta/tabdelta/native/internal/session"
)

const handoffHelp = "Show the tab to the person with a request, such as to sign in or solve a check. Waits for their Done, and replies with what changed. They may decline."

type handoffArgs struct {
	Message   string `json:"message" arg:"" need:"" help:"What to do, in up to 500 characters."`
	TimeoutMs int    `json:"timeout_ms,omitempty" help:"How long to wait: 5 minutes, and at most 30."`
	OnTab
}

const (
	maxHandoffChars  = 500
	defaultHandoffMs = 5 * 60_000
	longestHandoffMs = 30 * 60_000
)

var (
	errNoWindow = event.Refuse("nobody can see this browser, since it is headless or on a Grid, so no person can be asked; " +
		"a handoff needs --extension, or --launch on a desktop without --headless. `tabdelta status` says why it is headless")
	errUnanswered = errors.New("the handoff was not answered")
)

func handoff(x *call, a *handoffArgs) error {
	message := strings.TrimSpace(a.Message)
	if length := utf8.RuneCountInString(message); length == 0 || length > maxHandoffChars {
		return fmt.Errorf("the message has %d characters; say what the person is to do in 1 to %d", length, maxHandoffChars)
	}
	if err := within("timeout_ms", &a.TimeoutMs, defaultHandoffMs, 1, longestHandoffMs); err != nil {
		return err
	}
	if s, err := x.sessionOf(a.OnTab); err == nil && !s.Windowed {
		return errNoWindow
	} else if err != nil && !errors.As(err, new(session.NoTabError)) { // A shared tab is not the client's before it is claimed.
		return err
	}
	t, err := x.tab(a.OnTab)
	if err != nil {
		return err
	}
	x.reply.concerns(t)
	timeout := time.Duration(a.TimeoutMs) * time.Millisecond
	ctx, cancel := context.WithTimeoutCause(x.ctx, timeout, errUnanswered)
	defer cancel()
	done, err := t.HandOff(ctx, x.mask(message))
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
	s := unguardedStep(OnSnapshot{OnTab: a.OnTab}, func(context.Context, *visit) error { return failure })
	s.kind = engine.Passing
	return cmp.Or(failure, s.run(x))
}
