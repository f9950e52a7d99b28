package tools

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/page/input"
)

type clickArgs struct {
	Ref       string   `json:"ref,omitempty" arg:"" optional:""`
	X         *float64 `json:"x,omitempty"`
	Y         *float64 `json:"y,omitempty"`
	Position  string   `json:"position,omitempty" of:"center,center-lower"`
	Button    string   `json:"button,omitempty" of:"left,right,middle"`
	Count     int      `json:"count,omitempty"`
	Modifiers []string `json:"modifiers,omitempty"`
	OnSnapshot
}

func click(x *call, a *clickArgs) error {
	ways := 0
	for _, given := range []bool{a.Ref != "", a.X != nil || a.Y != nil, a.Position != ""} {
		if given {
			ways++
		}
	}
	if ways != 1 || (a.X == nil) != (a.Y == nil) {
		return errors.New("click takes one of: ref; x and y; position")
	}
	if err := within("count", &a.Count, 1, 1, 10); err != nil {
		return err
	}
	return step{on: a.OnSnapshot, refs: optional(a.Ref), act: func(ctx context.Context, v *visit, elements []page.Element) error {
		modifiers, err := input.Keyboard{Tab: v.tab}.ParseModifiers(a.Modifiers)
		if err != nil {
			return err
		}
		buttons := input.Buttons{Button: a.Button, Count: a.Count, Modifiers: modifiers}
		if a.Ref != "" {
			return perform(ctx, v, enabledOnly{&input.Click{Buttons: buttons}}, elements[0])
		}
		at, err := a.point(ctx, v.tab)
		if err != nil {
			return err
		}
		v.acted = true
		mouse := input.Mouse{Tab: v.tab}
		if err := mouse.Move(ctx, at); err != nil {
			return err
		}
		return mouse.Click(ctx, at, buttons)
	}}.run(x)
}

// point returns where a click without a ref goes.
func (a *clickArgs) point(ctx context.Context, t *page.Tab) (page.Point, error) {
	v, err := page.MeasureViewport(ctx, t)
	at := page.Point{X: v.Width / 2, Y: v.Height / 2}
	if a.Position == "center-lower" {
		at.Y = v.Height * 2 / 3 // This is clear of the bars and prompts that editors put on top.
	} else if a.X != nil {
		at = page.Point{X: *a.X, Y: *a.Y}
	}
	if err == nil && (at.X < 0 || at.Y < 0 || at.X >= v.Width || at.Y >= v.Height) {
		err = fmt.Errorf("(%g, %g) is outside the viewport of %gx%g; scroll first", at.X, at.Y, v.Width, v.Height)
	}
	return at, err
}

type hoverArgs struct {
	Ref string `json:"ref" arg:"" need:""`
	OnSnapshot
}

func hover(x *call, a *hoverArgs) error {
	return step{on: a.OnSnapshot, refs: []string{a.Ref}, act: func(ctx context.Context, v *visit, elements []page.Element) error {
		return perform(ctx, v, input.Hover{}, elements[0])
	}}.run(x)
}

type scrollArgs struct {
	Ref       string `json:"ref,omitempty" arg:"" optional:""`
	Direction string `json:"direction,omitempty" arg:"" optional:"" of:"up,down,left,right"`
	Amount    int    `json:"amount,omitempty" help:"Pixels"`
	OnSnapshot
}

var directions = map[string]page.Point{"up": {Y: -1}, "down": {Y: 1}, "left": {X: -1}, "right": {X: 1}}

func scroll(x *call, a *scrollArgs) error {
	if _, isDirection := directions[a.Ref]; isDirection && a.Direction == "" { // given by place
		a.Ref, a.Direction = "", a.Ref
	}
	revealOnly := a.Ref != "" && a.Direction == "" && a.Amount == 0
	if err := within("amount", &a.Amount, 600, 1, 100_000_000); err != nil {
		return err
	}
	s := step{on: a.OnSnapshot, refs: optional(a.Ref), settlesItself: !revealOnly}
	s.act = func(ctx context.Context, v *visit, elements []page.Element) error {
		v.acted = true
		if revealOnly {
			_, err := page.Reveal(ctx, elements[0])
			return err
		}
		unit := directions[cmp.Or(a.Direction, "down")]
		offset, end, err := input.Scroll(ctx, v.tab, first(elements), page.Point{X: unit.X * float64(a.Amount), Y: unit.Y * float64(a.Amount)})
		if err == nil {
			v.reply.tell(event.Scrolled{Offset: offset, End: end})
		}
		return err
	}
	return s.run(x)
}

func optional(ref string) []string {
	if ref == "" {
		return nil
	}
	return []string{ref}
}

func first(elements []page.Element) *page.Element {
	if len(elements) == 0 {
		return nil
	}
	return &elements[0]
}

type dragArgs struct {
	SourceRef string `json:"source_ref" arg:"" need:""`
	TargetRef string `json:"target_ref" arg:"" need:""`
	OnSnapshot
}

func drag(x *call, a *dragArgs) error {
	return step{on: a.OnSnapshot, refs: []string{a.SourceRef, a.TargetRef}, act: func(ctx context.Context, v *visit, elements []page.Element) error {
		// Scrolling to the target may recycle it, so it is verified before the source is picked up.
		target, err := aimAndVerify(ctx, v, input.Hover{}, elements[1], 1)
		if err != nil && !errors.Is(err, input.ErrChanged) {
			return err
		}
		return perform(ctx, v, enabledOnly{&input.Drag{Target: target}}, elements[0])
	}}.run(x)
}
