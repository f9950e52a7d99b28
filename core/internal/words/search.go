package words

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A search has at most this many alternatives. Further ones are ignored.
const maxAlternatives = 64

// An alternative has at most this many texts. The last one takes the rest.
const maxTexts = 8

// Search is what an agent looks for: alternatives between bars, of which any will do. One may have several
// texts around " & ", which a line must all have. Each text must stand at the start of a word.
type Search struct {
	// Alternatives are as they were given.
	Alternatives []string
	// texts has those of each alternative, in the form in which they are compared.
	texts [][]string
}

const and = " & "

// NewSearch takes `A | B & C`, where `\|` is a bar itself and `\&` an ampersand. It has no alternatives if that is only bars and space.
func NewSearch(query string) (s Search) {
	const literalBar = "\x00"
	for text := range strings.SplitSeq(strings.ReplaceAll(query, `\|`, literalBar), "|") {
		text = strings.TrimSpace(strings.ReplaceAll(text, literalBar, "|"))
		folded := strings.TrimSpace(searched(text))
		if folded == "" || len(s.texts) == maxAlternatives {
			continue
		}
		all := strings.SplitN(folded, and, maxTexts)
		for i := range all {
			all[i] = strings.ReplaceAll(all[i], `\&`, "&")
		}
		s.Alternatives, s.texts = append(s.Alternatives, text), append(s.texts, all)
	}
	return s
}

// searched is the form in which texts are compared. Any run of space is one.
func searched(text string) string {
	text = fold(text)
	if isASCII(text) && !strings.ContainsAny(text, "\n\t") && !strings.Contains(text, "  ") {
		return text
	}
	return strings.Join(strings.Fields(text), " ")
}

// In returns a bit for each alternative that a text has, the lowest for the first. Raised and lowered text is also found as it is typed.
func (s Search) In(text string) uint64 {
	return s.inSearched(searched(text)) | s.inSearched(searched(onTheLine(text)))
}

func (s Search) inSearched(text string) (found uint64) {
	lacks := func(wanted string) bool { return indexAtWord(text, wanted) < 0 }
	for i, all := range s.texts {
		if !slices.ContainsFunc(all, lacks) {
			found |= 1 << i
		}
	}
	return found
}

// IsLiteral says whether a text has an alternative as it was written, as "Bean & Leaf Ltd" has "Bean & Leaf".
func (s Search) IsLiteral(alternative int, text string) bool {
	all := s.texts[alternative]
	return len(all) > 1 && indexAtWord(searched(text), strings.Join(all, and)) >= 0
}

// First returns the start of the first alternative that a text has, up to any " & ", or else "".
func (s Search) First(text string) string {
	found := s.In(text)
	for i, alternative := range s.Alternatives {
		if found&(1<<i) != 0 {
			first, _, _ := strings.Cut(alternative, and)
			return strings.ReplaceAll(first, `\&`, "&")
		}
	}
	return ""
}

// indexAtWord finds a text where no letter or digit runs on into it. A mark starts a
// word within P-2040 or an e-mail address, and in a script without spaces any character does.
func indexAtWord(text, wanted string) int {
	first, _ := utf8.DecodeRuneInString(wanted)
	for from := 0; ; {
		at := strings.Index(text[from:], wanted)
		if at < 0 {
			return -1
		}
		at += from
		before, _ := utf8.DecodeLastRuneInString(text[:at])
		if at == 0 || !isLetterOrDigit(first) || !isLetterOrDigit(before) || before == '_' || joinsPrefixes(first) {
			return at
		}
		from = at + 1
	}
}

// joinsPrefixes matches the scripts that write an article, a preposition or a compound's parts without a space.
func joinsPrefixes(r rune) bool {
	return r > unicode.MaxLatin1 && unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.Hangul)
}
