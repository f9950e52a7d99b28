package brief

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

const (
	// A button that a form has this many times is named once.
	minRepeatedButtons = 4
	// Help between two fields folds between these lengths. A longer text is rather what the form is about.
	minHelpBytes, maxHelpBytes = 200, 600
)

// foldRepeatedButtons folds the buttons that many sections of a form have alike.
func (c *chooser) foldRepeatedButtons() {
	type kind struct {
		form ax.Key
		name string
	}
	alike := map[kind][]int{}
	for i := range c.items {
		it := &c.items[i]
		if !c.open[i] || it.form == 0 || it.Role != "button" || it.Name == "" || it.Value != "" || it.has(isMessage|isRecord) || c.isWanted(i) {
			continue
		}
		// What a shut section holds is not on the page, so its button has to be seen.
		if !slices.ContainsFunc(it.Attrs, func(a tree.Attr) bool { return a.Key != "expanded" }) {
			alike[kind{it.form, it.Name}] = append(alike[kind{it.form, it.Name}], i)
		}
	}
	for _, indexes := range alike {
		if len(indexes) < minRepeatedButtons || indexes[len(indexes)-1]-indexes[0] < len(indexes) { // Those in one run are twins.
			continue
		}
		for _, i := range indexes {
			c.fold(i, i+1, areRepeated)
		}
	}
}

func repeatedText(members []*Item) string {
	var names []string
	counts := map[string]int{}
	for _, it := range members {
		if counts[it.Name] == 0 {
			names = append(names, it.Name)
		}
		counts[it.Name]++
	}
	for i, name := range names {
		names[i] = "button '" + strings.ReplaceAll(name, `"`, "'") + "' (" + strconv.Itoa(counts[name]) + ")"
	}
	return "sections have " + strings.Join(names, ", ")
}

// foldHelp folds a long text between two fields of a form, above one that takes text. One that an action brought may be an error, and stays.
func (c *chooser) foldHelp() {
	if c.Acted {
		return
	}
	isText := func(i int) bool {
		it := &c.items[i]
		return c.open[i] && (it.Role == tree.Text || it.Role == "row" && !it.Escaped && it.Ref == "" && it.list == nil) && !it.has(isMessage) && !c.isWanted(i)
	}
	for start, end := 1, 0; start < len(c.items); start = max(end, start+1) {
		above := &c.items[start-1]
		if !above.has(isField) || above.form == 0 {
			continue
		}
		for end = start; end < len(c.items) && isText(end); {
			end++
		}
		if end == len(c.items) || !c.items[end].has(isField) || c.items[end].form != above.form || c.items[end].Role != "textbox" || c.items[end].Name == "" {
			continue
		}
		if cost := c.cost(start, end); cost >= minHelpBytes && cost <= maxHelpBytes && !slices.ContainsFunc(c.items[start:end], asks) {
			c.fold(start, end, overBudget)
		}
	}
}

// asks matches a question, which the field below it answers.
func asks(it Item) bool { return strings.Contains(it.Value, "?") }
