package cardlist

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/words"
)

const (
	// A part has at most this many parts directly within it. The last takes all further values.
	maxCardParts = 100
	// With more parts than this, classes are taken to be made for each card, and need not be equal.
	maxStrictParts = 32
	// So many values, and ways to write it, are remembered of a part.
	maxRemembered = 12
)

// spelling is how a piece is written. It is zero for a run of text.
type spelling struct{ name, role, classes, field string }

func spellingOf(p *piece) spelling {
	if p.isText() {
		return spelling{}
	}
	return spelling{cmp.Or(p.tag.Name, "?"), p.role, strings.Join(p.tag.Classes, " "), words.Pattern(p.tag.Field)}
}

// slot is a part that cards share. The slots of a list form a tree, as the elements of a card do.
type slot struct {
	kids []*slot
	// value and address are its columns. Only a slot with no kids has a value.
	value, address *cardColumn
	// label is what the page calls it. All that it holds is then one cell.
	label   string
	isProse bool
	// follows has the siblings that have stood right before it.
	follows []*slot

	spellings []spelling
	// classes are those that it always has, and names what any of its classes call it.
	classes, names []string
	// title is the tooltip that it always has.
	title string
	// seen counts its occurrences, filled those with a value, and parents those whose kids were matched.
	seen, filled, parents int
	forms                 words.Forms
	ever, always          markSet
	// texts has the first few patterns of its values. length is the sum of lengthOf over singles values, and bold counts among them.
	texts                 []string
	singles, length, bold int

	// labels has each label that was met among its kids, with nil for one that did not hold.
	labels     map[string]*slot
	labelledAs map[spelling]bool
	// unwrapped has the boxes among its kids that are passed over.
	unwrapped []spelling
	// series says of like kids whether they are joined.
	series map[seriesKey]bool
}

// lengthOf grows by two as a text doubles.
func lengthOf(text string) int { return bits.Len(uint(len(text) * len(text))) }

func (s *slot) learn(p *piece) {
	s.learnSpelling(spellingOf(p))
	title := ""
	if !p.isText() {
		title = p.tag.Title
	}
	if s.seen == 0 {
		s.classes, s.title = p.classes(), title
	}
	if sharedClasses(s.classes, p.classes()) < len(s.classes) {
		s.classes = slices.DeleteFunc(slices.Clone(s.classes), func(class string) bool { return !slices.Contains(p.classes(), class) })
	}
	if s.title != title {
		s.title = ""
	}
	s.seen++
	if p.values == 0 {
		return
	}
	if s.filled == 0 {
		s.always = p.inside
	}
	s.filled++
	s.forms, s.ever, s.always = s.forms|p.forms, s.ever.union(p.inside), s.always.common(p.inside)
	if p.values > 1 {
		return
	}
	s.singles, s.length = s.singles+1, s.length+lengthOf(p.text)
	if p.isBold {
		s.bold++
	}
	if len(s.texts) < maxRemembered {
		if pattern := words.Pattern(p.text); !slices.Contains(s.texts, pattern) {
			s.texts = append(s.texts, strings.Clone(pattern))
		}
	}
}

func (s *slot) learnSpelling(written spelling) {
	if slices.Contains(s.spellings, written) || len(s.spellings) >= maxStrictParts {
		return
	}
	s.spellings = append(s.spellings, written)
	for _, name := range classNames(append(strings.Fields(written.classes), written.field)) {
		if !slices.Contains(s.names, name) {
			s.names = append(s.names, name)
		}
	}
}

// isOnePlace says whether values of any form that take turns in the slot are one part, as "Free" is a price.
// In a box with no name that is often empty, they may as well be two rare parts.
func (s *slot) isOnePlace() bool { return s.filled == s.seen || len(s.names) > 0 }

func (s *slot) hasKidWritten(written spelling) bool {
	return slices.ContainsFunc(s.kids, func(kid *slot) bool { return slices.Contains(kid.spellings, written) })
}

