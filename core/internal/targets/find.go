package targets

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// Match is an element that fits a query.
type Match struct {
	*parts.Place
	// Name is the text by which it fits, and Rank how well.
	Name string
	Rank words.Rank
	// In is the text that the words of the query's In are only a part of, or empty.
	In string
	// Run is the kids with the words, for a match of FindText.
	Run    parts.Span
	source source
	// isUnsaid says that FindText does not take the words for what the page says.
	isUnsaid bool
}

// source is where a match has its text from. A higher one is preferred.
type source int8

const (
	fromValue source = iota
	// fromText is text of the page, which is no control's.
	fromText
	// fromSection is the title of a section whose only field has another name.
	fromSection
	// fromNeighbour is the text beside a field that has no name.
	fromNeighbour
	// fromBox is text in a row or a box that takes clicks.
	fromBox
	fromHint
	fromName
)

// IsBorrowed says that the element has no name, and was found by the text beside it.
func (m Match) IsBorrowed() bool { return m.source == fromNeighbour }

// IsBySection says that the element has another name, and was found as the only field under a title.
func (m Match) IsBySection() bool { return m.source == fromSection && m.Element.Name != "" }

// Result is what a query found.
type Result struct {
	// Matches are the best ones, in reading order. With Nth there is one at most.
	Matches []Match
	// Total is how many there were to pick from.
	Total int
	// Withheld are the matches that would be a guess, if there is no other.
	Withheld []Match
	// NoField says that the step wants a field, and that several elements have the name but none is one.
	NoField bool
	// Scope is what the words of In stand for.
	Scope Scope
}

// One returns the match if the query means no other.
func (r Result) One() (Match, bool) {
	if len(r.Matches) != 1 || r.Scope.Unsure {
		return Match{}, false
	}
	return r.Matches[0], true
}

// Find answers a query. If ctx ends meanwhile, the result is of no use.
func Find(ctx context.Context, root *ax.Element, q Query) Result {
	r := newSearch(ctx, root, q).run()
	r.Matches = q.distinct(r.Matches)
	isInFront := func(m Match) bool { return q.Front.HoldsAny([]ax.Key{m.Key}) }
	if q.Nth == 0 && q.Selected == nil && !r.Scope.Unsure && slices.ContainsFunc(r.Matches, isInFront) {
		r.Matches = slices.DeleteFunc(r.Matches, func(m Match) bool { return !isInFront(m) })
	}
	if q.Nth == 0 && q.Selected == nil && len(r.Matches) > 1 { // Nth counts them all, as a person would.
		r.Matches = q.withoutFalseRivals(r.Matches)
	}
	r.Total = len(r.Matches)
	if q.Nth == 0 {
		return r
	}
	at := q.Nth - 1
	if q.Nth < 0 {
		at = r.Total + q.Nth
	}
	r.Scope.Unsure = r.Scope.Crowded
	if at < 0 || at >= r.Total {
		r.Matches = nil
	} else {
		r.Matches = r.Matches[at : at+1]
	}
	return r
}

// walk lets a long search end with its call.
type walk struct {
	ctx     context.Context
	visited int
	ended   bool
}

func (w *walk) goesOn() bool {
	const visitsPerPoll = 1024
	if w.visited++; w.visited%visitsPerPoll == 0 {
		w.ended = w.ctx.Err() != nil
	}
	return !w.ended
}

// filter says whether a search may enter an element. A nil one lets it enter all.
type filter func(*parts.Place) bool

func (f filter) allows(p *parts.Place) bool { return f == nil || f(p) }

type search struct {
	Query
	*walk
	root *parts.Place
	name words.Query
	// onPage returns the candidates of the whole page, which it looks for once.
	onPage func() []Match
	// lastName has the rank lastRank. The controls of a long list repeat their names.
	lastName string
	lastRank words.Rank
	// expected, if not nil, makes it a search for a text of the page and not for an element.
	expected *textRule
}

func newSearch(ctx context.Context, root *ax.Element, q Query) *search {
	s := &search{Query: q, walk: &walk{ctx: ctx}, root: parts.Root(root)}
	if q.Selected == nil {
		s.name = words.NewQuery(q.Name)
	}
	s.onPage = sync.OnceValue(func() []Match { return s.candidates(s.root.All(), nil) })
	return s
}

