package words

import (
	"slices"
	"strings"
)

// PageNumber reads the text of a pager's link.
func PageNumber(text string) (int, bool) {
	number, isWhole := WholeNumber(text)
	return number, isWhole && number > 0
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

// PagerPartOf sorts a text by what [ReadStep] and [ReadCounts] find in it. A text that says anything else is no part.
func PagerPartOf(text string) PagerPart {
	const pagerSenses = senseDirection | sensePage | senseOf | senseOrdinal | senseLeft | senseRight | senseGap
	ts := termsOf(text)
	saysMore := slices.ContainsFunc(ts, func(t term) bool {
		return t.kind != number && !t.is(pagerSenses) && !strings.Contains(".,:", t.text) || t.kind == number && t.value == 0
	})
	if saysMore {
		return NoPagerPart
	}
	switch counts := ReadCounts(text, 0); {
	case ts.senses()&senseDirection != 0:
		return PagerStep
	case counts.Pages == 1 && counts.Page == 1:
		return OnlyPage
	case counts.Page > 0, ts.at(0).is(sensePage) && ReadStep(text).Step == ToNumber:
		return PagePosition
	case ts.senses()&sensePage != 0:
		return NoPagerPart
	}
	return OnlyNumbers
}

// IsCount says whether a text is a number and one word, as "30 loaves" is.
func IsCount(text string, count int) bool {
	ts := termsOf(text)
	return len(ts) == 2 && ts[0].kind == number && ReadCounts(text, 0).Total == count
}

// OnlyCountsRecords matches a text such as "130 results" or "Total found: 130" that says no more than a count of records.
func OnlyCountsRecords(text string, count int) bool {
	ts := termsOf(text)
	saysMore := slices.ContainsFunc(ts, func(t term) bool {
		return t.kind != number && !t.is(senseRecords|senseTotal) && !strings.Contains(".:()", t.text)
	})
	numbers := ts.count(func(t term) bool { return t.kind == number })
	counts := ReadCounts(text, 0)
	return !saysMore && numbers == 1 && counts.Basis == ByRecordsWord && counts.Total == count
}
