package flow

import (
	"encoding/hex"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/secret"
	"github.com/tabdelta/tabdelta/native/internal/table"
)

// A column's name may have any letters and may start with a digit, which a variable's may not.
// While a template is worked on, a stand-in that is a variable's name holds such a column's place.
var (
	inBraces = regexp.MustCompile(`\{\{\{\{|\{\{([^{}]+)\}\}`)
	standIn  = regexp.MustCompile(`_column_([0-9a-f]+)_`)
)

// IsStandIn says whether a name in a template is one that [HideColumns] has put there.
func IsStandIn(name string) bool { return standIn.MatchString(name) }

// HideColumns puts stand-ins in place of the names that match, so that nothing takes those for variables or for text.
func HideColumns(template string, matches func(name string) bool) string {
	return inBraces.ReplaceAllStringFunc(template, func(braced string) string {
		if name := strings.Trim(braced, "{}"); name != "" && matches(name) {
			return "{{_column_" + hex.EncodeToString([]byte(name)) + "_}}"
		}
		return braced
	})
}

// ShowColumns is the reverse of [HideColumns], for a template, a name or an error's text.
func ShowColumns(text string) string {
	return standIn.ReplaceAllStringFunc(text, func(hidden string) string {
		name, err := hex.DecodeString(standIn.FindStringSubmatch(hidden)[1])
		if err != nil {
			return hidden
		}
		return string(name)
	})
}

// withStandIns returns the words of a row's step as templates. It refuses
// braces that hold no name, such as {{Full Name}}, which every row would type as they are.
func withStandIns(words []string) ([]string, error) {
	templates := make([]string, len(words))
	for i, word := range words {
		for _, m := range inBraces.FindAllStringSubmatch(word, -1) {
			if m[1] != "" && !hasOnly(m[1], "_") {
				return nil, fmt.Errorf("{{%s}} is no column's name; write {{%s}} for that header, or {{{{ for a literal {{",
					core.Escape(m[1], 60), core.Escape(nameOfHeader(m[1]), 60))
			}
		}
		templates[i] = HideColumns(word, func(name string) bool { return !secret.IsName(name) })
	}
	return templates, nil
}

// hasOnly says whether a text has nothing but letters, digits and some other characters.
func hasOnly(text, others string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) && !strings.ContainsRune(others, r)
	})
}

func nameOfHeader(header string) string { return table.Names([]string{header})[0] }

// columnOf returns the column that a name in a template would be. The signs at a header's end
// may be spelt as an underscore, so that {{price_}} and {{price}} both stand for Price ($).
func columnOf(name string) string { return strings.Trim(ShowColumns(name), "_") }
