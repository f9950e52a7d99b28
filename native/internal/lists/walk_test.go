package lists

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
)

type pressHook = func(s *site, to int) bool

// at is a hook for the press that leads to one page.
func at(page int, do func(s *site)) pressHook {
	return func(s *site, to int) bool {
		if to == page {
			do(s)
		}
		return to == page
	}
}

// slowly is a hook that begins each turn in some way, and ends it after a time.
func slowly(d time.Duration, begin func(s *site, to int)) pressHook {
	return func(s *site, to int) bool {
		begin(s, to)
		s.after(d, func() { s.turnTo(to) })
		return true
	}
}

// copied returns records in which those at some places are copies of others.
func copied(records [][]string, sources map[int]int) [][]string {
	for place, source := range sources {
		records[place] = records[source]
	}
	return records
}

type readHook = func(s *site, part *engine.ListPart)

func highest(page int) readHook {
	return func(_ *site, part *engine.ListPart) { part.Paging.HighestPage = page }
}

func guessed(total int) readHook {
	return func(_ *site, part *engine.ListPart) {
		part.Paging.Total, part.Paging.HasTotal, part.Paging.TotalIsGuess = total, true, true
	}
}

// pagesAt makes pages that lie between some places.
func pagesAt(places ...int) readHook {
	return func(s *site, part *engine.ListPart) {
		part.Rows = nil
		for _, record := range s.records[places[s.page-1]:places[s.page]] {
			part.Rows = append(part.Rows, engine.ListRow{Cells: record})
		}
	}
}

func withColumn(records [][]string, column int, cell func(row int) string) [][]string {
	for i, record := range records {
		record[column] = cell(i)
	}
	return records
}

// collectFrom fills in a list of 47 records in pages of 10.
func collectFrom(ctx context.Context, t *testing.T, s *site, o Options) (Collection, error) {
	if s.records == nil {
		s.records = crates(47)
	}
	s.size, o.MaxRows = cmp.Or(s.size, 10), cmp.Or(o.MaxRows, 10_000)
	first, err := s.Read(ctx, "")
	require.NoError(t, err)
	return Collect(ctx, s, first, o)
}

