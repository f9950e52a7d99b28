package parts

import (
	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// A search may pass over the kids of a long list, so more than this many cost more than a survey.
const maxSearches = 100

// Locate returns the place of a ref in a capture whose refs have been given out, or nil.
func Locate(root *ax.Element, ref int) *Place { return (&Place{Element: root}).locate(ref) }

func (p *Place) locate(ref int) *Place {
	if p.Ref == ref && ref != 0 {
		return p
	}
	for i, k := range p.Kids {
		if k.El == nil || ref == 0 || !k.El.MayHoldRef(ref) {
			continue
		}
		if found := p.Child(i).locate(ref); found != nil {
			return found
		}
	}
	return nil
}

// Index finds many places of one capture. It searches for the first few, and then surveys them all.
type Index struct {
	Root *ax.Element
	// ByHint says that controls with different hints are not twins.
	ByHint bool

	searches int
	// places and hints are nil until the survey.
	places map[int]*Place
	hints  map[string]int
}

// Survey spares the searches where most places will be asked for.
func (x *Index) Survey() {
	x.places, x.hints = make(map[int]*Place, x.Root.Refs), map[string]int{}
	for _, p := range (&surveyor{byHint: x.ByHint}).survey(x.Root) {
		x.places[p.Ref] = p
		if hint, ok := p.Attr("hint"); ok && p.NeedsContext() {
			x.hints[hint]++
		}
	}
}

func (x *Index) isSurveyed() bool {
	x.searches++
	if x.searches > maxSearches && x.places == nil {
		x.Survey()
	}
	return x.places != nil
}

// Place returns that of a ref, or nil.
func (x *Index) Place(ref int) *Place {
	if x.isSurveyed() {
		return x.places[ref]
	}
	return (&Place{Element: x.Root, byHint: x.ByHint}).locate(ref)
}

// Hinted says whether none, one, or two and more of the controls that need context have a hint.
func (x *Index) Hinted(hint string) int {
	if x.isSurveyed() {
		return min(x.hints[hint], 2)
	}
	return min((&Place{Element: x.Root, byHint: x.ByHint}).countHinted(hint, words.DigestOf(hint)), 2)
}

// countHinted may stop at two.
func (p *Place) countHinted(hint string, digest words.Digest) (count int) {
	if own, ok := p.Attr("hint"); ok && own == hint && p.NeedsContext() {
		count++
	}
	for i := 0; i < len(p.Kids) && p.Refs > 0 && count < 2; i++ {
		if e := p.Kids[i].El; e != nil && e.Digest.Holds(digest) {
			count += p.Child(i).countHinted(hint, digest)
		}
	}
	return count
}
