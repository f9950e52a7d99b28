package brief

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/tabdelta/tabdelta/core/internal/tree"
)

const (
	// A bar has at least this many lines. A reply of up to that many bytes has no bars.
	minBarLines   = 3
	maxSmallReply = 600
	// A button with a longer text keeps its line, and so does a longer line of links.
	maxBarLabel = 48
	maxBarLinks = 4
	// At most this many other lines stand between two buttons of a bar.
	maxLinesInBarGap = 3
)

// foldButtonBars gives one line to each run of buttons and menus that their names reach, with the short lines between them. The line
// has all the names, and the fold their refs. Those of a form, and those that the reader has just opened, keep their lines.
func (c *chooser) foldButtonBars(isNew []bool) {
	isShown := func(i int) bool { return isNew[i] && c.reasons[i] == notFolded }
	var buttons []int
	cost := 0
	for i := range c.items {
		if !isShown(i) {
			continue
		}
		cost += c.items[i].cost()
		if c.isPlainButton(i) {
			buttons = append(buttons, i)
		}
	}
	if cost <= maxSmallReply || len(buttons) < 2 {
		return
	}
	ofForms, namesakes := formParts(c.items), c.countNames(buttons)
	buttons = slices.DeleteFunc(buttons, func(i int) bool { return ofForms[i] || namesakes[c.items[i].buttonName()] > 1 })
	isOfBar := func(i, button int) bool {
		return i >= 0 && i < len(c.items) && isShown(i) && !ofForms[i] && c.items[i].parent == c.items[button].parent && c.standsInBar(i)
	}
	adjoin := func(a, b int) bool {
		for i := a + 1; i < b; i++ {
			if i-a > maxLinesInBarGap || !isOfBar(i, a) {
				return false
			}
		}
		return c.items[a].parent == c.items[b].parent
	}
	for start, end := 0, 0; start < len(buttons); start = end {
		end = start + 1
		for end < len(buttons) && adjoin(buttons[end-1], buttons[end]) {
			end++
		}
		from, to := buttons[start], buttons[end-1]+1
		if end-start < 2 || to-from < minBarLines {
			continue
		}
		for isOfBar(to, from) && c.items[to].has(isLinks|isIcon) {
			to++
		}
		c.fold(from, to, areButtons)
	}
}

// standsInBar matches a line that may stand between the buttons of a bar: a few links, a caption or a nameless icon.
func (c *chooser) standsInBar(i int) bool {
	switch it := &c.items[i]; {
	case it.has(isMessage|isField|isRecord) || c.isWanted(i) || i+1 < len(c.items) && c.items[i+1].parent == i:
		return false
	case it.has(isLinks):
		return len(it.labels) <= maxBarLinks
	case it.Role == tree.Text:
		return len(it.Value) <= maxBarLabel/2 && !strings.ContainsFunc(it.Value, unicode.IsDigit) // A figure is a datum.
	default:
		_, hasHint := it.Attr("hint")
		return it.has(isIcon) && hasHint && it.Name == "" && it.Value == "" && !it.hasState()
	}
}

// hasState says whether a button's line tells more than what it shows and whether it is open.
func (it *Item) hasState() bool {
	return slices.ContainsFunc(it.Attrs, func(a tree.Attr) bool {
		return a.Key != "collapsed" && a.Key != "expanded" && (a.Key != "hint" || it.Name != "" || it.Value != "")
	})
}

// isPlainButton matches one whose text says all about it, but for whether it is open.
func (c *chooser) isPlainButton(i int) bool {
	it := &c.items[i]
	if it.Role != "button" && it.Role != "menu" && it.Role != "combobox" || !it.has(isButton) || it.has(isMessage) || c.isWanted(i) {
		return false
	}
	return !it.hasState() && it.buttonName() != "" && len(it.Name)+len(it.Value) <= maxBarLabel
}

func (it *Item) buttonName() string { return cmp.Or(it.Name, it.Value) }

// countNames says how often the page has the name of each of some buttons.
func (c *chooser) countNames(buttons []int) map[string]int {
	counts := map[string]int{}
	for _, i := range buttons {
		counts[c.items[i].buttonName()] = 0
	}
	count := func(name string) {
		if _, isCounted := counts[name]; isCounted {
			counts[name]++
		}
	}
	for i := range c.items {
		if it := &c.items[i]; it.has(isButton | isField) {
			count(it.buttonName())
		} else {
			for _, label := range it.labels {
				count(label)
			}
		}
	}
	return counts
}

func buttonsText(members []*Item) string {
	kind, names := "buttons", make([]string, len(members))
	for i, it := range members {
		names[i] = it.barText()
		if it.Role != "button" {
			kind = "controls"
		}
	}
	return kind + ": " + strings.Join(names, " | ")
}

func (it *Item) barText() string {
	if it.has(isLinks) {
		return it.Value
	}
	if it.Role == tree.Text {
		return "(" + tree.InCell(it.Value) + ")"
	}
	hint, _ := it.Attr("hint")
	text := cmp.Or(it.buttonName(), hint)
	if it.Name != "" && it.Value != "" {
		text += ": " + it.Value
	}
	if _, isOpen := it.Attr("expanded"); isOpen {
		text += " [expanded]"
	}
	return tree.InCell(text)
}
