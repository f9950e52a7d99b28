// Package aria parses snapshot text: tabdelta's own, and Playwright's aria
// YAML, of which the former is nearly a subset. It knows nothing of diffs.
package aria

import (
	"errors"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// ParseLine reads one line, without its indent and dash.
func ParseLine(s string) (tree.Line, error) {
	head, rest := s, ""
	quotedKey := strings.HasPrefix(s, "'")
	if quotedKey {
		var ok bool
		if head, rest, ok = cutSingleQuoted(s); !ok {
			return tree.Line{}, errors.New("a single quote is not closed")
		}
	}
	line, tail, err := parseHead(head)
	if err != nil {
		return line, err
	}
	if !quotedKey || tail != "" {
		rest = tail
	}
	switch {
	case rest == "" || rest == ":":
	case strings.HasPrefix(rest, `: "`):
		value, after, ok := CutQuoted(rest[2:])
		if !ok || after != "" {
			return line, errors.New("a quoted value is not closed at the end of the line")
		}
		line.Value = value
	case strings.HasPrefix(rest, ": ") && strings.Contains(rest, tree.RefMark):
		line.Value, line.Escaped = rest[2:], true
	case strings.HasPrefix(rest, ": "):
		line.Value = tree.Unescape(rest[2:])
	default:
		return line, errors.New("expected a [state] or a colon before " + tree.Quote(tree.Clip(rest, 30)))
	}
	return line, nil
}

func parseHead(s string) (line tree.Line, rest string, err error) {
	line.Role, rest = cutWord(s)
	if line.Role == "" {
		return line, "", errors.New("expected a role at " + tree.Quote(tree.Clip(s, 30)))
	}
	if strings.HasPrefix(rest, ` "`) {
		var ok bool
		if line.Name, rest, ok = CutQuoted(rest[1:]); !ok {
			return line, "", errors.New("the name's quote is not closed")
		}
	} else if strings.HasPrefix(rest, " /") {
		line.Name, rest = cutSlashed(rest[1:])
	}
	for strings.HasPrefix(rest, " [") {
		end := indexUnescaped(rest, ']')
		if end < 0 {
			return line, "", errors.New("a [state] is not closed")
		}
		key, value, _ := strings.Cut(rest[2:end], "=")
		switch {
		case !isWord(key), key == "ref" && !IsRef(value):
			return line, "", errors.New("bad state " + tree.Quote(tree.Clip(rest[1:end+1], 30)))
		case key == "ref":
			line.Ref = value
		default:
			line.Attrs = append(line.Attrs, tree.Attr{Key: key, Value: tree.Unescape(value)})
		}
		rest = rest[end+1:]
	}
	return line, rest, nil
}

// IsRef accepts a lower-case letter, then letters and digits that end in a
// digit: e5, and Playwright's f1e2.
func IsRef(s string) bool {
	return len(s) > 1 && s[0] >= 'a' && s[len(s)-1] <= '9' && strings.Trim(s, "abcdefghijklmnopqrstuvwxyz0123456789") == ""
}

func isWord(s string) bool {
	word, rest := cutWord(s)
	return word != "" && rest == ""
}

func cutWord(s string) (word, rest string) {
	for i := range len(s) {
		c := s[i]
		letter := c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z'
		if !letter && (i == 0 && c != '/' || i > 0 && c != '-' && (c < '0' || c > '9')) {
			return s[:i], s[i:]
		}
	}
	return s, ""
}

// CutQuoted reads the double-quoted string that s starts with.
func CutQuoted(s string) (text, rest string, ok bool) {
	if !strings.HasPrefix(s, `"`) {
		return "", s, false
	}
	end := indexUnescaped(s[1:], '"')
	if end < 0 {
		return "", s, false
	}
	return tree.Unescape(s[1 : 1+end]), s[end+2:], true
}

// cutSlashed reads a name between slashes, which Playwright leaves unquoted.
func cutSlashed(s string) (name, rest string) {
	for _, end := range []string{"/ [", "/:"} {
		if i := strings.Index(s, end); i >= 0 {
			return s[:i+1], s[i+1:]
		}
	}
	return s, ""
}

func cutSingleQuoted(s string) (text, rest string, ok bool) {
	for i := 1; i < len(s); i++ {
		if s[i] != '\'' {
			continue
		}
		if i+1 == len(s) || s[i+1] != '\'' {
			return strings.ReplaceAll(s[1:i], "''", "'"), s[i+1:], true
		}
		i++
	}
	return "", "", false
}

func indexUnescaped(s string, c byte) int {
	for i := 0; i < len(s); i++ {
		switch s[i] {
		case c:
			return i
		case '\\':
			i++
		}
	}
	return -1
}
