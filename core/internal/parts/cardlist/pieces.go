package cardlist

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// oldAmount is the form of an amount that is struck out. It never shares a column with one that is not.
const oldAmount words.Forms = 1 << 7

// piece is an element of one card, or a run of its text, as it is matched with those of the others.
type piece struct {
	// tag is nil for a run of text.
	tag  *ax.Tag
	role string
	// flow has all that it holds, and kids that without the marks between values.
	flow, kids []*piece
	// raw is a run as the page has it. text is the value of any piece that has just one.
	raw, text string
	values    int
	forms     words.Forms
	inside    markSet
	// order is its place in the card.
	order int
	// link is the one whose address stands beside it.
	link *ax.Element
	// pair, unless it is nil, is how it reads as a label and a value.
	pair *labelled
	// isIdle says that it is only controls, words for a screen reader, or a word that joins two values.
	isIdle bool
	// isTitled says that its text is the title of an icon.
	isTitled bool
	// isSeries says that it stands for any number of like siblings.
	isSeries                 bool
	isInline, isBold, isTerm bool
}

func (p *piece) isText() bool { return p.tag == nil }

func (p *piece) name() string {
	if p.isText() {
		return ""
	}
	return p.tag.Name
}

func (p *piece) classes() []string {
	if p.isText() {
		return nil
	}
	return p.tag.Classes
}

// whole returns all its text.
func (p *piece) whole() string {
	if p.values < 2 {
		return p.text
	}
	return wholeOf(p.flow)
}

func wholeOf(flow []*piece) string {
	var b strings.Builder
	for _, p := range flow {
		p.write(&b)
	}
	return words.Passage(b.String()).String()
}

func (p *piece) write(b *strings.Builder) {
	if !p.isInline {
		b.WriteByte(' ')
	}
	b.WriteString(p.raw)
	for _, kid := range p.flow {
		kid.write(b)
	}
	if !p.isInline {
		b.WriteByte(' ')
	}
}

// links returns those in and of a piece.
func (p *piece) links(found []*ax.Element) []*ax.Element {
	if p.link != nil {
		found = append(found, p.link)
	}
	for _, kid := range p.kids {
		found = kid.links(found)
	}
	return found
}

// cardReader turns one card into pieces.
type cardReader struct {
	nested map[*ax.Element]bool
	count  int
}

func readCard(card Card) *piece {
	var r cardReader
	if len(card.nested) > 0 {
		r.nested = map[*ax.Element]bool{}
		for _, e := range card.nested {
			r.nested[e] = true
		}
	}
	if len(card.Rest) == 0 {
		return r.element(card.Element, true)
	}
	root := &piece{tag: &ax.Tag{}}
	for _, e := range slices.Concat([]*ax.Element{card.Element}, card.Rest) {
		root.flow = append(root.flow, r.element(e, false))
	}
	root.sumUp()
	return root
}

func newRun(raw string, order int) *piece {
	p := &piece{raw: raw, order: order, isInline: true}
	if !parts.IsFiller(raw) {
		p.text = words.Plain(raw).String()
	}
	if p.text != "" {
		p.values, p.forms = 1, words.FormOf(p.text)
		p.pair = pairInRun(p)
	}
	return p
}

func (r *cardReader) run(raw string, in *ax.Element) *piece {
	r.count++
	p := newRun(raw, r.count)
	p.isBold = in.Has(ax.Bold)
	if in.Has(ax.Struck) && p.forms&(words.Amount|words.Figure) != 0 {
		p.forms = oldAmount
	}
	return p
}

func (r *cardReader) element(e *ax.Element, isRoot bool) *piece {
	r.count++
	p := &piece{tag: e.Tag(), role: e.Role, order: r.count, isInline: e.Has(ax.Inline), isTerm: e.Has(ax.Term) || e.Role == "rowheader" || e.Role == "columnheader"}
	if text, isTitled := textInPlaceOf(e); text != "" {
		p.flow, p.isInline = []*piece{r.run(text, e)}, false
		p.flow[0].isTitled, p.flow[0].pair = isTitled, nil
	} else {
		r.readKids(e, p)
		p.flow = withSignsJoined(p.flow)
	}
	p.sumUp()
	if p.values > 1 && p.forms&oldAmount == 0 && isOneValue(p) {
		r.merge(p, e)
	}
	url, _ := e.Attr("url")
	mayBeFurniture := e.Role == "button" || p.forms == words.Wording && (e.Has(ax.ReaderOnly) || e.Actionable() && url == "" && !e.IsField())
	if e.Is(ax.TickBox) && e.Chars == 0 || mayBeFurniture && p.values == 1 && !isRoot {
		p.each(func(p *piece) { p.isIdle = true })
	}
	if url != "" {
		p.takeLink(e, url, isRoot)
	}
	findPairs(p)
	return p
}

