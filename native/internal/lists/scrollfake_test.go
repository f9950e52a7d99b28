package lists

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/tabdelta/tabdelta/core/engine"
)

const (
	fakeView, fakeWidth, fakeColumnWidth = 400, 500, 200
	fakeRowHeight                        = 20
)

// scrolledList is a list in a box, as the libraries draw it. By default it draws all its records.
type scrolledList struct {
	records [][]string
	// heightOf is nil for rows of one height.
	heightOf func(i int) float64
	// virtual draws the rows in the viewport and buffer more on each side.
	virtual bool
	buffer  int
	// indexed numbers the records, and numbersWindow the drawn rows.
	indexed, numbersWindow bool
	// recycled reuses its elements in another order than the rows', and parks a spare one.
	recycled bool
	// focused is a record that stays drawn, from 1.
	focused int
	// wheel hides the position. drift moves all offsets by that much on each move.
	wheel bool
	drift float64
	// virtualColumns draws the first column and those in the viewport. numberedColumns gives them indexes.
	virtualColumns, numberedColumns bool
	// loaded, unless it is zero, is how many records it has, and batch how many more it gets at its end.
	loaded, batch int
	// keeps, unless it is zero, is how many of the last rows stay in the page. No room is kept for the others.
	keeps int
	// earlier is how many records at the start it loads only at its top, a batch at a time.
	earlier int
	// loadPauses is how many pauses a batch takes, of which no wait knows.
	loadPauses int
	// setsTimer says that a timer shows those pauses.
	setsTimer bool
	// polls says that an interval loads the batches, and no listener.
	polls bool
	// draw, if not nil, may change a row or leave it out. settled says whether the last move has been settled.
	draw func(row *engine.ListRow, i int, settled bool) (drawn bool)
	// total, if not nil, is what the page says.
	total func(l *scrolledList) int
	// fetches says that each move sends a request.
	fetches bool
	// onMove, if not nil, hears of each move.
	onMove     func(l *scrolledList)
	unanswered string

	top, left                float64
	settled                  bool
	home                     *float64
	spots                    map[int]Spot
	previous                 []engine.ListRow
	moves, settles, measured int
	paused                   int
}

// held returns the range of the records that the page has.
func (l *scrolledList) held() (from, to int) {
	to = len(l.records)
	if l.loaded > 0 {
		to = min(to, l.loaded)
	}
	if l.keeps > 0 {
		return max(0, to-l.keeps), to
	}
	return l.earlier, to
}

func (l *scrolledList) height(i int) float64 {
	if l.heightOf != nil {
		return l.heightOf(i)
	}
	return fakeRowHeight
}

func (l *scrolledList) extent() (sum float64) {
	from, to := l.held()
	for i := from; i < to; i++ {
		sum += l.height(i)
	}
	return sum
}

func (l *scrolledList) maxTop() float64 { return max(0, l.extent()-fakeView) }

func (l *scrolledList) maxLeft() float64 {
	if !l.virtualColumns {
		return 0
	}
	return float64(len(l.records[0])*fakeColumnWidth - fakeWidth)
}

