package parts

import (
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/ax"
)

// Kind says whether an element is a record: a row, a list item, an article or a card.
type Kind uint8

// The kinds.
const (
	NoRecord Kind = iota
	// Line is a record that fits a line. All within it is its own, and no record.
	Line
	// Block is a record that is too long for that, or holds others.
	Block
)

// KindAt says what a kid of an element is, unless a Line is around it.
// That depends on the kid and on its nearest siblings alone.
func KindAt(parent *ax.Element, index int) Kind {
	e := parent.Kids[index].El
	switch {
	case e == nil:
		return NoRecord
	case e.Is(ax.Entry):
		return Block
	case e.Is(ax.Item):
		if kind := KindByRole(e); kind != NoRecord || ShapeOf(e).Traits&complex == 0 && e.Chars <= maxLineChars || !HasSiblingOfItsRole(parent, index) {
			return kind
		}
		return Block
	case !isCard(parent, index):
		return NoRecord
	case e.Chars > maxLineChars/2:
		return Block
	}
	return Line
}

// KindByRole says what an element is wherever it stands. An item that is only a link is a link.
func KindByRole(e *ax.Element) Kind {
	if !e.Is(ax.Item) || IsLeaf(e) {
		return NoRecord
	}
	s := ShapeOf(e)
	switch {
	case e.Role != "row" && s.Texts == 0 && s.Links+s.Controls < 2:
		return NoRecord
	case e.Chars <= maxLineChars && s.Traits&complex == 0 && (e.Role == "row" || s.Traits&holdsItem == 0):
		return Line
	case e.Chars <= MaxRecordChars && (e.Role != "article" || e.Chars <= maxLineChars):
		return Block
	}
	return NoRecord
}

// HasSiblingOfItsRole says whether an element near the kid has its role.
func HasSiblingOfItsRole(parent *ax.Element, index int) bool {
	p := Place{Element: parent.Kids[index].El, Parent: Root(parent), Index: index}
	return slices.ContainsFunc(p.near(), func(k ax.Kid) bool { return k.El != nil && k.El != p.Element && k.El.Role == p.Role })
}

// Kind says what the element is where it stands.
func (p *Place) Kind() Kind {
	if p.knowsRecord || p.Parent == nil {
		return p.kind
	}
	around := p.Parent.Kind()
	p.knowsRecord, p.inLine = true, around == Line || p.Parent.inLine
	if !p.inLine {
		p.kind = KindAt(p.Parent.Element, p.Index)
	}
	return p.kind
}

// IsRecord says whether the element is a row, a list item, an article or a card.
func (p *Place) IsRecord() bool { return p.Kind() != NoRecord }

// Buttons returns the buttons with a text in a record, apart from one control. Its text leaves
// them out, since they say what can be done and come and go on hover, but one may be its name.
func (p *Place) Buttons(control *Place) (found []*Place) {
	for i, k := range p.Kids {
		switch {
		case k.El == nil || k.El == control.Element || k.El.Chars == 0 || len(found) >= maxLineControls:
		case k.El.Role == "button":
			found = append(found, p.Child(i))
		case k.El.Controls > 0:
			found = append(found, p.Child(i).Buttons(control)...)
		}
	}
	return found
}

// StartsWith says whether an element has no text ahead of one within it.
func (p *Place) StartsWith(inner *Place) bool {
	return Reader{Until: inner.Element, MaxRuns: 1}.Read(p.Element) == ""
}

// isCard matches a block with no role among neighbours of its shape, as a row of divs is.
func isCard(parent *ax.Element, index int) bool {
	if !mayBeCard(parent.Kids[index].El) {
		return false
	}
	before, after := blocksToward(parent, index, -1), blocksToward(parent, index, 1)
	blocks := 1 + before.count + after.count
	// A pair has less leeway for optional parts than a longer list.
	leeway := min(blocks-2, 2)
	e := parent.Kids[index].El
	alikeBefore, alikeAfter := before.countAlike(e, leeway), after.countAlike(e, leeway)
	if alikeBefore+alikeAfter != 1 {
		return alikeBefore+alikeAfter > 1
	}
	// Two bars of links are no list, nor are two captioned buttons among other things.
	first := ShapeOf(e)
	if alikeBefore == 1 {
		first = ShapeOf(before.blocks[0])
	}
	return first.Texts+first.Controls > 0 && (blocks == 2 || first.Texts+first.Links > 1)
}

// neighbours are the nearest blocks on one side of an element.
type neighbours struct {
	blocks [3]*ax.Element
	count  int
}

func blocksToward(parent *ax.Element, index, step int) (n neighbours) {
	for i := index + step; i >= 0 && i < len(parent.Kids) && n.count < len(n.blocks) && (i-index)*step <= SiblingReach; i += step {
		if e := parent.Kids[i].El; e != nil && !e.Has(ax.Inline) && (e.Chars > 0 || e.Controls > 0) {
			n.blocks[n.count] = e
			n.count++
		}
	}
	return n
}

// countAlike counts up to two blocks that go on from an element in its shape.
func (n *neighbours) countAlike(e *ax.Element, leeway int) (count int) {
	for count < min(n.count, 2) && mayBeCard(n.blocks[count]) && areAlike(e, n.blocks[count], leeway) {
		e = n.blocks[count]
		count++
	}
	return count
}

// mayBeCard matches a block with no role that holds several things.
func mayBeCard(e *ax.Element) bool {
	if e.Role != "" && e.Role != "group" || e.Has(ax.Inline) || e.Chars == 0 || e.IsMessage() || IsLeaf(e) {
		return false
	}
	s := ShapeOf(e)
	// A sentence is one line anyway, and a label and its field are no record.
	labelled := s.Fields == 1 && s.Controls == 1 && s.Links == 0 && s.Texts <= 2 || isLabelledDropdown(e, s)
	if s.Traits&complex != 0 || s.Blocks == 0 || labelled || s.Texts+s.Links+s.Controls < 2 || s.Texts+s.Links == 0 {
		return false
	}
	// A long block with fields is a section of a form, and one with no control a section of a text.
	return e.Chars <= maxLineChars/2 || s.Fields == 0 && s.Links+s.Controls > 0
}

// areAlike allows for optional parts, such as a badge or an owner.
func areAlike(e, other *ax.Element, leeway int) bool {
	const maxLengthRatio = 4
	a, b := ShapeOf(e), ShapeOf(other)
	near := func(a, b uint8, by int) bool { return int(max(a, b)-min(a, b)) <= by }
	if longer := max(e.Chars, other.Chars); longer > maxLineChars/2 && longer > maxLengthRatio*min(e.Chars, other.Chars) {
		return false
	}
	if a.Fields > 1 && areOtherFields(e, other) {
		return false
	}
	return a.First == b.First && a.Fields == b.Fields && near(a.Blocks, b.Blocks, 1) &&
		near(a.Controls, b.Controls, leeway) && near(a.Links, b.Links, 2+3*leeway) && min(a.Texts, 1) == min(b.Texts, 1)
}
