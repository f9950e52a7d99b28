package cardlist

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// Cards are matched this many at a time, which bounds the memory that a long list takes.
const cardsAtOnce = 500

// CardColumn is a part that cards share.
type CardColumn struct {
	Key, Header string
	// OnlyIfVaried says that it holds a button or a joining word, which is no data if all cards have it alike.
	OnlyIfVaried bool
}

type cardColumn struct {
	CardColumn
	wanted string
	// beside is the column of the text whose address this one holds.
	beside                *cardColumn
	isAddress, isUnlinked bool
	isListed              bool
}

// CardLayout is what has been learnt of one list's cards. It gives a part the same column on every page.
// The zero value is ready.
type CardLayout struct {
	root    slot
	columns []*cardColumn
	group   *cardColumn
	keys    int
	// headers counts the columns that wanted each.
	headers map[string]int
	labels  map[string]*slot
	// strip is the text of the headers, and stripSlots has a slot for each.
	strip      string
	stripSlots []*slot
	// sample is like a card, but holds nothing. sampleSiblings is how many belonged to it.
	sample         *ax.Element
	sampleSiblings int
}

// CardsIn returns the cards in an element that is known to be the list, even one or none.
func (l *CardLayout) CardsIn(e *ax.Element) *CardList {
	list := CardsOf(e)
	if l.sample == nil && list == nil {
		return &CardList{Cards: loneItems(e)}
	}
	if l.sample == nil {
		return list
	}
	var cards []Card
	if family := (cardFamily{l.sample, l.isCard, l.sampleSiblings > 0}); family.makesUp(list) {
		cards = list.Cards
	} else {
		cards = l.fewCardsIn(e, family)
	}
	if len(cards) > 0 && l.strip != "" && cards[0].Text(len(l.strip), nil) == l.strip {
		cards = cards[1:]
	}
	return &CardList{Cards: cards}
}

// loneItems returns the one item of a list.
func loneItems(e *ax.Element) []Card {
	if kids := FilledKids(e); len(kids) == 1 && isItem(kids[0]) && !saysEmpty(kids[0]) {
		return appendWithNested(nil, kids[0])
	}
	return nil
}

func saysEmpty(e *ax.Element) bool {
	return !isRich(e) && words.IsEmptyState(e.Text(parts.ShortText, nil))
}

func (l *CardLayout) isCard(e *ax.Element) bool {
	isNamedAlike := areWrittenAlike(l.sample, e) && (len(e.Tag().Classes) > 0 || e.Has(ax.Term))
	ofSmaller, _ := overlap(l.sample, e)
	if e.Role == "row" && len(l.sample.Tag().Classes) == 0 {
		return l.sample.Role == "row" && len(parts.Cells(e)) == len(l.sample.Kids)
	}
	return (isNamedAlike && ofSmaller >= 40 || e.Role != "row" && isOfFamily(l.sample, e)) && !isBesideCards(l.sample, e) && !saysEmpty(e)
}

// fewCardsIn finds cards that are too few to be known as a list.
func (l *CardLayout) fewCardsIn(e *ax.Element, family cardFamily) (cards []Card) {
	if family.isPaired {
		cards = slices.Clone(family.within(e, MaxWrapperDepth))
		for i, card := range cards {
			if !card.Has(ax.Term) {
				cards[i].Rest = card.Rest[:min(len(card.Rest), l.sampleSiblings)]
			}
		}
		return cards
	}
	for _, kid := range FilledKids(e) {
		cards = append(cards, family.within(kid, MaxWrapperDepth)...)
	}
	return cards
}

func (l *CardLayout) keepSample(card Card) {
	traits := *traitsOf(card.Element)
	traits.list, traits.reading = nil, nil
	l.sample, l.sampleSiblings = card.Hollow(), len(card.Rest)
	l.sample.Card = &traits
	if card.Role == "row" {
		l.sample.Kids = make([]ax.Kid, len(parts.Cells(card.Element)))
	}
}

