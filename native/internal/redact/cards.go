package redact

import (
	"regexp"
	"strings"
)

const (
	shortestCard, shownCardDigits = 15, 4
	cardGap                       = `(?:[ +\x{a0}-]|%20)?`
	cardStars                     = Stars + "*"
)

var (
	// card has the prefixes of cards.js, which masks the text of a page. Its first group is what comes before
	// the number: an escape, or anything but a part of a word or of a fraction.
	card = regexp.MustCompile(`(^|%[\dA-Fa-f]{2}|\\[nrt]|(?:^|\D)\.|[^\dA-Za-z.])((?:4\d{3}|5[1-5]\d\d|2[2-7]\d\d|6011|65\d\d|35\d\d|62\d\d)(?:` + cardGap + `\d{4}){3}|` +
		`3[47]\d\d` + cardGap + `\d{6}` + cardGap + `\d{5})\b`)
	maskedCard = regexp.MustCompile(regexp.QuoteMeta(cardStars) + `\d{4}\b`)
)

// Cards hides all but the last four digits of the card numbers in a text. What stands for one has no space, so an address stays one word.
func Cards(text string) string {
	if !hasRunOfDigits(text) {
		return text
	}
	return replaceValues(card, text, func(_, number string) string {
		if !passesLuhn(strings.ReplaceAll(number, "%20", "")) {
			return number
		}
		return cardStars + number[len(number)-shownCardDigits:]
	})
}

// hasRunOfDigits is a quick test that rules out most texts before the slower search for a card.
func hasRunOfDigits(text string) bool {
	digits := 0
	for i := 0; i < len(text) && digits < shortestCard; i++ {
		if c := text[i]; c >= '0' && c <= '9' {
			digits++
		} else if strings.IndexByte(" +-%\u00a0", c) < 0 {
			digits = 0
		}
	}
	return digits == shortestCard
}

func passesLuhn(number string) bool {
	sum, doubled := 0, false
	for i := len(number) - 1; i >= 0; i-- {
		digit := int(number[i] - '0')
		if digit > 9 {
			continue
		}
		if doubled {
			digit = digit*2%10 + digit/5
		}
		sum, doubled = sum+digit, !doubled
	}
	return sum%10 == 0
}
