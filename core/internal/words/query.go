package words

import (
	"slices"
	"strings"
	"unicode"
)

// Rank is how well some words match a text. A higher one is better.
type Rank int8

// The ranks. From Part on, the words are a whole name.
const (
	None Rank = iota
	// Within is words from the middle or the end of the text.
	Within
	// Leading is its first words.
	Leading
	// Part is all of one of its lines, cells or dash-separated parts.
	Part
	// Decorated is all of it but counts, times, icons, shortcuts and remarks in brackets.
	Decorated
	// Closed is all of it but a closing star, colon or dots.
	Closed
	Same
)

// IsWhole says whether a match of this rank is safe to act on unseen.
func (r Rank) IsWhole() bool { return r >= Part }

// Query is words to look for in many texts.
type Query struct {
	// units lack the closing marks, which closing holds.
	units, closing []unit
	// Digest is that of the words. Most texts lack it, and need not be split.
	Digest Digest
}

// NewQuery takes a text as an agent gave it.
func NewQuery(text string) Query {
	all := split(fold(string(Plain(text))))
	units := withoutClosingMarks(all)
	return Query{units: units, closing: all[len(units):], Digest: DigestOf(text)}
}

// IsEmpty says whether the query has nothing to look for. It then matches no text.
func (q Query) IsEmpty() bool { return len(q.units) == 0 }

// Echoes says whether the words are those of a text that was typed, in whole or in part, however a field has set them out.
func (q Query) Echoes(typed string) bool {
	const minLetters = 3
	letters := func(units []unit) string {
		var b strings.Builder
		for _, u := range units {
			b.WriteString(strings.Join(strings.FieldsFunc(u.text, func(r rune) bool { return !isWordy(r) }), ""))
		}
		return b.String()
	}
	ours, theirs := letters(q.units), letters(NewQuery(typed).units)
	return q.In(typed) || min(len(ours), len(theirs)) >= minLetters && (strings.Contains(ours, theirs) || strings.Contains(theirs, ours))
}

// Words counts the words, without the marks between them.
func (q Query) Words() (count int) {
	for _, u := range q.units {
		if u.isWord {
			count++
		}
	}
	return count
}

// Name ranks a control's name, or the text on it.
func (q Query) Name(name Passage) Rank {
	return q.best(name, true, func(occurrence) bool { return true })
}

// Text ranks what a page says. Words right after a "not" are no match. Nor are words
// that go on into another cell, unless they start with all of a cell; words that go on
// into another block or table cell also need acrossBlocks.
func (q Query) Text(text Passage, acrossBlocks bool) Rank {
	return q.best(text, false, func(o occurrence) bool {
		crossed := o.widestGap()
		if crossed >= cellGap && !o.startsCell() || crossed == lineGap && !acrossBlocks {
			return false
		}
		// The "no" of "Invoice no 12" denies nothing.
		return o.units[o.from].before >= cellGap || isNumeric(o.units[o.from].text) || !endsInNegation(o.units[:o.from])
	})
}

// IsRunOf says whether the words are all of a run of text between the edges of two elements.
func (q Query) IsRunOf(text Passage) bool {
	return q.best(text, false, func(o occurrence) bool {
		end := o.to
		for end < len(o.units) && !o.units[end].afterEdge && isClosingMark(o.units[end]) {
			end++
		}
		return o.units[o.from].afterEdge && (end == len(o.units) || o.units[end].afterEdge)
	}) != None
}

// In says whether the words stand anywhere in some texts, read with a space between each two.
func (q Query) In(texts ...string) bool { return q.Name(Plain(strings.Join(texts, " "))) != None }

func (q Query) best(p Passage, byDashes bool, counts func(occurrence) bool) Rank {
	if q.IsEmpty() || !p.mayHold(q.Digest) {
		return None
	}
	best := q.bestIn(string(p), byDashes, counts)
	if typed := onTheLine(string(p)); typed != "" {
		// A text that has the words as they stand is the better match.
		best = max(best, min(q.bestIn(typed, byDashes, counts), Closed))
	}
	return best
}

func (q Query) bestIn(text string, byDashes bool, counts func(occurrence) bool) (best Rank) {
	o := occurrence{text: fold(text), byDashes: byDashes}
	o.units = split(o.text)
	for o.from = 0; o.from < len(o.units) && best < Closed; o.from++ {
		o.to = q.endAt(o.units, o.from, func(ours, theirs string) bool { return ours == theirs })
		if o.to > 0 && counts(o) {
			best = max(best, q.rank(o))
		}
	}
	return best
}

// endAt returns the end of the words if they start at an index, or zero. "Order 12" is also "Order #12".
func (q Query) endAt(units []unit, at int, same func(ours, theirs string) bool) int {
	for i, u := range q.units {
		if i > 0 && at < len(units) && units[at].text == "#" && isNumeric(u.text) {
			at++
		}
		switch {
		case at < len(units) && same(u.text, units[at].text):
			at++
		case i == 0 || u.text != "#":
			return 0
		}
	}
	return at
}

