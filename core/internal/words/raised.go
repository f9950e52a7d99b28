package words

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	raisedForms  = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼"
	loweredForms = "₀₁₂₃₄₅₆₇₈₉₊₋₌"
	plainForms   = "0123456789+-="
)

// plainForm returns the character that a raised or lowered one stands for.
func plainForm(r rune) (byte, bool) {
	if r < '²' || r > '¹' && r < '⁰' || r > '₌' {
		return 0, false
	}
	for _, forms := range []string{raisedForms, loweredForms} {
		if at := strings.IndexRune(forms, r); at >= 0 {
			return plainForms[utf8.RuneCountInString(forms[:at])], true
		}
	}
	return 0, false
}

func hasOffTheLine(text string) bool {
	last := rune(0)
	for _, r := range text {
		if _, isOff := plainForm(r); isOff || r == '(' && (last == '^' || last == '_') {
			return true
		}
		last = r
	}
	return false
}

// onTheLine returns a text with its superscripts and subscripts as a person types them: m² as m2, V_(max)
// as Vmax, and $11⁹⁹ as $11.99. Other raised digits do not join a number. It returns "" if there are none.
func onTheLine(text string) string {
	if !hasOffTheLine(text) {
		return ""
	}
	var b strings.Builder
	last := rune(0)
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		if inner, rest, closed := cutBracketed(text); closed {
			b.WriteString(inner)
			text, last = rest, 0
			continue
		}
		plain, isOff := plainForm(r)
		switch {
		case !isOff:
			b.WriteRune(r)
		case unicode.IsDigit(last) && isCents(text):
			b.WriteString("." + string(plain))
		case unicode.IsDigit(last):
			b.WriteString("^" + string(plain))
		default:
			b.WriteByte(plain)
		}
		if text = text[size:]; r != rune(PartBreak) {
			last = r
		}
	}
	return b.String()
}

// cutBracketed takes ^(words) or _(words) from the start of a text.
func cutBracketed(text string) (inner, rest string, found bool) {
	const maxBytes = 64
	if !strings.HasPrefix(text, "^(") && !strings.HasPrefix(text, "_(") {
		return "", "", false
	}
	end := strings.IndexByte(text[:min(len(text), maxBytes)], ')')
	if end < 0 {
		return "", "", false
	}
	return text[len("^("):end], text[end+1:], true
}

// isCents says whether a text starts with just two raised digits.
func isCents(text string) bool {
	rest := strings.TrimLeft(text, "⁰¹²³⁴⁵⁶⁷⁸⁹")
	return utf8.RuneCountInString(text[:len(text)-len(rest)]) == 2
}
