package input

import (
	"cmp"
	"context"
	"math"
	"time"

	"github.com/chromedp/cdproto/cdp"
	cdpinput "github.com/chromedp/cdproto/input"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page"
)

// Mouse sends pointer events to points of a tab's viewport.
type Mouse struct{ Tab *page.Tab }

// Buttons says how to click. The zero value is one plain left click.
type Buttons struct {
	Button    string
	Count     int
	Modifiers Modifiers
	// Hold is how long the button stays down.
	Hold time.Duration
}

var buttonBits = map[string]int64{"left": 1, "right": 2, "middle": 4}

func (m Mouse) send(p cdpinput.DispatchMouseEventParams, at page.Point) cdpconn.Pending[cdp.Empty] {
	p.X, p.Y = at.X, at.Y
	if p.Buttons != 0 {
		p.Force = 0.5
	}
	return cdpconn.Start(m.Tab.Session(), cdpinput.DispatchMouseEvent, p)
}

// Move moves the pointer to a point.
func (m Mouse) Move(ctx context.Context, to page.Point) error {
	return m.send(cdpinput.DispatchMouseEventParams{Type: "mouseMoved"}, to).Err(ctx)
}

// Click presses and releases a button at a point.
func (m Mouse) Click(ctx context.Context, at page.Point, b Buttons) error {
	if b.Hold > 0 {
		if err := m.press(at, b, 1).Err(ctx); err != nil {
			return err
		}
		return m.releaseAfterHold(ctx, at, b)
	}
	var last cdpconn.Pending[cdp.Empty]
	for number := 1; number <= max(b.Count, 1); number++ {
		last = m.clickNumber(at, b, number)
	}
	return last.Err(ctx)
}

// clickNumber sends one click of several, counted from 1.
func (m Mouse) clickNumber(at page.Point, b Buttons, number int) cdpconn.Pending[cdp.Empty] {
	m.press(at, b, number)
	return m.release(at, b, number)
}

func (b Buttons) event(kind cdpinput.DispatchMouseEventType, number int) cdpinput.DispatchMouseEventParams {
	return cdpinput.DispatchMouseEventParams{Type: kind, Button: cdpinput.MouseButton(cmp.Or(b.Button, "left")), ClickCount: int64(number), Modifiers: int64(b.Modifiers)}
}

func (m Mouse) press(at page.Point, b Buttons, number int) cdpconn.Pending[cdp.Empty] {
	p := b.event("mousePressed", number)
	p.Buttons = buttonBits[string(p.Button)]
	return m.send(p, at)
}

func (m Mouse) release(at page.Point, b Buttons, number int) cdpconn.Pending[cdp.Empty] {
	return m.send(b.event("mouseReleased", number), at)
}

// releaseAfterHold lets the button go, also if the call ends first.
func (m Mouse) releaseAfterHold(ctx context.Context, at page.Point, b Buttons) error {
	held := hold(ctx, b.Hold)
	return cmp.Or(held, m.release(at, b, 1).Err(ctx))
}

// hold waits while a button is down.
func hold(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(d):
		return nil
	}
}

// reach is page.Search, but for an element that cannot be hit the pointer first goes where a person's would:
// a shield or a tooltip leaves when it moves, and rows show their actions only under it.
func reach(ctx context.Context, e page.Element) (page.Spot, error) {
	spot, err := page.Search(ctx, e)
	if at, covered := spot.OnCover(ctx); err == nil && covered {
		if err = stir(ctx, e, at); err == nil {
			spot, err = page.Search(ctx, e)
		}
	}
	var holders []int
	if err != nil || spot.Found() || e.Call(ctx, &holders, "holders") != nil {
		return spot, err
	}
	for _, id := range holders {
		holder := e
		holder.ID, holder.Words = id, engine.Words{}
		if err := HoverAndRest(ctx, holder); err != nil && !event.IsRefusal(err) {
			return spot, err
		}
		if now, err := page.Search(ctx, e); err != nil || now.Found() {
			return now, err
		}
	}
	return spot, nil
}

// stir moves the pointer to a point, and gives an element's page time to answer.
// It takes two steps, since the pointer may be there already.
func stir(ctx context.Context, e page.Element, at page.Point) error {
	for _, to := range []page.Point{{X: at.X, Y: at.Y + 1}, at} {
		if err := (Mouse{e.Tab}).Move(ctx, to); err != nil {
			return err
		}
	}
	for doc := e.Document; doc != nil; doc = doc.Parent {
		if err := doc.Call(ctx, nil, "awaitPointerAnswer"); err != nil {
			return err
		}
	}
	return nil
}

// HoverAndRest moves the pointer onto an element, if that can be hit, and gives the page a frame to answer.
func HoverAndRest(ctx context.Context, e page.Element) error {
	spot, err := page.Search(ctx, e)
	if err != nil || !spot.Found() {
		return err
	}
	if err := (Mouse{e.Tab}).Move(ctx, spot.Point); err != nil {
		return err
	}
	return e.Document.Call(ctx, nil, "nextFrame")
}

// pointAt moves the pointer onto an element, and follows it if that shifts it.
func pointAt(ctx context.Context, e page.Element) (page.Spot, error) {
	spot, err := reach(ctx, e)
	for try := 0; err == nil && spot.Found() && try < 3; try++ {
		before := spot.Point
		if spot.LosesPress { // It may take presses once the pointer is over its row.
			err = stir(ctx, e, before)
		} else {
			err = Mouse{e.Tab}.Move(ctx, before)
		}
		if err == nil {
			spot, err = page.Search(ctx, e)
		}
		if math.Abs(spot.X-before.X)+math.Abs(spot.Y-before.Y) < 1 {
			break
		}
	}
	return spot, err
}

// pressRefusal says why an element cannot be pressed at a spot, and is nil if it can.
func pressRefusal(ctx context.Context, e page.Element, spot page.Spot) error {
	if spot.Found() && spot.LosesPress {
		return e.Refuse("takes no clicks, since the page has switched it off with pointer-events: none")
	}
	return spot.Refusal(ctx, e)
}

// Hover moves the pointer onto an element.
type Hover struct{ inView }

// Do moves the pointer.
func (Hover) Do(ctx context.Context, e page.Element) error {
	spot, err := pointAt(ctx, e)
	if err != nil {
		return err
	}
	return spot.Refusal(ctx, e)
}
