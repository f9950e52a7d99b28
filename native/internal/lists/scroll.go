package lists

import (
	"context"
	"slices"
	"time"

	"github.com/tabdelta/tabdelta/core/engine"
)

// Scroller reads and scrolls one list of a page.
type Scroller interface {
	// Read reads what is drawn now. With after, the ID of a part, it leaves out the rows that are as they were then.
	Read(ctx context.Context, after string) (engine.ListPart, error)
	// Measure says where some rows of the last reading are.
	Measure(ctx context.Context, rows []engine.ListRow) (Layout, error)
	// Act runs an action, in which the methods below may be called.
	Act(ctx context.Context, action func() error) error
	// Move scrolls, and returns once the page has heard of it.
	Move(ctx context.Context, move Move) error
	// Settle waits for what the moves have started. It names a request that has had no answer in time.
	Settle(ctx context.Context) (unanswered string, err error)
	// AwaitEarlier waits a little for the requests that were under way before the action.
	AwaitEarlier(ctx context.Context) error
	// Pause lets time pass, for what no wait knows of.
	Pause(ctx context.Context, length time.Duration) error
}

// Move is where a list is to be scrolled. What it leaves out stays as it is.
type Move struct {
	Top  *float64 `json:"top,omitempty"`
	Left *float64 `json:"left,omitempty"`
	// ToEnd goes where a list loads more, and Back to where it stood.
	ToEnd bool `json:"toEnd,omitempty"`
	Back  bool `json:"back,omitempty"`
}

// Layout is where a list's rows are, in pixels from the top of what scrolls them.
type Layout struct {
	// Top is the position, View the height of the viewport, and MaxTop the last position.
	Top    float64 `json:"top"`
	View   float64 `json:"view"`
	MaxTop float64 `json:"maxTop"`
	// Left, Width and MaxLeft are the same sideways, from where the lines begin.
	Left    float64 `json:"left"`
	Width   float64 `json:"width"`
	MaxLeft float64 `json:"maxLeft"`
	// Start and End bound the rows and the blank room that adjoins them.
	Start float64 `json:"start"`
	End   float64 `json:"end"`
	// Spots has one for each row, or none if a row has gone. Fillers are the headings and the like between placed rows.
	Spots   []Spot `json:"spots"`
	Fillers []Spot `json:"fillers"`
	// Placed says that the rows are put in their places by coordinates, in any order.
	Placed bool `json:"placed"`
	// LacksCells says that the rows leave a part of their width blank. Only the first layout tells.
	LacksCells bool `json:"lacksCells"`
	// Unmeasured says that the list takes only the wheel and does not show how far it is. Top is then always zero.
	Unmeasured bool `json:"unmeasured"`
	// Heard says that the page may listen for scrolling.
	Heard bool `json:"heard"`
	// Polls says that the page has a short timer, which may look how far it is scrolled and needs no listener.
	Polls bool `json:"polls"`
	// Timer says that the moves have set one which settling does not await, and that it has not fired.
	Timer bool `json:"timer"`
	// Stale says that a row has changed since it was read, and Fetching that the moves have a request under way.
	Stale    bool `json:"stale"`
	Fetching bool `json:"-"`
}

// Spot is where a row is. Left counts from where the lines begin.
type Spot struct {
	Top    float64 `json:"top"`
	Bottom float64 `json:"bottom"`
	Left   float64 `json:"left"`
}

// ScrollOptions limit a [ReadWhole].
type ScrollOptions struct {
	// MaxRows, unless it is zero, stops the reading once it has more rows than that.
	MaxRows int
	// Deadline is zero for none.
	Deadline time.Time
	// Progress, if not nil, hears of the rows so far, and of the page's total or zero.
	Progress func(rows, total int)
	// Paged says that further records come by a control, so that none is awaited at the list's end.
	Paged bool
	// DrawsAtOnce is what the list's last page has shown, which spares this one the waits that find it out.
	DrawsAtOnce bool
}

// ScrollKind is what scrolling does to a list.
type ScrollKind int

const (
	// Plain lists draw all their records at once.
	Plain ScrollKind = iota
	// Virtual lists keep room for all their records, and draw those near the viewport.
	Virtual
	// Endless lists load more records at their end.
	Endless
)

// Whole is all that scrolling reaches of one page of a list.
type Whole struct {
	// ListPart is the last reading, with the columns and the rows of all.
	engine.ListPart
	How ScrollKind
	// Reason is why the page is known to be whole, and Incomplete why it may not be.
	Reason, Incomplete string
	// Heard says that the list was scrolled, and that the page may listen for that.
	Heard bool
	// DrawsAtOnce says that settling has changed no window, so that the timers which scrolling sets need no wait.
	DrawsAtOnce bool
	// Left is where the list was left, or empty if that is where it stood.
	Left string
	// TimedOut says that the Deadline stopped the reading.
	TimedOut bool
}

// ReadWhole reads the page of a list of which part is a fresh reading. With an error it still returns the rows that it has.
func ReadWhole(ctx context.Context, s Scroller, part engine.ListPart, options ScrollOptions) (Whole, error) {
	const allDrawn = "all rows are drawn"
	if len(part.Rows) == 0 {
		return Whole{ListPart: part, Reason: allDrawn}, nil
	}
	layout, err := s.Measure(ctx, part.Rows)
	if err != nil {
		return Whole{ListPart: part}, err
	}
	first := newWindow(part, layout)
	if options.Paged && first.isAllDrawn() {
		return Whole{ListPart: part, Reason: allDrawn}, nil
	}
	r := &sweep{scroller: s, options: options, latest: part, last: first, isVirtual: part.Paging.Partial}
	r.latest.Rows = slices.Clip(part.Rows) // Later rows are not appended to the caller's.
	err = s.Act(ctx, func() error { return r.run(ctx) })
	return r.result(), err
}
