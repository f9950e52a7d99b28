package diff

import (
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/tree"
)

const (
	// A shorter run is cheaper to print again than to look up in past replies.
	minHiddenLines = 12
	maxStashed     = 8
)

// Hidden is a run of siblings that left the view and may come back.
type Hidden struct {
	Number int
	Nodes  []*tree.Node
}

// Stash is what the reader of a series of diffs knows to be hidden. The zero
// value goes with a full snapshot.
type Stash struct {
	runs []Hidden
	last int
}

// Restore brings a hidden run back, as it was.
type Restore struct {
	Hidden
	At Place
}

// Delta is a diff in two steps: first hidden runs come back, then the script
// edits the result.
type Delta struct {
	Restores []Restore
	// Base is the old tree with the restored runs in it.
	Base *tree.Node
	Script
	// Hides gives the number under which an edit's Out is hidden, by its first node.
	Hides map[*tree.Node]int
}

// Empty says whether the trees were equal.
func (d Delta) Empty() bool { return len(d.Restores)+len(d.Edits) == 0 }

// Restored returns old with the runs put back.
func Restored(old *tree.Node, restores []Restore) *tree.Node {
	if len(restores) == 0 {
		return old
	}
	var s Script
	for _, r := range restores {
		s.Edits = append(s.Edits, Edit{In: r.Nodes, At: r.At})
	}
	return s.Apply(old)
}

// Compare is like the function, but reports what comes back from the stash
// and what goes into it. The receiver is not changed.
func (s Stash) Compare(old, fresh *tree.Node, hints Hints) (Delta, Stash) {
	d := Delta{Base: old, Script: hints.Compare(old, fresh), Hides: map[*tree.Node]int{}}
	s.runs = slices.Clone(s.runs)
	if d.Restores = s.takeReturning(old, d.Script, hints.Anew); len(d.Restores) > 0 {
		d.Base = Restored(old, d.Restores)
		d.Script = hints.Compare(d.Base, fresh)
	}
	for _, e := range d.Edits {
		total := tree.CountLines(e.Out)
		if total < minHiddenLines {
			continue
		}
		if kept := slices.DeleteFunc(slices.Clone(e.Out), hints.Hidden); 2*tree.CountLines(kept) < total {
			s.last++
			s.runs = append(s.runs, Hidden{s.last, e.Out})
			d.Hides[e.Out[0]] = s.last
		}
	}
	s.runs = s.runs[max(0, len(s.runs)-maxStashed):]
	return d, s
}

// takeReturning removes from the stash each run of which half the lines come
// in at one place.
func (s *Stash) takeReturning(old *tree.Node, script Script, anew map[uint64]bool) []Restore {
	var restores []Restore
	var present map[string]bool
	for _, e := range script.Edits {
		if len(s.runs) == 0 || tree.CountLines(e.In) < minHiddenLines/2 {
			continue
		}
		if present == nil {
			present = map[string]bool{}
			addRefs(present, old.Children)
		}
		coming := map[string]int{}
		for n := range tree.Root(e.In).All() {
			if !anew[n.Source] {
				coming[n.Printed()]++
			}
		}
		for i := 0; i < len(s.runs); i++ {
			if run := s.runs[i]; returns(run, coming, present) {
				addRefs(present, run.Nodes)
				restores = append(restores, Restore{run, e.At})
				s.runs = slices.Delete(s.runs, i, i+1)
				i--
			}
		}
	}
	return restores
}

// returns also uses up the lines of coming that a returning run accounts for.
func returns(run Hidden, coming map[string]int, present map[string]bool) bool {
	used := map[string]int{}
	found := 0
	for n := range tree.Root(run.Nodes).All() {
		if present[n.Ref] {
			return false // a ref may not stand twice
		}
		if line := n.Printed(); used[line] < coming[line] {
			used[line]++
			found++
		}
	}
	if 2*found <= tree.CountLines(run.Nodes) {
		return false
	}
	for line, count := range used {
		coming[line] -= count
	}
	return true
}

func addRefs(set map[string]bool, nodes []*tree.Node) {
	for n := range tree.Root(nodes).All() {
		if n.Ref != "" {
			set[n.Ref] = true
		}
	}
}
