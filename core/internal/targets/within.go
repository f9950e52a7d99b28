package targets

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/names"
)

func isRecord(e *ax.Element) bool {
	return e.Role == "row" || e.Role == "listitem" || e.Role == "article" || e.Role == "treeitem" || e.Role == "option"
}

// isPart matches what its role makes a part of the page.
func isPart(e *ax.Element) bool {
	switch e.Role {
	case "form", "dialog", "alertdialog", "region", "group", "table", "grid", "tabpanel", "navigation", "complementary", "search", "iframe", "banner", "contentinfo":
		return true
	}
	return isRecord(e)
}

// within keeps the matches that stand in a part with some words. A match whose
// part holds another's smaller part gives way to that one. With whole, a
// part counts only if the words are all of some text in it.
func within(of *search, matches []Match, words string, whole bool) []Match {
	s := scope{words: words, digest: names.DigestOf(words), search: of, matches: matches, verdicts: map[*ax.Element]bool{}}
	var kept []Match
	enclosing := map[*Place]bool{}
	for _, m := range matches {
		if m.part = s.partOf(m.Place); m.part == nil && m.Whole {
			m.part = s.barOf(m.Place)
		}
		if m.part != nil && (!whole || s.hasRun(m.part.Element)) {
			kept = append(kept, m)
		}
	}
	// Text or a label in a smaller part must not push out the control that is meant.
	top := topScore(kept)
	kept = slices.DeleteFunc(kept, func(m Match) bool { return top.compare(&m.score, scoreOpen) > 0 })
	for _, m := range kept {
		for a := m.part.parent; a != nil; a = a.parent {
			enclosing[a] = true
		}
	}
	kept = slices.DeleteFunc(kept, func(m Match) bool { return enclosing[m.part] })
	// Words that are a whole label or cell mean that part, rather than one that has them within a sentence.
	if named := slices.DeleteFunc(slices.Clone(kept), func(m Match) bool { return len(kept) > 1 && !s.hasWhole(m.part.Element) }); len(named) > 0 {
		return named
	}
	return kept
}

// hasWhole says whether the words are all of some name or text within an element.
func (s *scope) hasWhole(e *ax.Element) bool {
	if e.Name != "" && names.Normalize(e.Name) == s.words || e.Chars <= 2*len(s.words) && !e.Has(ax.Inline) && names.Normalize(e.Text(maxValueBytes, nil)) == s.words {
		return true
	}
	return slices.ContainsFunc(e.Kids, func(k ax.Kid) bool { return k.El != nil && s.hasWhole(k.El) })
}

// hasRun is hasWhole, and also takes a text between two elements, or a link within a sentence.
func (s *scope) hasRun(e *ax.Element) bool {
	is := func(text string) bool {
		return len(text) >= len(s.words)/2 && strings.TrimPrefix(names.Normalize(text), wholeMark) == s.words
	}
	if is(e.Name) || e.Chars <= 2*len(s.words) && is(e.Text(maxValueBytes, nil)) {
		return true
	}
	for _, k := range e.Kids {
		if k.El == nil && is(k.Text) || k.El != nil && s.hasRun(k.El) {
			return true
		}
	}
	return false
}

// scope looks for the words of In around matches.
type scope struct {
	words   string
	digest  names.Digest
	search  *search
	matches []Match
	// holders are the best matches and all elements around them, once isHolder was called.
	holders map[*ax.Element]bool
	// verdicts remembers which siblings hold the words, since a long list asks again for each of its rows.
	verdicts map[*ax.Element]bool
}

func (s *scope) isHolder(e *ax.Element) bool {
	if len(s.matches) == 0 || !s.search.mayMatchIn(e) {
		return false
	}
	if s.holders == nil {
		s.holders = make(map[*ax.Element]bool, 3*len(s.matches))
		top := topScore(s.matches)
		for _, m := range s.matches {
			for a := m.Place; m.score == top && a != nil && !s.holders[a.Element]; a = a.parent {
				s.holders[a.Element] = true
			}
		}
	}
	return s.holders[e]
}

