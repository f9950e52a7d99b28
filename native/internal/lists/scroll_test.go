package lists

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tabdelta/tabdelta/core/engine"
)

// distinctRecords have some empty cells.
func distinctRecords(count, columns int) [][]string {
	records := make([][]string, count)
	for i := range records {
		for c := range columns {
			cell := fmt.Sprintf("r%dc%d", i, c)
			if c > 0 && (i+c)%7 == 0 {
				cell = ""
			}
			records[i] = append(records[i], cell)
		}
	}
	return records
}

// recordsWithRun have a run of equal rows that is longer than several windows.
func recordsWithRun(count, columns int) [][]string {
	records := distinctRecords(count, columns)
	for i := 30; i < count-10; i++ {
		records[i] = records[29]
	}
	return records
}

func readScrolled(t *testing.T, l *scrolledList, options ScrollOptions) Whole {
	t.Helper()
	l.settled = true
	part, _ := l.Read(t.Context(), "")
	whole, err := ReadWhole(t.Context(), l, part, options)
	if err != nil {
		t.Fatal(err)
	}
	return whole
}

func wantRecords(t *testing.T, whole Whole, want [][]string) {
	t.Helper()
	if whole.Incomplete != "" || whole.Reason == "" || len(whole.Rows) != len(want) {
		t.Fatalf("%d rows of %d; reason %q, incomplete %q", len(whole.Rows), len(want), whole.Reason, whole.Incomplete)
	}
	for i, row := range whole.Rows {
		if !slices.Equal(row.Cells, want[i]) {
			t.Fatalf("row %d is %q, want %q", i, row.Cells, want[i])
		}
	}
}

func TestScrollingReadsEachRowOnce(t *testing.T) {
	distinct, equal := distinctRecords(333, 3), recordsWithRun(333, 3)
	uneven := func(i int) float64 { return float64(20 + i*37%90) }
	loaded := func(l *scrolledList) int { return min(l.loaded, len(l.records)) }
	placeholders := func(row *engine.ListRow, i int, settled bool) bool {
		if !settled && i > 150 {
			row.Cells, row.Loading = make([]string, 3), true
		}
		return true
	}
	// standIn shows a text that nothing marks as a placeholder, from some record on, until the list has settled.
	standIn := func(from int) func(*engine.ListRow, int, bool) bool {
		seen := map[int]bool{}
		return func(row *engine.ListRow, i int, settled bool) bool {
			if !settled && i >= from && !seen[i] {
				row.Cells = []string{"wait", "wait", "wait"}
			}
			seen[i] = true
			return true
		}
	}
	for name, c := range map[string]struct {
		list scrolledList
		how  ScrollKind
	}{
		"plain":                       {scrolledList{records: equal}, Plain},
		"plain and scrolled":          {scrolledList{records: equal, top: 900}, Plain},
		"by index":                    {scrolledList{records: equal, virtual: true, buffer: 10, indexed: true}, Virtual},
		"by offset":                   {scrolledList{records: equal, virtual: true, buffer: 3}, Virtual},
		"with no buffer":              {scrolledList{records: equal, virtual: true}, Virtual},
		"from its middle":             {scrolledList{records: equal, virtual: true, buffer: 2, top: 3000}, Virtual},
		"of uneven heights":           {scrolledList{records: equal, virtual: true, buffer: 1, heightOf: uneven}, Virtual},
		"higher than the viewport":    {scrolledList{records: equal[:60], virtual: true, heightOf: func(int) float64 { return 700 }}, Virtual},
		"recycled and parked":         {scrolledList{records: equal, virtual: true, buffer: 4, recycled: true}, Virtual},
		"with a focused row far away": {scrolledList{records: equal, virtual: true, buffer: 4, focused: 200}, Virtual},
		"numbered in each window":     {scrolledList{records: equal, virtual: true, buffer: 4, numbersWindow: true}, Virtual},
		"with drifting offsets":       {scrolledList{records: distinct, virtual: true, buffer: 4, drift: 7}, Virtual},
		"by the wheel":                {scrolledList{records: distinct, virtual: true, buffer: 1, wheel: true, top: 700}, Virtual},
		"by the wheel and index":      {scrolledList{records: equal, virtual: true, wheel: true, indexed: true}, Virtual},
		"drawn late":                  {scrolledList{records: equal, virtual: true, draw: func(_ *engine.ListRow, _ int, settled bool) bool { return settled }}, Virtual},
		"with placeholders":           {scrolledList{records: equal, virtual: true, indexed: true, draw: placeholders}, Virtual},
		"with unmarked stand-ins":     {scrolledList{records: equal, virtual: true, indexed: true, draw: standIn(0)}, Virtual},
		"with late stand-ins":         {scrolledList{records: equal, virtual: true, indexed: true, draw: standIn(200)}, Virtual},
		"with numbered columns":       {scrolledList{records: recordsWithRun(99, 9), virtual: true, indexed: true, virtualColumns: true, numberedColumns: true}, Virtual},
		"with unnumbered columns":     {scrolledList{records: recordsWithRun(99, 9), virtual: true, virtualColumns: true, left: 600}, Virtual},
		"with only virtual columns":   {scrolledList{records: distinctRecords(12, 9), virtualColumns: true}, Virtual},
		"endless":                     {scrolledList{records: recordsWithRun(900, 3), loaded: 30, batch: 30}, Endless},
		"endless and counting":        {scrolledList{records: equal, loaded: 30, batch: 30, total: loaded}, Endless},
		"virtual and counting":        {scrolledList{records: equal, loaded: 55, batch: 55, virtual: true, total: loaded}, Endless},
		"endless after a long timer":  {scrolledList{records: equal, loaded: 120, batch: 120, loadPauses: 27, setsTimer: true}, Endless},
		"endless and polling":         {scrolledList{records: equal, loaded: 30, batch: 30, loadPauses: 2}, Endless},
		"polling with no listener":    {scrolledList{records: equal, loaded: 30, batch: 30, loadPauses: 5, polls: true}, Endless},
		"endless and virtual":         {scrolledList{records: equal, loaded: 50, batch: 50, virtual: true, buffer: 2}, Endless},
		"endless, dropping its top":   {scrolledList{records: equal, loaded: 30, batch: 20, keeps: 60}, Endless},
		"growing at its top":          {scrolledList{records: equal, earlier: 5, onMove: func(l *scrolledList) { l.earlier = 0 }, top: 0, batch: 5}, Plain},
		"loading upward":              {scrolledList{records: equal, earlier: 300, batch: 30, top: 260}, Endless},
	} {
		t.Run(name, func(t *testing.T) {
			l := &c.list
			stood := l.top
			whole := readScrolled(t, l, ScrollOptions{})
			wantRecords(t, whole, l.records)
			if whole.How != c.how {
				t.Errorf("kind %d, want %d", whole.How, c.how)
			}
			if whole.Left == "" && l.top != stood {
				t.Errorf("left at %v without a word; it stood at %v", l.top, stood)
			}
		})
	}
}

