package lists

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/table"
)

// sheet is one page of a list, with all that "load more" has added to it.
type sheet struct {
	rows    []engine.ListRow
	columns []engine.ListColumn
	paging  engine.ListPaging
	// seams are the places in rows at which a press has added more.
	seams []int
	// standIns counts the rows that were still loading, and skipped those that are no records.
	standIns, skipped int
	// isRest says that these are only the rows which a growing list has dropped.
	isRest bool
}

// pages are the rows that a walk has so far.
type pages struct {
	all []sheet
	// count and bytes are those of all rows.
	count, bytes int
}

// last returns the latest page, or an empty one.
func (p *pages) last() sheet {
	if len(p.all) == 0 {
		return sheet{}
	}
	return p.all[len(p.all)-1]
}

func bytesOf(rows []engine.ListRow) (bytes int) {
	for _, row := range rows {
		bytes += table.RowBytes(row.Cells)
	}
	return bytes
}

func (p *pages) add(s sheet) {
	p.all = append(p.all, s)
	p.count += len(s.rows)
	p.bytes += bytesOf(s.rows)
}

// replaceLast puts a later reading of the last page in its place. It measures only the rows beyond the old ones.
func (p *pages) replaceLast(s sheet) {
	last := &p.all[len(p.all)-1]
	p.count += len(s.rows) - len(last.rows)
	p.bytes += bytesOf(s.rows[min(len(last.rows), len(s.rows)):])
	last.rows, last.columns, last.paging, last.standIns, last.skipped = s.rows, s.columns, s.paging, s.standIns, s.skipped
}

// grow is replaceLast for a page to which a control has added rows.
func (p *pages) grow(s sheet, control Control) {
	if last := &p.all[len(p.all)-1]; control != NoControl {
		last.seams = append(last.seams, len(last.rows))
	}
	p.replaceLast(s)
}

// slide adds a reading that starts with the rows of the last page, but for some that it has dropped.
func (p *pages) slide(s sheet, dropped int) {
	last := &p.all[len(p.all)-1]
	kept := last.rows[dropped:]
	p.count -= len(kept)
	p.bytes -= bytesOf(kept)
	last.rows, last.isRest, last.seams = last.rows[:dropped], true, nil
	s.seams = []int{len(kept)}
	p.add(s)
}

// size counts the rows that are no records too, as a pager may.
func (s sheet) size() int { return len(s.rows) + s.skipped }

// usualSize is the commonest size of the pages before the last, and the larger of equally common ones.
// It is zero if they have many sizes and most pages another, as those of a list that is paged by day have.
func (p *pages) usualSize() (size int) {
	counts, total := map[int]int{}, 0
	for _, s := range p.all[:max(len(p.all)-1, 0)] {
		if n := s.size(); !s.isRest {
			total++
			counts[n]++
			if counts[n] > counts[size] || counts[n] == counts[size] && n > size {
				size = n
			}
		}
	}
	if len(counts) > 2 && 2*counts[size] <= total {
		return 0
	}
	return size
}

// isRound says whether a number of rows is one that people choose for a page.
func isRound(rows int) bool { return rows%5 == 0 || rows%4 == 0 || rows%6 == 0 }

// endsShort says whether the last press brought fewer rows than those before it, as the last of a list mostly does.
func (p *pages) endsShort() bool {
	last := p.last()
	switch n := len(last.seams); n {
	case 0:
		return len(p.all) > 1 && last.size() < p.all[len(p.all)-2].size() && last.size() < p.usualSize()
	case 1:
		added := len(last.rows) - last.seams[0]
		return added < last.seams[0] && !isRound(added) // The first rows may be more than a press adds.
	default:
		return len(last.rows)-last.seams[n-1] < last.seams[n-1]-last.seams[n-2]
	}
}

// placeOf words where a pager stands, or is empty.
func placeOf(p engine.ListPaging) string {
	switch {
	case p.Page > 0:
		return fmt.Sprint("page ", p.Page)
	case p.From > 0:
		return fmt.Sprint("row ", p.From)
	}
	return ""
}

// placeAt words a page by its index.
func (p *pages) placeAt(index int) string {
	if s := p.all[index]; s.paging.Page > 0 {
		return placeOf(s.paging)
	}
	return fmt.Sprint("page ", index+1)
}

// lastPlace words how far the walk has come.
func (p *pages) lastPlace() string {
	if last := p.last(); len(last.seams) > 0 || last.paging.More != nil || len(p.all) == 0 {
		return fmt.Sprint("row ", p.count)
	}
	return p.placeAt(len(p.all) - 1)
}

// idleColumns returns the keys of the columns that are worth keeping only if their cells differ, where they do not.
func (p *pages) idleColumns() map[string]bool {
	idle, texts := map[string]bool{}, map[string]string{}
	for _, s := range p.all {
		for i, column := range s.columns {
			isIdle, known := idle[column.Key]
			isIdle = (isIdle || !known) && column.OnlyIfVaried && p.count > 1
			for r := 0; isIdle && r < len(s.rows); r++ {
				cell := cellOf(s.rows[r], i)
				texts[column.Key] = cmp.Or(texts[column.Key], cell)
				isIdle = cell == "" || cell == texts[column.Key]
			}
			idle[column.Key] = isIdle
		}
	}
	// Records that are nothing but one such text are still records.
	if !slices.Contains(slices.Collect(maps.Values(idle)), false) {
		return nil
	}
	return idle
}

// table joins the pages' columns by their keys. It keeps no more rows than a limit, and no more bytes than a table holds.
func (p *pages) table(maxRows int) *table.Table {
	t := &table.Table{Rows: make([][]string, 0, min(p.count, maxRows))}
	var keys []string
	idle := p.idleColumns()
	for _, s := range p.all {
		for _, column := range s.columns {
			if !idle[column.Key] && !slices.Contains(keys, column.Key) {
				keys, t.Headers = append(keys, column.Key), append(t.Headers, column.Header)
			}
		}
	}
	bytes := 0
	for _, s := range p.all {
		sources := make([]int, len(keys))
		for i, key := range keys {
			sources[i] = slices.IndexFunc(s.columns, func(column engine.ListColumn) bool { return column.Key == key })
		}
		for _, row := range s.rows {
			bytes += table.RowBytes(row.Cells)
			if len(t.Rows) == maxRows || bytes > table.MaxBytes {
				return t
			}
			t.Rows = append(t.Rows, cellsAt(row, sources))
		}
	}
	return t
}

// cellsAt returns a row's cells at some indexes, of which -1 gives an empty one. It copies them only if it must.
func cellsAt(row engine.ListRow, indexes []int) []string {
	if len(indexes) == len(row.Cells) && slices.IsSorted(indexes) && !slices.Contains(indexes, -1) {
		return row.Cells
	}
	cells := make([]string, len(indexes))
	for i, index := range indexes {
		cells[i] = cellOf(row, index)
	}
	return cells
}
