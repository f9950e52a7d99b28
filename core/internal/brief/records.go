package brief

import (
	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/view"
)

// A row or a list item with more than this is a part of the page. So is a card with more than half of it.
const (
	maxRecordChars    = 800
	maxRecordControls = 40
)

// outline is what a record's content is made of.
type outline struct {
	// controls counts the fields too.
	texts, links, controls, fields int
	// first is the role of the first control or link, or "text".
	first string
	// complex says that it holds something that needs lines of its own.
	complex bool
}

func (o *outline) add(e *ax.Element) {
	for _, k := range e.Kids {
		switch el := k.El; {
		case o.complex:
			return
		case el == nil:
			if (piece{text: k.Text}).isFiller() {
				continue
			}
			o.count(&o.texts, "text")
		case el.Role == "row", el.Role == "iframe", el.Role == "dialog", el.Role == "listitem" && (el.Chars > maxShortText || el.Controls > 2), isOpenList(el),
			traitsOfRole(el.Role)&(inChrome|inContent) != 0, el.Role == "toolbar" && el.Controls >= minTwins, el.Role == "form" && el.Controls > 3, el.IsMessage() && !el.Has(ax.OnlyColoured|ax.Inline|ax.Spaced), len(el.Value) > maxRecordChars/4:
			o.complex = true
		case el.Role == "heading" && el.Controls > 0:
			o.add(el)
		case !isLeaf(el):
			o.add(el)
		case el.Ref == 0:
			o.count(&o.texts, "text")
		case el.Role == "link" || !el.Has(ax.Control):
			o.count(&o.links, "link")
		default:
			if isFieldRole(el.Role) {
				o.fields++
			}
			o.count(&o.controls, el.Role)
		}
	}
}

// isSentence says that a box holds a short text, and is not just the frame of a field.
func (o outline) isSentence() bool { return !o.complex && (o.fields == 0 || o.texts > o.fields) }

func (o *outline) count(counter *int, role string) {
	*counter++
	if o.first == "" {
		o.first = role
	}
}

// outlineOf surveys an element that is small enough to be a record.
func outlineOf(e *ax.Element, maxChars int) outline {
	o := outline{complex: e.Chars > maxChars || e.Controls > maxRecordControls}
	o.add(e)
	return o
}

// isLeaf says whether an element's lines in the outline serve as they are.
func isLeaf(e *ax.Element) bool {
	return view.IsLeaf(e) || e.Ref != 0 && e.Controls == 0 && e.Chars <= maxShortText && e.Role != "row" && e.Role != "dialog" && e.Actionable()
}

func isOpenList(e *ax.Element) bool {
	return e.Controls > 0 && (e.Role == "menu" || e.Role == "listbox" || e.Role == "tree")
}

// isRecordByRole matches a row, a list item or an article that fits a line. An item that is only a link is a link.
func isRecordByRole(e *ax.Element) bool {
	if e.Role != "row" && e.Role != "listitem" && e.Role != "article" || isLeaf(e) {
		return false
	}
	o := outlineOf(e, maxRecordChars)
	return !o.complex && (e.Role == "row" || o.texts > 0 || o.links+o.controls > 1)
}

// cardShape is what the cards of one list have in common. The zero value is no card.
type cardShape struct {
	outline
	parts int
}

// shapeOf describes a block with no role that holds several things, as a row of divs does.
func shapeOf(e *ax.Element) cardShape {
	if e.Role != "" && e.Role != "group" || e.Has(ax.Inline) || e.Chars == 0 || e.Chars > maxRecordChars/2 || e.IsMessage() || isLeaf(e) {
		return cardShape{}
	}
	shape := cardShape{outline: outlineOf(e, maxRecordChars/2)}
	for _, k := range e.Kids {
		if k.El != nil && !k.El.Has(ax.Inline) {
			shape.parts++
		}
	}
	labelled := shape.fields == 1 && shape.controls == 1 && shape.links == 0 && shape.texts <= 2
	// A sentence is one line anyway, and a label and its field are no record.
	if shape.complex || shape.parts == 0 || labelled || shape.texts+shape.links+shape.controls < 2 || shape.texts+shape.links == 0 {
		return cardShape{}
	}
	return shape
}

// isLike allows for optional parts, such as a badge or an owner. A pair has less leeway than a longer list.
func (s *cardShape) isLike(other *cardShape, leeway int) bool {
	near := func(a, b, by int) bool { return max(a-b, b-a) <= by }
	return s.first != "" && s.first == other.first && s.fields == other.fields && near(s.parts, other.parts, 1) &&
		near(s.controls, other.controls, leeway) && near(s.links, other.links, 2+3*leeway) && min(s.texts, 1) == min(other.texts, 1)
}

var noCard cardShape

// cardOf is shapeOf, which it keeps for an element that may be a card.
func cardOf(e *ax.Element) *cardShape {
	if e.Role != "" && e.Role != "group" || e.Chars > maxRecordChars/2 {
		return &noCard
	}
	l := laidOf(e)
	if l.card == nil {
		l.card = new(shapeOf(e))
	}
	return l.card
}

// cardsAmong marks the kids that are cards: neighbours of one shape. It may return nil for none.
func cardsAmong(e *ax.Element) []bool {
	isBlock := func(k ax.Kid) bool {
		return k.El != nil && !k.El.Has(ax.Inline) && (k.El.Chars > 0 || k.El.Controls > 0)
	}
	blocks, shaped := 0, 0
	for _, k := range e.Kids {
		if isBlock(k) {
			blocks++
			if k.El.Role == "" || k.El.Role == "group" {
				shaped++
			}
		}
	}
	if shaped < 2 {
		return nil
	}
	cards := make([]bool, len(e.Kids))
	// A run has so many blocks, from the kid at start on.
	start, length, first, last := 0, 0, &noCard, &noCard
	endRun := func(end int) {
		// Two bars of links are no list, nor are two captioned buttons among other things.
		isList := length > 2 || length == 2 && first.texts+first.controls > 0 && (blocks == 2 || first.texts+first.links > 1)
		for i := start; isList && i < end; i++ {
			cards[i] = isBlock(e.Kids[i])
		}
	}
	for i, k := range e.Kids {
		if !isBlock(k) {
			continue
		}
		shape := cardOf(k.El)
		if !shape.isLike(last, min(blocks-2, 2)) {
			endRun(i)
			start, length, first = i, 0, shape
		}
		length, last = length+1, shape
	}
	endRun(len(e.Kids))
	return cards
}
