package targets

import (
	"math"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// outward looks for the element that belongs to words outside any record. It starts at the
// words and takes in one level of the page after another, until it has a whole match or
// comes to the end of their section, form or dialog.
type outward struct {
	*search
	*anchor
	// level is that of the heading or the term with the words, or zero.
	level int
	// titles says that the words are the title of what stands beside them at this level.
	titles bool
	// aside holds matches in blocks with other words. They count once a form or a dialog proves to hold both.
	aside []Match
}

func (s *search) gatherAround(a *anchor, inner parts.Span) {
	o := outward{search: s, anchor: a, level: a.titleLevel()}
	o.titles = a.record == nil && (o.level > 0 || a.rank.IsWhole() && a.origin == inText)
	a.isFirm = a.isFirm || o.level > 1
	a.candidates = append(a.candidates, s.candidates(inner, o.enters)...)
	for s.goesOn() {
		section, title := inner.Section()
		if title != nil && o.level == 0 && a.query.HasSiblingIn(title.Name) {
			return // The section is about another one, and only mentions this.
		}
		o.titles = o.titles && !hasWords(parts.Span{Place: inner.Place, From: section.From, To: inner.From})
		followsText := title != nil && parts.Level(title) > 1 && hasWords(parts.Span{Place: inner.Place, To: section.From})
		isLast := followsText || section.To < len(inner.Kids) || o.endsAt(inner.Place)
		if !o.hasWhole() {
			o.takeLevel(inner, section, inner.LaysOutPage() && (title == nil || parts.Level(title) == 1 && o.level == 0))
		}
		if s.expected == nil && inner.Parent != nil {
			a.candidates = s.appendIfNamed(a.candidates, inner.Place)
		}
		if !o.hasWhole() && inner.Is(ax.Form|ax.Dialog) {
			a.candidates = append(a.candidates, o.aside...)
		}
		if isLast || o.hasWhole() {
			return
		}
		o.titles = o.titles && inner.Chars <= len(a.text)+o.roomBesideTitle()
		inner = inner.InParent()
	}
}

func (o *outward) roomBesideTitle() int {
	const badgeChars = 12
	if o.level > 0 {
		return parts.MaxBesideTitle
	}
	return badgeChars
}

func (o *outward) hasWhole() bool { return slices.ContainsFunc(o.anchor.candidates, o.isWhole) }

func (o *outward) isWhole(m Match) bool { return o.tier(m) == wholeName }

func (o *outward) endsAt(p *parts.Place) bool {
	isClosed := p.Is(ax.Chrome|ax.Bar) || p.Is(ax.Container) && p.Name != "" || p.IsMessage()
	return p.Parent == nil || p.Is(ax.Dialog|ax.Form) || p.LaysOutPage() || isClosed && (!o.titles || o.level == 0)
}

// enters lets only a title reach into records, forms and dialogs. That of a whole page names none of its records.
func (o *outward) enters(p *parts.Place) bool {
	if !outsideRecords(p) {
		isButtonRow := p.Controls == 1 && p.Text(1, func(e *ax.Element) bool { return e.Actionable() }) == ""
		return isButtonRow || o.titles && o.level != 1
	}
	return o.titles || !p.Is(ax.Form|ax.Dialog)
}

// placed is a candidate, and the index of the kid that it is in.
type placed struct {
	Match
	at int
}

// takeLevel adds the candidates beside the inner kids: those on their line, or else those on
// the other lines of the section. With adjacent, only the lines next to theirs count.
func (o *outward) takeLevel(inner, section parts.Span, adjacent bool) {
	home := inner.Line()
	o.takeLines([]parts.Span{home}, inner, section)
	if o.hasWhole() {
		return
	}
	lines := slices.DeleteFunc(section.Lines(), func(line parts.Span) bool { return line.To > inner.From && line.From < inner.To || isBlank(line) })
	if adjacent {
		at, _ := slices.BinarySearchFunc(lines, inner.From, func(line parts.Span, from int) int { return line.From - from })
		lines = lines[max(0, at-1):min(len(lines), at+1)]
	}
	o.takeLines(lines, inner, section)
}

func (o *outward) takeLines(lines []parts.Span, inner, section parts.Span) {
	home, indexes, nextSibling := inner.Line(), kidIndexes{}, o.nextSibling(inner, section)
	var open []placed
	var others []Match
	for _, line := range lines {
		for _, piece := range o.piecesOf(line, inner) {
			found := o.search.candidates(piece, o.enters)
			if len(found) == 0 {
				continue
			}
			beside := o.readBeside(piece, inner, home)
			open = slices.Grow(open, len(found))
			for _, m := range found {
				at := indexes.of(m, piece)
				if at >= nextSibling {
					o.isFirm = true
					continue
				}
				switch beside.judge(m) {
				case belongs:
					open = append(open, placed{m, at})
				case hasOtherWords:
					o.aside = append(o.aside, m)
					others = append(others, m)
				case isInPeer:
					others = append(others, m)
				}
			}
		}
	}
	own, passed := o.ownInFlatList(open, inner, section)
	o.anchor.candidates = append(o.anchor.candidates, own...)
	others = slices.DeleteFunc(append(others, passed...), func(m Match) bool { return !o.isWhole(m) })
	o.isFirm = o.isFirm || len(others) > 0 && !inner.LaysOutPage()
	// A block that holds one of several twins is about one thing, however it is built.
	if len(others) == 1 && !o.hasWhole() && o.expected == nil && others[0].HasTwin() && o.liesInRecordOf(others[0]) && others[0].Record().Top != nil {
		o.anchor.candidates = append(o.anchor.candidates, others[0])
	}
}

// nextSibling returns the index of the first kid after the inner ones that names another of their kind,
// as "Order 13" does after "Order 12". All from there on is that one's.
func (o *outward) nextSibling(inner, section parts.Span) int {
	const reach = 40
	if o.titles && o.level > 0 {
		return section.To
	}
	for i := inner.To; i < min(section.To, inner.To+reach); i++ {
		if o.query.HasSiblingIn(parts.Reader{MaxRuns: 3}.ReadKids(inner.Element, i, i+1).String()) {
			return i
		}
	}
	return section.To
}

func isBlank(line parts.Span) bool {
	return !slices.ContainsFunc(line.Content(), func(k ax.Kid) bool {
		return k.El == nil && strings.TrimSpace(k.Text) != "" || k.El != nil && (k.El.Chars > 0 || k.El.Refs > 0 || k.El.WantsRef() || k.El.Name != "")
	})
}

// piecesOf leaves out of a line the inner kids, which were searched. Where those have several
// lines of their own, the boxes beside them may be cards, and are judged one by one.
func (o *outward) piecesOf(line, inner parts.Span) (pieces []parts.Span) {
	if line.To <= inner.From || line.From >= inner.To {
		return []parts.Span{line}
	}
	if !isTall(inner) {
		return []parts.Span{{Place: line.Place, From: line.From, To: max(line.From, inner.From)}, {Place: line.Place, From: min(inner.To, line.To), To: line.To}}
	}
	for i := line.From; i < line.To; i++ {
		if i < inner.From || i >= inner.To {
			pieces = append(pieces, parts.Span{Place: line.Place, From: i, To: i + 1})
		}
	}
	return pieces
}

func isTall(span parts.Span) bool {
	return len(parts.Reader{MaxRuns: 4}.ReadKids(span.Element, span.From, span.To).Cells()) > 1
}

// kidIndexes remembers which kid of a span each place lies in, since the matches of a deep page share most of their way up.
type kidIndexes map[*parts.Place]int

func (known kidIndexes) of(m Match, span parts.Span) int {
	if m.Depth <= span.Depth { // It is text of the span's own.
		return max(span.From, m.Run.From)
	}
	return known.ofPlace(m.Place, span)
}

func (known kidIndexes) ofPlace(p *parts.Place, span parts.Span) int {
	if p.Depth == span.Depth+1 {
		return p.Index
	}
	if _, ok := known[p]; !ok {
		known[p] = known.ofPlace(p.Parent, span)
	}
	return known[p]
}

// verdict says whether a match beside some words is theirs.
type verdict int

const (
	belongs verdict = iota
	// hasOtherWords is a match in a block that says something else.
	hasOtherWords
	// isInPeer is one in a block that is built like that of the words, as the next entry of a list is.
	isInPeer
)

// sibling is what some kids beside the words say.
type sibling struct {
	*outward
	// plain is their text outside any control. linked has that of links too, and of controls like one that has the words.
	plain, linked string
	isPeer        bool
}

func (o *outward) readBeside(piece, inner, home parts.Span) sibling {
	onHomeLine := piece.From >= home.From && piece.To <= home.To
	if onHomeLine && !isTall(inner) || o.titles && o.level > 0 {
		return sibling{outward: o}
	}
	if !onHomeLine {
		inner = home
	}
	content := &ax.Element{Kids: piece.Content()}
	return sibling{
		outward: o,
		plain:   content.Text(parts.SmallPart, func(e *ax.Element) bool { return e.Has(ax.Control) }),
		linked:  content.Text(parts.SmallPart, func(e *ax.Element) bool { return e.Has(ax.Control) && e.Role != "link" && e.Role != o.anchor.Role }),
		isPeer:  buildOf(piece.Content()) == buildOf(inner.Content()),
	}
}

func (b sibling) judge(m Match) verdict {
	saysMore := func(text string) bool {
		if m.Rank >= words.Leading && !b.name.IsEmpty() && (m.Rank.IsWhole() || m.source != fromText) {
			text = strings.Replace(text, m.Name, "", 1)
		}
		return words.HasWords(text)
	}
	switch {
	case b.isPeer && saysMore(b.linked):
		return isInPeer
	case !b.titles && saysMore(b.plain):
		return hasOtherWords
	}
	return belongs
}

// buildOf spells the way from some kids down to their first text.
func buildOf(kids []ax.Kid) string {
	var way strings.Builder
	for {
		first := slices.IndexFunc(kids, func(k ax.Kid) bool { return k.El == nil && words.HasWords(k.Text) || k.El != nil && k.El.Chars > 0 })
		if first < 0 || kids[first].El == nil {
			return way.String()
		}
		way.WriteString("/" + kids[first].El.Role)
		kids = kids[first].El.Kids
	}
}

func hasWords(span parts.Span) bool {
	return span.From < span.To && slices.ContainsFunc(span.Content(), func(k ax.Kid) bool {
		return k.El == nil && words.HasWords(k.Text) || k.El != nil && k.El.Chars > 0 && k.El.Role != "button" && words.HasWords(k.El.Text(parts.ShortText, parts.IsTransient))
	})
}

// ownInFlatList serves a list that wraps nothing around an entry, in which texts and controls take
// turns. Of such controls it keeps the one on the side of the words where each has its own.
// It also returns up to two that it passed over, which is enough to tell one from several.
func (o *outward) ownInFlatList(open []placed, inner, section parts.Span) (own, passed []Match) {
	between := func(from, to int) bool { return hasWords(parts.Span{Place: section.Place, From: from, To: to}) }
	var places []int
	home := inner.Line()
	for _, m := range open {
		if o.isWhole(m.Match) && !slices.Contains(places[max(0, len(places)-1):], m.at) {
			places = append(places, m.at)
		}
	}
	period := math.MaxInt
	for i := 1; i < len(places); i++ {
		if places[i]-places[i-1] < period && between(places[i-1]+1, places[i]) {
			period = places[i] - places[i-1]
		}
	}
	// Controls follow their texts, unless one comes before any text.
	followsText := len(places) > 0 && between(section.From, places[0])
	for _, m := range open {
		distance, isAfter := max(m.at-inner.To+1, inner.From-m.at), m.at >= inner.To
		isOwn := true
		switch {
		case !o.isWhole(m.Match), o.titles && o.level > 0:
		case o.expected != nil: // Of labels and values that take turns, each on its line, a label has only the next.
			isOwn = m.at >= home.From && m.at < home.To || isAfter && !between(inner.To, m.at) || !isAfter && !between(section.From, m.at) && !between(m.at+1, inner.From)
		case !m.Actionable():
		case period < math.MaxInt:
			isOwn = distance < period && isAfter == followsText
		case m.Is(ax.TickBox):
			isOwn = !isAfter || !between(m.at+1, section.To)
		default:
			isOwn = isAfter || !between(section.From, m.at) || m.Role == "link" && !m.HasTwin() || inner.In(ax.Bar) != nil
		}
		if isOwn {
			own = append(own, m.Match)
		} else if len(passed) < 2 {
			passed = append(passed, m.Match)
		}
	}
	return own, passed
}