func (r *cardReader) readKids(e *ax.Element, p *piece) {
	var text strings.Builder
	flush := func() {
		if text.Len() > 0 {
			p.flow = append(p.flow, r.run(text.String(), e))
			text.Reset()
		}
	}
	inSentence := parts.HasBareText(e.Kids)
	for _, k := range e.Kids {
		switch {
		case k.El == nil:
			text.WriteString(k.Text)
		case r.nested[k.El] || k.El.Role == "tooltip" || k.El.Role == "menu" || k.El.Has(ax.Echo):
		case inSentence && isStressed(k.El):
			text.WriteString(strings.ReplaceAll(string(parts.Reader{}.Read(k.El)), string(words.PartBreak), ""))
		default:
			flush()
			p.flow = append(p.flow, r.element(k.El, false))
		}
	}
	flush()
}

// isStressed matches words that are only set off within a sentence, as the hits of a search are.
func isStressed(e *ax.Element) bool {
	switch e.Tag().Name {
	case "em", "i", "mark", "u", "code", "kbd", "abbr", "sup", "sub", "wbr":
		return e.Has(ax.Inline) && e.Controls == 0 && !e.HoldsStruck && (e.Chars > 0 || e.Tag().Title == "")
	}
	return false
}

// textInPlaceOf returns the value of an element that has no words to read: a field, a picture, or icons with a title.
func textInPlaceOf(e *ax.Element) (text string, isTitled bool) {
	switch {
	case e.Value != "":
		return e.Value, false
	case e.Role == "img" && e.Name != "":
		return e.Name, false
	case e.Chars == 0 && e.Controls > 1 && e.HoldsField && len(radiosIn(e, nil)) > 1:
		return choiceOf(radiosIn(e, nil)), false
	case e.Is(ax.TickBox) && e.Chars == 0:
		_, isChecked := e.Attr("checked")
		return strconv.FormatBool(isChecked), false
	case e.Tag().Title == "" || e.Controls > 0 || e.Has(ax.Control) || e.Chars > parts.ShortText || words.HasWords(e.Text(parts.ShortText, isPicture)):
		return "", false
	}
	return e.Tag().Title, true
}

func radiosIn(e *ax.Element, found []*ax.Element) []*ax.Element {
	for _, k := range e.Kids {
		if k.El != nil && k.El.Role == "radio" {
			found = append(found, k.El)
		} else if k.El != nil && k.El.HoldsField {
			found = radiosIn(k.El, found)
		}
	}
	return found
}

// choiceOf reads radio buttons with no text, such as the stars of a rating, of which several may be checked.
func choiceOf(radios []*ax.Element) string {
	checked, last := 0, 0
	for i, radio := range radios {
		if _, isChecked := radio.Attr("checked"); isChecked {
			checked, last = checked+1, i+1
		}
	}
	if checked == 1 && radios[0].Name != radios[1].Name && radios[last-1].Name != "" {
		return radios[last-1].Name
	}
	return strconv.Itoa(last) + " of " + strconv.Itoa(len(radios))
}

func isPicture(e *ax.Element) bool { return e.Role == "img" }

func (p *piece) sumUp() {
	p.kids, p.values, p.forms, p.text, p.isIdle, p.isBold = nil, 0, 0, "", true, true
	for _, kid := range p.flow {
		if kid.values == 0 && (kid.isText() || kid.name() == "br" || kid.name() == "hr") {
			continue
		}
		p.kids = append(p.kids, kid)
		p.inside = p.inside.union(kid.inside)
		if !kid.isText() {
			p.inside.add(kid.tag.Name, kid.role)
			for _, class := range kid.tag.Classes {
				p.inside.add(class)
			}
		}
		if kid.values > 0 {
			p.values, p.forms, p.text, p.isTitled = p.values+kid.values, p.forms|kid.forms, kid.text, kid.isTitled
			p.isIdle, p.isBold = p.isIdle && kid.isIdle, p.isBold && kid.isBold
		}
	}
	if p.values != 1 {
		p.text, p.isTitled = "", false
	}
	if p.values == 0 {
		p.isIdle, p.isBold = false, false
	}
}

