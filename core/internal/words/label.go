package words

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// MayBeLabel says whether a text reads as the label of a field: it is short, starts with a letter, and is no sentence.
func MayBeLabel(text string) bool {
	const maxChars, maxWordsBeforeStop = 60, 2
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(text, "* "))
	isSentence := strings.HasSuffix(text, "!") || strings.HasSuffix(text, ".") && strings.Count(text, " ") >= maxWordsBeforeStop
	return unicode.IsLetter(first) && utf8.RuneCountInString(text) <= maxChars && !isSentence
}

var searchWords = newWordSet(`search filter find suche suchen rechercher recherche buscar pesquisar cerca zoeken sök szukaj поиск`)

// NamesSearch matches the label of a field that searches or filters, such as "Search orders…".
func NamesSearch(label string) bool {
	return searchWords[strings.ToLower(strings.TrimRight(First(label, 1), ".…:"))] || strings.HasPrefix(label, "搜索") || strings.HasPrefix(label, "検索")
}
