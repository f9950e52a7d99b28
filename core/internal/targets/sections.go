package targets

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// fillsIn says whether the step wants a field.
func (q Query) fillsIn() bool { return q.Use == Write || q.Use == Choose || q.Use == Fill }

// needsSections says whether the page has the whole name, but not on a field.
func (s *search) needsSections(found []Match) bool {
	return s.fillsIn() && slices.ContainsFunc(found, func(m Match) bool { return s.tier(m) == wholeText }) &&
		!slices.ContainsFunc(found, func(m Match) bool { return s.tier(m) > wholeSection })
}

// soleFields appends each field in a span that is the only one under a heading, or in a group, with the name.
func (s *search) soleFields(span parts.Span, enter filter, found []Match) []Match {
	for i := span.From; i < span.To; i++ {
		if e := span.Kids[i].El; e == nil || !e.HoldsField || !s.goesOn() {
			continue
		}
		p := span.Child(i)
		if !enter.allows(p) {
			continue
		}
		if m := (Match{Place: p, source: fromSection}); s.mayStandForSection(m) {
			m.Name = cmp.Or(s.switchOfRow(p), p.SectionTitle(s.competes))
			m.Rank = s.name.Name(words.Plain(m.Name))
			if m.Rank.IsWhole() {
				found = append(found, m)
			}
		}
		found = s.soleFields(p.All(), enter, found)
	}
	return found
}

// switchOfRow returns the name of the tick box that starts a row of unnamed fields, as in a list of filters.
// Of several lists in that row, only one that has the choice is meant.
func (s *search) switchOfRow(p *parts.Place) (name string) {
	const maxRowControls = 6
	row := p.In(ax.Item)
	if p.Name != "" || row == nil || row.Controls > maxRowControls {
		return ""
	}
	if _, isList := p.Attr("options"); isList && s.Choice != "" && !s.offersChoice(p) {
		return ""
	}
	row.Holds(func(e *ax.Element) bool {
		if e.Role == "checkbox" {
			name = e.Name
		}
		return e.Has(ax.Control)
	})
	return name
}

// offersChoice matches a select with the option that the step will choose.
func (q Query) offersChoice(p *parts.Place) bool {
	options, isList := p.Attr("options")
	if !isList || q.Choice == "" {
		return false
	}
	_, rank := words.Best(q.Choice, strings.Split(options, " | "))
	return rank.IsWhole()
}

// listsWithChoice narrows unnamed controls of one row, which share its label, to the selects that have the choice.
func (q Query) listsWithChoice(matches []Match) []Match {
	row := matches[0].Place.In(ax.Item)
	if row == nil || slices.ContainsFunc(matches, func(m Match) bool { return m.source == fromName || !m.Within(row.Element) }) {
		return matches
	}
	lists := slices.DeleteFunc(slices.Clone(matches), func(m Match) bool { return !q.offersChoice(m.Place) })
	if len(lists) == 0 {
		return matches
	}
	return lists
}

// mayStandForSection leaves out a tick box, whose own words may say the opposite of the title.
func (s *search) mayStandForSection(m Match) bool {
	switch {
	case !m.IsField() || m.Is(ax.TickBox) || !s.hasRole(m.Element):
		return false
	case s.Use == Write:
		return takesText(m.Element)
	case s.Use == Choose:
		return s.suitability(m) > 1
	}
	return s.suitability(m) > 0
}

// competes says whether the step may as well mean another field of the section. A value may be the label of a radio button.
func (s *search) competes(e *ax.Element) bool {
	if s.Use == Write {
		return takesText(e)
	}
	return parts.TakesValue(e)
}
