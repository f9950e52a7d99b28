package aria

import "strings"

// Lines splits a text into its lines that say something: no blank lines,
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
