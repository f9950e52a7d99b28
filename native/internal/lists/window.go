package lists

import (
	"cmp"
	"math"
	"slices"

	"github.com/tabdelta/tabdelta/core/engine"
)

const (
	// Places that are this many pixels apart are the same.
	pixelSlack = 2
	// Blank room of fewer pixels than this is padding.
	minRoom = 40
)

// spottedRow is a record and where it was last seen.
type spottedRow struct {
	engine.ListRow
	Spot
}

// window is what a list draws at one position.
type window struct {
	part engine.ListPart
	Layout
	// rows are the records in and around the viewport that follow each other with none left out, from the top down.
	rows []spottedRow
	// loading are the rows that only stand in for records.
	loading []Spot
	// cutAbove and cutBelow say that more is drawn there, beyond a hole or a placeholder.
	cutAbove, cutBelow bool
	// hasHole says that there is blank room between rows in the viewport.
	hasHole bool
	// isReversed says that the part has the rows from the bottom up.
	isReversed bool
	// isTail says that the rows above these are still drawn as they were, and were left out.
	isTail bool
	// isTorn says that its readings at several positions sideways do not agree.
	isTorn bool
	// rowHeight is that of the lowest row.
	rowHeight float64
}

func newWindow(part engine.ListPart, layout Layout) window {
	w := window{part: part, Layout: layout, rowHeight: math.Inf(1)}
	if len(layout.Spots) != len(part.Rows) {
		return w
	}
	for i, row := range part.Rows {
		spot := layout.Spots[i]
		if isParked := w.Placed && !w.Unmeasured && spot.Bottom <= 0; isParked {
			continue
		}
		w.rows = append(w.rows, spottedRow{row, spot})
		if height := spot.Bottom - spot.Top; height > 0 {
			w.rowHeight = min(w.rowHeight, height)
		}
	}
	if len(w.rows) == 0 {
		return w
	}
	if w.Placed {
		slices.SortStableFunc(w.rows, func(a, b spottedRow) int { return compareSpots(a.Spot, b.Spot) })
		w.keepAroundViewport()
	} else if len(w.rows) > 1 && w.rows[0].Top > w.lastRow().Bottom-pixelSlack {
		w.isReversed = true
		slices.Reverse(w.rows)
	}
	w.cutAtPlaceholders()
	return w
}

func compareSpots(a, b Spot) int {
	if math.Abs(a.Top-b.Top) > pixelSlack {
		return cmp.Compare(a.Top, b.Top)
	}
	return cmp.Compare(a.Left, b.Left)
}

// keepAroundViewport drops the rows that stay drawn far from the others, such as the one with the focus.
func (w *window) keepAroundViewport() {
	rows := w.rows
	first := slices.IndexFunc(rows, func(row spottedRow) bool { return row.Bottom > w.Top })
	if first < 0 {
		first = len(rows) - 1
	}
	if first > 0 && rows[first].Top >= w.Top+w.View && w.Top-rows[first-1].Bottom < rows[first].Top-w.Top-w.View {
		first--
	}
	start, end := 0, len(rows)
	filled := rows[0].Bottom
	for i := 1; i < end; i++ {
		if w.isHole(rows[i-1], rows[i], filled) {
			switch {
			case i <= first:
				start = i
			case rows[i].Top >= w.Top+w.View, rows[i].Index > 0:
				end = i
			default:
				w.hasHole = true
			}
		}
		filled = max(filled, rows[i].Bottom)
	}
	w.rows, w.cutAbove, w.cutBelow = rows[start:end], start > 0, end < len(rows)
}

// isHole says whether a record may be missing between two rows. The rows above the second reach down to filled.
func (w *window) isHole(above, below spottedRow, filled float64) bool {
	if below.Top-filled < w.rowRoom() {
		return false
	}
	if above.Index > 0 && below.Index > above.Index {
		between := 0
		for _, index := range w.part.Skipped {
			if above.Index < index && index < below.Index {
				between++
			}
		}
		if above.Index+between+1 >= below.Index {
			return false
		}
	}
	blank := below.Top - filled
	for _, filler := range w.Fillers {
		blank -= max(0, min(filler.Bottom, below.Top)-max(filler.Top, filled))
	}
	return blank >= w.rowRoom()
}

