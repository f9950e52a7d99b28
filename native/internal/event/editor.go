package event

import "github.com/tabdelta/tabdelta/core"

// MatchedWords says that a name was taken for words of an editor's text.
type MatchedWords struct{ Words, Editor string }

func (e MatchedWords) Line() string {
	return "matched: the text " + core.Quote(e.Words, 60) + " in " + e.Editor
}
