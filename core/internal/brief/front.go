package brief

import (
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// An action opens a part of the page with at most this many lines.
const maxRevealed = 40

// isInFront matches a line of a dialog, or of a panel or a menu that lies in front of the page.
func (c *chooser) isInFront(i int) bool {
	return c.items[i].has(inDialog) || c.Front.HoldsAny(c.items[i].elements)
}

// wasOpened matches a line that the last action brought or changed.
func (c *chooser) wasOpened(i int) bool {
	return c.Opened != nil && slices.ContainsFunc(c.items[i].elements, c.Opened)
}

// findRevealed notes the lines that the last action opened. If they are many, it brought another page.
func (c *chooser) findRevealed() {
	c.revealed = map[int]bool{}
	for i := 0; i < len(c.items) && c.Opened != nil && len(c.revealed) <= maxRevealed; i++ {
		if c.open[i] && c.wasOpened(i) {
			c.revealed[i] = true
		}
	}
	if len(c.revealed) > maxRevealed {
		c.revealed = nil
	}
}

// isWanted matches a line that is in front, or that the reader has just opened.
func (c *chooser) isWanted(i int) bool { return c.isInFront(i) || len(c.revealed) > 0 && c.revealed[i] }

// isBehind is false for a message, since that may be the answer to what was done in front.
func (o *Options) isBehind(it *Item) bool {
	return len(o.Front.Layers) > 0 && !it.has(isMessage) && !o.Front.HoldsAny(it.elements)
}

// foldBehind folds the new lines that lie behind what is in front, unless they are few.
func (c *chooser) foldBehind() {
	var behind []int
	cost := 0
	for i := 0; i < len(c.items) && len(c.Front.Layers) > 0; i++ {
		if c.open[i] && c.isBehind(&c.items[i]) {
			behind, cost = append(behind, i), cost+c.items[i].cost()
		}
	}
	if cost <= 2*foldLineBytes {
		return
	}
	for _, i := range behind {
		c.fold(i, i+1, liesBehind)
	}
}

// frontCost is the length of the lines in front that are still to be decided.
func (c *chooser) frontCost() (total int) {
	for i := range c.items {
		if c.open[i] && c.isInFront(i) {
			total += c.items[i].cost()
		}
	}
	return total
}

// linesToUncover marks the folded lines that nothing covers any longer. It returns what the reader
// had seen of the site when they were folded.
func (p *Page) linesToUncover(open []bool, o Options) (seen *Memory) {
	stillFloats := func(layer ax.Key) bool { return slices.Contains(o.Front.Floating, layer) }
	for i, f := range p.folds {
		if f == nil || f.reason != liesBehind || o.isBehind(&p.items[i]) {
			continue
		}
		if len(o.Front.Layers) > 0 || !slices.ContainsFunc(f.layers, stillFloats) {
			open[i], seen = true, f.seen
		}
	}
	return seen
}

// behindText counts the lines behind, and names their heading.
func behindText(members []*Item) string {
	text := plural(len(members), "line") + " of the page behind"
	if at := slices.IndexFunc(members, func(it *Item) bool { return it.has(isHeading) && !it.has(inChrome) }); at >= 0 {
		text += ": " + tree.Clip(members[at].Text(), sampleChars)
	}
	return text
}
