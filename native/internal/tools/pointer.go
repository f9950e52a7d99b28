package tools

import (
	"cmp"
	"context"
	"errors"

	"github.com/tabdelta/tabdelta/core/engine"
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
	return step{on: a.OnSnapshot, targets: a.targets(a.Ref), tellsAppearance: a.Ref != "", act: func(ctx context.Context, v *visit, elements []page.Element) error {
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
	if a.X != nil {
		return pointIn(ctx, t, *a.X, *a.Y)
	}
	v, err := page.MeasureViewport(ctx, t)
	if a.Position == "center-lower" { // This is clear of the bars and prompts that editors put on top.
		return page.Point{X: v.Width / 2, Y: v.Height * 2 / 3}, err
	}
	return page.Point{X: v.Width / 2, Y: v.Height / 2}, err
}

// pointIn refuses a point outside a tab's viewport.
func pointIn(ctx context.Context, t *page.Tab, x, y float64) (page.Point, error) {
	v, err := page.MeasureViewport(ctx, t)
	if err == nil && (x < 0 || y < 0 || x >= v.Width || y >= v.Height) {
		err = event.Refuse("(%g, %g) is outside the viewport of %gx%g; scroll first", x, y, v.Width, v.Height)
	}
	return page.Point{X: x, Y: y}, err
}

// isRefOrPoint says whether exactly one of a ref and a whole point is given.
func isRefOrPoint(ref string, x, y *float64) bool {
	return (x == nil) == (y == nil) && (ref == "") != (x == nil)
}

type hoverArgs struct {
	Ref string   `json:"ref,omitempty" arg:"" optional:""`
	X   *float64 `json:"x,omitempty"`
	Y   *float64 `json:"y,omitempty"`
	OnSnapshot
}

func hover(x *call, a *hoverArgs) error {
	if !isRefOrPoint(a.Ref, a.X, a.Y) {
		return errors.New("hover takes a ref, or x and y")
	}
	return step{on: a.OnSnapshot, targets: a.targets(a.Ref), kind: engine.Passing, act: func(ctx context.Context, v *visit, elements []page.Element) error {
		if a.Ref != "" {
			return perform(ctx, v, input.Hover{}, elements[0])
		}
		at, err := pointIn(ctx, v.tab, *a.X, *a.Y)
		if err != nil {
			return err
		}
		v.acted = true
		return input.Mouse{Tab: v.tab}.Move(ctx, at)
	}}.run(x)
}

type scrollArgs struct {
	Ref       string `json:"ref,omitempty" arg:"" optional:""`
	Direction string `json:"direction,omitempty" arg:"" optional:"" of:"up,down,left,right"`
	Amount    int    `json:"amount,omitempty" help:"Pixels"`
	OnSnapshot
}

var directions = map[string]page.Point{"up": {Y: -1}, "down": {Y: 1}, "left": {X: -1}, "right": {X: 1}}

// placeTarget takes the one word that was given by place for the direction, if it is one.
func (a *scrollArgs) placeTarget() {
	if _, isDirection := directions[a.Ref]; isDirection && a.Direction == "" {
		a.Ref, a.Direction = "", a.Ref
	}
}

func scroll(x *call, a *scrollArgs) error {
	a.placeTarget()
	revealOnly := a.Ref != "" && a.Direction == "" && a.Amount == 0
	if err := within("amount", &a.Amount, 600, 1, 100_000_000); err != nil {
		return err
	}
	s := step{on: a.OnSnapshot, targets: a.targets(a.Ref), kind: engine.Passing, settlesItself: !revealOnly}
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

func first(elements []page.Element) *page.Element {
	if len(elements) == 0 {
		return nil
	}
	return &elements[0]
}
