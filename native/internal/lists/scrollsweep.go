package lists

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/tabdelta/tabdelta/core/engine"
)

const (
	// A list that is not known to be done is looked at this often.
	pauseLength = 110 * time.Millisecond
	// Rows that no wait knows of get this many pauses to be drawn.
	drawingPauses = 20
	// A move that has gone too far is halved this many times.
	maxRetreats = 12
	// A list that loads upward is followed for this many loads.
	maxRises = 10_000
	// farUp is a position above the top of any list.
	farUp = -1e9
)

// stopped ends a sweep early. It is the cause for which rows may be missing.
type stopped string

func (s stopped) Error() string { return string(s) }

var (
	errCapped   = errors.New("the row limit is reached")
	errTimedOut = errors.New("the time limit is reached")
	errNoTop    = stopped("the list does not draw its first rows")
	// errHasty says that a window may have been read before it was drawn to its end.
	errHasty = errors.New("a window was read too early")
)

// sweep scrolls through one page of a list, from its top to its end.
type sweep struct {
	scroller Scroller
	options  ScrollOptions
	joined   joinedRows
	size     sizeWatch
	// latest is the last reading, with the rows that it left out.
	latest engine.ListPart
	// stops are the positions sideways at which each window is read, or nil.
	stops []float64
	// headers is how many numbered columns with a header the stops show.
	headers int
	// isAtLastStop says that the next window is read from the last stop to the first.
	isAtLastStop bool
	// calibrations counts the windows that were the same at once as after settling.
	calibrations int
	// isCareful says that each window is read after settling, and wasQuick that a joined one was not.
	isCareful, wasQuick bool
	// last is the window that was joined last.
	last window
	// isVirtual says that the list keeps room for rows that it does not draw, and isEndless that it has loaded more.
	isVirtual, isEndless bool
	// isShifted says that rows have moved within the list, as they do if one is added above them.
	isShifted bool
	// lead is how far above the viewport the rows have always been drawn, if hasLead.
	lead    float64
	hasLead bool
	// roomAtTop is the blank room above the first row.
	roomAtTop float64
	// gaveUpAt is how many rows were held when a window stayed unfinished for all its pauses, or nil.
	gaveUpAt *int
	// retreats counts the steps that went too far.
	retreats int
	// stop is why the sweep ended early, or nil.
	stop error
}

func (r *sweep) run(ctx context.Context) error {
	err := r.readAll(ctx)
	if errors.Is(err, errHasty) {
		err = r.readAllAgain(ctx)
	}
	if _, isStopped := errors.AsType[stopped](err); isStopped || errors.Is(err, errCapped) || errors.Is(err, errTimedOut) {
		r.stop, err = err, nil
	}
	if err != nil || r.staysAtEnd() {
		return err
	}
	return r.scroller.Move(ctx, Move{Back: true})
}

// readAllAgain starts over, and lets each window settle.
func (r *sweep) readAllAgain(ctx context.Context) error {
	before := len(r.joined.rows)
	r.gaveUpAt = nil
	r.joined, r.isCareful, r.wasQuick, r.isShifted = joinedRows{}, true, false, false
	err := r.readAll(ctx)
	if err == nil && len(r.joined.rows) < before {
		return stopped("the list lost rows while it was read")
	}
	return err
}

// staysAtEnd says whether the list has changed too much to have an old place.
func (r *sweep) staysAtEnd() bool { return r.isEndless && !r.isVirtual }

func (r *sweep) readAll(ctx context.Context) error {
	if err := r.rise(ctx); err != nil {
		return err
	}
	for {
		if err := r.checkLimits(len(r.joined.rows)); err != nil {
			return err
		}
		grew, err := r.descend(ctx)
		if err == nil && !grew {
			grew, err = r.awaitBatch(ctx)
		}
		if err == nil && !grew && r.joined.addedAbove > 0 {
			r.joined.addedAbove = 0
			err = r.rise(ctx)
			grew = r.joined.addedAbove > 0
		}
		if err != nil {
			return err
		}
		if !grew {
			return r.checkEnd(ctx)
		}
	}
}

