package engine

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/parts/pagers"
	"github.com/tabdelta/tabdelta/core/internal/refs"
	"github.com/tabdelta/tabdelta/core/internal/targets"
	"github.com/tabdelta/tabdelta/core/internal/tree"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// DoubtfulKind is what casts doubt on a list's end.
type DoubtfulKind int

const (
	// DoubtfulControl may lead to more records.
	DoubtfulControl DoubtfulKind = iota
	// DoubtfulRow stands for records, as a closed group does.
	DoubtfulRow
	// DoubtfulNotice stands where records should, as an error does.
	DoubtfulNotice
)

// ListPaging is what a page says of the records that a list does not show, and how to reach them.
type ListPaging struct {
	// Total is how many records the page says that there are, if HasTotal. TotalText is where it says so.
	Total     int
	HasTotal  bool
	TotalText string
	// TotalIsGuess says that the number may count something else, as that of "Invoices (87)" may.
	// It confirms a list of just that many records, and proves nothing against a pager that was walked to its end.
	TotalIsGuess bool
	// From and To are the places of the first and the last record shown, and Page and Pages count pages. Zero is unknown.
	From, To    int
	Page, Pages int
	// These are nil if the list has no such control. One that is there may be Disabled. Next may be the next page's number.
	// First and Next may be a dropdown of all pages.
	First, Previous, Next, More *Element
	// Doubtful is the line of a control that may lead to more records, but that is not sure enough to press.
	Doubtful string
	// DoubtfulKind says what Doubtful is, which may also be no control.
	DoubtfulKind DoubtfulKind
	// StartIsDoubtful says that Doubtful may lead back, so that this may not be the first page.
	StartIsDoubtful bool
	// HighestPage is the highest number that the pager shows, or zero. More pages may follow it.
	HighestPage int
	// Partial says that the list draws only the records near its viewport.
	Partial bool
}

// pagerMemory is what the next reading of a list's pager needs of the earlier ones.
type pagerMemory struct {
	known         pagers.KnownPager
	doubtfulStart string
}

// knownPager is what an earlier walk has learnt of the pager of a list, which it may have left on its last page.
func (l *markedLists) knownPager(list *markedList, url string) pagers.KnownPager {
	for _, earlier := range slices.Backward(l.lists) {
		if earlier != list && earlier.name == list.name && earlier.role == list.role {
			return earlier.pager.known.At(url)
		}
	}
	return pagers.KnownPager{}
}

// listPaging reads what stands around a list, whose drawn records are given in their order.
func (c *call) listPaging(marked *markedList, list *parts.Place, records []*ax.Element, q ReadList) (ListPaging, error) {
	shown := pagers.ShownList{Records: records, Known: marked.pager.known}
	if i := slices.IndexFunc(c.captures, func(capture *ax.Capture) bool { return capture.Doc == list.Key.Doc() }); i >= 0 {
		shown.URL, shown.BaseURL = c.captures[i].URL, c.captures[i].BaseURL
	}
	if q.Same == "" {
		shown.Known = c.lists.knownPager(marked, shown.URL)
	}
	pager := pagers.PagerOf(list, shown)
	if q.Next.Text != "" {
		next, err := c.namedNext(q, &pager, records)
		if err != nil {
			return ListPaging{}, err
		}
		if next != nil {
			shown.Named = next
			pager = pagers.PagerOf(list, shown)
		}
	}
	marked.pager.known = pager.Known
	if q.Same == "" && pager.DoubtfulStart != nil && pager.Page != 1 && pager.From != 1 {
		marked.pager.doubtfulStart = controlLine(pager.DoubtfulStart)
	}
	return ListPaging{
		Total: pager.Total, HasTotal: pager.HasTotal, TotalText: tree.Clip(pager.TotalText, maxQuotedChars), TotalIsGuess: pager.TotalIsGuess,
		From: pager.From, To: pager.To, Page: pager.Page, Pages: pager.Pages, HighestPage: pager.HighestPage,
		First: describeControl(pager.First), Previous: describeControl(pager.Previous), Next: describeControl(pager.Next), More: describeControl(pager.More),
		Doubtful: cmp.Or(marked.pager.doubtfulStart, doubtfulLine(&pager)), StartIsDoubtful: marked.pager.doubtfulStart != "", Partial: pager.Partial,
	}, nil
}

