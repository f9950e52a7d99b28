package parts

import (
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/ax"
)

// VisitRows calls visit for each row of a table, and for each text and element outside of its rows, with the flags
// of what lies around that kid. It goes into such an element if visit says so, and returns whether one of those keeps
// room for rows that it does not draw.
func VisitRows(e *ax.Element, around ax.Flags, visit func(parent *ax.Element, at int, around ax.Flags) bool) (isPadded bool) {
	around |= e.Flags
	for i, k := range e.Kids {
		if k.El != nil && k.El.Is(ax.Dialog|ax.Popup) {
			continue
		}
		if visit(e, i, around) && k.El != nil && k.El.Role != "row" {
			isPadded = VisitRows(k.El, around, visit) || isPadded || k.El.SetSize < 0
		}
	}
	return isPadded
}

// Cells returns the cells of a row. If it marks none, its blocks are its cells.
func Cells(row *ax.Element) []*ax.Element {
	cells := appendCells(make([]*ax.Element, 0, len(row.Kids)), row)
	if len(cells) > 0 || row.Chars == 0 {
		return cells
	}
	for len(row.Kids) == 1 && row.Kids[0].El != nil {
		row = row.Kids[0].El
	}
	if HasBareText(row.Kids) {
		return append(cells, row)
	}
	for _, k := range row.Kids {
		if k.El != nil {
			cells = append(cells, k.El)
		}
	}
	return cells
}

func appendCells(cells []*ax.Element, e *ax.Element) []*ax.Element {
	for _, k := range e.Kids {
		switch {
		case k.El == nil || IsTable(k.El) || k.El.Role == "row":
		case k.El.Is(ax.Cell):
			cells = append(cells, k.El)
		default:
			cells = appendCells(cells, k.El)
		}
	}
	return cells
}

// HoldsHeaders matches a row whose text is all in the headers of columns, but for that of a plain corner.
func HoldsHeaders(row *ax.Element) bool {
	cells := Cells(row)
	isHeader := func(cell *ax.Element) bool { return cell.Role == "columnheader" }
	isData := func(cell *ax.Element) bool { return !isHeader(cell) && cell.Chars > 0 }
	if len(cells) > 2 && isHeader(cells[1]) {
		cells = cells[1:]
	}
	return slices.ContainsFunc(cells, isHeader) && !slices.ContainsFunc(cells, isData)
}

// MarkedCells returns the cells in an element that the markup calls so.
func MarkedCells(e *ax.Element) []*ax.Element { return appendCells(nil, e) }
