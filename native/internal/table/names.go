package table

import (
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Names returns a different name for each header, for SQL and for {{…}}: its words in lower case, joined
// by underscores. A header with no word is named by its place, as column_3, and a repeated one is numbered, as total_2.
func Names(headers []string) []string {
	names := make([]string, len(headers))
	for i, header := range headers {
		words := strings.FieldsFunc(norm.NFC.String(strings.ToLower(header)), func(r rune) bool { return !isNamePart(r) })
		names[i] = strings.Join(words, "_")
	}
	return numbered(names, "column", "_")
}

// isNamePart takes marks for letters, as the vowels of Hindi and Thai are, but not the selectors that follow an emoji.
func isNamePart(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) && !unicode.Is(unicode.Variation_Selector, r)
}

// numbered makes names differ. The first of each name keeps it, even if an earlier one could be numbered so.
func numbered(names []string, blank, joint string) []string {
	unique := make([]string, len(names))
	taken := map[string]bool{"": true}
	for i, name := range names {
		if !taken[name] {
			unique[i], taken[name] = name, true
		}
	}
	for i, name := range names {
		number := 2
		if name == "" {
			name, number = blank, i+1
		}
		for ; unique[i] == ""; number++ {
			if candidate := name + joint + strconv.Itoa(number); !taken[candidate] {
				unique[i], taken[candidate] = candidate, true
			}
		}
	}
	return unique
}
