package parts

import (
	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

const (
	// A list's pager and its total are at most this many levels above it, and this many siblings away.
	maxPagerLevels = 8
	pagerReach     = 3
	// They stand in a block of at most this many characters.
	maxPagerChars = 300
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

// Paging reads the markup of the list that the element is, and the short texts and the controls around it.
// Another list ends the search, since what lies beyond may be about that.
func (p *Place) Paging() (paging Paging) {
	list := ListOf(p.Element)
	r := pagerReader{count: len(list.Records)}
	if list.SetSize > r.count {
		r.total = list.SetSize
	}
	paging.Partial = list.SetSize < 0
	r.readEnds(p.Element, list)
	for level, a := 0, p; level < maxPagerLevels && a.Parent != nil && !a.Is(ax.Dialog); level, a = level+1, a.Parent {
		paging.Partial = paging.Partial || a.SetSize < 0
		isLast, isFirst := r.readToward(a, 1), r.readToward(a, -1)
		if !isFirst || !isLast {
			break
		}
	}
	if list.SetSize > r.count && !r.drawsWholePage(p.Element) {
		paging.Partial = true
	}
	paging.Total, paging.Paged = r.total, r.hasPager || r.total > 0 && !paging.Partial
	return paging
}

// pagerReader gathers what the blocks around a list of count records say of it.
type pagerReader struct {
	count, total int
	// hasRange says that a text gives a range of count records.
	hasPager, hasRange bool
}

// drawsWholePage says that the records which a list lacks are on other pages. A page that scrolls may itself be drawn in part.
func (r *pagerReader) drawsWholePage(list *ax.Element) bool {
	scrolls := func(e *ax.Element) bool { return e.Has(ax.Scrolls) || e.SetSize < 0 }
	return r.hasRange || r.hasPager && !scrolls(list) && !list.Holds(scrolls)
}

// readEnds reads what follows the last record within the list's own element, such as a table's last row.
func (r *pagerReader) readEnds(e *ax.Element, list *List) {
	if r.count == 0 {
		return
	}
	last := list.Records[r.count-1].Element
	for i := len(e.Kids) - 1; i >= max(0, len(e.Kids)-2*pagerReach) && e.Kids[i].El != last; i-- {
		switch kid := e.Kids[i].El; {
		case kid == nil:
		case IsTable(e) && kid.Role == "" && kid.Chars >= last.Chars && kid.IndexOf(last) >= 0:
			r.readEnds(kid, list)
			return
		case kid.Chars <= maxPagerChars && !kid.Holds(func(e *ax.Element) bool { return e == last }):
			r.read(kid)
		}
	}
}

// readToward reads the nearest siblings on one side, and says whether they were all small.
func (r *pagerReader) readToward(p *Place, step int) bool {
	kids := p.Parent.Kids
	for i, blocks := p.Index+step, 0; i >= 0 && i < len(kids) && blocks < pagerReach && (i-p.Index)*step <= siblingReach; i += step {
		switch e := kids[i].El; {
		case e == nil:
			r.readText(kids[i].Text)
		case e.Chars == 0 && e.Controls == 0:
		case e.Chars > maxPagerChars || holdsRecords(e):
			return false
		default:
			r.read(e)
			blocks++
		}
	}
	return true
}

func holdsRecords(e *ax.Element) bool {
	hasRows := func(e *ax.Element) bool { return IsTable(e) && ListOf(e) != nil && len(ListOf(e).Records) > 1 }
	return hasRows(e) || e.Holds(hasRows)
}

func (r *pagerReader) read(block *ax.Element) {
	numbers := map[int]bool{}
	var visit func(e *ax.Element)
	visit = func(e *ax.Element) {
		if e.Chars <= ShortText {
			text := e.Text(2*ShortText, (*ax.Element).Actionable)
			r.readText(text)
		}
		if _, disabled := e.Attr("disabled"); e.Actionable() && !disabled && !e.Is(ax.Field|ax.Entry) {
			r.hasPager = r.hasPager || words.LeadsToMore(e.Label())
			if number, ok := words.PageNumber(e.Text(ShortText, nil)); ok {
				r.hasPager = r.hasPager || numbers[number-1]
				numbers[number] = true
			}
		}
		for _, k := range e.Kids {
			if k.El != nil {
				visit(k.El)
			}
		}
	}
	visit(block)
}

func (r *pagerReader) readText(text string) {
	if len(text) > 2*ShortText {
		return
	}
	if r.total == 0 {
		r.total = words.StatedTotal(text, r.count)
	}
	r.hasRange = r.hasRange || words.StatesRange(text, r.count)
}
