package pagelist

import (
	"context"
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/parts/cardlist"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// ListMark is what a list is known by after a redraw, or in the next page's document. It holds no element.
type ListMark struct {
	// Key is that of the list's element when it was last found.
	Key  ax.Key
	path []pathStep

	isTable, hasBlockRows bool
	// isGroup says that the agent has asked for one part of a list.
	isGroup bool
	header  []string
	// width is how many cells a row has, for a table with no header.
	width int
	// isWide says that the table draws only some of its headers.
	isWide  bool
	builds  []cardBuild
	isAside bool

	title, looseTitle string
	// twins counts the other lists of its build, and namesakes those of them that have its titles. It comes after some of those.
	twins, namesakes, namesakesBefore int
	needsLooseTitle                   bool
}

// pathStep is an element on the way from the root.
type pathStep struct {
	kind elementKind
	// ordinal counts the siblings of its kind before it.
	ordinal int
}

type elementKind struct{ role, tag, class string }

func elementKindOf(e *ax.Element) elementKind {
	kind := elementKind{role: e.Role, tag: e.Tag().Name}
	// The classes of a page's body tell of its state.
	if classes := e.Tag().Classes; len(classes) > 0 && kind.tag != "body" && kind.tag != "html" {
		kind.class = classes[0]
	}
	return kind
}

// cardBuild is roughly what a card is made of.
type cardBuild struct {
	kind  elementKind
	shape ax.Shape
}

func (b cardBuild) fits(card *ax.Element) bool {
	kind, s := elementKindOf(card), parts.ShapeOf(card)
	if kind.role != b.kind.role || kind.tag != b.kind.tag {
		return false
	}
	if b.kind.class != "" && slices.Contains(card.Tag().Classes, b.kind.class) {
		return true
	}
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 1 }
	return near(s.Blocks, b.shape.Blocks) && near(s.Controls, b.shape.Controls) && min(s.Links, 1) == min(b.shape.Links, 1) && min(s.Texts, 1) == min(b.shape.Texts, 1)
}

// MarkOf marks one of a page's lists.
func MarkOf(l *PageList, all []*PageList) *ListMark {
	titles := l.titles()
	m := &ListMark{isTable: l.Table != nil, header: l.header, isAside: l.IsAside}
	m.title, m.looseTitle = words.WithoutNumbers(nearestTitle(titles, false)), words.WithoutNumbers(nearestTitle(titles, true))
	if m.isTable {
		m.width, m.isWide = l.Table.widestRow(), l.Table.ColSpan > len(l.header)
	}
	m.isGroup = !slices.Contains(all, l)
	m.Move(l)
	if m.isGroup {
		all = withGroups(all)
	}
	twins := slices.DeleteFunc(slices.Clone(all), func(other *PageList) bool {
		return other.Element == l.Element || other.IsAside != l.IsAside || !m.fits(other)
	})
	m.twins = len(twins)
	m.needsLooseTitle = slices.ContainsFunc(twins, m.hasTitles)
	isBefore := true
	for _, other := range all {
		isBefore = isBefore && other.Element != l.Element
		if slices.Contains(twins, other) && m.hasTitles(other) {
			m.namesakes++
			if isBefore {
				m.namesakesBefore++
			}
		}
	}
	return m
}

func (t *Table) widestRow() (width int) {
	for _, row := range t.sample() {
		width = max(width, len(parts.Cells(row.Element)))
	}
	return width
}

// Move notes where the list is now.
func (m *ListMark) Move(l *PageList) {
	const maxBuilds = 8
	if l.Cards != nil && len(m.builds) == 0 {
		for _, card := range l.Cards.Cards[:min(len(l.Cards.Cards), maxBuilds)] {
			m.builds = append(m.builds, cardBuild{elementKindOf(card.Element), parts.ShapeOf(card.Element)})
		}
	}
	m.hasBlockRows = l.Table != nil && l.Table.hasBlockRows
	if m.Key != l.Key {
		m.Key, m.path = l.Key, pathTo(l.Place)
	}
}

func pathTo(p *parts.Place) (path []pathStep) {
	for ; p.Parent != nil; p = p.Parent {
		step := pathStep{kind: elementKindOf(p.Element)}
		for _, k := range p.Parent.Kids[:p.Index] {
			if k.El != nil && elementKindOf(k.El) == step.kind {
				step.ordinal++
			}
		}
		path = append(path, step)
	}
	slices.Reverse(path)
	return path
}

