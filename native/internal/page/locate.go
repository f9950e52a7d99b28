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

// Spot is where a pointer hits an element, or why it does nowhere. It is locate.js's answer.
type Spot struct {
	Point
	// LosesPress says that the element takes no pointer events, so the point is good only for hovering.
	LosesPress bool   `json:"losesPress"`
	Outside    bool   `json:"outside"`
	Cover      *cover `json:"cover"`
	// document is the one whose viewport has the point, or the cover.
	document *Document
}

type cover struct {
	Role string `json:"role"`
	Text string `json:"text"`
	// Controls are the elements that may take it away, the likeliest first.
	Controls []int `json:"controls"`
	// At is a point of its document's viewport at which it is hit, or with Backdrop at which its backdrop is.
	At       Point `json:"at"`
	Backdrop bool  `json:"backdrop"`
	// Popup says that At is on a dialog or a menu, where a click would not close it.
	Popup bool `json:"popup"`
}

// Found says whether the spot has a point.
func (s Spot) Found() bool { return !s.Outside && s.Cover == nil }

// Search finds a point of the tab's viewport at which a pointer hits an element, scrolling if it must.
func Search(ctx context.Context, e Element) (Spot, error) { return search(ctx, e, "locate") }

// Locate is Search, and refuses an element that has no such point.
func Locate(ctx context.Context, e Element) (Point, error) { return locate(ctx, e, "locate") }

// Reveal scrolls an element into view, if it is not, and returns its middle even if that is covered.
func Reveal(ctx context.Context, e Element) (Point, error) { return locate(ctx, e, "reveal") }

func locate(ctx context.Context, e Element, method string) (Point, error) {
	s, err := search(ctx, e, method)
	if err != nil {
		return Point{}, err
	}
	return s.Point, s.Refusal(ctx, e)
}

func search(ctx context.Context, e Element, method string) (Spot, error) {
	words := map[string]any{"text": e.Words.Text, "nth": e.Words.Nth}
	missed := Spot{Outside: true}
	// Each way of scrolling clears a different sticky bar.
	for _, block := range []string{"", "center", "end", "start"} {
		s := Spot{document: e.Document}
		if err := e.Call(ctx, &s, method, block, words); err != nil {
			return missed, err
		}
		s, err := s.throughFrames(ctx, block != "")
		if err != nil || s.Found() {
			return s, e.Blame(err)
		}
		if s.Cover != nil {
			missed = s
		}
	}
	return missed, nil
}

// throughFrames carries a spot of a frame up to the main document, or to the first that hides it.
func (s Spot) throughFrames(ctx context.Context, scrolled bool) (Spot, error) {
	for doc := s.document; doc.Parent != nil && s.Found(); doc = doc.Parent {
		if scrolled { // Scrolling crosses processes a frame late.
			if err := doc.Parent.Call(ctx, nil, "nextFrame"); err != nil {
				return s, err
			}
		}
		inner := s.Point
		s = Spot{LosesPress: s.LosesPress, document: doc.Parent}
		if err := doc.Parent.Call(ctx, &s, "hitFrame", doc.Number, inner); err != nil {
			return s, err
		}
	}
	return s, nil
}

// OnCover returns the point of the tab's viewport at which the cover was hit.
func (s Spot) OnCover(ctx context.Context) (at Point, ok bool) {
	if s.Cover == nil {
		return at, false
	}
	outer, err := Spot{Point: s.Cover.At, document: s.document}.throughFrames(ctx, false)
	return outer.Point, err == nil && outer.Found()
}

// Refusal says why an element has no point, and is nil if it has one. It may capture
// the page, which the guard would take for a verification, so no action may follow it.
func (s Spot) Refusal(ctx context.Context, e Element) error {
	switch {
	case s.Found():
		return nil
	case s.Cover == nil:
		return e.Refuse("has no visible part to point at; scroll to it, or open what holds it")
	}
	advice, where := "try Escape", "on"
	if s.Cover.Backdrop {
		where = "beside"
	}
	if control, ok := firstWithRef(ctx, e.caller, s.document, s.Cover.Controls); ok {
		advice = "try " + control.String()
	} else if at := s.Cover.At; s.document.Parent == nil && !s.Cover.Popup {
		advice += fmt.Sprintf(", or a click %s it at x=%.0f y=%.0f", where, at.X, at.Y)
	}
	return e.Refuse("is covered by %s %s; deal with that first; %s", s.Cover.Role, core.Quote(s.Cover.Text, 80), advice)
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
