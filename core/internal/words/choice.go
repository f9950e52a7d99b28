package words

import (
	"slices"
	"strings"
	"unicode/utf8"
)

var failureWords = newWordSet(`error failed failure invalid required not cannot can't couldn't unable unavailable denied wrong sorry must retry again
	please most max maximum limit out fehler nicht ungültig erreur impossible invalide inválido erro errore fout ошибка 错 錯 败 敗`)

// ShowsChoice says whether the texts that have come up in a dropdown stand for an option, although none is its label.
// They may repeat or shorten a word of it, give a code such as "DE", or count the choices. None may report a failure.
func ShowsChoice(texts []string, label string) bool {
	own := lowerWords(label)
	isFailure := func(word string) bool { return failureWords[word] && !slices.Contains(own, word) }
	if slices.ContainsFunc(lowerWords(strings.Join(texts, " ")), isFailure) {
		return false
	}
	return slices.ContainsFunc(texts, func(text string) bool { return isCode(text) || countsChoices(text) || sharesWord(text, own) })
}

func lowerWords(text string) (found []string) {
	for _, t := range tokenize(Plain(strings.ToLower(text))) {
		if HasWords(t.text) {
			found = append(found, t.text)
		}
	}
	return found
}

func isCode(text string) bool {
	const maxChars = 5
	return utf8.RuneCountInString(text) <= maxChars && text == strings.ToUpper(text) && text != strings.ToLower(text)
}

func countsChoices(text string) bool {
	const maxWords = 5
	found := lowerWords(text)
	return len(found) <= maxWords && slices.ContainsFunc(found, func(word string) bool { return hasDigit(word) || means(word, senseChoice) })
}

func sharesWord(text string, own []string) bool {
	const minShortened = 3
	return slices.ContainsFunc(lowerWords(text), func(word string) bool {
		return slices.ContainsFunc(own, func(whole string) bool {
			return word == whole || len(word) >= minShortened && strings.HasPrefix(whole, word)
		})
	})
}

// ReportsFailure says whether a message has a word such as "error" or "unable".
func ReportsFailure(message string) bool {
	return slices.ContainsFunc(lowerWords(message), func(word string) bool { return failureWords[word] })
}
