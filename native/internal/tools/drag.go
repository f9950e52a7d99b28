package tools

import (
	"context"
	"errors"
	"time"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/page/input"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

func init() { register(drag) }

func drag(x *call, a *verb.Drag) error {
	hold := time.Duration(a.HoldMS) * time.Millisecond
	act := action{targets: targetsOf(x.step, engine.ToPoint), lastMayComeLate: a.TargetRef != "", extraTime: hold}
	act.do = func(ctx context.Context, v *visit, elements []page.Element) (err error) {
		d := &input.Drag{Hold: hold}
		switch {
		case a.TargetRef == "":
			d.To, err = pointIn(ctx, v.tab, *a.X, *a.Y)
		case len(elements) == len(act.targets):
			d.Target, err = aimAtDrop(ctx, v, elements[len(elements)-1])
		default:
			d.FindTarget = func(ctx context.Context) (page.Element, error) {
				v.acted = true
				return awaitMatch(ctx, v, act.targets[len(elements)], nil)
			}
		}
		if err != nil {
			return err
		}
		if a.SourceRef != "" {
			return dragElement(ctx, v, d, elements[0])
		}
		d.From, err = pointIn(ctx, v.tab, *a.FromX, *a.FromY)
		if err != nil {
			return err
		}
		v.acted = true
		return d.DoFromPoint(ctx, v.tab)
	}
	return act.run(x)
}

// dragElement drags an element, and tells where it has ended up.
func dragElement(ctx context.Context, v *visit, d *input.Drag, source page.Element) error {
	if err := perform(ctx, v, enabledOnly{d}, source); err != nil {
		return err
	}
	ends := []page.Element{source}
	if d.Target != nil {
		ends = append(ends, *d.Target)
	}
	if err := v.tab.Settler.Settle(ctx, ends...); err != nil {
		return err
	}
	if outcome, _ := d.Outcome(ctx, source); outcome != nil { // The drop may have led to another page.
		v.reply.tell(outcome)
	}
	return nil
}

// aimAtDrop checks what to drop on. Scrolling to it may recycle it, so it is verified before the source is picked up.
func aimAtDrop(ctx context.Context, v *visit, target page.Element) (*page.Element, error) {
	target, err := aimAndVerify(ctx, v.recheck, input.Hover{}, target, 1)
	if errors.Is(err, input.ErrChanged) {
		err = nil
	}
	return &target, err
}
