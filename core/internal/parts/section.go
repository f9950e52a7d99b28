package parts

import (
	"math"
	"slices"
	"strconv"

	"github.com/tabdelta/tabdelta/core/internal/ax"
)

// Span is the kids of a place from one index up to another.
type Span struct {
	*Place
	From, To int
}

// All returns the span of all kids.
func (p *Place) All() Span { return Span{p, 0, len(p.Kids)} }

// InParent returns the span of the element alone. It must not be the root.
func (p *Place) InParent() Span { return Span{p.Parent, p.Index, p.Index + 1} }

// Content returns the kids.
func (s Span) Content() []ax.Kid { return s.Kids[s.From:s.To] }

// AsElement returns an element with no role that holds the kids.
func (s Span) AsElement() *ax.Element {
	e := &ax.Element{Key: s.Key, Kids: s.Content()}
	e.Tally()
	return e
}

func isBlock(k ax.Kid) bool { return k.El != nil && !k.El.Has(ax.Inline|ax.Spaced) }

// Lines splits a span into its blocks and the runs of other kids between them.
func (s Span) Lines() (lines []Span) {
	for from, to := s.From, s.From; from < s.To; from = to {
		to++
		for to < s.To && !isBlock(s.Kids[from]) && !isBlock(s.Kids[to]) {
			to++
		}
		lines = append(lines, Span{s.Place, from, to})
	}
	return lines
}

// Line widens a span to the kids that stand on one line with it.
func (s Span) Line() Span {
	for s.From > 0 && s.From < s.To && !isBlock(s.Kids[s.From]) && !isBlock(s.Kids[s.From-1]) {
		s.From--
	}
	for s.To < len(s.Kids) && s.From < s.To && !isBlock(s.Kids[s.To-1]) && !isBlock(s.Kids[s.To]) {
		s.To++
	}
	return s
}

const (
	// A term of a description list ranks below any heading.
	termLevel = 10
	// A box around a title may hold this much more, such as a subtitle and some buttons.
	MaxBesideTitle = 200
)

// Level returns that of a heading or a term, or zero.
func Level(e *ax.Element) int {
	if e.Has(ax.Term) {
		return termLevel
	}
	if e.Role != "heading" {
		return 0
	}
	text, _ := e.Attr("level")
	if level, err := strconv.Atoi(text); err == nil && level > 0 {
		return level
	}
	return 2
}

// Title returns the heading or the term that an element starts with, or nil.
func Title(e *ax.Element) *ax.Element {
	for e != nil && Level(e) == 0 {
		first := slices.IndexFunc(e.Kids, func(k ax.Kid) bool { return k.El == nil && !IsFiller(k.Text) || k.El != nil && k.El.Chars > 0 })
		if first < 0 || !e.HoldsHeading {
			return nil
		}
		e = e.Kids[first].El
	}
	return e
}

// Section returns the kids from the title above a span up to the next title of its rank, and that
// title. Where none is above, it returns the kids up to the first title.
func (s Span) Section() (section Span, title *ax.Element) {
	section = Span{s.Place, min(s.From+1, s.To), s.To}
	for section.From > 0 && title == nil {
		section.From--
		title = s.titleAt(section.From, section.From == s.From)
	}
	level := termLevel
	if title != nil {
		level = Level(title)
	}
	for ; section.To < len(s.Kids); section.To++ {
		next := Title(s.Kids[section.To].El)
		// Several terms may share one description.
		sharesDescription := next != nil && next.Has(ax.Term) && section.To == section.From+1
		if next != nil && Level(next) <= level && !sharesDescription {
			break
		}
	}
	return section, title
}

// titleAt returns the title that a kid is, or is a box around, or nil. A record's title ends with it.
func (s Span) titleAt(index int, isOwn bool) *ax.Element {
	e := s.Kids[index].El
	title := Title(e)
	if title == nil || title != e && (e.Chars > title.Chars+MaxBesideTitle || e.HoldsField && !isOwn || KindAt(s.Element, index) != NoRecord) {
		return nil
	}
	return title
}

// HeadingsAbove walks backwards through some kids, and takes each heading that outranks those
// it has found. A heading inside a section of its own is about that section.
func HeadingsAbove(found []*ax.Element, kids []ax.Kid) []*ax.Element {
	level := math.MaxInt
	for _, e := range found {
		if e.Role == "heading" {
			level = Level(e)
		}
	}
	for _, k := range slices.Backward(kids) {
		switch e := k.El; {
		case level <= 1:
			return found
		case e == nil || !e.HoldsHeading:
		case e.Role == "heading":
			if Level(e) < level {
				found, level = append(found, e), Level(e)
			}
		case e.Role == "" && e.Name == "", e.Role == "banner", e.Role == "link", e.Role == "toolbar":
			if more := HeadingsAbove(found, e.Kids); len(more) > len(found) {
				found, level = more, Level(more[len(more)-1])
			}
		}
	}
	return found
}

// Part returns what a look at the element shows: a heading's section, a small thing's record, or the element itself.
func (p *Place) Part() *ax.Element {
	if p.Role == "heading" {
		top := p
		for top.Parent != nil && top.Parent.Chars <= p.Chars+ShortText/3 && top.Parent.Key.ID() != 0 {
			top = top.Parent
		}
		if top.Parent == nil {
			return top.Element
		}
		section, _ := top.InParent().Section()
		section.From = top.Index
		return section.AsElement()
	}
	if p.Actionable() || p.Role == "" || p.Is(ax.Cell) {
		if record := p.Closest((*Place).IsRecord); record != nil && record.Chars <= maxLineChars {
			return record.Element
		}
	}
	return p.Element
}
