package words

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	// After these words "now" tells no time.
	beforePlainNow = newWordSet(`is are am can will has have you it not for buy pay shop order book join try start up in send run
		sync update save apply call download install subscribe register play watch restart publish`)
)

// A number with more digits than this is a time or an id, even in a name.
const maxNameDigits = 7

func isLetters(w span) bool {
	return strings.ContainsFunc(w.text, unicode.IsLetter) && !hasDigit(w.text)
}

// varies judges one word by itself and its neighbours.
func (k Known) varies(text string, words []span, i int) bool {
	w, before, after := words[i], at(words, i-1), at(words, i+1)
	switch {
	case before.text == "{" && after.text == "}": // It is a placeholder's name.
		return false
	case w.isTime(), strings.EqualFold(w.text, "tomorrow"):
		return true
	case strings.EqualFold(w.text, "now"):
		return !beforePlainNow.has(before.token) && (i > 0 || !isLetters(after))
	case !hasDigit(w.text):
		return isRandomLetters(w.text)
	case w.isMoney:
		return false
	case isRandom(w.text):
		return true
	case isWordWithDigit(w.text):
		return false
	case k.Before == nil || measures.has(after.token) || after.text == "%":
		return true
	case strings.ContainsFunc(w.text, unicode.IsLetter):
		return !k.Before(w.text)
	}
	return !isNumbered(before, w) || !k.Before(text[before.start:w.end])
}

// isNumbered matches "Order 12" and "order #12". "Issues 12" and "of 12" are counts.
func isNumbered(name, number span) bool {
	digits, isID := strings.CutPrefix(number.text, "#")
	first, _ := utf8.DecodeRuneInString(name.text)
	plural := strings.HasSuffix(name.text, "s") && !strings.HasSuffix(name.text, "ss") && !strings.HasSuffix(name.text, "us")
	return isLetters(name) && strings.TrimFunc(digits, unicode.IsDigit) == "" && (isID || !unicode.IsLower(first) && !plural)
}

// isRandom matches hashes, uuids, tokens and long numbers.
func isRandom(text string) bool {
	const minHashLength = 7
	digits, groups, inGroup := 0, 0, false
	for _, r := range text {
		if unicode.IsDigit(r) {
			digits++
		}
		if unicode.IsDigit(r) && !inGroup {
			groups++
		}
		inGroup = unicode.IsDigit(r)
	}
	isHash := len(text) >= minHashLength && strings.Trim(text, "0123456789abcdef") == "" && digits < len(text)
	isColour := len(text) == len("#rrggbb") && strings.TrimRight(text, "0123456789abcdef") == "#" && digits < len("rrggbb")
	return digits > maxNameDigits || isHash || isColour || groups > 2 && !isVersion(text) || isRandomLetters(text)
}

// isRandomLetters matches a token whose case changes more often than that of words run together.
func isRandomLetters(text string) bool {
	const minRises = 3
	rises, last := 0, ' '
	for _, r := range text {
		if unicode.IsUpper(r) && (unicode.IsLower(last) || unicode.IsDigit(last)) {
			rises++
		}
		last = r
	}
	return rises >= minRises && 4*rises >= len(text)
}

func isVersion(text string) bool {
	return len(text) > 1 && text[0] == 'v' && strings.Trim(text[1:], "0123456789.") == ""
}

// isWordWithDigit matches 2FA, mp3, user1, utf8.txt and v1.2, but not 3rd or INV-7.
func isWordWithDigit(text string) bool {
	const maxDigits = 2
	start, end := strings.IndexFunc(text, unicode.IsDigit), strings.LastIndexFunc(text, unicode.IsDigit)+1
	last, _ := utf8.DecodeLastRuneInString(text[:start])
	next, _ := utf8.DecodeRuneInString(text[end:])
	return isVersion(text) || end-start <= maxDigits && (unicode.IsLetter(last) || start == 0 && unicode.IsUpper(next))
}

// markDates marks the names of months, days and zones that stand beside a number or a time.
func markDates(words []span) {
	beside := func(i, step int) span {
		if w := at(words, i+step); w.text != "," && w.text != "." && w.text != "de" {
			return w
		}
		return at(words, i+2*step)
	}
	for _, list := range []wordSet{months, weekdays, zones} {
		for i, w := range words {
			if !list.has(w.token) {
				continue
			}
			for _, step := range []int{-1, 1} {
				neighbour := beside(i, step)
				if neighbour.varies || hasDigit(neighbour.text) && !neighbour.isMoney {
					words[i].varies = true
				}
				// A month is capitalized like a name, but its day is no part of one.
				if next := at(words, i+step); hasDigit(next.text) && !next.isMoney {
					words[i+step].varies = true
				}
			}
		}
	}
}
