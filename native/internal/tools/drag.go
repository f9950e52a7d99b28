package tools

import (
	"context"
	"errors"
	"slices"

	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/page/input"
)

type dragArgs struct {
	SourceRef string   `json:"source_ref,omitempty" arg:"" optional:""`
	TargetRef string   `json:"target_ref,omitempty" arg:"" optional:""`
	FromX     *float64 `json:"from_x,omitempty"`
	FromY     *float64 `json:"from_y,omitempty"`
	X         *float64 `json:"x,omitempty"`
	Y         *float64 `json:"y,omitempty"`
	TargetIn  string   `json:"target_in,omitempty"`
	TargetNth int      `json:"target_nth,omitempty"`
	OnSnapshot
}

// placeTarget takes the one ref that was given by place for the target, if the drag starts at a point.
func (a *dragArgs) placeTarget() {
	if a.FromX != nil && a.X == nil && a.TargetRef == "" {
		a.SourceRef, a.TargetRef = "", a.SourceRef
	}
}

func drag(x *call, a *dragArgs) error {
	a.placeTarget()
	if !isRefOrPoint(a.SourceRef, a.FromX, a.FromY) || !isRefOrPoint(a.TargetRef, a.X, a.Y) {
		return errors.New("drag takes source_ref, or from_x and from_y; and target_ref, or x and y")
	}
	targets := slices.Concat(a.targets(a.SourceRef), Narrow{a.TargetIn, a.TargetNth, a.Exact}.targets(a.TargetRef))
	return step{on: a.OnSnapshot, targets: targets, act: func(ctx context.Context, v *visit, elements []page.Element) error {
		d, err := a.aimAtTarget(ctx, v, elements)
		if err != nil {
			return err
		}
		if a.SourceRef == "" {
			if d.From, err = pointIn(ctx, v.tab, *a.FromX, *a.FromY); err != nil {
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

// aimAtTarget checks where to drop. Scrolling to an element may recycle it, so
// it is verified before the source is picked up.
func (a *dragArgs) aimAtTarget(ctx context.Context, v *visit, elements []page.Element) (*input.Drag, error) {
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
