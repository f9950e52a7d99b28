package mask

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// Three levels of quoting put this many backslashes before a character.
const maxBackslashes = 7

// reading is a character that the start of a text may stand for, and how many bytes spell it.
type reading struct {
	char rune
	size int
}

// A query spells a space as a plus sign.
func (r reading) isSpace() bool { return unicode.IsSpace(r.char) || r.char == '+' }

// spaceAt reads the white space character that starts a text. With none, its size is zero.
func spaceAt(text string) reading {
	var buffer [4]reading
	for _, r := range appendReadings(buffer[:0], text) {
		if r.isSpace() {
			return r
		}
	}
	return reading{}
}

// appendReadings adds the first character of a text, and what it means as an
// escape of URLs, JSON, YAML, Markdown or HTML.
func appendReadings(list []reading, text string) []reading {
	if text == "" {
		return list
	}
	char, size := utf8.DecodeRuneInString(text)
	list = append(list, reading{char, size})
	add := func(r reading) {
		if r.size > 0 {
			list = append(list, r)
		}
	}
	switch char {
	case '%':
		add(percentEncoded(text, "%"))
		add(percentEncoded(text, "%25")) // A URL within a URL is encoded twice.
	case '&':
		add(entity(text))
	case '\'':
		if strings.HasPrefix(text, "''") {
			add(reading{char, 2})
		}
	case '\\':
		for n := 1; n <= maxBackslashes && n < len(text) && text[n-1] == '\\'; n++ {
			add(afterBackslashes(text, n))
		}
	}
	return list
}

// hexAt reads a number of so many digits that follows a prefix.
func hexAt(text, prefix string, digits int) (value rune, ok bool) {
	rest, ok := strings.CutPrefix(text, prefix)
	if !ok || len(rest) < digits {
		return 0, false
	}
	n, err := strconv.ParseUint(rest[:digits], 16, 31)
	return rune(n), err == nil
}

func percentEncoded(text, prefix string) reading {
	var bytes [utf8.UTFMax]byte
	width := len(prefix) + 2
	for n := range bytes {
		b, ok := hexAt(text[n*width:], prefix, 2)
		if !ok {
			break
		}
		if bytes[n] = byte(b); utf8.FullRune(bytes[:n+1]) {
			char, _ := utf8.DecodeRune(bytes[:n+1])
			return reading{char, (n + 1) * width}
		}
	}
	return reading{}
}

var namedEntities = map[string]rune{"amp": '&', "lt": '<', "gt": '>', "quot": '"', "apos": '\'', "nbsp": ' '}

func entity(text string) reading {
	name, _, closed := strings.Cut(text[1:min(len(text), len("&#x0010ffff;"))], ";")
	char := namedEntities[name]
	if digits, ok := strings.CutPrefix(name, "#"); ok {
		base, number := 10, strings.TrimLeft(digits, "xX")
		if number != digits {
			base = 16
		}
		if n, err := strconv.ParseUint(number, base, 31); err == nil {
			char = rune(n)
		}
	}
	if !closed || char == 0 {
		return reading{}
	}
	return reading{char, len(name) + 2}
}

// afterBackslashes reads the escape that follows n backslashes.
func afterBackslashes(text string, n int) reading {
	rest := text[n:]
	if char, ok := hexAt(rest, "u", 4); ok {
		if low, ok := hexAt(rest[5:], text[:n]+"u", 4); ok && utf16.IsSurrogate(char) {
			return reading{utf16.DecodeRune(char, low), 2 * (n + 5)}
		}
		return reading{char, n + 5}
	}
	if char, ok := hexAt(rest, "x", 2); ok {
		return reading{char, n + 3}
	}
	switch char := rune(rest[0]); {
	case char == 'n' || char == 'r' || char == 't':
		return reading{' ', n + 1}
	case char < utf8.RuneSelf && (unicode.IsPunct(char) || unicode.IsSymbol(char)):
		return reading{char, n + 1}
	}
	return reading{}
}
