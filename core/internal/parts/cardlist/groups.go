package cardlist

import (
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

const (
	// Cards lie at most this deep in the wrapper of a row or a group.
	MaxWrapperDepth = 4
	// A group has at most this many values beside its cards: a title and a count.
	maxGroupValues = 2
	// A block with at most this many values may be a line of a card, such as a label and its value.
	maxLineValues = 3
	// So many wrappers or rows are compared, of any number.
	sampleSize = 12
)

// listWithin returns the list that makes up an element, perhaps under a title.
func listWithin(e *ax.Element) *CardList {
	values := traitsOf(e).values
	for range MaxWrapperDepth {
		if traitsOf(e).isPagePart || values-traitsOf(e).values > maxGroupValues || e.Is(ax.Chrome) {
			return nil
		}
		if list := CardsOf(e); list != nil {
			return list
		}
		kids := FilledKids(e)
		if len(kids) == 0 {
			return nil
		}
		e = slices.MaxFunc(kids, func(a, b *ax.Element) int { return traitsOf(a).values - traitsOf(b).values })
	}
	return nil
}

// wrappedCards joins the cards of several rows or groups.
func wrappedCards(kids []*ax.Element) (cards []Card) {
	sample, wrapper, isPaired := wrappedSample(kids)
	if sample == nil {
		return nil
	}
	family := cardFamily{sample, func(e *ax.Element) bool { return isOfFamily(sample, e) }, isPaired}
	var groups [][]Card
	var title string
	for _, kid := range kids {
		group := family.within(kid, MaxWrapperDepth)
		if len(group) == 1 && (group[0].Element == kid || !areWrittenAlike(wrapper, kid)) {
			group = nil
		}
		others := valuesBeside(kid, group)
		switch {
		case len(group) == 0 && traitsOf(kid).values <= maxGroupValues:
			title = kid.Text(parts.ShortText, nil)
			continue
		case len(group) == 0 && (kid == kids[0] || kid == kids[len(kids)-1] || !areWrittenAlike(wrapper, kid)):
			continue
		case others > maxGroupValues:
			return nil
		case others > 0:
			title = textBeside(kid, group)
			if holdsAmountBeside(kid, group) {
				return nil
			}
		}
		groups = append(groups, group)
		for _, card := range group {
			if title != "" {
				card.group = title
			}
			cards = append(cards, card)
		}
	}
	if len(groups) < 2 || areLinesOfCards(groups[:min(len(groups), sampleSize)]) {
		return nil
	}
	return cards
}

// wrappedSample returns a card of the first kid that is a list of them. Items of one value count only
// where their list is the kid itself, since they may as well be the tags of a card.
func wrappedSample(kids []*ax.Element) (sample, wrapper *ax.Element, isPaired bool) {
	for _, kid := range kids[:min(len(kids), sampleSize)] {
		list := listWithin(kid)
		if list == nil {
			continue
		}
		card := list.Cards[len(list.Cards)/2]
		if isRich(card.Element) || len(card.Rest) > 0 || isItem(card.Element) && !isItem(kid) && list == CardsOf(kid) {
			return card.Element, kid, len(card.Rest) > 0
		}
	}
	return nil, nil, false
}

func isOfFamily(sample, e *ax.Element) bool {
	if isItem(sample) {
		return areWrittenAlike(sample, e) || areBuiltAlike(sample, e)
	}
	return isLike(sample, e) && (areWrittenAlike(sample, e) || traitsOf(e).inside == traitsOf(sample).inside) && isRich(e) == isRich(sample)
}

// cardFamily is the cards that are like a sample.
type cardFamily struct {
	sample *ax.Element
	has    func(*ax.Element) bool
	// isPaired says that siblings belong to them.
	isPaired bool
}

// makesUp says whether a list is of the family, though some of its cards may be built in another way.
func (f cardFamily) makesUp(list *CardList) bool {
	return list != nil && slices.ContainsFunc(list.Cards, func(card Card) bool { return f.has(card.Element) && f.isPaired == (len(card.Rest) > 0) })
}

// isCloser says whether an element is more like the sample than all that it lists, which are then its lines.
func (f cardFamily) isCloser(e *ax.Element, list *CardList) bool {
	if f.isPaired || traitsOf(e).values >= 2*traitsOf(f.sample).values || !f.has(e) {
		return false
	}
	_, own := overlap(f.sample, e)
	return !slices.ContainsFunc(list.Cards, func(card Card) bool {
		_, ofLarger := overlap(f.sample, card.Element)
		return ofLarger >= own
	})
}

// within returns the family's cards in an element, even if there is only one.
func (f cardFamily) within(e *ax.Element, depth int) (cards []Card) {
	if list := CardsOf(e); f.makesUp(list) && !f.isCloser(e, list) {
		return list.Cards
	}
	kids := FilledKids(e)
	if f.isPaired {
		if cards = cardsLedBy(kids, f.has); len(cards) > 0 {
			return cards
		}
	}
	// A wrapper of one card can look like the card, but has one more box around all that it holds.
	if (len(kids) != 1 || traitsOf(e).wraps <= traitsOf(f.sample).wraps) && f.has(e) {
		return appendWithNested(nil, e)
	}
	for _, kid := range kids {
		if depth > 0 && !traitsOf(kid).isPagePart {
			cards = append(cards, f.within(kid, depth-1)...)
		}
	}
	if len(cards) == 0 && f.has(e) {
		return appendWithNested(nil, e)
	}
	return cards
}

func valuesBeside(e *ax.Element, cards []Card) int {
	values := traitsOf(e).values
	for _, card := range cards {
		values -= traitsOf(card.Element).values
		for _, sibling := range card.Rest {
			values -= traitsOf(sibling).values
		}
		for _, inner := range card.nested {
			values += traitsOf(inner).values
		}
	}
	return values
}

// textBeside returns what an element says ahead of its cards.
func textBeside(e *ax.Element, cards []Card) string {
	if len(cards) == 0 {
		return ""
	}
	return parts.Reader{Until: cards[0].Element, Skip: parts.IsTransient}.Read(e).String()
}

func holdsAmountBeside(e *ax.Element, cards []Card) bool {
	if len(cards) == 0 {
		return true
	}
	ahead := parts.Reader{Until: cards[0].Element}.Read(e).Cells()
	return slices.ContainsFunc(ahead, func(text string) bool { return words.FormOf(text) == words.Amount })
}

// areLinesOfCards says whether what seem to be small cards in rows are the lines of larger cards.
// Lines have labels that come again in each card, or differ by their place in it.
func areLinesOfCards(groups [][]Card) bool {
	var lines, repeated, widest int
	var forms words.Forms
	lastGroupOf := map[string]int{}
	for i, group := range groups {
		widest = max(widest, len(group))
		for _, card := range group[:min(len(group), sampleSize)] {
			if traitsOf(card.Element).values > maxLineValues || card.HoldsHeading && card.Element != group[0].Element && group[0].HoldsHeading {
				return false
			}
			label := parts.Reader{MaxRuns: 1}.Read(card.Element).String()
			if last, known := lastGroupOf[label]; known && last != i {
				repeated++
			}
			lines, lastGroupOf[label], forms = lines+1, i, forms|traitsOf(card.Element).forms
		}
	}
	first := groups[0][0]
	if 3*repeated >= lines || isItem(first.Element) {
		return 3*repeated >= lines
	}
	return differByPlace(groups) || widest == 2 && forms == words.Wording && len(classNames(first.Tag().Classes)) == 0 && first.Controls == 0
}

// differByPlace says whether the first of each group is unlike the second, in the same way in all.
func differByPlace(groups [][]Card) bool {
	var always [2]markSet
	var ever [2]markSet
	compared := 0
	for _, group := range groups {
		if len(group) < 2 {
			continue
		}
		for place, card := range group[:2] {
			marks := traitsOf(card.Element).inside
			marks.add(string(rune(traitsOf(card.Element).forms)))
			if compared == 0 {
				always[place] = marks
			}
			always[place], ever[place] = always[place].common(marks), ever[place].union(marks)
		}
		compared++
	}
	return compared > 1 && (!ever[1].holds(always[0]) || !ever[0].holds(always[1]))
}
