package lists

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
)

// How long a page must have no work in hand before a reading is believed.
const (
	// A reading that looks finished but came late, since more may follow.
	briefQuiet = 250 * time.Millisecond
	// The same rows as before, where the list is likely to end.
	shortQuiet = 300 * time.Millisecond
	// One that may be the last, or the same as before.
	longQuiet = time.Second
	// One that the pager contradicts, as when it shows the next page above the old rows.
	longestQuiet = 4 * time.Second
)

// How long a page's work is awaited.
const (
	// For rows that have not come.
	rowsLimit = 30 * time.Second
	// For a timer, and for work that goes on though the rows have come.
	lingerLimit = 10 * time.Second
)

// reading is a list and its tab at one moment. Its Rows are all that are drawn.
type reading struct {
	engine.ListPart
	State
	gone bool
}

// position is where a pager says that it stands. Zero is unknown.
type position struct{ page, from int }

func positionOf(p engine.ListPaging) position { return position{p.Page, p.From} }

func (p position) differsFrom(other position) bool {
	return p.page != other.page && min(p.page, other.page) > 0 || p.from != other.from && min(p.from, other.from) > 0
}

func (p position) isBehind(other position) bool {
	return 0 < p.page && p.page < other.page || 0 < p.from && p.from < other.from
}

func isLoading(row engine.ListRow) bool { return row.Loading }

func (r reading) hasRows() bool {
	return slices.ContainsFunc(r.Rows, func(row engine.ListRow) bool { return !row.Loading })
}

// onward is the control that leads to more rows, or NoControl.
func (r reading) onward() Control {
	for _, control := range []Control{More, Next} {
		if control.isEnabledIn(r.Paging) {
			return control
		}
	}
	return NoControl
}

// work words what the page has in hand, or is empty.
func (r reading) work() string {
	switch {
	case r.Request != "":
		return core.Escape(r.Request, maxQuoted) + " is not answered"
	// An endless list may always have a stand-in at its end.
	case r.Busy, len(r.Rows) > 0 && r.Rows[0].Loading, r.onward() == Next && !r.Paging.Partial && slices.ContainsFunc(r.Rows, isLoading):
		return "the list says that it is loading"
	}
	return ""
}

// reader reads a list, as a [Page] and a [Scroller] do.
type reader interface {
	Read(ctx context.Context, after string) (engine.ListPart, error)
}

// readAgain reads all the rows that are drawn. With mayKeep it takes the unchanged ones at the start from
// the last reading, and says how many: reading all rows of a list each time it grows would take quadratic time.
func readAgain(ctx context.Context, list reader, last engine.ListPart, mayKeep bool) (part engine.ListPart, kept int, err error) {
	var after string
	if mayKeep {
		after = last.ID
	}
	part, err = list.Read(ctx, after)
	kept, part.Kept = part.Kept, 0
	switch {
	case kept == 0:
	case !slices.Equal(part.Columns, last.Columns): // The cells of the kept rows no longer fit.
		return readAgain(ctx, list, last, false)
	case kept == len(last.Rows):
		part.Rows = append(last.Rows, part.Rows...)
	default:
		part.Rows = slices.Concat(last.Rows[:kept], part.Rows)
	}
	return part, kept, err
}

// read renews the walk's reading.
func (w *walk) read(ctx context.Context) error {
	part, _, err := readAgain(ctx, w.page, w.now.ListPart, w.grows)
	if err != nil && !errors.Is(err, ErrGone) {
		return err
	}
	w.now = reading{ListPart: part, State: w.page.State(), gone: err != nil}
	return nil
}

// await reads the list until the page has been quiet for as long as quietFor asks of
// a reading. That is zero for one which looks finished, and is then believed at once.
func (w *walk) await(ctx context.Context, quietFor func(reading) time.Duration) error {
	start := time.Now()
	quietSince := start
	for isLate := false; ; isLate = true {
		quiet, work, waited := quietFor(w.now), w.now.work(), time.Since(start)
		lingers := w.lingering != "" && routeOf(work) == w.lingering
		switch {
		case work != "" && quiet <= briefQuiet && (lingers || waited > lingerLimit):
			w.lingering = routeOf(work)
			return nil
		case work != "" && lingers && waited > lingerLimit:
			return nil
		case work != "" && waited > rowsLimit:
			return fmt.Errorf("after %v %s", rowsLimit, work)
		case work != "", quiet > briefQuiet && w.now.Timer && waited < lingerLimit:
			quietSince = time.Now()
		case quiet == 0 && !isLate, time.Since(quietSince) >= max(quiet, briefQuiet), waited > rowsLimit:
			return nil
		}
		if err := w.page.Pause(ctx); err != nil {
			return err
		}
		before := w.now
		if err := w.read(ctx); err != nil {
			return err
		}
		if len(before.Rows) != len(w.now.Rows) || before.gone != w.now.gone {
			quietSince = time.Now()
		}
	}
}

// press presses a control, and awaits what comes of it.
func (w *walk) press(ctx context.Context, control Control) error {
	if time.Now().After(w.deadline) {
		return errTimeUp
	}
	before := w.now
	w.grows = control == More && !before.Paging.Partial || control == Next && w.grows
	refusal := w.page.Press(ctx, control, before.Paging)
	if refusal != nil && !event.IsRefusal(refusal) {
		return refusal
	}
	if err := w.read(ctx); err != nil {
		return err
	}
	// Scrolling to a "load more" may be enough to start it, and it then goes before it is pressed.
	if refusal != nil && (control != More || w.now.work() == "" && len(w.now.Rows) <= len(before.Rows)) {
		return refusal
	}
	w.presses++
	return w.await(ctx, func(r reading) time.Duration { return w.quietAfter(control, before, r) })
}

// quietAfter is how long the page must be quiet before a reading is taken for the effect of a press.
func (w *walk) quietAfter(control Control, before, r reading) time.Duration {
	moved := positionOf(r.Paging).differsFrom(positionOf(before.Paging))
	isNew := r.hasRows() && !areAlike(before.Rows, r.Rows)
	switch {
	case isNew && w.looksWhole(control, before, r):
		return 0
	case isNew:
		return briefQuiet
	case r.gone && w.failure() != "":
		return longQuiet
	case moved && !r.gone && r.Element.Doc == before.Element.Doc, control >= Next && w.promise(before.Paging) != "":
		return longestQuiet
	case r.hasRows() && (r.Element.Doc != before.Element.Doc || control >= Next && w.meetsTotal()):
		return shortQuiet
	}
	return longQuiet
}

// looksWhole says whether a reading with new rows has as many as are due, and a pager that has followed them.
func (w *walk) looksWhole(control Control, before, r reading) bool {
	p, was := r.Paging, positionOf(before.Paging)
	switch {
	case p.Partial, control == Next && w.hasTotal && w.count+len(r.Rows) == w.total, len(r.Rows) > len(before.Rows) && w.grows:
		return true
	case was != (position{}) && !positionOf(p).differsFrom(was) && len(r.Rows) <= len(before.Rows):
		return false
	case p.From > 0 && p.To > 0:
		return len(r.Rows) >= p.To-p.From+1
	}
	return len(r.Rows) >= len(before.Rows) || control < Next
}

// routeOf is a request less its query and its numbers, so that it is the same for each page.
func routeOf(request string) string {
	path, _, _ := strings.Cut(request, "?")
	return strings.Map(func(r rune) rune {
		if '0' <= r && r <= '9' {
			return -1
		}
		return r
	}, path)
}
