package tools

import (
	"cmp"
	"context"
	"time"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/page/input"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

func init() {
	register(click)
	register(hover)
	register(scroll)
}

func click(x *call, a *verb.Click) error {
	hold := time.Duration(a.HoldMS) * time.Millisecond
	return action{targets: targetsOf(x.step, engine.ToPoint), extraTime: hold, tellsAppearance: a.Ref != "", do: func(ctx context.Context, v *visit, elements []page.Element) error {
		modifiers, err := input.Keyboard{Tab: v.tab}.ParseModifiers(a.Modifiers)
		if err != nil {
			return err
		}
		buttons := input.Buttons{Button: a.Button, Count: cmp.Or(a.Count, 1), Modifiers: modifiers, Hold: hold}
		if a.Ref != "" {
			return perform(ctx, v, enabledOnly{&input.Click{Buttons: buttons}}, elements[0])
		}
		at, err := pointToClick(ctx, v.tab, a)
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

// pointToClick returns where a click without a ref goes.
func pointToClick(ctx context.Context, t *page.Tab, a *verb.Click) (page.Point, error) {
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

func hover(x *call, a *verb.Hover) error {
	return action{targets: targetsOf(x.step, engine.ToPoint), kind: engine.Passing, do: func(ctx context.Context, v *visit, elements []page.Element) error {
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

func scroll(x *call, a *verb.Scroll) error {
	act := action{targets: targetsOf(x.step, engine.ToPoint), kind: engine.Passing, settlesItself: !a.OnlyReveals()}
	act.do = func(ctx context.Context, v *visit, elements []page.Element) error {
		v.acted = true
		if a.OnlyReveals() {
			_, err := page.Reveal(ctx, elements[0])
			return err
		}
		dx, dy := a.Distance()
		offset, end, err := input.Scroll(ctx, v.tab, first(elements), page.Point{X: float64(dx), Y: float64(dy)})
		if err == nil {
			v.reply.tell(event.Scrolled{Offset: offset, End: end})
		}
		return err
	}
	return act.run(x)
}

func first(elements []page.Element) *page.Element {
	if len(elements) == 0 {
		return nil
	}
	return &elements[0]
}
