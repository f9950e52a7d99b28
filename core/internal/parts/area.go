package parts

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

const (
	// SmallPart is the most characters of a block that is about one thing, though no role or shape says so.
	SmallPart = 400
	// An area is read up to this many runs of text.
	maxAreaRuns = 64
	// The text that leads up to a lone control is at most this long.
	maxLeadChars = 160
	// The text next to a control is at most this many siblings away.
	neighbourReach = 6
)

// Extent says how much of its element an area is.
type Extent int

// The extents.
const (
	WholeElement Extent = iota
	// BeforeControl is the element's text up to the control.
	BeforeControl
	// OutsideRecords is that text, less the records in it.
	OutsideRecords
	// NextSibling is the text next to the element, in a list without wrappers.
	NextSibling
)

// Area is a part of the page around a control. Its Top is the control or one
// of its ancestors, and is nil where there is no such part.
type Area struct {
	Top    *Place
	Extent Extent
}

// Record returns what says which thing a control acts on. That is the record around it. In a
// list that has none, it is the largest small block without a twin, or else the text beside it.
func (p *Place) Record() Area {
	if p.LeadsToOwnTarget() {
		return Area{}
	}
	if found := p.searchRecord(); found.Top != nil || p.HasTwin() {
		return found.Area
	}
	return p.plainRow()
}

// recordSearch is an area, and the outermost element that was read for it.
type recordSearch struct {
	Area
	reach *Place
	// alone is the largest small part around the control that holds none of its twins.
	alone *Place
}

func (p *Place) searchRecord() recordSearch {
	shared, s := p.twinDepth(), recordSearch{reach: p, alone: p}
	for a := p; a != nil && !a.Is(ax.Dialog); a = a.Parent {
		listed := shared >= 0 && a.Depth > shared
		if listed {
			s.reach = a
		}
		if a.IsRecord() && (listed || a.Chars <= MaxRecordChars) && (a != p || !a.Is(ax.Entry)) {
			s.reach, s.Area = a, p.areaIn(a)
			if s.Read(p, nil) != "" {
				// Twins within one record, as in a list inside a card, have their own text.
				if inner := (Area{Top: s.alone}); a.Depth <= shared && s.alone != p && inner.Read(p, nil) != "" {
					s.Area = inner
				}
				return s
			}
		}
		if listed && (s.alone == p || a.Chars <= SmallPart || s.alone.Chars == p.Chars) {
			s.alone = a
		}
	}
	if s.Area = (Area{}); shared < 0 {
		return s
	}
	if block := (Area{Top: s.alone}); s.alone != p && block.Read(p, nil) != "" {
		s.Area = block
		return s
	}
	if s.alone.Parent != nil && s.alone.Parent.Depth < s.reach.Depth {
		s.reach = s.alone.Parent
	}
	if next := (Area{s.alone, NextSibling}); next.Read(p, nil) != "" {
		s.Area = next
	}
	return s
}

// areaIn leaves out what follows a labelled field in a row of plain elements, which is its hint or its message.
func (p *Place) areaIn(row *Place) Area {
	if label := (Area{row, BeforeControl}); row.Role == "" && p.Is(ax.TextField) && !p.Ambiguous() && label.Read(p, nil) != "" {
		return label
	}
	return Area{Top: row}
}

// plainRow finds a row that is too plain for a card, around a control that has no twin.
func (p *Place) plainRow() Area {
	for a := p.Parent; a != nil && a.Parent != nil && a.Chars <= SmallPart && a.Role == ""; a = a.Parent {
		if row := p.areaIn(a); p.hasLikeRows(a) && row.Read(p, nil) != "" {
			return row
		}
	}
	return Area{}
}

// hasLikeRows looks at the nearest siblings. One of the same build will do if
// the control is a field or the sibling has a control of its role.
func (p *Place) hasLikeRows(row *Place) bool {
	const reach = 4
	found := 0
	for _, k := range row.Parent.Kids[max(0, row.Index-reach):min(len(row.Parent.Kids), row.Index+reach+1)] {
		if k.El == nil || k.El == row.Element || !SameBuild(k.El, row.Element) {
			continue
		}
		found++
		if found > 1 || p.Is(ax.TextField) || k.El.Holds(func(e *ax.Element) bool { return e.Role == p.Role && e.WantsRef() }) {
			return true
		}
	}
	return false
}

// SameBuild says whether two small elements have the same role and as many parts.
func SameBuild(a, b *ax.Element) bool {
	count := func(e *ax.Element) (n int) {
		for _, k := range e.Kids {
			if k.El != nil || strings.TrimSpace(k.Text) != "" {
				n++
			}
		}
		return n
	}
	return a.Role == b.Role && a.Flags == b.Flags && a.Chars > 0 && a.Chars <= SmallPart && count(a) > 1 && count(a) == count(b)
}