// cutAtPlaceholders keeps the first run of rows that are not loading.
func (w *window) cutAtPlaceholders() {
	start, end := 0, len(w.rows)
	for i, row := range w.rows {
		if !isLoading(row.ListRow) {
			continue
		}
		w.loading = append(w.loading, row.Spot)
		if i == start {
			start, w.cutAbove = i+1, true
		} else {
			end, w.cutBelow = min(end, i), true
		}
	}
	w.rows = w.rows[start:end]
}

// rowRoom is the least room in which a row may be missing.
func (w *window) rowRoom() float64 { return 0.9 * w.rowHeight }

func (w *window) lastRow() spottedRow { return w.rows[len(w.rows)-1] }

// roomAbove and roomBelow measure the blank room next to the rows, of which there must be some.
func (w *window) roomAbove() float64 { return w.rows[0].Top - w.Start }
func (w *window) roomBelow() float64 { return w.End - w.lastRow().Bottom }

func (w *window) isAtEnd() bool { return !w.Unmeasured && w.Top >= w.MaxTop-1 }

// goesOnBelow says whether more rows may be drawn as the list scrolls down, before it has to load any.
func (w *window) goesOnBelow() bool {
	return w.cutBelow || w.Unmeasured || w.roomBelow() > max(w.rowRoom(), minRoom) && w.End > w.Top+w.View
}

// lacksColumns says whether scrolling sideways may show other cells.
func (w *window) lacksColumns() bool {
	return w.MaxLeft > 0 && (w.LacksCells || w.part.ColumnCount > 0)
}

// isAllDrawn says whether nothing points to a row or a column that is not drawn.
func (w *window) isAllDrawn() bool {
	if len(w.rows) < len(w.part.Rows) || w.part.Paging.Partial || w.lacksColumns() || w.goesOnBelow() {
		return false
	}
	return w.roomAbove() <= max(w.rowRoom(), minRoom) || w.Start >= w.Top
}

// showsPlaceholders says whether one is in the viewport, where a list would fill it.
func (w *window) showsPlaceholders() bool {
	return slices.ContainsFunc(w.loading, func(s Spot) bool { return s.Bottom > w.Top && s.Top < w.Top+w.View })
}

// isCalm says whether a window has rows, and no sign that the list is still at work on them.
func (w *window) isCalm() bool {
	return len(w.rows) > 0 && !w.Stale && !w.Fetching && !w.part.Busy && !w.showsPlaceholders()
}

// showsBlank says whether a part of the viewport is kept for rows that are not drawn.
func (w *window) showsBlank() bool {
	if len(w.rows) == 0 {
		return true
	}
	if w.Unmeasured {
		return false
	}
	room := max(w.rowRoom(), minRoom)
	return min(w.End, w.Top+w.View)-w.lastRow().Bottom > room || w.rows[0].Top-max(w.Start, w.Top) > max(room, w.View/2)
}

// hasIndexes says whether the markup numbers the rows in their order.
func (w *window) hasIndexes() bool {
	before := 0
	for _, row := range w.rows {
		if row.Index <= before {
			return false
		}
		before = row.Index
	}
	return true
}

// showsSameAs says whether two windows have the very same cells.
func (w *window) showsSameAs(other *window) bool {
	return slices.EqualFunc(w.rows, other.rows, func(a, b spottedRow) bool { return a.Index == b.Index && slices.Equal(a.Cells, b.Cells) })
}

// wasFinished says whether a window's cells are still the same in a later one at that position. The
// rows and columns beyond the viewport may differ, since a list draws more of them ahead while it moves.
func (w *window) wasFinished(later *window) bool {
	shared := 0
	for _, row := range w.rows {
		at := slices.IndexFunc(later.rows, func(r spottedRow) bool { return compareOffsets(r, row) == 0 })
		if at < 0 {
			continue
		}
		for i, column := range w.part.Columns {
			there := slices.IndexFunc(later.part.Columns, func(c engine.ListColumn) bool { return c.Key == column.Key })
			if there < 0 {
				continue
			}
			if !sameCell(row.Cells[i], later.rows[at].Cells[there]) {
				return false
			}
			shared++
		}
	}
	return shared > 0 && (len(w.part.Columns) >= len(later.part.Columns) || w.part.ColumnCount > 0)
}
