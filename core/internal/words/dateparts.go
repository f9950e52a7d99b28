package words

import "slices"

// datePlaceholders stand in an empty field for a part of a date or a time.
var datePlaceholders = newWordSet(`dd mm yy yyyy hh tt jjjj aaaa`)

// NamesPartOfDate says whether a field's label or placeholder has a word such as day, month or hour.
func NamesPartOfDate(label string) bool {
	return slices.ContainsFunc(tokenize(Plain(label)), func(t token) bool {
		isUnit := days.has(t) || monthsLong.has(t) || years.has(t) || hours.has(t) || minutes.has(t)
		return isUnit && len(t.text) > 2 || datePlaceholders.has(t)
	})
}
