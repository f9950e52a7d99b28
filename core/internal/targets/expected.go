package targets

import (
	"context"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// textRule holds what a search for a text needs to tell the page's words from the agent's own.
type textRule struct{ typed []string }

// FindText returns where a page says the Name of a query, within its In. These do not count, and are
// Withheld: a part of a control's label, and one of the typed texts while it only stands in its field.
func FindText(ctx context.Context, root *ax.Element, q Query, typed []string) Result {
	s := newSearch(ctx, root, q)
	s.expected = &textRule{typed}
	return s.run()
}

// Mentions says whether some words stand anywhere on a page.
func Mentions(ctx context.Context, root *ax.Element, text string) bool {
	return len(findWords(&walk{ctx: ctx}, words.NewQuery(text), true, parts.Root(root).All(), nil)) > 0
}

// IsValue says that the words stand in what a field holds.
func (m Match) IsValue() bool { return m.source == fromValue }

func (s *search) expectedTexts(span parts.Span, enter filter) (found []Match) {
	for _, h := range findWords(s.walk, s.name, true, span, enter) {
		m := Match{Place: h.Place, Name: h.text.String(), Rank: h.rank, source: fromText, Run: h.Span}
		switch h.origin {
		case inValue:
			m.source = fromValue
			m.isUnsaid = takesText(h.Element) && slices.ContainsFunc(s.expected.typed, s.name.Echoes)
		case inLabel:
			m.source = fromName
			m.isUnsaid = !s.Gone && !saysLabel(s.name, h.Element, s.name.Name(h.text), m.Name)
		case inText, inName:
		}
		found = append(found, m)
	}
	return found
}

// saysLabel says whether words in a control's label are a fact about the page: the "paid" of "Mark as
// paid" is none. A link or an entry of a list is often a title, of which several first words will
// do, or a sentence, of which any will.
func saysLabel(q words.Query, control *ax.Element, rank words.Rank, label string) bool {
	const maxLabelWords = 9
	switch {
	case rank.IsWhole():
		return true
	case takesText(control):
		return rank == words.Leading
	case control.Role != "link" && !control.Is(ax.Entry) && control.Has(ax.Control):
		return false
	}
	return rank == words.Leading && q.Words() > 1 || len(strings.Fields(label)) > maxLabelWords
}
