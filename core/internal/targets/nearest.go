package targets

import (
	"cmp"
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/names"
)

// A name must share this percentage of its pairs of letters with a query to be near it.
const minLikeness = 35

// Nearest returns up to limit controls whose names are like a query's, the likest first.
func Nearest(root *ax.Element, q Query, limit int) []Match {
	wanted := pairsOf(q.Name)
	var near []Match
	seen := map[[2]string]bool{}
	var visit func(*Place)
	visit = func(p *Place) {
		if p.Ref != 0 && p.Actionable() {
			own, others := p.names()
			own = p.Undoubled(own)
			if len(others) > 0 {
				own = cmp.Or(own, others[0])
			}
			alike := likeness(wanted, pairsOf(own)) + minLikeness/2*int(min(usable(p.Element, q.Use, true), 1))
			if key := [2]string{p.Role, own}; alike >= minLikeness && !seen[key] && len(own) <= maxValueBytes {
				seen[key], near = true, append(near, Match{Place: p, Name: own, score: score{int32(alike)}})
			}
		}
		for i, k := range p.Kids {
			if k.El != nil && (k.El.Refs > 0 || k.El.Ref != 0) {
				visit(&Place{Element: k.El, parent: p, index: i})
			}
		}
	}
	visit(&Place{Element: root})
	slices.SortStableFunc(near, func(a, b Match) int { return b.score.compare(&a.score, 1) })
	return near[:min(len(near), limit)]
}

func pairsOf(text string) map[[2]rune]bool {
	pairs, last := map[[2]rune]bool{}, ' '
	for _, r := range names.Normalize(text) + " " {
		pairs[[2]rune{last, r}], last = true, r
	}
	return pairs
}

// likeness is the Dice coefficient of two sets, as a percentage.
func likeness(a, b map[[2]rune]bool) int {
	shared := 0
	for pair := range a {
		if b[pair] {
			shared++
		}
	}
	return 200 * shared / (len(a) + len(b))
}
