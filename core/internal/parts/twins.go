package parts

import (
	"hash/maphash"
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// side is a direction in reading order.
type side int

const (
	before side = iota
	after
)

var seed = maphash.MakeSeed()

// kindOf is equal for twins.
func kindOf(e *ax.Element, byHint bool) uint64 {
	if hint, _ := e.Attr("hint"); byHint {
		return e.KindHash() + 7*maphash.String(seed, hint)
	}
	return e.KindHash()
}

// KindDigest is held by the digest of any element around one with this role, label and URL.
func KindDigest(e *ax.Element) (d words.Digest) {
	d.AddHash(e.KindHash())
	return d
}

// twin returns the nearest twin on one side, or nil. Without a survey it is searched for from the place outwards.
func (p *Place) twin(on side) *Place {
	if !p.linked[on] {
		s := twinSearch{kind: kindOf(p.Element, p.byHint), digest: KindDigest(p.Element), on: on}
		p.link(on, s.from(p))
	}
	return p.twins[on]
}

func (p *Place) link(on side, twin *Place) {
	p.twins[on], p.linked[on] = twin, true
	if twin != nil {
		twin.twins[after-on], twin.linked[after-on] = p, true
	}
}

// Ambiguous says whether role and name alone do not tell what the element is for.
func (p *Place) Ambiguous() bool { return p.Label() == "" || p.HasTwin() }

// NeedsContext matches an ambiguous control.
func (p *Place) NeedsContext() bool { return p.Actionable() && p.Ambiguous() }

// twinDepth is the depth of the deepest ancestor that also holds a twin, or -1.
func (p *Place) twinDepth() int {
	depth := -1
	for on := range after + 1 {
		if twin := p.twin(on); twin != nil {
			depth = max(depth, sharedDepth(p, twin))
		}
	}
	return depth
}

func sharedDepth(a, b *Place) int {
	for a != b {
		if a.Depth > b.Depth {
			a = a.Parent
		} else {
			b = b.Parent
		}
	}
	return a.Depth
}

// HasTwin says whether the page has another element with the same role, label and URL.
func (p *Place) HasTwin() bool { return p.twin(before) != nil || p.twin(after) != nil }

// onlyTwin returns the other of a pair, or nil.
func (p *Place) onlyTwin() *Place {
	for on := range after + 1 {
		if twin := p.twin(on); twin != nil && twin.twin(on) == nil && p.twin(after-on) == nil {
			return twin
		}
	}
	return nil
}

func (p *Place) firstTwin() *Place {
	for p.twin(before) != nil {
		p = p.twin(before)
	}
	return p
}

type twinSearch struct {
	kind   uint64
	digest words.Digest
	on     side
}

func (s *twinSearch) fits(p *Place) bool {
	return p.WantsRef() && kindOf(p.Element, p.byHint) == s.kind
}

func (s *twinSearch) from(p *Place) *Place {
	if s.on == after {
		if twin := s.among(p, -1); twin != nil {
			return twin
		}
	}
	for ; p.Parent != nil; p = p.Parent {
		if twin := s.among(p.Parent, p.Index); twin != nil {
			return twin
		}
		if s.on == before && s.fits(p.Parent) {
			return p.Parent
		}
	}
	return nil
}

// among searches the kids of a place that lie beyond an index.
func (s *twinSearch) among(p *Place, index int) *Place {
	step := 2*int(s.on) - 1
	for i := index + step; i >= 0 && i < len(p.Kids); i += step {
		if e := p.Kids[i].El; e == nil || !e.Digest.Holds(s.digest) {
			continue
		}
		kid, start := p.Child(i), -1
		if s.on == before {
			start = len(kid.Kids)
		} else if s.fits(kid) {
			return kid
		}
		if twin := s.among(kid, start); twin != nil {
			return twin
		}
		if s.on == before && s.fits(kid) {
			return kid
		}
	}
	return nil
}

// Survey lists the elements of a capture that have or want a ref, in reading order. Given the
// digests of some kinds, it lists those. A few others may come with them, but not all of their twins.
func Survey(root *ax.Element, kinds ...words.Digest) []*Place {
	return (&surveyor{only: kinds}).survey(root)
}

type surveyor struct {
	// byHint says that controls with different hints are not twins.
	byHint bool
	only   []words.Digest

	places []*Place
	// last holds the latest place of each kind.
	last    map[uint64]*Place
	heading string
}

func (s *surveyor) survey(root *ax.Element) []*Place {
	s.last = map[uint64]*Place{}
	s.visit(&Place{Element: root, byHint: s.byHint})
	return s.places
}

func (s *surveyor) visit(p *Place) {
	if p.WantsRef() && s.wants(p.Element) {
		kind := kindOf(p.Element, s.byHint)
		p.link(before, s.last[kind])
		p.link(after, nil)
		p.Heading, s.last[kind] = s.heading, p
		s.places = append(s.places, p)
	}
	for i, k := range p.Kids {
		if k.El == nil {
			continue
		}
		if k.El.Role == "heading" {
			s.heading = k.El.Name
		}
		if (k.El.HoldsHeading || s.wants(k.El)) && (k.El.Refs > 0 || k.El.WantsRef()) {
			s.visit(p.Child(i))
		}
	}
}

func (s *surveyor) wants(e *ax.Element) bool {
	return s.only == nil || slices.ContainsFunc(s.only, e.Digest.Holds)
}
