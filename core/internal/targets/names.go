package targets

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// A longer value or text is no name of its control.
const maxNameBytes = 200

// name is something that a person may call an element by.
type name struct {
	text   string
	source source
}

// namesOf returns the names of an element, the best first.
func namesOf(p *parts.Place) (names []name) {
	add := func(text string, from source) {
		if text != "" {
			names = append(names, name{text, from})
		}
	}
	var field parts.Field
	if p.IsField() || p.LacksLabel() {
		field = p.Field()
	}
	caption := parts.Caption(p.Element)
	if field.Box != nil && field.Label != "" {
		add(field.Label, sourceOfLabel(field))
		add(caption, fromValue)
		add(field.Value(), fromValue)
	} else {
		add(p.Undoubled(caption), fromName)
	}
	if label := p.Label(); label != caption {
		add(label, fromValue)
	}
	for _, key := range []string{"placeholder", "hint"} {
		text, _ := p.Attr(key)
		add(text, fromHint)
	}
	if p.Name == "" && p.Is(ax.Field) {
		add(p.LabelBeside(), fromNeighbour)
	}
	if field.Box == nil && p.IsField() {
		add(field.Label, fromNeighbour)
	}
	if len(p.Value) <= maxNameBytes {
		add(p.Value, fromValue)
	}
	return names
}

func sourceOfLabel(dropdown parts.Field) source {
	if dropdown.OwnLabel() != "" {
		return fromName
	}
	return fromNeighbour
}

// looseLabel returns a text beside an element that only a step which fills in may call it by. A click on those words means the words.
func (s *search) looseLabel(p *parts.Place) string {
	switch {
	case !s.fillsIn(), !p.LacksLabel():
		return ""
	case p.Has(ax.Opener):
		return p.Field().Label
	case p.Has(ax.Dropdown) && p.Field().Label != "":
		return ""
	}
	return p.LabelBeside()
}

// isOneControl says whether all text in an element is its label, and not that of a row or a box that takes clicks.
func isOneControl(e *ax.Element) bool {
	return e.Has(ax.Control) || e.Actionable() && e.Controls == 0 && e.Chars <= maxNameBytes && !e.Is(ax.Item)
}

// ownText returns what a control shows, without its icons and the controls within it.
func ownText(e *ax.Element) words.Passage {
	return parts.Reader{Skip: func(e *ax.Element) bool { return e.WantsRef() || e.Role == "img" }}.Read(e)
}

// showsValue says whether the text on a control is what it holds, and not its label.
func showsValue(e *ax.Element) bool {
	return e.Is(ax.TextField) && (e.Role != "combobox" || e.Name != "" || e.Value != "")
}

// named appends the elements in a span that have the name, or that the selector matched.
func (s *search) named(span parts.Span, enter filter, found []Match) []Match {
	for i := span.From; i < span.To; i++ {
		e := span.Kids[i].El
		// A field with no name goes by the text beside it, within its record.
		if e == nil || !e.Digest.Holds(s.name.Digest) && (!e.HoldsUnnamedField || e.Is(ax.Item)) || !s.goesOn() {
			continue
		}
		if p := span.Child(i); enter.allows(p) {
			found = s.named(p.All(), enter, s.appendIfNamed(found, p))
		}
	}
	return found
}

func (s *search) appendIfNamed(found []Match, p *parts.Place) []Match {
	switch {
	case s.Selected != nil:
		if s.Selected[p.Key] {
			found = append(found, Match{Place: p, Name: p.Label(), Rank: words.Same, source: fromName})
		}
		return found
	case p.Role == "" && p.Name == "" && !p.WantsRef(), !s.hasRole(p.Element):
		return found
	case s.name.IsEmpty() && s.Role != "":
		m := Match{Place: p, Rank: words.Same, source: fromName}
		if names := namesOf(p); len(names) > 0 && names[0].source != fromValue {
			m.Name = names[0].text
		}
		return append(found, m)
	}
	if m := s.bestName(p); m.Rank != words.None {
		if len(found) == cap(found) { // A long list would be copied more often by append.
			found = slices.Grow(found, 2*len(found))
		}
		found = append(found, m)
	}
	return found
}

