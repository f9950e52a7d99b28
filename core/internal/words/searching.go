package words

import "strings"

var searchWords = newWordSet(`search filter find suche suchen rechercher recherche buscar pesquisar cerca zoeken sök szukaj поиск`)

// NamesSearch matches the label of a field that searches or filters, such as "Search orders…".
func NamesSearch(label string) bool {
	return searchWords[strings.ToLower(strings.TrimRight(First(label, 1), ".…:"))] || strings.HasPrefix(label, "搜索") || strings.HasPrefix(label, "検索")
}
