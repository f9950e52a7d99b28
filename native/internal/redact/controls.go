package redact

import (
	"fmt"
	"strings"
	"unicode"
)

// IsControl says whether a terminal would obey a character, and not show it.
func IsControl(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }

// Controls writes each control character as an escape, which means the same in JSON. Line ends and tabs stay.
func Controls(text string) string {
	if !strings.ContainsFunc(text, IsControl) {
		return text
	}
	var out strings.Builder
	for _, r := range strings.ReplaceAll(text, "\r\n", "\n") {
		if IsControl(r) {
			fmt.Fprintf(&out, `\u%04x`, r)
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}
