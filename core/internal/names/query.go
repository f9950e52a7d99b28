package names

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Query is words to look for in many texts.
type Query struct {
	words string
	// clue is the longest run of ASCII letters and digits in them. Most texts lack it, and need not be normalized.
	clue string
}

// NewQuery takes a text that is not normalized.
func NewQuery(text string) Query {
	q := Query{words: Normalize(text)}
	for run := range strings.FieldsFuncSeq(q.words, func(r rune) bool { return r >= utf8.RuneSelf || !isWordy(r) }) {
		if len(run) > len(q.clue) {
			q.clue = run
		}
	}
	return q
}

// In says whether the words match within some texts, read with a space between each two.
func (q Query) In(texts ...string) bool {
	return slices.ContainsFunc(texts, q.mayHaveClue) && Match(q.words, Normalize(strings.Join(texts, " "))) != None
}

func (q Query) mayHaveClue(text string) bool {
	const lowerCase = 'a' - 'A'
	for i := 0; i+len(q.clue) <= len(text); i++ {
		same := 0
		for same < len(q.clue) && text[i+same]|lowerCase == q.clue[same] {
			same++
		}
		if same == len(q.clue) {
			return true
		}
	}
	// These two capitals are the only ones beyond ASCII whose small letters are within it.
	return strings.Contains(text, "\u0130") || strings.Contains(text, "\u212a")
}
