// Package secret reads a secrets file, says where each value may be typed, and
// keeps the values that are to be masked. It knows nothing of tabs or tools.
package secret

import (
	"regexp"
	"strings"
)

const namePattern = `[A-Za-z_][A-Za-z0-9_]*`

var (
	placeholder = regexp.MustCompile(`\{\{\{\{|\{\{(` + namePattern + `)\}\}`)
	wholeName   = regexp.MustCompile(`^` + namePattern + `$`)
)

// IsName says whether a text can be the NAME of a {{NAME}}.
func IsName(text string) bool { return wholeName.MatchString(text) }

// Part is a piece of a template: a placeholder if it has a Name, or else literal Text.
type Part struct{ Name, Text string }

// Source returns the part as a template spells it.
func (p Part) Source() string {
	if p.Name != "" {
		return "{{" + p.Name + "}}"
	}
	return Escape(p.Text)
}

// Parse splits a template at each {{NAME}}. In it {{{{ stands for {{, and all other braces for themselves.
func Parse(template string) []Part {
	var parts []Part
	var text strings.Builder
	endText := func() {
		if text.Len() > 0 {
			parts = append(parts, Part{Text: text.String()})
		}
		text.Reset()
	}
	done := 0
	for _, at := range placeholder.FindAllStringSubmatchIndex(template, -1) {
		text.WriteString(template[done:at[0]])
		done = at[1]
		if at[2] < 0 {
			text.WriteString("{{")
			continue
		}
		endText()
		parts = append(parts, Part{Name: template[at[2]:at[3]]})
	}
	text.WriteString(template[done:])
	endText()
	return parts
}

// Escape returns the template that stands for a text as it is.
func Escape(text string) string { return strings.ReplaceAll(text, "{{", "{{{{") }
