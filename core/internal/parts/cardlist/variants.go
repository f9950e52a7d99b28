package cardlist

import (
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/words"
)

// mergeVariants makes one slot of those that are one part written in several ways, such as a price and a
// sale price, or a name with and without a link. No card has two of them. A slot that had a column before stays.
func (s *slot) mergeVariants(found *occurrencesBySlot, known []*slot) {
	for at := 0; at < len(s.kids); at++ {
		first := s.kids[at]
		variants, isSure := s.variantsOf(at, found, known)
		seen := first.seen
		for _, kid := range variants {
			seen += kid.seen
		}
		// Where every card has just one of them, they take each other's place.
		isComplete := seen == s.parents
		for i, kid := range variants {
			if isSure[i] || isComplete && (s.isOnePlace() || first.forms&kid.forms&words.Amount != 0) {
				s.merge(first, kid, found)
			}
		}
		at = slices.Index(s.kids, first)
	}
}

// variantsOf returns the new kids that could be the same part as one, and for each whether that is sure.
func (s *slot) variantsOf(at int, found *occurrencesBySlot, known []*slot) (variants []*slot, isSure []bool) {
	first := s.kids[at]
	if first.seen >= s.parents || first.filled == 0 || first.label != "" {
		return nil, nil
	}
	from, to := at, at+1
	for from > 0 && s.kids[from-1].seen < s.parents {
		from--
	}
	for to < len(s.kids) && s.kids[to].seen < s.parents {
		to++
	}
	rows := map[int]bool{}
	for _, o := range found.of[first] {
		rows[o.row] = true
	}
	for _, kid := range s.kids[from:to] {
		if kid == first || kid.filled == 0 || slices.Contains(known, kid) || !mayBeOnePart(first, kid) ||
			slices.ContainsFunc(found.of[kid], func(o occurrence) bool { return rows[o.row] }) {
			continue
		}
		// A new slot leaves a known one the first choice.
		if !slices.Contains(known, first) && slices.ContainsFunc(s.kids[at+1:to], func(other *slot) bool {
			return slices.Contains(known, other) && mayBeOnePart(other, kid) && other.seen+first.seen+kid.seen <= s.parents
		}) {
			continue
		}
		for _, o := range found.of[kid] {
			rows[o.row] = true
		}
		variants, isSure = append(variants, kid), append(isSure, s.areSurelyOnePart(first, kid))
	}
	return variants, isSure
}

func mayBeOnePart(a, b *slot) bool {
	isWrittenAlike := slices.ContainsFunc(a.spellings, func(written spelling) bool { return slices.Contains(b.spellings, written) })
	return !clashes(a.forms, b.forms) && areNamesAkin(a.names, b.names) && (a.forms&b.forms != 0 || isWrittenAlike || sharedClasses(a.names, b.names) > 0)
}

// areSurelyOnePart goes by the names of two kids. Two parts with no name are one if they are so common that some card would have had both.
func (s *slot) areSurelyOnePart(a, b *slot) bool {
	const expectedMeetings = 4
	shared := sharedClasses(a.names, b.names)
	if a.forms&b.forms&words.Amount != 0 {
		isPrice := slices.Contains(s.names, "price") && (len(a.names) == 0 || len(b.names) == 0 || shared > 0)
		return isPrice || shared > 0 && shared == len(a.names) && shared == len(b.names)
	}
	return shared > 0 || a.forms&b.forms != 0 && sharedClasses(a.classes, b.classes) > 0 && a.seen*b.seen >= expectedMeetings*s.parents
}

func (s *slot) merge(into, kid *slot, found *occurrencesBySlot) {
	for _, o := range found.of[kid] {
		into.learn(o.piece)
		found.add(into, o.row, o.piece)
	}
	delete(found.of, kid)
	for _, other := range s.kids {
		if slices.Contains(kid.follows, other) {
			into.follow(other)
		}
		if slices.Contains(other.follows, kid) {
			other.follow(into)
		}
	}
	s.kids = slices.DeleteFunc(s.kids, func(other *slot) bool { return other == kid })
}
