package pagers

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// pagerGroup is a run of items that may make one pager.
type pagerGroup struct {
	items []*pagerItem
	// steps are those that say where they lead, and numbers those that are a page's.
	steps, numbers []*pagerItem
	// before and after are the items next to it, or nil. run is all that was read with it.
	before, after *pagerItem
	run           []*pagerItem
	// page and pages are what it says of itself, or zero.
	page, pages int
	// isDirect says that it comes after the list with nothing between them that it may rather be about.
	// isBehindText says that only a text stands there.
	isDirect, isBehindText bool
}

// pagerGroups returns the runs of items that may be parts of a pager.
func pagerGroups(items []*pagerItem, shown int) (groups []pagerGroup) {
	var passed passedItems
	for from := 0; from < len(items); {
		to := from + 1
		for to < len(items) && !items[to].startsRun {
			to++
		}
		run := items[from:to]
		for start := 0; start < len(run); {
			g := groupAt(run, start)
			if len(g.items) == 0 {
				passed.add(run[start])
				start++
				continue
			}
			isNear := run[start].isAfter && !run[start].isFar && !passed.isOtherPart()
			g.isBehindText = isNear && (passed.hasProse || run[start].inFooter)
			g.isDirect = isNear && !g.isBehindText
			g.read(shown)
			groups, start = append(groups, g), start+len(g.items)
		}
		from = to
	}
	return groups
}

// passedItems is what stands between a list and a control after it.
type passedItems struct {
	hasProse, hasOther bool
	links              int
}

func (p *passedItems) add(it *pagerItem) {
	const minProseWords = 4
	switch {
	case it.isWithin && it.inRow:
	case it.isTitle && !it.inNavigation, it.isPicture, it.Is(ax.TickBox):
		p.hasOther = true
	case it.isText():
		p.hasProse = p.hasProse || len(strings.Fields(it.text)) >= minProseWords || len(it.text) > parts.ShortText/2
	case it.Role == "link":
		p.links++
	}
}

// isOtherPart says that another part of the page has begun, such as a gallery or a filter.
func (p *passedItems) isOtherPart() bool {
	const minLinks = 3
	return p.hasOther || p.links >= minLinks
}

func (it *pagerItem) mayBeOfPager() bool {
	switch {
	case it.isOther || it.Step == words.ToOther:
		return false
	case it.Step != words.NoStep || it.isOfPager || it.move.IsPaging() && it.move.IsAlone:
		return true
	case it.isControl:
		return it.inPager || it.isNameless()
	case it.isField:
		return it.inPager || pagesOfSelect(it) > 0
	}
	return it.inPager || it.isText() && (!words.HasWords(it.text) || it.Has(ax.ReaderOnly))
}

// isNameless matches a control with an icon of which nothing is known.
func (it *pagerItem) isNameless() bool {
	_, hasHint := it.Attr("hint")
	return it.isControl && it.Name == "" && it.text == "" && !hasHint && it.Step == words.NoStep
}

// groupAt returns the group that starts at an index. It has no items if none does.
func groupAt(run []*pagerItem, start int) pagerGroup {
	end := start
	for end < len(run) && (run[end].mayBeOfPager() || isBesideNumber(run, end) || isBetweenSteps(run, end)) && !endsGroup(run[start:end], run[end]) {
		end++
	}
	g := pagerGroup{items: run[start:end], run: run}
	if start > 0 {
		g.before = run[start-1]
	}
	if end < len(run) {
		g.after = run[end]
	}
	return g
}

// isBetweenSteps matches a text between the words Previous and Next.
func isBetweenSteps(run []*pagerItem, i int) bool {
	return i > 0 && i+1 < len(run) && run[i].isText() && !run[i].isOther && run[i-1].Step == words.ToPrevious && run[i+1].Step == words.ToNext &&
		!words.NamesPeriod(run[i].text)
}

// isBesideNumber matches a text that holds the current page's number among other words, as "Pages: 1" before a link "2" does.
func isBesideNumber(run []*pagerItem, i int) bool { return currentIn(run, i) > 0 }

// currentIn returns the number at the edge of a text that continues the link next to it, or zero.
func currentIn(run []*pagerItem, i int) int {
	numberAt := func(i int) int {
		if i < 0 || i >= len(run) || !run[i].isControl {
			return 0
		}
		return run[i].Number
	}
	if !run[i].isText() || run[i].isOther || numberAt(i-1)+numberAt(i+1) == 0 || len(run[i].text) > parts.ShortText {
		return 0
	}
	switch first, last := words.EdgeNumbers(run[i].text); {
	case last > 0 && last+1 == numberAt(i+1):
		return last
	case first > 1 && first-1 == numberAt(i-1):
		return first
	}
	return 0
}

