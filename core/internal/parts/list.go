package parts

import (
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
)

const (
	// A header has at most this many rows and columns.
	MaxHeaderRows = 4
	MaxColumns    = 1000
)

// List is a table, a grid, or a run of items or cards. It never changes.
// It is a first sorting of the rows, quick enough for each view. A [TableReader] reads their cells, and may find more of them to be no records.
type List struct {
	// Header has the rows that name the columns, and Records the others, without the footer and rows of one cell.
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
		case len(l.Records) == 0 && len(l.Header) < MaxHeaderRows && isHeaderRow(k.El):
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
	rows := 0
	isPadded := VisitRows(table, 0, func(parent *ax.Element, at int, around ax.Flags) bool {
		row := parent.Kids[at].El
		if row == nil || row.Role != "row" {
			return row != nil && !IsTable(row) // A view prints a table within as one of its own.
		}
		rows++
		switch {
		case around&ax.Footer != 0:
		case len(l.Records) == 0 && len(l.Header) < MaxHeaderRows && isHeaderRow(row):
			l.Header = append(l.Header, row)
		case l.holdsRecord(row):
			l.Records = append(l.Records, Record{row, KindAt(parent, at)})
		}
		return false
	})
	switch {
	case table.SetSize > rows:
		l.SetSize = len(l.Records) + table.SetSize - rows
	case table.SetSize < 0 || isPadded:
		l.SetSize = -1
	}
}

// SetSizeGiven is SetSize for one who has read the cells, and found this many of the drawn rows to be records.
func (l *List) SetSizeGiven(records int) int {
	if l.SetSize <= 0 {
		return l.SetSize
	}
	return l.SetSize - len(l.Records) + records
}

// holdsRecord leaves out a row of filters above the records.
func (l *List) holdsRecord(row *ax.Element) bool {
	if row.Chars == 0 {
		return row.Controls > 0 && (len(l.Records) > 0 || len(l.Header) == 0 || !isFilterRow(row))
	}
	return len(l.Header) == 0 || !IsOneCell(row) || IsOneCell(l.Header[0])
}

// IsOneCell matches a row whose one cell spans the columns, as a group's title does.
func IsOneCell(row *ax.Element) bool { return len(row.Kids) <= 2 && len(Cells(row)) < 2 }

func isFilterRow(row *ax.Element) bool {
	return row.HoldsField && !row.Holds(func(e *ax.Element) bool { return e.Role == "cell" || e.Role == "gridcell" })
}

func isHeaderRow(row *ax.Element) bool {
	return row.Role == "row" && row.Chars > 0 && HoldsHeaders(row)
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
			for end := min(at+max(cell.ColSpan, 1), MaxColumns); at < end; at++ {
				if at == len(columns) {
					columns, filled = append(columns, nil), append(filled, 0)
				}
				columns[at], filled[at] = append(columns[at], cell), depth+max(cell.RowSpan, 1)
			}
		}
	}
	return columns
}
