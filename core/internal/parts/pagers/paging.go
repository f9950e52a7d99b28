// Package pagers reads what a page says of the records that a list does not show: its total,
// its place among pages, and which controls are sure to lead to the others.
package pagers

import (
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// Paging says how much of a list is on the page.
type Paging struct {
	// Total is how many records the page says that there are, or zero unless that is more than it has.
	Total int
	// Paged says that a pager or a "load more" leads to others.
	Paged bool
	// Partial says that the list draws only those near its viewport.
	Partial bool
}

// Pager is all that the page says of the records that a list does not show, and the controls that lead to them.
type Pager struct {
	// Total is how many records there are, if HasTotal. TotalText is where the page says so.
	Total     int
	HasTotal  bool
	TotalText string
	// TotalIsGuess says that the number may count something else.
	TotalIsGuess bool
	// From and To are the places of the first and the last record shown, and Page and Pages count pages. Zero is unknown.
	From, To    int
	Page, Pages int
	// HighestPage is the highest number of a page that the pager shows.
	HighestPage int

	First, Previous, Next, More PagerControl
	// Doubtful may lead to more records, but is not sure enough to press. OpenTotal is a text that tells of more, where no control does.
	Doubtful  *ax.Element
	OpenTotal string
	Partial   bool
	// DoubtfulStart stands before a Next that was named or known, and may lead to earlier records.
	DoubtfulStart *ax.Element
	// Known is for the next reading of the same list.
	Known KnownPager
	// Near has the controls around the list, the nearest after it first.
	Near []*ax.Element

	// hasOthers says that there are other pages, also if no control is sure to lead to them.
	hasOthers bool
	// dead has those of Near that lead nowhere from this page.
	dead []*ax.Element
}

// HasControls says that the list's own pager or its "load more" was found.
func (p *Pager) HasControls() bool {
	return p.First.Element != nil || p.Previous.Element != nil || p.Next.Element != nil || p.More.Element != nil
}

// IsOnLastPage says that the list's own pager leads back, and not on.
func (p *Pager) IsOnLastPage() bool {
	return (p.First.isLive() || p.Previous.isLive()) && !p.Next.isLive() && !p.More.isLive()
}

// leadOnWith puts a control that the agent has chosen in the place of those that were found.
func (p *Pager) leadOnWith(e *ax.Element) {
	_, isDisabled := e.Attr("disabled")
	control := PagerControl{e, isDisabled || slices.Contains(p.dead, e) || e == p.Next.Element && p.Next.IsDisabled}
	step := words.ReadStep(e.Label()).Step
	adds := e == p.More.Element || e != p.Next.Element && (step == words.ToMore || step == words.ToAll)
	p.Next, p.More, p.Doubtful, p.OpenTotal = PagerControl{}, PagerControl{}, nil, ""
	if adds {
		p.More = control
	} else {
		p.Next = control
	}
}

// PagerControl is a control of a list's pager. Its Element is nil if there is none.
type PagerControl struct {
	*ax.Element
	// IsDisabled says that it leads nowhere from this page. It may then be only a text.
	IsDisabled bool
}

func (c PagerControl) isLive() bool { return c.Element != nil && !c.IsDisabled }

// ShownList is the records that a list has in the page now.
type ShownList struct {
	Records []*ax.Element
	// URL is the address of the list's document, and BaseURL that of its links if it is another.
	URL, BaseURL string
	// Known is that of an earlier reading, and Named the control that the agent has chosen to lead on, or nil.
	Known KnownPager
	Named *ax.Element
}

// PagingOf reads the markup of the list that the element is, and the short texts and the controls next to it.
// It is quick enough for each list of each view.
func PagingOf(p *parts.Place) Paging {
	list := parts.ListOf(p.Element)
	s := surroundings{place: p, count: len(list.Records), setSize: list.SetSize, searchReach: quickReach}
	if s.count > 0 {
		s.list.Records = []*ax.Element{list.Records[0].Element, list.Records[s.count-1].Element}
	}
	pager := readPager(s)
	paging := Paging{Partial: pager.Partial}
	if pager.HasTotal && !pager.TotalIsGuess && pager.Total > len(list.Records) {
		paging.Total = pager.Total
	}
	paging.Paged = pager.hasOthers || paging.Total > 0 && !paging.Partial
	return paging
}

// PagerOf is the same reading as [PagingOf], for one who will press the controls. It looks further from the list, and at tags and addresses.
func PagerOf(p *parts.Place, list ShownList) Pager {
	return readPager(surroundings{place: p, list: list, count: len(list.Records), setSize: setSizeOf(p.Element, list.Records), searchReach: thoroughReach})
}

// setSizeOf is that of a [List]. It goes through the rows only of a table that says how many it has.
func setSizeOf(list *ax.Element, records []*ax.Element) int {
	switch {
	case parts.IsTable(list) && list.SetSize > 0 && parts.ListOf(list) != nil:
		return parts.ListOf(list).SetSizeGiven(len(records))
	case list.SetSize < 0 || hasPaddedSection(list):
		return -1
	case len(records) > 0:
		return records[0].SetSize
	}
	return 0
}

func hasPaddedSection(e *ax.Element) bool {
	const maxSections = 12
	return len(e.Kids) <= maxSections && slices.ContainsFunc(e.Kids, func(k ax.Kid) bool {
		return k.El != nil && k.El.Role == "" && (k.El.SetSize < 0 || hasPaddedSection(k.El))
	})
}

// pagerReader judges what stands around a list.
type pagerReader struct {
	Pager
	surroundings
	// basis is that of the total, and hasRange says that a text gives a range of just the records that are shown.
	basis    words.Basis
	hasRange bool
	// stranger is a control of unknown words that stands as a pager's would, but is not sure enough to press.
	stranger *ax.Element
}

func readPager(s surroundings) Pager {
	r := pagerReader{surroundings: s}
	r.gather()
	r.settleUnsureLabels()
	if r.isThorough {
		r.nameKnown()
		r.nameChosen()
		r.nameByPlace()
	}
	groups := pagerGroups(r.items, r.count)
	r.readRanges(groups)
	if r.isThorough {
		r.readControls(groups)
	} else {
		r.hasOthers = slices.ContainsFunc(groups, func(g pagerGroup) bool { return g.showsOtherPages() })
	}
	r.readTotal()
	if r.isThorough {
		r.remember()
	}
	if r.hasRange && r.From == 1 && r.HasTotal && r.To >= r.Total {
		r.Doubtful = nil
	}
	r.Partial = r.isPadded || r.setSize < 0 || r.setSize > r.count && !r.drawsWholePage()
	for _, it := range r.items {
		if !it.isControl || !r.isThorough {
			continue
		}
		r.Near = append(r.Near, it.Element)
		if it.isDisabled() {
			r.dead = append(r.dead, it.Element)
		}
	}
	if r.list.Named != nil {
		r.leadOnWith(r.list.Named)
	}
	return r.Pager
}

// hasFullPage says that the list has as many records as a page commonly has.
func (r *pagerReader) hasFullPage() bool {
	return r.count > 0 && (r.count%5 == 0 || r.count%8 == 0 || r.count%12 == 0)
}

// drawsWholePage says that the records which a list lacks are on other pages. A page that scrolls may itself be drawn in part.
func (r *pagerReader) drawsWholePage() bool {
	scrolls := func(e *ax.Element) bool { return e.Has(ax.Scrolls) || e.SetSize < 0 }
	return r.hasRange || r.hasOthers && !scrolls(r.place.Element) && !r.place.Holds(scrolls)
}

// readRanges takes the range and the page that the texts give. A range of just the records shown is the list's own wherever it stands.
func (r *pagerReader) readRanges(groups []pagerGroup) {
	for _, it := range r.items {
		c := it.counts
		fits := c.To-c.From+1 == r.count || c.To == 0
		mayBeLarger := r.isThorough && it.isClose()
		isPart := c.To > 0 || c.Basis == words.ByRange && c.Total >= r.count && !r.HasTotal
		if it.isOther || !isPart || r.hasRange || !fits && (!mayBeLarger || r.To > 0) {
			continue
		}
		r.From, r.To, r.hasRange = c.From, c.To, fits && c.To > 0
		if c.Basis == words.ByRange {
			isInPager := slices.ContainsFunc(groups, func(g pagerGroup) bool { return len(g.steps) > 0 && slices.Contains(g.items, it) })
			r.setTotal(it, !fits && !isInPager && !r.isPadded && r.setSize == 0)
		}
	}
	for _, it := range r.items {
		if !it.isOther && it.isClose() && r.Page == 0 {
			r.Page = it.counts.Page
		}
		if r.Page > 0 && r.Pages == 0 && !it.isOther && it.isClose() {
			r.Pages = it.counts.Pages
		}
	}
}

func (r *pagerReader) setTotal(it *pagerItem, isGuess bool) {
	r.Total, r.HasTotal, r.TotalText, r.TotalIsGuess, r.basis = it.counts.Total, true, words.Passage(it.sentence).String(), isGuess, it.counts.Basis
}
