package lists

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/table"
)

const (
	// A cause quotes this many characters of a page's text.
	maxQuoted = 80
	// A walk goes back over this many rows to its first page, or over as many as it may collect.
	rewindRows = 10_000
)

var errTimeUp = fmt.Errorf("the list did not end within %v", TimeLimit)

// walk is one run of [Collect].
type walk struct {
	page Page
	Options
	deadline time.Time

	// now is the latest reading.
	now reading
	// grows says that the last press was to add rows, and not to replace them.
	grows   bool
	presses int
	// drawsAtOnce is what scrolling the last page has shown. See [Whole].
	drawsAtOnce bool
	// lingering is the route of work that went on after its rows had come, and is not awaited again.
	lingering string
	// usual holds the routes of requests, failed or answered, that went with a full page.
	usual map[string]bool

	pages
	findings
	statedTotal
	start  string
	capped bool
}

// run returns how it knows that the list has ended, or why it could not get there.
func (w *walk) run(ctx context.Context) (reason string, err error) {
	err = w.await(ctx, func(r reading) time.Duration {
		if r.hasRows() {
			return 0
		}
		return longQuiet
	})
	if err == nil && w.now.gone {
		err = w.goneError()
	}
	if err == nil && !w.ThisPage {
		err = w.rewind(ctx)
	}
	if err != nil {
		return "", err
	}
	w.start, w.firstDrawn = w.now.Address, len(withoutStandIns(w.now.Rows))
	w.takeTotal(w.now.Paging)
	if w.now.Paging.StartIsDoubtful && !w.ThisPage {
		w.noteDoubt("%s may lead to earlier rows; go to the first page, and collect again", core.Escape(w.now.Paging.Doubtful, maxQuoted))
	}
	if w.oldMessages, err = w.page.Messages(ctx); err != nil {
		return "", err
	}
	reason, err = w.advance(ctx)
	if err == nil && !w.meetsTotal() && !w.ThisPage {
		err = cmp.Or(w.checkMessages(ctx), w.checkPrevious(ctx))
	}
	if err == nil && w.fault == "" {
		err = w.checkRepeats(ctx)
	}
	return reason, err
}

// rewind goes to the list's first page.
func (w *walk) rewind(ctx context.Context) error {
	seen := map[uint64]bool{}
	for passed := 0; ; passed += max(len(w.now.Rows), 1) {
		before, control := w.now, Previous
		at := positionOf(before.Paging)
		if First.isEnabledIn(before.Paging) {
			control = First
		}
		if at.from == 1 || at.page == 1 {
			return nil
		}
		if !control.isEnabledIn(before.Paging) {
			break
		}
		if limit := max(w.MaxRows, rewindRows); passed > limit {
			return fmt.Errorf("the first page is more than %d rows back; go there, and collect again", limit)
		}
		if w.Progress != nil {
			w.Progress(w.count, w.total)
		}
		seen[digestOfAll(before.Rows)] = true
		if err := w.press(ctx, control); err != nil {
			return fmt.Errorf("on the way to the first page, %w", err)
		}
		moved := positionOf(w.now.Paging).differsFrom(at)
		isSame := areAlike(before.Rows, w.now.Rows)
		switch failure := w.failure(); {
		case w.now.gone:
			return fmt.Errorf("on the way to the first page, %w", w.goneError())
		case failure != "" && isSame && at == position{}:
			w.failedAtStart = w.now.Failed
			return nil
		case failure != "" && (isSame || !w.now.hasRows()):
			return fmt.Errorf("on the way to the first page, %s", failure)
		case at.isBehind(positionOf(w.now.Paging)), !moved && !isSame && seen[digestOfAll(w.now.Rows)]:
			return errors.New("the pager leads back in a circle, so its first page is unknown")
		}
		w.noteUsualRequests(w.now.Answered, w.now.Failed)
		if isSame && !moved && w.now.PageError != "" {
			w.noteDoubt("on the way to the first page, the page threw %s", core.Quote(w.now.PageError, maxQuoted))
		}
		if isSame && !moved {
			w.previousIsIdle = passed == 0 && !w.wasAsked(before)
			break
		}
	}
	if at := positionOf(w.now.Paging); at.page > 1 || at.from > 1 {
		w.noteFault("the list starts at %s, and no control leads back to its first page", placeOf(w.now.Paging))
	}
	return nil
}

