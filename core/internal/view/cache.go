package view

import (
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// A line with at most this many in and below it is reduced as a whole.
const maxWholeLines = 24

// Cache keeps a page's interactive view from one version to the next. The zero value is ready.
type Cache struct {
	root *ax.Element
	view *tree.Node
	top  []*reduction
	// hints holds the counts that the reductions have used.
	hints map[string]int
}

// Interactive is the function of that name for the outline of all of root. It
// reduces only the lines that have changed, and those whose context may have.
func (c *Cache) Interactive(root *ax.Element, outline *tree.Node) *tree.Node {
	if c.root == root {
		return c.view
	}
	r := newReducer(root)
	if c.root != nil {
		r.changes = parts.ChangesBetween(c.root, root)
	}
	if r.changes != nil && (!r.changes.Hints || c.hasHintsOf(&r.places)) {
		r.inner, r.hints = c.top, c.hints
	} else {
		r.places.Survey()
	}
	view := tree.Root(r.reduce(outline, nil))
	*c = Cache{root, view, r.inner, r.hints}
	return view
}

func (c *Cache) hasHintsOf(places *parts.Index) bool {
	for hint, count := range c.hints {
		if places.Hinted(hint) != count {
			return false
		}
	}
	return true
}

// reduction is what a line of the outline and those below it gave.
type reduction struct {
	from  *tree.Node
	lines []*tree.Node
	// inner has the reductions of the children of a large line.
	inner []*reduction
	// context is nil if the lines would be the same anywhere, given inRow.
	context       *usedContext
	inRow, needed bool
}

// usedContext is what a reduction took from around it, and what it left for those after it.
type usedContext struct {
	before, after saying
	// previous is the hash of the line before it.
	previous uint64
	reaches  []*ax.Element
}

// reduce appends what the children of a line give. It replaces r.inner, which
// has their reductions in the last version if the line was large.
func (r *reducer) reduce(n *tree.Node, out []*tree.Node) []*tree.Node {
	if n.Lines() <= maxWholeLines {
		for _, child := range n.Children {
			out = r.line(child, out)
		}
		r.inner = nil
		return out
	}
	known, all := r.inner, make([]*reduction, len(n.Children))
	tree.Align(len(known), len(all), func(i, j int) bool {
		return known[i].from == n.Children[j] || known[i].from.Source == n.Children[j].Source
	}, func(i, j int) {
		if i >= 0 && j >= 0 {
			all[j] = known[i]
		}
	})
	out = slices.Grow(out, len(all))
	for j, child := range n.Children {
		if !r.canReuse(all[j], child, out) {
			all[j], out = r.reduceAnew(all[j], child, out)
			continue
		}
		out, r.needed = append(out, all[j].lines...), r.needed || all[j].needed
		if used := all[j].context; used != nil {
			r.saying, r.usesContext = used.after, true
		}
	}
	r.inner = all
	return out
}

func (r *reducer) canReuse(known *reduction, n *tree.Node, out []*tree.Node) bool {
	if known == nil || known.from != n || known.inRow != r.inRow || r.changes.Touched[ax.Key(n.Source)] {
		return false
	}
	used := known.context
	if used == nil {
		return true
	}
	// The reaches within a large line are kept by the reductions of its children.
	return n.Lines() <= maxWholeLines && used.before == r.saying && used.previous == lastHash(out) &&
		!slices.ContainsFunc(used.reaches, func(e *ax.Element) bool { return r.changes.Replaced[e] })
}

func (r *reducer) reduceAnew(known *reduction, n *tree.Node, out []*tree.Node) (*reduction, []*tree.Node) {
	before, needed, usesContext, start := r.saying, r.needed, r.usesContext, len(out)
	r.needed, r.usesContext, r.reaches, r.inner = false, false, nil, nil
	if known != nil {
		r.inner = known.inner
	}
	out = r.line(n, out)
	fresh := &reduction{from: n, lines: slices.Clone(out[start:]), inRow: r.inRow, needed: r.needed}
	if n.Lines() > maxWholeLines {
		fresh.inner = r.inner
	}
	if r.usesContext {
		fresh.context = &usedContext{before, r.saying, lastHash(out[:start]), r.reaches}
	}
	r.needed, r.usesContext = r.needed || needed, r.usesContext || usesContext
	return fresh, out
}

func lastHash(lines []*tree.Node) uint64 {
	if len(lines) == 0 {
		return 0
	}
	return lines[len(lines)-1].Hash()
}
