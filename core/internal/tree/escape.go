package tree

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// Words that, before "=", mean something to whoever reads a reply.
var reserved = []string{"ref", "nextCursor", "page_name", "[fold"}

// cellBar stands for a | that is a cell's text, and is printed as \|. Unicode keeps it for such inner use.
const cellBar = '\ufdd0'

// InCell returns a text for a line whose parts are set off by |.
func InCell(s string) string { return strings.ReplaceAll(s, "|", string(cellBar)) }

// PlainBars undoes InCell.
func PlainBars(s string) string { return strings.ReplaceAll(s, string(cellBar), "|") }

// Quote returns page text between double quotes, escaped.
func Quote(s string) string { return `"` + escape(s, '"') + `"` }

// Escape returns page text that can end a line unquoted. Space at either end
// is escaped too, so that it survives an editor.
func Escape(s string) string {
	s = escape(s, 0)
	if strings.HasPrefix(s, `"`) {
		s = `\` + s
	}
	if r, size := utf8.DecodeRuneInString(s); unicode.IsSpace(r) {
		s = codePoint(r) + s[size:]
	}
	if r, size := utf8.DecodeLastRuneInString(s); unicode.IsSpace(r) {
		s = s[:len(s)-size] + codePoint(r)
	}
	return s
}

// escape keeps s on one line and defuses whatever could pass for syntax,
// including the closing character of the place where it goes.
func escape(s string, closer rune) string {
	var b strings.Builder
	done := 0
	for i, r := range s {
		var with string
		switch {
		case r >= 'a' && r <= 'z', r >= '0' && r <= '9', r == ' ':
			continue
		case r == '\n':
			with = `\n`
		case r == '\t':
			with = `\t`
		case r == cellBar:
			with = `\|`
		case unprintable(r):
			with = codePoint(r)
		case r == '\\', r == closer,
			r == '=' && endsInReserved(s[:i]),
			r == '(' && strings.HasPrefix(s[i:], "(was"):
			with = `\` + string(r)
		case r == utf8.RuneError:
			with = string(r)
		default:
			continue
		}
		_, size := utf8.DecodeRuneInString(s[i:])
		b.WriteString(s[done:i])
		b.WriteString(with)
		done = i + size
	}
	if done == 0 {
		return s
	}
	b.WriteString(s[done:])
	return b.String()
}

// unprintable covers controls, line separators, the byte order mark and the
// marks that reorder the text around them.
func unprintable(r rune) bool {
	return r < ' ' || r >= 0x7f && r <= 0x9f || r >= 0x2028 && r <= 0x202e || r >= 0x2066 && r <= 0x2069 || r == 0xfeff
}

func endsInReserved(s string) bool {
	for _, word := range reserved {
		if strings.HasSuffix(s, word) {
			return true
		}
	}
	return false
}

func codePoint(r rune) string { return `\u` + strconv.FormatInt(int64(r)|0x10000, 16)[1:] }

// Unescape undoes Quote's and Escape's escapes, and those of JSON and YAML
// strings. A backslash that starts no escape stays as it is.
func Unescape(s string) string {
	if !strings.Contains(s, `\`) {
		return s
	}
	var b strings.Builder
	for {
		before, after, found := strings.Cut(s, `\`)
		b.WriteString(before)
		if !found {
			return b.String()
		}
		r, size := escaped(after)
		if utf16.IsSurrogate(r) && strings.HasPrefix(after[size:], `\`) {
			low, lowSize := escaped(after[size+1:])
			if pair := utf16.DecodeRune(r, low); pair != utf8.RuneError {
				r, size = pair, size+1+lowSize
			}
		}
		b.WriteRune(r)
		s = after[size:]
	}
}

// escaped reads what follows a backslash and says how many bytes that took.
func escaped(s string) (rune, int) {
	if s == "" {
		return '\\', 0
	}
	if i := strings.IndexByte(`ntrbf\"]=(`, s[0]); i >= 0 {
		return rune("\n\t\r\b\f\\\"]=("[i]), 1
	}
	if s[0] == '|' {
		return cellBar, 1
	}
	digits := 0
	switch s[0] {
	case 'x':
		digits = 2
	case 'u':
		digits = 4
	}
	if digits > 0 && len(s) > digits {
		if n, err := strconv.ParseUint(s[1:1+digits], 16, 31); err == nil {
			return rune(n), 1 + digits
		}
	}
	return '\\', 0
}

// Clip shortens s to about limit characters, at a space if one is near, and
// marks the cut.
func Clip(s string, limit int) string {
	if len(s) <= limit {
		return s
	}
	count := 0
	for i := range s {
		if count++; count <= limit {
			continue
		}
		if space := strings.LastIndexByte(s[:i+1], ' '); space > i*2/3 {
			i = space
		}
		return strings.TrimRight(s[:i], " |,") + "…"
	}
	return s
}
