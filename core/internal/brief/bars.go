package brief

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/tree"
)

const (
	// This many buttons in a row share a line, if the reply has more than that many bytes.
	minBarButtons = 3
	maxSmallReply = 600
	// A button with a longer text keeps its line.
	maxBarLabel = 40
)

// foldButtonBars gives one line to each run of buttons and menus that their names reach. The line has all
// the names, and the fold their refs. Those of a form, and those that the reader has just opened, keep their lines.
func (c *chooser) foldButtonBars(isNew []bool) {
	var buttons []int
	cost := 0
	for i := range c.items {
		if !isNew[i] || c.reasons[i] != notFolded {
			continue
		}
		cost += c.items[i].cost()
		if c.isPlainButton(i) {
			buttons = append(buttons, i)
		}
	}
	if cost <= maxSmallReply || len(buttons) < minBarButtons {
		return
	}
	ofForms, namesakes := formParts(c.items), c.countLabels(buttons)
	buttons = slices.DeleteFunc(buttons, func(i int) bool { return ofForms[i] || namesakes[c.items[i].Text()] > 1 })
	for start, end := 0, 0; start < len(buttons); start = end {
		for end < len(buttons) && buttons[end]-buttons[start] == end-start && c.items[buttons[end]].parent == c.items[buttons[start]].parent {
			end++
		}
		if end-start >= minBarButtons {
			c.fold(buttons[start], buttons[end-1]+1, areButtons)
		}
	}
}

// isPlainButton matches one whose text says all about it.
func (c *chooser) isPlainButton(i int) bool {
	it := &c.items[i]
	if it.Role != "button" && it.Role != "menu" && it.Role != "combobox" || !it.has(isButton) || it.has(isMessage) || c.isWanted(i) {
		return false
	}
	hasState := slices.ContainsFunc(it.Attrs, func(a tree.Attr) bool { return a.Key != "collapsed" })
	return !hasState && (it.Name == "") != (it.Value == "") && len(it.Text()) <= maxBarLabel
}

// countLabels says how often the page has the text of each of some items.
func (c *chooser) countLabels(indexes []int) map[string]int {
	counts := map[string]int{}
	for _, i := range indexes {
		counts[c.items[i].Text()] = 0
	}
	for i := range c.items {
		for _, label := range c.items[i].labels {
			if _, isCounted := counts[label]; isCounted {
				counts[label]++
			}
		}
	}
	return counts
}

func buttonsText(members []*Item) string {
	kind, names := "buttons", make([]string, len(members))
	for i, it := range members {
		if names[i] = tree.InCell(it.Text()); it.Role != "button" {
			kind = "controls"
		}
	}
	return kind + ": " + strings.Join(names, " | ")
}
