package lists

import (
	"fmt"
	"math"
)

// A list that grows or shrinks by no more rows than this has been edited, and has not loaded a batch.
const maxEditedRows = 3

// sizeWatch follows the size that a list claims. A record that comes or goes while the list fetches
// its parts shifts those still to be fetched, and no overlap shows that. The zero value is ready.
type sizeWatch struct {
	// total is the page's latest, if hasTotal. hasGrown says that it counts the rows that are loaded.
	total              int
	hasTotal, hasGrown bool
	// firstHeight and height are those of all rows, and isUneven says that the rows differ in height.
	firstHeight, height, rowHeight float64
	isUneven, fetches              bool
	// change is how the total has changed, if it should not have.
	change string
}

// see takes a window that was joined to held rows.
func (s *sizeWatch) see(w *window, held int) {
	if paging := w.part.Paging; paging.HasTotal {
		if added := paging.Total - s.total; s.hasTotal && added != 0 {
			isBatch := added > maxEditedRows || added > 0 && s.hasGrown
			s.hasGrown = added > 0 && s.total <= held || isBatch && s.total <= held+3*len(w.rows)
			if !s.hasGrown {
				s.change = fmt.Sprintf("its total went from %d to %d", s.total, paging.Total)
			}
		}
		s.total, s.hasTotal = paging.Total, true
	}
	s.height, s.rowHeight = w.End-w.Start, w.rowHeight
	if held == 0 {
		s.firstHeight = s.height
	}
	for _, row := range w.rows {
		s.isUneven = s.isUneven || !isNear(row.Bottom-row.Top, w.rowHeight)
	}
}

// isEdited says whether a list that fetches its parts has become a few whole rows longer or shorter.
func (s *sizeWatch) isEdited() bool {
	rows := math.Round((s.height - s.firstHeight) / s.rowHeight)
	return s.fetches && !s.isUneven && rows != 0 && math.Abs(rows) <= maxEditedRows && isNear(s.height, s.firstHeight+rows*s.rowHeight)
}