func (r *sweep) checkLimits(rows int) error {
	if r.options.Progress != nil {
		r.options.Progress(rows, r.latest.Paging.Total)
	}
	if r.options.MaxRows > 0 && rows > r.options.MaxRows {
		return errCapped
	}
	if !r.options.Deadline.IsZero() && time.Now().After(r.options.Deadline) {
		return errTimedOut
	}
	return nil
}

// rise goes to the list's top, where it may load earlier rows, and joins the first window.
func (r *sweep) rise(ctx context.Context) error {
	lacksColumns := r.last.lacksColumns() && r.stops == nil
	w, err := r.reachTop(ctx, r.last)
	if err == nil && lacksColumns {
		err = r.findStops(ctx, w)
	}
	if err == nil && len(r.stops) > 0 {
		w, err = r.lookAcross(ctx)
	}
	f := r.joined.fit(&w)
	if f.misfit == fits {
		r.join(w, f)
	}
	switch {
	case err != nil:
		return err
	case w.isTorn:
		return stopped("the rows or the headers change as the list scrolls sideways")
	case len(w.loading) > 0 && (w.cutAbove || len(w.rows) == 0):
		return stopped("the first rows are still loading")
	case len(w.rows) == 0 || w.cutAbove:
		return errNoTop
	case f.misfit != fits:
		return r.misfitError(&w, f.misfit)
	}
	r.roomAtTop = w.roomAbove()
	return nil
}

// isBlank says whether some room in a virtual list is too much to be padding.
func (r *sweep) isBlank(room float64) bool {
	return !r.last.Unmeasured && room > max(r.last.View/2, 3*r.last.rowHeight)
}

func (r *sweep) reachTop(ctx context.Context, w window) (window, error) {
	for range maxRises {
		top := 0.0
		if w.Unmeasured {
			top = farUp
		} else if w.Start > w.View {
			top = w.Start - w.View/2 // A list that the window scrolls may draw nothing while it is out of view.
		}
		if w.Top > top+1 {
			if err := r.scroller.Move(ctx, Move{Top: &top}); err != nil {
				return w, err
			}
		} else if !r.isUnfinished(&w) && !w.Stale {
			return w, nil
		}
		before := w
		var err error
		if w, err = r.lookPatiently(ctx, settledOnce); err != nil {
			return before, err
		}
		hasGrown := w.MaxTop > before.MaxTop+pixelSlack && len(w.rows) > len(before.rows)
		r.isEndless = r.isEndless || hasGrown && w.Top > top+1
		switch {
		case len(w.rows) == 0, w.showsSameAs(&before) && (w.Unmeasured || isNear(w.Top, before.Top)):
			return w, nil
		case w.Top <= top+1 && !w.Unmeasured && (!hasGrown || r.isVirtual || sameRecord(before.rows[0], w.rows[0])):
			return w, nil
		case w.Top <= top+1 && !w.Unmeasured:
			// Rows came above and the list stayed at its top, so it must leave that to load again.
			w.Top = top + w.View
			if err := r.scroller.Move(ctx, Move{Top: &w.Top}); err != nil {
				return w, err
			}
		}
		if err := r.checkLimits(len(w.rows)); err != nil {
			return w, err
		}
	}
	return w, stopped("the list goes on and on at its top")
}

// descend scrolls down through the room that the list keeps, until that brings new rows.
func (r *sweep) descend(ctx context.Context) (grew bool, err error) {
	for r.last.goesOnBelow() {
		from := r.last
		top := r.nextTop()
		if grew, err = r.advance(ctx, Move{Top: &top}); grew || err != nil {
			return grew, err
		}
		hasMoved := r.last.Top > from.Top+1 || from.Unmeasured && !isNear(from.lastRow().Top, r.last.lastRow().Top)
		hasPassedRows := r.last.lastRow().Bottom <= r.last.Top
		if !hasMoved || hasPassedRows || r.isUnfinished(&r.last) {
			break
		}
		if err := r.checkLimits(len(r.joined.rows)); err != nil {
			return false, err
		}
	}
	return false, nil
}

