package tools

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/page"
)

type waitArgs struct {
	Text      string `json:"text,omitempty" arg:"" optional:""`
	TextGone  string `json:"text_gone,omitempty"`
	TimeoutMs int    `json:"timeout_ms,omitempty"`
	OnTab
}

const (
	defaultWaitMs = 10_000
	longestWaitMs = 120_000
)

func wait(x *call, a *waitArgs) error {
	if a.Text+a.TextGone == "" && a.TimeoutMs == 0 {
		return errors.New("wait takes text, text_gone or timeout_ms")
	}
	if err := within("timeout_ms", &a.TimeoutMs, defaultWaitMs, 1, longestWaitMs); err != nil {
		return err
	}
	timeout := time.Duration(a.TimeoutMs) * time.Millisecond
	return x.act(callLimit+timeout, nil, func(ctx context.Context, _ []page.Element) error {
		expired := time.After(timeout)
		for {
			unmet, err := a.unmet(ctx, x.tab)
			if a.Text+a.TextGone != "" && unmet == "" && err == nil || errors.Is(err, page.ErrDialog) {
				return err
			}
			select {
			case <-ctx.Done():
				return context.Cause(ctx)
			case <-time.After(100 * time.Millisecond):
			case <-expired:
				if unmet != "" {
					err = &page.Refusal{Cause: fmt.Sprintf("after %v the text %s; wait again if it is on its way", timeout, unmet)}
				}
				return err
			}
		}
	})
}

func (a *waitArgs) unmet(ctx context.Context, t *tab) (string, error) {
	if a.Text != "" {
		if shown, err := t.ShowsText(ctx, a.Text); err != nil || !shown {
			return core.Quote(a.Text, 80) + " has not appeared", err
		}
	}
	if a.TextGone != "" {
		if shown, err := t.ShowsText(ctx, a.TextGone); err != nil || shown {
			return core.Quote(a.TextGone, 80) + " is still there", err
		}
	}
	return "", nil
}
