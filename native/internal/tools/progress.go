package tools

import (
	"fmt"
	"time"
)

// A caller hears of progress no more often than this, so a short call tells none.
const progressEvery = 250 * time.Millisecond

// progressListener is the caller that waits for a long call.
type progressListener struct {
	// hear is nil if the caller cannot be told.
	hear func(line string)
	last time.Time
	// hearsAll is true of a replay. It gets no reply once it is interrupted, so the last line must count every row that was run.
	hearsAll bool
}

// progress tells the caller how far the call has come, as in "40 of 90 rows collected".
// A total of zero is unknown. The words after the numbers are never the page's.
func (x *call) progress(done, total int, what string) {
	l := x.listener
	if l.hear == nil || !l.hearsAll && time.Since(l.last) < progressEvery {
		return
	}
	l.last = time.Now()
	if total > 0 {
		what = fmt.Sprintf("of %d %s", total, what)
	}
	l.hear(fmt.Sprintf("%d %s", done, what))
}