// fits says whether a list is built as the marked one is.
func (m *ListMark) fits(l *PageList) bool {
	switch {
	case m.isTable != (l.Table != nil):
		return false
	case !m.isTable:
		fitsBuild := func(card cardlist.Card) bool {
			return slices.ContainsFunc(m.builds, func(b cardBuild) bool { return b.fits(card.Element) })
		}
		return len(m.builds) == 0 || slices.ContainsFunc(l.Cards.Cards[:min(len(l.Cards.Cards), sampleRows)], fitsBuild)
	case m.header == nil:
		// Two records may pass for a header and a record.
		return len(l.Table.head) == 0 && l.Table.widestRow() == m.width
	case m.isWide:
		return l.Table.ColSpan > len(l.header) && m.sharedNames(l) > 0
	case l.header == nil: // A row of plain cells is no sure header above few records.
		return len(l.Table.body) > 0 && slices.Equal(new(l.Table.readHead(l.Table.body[:1])).names(), m.header)
	}
	return joinNames(l.header) == joinNames(m.header)
}

func (m *ListMark) sharedNames(l *PageList) (count int) {
	for _, name := range l.header {
		if slices.Contains(m.header, name) {
			count++
		}
	}
	return count
}

func (m *ListMark) hasTitles(l *PageList) bool {
	titles := l.titles()
	return words.WithoutNumbers(nearestTitle(titles, false)) == m.title && (!m.needsLooseTitle || words.WithoutNumbers(nearestTitle(titles, true)) == m.looseTitle)
}

// listAt reads an element as the list, even with one record or none. It returns nil for a table that is none.
func (m *ListMark) listAt(p *parts.Place, layout *cardlist.CardLayout) *PageList {
	if !m.isTable {
		cards := layout.CardsIn(p.Element)
		return &PageList{Place: p, Cards: cards, Count: len(cards.Cards)}
	}
	t := TableOf(p.Element)
	if m.hasBlockRows {
		t = tableOfBlocks(p.Element, len(m.header))
	}
	if t == nil || t.lacksRows() && !holdsEmptyState(p.Element) && !t.isBusy {
		return nil
	}
	l := &PageList{Place: p, Table: t, header: new(t.readHead(t.head)).names()}
	if len(t.body) == 0 && blocksUnder(l) != nil { // Its rows have come, but outside of it.
		return nil
	}
	return l
}

// Still returns the list if its element, at a place, still is that list. A page may have filled it with another.
func (m *ListMark) Still(p *parts.Place, layout *cardlist.CardLayout) *PageList {
	l := m.listAt(p, layout)
	switch {
	case l == nil || m.twins > 0 && !m.hasTitles(l), !m.isGroup && m.twins == 0 && l.hasBecomeGroup():
		return nil
	case m.isTable && (m.isWide || l.header == nil || 3*m.sharedNames(l) > 2*len(m.header)), m.fits(l), l.isEmptied():
		return l
	}
	return nil
}

// hasBecomeGroup says whether its cards are only some of those of a list around it, as when a second row of them has come.
func (l *PageList) hasBecomeGroup() bool {
	if l.Cards == nil || len(l.Cards.Cards) == 0 {
		return false
	}
	isFirst := func(card cardlist.Card) bool { return card.Element == l.Cards.Cards[0].Element }
	for a := l.Parent; a != nil && l.Depth-a.Depth <= cardlist.MaxWrapperDepth; a = a.Parent {
		if a.Chars == l.Chars {
			continue
		}
		if outer := cardlist.CardsOf(a.Element); outer != nil && len(outer.Cards) > len(l.Cards.Cards) && slices.ContainsFunc(outer.Cards, isFirst) {
			return true
		}
	}
	return false
}

// isEmptied matches a list of cards that has nothing in their place but a notice that there are none, or none yet.
func (l *PageList) isEmptied() bool {
	return l.Cards != nil && len(l.Cards.Cards) == 0 && (l.Chars == 0 || l.Chars <= parts.SmallPart && holdsEmptyState(l.Element) || words.SaysLoading(l.Text(parts.ShortText, nil)))
}

func holdsEmptyState(e *ax.Element) bool {
	says := func(e *ax.Element) bool {
		return slices.ContainsFunc(e.Kids, func(k ax.Kid) bool { return k.El == nil && words.SaysNoRecords(k.Text) })
	}
	return says(e) || e.Holds(says)
}

