package words

import (
	"strconv"
	"strings"
)

// A count beside these is of something else.
var choiceWords = newWordSet(`selected ausgewählt sélectionnés seleccionados cart basket`)

// PageNumber reads the text of a pager's link.
func PageNumber(text string) (int, bool) {
	number, err := strconv.Atoi(text)
	return number, err == nil && number > 0
}

// PagerPart is what a text can be in a pager.
type PagerPart int

// The parts.
const (
	NoPagerPart PagerPart = iota
	// OnlyNumbers is the number of a page, or the dots between two.
	OnlyNumbers
	// PagerStep is a label such as "Next" or "Last page".
	PagerStep
	// PagePosition is a text such as "Page 2 of 7", and OnlyPage is "Page 1 of 1".
	PagePosition
	OnlyPage
)

// PagerPartOf reads a text that stands behind a list.
func PagerPartOf(text string) PagerPart {
	steps, pages, numbers, ones := 0, 0, 0, 0
	for field := range strings.FieldsSeq(strings.ToLower(text)) {
		word := strings.Trim(field, ".,:«»‹›←→<>…")
		switch number, isNumber := PageNumber(word); {
		case isNumber && number == 1:
			numbers, ones = numbers+1, ones+1
		case isNumber:
			numbers++
		case means(word, senseDirection):
			steps++
		case means(word, sensePage) && numbers == 0:
			pages++
		case word != "" && !means(word, senseOf):
			return NoPagerPart
		}
	}
	switch {
	case steps > 0:
		return PagerStep
	case pages > 0 && ones == 2 && numbers == 2:
		return OnlyPage
	case pages > 0 && numbers > 0:
		return PagePosition
	case pages > 0:
		return NoPagerPart
	}
	return OnlyNumbers
}

// IsCount says whether a text is a number and one word, as "30 loaves" is.
func IsCount(text string, count int) bool {
	number, noun, _ := strings.Cut(text, " ")
	value, isWhole := WholeNumber(number)
	return isWhole && value == count && noun != "" && !strings.Contains(noun, " ") && !choiceWords[strings.ToLower(noun)]
}

// OnlyCountsRecords matches a text such as "130 results" or "Total found: 130" that says no more than a count of records.
func OnlyCountsRecords(text string, count int) bool {
	numbers, counts := 0, false
	for field := range strings.FieldsSeq(strings.ToLower(text)) {
		word := strings.Trim(field, ".:()")
		switch value, isWhole := WholeNumber(word); {
		case isWhole && value == count:
			numbers++
		case means(word, senseRecords):
			counts = true
		case !means(word, senseTotal):
			return false
		}
	}
	return numbers == 1 && counts
}