// isWritten says whether the slot has been written as a piece is. Where it is lenient, one class in common is enough.
func (s *slot) isWritten(p *piece, written spelling, isLenient bool) bool {
	return slices.ContainsFunc(s.spellings, func(own spelling) bool {
		if own == written || !isLenient && !p.isSeries || own.name != written.name {
			return own == written
		}
		return sharedClasses(strings.Fields(own.classes), p.classes()) > 0
	})
}

// clashes keeps amounts that are struck out apart from those that are not.
func clashes(a, b words.Forms) bool {
	return a == oldAmount && b != 0 && b&oldAmount == 0 || b == oldAmount && a != 0 && a&oldAmount == 0
}

// likeness says how well the content of a piece fits a slot that is written as it is. It is above zero.
func (s *slot) likeness(p *piece, parents int) float64 {
	const base = 8
	score := base + float64(s.seen)/float64(parents+1)
	if either := p.inside.union(s.always).size(); either > 0 {
		score += 3*float64(p.inside.common(s.ever).size())/float64(either) - 2
	} else if s.ever.size() == 0 {
		score++
	}
	if p.values > 1 || s.singles == 0 {
		if p.values == 1 || s.singles == s.filled {
			score--
		}
		return score
	}
	// A part with few values, such as a badge, seldom has a new one.
	if slices.Contains(s.texts, words.Pattern(p.text)) {
		score += 3
	} else if len(s.texts) < maxRemembered {
		score -= 2 * float64(s.singles-len(s.texts)) / float64(s.singles)
	}
	if p.isBold && s.bold == 0 || !p.isBold && s.bold == s.singles {
		score--
	}
	apart := float64(lengthOf(p.text)) - float64(s.length)/float64(s.singles)
	return score - min(2, max(apart, -apart)/2)
}

// fit returns how well a piece fits a kid of the slot, or zero if it does not.
func (s *slot) fit(kid *slot, p *piece, written spelling) float64 {
	const ofEmpty, ofOtherForm = 3, 4
	if !kid.isWritten(p, written, len(s.kids) > maxStrictParts) {
		return 0
	}
	// What is in a box is told apart within it.
	isBox := p.inside != markSet{} && kid.ever != markSet{}
	switch {
	case clashes(kid.forms, p.forms) && (!isBox || !s.isOnlyKidWritten(kid, written)):
		return 0
	case p.values == 0 && kid.filled < kid.seen:
		return ofEmpty + 1
	case p.values == 0, kid.filled == 0:
		return ofEmpty
	case kid.forms&p.forms != 0:
		return kid.likeness(p, s.parents)
	case (isBox || len(kid.names) > 0) && s.isOnlyKidWritten(kid, written):
		return ofOtherForm
	}
	return 0
}

func (s *slot) isOnlyKidWritten(kid *slot, written spelling) bool {
	return !slices.ContainsFunc(s.kids, func(other *slot) bool { return other != kid && slices.Contains(other.spellings, written) })
}

// match returns the slot of each of some pieces, and adds those that it lacks. With isRegular, all cards
// so far have as many pieces here, so that a piece's place counts for much.
func (s *slot) match(pieces []*piece, isRegular bool) []*slot {
	written := make([]spelling, len(pieces))
	for i, p := range pieces {
		written[i] = spellingOf(p)
	}
	matched := s.bestInOrder(len(pieces), func(i, j int) float64 {
		score := s.fit(s.kids[j], pieces[i], written[i])
		if isRegular && i == j && (score > 0 || s.kids[j].mayBeWritten(pieces[i])) {
			return max(score, 3) + 2
		}
		return score
	})
	for i, p := range pieces {
		if matched[i] != nil {
			continue
		}
		from, to := s.gapAround(matched, i)
		if matched[i] = s.outOfOrder(p, written[i], matched, from, to); matched[i] != nil {
			continue
		}
		if len(s.kids) >= maxCardParts {
			matched[i] = s.kids[len(s.kids)-1]
			continue
		}
		matched[i] = &slot{}
		s.kids = slices.Insert(s.kids, from, matched[i])
	}
	for i, kid := range matched {
		kid.learn(pieces[i])
		if i > 0 {
			kid.follow(matched[i-1])
		}
	}
	s.parents++
	return matched
}

