package targets

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// Words that stand in more places than this, outside any record, name none of them.
const maxLoosePlaces = 60

// Scope says what the words of a query's In stand for.
type Scope struct {
	// Found says that the page has them.
	Found bool
	// Lacking are the records with those words that have no match.
	Lacking []*parts.Place
	// Rest is where the pointer may bring the control out, if the words stand in one place only.
	Rest *parts.Place
	// Unsure says that a record beside that of a match has the words as well, and has no match.
	Unsure bool
	// Crowded says that they stand in too many places to try each.
	Crowded bool
}

// anchor is a place with the words of In, and the candidates that belong to it.
type anchor struct {
	hit
	// query has the words.
	query words.Query
	// record is the one that it is in, or nil.
	record     *parts.Place
	candidates []Match
	// isFirm says that it stands for a record or a section, so that no worse place may be meant instead.
	isFirm bool
}

// findInScope chooses the record or the part first, and then the element in it.
func (s *search) findInScope() Result {
	var r Result
	for _, anchors := range s.anchorsByClass() {
		if !s.gather(anchors) {
			return Result{Scope: Scope{Found: true, Unsure: true, Crowded: true}}
		}
		if r = s.chooseAmong(anchors); len(r.Matches) > 0 || slices.ContainsFunc(anchors, func(a *anchor) bool { return a.isFirm }) {
			break
		}
	}
	return r
}

// anchorsByClass returns the places of In: those where it is all of a text, those
// where it is whole apart from decoration, and those where it is a part. It leaves out empty classes.
func (s *search) anchorsByClass() [][]*anchor {
	classes := make([][]*anchor, 3)
	for _, p := range s.InPlaces {
		h := hit{Span: p.All(), rank: words.Same, origin: inName}
		if isOneControl(p.Element) && p.Refs == 0 {
			h.origin = inLabel
		}
		classes[0] = append(classes[0], &anchor{hit: h, record: p.Closest((*parts.Place).IsRecord)})
	}
	if s.InPlaces == nil {
		for _, a := range s.anchors() {
			class := count(a.rank < words.Closed) + count(!a.rank.IsWhole())
			classes[class] = append(classes[class], a)
		}
	}
	return slices.DeleteFunc(classes, func(class []*anchor) bool { return len(class) == 0 })
}

// anchors finds the first cell of In, and keeps the places whose record has its other cells too.
func (s *search) anchors() (anchors []*anchor) {
	text, whole := SplitIn(s.In)
	var cells []words.Query
	for cell := range strings.SplitSeq(text, cellMark) {
		if q := words.NewQuery(cell); !q.IsEmpty() {
			cells = append(cells, q)
		}
	}
	if len(cells) == 0 {
		return nil
	}
	anchors = s.anchorsOf(cells, whole, func(hit) bool { return true })
	if len(anchors) == 0 && len(cells) == 1 {
		return s.anchorsUnderSpan(text)
	}
	return anchors
}

// anchorsOf returns the places of some cells. It takes only the hits of the first that match.
func (s *search) anchorsOf(cells []words.Query, whole bool, matches func(hit) bool) (anchors []*anchor) {
	find := func(q words.Query, enter filter, spans ...parts.Span) (hits []hit) {
		for _, span := range spans {
			hits = append(hits, findWords(s.walk, q, s.InFlow, span, enter)...)
		}
		return slices.DeleteFunc(hits, func(h hit) bool { return !namesPlace(q, h, whole) })
	}
	for _, h := range slices.DeleteFunc(find(cells[0], nil, s.root.All()), func(h hit) bool { return !matches(h) }) {
		for _, record := range h.records() {
			a := &anchor{hit: h, query: cells[0], record: record}
			for _, cell := range cells[1:] {
				a.weakenTo(find(cell, outsideRecords, spansOfRow(a.surroundings())...))
			}
			if a.rank != words.None {
				anchors = append(anchors, a)
			}
		}
	}
	return anchors
}

// weakenTo gives the anchor the rank of the best hit of another of its cells, if that is worse.
func (a *anchor) weakenTo(hits []hit) {
	var best hit
	for _, h := range hits {
		if h.rank > best.rank {
			best = h
		}
	}
	if best.rank < a.rank {
		a.rank, a.text = best.rank, best.text
	}
}