func (s *search) hasRole(e *ax.Element) bool {
	return s.Role == "" || s.Role == e.ShownRole() || s.Role == "textbox" && e.Role == "searchbox" || s.Role == "combobox" && e.Has(ax.Dropdown)
}

// bestName returns the name that fits best. A whole label beats any value.
func (s *search) bestName(p *parts.Place) (best Match) {
	consider := func(m Match) {
		if m.Rank > best.Rank && (m.source != fromValue || !best.Rank.IsWhole()) {
			best = m
		}
	}
	names := namesOf(p)
	if label := s.looseLabel(p); label != "" {
		names = append(names, name{label, fromNeighbour})
	}
	for _, n := range append(names, s.namesInRow(p)...) {
		if n.text != s.lastName {
			s.lastName, s.lastRank = n.text, s.name.Name(words.Plain(n.text))
		}
		consider(Match{Place: p, Name: n.text, Rank: s.lastRank, source: n.source})
		if !s.lastRank.IsWhole() && n.source == fromName && s.name.Words() > 1 && s.name.Name(words.Plain(withoutArticles(n.text))) >= words.Closed {
			consider(Match{Place: p, Name: n.text, Rank: words.Decorated, source: n.source})
		}
	}
	if best.Rank < words.Closed && p.Chars > 0 && isOneControl(p.Element) && (!showsValue(p.Element) || p.Chars <= maxNameBytes) {
		text, from := ownText(p.Element), fromName
		if showsValue(p.Element) || p.Has(ax.Dropdown) && p.Field().Label != "" {
			from = fromValue
		}
		if rank := s.name.Name(text); rank != words.None {
			consider(Match{Place: p, Name: text.String(), Rank: rank, source: from})
		}
		// A badge may have only a margin before it, as in Inbox<b>3</b>.
		if apart := words.Passage(strings.ReplaceAll(string(text), string(words.PartBreak), " ")); apart != text && s.name.Name(apart) == words.Decorated {
			consider(Match{Place: p, Name: apart.String(), Rank: words.Decorated, source: from})
		}
	}
	return best
}

var articles = strings.NewReplacer(" a ", " ", " an ", " ", " the ", " ")

// withoutArticles makes "Add user" of "Add a user". A capital, as in "Plan A costs", is no article.
func withoutArticles(name string) string { return articles.Replace(name) }

// texts returns the page's text in a span that has the name. Each match is the innermost element
// with the words or, given a role, the nearest around them that has it.
func (s *search) texts(span parts.Span, enter filter) (found []Match) {
	for _, h := range findWords(s.walk, s.name, false, span, enter) {
		if h.origin != inText && (s.Role != "text" || h.origin != inLabel) && (s.Role == "" || h.origin == inValue) {
			continue
		}
		m := Match{Place: h.Place, Name: h.text.String(), Rank: h.rank, source: fromText}
		switch {
		case s.Role != "" && s.Role != "text":
			// An element of that role whose own name has the words was found by it.
			m.Place = h.Closest(func(p *parts.Place) bool { return s.hasRole(p.Element) })
			if m.Place == nil || isOneControl(m.Element) {
				continue
			}
		case h.origin == inText:
			s.narrowToInline(&m, h.Span, maxInlineDepth)
			if box := m.Closest(func(p *parts.Place) bool { return p.Actionable() || p.Chars > 4*parts.SmallPart }); box != nil && box.Actionable() {
				m.source = fromBox
			}
		}
		if m.Key.ID() != 0 {
			found = append(found, m)
		}
	}
	return found
}

const maxInlineDepth = 8

// narrowToInline moves a match from a run of text to the element within it that has the words, if one has.
func (s *search) narrowToInline(m *Match, run parts.Span, depth int) {
	for i := run.From; i < run.To && depth > 0; i++ {
		e := run.Kids[i].El
		if e == nil || ownsText(e) || !e.Digest.Holds(s.name.Digest) {
			continue
		}
		text := parts.Reader{}.Read(e)
		if rank := s.name.Name(text); rank != words.None {
			m.Place = run.Child(i)
			if rank.IsWhole() && !m.Rank.IsWhole() {
				m.Name, m.Rank = text.String(), words.Part
			}
			s.narrowToInline(m, m.All(), depth-1)
			return
		}
	}
}
