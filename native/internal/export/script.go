package export

import (
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/tabdelta/tabdelta/native/internal/secret"
)

//go:embed helpers.js
var helpers string

var helperName = regexp.MustCompile(`(?m)^export ((?:async )?function (\w+))`)

// helpersFor returns the source of some helpers, and of those that they call.
func helpersFor(used map[string]bool) (source string) {
	for _, block := range slices.Backward(strings.Split(strings.TrimSpace(helpers), "\n\n")[1:]) {
		if !used[helperName.FindStringSubmatch(block)[2]] {
			continue
		}
		source = "\n" + helperName.ReplaceAllString(block, "$1") + "\n" + source
		for _, name := range []string{"words", "candidates", "choose"} { // Each stands above its callers.
			used[name] = used[name] || strings.Contains(block, name+"(")
		}
	}
	return source
}

// escape keeps a text on one line, and puts a backslash before the special characters.
func escape(text, special string) string {
	var out strings.Builder
	for _, r := range text {
		switch {
		case strings.ContainsRune(special, r):
			out.WriteString(`\` + string(r))
		case r == '\n':
			out.WriteString(`\n`)
		case !unicode.IsPrint(r):
			fmt.Fprintf(&out, `\u{%x}`, r)
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}

func quote(text string) string { return "'" + escape(text, `\'`) + "'" }

// text returns the expression of a template, whose names come from the environment.
func (w *writer) text(template string) string {
	var literal, joined string
	parts := secret.Parse(template)
	for _, part := range parts {
		literal += part.Text
		if part.Name == "" {
			joined += escape(part.Text, "\\`$")
			continue
		}
		joined += "${env." + part.Name + "}"
		if !slices.Contains(w.env, part.Name) {
			w.env = append(w.env, part.Name)
		}
	}
	switch {
	case !hasNames(template):
		return quote(literal)
	case len(parts) == 1:
		return "env." + parts[0].Name
	}
	return "`" + joined + "`"
}

func hasNames(template string) bool {
	return slices.ContainsFunc(secret.Parse(template), func(p secret.Part) bool { return p.Name != "" })
}

// list joins the expressions that are not empty.
func list(items ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(items), func(item string) bool { return item == "" }), ", ")
}

// object spells the properties that are not empty, and is empty if all are.
func object(properties ...string) string {
	if list(properties...) == "" {
		return ""
	}
	return "{ " + list(properties...) + " }"
}

func when(holds bool, code string) string {
	if holds {
		return code
	}
	return ""
}

func each(items []string, spell func(string) string) (spelled []string) {
	for _, item := range items {
		spelled = append(spelled, spell(item))
	}
	return spelled
}

// helper returns a call of a helper, which the file then gets.
func (w *writer) helper(name string, arguments ...string) string {
	w.used[name] = true
	return name + "(" + list(arguments...) + ")"
}
