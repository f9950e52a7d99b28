// Package lists reads a whole list: it walks pagers, presses "load more" and
// scrolls, and then judges whether it has every record. It knows a page only by
// small interfaces, so its rules are tested without a browser.
package lists

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/table"
)

// TimeLimit is how long one list is read.
const TimeLimit = 15 * time.Minute

// ErrGone says that the page no longer shows the list.
var ErrGone = errors.New("the list is gone")

// Page is a tab, and one list in it.
type Page interface {
	// Read reads what is drawn now, or fails with [ErrGone]. With after, the ID
	// of a part, it leaves out the rows that are as they were then.
	Read(ctx context.Context, after string) (engine.ListPart, error)
	// Whole is [ReadWhole].
	Whole(ctx context.Context, part engine.ListPart, o ScrollOptions) (Whole, error)
	// Press presses a control of the latest reading, and waits as an action does.
	Press(ctx context.Context, control Control, of engine.ListPaging) error
	// Pause gives the page a moment for its work.
	Pause(ctx context.Context) error
	// Messages returns the errors and confirmations that the page shows.
	Messages(ctx context.Context) ([]string, error)
	State() State
}

// Control is one of a list's paging controls.
type Control int

// The controls.
const (
	NoControl Control = iota
	First
	Previous
	Next
	More
)

// In returns the control's element, or nil.
func (c Control) In(paging engine.ListPaging) *engine.Element {
	return [...]*engine.Element{nil, paging.First, paging.Previous, paging.Next, paging.More}[c]
}

func (c Control) isEnabledIn(paging engine.ListPaging) bool {
	e := c.In(paging)
	return e != nil && !e.Disabled
}

// State is what a tab has done since the last press.
type State struct {
	Address string
	// Request is the method and the address of one that is still awaited, or empty.
	Request string
	// Timer says that a timer which the press has set is still to fire.
	Timer bool
	// Failed are the requests for documents and data that failed, and were not repeated with success.
	Failed []Request
	// Answered are those that succeeded.
	Answered []Request
	// PageError is the latest exception that the page did not catch, or empty.
	PageError string
}

// Request is one that has ended. The URL of one to the page's own origin starts with a slash.
// Outcome is the status or the error of one that failed.
type Request struct{ Outcome, Method, URL string }

// Options say how far a list is read.
type Options struct {
	// ThisPage presses nothing, and loads no more rows.
	ThisPage bool
	// Links says that the list is read with the addresses of its links.
	Links   bool
	MaxRows int
	// MaxRowsGiven says that the agent chose MaxRows, and so does not miss the rows beyond.
	MaxRowsGiven bool
	// Earlier is what the tab has done before the walk.
	Earlier State
	// Progress, if not nil, hears of the rows so far, and of the page's total or zero.
	Progress func(rows, total int)
}

// Collection is a list that was read.
type Collection struct {
	// Table has the rows that came. If it is Incomplete, Reason is empty.
	Table *table.Table
	// Reason is how it is known that these are all the rows that were asked for.
	Reason string
	// Repeats counts the rows that are equal to one of an earlier page, where rows are otherwise distinct.
	Repeats int
	// Left is where the list was left, or empty if that is where it stood.
	Left string
	// Start is the address of the first page that was read.
	Start string
}

// Collect reads the list of which part is a fresh reading. It returns an error
// only if no row came. After that, whatever goes wrong makes the table incomplete.
func Collect(ctx context.Context, page Page, part engine.ListPart, o Options) (Collection, error) {
	w := &walk{page: page, Options: o, deadline: time.Now().Add(TimeLimit), usual: map[string]bool{}}
	w.now = reading{ListPart: part, State: page.State()}
	// An earlier failure at the page's own origin may have been the list's, and so is never taken for usual.
	w.noteUsualRequests(o.Earlier.Answered, slices.DeleteFunc(slices.Clone(o.Earlier.Failed), Request.isOwn))
	reason, err := w.run(ctx)
	if err != nil && w.count == 0 && w.presses > 0 { // It is no refusal, which would promise that nothing was done.
		err = event.Errorf(event.Incomplete, "incomplete: %v; no rows were collected", err)
	}
	if err != nil && w.count == 0 {
		return Collection{}, err
	}
	return w.collection(reason, err), nil
}
