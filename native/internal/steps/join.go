package steps

import (
	"strings"
	"unicode"
)

// Join returns the text of a step with these words, quoted no more than it must be.
func Join(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = quote(word)
	}
	return strings.Join(quoted, " ")
}

func quote(word string) string {
	isSpecial := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`;'"\`, r) }
	switch {
	case word != "" && word[0] != '#' && !strings.ContainsFunc(word, isSpecial):
		return word
	case strings.ContainsAny(word, `"\`) && !strings.Contains(word, "'"):
		return "'" + word + "'"
	}
	return `"` + strings.NewReplacer(`"`, `\"`, `\`, `\\`).Replace(word) + `"`
}
