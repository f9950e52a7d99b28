package brief

import (
	"maps"
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/diff"
	"github.com/tabdelta/tabdelta/core/internal/tree"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// A page remembers the folds of this many lines that have left.
const maxAbsent = 50_000

// Changes is what a comparison of the views of two pages does not show.
type Changes struct {
	InFolds []diff.Folded
	// Relisted holds the Sources of the rows whose list was filtered, sorted or replaced. It is best read whole.
	Relisted map[uint64]bool
	// Repeated are the messages that were put up again in the same words.
	Repeated []string
}

// Follow returns the page after a change. A line stays shown or folded, unless
// scrolling has brought it into view; new lines are folded as on a new page.
func (p *Page) Follow(items []Item, o Options) (*Page, Changes) {
	if len(items) == len(p.items) && (len(items) == 0 || &items[0] == &p.items[0]) && maps.Equal(o.InView.keys, p.inView.keys) {
		return p, Changes{}
	}
	return p.follow(items, items, o)
}

// follow is Follow, where compared is the items in the form in which they are compared with the old ones.
func (p *Page) follow(items, compared []Item, o Options) (*Page, Changes) {
	next := newPage(items, o)
	next.absent = p.absent
	scrolled := !maps.Equal(o.InView.keys, p.inView.keys)
	origins, left := pair(p.items, compared)
	var changes Changes
	changes.Relisted, left = p.relist(compared, origins, left)
	kept, open := make([]*fold, len(items)), make([]bool, len(items))
	var changedInFolds []int
	for j := range items {
		it, i := &compared[j], origins[j]
		if i < 0 && changes.Relisted[it.Source] {
			open[j] = true
			continue
		}
		if i < 0 {
			f, wasThere := p.absent[it.absentKey()]
			kept[j], open[j] = f, !wasThere
			continue
		}
		old := &p.items[i]
		kept[j] = p.folds[i]
		switch isSame := old.content == it.content || old.Hash() == it.Hash() || onlyTicked(old, it, o); {
		case isSame && kept[j] == nil:
			next.told[j] = toldAs(p.told[i], it)
			if it.Role == "message" && old.key != it.key {
				changes.Repeated = append(changes.Repeated, it.Text())
			}
		case !isSame && kept[j] != nil && kept[j].reason == wasSeen && it.has(isField) && old.Value != it.Value:
			kept[j] = nil // A field that is in use is no longer as before.
		case !isSame && kept[j] != nil && kept[j].reason != areShared && (kept[j].reason != areOffscreen || it.isOffscreen() == old.isOffscreen()):
			changedInFolds = append(changedInFolds, j)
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
	next.unfoldStale(o)
	for _, j := range changedInFolds {
		if f := next.folds[j]; f != nil { // A line that has left its fold is in the diff.
			changes.InFolds = append(changes.InFolds, diff.Folded{Fold: f.name(), Was: p.items[origins[j]].Node, Is: items[j].Node})
		}
	}
	next.noteAbsent(p, left, &changes)
	next.print(o)
	return next, changes
}

// toldAs returns a line that the reader knows, as one of the element that an item is now made from.
func toldAs(told *tree.Node, it *Item) *tree.Node {
	if told.Source == it.Source {
		return told
	}
	return tree.New(told.Line, it.Source, nil)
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

func (p *Page) showParents() {
	for i := len(p.items) - 1; i >= 0; i-- {
		if parent := p.items[i].parent; parent >= 0 && p.folds[i] == nil {
			p.folds[parent] = nil
		}
	}
}

// noteAbsent remembers the items of the page before that have left, and tells of those whose fold remains.
func (p *Page) noteAbsent(before *Page, left []int, changes *Changes) {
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
			changes.InFolds = append(changes.InFolds, diff.Folded{Fold: before.folds[i].name(), Was: before.items[i].Node})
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