func TestSoundListsAreExact(t *testing.T) {
	request := func(s *site, _ int) { s.state.Request = "GET /api/crates" }
	beyond := func(s *site, to int) bool { s.turnTo(max(to, 1)); return true }
	for name, c := range map[string]struct {
		site   site
		reason string
	}{
		"Next is disabled at the end":           {site{}, "5 pages, and no next one"},
		"a total":                               {site{total: true, span: true}, "the page's total"},
		"one page":                              {site{records: crates(7)}, "the pager has one page"},
		"no rows":                               {site{records: [][]string{}}, "the pager has one page"},
		"entered late, back by Previous":        {site{page: 4}, "5 pages"},
		"entered late, back by First":           {site{page: 4, first: true, noPrevious: true, number: true}, "5 pages"},
		"controls that stay enabled":            {site{page: 2, staysEnabled: true}, `"Next" brings no more`},
		"the last page loads again":             {site{records: crates(40), staysEnabled: true, loads: true}, `"Next" brings no more`},
		"the last page is fetched again":        {site{records: crates(40), staysEnabled: true, onPress: func(s *site, to int) bool { s.answer(fmt.Sprint("/api?p=", to)); return false }}, "brings no more"},
		"a full last page with a count":         {site{records: crates(40), staysEnabled: true, pageCount: true}, "page 4 is the pager's last"},
		"an empty page behind the last":         {site{records: crates(40), staysEnabled: true, loads: true, onPress: beyond}, "the page after page 4 is empty"},
		"the pager counts on past a short page": {site{staysEnabled: true, number: true, loads: true, onPress: at(6, func(s *site) { s.doc, s.marked = s.doc+1, 6 })}, "brings no more"},
		"it wraps round after the total":        {site{total: true, staysEnabled: true, number: true, onPress: at(6, func(s *site) { s.turnTo(1) })}, "the page's total"},
		"a slow server":                         {site{onPress: slowly(20*time.Second, request)}, "5 pages"},
		"a slow timer":                          {site{onPress: slowly(3*time.Second, func(s *site, _ int) { s.state.Timer = true })}, "5 pages"},
		"the pager runs ahead of the rows":      {site{span: true, onPress: slowly(3*time.Second, func(s *site, to int) { s.marked = to })}, "5 pages"},
		"the rows are cleared first":            {site{onPress: slowly(700*time.Millisecond, func(s *site, _ int) { s.blank = true })}, "5 pages"},
		"a spinner takes the list's place": {site{onPress: func(s *site, to int) bool {
			s.gone, s.state.Request = true, "GET /api"
			s.after(5*time.Second, func() { s.gone = false; s.turnTo(to) })
			return true
		}}, "5 pages"},
		"Next is enabled after the rows": {site{onPress: func(s *site, to int) bool {
			s.turnTo(to)
			s.marked = s.pages()
			s.after(150*time.Millisecond, func() { s.marked = 0 })
			return true
		}}, "5 pages"},
		"a request that never ends": {site{onRead: func(s *site, _ *engine.ListPart) { s.state.Request = "GET /poll" }}, "5 pages"},
		"a tracker that always fails": {site{staysEnabled: true, onPress: func(s *site, to int) bool {
			s.fail("503", fmt.Sprint("/track?n=", to))
			return false
		}}, "brings no more"},
		"a column that repeats on each page": {site{records: withColumn(crates(40), 2, func(i int) string { return fmt.Sprint("$", i%10) })}, "4 pages"},
		"a first column that repeats":        {site{records: withColumn(crates(40), 0, func(i int) string { return fmt.Sprint("Shift ", i%10) }), loads: true}, "4 pages"},
		"the highest number is current":      {site{records: crates(40), number: true, staysEnabled: true, onRead: highest(4)}, "page 4 is the pager's last"},
		"one page with idle controls":        {site{records: crates(7), staysEnabled: true}, "brings no more"},
		"one short batch":                    {site{records: crates(17), adds: true, staysEnabled: true}, "brings no more"},
		"pages of many sizes":                {site{records: crates(34), onRead: pagesAt(0, 9, 13, 24, 31, 34), size: 7}, "5 pages"},
		"group rows count for a page": {site{records: crates(34), size: 9, onRead: func(s *site, part *engine.ListPart) {
			pagesAt(0, 10, 18, 28, 34)(s, part)
			if s.page == 2 {
				part.Skipped = []int{1, 5}
			}
		}}, "4 pages"},
		"a beacon fails on scrolling": {site{records: crates(8), adds: true, onScroll: func(s *site) {
			s.state.Failed = []Request{{"net::ERR_FAILED", "POST", "https://count.test/hit"}}
		}}, "no pager"},
		"an old error message":        {site{messages: []string{"Saving failed"}}, "5 pages"},
		"a message at the end":        {site{adds: true, onPress: func(s *site, _ int) bool { s.messages = []string{"All crates are shown"}; return false }}, "nothing more to load"},
		"a press that is lost":        {site{pageCount: true, onPress: func(s *site, _ int) bool { return s.presses == 2 }}, "5 pages"},
		"equal rows at a turn":        {site{records: copied(crates(47), map[int]int{20: 19})}, "5 pages"},
		"equal rows everywhere":       {site{records: copied(crates(47), map[int]int{3: 2, 10: 9, 44: 1}), noPrevious: true}, "5 pages"},
		"equal pages":                 {site{records: slices.Repeat(crates(1), 30), number: true}, "3 pages"},
		"two equal pages of distinct": {site{records: slices.Concat(crates(10), crates(25)), pageCount: true}, "4 pages"},
		"a short page within the total": {site{total: true, onRead: func(s *site, part *engine.ListPart) {
			switch s.page {
			case 2:
				part.Rows = part.Rows[:8]
			case 3:
				part.Rows = slices.Insert(part.Rows, 0, engine.ListRow{Cells: s.records[18]}, engine.ListRow{Cells: s.records[19]})
			}
		}}, "the page's total"},
		"a count of the rows shown": {site{adds: true, onRead: func(_ *site, part *engine.ListPart) {
			part.Paging.Total, part.Paging.HasTotal = len(part.Rows), true
		}}, "nothing more to load"},
		"a count of the page's rows": {site{onRead: func(_ *site, part *engine.ListPart) {
			part.Paging.Total, part.Paging.HasTotal = len(part.Rows), true
		}}, "5 pages"},
		"a number that counts something else": {site{onRead: func(_ *site, part *engine.ListPart) {
			part.Paging.Total, part.Paging.HasTotal, part.Paging.TotalIsGuess = 90, true, true
		}}, "5 pages, and no next one; but the page counts 90 rows"},
		"load more": {site{adds: true}, "nothing more to load"},
		"an endless list that counts its rows": {site{adds: true, how: Endless, onScroll: func(s *site) { s.page = 5 }, onRead: func(_ *site, part *engine.ListPart) {
			part.Paging = engine.ListPaging{Total: len(part.Rows), HasTotal: true}
		}}, "scrolled"},
		"load more that stays":          {site{adds: true, staysEnabled: true}, `"Show more" brings no more`},
		"load more from a slow server":  {site{adds: true, onPress: slowly(9*time.Second, request)}, "nothing more to load"},
		"load more by a new document":   {site{adds: true, loads: true}, "nothing more to load"},
		"load more that is named next":  {site{adds: true, onRead: func(_ *site, part *engine.ListPart) { part.Paging.Next, part.Paging.More = part.Paging.More, nil }}, "nothing more to load"},
		"load more that replaces":       {site{adds: true, onRead: func(s *site, part *engine.ListPart) { part.Rows = part.Rows[(s.page-1)*10:] }}, "5 pages"},
		"load more that drops old rows": {site{adds: true, onRead: func(s *site, part *engine.ListPart) { part.Rows = part.Rows[max(len(part.Rows)-20, 0):] }}, "nothing more to load"},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				got, err := collectFrom(t.Context(), t, &c.site, Options{})
				require.NoError(t, err)
				require.Empty(t, got.Table.Incomplete)
				require.Equal(t, c.site.records, got.Table.Rows)
				require.Contains(t, got.Reason, c.reason)
			})
		})
	}
}