// HasSiblingIn says whether a text names another of the same kind, as "Order 13" is of "Order 12".
func (q Query) HasSiblingIn(text string) bool {
	withoutDigits := func(word string) string {
		return strings.Join(strings.FieldsFunc(word, unicode.IsDigit), "")
	}
	if !slices.ContainsFunc(q.units, func(u unit) bool { return hasDigit(u.text) }) || len(q.units) == 1 && withoutDigits(q.units[0].text) == "" {
		return false
	}
	units := split(fold(string(Plain(text))))
	for at := range units {
		differs := false
		end := q.endAt(units, at, func(ours, theirs string) bool {
			isAlike := hasDigit(ours) == hasDigit(theirs) && withoutDigits(ours) == withoutDigits(theirs)
			differs = differs || isAlike && ours != theirs
			return isAlike
		})
		if end > 0 && differs {
			return true
		}
	}
	return false
}

func (p Passage) mayHold(d Digest) bool {
	var own Digest
	own.AddWords(strings.ReplaceAll(string(p), string(PartBreak), ""))
	return own.Holds(d)
}

func sameUnits(a, b []unit) bool {
	return slices.EqualFunc(a, b, func(a, b unit) bool { return a.text == b.text })
}

// occurrence is the units from one index up to another of a folded text.
type occurrence struct {
	text     string
	units    []unit
	from, to int
	// byDashes says that a dash parts the text, as it does the label of a control.
	byDashes bool
}

func (q Query) rank(o occurrence) Rank {
	all, rest := len(o.units), o.units[o.to:]
	switch {
	case o.from == 0 && sameUnits(rest, q.closing):
		return Same
	case q.Words() == 0: // One mark is no name for another.
		return Within
	case (o.from == 0 || o.from == 1 && o.units[0].text == "#" && !o.byDashes) && !slices.ContainsFunc(rest, func(u unit) bool { return !isClosingMark(u) }):
		return Closed
	}
	leads := o.decoratedFrom(0)
	if leads && o.decoratedTo(all) {
		return Decorated
	}
	if start, end := o.part(); o.decoratedFrom(start) && o.decoratedTo(end) && (!o.byDashes || !endsInNegation(o.units[:o.from])) {
		return Part
	}
	if leads {
		return Leading
	}
	return Within
}

// part returns the bounds of the lines, cells or dash-separated parts that the words stand in.
// They are at most maxDecoration+1 units away, since no farther ones could make a difference.
func (o occurrence) part() (start, end int) {
	start, end = o.from, o.to
	for start > 0 && o.from-start <= maxDecoration && o.units[start].before < cellGap && !o.isDash(start-1) {
		start--
	}
	for end < len(o.units) && end-o.to <= maxDecoration && o.units[end].before < cellGap && !o.isDash(end) {
		end++
	}
	return start, end
}

// isDash matches a dash or a dot that parts two pieces of a text. That of "10 - 20" does not.
func (o occurrence) isDash(i int) bool {
	if !o.byDashes || i == 0 || i == len(o.units)-1 || !slices.Contains([]string{"-", "–", "—", "|", "·", "•"}, o.units[i].text) {
		return false
	}
	isShort := o.units[i].text == "-" || o.units[i].text == "–"
	isSpaced := o.units[i].before > noGap && o.units[i+1].before > noGap
	return !isShort || isSpaced && (!isNumeric(o.units[i-1].text) || !isNumeric(o.units[i+1].text))
}

func (o occurrence) widestGap() (widest gap) {
	for _, u := range o.units[o.from+1 : o.to] {
		widest = max(widest, u.before)
	}
	return widest
}

func (o occurrence) startsCell() bool {
	start := o.from
	for o.units[start].before < cellGap && !o.units[start-1].isWord {
		start--
	}
	return o.units[start].before >= cellGap
}

var (
	negations = newWordSet(`not no never cannot non nicht kein keine keinen nie pas não niet ikke inte не 不 未 没`)
	// These may stand between a negation and what it denies, as in "has not yet been saved".
	auxiliaries = newWordSet(`be been being yet 有 " '`)
)

func endsInNegation(units []unit) bool {
	for _, u := range slices.Backward(units) {
		if !auxiliaries[u.text] || u.before >= cellGap {
			return negations[u.text] || strings.HasSuffix(u.text, "n't")
		}
	}
	return false
}

// EndsInNegation says whether a text denies the words that follow it.
func EndsInNegation(text string) bool {
	const tailBytes = 40
	return endsInNegation(split(fold(string(Plain(text[max(0, len(text)-tailBytes):])))))
}

// Best returns the indexes of the names that a text matches best, and their rank.
func Best(text string, names []string) (indexes []int, rank Rank) {
	q := NewQuery(text)
	for i, name := range names {
		r := q.Name(Plain(name))
		if r > rank {
			indexes, rank = nil, r
		}
		if r == rank && r != None {
			indexes = append(indexes, i)
		}
	}
	return indexes, rank
}

// Likeness is how many of their pairs of letters two texts share, as a percentage.
func Likeness(a, b string) int {
	ours, theirs, shared := letterPairs(a), letterPairs(b), 0
	for pair := range ours {
		if theirs[pair] {
			shared++
		}
	}
	return 200 * shared / (len(ours) + len(theirs))
}

func letterPairs(text string) map[[2]rune]bool {
	pairs, last := map[[2]rune]bool{}, ' '
	for _, r := range Normal(text) + " " {
		pairs[[2]rune{last, r}], last = true, r
	}
	return pairs
}
