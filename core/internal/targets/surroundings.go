package targets

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/steady"
)

// This file finds the words around an element that a durable query takes for In.

const (
	maxCardChars = 400
	maxPhrases   = 12
	maxInWords   = 6
)

// record returns the row or card that the element acts on and what that says, or nil.
func (n *namer) record() (*Place, []string) {
	p := n.place
	for a := p; a.parent != nil && !isFrame(a.Element); a = a.parent {
		if !isRecord(a.Element) && (a == p || !a.isCardOf(p)) {
			continue
		}
		if phrases := phrasesOf(a.Element, p.Element); len(phrases) > 0 {
			return a, phrases
		}
	}
	return nil, nil
}

// isFrame matches the parts of a page whose controls belong to no record around them.
func isFrame(e *ax.Element) bool {
	return slices.Contains([]string{"dialog", "alertdialog", "navigation", "banner", "contentinfo", "menubar", "tablist", "main", "iframe"}, e.Role)
}

// isCardOf matches a small block without a role that says what a control in it acts on. It may be the only one of its list today.
func (p *Place) isCardOf(control *Place) bool {
	if p.Role != "" || p.Chars > maxCardChars || p.Has(ax.Inline|ax.Spaced) || p.isWholePage() || !control.Actionable() || !hasPlainWords(p.Element) {
		return false
	}
	for a := p.parent; a != nil; a = a.parent {
		if isRecord(a.Element) && a.Chars <= maxCardChars || isFrame(a.Element) && a.Role != "main" && a.Role != "iframe" {
			return false
		}
	}
	hasPeer := new(scope).hasPeer(p)
	if control.IsField() {
		return hasPeer && !hasPeerField(p, control) && control.Name != "" && !strings.Contains(p.Text(maxCardChars, nil), control.Name)
	}
	return hasPeer && control.Role != "link" || !holdsField(p.Element) && (control.Role == "button" || hasSubheading(p.Element))
}

// hasPeerField tells the row of a form, whose neighbours have fields with other names, from a card.
func hasPeerField(p, field *Place) bool {
	near := p.parent.Kids[max(0, p.index-2):min(len(p.parent.Kids), p.index+3)]
	return slices.ContainsFunc(near, func(k ax.Kid) bool { return k.El != nil && holdsField(k.El) && !holdsNamed(k.El, field.Name) })
}

func holdsNamed(e *ax.Element, name string) bool {
	return e.Name == name || slices.ContainsFunc(e.Kids, func(k ax.Kid) bool { return k.El != nil && holdsNamed(k.El, name) })
}

func hasSubheading(e *ax.Element) bool {
	return slices.ContainsFunc(e.Kids, func(k ax.Kid) bool { return k.El != nil && k.El.Role == "heading" && level(k.El) != "1" })
}

func hasPlainWords(e *ax.Element) bool {
	return hasSubheading(e) || steady.HasWords(e.Text(maxCardChars, func(e *ax.Element) bool { return e.Has(ax.Control) || e.IsMessage() }))
}

func (p *Place) inHeading() bool { return p.parent != nil && p.parent.Role == "heading" }

// phrasesOf returns the first texts of a part's cells and blocks, a heading first. It leaves out
// one element, buttons and inner records. The values of fields count only if there is nothing else.
func phrasesOf(part, without *ax.Element) []string {
	var headings, texts, values []string
	var run strings.Builder
	flush := func() {
		if text := strings.Join(strings.Fields(run.String()), " "); steady.HasWords(text) {
			texts = append(texts, text)
		}
		run.Reset()
	}
	var walk func(*ax.Element)
	walk = func(e *ax.Element) {
		for _, k := range e.Kids {
			switch inner := k.El; {
			case len(texts) >= maxPhrases:
				return
			case inner == nil:
				run.WriteString(k.Text)
			case inner == without || inner.Role == "button" || isRecord(inner) || inner.IsMessage():
				flush()
			case inner.IsField():
				if flush(); steady.HasWords(inner.Value) {
					values = append(values, inner.Value)
				}
			case inner.Role == "heading" && len(headings) == 0 && !holds(inner, without) && steady.HasWords(inner.Name):
				flush()
				headings = append(headings, inner.Name)
			case inner.Has(ax.Inline):
				walk(inner)
			default:
				flush()
				walk(inner)
				flush()
			}
		}
	}
	walk(part)
	if flush(); len(headings)+len(texts) == 0 {
		return values
	}
	return append(headings, texts...)
}

// ranked orders phrases by how well they would serve as In. A phrase is not cut
// to the word that tells it from today's others, since that would fit tomorrow's.
func (n *namer) ranked(phrases []string) []string {
	var firm, joined, parts, varying []string
	for i, whole := range phrases {
		phrase := firstWords(whole, maxInWords)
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
		if i+1 < len(phrases) && phrase == whole && n.isSteady(phrases[i+1]) {
			joined = append(joined, phrase+" "+firstWords(phrases[i+1], maxInWords))
		}
	}
	const early = 3
	first := min(len(firm), early)
	return slices.Concat(firm[:first], joined[:min(len(joined), early-1)], parts[:min(len(parts), 1)], varying[:min(len(varying), 1)], firm[first:], varying)
}

// surroundings returns the names and headings of the parts around an element, the nearest first, and then their first words.
func (n *namer) surroundings() []string {
	var titles, texts []string
	for inner := n.place; inner.parent != nil; inner = inner.parent {
		part := inner.parent
		if part.Name != "" && !part.Has(ax.NamedByOwnText) {
			titles = append(titles, part.Name)
		}
		kids, _ := part.section(inner.index)
		if first := kids[0].El; first != nil && first.Role == "heading" && first != inner.Element && first.Name != "" {
			titles = append(titles, first.Name)
		}
		if !part.isWholePage() && len(texts) < maxPhrases {
			phrases := phrasesOf(&ax.Element{Kids: kids}, n.place.Element)
			texts = append(texts, phrases[:min(len(phrases), 2)]...)
		}
	}
	var all []string
	for _, text := range append(titles, texts...) {
		if text = firstWords(text, maxInWords); n.isSteady(text) {
			all = append(all, text)
		} else if part := n.known.Longest(text); part != "" {
			all = append(all, part)
		}
	}
	return all
}