func TestScrollingSaysWhyRowsMayBeMissing(t *testing.T) {
	records := distinctRecords(300, 3)
	insertAtTop := func(l *scrolledList) {
		if l.moves == 5 {
			l.records = append([][]string{{"new", "new", "new"}}, l.records...)
		}
	}
	// A list that fetches its parts gets the later ones shifted by a record that came above.
	shiftLaterParts := func(l *scrolledList) {
		if l.moves == 5 {
			l.records = slices.Insert(slices.Clone(l.records), 200, l.records[199])
		}
	}
	count := func(l *scrolledList) int { return len(l.records) }
	without := func(from, to int) func(*engine.ListRow, int, bool) bool {
		return func(_ *engine.ListRow, i int, _ bool) bool { return i < from || i >= to }
	}
	neverFilled := func(row *engine.ListRow, i int, _ bool) bool {
		row.Loading = i >= 100 && i < 120
		return true
	}
	readings := 0
	alwaysOther := func(row *engine.ListRow, _ int, _ bool) bool {
		readings++
		row.Cells[1] = fmt.Sprint("$", readings)
		return true
	}
	for name, c := range map[string]struct {
		list scrolledList
		want string
	}{
		"a hole in the numbers":       {scrolledList{records: records, virtual: true, indexed: true, draw: without(100, 101)}, "after row 100"},
		"a hole of several windows":   {scrolledList{records: records, virtual: true, draw: without(100, 200)}, "after row 100"},
		"an end that is never drawn":  {scrolledList{records: records, virtual: true, draw: without(250, 300)}, "after row 250"},
		"a top that is never drawn":   {scrolledList{records: records, virtual: true, top: 3000, draw: without(0, 15)}, "first rows"},
		"placeholders":                {scrolledList{records: records, virtual: true, indexed: true, draw: neverFilled}, "after row 100 are still loading"},
		"rows that keep changing":     {scrolledList{records: records, virtual: true, indexed: true, draw: alwaysOther}, "changed while it was read"},
		"a row added above":           {scrolledList{records: records, virtual: true, buffer: 3, onMove: insertAtTop}, "changed while it was read"},
		"a total that changes":        {scrolledList{records: records, virtual: true, onMove: shiftLaterParts, total: count}, "from 300 to 301"},
		"a length that changes":       {scrolledList{records: records, virtual: true, onMove: shiftLaterParts, fetches: true}, "rows came or went"},
		"equal rows and no position":  {scrolledList{records: recordsWithRun(300, 3), virtual: true, wheel: true, recycled: true}, "are equal"},
		"a server that is silent":     {scrolledList{records: records, loaded: 30, batch: 30, unanswered: "GET /rows"}, "no answer came to GET /rows"},
		"a batch that replaces all":   {scrolledList{records: records, loaded: 30, batch: 60, keeps: 30}, "row 30"},
		"columns that cannot be seen": {scrolledList{records: distinctRecords(30, 9), virtualColumns: true, numberedColumns: true, onMove: func(l *scrolledList) { l.left = 0 }}, "of its 9 columns"},
	} {
		t.Run(name, func(t *testing.T) {
			if whole := readScrolled(t, &c.list, ScrollOptions{}); !strings.Contains(whole.Incomplete, c.want) || whole.Reason != "" {
				t.Errorf("%d rows; reason %q, incomplete %q, want %q", len(whole.Rows), whole.Reason, whole.Incomplete, c.want)
			}
			if c.list.paused > 4*drawingPauses {
				t.Errorf("it took %d pauses to give up", c.list.paused)
			}
		})
	}
}

