package tools

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/page"
)

// act is the frame of every action: check the refs, act, reply with the
// effect. A refusal carries the diff too, so that the next try can succeed.
func (x *call) act(limit time.Duration, refs []string, action func(context.Context, []page.Element) error) error {
	return x.onTab(limit, func(ctx context.Context) error {
		if _, answers := x.args.(*dialogArgs); x.tab.Info().Dialog && !answers {
			return page.ErrDialog
		}
		elements, err := x.check(ctx, refs)
		if err == nil {
			err = action(ctx, elements)
		}
		var lookErr error
		if err == nil || isRefusal(err) {
			_, keys := x.args.(*keyboardArgs)
			var kind engine.Kind
			if kind, lookErr = x.effect(ctx, keys); kind == engine.Same && err != nil {
				x.body = ""
			} else if kind == engine.Same && x.ifSame != "" {
				x.notices = append(x.notices, x.ifSame)
			}
		}
		if err == nil {
			err = lookErr
		}
		if errors.Is(err, page.ErrDialog) {
			return nil // the action opened it, and the notice says so
		}
		return err
	})
}

// perform is act for an action that the page may take time to follow up.
func (x *call) perform(refs []string, action func(context.Context, []page.Element) error) error {
	return x.act(navigationLimit, refs, func(ctx context.Context, elements []page.Element) error {
		return x.tab.Act(ctx, func() error { return action(ctx, elements) }, elements...)
	})
}

// check returns the elements of refs that still mean what the agent was shown.
func (x *call) check(ctx context.Context, refs []string) ([]page.Element, error) {
	if a, ok := x.args.(interface{ snapshotID() string }); ok && a.snapshotID() != "" && a.snapshotID() != x.reader().snapshot {
		return nil, &page.Refusal{Cause: fmt.Sprintf("snapshot_id is not that of the newest snapshot, %s; act on what that one shows", x.reader().snapshot)}
	}
	if len(refs) == 0 {
		return nil, nil
	}
	return x.elements(ctx, engine.Request{Op: engine.Check, Refs: refs})
}

func (x *call) elements(ctx context.Context, q engine.Request) ([]page.Element, error) {
	p, err := x.ask(ctx, q)
	elements := make([]page.Element, len(p.Targets))
	for i := 0; err == nil && i < len(elements); i++ {
		elements[i], err = x.tab.Element(p.Targets[i])
	}
	return elements, err
}

// recapture brings the page scripts up to date in the middle of an action.
func (x *call) recapture(ctx context.Context, e page.Element) (page.Element, error) {
	found, err := x.elements(ctx, engine.Request{Op: engine.Resolve, Refs: []string{e.Ref}})
	if err == nil && len(found) == 0 {
		err = &page.Refusal{Cause: "is gone", Element: &e}
	}
	if err != nil {
		return e, err
	}
	return found[0], nil
}

func enabled(e page.Element) error {
	if e.Disabled {
		return &page.Refusal{Cause: "is disabled", Element: &e}
	}
	return nil
}

// onEnabled is perform for one ref that must not be disabled.
func (x *call) onEnabled(ref string, action func(context.Context, page.Element) error) error {
	return x.perform([]string{ref}, func(ctx context.Context, elements []page.Element) error {
		if err := enabled(elements[0]); err != nil {
			return err
		}
		return action(ctx, elements[0])
	})
}

type dialogArgs struct {
	Accept *bool   `json:"accept,omitempty" need:"" negatable:""`
	Text   *string `json:"text,omitempty" arg:"" optional:""`
	OnTab
}

func dialog(x *call, a *dialogArgs) error {
	return x.act(navigationLimit, nil, func(ctx context.Context, _ []page.Element) error {
		return x.tab.AnswerDialog(ctx, *a.Accept, a.Text)
	})
}
