package flow

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf16"
)

// enclosure is a string or a comment of some language.
type enclosure struct {
	open, close string
	// hasEscapes says that a backslash in it takes the next character.
	hasEscapes bool
}

var (
	scriptEnclosures = []enclosure{{`'`, `'`, true}, {`"`, `"`, true}, {"`", "`", true}, {"//", "\n", false}, {"/*", "*/", false}}
	cssEnclosures    = []enclosure{{`'`, `'`, true}, {`"`, `"`, true}}
	sqlEnclosures    = []enclosure{{`'`, `'`, false}, {`"`, `"`, false}, {"`", "`", false}, {"[", "]", false}, {"--", "\n", false}, {"/*", "*/", false}}
)

// openAtEnd returns how the enclosure opens within which some code ends, or "" if it ends outside any.
func openAtEnd(code string, kinds []enclosure) string {
	var within *enclosure
	for i := 0; i < len(code); i++ {
		switch rest := code[i:]; {
		case within == nil:
			for k, kind := range kinds {
				if strings.HasPrefix(rest, kind.open) {
					within, i = &kinds[k], i+len(kind.open)-1
					break
				}
			}
		case within.hasEscapes && rest[0] == '\\':
			i++
		case strings.HasPrefix(rest, within.close):
			within, i = nil, i+len(within.close)-1
		}
	}
	if within == nil {
		return ""
	}
	return within.open
}

var errAfterBackslash = errors.New("follows a backslash, which would change it")

func endsInEscape(code string) bool { return (len(code)-len(strings.TrimRight(code, `\`)))%2 == 1 }

// inScript makes a cell a string of JavaScript, or a part of the one in which it stands. Every
// character is escaped, so that no quote, bracket or call can come of it wherever it stands.
func inScript(cell string, at slot) (string, error) {
	within := openAtEnd(at.before, scriptEnclosures)
	switch {
	case endsInEscape(at.before):
		return "", errAfterBackslash
	case within == "`" && strings.LastIndex(at.before, "${") > strings.LastIndexAny(at.before, "}`"):
		return "", errors.New("would be code within ${…}; put it in the string itself")
	}
	var out strings.Builder
	for _, unit := range utf16.Encode([]rune(cell)) {
		fmt.Fprintf(&out, `\u%04x`, unit)
	}
	if within == "" {
		return `"` + out.String() + `"`, nil
	}
	return out.String(), nil
}

var plainNumber = regexp.MustCompile(`^-?(0|[1-9]\d{0,14})(\.\d*[1-9])?$`)

// inSQL makes a cell a number or a string of SQL, or a part of the one in which it stands.
func inSQL(cell string, at slot) (string, error) {
	quoted := strings.ReplaceAll(cell, "'", "''")
	switch within := openAtEnd(at.before, sqlEnclosures); {
	case strings.Contains(cell, "\x00"):
		return "", errors.New("has a NUL, which SQL cannot have")
	case within == "" && plainNumber.MatchString(cell): // Only a number may follow limit, or be compared with a sum.
		return " " + cell + " ", nil
	case within == "":
		return " '" + quoted + "' ", nil
	case within == "'":
		return quoted, nil
	}
	return "", errors.New("would be a name or a comment in SQL; write it with no quotes, or in single ones")
}

// inSelector makes a cell a part of a string, an id, a class or a value in CSS, or the number of an :nth-child().
func inSelector(cell string, at slot) (string, error) {
	before := strings.TrimPrefix(at.before, "css:")
	isQuoted := openAtEnd(before, cssEnclosures) != ""
	isNumber := strings.Trim(cell, "0123456789") == ""
	switch {
	case isBlank(cell):
		return "", errEmptyCell
	case endsInEscape(before):
		return "", errAfterBackslash
	case !isQuoted && isNumber && strings.HasSuffix(before, "("):
		return cell, nil
	case !isQuoted && (before == "" || strings.ContainsAny(before[len(before)-1:], " >+~,(:[")):
		return "", errors.New(`would be a selector of its own; put it in an id or a value, as in [data-id="…"]`)
	}
	var out strings.Builder
	for i, r := range cell {
		if unicode.IsLetter(r) || unicode.IsDigit(r) && (i > 0 || isQuoted) {
			out.WriteRune(r)
		} else {
			fmt.Fprintf(&out, `\%x `, r)
		}
	}
	return out.String(), nil
}
