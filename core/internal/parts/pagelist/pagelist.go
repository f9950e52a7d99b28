// Package pagelist finds the lists of a page, its main one, and the same one again on a later
// page. It reads a table's or a grid's rows as whole cells under their headers.
package pagelist

import (
	"context"
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/parts/cardlist"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// PageList is a list where it stands in a page. It has a Table or Cards.
type PageList struct {
	*parts.Place
	Table *Table
	Cards *cardlist.CardList
	// Count is about how many records it draws.
	Count int
	// IsAside says that it is a menu or a pager, or stands in the site's navigation, sidebar or footer.
	IsAside bool

	// Groups are the lists that its records are parted into, each of which may have a title.
	Groups []*PageList

	// header has the names of a table's columns.
	header []string
	// weight is about how much it says, and isSlight that each record is only a link, a label or a line.
	weight   int
	isSlight bool
}

// A record weighs its length up to the first of these, and the second more.
const maxRecordWeight, baseRecordWeight = 150, 20

// ListAt returns the list that an element is, or nil.
func ListAt(p *parts.Place) *PageList {
	if p.Chars == 0 && !parts.IsTable(p.Element) {
		return nil
	}
	table := TableOf(p.Element)
	if table != nil && table.lacksRows() {
		table = nil
	}
	if table == nil || len(table.head) == 0 {
		if cards := cardlist.CardsOf(p.Element); cards != nil && len(cards.Cards) > 0 && (table == nil || cards.Cards[0].Rest != nil) {
			return cardsAt(p, cards)
		}
	}
	if table != nil {
		return tableAt(p, table)
	}
	if p.Role == "list" || p.Role == "feed" {
		if cards := new(cardlist.CardLayout).CardsIn(p.Element); len(cards.Cards) > 0 {
			return cardsAt(p, cards)
		}
	}
	return nil
}

// lacksRows says that the markup calls it a table, but has what it shows outside of rows.
func (t *Table) lacksRows() bool {
	return len(t.body) == 0 && (len(t.head) == 0 && t.Chars > 0 || t.strayChars > parts.MaxBesideTitle)
}

func tableAt(p *parts.Place, t *Table) *PageList {
	l := &PageList{Place: p, Table: t}
	head, body := t.readHead(t.head), t.body
	if len(head.columns) == 0 && t.startsWithPlainHeader() {
		head, body = t.readHead(body[:1]), body[1:]
	}
	l.header = head.names()
	for _, row := range body {
		if row.Chars+row.Controls > 0 && !row.inFoot && (len(l.header) < 2 || !parts.IsOneCell(row.Element)) {
			l.Count++
			l.weight += min(row.Chars, maxRecordWeight) + baseRecordWeight
		}
	}
	if l.header == nil && l.Count > 0 {
		l.isSlight = !slices.ContainsFunc(t.sample(), func(row tableRow) bool { return !isSlight(row.Element) })
	}
	if t.SetSize > len(t.head)+len(t.body) { // What is not drawn counts too, up to a point.
		l.weight *= 2
	}
	return l
}

func cardsAt(p *parts.Place, cards *cardlist.CardList) *PageList {
	l := &PageList{Place: p, Cards: cards, Count: len(cards.Cards)}
	slight := 0
	for _, card := range cards.Cards {
		chars := card.Chars
		for _, e := range card.Rest {
			chars += e.Chars
		}
		l.weight += min(chars, maxRecordWeight) + baseRecordWeight
		if card.Rest == nil && isSlight(card.Element) {
			slight++
		}
	}
	l.isSlight = 3*slight > 2*l.Count
	return l
}

// isSlight matches a record that is one text, one link or one labelled field, with at most a count.
func isSlight(e *ax.Element) bool {
	if e.Chars > parts.ShortText {
		return false
	}
	s := parts.ShapeWithin(e)
	return s.Texts+s.Links <= 1 && s.Controls <= 1 || s.Texts+s.Links+s.Controls <= 3 && s.Links+s.Fields == 1 && words.IsLabelWithCount(e.Text(parts.ShortText, nil))
}

// elements returns those of its cards, or of all rows of a table's body.
func (l *PageList) elements() (elements []*ax.Element) {
	if l.Table != nil {
		for _, row := range l.Table.body {
			elements = append(elements, row.Element)
		}
		return elements
	}
	for _, card := range l.Cards.Cards {
		elements = append(append(elements, card.Element), card.Rest...)
	}
	return elements
}

// ListsIn returns the lists within an element in reading order, but for those within another's records.
// If ctx ends meanwhile, the result is of no use.
func ListsIn(ctx context.Context, p *parts.Place) []*PageList {
	lists := joinSplitTables(appendLists(ctx, nil, p))
	hasMain := slices.ContainsFunc(lists, (*PageList).IsInMain)
	for _, l := range lists {
		l.IsAside = l.isAside(hasMain)
	}
	return lists
}

func isMain(p *parts.Place) bool { return p.Role == "main" }

func appendLists(ctx context.Context, lists []*PageList, p *parts.Place) []*PageList {
	if len(p.Kids) == 0 && !parts.IsTable(p.Element) || len(p.Kids) > parts.SiblingReach && ctx.Err() != nil {
		return lists
	}
	l := ListAt(p)
	if l != nil && l.Table != nil && l.Table.isCalendar() {
		return lists
	}
	if l != nil && l.header != nil {
		return append(lists, l)
	}
	var inner []*PageList
	for i, k := range p.Kids {
		if k.El != nil && (k.El.Chars > 0 || len(k.El.Kids) > 0) {
			inner = appendLists(ctx, inner, p.Child(i))
		}
	}
	if l == nil || l.Table != nil && l.Count == 0 && p.Role != "grid" {
		return append(lists, inner...)
	}
	nested, beside, groups := l.sortInner(inner)
	if l.laysOut(nested) || slices.ContainsFunc(groups, func(group *PageList) bool { return group.isAside(false) }) && !l.isAside(false) {
		return append(lists, inner...)
	}
	l.Groups = groups
	return append(append(lists, l), beside...)
}

// sortInner parts the lists that lie within its records from those beside them, and from those that only group them.
func (l *PageList) sortInner(inner []*PageList) (nested, beside, groups []*PageList) {
	if len(inner) == 0 {
		return nil, nil, nil
	}
	records := map[*ax.Element]bool{}
	for _, e := range l.elements() {
		records[e] = true
	}
	for _, other := range inner {
		switch {
		case other.Closest(func(a *parts.Place) bool { return records[a.Element] }) != nil:
			nested = append(nested, other)
		case !slices.ContainsFunc(other.elements(), func(e *ax.Element) bool { return records[e] }):
			beside = append(beside, other)
		default:
			groups = append(groups, other)
		}
	}
	return nested, beside, groups
}

// laysOut says whether its records are the panels of a page, given the lists within them.
func (l *PageList) laysOut(nested []*PageList) bool {
	const maxPanels, maxMixedPanels, minInnerRecords = 3, 6, 3
	inTables, inLists, filled := 0, 0, 0
	for _, inner := range nested {
		// The lines of a card may pass for a list too.
		isReal := inner.header != nil || inner.Count >= minInnerRecords && (inner.Depth > l.Depth+1 || !inner.isSlight) && (!inner.isSlight || inner.Role != "")
		if !isReal {
			continue
		}
		if 2*inner.Chars > l.Chars && (l.Count > 1 || inner.header != nil || !inner.isSlight) {
			return true
		}
		if inner.header != nil || !inner.isSlight && inner.Count > maxMixedPanels {
			filled++
		}
		if inner.header != nil {
			inTables += inner.Chars
		} else if !inner.isSlight {
			inLists += inner.Chars
		}
	}
	if l.Table != nil && l.Table.laysOut() {
		return true
	}
	// Records are alike, so either all hold a list or none does.
	if l.Role == "" && l.Count <= maxMixedPanels && filled > 0 && 2*filled <= l.Count {
		return true
	}
	return 3*inTables > 2*l.Chars || l.Count <= maxPanels && (inTables > 0 && l.Role == "" || 2*(inTables+inLists) > l.Chars)
}

// laysOut says whether a table with no header holds a form or the parts of a page.
func (t *Table) laysOut() bool {
	const maxPanels = 3
	labelled, rows := 0, t.sample()
	for _, row := range rows {
		if parts.IsLabelledField(row.Element) && len(parts.Cells(row.Element)) == 2 {
			labelled++
		}
	}
	holdsPart := func(e *ax.Element) bool {
		return parts.IsTable(e) || e.Is(ax.Chrome|ax.Form) || e.Role == "heading" && parts.Level(e) == 1
	}
	return 2*labelled > len(rows) || len(t.body) <= maxPanels && (t.Holds(holdsPart) || t.Chars > len(t.body)*parts.MaxRecordChars)
}

// isCalendar matches a table of a few rows, one of which starts each of seven cells with the next day of a month.
func (t *Table) isCalendar() bool {
	const week, maxWeeks, maxDays = 7, 7, 31
	isWeek := func(row tableRow) bool {
		cells := parts.Cells(row.Element)
		if len(cells) < week || len(cells) > week+1 {
			return false
		}
		last := 0
		for _, cell := range cells[len(cells)-week:] {
			day, _ := words.PageNumber(words.First(cell.Text(parts.ShortText, nil), 1))
			if day == 0 || day > maxDays || last > 0 && day != last+1 {
				return false
			}
			last = day
		}
		return true
	}
	weeks := 0
	for _, row := range t.body[:min(len(t.body), maxWeeks)] {
		if isWeek(row) {
			weeks++
		}
	}
	return len(t.body) <= maxWeeks && weeks >= 3
}

// joinSplitTables gives a table of only headers to the table of data right after it, and drops one that copies another's.
func joinSplitTables(lists []*PageList) []*PageList {
	const copyReach = 3
	isOnlyHead := func(l *PageList) bool {
		return l.header != nil && !slices.ContainsFunc(l.Table.body, func(row tableRow) bool { return row.Chars > 0 })
	}
	joined := make([]*PageList, 0, len(lists))
	var blocks *PageList
	for i, l := range lists {
		if blocks != nil && l.Within(blocks.Element) {
			continue
		}
		if !isOnlyHead(l) {
			joined = append(joined, l)
			continue
		}
		if i+1 < len(lists) && lists[i+1].continues(l) {
			lists[i+1].Table.head, lists[i+1].header, lists[i+1].isSlight = l.Table.head, l.header, false
			continue
		}
		if blocks = blocksUnder(l); blocks != nil {
			joined = append(joined, blocks)
			continue
		}
		// The cards may be its rows, so it is not known to be empty.
		if i+1 < len(lists) && lists[i+1].Cards != nil && !lists[i+1].isSlight && lists[i+1].standsUnder(l) {
			continue
		}
		copies := func(other *PageList) bool {
			return !isOnlyHead(other) && l.IsInDialog() == other.IsInDialog() && slices.Equal(other.header, l.header) && (l.Title() == "" || l.Title() == other.Title())
		}
		if parts.IsTable(l.Element) && !slices.ContainsFunc(lists[max(0, i-copyReach):min(len(lists), i+copyReach+1)], copies) {
			joined = append(joined, l)
		}
	}
	return joined
}

// continues says whether it is a table with the data under another's headers.
func (l *PageList) continues(head *PageList) bool {
	if l.Table == nil || l.header != nil && words.HasWords(joinNames(l.header)) && !slices.Equal(l.header, head.header) {
		return false
	}
	isWider := func(row tableRow) bool { return len(parts.Cells(row.Element)) > len(head.header) }
	return l.standsUnder(head) && !slices.ContainsFunc(l.Table.sample(), isWider)
}

// standsUnder says whether it follows another list with no text between them.
func (l *PageList) standsUnder(head *PageList) bool {
	around := l.Closest(func(a *parts.Place) bool { return head.Within(a.Element) })
	own := l.Closest(func(a *parts.Place) bool { return a.Parent == around })
	other := head.Closest(func(a *parts.Place) bool { return a.Parent != nil && a.Parent.Element == around.Element })
	if own == nil || other == nil || own.Index <= other.Index || own.Chars > l.Chars || other.Chars > head.Chars {
		return false
	}
	hasText := func(k ax.Kid) bool { return k.El == nil && !parts.IsFiller(k.Text) || k.El != nil && k.El.Chars > 0 }
	return !slices.ContainsFunc(around.Kids[other.Index+1:own.Index], hasText)
}

func (l *PageList) isAside(pageHasMain bool) bool {
	const maxNamedLevels = 4
	if l.Layer().Offscreen {
		return true
	}
	isMenu := l.header == nil && (l.isSlight && l.Controls > 0 || l.Cards != nil && l.Cards.Cards[0].Is(ax.Cell))
	for a := l.Place; a != nil && !a.Is(ax.Dialog) && a.Role != "iframe"; a = a.Parent {
		// Some grids call their own box complementary.
		if a.Role == "complementary" && l.header != nil && a.Closest(isMain) != nil {
			continue
		}
		if a.Is(ax.Chrome|ax.Bar) || a.Role == "menu" || a.Role == "toolbar" || a.Role == "radiogroup" || a.Role == "search" && l.header == nil {
			return true
		}
		// A class around much of the page, such as "has-sidebar", is about its layout.
		isOwnBox := a.Depth > 2 && (l.Depth-a.Depth < maxNamedLevels || isMenu) && 3*a.Chars < 2*a.Page().Chars || a == l.Place
		if l.header == nil && (isOwnBox || isMenu && l.Depth-a.Depth < 2 && a.Tag().Name != "body") && words.NamesSiteChrome(a.Tag().Classes, isMenu) {
			return true
		}
		if isMain(a) {
			break
		}
	}
	return isMenu && (l.isBar() || pageHasMain && l.Closest(isMain) == nil && l.In(ax.Dialog) == nil)
}

// isBar matches short links or buttons that stand in a line, mark the current one, or are those of a pager.
func (l *PageList) isBar() bool {
	const maxEntries = 30
	records := l.elements()
	if len(records) > maxEntries {
		return false
	}
	isCurrent := func(e *ax.Element) bool {
		_, isCurrent := e.Attr("current")
		return isCurrent
	}
	numbers := 0
	for _, e := range records {
		if _, isNumber := words.PageNumber(e.Text(parts.ShortText, nil)); isNumber || words.LeadsToMore(e.Text(parts.ShortText, nil)) {
			numbers++
		}
	}
	return l.Table == nil && records[0].Has(ax.Inline|ax.Spaced) || l.Table != nil && l.Count == 1 || l.Holds(isCurrent) || 2*numbers >= len(records)
}

// MainLists returns those of some lists that none of the others outweighs. Several are of comparable weight.
func MainLists(lists []*PageList) []*PageList {
	var heaviest [2]*PageList // The second has a header.
	for _, l := range lists {
		kind := min(len(l.header), 1)
		if heaviest[kind] == nil || l.weightBeside(l) > heaviest[kind].weightBeside(l) {
			heaviest[kind] = l
		}
	}
	return slices.DeleteFunc(slices.Clone(lists), func(l *PageList) bool {
		return slices.ContainsFunc(heaviest[:], func(other *PageList) bool { return other != nil && other.outweighs(l) })
	})
}

// outweighs asks for more between two tables with headers, since one may show only a page of its rows.
func (l *PageList) outweighs(other *PageList) bool {
	ratio := 3
	if l.header != nil && other.header != nil {
		ratio = 6
	}
	return l.weightBeside(other) > ratio*other.weightBeside(l)
}

// weightBeside prefers a table with a header, even an empty one, to what only looks like a list.
func (l *PageList) weightBeside(other *PageList) int {
	const emptyTable, smallTable, headerFactor, slightDivisor, fewRecords = 50, 400, 3, 8, 3
	switch {
	case l.header != nil && other.header != nil:
		return max(l.weight, emptyTable)
	case l.header != nil:
		return headerFactor * max(l.weight, smallTable)
	case l.isSlight:
		return l.weight / slightDivisor
	case l.Count < fewRecords && l.Role == "":
		return l.weight / 2
	}
	return l.weight
}

// Records counts its records exactly.
func (l *PageList) Records(ctx context.Context) int {
	if l.Table == nil {
		return l.Count
	}
	reading, err := new(TableReader).Read(ctx, l.Table, 0, nil)
	if err != nil {
		return l.Count
	}
	return len(reading.Records)
}

// IsSlight says whether each record is only a link, a label or a line.
func (l *PageList) IsSlight() bool { return l.isSlight }

// IsInMain says whether it lies in the page's main part.
func (l *PageList) IsInMain() bool { return l.Closest(isMain) != nil }

// IsInDialog says whether the list is more than the bullets of a notice, in a dialog.
func (l *PageList) IsInDialog() bool { return !l.isSlight && l.In(ax.Dialog) != nil }

// SmallListAt returns the list that an agent has pointed at, or at whose record, though it is too small to be known for one. It may be nil.
func SmallListAt(p *parts.Place) *PageList {
	if l := ListAt(p); l != nil {
		return l
	}
	if p.Role == "list" || p.Role == "feed" || p.Chars == 0 && p.Controls == 0 && !parts.IsLeaf(p.Element) {
		return cardsAt(p, &cardlist.CardList{})
	}
	if cards := new(cardlist.CardLayout).CardsIn(p.Element); len(cards.Cards) > 0 {
		return cardsAt(p, cards)
	}
	return nil
}
