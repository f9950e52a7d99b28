package lists

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/table"
)

// findings are what a walk has noticed on its way.
type findings struct {
	// hard is the first sign that the rows are wrong. soft is the first sign that some
	// may be missing, which is void if they come to the page's total.
	hard, soft string

	total                  int
	hasTotal, totalIsGuess bool
	// countsDrawn says that the page's count has proved to be that of the rows which it shows.
	countsDrawn bool

	// failedAtStart are the requests that failed as Previous led nowhere. Later pages show whether they always do.
	failedAtStart []Request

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

func (f *findings) suspect(format string, args ...any) {
	f.hard = cmp.Or(f.hard, fmt.Sprintf(format, args...))
}

func (f *findings) doubt(format string, args ...any) {
	f.soft = cmp.Or(f.soft, fmt.Sprintf(format, args...))
}

// noteTotal follows the total that the page states, once its rows were taken.
func (w *walk) noteTotal(whole Whole) {
	p, drawn := whole.Paging, len(w.last().rows)
	w.scrolledTo = whole.Left
	if !p.HasTotal {
		return
	}
	// Such a count is also that of a list with one page, so it is set aside only once a second page has come.
	first := w.all[0]
	w.countsDrawn = w.countsDrawn || w.hasTotal && w.total < w.count() && p.Total == drawn && w.total == cmp.Or(append(first.seams, len(first.rows))...)
	switch {
	case w.countsDrawn:
		w.hasTotal = false
	case w.hasTotal && p.Total != w.total && w.presses > 0 && w.totalIsGuess == p.TotalIsGuess:
		w.suspectTotal(w.total, p.Total)
	case !w.hasTotal || w.totalIsGuess || !p.TotalIsGuess:
		w.total, w.hasTotal, w.totalIsGuess = p.Total, true, p.TotalIsGuess
	}
}

// noteTotalWhileScrolling compares the totals of a page's first and last reading. A count of the rows that are drawn may grow.
func (w *walk) noteTotalWhileScrolling(first engine.ListPart, whole Whole) {
	was, is := first.Paging, whole.Paging
	countsDrawn := was.Total == len(withoutStandIns(first.Rows))
	if was.HasTotal && is.HasTotal && was.TotalIsGuess == is.TotalIsGuess && was.Total != is.Total && !countsDrawn {
		w.suspectTotal(was.Total, is.Total)
	}
}

func (f *findings) suspectTotal(was, is int) {
	f.suspect("the list changed while it was read: its total went from %d to %d", was, is)
}

func (r Request) isOwn() bool { return strings.HasPrefix(r.URL, "/") }

func (r Request) route() string { return r.Method + " " + routeOf(r.URL) }

func (r Request) failedRoute() string { return "failed " + r.route() }

// failure words a request that has failed since the last press, or is empty. One that also fails
// when all goes well, as a blocked tracker does, is none. The page's own origin comes first.
func (w *walk) failure() string { return w.failureAmong(w.now.Failed) }

func (w *walk) failureAmong(requests []Request) string {
	failed := slices.DeleteFunc(slices.Clone(requests), func(r Request) bool { return w.usual[r.failedRoute()] })
	if len(failed) == 0 {
		return ""
	}
	r := failed[max(slices.IndexFunc(failed, Request.isOwn), 0)]
	return fmt.Sprintf("%s %s failed (%s)", r.Method, core.Escape(r.URL, maxQuoted), strings.TrimSuffix(r.Outcome, ":"))
}

// noteUsualRequests notes the requests of a press that has gone well. A failure
// of a route that has ever answered stays one, since it may be the list's own.
func (w *walk) noteUsualRequests(answered, failed []Request) {
	for _, r := range answered {
		w.usual[r.route()] = true
		delete(w.usual, r.failedRoute())
	}
	for _, r := range failed {
		w.usual[r.failedRoute()] = !w.usual[r.route()]
	}
}

// noteRequests judges the requests that went with the rows which were just taken.
func (w *walk) noteRequests(whole Whole, control Control) {
	failure, last := w.failure(), w.last()
	switch {
	case failure == "":
	case whole.How != Plain, control == NoControl && w.now.onward() == NoControl && len(last.rows) > 0, control == More && w.now.onward() == NoControl:
		w.doubt("while more rows were loading, %s", failure)
		return
	case control != NoControl && w.endsShort() && (len(last.rows) == 1 || slices.ContainsFunc(w.now.Failed, Request.isOwn)):
		w.doubt("%s has only %s, and %s", w.lastPlace(), event.Count(len(last.rows), "row"), failure)
		return
	}
	if control != NoControl {
		w.noteUsualRequests(w.now.Answered, w.now.Failed)
	}
}

// checkColumns refuses a page with other columns than the one before. Cards may gain and
// lose some parts, and a table those without a header and those of its links.
func (w *walk) checkColumns(part engine.ListPart) error {
	if len(part.Columns) > table.MaxColumns {
		return fmt.Errorf("the list has %d columns, and a table holds at most %d", len(part.Columns), table.MaxColumns)
	}
	last := w.last()
	if len(last.rows) == 0 || slices.Equal(last.columns, part.Columns) {
		return nil
	}
	went, came := columnsOnlyIn(last.columns, part.Columns), columnsOnlyIn(part.Columns, last.columns)
	isStrict := !w.Links && slices.Contains([]string{"table", "grid", "treegrid"}, part.Element.Role)
	shared := len(part.Columns) - len(came)
	for _, column := range slices.Concat(went, came) {
		if isStrict && column.Header != "" || shared < min(len(went), len(came)) {
			return fmt.Errorf("the columns change after %s: %s is not on both pages", w.lastPlace(), core.Quote(column.Header, 40))
		}
	}
	return nil
}

func columnsOnlyIn(columns, others []engine.ListColumn) []engine.ListColumn {
	return slices.DeleteFunc(slices.Clone(columns), func(column engine.ListColumn) bool {
		return slices.ContainsFunc(others, func(other engine.ListColumn) bool { return other.Key == column.Key })
	})
}

// checkTurn judges a page that a control has led to, before it is added.
func (w *walk) checkTurn(fresh sheet, before reading) error {
	last := w.last()
	was, is := last.paging, fresh.paging
	if w.pageByDigest == nil {
		w.pageByDigest = map[uint64]int{}
	}
	if digest := digestOfAll(last.rows); w.pageByDigest[digest] == 0 {
		w.pageByDigest[digest] = len(w.all)
	}
	earlier := w.pageByDigest[digestOfAll(fresh.rows)]
	isAhead := positionOf(was).isBehind(positionOf(is))
	if earlier > 0 && !isAhead {
		w.leftAt = earlier
	}
	if earlier > 0 && areTellable(fresh.rows) {
		w.equalPages++
	}
	switch {
	case positionOf(is).isBehind(positionOf(was)):
		return fmt.Errorf("the pager leads from %s back to %s", w.lastPlace(), placeOf(is))
	case earlier > 0 && (!isAhead && (areTellable(fresh.rows) || w.hasVisited(w.now.Address, before)) || w.equalPages > 1):
		return fmt.Errorf("the pager leads from %s back to the rows of %s", w.lastPlace(), w.placeAt(earlier-1))
	case was.To > 0 && is.From > 0 && is.From != was.To+1 && isAhead:
		w.doubt("the pager goes from row %d to row %d", was.To, is.From)
	case was.Page > 0 && is.Page > was.Page+1:
		w.doubt("the pager skips from page %d to page %d", was.Page, is.Page)
	}
	w.leftAt = 0
	return nil
}

// hasVisited says whether a press has changed the address back to that of the first page.
func (w *walk) hasVisited(address string, before reading) bool {
	return address == w.start && address != before.Address
}

// checkSizes notes a page that has fewer rows than its pager says, or than the pages around it.
func (w *walk) checkSizes() {
	size := w.usualSize()
	for i, s := range w.all {
		stated := s.paging.To - s.paging.From + 1
		switch n := len(s.rows); {
		case s.isRest, w.capped && i == len(w.all)-1:
		case s.standIns > 0:
			w.doubt("%s did not finish loading", event.Count(s.standIns, "row"))
		case s.paging.From > 0 && s.paging.To > 0 && len(s.seams) == 0:
			if n < stated {
				w.doubt("%s has %s, though its pager counts %d", w.placeAt(i), event.Count(n, "row"), stated)
			}
		case n < size && i < len(w.all)-1:
			w.doubt("%s has only %s, where others have %d", w.placeAt(i), event.Count(n, "row"), size)
		}
	}
}

// verdict returns how it is known that the rows are all, or why they may not be.
func (w *walk) verdict(reason string, err error) (_, incomplete string) {
	if failure := w.failureAmong(w.failedAtStart); failure != "" {
		w.doubt("on the way to the first page, %s", failure)
	}
	w.checkSizes()
	count, isPart := w.count(), w.capped || w.ThisPage
	// A pager that was walked to its end knows better than a number which may count something else.
	isRefuted := w.totalIsGuess && (w.total < count || len(w.all) > 1 || len(w.last().seams) > 0)
	switch {
	case err != nil:
		return "", err.Error()
	case w.hard != "":
		return "", w.hard
	case w.meetsTotal() && !w.capped:
		return byTotal, ""
	case w.soft != "":
		return "", w.soft
	case w.hasTotal && isPart && w.total > min(count, w.MaxRows):
		return fmt.Sprintf("%s; the page counts %d", reason, w.total), ""
	case w.hasTotal && !isPart && !isRefuted:
		return "", w.totalMismatch()
	}
	return reason, ""
}

func (w *walk) totalMismatch() string {
	cause := fmt.Sprintf("the page counts %d rows, but %d came", w.total, w.count())
	if text := w.last().paging.TotalText; text != "" {
		cause = fmt.Sprintf("the page says %s, but %s came", core.Quote(text, 60), event.Count(w.count(), "row"))
	}
	if w.presses == 0 && w.total > w.count() {
		cause += "; name the control that leads on with next, or give this_page"
	}
	return cause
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
