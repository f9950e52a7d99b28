package brief

import "github.com/tabdelta/tabdelta/core/internal/ax"

// Where no form element says so, a button belongs to a field at most this many lines above it.
const maxLinesToButton = 4

// isSearch matches a search box, which is a part of a site's chrome as its menus are.
func isSearch(it *Item) bool { return it.Role == "searchbox" }

// formParts marks what an agent needs to fill in a form: its fields, and the buttons that go with them.
func formParts(items []Item) []bool {
	parts, filled := make([]bool, len(items)), map[ax.Key]bool{}
	lastField := -maxLinesToButton - 1
	for i := range items {
		switch it := &items[i]; {
		case it.has(isField):
			if parts[i] = !it.isOffscreen() && !isSearch(it) && !isLoneTickBox(items, i); parts[i] {
				lastField, filled[it.form] = i, true
			}
		case it.Role == "button" && it.Name != "" && !it.has(inToolbar|inChrome):
			parts[i] = it.form != 0 && filled[it.form] || it.form == 0 && i-lastField <= maxLinesToButton
		case it.has(isLinks) && it.form != 0 && i > 0: // Cancel or Delete, beside the buttons.
			parts[i] = parts[i-1] && items[i-1].Role == "button"
		}
	}
	return parts
}

// isLoneTickBox matches a tick box in a bar of links and menus, such as the one that selects all rows.
func isLoneTickBox(items []Item, i int) bool {
	return items[i].Role == "checkbox" && items[i].form == 0 && i > 0 && i+1 < len(items) && items[i-1].has(isLinks) && items[i+1].has(isLinks)
}

// firstDistantForm finds, on a page of several forms, a long one behind the one in view, and returns the index of
// its first item, or else the number of items. The budget would hold only a part of it, which is of no use.
func (c *chooser) firstDistantForm() int {
	type survey struct{ start, cost, fields, inView int }
	var forms []survey
	var current ax.Key
	for i := range c.items {
		it := &c.items[i]
		if it.form == 0 || !c.open[i] || it.has(inChrome) {
			continue
		}
		if it.form != current {
			forms, current = append(forms, survey{start: i}), it.form
		}
		form := &forms[len(forms)-1]
		form.cost += it.cost()
		if it.has(isField) && !isSearch(it) {
			form.fields++
			if c.urgency(it) <= 1 {
				form.inView++
			}
		}
	}
	atForm := false
	for _, form := range forms {
		if atForm && form.cost > c.Budget/2 && 4*form.inView < form.fields {
			return form.start
		}
		atForm = atForm || form.inView > 1
	}
	return len(c.items)
}
