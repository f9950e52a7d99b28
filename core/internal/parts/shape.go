package parts

import (
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
)

const (
	// A short text, such as a tag or a menu's entry, has at most this many characters.
	ShortText = 80
	// A row or a list item with more than this does not fit a line. Nor does a card with more than half of it.
	maxLineChars    = 800
	maxLineControls = 40
	// Anything longer is a record only by its role and its siblings.
	MaxRecordChars = 2000
	// A toolbar with this many controls is a part of the page.
	minToolbarControls = 8
)

// The kinds of thing that a shape can start with.
const (
	startsWithText = 1 + iota
	startsWithLink
	startsWithTickBox
	startsWithField
	startsWithButton
)

// The traits of a shape.
const (
	known = 1 << iota
	// complex says that it holds something that needs lines of its own.
	complex
	holdsButton
	// holdsItem says that it holds a list item or an article with both text and a link or a control.
	holdsItem
)

// IsLabelledField matches an element that starts with a text and holds a field.
func IsLabelledField(e *ax.Element) bool {
	s := ShapeOf(e)
	return s.Fields > 0 && s.First == startsWithText
}

// ShapeOf sums up what an element is made of. It is decided once for each version of the element.
func ShapeOf(e *ax.Element) ax.Shape {
	if e.Shape.Traits&known == 0 {
		e.Shape = newShape(e)
	}
	return e.Shape
}

func newShape(e *ax.Element) ax.Shape {
	s := ax.Shape{Traits: known}
	if e.Chars > MaxRecordChars || e.Controls > maxLineControls {
		return ax.Shape{Traits: known | complex, Texts: 1}
	}
	for _, k := range e.Kids {
		if k.El == nil {
			if !IsFiller(k.Text) {
				add(&s, ax.Shape{Texts: 1, First: startsWithText})
			}
			continue
		}
		if !k.El.Has(ax.Inline) {
			s.Blocks = sum(s.Blocks, 1)
		}
		add(&s, ShapeWithin(k.El))
	}
	return s
}

// ShapeWithin is what an element adds to the shape around it.
func ShapeWithin(e *ax.Element) (s ax.Shape) {
	switch {
	case e.Has(ax.Dropdown) && !e.Holds(IsOpenList):
		s = ax.Shape{Controls: 1, Fields: 1, First: startsWithField}
	case !IsLeaf(e) || e.Role == "heading" && e.Controls > 0:
		s = ShapeOf(e)
	case !e.WantsRef():
		s = ax.Shape{Texts: 1, First: startsWithText}
	case e.Role == "link" || !e.Has(ax.Control):
		s = ax.Shape{Links: 1, First: startsWithLink}
	case e.Is(ax.TickBox):
		s = ax.Shape{Controls: 1, Fields: 1, First: startsWithTickBox}
	case e.Is(ax.Field):
		s = ax.Shape{Controls: 1, Fields: 1, First: startsWithField}
	default:
		s = ax.Shape{Controls: 1, First: startsWithButton, Traits: holdsButton}
	}
	isNamedItem := e.Is(ax.Item) && s.Texts > 0
	if isNamedItem && s.Links+s.Controls > 0 {
		s.Traits |= holdsItem
	}
	if isNamedItem && s.Traits&holdsButton != 0 || needsOwnLines(e) {
		s.Traits |= complex
	}
	return s
}

func needsOwnLines(e *ax.Element) bool {
	switch e.Role {
	case "row", "iframe", "dialog", "main":
		return true
	case "listitem":
		return e.Chars > ShortText || e.Controls > 2
	case "toolbar":
		return e.Controls >= minToolbarControls
	case "form":
		return e.Controls > 3
	}
	return e.Is(ax.Chrome) || IsOpenList(e) || e.IsMarkedMessage() && !e.Has(ax.Inline|ax.Spaced) || len(e.Value) > maxLineChars/4
}

func add(s *ax.Shape, more ax.Shape) {
	s.Texts, s.Links = sum(s.Texts, more.Texts), sum(s.Links, more.Links)
	s.Controls, s.Fields = sum(s.Controls, more.Controls), sum(s.Fields, more.Fields)
	s.Traits |= more.Traits
	if s.First == 0 {
		s.First = more.First
	}
}

// sum stops at a count that three others can be added to.
func sum(a, b uint8) uint8 { return min(a+b, 63) }

// IsFiller matches a text that only parts two others.
func IsFiller(text string) bool {
	return len(text) < 12 && strings.Trim(text, " \n\t\u00a0.,;|·•/") == ""
}

// IsLeaf says whether all that an element says stands on its own line.
func IsLeaf(e *ax.Element) bool {
	return e.Is(ax.Leaf) || e.Actionable() && e.Controls == 0 && e.Chars <= ShortText && e.Role != "row" && e.Role != "dialog"
}

// IsOpenList matches a menu, a list of options or a tree that shows its entries.
func IsOpenList(e *ax.Element) bool { return e.Controls > 0 && (e.Is(ax.Popup) || e.Role == "tree") }

// IsSentence says whether a box holds a short text, and is not just the frame of a field.
func IsSentence(e *ax.Element) bool {
	s := ShapeOf(e)
	return e.Chars <= maxLineChars && s.Traits&complex == 0 && (s.Fields == 0 || s.Texts > s.Fields)
}
