// Package cardlist finds lists of records that are no table rows, and gives them a column for
// each part that they share. A column keeps its key from one page of the list to the next.
package cardlist

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

const (
	// The cards of a list have at least this percentage of its element's text.
	minCardShare = 50
	// So many blocks with no role and one value each make a list, and so many pairs of siblings.
	minPlainCards = 3
	// A card has at most this many siblings that belong to it.
	maxCardSiblings = 4
)

// Card is a record that is no row of a table.
type Card struct {
	*ax.Element
	// Rest has the siblings that belong to it, as a description does to its term.
	Rest []*ax.Element
	// group is the title above its part of the list.
	group string
	// nested has the cards within it, such as the replies to a comment.
	nested []*ax.Element
}

// IsStandIn matches a card that says nothing but such as "Loading…". The bare word may be a record's name.
func (c Card) IsStandIn() bool {
	if c.Chars == 0 || c.Chars > parts.ShortText || len(c.Rest) > 0 {
		return false
	}
	text := c.Text(parts.ShortText, nil)
	return words.SaysLoading(text) && (strings.HasSuffix(text, "…") || strings.HasSuffix(text, "..."))
}

// SkeletonsAmong returns the boxes with no text that stand in for more cards: those after
// the last card of a list, and those between its cards that are written as that is.
func SkeletonsAmong(list, last *ax.Element) (skeletons []*ax.Element) {
	for e, depth := list, 0; e != nil && e != last && depth <= MaxWrapperDepth; depth++ {
		kids := e.Kids
		e = nil
		for _, k := range slices.Backward(kids) {
			switch {
			case k.El == nil:
			case k.El.Chars > 0 && e == nil:
				e = k.El
			case k.El.Has(ax.Skeleton) && (e == nil || areWrittenAlike(last, k.El)):
				skeletons = append(skeletons, k.El)
			}
		}
	}
	slices.Reverse(skeletons)
	return skeletons
}

// CardList is the cards that an element holds, through any wrappers of rows and groups.
type CardList struct {
	// Strip names the columns, or is nil.
	Strip *ax.Element
	Cards []Card
}

// CardsOf returns the cards that an element holds, or nil if it is no list of them. Of a table it
// returns only records that take several rows each. It is decided once for each version of the element,
// whose capture must have had tags.
func CardsOf(e *ax.Element) *CardList {
	if e.Is(ax.Leaf) || e.Role == "row" || e.Chars == 0 && e.Controls == 0 && len(e.Kids) < 2 {
		return nil
	}
	t := traitsOf(e)
	if !t.knowsList && t.values > 1 {
		t.list = newCardList(e)
	}
	t.knowsList = true
	return t.list
}

func newCardList(e *ax.Element) *CardList {
	if parts.IsTable(e) {
		return listOfCards(pairedRows(e))
	}
	kids := FilledKids(e)
	if len(kids) < 2 {
		return nil
	}
	if list := underStrip(kids); list != nil {
		return list
	}
	for _, find := range []func([]*ax.Element) []Card{describedTerms, wrappedCards, pairedCards, likeCards} {
		if cards := find(kids); len(cards) > 1 && 100*charsOf(cards) >= minCardShare*e.Chars {
			return withStrip(kids, cards)
		}
	}
	return nil
}

func listOfCards(cards []Card) *CardList {
	if len(cards) == 0 {
		return nil
	}
	return &CardList{Cards: cards}
}

func charsOf(cards []Card) (chars int) {
	for _, card := range cards {
		chars += card.Chars
		for _, e := range card.Rest {
			chars += e.Chars
		}
		for _, e := range card.nested {
			chars -= e.Chars
		}
	}
	return chars
}

// likeCards returns the largest family among some siblings.
func likeCards(kids []*ax.Element) (cards []Card) {
	var sample *ax.Element
	most := 1
	for _, at := range slices.Compact([]int{len(kids) / 2, len(kids) / 3, len(kids) * 3 / 4, 0}) {
		if 2*most > len(kids) && sample != nil && isRich(sample) {
			break
		}
		if count := countLike(kids[at], kids); count > most || count == most && sample != nil && isRich(kids[at]) {
			sample, most = kids[at], count
		}
	}
	if sample == nil {
		return nil
	}
	family := familyOf(sample, kids)
	if !isItem(sample) && !areCardsWithNoRole(family, kids) {
		return nil
	}
	for _, e := range family {
		cards = appendWithNested(cards, e)
	}
	return cards
}

