package aria

import (
	"bytes"
	"errors"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// Decode turns a saved file into text. It takes UTF-8 and UTF-16, with or
// without a byte order mark, and any of the three line ends.
func Decode(name string, data []byte) (string, error) {
	text := string(data)
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), len(data) > 1 && data[0] != 0 && data[1] == 0:
		text = fromUTF16(data, 0, 1)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), len(data) > 1 && data[0] == 0 && data[1] != 0:
		text = fromUTF16(data, 1, 0)
	}
	if !utf8.ValidString(text) || strings.Contains(text, "\x00") {
		return "", errors.New(name + ": not UTF-8 or UTF-16 text; save it as UTF-8")
	}
	return strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(strings.TrimLeft(text, "\ufeff")), nil
}

func fromUTF16(data []byte, low, high int) string {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = uint16(data[2*i+low]) | uint16(data[2*i+high])<<8
	}
	return string(utf16.Decode(units))
}

// Lines splits decoded text into its lines that say something: no blank lines,
// trailing spaces, comments or YAML document marks. Where there is a Markdown
// fence, as in Playwright MCP's replies, only the snapshot's fence counts.
func Lines(name, text string) []Source {
	var outside, best, fence []Source
	fenced, found := false, false
	closeFence := func() {
		if !found || len(fence) > 0 && IsItem(fence[0].Text) {
			best = fence
		}
		fence, found = nil, true
	}
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimRight(line, " \t\u00a0\x1a")
		src, body := Source{name, i + 1, line}, strings.TrimLeft(line, " \t")
		switch {
		case strings.HasPrefix(body, "```"), strings.HasPrefix(body, "~~~"):
			if fenced {
				closeFence()
			}
			fenced = !fenced
		case body == "", body == "---", body == "...", body[0] == '#':
		case fenced:
			fence = append(fence, src)
		default:
			outside = append(outside, src)
		}
	}
	if fenced {
		closeFence()
	}
	if found {
		return best
	}
	return outside
}
