package lists

import (
	"fmt"
	"slices"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/table"
)

// checkColumns refuses a page with other columns than the one before. Cards may gain and
// lose some parts, and a table those without a header and those of its links.
func (w *walk) checkColumns(part engine.ListPart) error {
	if len(part.Columns) > table.MaxColumns {
		return fmt.Errorf("the list has %d columns, and a table holds at most %d", len(part.Columns), table.MaxColumns)
	}
	last := w.last()
	if len(last.rows) == 0 || slices.Equal(last.columns, part.Columns) {
		return nil
	}
	went, came := columnsOnlyIn(last.columns, part.Columns), columnsOnlyIn(part.Columns, last.columns)
	isStrict := !w.Links && slices.Contains([]string{"table", "grid", "treegrid"}, part.Element.Role)
	shared := len(part.Columns) - len(came)
	for _, column := range slices.Concat(went, came) {
		if isStrict && column.Header != "" || shared < min(len(went), len(came)) {
			return fmt.Errorf("the columns change after %s: %s is not on both pages", w.lastPlace(), core.Quote(column.Header, 40))
		}
	}
	return nil
}

func columnsOnlyIn(columns, others []engine.ListColumn) []engine.ListColumn {
	return slices.DeleteFunc(slices.Clone(columns), func(column engine.ListColumn) bool {
		return slices.ContainsFunc(others, func(other engine.ListColumn) bool { return other.Key == column.Key })
	})
}

// checkTurn judges a page that a control has led to, before it is added.
func (w *walk) checkTurn(fresh sheet, before reading) error {
	last := w.last()
	was, is := last.paging, fresh.paging
	if w.pageByDigest == nil {
		w.pageByDigest = map[uint64]int{}
	}
	if digest := digestOfAll(last.rows); w.pageByDigest[digest] == 0 {
		w.pageByDigest[digest] = len(w.all)
	}
	earlier := w.pageByDigest[digestOfAll(fresh.rows)]
	isAhead := positionOf(was).isBehind(positionOf(is))
	if earlier > 0 && !isAhead {
		w.leftAt = earlier
	}
	if earlier > 0 && areTellable(fresh.rows) {
		w.equalPages++
	}
	switch {
	case positionOf(is).isBehind(positionOf(was)):
		return fmt.Errorf("the pager leads from %s back to %s", w.lastPlace(), placeOf(is))
	case earlier > 0 && (!isAhead && (areTellable(fresh.rows) || w.hasVisited(w.now.Address, before)) || w.equalPages > 1):
		return fmt.Errorf("the pager leads from %s back to the rows of %s", w.lastPlace(), w.placeAt(earlier-1))
	case was.To > 0 && is.From > 0 && is.From != was.To+1 && isAhead:
		w.noteDoubt("the pager goes from row %d to row %d", was.To, is.From)
	case was.Page > 0 && is.Page > was.Page+1:
		w.noteDoubt("the pager skips from page %d to page %d", was.Page, is.Page)
	}
	w.leftAt = 0
	return nil
}

// hasVisited says whether a press has changed the address back to that of the first page.
func (w *walk) hasVisited(address string, before reading) bool {
	return address == w.start && address != before.Address
}

// checkSizes notes a page that has fewer rows than its pager says, or than the pages around it.
func (w *walk) checkSizes() {
	size := w.usualSize()
	for i, s := range w.all {
		if s.paging.DoubtfulKind == engine.DoubtfulRow {
			w.noteDoubt("%s may hide more rows; open it, and collect again", core.Escape(s.paging.Doubtful, maxQuoted))
		}
		stated := s.paging.To - s.paging.From + 1
		switch n := len(s.rows); {
		case s.isRest, w.capped && i == len(w.all)-1:
		case s.standIns > 0:
			w.noteDoubt("%s did not finish loading", event.Count(s.standIns, "row"))
		case s.paging.From > 0 && s.paging.To > 0 && len(s.seams) == 0:
			if s.size() < stated {
				w.noteDoubt("%s has %s, though its pager counts %d", w.placeAt(i), event.Count(n, "row"), stated)
			}
		case s.size() < size && i < len(w.all)-1:
			w.noteDoubt("%s has only %s, where others have %d", w.placeAt(i), event.Count(s.size(), "row"), size)
		}
	}
}