func isItem(e *ax.Element) bool { return e.Is(ax.Item|ax.Entry) && e.Role != "row" }

func canBeCard(e *ax.Element) bool {
	switch e.Role {
	case "", "group", "region", "figure", "blockquote", "form", "row", "table":
		return !traitsOf(e).isPagePart && (isRich(e) || !e.HoldsField)
	case "link", "button":
		return isRich(e)
	}
	return isItem(e)
}

func countLike(sample *ax.Element, kids []*ax.Element) (count int) {
	if !canBeCard(sample) {
		return 0
	}
	for _, e := range kids {
		if isLike(sample, e) {
			count++
		}
	}
	return count
}

func isLike(sample, e *ax.Element) bool {
	return canBeCard(e) && (isItem(e) && e.Role == sample.Role || areBuiltAlike(sample, e))
}

// familyOf returns the siblings that are cards as a sample is. A doubtful one counts where it stands between two that do.
func familyOf(sample *ax.Element, kids []*ax.Element) (family []*ax.Element) {
	var doubtful []*ax.Element
	for _, e := range kids {
		isNamedAlike := areWrittenAlike(sample, e) && len(e.Tag().Classes) > 0
		ofSmaller, _ := overlap(sample, e)
		switch {
		case !canBeCard(e) || isBesideCards(sample, e):
		case isNamedAlike && ofSmaller >= 40, isLike(sample, e) && (isItem(e) || isRich(e) || !isRich(sample)):
			family, doubtful = append(append(family, doubtful...), e), nil
		case len(family) > 0 && (isNamedAlike || areWrittenAlike(sample, e) && !e.HoldsHeading || isRich(e) && ofSmaller >= 50):
			doubtful = append(doubtful, e)
		}
	}
	return family
}

// isBesideCards matches what a list has among its cards: the title of a group, a total, a pager or a button for more.
func isBesideCards(sample, e *ax.Element) bool {
	own, usual := traitsOf(e), traitsOf(sample)
	if !slices.Equal(e.Tag().Classes, sample.Tag().Classes) {
		added := words.RolesOfClasses(e.Tag().Classes) &^ words.RolesOfClasses(sample.Tag().Classes)
		if added&(words.OfHeader|words.OfTotals) != 0 || own.values == 1 && usual.values > 1 && !areWrittenAlike(sample, e) {
			return true
		}
	}
	if own.values == 1 && e.HoldsHeading && !sample.HoldsHeading {
		return true
	}
	return own.plain == 0 && (usual.plain > 0 || own.values == 1) && e.Chars <= parts.ShortText && leadsToMore(e)
}

func leadsToMore(e *ax.Element) bool {
	isPaging := func(e *ax.Element) bool { return e.Actionable() && words.LeadsToMore(e.Label()) }
	return isPaging(e) || e.Holds(isPaging)
}

// areCardsWithNoRole tells cards from the lines of one card, the paragraphs of a text and the columns of a page.
func areCardsWithNoRole(family, kids []*ax.Element) bool {
	const maxSizeRatio = 5
	if len(family) < 2 {
		return false
	}
	rich, least, most := 0, traitsOf(family[0]).values, 0
	for _, e := range family {
		if isRich(e) && !isParagraph(e) {
			rich++
		}
		least, most = min(least, traitsOf(e).values), max(most, traitsOf(e).values)
	}
	if 2*rich > len(family) {
		_, ofLarger := overlap(family[0], family[1])
		return len(family) > minPlainCards || most <= maxSizeRatio*least && (len(family) > 2 || ofLarger >= 50)
	}
	isOther := func(e *ax.Element) bool { return !areWrittenAlike(family[0], e) || e.Tag().Name == "p" }
	return len(family) >= minPlainCards && len(family) >= len(kids)-2 && !slices.ContainsFunc(family, isOther)
}

func isParagraph(e *ax.Element) bool { return e.Tag().Name == "p" && e.Chars > 2*parts.ShortText }

// appendWithNested adds a card, and after it those of its kind within it.
func appendWithNested(cards []Card, e *ax.Element) []Card {
	nested := nestedIn(e, e, nil)
	own := traitsOf(e).values
	for _, inner := range nested {
		own -= traitsOf(inner).values
	}
	if own < 1 || own < 2 && !isItem(e) {
		nested = nil
	}
	cards = append(cards, Card{Element: e, nested: nested})
	for _, inner := range nested {
		cards = appendWithNested(cards, inner)
	}
	return cards
}

