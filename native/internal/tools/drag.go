package tools

import (
	"context"
	"errors"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/page/input"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

func init() { register(drag) }

func drag(x *call, a *verb.Drag) error {
	return action{targets: targetsOf(x.step, engine.ToPoint), do: func(ctx context.Context, v *visit, elements []page.Element) error {
		d, err := aimAtDrop(ctx, v, a, elements)
		if err != nil {
			return err
		}
		if a.SourceRef == "" {
			d.From, err = pointIn(ctx, v.tab, *a.FromX, *a.FromY)
			if err != nil {
				return err
			}
			v.acted = true
			return d.DoFromPoint(ctx, v.tab)
		}
		if err = perform(ctx, v, enabledOnly{d}, elements[0]); err == nil {
			err = v.tab.Settler.Settle(ctx, elements...)
		}
		if err != nil {
			return err
		}
		if outcome, _ := d.Outcome(ctx, elements[0]); outcome != nil { // The drop may have led to another page.
			v.reply.tell(outcome)
		}
		return nil
	}}.run(x)
}

// aimAtDrop checks where to drop. Scrolling to an element may recycle it, so
// it is verified before the source is picked up.
func aimAtDrop(ctx context.Context, v *visit, a *verb.Drag, elements []page.Element) (*input.Drag, error) {
	if a.TargetRef == "" {
		to, err := pointIn(ctx, v.tab, *a.X, *a.Y)
		return &input.Drag{To: to}, err
	}
	target, err := aimAndVerify(ctx, v, input.Hover{}, elements[len(elements)-1], 1)
	if errors.Is(err, input.ErrChanged) {
		err = nil
	}
	return &input.Drag{Target: &target}, err
}