// Read returns the columns so far, and the cells of the cards from an index on. A later call may add columns anywhere.
// Unless address is nil, each link adds a column with what that makes of it. It must do the same in each call.
func (l *CardLayout) Read(list *CardList, from int, address func(link *ax.Element) string) (columns []CardColumn, rows [][]string) {
	if l.sample == nil && len(list.Cards) > 0 {
		l.keepSample(list.Cards[len(list.Cards)/2])
		l.labels = map[string]*slot{}
		l.readStrip(list.Strip)
	}
	unread := slices.DeleteFunc(slices.Clone(list.Cards[from:]), l.hasRead)
	// A stand-in has no cells, since its words would start a column that no record has.
	for _, card := range unread {
		if card.IsStandIn() {
			traitsOf(card.Element).reading = &cardReading{l, card.Rest, card.group, nil}
		}
	}
	unread = slices.DeleteFunc(unread, l.hasRead)
	for cards := range slices.Chunk(unread, cardsAtOnce) {
		b := cardBatch{CardLayout: l, address: address, cells: make([][]cardCell, len(cards)), hasLabel: map[rowLabel]bool{}}
		b.read(cards)
		for i, card := range cards {
			traitsOf(card.Element).reading = &cardReading{l, card.Rest, card.group, b.cells[i]}
		}
	}
	l.nameColumns()
	indexOf := map[*cardColumn]int{}
	for i, c := range l.columns {
		columns, indexOf[c] = append(columns, c.CardColumn), i
	}
	for _, card := range list.Cards[from:] {
		row := make([]string, len(columns))
		for _, cell := range traitsOf(card.Element).reading.cells {
			at := indexOf[cell.column]
			if row[at] != "" {
				row[at] += " "
			}
			row[at] += cell.text
		}
		rows = append(rows, row)
	}
	return columns, rows
}

// cardReading is the cells that one layout has made of a card.
type cardReading struct {
	layout *CardLayout
	rest   []*ax.Element
	group  string
	cells  []cardCell
}

func (l *CardLayout) hasRead(card Card) bool {
	r := traitsOf(card.Element).reading
	return r != nil && r.layout == l && r.group == card.group && slices.Equal(r.rest, card.Rest)
}

func (l *CardLayout) readStrip(strip *ax.Element) {
	if strip == nil {
		return
	}
	l.strip = strip.Text(parts.MaxRecordChars, nil)
	for _, cell := range cellsOf(readCard(Card{Element: strip})).kids {
		kid := &slot{}
		if !cell.isIdle || cell.text != "false" {
			kid.label = cell.whole()
		}
		l.root.kids = append(l.root.kids, kid)
	}
	l.stripSlots = slices.Clone(l.root.kids)
}

func (l *CardLayout) newColumn(wanted string) *cardColumn {
	l.keys++
	return &cardColumn{CardColumn: CardColumn{Key: "card" + strconv.Itoa(l.keys), OnlyIfVaried: true}, wanted: wanted}
}

// cardBatch matches some cards with the layout and with each other.
type cardBatch struct {
	*CardLayout
	address  func(link *ax.Element) string
	cells    [][]cardCell
	hasLabel map[rowLabel]bool
}

type cardCell struct {
	column *cardColumn
	text   string
	order  int
}

// occurrence is a part in one card. Its kids are those that are still to be placed.
type occurrence struct {
	*piece
	row  int
	kids []*piece
}

type occurrencesBySlot struct {
	slots []*slot
	of    map[*slot][]occurrence
}

func (f *occurrencesBySlot) add(s *slot, row int, p *piece) {
	if f.of == nil {
		f.of = map[*slot][]occurrence{}
	}
	if f.of[s] == nil {
		f.slots = append(f.slots, s)
	}
	o := occurrence{piece: p, row: row, kids: p.kids}
	if p.isText() {
		o.kids = []*piece{p}
	}
	f.of[s] = append(f.of[s], o)
}

