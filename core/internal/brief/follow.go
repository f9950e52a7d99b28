package brief

import (
	"maps"
	"slices"
	"strconv"

	"github.com/tabdelta/tabdelta/core/internal/diff"
	"github.com/tabdelta/tabdelta/core/internal/tree"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

const (
	// A reply tells this many changes within folds, and counts the rest.
	maxFoldChanges = 8
	maxChangeChars = 200
	maxAbsent      = 50_000
)

// Follow returns the page after a change. A line stays shown or folded, unless
// scrolling has brought it into view; new lines are folded as on a new page.
// The notices tell what changed within folds, which no diff of the views shows.
func (p *Page) Follow(items []Item, o Options) (*Page, []string) {
	if len(items) == len(p.items) && (len(items) == 0 || &items[0] == &p.items[0]) && maps.Equal(o.InView.keys, p.inView.keys) {
		return p, nil
	}
	next, changes := newPage(items, o), foldChanges{}
	next.absent = p.absent
	scrolled := !maps.Equal(o.InView.keys, p.inView.keys)
	origins, left := pair(p.items, items)
	kept, open := make([]*fold, len(items)), make([]bool, len(items))
	for j := range items {
		it, i := &items[j], origins[j]
		if i < 0 {
			f, wasThere := p.absent[it.absentKey()]
			kept[j], open[j] = f, !wasThere
			continue
		}
		old := &p.items[i]
		kept[j] = p.folds[i]
		if old.content == it.content || old.Hash() == it.Hash() || onlyTicked(old, it, o) {
			next.told[j] = p.told[i]
		} else if kept[j] != nil && (kept[j].reason != areOffscreen || it.isOffscreen() == old.isOffscreen()) {
			changes.add(kept[j], clipLine(it.Line)+" (was "+tree.Quote(tree.Clip(old.Text(), maxChangeChars/3))+")")
		}
		if kept[j] != nil && kept[j].reason == areOffscreen && old.isOffscreen() && !it.isOffscreen() { // The drawer has opened.
			kept[j], open[j] = nil, true
		}
		if kept[j] != nil && kept[j].reason == overBudget && (scrolled || old.content != it.content) && it.isIn(&o.InView) && !old.isIn(&p.inView) {
			open[j] = true
		}
	}
	next.folds = choose(items, open, o)
	for j, f := range kept {
		// A line that came into view and does not fit stays in its fold.
		if !open[j] || f != nil && next.folds[j] != nil {
			next.folds[j] = f
		}
	}
	next.showParents()
	next.noteAbsent(p, left, &changes)
	next.print(o)
	return next, changes.notices()
}

func (it *Item) absentKey() uint64 { return it.Hash() ^ uint64(it.key.element) }

// onlyTicked matches a change that is no news. After an action, a time may have been set by it.
func onlyTicked(old, it *Item, o Options) bool {
	bare := func(line tree.Line) string {
		line.Value = ""
		return line.String()
	}
	if it.has(isField|isMessage) || bare(old.Line) != bare(it.Line) {
		return false
	}
	ticking := words.TickingOf(old.Value, it.Value)
	if !o.Acted {
		return ticking >= words.Ran
	}
	return ticking == words.Aged || ticking == words.Ticked && slices.ContainsFunc(it.elements, o.Ticks)
}

func clipLine(line tree.Line) string {
	if !line.Escaped {
		line.Value = tree.Clip(line.Value, maxChangeChars)
	}
	return line.String()
}

func (p *Page) showParents() {
	for i := len(p.items) - 1; i >= 0; i-- {
		if parent := p.items[i].parent; parent >= 0 && p.folds[i] == nil {
			p.folds[parent] = nil
		}
	}
}

// noteAbsent remembers the items of the page before that have left, and tells of those whose fold remains.
func (p *Page) noteAbsent(before *Page, left []int, changes *foldChanges) {
	if len(left) == 0 {
		return
	}
	p.absent = map[uint64]*fold{}
	if len(before.absent) < maxAbsent {
		maps.Copy(p.absent, before.absent)
	}
	remains := map[*fold]bool{}
	for i, f := range p.folds {
		if i == 0 || f != p.folds[i-1] {
			remains[f] = f != nil
		}
	}
	for _, i := range left {
		p.absent[before.items[i].absentKey()] = before.folds[i]
		if remains[before.folds[i]] {
			changes.add(before.folds[i], "removed "+tree.Quote(tree.Clip(before.items[i].Text(), maxChangeChars/3)))
		}
	}
}

// pair returns the old index of each new item that stayed in its place, or -1, and the old items that did not.
func pair(olds, news []Item) (origins, left []int) {
	flat := func(items []Item) *tree.Node {
		nodes := make([]*tree.Node, len(items))
		for i := range items {
			nodes[i] = items[i].Node
		}
		return tree.Root(nodes)
	}
	start, oldEnd, newEnd := diff.CommonEndsFunc(len(olds), len(news), func(i, j int) bool {
		return olds[i].content == news[j].content || olds[i].Hash() == news[j].Hash()
	})
	script := diff.Compare(flat(olds[start:oldEnd]), flat(news[start:newEnd]))
	went, came := map[*tree.Node]bool{}, map[*tree.Node]bool{}
	for _, from := range script.Moved {
		went[from] = true
	}
	for _, e := range script.Edits {
		for _, n := range e.Out {
			went[n] = true
		}
		for _, n := range e.In {
			came[n] = true
		}
	}
	origins = make([]int, len(news))
	i := 0
	for j := 0; j <= len(news); j++ {
		for ; i >= start && i < oldEnd && went[olds[i].Node]; i++ {
			left = append(left, i)
		}
		if j >= start && j < newEnd && came[news[j].Node] {
			origins[j] = -1
		} else if j < len(news) {
			origins[j] = i
			i++
		}
	}
	return origins, left
}

// foldChanges gathers what changed within folds.
type foldChanges struct {
	lines []string
	// more counts the changes that are not told, by fold, in order.
	more  map[*fold]int
	order []*fold
}

func (c *foldChanges) add(in *fold, change string) {
	if len(c.lines) < maxFoldChanges {
		c.lines = append(c.lines, "in fold: "+in.name()+": "+change)
		return
	}
	if c.more == nil {
		c.more = map[*fold]int{}
	}
	if c.more[in] == 0 {
		c.order = append(c.order, in)
	}
	c.more[in]++
}

func (c *foldChanges) notices() []string {
	for _, f := range c.order {
		c.lines = append(c.lines, "in fold: "+f.name()+": "+strconv.Itoa(c.more[f])+" more changes; open it to see them")
	}
	return c.lines
}
