package page

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// Point is in CSS pixels of the tab's viewport.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// spot is locate.js's answer.
type spot struct {
	Point
	Outside bool `json:"outside"`
	Cover   *struct {
		Role string `json:"role"`
		Text string `json:"text"`
	} `json:"cover"`
}

func (s spot) found() bool { return !s.Outside && s.Cover == nil }

// locate finds a point at which a pointer hits the element, scrolling if it
// must. Each way of scrolling clears a different sticky bar.
func (t *Tab) locate(ctx context.Context, e Element, anyway bool) (Point, error) {
	cause := "has no visible part to point at; scroll to it, or open what holds it"
	for _, block := range []string{"", "center", "end", "start"} {
		var s spot
		if err := e.call(ctx, &s, "locate", block, anyway); err != nil {
			return Point{}, err
		}
		for w := e.world; w.parent != nil && s.found(); w = w.parent {
			if block != "" { // scrolling crosses processes a frame late
				if err := w.parent.call(ctx, nil, "nextFrame"); err != nil {
					return Point{}, err
				}
			}
			var spots []spot
			if err := w.parent.call(ctx, &spots, "throughFrame", w.doc, []Point{s.Point}, true); err != nil {
				return Point{}, e.blame(err)
			}
			s = spots[0]
		}
		if s.found() {
			return s.Point, nil
		}
		if s.Cover != nil {
			cause = fmt.Sprintf("is covered by %s %s; deal with that first", s.Cover.Role, core.Quote(s.Cover.Text, 80))
		}
	}
	return Point{}, &Refusal{cause, &e}
}

func (t *Tab) mouse(p input.DispatchMouseEventParams, at Point) cdpconn.Pending[cdp.Empty] {
	p.X, p.Y = at.X, at.Y
	return cdpconn.Start(t.main(), input.DispatchMouseEvent, p)
}

// Move moves the pointer to a point.
func (t *Tab) Move(ctx context.Context, to Point) error {
	return t.mouse(input.DispatchMouseEventParams{Type: "mouseMoved"}, to).Err(ctx)
}

// Hover moves the pointer onto an element, and follows it if that shifts it.
func (t *Tab) Hover(ctx context.Context, e Element) (Point, error) {
	at, err := t.locate(ctx, e, false)
	for try := 0; err == nil && try < 3; try++ {
		if err = t.Move(ctx, at); err != nil {
			break
		}
		before := at
		if at, err = t.locate(ctx, e, false); math.Abs(at.X-before.X)+math.Abs(at.Y-before.Y) < 1 {
			break
		}
	}
	return at, err
}

// Press describes a click. The zero value is one plain left click.
type Press struct {
	Button    string
	Count     int
	Modifiers Modifiers
}

// Click clicks an element.
func (t *Tab) Click(ctx context.Context, e Element, press Press) error {
	at, err := t.Hover(ctx, e)
	if err != nil {
		return err
	}
	return t.ClickAt(ctx, at, press)
}

// ClickAt presses and releases a button at a point.
func (t *Tab) ClickAt(ctx context.Context, at Point, press Press) error {
	if press.Button == "" {
		press.Button = "left"
	}
	var last cdpconn.Pending[cdp.Empty]
	for count := range int64(max(press.Count, 1)) {
		p := input.DispatchMouseEventParams{Type: "mousePressed", Button: input.MouseButton(press.Button), ClickCount: count + 1, Modifiers: int64(press.Modifiers)}
		p.Buttons, p.Force = map[string]int64{"left": 1, "right": 2, "middle": 4}[press.Button], 0.5
		t.mouse(p, at)
		p.Type, p.Buttons, p.Force = "mouseReleased", 0, 0
		last = t.mouse(p, at)
	}
	return last.Err(ctx)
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

// Reveal scrolls an element into view, if it is not.
func (t *Tab) Reveal(ctx context.Context, e Element) error {
	_, err := t.locate(ctx, e, true)
	return err
}
