package parts

import (
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// Changes tells which places differ between two versions of a page. A place whose element is not
// Touched and whose Row.Reach is not Replaced has the same Row, and is as Ambiguous as before.
type Changes struct {
	// Replaced holds the elements of the first version that have changed, moved or left, unless they hold no ref.
	Replaced map[*ax.Element]bool
	// Touched holds the controls that came, left or moved, their nearest twins, and all elements around those.
	Touched map[ax.Key]bool
	// Hints says that one of those controls has a hint.
	Hints bool

	searches int
}

// ChangesBetween compares the parts that two versions do not share. It returns nil if too much has changed.
func ChangesBetween(was, is *ax.Element) *Changes {
	c := &Changes{Replaced: map[*ax.Element]bool{}, Touched: map[ax.Key]bool{}}
	if c.compare(&Place{Element: was}, &Place{Element: is}); c.searches > maxSearches {
		return nil
	}
	return c
}

func (c *Changes) compare(was, is *Place) {
	c.Replaced[was.Element] = true
	if was.WantsRef() != is.WantsRef() || was.Actionable() != is.Actionable() || kindOf(was.Element, true) != kindOf(is.Element, true) {
		c.touchTwins(was)
		c.touchTwins(is)
	}
	// origins has the old index of each kid, or -1. changed lists the new indexes at which the kids differ.
	origins := slices.Repeat([]int{-1}, len(is.Kids))
	var changed, left []int
	tree.Align(len(was.Kids), len(is.Kids), func(i, j int) bool {
		a, b := was.Kids[i].El, is.Kids[j].El
		return a == b || a != nil && b != nil && a.Key == b.Key
	}, func(i, j int) {
		if j >= 0 {
			origins[j] = i
		}
		switch {
		case c.searches > maxSearches:
		case i < 0:
			changed = append(changed, j)
			c.touchAll(is, j)
		case j < 0:
			left = append(left, i)
			c.touchAll(was, i)
		case was.Kids[i].El != is.Kids[j].El:
			changed = append(changed, j)
			c.compare(was.Child(i), is.Child(j))
		}
	})
	c.touchNewKinds(was, is, origins, changed, left)
}

// touchNewKinds takes the kids that a change to them or beside them has made a record, or no longer one.
func (c *Changes) touchNewKinds(was, is *Place, origins, changed, left []int) {
	slices.Sort(changed)
	slices.Sort(left)
	isNear := func(sorted []int, index int) bool {
		at, _ := slices.BinarySearch(sorted, index-SiblingReach)
		return at < len(sorted) && sorted[at] <= index+SiblingReach
	}
	for j, i := range origins {
		if i >= 0 && (isNear(changed, j) || isNear(left, i)) && KindAt(was.Element, i) != KindAt(is.Element, j) {
			c.touchAll(was, i)
			c.touchAll(is, j)
		}
	}
}

// touchAll takes a kid that only one version has in its place.
func (c *Changes) touchAll(parent *Place, index int) {
	if e := parent.Kids[index].El; e == nil || e.Refs == 0 && e.Ref == 0 || c.searches > maxSearches {
		return
	}
	p := parent.Child(index)
	c.Replaced[p.Element] = true
	c.touchTwins(p)
	for i := range p.Kids {
		c.touchAll(p, i)
	}
}

func (c *Changes) touchTwins(p *Place) {
	if !p.WantsRef() {
		return
	}
	c.searches++
	alike := []*Place{p, p.twin(before), p.twin(after)}
	if _, hinted := p.Attr("hint"); hinted {
		byHint := p.withHints()
		alike = append(alike, byHint.twin(before), byHint.twin(after))
	}
	for _, a := range alike {
		if a != nil {
			_, hinted := a.Attr("hint")
			c.Hints = c.Hints || hinted
		}
		for ; a != nil; a = a.Parent {
			c.Touched[a.Key] = true
		}
	}
}

// withHints returns the same place, among twins that hints tell apart.
func (p *Place) withHints() *Place {
	if p.Parent == nil {
		return &Place{Element: p.Element, byHint: true}
	}
	return p.Parent.withHints().Child(p.Index)
}
