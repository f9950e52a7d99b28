package lists

import (
	"context"
	"fmt"
	"slices"
)

const (
	// The step sideways begins at this share of the width, of which pinned columns may take any part.
	firstStride = 0.9
	// It is halved this many times at most, and a list is read at no more positions than the second.
	maxHalvings, maxStops = 4, 2000
)

// findStops finds positions sideways at which all columns are drawn: those that
// show each number that the markup counts, or no fewer columns than twice as many do.
func (r *sweep) findStops(ctx context.Context, here window) error {
	far := here.MaxLeft
	if here.Left > far/2 {
		far = 0
	}
	hasty, err := r.readAcross(ctx, []float64{far})
	if err != nil {
		return err
	}
	there := hasty[0]
	if !r.drawsAtOnce() || slices.Equal(here.part.Columns, there.part.Columns) {
		if there, err = r.lookPatiently(ctx, settledAlways); err != nil {
			return err
		}
		r.isCareful = r.isCareful || !hasty[0].wasFinished(&there)
	}
	if slices.Equal(here.part.Columns, there.part.Columns) && slices.EqualFunc(here.rows, there.rows, sameFilledCells) {
		if here.part.ColumnCount > 0 && here.MaxLeft > here.Width {
			return stopped(fmt.Sprintf("the list draws only %d of its %d columns", len(here.part.Columns), here.part.ColumnCount))
		}
		return r.scroller.Move(ctx, Move{Left: &here.Left})
	}
	var stops []float64
	found := 0
	stride := firstStride * here.Width
	if here.part.ColumnCount > 0 { // The numbers would show a skipped column.
		stride = here.Width
	}
	for range maxHalvings + 1 {
		finer := stopsEvery(stride, here.MaxLeft)
		if len(finer) > maxStops {
			break
		}
		windows, err := r.readAcross(ctx, finer)
		if err != nil {
			return err
		}
		joined, _ := joinSideways(windows)
		cells := len(joined.part.Columns) + countFilled(joined)
		if cells > found {
			stops, r.headers = finer, countHeaders(joined.part.Columns)
		}
		if cells <= found || hasAllIndexes(windows) {
			r.stops, r.isAtLastStop = stops, true
			return nil
		}
		found, stride = cells, stride/2
	}
	return stopped("the list skips columns when it scrolls sideways")
}

func stopsEvery(stride, end float64) (stops []float64) {
	for left := 0.0; left < end-pixelSlack && len(stops) <= maxStops; left += stride {
		stops = append(stops, left)
	}
	return append(stops, end)
}

func (r *sweep) readAcross(ctx context.Context, stops []float64) ([]window, error) {
	windows := make([]window, len(stops))
	for i := range stops {
		if err := r.scroller.Move(ctx, Move{Left: &stops[i]}); err != nil {
			return nil, err
		}
		var err error
		if windows[i], err = r.readStop(ctx, settledOnce); err != nil {
			return nil, err
		}
	}
	return windows, nil
}

// sameFilledCells says whether a row is drawn alike twice. A cell of the same element may have a newer text.
func sameFilledCells(a, b spottedRow) bool {
	differing := 0
	for i := range min(len(a.Cells), len(b.Cells)) {
		if (a.Cells[i] == "") != (b.Cells[i] == "") {
			return false
		}
		if !sameCell(a.Cells[i], b.Cells[i]) {
			differing++
		}
	}
	return 2*differing <= len(a.Cells)
}

func countFilled(w window) (count int) {
	for _, row := range w.rows {
		for _, cell := range row.Cells {
			if cell != "" {
				count++
			}
		}
	}
	return count
}

// hasAllIndexes says whether some windows have each column that the markup counts.
func hasAllIndexes(windows []window) bool {
	seen, count := map[int]bool{}, 0
	for _, w := range windows {
		count = max(count, w.part.ColumnCount)
		for _, column := range w.part.Columns {
			seen[column.Index] = true
		}
		for _, index := range w.part.SkippedColumns {
			seen[index] = true
		}
	}
	for index := 1; index <= count; index++ {
		if !seen[index] {
			return false
		}
	}
	return count > 0
}