func TestBrokenListsAreIncomplete(t *testing.T) {
	nothing := func(*site) {}
	onPage := func(page int, change func(part *engine.ListPart)) func(*site, *engine.ListPart) {
		return func(s *site, part *engine.ListPart) {
			if s.page == page {
				change(part)
			}
		}
	}
	// insert adds a record at the top, as the third page is first asked for.
	insert := func(s *site, to int) bool {
		if to == 3 && len(s.records) == 47 {
			s.records = slices.Insert(s.records, 0, []string{"CR-1", "Dock 9", "1"})
		}
		return false
	}
	for name, c := range map[string]struct {
		site  site
		rows  int
		cause string
	}{
		"Next does nothing":            {site{onPress: at(3, nothing)}, 20, "nothing says that the list ends there"},
		"Next does nothing, with more": {site{pageCount: true, onPress: at(3, nothing)}, 20, "though the pager has 5 pages"},
		"Next loads the same page":     {site{total: true, onPress: at(3, func(s *site) { s.doc++ })}, 20, "though the page counts 47 rows"},
		"Next throws":                  {site{onPress: at(3, func(s *site) { s.state.PageError = "x is null" })}, 20, "x is null"},
		"a failed request":             {site{onPress: at(3, func(s *site) { s.fail("500", "/api") })}, 20, "GET /api failed (500)"},
		"a failed request, pager on":   {site{number: true, onPress: at(3, func(s *site) { s.marked = 3; s.fail("502", "/api") })}, 20, "failed (502)"},
		"a failed request, no rows":    {site{onPress: at(3, func(s *site) { s.blank = true; s.fail("429", "/api") })}, 20, "failed (429)"},
		"an error in a row's place": {site{onPress: at(3, func(s *site) {
			s.records = append(s.records[:20:20], []string{"Could not load", "", ""})
			s.turnTo(3)
			s.fail("500", "https://api.depot.test/crates")
		})}, 21, "page 3 has only 1 row, and GET https://api.depot.test/crates failed"},
		"an error page":                       {site{onPress: at(4, func(s *site) { s.gone = true; s.fail("500", "/crates/4") })}, 30, "after page 3, GET /crates/4 failed (500)"},
		"not found after a full":              {site{onPress: at(4, func(s *site) { s.gone = true; s.fail("404", "/crates/4") })}, 30, "failed (404)"},
		"an error behind the shown numbers":   {site{number: true, onRead: func(s *site, part *engine.ListPart) { part.Paging.Pages = s.page }, onPress: at(4, func(s *site) { s.fail("500", "/api") })}, 30, "failed (500)"},
		"Previous fails":                      {site{page: 3, onPress: at(1, func(s *site) { s.fail("500", "/api") })}, 37, "on the way to the first page, GET /api failed"},
		"a page's number leads nowhere":       {site{onRead: func(_ *site, part *engine.ListPart) { part.Paging.Next.Name = "2" }, onPress: at(2, func(s *site) { s.doc++ })}, 10, "the pager offers that page"},
		"a request fails on scrolling":        {site{adds: true, marked: 5, onScroll: func(s *site) { s.page = 3; s.fail("500", "/api") }}, 30, "failed (500)"},
		"a higher count and a full last page": {site{records: crates(30), onRead: guessed(120)}, 30, "counts 120 rows, but 30 rows came"},
		"a count of the drawn rows voids no doubt": {site{records: crates(10), onRead: func(s *site, part *engine.ListPart) {
			guessed(10)(s, part)
			part.Paging.Doubtful = `button "More"`
		}}, 10, "may lead to more rows"},
		"a running count and a failed batch": {site{adds: true, how: Endless, onScroll: func(s *site) { s.page = 3; s.fail("500", "/api") }, onRead: func(_ *site, part *engine.ListPart) {
			part.Paging = engine.ListPaging{Total: len(part.Rows), HasTotal: true, TotalIsGuess: true}
		}}, 30, "failed (500)"},
		"Previous throws":                {site{page: 3, onPress: at(2, func(s *site) { s.state.PageError = "x is null" })}, 27, "first page, the page threw"},
		"Previous does nothing":          {site{page: 3, onPress: func(s *site, to int) bool { return to < s.page }}, 27, "may have earlier pages"},
		"the start is doubtful":          {site{onRead: onPage(1, func(part *engine.ListPart) { part.Paging.Doubtful, part.Paging.StartIsDoubtful = `button "Back"`, true })}, 47, "may lead to earlier rows"},
		"a dead Next after a short page": {site{records: crates(29), number: true, staysEnabled: true, onRead: highest(6)}, 29, "the pager shows page 6"},
		"a login after a short page":     {site{staysEnabled: true, onPress: at(6, func(s *site) { s.gone = true })}, 47, "the list is gone"},
		"a notice in the rows' place": {site{onRead: onPage(3, func(part *engine.ListPart) {
			part.Rows, part.Paging.Doubtful, part.Paging.DoubtfulKind = nil, `the notice "Could not load"`, engine.DoubtfulNotice
		})}, 20, `shows only the notice "Could not load"`},
		"an error in the place of load more": {site{adds: true, onPress: at(3, func(s *site) { s.marked, s.messages = 5, []string{"Something went wrong"} })}, 20, "Something went wrong"},
		"a closed group": {site{onRead: onPage(2, func(part *engine.ListPart) {
			part.Paging.Doubtful, part.Paging.DoubtfulKind = `the row "North"`, engine.DoubtfulRow
		})}, 47, "open it"},
		"a notice behind the rows": {site{onRead: onPage(5, func(part *engine.ListPart) {
			part.Paging.Doubtful, part.Paging.DoubtfulKind = `the notice "Timed out"`, engine.DoubtfulNotice
		})}, 47, "ends in the notice"},
		"a login page":               {site{onPress: at(4, func(s *site) { s.gone, s.state.Address = true, "http://depot.test/login" })}, 30, "the list is gone from http://depot.test/login"},
		"no answer":                  {site{onPress: at(2, func(s *site) { s.state.Request = "GET /api" })}, 10, "GET /api is not answered"},
		"a dialog":                   {site{onPress: func(s *site, _ int) bool { s.refusal = errors.New("a dialog is open"); return false }}, 20, "a dialog is open"},
		"a covered control":          {site{refusal: event.Refuse("Next is covered")}, 10, "Next is covered"},
		"a loop":                     {site{onPress: at(4, func(s *site) { s.turnTo(2) })}, 30, "back to the rows of page 2"},
		"it wraps round":             {site{records: crates(40), number: true, staysEnabled: true, onPress: at(5, func(s *site) { s.turnTo(1) })}, 40, "from page 4 back to page 1"},
		"only the pager moves":       {site{total: true, span: true, onPress: at(3, func(s *site) { s.marked = 3 })}, 20, "brought no rows after page 2"},
		"a list that stays busy":     {site{onRead: onPage(5, func(part *engine.ListPart) { part.Busy = true })}, 47, "still says that it is loading"},
		"the page number is ignored": {site{number: true, onPress: func(s *site, _ int) bool { s.doc, s.marked = s.doc+1, max(s.marked, 1)+1; return true }}, 20, "back to the rows of page 1"},
		"a skipped page":             {site{number: true, onPress: at(3, func(s *site) { s.turnTo(4) })}, 37, "skips from page 2 to page 4"},
		"skipped rows":               {site{span: true, onPress: at(3, func(s *site) { s.turnTo(4) })}, 37, "from row 20 to row 31"},
		"an empty page within":       {site{onRead: onPage(3, func(part *engine.ListPart) { part.Rows = nil })}, 20, "more rows follow it"},
		"a short page":               {site{onRead: onPage(2, func(part *engine.ListPart) { part.Rows = part.Rows[:6] })}, 43, "page 2 has only 6 rows, where others have 10"},
		"a short last page":          {site{span: true, onRead: onPage(5, func(part *engine.ListPart) { part.Rows = part.Rows[:6] })}, 46, "though its pager counts 7"},
		"a row that never loads":     {site{onRead: onPage(5, func(part *engine.ListPart) { part.Rows[6].Loading = true })}, 46, "1 row did not finish loading"},
		"a batch that never loads": {site{adds: true, onRead: func(_ *site, part *engine.ListPart) {
			for i := max(0, 40-part.Kept); i < len(part.Rows); i++ {
				part.Rows[i].Loading = true
			}
		}}, 40, "after row 40 are still loading"},
		"Next is disabled early":   {site{pageCount: true, onRead: onPage(3, func(part *engine.ListPart) { part.Paging.Next.Disabled = true })}, 30, "from page 3 of 5"},
		"the total changes":        {site{total: true, onPress: insert}, 48, "its total went from 47 to 48"},
		"the total is higher":      {site{onRead: func(_ *site, part *engine.ListPart) { part.Paging.Total, part.Paging.HasTotal = 50, true }}, 47, "counts 50 rows, but 47 rows came"},
		"the total is lower":       {site{onRead: func(_ *site, part *engine.ListPart) { part.Paging.Total, part.Paging.HasTotal = 46, true }}, 47, "counts 46 rows, but 47 rows came"},
		"rows shift":               {site{onPress: insert}, 48, "row 21 came twice"},
		"rows shift among equal":   {site{records: copied(crates(47), map[int]int{3: 2}), onPress: insert}, 48, "row 21 came twice"},
		"rows shift, no way back":  {site{noPrevious: true, onPress: insert}, 48, "row 21 came before"},
		"all pages overlap":        {site{records: copied(crates(47), map[int]int{10: 9, 20: 19, 30: 29, 40: 39})}, 47, "each page starts with rows of the page before"},
		"the columns change":       {site{onRead: onPage(3, func(part *engine.ListPart) { part.Columns[2] = engine.ListColumn{Key: "Fee", Header: "Fee"} })}, 20, "the columns change after page 2"},
		"a doubtful control":       {site{onRead: onPage(5, func(part *engine.ListPart) { part.Paging.Doubtful = `button "Older"` })}, 47, "may lead to more rows"},
		"no way to the first page": {site{page: 3, number: true, noPrevious: true}, 27, "starts at page 3"},
		"load more fails":          {site{adds: true, onPress: at(3, func(s *site) { s.fail("500", "/api") })}, 20, "failed (500)"},
		"load more fails and goes": {site{adds: true, onPress: at(3, func(s *site) { s.marked = 5; s.fail("500", "/api") })}, 20, "failed (500)"},
		"load more does nothing":   {site{adds: true, onPress: at(4, nothing)}, 30, "nothing says that the list ends there"},
		"load more repeats a row":  {site{adds: true, records: copied(crates(47), map[int]int{20: 19})}, 47, "row 21 came before"},
		"load more skips a batch": {site{adds: true, onPress: func(s *site, to int) bool {
			if to == 3 && s.presses == 2 {
				s.answer("/api")
				return false
			}
			if s.presses == 3 {
				s.fail("500", "/api")
				s.records = slices.Delete(s.records, 30, 40)
			}
			return false
		}}, 37, "failed (500)"},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				got, err := collectFrom(t.Context(), t, &c.site, Options{})
				require.NoError(t, err)
				require.Contains(t, got.Table.Incomplete, c.cause)
				require.Len(t, got.Table.Rows, c.rows)
				require.Empty(t, got.Reason)
			})
		})
	}
}

