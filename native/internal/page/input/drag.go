package input

import (
	"context"
	"errors"
	"math"
	"time"

	cdpinput "github.com/chromedp/cdproto/input"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page"
)

// The browser says this soon that a native drag has begun.
const dragStartLimit = 60 * time.Millisecond

// Drag drags an element onto another, natively or by pointer events, as the page has it.
type Drag struct {
	Target page.Element
	from   page.Point
}

// Aim moves the pointer onto the source.
func (d *Drag) Aim(ctx context.Context, source page.Element) (err error) {
	d.from, err = pointAt(ctx, source)
	return err
}

// Do presses, moves and releases.
func (d *Drag) Do(ctx context.Context, source page.Element) error {
	tab := source.Tab
	tab.Dialogs.TakeDrag(ctx, 0)
	cdpconn.Start(tab.Session(), cdpinput.SetInterceptDrags, cdpinput.SetInterceptDragsParams{Enabled: true})
	defer cdpconn.Start(tab.Session(), cdpinput.SetInterceptDrags, cdpinput.SetInterceptDragsParams{})
	held := heldPointer{mouse: Mouse{tab}, at: d.from}
	if err := confirmPress(ctx, source, func() error { return held.press(ctx) }, func() error { return held.release(ctx) }); err != nil {
		return err
	}
	err := d.carry(ctx, &held)
	if event.IsRefusal(err) {
		err = errors.Join(Incomplete("%s was picked up and put back, because %v", source, err), held.moveTo(ctx, d.from, 1))
	}
	if err != nil && held.entered {
		err = errors.Join(err, held.dragEvent(ctx, "dragCancel"))
	}
	return errors.Join(err, held.release(ctx))
}

func (d *Drag) carry(ctx context.Context, held *heldPointer) error {
	// A drag starts only past a few pixels.
	if err := held.moveTo(ctx, page.Point{X: d.from.X + 6, Y: d.from.Y + 6}, 2); err != nil {
		return err
	}
	held.noticeNativeDrag(ctx, dragStartLimit)
	to, err := d.revealTarget(ctx)
	if err == nil {
		err = held.moveTo(ctx, to, 8)
	}
	if err == nil { // Sortable lists swap only past the middle.
		err = held.moveTo(ctx, page.Point{X: to.X, Y: to.Y + math.Copysign(2, to.Y-d.from.Y)}, 2)
	}
	if err == nil && held.entered {
		err = held.dragEvent(ctx, "drop")
	}
	return err
}

// revealTarget returns the target's middle, which what is dragged may cover by
// now. A target that has to be scrolled to is verified again.
func (d *Drag) revealTarget(ctx context.Context) (page.Point, error) {
	var spot struct {
		Outside bool `json:"outside"`
	}
	err := d.Target.Call(ctx, &spot, "reveal", "")
	if err == nil && spot.Outside {
		_, err = page.Reveal(ctx, d.Target)
	}
	if spot.Outside && err == nil || event.IsRefusal(err) {
		d.Target, err = d.Target.Tab.Engine.Recheck(ctx, d.Target)
	}
	if err != nil {
		return page.Point{}, err
	}
	return page.Reveal(ctx, d.Target)
}

// heldPointer is the pointer while its button is down.
type heldPointer struct {
	mouse Mouse
	at    page.Point
	// native is what the browser's own drag carries, once one has begun.
	native  *cdpinput.DragData
	entered bool
}

func (h *heldPointer) press(ctx context.Context) error {
	return h.mouse.send(cdpinput.DispatchMouseEventParams{Type: "mousePressed", Button: "left", Buttons: 1, ClickCount: 1}, h.at).Err(ctx)
}

func (h *heldPointer) release(ctx context.Context) error {
	return h.mouse.send(cdpinput.DispatchMouseEventParams{Type: "mouseReleased", Button: "left", ClickCount: 1}, h.at).Err(ctx)
}

func (h *heldPointer) noticeNativeDrag(ctx context.Context, within time.Duration) {
	if h.native == nil {
		h.native = h.mouse.Tab.Dialogs.TakeDrag(ctx, within)
	}
}

func (h *heldPointer) moveTo(ctx context.Context, to page.Point, steps int) (err error) {
	for left := float64(steps); left > 0 && err == nil; left-- {
		h.at = page.Point{X: h.at.X + (to.X-h.at.X)/left, Y: h.at.Y + (to.Y-h.at.Y)/left}
		h.noticeNativeDrag(ctx, 0)
		switch {
		case h.native == nil:
			err = h.mouse.send(cdpinput.DispatchMouseEventParams{Type: "mouseMoved", Button: "left", Buttons: 1}, h.at).Err(ctx)
		case h.entered:
			err = errors.Join(h.dragEvent(ctx, "dragOver"), h.mouse.Tab.Documents.All()[0].Call(ctx, nil, "nextFrame"))
		default:
			h.entered = true
			err = h.dragEvent(ctx, "dragEnter")
		}
	}
	return err
}

func (h *heldPointer) dragEvent(ctx context.Context, kind cdpinput.DispatchDragEventType) error {
	p := cdpinput.DispatchDragEventParams{Type: kind, X: h.at.X, Y: h.at.Y, Data: h.native}
	return cdpconn.Start(h.mouse.Tab.Session(), cdpinput.DispatchDragEvent, p).Err(ctx)
}
