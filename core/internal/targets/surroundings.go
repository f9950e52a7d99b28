package targets

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

const (
	maxPhrases = 12
	maxInWords = 6
)

// recordOf returns the row or card that an element acts on and what that says, or nil.
// It may be the only one of its list today.
func recordOf(p *parts.Place) (*parts.Place, []string) {
	isFrame := func(a *parts.Place) bool {
		return a.Is(ax.Dialog|ax.Bar) || a.Role == "banner" || a.Role == "contentinfo"
	}
	for a := p; a != nil && !isFrame(a); a = a.Parent {
		isFormRow := a.Role == "" && p.Is(ax.Field) && p.Name != "" && !p.HasTwin()
		if a.IsRecord() && !isFormRow {
			if phrases := recordPhrases(a, p); len(phrases) > 0 {
				return a, phrases
			}
		}
	}
	for a := p.Parent; p.Role == "button" && a != nil && a.Role == "" && a.Chars <= parts.SmallPart && !a.HoldsField && !a.LaysOutPage(); a = a.Parent {
		if phrases := phrasesOf(a.Element, p.Element); len(phrases) > 0 && !a.Has(ax.Inline|ax.Spaced) && a.Closest(isFrame) == nil && hasPlainWords(a.Element) {
			return a, phrases
		}
	}
	return nil, nil
}

// recordPhrases adds to a record's phrases the buttons that no other has. One that starts the record is its name.
func recordPhrases(record, control *parts.Place) []string {
	phrases := phrasesOf(record.Element, control.Element)
	for _, button := range record.Buttons(control) {
		text := button.Text(maxNameBytes, nil)
		switch {
		case !words.HasWords(text) || button.HasTwin() && len(phrases) > 0:
		case record.StartsWith(button):
			phrases = slices.Insert(phrases, 0, text)
		case len(phrases) > 0 || record.Is(ax.Item):
			phrases = append(phrases, text)
		}
	}
	return phrases
}

func hasPlainWords(e *ax.Element) bool {
	return e.HoldsHeading || words.HasWords(e.Text(parts.SmallPart, func(e *ax.Element) bool { return e.Has(ax.Control) || e.IsMessage() }))
}

// phrasesOf returns the first texts of a part's cells and blocks, a heading first. It leaves out
// one element, buttons and inner records. The values of fields count only if there is nothing else.
func phrasesOf(part, without *ax.Element) []string {
	var headings, values []string
	reader := parts.Reader{OwnText: true, MaxRuns: 4 * maxPhrases, Skip: func(e *ax.Element) bool {
		switch {
		case e == without || e.IsMessage() || e.Role == "img" || e.Role == "button":
		case e.Is(ax.Field):
			values = append(values, e.Value)
		case e.Role == "heading" && len(headings) == 0 && words.HasWords(e.Name) && !e.Holds(func(inner *ax.Element) bool { return inner == without }):
			headings = append(headings, e.Name)
		default:
			return false
		}
		return true
	}}
	texts := reader.Read(part).Cells()
	if len(headings)+len(texts) == 0 && part.Is(ax.Item) {
		return slices.DeleteFunc(values, func(text string) bool { return !words.HasWords(text) })
	}
	return append(headings, texts[:min(len(texts), maxPhrases)]...)
}

// ranked orders phrases by how well they would serve as In. A phrase is not cut
// to the word that tells it from today's others, since that would fit tomorrow's.
func (n *namer) ranked(phrases []string) []string {
	var firm, joined, parts, varying []string
	for i, whole := range phrases {
		phrase := words.First(whole, maxInWords)
		if !n.isSteady(phrase) {
			varying = append(varying, phrase)
			// One word that is left of "Order 48151623" is that of every order.
			if part := n.known.Longest(phrase); strings.Contains(part, " ") && i == 0 {
				firm = append(firm, part)
			} else if strings.Contains(part, " ") {
				parts = append(parts, part)
			}
			continue
		}
		firm = append(firm, phrase)
		if i+1 < len(phrases) && n.isSteady(phrases[i+1]) {
			joined = append(joined, phrase+cellMark+words.First(phrases[i+1], maxInWords))
		}
	}
	const early = 3
	first := min(len(firm), early)
	return slices.Concat(firm[:first], joined[:min(len(joined), early-1)], parts[:min(len(parts), 1)], varying[:min(len(varying), 1)], firm[first:], varying)
}

// surroundings returns the names and headings of the parts around an element, the nearest first, and then their first words.
func (n *namer) surroundings() []string {
	var titles, texts []string
	for inner := n.place; inner.Parent != nil && len(titles) < maxPhrases; inner = inner.Parent {
		titles = append(titles, titlesAround(inner)...)
		if len(texts) < maxPhrases && !inner.Parent.LaysOutPage() {
			section, _ := inner.InParent().Section()
			phrases := phrasesOf(&ax.Element{Kids: section.Content()}, n.place.Element)
			texts = append(texts, phrases[:min(len(phrases), 2)]...)
		}
	}
	if beside := RowOf(n.place); beside != "" {
		texts = slices.Insert(texts, 0, beside)
	}
	var all []string
	for _, text := range append(titles, texts...) {
		if text = words.First(text, maxInWords); n.isSteady(text) {
			all = append(all, text)
		} else if part := n.known.Longest(text); part != "" {
			all = append(all, part)
		}
	}
	return all
}
