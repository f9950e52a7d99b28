package brief

import (
	"slices"
	"strconv"
)

const (
	// A list of up to this many rows is all there, and so is a page of a longer one that has up to that many.
	maxWholeRows = 25
	maxPagedRows = 10
	// These stand for a longer one.
	firstRows = 5
	// So many of the later rows are shown for a message that they hold.
	maxMessageRows = 3
	// A field that filters a list is at most this many lines above it.
	maxLinesToFilter = 20
)

// listSpan is the items of a list that may fold, from its first head on.
type listSpan struct {
	*laidList
	from, to int
}

// foldableLists returns the lists that are long or paged.
func foldableLists(items []Item) (spans []listSpan) {
	for from, to := 0, 0; from < len(items); from = to {
		list := items[from].list
		for to < len(items) && items[to].list == list {
			to++
		}
		if list != nil && list.isLong {
			spans = append(spans, listSpan{list, from, to})
		}
	}
	return spans
}

// isRow says whether an item is a part of a list's records, and neither heads them nor follows them.
func (it *Item) isRow() bool {
	return it.list != nil && !it.has(headsList) && it.row < len(it.list.Records)
}

// foldLongLists leaves the first rows of each, those that the reader is at, and a few with a message.
func (c *chooser) foldLongLists() {
	for _, list := range foldableLists(c.items) {
		shown, isScrolled := c.rowsToShow(list), c.isScrolled(list)
		rows, lastRow := 0, -1
		var folded []int
		for i := list.from; i < list.to; i++ {
			it := &c.items[i]
			if !c.open[i] || !it.isRow() {
				continue
			}
			if it.row != lastRow {
				rows, lastRow = rows+1, it.row
			}
			if rows > shown && !slices.Contains(it.elements, c.Focus) && (!isScrolled || !it.isIn(&c.InView)) {
				folded = append(folded, i)
			}
		}
		// The rows that an action has changed show what it did. If those are many, it brought the list.
		if others := slices.DeleteFunc(slices.Clone(folded), c.wasOpened); len(folded)-len(others) <= firstRows {
			folded = others
		}
		folded = c.withoutMessageRows(folded)
		if len(folded) <= firstRows/2 {
			continue
		}
		for _, i := range folded {
			c.fold(i, i+1, moreRows)
		}
	}
}

// withoutMessageRows takes the first rows with a message out of the items to fold, and notes them.
// A message that most rows have is a column, such as their status.
func (c *chooser) withoutMessageRows(folded []int) []int {
	var all, marked []int
	for _, i := range folded {
		all = append(all, c.items[i].row)
		if c.items[i].has(isMessage | holdsMessage) {
			marked = append(marked, c.items[i].row)
		}
	}
	all, marked = slices.Compact(all), slices.Compact(marked)
	if len(marked) > max(maxMessageRows, len(all)/2) {
		return folded
	}
	marked = marked[:min(len(marked), maxMessageRows)]
	for _, i := range folded {
		if slices.Contains(marked, c.items[i].row) {
			c.ofMessageRows[i] = true
		}
	}
	return slices.DeleteFunc(folded, func(i int) bool { return c.ofMessageRows[i] })
}

// isScrolled says that the reader has scrolled past a list's first row, and not just acted on a later one.
func (c *chooser) isScrolled(list listSpan) bool {
	first := slices.IndexFunc(c.items[list.from:list.to], func(it Item) bool { return it.isRow() })
	return !c.Aimed && first >= 0 && !c.items[list.from+first].isIn(&c.InView)
}

// rowsToShow says how many of a list's new rows are shown. The reader wants to read those that it has asked for.
func (c *chooser) rowsToShow(list listSpan) int {
	if c.HasQuery || c.isInFront(list.from) || c.followsFilter(list) || c.hasOtherRows(list) {
		return maxWholeRows
	}
	return firstRows
}

func (c *chooser) followsFilter(list listSpan) bool {
	return slices.ContainsFunc(c.items[max(0, list.from-maxLinesToFilter):min(list.from+firstRows, list.to)], func(it Item) bool {
		return (it.Role == "searchbox" || it.Role == "textbox") && it.Value != ""
	})
}

// hasOtherRows says that the list was there before, and has been sorted, filtered, paged or lengthened since.
func (c *chooser) hasOtherRows(list listSpan) bool {
	var heads, rows []int
	for i := list.from; i < list.to && len(rows) < firstRows; i++ {
		if c.items[i].has(headsList) {
			heads = append(heads, i)
		} else {
			rows = append(rows, i)
		}
	}
	isNew := func(i int) bool { return c.open[i] }
	switch {
	case len(heads) == 0:
		return false
	case slices.ContainsFunc(rows, func(i int) bool { return !c.open[i] }):
		return true
	case slices.ContainsFunc(rows, c.wasOpened) && !slices.ContainsFunc(heads, c.wasOpened):
		return true
	case c.Seen == nil:
		return !slices.ContainsFunc(heads, isNew)
	}
	unknown := slices.DeleteFunc(slices.Clone(rows), func(i int) bool { return c.Seen.hasLine(&c.items[i]) })
	return c.Seen.hasList(c.Route, list.laidList) && 2*len(unknown) > len(rows)
}

// rowsToUnfold marks the folded rows that have come to be among the first of their list, or in one that is now short.
func (p *Page) rowsToUnfold(open []bool, o Options) {
	for i, f := range p.folds {
		if it := &p.items[i]; f != nil && f.reason == moreRows && (it.list == nil || !it.list.isLong || it.row < firstRows) {
			open[i] = true
		}
	}
	c := chooser{Options: o, items: p.items}
	for _, list := range foldableLists(p.items) {
		isFiltered := c.followsFilter(list)
		isScrolled := c.isScrolled(list)
		for i := list.from; i < list.to && (isFiltered || isScrolled); i++ {
			it, f := &p.items[i], p.folds[i]
			if f != nil && f.reason == moreRows && (isFiltered && it.row < maxWholeRows || isScrolled && it.isIn(&o.InView)) {
				open[i] = true
			}
		}
	}
}

// moreRowsText counts the rows that some items are of, and names the verb that reads a whole list.
func moreRowsText(members []*Item) string {
	rows := 0
	for i, it := range members {
		if i == 0 || it.row != members[i-1].row {
			rows++
		}
	}
	if rows == 1 {
		return "1 more row"
	}
	return strconv.Itoa(rows) + " more rows; collect gets all"
}