// records returns the record that the words are in, which may be nil, and the rows below it into which their cell reaches.
func (h hit) records() []*parts.Place {
	record := h.Closest((*parts.Place).IsRecord)
	rows := []*parts.Place{record}
	if record == nil {
		return rows
	}
	cell := h.Closest(func(p *parts.Place) bool { return p.Is(ax.Cell) || p == record })
	for i := record.Index + 1; len(rows) < cell.RowSpan && i < len(record.Parent.Kids); i++ {
		if e := record.Parent.Kids[i].El; e != nil && e.Role == "row" {
			rows = append(rows, record.Parent.Child(i))
		}
	}
	return rows
}

func outsideRecords(p *parts.Place) bool { return !p.IsRecord() || p.Is(ax.Entry) }

// namesPlace leaves out words within a button's label, and what was typed into a field outside any record.
func namesPlace(q words.Query, h hit, whole bool) bool {
	switch {
	case whole && h.rank < words.Closed && (!h.rank.IsWhole() || !q.IsRunOf(h.text)):
		return false
	case h.origin == inValue:
		return !takesText(h.Element) || h.Closest((*parts.Place).IsRecord) != nil
	}
	return h.origin != inLabel || h.rank > words.Within || h.Role != "button" && !h.Is(ax.TickBox)
}

// surroundings returns the record, or else the smallest part around the words that has a control.
func (a *anchor) surroundings() *parts.Place {
	if a.record != nil {
		return a.record
	}
	return a.Closest(func(p *parts.Place) bool { return p.Controls > 0 || p.Parent == nil || p.Parent.LaysOutPage() })
}

// gather gives each anchor its candidates. It fails if too many lie outside any record.
func (s *search) gather(anchors []*anchor) bool {
	loose, first := 0, map[*ax.Element]*anchor{}
	for _, a := range anchors {
		var earlier *anchor
		if a.record != nil && !a.namesContainer() {
			earlier = first[a.record.Element]
			first[a.record.Element] = cmp.Or(earlier, a)
		}
		if earlier != nil && a.record.Kind() == parts.Line && len(earlier.candidates) < 2 {
			a.candidates, a.isFirm = earlier.candidates, true
			continue
		}
		// Only the first place in each record has a search that no other overlaps.
		loose += count(a.record == nil || earlier != nil || a.namesContainer() && a.Place != a.record)
		switch {
		case loose > maxLoosePlaces:
			return false
		case a.namesContainer():
			a.candidates, a.isFirm = s.candidatesOf(a.Place, a.entersOf(a.Place)), true
		case a.record != nil:
			s.gatherInRecord(a)
		default:
			s.gatherAround(a, a.Span)
		}
	}
	return true
}

// namesContainer says that the words are the name of a part of the page, or that a ref or a selector gave the part.
func (a *anchor) namesContainer() bool {
	return a.origin == inName && len(a.Kids) > 0 && !a.Has(ax.NamedByOwnText) || a.origin == inLabel && a.Refs > 0 && !a.Is(ax.Entry)
}

// entersOf keeps a record's search out of the records within it, unless the words are a heading above them.
func (a *anchor) entersOf(scope *parts.Place) filter {
	if !scope.IsRecord() {
		return nil
	}
	level := a.titleLevel()
	return func(p *parts.Place) bool {
		if outsideRecords(p) && (!p.Is(ax.Entry) || p.Role != scope.Role) {
			return true
		}
		title := parts.Title(p.Element)
		return level > 0 && (title == nil || parts.Level(title) > level)
	}
}

// titleLevel returns the level of the heading or the term that has the words, or zero.
func (h hit) titleLevel() int {
	if title := h.Closest(func(p *parts.Place) bool { return parts.Level(p.Element) > 0 || p.Chars > parts.SmallPart }); title != nil {
		return parts.Level(title.Element)
	}
	return 0
}

// candidatesOf also tries the element itself.
func (s *search) candidatesOf(p *parts.Place, enter filter) []Match {
	if p.Parent == nil {
		return s.candidates(p.All(), enter)
	}
	return s.candidates(p.InParent(), func(inner *parts.Place) bool { return inner.Element == p.Element || enter.allows(inner) })
}

func (s *search) gatherInRecord(a *anchor) {
	a.isFirm = true
	a.candidates = s.candidatesOf(a.record, a.entersOf(a.record))
	whole := slices.DeleteFunc(slices.Clone(a.candidates), func(m Match) bool { return s.tier(m) != wholeName })
	switch {
	case len(whole) == 0 && a.record.Controls == 1 && a.record.Holds(takesText) && a.origin != inValue && a.record.In(ax.Form) != nil:
		// The words label a field, and stand for its form.
		s.gatherAround(a, a.record.InParent())
	case len(whole) > 1 && s.expected == nil:
		// Twins within a record may each have a block of their own.
		own := slices.DeleteFunc(whole, func(m Match) bool { return !a.liesInRecordOf(m) })
		if len(own) > 0 {
			a.candidates = own
		}
	}
}

