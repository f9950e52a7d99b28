package input

import (
	"cmp"
	"context"
	"math"

	"github.com/chromedp/cdproto/cdp"
	cdpinput "github.com/chromedp/cdproto/input"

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
	var last cdpconn.Pending[cdp.Empty]
	for number := 1; number <= max(b.Count, 1); number++ {
		last = m.clickNumber(at, b, number)
	}
	return last.Err(ctx)
}

// clickNumber sends one click of several, counted from 1.
func (m Mouse) clickNumber(at page.Point, b Buttons, number int) cdpconn.Pending[cdp.Empty] {
	button := cmp.Or(b.Button, "left")
	p := cdpinput.DispatchMouseEventParams{Button: cdpinput.MouseButton(button), ClickCount: int64(number), Modifiers: int64(b.Modifiers)}
	p.Type, p.Buttons = "mousePressed", buttonBits[button]
	m.send(p, at)
	p.Type, p.Buttons = "mouseReleased", 0
	return m.send(p, at)
}

// reach is page.Locate, but an element that cannot be hit is first hovered
// for: rows show their actions only under the pointer.
func reach(ctx context.Context, e page.Element) (page.Point, error) {
	at, refusal := page.Locate(ctx, e)
	var holders []int
	if !event.IsRefusal(refusal) || e.Call(ctx, &holders, "holders") != nil {
		return at, refusal
	}
	for _, id := range holders {
		holder := e
		holder.ID = id
		if err := HoverAndRest(ctx, holder); event.IsRefusal(err) {
			continue
		} else if err != nil {
			return at, err
		}
		if at, err := page.Locate(ctx, e); !event.IsRefusal(err) {
			return at, err
		}
	}
	return at, refusal
}

// HoverAndRest moves the pointer onto an element, and gives the page a frame to answer.
func HoverAndRest(ctx context.Context, e page.Element) error {
	at, err := page.Locate(ctx, e)
	if err == nil {
		err = Mouse{e.Tab}.Move(ctx, at)
	}
	if err != nil {
		return err
	}
	return e.Document.Call(ctx, nil, "nextFrame")
}

// pointAt moves the pointer onto an element, and follows it if that shifts it.
func pointAt(ctx context.Context, e page.Element) (page.Point, error) {
	at, err := reach(ctx, e)
	for try := 0; err == nil && try < 3; try++ {
		if err = (Mouse{e.Tab}).Move(ctx, at); err != nil {
			break
		}
		before := at
		at, err = page.Locate(ctx, e)
		if math.Abs(at.X-before.X)+math.Abs(at.Y-before.Y) < 1 {
			break
		}
	}
	return at, err
}

// Hover moves the pointer onto an element.
type Hover struct{ inView }

// Do moves the pointer.
func (Hover) Do(ctx context.Context, e page.Element) error {
	_, err := pointAt(ctx, e)
	return err
}
