package brief

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/tree"
)

const (
	// A bar has at least this many lines. A reply of up to that many bytes has no bars.
	minBarLines   = 3
	maxSmallReply = 600
	// A button with a longer text keeps its line, and so does a longer line of links.
	maxBarLabel = 48
	maxBarLinks = 4
)

// foldButtonBars gives one line to each run of buttons and menus that their names reach, with the links between them. The line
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
	adjoin := func(a, b int) bool {
		between := &c.items[a+1]
		areLinks := b == a+2 && isShown(a+1) && between.has(isLinks) && len(between.labels) <= maxBarLinks
		return (b == a+1 || areLinks) && c.items[a].parent == c.items[b].parent && c.items[a].parent == between.parent
	}
	for start, end := 0, 0; start < len(buttons); start = end {
		end = start + 1
		for end < len(buttons) && adjoin(buttons[end-1], buttons[end]) {
			end++
		}
		if from, to := buttons[start], buttons[end-1]+1; to-from >= minBarLines {
			c.fold(from, to, areButtons)
		}
	}
}

// isPlainButton matches one whose text says all about it, but for whether it is open.
func (c *chooser) isPlainButton(i int) bool {
	it := &c.items[i]
	if it.Role != "button" && it.Role != "menu" && it.Role != "combobox" || !it.has(isButton) || it.has(isMessage) || c.isWanted(i) {
		return false
	}
	hasState := slices.ContainsFunc(it.Attrs, func(a tree.Attr) bool { return a.Key != "collapsed" && a.Key != "expanded" })
	return !hasState && it.buttonName() != "" && len(it.Name)+len(it.Value) <= maxBarLabel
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
	text := it.buttonName()
	if it.Name != "" && it.Value != "" {
		text += ": " + it.Value
	}
	if _, isOpen := it.Attr("expanded"); isOpen {
		text += " [expanded]"
	}
	return tree.InCell(text)
}