// liesInRecordOf says whether the words stand in what the guard takes for a control's record.
func (a *anchor) liesInRecordOf(m Match) bool {
	area := m.Record()
	return area.Top == nil || a.Within(area.Top.Element) || area.Extent == parts.NextSibling && a.Within(area.Source())
}

// chooseAmong returns the best matches of all anchors.
func (s *search) chooseAmong(anchors []*anchor) Result {
	if s.expected != nil && !s.Gone {
		anchors = preferNames(anchors)
	}
	var all []Match
	for _, a := range anchors {
		for _, m := range a.candidates {
			if !a.rank.IsWhole() {
				m.In = a.text.String()
			}
			all = append(all, m)
		}
	}
	r := s.choose(all)
	r.Scope.Found = true
	r.Matches = s.withoutWiderScopes(r.Matches, anchors)
	chosen, served := map[*ax.Element]bool{}, map[*ax.Element]bool{}
	for _, m := range r.Matches {
		chosen[m.Element] = true
	}
	for _, a := range anchors {
		if a.record != nil && slices.ContainsFunc(a.candidates, func(m Match) bool { return chosen[m.Element] }) {
			// A cell that spans rows is served by any of them.
			served[a.record.Element], served[a.Element] = true, true
		}
	}
	lists := map[*ax.Element]bool{}
	for _, a := range anchors {
		if a.record != nil && !served[a.record.Element] && !served[a.Element] {
			served[a.record.Element], lists[listOf(a.record)] = true, true
			r.Scope.Lacking = append(r.Scope.Lacking, a.record)
		}
	}
	if len(r.Matches) == 1 && s.expected == nil {
		record := r.Matches[0].Closest((*parts.Place).IsRecord)
		r.Scope.Unsure = record != nil && lists[listOf(record)]
	}
	if len(r.Scope.Lacking) == 1 {
		r.Scope.Rest = anchors[slices.IndexFunc(anchors, func(a *anchor) bool { return a.record == r.Scope.Lacking[0] })].Place
	} else if len(anchors) == 1 {
		r.Scope.Rest = anchors[0].Place
	}
	return r
}

// listOf returns the element around a record and its like, past the groups of a table and a wrapper of its own.
func listOf(record *parts.Place) *ax.Element {
	return record.Parent.Closest(func(p *parts.Place) bool { return p.Parent == nil || p.Role != "rowgroup" && p.Chars > record.Chars }).Element
}

// preferNames keeps the records that have the words earliest. The others only mention them.
func preferNames(anchors []*anchor) []*anchor {
	position := func(a *anchor) int {
		cell := a.Closest(func(p *parts.Place) bool { return p.Parent == a.record })
		if cell == nil { // The words are the record's own text, or in a cell that spans it.
			return 2*a.From + count(a.rank == words.Within)
		}
		return 2*cell.Index + count(a.rank == words.Within)
	}
	earliest := map[*ax.Element]int{}
	for _, a := range anchors {
		if a.record == nil {
			continue
		}
		if known, ok := earliest[listOf(a.record)]; !ok || position(a) < known {
			earliest[listOf(a.record)] = position(a)
		}
	}
	return slices.DeleteFunc(slices.Clone(anchors), func(a *anchor) bool { return a.record != nil && position(a) > earliest[listOf(a.record)] })
}

// withoutWiderScopes drops the other matches of a part that holds a smaller one with the words and a match of its own.
func (s *search) withoutWiderScopes(matches []Match, anchors []*anchor) []Match {
	if len(matches) < 2 || len(anchors) < 2 {
		return matches
	}
	chosen := map[*ax.Element]bool{}
	for _, m := range matches {
		chosen[m.Element] = true
	}
	own, sole := make([][]Match, len(anchors)), map[*ax.Element]bool{}
	for i, a := range anchors {
		if own[i] = s.distinct(slices.DeleteFunc(slices.Clone(a.candidates), func(m Match) bool { return !chosen[m.Element] })); len(own[i]) == 1 {
			sole[own[i][0].Element] = true
		}
	}
	kept := map[*ax.Element]bool{}
	for _, some := range own {
		isWider := len(some) > 1 && slices.ContainsFunc(some, func(m Match) bool { return sole[m.Element] })
		for _, m := range some {
			kept[m.Element] = kept[m.Element] || !isWider
		}
	}
	return slices.DeleteFunc(matches, func(m Match) bool { return !kept[m.Element] })
}
