package tools

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/page/input"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

// action is the one way to act on a page: resolve its targets, aim, verify, act,
// settle, and tell the outcome. A refusal carries the diff too, so that the
// next try can succeed.
type action struct {
	targets []engine.Target
	// lastMayComeLate leaves the last target out of the elements if nothing matches it yet. do must then find it.
	lastMayComeLate bool
	// do aims, verifies and acts, as a rule through perform.
	do func(ctx context.Context, v *visit, elements []page.Element) error
	// kind and entered, the texts that the step types or chooses, bear on the checks of a saved flow.
	kind    engine.ActionKind
	entered []string
	// checksItself says that the step needs no check, since it fails without its effect.
	checksItself bool
	// settlesItself says that the action does its own waiting.
	settlesItself bool
	// extraTime is added to the call's limit.
	extraTime time.Duration
	// answersDialog lets the step run while a dialog is open.
	answersDialog bool
	// tellsFocus adds where the focus went to the outcome.
	tellsFocus bool
	// tellsAppearance adds a change in how the first element is drawn.
	tellsAppearance bool
	// afterSettling, if not nil, checks what came of the action.
	afterSettling func(ctx context.Context, v *visit, elements []page.Element) error
}

// actionOnTarget is the action of a step with one target, which must not be disabled.
func actionOnTarget(x *call, use engine.Use, gesture input.Action) action {
	return action{targets: targetsOf(x.step, use), do: func(ctx context.Context, v *visit, elements []page.Element) error {
		return perform(ctx, v, enabledOnly{gesture}, elements[0])
	}}
}

// unguardedAction is an action that has no element to verify.
func unguardedAction(act func(context.Context, *visit) error) action {
	return action{do: func(ctx context.Context, v *visit, _ []page.Element) error {
		v.acted = true
		return act(ctx, v)
	}}
}

func (a action) run(x *call) error {
	t, err := x.findTab(*x.step.Tab())
	if err != nil {
		return err
	}
	acted := false
	err = x.visit(t, navigationLimit+a.extraTime+x.patience(0), func(ctx context.Context, v *visit) error {
		defer func() { acted = v.acted }()
		if v.tab.Info().Dialog && !a.answersDialog {
			return page.ErrDialog
		}
		v.beginAction(a.kind, a.entered...)
		elements, err := a.resolve(ctx, v)
		if err == nil {
			v.evidence().beforeAction(ctx, v, elements)
			err = a.actAndSettle(ctx, v, elements)
		}
		if err == nil && a.afterSettling != nil && !v.tab.Info().Dialog {
			err = a.afterSettling(ctx, v, elements)
		}
		if err == nil || event.IsRefusal(err) || event.CodeOf(err) == event.Incomplete {
			err = cmp.Or(err, v.noteIfTooLarge(a.tellOutcome(ctx, v, elements, err)))
		}
		if errors.Is(err, page.ErrDialog) && v.acted {
			err = nil // The action opened it, and the status says so.
		}
		if err == nil {
			v.endAction()
		}
		return err
	})
	if acted && t.IsPopup() && t.ClosesItself(x.ctx, err) { // That is how a sign-in window ends.
		x.client.tabs.Drop(t.Named)
		x.reply.tell(event.TabClosed{Name: t.Name})
		return nil
	}
	return err
}

func (a action) resolve(ctx context.Context, v *visit) ([]page.Element, error) {
	if id := v.step.SnapshotID(); id != "" && id != v.reader.snapshot {
		return nil, event.Refuse("snapshot_id is not that of the newest snapshot, %s; act on what that one shows", v.reader.snapshot)
	}
	if !a.lastMayComeLate {
		return resolveAll(ctx, v, a.targets)
	}
	last := a.targets[len(a.targets)-1]
	elements, err := resolveAll(ctx, v, a.targets[:len(a.targets)-1])
	if err != nil {
		return nil, err
	}
	if _, err := v.check(ctx, last, false); isNoMatch(err) {
		return elements, nil
	}
	e, err := resolve(ctx, v, last)
	return append(elements, e), err
}

func (a action) actAndSettle(ctx context.Context, v *visit, elements []page.Element) error {
	if a.settlesItself {
		return a.do(ctx, v, elements)
	}
	return v.tab.Settler.Act(ctx, func() error { return a.do(ctx, v, elements) }, elements...)
}

func (a action) tellOutcome(ctx context.Context, v *visit, elements []page.Element, failure error) error {
	v.action.over = failure == nil && !a.checksItself
	if v.owesChange && (failure == nil || v.row() != nil) { // A row shows no page, even if it fails.
		err := v.tellMessages(ctx)
		if a.tellsAppearance && err == nil && v.row() == nil {
			tellAppearance(ctx, v, elements[0], engine.Diff)
		}
		return err
	}
	if failure != nil && v.view.mode == verb.BriefMode {
		v.view.maxChars = cmp.Or(v.view.maxChars, stoppedBudget)
	}
	if failure != nil && v.isStep && v.inFlow == nil { // A flow's failure may go into a report, which wants the page.
		v.stop = stopOf(failure, a.targets)
	}
	kind, err := v.effect(ctx, a.tellsFocus)
	if a.tellsAppearance && failure == nil && err == nil {
		tellAppearance(ctx, v, elements[0], kind)
	}
	if kind == engine.Same && failure == nil {
		v.tab.Settler.NameForeseen()
	}
	if kind == engine.Same && failure != nil {
		v.reply.body = ""
	}
	return err
}
