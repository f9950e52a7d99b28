package tools

import (
	"context"
	"errors"
	"time"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page"
)

type waitArgs struct {
	Text      string `json:"text,omitempty" arg:"" optional:""`
	TextGone  string `json:"text_gone,omitempty"`
	Idle      bool   `json:"idle,omitempty"`
	TimeoutMs int    `json:"timeout_ms,omitempty"`
	OnTab
}

const (
	// DefaultWaitMs is how long wait waits without timeout_ms.
	DefaultWaitMs = 10_000
	longestWaitMs = 120_000
)

func wait(x *call, a *waitArgs) error {
	if a.Text+a.TextGone == "" && !a.Idle && a.TimeoutMs == 0 {
		return errors.New("wait takes text, text_gone, idle or timeout_ms")
	}
	if err := within("timeout_ms", &a.TimeoutMs, DefaultWaitMs, 1, longestWaitMs); err != nil {
		return err
	}
	timeout := time.Duration(a.TimeoutMs) * time.Millisecond
	// What is awaited counts as the effect of the actions before.
	s := unguardedStep(OnSnapshot{OnTab: a.OnTab}, func(ctx context.Context, v *visit) error {
		expired := time.After(timeout)
		if a.Idle {
			if err := awaitIdle(ctx, v.tab, timeout); err != nil || a.Text+a.TextGone == "" {
				return err
			}
		}
		for {
			unmet, err := a.unmet(ctx, v)
			if a.Text+a.TextGone != "" && unmet == "" && err == nil || errors.Is(err, page.ErrDialog) {
				return err
			}
			select {
			case <-ctx.Done():
				return context.Cause(ctx)
			case <-time.After(100 * time.Millisecond):
			case <-expired:
				if unmet != "" {
					err = event.Refuse("after %v the text %s; wait again if it is on its way", timeout, unmet)
				}
				return err
			}
		}
	})
	s.settlesItself, s.extraTime = true, timeout
	s.kind, s.checksItself = engine.Passing, a.Text+a.TextGone != ""
	return s.run(x)
}

func awaitIdle(ctx context.Context, t *page.Tab, timeout time.Duration) error {
	pending, err := t.Settler.AwaitIdle(ctx, time.Now().Add(timeout))
	if err == nil && pending != nil {
		return event.Refuse("after %v the page is %s; wait again if it is on its way", timeout, pending.Line())
	}
	return err
}

func (a *waitArgs) unmet(ctx context.Context, v *visit) (string, error) {
	if a.Text != "" {
		if shown, err := showsText(ctx, v, a.Text); err != nil || !shown {
			return core.Quote(a.Text, 80) + " has not appeared", err
		}
	}
	if a.TextGone != "" {
		if shown, err := showsText(ctx, v, a.TextGone); err != nil || shown {
			return core.Quote(a.TextGone, 80) + " is still there", err
		}
	}
	return "", nil
}