// advance reads from the page that is shown to the list's end.
func (w *walk) advance(ctx context.Context) (reason string, err error) {
	// before is the reading whose control was pressed last.
	var before reading
	var control Control
	for retried := false; ; {
		if control != NoControl && !w.now.hasRows() {
			return w.endInNothing(ctx)
		}
		whole, err := w.readWhole(ctx)
		if err != nil {
			return "", err
		}
		isNew, err := w.take(whole, control, before)
		switch {
		case err != nil:
			return "", err
		case !isNew && !retried && w.mayHaveMissedPress(before):
			retried = true
		case !isNew:
			return w.endInPlace(control, before)
		default:
			retried = false
		}
		if reason, err := w.checkLimits(whole); reason != "" || err != nil {
			return reason, err
		}
		if w.ThisPage {
			return "this page only", nil
		}
		if control = w.now.onward(); control == NoControl {
			goesOn, err := w.awaitControl(ctx)
			if err != nil || !goesOn {
				return w.endOfControls(whole), err
			}
			continue
		}
		before = w.now
		if err := w.press(ctx, control); err != nil {
			return "", fmt.Errorf("after %s, %w", w.lastPlace(), err)
		}
	}
}

// readWhole reads all of the page that is shown, and leaves the walk with a fresh reading of it.
func (w *walk) readWhole(ctx context.Context) (Whole, error) {
	p := w.now.Paging
	hasPager := p.Next != nil || p.Previous != nil && !w.grows
	earlier := w.count - len(w.last().rows)
	o := ScrollOptions{MaxRows: max(w.MaxRows-earlier, 1), Deadline: w.deadline, Paged: w.ThisPage || hasPager || More.isEnabledIn(p)}
	o.DrawsAtOnce = w.drawsAtOnce
	if w.Progress != nil {
		o.Progress = func(rows, total int) { w.Progress(max(earlier+rows, w.count), total) }
	}
	whole, err := w.page.Whole(ctx, w.now.ListPart, o)
	w.drawsAtOnce = whole.DrawsAtOnce
	if err != nil && len(whole.Rows) > 0 { // What came before the error is kept.
		whole.Incomplete = err.Error()
		return whole, nil
	}
	if err != nil || whole.ID == w.now.ID {
		w.now.State = w.page.State()
		return whole, err
	}
	w.now.ID = ""
	if err := w.read(ctx); err != nil {
		whole.Incomplete = cmp.Or(whole.Incomplete, err.Error())
	}
	return whole, nil
}

// take adds the rows that a control has brought, and says whether it brought any.
// With NoControl they are the first ones, or those of the last page as it is now.
func (w *walk) take(whole Whole, control Control, before reading) (isNew bool, err error) {
	if err := w.checkColumns(whole.ListPart); err != nil {
		return false, err
	}
	last, rows := w.last(), withoutStandIns(whole.Rows)
	fresh := sheet{rows: rows, columns: whole.Columns, paging: whole.Paging, standIns: len(whole.Rows) - len(rows), skipped: len(whole.Skipped)}
	moved := positionOf(fresh.paging).differsFrom(positionOf(last.paging))
	switch {
	case len(w.all) == 0:
		w.add(fresh)
	case hasGrown(last.rows, rows, control):
		w.grow(fresh, control)
		w.grows = (w.grows || control != NoControl) && !fresh.paging.Partial
	case control == NoControl && !moved:
		if !areAlike(last.rows, rows) {
			w.noteFault("the rows of %s changed by themselves", w.lastPlace())
		}
		w.replaceLast(fresh)
	case w.isLastPageAgain(rows, moved, before):
		return false, nil
	case control == More && droppedFrom(last.rows, rows) > 0:
		w.slide(fresh, droppedFrom(last.rows, rows))
	default:
		loop := w.checkTurn(fresh, before)
		if loop != nil && w.meetsTotal() { // The pager only wraps round.
			return false, nil
		}
		if loop != nil {
			return false, loop
		}
		w.add(fresh)
		w.grows = false
	}
	w.scrolledTo = whole.Left
	w.noteTotal(whole.Paging)
	w.noteRequests(whole, control)
	if w.Progress != nil {
		w.Progress(w.count, w.total)
	}
	return true, nil
}

