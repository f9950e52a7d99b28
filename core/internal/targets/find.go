// Package targets finds the element that an agent means by a name. It never
// guesses: where several fit, it returns them all. It knows nothing of readers
// or of what an agent was shown.
package targets

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/names"
)

// Use is what a tool will do with an element.
type Use int

// The uses.
const (
	// Point is for a click, a hover or a drag.
	Point Use = iota
	// Write wants a field for text, Choose a list, Fill any field, and Upload what takes files.
	Write
	Choose
	Fill
	Upload
	// Show wants a part of the page, and Read the text itself.
	Show
	Read
)

// Query is a target.
type Query struct {
	// Name is the text to match, and Role the role that the element must have, if any.
	Name, Role string
	// Selected, if not nil, holds the elements that a selector matched, in place of a name.
	Selected map[ax.Key]bool
	// In is words of the row, card, form, dialog or section around the element.
	In string
	// Nth picks among the matches, from 1 or from the end with -1.
	Nth   int
	Exact bool
	Use   Use
}

var roles = strings.Fields(`alert alertdialog application article audio banner blockquote button canvas cell checkbox clickable columnheader
	combobox complementary contentinfo dialog document feed figure form grid gridcell group heading iframe img link list listbox listitem log main
	menu menubar menuitem menuitemcheckbox menuitemradio meter navigation note option progressbar radio radiogroup region row rowheader search
	searchbox slider spinbutton status switch tab table tablist tabpanel text textbox timer toolbar tooltip tree treegrid treeitem video css`)

// Split takes the prefix off a target: a role or css, with no space after the colon.
func Split(target string) (prefix, rest string) {
	if prefix, rest, ok := strings.Cut(target, ":"); ok && slices.Contains(roles, prefix) && !strings.HasPrefix(rest, " ") {
		return prefix, rest
	}
	return "", target
}

// wholeMark starts an In whose words must be all of a cell, a label or a run of text.
const wholeMark = "="

// SplitIn takes that mark off the words of In.
func SplitIn(in string) (words string, whole bool) {
	if in == wholeMark {
		return in, false
	}
	return strings.CutPrefix(in, wholeMark)
}

// Match is an element that fits a query.
type Match struct {
	*Place
	// Name is the text by which it fits, and Whole says that all of that does.
	Name  string
	Whole bool
	// score orders the matches. Only those with the highest count.
	score score
	// part is the smallest part of the page that holds it and the words of In.
	part *Place
}

// Find returns the best matches of a query in reading order. With Nth there is
// one at most, and total says how many it was picked from.
func Find(root *ax.Element, q Query) (matches []Match, total int) {
	s := newSearch(q)
	matches = s.narrow(s.in(root), q.In)
	if q.Nth == 0 {
		return matches, len(matches)
	}
	at := q.Nth - 1
	if q.Nth < 0 {
		at = len(matches) + q.Nth
	}
	if at < 0 || at >= len(matches) {
		return nil, len(matches)
	}
	return matches[at : at+1], len(matches)
}

// narrow keeps the best of the matches that stand among some words, if any are given.
func (s *search) narrow(matches []Match, in string) []Match {
	if in != "" {
		words, whole := SplitIn(in)
		matches = within(s, matches, names.Normalize(words), whole)
	}
	return distinct(best(matches))
}

type search struct {
	Query
	text    string
	digest  names.Digest
	matches []Match
	// skip, if not nil, leaves out some kids of an element in which the text was found already.
	skip func(parent *ax.Element, index int) bool
	// lastName has the rank lastRank. The controls of a long list repeat their names.
	lastName string
	lastRank names.Rank
}

func newSearch(q Query) *search {
	s := &search{Query: q, text: names.Normalize(q.Name)}
	if q.Selected == nil {
		s.digest = names.DigestOf(s.text)
	}
	return s
}

func (s *search) in(root *ax.Element) []Match {
	s.visit(&Place{Element: root})
	return s.matches
}

// mayMatchIn is false only if neither an element nor any within it can match.
// A field with no name goes by the text beside it, within its record.
func (s *search) mayMatchIn(e *ax.Element) bool {
	return e.Digest.Holds(s.digest) || e.HoldsUnnamedField && !isRecord(e)
}

func (s *search) rank(name string) names.Rank {
	if name != s.lastName {
		s.lastName, s.lastRank = name, names.Match(s.text, names.Normalize(name))
	}
	return s.lastRank
}

// visit returns whether it found the text in the element, so that only the innermost one counts.
func (s *search) visit(p *Place) (found bool) {
	before := len(s.matches)
	if s.Selected != nil && s.Selected[p.Key] {
		s.add(Match{Place: p, Name: p.Label(), Whole: true}, names.Whole, 1)
	} else if s.Selected == nil && s.Use != Read && (p.Role != "" || p.Name != "" || p.Ref != 0) {
		s.tryNames(p)
	}
	found = len(s.matches) > before && s.matches[before].score[scoreControl] > 0
	for i, k := range p.Kids {
		if k.El == nil || !s.mayMatchIn(k.El) || found && s.skip != nil && s.skip(p.Element, i) {
			continue
		}
		if k.El.Chars > 0 || k.El.Refs > 0 || k.El.Ref != 0 || k.El.Name != "" || len(k.El.Kids) > 0 || s.Selected != nil {
			found = s.visit(&Place{Element: k.El, parent: p, index: i}) || found
		}
	}
	if !found && s.Selected == nil && p.Digest.Holds(s.digest) && (s.Role == "" || s.Role == "text" || s.Role == p.Role) {
		found = s.tryText(p)
	}
	return found
}

