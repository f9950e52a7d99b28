package pagers

import (
	"cmp"
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// readControls takes the controls of the surest pager, the nearest of equals, or else a "load more".
func (r *pagerReader) readControls(groups []pagerGroup) {
	var best *pagerGroup
	surest := notItsPager
	for i := range groups {
		g := &groups[i]
		r.nameByAddress(g)
		if g.has(func(it *pagerItem) bool { return it.Element == r.list.Named && it.Step == words.ToNext }) {
			best, surest = g, surelyItsPager
			break
		}
		if v := r.judge(g); v > surest || v == surest && v >= likelyItsPager && len(best.steps) == 0 && g.way() != nil {
			best, surest = g, v
		}
	}
	switch surest {
	case notItsPager:
	case maybeItsPager:
		if way := cmp.Or(best.way(), best.anyLive()); way != nil {
			r.Doubtful = way.Element
		}
	default:
		r.takePager(best)
		r.hasOthers = r.Next.isLive() || r.Previous.isLive() || r.Page > 1
	}
	if !r.Next.isLive() {
		r.readMore(groups, surest >= likelyItsPager)
	}
	if r.Next.Element == nil && r.More.Element == nil && r.Doubtful == nil && surest < likelyItsPager {
		r.readLoneControl()
		r.Doubtful = cmp.Or(r.Doubtful, r.stranger, r.otherLetter())
	}
}

// showsOtherPages is all that a view needs to know. An icon counts only beside a range or a page's number.
func (g *pagerGroup) showsOtherPages() bool {
	isCounted := len(g.numbers) > 0 || g.has(func(it *pagerItem) bool { return it.isOfPager })
	return len(g.numbers) > 1 || g.has(func(it *pagerItem) bool {
		return !it.isDisabled() && it.LeadsToMore() && (!it.isArrow || isCounted || it.text != "" && !g.isOfPeriod())
	})
}

// way returns the live control that leads on, or nil.
func (g *pagerGroup) way() *pagerItem {
	next, following := g.find(words.ToNext), g.number(g.page+1)
	switch {
	case g.page == 0:
		following = nil
	case following == nil && len(g.numbers) > 0 && g.numbers[len(g.numbers)-1].Number == g.page:
		// Where a pager shows its numbers in blocks, the dots after the last lead to the first of the next block.
		rest := g.items[slices.Index(g.items, g.numbers[len(g.numbers)-1])+1:]
		if len(rest) > 0 && rest[0].Step == words.ToGap && !rest[0].isDisabled() && (next == nil || next.IsDouble) {
			following = rest[0]
		}
	}
	// A lone » leads to the last page in some pagers.
	if next == nil || next.isDisabled() || next.IsDouble && following != nil {
		return following
	}
	return next
}

// anyLive returns a control that leads to another page, the last of them, or nil.
func (g *pagerGroup) anyLive() *pagerItem {
	for _, it := range slices.Backward(g.items) {
		if it.isField && g.pages > g.page || !it.isDisabled() && it.Step != words.NoStep && it.Step < words.ToMore && (it.Number == 0 || it.Number != g.page) {
			return it
		}
	}
	return nil
}

// nameByAddress finds Next and Previous among links whose words are not known, or say only "More".
func (r *pagerReader) nameByAddress(g *pagerGroup) {
	isZeroBased := g.has(func(it *pagerItem) bool {
		return it.move.Relation == words.OtherPage && it.move.From < 0 && it.move.To == 1 && it.Number != 1
	})
	for _, it := range g.items {
		m := it.move
		if !it.isControl || !m.IsAlone || !it.isClose() || m.To < 0 && !it.isAfter || it.Step != words.NoStep && !it.IsVague {
			continue
		}
		step := words.NoStep
		switch {
		case m.Relation == words.OtherPage && (m.From >= 0 && m.To == m.From+1 || m.From < 0 && m.To == 2 && !isZeroBased):
			step = words.ToNext
		case m.Relation == words.OtherOffset && m.To == max(m.From, 0)+r.count && r.count > 0:
			step = words.ToNext
		case m.Relation == words.OtherPage && m.From > 0 && (m.To == m.From-1 || m.To < 0), m.Relation == words.OtherOffset && m.From > 0 && m.To < m.From:
			step = words.ToPrevious
		}
		if step != words.NoStep && g.find(step) == nil {
			it.StepLabel, g.steps = words.StepLabel{Step: step}, append(g.steps, it)
		}
	}
}

// takePager takes the controls of the list's own pager.
func (r *pagerReader) takePager(g *pagerGroup) {
	if g.page > 0 {
		r.Page, r.Pages = g.page, cmp.Or(g.pages, r.Pages)
	}
	if g.page == 0 && r.hasRange && r.To < r.Total && (r.From-1)%r.count == 0 && len(g.numbers) > 0 {
		r.Page = (r.From-1)/r.count + 1
	}
	if len(g.numbers) > 0 {
		r.HighestPage = g.numbers[len(g.numbers)-1].Number
	}
	g.page = cmp.Or(g.page, r.Page)
	r.readPlaceInAddress(g)
	isFirst := r.From == 1 || r.From == 0 && g.page == 1
	isLast := r.hasRange && r.HasTotal && r.To >= r.Total || r.Pages > 0 && r.Page >= r.Pages
	control := func(it *pagerItem, isAtEnd bool) PagerControl {
		if it == nil {
			return PagerControl{}
		}
		return PagerControl{it.Element, isAtEnd || it.isDisabled() || g.leadsHere(it)}
	}
	previous, first := g.find(words.ToPrevious), cmp.Or(g.find(words.ToFirst), g.number(1))
	if previous == nil && g.page > 1 {
		previous = cmp.Or(g.number(g.page-1), g.find(words.ToGap))
	}
	r.First, r.Previous = control(first, isFirst), control(previous, isFirst)
	r.Next = control(cmp.Or(g.way(), g.find(words.ToNext)), isLast)
	if field := g.loneSelect(); field != nil {
		r.First, r.Next = PagerControl{field, isFirst}, PagerControl{field, isLast}
	}
	if r.Next.isLive() || isLast {
		return
	}
	hasHigher := slices.ContainsFunc(g.numbers, func(it *pagerItem) bool { return it.Number > g.page }) && (g.page > 0 || r.Next.Element == nil && len(g.numbers) > 1)
	last := g.find(words.ToLast)
	switch way := g.anyLive(); {
	case way != nil && (hasHigher || g.pages > g.page || r.Next.Element == nil && last != nil && !last.isDisabled() && !g.leadsHere(last)):
		r.Doubtful = way.Element
	case r.Next.Element == nil:
		r.Doubtful = g.strangerAtEnd()
	}
}

// loneSelect returns the dropdown of all pages if it is a pager's only control, or nil.
func (g *pagerGroup) loneSelect() *ax.Element {
	for _, it := range g.items {
		if page, _ := words.WholeNumber(it.text); it.isField && len(g.steps) == 0 && page > 0 && page == g.page && pagesOfSelect(it) == g.pages {
			return it.Element
		}
	}
	return nil
}

// strangerAtEnd returns a control right after the last number whose words are not known, as the Next of another language is.
func (g *pagerGroup) strangerAtEnd() *ax.Element {
	if len(g.numbers) == 0 {
		return nil
	}
	it := g.after
	if at := slices.Index(g.items, g.numbers[len(g.numbers)-1]); at+1 < len(g.items) {
		it = g.items[at+1]
	}
	if it == nil || it.isDisabled() || it.Step != words.NoStep || it.move.Relation == words.SameAddress || it.move.Relation == words.Elsewhere || it.Has(ax.Submits) {
		return nil
	}
	if it.inPager && !it.Has(ax.Opener) || it.move.IsPaging() || it.isNameless() || words.IsStrangeLabel(it.text) {
		return it.Element
	}
	return nil
}

// leadsHere matches a link to the page's own address. Where a script turns the pages, all links may have that.
func (g *pagerGroup) leadsHere(link *pagerItem) bool {
	if link.move.Relation != words.SameAddress || !g.hasLinkThatPages() {
		return false
	}
	if link.Step == words.ToNext {
		return g.page == 0 || g.number(g.page+1) == nil
	}
	return g.page <= 1
}

// readPlaceInAddress tells that a list does not start here, where only its address says so.
func (r *pagerReader) readPlaceInAddress(g *pagerGroup) {
	next := g.find(words.ToNext)
	if next == nil || r.Page > 0 || r.From > 0 || g.find(words.ToPrevious) != nil || g.find(words.ToFirst) != nil {
		return
	}
	switch m := next.move; {
	case (m.Relation == words.OtherPage || m.Relation == words.OtherNumber) && m.From > 1:
		r.Page = m.From
	case m.Relation == words.OtherOffset && m.From > 1:
		r.From, r.To = m.From+1, m.From+r.count
	}
}
