package lists

import (
	"context"
	"fmt"
	"slices"
)

// repetition tells how the rows of a list repeat. A record that is added above the page being read
// pushes the others on, so that one comes twice. A sound list may have equal rows too.
type repetition struct {
	// within says that some page has equal rows of its own, so that the list has no unique key.
	within bool
	// across counts the rows that first came on an earlier page or press.
	across int
	// overlaps counts the joints at which the rows behind start with the last rows before, and joints all of them.
	overlaps, joints int
	// row is the place, from 1, of the first row that starts an overlap or else of the first that came before.
	row int
	// page is the index of the last page that has a repeated row.
	page int
}

func (p *pages) repetition() (r repetition) {
	// A batch is the rows that one press has brought.
	batchOf, batch := make(map[uint64]int, p.count), 0
	var previous []uint64
	place := 0
	for index, s := range p.all {
		start := 0
		for _, end := range append(slices.Clone(s.seams), len(s.rows)) {
			if end <= start || end > len(s.rows) {
				continue
			}
			batch++
			digests := make([]uint64, 0, end-start)
			for _, row := range s.rows[start:end] {
				place++
				digest := digestAt(row, place)
				digests = append(digests, digest)
				if earlier := batchOf[digest]; earlier == batch {
					r.within = true
				} else if earlier > 0 {
					r.across++
					r.page = index
					if r.row == 0 {
						r.row = place
					}
				}
				batchOf[digest] = batch
			}
			if previous != nil {
				r.joints++
			}
			if overlap(previous, digests) {
				if r.overlaps++; r.overlaps == 1 {
					r.row = place - len(digests) + 1
				}
			}
			previous, start = digests, end
		}
	}
	return r
}

// overlap says whether some rows start with the last of those before them.
func overlap(before, rows []uint64) bool {
	for start := max(len(before)-len(rows), 0); start < len(before); start++ {
		if slices.Equal(before[start:], rows[:len(before)-start]) {
			return true
		}
	}
	return false
}

// checkRepeats tells a list that has shifted from one with equal rows, by reading its pages again.
func (w *walk) checkRepeats(ctx context.Context) error {
	r := w.repetition()
	if r.overlaps == 0 && (r.across == 0 || r.within) {
		return nil
	}
	if !r.within {
		w.repeats = r.across
	}
	shifted := fmt.Sprintf("row %d came before, so the list may have shifted while it was read", r.row)
	p := w.now.Paging
	canGoBack := r.page > 0 && !w.now.gone && (Previous.isEnabledIn(p) || First.isEnabledIn(p))
	switch {
	case !r.within && r.overlaps == r.joints && r.joints > 1:
		w.noteDoubt("each page starts with rows of the page before, as row %d does", r.row)
		return nil
	case !canGoBack && !r.within && r.overlaps > 0:
		w.noteDoubt("%s", shifted)
		return nil
	case !canGoBack:
		return nil
	}
	isSteady, err := w.readsTheSame(ctx, r.page)
	if err != nil {
		return fmt.Errorf("%s, and a second reading failed: %w", shifted, err)
	}
	if !isSteady {
		w.noteFault("the list changed while it was read: row %d came twice, and page %d now has other rows", r.row, w.leftAt)
	}
	return nil
}

// readsTheSame goes through the pages again, up to one with an index, and says whether they have the rows that they had.
func (w *walk) readsTheSame(ctx context.Context, last int) (bool, error) {
	w.offEnd, w.grows = false, false
	if err := w.rewind(ctx); err != nil {
		return false, err
	}
	for index := 0; ; index++ {
		w.leftAt = index + 1
		if w.now.gone {
			return false, w.goneError()
		}
		whole, err := w.page.Whole(ctx, w.now.ListPart, ScrollOptions{MaxRows: w.MaxRows, Deadline: w.deadline, Paged: true})
		if err != nil {
			return false, err
		}
		rows, known := withoutStandIns(whole.Rows), w.all[index].rows
		if w.capped && index == len(w.all)-1 { // Its reading was cut short.
			rows = rows[:min(len(rows), len(known))]
		}
		if !areAlike(known, rows) && digestOfAll(known) != digestOfAll(rows) {
			return false, nil
		}
		if index == last {
			return true, nil
		}
		if whole.ID != w.now.ID {
			err = w.read(ctx)
		}
		if err != nil || w.now.onward() == NoControl {
			return false, err
		}
		if err := w.press(ctx, w.now.onward()); err != nil {
			return false, err
		}
	}
}
