package words

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// fold drops the differences that a reader does not see or mind: case, the form of
// an accent, the kind of quote or hyphen, soft hyphens and direction marks.
func fold(text string) string {
	text = strings.ReplaceAll(strings.ToLower(text), `\|`, "|") // A view prints a cell's own bar so.
	if isASCII(text) {
		return text
	}
	return norm.NFC.String(spelledOut.Replace(strings.Map(plainRune, tree.PlainBars(text))))
}

var spelledOut = strings.NewReplacer("…", "...", "ß", "ss")

func plainRune(r rune) rune {
	switch r {
	case '‘', '’', '‚', 'ʼ':
		return '\''
	case '“', '”', '„', '«', '»':
		return '"'
	case '‐', '‑', '−':
		return '-'
	case 'ς':
		return 'σ'
	case 'ı':
		return 'i'
	}
	if isFullWidth(r) {
		return r - '！' + '!'
	}
	if isInvisible(r) {
		return -1
	}
	return r
}

func isFullWidth(r rune) bool { return r >= '！' && r <= '～' }

func isInvisible(r rune) bool {
	return r >= '\u00ad' && unicode.In(r, unicode.Cf, unicode.Variation_Selector)
}

// gap is what stands between two words. A wider one is greater.
type gap uint8

const (
	noGap gap = iota
	spaceGap
	cellGap
	lineGap
)

// unit is what a person takes for one word, or a single mark.
type unit struct {
	text string
	// start is its offset in the folded text.
	start  int
	before gap
	// afterEdge says that some element starts or ends right before it.
	afterEdge bool
	isWord    bool
}

// split takes a folded passage apart.
func split(text string) (units []unit) {
	before, afterEdge := lineGap, true
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		afterEdge = afterEdge || strings.ContainsRune(breaks, r)
		switch {
		case r == rune(PartBreak):
		case r == rune(LineBreak):
			before = lineGap
		case r == rune(CellBreak):
			before = max(before, cellGap)
		case unicode.IsSpace(r), unicode.IsControl(r):
			before = max(before, spaceGap)
		default:
			followsWord := before == noGap && (units[len(units)-1].isWord || units[len(units)-1].text == ".")
			length := wordLength(text[at:], followsWord)
			size = max(size, length)
			word := strings.ReplaceAll(text[at:at+size], string(PartBreak), "")
			units = append(units, unit{text: word, start: at, before: before, afterEdge: afterEdge, isWord: length > 0 || isWordy(r)})
			before, afterEdge = noGap, false
		}
		at += size
	}
	return units
}

// wordLength returns the bytes of the word that starts a text, or zero. One word is
// each of joe.ben@shop.example, -150, 1,200, 10:30, A-12, .env, don't, C++ and {{NAME}}0.
func wordLength(text string, followsWord bool) (length int) {
	at, last := 0, rune(0)
	sign, signSize := utf8.DecodeRuneInString(text)
	next, nextSize := utf8.DecodeRuneInString(text[signSize:])
	if !followsWord && (strings.ContainsRune("-+–", sign) && startsWithAmount(text[signSize:]) || sign == '.' && isLetterOrDigit(next)) {
		at, length, last = signSize+nextSize, signSize+nextSize, next
	}
	for at < len(text) {
		r, size := utf8.DecodeRuneInString(text[at:])
		rest := strings.TrimLeft(text[at+size:], string(PartBreak))
		switch masked := maskLength(text[at:]); {
		case masked > 0:
			// A masked value may be a number, so what adjoins it is a part of it.
			size, last, length = masked, '0', at+masked
		case isLetterOrDigit(r):
			last, length = r, at+size
		case length == 0:
			return 0
		case r == rune(PartBreak):
		case joins(last, r, rest) && !isElision(text[:at], r):
			last = r
		case strings.ContainsRune("+#-", r) && endsGrade(text[:at], r, rest):
			last, length = r, at+size
		default:
			return length
		}
		at += size
	}
	return length
}

// joins says whether a mark stands within a word, given the character before it and the text after it.
func joins(last, mark rune, rest string) bool {
	next, _ := utf8.DecodeRuneInString(rest)
	if maskLength(rest) > 0 {
		next = '0'
	}
	switch {
	case !isLetterOrDigit(last) || !isLetterOrDigit(next):
		return false
	case mark == '\'':
		afterS, _ := utf8.DecodeRuneInString(rest[1:])
		return next != 's' || isLetterOrDigit(afterS)
	case strings.ContainsRune(",:/", mark):
		return unicode.IsDigit(last) && unicode.IsDigit(next)
	}
	return strings.ContainsRune(".@-_+", mark)
}

// endsGrade matches the last marks of C++, 10+, F# and A-.
func endsGrade(word string, mark rune, rest string) bool {
	const maxLetters = 2
	next, _ := utf8.DecodeRuneInString(rest)
	return !isWordy(next) && (mark == '+' || len(word) <= maxLetters && !hasDigit(word))
}

// isElision matches the apostrophe of "l'article", after which another word starts.
func isElision(word string, mark rune) bool { return mark == '\'' && (len(word) == 1 || word == "qu") }

func startsWithAmount(text string) bool {
	r, size := utf8.DecodeRuneInString(text)
	if unicode.Is(unicode.Sc, r) {
		r, _ = utf8.DecodeRuneInString(text[size:])
	}
	return unicode.IsDigit(r)
}

// maskLength returns the bytes of the {{NAME}} that starts a text, or zero.
func maskLength(text string) int {
	if !strings.HasPrefix(text, "{{") {
		return 0
	}
	rest := strings.TrimLeftFunc(text[2:], func(r rune) bool { return isLetterOrDigit(r) || r == '_' })
	if !strings.HasPrefix(rest, "}}") {
		return 0
	}
	return len(text) - len(rest) + 2
}

func isWordy(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// isLetterOrDigit leaves out the scripts without spaces, where a word may end at any character.
func isLetterOrDigit(r rune) bool {
	if r < utf8.RuneSelf {
		return IsWordByte(byte(r))
	}
	return !isSpaceless(r) && (isWordy(r) || unicode.IsMark(r))
}

func isSpaceless(r rune) bool {
	return r > unicode.MaxLatin1 && (r == 'ー' || unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar))
}

// HasWords says whether a text has a letter or a digit.
func HasWords(text string) bool { return strings.ContainsFunc(text, isWordy) }

func hasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }

// Normal returns a form that is equal for texts which match as they stand.
func Normal(text string) string {
	var b strings.Builder
	for i, u := range withoutClosingMarks(split(fold(string(Plain(text))))) {
		if i > 0 {
			b.WriteByte(' ')
		}
		b.WriteString(u.text)
	}
	return b.String()
}

// withoutClosingMarks drops the star, the colon or the dots that end a label.
func withoutClosingMarks(units []unit) []unit {
	end := len(units)
	for end > 0 && isClosingMark(units[end-1]) {
		end--
	}
	if end == 0 {
		return units
	}
	return units[:end]
}

func isClosingMark(u unit) bool { return u.text == "*" || u.text == ":" || u.text == "." }

// First returns the first few words of a text.
func First(text string, count int) string {
	words := strings.Fields(text)
	return strings.Join(words[:min(len(words), count)], " ")
}
