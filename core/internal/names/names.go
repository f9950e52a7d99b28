// Package names says how well a text that an agent gives matches a name on a
// page. It knows nothing of elements.
package names

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Rank is how well a name matches. A higher one is better.
type Rank int

// The ranks.
const (
	None Rank = iota
	// Within is whole words somewhere in the name, and Leading its first words.
	Within
	Leading
	Whole
)

var typographic = [][2]string{{"‘", "'"}, {"’", "'"}, {"‚", "'"}, {"“", `"`}, {"”", `"`}, {"„", `"`}, {"«", `"`}, {"»", `"`}, {"…", "..."}}

func withPlainMarks(text string) string {
	if utf8.RuneCountInString(text) < len(text) {
		for _, mark := range typographic {
			text = strings.ReplaceAll(text, mark[0], mark[1])
		}
	}
	return text
}

// Normalize drops what matching ignores: case, spacing, typographic quotes, and
// the star or colon that ends a label. A space stays only between two words.
func Normalize(text string) string {
	var b strings.Builder
	var last rune
	for field := range strings.FieldsSeq(withPlainMarks(strings.ToLower(text))) {
		first, _ := firstChar(field)
		// Without the space, "12. 5" would read as one number.
		if isWordy(last) && isWordy(first) || last != 0 && unicode.IsDigit(first) && strings.ContainsRune(".,", last) {
			b.WriteByte(' ')
		}
		b.WriteString(field)
		last, _ = lastChar(field)
	}
	if label := strings.TrimRight(b.String(), "*:："); label != "" {
		return label
	}
	return b.String()
}

// Match ranks a name for a query. Both are normalized.
func Match(query, name string) Rank {
	switch query {
	case "":
		return None
	case name:
		return Whole
	}
	for from := 0; ; {
		at := strings.Index(name[from:], query)
		if at < 0 {
			return None
		}
		if at += from; isBoundary(name, at) && isBoundary(name, at+len(query)) {
			if strings.ContainsFunc(name[:at], isWordy) {
				return Within
			}
			return Leading
		}
		from = at + 1
	}
}

// Best returns the indexes of the names that match a query best, and their rank.
func Best(query string, names []string) (indexes []int, rank Rank) {
	query = Normalize(query)
	for i, name := range names {
		r := Match(query, Normalize(name))
		if r > rank {
			indexes, rank = nil, r
		}
		if r == rank && r != None {
			indexes = append(indexes, i)
		}
	}
	return indexes, rank
}

// isBoundary says whether a word can end or begin at an offset. It cannot within a number such as 12.50.
func isBoundary(text string, at int) bool {
	before, beforeSize := lastChar(text[:at])
	after, afterSize := firstChar(text[at:])
	earlier, _ := lastChar(text[:at-beforeSize])
	later, _ := firstChar(text[at+afterSize:])
	switch {
	case isSpaceless(before) || isSpaceless(after):
		return true
	case joinsDigits(earlier, before, after), joinsDigits(before, after, later):
		return false
	}
	return !isWordy(before) || !isWordy(after)
}

// maskedChar stands for either end of a masked value's {{NAME}}. As a digit it joins what adjoins
// it, so a masked "Order 12" is no whole word of "Order 120" or of "Order 12.5".
const maskedChar = '0'

func firstChar(text string) (char rune, size int) {
	if strings.HasPrefix(text, "{{") {
		return maskedChar, 1
	}
	return utf8.DecodeRuneInString(text)
}

func lastChar(text string) (char rune, size int) {
	if strings.HasSuffix(text, "}}") {
		return maskedChar, 1
	}
	return utf8.DecodeLastRuneInString(text)
}

func joinsDigits(left, mark, right rune) bool {
	return (mark == '.' || mark == ',') && unicode.IsDigit(left) && unicode.IsDigit(right)
}

func isWordy(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) }

// isSpaceless matches the scripts that are written without spaces between words.
func isSpaceless(r rune) bool {
	return r > unicode.MaxLatin1 && (r == 'ー' || unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar))
}
