package tools

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/tabdelta/tabdelta/native/internal/page"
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
	modifiers, err := page.ParseModifiers(a.Modifiers)
	if err = cmp.Or(err, within("count", &a.Count, 1, 1, 10)); err != nil {
		return err
	}
	press := page.Press{Button: a.Button, Count: a.Count, Modifiers: modifiers}
	if a.Ref != "" {
		return x.onEnabled(a.Ref, func(ctx context.Context, e page.Element) error { return x.tab.Click(ctx, e, press) })
	}
	return x.perform(nil, func(ctx context.Context, _ []page.Element) error {
		v, err := x.tab.Viewport(ctx)
		if err != nil {
			return err
		}
		at := page.Point{X: v.Width / 2, Y: v.Height / 2}
		if a.Position == "center-lower" {
			at.Y = v.Height * 2 / 3 // clear of the bars and prompts that editors put on top
		} else if a.X != nil {
			at = page.Point{X: *a.X, Y: *a.Y}
		}
		if at.X < 0 || at.Y < 0 || at.X >= v.Width || at.Y >= v.Height {
			return fmt.Errorf("(%g, %g) is outside the viewport of %gx%g; scroll first", at.X, at.Y, v.Width, v.Height)
		}
		if err := x.tab.Move(ctx, at); err != nil {
			return err
		}
		return x.tab.ClickAt(ctx, at, press)
	})
}

type hoverArgs struct {
	Ref string `json:"ref" arg:"" need:""`
	OnSnapshot
}

func hover(x *call, a *hoverArgs) error {
	return x.perform([]string{a.Ref}, func(ctx context.Context, elements []page.Element) error {
		_, err := x.tab.Hover(ctx, elements[0])
		return err
	})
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
	if a.Ref != "" && a.Direction == "" && a.Amount == 0 {
		return x.perform([]string{a.Ref}, func(ctx context.Context, elements []page.Element) error { return x.tab.Reveal(ctx, elements[0]) })
	}
	if err := within("amount", &a.Amount, 600, 1, 100_000_000); err != nil {
		return err
	}
	unit := directions[cmp.Or(a.Direction, "down")]
	return x.act(navigationLimit, optional(a.Ref), func(ctx context.Context, elements []page.Element) error {
		offset, end, err := x.tab.Scroll(ctx, first(elements), page.Point{X: unit.X * float64(a.Amount), Y: unit.Y * float64(a.Amount)})
		if err == nil {
			x.notices = append(x.notices, fmt.Sprintf("scroll: at %d of %d px", offset, end))
		}
		return err
	})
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
	return x.perform([]string{a.SourceRef, a.TargetRef}, func(ctx context.Context, elements []page.Element) error {
		if err := enabled(elements[0]); err != nil {
			return err
		}
		return x.tab.Drag(ctx, elements[0], elements[1])
	})
}
