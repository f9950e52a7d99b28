package targets

import (
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// hit is where some words stand on a page: in a run of kids, or in what an element says of itself.
type hit struct {
	parts.Span
	text   words.Passage
	rank   words.Rank
	origin origin
}

type origin int8

const (
	inText origin = iota
	// inLabel is a control's name, or the text on it.
	inLabel
	// inName is the name of a picture or of a part of the page.
	inName
	inValue
)

// findWords returns the innermost places in a span that have some words, in about reading order.
// It reads each text a bounded number of times, however deep the page is.
func findWords(w *walk, q words.Query, acrossBlocks bool, span parts.Span, enter filter) []hit {
	s := wordSearch{walk: w, query: q, acrossBlocks: acrossBlocks, enter: enter}
	s.span(span, false)
	return s.hits
}

type wordSearch struct {
	*walk
	query        words.Query
	acrossBlocks bool
	enter        filter
	hits         []hit
}

// ownsText says whether an element's text is read apart from the sentence around it.
func ownsText(e *ax.Element) bool {
	return !e.Has(ax.Inline) || e.Actionable() || e.Controls > 0 || e.Role == "img" || e.Is(ax.Item|ax.Cell)
}

func (s *wordSearch) try(span parts.Span, text words.Passage, from origin) bool {
	rank := s.query.Text(text, s.acrossBlocks)
	if rank != words.None {
		s.hits = append(s.hits, hit{span, text, rank, from})
	}
	return rank != words.None
}

// span searches some kids. Within a control, it looks only for other controls.
func (s *wordSearch) span(span parts.Span, inControl bool) (found bool) {
	readsRuns, runStart := !inControl && ownsText(span.Element), span.From
	for i := span.From; i <= span.To; i++ {
		var e *ax.Element
		if i < span.To {
			e = span.Kids[i].El
		}
		if i == span.To || e != nil && ownsText(e) {
			found = readsRuns && runStart < i && s.run(parts.Span{Place: span.Place, From: runStart, To: i}) || found
			runStart = i + 1
		}
		if e != nil && e.Digest.Holds(s.query.Digest) && s.goesOn() {
			if p := span.Child(i); s.enter.allows(p) && !isDenied(p) {
				found = s.element(p, inControl) || found
			}
		}
	}
	return found || readsRuns && s.phrase(span)
}

// isDenied matches a link or a badge right after a "not".
func isDenied(p *parts.Place) bool {
	if !p.Has(ax.Inline|ax.Spaced) || p.Chars > parts.ShortText || p.Is(ax.Field|ax.Cell) || p.Role == "button" {
		return false
	}
	from := p.Index
	for from > max(0, p.Index-2) && (p.Parent.Kids[from-1].El == nil || !ownsText(p.Parent.Kids[from-1].El)) {
		from--
	}
	return from < p.Index && words.EndsInNegation(parts.Reader{}.ReadKids(p.Parent.Element, from, p.Index).String())
}

func (s *wordSearch) element(p *parts.Place, inControl bool) (found bool) {
	if !isOneControl(p.Element) {
		found = s.span(p.All(), inControl)
		if p.Name != "" && (!found || !p.Has(ax.NamedByOwnText)) && !inControl {
			found = s.try(p.All(), words.Plain(p.Name), inName) || found
		}
		return s.try(p.All(), words.Plain(p.Value), inValue) || found
	}
	shown, label := ownText(p.Element), words.Plain(parts.Caption(p.Element))
	value := words.Plain(p.Value)
	switch {
	case showsValue(p.Element) && value == "":
		value = shown
	case !showsValue(p.Element) && s.query.Name(shown) >= s.query.Name(label):
		label = shown
	}
	found = s.try(p.All(), label, inLabel)
	found = s.try(p.All(), value, inValue) || found
	return p.Refs > 0 && s.span(p.All(), true) || found
}

// run tries the text between two elements that own theirs. A field's label was tried as the field's name.
func (s *wordSearch) run(run parts.Span) bool {
	if !s.try(run, parts.Reader{Skip: ownsText}.ReadKids(run.Element, run.From, run.To), inText) {
		return false
	}
	if last := len(s.hits) - 1; labelsField(s.hits[last]) {
		s.hits = s.hits[:last]
	}
	return true
}

func labelsField(h hit) bool {
	const levels = 3
	text, span := h.text.String(), h.Span
	isLabelled := func(e *ax.Element) bool { return e.Is(ax.Field) && e.Name == text }
	for range levels {
		near := span.Kids[max(0, span.From-2):min(len(span.Kids), span.To+2)]
		if slices.ContainsFunc(near, func(k ax.Kid) bool {
			return k.El != nil && k.El.HoldsField && k.El.Controls <= 2 && (isLabelled(k.El) || k.El.Holds(isLabelled))
		}) {
			return true
		}
		if span.Parent == nil {
			break
		}
		span = span.InParent()
	}
	return false
}

// phrase tries words that no one kid has all of, such as those of a sentence with a link in it.
func (s *wordSearch) phrase(span parts.Span) bool {
	const maxKids = 40
	kids := span.Content()
	if len(kids) < 2 || s.query.Words() < 2 || len(kids) > maxKids && !parts.HasBareText(kids) {
		return false
	}
	try := func(withButtons bool) bool {
		isApart := func(e *ax.Element) bool {
			return e.Chars > parts.SmallPart && !e.Has(ax.Inline) || e.Is(ax.TextField|ax.Dialog|ax.Form) || e.Role == "button" && !withButtons
		}
		return s.try(span, parts.Reader{Skip: isApart, OwnText: true}.ReadKids(span.Element, span.From, span.To), inText)
	}
	return try(false) || span.Controls > 0 && try(true)
}