func (s *scope) has(text string) bool {
	return text != "" && names.Match(s.words, names.Normalize(text)) != names.None
}

// partOf returns the smallest part around a place that has the words, or nil.
func (s *scope) partOf(p *Place) *Place {
	if isRecord(p.Element) && p.Digest.Holds(s.digest) && s.has(textOf(p.Element, nil)) {
		return p
	}
	inRecord, unchecked := false, p
	for inner := p; inner.parent != nil; inner = inner.parent {
		part := inner.parent
		if !part.Digest.Holds(s.digest) {
			continue
		}
		kids, headed := part.section(inner.index)
		if part.isWholePage() && !headed {
			continue
		}
		inRecord, unchecked = inRecord || s.hasRecordBetween(unchecked, part, p), part
		if inRecord && s.aboveRecordHas(part, inner, kids) || !inRecord && s.has(part.Name+" "+textOf(&ax.Element{Kids: kids}, func(e *ax.Element) bool { return s.isOther(e, p) })) {
			return part
		}
	}
	return nil
}

// hasRecordBetween says whether from, or an element around it within a part, is a record. The match itself is one only by its role.
func (s *scope) hasRecordBetween(from, part, match *Place) bool {
	for a := from; a != part; a = a.parent {
		if isRecord(a.Element) {
			return true
		}
	}
	for a := from; a != part; a = a.parent {
		if a != match && s.hasPeer(a) && hasOwnWords(a.Element) {
			return true
		}
	}
	return false
}

// barOf returns the navigation bar of which a place is a plain entry, if that has the words. Its entries are no records.
func (s *scope) barOf(p *Place) *Place {
	const maxDepth = 5
	for a, depth := p.parent, 0; a != nil && depth < maxDepth; a, depth = a.parent, depth+1 {
		switch {
		case isRecord(a.Element) && (a.Chars > p.Chars || a.Controls > 1):
			return nil
		case a.Role == "navigation" || a.Role == "menubar" || a.Role == "tablist":
			if a.Digest.Holds(s.digest) && s.has(textOf(a.Element, nil)) {
				return a
			}
			return nil
		}
	}
	return nil
}

// isOther matches a record or a part of the page that a place is not in.
func (s *scope) isOther(e *ax.Element, p *Place) bool {
	if !isRecord(e) && e.Role != "form" && e.Role != "dialog" && (p.liesIn(e) || !s.isHolder(e)) {
		return false
	}
	for a := p; a != nil; a = a.parent {
		if a.Element == e {
			return false
		}
		// The items of a list within the place's own record are that record's text.
		if a != p && isRecord(a.Element) && !s.isHolder(e) {
			return !holds(a.Element, e)
		}
	}
	return isRecord(e) || e.Role == "form" || e.Role == "dialog" || e.Chars > 0 && hasOwnWords(e)
}

func holds(outer, e *ax.Element) bool {
	return outer == e || slices.ContainsFunc(outer.Kids, func(k ax.Kid) bool { return k.El != nil && holds(k.El, e) })
}

// aboveRecordHas looks for the words in what a part says of itself, which leaves out the records in it.
func (s *scope) aboveRecordHas(part, inner *Place, kids []ax.Kid) bool {
	if s.has(part.Name) {
		return true
	}
	if len(kids) > maxSiblings { // It is a list, whose own words stand at its start.
		kids = kids[:min(inner.index, 3)]
	}
	for _, k := range kids {
		switch {
		case k.El == nil:
			if s.has(k.Text) {
				return true
			}
		case k.El == inner.Element || isRecord(k.El) || !k.El.Digest.Holds(s.digest):
		case !s.isHolder(k.El) && (k.El.Role == "heading" || !resembles(k.El, inner.Element)):
			if _, known := s.verdicts[k.El]; !known {
				s.verdicts[k.El] = s.has(textOf(k.El, func(e *ax.Element) bool { return isRecord(e) || e.Role == "form" }))
			}
			if s.verdicts[k.El] {
				return true
			}
		}
	}
	return false
}

