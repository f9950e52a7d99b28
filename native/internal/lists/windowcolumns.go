package lists

import (
	"cmp"
	"slices"

	"github.com/tabdelta/tabdelta/core/engine"
)

// columnUnion numbers the columns of many readings as they come, and knows their true order. The zero value is ready.
type columnUnion struct {
	columns []engine.ListColumn
	numbers map[string]int
	// order has the numbers as the page has the columns.
	order []int
}

// add returns the number of each of a reading's columns.
func (u *columnUnion) add(columns []engine.ListColumn) []int {
	if u.numbers == nil {
		u.numbers = map[string]int{}
	}
	numbers := make([]int, len(columns))
	// A new column goes ahead of the next known one, since those before it may be pinned.
	var fresh []int
	for i, column := range columns {
		number, known := u.numbers[column.Key]
		if !known {
			number = len(u.columns)
			u.numbers[column.Key], u.columns, fresh = number, append(u.columns, column), append(fresh, number)
		} else if len(fresh) > 0 {
			u.order, fresh = slices.Insert(u.order, slices.Index(u.order, number), fresh...), nil
		}
		u.columns[number].Header = cmp.Or(column.Header, u.columns[number].Header)
		numbers[i] = number
	}
	u.order = append(u.order, fresh...)
	return numbers
}

// ordered returns the numbers of the columns in their true order.
func (u *columnUnion) ordered() []int {
	order := slices.Clone(u.order)
	if !slices.ContainsFunc(u.columns, func(c engine.ListColumn) bool { return c.Index == 0 }) {
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(u.columns[a].Index, u.columns[b].Index) })
	}
	return order
}

// spread returns cells at the numbers of their columns.
func (u *columnUnion) spread(cells []string, numbers []int) []string {
	spread := make([]string, len(u.columns))
	for i, cell := range cells[:min(len(cells), len(numbers))] {
		spread[numbers[i]] = cell
	}
	return spread
}

// picked returns the items at some indexes, and zero values for those beyond the end.
func picked[T any](items []T, indexes []int) []T {
	list := make([]T, len(indexes))
	for i, index := range indexes {
		if index < len(items) {
			list[i] = items[index]
		}
	}
	return list
}

// joinSideways makes one window of those at one height, given from where the lines begin. It fails if their rows or their headers differ.
func joinSideways(windows []window) (joined window, ok bool) {
	var union columnUnion
	numbers := make([][]int, len(windows))
	for i, w := range windows {
		numbers[i] = union.add(w.part.Columns)
	}
	joined = windows[0]
	for i, w := range windows {
		for at, column := range w.part.Columns {
			if column.Header != "" && column.Header != union.columns[numbers[i][at]].Header {
				return joined, false
			}
		}
	}
	joined.rows = slices.Clone(joined.rows)
	for i := range joined.rows {
		joined.rows[i].Cells = union.spread(joined.rows[i].Cells, numbers[0])
	}
	for i, w := range windows[1:] {
		joined.Stale, joined.Fetching = joined.Stale || w.Stale, joined.Fetching || w.Fetching
		joined.loading = append(joined.loading, w.loading...)
		if !joined.takeCells(w, numbers[i+1]) {
			return joined, false
		}
	}
	order := union.ordered()
	joined.part.Columns = picked(union.columns, order)
	for i := range joined.rows {
		joined.rows[i].Cells = picked(joined.rows[i].Cells, order)
	}
	return joined, true
}

// takeCells fills the rows with the cells of another window, and keeps those that both have.
func (w *window) takeCells(other window, numbers []int) bool {
	byIndex := w.hasIndexes() && other.hasIndexes()
	var shared []spottedRow
	others := other.rows
	for _, row := range w.rows {
		at := slices.IndexFunc(others, func(o spottedRow) bool {
			return byIndex && o.Index == row.Index || !byIndex && isNear(o.Top, row.Top)
		})
		if at < 0 && len(shared) > 0 {
			break
		}
		if at < 0 {
			continue
		}
		for i, cell := range others[at].Cells {
			held := &row.Cells[numbers[i]]
			if *held != "" && cell != "" && !sameCell(*held, cell) {
				return false
			}
			*held = cmp.Or(*held, cell)
		}
		shared, others = append(shared, row), others[at+1:]
	}
	w.rows = shared
	return true
}