// withSignsJoined makes one run of a number and the sign of its currency, where each has a box of its own.
func withSignsJoined(flow []*piece) []*piece {
	const maxSignBytes = 4
	isSign := func(p *piece) bool {
		return p.forms == words.Wording && p.values == 1 && len(p.text) <= maxSignBytes && words.FormOf(p.text+" 1") == words.Amount
	}
	for at := 0; at < len(flow); at++ {
		if !isSign(flow[at]) {
			continue
		}
		// The sign in "12 $ 5" belongs to the number after it.
		for _, step := range []int{1, -1} {
			other := at + step
			if other >= 0 && other < len(flow) && flow[other].isText() && flow[other].values == 0 {
				other += step
			}
			if other < 0 || other >= len(flow) || flow[other].values != 1 || words.FormOf(flow[other].text) != words.Figure {
				continue
			}
			from, to := min(at, other), max(at, other)+1
			run := newRun(wholeOf(flow[from:to]), flow[from].order)
			run.isBold = flow[other].isBold
			if flow[other].forms == oldAmount {
				run.forms = oldAmount
			}
			if strings.HasPrefix(flow[from].raw, " ") {
				run.raw = " " + run.raw
			}
			if strings.HasSuffix(flow[to-1].raw, " ") {
				run.raw += " "
			}
			flow, at = slices.Replace(flow, from, to, run), from
			break
		}
	}
	return flow
}

// isOneValue matches an amount whose cents have a box of their own, and a title with stressed words.
func isOneValue(p *piece) bool {
	const maxAmountParts = 4
	isGlued := !slices.ContainsFunc(p.flow, func(kid *piece) bool { return !kid.isInline || strings.Contains(kid.raw, " ") })
	const numbers = words.Figure | words.Amount
	if p.values <= maxAmountParts && isGlued && p.forms&numbers != 0 && !joinsDigits(p.flow) && words.FormOf(p.whole())&numbers != 0 {
		return true
	}
	isPart := func(kid *piece) bool {
		return kid.values > 0 && (!kid.isInline || kid.values > 1 || kid.forms == words.Amount || len(classNames(kid.classes())) > 0 || len(kid.links(nil)) > 0)
	}
	return (p.role == "link" || p.role == "heading" || p.role == "button") && !slices.ContainsFunc(p.kids, isPart)
}

// joinsDigits says whether two numbers would run into one, as 12 and its 99 cents would, or two amounts.
func joinsDigits(flow []*piece) bool {
	var before string
	var amounts int
	for _, p := range flow {
		text := wholeOf([]*piece{p})
		if text == "" {
			continue
		}
		if p.forms&words.Amount != 0 {
			amounts++
		}
		if amounts > 1 || before != "" && unicode.IsDigit(rune(before[len(before)-1])) && unicode.IsDigit(rune(text[0])) {
			return true
		}
		before = text
	}
	return false
}

func (r *cardReader) merge(p *piece, e *ax.Element) {
	p.flow, p.inside = []*piece{r.run(p.whole(), e)}, markSet{}
	p.sumUp()
}

func (p *piece) each(visit func(*piece)) {
	visit(p)
	for _, kid := range p.kids {
		kid.each(visit)
	}
}

// takeLink gives the address of a link to its text, or to all of it if it has several parts.
// The end of the address tells links apart that are written alike, as those to a project's stars and forks are.
func (p *piece) takeLink(link *ax.Element, url string, isRoot bool) {
	if end := url[strings.LastIndexByte(url, '/')+1:]; p.forms == words.Figure {
		p.inside.add(end)
	}
	if p.values != 1 || isRoot || link.Holds(isTextBlock) {
		p.link = link
		return
	}
	p.each(func(inner *piece) {
		if inner.isText() {
			inner.link = link
		}
	})
}
