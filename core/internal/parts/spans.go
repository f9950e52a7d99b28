package parts

import "github.com/tabdelta/tabdelta/core/internal/ax"

// A cell is looked for in this many rows above those that it spans.
const maxSpannedRows = 100

// CellsFromAbove returns the cells of earlier rows that reach down into a row, the nearest first.
func (p *Place) CellsFromAbove() (cells []*Place) {
	if p.Role != "row" || p.Parent == nil {
		return nil
	}
	distance := 0
	for i := p.Index - 1; i >= 0 && distance < maxSpannedRows; i-- {
		row := p.Parent.Kids[i].El
		if row == nil || row.Role != "row" {
			continue
		}
		distance++
		for j, k := range row.Kids {
			if k.El != nil && k.El.Is(ax.Cell) && k.El.RowSpan > distance {
				cells = append(cells, p.Parent.Child(i).Child(j))
			}
		}
	}
	return cells
}
