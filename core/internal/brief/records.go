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
	texts, links, controls int
	// first is the role of the first control or link, or "text".
	first string
	// complex says that it holds something that needs lines of its own.
	complex bool
	// typed says that it holds a field for text.
	typed bool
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
		case el.Role == "row", el.Role == "iframe", el.Role == "dialog", el.Role == "listitem" && el.Chars > maxShortText, isOpenList(el), len(el.Value) > maxRecordChars/4:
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
			o.typed = o.typed || el.Role == "textbox" || el.Role == "combobox" || el.Role == "spinbutton"
			o.count(&o.controls, el.Role)
		}
	}
}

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
	parts int
	first string
}

// shapeOf describes a block with no role that holds several things, as a row of divs does.
func shapeOf(e *ax.Element) cardShape {
	if e.Role != "" && e.Role != "group" || e.Has(ax.Inline) || e.Chars == 0 || e.Chars > maxRecordChars/2 || e.IsMessage() || isLeaf(e) {
		return cardShape{}
	}
	o := outlineOf(e, maxRecordChars/2)
	// A label and its field are no record.
	if o.complex || o.texts+o.links+o.controls < 2 || o.controls > 0 && o.links == 0 && o.texts <= o.controls && (o.typed || o.first == "checkbox" || o.first == "radio") && o.controls == 1 {
		return cardShape{}
	}
	shape := cardShape{first: o.first}
	for _, k := range e.Kids {
		if k.El != nil && !k.El.Has(ax.Inline) {
			shape.parts++
		}
	}
	if shape.parts == 0 { // It is a sentence, which is one line anyway.
		return cardShape{}
	}
	return shape
}

// cardsAmong returns the kids that are cards: neighbours of one shape, give or take an optional part.
func cardsAmong(e *ax.Element) map[*ax.Element]bool {
	if len(e.Kids) < 2 {
		return nil
	}
	var cards map[*ax.Element]bool
	var last *ax.Element
	var lastShape cardShape
	for _, k := range e.Kids {
		if k.El == nil || k.El.Chars == 0 && k.El.Controls == 0 {
			continue
		}
		shape := shapeOf(k.El)
		if apart := shape.parts - lastShape.parts; shape.first != "" && shape.first == lastShape.first && apart >= -1 && apart <= 1 {
			if cards == nil {
				cards = map[*ax.Element]bool{}
			}
			cards[last], cards[k.El] = true, true
		}
		last, lastShape = k.El, shape
	}
	return cards
}
