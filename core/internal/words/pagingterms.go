package words

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// FieldValue stands before the value of a field within a text that is read for its counts.
const FieldValue = "\x1e"

// term is a word, a mark or a number of a text around a list.
type term struct {
	text  string
	sense sense
	kind  tokenKind
	// value is that of a whole number, which alone has the kind number. An amount, a fraction and a part of a date have the kind code.
	value   int
	inField bool
}

type terms []term

// at returns a blank mark beyond the ends.
func (ts terms) at(i int) term {
	if i < 0 || i >= len(ts) {
		return term{kind: mark}
	}
	return ts[i]
}

func (t term) is(s sense) bool { return t.sense&s != 0 }

func (t term) isUnknownWord() bool { return t.kind == word && t.sense == 0 }

func (ts terms) senses() (all sense) {
	for _, t := range ts {
		all |= t.sense
	}
	return all
}

func (ts terms) count(match func(term) bool) (count int) {
	for _, t := range ts {
		if match(t) {
			count++
		}
	}
	return count
}

// termsOf splits a text. Unlike tokenize, it reads numbers in any script and with spaces between their groups,
// and finds the words of a script that sets no spaces.
func termsOf(text string) terms { return appendTerms(nil, text) }

func appendTerms(ts terms, text string) terms {
	inField := false
	for rest := strings.ToLower(text); rest != ""; {
		r, size := utf8.DecodeRuneInString(rest)
		t := term{kind: mark, inField: inField}
		inField = r == rune(FieldValue[0])
		switch {
		case inField || unicode.IsSpace(r) || r > unicode.MaxASCII && unicode.In(r, unicode.Cf, unicode.Mn):
			rest = rest[size:]
			continue
		case unicode.IsDigit(r):
			t.value, t.kind, size = readNumber(rest)
		case lacksSpaces(r):
			t.kind, size = word, knownWordLength(rest)
		case unicode.IsLetter(r):
			t.kind, size = word, len(rest)-len(strings.TrimLeftFunc(rest, isOfSpacedWord))
		}
		t.text, rest = rest[:size], rest[size:]
		if r > unicode.MaxASCII && unicode.Is(unicode.Pd, r) || r == '～' || r == '−' {
			t.text = "-"
		}
		t.sense = senses()[t.text]
		ts = append(ts, t)
	}
	ts.markAmountsAndDates()
	return ts
}

func lacksSpaces(r rune) bool {
	return r >= '\u0e00' && (r == 'ー' || unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai))
}

func isOfSpacedWord(r rune) bool {
	return (unicode.IsLetter(r) || unicode.IsMark(r)) && !lacksSpaces(r)
}

// knownWordLength is that of the longest known word that a text starts with, or else of its first character.
func knownWordLength(text string) int {
	const maxBytes = 27
	for end := min(len(text), maxBytes); end > 0; end-- {
		if senses()[text[:end]] != 0 {
			return end
		}
	}
	_, size := utf8.DecodeRuneInString(text)
	return size
}

// readNumber reads the number that a text starts with, as 1300, 1,300, 1.300, 1 300 and 1,30,000 are written.
func readNumber(text string) (value int, kind tokenKind, size int) {
	const group, indianGroup, maxDigits = 3, 2, 9
	value, digits, size := readDigits(text, 0)
	isWhole, mayGroup, lastGroup := true, digits <= group && value > 0, group
	for {
		separator, width := utf8.DecodeRuneInString(text[size:])
		joined, count, length := readDigits(text[size+width:], value)
		isGroup := mayGroup && (count == group || count == indianGroup && separator == ',')
		switch {
		case isGroup && strings.ContainsRune(",.'’٬ \u00a0\u202f\u2009", separator):
			lastGroup = count
		case count > 0 && strings.ContainsRune(",.:٫", separator):
			isWhole, mayGroup = false, false
		case isWhole && lastGroup == group && digits <= maxDigits:
			return value, number, size
		default:
			return 0, code, size
		}
		value, digits, size = joined, digits+count, size+width+length
	}
}

// readDigits appends the digits that a text starts with to a value.
func readDigits(text string, start int) (value, count, size int) {
	value = start
	for _, r := range text {
		if !unicode.IsDigit(r) {
			break
		}
		zero := r // Unicode keeps the digits of each script in a row.
		for unicode.IsDigit(zero-1) && r-zero < 9 {
			zero--
		}
		value, count, size = 10*value+int(r-zero), count+1, size+utf8.RuneLen(r)
	}
	return value, count, size
}

func (ts terms) markAmountsAndDates() {
	isUnit := func(t term) bool {
		r, _ := utf8.DecodeRuneInString(t.text)
		return unicode.Is(unicode.Sc, r) || currencies[t.text] || t.text == "%"
	}
	for i, t := range ts {
		if t.kind == number && (isUnit(ts.at(i-1)) || isUnit(ts.at(i+1)) || ts.at(i-1).text == "#" || ts.isOfDate(i)) {
			ts[i].kind = code
		}
	}
}

// isOfDate matches a number near the name of a month, and one of three in a row as in 2031-03-12, 10/24/2031 or 10 / 25 / 50.
func (ts terms) isOfDate(i int) bool {
	if slices.ContainsFunc([]int{-2, -1, 1, 2}, func(offset int) bool { return months[ts.at(i+offset).text] }) {
		return true
	}
	hasDigits := func(offset int) bool { return ts.at(i+offset).kind == number || ts.at(i+offset).kind == code }
	return slices.ContainsFunc([]int{-4, -2, 0}, func(first int) bool {
		separator := ts.at(i + first + 1).text
		return hasDigits(first) && hasDigits(first+2) && hasDigits(first+4) && (separator == "-" || separator == "/") && ts.at(i+first+3).text == separator
	})
}
