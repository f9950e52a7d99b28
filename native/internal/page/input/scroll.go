package input

import (
	"context"

	"github.com/chromedp/cdproto/cdp"
	cdpinput "github.com/chromedp/cdproto/input"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/page"
)

// cdproto leaves out a delta of zero, which the browser demands.
var wheel = cdp.Command[map[string]any, cdp.Empty]{Method: cdpinput.CommandDispatchMouseEvent}

// Scroll turns the wheel over an element or, with nil, over the page, and
// waits for the result. It returns the new offset and the largest possible one.
func Scroll(ctx context.Context, t *page.Tab, e *page.Element, by page.Point) (offset, end int, err error) {
	v, err := page.MeasureViewport(ctx, t)
	if err != nil {
		return 0, 0, err
	}
	// Element zero is the document.
	subject := page.Element{Tab: t, Document: t.Documents.All()[0]}
	if e != nil {
		subject = *e
	}
	err = t.Settler.Act(ctx, func() error { return turnWheel(ctx, subject, page.Point{X: v.Width / 2, Y: v.Height / 2}, by) }, subject)
	var position [2]int
	if err == nil && subject.Document.Call(ctx, &position, "scrolled", by.Y != 0) != nil {
		position = [2]int{} // The scrolling led to another document.
	}
	return position[0], position[1], err
}

func turnWheel(ctx context.Context, e page.Element, at, by page.Point) (err error) {
	inDocument := at
	if e.ID != 0 {
		if at, err = page.Reveal(ctx, e); err != nil {
			return err
		}
		if err := e.Call(ctx, &inDocument, "reveal", ""); err != nil {
			return err
		}
	}
	var reaches bool
	if err := e.Call(ctx, &reaches, "aimWheel", inDocument, by.X, by.Y); err != nil || !reaches {
		return err
	}
	if err := (Mouse{e.Tab}).Move(ctx, at); err != nil {
		return err
	}
	turn := map[string]any{"type": "mouseWheel", "x": at.X, "y": at.Y, "deltaX": by.X, "deltaY": by.Y}
	if err := cdpconn.Start(e.Tab.Session(), wheel, turn).Err(ctx); err != nil {
		return err
	}
	// The compositor scrolls first, and the page hears of it a frame later.
	return e.Document.Call(ctx, nil, "nextFrame")
}
