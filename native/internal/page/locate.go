package page

import (
	"context"

	"github.com/tabdelta/tabdelta/core"
)

// Point is in CSS pixels of a viewport.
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

// Locate finds a point of the tab's viewport at which a pointer hits an element,
// scrolling if it must.
func Locate(ctx context.Context, e Element) (Point, error) { return locate(ctx, e, "locate") }

// Reveal scrolls an element into view, if it is not, and returns its middle even if that is covered.
func Reveal(ctx context.Context, e Element) (Point, error) { return locate(ctx, e, "reveal") }

func locate(ctx context.Context, e Element, method string) (Point, error) {
	refusal := e.Refuse("has no visible part to point at; scroll to it, or open what holds it")
	// Each way of scrolling clears a different sticky bar.
	for _, block := range []string{"", "center", "end", "start"} {
		var s spot
		if err := e.Call(ctx, &s, method, block); err != nil {
			return Point{}, err
		}
		for doc := e.Document; doc.Parent != nil && s.found(); doc = doc.Parent {
			if block != "" { // Scrolling crosses processes a frame late.
				if err := doc.Parent.Call(ctx, nil, "nextFrame"); err != nil {
					return Point{}, err
				}
			}
			inner := s.Point
			s = spot{}
			if err := doc.Parent.Call(ctx, &s, "hitFrame", doc.Number, inner); err != nil {
				return Point{}, e.Blame(err)
			}
		}
		if s.found() {
			return s.Point, nil
		}
		if s.Cover != nil {
			refusal = e.Refuse("is covered by %s %s; deal with that first", s.Cover.Role, core.Quote(s.Cover.Text, 80))
		}
	}
	return Point{}, refusal
}