func (s *search) run() Result {
	if s.isNarrowed() {
		return s.findInScope()
	}
	return s.choose(s.onPage())
}

// candidates returns all that has the name in a span, in any rank.
func (s *search) candidates(span parts.Span, enter filter) []Match {
	if s.expected != nil {
		return s.expectedTexts(span, enter)
	}
	named := s.named(span, enter, nil)
	if s.Selected != nil || s.name.IsEmpty() || slices.ContainsFunc(named, func(m Match) bool { return s.tier(m) == wholeName && m.source > fromBox }) {
		return named
	}
	named = append(named, s.texts(span, enter)...)
	if s.needsSections(named) {
		return s.soleFields(span, enter, named)
	}
	return named
}

// tier is how sure a match is. Only the highest that a page has can count.
type tier int8

const (
	tooLoose tier = iota
	leadingText
	// wholeText is also the name of an element that does not suit the use.
	wholeText
	wholeSection
	wholeValue
	leadingName
	wholeName
)

func (s *search) tier(m Match) tier {
	suits := s.suitability(m) > 0
	switch {
	case m.isUnsaid, s.Exact && m.Rank < words.Closed:
		return tooLoose
	case s.Use == Show, s.expected != nil, s.Expected && s.isExpected(m):
		return wholeName
	case m.source == fromSection:
		return wholeSection
	case m.Rank.IsWhole() && suits && m.source == fromValue:
		return wholeValue
	case m.Rank.IsWhole() && suits:
		return wholeName
	case m.Rank.IsWhole():
		return wholeText
	case m.Rank == words.Leading && suits && m.source > fromText:
		return leadingName
	case m.Rank == words.Leading:
		return leadingText
	}
	return tooLoose
}

// isExpected lets a heading, a row or a link be told by its words, as a text is.
func (s *search) isExpected(m Match) bool {
	return s.Role != "" && (!m.Has(ax.Control) || saysLabel(s.name, m.Element, m.Rank, m.Name))
}

