package diff

import (
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/tree"
)

const (
	// MinMovedRun is how many siblings must move together to count as a run.
	// Fewer lines without a ref are as cheap to print again.
	MinMovedRun = 4
	// Of many equal subtrees that go, this many are tried as the start of a run.
	maxEqualStarts = 4
)

// findMovesBetweenParents turns what goes in one place and comes unchanged in
// another into a move: a subtree with a ref, or a run of siblings.
func (c *comparer) findMovesBetweenParents() {
	f := moveFinder{moved: c.Moved, anew: c.Anew, starts: map[uint64][][]*tree.Node{}, leaving: map[*tree.Node]bool{}}
	if !slices.ContainsFunc(c.Edits, func(e Edit) bool { return len(e.In) > 0 }) {
		return
	}
	for _, e := range c.Edits {
		f.index(e.Out)
	}
	if len(f.starts) == 0 {
		return
	}
	for _, e := range c.Edits {
		f.visit(e.In)
	}
	if len(f.leaving) > 0 {
		c.spare(f.leaving)
	}
}

type moveFinder struct {
	moved map[*tree.Node]*tree.Node
	anew  map[uint64]bool
	// starts holds, by the hash of a subtree that goes, that subtree and its later siblings.
	starts  map[uint64][][]*tree.Node
	leaving map[*tree.Node]bool
	// taken holds all lines of the subtrees in leaving.
	taken map[*tree.Node]bool
}

func (f *moveFinder) index(siblings []*tree.Node) {
	for i, n := range siblings {
		if (n.Lead() != "" || len(siblings)-i >= MinMovedRun) && len(f.starts[n.Hash()]) < maxEqualStarts {
			f.starts[n.Hash()] = append(f.starts[n.Hash()], siblings[i:])
		}
		f.index(n.Children)
	}
}

func (f *moveFinder) visit(nodes []*tree.Node) {
	for i := 0; i < len(nodes); i++ {
		if f.moved[nodes[i]] != nil || f.anew[nodes[i].Source] {
			continue
		}
		run := f.longestRun(nodes[i:])
		if len(run) < MinMovedRun && len(run) > 0 && run[0].Lead() != "" {
			run = run[:1]
		} else if len(run) < MinMovedRun {
			f.visit(nodes[i].Children)
			continue
		}
		for k, from := range run {
			f.take(nodes[i+k], from)
		}
		i += len(run) - 1
	}
}

// longestRun returns the most old siblings that are free to move and equal the first of some nodes.
func (f *moveFinder) longestRun(nodes []*tree.Node) (longest []*tree.Node) {
	for _, olds := range f.starts[nodes[0].Hash()] {
		n := 0
		for n < len(olds) && n < len(nodes) && equal(olds[n], nodes[n]) && f.moved[nodes[n]] == nil && f.isFree(olds[n]) {
			n++
		}
		if n > len(longest) {
			longest = olds[:n]
		}
	}
	return longest
}

func (f *moveFinder) isFree(old *tree.Node) bool {
	for n := range old.All() {
		if f.taken[n] {
			return false
		}
	}
	return true
}

func (f *moveFinder) take(fresh, old *tree.Node) {
	f.moved[fresh], f.leaving[old] = old, true
	if f.taken == nil {
		f.taken = map[*tree.Node]bool{}
	}
	for n := range old.All() {
		f.taken[n] = true
	}
}