func describeControl(control pagers.PagerControl) *Element {
	if control.Element == nil {
		return nil
	}
	found := describe(control.Element)
	found.Disabled = control.IsDisabled
	return &found
}

func doubtfulLine(pager *pagers.Pager) string {
	e := pager.Doubtful
	switch {
	case e == nil && pager.OpenTotal == "":
		return ""
	case e == nil:
		return "text " + quote(pager.OpenTotal)
	}
	return controlLine(e)
}

func controlLine(e *ax.Element) string {
	hint, _ := e.Attr("hint")
	return Candidate{Ref: refs.Name(e.Ref), Role: e.ShownRole(), Name: cmp.Or(e.Label(), e.Value, hint)}.String()
}

// namedNext finds the control that the agent named. It may be gone on the last page, and nothing that is only like it
// takes its place. At the first reading only a pager that leads back, and not on, excuses that.
func (c *call) namedNext(q ReadList, pager *pagers.Pager, records []*ax.Element) (*ax.Element, error) {
	target, isFirst := q.Next, q.Same == ""
	mustBeThere := isFirst && !pager.IsOnLastPage()
	if ref, isRef := refs.Parse(target.Text); isRef {
		g := guard{now: c.now, batch: c.batches.get(c.Batch), own: &c.reader.known}
		_, was := g.shown(ref)
		switch e := c.element(ref); {
		case e == nil && (mustBeThere || isFirst && was == nil):
			return nil, c.absence(ref, g)
		case e != nil && (isFirst || was == nil || isSameControl(e, was.Element)):
			return e, nil
		case was == nil:
			return nil, nil
		}
		// The page has drawn its pager anew.
		if i := slices.IndexFunc(pager.Near, func(e *ax.Element) bool { return isSameControl(e, was.Element) }); i >= 0 {
			return pager.Near[i], nil
		}
		return nil, nil
	}
	target = c.masked(target)
	query, err := c.query(target)
	if err != nil {
		return nil, err
	}
	result := targets.Find(c.ctx, c.now.root, query)
	if c.ctx.Err() != nil {
		return nil, context.Cause(c.ctx)
	}
	matches := slices.DeleteFunc(slices.Clone(result.Matches), func(m targets.Match) bool {
		inRecord := m.Closest(func(p *parts.Place) bool { return slices.Contains(records, p.Element) }) != nil
		isOther := !m.Rank.IsWhole() && query.Selected == nil && (words.ReadStep(m.Name).Step == words.ToOther || !slices.Contains(pager.Near, m.Element))
		return inRecord && !slices.Contains(pager.Near, m.Element) || isOther || !m.Actionable()
	})
	// A pager may stand both above and below its list, and another list may have one too.
	for _, e := range pager.Near {
		if slices.ContainsFunc(matches, func(m targets.Match) bool { return m.Element == e }) {
			return e, nil
		}
	}
	switch {
	case len(matches) == 1 && (isFirst || !pager.HasControls()):
		return matches[0].Element, nil
	case !mustBeThere && len(matches) < 2:
		return nil, nil
	case len(matches) == 0 && len(result.Matches) > 0:
		return nil, &Refusal{Code: Missing, Cause: "no control beside the list matches " + target.spelt(), Advice: "give the ref of the control that leads on as next"}
	}
	_, err = c.theOne(target, query, result)
	return nil, err
}

// isSameControl lets a count in the label change, as that of "Load 20 more (90 left)" does.
func isSameControl(e, was *ax.Element) bool {
	hint, _ := e.Attr("hint")
	formerHint, _ := was.Attr("hint")
	withoutDigits := func(e *ax.Element) string { return strings.Join(strings.FieldsFunc(e.Label(), unicode.IsDigit), "") }
	_, isNumber := words.WholeNumber(e.Label()) // A page's number leads on only once.
	return e.Role == was.Role && hint == formerHint && !isNumber && withoutDigits(e) == withoutDigits(was)
}
