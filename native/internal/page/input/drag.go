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

// Drag drags an element, or what is at a point, natively or by pointer events, as the page has it.
type Drag struct {
	// Target is what to drop on. If it is nil, FindTarget gives it once the drag has begun, or else To is the point.
	Target     *page.Element
	FindTarget func(context.Context) (page.Element, error)
	To         page.Point
	// Hold is how long the button is down before the pointer moves.
	Hold time.Duration
	// From is where the drag starts. Aim sets it for an element.
	From page.Point

	// ignored says that the page showed no sign of a drag before the release.
	ignored bool
}

// Aim moves the pointer onto the source.
func (d *Drag) Aim(ctx context.Context, source page.Element) error {
	spot, err := pointAt(ctx, source)
	if err != nil {
		return err
	}
	d.From = spot.Point
	return pressRefusal(ctx, source, spot)
}

// Do presses on the source, moves and releases.
func (d *Drag) Do(ctx context.Context, source page.Element) error {
	if err := source.Call(ctx, nil, "noteDragStart"); err != nil {
		return err
	}
	return d.run(ctx, source.Document, source.Tab, func(held *heldPointer) error {
		return confirmPress(ctx, source, func() error { return held.press(ctx) }, func() error { return held.release(ctx) })
	})
}

// DoFromPoint drags whatever is at From.
func (d *Drag) DoFromPoint(ctx context.Context, tab *page.Tab) error {
	if err := (Mouse{tab}).Move(ctx, d.From); err != nil {
		return err
	}
	return d.run(ctx, tab.Documents.All()[0], tab, func(held *heldPointer) error { return held.press(ctx) })
}

func (d *Drag) run(ctx context.Context, doc *page.Document, tab *page.Tab, press func(*heldPointer) error) error {
	tab.Dialogs.TakeDrag(ctx, 0)
	cdpconn.Start(tab.Session(), cdpinput.SetInterceptDrags, cdpinput.SetInterceptDragsParams{Enabled: true})
	defer cdpconn.Start(tab.Session(), cdpinput.SetInterceptDrags, cdpinput.SetInterceptDragsParams{})
	held := &heldPointer{mouse: Mouse{tab}, at: d.From}
	if err := press(held); err != nil {
		return err
	}
	before := changesSoFar(ctx, doc)
	err := d.carry(ctx, held)
	d.ignored = err == nil && held.native == nil && changesSoFar(ctx, doc) == before
	release := held.release
	if event.IsRefusal(err) {
		release = held.releaseWithoutClick
		err = errors.Join(Incomplete("the drag was begun and taken back, because %v", err), held.moveTo(ctx, d.From, 1))
	}
	if err != nil && held.entered {
		err = errors.Join(err, held.dragEvent(ctx, "dragCancel"))
	}
	return errors.Join(err, release(ctx))
}

// changesSoFar returns a count that rises with each change of a document, or -1 if that has gone.
func changesSoFar(ctx context.Context, doc *page.Document) (count int) {
	if doc.Call(ctx, &count, "changesSoFar") != nil {
		return -1
	}
	return count
}

// lift begins the drag, and finds a target that shows only now.
func (d *Drag) lift(ctx context.Context, held *heldPointer) error {
	if err := hold(ctx, d.Hold); err != nil {
		return err
	}
	// A drag starts only past a few pixels.
	if err := held.moveTo(ctx, page.Point{X: d.From.X + 6, Y: d.From.Y + 6}, 2); err != nil {
		return err
	}
	held.noticeNativeDrag(ctx, dragStartLimit)
	if d.FindTarget == nil {
		return nil
	}
	// Some zones wait for a longer way, or for the drag to enter the page.
	if err := held.moveTo(ctx, page.Point{X: d.From.X + 16, Y: d.From.Y + 16}, 2); err != nil {
		return err
	}
	target, err := d.FindTarget(ctx)
	if err == nil {
		d.Target = &target
	}
	return err
}

func (d *Drag) carry(ctx context.Context, held *heldPointer) error {
	if err := d.lift(ctx, held); err != nil {
		return err
	}
	to, err := d.revealTarget(ctx)
	if err == nil {
		err = held.moveTo(ctx, to, 8)
	}
	if err == nil && d.Target != nil { // Sortable lists swap only past the middle.
		err = held.moveTo(ctx, page.Point{X: to.X, Y: to.Y + math.Copysign(2, to.Y-d.From.Y)}, 2)
	}
	if err == nil && d.Target != nil && held.entered {
		err = d.seekDropZone(ctx, held)
	}
	if err == nil && held.entered {
		err = held.dragEvent(ctx, "drop")
	}
	return err
}

// seekDropZone moves on from a target that takes no drop, such as a column's heading, to the zone that it stands for.
func (d *Drag) seekDropZone(ctx context.Context, held *heldPointer) error {
	var offsets []page.Point
	err := d.Target.Call(ctx, &offsets, "otherDropPoints")
	start := held.at
	for _, offset := range offsets {
		var accepted bool
		if err = held.moveTo(ctx, page.Point{X: start.X + offset.X, Y: start.Y + offset.Y}, 3); err == nil {
			err = d.Target.Document.Call(ctx, &accepted, "dropAccepted")
		}
		if err != nil || accepted {
			break
		}
	}
	return err
}

// revealTarget returns the target's middle, which what is dragged may cover by
// now. A target that has to be scrolled to is verified again.
func (d *Drag) revealTarget(ctx context.Context) (page.Point, error) {
	if d.Target == nil {
		return d.To, nil
	}
	var spot struct {
		Outside bool `json:"outside"`
	}
	err := d.Target.Call(ctx, &spot, "reveal", "")
	if err == nil && spot.Outside {
		_, err = page.Reveal(ctx, *d.Target)
	}
	if spot.Outside && err == nil || event.IsRefusal(err) {
		*d.Target, err = d.Target.Tab.Engine.Recheck(ctx, *d.Target)
	}
	if err != nil {
		return page.Point{}, err
	}
	return page.Reveal(ctx, *d.Target)
}

// Outcome says where the source has ended up, once the page has settled. It is
// nil if the source has gone, which the diff shows.
func (d *Drag) Outcome(ctx context.Context, source page.Element) (event.Event, error) {
	now, err := source.Tab.Engine.Follow(ctx, source)
	if now == nil || now.Doc != source.Doc {
		return nil, err
	}
	source.ID = now.ID
	var place struct {
		Moved   bool   `json:"moved"`
		Missed  bool   `json:"missed"`
		Heading string `json:"heading"`
		page.Point
	}
	outcome, targetID := event.Dragged{Source: source.String(), MayNeedHold: d.ignored && d.Hold == 0}, 0
	if d.Target != nil && d.Target.Document == source.Document {
		outcome.Target, targetID = d.Target.String(), d.Target.ID
	}
	if err := source.Call(ctx, &place, "dragOutcome", targetID); err != nil {
		return nil, err
	}
	outcome.Moved, outcome.Missed, outcome.Heading, outcome.X, outcome.Y = place.Moved, place.Missed, place.Heading, int(place.X), int(place.Y)
	return outcome, nil
}
