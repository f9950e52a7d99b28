package lists

import (
	"context"
	"fmt"
	"time"
)

// A page that throttles its scrolling gets this many pauses at a list's end, and the second once it has loaded more.
const listeningPauses, endlessPauses = 3, 5

// This many pauses outlast the longest interval that counts as polling.
const pollingPauses = 6

// A timer that scrolling has set is awaited for this many pauses.
const timerPauses = 55

// awaitBatch goes to the end, and waits for the list to load more there. If it stood near there, it may be loading already.
func (r *sweep) awaitBatch(ctx context.Context) (grew bool, err error) {
	if r.options.Paged && r.last.isAtEnd() {
		return false, nil
	}
	before, count := r.last, len(r.joined.rows)-r.joined.addedAbove
	isOver := func() bool {
		isLonger := !before.Unmeasured && r.last.End > before.End+r.last.rowRoom()
		grew = len(r.joined.rows)-r.joined.addedAbove > count || isLonger && r.last.goesOnBelow()
		r.isEndless = r.isEndless || grew && (isLonger || !r.isVirtual && !before.goesOnBelow())
		return grew || err != nil
	}
	if !r.options.Paged && !r.meetsSureTotal() && before.lastRow().Bottom < before.Top+2*before.View && !r.isEndless {
		err = r.scroller.AwaitEarlier(ctx)
	}
	if err == nil {
		_, err = r.advance(ctx, Move{ToEnd: true})
	}
	// The list is left alone meanwhile, since each move may set the timer anew.
	for i := 0; i < timerPauses && !isOver() && r.last.Timer && !r.options.Paged && !r.meetsSureTotal(); i++ {
		err = r.watch(ctx, Move{})
	}
	pauses := r.pausesAtEnd()
	if isOver() || pauses == 0 {
		return grew, err
	}
	for range pauses {
		if err = r.watch(ctx, Move{ToEnd: true}); isOver() {
			return grew, err
		}
	}
	err = r.reachEndAnew(ctx)
	isOver()
	return grew, err
}

// meetsSureTotal says whether the rows are as many as the page surely says that there are.
func (r *sweep) meetsSureTotal() bool {
	paging := r.latest.Paging
	return paging.HasTotal && !paging.TotalIsGuess && len(r.joined.rows) == paging.Total
}

// pausesAtEnd is how long a list that has brought nothing at its end may still do so.
func (r *sweep) pausesAtEnd() int {
	paging := r.latest.Paging
	lacksRows := paging.HasTotal && paging.Total > len(r.joined.rows) && paging.Next == nil && paging.More == nil
	switch {
	case r.options.Paged, r.meetsSureTotal():
		return 0
	case r.latest.Busy, lacksRows && (r.isEndless || r.last.Heard):
		return drawingPauses
	case r.last.Polls && r.last.MaxTop > 0:
		return pollingPauses
	case r.isEndless:
		return endlessPauses
	case r.last.Heard && (r.last.MaxTop > 0 || r.last.Unmeasured):
		return listeningPauses
	}
	return 0
}

// watch lets a pause pass, and joins what the list shows after a move.
func (r *sweep) watch(ctx context.Context, move Move) error {
	if err := r.scroller.Pause(ctx, pauseLength); err != nil {
		return err
	}
	_, err := r.advance(ctx, move)
	return err
}

// reachEndAnew leaves the end and returns, for a sentinel that stayed in view and for a listener that was throttled.
func (r *sweep) reachEndAnew(ctx context.Context) error {
	up, down := min(r.last.Top, r.last.lastRow().Bottom)-2*r.last.View, r.last.Top
	if r.last.Unmeasured {
		down = -up
	}
	if err := r.scroller.Move(ctx, Move{Top: &up}); err != nil {
		return err
	}
	if r.isEndless {
		if err := r.scroller.Pause(ctx, time.Duration(endlessPauses)*pauseLength); err != nil {
			return err
		}
	}
	if err := r.scroller.Move(ctx, Move{Top: &down}); err != nil {
		return err
	}
	_, err := r.advance(ctx, Move{ToEnd: true})
	return err
}

// checkEnd returns the cause for which a list that brings no more rows may still lack some.
func (r *sweep) checkEnd(ctx context.Context) error {
	count := len(r.joined.rows)
	switch {
	case r.last.cutBelow && len(r.last.loading) > 0, r.isEndless && r.latest.Busy && !r.meetsSureTotal():
		return stopped(fmt.Sprintf("the rows after row %d are still loading", count))
	case r.isVirtual && r.isBlank(r.roomAtTop) && !r.meetsSureTotal():
		return errNoTop
	case r.last.cutBelow:
		return stopped(fmt.Sprintf("the list has a gap after row %d", count))
	case r.isVirtual && r.isBlank(r.last.roomBelow()) && !r.meetsSureTotal():
		return stopped(fmt.Sprintf("the list keeps room for rows after row %d, and does not draw them", count))
	case r.size.change != "" && (r.isVirtual || r.isEndless):
		return stopped("the list changed while it was read: " + r.size.change)
	case r.isVirtual && !r.isEndless && r.size.isEdited():
		return stopped("the list changed while it was read: rows came or went")
	case r.isVirtual && r.isShifted:
		return r.checkTop(ctx)
	}
	return nil
}

// checkTop makes sure that no row has come or gone at the top, which would explain why the others have shifted.
func (r *sweep) checkTop(ctx context.Context) error {
	w, err := r.reachTop(ctx, r.last)
	if err == nil {
		w, err = r.lookPatiently(ctx, settledOnce)
	}
	if err != nil {
		return err
	}
	if f := r.joined.fit(&w); len(f.rows) == 0 || !r.joined.agrees(0, f.rows, sameRecord) {
		return stopped("the list changed while it was read, near its top")
	}
	return nil
}
