package page

import (
	"context"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// Reveal scrolls an element into view, if it is not.
func (t *Tab) Reveal(ctx context.Context, e Element) error {
	_, err := t.locate(ctx, e, true)
	return err
}

// Viewport is the visible part of the main document, in CSS pixels.
type Viewport struct {
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	Left   float64 `json:"left"`
	Top    float64 `json:"top"`
	// Scale is device pixels to the CSS pixel.
	Scale float64 `json:"scale"`
}

// Viewport measures the tab.
func (t *Tab) Viewport(ctx context.Context) (v Viewport, err error) {
	worlds, err := t.documents(ctx)
	if err != nil {
		return v, err
	}
	return v, worlds[0].call(ctx, &v, "viewport")
}

// cdproto leaves out a delta of zero, which the browser demands.
var wheel = cdp.Command[map[string]any, cdp.Empty]{Method: input.CommandDispatchMouseEvent}

// Scroll turns the wheel over an element or, with nil, over the page, and
// waits for the result. It returns the new offset and the largest possible one.
func (t *Tab) Scroll(ctx context.Context, e *Element, by Point) (offset, end int, err error) {
	v, err := t.Viewport(ctx)
	if err != nil {
		return 0, 0, err
	}
	subject, at := Element{world: t.worlds[0]}, Point{v.Width / 2, v.Height / 2}
	inner := at
	err = t.Act(ctx, func() error {
		if e != nil {
			var s spot
			subject = *e
			if at, err = t.locate(ctx, subject, true); err == nil {
				err = subject.call(ctx, &s, "locate", "", true)
			}
			if inner = s.Point; err != nil {
				return err
			}
		}
		var reaches bool
		if err := subject.call(ctx, &reaches, "aimWheel", inner, by.X, by.Y); err != nil || !reaches {
			return err
		}
		if err := t.Move(ctx, at); err != nil {
			return err
		}
		if err := cdpconn.Start(t.main(), wheel, map[string]any{"type": "mouseWheel", "x": at.X, "y": at.Y, "deltaX": by.X, "deltaY": by.Y}).Err(ctx); err != nil {
			return err
		}
		// The compositor scrolls first, and the page hears of it a frame later.
		return subject.world.call(ctx, nil, "nextFrame")
	}, elementsOf(e)...)
	var position [2]int
	if err == nil && subject.world.call(ctx, &position, "scrolled", by.Y != 0) != nil {
		position = [2]int{} // the scrolling led to another document
	}
	return position[0], position[1], err
}

func elementsOf(e *Element) []Element {
	if e == nil {
		return nil
	}
	return []Element{*e}
}