func (b *cardBatch) read(cards []Card) {
	var found occurrencesBySlot
	for row, card := range cards {
		p := readCard(card)
		if len(b.stripSlots) > 0 {
			p = cellsOf(p)
		}
		found.add(&b.root, row, p)
		if card.group != "" {
			if b.group == nil {
				b.group = b.newColumn("section")
			}
			b.cells[row] = append(b.cells[row], cardCell{b.group, card.group, 1 << 30})
		}
	}
	b.place(&b.root, found.of[&b.root], headerHint{})
	for _, cells := range b.cells {
		b.listColumns(cells)
	}
}

// listColumns puts each new column behind that of the value before it in its card.
func (b *cardBatch) listColumns(cells []cardCell) {
	slices.SortStableFunc(cells, func(a, b cardCell) int { return a.order - b.order })
	for i, cell := range cells {
		if cell.column.isListed {
			continue
		}
		at := 0
		if i > 0 {
			at = slices.Index(b.columns, cells[i-1].column) + 1
		}
		b.columns, cell.column.isListed = slices.Insert(b.columns, at, cell.column), true
	}
}

// place gives each value within the occurrences of a slot its column.
func (b *cardBatch) place(s *slot, all []occurrence, hint headerHint) {
	isRoot := s == &b.root
	for _, o := range all {
		if !o.isText() && o.link != nil {
			b.addAddress(s, o, []*ax.Element{o.link})
		}
	}
	all = slices.DeleteFunc(all, func(o occurrence) bool { return len(o.kids) == 0 })
	if len(all) == 0 {
		return
	}
	if s.label != "" {
		b.placeUnderLabel(s, all, hint)
		return
	}
	if len(s.kids) == 0 && !slices.ContainsFunc(all, func(o occurrence) bool { return !o.isText() && !o.isSeries }) {
		b.addValues(s, all, hint)
		return
	}
	s.open()
	if !s.isProse && s.isUndivided() && (!isRoot || len(b.stripSlots) == 0) {
		s.isProse = isProse(all, isRoot)
	}
	if s.isProse || all[0].isSeries && !slices.ContainsFunc(all, func(o occurrence) bool { return !o.isSeries }) {
		b.addValues(s.firstLeaf(), all, hint)
		return
	}
	if !isRoot || len(b.stripSlots) == 0 {
		b.placeLabelled(s, all)
		s.evenOutWrappers(all)
		s.joinSeries(all, isRoot)
	}
	b.placeKids(s, all, hint)
}

// placeUnderLabel keeps a labelled value whole, apart from an old amount beside it.
func (b *cardBatch) placeUnderLabel(s *slot, all []occurrence, hint headerHint) {
	if len(s.kids) == 0 {
		s.kids = []*slot{{}, {forms: oldAmount}}
	}
	var old []occurrence
	for i, o := range all {
		if o.forms&oldAmount == 0 {
			continue
		}
		var current []*piece
		o.each(func(p *piece) {
			if p.isText() && p.forms == oldAmount {
				old = append(old, occurrence{piece: p, row: o.row})
			} else if p.isText() {
				current = append(current, p)
			}
		})
		all[i].piece = &piece{}
		if len(current) > 0 {
			all[i].piece = joined(current, " ")
		}
	}
	b.addValues(s.kids[0], all, hint)
	b.addValues(s.kids[1], old, hint)
}

// open moves the column of a slot that has so far been only text into a kid.
func (s *slot) open() {
	if s.value == nil {
		return
	}
	kid := *s
	kid.follows = nil
	kid.spellings, kid.classes, kid.names, kid.seen, kid.filled = []spelling{{}}, nil, nil, 1, 1
	s.kids, s.value, s.address, s.parents = []*slot{&kid}, nil, nil, 1
}

func (s *slot) isUndivided() bool {
	return len(s.labels) == 0 && (len(s.kids) == 0 || len(s.kids) == 1 && s.kids[0].isUndivided())
}

