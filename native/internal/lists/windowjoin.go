package lists

import (
	"math"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/engine"
)

// A window is looked for among the last rows: this many times as many as it has, or as the last one had.
const searchedWindows = 3

// misfit is why a window cannot be joined to the rows before it.
type misfit int

const (
	fits misfit = iota
	// gapped says that nothing shows that no row was skipped.
	gapped
	// differing says that a row is not as it was.
	differing
	// ambiguous says that equal rows let it join in several ways.
	ambiguous
)

// fit is how a window joins the rows before it.
type fit struct {
	misfit misfit
	// start is the held row that the window begins with, and known how many of its rows are held.
	start, known int
	// above is how many of its rows come before the held ones.
	above int
	// replaces says that the window has all the held rows, so that it is a newer reading of the whole.
	replaces bool
	// isShifted says that only their cells show which rows are the same.
	isShifted bool
	// rows are the window's, with their cells at the numbers of the columns.
	rows    []spottedRow
	columns []int
}

func (f fit) added() int { return len(f.rows) - f.known }

// joinedRows are the records of the windows so far. The zero value is ready.
type joinedRows struct {
	union columnUnion
	// isUsed and hasEmpty say by a column's number whether a joined window had it, and had an empty cell in it.
	isUsed, hasEmpty map[int]bool
	rows             []spottedRow
	// start is the row that the last window began with, and roomAbove the blank room above that.
	start     int
	roomAbove float64
	// addedAbove counts the rows that have come ahead of the held ones.
	addedAbove int
	// countsWindow says that the markup numbers the rows of each window anew.
	countsWindow bool
}

func isNear(a, b float64) bool { return math.Abs(a-b) <= pixelSlack }

func sameCell(was, is string) bool { return core.SameButTime(was, is) }

// sameRecord compares the cells that have text, since the parts of cards may be given to other columns as more cards are seen.
func sameRecord(was, is spottedRow) bool {
	a, b := was.Cells, is.Cells
	for {
		for len(a) > 0 && a[0] == "" {
			a = a[1:]
		}
		for len(b) > 0 && b[0] == "" {
			b = b[1:]
		}
		if len(a) == 0 || len(b) == 0 || !sameCell(a[0], b[0]) {
			return len(a) == 0 && len(b) == 0
		}
		a, b = a[1:], b[1:]
	}
}

// fit finds the overlap of a window with the rows before it, which is the proof that none was skipped.
func (j *joinedRows) fit(w *window) fit {
	if len(w.rows) == 0 {
		return fit{misfit: gapped}
	}
	if w.isTorn {
		return fit{misfit: differing}
	}
	columns := j.union.add(w.part.Columns)
	rows := slices.Clone(w.rows)
	for i := range rows {
		rows[i].Cells = j.union.spread(rows[i].Cells, columns)
	}
	f := j.overlap(w, rows)
	f.rows, f.columns = rows, columns
	return f
}

func (j *joinedRows) overlap(w *window, rows []spottedRow) fit {
	if len(j.rows) == 0 {
		return fit{replaces: true}
	}
	if j.isWholeIn(w, rows) {
		return fit{replaces: true, known: len(j.rows)}
	}
	if above := j.countAbove(w, rows); above > 0 {
		return fit{replaces: true, above: above, known: above + len(j.rows)}
	}
	from := max(0, len(j.rows)-searchedWindows*max(len(rows), len(j.rows)-j.start))
	if !w.Placed && isNear(w.roomAbove(), j.roomAbove) {
		// The list drops its top rows and keeps no room for them, so the others have moved up.
		start := slices.IndexFunc(j.rows[j.start:], func(row spottedRow) bool { return row.ID == rows[0].ID })
		if start > 0 && j.agrees(j.start+start, rows, sameElement) {
			return j.at(j.start+start, rows)
		}
	}
	first := j.rows[j.start]
	hasMoved := (w.Unmeasured || !isNear(rows[0].Top, first.Top)) && !sameRecord(first, rows[0]) || math.Abs(rows[0].Top-first.Top) > w.View/2
	j.countsWindow = j.countsWindow || rows[0].Index == first.Index && hasMoved
	if !j.countsWindow && w.hasIndexes() && first.Index > 0 {
		return j.byPlace(from, rows, func(a, b spottedRow) int { return a.Index - b.Index })
	}
	byOffset := fit{misfit: gapped}
	if !w.Unmeasured {
		if byOffset = j.byPlace(from, rows, compareOffsets); byOffset.misfit == fits {
			return byOffset
		}
	}
	if byCells := j.byCells(from, rows); byCells.misfit != gapped {
		return byCells
	}
	return byOffset
}

// compareOffsets orders rows by their spots, within the slack.
func compareOffsets(a, b spottedRow) int {
	if isNear(a.Top, b.Top) && isNear(a.Left, b.Left) {
		return 0
	}
	return compareSpots(a.Spot, b.Spot)
}

