package lists

import (
	"context"

	"github.com/tabdelta/tabdelta/core/engine"
)

const (
	// Windows are read without settling once this many were the same with it as without.
	calibrationsNeeded = 2
	// Rows that change between their reading and their measuring are read this many times.
	maxStaleReadings = 3
	// Of a list with more rows drawn than this, only the new ones and the tailRows before them are measured.
	longList, tailRows = 300, 8
)

// readHere reads and measures what is drawn now. With mayTrim it leaves out the unchanged start of a long list.
func (r *sweep) readHere(ctx context.Context, mayTrim bool) (w window, err error) {
	for range maxStaleReadings {
		mayKeep := mayTrim && len(r.latest.Rows) > longList && !r.isVirtual && !r.last.Placed && !r.last.isReversed
		part, kept, err := readAgain(ctx, r.scroller, r.latest, mayKeep)
		if err != nil {
			return w, err
		}
		r.latest = part
		skipped := max(0, kept-tailRows)
		part.Rows = part.Rows[skipped:]
		layout, err := r.scroller.Measure(ctx, part.Rows)
		if err != nil {
			return w, err
		}
		w = newWindow(part, layout)
		r.size.fetches = r.size.fetches || w.Fetching || len(w.loading) > 0
		w.isTail = skipped > 0
		if !w.Stale {
			break
		}
	}
	return w, nil
}

func (r *sweep) settle(ctx context.Context) error {
	unanswered, err := r.scroller.Settle(ctx)
	if err == nil && unanswered != "" {
		return stopped("no answer came to " + unanswered)
	}
	return err
}

// pace is how long a window is awaited before it is read.
type pace int

const (
	// atOnce reads after two frames.
	atOnce pace = iota
	// settledOnce settles first, and not again at each stop sideways.
	settledOnce
	settledAlways
)

// readAfterSettling reads what is drawn here, once the list has come to rest.
func (r *sweep) readAfterSettling(ctx context.Context, mayTrim bool) (window, error) {
	if err := r.settle(ctx); err != nil {
		return window{}, err
	}
	return r.readHere(ctx, mayTrim)
}

// readStop reads what is drawn after a move sideways. It settles only if the list is known or seen to need that.
func (r *sweep) readStop(ctx context.Context, p pace) (window, error) {
	if p != settledAlways && !r.isCareful {
		if w, err := r.readHere(ctx, false); err != nil || w.isCalm() {
			return w, err
		}
	}
	return r.readAfterSettling(ctx, false)
}

// look reads the window at the present height, at each stop sideways.
func (r *sweep) look(ctx context.Context, p pace, mayTrim bool) (window, error) {
	read := func() (window, error) {
		if p == atOnce {
			return r.readHere(ctx, false)
		}
		return r.readAfterSettling(ctx, mayTrim && len(r.stops) == 0)
	}
	if len(r.stops) == 0 {
		return read()
	}
	// Every other window is read backwards, which spares the way back.
	backwards := r.isAtLastStop && !r.isCareful
	windows := make([]window, len(r.stops))
	for step := range r.stops {
		i := step
		if backwards {
			i = len(r.stops) - 1 - step
		}
		var err error
		if step > 0 || r.isAtLastStop != backwards {
			err = r.scroller.Move(ctx, Move{Left: &r.stops[i]})
		}
		if err == nil && step == 0 {
			windows[i], err = read()
		} else if err == nil {
			windows[i], err = r.readStop(ctx, p)
		}
		if err != nil {
			return window{}, err
		}
	}
	r.isAtLastStop = !backwards
	w, ok := joinSideways(windows)
	w.isTorn = !ok || len(w.rows) > 0 && countHeaders(w.part.Columns) < r.headers
	return w, nil
}

func countHeaders(columns []engine.ListColumn) int {
	indexes := map[int]bool{}
	for _, column := range columns {
		if column.Index > 0 && column.Header != "" {
			indexes[column.Index] = true
		}
	}
	return len(indexes)
}

// isUnfinished says whether a window shows that more is to be drawn in it.
func (r *sweep) isUnfinished(w *window) bool {
	return len(w.rows) == 0 || w.showsPlaceholders() || r.isVirtual && w.showsBlank()
}

// lookPatiently settles, and gives a window that is unfinished some time.
func (r *sweep) lookPatiently(ctx context.Context, p pace) (window, error) {
	for pauses := 0; ; pauses++ {
		w, err := r.look(ctx, p, false)
		held := len(r.joined.rows)
		if err != nil || !r.isUnfinished(&w) || r.gaveUpAt != nil && *r.gaveUpAt == held {
			return w, err
		}
		if pauses == drawingPauses {
			r.gaveUpAt = &held
			return w, nil
		}
		if err := r.scroller.Pause(ctx, pauseLength); err != nil {
			return w, err
		}
	}
}

// lookAcross reads the window at a height where the list has come to rest, at each stop sideways.
func (r *sweep) lookAcross(ctx context.Context) (window, error) {
	if !r.isCareful {
		if w, err := r.look(ctx, atOnce, false); err != nil || w.isCalm() && !w.isTorn && !r.isUnfinished(&w) {
			return w, err
		}
	}
	return r.lookPatiently(ctx, settledOnce)
}

// drawsAtOnce says whether a window that looks drawn is believed without settling.
func (r *sweep) drawsAtOnce() bool {
	return !r.isCareful && (r.options.DrawsAtOnce || r.calibrations >= calibrationsNeeded)
}

// lookAndFit reads the window after a move, as soon as it is drawn. isStep says that the list keeps room for rows there.
func (r *sweep) lookAndFit(ctx context.Context, isStep bool) (window, fit, error) {
	var hasty *window
	if isStep && !r.isCareful && (r.isVirtual || r.last.Placed) {
		w, err := r.look(ctx, atOnce, false)
		if err != nil {
			return w, fit{}, err
		}
		if f := r.joined.fit(&w); r.looksDrawn(&w, f) {
			if r.drawsAtOnce() {
				r.wasQuick = true
				return w, f, nil
			}
			hasty = &w
		}
	}
	w, err := r.look(ctx, settledOnce, true)
	if err != nil {
		return w, fit{}, err
	}
	if hasty != nil && hasty.wasFinished(&w) {
		r.calibrations++
	} else if hasty != nil {
		r.isCareful = true
	}
	f := r.joined.fit(&w)
	mayLackCells := len(r.stops) > 0 && !r.isCareful && f.misfit == fits && r.joined.hasNewEmpty(f)
	if mayLackCells || f.misfit == differing || f.misfit != fits && w.isTail || r.isUnfinished(&w) && (isStep || w.showsPlaceholders()) {
		w, err = r.lookPatiently(ctx, settledAlways)
		f = r.joined.fit(&w)
	}
	return w, f, err
}

// looksDrawn says whether a window that was read without settling has nothing doubtful in it.
func (r *sweep) looksDrawn(w *window, f fit) bool {
	if f.misfit != fits || f.added() == 0 || !w.isCalm() || w.hasHole {
		return false
	}
	return !w.showsBlank() && !r.joined.hasNewEmpty(f)
}
