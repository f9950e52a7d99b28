package lists

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/tabdelta/tabdelta/core/engine"
)

// site is a [Page] whose list a test sets up, and breaks by its hooks.
type site struct {
	records [][]string
	size    int
	// page is the one whose rows are shown, and marked the one that the pager shows. Zero is the first, and page.
	page, marked int
	// adds makes the control a "load more". loads makes each press load a document.
	adds, loads bool
	// These say what the pager tells, and which controls it has.
	total, span, number, pageCount, first, noPrevious bool
	// staysEnabled leaves the controls enabled at both ends.
	staysEnabled bool
	// onPress, if not nil, stands in for the press that is to lead to a page, unless it returns false.
	onPress func(s *site, to int) bool
	// onScroll, if not nil, is what scrolling does to an endless list.
	onScroll func(s *site)
	how      ScrollKind
	// onRead, if not nil, changes each reading.
	onRead func(s *site, part *engine.ListPart)

	state       State
	gone, blank bool
	messages    []string
	doc         int
	presses     int
	// rowsSent counts the rows of all readings.
	rowsSent int
	// refusal is the error of each press and each reading from now on.
	refusal error
	due     []dueWork
	last    engine.ListPart
}

type dueWork struct {
	at time.Time
	do func()
}

// crates makes distinct records.
func crates(count int) (records [][]string) {
	for i := range count {
		records = append(records, []string{fmt.Sprint("CR-", 100+i), fmt.Sprint("Dock ", i%4), fmt.Sprint(i * 7 % 50)})
	}
	return records
}

func (s *site) after(d time.Duration, do func()) {
	s.due = append(s.due, dueWork{time.Now().Add(d), do})
}

func (s *site) pages() int { return max((len(s.records)+s.size-1)/s.size, 1) }

func (s *site) fail(outcome, url string) {
	s.state.Failed = append(s.state.Failed, Request{outcome, "GET", url})
}

func (s *site) answer(url string) {
	s.state.Answered = append(s.state.Answered, Request{"200", "GET", url})
}

func (s *site) shown() (from, to int) {
	if !s.adds {
		from = min((s.page-1)*s.size, len(s.records))
	}
	return from, min(s.page*s.size, len(s.records))
}

func (s *site) paging() engine.ListPaging {
	p, at := engine.ListPaging{}, s.page
	if s.marked > 0 {
		at = s.marked
	}
	control := func(name string, isEnd bool) *engine.Element {
		return &engine.Element{Name: name, Disabled: isEnd && !s.staysEnabled}
	}
	switch {
	case s.adds && (at < s.pages() || s.staysEnabled):
		p.More = control("Show more", false)
	case !s.adds && s.noPrevious:
		p.Next = control("Next", at >= s.pages())
	case !s.adds:
		p.Previous, p.Next = control("Previous", at == 1), control("Next", at >= s.pages())
	}
	if s.first {
		p.First = control("First", at == 1)
	}
	if s.total {
		p.Total, p.HasTotal = len(s.records), true
	}
	if s.span {
		p.From, p.To = (at-1)*s.size+1, min(at*s.size, len(s.records))
	}
	if s.number || s.pageCount {
		p.Page = at
	}
	if s.pageCount {
		p.Pages = s.pages()
	}
	return p
}

func (s *site) Read(ctx context.Context, after string) (engine.ListPart, error) {
	for len(s.due) > 0 && !time.Now().Before(s.due[0].at) {
		work := s.due[0]
		s.due = s.due[1:]
		work.do()
	}
	if ctx.Err() != nil {
		return engine.ListPart{}, context.Cause(ctx)
	}
	if s.gone {
		return engine.ListPart{}, ErrGone
	}
	s.page = max(s.page, 1)
	part := engine.ListPart{ID: s.last.ID + ".", Element: engine.Element{Role: "table", Doc: s.doc}, Paging: s.paging()}
	for _, header := range []string{"Crate", "Dock", "Weight"} {
		part.Columns = append(part.Columns, engine.ListColumn{Key: header, Header: header})
	}
	for i, to := s.shown(); i < to && !s.blank; i++ {
		part.Rows = append(part.Rows, engine.ListRow{Cells: slices.Clone(s.records[i]), Doc: s.doc, ID: i + 1})
	}
	if s.onRead != nil {
		s.onRead(s, &part)
	}
	previous := s.last
	s.last = part
	for after == previous.ID && part.Kept < len(previous.Rows) && len(part.Rows) > 0 && equalCells(previous.Rows[part.Kept], part.Rows[0]) {
		part.Kept, part.Rows = part.Kept+1, part.Rows[1:]
	}
	s.rowsSent += len(part.Rows)
	return part, nil
}

func (s *site) Whole(ctx context.Context, part engine.ListPart, _ ScrollOptions) (Whole, error) {
	if s.onScroll != nil {
		s.onScroll(s)
		part, err := s.Read(ctx, "")
		return Whole{ListPart: part, How: s.how, Heard: true, Reason: "scrolled"}, err
	}
	return Whole{ListPart: part}, nil
}

func (s *site) Press(_ context.Context, control Control, _ engine.ListPaging) error {
	if s.refusal != nil {
		return s.refusal
	}
	s.presses++
	time.Sleep(20 * time.Millisecond)
	s.state.Failed, s.state.Answered, s.state.PageError = nil, nil, ""
	to := map[Control]int{First: 1, Previous: s.page - 1, Next: s.page + 1, More: s.page + 1}[control]
	if s.onPress == nil || !s.onPress(s, to) {
		s.turnTo(min(max(to, 1), s.pages()))
	}
	return nil
}

func (s *site) turnTo(page int) {
	s.page, s.marked, s.blank = page, 0, false
	s.state.Request, s.state.Timer = "", false
	if s.loads {
		s.doc++
		s.state.Address = fmt.Sprint("http://depot.test/crates?page=", page)
	}
}

func (s *site) Pause(context.Context) error {
	time.Sleep(50 * time.Millisecond)
	return nil
}

func (s *site) Messages(context.Context) ([]string, error) { return s.messages, nil }

func (s *site) State() State { return s.state }
