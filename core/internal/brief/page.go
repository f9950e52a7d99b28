package brief

import (
	"iter"
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// Page is a page's items, and which of them a reader was shown. It never changes.
type Page struct {
	// View holds the shown lines, and a line for each fold.
	View  *tree.Node
	items []Item
	// folds has each item's fold, or nil for one that is shown.
	folds []*fold
	// told has each item's line as the reader knows it, which is older where only a clock has ticked.
	told   []*tree.Node
	inView Viewport
	route  string
	// absent remembers the folds of lines that have left, as a page does behind a dialog.
	absent map[uint64]*fold
}

// Show folds a page that is new to its reader.
func Show(items []Item, o Options) *Page {
	p := newPage(items, o)
	p.folds = choose(items, slices.Repeat([]bool{true}, len(items)), o)
	p.print(o)
	return p
}

func newPage(items []Item, o Options) *Page {
	p := &Page{items: items, told: make([]*tree.Node, len(items)), inView: o.InView, route: o.Route}
	for i := range items {
		p.told[i] = items[i].Node
	}
	return p
}

// Items returns all items, folded or not.
func (p *Page) Items() []Item { return p.items }

// Known yields the lines that the reader has read, here or on an earlier page.
func (p *Page) Known() iter.Seq[*tree.Node] {
	return func(yield func(*tree.Node) bool) {
		for i, f := range p.folds {
			if f.isKnown() && !yield(p.told[i]) {
				return
			}
		}
	}
}

// unfoldStale decides anew on the lines whose reason for being folded has passed.
func (p *Page) unfoldStale(o Options) {
	if !slices.ContainsFunc(p.folds, func(f *fold) bool { return f != nil && (f.reason == moreRows || f.reason == liesBehind) }) {
		return
	}
	open := make([]bool, len(p.items))
	p.rowsToUnfold(open, o)
	if seen := p.linesToUncover(open, o); o.Seen == nil {
		o.Seen = seen
	}
	if slices.Contains(open, true) {
		for i, f := range choose(p.items, open, o) {
			if open[i] {
				p.folds[i], p.told[i] = f, p.items[i].Node
			}
		}
		p.showParents()
	}
	p.foldRunsOfRows(o.Folds)
	p.joinBehind()
}

// foldRunsOfRows gives each run of folded rows one fold, so that its line stands where they do.
func (p *Page) foldRunsOfRows(folds *Folds) {
	used := map[*fold]bool{}
	for start, end := 0, 0; start < len(p.folds); start = max(end, start+1) {
		for end = start; end < len(p.folds) && p.folds[end] != nil && p.folds[end].reason == moreRows; {
			end++
		}
		if start == end {
			continue
		}
		f := slices.MinFunc(p.folds[start:end], byAge)
		if used[f] {
			f = folds.create(moreRows)
		}
		used[f] = true
		for i := start; i < end; i++ {
			p.folds[i] = f
		}
	}
}

// joinBehind makes one fold of all that lies behind.
func (p *Page) joinBehind() {
	isBehind := func(f *fold) bool { return f != nil && f.reason == liesBehind }
	var oldest *fold
	for _, f := range p.folds {
		if isBehind(f) && (oldest == nil || byAge(f, oldest) < 0) {
			oldest = f
		}
	}
	for i := 0; i < len(p.folds) && oldest != nil; i++ {
		if isBehind(p.folds[i]) {
			p.folds[i] = oldest
		}
	}
}

func byAge(a, b *fold) int { return a.number - b.number }

// print makes the view. A fold's line stands where its first item would.
func (p *Page) print(o Options) {
	members := map[*fold][]*Item{}
	for start, end := 0, 0; start < len(p.folds); start = end {
		f := p.folds[start]
		for end < len(p.folds) && p.folds[end] == f {
			end++
		}
		if f != nil {
			held := slices.Grow(members[f], end-start)
			for i := start; i < end; i++ {
				held = append(held, &p.items[i])
			}
			members[f] = held
		}
	}
	var lines []placed
	for i, f := range p.folds {
		if f == nil {
			lines = append(lines, placed{p.told[i], p.items[i].depth})
		} else if i > 0 && p.folds[i-1] == f {
			continue
		} else if held := members[f]; held[0] == &p.items[i] {
			o.Folds.record(f, held, o.Source)
			lines = append(lines, placed{f.line(held, i > 0 && p.folds[i-1] == nil && p.items[i-1].has(isHeading)), held[0].depth})
		}
	}
	p.View = nest(lines)
}