// Find looks for the list in a page that no longer has its element. It returns nil unless it is sure.
func (m *ListMark) Find(ctx context.Context, root *parts.Place, layout *cardlist.CardLayout) *PageList {
	lists := ListsIn(ctx, root)
	if m.isGroup {
		lists = withGroups(lists)
	}
	lists = slices.DeleteFunc(lists, func(l *PageList) bool { return !m.fits(l) || l.IsAside != m.isAside })
	// A list of one card is not known for one by its looks.
	alike, exact := m.follow(root)
	for _, p := range alike {
		overlaps := func(l *PageList) bool { return p.Within(l.Element) || l.Within(p.Element) }
		if l := m.listAt(p, layout); l != nil && !slices.ContainsFunc(lists, overlaps) && (m.fits(l) || p.Element == exact.Element && l.isEmptied()) {
			lists = append(lists, l)
		}
	}
	titled := slices.DeleteFunc(slices.Clone(lists), func(l *PageList) bool { return !m.hasTitles(l) })
	inPlace := slices.IndexFunc(lists, func(l *PageList) bool { return l.Element == exact.Element })
	switch {
	case len(titled) == 1 && m.namesakes == 0:
		return titled[0]
	case len(titled) == m.namesakes+1 && inPlace >= 0 && slices.Contains(titled, lists[inPlace]):
		return lists[inPlace]
	case len(titled) == m.namesakes+1 && m.isTable:
		return titled[m.namesakesBefore]
	case m.twins > 0:
	case inPlace >= 0 && !lists[inPlace].isEmptied() && (len(lists) == 1 || slices.Contains(titled, lists[inPlace])):
		return lists[inPlace]
	case len(lists) == 1 && m.header != nil:
		return lists[0]
	}
	return nil
}

// withGroups puts its groups in the place of each list that has some.
func withGroups(lists []*PageList) (found []*PageList) {
	for _, l := range lists {
		found = append(found, l.Groups...)
		if l.Groups == nil {
			found = append(found, l)
		}
	}
	return found
}

// follow returns the elements that the kinds of the path lead to, and the last one that its ordinals do.
func (m *ListMark) follow(root *parts.Place) (alike []*parts.Place, exact *parts.Place) {
	const maxAlike = 200
	alike, exact = []*parts.Place{root}, root
	for depth, step := range m.path {
		var next []*parts.Place
		for _, p := range alike {
			ordinal := 0
			for i, k := range p.Kids {
				if k.El == nil || elementKindOf(k.El) != step.kind {
					continue
				}
				isExact := p == exact && exact.Depth == depth && ordinal == step.ordinal
				ordinal++
				if isExact || len(next) < maxAlike {
					next = append(next, p.Child(i))
				}
				if isExact {
					exact = next[len(next)-1]
				}
			}
		}
		alike = next
	}
	return alike, exact
}

// Vacancy returns the part of the page that held the list, if that now says that there are no records, or
// has only the list's pager left. It returns nil for any other page, such as an error's.
func (m *ListMark) Vacancy(ctx context.Context, root *parts.Place) *parts.Place {
	const maxLevels = 4
	_, p := m.follow(root)
	if p.Depth == len(m.path) && p.Parent != nil {
		p = p.Parent
	}
	if len(m.path)-p.Depth > maxLevels || m.twins > 0 || p.Chars > parts.MaxRecordChars {
		return nil
	}
	isLeft := func(l *PageList) bool { return !l.IsAside && (m.fits(l) || l.header != nil) }
	if slices.ContainsFunc(ListsIn(ctx, p), isLeft) {
		return nil
	}
	isTitle := func(e *ax.Element) bool { return e.Role == "heading" && words.WithoutNumbers(e.Name) == m.title }
	hasTitle := m.title == "" && !p.HoldsHeading || root.Holds(isTitle)
	turnsPage := func(e *ax.Element) bool { return e.Actionable() && words.PagerPartOf(e.Label()) == words.PagerStep }
	if holdsEmptyState(p.Element) || hasTitle && !p.HoldsMessage && p.Holds(turnsPage) && hasOnlyControls(p.Element) {
		return p
	}
	return nil
}

// hasOnlyControls says whether an element has no sentence outside its headings, which could be an error's.
func hasOnlyControls(e *ax.Element) bool {
	return !slices.ContainsFunc(e.Kids, func(k ax.Kid) bool {
		if k.El == nil {
			return words.PagerPartOf(k.Text) == words.NoPagerPart
		}
		return k.El.Role != "heading" && !k.El.Actionable() && !k.El.Is(ax.Chrome) && !hasOnlyControls(k.El)
	})
}
