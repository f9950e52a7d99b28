package refs

import (
	"cmp"

	"github.com/tabdelta/tabdelta/core/internal/ax"
)

// A row's text counts up to this many bytes.
const maxRowText = 400

// A neighbour is at most this many siblings away.
const neighbourReach = 6

// Place is an element with a ref and where it stands in one capture.
type Place struct {
	*ax.Element
	parent       *Place
	index, depth int
	heading      string // the nearest one before it, which only a survey knows
	// twins are the nearest on each side, where linked says that they were looked for.
	twins  [2]*Place
	linked [2]bool
	byHint bool
	row    *string
	item   *ax.Element // the one that gave row
	beside *ax.Element // or the neighbour that did
	reach  *ax.Element
}

// kind is what twins have in common.
func (p *Place) kind() string {
	url, _ := p.Attr("url")
	return p.Role + "\x00" + p.Label() + "\x00" + url
}

// Ambiguous says whether role and name alone do not tell what the element is for.
func (p *Place) Ambiguous() bool { return p.Label() == "" || p.hasTwin() }

// NeedsContext matches an ambiguous control.
func (p *Place) NeedsContext() bool { return p.Actionable() && p.Ambiguous() }

// Row returns the text that says which item the element acts on: that of the
// row, list item or dialog around it, or else of the largest small part of
// the page that holds none of its twins. It is empty where there is no item.
func (p *Place) Row() string {
	if p.row == nil {
		text := p.findRow()
		p.row = &text
	}
	return *p.row
}

// Item returns the row or card around the element whose text Row gives, or nil.
func (p *Place) Item() *ax.Element {
	p.Row()
	return p.item
}

// Reach returns the outermost element that Row has looked at.
func (p *Place) Reach() *ax.Element {
	p.Row()
	return p.reach
}

// RowSource returns the item or the neighbour whose text Row gives, or nil.
func (p *Place) RowSource() *ax.Element { return cmp.Or(p.Item(), p.beside) }

// Within says whether the element is e or lies in it.
func (p *Place) Within(e *ax.Element) bool {
	for a := p; a != nil; a = a.parent {
		if a.Element == e {
			return true
		}
	}
	return false
}

// RowIsValues says whether Row holds only the values of other fields.
func (p *Place) RowIsValues() bool {
	source := p.RowSource()
	return source != nil && source.Chars == 0
}

func (p *Place) findRow() string {
	// A link's target says what it does, unless it is the same in each row.
	_, link := p.Attr("url")
	p.reach = p.Element
	if link && !p.hasTwin() {
		return ""
	}
	shared := p.twinDepth()
	// Buttons say what can be done, not to what, and they come and go on hover.
	skip := func(e *ax.Element) bool { return e == p.Element || e.Role == "button" }
	if p.Role == "row" || p.Role == "listitem" {
		return p.Text(maxRowText, skip)
	}
	top := p
	for a := p.parent; a != nil && a.depth > shared; a = a.parent {
		p.reach = a.Element
		if isItem(a) {
			// In a row of nothing but buttons, one of them names it.
			text := a.Text(maxRowText, skip)
			if text == "" {
				text = a.Text(maxRowText, func(e *ax.Element) bool { return e == p.Element })
			}
			if text != "" {
				p.item = a.Element
				return text
			}
		}
		if top == p || a.Chars <= maxRowText || top.Chars == p.Chars {
			top = a
		}
	}
	if shared < 0 || link {
		return ""
	}
	if text := top.Text(maxRowText, skip); top != p && text != "" {
		p.item = top.Element
		return text
	}
	if top.Element == p.reach && top.parent != nil {
		p.reach = top.parent.Element
	}
	beside := top.neighbour(skip)
	if len(beside.Kids) > 0 {
		p.beside = beside.Kids[0].El
	}
	if p.hasTwinIn(p.beside) {
		return "" // That is the next item, and its text is its own.
	}
	return beside.Text(maxRowText, skip)
}

// hasTwinIn says whether the twin before or after the element is e or within it.
func (p *Place) hasTwinIn(e *ax.Element) bool {
	return p.Within(e) || p.twin(before).Within(e) || p.twin(after).Within(e)
}

// twinDepth is the depth of the deepest ancestor that also holds a twin, or -1.
func (p *Place) twinDepth() int {
	depth := -1
	for on := range after + 1 {
		if twin := p.twin(on); twin != nil {
			depth = max(depth, sharedDepth(p, twin))
		}
	}
	return depth
}

func isItem(p *Place) bool {
	switch p.Role {
	case "row", "listitem", "treeitem", "option":
		return true
	case "article", "dialog", "alertdialog":
		return p.Chars <= maxRowText
	}
	return false
}

// neighbour serves lists that wrap nothing around an item. It returns the
// sibling with text just before the element, or just after a box that is ticked.
func (p *Place) neighbour(skip func(*ax.Element) bool) *ax.Element {
	step := -1
	if p.isTickBox() {
		step = 1
	}
	for i, tries := p.index+step, 0; p.parent != nil && i >= 0 && i < len(p.parent.Kids) && tries < neighbourReach; i, tries = i+step, tries+1 {
		if sibling := (&ax.Element{Kids: p.parent.Kids[i : i+1]}); sibling.Text(maxRowText, skip) != "" {
			return sibling
		}
	}
	return &ax.Element{}
}

func (p *Place) isTickBox() bool { return p.Role == "checkbox" || p.Role == "radio" }

func sharedDepth(a, b *Place) int {
	for a != b {
		if a.depth > b.depth {
			a = a.parent
		} else {
			b = b.parent
		}
	}
	return a.depth
}
