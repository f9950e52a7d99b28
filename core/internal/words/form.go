package words

import (
	"slices"
	"strings"
	"unicode"
)

// Forms is a set of the kinds of value that a text can be.
type Forms uint8

// The forms.
const (
	Wording  Forms = 1 << iota // a name or a sentence
	Figure                     // 12, 4.5 or 20%
	Amount                     // $12.50
	Quantity                   // 12 points
	Moment                     // a date, a time or an age
	Code                       // #1041
)

// A longer text is wording, whatever figures it has.
const maxFormBytes = 40

// FormOf says which one kind of value a text is.
func FormOf(text string) Forms {
	if len(text) > maxFormBytes || !strings.ContainsFunc(text, unicode.IsDigit) {
		return Wording
	}
	tokens := tokenize(Plain(text))
	var plainWords int
	var hasMoney, hasCode bool
	for i, t := range tokens {
		switch {
		case t.kind == tick, months.has(t), t.kind == code && isNumericDate(t.text):
			return Moment
		case t.kind == code:
			hasCode = true
		case t.kind == word && !currencies.has(t):
			plainWords++
		}
		hasMoney = hasMoney || isMoney(tokens, i)
	}
	switch {
	case plainWords == 0 && hasMoney:
		return Amount
	case plainWords == 0 && hasCode:
		return Code
	case plainWords == 0:
		return Figure
	case plainWords <= 2 && (tokens[0].kind == number || tokens[0].kind == duration):
		return Quantity
	}
	return Wording
}

func isNumericDate(text string) bool {
	groups := strings.FieldsFunc(text, func(r rune) bool { return r == '-' || r == '/' || r == '.' })
	return len(groups) == 3 && !slices.ContainsFunc(groups, func(g string) bool { return !isInteger(g) }) &&
		(len(groups[0]) == 4 || len(groups[2]) == 4 || strings.Contains(text, "/"))
}

// Pattern returns a text with a 0 for each number, so that "3 left" and "1,200 left" are equal.
func Pattern(text string) string {
	if len(text) > maxFormBytes || !strings.ContainsFunc(text, unicode.IsDigit) {
		return text
	}
	var b strings.Builder
	inNumber := false
	for _, r := range text {
		switch {
		case unicode.IsDigit(r) && !inNumber:
			inNumber = true
			b.WriteByte('0')
		case unicode.IsDigit(r), inNumber && (r == '.' || r == ','):
		default:
			inNumber = false
			b.WriteRune(r)
		}
	}
	return b.String()
}

var subjectPrefixes = newWordSet(`re fw fwd aw wg`)

// MayNameValue says whether a text could head a column: a label of a few words that does not end in a figure.
func MayNameValue(text string) bool {
	const maxSpaces = 3
	return MayBeLabel(text) && strings.Count(text, " ") <= maxSpaces && strings.TrimRightFunc(text, unicode.IsDigit) == text && !subjectPrefixes[strings.ToLower(text)]
}

// CutLabel splits "Colour: red". The value is empty for "Colour:".
func CutLabel(text string) (label, value string, found bool) {
	label, value, found = strings.Cut(text, "：")
	if !found {
		label, value, found = strings.Cut(text, ":")
		found = found && (value == "" || value[0] == ' ')
	}
	if label = strings.TrimSpace(label); !found || !MayNameValue(label) {
		return "", "", false
	}
	return label, strings.TrimSpace(value), true
}

var columnWords = newWordSet(`name title id no number date price total amount status customer description email type qty quantity size owner`)

// NamesColumn matches a common header.
func NamesColumn(text string) bool { return columnWords[strings.ToLower(text)] }