// endsGroup parts a pager from a second one, and from the buttons of a form beside it.
func endsGroup(items []*pagerItem, next *pagerItem) bool {
	if !next.isControl || next.Step < words.ToFirst || next.Step > words.ToLast {
		return false
	}
	return slices.ContainsFunc(items, func(it *pagerItem) bool {
		if !it.isControl || it.Step == words.NoStep {
			return false
		}
		isApart := it.Step >= words.ToNumber && it.Step <= words.ToRight && it.block != nil && it.block != next.block && next.startsLine
		isOtherKind := it.inPager && !next.inPager || it.Step == words.ToNumber && !it.Has(ax.Submits) && next.Has(ax.Submits) && !next.inPager
		return it.Step == next.Step || isApart || isOtherKind
	})
}

func (g *pagerGroup) read(shown int) {
	for i, it := range g.items {
		if number := currentIn(g.items, i); number > 0 && it.Step != words.ToNumber && it.counts.Pages == 0 && it.counts.To == 0 {
			it.StepLabel = words.StepLabel{Step: words.ToNumber, Number: number}
		}
	}
	runs := g.runsOfNumbers()
	if i := slices.IndexFunc(runs, g.arePages); i >= 0 {
		g.numbers = runs[i]
	}
	for _, it := range g.items {
		if it.Step == words.ToNumber && !slices.Contains(g.numbers, it) {
			it.StepLabel = words.StepLabel{}
		}
		if it.Step != words.NoStep {
			g.steps = append(g.steps, it)
		}
	}
	g.readPosition(shown)
	g.turnArrows()
}

// runsOfNumbers parts the numbers where they fall, or where words stand between them: the sizes of a page may be in the same bar.
func (g *pagerGroup) runsOfNumbers() (runs [][]*pagerItem) {
	last := 0
	for _, it := range g.items {
		switch {
		case it.Step == words.ToNumber && last > 0 && it.Number > last:
			runs[len(runs)-1], last = append(runs[len(runs)-1], it), it.Number
		case it.Step == words.ToNumber:
			runs, last = append(runs, []*pagerItem{it}), it.Number
		case it.Step != words.ToGap && !it.Has(ax.ReaderOnly) && words.HasWords(it.text):
			last = 0
		}
	}
	return runs
}

// arePages tells the numbers of pages from page sizes, years and the cells of a row of totals.
func (g *pagerGroup) arePages(numbers []*pagerItem) bool {
	const firstYear = 1900
	if it := numbers[0]; len(numbers) == 1 {
		hasStep := g.has(func(it *pagerItem) bool { return it.Step != words.NoStep && it.Step != words.ToNumber })
		return (it.inPager || hasStep) && (it.Number == 1 || it.cues&cueCurrent != 0) || it.isText() && g.isFlanked(it)
	}
	for i, b := range numbers[1:] {
		if a := numbers[i]; b.Number == a.Number+1 && (a.isControl || b.isControl) {
			return numbers[0].Number < firstYear || a.inPager || a.move.IsPaging() || b.move.IsPaging()
		}
	}
	// A narrow pager shows only the first, the current and the last page.
	return numbers[0].Number == 1 && g.has(func(it *pagerItem) bool { return it.Step == words.ToGap })
}

func (g *pagerGroup) isFlanked(it *pagerItem) bool {
	at := slices.Index(g.items, it)
	return at > 0 && at < len(g.items)-1 && g.items[at-1].Step != words.NoStep && g.items[at+1].Step != words.NoStep
}