func (l *scrolledList) Read(_ context.Context, after string) (engine.ListPart, error) {
	part := engine.ListPart{ID: "part", Mark: "list"}
	if l.total != nil {
		part.Paging.Total, part.Paging.HasTotal = l.total(l), true
	}
	var shown []int
	for c := range l.records[0] {
		left := float64(c * fakeColumnWidth)
		if l.virtualColumns && c > 0 && (left+fakeColumnWidth <= l.left+fakeColumnWidth || left >= l.left+fakeWidth) {
			continue
		}
		column := engine.ListColumn{Key: strconv.Itoa(c), Header: fmt.Sprint("Column ", c)}
		if l.numberedColumns {
			column.Index, part.ColumnCount = c+1, len(l.records[0])
		}
		shown, part.Columns = append(shown, c), append(part.Columns, column)
	}
	l.spots = map[int]Spot{}
	from, to := l.held()
	top, buffer := 0.0, float64(l.buffer*fakeRowHeight)
	for i := from; i < to; i++ {
		spot := Spot{Top: top, Bottom: top + l.height(i)}
		top = spot.Bottom
		if l.virtual && i+1 != l.focused && (spot.Bottom <= l.top-buffer || spot.Top >= l.top+fakeView+buffer) {
			continue
		}
		row := engine.ListRow{Cells: picked(l.records[i], shown), ID: i + 1}
		switch {
		case l.indexed:
			row.Index = i + 2
		case l.numbersWindow:
			row.Index = len(part.Rows) + 1
		}
		if l.recycled {
			row.ID = i%64 + 1
		}
		if l.draw == nil || l.draw(&row, i, l.settled) {
			l.spots[row.ID], part.Rows = spot, append(part.Rows, row)
		}
	}
	if l.recycled && !l.wheel {
		l.spots[99], part.Rows = Spot{Top: -9999, Bottom: -9979}, append(part.Rows, engine.ListRow{Cells: picked(l.records[0], shown), ID: 99})
		slices.SortFunc(part.Rows, func(a, b engine.ListRow) int { return a.ID - b.ID })
	}
	all := part.Rows
	for after != "" && part.Kept < min(len(all), len(l.previous)) && all[part.Kept].ID == l.previous[part.Kept].ID {
		part.Kept++
	}
	part.Rows, l.previous = all[part.Kept:], all
	return part, nil
}

func (l *scrolledList) Measure(_ context.Context, rows []engine.ListRow) (Layout, error) {
	l.measured += len(rows)
	layout := Layout{
		Top: l.top, View: fakeView, MaxTop: l.maxTop(), End: l.extent(), Left: l.left, Width: fakeWidth, MaxLeft: l.maxLeft(),
		Placed: l.recycled || l.focused > 0 || l.indexed, LacksCells: l.virtualColumns, Heard: l.virtual || l.batch > 0 && !l.polls, Polls: l.polls,
		Fetching: l.fetches && !l.settled, Timer: l.setsTimer && l.loaded < len(l.records),
	}
	shift := l.drift * float64(l.moves%4)
	if l.wheel {
		shift = -l.top
	}
	for _, row := range rows {
		spot := l.spots[row.ID]
		layout.Spots = append(layout.Spots, Spot{Top: spot.Top + shift, Bottom: spot.Bottom + shift})
	}
	if len(rows) > 0 && !l.virtual {
		layout.Start = layout.Spots[0].Top
	}
	if l.wheel {
		layout.Unmeasured, layout.Top, layout.MaxTop, layout.End = true, 0, 0, fakeView
	}
	return layout, nil
}

func (l *scrolledList) Act(_ context.Context, action func() error) error { return action() }

func (l *scrolledList) Move(_ context.Context, move Move) error {
	if l.home == nil {
		l.home = new(l.top)
	}
	switch {
	case move.Back:
		l.top = *l.home
	case move.ToEnd && l.wheel:
		l.top += fakeView / 2
	case move.ToEnd:
		l.top = l.maxTop()
	case move.Top != nil && l.wheel:
		l.top += *move.Top
	case move.Top != nil:
		l.top = *move.Top
	}
	if move.Left != nil {
		l.left = *move.Left
	}
	l.top, l.settled = max(0, min(l.top, l.maxTop())), false
	if l.moves++; l.onMove != nil {
		l.onMove(l)
	}
	return nil
}

func (l *scrolledList) Settle(context.Context) (string, error) {
	l.settled = true
	l.settles++
	if l.earlier > 0 && l.top == 0 {
		l.earlier, l.top = l.earlier-l.batch, float64(l.batch*fakeRowHeight)
	}
	if l.loaded == 0 || l.top < l.maxTop() || l.paused < l.loadPauses {
		return "", nil
	}
	if l.unanswered == "" {
		before, _ := l.held()
		l.loaded, l.paused = l.loaded+l.batch, 0
		after, _ := l.held()
		l.top -= float64((after - before) * fakeRowHeight)
	}
	return l.unanswered, nil
}

func (l *scrolledList) AwaitEarlier(context.Context) error { return nil }

func (l *scrolledList) Pause(context.Context, time.Duration) error {
	l.paused++
	return nil
}
