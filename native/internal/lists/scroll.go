package lists

import (
	"context"
	"time"

	"github.com/tabdelta/tabdelta/core/engine"
)

// Scroller reads one list of a page.
type Scroller interface {
	// Read reads what is drawn now. With after, the ID of a part, it leaves out the rows that are as they were then.
	Read(ctx context.Context, after string) (engine.ListPart, error)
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
	// Left is where the list was left, or empty if that is where it stood.
	Left string
	// Capped and TimedOut say that MaxRows or the Deadline stopped the reading.
	Capped, TimedOut bool
}

// ReadWhole reads the page of a list of which part is a fresh reading.
func ReadWhole(_ context.Context, _ Scroller, part engine.ListPart, _ ScrollOptions) (Whole, error) {
	if part.Paging.Partial || part.ColumnCount > len(part.Columns) {
		return Whole{ListPart: part, Incomplete: "the list draws only a part of itself"}, nil
	}
	return Whole{ListPart: part, Reason: "all are drawn"}, nil
}
