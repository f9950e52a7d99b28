package cardlist

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
)

// evenOutWrappers lets parts meet that only some cards have in a box, such as the one that holds a ribbon.
// Each card must have either the box or the part, and none both.
func (s *slot) evenOutWrappers(all []occurrence) {
	for _, box := range s.unwrapped {
		unwrap(box, all)
	}
	for _, kid := range s.kids {
		if kid.seen == s.parents && len(kid.spellings) > 0 && len(kid.kids) > 0 {
			s.wrapFor(kid, all)
		}
	}
	tried := map[spelling]bool{}
	for _, o := range all {
		for _, box := range o.kids {
			written := spellingOf(box)
			if box.values < 2 || tried[written] || len(tried) >= maxStrictParts || s.hasKidWritten(written) {
				continue
			}
			tried[written] = true
			isOptional := s.parents > 0 || slices.ContainsFunc(all, func(o occurrence) bool { return indexWritten(o.kids, written) < 0 })
			if isOptional && slices.ContainsFunc(box.kids, func(inner *piece) bool { return s.takesTurns(written, inner, all) }) {
				s.unwrapped = append(s.unwrapped, written)
				unwrap(written, all)
			}
		}
	}
}

// isDistinct matches a spelling that is unlikely to be that of two parts.
func (written spelling) isDistinct() bool {
	return written.classes != "" || written.field != "" || written.role == "heading"
}

func indexWritten(pieces []*piece, written spelling) int {
	return slices.IndexFunc(pieces, func(p *piece) bool { return spellingOf(p) == written })
}

// takesTurns says whether all cards without a box have one of its kids in its place.
func (s *slot) takesTurns(box spelling, inner *piece, all []occurrence) bool {
	written := spellingOf(inner)
	wasAlwaysThere := slices.ContainsFunc(s.kids, func(kid *slot) bool { return kid.seen == s.parents && slices.Contains(kid.spellings, written) })
	if !written.isDistinct() || inner.values == 0 || s.parents > 0 && !wasAlwaysThere {
		return false
	}
	return !slices.ContainsFunc(all, func(o occurrence) bool {
		return indexWritten(o.kids, box) >= 0 == (indexWritten(o.kids, written) >= 0)
	})
}

func unwrap(box spelling, all []occurrence) {
	for i, o := range all {
		if at := indexWritten(o.kids, box); at >= 0 && len(o.kids[at].kids) > 0 {
			inner := o.kids[at].kids
			if inner[0].link == nil {
				inner[0].link = o.kids[at].link
			}
			all[i].kids = slices.Concat(o.kids[:at], inner, o.kids[at+1:])
		}
	}
}

// wrapFor puts a box that all cards had so far around its kids, in those that lack it.
func (s *slot) wrapFor(box *slot, all []occurrence) {
	written := box.spellings[0]
	belongs := func(p *piece) bool { return box.hasKidWritten(spellingOf(p)) && !s.hasKidWritten(spellingOf(p)) }
	for i, o := range all {
		hasBox := slices.ContainsFunc(o.kids, func(p *piece) bool { return slices.Contains(box.spellings, spellingOf(p)) })
		if hasBox || !slices.ContainsFunc(o.kids, func(p *piece) bool { return belongs(p) && spellingOf(p).isDistinct() }) {
			continue
		}
		from, to := slices.IndexFunc(o.kids, belongs), len(o.kids)
		for !belongs(o.kids[to-1]) {
			to--
		}
		tag := &ax.Tag{Name: written.name, Classes: strings.Fields(written.classes), Field: written.field}
		wrapper := &piece{tag: tag, role: written.role, order: o.kids[from].order, flow: o.kids[from:to]}
		wrapper.sumUp()
		all[i].kids = slices.Concat(o.kids[:from], []*piece{wrapper}, o.kids[to:])
	}
}