// suitability says how well an element suits the use. At zero it does not.
func (s *search) suitability(m Match) int {
	kind, _ := m.Attr("type")
	switch {
	case s.Selected != nil:
		return 1
	case m.source == fromText && s.Role == "", s.Role == "" && isInTooltip(m.Place):
		return 0
	case (s.Use == Write || s.Use == Fill) && parts.IsDateInParts(m.Element):
		return 1
	case s.Use == Write:
		return count(m.Is(ax.TextField))
	case s.Use == Choose && (m.Role == "combobox" || m.Is(ax.Choices|ax.Popup) || m.IsDropdown() || m.Has(ax.Opener) && m.IsBorrowed()):
		return 2
	case s.Use == Choose:
		return count(m.Actionable() && m.Role != "link" && !m.Is(ax.TickBox|ax.Entry|ax.Item) && m.Role != "columnheader")
	case s.Use == Fill:
		return count(m.Is(ax.Field) || m.IsDropdown() || m.Has(ax.Opener) && m.IsBorrowed())
	case s.Use == Upload:
		return count(kind == "file") + count(m.Actionable())
	case s.Use == Show:
		return 1 + count(!m.Actionable() && m.source != fromBox)
	}
	return count(m.Actionable() || m.source == fromBox || s.Role != "")
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

// score orders matches. The first place in which two differ decides.
type score [scorePlaces]int

const (
	byTier = iota
	bySuitability
	byNoTooltip
	byWholeName
	byLayer
	byOwnText
	byRank
	byPopup
	byOnScreen
	bySource
	scorePlaces
)

func (s *search) score(m Match) score {
	if s.Selected != nil || s.expected != nil {
		return score{byTier: int(s.tier(m))}
	}
	layer := m.Layer()
	return score{
		byTier:        int(s.tier(m)),
		bySuitability: s.suitability(m),
		byNoTooltip:   count(!isInTooltip(m.Place)),
		byWholeName:   count(m.Rank.IsWhole()),
		byLayer:       int(layer.Height),
		byOwnText:     count(m.source > fromNeighbour),
		byRank:        int(min(m.Rank, words.Closed)),
		byPopup:       count(layer.InPopup),
		byOnScreen:    count(!layer.Offscreen),
		bySource:      int(m.source),
	}
}

// choose keeps the best candidates, unless to act on them would be a guess.
func (s *search) choose(candidates []Match) Result {
	var top score
	var best []Match
	for _, m := range candidates {
		own := s.score(m)
		if order := slices.Compare(own[:], top[:]); order > 0 {
			top, best = own, append(best[:0], m)
		} else if order == 0 {
			best = append(best, m)
		}
	}
	if held, ok := s.heldAmong(candidates, tier(top[byTier])); ok {
		best = []Match{held}
	}
	if tier(top[byTier]) == wholeText && (s.Use == Write || s.Use == Fill) && s.Nth == 0 && len(s.distinct(best)) > 1 {
		return Result{NoField: true, Withheld: slices.DeleteFunc(slices.Clone(candidates), func(m Match) bool { return s.tier(m) == wholeText })}
	}
	switch tier(top[byTier]) {
	case wholeName, wholeValue, wholeSection, wholeText:
		return Result{Matches: best}
	case leadingName, leadingText:
		if !slices.ContainsFunc(best, func(m Match) bool { return !s.mayShorten(m) }) && !s.hasWholeRival(best[0]) {
			return Result{Matches: best}
		}
	case tooLoose:
	}
	withheld := slices.Clone(candidates)
	slices.SortStableFunc(withheld, func(a, b Match) int { return cmp.Compare(s.tier(b), s.tier(a)) })
	return Result{Withheld: withheld}
}

// A name of this many words is no guess, even where the element's goes on.
const unguessableWords = 8

func (s *search) mayShorten(m Match) bool {
	switch {
	case takesText(m.Element), s.name.Words() >= unguessableWords:
		return m.source != fromValue
	case s.InFlow:
		return m.Is(ax.Field) && m.source != fromValue
	}
	return s.WasShown != nil && s.WasShown(m)
}

func takesText(e *ax.Element) bool {
	_, isSelect := e.Attr("options")
	return e.Is(ax.TextField) && !isSelect && e.Role != "slider"
}

// hasWholeRival says whether the page has the whole name, though it cannot be used or is in another
// record. A text that is not a title may be a control that is switched off.
func (s *search) hasWholeRival(shortened Match) bool {
	if takesText(shortened.Element) {
		return false
	}
	return slices.ContainsFunc(s.onPage(), func(m Match) bool {
		return s.tier(m) == wholeName || s.tier(m) == wholeText && s.Use == Point && m.Closest(isTitle) == nil && !isInTooltip(m.Place)
	})
}

func isTitle(p *parts.Place) bool {
	return parts.Level(p.Element) > 0 || p.Role == "columnheader"
}

// distinct counts links with one name and one URL as one, and so a box and the control of its name within it.
func (q Query) distinct(matches []Match) (kept []Match) {
	if len(matches) < 2 {
		return matches
	}
	links, seen := map[[2]string]bool{}, make(map[*ax.Element]bool, len(matches))
	for _, m := range matches {
		if url, ok := q.ownURL(m.Place); ok {
			key := [2]string{words.Normal(m.Name), url}
			seen[m.Element] = seen[m.Element] || links[key]
			links[key] = true
		}
		if seen[m.Element] {
			continue
		}
		seen[m.Element] = true
		if last := len(kept) - 1; last >= 0 && !kept[last].Has(ax.Control) && kept[last].Refs > 0 && m.WantsRef() && m.Within(kept[last].Element) {
			kept = kept[:last]
		}
		kept = append(kept, m)
	}
	return kept
}

// ownURL returns a link's address, unless a script serves it for a record. Such links may share one and do different things.
func (q Query) ownURL(p *parts.Place) (url string, ok bool) {
	url, ok = p.Attr("url")
	route := parts.Route(url)
	staysOnPage := parts.IsScripted(url) || route == q.Route && !strings.Contains(url, "?") || strings.Contains(url, "#") && !strings.Contains(route, "#")
	return url, ok && (!staysOnPage || p.Record().Top == nil)
}
