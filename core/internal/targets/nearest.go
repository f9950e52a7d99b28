package targets

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// A name must share this percentage of its pairs of letters with a query to be near it.
const minLikeness = 35

// Near is an element that a query which found nothing may have meant.
type Near struct {
	Match
	// Twins counts the other elements of its role and name.
	Twins    int
	likeness int
}

// Nearest returns up to limit elements for a query and its result: first those that have
// its words, then controls with a like name, and last the ways to send the form that is being filled in. Where In named records, it keeps to them.
func Nearest(ctx context.Context, root *ax.Element, q Query, r Result, limit int) []Near {
	s := &search{Query: q, walk: &walk{ctx: ctx}}
	var near []Near
	indexes, seen := map[[2]string]int{}, map[*ax.Element]bool{}
	add := func(m Match, likeness func() int) {
		key := [2]string{m.Role, m.Name}
		at, isKnown := indexes[key]
		switch {
		case seen[m.Element] || m.Name == "":
		case isKnown:
			near[at].Twins++
		default:
			indexes[key], near = len(near), append(near, Near{Match: m, likeness: likeness()})
		}
		seen[m.Element] = true
	}
	for _, m := range r.Withheld {
		if m.WantsRef() || m.source == fromBox || m.Rank.IsWhole() {
			add(m, func() int { return 200 + 10*s.suitability(m) + int(m.Rank) })
		}
	}
	var visit func(*parts.Place)
	visit = func(p *parts.Place) {
		if names := namesOf(p); p.Actionable() && len(names) > 0 && len(names[0].text) <= maxNameBytes {
			m := Match{Place: p, Name: names[0].text, source: names[0].source}
			add(m, func() int {
				// In a record, any control is worth naming.
				bonus := minLikeness*count(len(r.Scope.Lacking) == 1) + minLikeness/2*count(q.Use != Point && s.suitability(m) > 0)
				return words.Likeness(q.Name, m.Name) + bonus
			})
		}
		for i, k := range p.Kids {
			if k.El != nil && (k.El.Refs > 0 || k.El.WantsRef()) && s.goesOn() && (len(r.Scope.Lacking) == 0 || outsideRecords(p.Child(i))) {
				visit(p.Child(i))
			}
		}
	}
	for _, record := range r.Scope.Lacking {
		visit(record)
	}
	if len(r.Scope.Lacking) == 0 {
		visit(parts.Root(root))
	}
	near = slices.DeleteFunc(near, func(n Near) bool { return n.likeness < minLikeness })
	slices.SortStableFunc(near, func(a, b Near) int { return cmp.Compare(b.likeness, a.likeness) })
	near = near[:min(len(near), limit)]
	if q.Use != Point || q.isNarrowed() || q.Role != "" && q.Role != "button" {
		return near
	}
	return withOffers(near, waysToSend(formAtWork(parts.Root(root), q.Focus)), limit)
}

// withOffers adds some controls at the end, in place of the least like ones. The most like one stays.
func withOffers(near []Near, offers []*parts.Place, limit int) []Near {
	var all []Near
	room := limit - len(offers)
	for _, n := range near {
		at := slices.IndexFunc(offers, func(p *parts.Place) bool { return p.Role == n.Role && p.Name == n.Name })
		switch {
		case at >= 0:
			offers = slices.Delete(offers, at, at+1)
		case room <= 0 && len(all) > 0:
			continue
		default:
			room--
		}
		all = append(all, n)
	}
	for _, p := range offers {
		all = append(all, Near{Match: Match{Place: p, Name: p.Name, source: fromName}})
	}
	return all[:min(len(all), limit)]
}

// CellsOf returns what a record says, spelt as an In takes it.
func CellsOf(record *parts.Place) string {
	return strings.Join(parts.Reader{Skip: parts.IsTransient, OwnText: true, MaxRuns: maxPhrases}.Read(record.Element).Cells(), cellMark)
}

// RowOf returns the words that tell an element from its twins, spelt as an In takes them.
func RowOf(p *parts.Place) string {
	area := p.Record()
	if record := p.Closest((*parts.Place).IsRecord); area.Top == nil && record != nil {
		area.Top = record
	}
	if area.Top == nil {
		area = p.Lead()
	}
	if area.Top != nil {
		return strings.Join(area.Read(p, nil).Cells(), cellMark)
	}
	for inner := p; inner.Parent != nil; inner = inner.Parent {
		if titles := titlesAround(inner); len(titles) > 0 {
			return titles[0]
		}
	}
	return ""
}

// titlesAround returns the heading of the section that an element is in, and its parent's name.
func titlesAround(inner *parts.Place) (titles []string) {
	if _, title := inner.InParent().Section(); title != nil && title != inner.Element {
		titles = append(titles, cmp.Or(title.Name, title.Text(maxNameBytes, nil)))
	}
	if part := inner.Parent; part.Name != "" && !part.Has(ax.NamedByOwnText) {
		titles = append(titles, part.Name)
	}
	return titles
}