func TestLimits(t *testing.T) {
	heavy, megabyte := crates(90), strings.Repeat("x", 1<<20)
	for _, record := range heavy {
		record[2] = megabyte
	}
	for name, c := range map[string]struct {
		site          site
		options       Options
		rows, presses int
		told          string
		capped        bool
	}{
		"the default is reached":  {site{}, Options{MaxRows: 25}, 25, 2, "incomplete: the list has more than 25 rows", false},
		"the default is just met": {site{records: crates(30), staysEnabled: true, number: true, loads: true}, Options{MaxRows: 30}, 30, 3, "brings no more", false},
		"the agent's is reached":  {site{total: true}, Options{MaxRows: 25, MaxRowsGiven: true}, 25, 2, "max_rows stopped it; the page counts 47", true},
		"the agent's ends a page": {site{}, Options{MaxRows: 20, MaxRowsGiven: true}, 20, 1, "max_rows stopped it", true},
		"the agent's is just met": {site{}, Options{MaxRows: 47, MaxRowsGiven: true}, 47, 4, "5 pages", false},
		"this page":               {site{page: 3, total: true}, Options{ThisPage: true}, 10, 0, "this page only; the page counts 47", false},
		"the time is up":          {site{records: crates(900), onPress: slowly(20*time.Second, func(s *site, _ int) { s.state.Request = "GET /api" })}, Options{}, 460, 45, "did not end within 15m", false},
		"the table is full":       {site{records: heavy}, Options{}, 63, 6, "at most 64 MB", false},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				got, err := collectFrom(t.Context(), t, &c.site, c.options)
				require.NoError(t, err)
				require.Contains(t, cmp.Or(got.Reason, "incomplete: "+got.Table.Incomplete), c.told)
				require.Equal(t, []any{c.rows, c.presses, c.capped}, []any{len(got.Table.Rows), c.site.presses, got.Table.Capped})
			})
		})
	}
}

