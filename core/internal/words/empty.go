package words

import (
	"slices"
	"strings"
)

var (
	emptyStates = []string{
		"no data", "no data available", "no results", "no results found", "no items", "no items found", "no entries", "no records", "no records found",
		"keine daten", "keine einträge", "aucune donnée", "aucun résultat", "sin datos", "no hay datos", "nessun dato", "nenhum dado", "暂无数据", "データなし",
	}
	emptyStarts = []string{"no ", "nothing ", "there are no ", "there is no ", "there is nothing ", "you have no "}
	emptyEnds   = []string{" to display", " to show", " to see", " here", " here yet", " yet", " available in table"}
)

// IsEmptyState says whether a text only stands in the place of a list that has no rows, as "Nothing to show" does.
// A longer sentence, or one with a verb of its own such as "No rows were saved", may be the answer to an action.
func IsEmptyState(text string) bool {
	const maxWords = 7
	text = strings.TrimRight(strings.ToLower(text), ".!。 ")
	starts := func(start string) bool { return strings.HasPrefix(text, start) }
	ends := func(end string) bool { return strings.HasSuffix(text, end) }
	hasVerb := strings.Contains(text, " was ") || strings.Contains(text, " were ") || strings.Contains(text, " been ")
	isPlain := len(strings.Fields(text)) <= maxWords && !hasVerb && !strings.ContainsAny(text, ".,;:")
	return slices.Contains(emptyStates, text) || isPlain && slices.ContainsFunc(emptyStarts, starts) && slices.ContainsFunc(emptyEnds, ends)
}