// nextTop is the farthest position at which the last few rows are still drawn.
func (r *sweep) nextTop() float64 {
	w := &r.last
	overlap := 2
	if w.Unmeasured { // Its rows are told by their cells alone, and it may move by whole rows.
		overlap = 4
	}
	step := w.rows[max(0, len(w.rows)-overlap)].Top - w.Top
	if r.retreats == 0 && r.hasLead {
		step += r.lead
	}
	for i := 1; i < min(r.retreats, 4); i++ {
		step /= 2
	}
	return w.Top + max(step, min(w.View/4, w.rowHeight))
}

// advance makes a move and joins the window there. If that is too far it comes back a part of the way.
func (r *sweep) advance(ctx context.Context, move Move) (grew bool, err error) {
	from, offset, reached := r.last.Top, 0.0, math.Inf(1)
	for retreat := 0; ; retreat++ {
		if err := r.scroller.Move(ctx, move); err != nil {
			return false, err
		}
		w, f, err := r.lookAndFit(ctx, move.Top != nil)
		switch {
		case err != nil:
			return false, err
		case f.misfit == fits:
			r.isEndless = r.isEndless || move.Top != nil && !w.Unmeasured && *move.Top >= r.last.MaxTop && w.End > r.last.End+w.View
			r.join(w, f)
			return f.added() > 0, nil
		case retreat == maxRetreats, f.misfit == differing && (r.wasQuick || retreat > 0), w.showsPlaceholders():
			return false, r.misfitError(&w, f.misfit)
		}
		if retreat == 0 && move.Top != nil {
			r.retreats++
		}
		top := (from + w.Top) / 2
		if w.Unmeasured {
			if move.Top != nil && retreat == 0 {
				offset = *move.Top
			}
			offset = max(offset, w.rowHeight) / 2
			top = -offset
		} else if w.Top-from < 1 || w.Top >= reached {
			return false, r.misfitError(&w, f.misfit)
		}
		move, reached = Move{Top: &top}, w.Top
	}
}

func (r *sweep) misfitError(w *window, m misfit) error {
	count := len(r.joined.rows)
	switch {
	case m == differing && (r.wasQuick || len(r.stops) > 0 && !r.isCareful):
		return errHasty
	case w.showsPlaceholders():
		return stopped(fmt.Sprintf("the rows after row %d are still loading", count))
	case len(w.rows) == 0:
		return stopped(fmt.Sprintf("the list does not draw the rows after row %d", count))
	case m == differing:
		return stopped(fmt.Sprintf("the list changed while it was read, near row %d", count))
	case m == ambiguous:
		return stopped(fmt.Sprintf("the rows near row %d are equal, and the list does not show how many there are", count))
	}
	return stopped(fmt.Sprintf("the list skips rows after row %d when it scrolls", count))
}

func (r *sweep) join(w window, f fit) {
	r.size.see(&w, len(r.joined.rows))
	r.joined.join(&w, f)
	r.last, r.isShifted = w, r.isShifted || f.isShifted
	if f.start > 0 && !w.isTail && (w.Unmeasured || w.roomAbove() > w.rowRoom()) {
		r.isVirtual = true
		if lead := max(0, w.Top-w.rows[0].Bottom); !w.isAtEnd() && (!r.hasLead || lead < r.lead) {
			r.lead, r.hasLead = lead, true
		}
	}
}

func (r *sweep) result() Whole {
	whole := Whole{ListPart: r.latest, Reason: "scrolling brings no more"}
	whole.Heard, whole.DrawsAtOnce = r.last.Heard, r.drawsAtOnce()
	whole.Columns, whole.Rows = r.joined.table()
	if r.last.isReversed {
		slices.Reverse(whole.Rows)
	}
	switch {
	case r.isEndless:
		whole.How, whole.Reason = Endless, "scrolled until no more came"
	case r.isVirtual || len(r.stops) > 0:
		whole.How, whole.Reason = Virtual, "scrolled to its end"
	}
	if r.staysAtEnd() {
		whole.Left = "scrolled down"
	} else if r.last.Unmeasured {
		whole.Left = "at its top"
	}
	if r.stop != nil {
		whole.Reason = ""
		whole.TimedOut = errors.Is(r.stop, errTimedOut)
	}
	if cause, ok := errors.AsType[stopped](r.stop); ok {
		whole.Incomplete = string(cause)
	}
	return whole
}