func TestAWalkThatReachesNoFirstPageHasNoRows(t *testing.T) {
	for cause, s := range map[string]*site{
		"failed (500)":    {page: 3, number: true, onPress: at(1, func(s *site) { s.fail("500", "/api") })},
		"10000 rows back": {records: crates(12_000), size: 500, page: 24},
		"in a circle":     {page: 3, staysEnabled: true, onPress: at(0, func(s *site) { s.turnTo(5) })},
	} {
		synctest.Test(t, func(t *testing.T) {
			_, err := collectFrom(t.Context(), t, s, Options{})
			require.ErrorContains(t, err, cause)
			require.Equal(t, event.Incomplete, event.CodeOf(err))
		})
	}
}

func TestACancelKeepsWhatCame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		got, err := collectFrom(ctx, t, &site{onPress: at(3, func(*site) { cancel() })}, Options{})
		require.NoError(t, err)
		require.Equal(t, crates(20), got.Table.Rows)
		require.Contains(t, got.Table.Incomplete, "canceled")
	})
}

func TestASoundListCostsNoWaitAndEachRowOnce(t *testing.T) {
	for _, s := range []*site{{total: true, span: true}, {total: true, adds: true}} {
		synctest.Test(t, func(t *testing.T) {
			s.records = crates(1000)
			start, heard := time.Now(), 0
			got, err := collectFrom(t.Context(), t, s, Options{Progress: func(rows, total int) { heard = rows + total }})
			require.NoError(t, err)
			require.Len(t, got.Table.Rows, 1000)
			require.Equal(t, []any{99 * 20 * time.Millisecond, 1000, 2000}, []any{time.Since(start), s.rowsSent, heard})
		})
	}
}