// isWholeIn says whether a window of a list that has dropped no row still has them all. Their cells may have changed.
func (j *joinedRows) isWholeIn(w *window, rows []spottedRow) bool {
	if j.start > 0 || w.isTail || w.Unmeasured || len(rows) < len(j.rows) || !isNear(rows[0].Top, j.rows[0].Top) {
		return false
	}
	if rows[0].ID != j.rows[0].ID && slices.ContainsFunc(j.rows, func(row spottedRow) bool { return row.ID == rows[0].ID }) {
		return false
	}
	return j.agrees(0, rows, func(a, b spottedRow) bool { return a.ID == b.ID && a.Index == b.Index || sameRecord(a, b) })
}

// countAbove returns how many rows have come ahead of the held ones, if the window still has all of those in their elements.
func (j *joinedRows) countAbove(w *window, rows []spottedRow) int {
	if j.start > 0 || w.isTail || w.Placed {
		return 0
	}
	above := slices.IndexFunc(rows, func(row spottedRow) bool { return row.ID == j.rows[0].ID })
	if above <= 0 || len(rows) < above+len(j.rows) || !j.agrees(0, rows[above:], sameElement) {
		return 0
	}
	return above
}

func sameElement(a, b spottedRow) bool { return a.ID == b.ID && sameRecord(a, b) }

// agrees compares a window with the held rows from start on, as far as both go.
func (j *joinedRows) agrees(start int, rows []spottedRow, same func(held, fresh spottedRow) bool) bool {
	count := min(len(rows), len(j.rows)-start)
	return slices.EqualFunc(j.rows[start:start+count], rows[:count], same)
}

func (j *joinedRows) at(start int, rows []spottedRow) fit {
	return fit{start: start, known: min(len(rows), len(j.rows)-start)}
}

// byPlace pairs the rows that are in the same place. A window may leave out held rows, as one of uneven lanes does.
func (j *joinedRows) byPlace(from int, rows []spottedRow, compare func(a, b spottedRow) int) fit {
	last := j.rows[len(j.rows)-1]
	if compare(rows[0], last) > 0 {
		return fit{misfit: gapped}
	}
	var f fit
	at := from
	for _, row := range rows {
		if compare(row, last) > 0 {
			if at < len(j.rows) {
				return fit{misfit: differing}
			}
			break
		}
		for at < len(j.rows)-1 && compare(j.rows[at], row) < 0 {
			at++
		}
		if at == len(j.rows) || compare(j.rows[at], row) != 0 || !sameRecord(j.rows[at], row) {
			return fit{misfit: differing}
		}
		if f.known == 0 {
			f.start = at
		}
		f.known++
		at++
	}
	return f
}

// byCells is for rows whose places have shifted. One row in common may be chance, so it takes two.
func (j *joinedRows) byCells(from int, rows []spottedRow) fit {
	found := fit{misfit: gapped}
	for start := from; start < len(j.rows); start++ {
		if !j.agrees(start, rows, sameRecord) {
			continue
		}
		if found.misfit == fits {
			return fit{misfit: ambiguous}
		}
		if found = j.at(start, rows); found.known < min(2, len(j.rows), len(rows)) {
			return fit{misfit: gapped}
		}
	}
	found.isShifted = found.misfit == fits
	return found
}

// hasNewEmpty says whether a window has an empty cell in a column that had none, or a row with no text at all.
func (j *joinedRows) hasNewEmpty(f fit) bool {
	return slices.ContainsFunc(f.rows[f.known:], func(row spottedRow) bool {
		isNew := func(number int) bool { return row.Cells[number] == "" && !j.hasEmpty[number] }
		return slices.ContainsFunc(f.columns, isNew) || !slices.ContainsFunc(row.Cells, func(cell string) bool { return cell != "" })
	})
}

// join adds the new rows of a window that fits.
func (j *joinedRows) join(w *window, f fit) {
	if f.replaces {
		j.rows, j.isUsed, j.hasEmpty, f.known = nil, map[int]bool{}, map[int]bool{}, 0
		j.addedAbove += f.above
	}
	// Places drift, so the next window is compared with the latest ones.
	if f.start+f.known == len(j.rows) || f.isShifted {
		for i, row := range f.rows[:f.known] {
			held := &j.rows[f.start+i]
			held.Spot, held.ID, held.Index = row.Spot, row.ID, row.Index
		}
	}
	for _, number := range f.columns {
		j.isUsed[number] = true
	}
	for _, row := range f.rows[f.known:] {
		for _, number := range f.columns {
			if row.Cells[number] == "" {
				j.hasEmpty[number] = true
			}
			// A cell may be a slice of a whole capture, which it would keep in memory.
			row.Cells[number] = strings.Clone(row.Cells[number])
		}
		j.rows = append(j.rows, row)
	}
	if !w.isTail {
		j.start, j.roomAbove = f.start, w.roomAbove()
	}
}

// table returns the columns in their true order, and the rows with a cell for each. It uses up the rows.
func (j *joinedRows) table() ([]engine.ListColumn, []engine.ListRow) {
	order := slices.DeleteFunc(j.union.ordered(), func(number int) bool { return !j.isUsed[number] })
	rows := make([]engine.ListRow, len(j.rows))
	for i := range j.rows {
		rows[i] = j.rows[i].ListRow
		rows[i].Cells, j.rows[i].Cells = picked(rows[i].Cells, order), nil
	}
	return picked(j.union.columns, order), rows
}