func nestedIn(card, e *ax.Element, found []*ax.Element) []*ax.Element {
	if !traitsOf(e).inside.holds(marksOf(card)) {
		return found
	}
	for _, k := range e.Kids {
		switch {
		case k.El == nil:
		case isReplyTo(card, k.El):
			found = append(found, k.El)
		default:
			found = nestedIn(card, k.El, found)
		}
	}
	return found
}

// isReplyTo tells a card within a card from a part of it that has the same name, such as the item of a list of tags.
func isReplyTo(card, e *ax.Element) bool {
	if marksOf(card) != marksOf(e) || !areWrittenAlike(card, e) {
		return false
	}
	if e.Role == "treeitem" {
		return true
	}
	if !isRich(e) || !isItem(e) && len(classNames(e.Tag().Classes)) == 0 {
		return false
	}
	outer, inner := FilledKids(card), FilledKids(e)
	_, ofLarger := overlap(card, e)
	return len(outer) > 0 && len(inner) > 0 && areWrittenAlike(outer[0], inner[0]) && ofLarger >= 50
}

// describedTerms returns the terms of a description list, each with what follows it.
func describedTerms(kids []*ax.Element) (cards []Card) {
	if !kids[0].Has(ax.Term) {
		return nil
	}
	return cardsLedBy(kids, func(e *ax.Element) bool { return e.Has(ax.Term) })
}

func cardsLedBy(kids []*ax.Element, leads func(*ax.Element) bool) (cards []Card) {
	start := 0
	for i, e := range kids {
		switch {
		case leads(e):
			cards, start = append(cards, Card{Element: e}), i+1
		case len(cards) > 0:
			cards[len(cards)-1].Rest = kids[start : i+1]
		}
	}
	return cards
}

func pairedRows(table *ax.Element) (cards []Card) {
	list := parts.ListOf(table)
	if list == nil || len(list.Header) > 0 {
		return nil
	}
	var rows []*ax.Element
	for _, record := range list.Records {
		if record.Chars > 0 {
			rows = append(rows, record.Element)
		}
	}
	return pairedCards(rows)
}

// pairedCards finds records that are a run of unlike siblings each, such as a title's row and a row of details.
func pairedCards(kids []*ax.Element) []Card {
	for start := 0; start < 2 && start+2*minPlainCards <= len(kids); start++ {
		first, second := kids[start], kids[start+1]
		if isLike(first, second) && !areNamedApart(first, second) || traitsOf(first).isPagePart {
			continue
		}
		cards := cardsLedBy(kids[start:], func(e *ax.Element) bool {
			return (areBuiltAlike(first, e) || areWrittenAlike(first, e) && !areWrittenAlike(first, second)) && !areNamedApart(first, e)
		})
		if len(cards) >= minPlainCards && areRegular(cards) {
			last := &cards[len(cards)-1]
			last.Rest = last.Rest[:min(len(last.Rest), len(cards[0].Rest))]
			return cards
		}
	}
	return nil
}

// areNamedApart matches two elements whose classes say that they hold other things, and which are not built the same.
func areNamedApart(a, b *ax.Element) bool {
	if slices.Equal(a.Tag().Classes, b.Tag().Classes) {
		return false
	}
	_, ofLarger := overlap(a, b)
	x, y := classNames(a.Tag().Classes), classNames(b.Tag().Classes)
	return len(x)+len(y) > 0 && sharedClasses(x, y) == 0 && ofLarger < 50
}

// areRegular says whether nearly all cards have as many siblings as the first, and whether those are no cards under a heading.
func areRegular(cards []Card) bool {
	usual := cards[0].Rest
	if len(usual) == 0 || len(usual) > maxCardSiblings || len(usual) > 1 && isRich(usual[0]) && isLike(usual[0], usual[1]) {
		return false
	}
	regular := 1
	for _, card := range cards[:len(cards)-1] {
		if len(card.Rest) == len(usual) && haveOneName(card.Rest[0], usual[0]) && !traitsOf(card.Rest[0]).isPagePart {
			regular++
		}
	}
	return 5*regular >= 4*len(cards)
}
