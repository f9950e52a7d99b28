package pagelist

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// tableHead is what the header says of each column. It holds no element, so it may outlast its page.
type tableHead struct {
	columns []headColumn
	// title is the text of a row that spans all columns.
	title string
	// isIndexed says that the markup numbers the columns. Those that are not drawn are then gaps.
	isIndexed bool
}

type headColumn struct {
	name    string
	isDrawn bool
	// isNamed says that a person sees the name, and that it is not only that of the column before.
	isNamed bool
	// last is its part of the name in the lowest row.
	last string
}

// names returns those of the drawn columns.
func (h *tableHead) names() (names []string) {
	for _, column := range h.columns {
		if column.isDrawn {
			names = append(names, column.name)
		}
	}
	return names
}

// readHead lays out some rows as the table's header.
func (t *Table) readHead(rows []tableRow) tableHead {
	isNumbered := t.numbersColumns(rows)
	// In a table of HTML, a header stands above the cell in its place, whatever index it claims.
	if isNumbered && rows[0].inHead {
		if h := t.layOutHead(rows, false); h.takeIndexesOf(t.sample()) {
			return h
		}
	}
	return t.layOutHead(rows, isNumbered)
}

// takeIndexesOf gives each column the index of its cell in a row that has one for each, and says whether there is such a row.
func (h *tableHead) takeIndexesOf(rows []tableRow) bool {
	for _, row := range rows {
		cells := parts.Cells(row.Element)
		var columns []headColumn
		for i, cell := range cells {
			if len(cells) != len(h.columns) || cell.ColSpan > 1 || cell.Index <= len(columns) || cell.Index > parts.MaxColumns {
				break
			}
			columns = append(append(columns, make([]headColumn, cell.Index-1-len(columns))...), h.columns[i])
			if i == len(cells)-1 {
				h.columns, h.isIndexed = columns, true
				return true
			}
		}
	}
	return false
}

func (t *Table) layOutHead(rows []tableRow, byIndex bool) (h tableHead) {
	h.isIndexed = byIndex
	var above []placedCell
	width := t.widestRow()
	for i, row := range rows {
		cells := cellsFitting(row.Element, width)
		if len(cells) == 1 && !h.isIndexed && t.isTitle(cells[0], rows, i) {
			if h.title == "" && len(h.columns) == 0 {
				h.title, _ = readHeader(cells[0])
			}
			continue
		}
		if len(h.columns) > 0 && !holdsHeaders(row) && holdsHeaders(rows[i-1]) && (!spansColumns(rows[i-1]) || !namesColumns(row)) { // It has filters, or totals that stay on top.
			continue
		}
		if slices.ContainsFunc(cells, holdsSubheaders) {
			h.addNested(cells, "")
			continue
		}
		above = placeCells(cells, above, h.isIndexed)
		for _, cell := range above {
			// The text beside a filter, such as "from" and "to", names no column.
			if !cell.fromAbove && (i == 0 || !cell.HoldsField || !h.isNamed(int(cell.at))) {
				h.add(cell)
			}
		}
	}
	return h
}

// isTitle says whether the only cell of a row of the header is about the whole table, or about its first group.
func (t *Table) isTitle(cell *ax.Element, rows []tableRow, at int) bool {
	isWider := func(row tableRow) bool { return len(parts.Cells(row.Element)) > 1 }
	if at > 0 && spansRows(rows[at-1]) || holdsSubheaders(cell) {
		return false
	}
	return slices.ContainsFunc(rows, isWider) || slices.ContainsFunc(t.sample(), isWider) && cell.ColSpan > 1
}

// A table is judged by this many of its first rows.
const sampleRows = 21

func (t *Table) sample() []tableRow { return t.body[:min(len(t.body), sampleRows)] }

// numbersColumns says whether the cells of the header have indexes, and those of the body too.
func (t *Table) numbersColumns(head []tableRow) bool {
	isNumbered := func(row tableRow) bool {
		return slices.ContainsFunc(parts.Cells(row.Element), func(cell *ax.Element) bool { return cell.Index > 0 })
	}
	hasCells := func(row tableRow) bool { return len(parts.Cells(row.Element)) > 1 }
	return slices.ContainsFunc(head, isNumbered) && (slices.ContainsFunc(t.sample(), isNumbered) || !slices.ContainsFunc(t.sample(), hasCells))
}

