package targets

import (
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// A tooltip's text lies at most this many levels below its outermost box.
const maxTooltipDepth = 4

// isInTooltip matches the text of a tooltip and the boxes around it. Some libraries give menus that role, but they hold controls.
func isInTooltip(p *parts.Place) bool {
	isTooltip := func(e *ax.Element) bool { return e.Has(ax.Echo) || e.Role == "tooltip" && e.Controls == 0 }
	if p.Has(ax.Control) {
		return false
	}
	for a := p; a != nil && p.Depth-a.Depth <= maxTooltipDepth; a = a.Parent {
		if isTooltip(a.Element) {
			return true
		}
	}
	return p.Role == "" && p.Chars <= maxNameBytes && p.Holds(func(e *ax.Element) bool { return isTooltip(e) && e.Chars == p.Chars })
}

// heldAmong returns the element that the query has found before, if it fits as well as the best do. What has come
// since, such as a card under the pointer, is then no rival. Another row is one: it may have taken over the element.
func (s *search) heldAmong(candidates []Match, best tier) (Match, bool) {
	at := slices.IndexFunc(candidates, func(m Match) bool { return m.Key == s.Held && s.tier(m) == best })
	if s.Held == 0 || s.Nth != 0 || at < 0 {
		return Match{}, false
	}
	held := candidates[at]
	return held, !slices.ContainsFunc(candidates, func(m Match) bool {
		isTwin := m.Key != held.Key && m.Role == held.Role && m.Depth == held.Depth && s.tier(m) == best
		return isTwin && (recordAround(m.Place) != nil && recordAround(held.Place) != nil || standInList(m.Place, held.Place))
	})
}

// withoutFalseRivals narrows several matches where there is no doubt about what the step is to do.
func (q Query) withoutFalseRivals(matches []Match) []Match {
	switch {
	case q.Use == Point && !q.Expected && isFieldAndItsButton(matches):
		return matches[1:]
	case q.allDoTheSame(matches):
		return matches[:1]
	case q.Choice != "":
		return q.listsWithChoice(matches)
	}
	return matches
}

// isFieldAndItsButton matches a text field that is filled in and the submit button of its form, such as the two
// named Login. A click is then meant for the button.
func isFieldAndItsButton(matches []Match) bool {
	if len(matches) != 2 || !takesText(matches[0].Element) || matches[0].Value == "" || !matches[1].Has(ax.Submits) {
		return false
	}
	form := matches[0].Place.In(ax.Form)
	return form != nil && matches[1].Within(form.Element)
}

// allDoTheSame says whether it makes no difference which of some matches is pressed.
func (q Query) allDoTheSame(matches []Match) bool {
	return !slices.ContainsFunc(matches[1:], func(m Match) bool {
		return words.Normal(m.Name) != words.Normal(matches[0].Name) || !q.doTheSame(matches[0].Place, m.Place)
	})
}

// doTheSame matches two controls with one purpose. In two records, a script may still act on the record of each.
func (q Query) doTheSame(a, b *parts.Place) bool {
	_, isDisabled := a.Attr("disabled")
	_, isOtherDisabled := b.Attr("disabled")
	switch {
	case purposeOf(a) == 0, purposeOf(a) != purposeOf(b), a.Key.Doc() != b.Key.Doc(), isDisabled != isOtherDisabled, recordAround(a) != recordAround(b):
		return false
	case a.Role == "tab" || b.Role == "tab":
		return true
	}
	return !standInList(a, b)
}

func recordAround(p *parts.Place) *ax.Element {
	if record := p.Closest((*parts.Place).IsRecord); record != nil {
		return record.Element
	}
	return nil
}

func purposeOf(p *parts.Place) ax.Purpose {
	if url, isLink := p.Attr("url"); isLink {
		return ax.PurposeOf(url)
	}
	return p.Purpose
}

// standInList matches two controls in rows that are too plain to be records: siblings of one build, each with its own words.
func standInList(a, b *parts.Place) bool {
	for a.Depth == b.Depth && a.Parent != nil && a.Parent.Element != b.Parent.Element {
		a, b = a.Parent, b.Parent
	}
	if a.Depth != b.Depth || a.Has(ax.Control) {
		return a.Role == "link" && b.Role == "link"
	}
	return parts.SameBuild(a.Element, b.Element) && a.Text(parts.SmallPart, nil) != b.Text(parts.SmallPart, nil)
}