func TestScrollingLetsTimesTick(t *testing.T) {
	l := &scrolledList{records: distinctRecords(200, 3), virtual: true}
	l.draw = func(row *engine.ListRow, _ int, _ bool) bool {
		row.Cells[2] = fmt.Sprintf("%d seconds ago", l.moves+2)
		return true
	}
	if whole := readScrolled(t, l, ScrollOptions{}); whole.Incomplete != "" || len(whole.Rows) != 200 {
		t.Errorf("%d rows of 200; incomplete %q", len(whole.Rows), whole.Incomplete)
	}
}

func TestScrollingStopsAtItsLimits(t *testing.T) {
	records := distinctRecords(5000, 2)
	whole := readScrolled(t, &scrolledList{records: records, loaded: 30, batch: 30}, ScrollOptions{MaxRows: 90})
	if whole.TimedOut || len(whole.Rows) != 120 || whole.Reason != "" {
		t.Errorf("%d rows, timed out %v, reason %q", len(whole.Rows), whole.TimedOut, whole.Reason)
	}
	whole = readScrolled(t, &scrolledList{records: records, loaded: 30, batch: 30}, ScrollOptions{Deadline: time.Now().Add(-time.Second)})
	if !whole.TimedOut || len(whole.Rows) != 30 || whole.Reason != "" {
		t.Errorf("%d rows, timed out %v, reason %q", len(whole.Rows), whole.TimedOut, whole.Reason)
	}
}

// Each wait may last a second, since a grid may set such a timer on each move.
func TestScrollingLearnsFromTheFirstPageWhetherToWait(t *testing.T) {
	// staleUntilSettled leaves the text of another record in a reused row.
	staleUntilSettled := func(records [][]string) func(*engine.ListRow, int, bool) bool {
		filled := map[int]bool{}
		return func(row *engine.ListRow, i int, settled bool) bool {
			filled[i] = filled[i] || settled
			if !filled[i] {
				row.Cells[0] = records[(i+36)%100][0]
			}
			return true
		}
	}
	for _, isLate := range []bool{false, true} {
		options := ScrollOptions{Paged: true}
		for page, waits := range []int{1 + calibrationsNeeded, 0} {
			l := &scrolledList{records: distinctRecords(100, 5), virtual: true, indexed: true, recycled: true, virtualColumns: true, numberedColumns: true}
			if isLate {
				l.draw = staleUntilSettled(l.records)
			}
			whole := readScrolled(t, l, options)
			wantRecords(t, whole, l.records)
			if whole.DrawsAtOnce == isLate || !isLate && l.settles != waits {
				t.Errorf("late %v, page %d: draws at once %v, after %d waits", isLate, page+1, whole.DrawsAtOnce, l.settles)
			}
			options.DrawsAtOnce = whole.DrawsAtOnce
		}
	}
}

func TestScrollingCostsLittle(t *testing.T) {
	plain := &scrolledList{records: distinctRecords(100, 2), loaded: 50, batch: 50}
	wantRecords(t, readScrolled(t, plain, ScrollOptions{Paged: true}), plain.records[:50])
	if plain.moves+plain.settles > 0 {
		t.Errorf("a plain page of a pager took %d moves and %d waits", plain.moves, plain.settles)
	}

	grid := &scrolledList{records: distinctRecords(3800, 2), virtual: true, buffer: 10, indexed: true}
	wantRecords(t, readScrolled(t, grid, ScrollOptions{Paged: true}), grid.records)
	if grid.moves > 110 || grid.settles > 8 {
		t.Errorf("a grid of 100 windows took %d moves and %d waits", grid.moves, grid.settles)
	}

	// This one draws the rows beyond its viewport only once it rests.
	resting := &scrolledList{records: distinctRecords(400, 5), virtual: true, buffer: 3, indexed: true, virtualColumns: true, numberedColumns: true}
	resting.draw = func(_ *engine.ListRow, i int, settled bool) bool {
		return settled || float64(i*fakeRowHeight) < resting.top+fakeView
	}
	wantRecords(t, readScrolled(t, resting, ScrollOptions{Paged: true}), resting.records)
	if resting.settles > 10 {
		t.Errorf("a grid that draws more at rest took %d waits", resting.settles)
	}

	feed := &scrolledList{records: distinctRecords(3000, 2), loaded: 30, batch: 30}
	wantRecords(t, readScrolled(t, feed, ScrollOptions{}), feed.records)
	if feed.measured > 3*len(feed.records) {
		t.Errorf("%d rows were measured for a feed of %d", feed.measured, len(feed.records))
	}
}
