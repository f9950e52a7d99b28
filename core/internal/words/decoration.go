package words

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Decoration on one side of a name has at most this many words and marks.
const maxDecoration = 24

// decoratedFrom says whether only icons, times and remarks stand between an index and the words.
func (o occurrence) decoratedFrom(start int) bool {
	if start == o.from {
		return true
	}
	if o.from-start > maxDecoration || o.isQualified() {
		return false
	}
	tokens, complete := outsideBrackets(tokenize(o.passage(start, o.from)))
	return complete && !slices.ContainsFunc(tokens, func(t token) bool { return t.kind != mark && t.kind != tick })
}

// isQualified says whether what stands before the words changes their sense, as in "< 5" and "(not) paid".
func (o occurrence) isQualified() bool {
	before := o.units[o.from-1].text
	if before == ")" {
		return endsInNegation(o.units[:o.from-1])
	}
	return before == "≠" || strings.Contains("<>≤≥=~±", before) && startsWithAmount(o.text[o.units[o.from].start:])
}

var modifierKeys = newWordSet(`ctrl strg cmd command alt option opt shift meta`)

// withoutShortcut drops such as Ctrl+Shift+S, ⌘K and Esc from the end of some tokens.
func withoutShortcut(tokens []token) []token {
	end := len(tokens) - 1 // The last one is the key.
	for end > 0 {
		switch before := tokens[end-1].text; {
		case strings.Contains("⌘⌥⇧⌃", before), before == "ctrl", before == "cmd":
			end--
		case before == "+" && end > 1 && (modifierKeys.has(tokens[end-2]) || strings.Contains("⌘⌥⇧⌃", tokens[end-2].text)):
			end -= 2
		case end == len(tokens)-1 && tokens[end].text != "esc":
			return tokens
		default:
			return tokens[:end]
		}
	}
	if end == 0 && (len(tokens) > 1 || tokens[0].text == "esc") {
		return nil
	}
	return tokens
}

// decoratedTo says whether only decoration stands between the words and an index.
func (o occurrence) decoratedTo(end int) bool {
	if end == o.to {
		return true
	}
	if end-o.to > maxDecoration {
		return false
	}
	rest := strings.ReplaceAll(string(o.passage(o.to, end)), string(PartBreak), "")
	tokens, complete := outsideBrackets(tokenize(Passage(rest)))
	tokens = withoutShortcut(tokens)
	last := o.units[o.to-1].text
	// A number after another, or after a word such as "order", is a part of the name.
	mayCount := !isNumeric(last) && !idWords[last] && !months[last]
	for i := range tokens {
		if !isTrailingDecoration(tokens, i, mayCount) {
			return false
		}
	}
	return complete
}

func (o occurrence) passage(start, end int) Passage {
	if end == len(o.units) {
		return Passage(o.text[o.units[start].start:])
	}
	return Passage(o.text[o.units[start].start:o.units[end].start])
}

func isTrailingDecoration(tokens []token, i int, mayCount bool) bool {
	t, before, after := tokens[i], near(tokens, i, i-1), near(tokens, i, i+1)
	switch t.kind {
	case mark, tick:
		return true
	case duration:
		return mayCount
	case code:
		return mayCount && isDate(t.text)
	case number:
		inDate := months.has(before) || months.has(after) || months.has(near(tokens, i, i-3))
		return inDate || isMoney(tokens, i) || mayCount && (isCount(t.text) || measures.has(after))
	case word:
	}
	switch {
	case len(t.text) <= len("usd") && i+2 < len(tokens) && after.text == "$" && isMoney(tokens, i+2): // US$12
		return true
	case before.kind == number && i == len(tokens)-1 && (counters.has(t) || near(tokens, i, i-2).text == ","): // Inbox, 3 unread
		return true
	}
	besideNumber := before.kind == number || after.kind == number
	return besideNumber && (months.has(t) || currencies.has(t)) || before.kind == number && measures.has(t)
}

var counters = newWordSet(`件 个 個 条 개 건`)

// isCount tells 19, 1,200, 12.50 and 3/10 from a year, a version and a long id.
func isCount(number string) bool {
	const maxDigits = 4
	isYear := len(number) == len("2024") && (strings.HasPrefix(number, "19") || strings.HasPrefix(number, "20"))
	_, decimals, hasPoint := strings.Cut(number, ".")
	if hasPoint {
		return len(decimals) >= len("00")
	}
	return !isInteger(number) || len(number) <= maxDigits && !isYear
}

// isDate matches 2031-07-04, 4.7.2031 and 7/4/31.
func isDate(text string) bool {
	numbers := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("-./", r) })
	if len(numbers) != 3 || slices.ContainsFunc(numbers, func(n string) bool { return !isInteger(n) }) || len(numbers[1]) > 2 {
		return false
	}
	return len(numbers[0]) == len("2031") || len(numbers[2]) == len("2031") || strings.Contains(text, "/")
}

// isNumeric matches a word that starts as a number does.
func isNumeric(word string) bool {
	r, _ := utf8.DecodeRuneInString(strings.TrimLeft(word, "+-"))
	return unicode.IsDigit(r) || unicode.Is(unicode.Sc, r)
}

// outsideBrackets drops the remarks in brackets, and says whether each bracket had its partner.
func outsideBrackets(tokens []token) (outside []token, complete bool) {
	depth := 0
	for _, t := range tokens {
		switch t.text {
		case "(", "[", "【":
			depth++
		case ")", "]", "】":
			depth--
		default:
			if depth <= 0 {
				outside = append(outside, t)
			}
		}
	}
	return outside, depth == 0
}
