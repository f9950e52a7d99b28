package lists

import (
	"cmp"
	"fmt"
	"slices"
)

// findings are what a walk has noticed on its way.
type findings struct {
	// fault is the first sign that the rows are wrong. doubt is the first sign that some
	// may be missing, which is void if they come to the page's total.
	fault, doubt string
	// failedAtStart are the requests that failed as Previous led nowhere. Later pages show whether they always do.
	failedAtStart []Request
	// previousIsIdle says that only a Previous which did nothing at all has marked the first page.
	previousIsIdle bool
	// oldMessages are those that the page showed before the walk.
	oldMessages []string

	// pageByDigest holds the index of the first page with just those rows.
	pageByDigest map[uint64]int
	// equalPages counts the pages of distinct rows that were the same as an earlier one.
	equalPages int
	repeats    int
	// offEnd says that the list was left on a page behind its last. leftAt, unless it is zero, numbers the page on which it was left.
	offEnd bool
	leftAt int
	// scrolledTo is where scrolling has left the list.
	scrolledTo string
}

func (f *findings) noteFault(format string, args ...any) {
	f.fault = cmp.Or(f.fault, fmt.Sprintf(format, args...))
}

func (f *findings) noteDoubt(format string, args ...any) {
	f.doubt = cmp.Or(f.doubt, fmt.Sprintf(format, args...))
}

// verdict returns how it is known that the rows are all, or why they may not be.
func (w *walk) verdict(reason string, err error) (_, incomplete string) {
	if failure := w.failureAmong(w.failedAtStart); failure != "" {
		w.noteDoubt("on the way to the first page, %s", failure)
	}
	w.checkSizes()
	// A batch that is only stand-ins is on no sheet.
	if !w.capped && !w.now.Paging.Partial && slices.ContainsFunc(w.now.Rows, isLoading) {
		w.noteDoubt("the rows after row %d are still loading", w.count)
	}
	switch isPart := w.capped || w.ThisPage; {
	case err != nil:
		return "", err.Error()
	case w.fault != "":
		return "", w.fault
	case w.meetsTotal() && !w.capped:
		return byTotal, ""
	case w.doubt != "":
		return "", w.doubt
	case isPart && w.hasTotal && w.total > min(w.count, w.MaxRows):
		return fmt.Sprintf("%s; the page counts %d", reason, w.total), ""
	case isPart:
		return reason, ""
	}
	return w.weighTotal(reason)
}

// left words where the list was left.
func (w *walk) left() string {
	switch {
	case w.presses == 0 || w.now.gone:
		return w.scrolledTo
	case w.offEnd:
		return "on an empty page behind its last"
	case len(w.last().seams) > 0 && w.leftAt == 0:
		return "with the loaded rows shown"
	case len(w.all) == 1 && w.last().paging.More != nil:
		return w.scrolledTo
	case w.now.Paging.Page > 0:
		return "on " + placeOf(w.now.Paging)
	}
	return fmt.Sprint("on page ", cmp.Or(w.leftAt, len(w.all)))
}

func (w *walk) collection(reason string, failure error) Collection {
	c := Collection{Table: w.table(w.MaxRows), Repeats: w.repeats, Left: w.left(), Start: w.start}
	c.Table.Capped = w.capped
	c.Reason, c.Table.Incomplete = w.verdict(reason, failure)
	return c
}
