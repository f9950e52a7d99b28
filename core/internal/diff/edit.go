// Package diff finds the edits between two trees, and applies edits to a tree.
// It knows nothing of how they are printed.
package diff

import "github.com/tabdelta/tabdelta/core/internal/tree"

// Edit is one change to the old tree. It either rewrites a line, or takes out
// and puts in siblings at one place.
type Edit struct {
	// Line is the old node whose line becomes To. Its children are not touched.
	Line *tree.Node
	To   tree.Line

	// Out is a run of old siblings that goes.
	Out []*tree.Node
	// In are the subtrees that come: in place of Out, or else at At.
	In []*tree.Node
	At Place
}

// Place is a gap among old siblings. After and Before are the neighbours,
// where they exist; with neither, it is the start of Parent.
type Place struct{ Parent, After, Before *tree.Node }

// Folded is a change to a line that is in neither tree, since a fold stands for it. Is is nil if the line has gone.
type Folded struct {
	Fold    string
	Was, Is *tree.Node
}

// Script turns one tree into another. All its old nodes are nodes of the tree
// before any edit, so the order of the edits does not matter.
type Script struct {
	Edits []Edit
	// Moved maps a node within some In to the old subtree that moves there.
	Moved map[*tree.Node]*tree.Node
}

// Apply returns the tree that the script makes of old.
func (s Script) Apply(old *tree.Node) *tree.Node {
	a := applier{moved: s.Moved, fates: map[*tree.Node]*fate{}}
	for _, from := range s.Moved {
		a.fate(from).gone = true
	}
	for i, e := range s.Edits {
		for _, n := range e.Out {
			a.fate(n).gone = true
		}
		switch {
		case e.Line != nil:
			a.fate(e.Line).line = &s.Edits[i].To
		case len(e.Out) > 0:
			a.fate(e.Out[0]).before = append(a.fate(e.Out[0]).before, e.In...)
		case e.At.After != nil:
			a.fate(e.At.After).after = append(a.fate(e.At.After).after, e.In...)
		case e.At.Before != nil:
			a.fate(e.At.Before).before = append(a.fate(e.At.Before).before, e.In...)
		default:
			a.fate(e.At.Parent).first = append(a.fate(e.At.Parent).first, e.In...)
		}
	}
	return a.old(old)
}

type fate struct {
	gone, placed         bool
	line                 *tree.Line
	before, first, after []*tree.Node
}

type applier struct {
	moved map[*tree.Node]*tree.Node
	fates map[*tree.Node]*fate
	none  fate
}

func (a *applier) fate(n *tree.Node) *fate {
	if a.fates[n] == nil {
		a.fates[n] = &fate{}
	}
	return a.fates[n]
}

func (a *applier) peek(n *tree.Node) *fate {
	if f := a.fates[n]; f != nil {
		return f
	}
	return &a.none
}

func (a *applier) old(n *tree.Node) *tree.Node {
	own := a.peek(n)
	same := own == &a.none
	children := a.incoming(nil, own.first)
	for _, c := range n.Children {
		f := a.peek(c)
		children = a.incoming(children, f.before)
		if !f.gone {
			built := a.old(c)
			children = append(children, built)
			same = same && built == c
		}
		children = a.incoming(children, f.after)
		same = same && f == &a.none
	}
	switch {
	case same:
		return n
	case own.line != nil:
		return tree.New(*own.line, n.Source, children)
	}
	return tree.New(n.Line, n.Source, children)
}

func (a *applier) incoming(out, nodes []*tree.Node) []*tree.Node {
	for _, n := range nodes {
		from := a.moved[n]
		switch {
		case from == nil:
			out = append(out, tree.New(n.Line, n.Source, a.incoming(nil, n.Children)))
		case !a.fates[from].placed: // a script that moves a node twice cannot loop
			a.fates[from].placed = true
			out = append(out, a.old(from))
		}
	}
	return out
}