func TestLiveCellsMakeNoNewPage(t *testing.T) {
	for _, unit := range []string{" seconds ago", " kg"} {
		synctest.Test(t, func(t *testing.T) {
			s := &site{onPress: slowly(600*time.Millisecond, func(*site, int) {})}
			reads := 0
			s.onRead = func(_ *site, part *engine.ListPart) {
				reads++
				for _, row := range part.Rows {
					row.Cells[2] = fmt.Sprint(reads, unit)
				}
			}
			got, err := collectFrom(t.Context(), t, s, Options{})
			require.NoError(t, err)
			require.Empty(t, got.Table.Incomplete)
			require.Len(t, got.Table.Rows, 47)
			require.Equal(t, "on page 5", got.Left)
		})
	}
}

func TestWhereAListIsLeft(t *testing.T) {
	for left, s := range map[string]*site{
		"on page 5":                        {},
		"on page 3":                        {records: copied(crates(47), map[int]int{20: 19})},
		"on an empty page behind its last": {staysEnabled: true, noPrevious: true, onPress: at(6, func(s *site) { s.turnTo(6) })},
		"with the loaded rows shown":       {adds: true},
		"":                                 {adds: true, onPress: at(2, func(s *site) { s.fail("500", "/api") })},
	} {
		synctest.Test(t, func(t *testing.T) {
			got, err := collectFrom(t.Context(), t, s, Options{})
			require.NoError(t, err)
			require.Equal(t, left, got.Left)
		})
	}
}

func TestCardsGainColumnsAndLoseIdleOnes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := &site{records: crates(3), size: 2, onRead: func(s *site, part *engine.ListPart) {
			part.Element.Role = "list"
			part.Columns[1].OnlyIfVaried = true
			part.Columns = append(part.Columns, engine.ListColumn{Key: "action", Header: "action", OnlyIfVaried: true})
			for i := range part.Rows {
				part.Rows[i].Cells = append(part.Rows[i].Cells, "Ship")
			}
			if s.page == 2 {
				part.Columns = slices.Insert(part.Columns, 1, engine.ListColumn{Key: "badge", Header: "badge"})
				part.Rows[0].Cells = slices.Insert(part.Rows[0].Cells, 1, "New")
			}
		}}
		got, err := collectFrom(t.Context(), t, s, Options{})
		require.NoError(t, err)
		require.Equal(t, []string{"Crate", "Dock", "Weight", "badge"}, got.Table.Headers)
		require.Equal(t, [][]string{{"CR-100", "Dock 0", "0", ""}, {"CR-101", "Dock 1", "7", ""}, {"CR-102", "Dock 2", "14", "New"}}, got.Table.Rows)
	})
}
