package brief

import (
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

const (
	// This many equal lines are twins. So are this many icons in a toolbar, and half as many again anywhere.
	minTwins = 8
	// What the reader has just opened shows up to this many.
	maxWantedTwins = 40
	// A fold's line is about this long. A run that is no longer is shown instead.
	foldLineBytes = 80
	// A select's options are twins past this length.
	maxOptionBytes = 160
	// Two blocks that were seen share a fold if they are at most this many lines apart.
	maxLinesBetweenSeen = 8
)

// Options say what to fold.
type Options struct {
	// Budget is the length of the lines to show, those of the folds included.
	Budget int
	// InView holds the elements in the viewport, and Focus the focused one.
	InView Viewport
	Focus  ax.Key
	// Seen, if not nil, is what the reader was shown on earlier pages of the site.
	Seen *Memory
	// KeepTwins and InOrder are for the content of a fold that was opened, which is shown from its start.
	KeepTwins, InOrder bool
	// AllRows says that the reader has asked for more, so that only the budget folds a list.
	AllRows bool
	// Route is the page's, and HasQuery says that the reader gave its address with a query.
	Route    string
	HasQuery bool
	// Front is what lies in front of the page. It and dialogs may take FrontBudget beyond the Budget.
	Front       parts.Front
	FrontBudget int
	// Aimed says that the last action had a target, which is what it scrolled for.
	Aimed bool
	// Opened, if not nil, says which elements the last action brought or changed.
	Opened func(ax.Key) bool
	Folds  *Folds
	// Acted says that an action came between a page and the one that follows it. Ticks then says which elements change by themselves.
	Acted bool
	Ticks func(ax.Key) bool
	// Source lays out again the page or the part that the items are of, when one of their folds is opened.
	Source func() []Item
}

// chooser decides which of the items that are new to a reader are folded.
type chooser struct {
	Options
	items []Item
	// open says which items are still to be decided, and reasons why those that are not shown are folded.
	open    []bool
	reasons []reason
	remarks map[int]string
	// ofForms marks the fields and their buttons. It is nil unless something may have been seen.
	ofForms []bool
	// revealed holds the lines of a small part that the last action opened.
	revealed map[int]bool
	// ofMessageRows holds the lines of a long list that are shown for a message in their row.
	ofMessageRows map[int]bool
}

// choose returns a fold for each open item that is not to be shown, and nil for all others.
func choose(items []Item, open []bool, o Options) []*fold {
	c := chooser{Options: o, items: items, open: slices.Clone(open), reasons: make([]reason, len(items)), remarks: map[int]string{}, ofMessageRows: map[int]bool{}}
	if !o.InOrder {
		c.findRevealed()
		c.foldBehind()
	}
	if !o.InOrder && !o.AllRows {
		c.foldLongLists()
	}
	if o.Seen != nil {
		c.foldSeen()
	}
	if !o.KeepTwins {
		c.foldOffscreen()
		c.foldTwins()
		c.foldRepeatedButtons()
		c.foldHelp()
	}
	c.foldExcess()
	c.showParents()
	if !o.InOrder {
		c.foldButtonBars(open)
	}
	for i := range items {
		if items[i].has(isShared) && open[i] && c.reasons[i] == notFolded {
			c.reasons[i] = areShared
		}
	}
	return c.makeFolds()
}

// makeFolds gives one to each run of items with one reason. Some that stand apart share one.
func (c *chooser) makeFolds() []*fold {
	folds := make([]*fold, len(c.items))
	pageWide := map[reason]*fold{}
	// lastSeen is the end of the last block that was seen and has a line of its own.
	lastSeen := -1
	for i, why := range c.reasons {
		if why == notFolded {
			continue
		}
		switch it := &c.items[i]; {
		case i > 0 && c.reasons[i-1] == why && why != areShared && (why != areTwins || areAlike(&c.items[i-1], it)):
			folds[i] = folds[i-1]
		case why == liesBehind, why == areRepeated, why == areTwins && it.has(ofRows), why == wasSeen && c.isChromeFrom(i):
			if pageWide[why] == nil {
				pageWide[why] = c.Folds.create(why)
			}
			folds[i] = pageWide[why]
		case why == wasSeen && lastSeen >= 0 && i-lastSeen <= maxLinesBetweenSeen:
			folds[i] = folds[lastSeen]
		default:
			folds[i] = c.Folds.create(why)
		}
		if why == wasSeen && folds[i] != pageWide[why] {
			lastSeen = i
		}
		if why == wasSeen {
			folds[i].remark += c.remarks[i]
			folds[i].startsPage = folds[i].startsPage || i == 0
		}
	}
	if behind := pageWide[liesBehind]; behind != nil {
		behind.layers, behind.seen = c.Front.Layers, c.Seen
	}
	return folds
}

func (c *chooser) fold(from, to int, why reason) {
	for i := from; i < to; i++ {
		c.open[i], c.reasons[i] = false, why
	}
}

func (c *chooser) cost(from, to int) (total int) {
	for i := from; i < to; i++ {
		total += c.items[i].cost()
	}
	return total
}

// foldOffscreen folds a shut drawer: a long run of controls that no scrolling reveals, with the lines between them.
func (c *chooser) foldOffscreen() {
	isHidden := func(i int) bool { return i < len(c.items) && c.open[i] && c.items[i].isOffscreen() }
	for start, end := 0, 0; start < len(c.items); start = max(end, start+1) {
		end = start
		for isHidden(end) || end > start && isHidden(end+1) && c.open[end] && c.items[end].Role == tree.Text {
			end++
		}
		if end-start >= minTwins/2 {
			c.fold(start, end, areOffscreen)
		}
	}
}

func areAlike(a, b *Item) bool {
	if a.Role != b.Role || a.depth != b.depth || a.has(isField|isMessage) || a.has(ofRows) != b.has(ofRows) {
		return false
	}
	return a.Role == "options" || a.has(isIcon) && b.has(isIcon) || a.Name == b.Name && a.Value == b.Value
}

func (c *chooser) foldTwins() {
	for start, end := 0, 0; start < len(c.items); start = end {
		first := &c.items[start]
		end = start + 1
		if !c.open[start] {
			continue
		}
		for end < len(c.items) && c.open[end] && areAlike(first, &c.items[end]) {
			end++
		}
		needed := minTwins
		if !first.has(inToolbar) && first.Name != c.items[end-1].Name {
			needed += minTwins / 2
		}
		if c.isWanted(start) {
			needed = maxWantedTwins + 1
		}
		if end-start >= needed || first.Role == "options" && (len(first.Value) > maxOptionBytes || first.has(ofRows)) {
			c.fold(start, end, areTwins)
		}
	}
}

// urgency is the order in which the budget is spent, the lowest first.
func (c *chooser) urgency(i int) int {
	switch it := &c.items[i]; {
	case c.InOrder, it.has(isMessage) || c.ofMessageRows[i] || c.isWanted(i) || slices.Contains(it.elements, c.Focus):
		return 0
	case it.isOffscreen():
		return 5
	case it.isIn(&c.InView):
		return 1
	case it.Role == "button" && it.Name != "" && it.has(inForm) && !it.has(inToolbar|ofRows): // No form is of use without it.
		return 2
	case it.has(isHeading) || it.has(isField) && !it.has(isRecord) || it.has(isButton) && it.has(inForm):
		return 3
	case it.has(inContent) && !it.has(inChrome):
		return 4
	}
	return 5
}

// foldExcess shows the most urgent items that fit the budget, with the lines of the folds between them.
func (c *chooser) foldExcess() {
	var waiting [6][]int
	total, spent := 0, 0
	for i := range c.items {
		if c.open[i] {
			total += c.items[i].cost()
		}
		if (c.open[i] || c.reasons[i] != notFolded) && (i == 0 || c.open[i] != c.open[i-1] || c.reasons[i] != c.reasons[i-1]) {
			spent += foldLineBytes
		}
	}
	if total+spent <= c.Budget+foldLineBytes {
		return
	}
	if c.FrontBudget > 0 {
		c.Budget += min(c.FrontBudget, max(0, c.frontCost()-3*c.Budget/4))
	}
	distant := c.firstDistantForm()
	for i := range c.items {
		it := &c.items[i]
		if !c.open[i] {
			continue
		}
		if urgency := c.urgency(i); i < distant || urgency <= 1 || it.has(isHeading) || isSearch(it) {
			waiting[urgency] = append(waiting[urgency], i)
		}
	}
	hidden := func(i int) int {
		if i >= 0 && i < len(c.items) && c.open[i] {
			return 1
		}
		return 0
	}
	shown := 0
	for urgency, indexes := range waiting {
		limit := c.Budget
		if later := len(waiting[2]) + len(waiting[3]); urgency < 2 && later > 0 { // A dense screen leaves some room for the page's fields and headings.
			limit -= min(c.Budget/4, later*2*foldLineBytes)
		}
		for _, i := range indexes {
			// Showing a line in the middle of a fold makes two of it, and showing its only line ends it.
			cost := c.items[i].cost() + foldLineBytes*(hidden(i-1)+hidden(i+1)-1)
			if spent+cost > limit && shown > 0 {
				break
			}
			c.open[i], spent, shown = false, spent+cost, shown+1
		}
	}
	for start, end := 0, 0; start < len(c.items); start = max(end, start+1) {
		for end = start; hidden(end) == 1; {
			end++
		}
		if c.cost(start, end) > foldLineBytes {
			c.fold(start, end, overBudget)
		}
	}
}

// showParents shows the lines that a shown one is nested in.
func (c *chooser) showParents() {
	for i := len(c.items) - 1; i >= 0; i-- {
		if parent := c.items[i].parent; parent >= 0 && c.reasons[i] == notFolded {
			c.fold(parent, parent+1, notFolded)
		}
	}
}
