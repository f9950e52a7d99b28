package page

import (
	"context"
	"fmt"
	"math"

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