func (s *slot) follow(other *slot) {
	if other != s && !slices.Contains(s.follows, other) {
		s.follows = append(s.follows, other)
	}
}

// sortKids puts the kids in an order that all cards keep, as far as there is one.
func (s *slot) sortKids() {
	for done := range s.kids {
		rest := s.kids[done:]
		isNext := func(kid *slot) bool {
			return !slices.ContainsFunc(kid.follows, func(other *slot) bool { return slices.Contains(rest, other) })
		}
		if at := slices.IndexFunc(rest, isNext); at > 0 {
			next := rest[at]
			copy(rest[1:], rest[:at])
			rest[0] = next
		}
	}
}

// mayBeWritten says whether a piece can be the slot in another state, as a red amount is a black one.
func (s *slot) mayBeWritten(p *piece) bool {
	names := classNames(p.classes())
	isOfOneName := slices.ContainsFunc(s.spellings, func(own spelling) bool { return own.name == spellingOf(p).name })
	isSame := slices.Contains(s.spellings, spellingOf(p))
	return !clashes(s.forms, p.forms) && isOfOneName && (isSame || (s.forms&p.forms != 0 || p.values == 0 || s.filled == 0) && areNamesAkin(s.names, names))
}

func areNamesAkin(a, b []string) bool { return len(a) == 0 || len(b) == 0 || sharedClasses(a, b) > 0 }

// bestInOrder pairs pieces with kids so that both keep their order and the scores have the highest sum.
func (s *slot) bestInOrder(pieces int, score func(piece, kid int) float64) []*slot {
	width := len(s.kids) + 1
	// best has the highest sum for the pieces and kids from each two indexes on.
	best := make([]float64, (pieces+1)*width)
	isPaired := make([]bool, len(best))
	for i := pieces - 1; i >= 0; i-- {
		for j := len(s.kids) - 1; j >= 0; j-- {
			at := i*width + j
			best[at] = max(best[at+width], best[at+1])
			if own := score(i, j); own > 0 && own+best[at+width+1] >= best[at] {
				best[at], isPaired[at] = own+best[at+width+1], true
			}
		}
	}
	matched := make([]*slot, pieces)
	for i, j := 0, 0; i < pieces && j < len(s.kids); {
		switch at := i*width + j; {
		case isPaired[at]:
			matched[i], i, j = s.kids[j], i+1, j+1
		case best[at] == best[at+1]:
			j++
		default:
			i++
		}
	}
	return matched
}

// gapAround returns the range of kids between those of a piece's nearest matched neighbours.
func (s *slot) gapAround(matched []*slot, at int) (from, to int) {
	if at > 0 {
		from = slices.Index(s.kids, matched[at-1]) + 1
	}
	to = len(s.kids)
	if next := slices.IndexFunc(matched[at:], func(kid *slot) bool { return kid != nil }); next >= 0 {
		to = max(from, slices.Index(s.kids, matched[at+next]))
	}
	return from, to
}

// outOfOrder finds a free kid for a piece that has none in its gap. The order of two optional parts is
// only a guess until a card has both, and a part that its class names may stand anywhere.
func (s *slot) outOfOrder(p *piece, written spelling, matched []*slot, from, to int) (best *slot) {
	for from > 0 && s.kids[from-1].seen < s.parents {
		from--
	}
	for to < len(s.kids) && s.kids[to].seen < s.parents {
		to++
	}
	highest := 0.0
	for j, kid := range s.kids {
		isInReach := from <= j && j < to || len(kid.names) > 0 && s.isOnlyKidWritten(kid, written)
		if score := s.fit(kid, p, written); isInReach && score > highest && !slices.Contains(matched, kid) {
			best, highest = kid, score
		}
	}
	return best
}
