package page

import (
	"context"
	"errors"
	"math"
	"time"

	"github.com/chromedp/cdproto/input"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// dragged is what a native drag carries.
type dragged struct{ data *input.DragData }

// Drag drags one element onto another, natively or by pointer events, as the page has it.
func (t *Tab) Drag(ctx context.Context, source, target Element) error {
	if _, err := t.locate(ctx, target, false); err != nil {
		return err
	}
	from, err := t.Hover(ctx, source)
	if err != nil {
		return err
	}
	t.update(func() { t.dragged = nil })
	cdpconn.Start(t.main(), input.SetInterceptDrags, input.SetInterceptDragsParams{Enabled: true})
	defer cdpconn.Start(t.main(), input.SetInterceptDrags, input.SetInterceptDragsParams{})
	d := drag{t: t, at: from}
	err = t.mouse(input.DispatchMouseEventParams{Type: "mousePressed", Button: "left", Buttons: 1, ClickCount: 1, Force: 0.5}, from).Err(ctx)
	if err == nil {
		err = d.moveTo(ctx, Point{from.X + 6, from.Y + 6}, 2) // past the distance at which a drag starts
	}
	t.await(ctx, time.Now().Add(60*time.Millisecond), func() bool { return t.dragged != nil })
	if err == nil {
		var to Point
		if to, err = t.locate(ctx, target, true); err == nil { // what is dragged may cover it now
			err = d.moveTo(ctx, to, 8)
		}
		if err == nil {
			err = d.moveTo(ctx, Point{to.X, to.Y + math.Copysign(2, to.Y-from.Y)}, 2) // sortable lists swap past the middle
		}
	}
	if d.entered && err == nil {
		err = d.event(ctx, "drop")
	}
	return errors.Join(err, t.mouse(input.DispatchMouseEventParams{Type: "mouseReleased", Button: "left", ClickCount: 1}, d.at).Err(ctx))
}

type drag struct {
	t       *Tab
	at      Point
	entered bool
}

func (d *drag) moveTo(ctx context.Context, to Point, steps int) (err error) {
	for left := float64(steps); left > 0 && err == nil; left-- {
		d.at = Point{d.at.X + (to.X-d.at.X)/left, d.at.Y + (to.Y-d.at.Y)/left}
		switch {
		case read(d.t, func() bool { return d.t.dragged == nil }):
			err = d.t.mouse(input.DispatchMouseEventParams{Type: "mouseMoved", Button: "left", Buttons: 1, Force: 0.5}, d.at).Err(ctx)
		case d.entered:
			err = errors.Join(d.event(ctx, "dragOver"), d.t.worlds[0].call(ctx, nil, "nextFrame"))
		default:
			d.entered, err = true, d.event(ctx, "dragEnter")
		}
	}
	return err
}

func (d *drag) event(ctx context.Context, kind input.DispatchDragEventType) error {
	data := read(d.t, func() *input.DragData { return d.t.dragged.data })
	return cdpconn.Start(d.t.main(), input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: d.at.X, Y: d.at.Y, Data: data}).Err(ctx)
}