// Lead returns the short text that leads up to a control outside any record,
// such as the name in the last row that a list of plain elements has left.
func (p *Place) Lead() Area {
	inner := p
	for a := p.Parent; a != nil && a.Role == "" && a.Chars <= maxLeadChars && !a.HoldsAllText(); inner, a = a, a.Parent {
		text := Area{a, BeforeControl}
		if p.Is(ax.TickBox) {
			text.Extent = WholeElement
		}
		if text.Read(p, nil) != "" {
			return text
		}
	}
	// In a larger element, only text on the control's own line is about it.
	if next := inner.neighbour(IsTransient).Kids; len(next) > 0 && inner.Has(ax.Inline|ax.Spaced|ax.Control) {
		if e := next[0].El; e == nil || e.Has(ax.Inline|ax.Spaced) && !e.Is(ax.TextField) && e.Chars <= maxLeadChars {
			return Area{inner, NextSibling}
		}
	}
	return Area{}
}

// neighbour returns the sibling with text just before the element, or just after a tick box, as the only kid of an element.
func (p *Place) neighbour(skip func(*ax.Element) bool) *ax.Element {
	step := -1
	if p.Is(ax.TickBox) {
		step = 1
	}
	for i, tries := p.Index+step, 0; p.Parent != nil && i >= 0 && i < len(p.Parent.Kids) && tries < neighbourReach; i, tries = i+step, tries+1 {
		if sibling := (&ax.Element{Kids: p.Parent.Kids[i : i+1]}); sibling.Text(1, skip) != "" {
			return sibling
		}
	}
	return &ax.Element{}
}

// Around returns the area of a control now that corresponds to this one of the control
// as it was. Twins that came or went in between do not change how far it reaches.
func (a Area) Around(was, now *Place) Area {
	if top := now.Closest(func(top *Place) bool { return top.Key == a.Top.Key }); top != nil {
		return Area{top, a.Extent}
	}
	if own := now.Record(); own.Top != nil && own.Extent == a.Extent {
		return own
	}
	top := now
	for range min(was.Depth-a.Top.Depth, now.Depth) {
		top = top.Parent
	}
	return Area{top, a.Extent}
}

// Read returns the area's text, without that of the control itself and of the fields that written, if not nil, matches.
func (a Area) Read(control *Place, written func(*ax.Element) bool) words.Passage {
	skip := func(e *ax.Element) bool {
		return e == control.Element || IsTransient(e) || written != nil && written(e)
	}
	r := Reader{Skip: skip, MaxRuns: maxAreaRuns, OwnText: a.Extent == OutsideRecords}
	if a.Extent == NextSibling {
		return r.Read(a.Top.neighbour(skip))
	}
	if a.Extent != WholeElement {
		r.Until = control.Element
	}
	if text := r.Read(a.Top.Element); text != "" || a.Extent != WholeElement || !a.Top.Is(ax.Item) {
		return text
	}
	// In a row of nothing but controls, a button names it, or a twin field's own value.
	if written != nil && a.Top.Holds(written) {
		return ""
	}
	r.Skip = func(e *ax.Element) bool { return e == control.Element && (!e.Is(ax.TextField) || !control.HasTwin()) }
	return r.Read(a.Top.Element)
}

// Others returns the text of the records beside a control's own: those of its
// twins, or else the siblings of its record.
func (a Area) Others(control *Place, written func(*ax.Element) bool) (rows []words.Record) {
	seen := map[*ax.Element]bool{a.Top.Element: true}
	for twin := control.firstTwin(); twin != nil; twin = twin.twin(after) {
		if theirs := twin.Record(); theirs.Top != nil && !seen[theirs.Top.Element] {
			seen[theirs.Top.Element] = true
			rows = append(rows, words.ReadRecord(theirs.Read(twin, written)))
		}
	}
	if len(rows) > 0 || a.Top.Parent == nil || a.Extent == NextSibling {
		return rows
	}
	for _, k := range a.Top.Parent.Kids {
		if k.El != nil && k.El != a.Top.Element && k.El.Role == a.Top.Role && k.El.Chars > 0 {
			rows = append(rows, words.ReadRecord(Area{Top: Root(k.El)}.Read(control, written)))
		}
	}
	return rows
}

// IsRepeatedBar matches one of two controls with the same text around them,
// such as the pagers above and below a list. That text is no record.
func (a Area) IsRepeatedBar(control *Place) bool {
	twin := control.onlyTwin()
	if twin == nil || a.Top.IsRecord() || control.Is(ax.TextField) {
		return false
	}
	theirs := twin.Record()
	if theirs.Top == nil || theirs.Read(twin, nil).String() != a.Read(control, nil).String() {
		return false
	}
	if theirs.Top.Parent != a.Top.Parent {
		return true
	}
	if theirs.Top.Index == a.Top.Index || a.Extent == NextSibling {
		return false
	}
	between := a.Top.Parent.Kids[min(a.Top.Index, theirs.Top.Index)+1 : max(a.Top.Index, theirs.Top.Index)]
	return slices.ContainsFunc(between, func(k ax.Kid) bool { return k.El != nil && k.El.Chars > 0 })
}

// Holder returns the element that holds the area's text.
func (a Area) Holder() *ax.Element {
	if a.Extent == NextSibling && a.Top.Parent != nil {
		return a.Top.Parent.Element
	}
	return a.Top.Element
}

// Source returns the smallest element that holds the area's text, or nil for bare text beside the control.
func (a Area) Source() *ax.Element {
	if a.Extent != NextSibling {
		return a.Top.Element
	}
	if next := a.Top.neighbour(IsTransient).Kids; len(next) > 0 {
		return next[0].El
	}
	return nil
}