// tryNames matches the names of a control or of a named part.
func (s *search) tryNames(p *Place) {
	if s.Role != "" && s.Role != p.ShownRole() && (s.Role != "textbox" || p.Role != "searchbox") {
		return
	}
	if s.text != "" && p.Ref == 0 && p.Name == "" && p.Value == "" && len(p.Attrs) == 0 && !p.IsField() { // It has no names, as most rows and cells.
		return
	}
	own, others := p.names()
	own = p.Undoubled(own)
	if s.text == "" && s.Role != "" {
		s.add(Match{Place: p, Name: own, Whole: true}, names.Whole, 1)
		return
	}
	top, topRank, isOwn := own, s.rank(own), int32(1)
	for _, name := range others {
		if rank := s.rank(name); rank > topRank {
			top, topRank, isOwn = name, rank, 0
		}
	}
	s.add(Match{Place: p, Name: top, Whole: topRank == names.Whole}, topRank, isOwn)
}

// tryText matches an element's visible text, where it has some of its own or is short.
func (s *search) tryText(p *Place) bool {
	const maxJoinedChars = 400
	own := slices.ContainsFunc(p.Kids, func(k ax.Kid) bool { return k.El == nil && strings.TrimSpace(k.Text) != "" })
	if p.Chars == 0 || p.Chars > maxJoinedChars && !own || p.Key.ID() == 0 {
		return false
	}
	text := p.Text(maxTextBytes, nil)
	rank := names.Match(s.text, names.Normalize(text))
	before := len(s.matches)
	s.add(Match{Place: p, Name: text, Whole: rank == names.Whole}, rank, -1)
	return len(s.matches) > before
}

// The places in a score, from the weightiest on.
const (
	scoreUsable = iota
	scoreControl
	scoreOpen
	scoreRank
	scoreInMenu
	scoreOnScreen
	scoreOwnName
	scoreLength
)

type score [scoreLength]int32

// compare looks at the first few places of two scores.
func (s *score) compare(other *score, places int) int {
	for i := range places {
		if s[i] != other[i] {
			return int(s[i] - other[i])
		}
	}
	return 0
}

// add keeps a match. source is 1 for the element's name, 0 for another of its names, and -1 for its text.
func (s *search) add(m Match, rank names.Rank, source int32) {
	if rank == names.None || s.Exact && rank != names.Whole {
		return
	}
	m.score[scoreRank] = int32(rank)
	if s.Selected == nil {
		m.score[scoreUsable], m.score[scoreOwnName] = usable(m.Element, s.Use, source >= 0), max(source, 0)
		m.score[scoreOpen], m.score[scoreInMenu] = m.layer()
		m.score[scoreControl] = boolInt(source >= 0 && (m.Actionable() || s.Use == Show || s.Role != ""))
		m.score[scoreOnScreen] = boolInt(!m.isOffscreen())
	}
	if len(s.matches) == cap(s.matches) { // A long list would be copied more often by append.
		s.matches = slices.Grow(s.matches, 2*len(s.matches))
	}
	s.matches = append(s.matches, m)
}

func boolInt(b bool) int32 {
	if b {
		return 1
	}
	return 0
}

// usable says how well an element suits a use.
func usable(e *ax.Element, use Use, byName bool) int32 {
	kind, _ := e.Attr("type")
	switch is := func(roles ...string) bool { return slices.Contains(roles, e.Role) }; {
	case !byName:
		return 0
	case use == Write:
		return boolInt(is("textbox", "searchbox", "combobox", "spinbutton", "slider"))
	case use == Choose && is("combobox", "listbox", "menu", "radiogroup"):
		return 2
	case use == Choose:
		return boolInt(e.Actionable() && !is("link", "checkbox", "radio", "option"))
	case use == Fill:
		return boolInt(e.IsField())
	case use == Upload:
		return boolInt(kind == "file")
	case use == Show:
		return boolInt(!e.Actionable())
	}
	return 0
}

func topScore(matches []Match) (top score) {
	for i := range matches {
		if matches[i].score.compare(&top, scoreLength) > 0 {
			top = matches[i].score
		}
	}
	return top
}

func best(matches []Match) (kept []Match) {
	top := topScore(matches)
	for _, m := range matches {
		if m.score == top {
			kept = append(kept, m)
		}
	}
	return kept
}

// distinct counts links with one name and one URL as one, and so a box and the control of its name within it.
func distinct(matches []Match) (kept []Match) {
	links := map[[2]string]bool{}
	for _, m := range matches {
		// Links that a script serves may share a fragment and do different things.
		if url, ok := m.Attr("url"); ok && !m.isScripted(url) {
			key := [2]string{names.Normalize(m.Name), url}
			if links[key] {
				continue
			}
			links[key] = true
		}
		if last := len(kept) - 1; last >= 0 && m.parent.liesIn(kept[last].Element) && !kept[last].Has(ax.Control) && m.score[scoreControl] > 0 {
			kept = kept[:last]
		}
		kept = append(kept, m)
	}
	return kept
}
