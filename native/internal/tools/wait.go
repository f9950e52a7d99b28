package tools

import (
	"context"
	"time"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

func init() { register(wait) }

func wait(x *call, a *verb.Wait) error {
	timeout := a.Timeout()
	expired := func(state string) error {
		return event.Errorf(event.Unmet, "after %v %s", timeout, state).WithAdvice("wait again if it is on its way")
	}
	// What is awaited counts as the effect of the actions before.
	waiting := unguardedAction(func(ctx context.Context, v *visit) error {
		if !a.Idle && !a.HasText() {
			return sleep(ctx, timeout)
		}
		deadline := time.Now().Add(timeout)
		if a.Idle {
			pending, err := v.tab.Settler.AwaitIdle(ctx, deadline)
			if err != nil {
				return err
			}
			if pending != nil {
				return expired("the page is " + pending.Line())
			}
		}
		var state string
		err := await(ctx, time.Until(deadline), isUnmet, func() (err error) {
			if a.Text != "" {
				state = core.Quote(a.Text, 80) + " has not appeared"
				_, err = checkText(ctx, v, a.Text, "", false)
			}
			if a.TextGone != "" && err == nil {
				state = core.Quote(a.TextGone, 80) + " is still there"
				_, err = checkText(ctx, v, a.TextGone, "", true)
			}
			return err
		})
		if isUnmet(err) {
			return expired("the text " + state)
		}
		return err
	})
	waiting.settlesItself, waiting.extraTime = true, timeout
	waiting.kind, waiting.checksItself = engine.Passing, a.HasText()
	return waiting.run(x)
}
