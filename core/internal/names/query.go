package names

import "strings"

// Query is words to look for in many texts.
type Query struct {
	words string
	// Digest is that of the words. Most texts lack it, and need not be normalized.
	Digest Digest
}

// NewQuery takes a text that is not normalized.
func NewQuery(text string) Query {
	words := Normalize(text)
	return Query{words, DigestOf(words)}
}

// In says whether the words match within some texts, read with a space between each two.
func (q Query) In(texts ...string) bool {
	var all Digest
	for _, text := range texts {
		all.AddWords(text)
	}
	return all.Holds(q.Digest) && Match(q.words, Normalize(strings.Join(texts, " "))) != None
}
