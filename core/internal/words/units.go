package words

import (
	"unicode"
	"unicode/utf8"
)

// IsCurrency says whether a word is a currency's sign or one of its common names.
func IsCurrency(word string) bool {
	r, _ := utf8.DecodeRuneInString(word)
	return unicode.Is(unicode.Sc, r) || currencies.has(token{text: word})
}

// IsMeasure says whether a word is a unit that is often written with no space after its number, as in 12kg or 9s.
func IsMeasure(word string) bool {
	return measures.has(token{text: word}) || isUnitOfTime(token{text: word})
}
