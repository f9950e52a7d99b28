// Package table holds rows of text under headers: their names in SQL, their
// files, and what differs between two of them. It knows no browser.
package table

import "slices"

// Table is a collected list, a file of rows or the result of a query. It never changes once it is made.
type Table struct {
	// Headers are as the page or the file has them. One may be empty or repeated.
	Headers []string
	// Rows each have a cell for every header.
	Rows [][]string
	// Incomplete is why rows may be missing, or empty.
	Incomplete string
	// Capped says that the agent's max_rows left rows out.
	Capped bool
	// OnePage says that the agent asked for only the page that was shown.
	OnePage bool
	// Source says which list of which page was collected, or is empty.
	Source string
	// Types has the type of each cell of a query's result, row after row. Without it every cell is text.
	Types []ValueType
}

// ValueType is what a cell is in JSON.
type ValueType byte

// A cell of the type NumberValue is a number as JSON writes it, and one of NullValue is empty.
const (
	TextValue ValueType = iota
	NumberValue
	NullValue
)

// TypeOf returns the type of a cell.
func (t *Table) TypeOf(row, column int) ValueType {
	if t.Types == nil {
		return TextValue
	}
	return t.Types[row*len(t.Headers)+column]
}

// Map returns the table with a function applied to each header and cell. The two share the rows that it leaves alone.
func (t *Table) Map(change func(string) string) *Table {
	mapped := *t
	mapped.Headers, mapped.Rows, mapped.Types = slices.Clone(t.Headers), slices.Clone(t.Rows), slices.Clone(t.Types)
	for c, header := range t.Headers {
		mapped.Headers[c] = change(header)
	}
	for r, row := range t.Rows {
		shared := true
		for c, cell := range row {
			changed := change(cell)
			if changed == cell {
				continue
			}
			if shared {
				mapped.Rows[r], shared = slices.Clone(row), false
			}
			mapped.Rows[r][c] = changed
			if mapped.Types != nil {
				mapped.Types[r*len(row)+c] = TextValue
			}
		}
	}
	return &mapped
}