const maxSiblings = 50

// hasPeer says whether a block is a record by its neighbours: one holds a twin, or is built like it.
func (s *scope) hasPeer(p *Place) bool {
	if p.Has(ax.Inline) || p.parent.Role == "row" {
		return false
	}
	near := p.parent.Kids[max(0, p.index-4):min(len(p.parent.Kids), p.index+5)]
	return slices.ContainsFunc(near, func(k ax.Kid) bool {
		return k.El != nil && k.El != p.Element && (s.isHolder(k.El) && hasOwnWords(k.El) || k.El.Role != "heading" && resembles(k.El, p.Element))
	})
}

// resembles says whether two blocks look like records of one list: they start
// with the same word, or have the same role and about the same parts.
func resembles(a, b *ax.Element) bool {
	if a.Role != b.Role || a.Chars == 0 || b.Chars == 0 || holdsField(a) != holdsField(b) {
		return false
	}
	first := func(e *ax.Element) string {
		word, _, _ := strings.Cut(e.Text(1, nil), " ")
		return word
	}
	apart := countParts(a) - countParts(b)
	return first(a) == first(b) || apart >= -1 && apart <= 1 && min(countParts(a), countParts(b)) > 1
}

func countParts(e *ax.Element) (n int) {
	for _, k := range e.Kids {
		if k.El != nil || strings.TrimSpace(k.Text) != "" {
			n++
		}
	}
	return n
}

// hasOwnWords says whether a block says more than the names of its buttons.
func hasOwnWords(e *ax.Element) bool {
	return e.Role != "button" && e.Role != "link" && e.Text(1, func(e *ax.Element) bool { return e.Role == "button" }) != "" && !holdsOnlyButtons(e)
}

func holdsOnlyButtons(e *ax.Element) bool {
	return e.Chars < maxValueBytes && strings.Trim(e.Text(maxValueBytes, func(e *ax.Element) bool { return e.Role == "button" }), " |·/") == ""
}

// section returns the kids from the heading before an index up to the next, if there are several headings.
func (p *Place) section(index int) (own []ax.Kid, headed bool) {
	kids := p.Kids
	if len(kids) > 20*maxSiblings || !p.HoldsHeading {
		return kids, false
	}
	isHeading := func(k ax.Kid) bool { return k.El != nil && k.El.Role == "heading" }
	start := index
	for start >= 0 && !isHeading(kids[start]) {
		start--
	}
	end := len(kids)
	if next := slices.IndexFunc(kids[index+1:], isHeading); next >= 0 {
		end = index + 1 + next
	}
	if start < 0 {
		return kids, false
	}
	return kids[start:end], level(kids[start].El) != "1"
}

// isWholePage matches the document, its body, its main landmark and wrappers around nearly all of it.
func (p *Place) isWholePage() bool {
	const minPageChars = 600
	root, depth := p, 0
	for root.parent != nil {
		root, depth = root.parent, depth+1
	}
	return !isPart(p.Element) && (p.Role == "main" || depth <= 2 || p.Chars > minPageChars && 10*p.Chars > 9*root.Chars)
}

// textOf is an element's text with the names of its fields and icons.
func textOf(e *ax.Element, skip func(*ax.Element) bool) string {
	var named []string
	text := e.Text(maxTextBytes, func(inner *ax.Element) bool {
		skipped := skip != nil && skip(inner)
		if !skipped && inner.Name != "" && !inner.Has(ax.NamedByOwnText) {
			named = append(named, inner.Name)
		}
		return skipped
	})
	return text + " | " + strings.Join(named, " | ")
}
