package diff

import (
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// Compare returns the edits from one tree to another, in reading order. It
// never enters equal subtrees, and takes near-linear time in the rest.
func Compare(old, fresh *tree.Node) Script { return Hints{}.Compare(old, fresh) }

// Hints are what a caller knows of two trees beyond their lines. Any hints give a script that is right.
type Hints struct {
	// BySource says that lines with one Source are versions of each other, if they have much in common.
	// Reloaded says that such a line may have lost its ref in the old tree.
	BySource, Reloaded bool
	// Anew holds the Sources of the new lines that are to be printed, even if the old tree has them too.
	Anew map[uint64]bool
	// Hidden says whether a line that goes still exists. Only a Stash asks.
	Hidden func(*tree.Node) bool
}

// Compare is like the function.
func (h Hints) Compare(old, fresh *tree.Node) Script {
	c := comparer{Script{Moved: map[*tree.Node]*tree.Node{}}, h}
	c.pair(old, fresh)
	c.findMovesBetweenParents()
	return c.Script
}

type comparer struct {
	Script
	Hints
}

func (c *comparer) pair(old, fresh *tree.Node) {
	if old.Hash() == fresh.Hash() {
		return
	}
	if old.Printed() != fresh.Printed() {
		c.Edits = append(c.Edits, Edit{Line: old, To: fresh.Line})
	}
	olds, news := old.Children, fresh.Children
	start, oldEnd, newEnd := CommonEndsFunc(len(olds), len(news), func(i, j int) bool { return equal(olds[i], news[j]) && !c.Anew[news[j].Source] })
	m := match(olds[start:oldEnd], news[start:newEnd], c.Hints)
	i, j := 0, 0
	for i < len(m.olds) || j < len(m.news) {
		gapOld, gapNew := i, j
		for i < len(m.olds) && !m.oldStays(i) {
			i++
		}
		for j < len(m.news) && !m.stays[j] {
			j++
		}
		at := Place{Parent: old}
		if start+gapOld > 0 {
			at.After = olds[start+gapOld-1]
		}
		if start+i < len(olds) {
			at.Before = olds[start+i]
		}
		c.gap(m, gapOld, i, gapNew, j, at)
		if i < len(m.olds) {
			c.pair(m.olds[i], m.news[j])
			i, j = i+1, j+1
		}
	}
}

// gap records what goes and comes between two siblings that stay.
func (c *comparer) gap(m *matching, oldFrom, oldTo, newFrom, newTo int, at Place) {
	first := len(c.Edits)
	for i := oldFrom; i < oldTo; i++ {
		run := i
		for i < oldTo && m.newOf[i] < 0 {
			i++
		}
		if i > run {
			c.Edits = append(c.Edits, Edit{Out: m.olds[run:i], At: at})
		}
	}
	if newFrom == newTo {
		return
	}
	if len(c.Edits) == first {
		c.Edits = append(c.Edits, Edit{At: at})
	}
	c.Edits[len(c.Edits)-1].In = m.news[newFrom:newTo]
	for j := newFrom; j < newTo; j++ {
		if i := m.oldOf[j]; i >= 0 {
			c.Moved[m.news[j]] = m.olds[i]
			c.pair(m.olds[i], m.news[j])
		}
	}
}

// spare splits the runs that go around the nodes that move instead.
func (c *comparer) spare(leaving map[*tree.Node]bool) {
	var edits []Edit
	for _, e := range c.Edits {
		for {
			at := slices.IndexFunc(e.Out, func(n *tree.Node) bool { return leaving[n] })
			if at < 0 {
				break
			}
			if at > 0 {
				edits = append(edits, Edit{Out: e.Out[:at], At: e.At})
			}
			e.Out = e.Out[at+1:]
		}
		if e.Line != nil || len(e.Out)+len(e.In) > 0 {
			edits = append(edits, e)
		}
	}
	c.Edits = edits
}

// CommonEnds returns how many nodes start both lists, and where each list's
// common end begins.
func CommonEnds(olds, news []*tree.Node) (start, oldEnd, newEnd int) {
	return CommonEndsFunc(len(olds), len(news), func(i, j int) bool { return equal(olds[i], news[j]) })
}

// CommonEndsFunc is CommonEnds for two lists of any kind, given their lengths.
func CommonEndsFunc(olds, news int, same func(i, j int) bool) (start, oldEnd, newEnd int) {
	oldEnd, newEnd = olds, news
	for start < oldEnd && start < newEnd && same(start, start) {
		start++
	}
	for start < oldEnd && start < newEnd && same(oldEnd-1, newEnd-1) {
		oldEnd, newEnd = oldEnd-1, newEnd-1
	}
	return start, oldEnd, newEnd
}
