package lists

import (
	"fmt"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
)

// byTotal is the best reason to call a list complete.
const byTotal = "the page's total"

// statedTotal is how many records the page says that there are.
type statedTotal struct {
	total                  int
	hasTotal, totalIsGuess bool
	totalText              string
	// firstDrawn is how many rows the first page had before anything was loaded.
	firstDrawn int
	// countsDrawn says that the page's count has proved to be that of the rows which it shows.
	countsDrawn bool
}

// meetsTotal says whether the page's total proves that the rows so far are all. A guess
// that was no more than the rows drawn at first may count just those, and proves nothing.
func (w *walk) meetsTotal() bool {
	return w.hasTotal && w.total == w.count && (!w.totalIsGuess || w.total > w.firstDrawn)
}

// noteTotal follows the total that the page states, once its rows were taken.
func (w *walk) noteTotal(p engine.ListPaging) {
	if !p.HasTotal {
		return
	}
	// Such a count is also that of a list with one page, so it is set aside only once more rows have come.
	w.countsDrawn = w.countsDrawn || w.hasTotal && w.total == w.firstDrawn && w.total < w.count && p.Total == len(w.last().rows)
	switch {
	case w.countsDrawn:
		w.hasTotal = false
	case w.hasTotal && p.Total != w.total && w.presses > 0 && w.totalIsGuess == p.TotalIsGuess:
		w.noteFault("the list changed while it was read: its total went from %d to %d", w.total, p.Total)
	case !w.hasTotal || w.totalIsGuess || !p.TotalIsGuess:
		w.takeTotal(p)
	}
}

func (t *statedTotal) takeTotal(p engine.ListPaging) {
	t.total, t.hasTotal, t.totalIsGuess, t.totalText = p.Total, p.HasTotal, p.TotalIsGuess, p.TotalText
}

// totalInWords says what the page states.
func (t *statedTotal) totalInWords() string {
	if t.totalText != "" {
		return "the page says " + core.Quote(t.totalText, 60)
	}
	return fmt.Sprintf("the page counts %d rows", t.total)
}

// weighTotal is the verdict on a list that was read to its end, for a reason, and has not met its total.
func (w *walk) weighTotal(reason string) (_, incomplete string) {
	switch {
	case !w.hasTotal, w.total == w.count, w.totalIsGuess && w.total < w.count:
		return reason, ""
	case w.totalIsGuess && w.endsShort(): // A list that is cut off mostly ends on a full page, so the number counts something else.
		return reason + "; but " + w.totalInWords(), ""
	}
	cause := fmt.Sprintf("%s, but %s came", w.totalInWords(), event.Count(w.count, "row"))
	if w.presses == 0 && w.total > w.count {
		cause += "; name the control that leads on with next, or give this_page"
	}
	return "", cause
}
