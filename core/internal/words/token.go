package words

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind int

const (
	word     tokenKind = iota
	mark               // punctuation or a symbol
	number             // 12, 1,200.00 or 3/10
	code               // an id, a version or a date: #1041, INV-2024-07, v1.2
	duration           // part of a length of time that may be an amount: 2 hours
	tick               // part of a clock, an age or a countdown
)

// token is a word, a number or a mark, with what it means. Unlike a unit, "9s" is two of them.
type token struct {
	text string
	kind tokenKind
	// line, cell and part count the breaks before the token. A break also counts
	// for the levels below its own.
	line, cell, part int
}

type wordSet map[string]bool

func newWordSet(words string) wordSet {
	set := wordSet{}
	for w := range strings.FieldsSeq(words) {
		set[w] = true
	}
	return set
}

func (s wordSet) has(t token) bool { return s[strings.ToLower(t.text)] }

var (
	measures   = newWordSet(`k m b kb mb gb tb kib mib gib tib kb/s mb/s gb/s kbps mbps gbps bytes x ms fps hz px kg g km`)
	currencies = newWordSet(`usd eur gbp chf jpy cny inr cad aud brl sek nok dkk pln rub kr zł руб 円 元 원 dollars euros`)
)

// tokenize splits a passage and marks the times in it.
func tokenize(p Passage) []token {
	var tokens []token
	var at token
	for s := string(p); s != ""; {
		r, size := utf8.DecodeRuneInString(s)
		switch {
		case r == rune(LineBreak):
			at.line, at.cell, at.part = at.line+1, at.cell+1, at.part+1
		case r == rune(CellBreak), r == rune(BoxBreak):
			at.cell, at.part = at.cell+1, at.part+1
		case r == rune(PartBreak):
			at.part++
		case unicode.IsSpace(r):
		case isAlphanumeric(r) || r == '#' && startsAlphanumeric(s[size:]):
			size = chunkLength(s, size)
			at.text = strings.ReplaceAll(s[:size], string(PartBreak), "")
			tokens = appendChunk(tokens, at)
		default:
			at.text, at.kind = s[:size], mark
			if unicode.IsLetter(r) {
				at.kind = word
			}
			tokens = append(tokens, at)
		}
		s = s[size:]
	}
	markTimes(tokens)
	return tokens
}

// isAlphanumeric also leaves out Korean, which sets no space between a number and
// its unit. Each character that it leaves out is a token.
func isAlphanumeric(r rune) bool {
	return isLetterOrDigit(r) && (r < '\u1100' || !unicode.Is(unicode.Hangul, r))
}

func startsAlphanumeric(s string) bool {
	r, _ := utf8.DecodeRuneInString(strings.TrimLeft(s, string(PartBreak)))
	return isAlphanumeric(r)
}

// chunkLength extends the first n bytes over letters, digits and the
// punctuation that joins them.
func chunkLength(s string, n int) int {
	last, _ := utf8.DecodeRuneInString(s)
	for n < len(s) {
		r, size := utf8.DecodeRuneInString(s[n:])
		joins := strings.ContainsRune("-_/.@", r) ||
			(r == ':' || r == ',') && unicode.IsDigit(last) ||
			r == rune(PartBreak) && !isAlphanumeric(last)
		if !isAlphanumeric(r) && (!joins || !startsAlphanumeric(s[n+size:])) {
			break
		}
		last, n = r, n+size
	}
	return n
}

// appendChunk classifies a chunk. It splits numbers from their units, as in
// 9s, 1m30s and 12.5MB.
func appendChunk(tokens []token, chunk token) []token {
	add := func(text string, kind tokenKind) {
		chunk.text, chunk.kind = text, kind
		tokens = append(tokens, chunk)
	}
	whole, count := chunk.text, len(tokens)
	if !strings.ContainsFunc(whole, unicode.IsDigit) {
		add(whole, word)
		return tokens
	}
	for rest := whole; rest != ""; {
		digits := rest[:len(rest)-len(strings.TrimLeftFunc(rest, func(r rune) bool { return !unicode.IsLetter(r) }))]
		rest = rest[len(digits):]
		unit := rest[:len(rest)-len(strings.TrimLeftFunc(rest, func(r rune) bool { return !unicode.IsDigit(r) }))]
		rest = rest[len(unit):]
		clock := isClock(digits)
		known := unit == "" || isUnitOfTime(token{text: unit}) || clock && dayHalves.has(token{text: unit}) ||
			rest == "" && len(tokens) == count && unit != "B" && unit != "b" && measures.has(token{text: unit})
		if !known || !clock && !isNumber(digits) {
			tokens = tokens[:count]
			add(whole, code)
			break
		}
		if clock {
			add(digits, tick)
		} else {
			add(digits, number)
		}
		if unit != "" {
			add(unit, word)
		}
	}
	return tokens
}

func isInteger(s string) bool { return s != "" && strings.TrimFunc(s, unicode.IsDigit) == "" }

// isNumber tells 1.200.000 and 3/10 from 1.2.3, 1/7/2024 and 007.
func isNumber(s string) bool {
	if done, total, ok := strings.Cut(s, "/"); ok {
		return isInteger(done) && isInteger(total)
	}
	groups := strings.Split(strings.ReplaceAll(s, ",", "."), ".")
	for i, g := range groups {
		if !isInteger(g) || i > 0 && i < len(groups)-1 && len(g) != 3 && !strings.Contains(s, ",") {
			return false
		}
	}
	return strings.Count(s, ".") < 3 && (len(groups[0]) < 3 || s[0] != '0')
}

// near returns the token at an index if it is on the line of the one at from.
func near(tokens []token, from, index int) token {
	if index < 0 || index >= len(tokens) || tokens[index].line != tokens[from].line {
		return token{kind: mark}
	}
	return tokens[index]
}

// isMoney says whether a token is a number beside a currency.
func isMoney(tokens []token, i int) bool {
	isCurrency := func(t token) bool { return IsCurrency(t.text) }
	// The sign in "Order 12 $5.00" belongs to the number after it.
	endsInCurrency := isCurrency(near(tokens, i, i+1)) && (near(tokens, i, i+2).kind != number || tokens[i+2].part != tokens[i+1].part)
	return tokens[i].kind == number && (isCurrency(near(tokens, i, i-1)) || endsInCurrency)
}

func join(tokens []token, keep func(i int) bool) string {
	var b strings.Builder
	for i, t := range tokens {
		if keep(i) {
			b.WriteString(t.text)
			b.WriteByte(' ')
		}
	}
	return b.String()
}
