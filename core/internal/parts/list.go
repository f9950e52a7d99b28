package parts

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
)

const (
	// A header has at most this many rows and columns.
	maxHeaderRows = 4
	maxColumns    = 1000
)

// List is a table, a grid, or a run of items or cards. It never changes.
type List struct {
	// Header has the rows that name the columns, and Records the others, without group and total rows.
	Header  []*ax.Element
	Records []Record
	// SetSize is how many records the markup says that there are, drawn or not. It is zero
	// if it does not say, and -1 if it only shows that some are not drawn.
	SetSize int
}

// Record is one of a list.
type Record struct {
	*ax.Element
	Kind Kind
}

// IsTable matches an element whose rows may lie in sections.
func IsTable(e *ax.Element) bool {
	return e.Role == "table" || e.Role == "grid" || e.Role == "treegrid"
}

// ListOf returns the list that a table is, or that another element's kids make, or nil.
// It is decided once for each version of the element. A section of a table is not to be asked.
func ListOf(e *ax.Element) *List {
	if !IsTable(e) && len(e.Kids) < 2 {
		return nil
	}
	list, known := e.List.(*List)
	if !known {
		list = newList(e)
		e.List = list
	}
	return list
}

func newList(e *ax.Element) *List {
	var l List
	if IsTable(e) {
		l.readTable(e)
	} else {
		l.readKids(e)
	}
	if len(l.Header)+len(l.Records) == 0 {
		return nil
	}
	return new(l)
}

func (l *List) readKids(e *ax.Element) {
	for i, k := range e.Kids {
		kind := KindAt(e, i)
		switch {
		case kind == NoRecord:
		case len(l.Records) == 0 && len(l.Header) < maxHeaderRows && isHeaderRow(k.El):
			l.Header = append(l.Header, k.El)
		default:
			l.Records = append(l.Records, Record{k.El, kind})
		}
	}
	if len(l.Records) > 0 {
		l.SetSize = l.Records[0].SetSize
	}
}

func (l *List) readTable(table *ax.Element) {
	t := tableReader{List: l}
	t.section(table)
	switch {
	case table.SetSize > t.rows:
		l.SetSize = len(l.Records) + table.SetSize - t.rows
	case table.SetSize < 0 || t.isPadded:
		l.SetSize = -1
	}
}

// tableReader gathers the rows of a table through its sections.
type tableReader struct {
	*List
	// rows counts all, also those that are no record.
	rows     int
	isPadded bool
}

func (t *tableReader) section(e *ax.Element) {
	for i, k := range e.Kids {
		switch row := k.El; {
		case row == nil || IsTable(row):
			continue
		case row.Role != "row":
			t.isPadded = t.isPadded || row.SetSize < 0
			t.section(row)
			continue
		case e.Has(ax.Footer):
		case len(t.Records) == 0 && len(t.Header) < maxHeaderRows && isHeaderRow(row):
			t.Header = append(t.Header, row)
		case t.holdsRecord(row):
			t.Records = append(t.Records, Record{row, KindAt(e, i)})
		}
		t.rows++
	}
}

// holdsRecord leaves out a spacer, a row of filters, and a row whose one cell spans the columns, as a group's title does.
func (t *tableReader) holdsRecord(row *ax.Element) bool {
	if row.Chars == 0 {
		return row.Controls > 0 && (len(t.Records) > 0 || len(t.Header) == 0 || !isFilterRow(row))
	}
	return len(row.Kids) > 2 || len(t.Header) == 0 || len(Cells(row)) > 1 || len(Cells(t.Header[0])) < 2
}

func isFilterRow(row *ax.Element) bool {
	return row.HoldsField && !row.Holds(func(e *ax.Element) bool { return e.Role == "cell" || e.Role == "gridcell" })
}

// isHeaderRow matches a row whose text is all in the headers of columns.
func isHeaderRow(row *ax.Element) bool {
	return row.Role == "row" && row.Chars > 0 && len(Cells(row)) > 0 &&
		!slices.ContainsFunc(Cells(row), func(cell *ax.Element) bool { return cell.Role != "columnheader" && cell.Chars > 0 })
}

// Cells returns those of a row, through any wrappers.
func Cells(row *ax.Element) (cells []*ax.Element) {
	for _, k := range row.Kids {
		switch {
		case k.El == nil:
		case k.El.Is(ax.Cell):
			cells = append(cells, k.El)
		case k.El.Role == "":
			cells = append(cells, Cells(k.El)...)
		}
	}
	return cells
}

// Column is the cells of the header that stand above one column, the topmost first.
// A cell that spans columns is in each of them.
type Column []*ax.Element

// Name joins the texts of the cells.
func (c Column) Name() string {
	texts := make([]string, len(c))
	for i, cell := range c {
		texts[i] = cell.Text(ShortText, nil)
	}
	return strings.Join(strings.Fields(strings.Join(texts, " ")), " ")
}

// Columns lays the header's cells out by their spans.
func (l *List) Columns() (columns []Column) {
	// filled says, for each column, how many rows of the header its cells have taken.
	var filled []int
	for depth, row := range l.Header {
		at := 0
		for _, cell := range Cells(row) {
			for at < len(filled) && filled[at] > depth {
				at++
			}
			for end := min(at+max(cell.ColSpan, 1), maxColumns); at < end; at++ {
				if at == len(columns) {
					columns, filled = append(columns, nil), append(filled, 0)
				}
				columns[at], filled[at] = append(columns[at], cell), depth+max(cell.RowSpan, 1)
			}
		}
	}
	return columns
}