func (h *tableHead) isNamed(column int) bool {
	return column < len(h.columns) && h.columns[column].isNamed
}

func (h *tableHead) add(cell placedCell) {
	name, isWritten := readHeader(cell.Element)
	for len(h.columns) < int(cell.end) {
		h.columns = append(h.columns, headColumn{})
	}
	for at := cell.at; at < cell.end; at++ {
		column := &h.columns[at]
		column.isDrawn = true
		switch {
		case name == "" || name == column.last || !isWritten && column.isNamed:
		case isWritten && !column.isNamed && column.last == "":
			column.name, column.last = name, name
		default:
			column.name = strings.TrimSpace(column.name + " " + name)
			if isWritten {
				column.last = name
			}
		}
		column.isNamed = column.isNamed || isWritten && at == cell.at
	}
}

func holdsSubheaders(cell *ax.Element) bool {
	return cell.Holds(func(e *ax.Element) bool { return e.Role == "columnheader" })
}

// addNested reads a header in which that of a group holds those of its columns.
func (h *tableHead) addNested(cells []*ax.Element, group string) {
	for _, cell := range cells {
		own, isWritten := readHeader(cell)
		name := strings.TrimSpace(group + " " + own)
		if inner := parts.MarkedCells(cell); len(inner) > 0 {
			h.addNested(inner, name)
		} else {
			h.columns = append(h.columns, headColumn{name: name, last: own, isDrawn: true, isNamed: isWritten})
		}
	}
}

// isRepeatedIn matches a row whose texts are the names of their columns.
func (h *tableHead) isRepeatedIn(cells []placedCell) bool {
	count := 0
	for _, cell := range cells {
		if cell.content&(hasText|hasButtonText) == 0 {
			continue
		}
		if int(cell.at) >= len(h.columns) {
			return false
		}
		column := h.columns[cell.at]
		if column.last == "" || !strings.Contains(cell.text, column.last) && (cell.Role != "columnheader" || !strings.HasPrefix(column.name, cell.text)) {
			return false
		}
		if cell.Role != "columnheader" && words.WithoutSortMarks(cell.text) != column.last {
			return false
		}
		count++
	}
	return count > 1 || count == 1 && len(cells) == 1 && cells[0].Role == "columnheader"
}

// startsWithPlainHeader says whether a first row of plain cells names the columns. It must be bold
// where the others are not, or have words above columns of numbers.
func (t *Table) startsWithPlainHeader() bool {
	const minRowsForOneColumn = 4
	rows := t.sample()
	if len(rows) < 2 || rows[0].HoldsField {
		return false
	}
	first := parts.Cells(rows[0].Element)
	areWords, areBold, numeric := true, true, 0
	var names []string
	for i, cell := range first {
		name, isWritten := readHeader(cell)
		if !isWritten {
			continue
		}
		if slices.Contains(names, name) || cell.Chars > parts.ShortText {
			return false
		}
		names = append(names, name)
		areWords, areBold = areWords && words.MayHeadColumn(name), areBold && isBold(cell)
		if hasDigitsBelow(rows[1:], i, len(first)) {
			numeric++
		}
	}
	if len(names) < max(2, len(first)-2) || !areWords {
		return false
	}
	isPlain := func(row tableRow) bool { return !isBold(row.Element) }
	return areBold && !slices.ContainsFunc(rows[1:], func(row tableRow) bool {
		return len(parts.Cells(row.Element)) > 1 && !isPlain(row) && row != rows[len(rows)-1]
	}) ||
		numeric > 1 || numeric == 1 && len(rows) >= minRowsForOneColumn
}

// hasDigitsBelow says whether a column has a digit in each full row.
func hasDigitsBelow(rows []tableRow, column, width int) (found bool) {
	for _, row := range rows {
		if cells := parts.Cells(row.Element); len(cells) == width {
			if found = strings.ContainsAny(cells[column].Text(parts.ShortText, nil), "0123456789"); !found {
				return false
			}
		}
	}
	return found
}

// isBold says whether an element has text, and all of it is bold.
func isBold(e *ax.Element) bool {
	return e.Chars > 0 && !slices.ContainsFunc(e.Kids, func(k ax.Kid) bool {
		if k.El == nil {
			return !e.Has(ax.Bold) && !parts.IsFiller(k.Text)
		}
		return k.El.Chars > 0 && !isBold(k.El)
	})
}
