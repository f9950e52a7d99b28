package page

import (
	"context"
	"fmt"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/engine"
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
		// Controls are the elements that may take it away, the likeliest first.
		Controls []int `json:"controls"`
		// At is a point of its document's viewport at which it is hit.
		At Point `json:"at"`
	} `json:"cover"`
}

func (s spot) found() bool { return !s.Outside && s.Cover == nil }

// Locate finds a point of the tab's viewport at which a pointer hits an element,
// scrolling if it must.
func Locate(ctx context.Context, e Element) (Point, error) { return locate(ctx, e, "locate") }

// Reveal scrolls an element into view, if it is not, and returns its middle even if that is covered.
func Reveal(ctx context.Context, e Element) (Point, error) { return locate(ctx, e, "reveal") }

func locate(ctx context.Context, e Element, method string) (Point, error) {
	var covered spot
	var coveredIn *Document
	// Each way of scrolling clears a different sticky bar.
	for _, block := range []string{"", "center", "end", "start"} {
		var s spot
		if err := e.Call(ctx, &s, method, block); err != nil {
			return Point{}, err
		}
		doc := e.Document
		for ; doc.Parent != nil && s.found(); doc = doc.Parent {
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
			covered, coveredIn = s, doc
		}
	}
	if covered.Cover == nil {
		return Point{}, e.Refuse("has no visible part to point at; scroll to it, or open what holds it")
	}
	advice := "deal with that first"
	if control, ok := firstWithRef(ctx, e.caller, coveredIn, covered.Cover.Controls); ok {
		advice += "; try " + control.String()
	} else if at := covered.Cover.At; coveredIn.Parent == nil {
		advice += fmt.Sprintf("; try Escape, or a click on it at x=%.0f y=%.0f", at.X, at.Y)
	} else {
		advice += "; try Escape"
	}
	return Point{}, e.Refuse("is covered by %s %s; %s", covered.Cover.Role, core.Quote(covered.Cover.Text, 80), advice)
}

// firstWithRef returns the first of some elements of a document that has a ref.
func firstWithRef(ctx context.Context, c Caller, doc *Document, ids []int) (Element, bool) {
	c.Header = engine.Header{}            // No reader asks, and no action has caused what has changed.
	p, _ := Ask(ctx, c, engine.Resolve{}) // The refusal stands without one.
	for _, id := range ids {
		for _, e := range p.Result {
			if e.Doc == doc.Number && e.ID == id {
				return Element{Element: e, Tab: c.Tab, Document: doc, caller: c}, true
			}
		}
	}
	return Element{}, false
}