func (s *slot) firstLeaf() *slot {
	for len(s.kids) > 0 {
		s = s.kids[0]
	}
	return s
}

func (b *cardBatch) placeKids(s *slot, all []occurrence, hint headerHint) {
	all = slices.DeleteFunc(all, func(o occurrence) bool { return len(o.kids) == 0 })
	// The fullest cards come first, since they show which parts there are and in what order.
	slices.SortStableFunc(all, func(a, b occurrence) int { return len(b.kids) - len(a.kids) })
	known := slices.Clone(s.kids)
	var found occurrencesBySlot
	if s == &b.root && len(b.stripSlots) > 0 {
		all = b.placeUnderStrip(all, &found)
	}
	isRegular := len(all) > 0 && s.isOnePlace() && len(all[0].kids) == len(all[len(all)-1].kids) && (len(s.kids) == 0 || len(s.kids) == len(all[0].kids)) &&
		!slices.ContainsFunc(s.kids, func(kid *slot) bool { return kid.seen < s.parents })
	for _, o := range all {
		markJoiningWords(o.kids)
		for i, kid := range s.match(o.kids, isRegular && len(s.kids) == len(o.kids)) {
			found.add(kid, o.row, o.kids[i])
		}
	}
	s.mergeVariants(&found, known)
	s.sortKids()
	filled := 0
	for _, kid := range s.kids {
		if kid.filled > 0 && kid.forms != oldAmount {
			filled++
		}
	}
	if filled > 1 {
		hint = hint.forKids()
	}
	for _, kid := range s.kids {
		b.place(kid, found.of[kid], kid.ownHint(hint))
	}
}

func markJoiningWords(kids []*piece) {
	for i, kid := range kids {
		if !kid.isText() || len(kids) < 2 {
			continue
		}
		leadsOn := i+1 < len(kids) && (isJoining(kid) || kids[i+1].forms == words.Moment && words.MayNameValue(kid.text))
		kid.isIdle = kid.isIdle || leadsOn || !words.HasWords(kid.text)
	}
}

// placeUnderStrip matches by their places the cells of the rows that have one for each header, and returns the other rows.
func (b *cardBatch) placeUnderStrip(all []occurrence, found *occurrencesBySlot) (others []occurrence) {
	for _, o := range all {
		cells := cellsUnder(len(b.stripSlots), o.kids)
		if cells == nil {
			others = append(others, o)
			continue
		}
		for i, kid := range b.stripSlots {
			kid.learn(cells[i])
			found.add(kid, o.row, cells[i])
		}
		b.root.parents++
	}
	return others
}

func (b *cardBatch) addValues(s *slot, all []occurrence, hint headerHint) {
	for _, o := range all {
		if o.values == 0 {
			continue
		}
		if s.value == nil {
			s.value = b.newColumn(hint.header(s))
		}
		links := o.links(nil)
		if !o.isText() && o.link != nil {
			links = links[1:]
		}
		s.value.OnlyIfVaried = s.value.OnlyIfVaried && o.isIdle
		s.value.isUnlinked = s.value.isUnlinked || len(links) == 0
		b.cells[o.row] = append(b.cells[o.row], cardCell{s.value, o.whole(), o.order})
		b.addAddress(s, o, links)
	}
}

func (b *cardBatch) addAddress(s *slot, o occurrence, links []*ax.Element) {
	if b.address == nil || len(links) == 0 {
		return
	}
	if s.address == nil {
		s.address = b.newColumn("")
		s.address.isAddress, s.address.OnlyIfVaried, s.address.beside = true, false, s.value
	}
	addresses := make([]string, len(links))
	for i, link := range links {
		addresses[i] = b.address(link)
	}
	b.cells[o.row] = append(b.cells[o.row], cardCell{s.address, strings.Join(slices.Compact(addresses), " "), o.order})
}