// readPosition finds the current page: by a text, a field, or the one number that differs from the others.
func (g *pagerGroup) readPosition(shown int) {
	for _, it := range g.items {
		switch c := it.counts; {
		case c.Page > 0 && it.Step != words.ToNumber:
			g.page, g.pages = c.Page, max(g.pages, c.Pages)
		case c.Pages > 0:
			g.pages = c.Pages
		case c.Part > 0 && slices.ContainsFunc(g.steps, func(step *pagerItem) bool { return step.Step != words.ToMore && step.Step != words.ToAll }):
			g.page, g.pages = c.Part, c.Whole
		case c.Part > 0 && c.Part == shown:
			it.counts = words.ListCounts{Total: c.Whole, Basis: words.ByRange}
		case it.isField && g.page == 0 && pagesOfSelect(it) > 0 && (it.inPager || len(g.steps) > 0 || words.ReadStep(it.Name+" 1").IsExplicit):
			g.page, _ = words.WholeNumber(it.text)
			g.pages = pagesOfSelect(it)
		}
	}
	marks := []func(*pagerItem) bool{
		func(it *pagerItem) bool { return it.cues&cueCurrent != 0 },
		(*pagerItem).isDisabled,
		func(it *pagerItem) bool {
			return it.Has(ax.Bold) || it.Holds(func(e *ax.Element) bool { return e.Has(ax.Bold) })
		},
		func(it *pagerItem) bool {
			return it.move.Relation == words.SameAddress || it.move.Relation == words.ByScript
		},
		g.isStyledApart,
	}
	for _, isMarked := range marks {
		marked := slices.DeleteFunc(slices.Clone(g.numbers), func(it *pagerItem) bool { return !isMarked(it) })
		if g.page == 0 && len(marked) == 1 {
			g.page = marked[0].Number
		}
	}
}

// isStyledApart matches the one number whose classes are not those that all others have.
func (g *pagerGroup) isStyledApart(number *pagerItem) bool {
	others := slices.DeleteFunc(slices.Clone(g.numbers), func(it *pagerItem) bool { return it == number })
	return len(others) > 1 && number.styling != others[0].styling &&
		!slices.ContainsFunc(others, func(it *pagerItem) bool { return it.styling != others[0].styling })
}

// pagesOfSelect is how many options a field has if they count from 1, or zero.
func pagesOfSelect(it *pagerItem) (pages int) {
	options, _ := it.Attr("options")
	for option := range strings.SplitSeq(options, " | ") {
		if pages++; words.ReadStep(option).Number != pages {
			return 0
		}
	}
	return pages
}

// turnArrows says where each arrow and each nameless control leads. The order of the page decides, since it is the same where
// the text runs from right to left.
func (g *pagerGroup) turnArrows() {
	isArrow := func(it *pagerItem) bool { return it.Step == words.ToLeft || it.Step == words.ToRight }
	var back, on []*pagerItem
	arrows := slices.DeleteFunc(slices.Clone(g.items), func(it *pagerItem) bool { return !isArrow(it) })
	pointBothWays := slices.ContainsFunc(arrows, func(it *pagerItem) bool { return it.Step != arrows[0].Step })
	for _, it := range arrows {
		leadsOn := it.Step == words.ToRight
		switch {
		case it.move.Relation == words.OtherPage && it.move.From > 0, it.move.Relation == words.OtherOffset:
			leadsOn = it.move.To > it.move.From && it.move.To > 0
		case pointBothWays:
			leadsOn = it.Step != arrows[0].Step
		case len(g.numbers) > 0:
			leadsOn = slices.Index(g.items, it) > slices.Index(g.items, g.numbers[0])
		}
		if leadsOn {
			on = append(on, it)
		} else {
			back = append(back, it)
		}
	}
	slices.Reverse(back)
	g.nameArrows(on, words.ToNext, words.ToLast)
	g.nameArrows(back, words.ToPrevious, words.ToFirst)
}

// nameArrows takes the arrows of one direction from the middle outward. The nearest single one is the step, and a double one the end.
func (g *pagerGroup) nameArrows(arrows []*pagerItem, step, end words.Step) {
	near := arrows
	if i := slices.IndexFunc(arrows, func(it *pagerItem) bool { return !it.IsDouble }); i >= 0 {
		near = arrows[i:]
	}
	hasWord := g.find(step) != nil
	for _, it := range arrows {
		switch {
		case it == near[0] && !hasWord:
			it.Step = step
		case it.IsDouble || !hasWord:
			it.Step = end
		default:
			it.Step = words.NoStep
		}
		it.isArrow = true
	}
}

// find returns the item that leads somewhere, a live one before another, or nil.
func (g *pagerGroup) find(step words.Step) (found *pagerItem) {
	for _, it := range g.items {
		if it.Step == step && (found == nil || found.isDisabled() && !it.isDisabled()) {
			found = it
		}
	}
	return found
}

// number returns the live control of a page, or nil.
func (g *pagerGroup) number(page int) *pagerItem {
	if i := slices.IndexFunc(g.numbers, func(it *pagerItem) bool { return it.Number == page && !it.isDisabled() }); i >= 0 {
		return g.numbers[i]
	}
	return nil
}

func (g *pagerGroup) has(match func(*pagerItem) bool) bool {
	return slices.ContainsFunc(g.items, match)
}