// isLastPageAgain says whether the rows after a press are still those of the last page.
// Rows like them are a new page only if the pager has moved, or they differ at a new address.
func (w *walk) isLastPageAgain(rows []engine.ListRow, moved bool, before reading) bool {
	last := w.last()
	switch {
	case !areAlike(last.rows, rows):
		return false
	case w.isAtEnd(last.paging), w.failure() != "", areLeftOver(last.rows, rows):
		return true
	}
	return !moved && (w.now.Address == before.Address || areSame(last.rows, rows))
}

func withoutStandIns(rows []engine.ListRow) []engine.ListRow {
	if !slices.ContainsFunc(rows, isLoading) {
		return rows
	}
	return slices.DeleteFunc(slices.Clone(rows), isLoading)
}

// checkLimits returns a reason if the agent's own limit ends the walk, and an error if anything else does.
func (w *walk) checkLimits(whole Whole) (reason string, err error) {
	isFull := w.count > w.MaxRows || w.count == w.MaxRows && w.MaxRowsGiven && !w.ThisPage && w.now.onward() != NoControl && !w.meetsTotal()
	switch {
	case w.bytes > table.MaxBytes:
		return "", fmt.Errorf("a table holds at most %d MB", table.MaxBytes>>20)
	case whole.Incomplete != "":
		return "", errors.New(whole.Incomplete)
	case isFull && w.MaxRowsGiven:
		w.capped = true
		return "max_rows stopped it", nil
	case isFull:
		return "", fmt.Errorf("the list has more than %d rows; raise max_rows, or filter the list", w.MaxRows)
	case whole.TimedOut:
		return "", errTimeUp
	}
	return "", nil
}

// awaitControl waits on a page with no control that leads on, since one may be disabled only while rows
// are loading. It says whether the page has gone on.
func (w *walk) awaitControl(ctx context.Context) (goesOn bool, err error) {
	before, quiet := w.now, shortQuiet
	switch p := before.Paging; {
	case w.meetsTotal():
		return false, nil
	case w.promise(p) != "":
		quiet = longestQuiet
	case p.More != nil:
		quiet = longQuiet
	case w.presses == 0 && p.Next == nil:
		return false, nil
	}
	hasGoneOn := func(r reading) bool {
		return r.onward() != NoControl || r.hasRows() && !r.Paging.Partial && !areAlike(before.Rows, r.Rows) || r.Paging.Total != before.Paging.Total
	}
	err = w.await(ctx, func(r reading) time.Duration {
		if hasGoneOn(r) {
			return 0
		}
		return quiet
	})
	if err == nil && time.Now().After(w.deadline) {
		err = errTimeUp
	}
	return !w.now.gone && hasGoneOn(w.now), err
}

// mayHaveMissedPress says whether a control may be pressed again after nothing came of it. A page
// ignores a press until its scripts have started. Only a pager's position would show if both took effect.
func (w *walk) mayHaveMissedPress(before reading) bool {
	at := positionOf(before.Paging)
	isUntouched := w.now.Element.Doc == before.Element.Doc && positionOf(w.now.Paging) == at && w.now.onward() != NoControl
	return isUntouched && (w.grows || at != position{}) && w.promise(before.Paging) != "" && w.failure() == ""
}

func (w *walk) goneError() error {
	if failure := w.failure(); failure != "" {
		return fmt.Errorf("%w: %s", ErrGone, failure)
	}
	return fmt.Errorf("%w from %s, which may show a login or an error", ErrGone, core.Escape(w.now.Address, maxQuoted))
}
