package brief

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/refs"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// fields holds the fields whose line is more than their own markup says, by their outermost
// element. A label that has moved into such a line is there too, with nil.
type fields map[*ax.Element]*parts.Field

func fieldsIn(root *ax.Element) fields {
	found := fields{}
	for _, f := range parts.Fields(root) {
		switch {
		case f.Box == nil:
			found[f.Control] = &f
		case f.ShowsOptions(), f.Label == "" && f.Box.Role != "":
			continue
		default:
			found[f.Box] = &f
		}
		if f.LabelElement != nil {
			found[f.LabelElement] = nil
		}
	}
	return found
}

// field lays out an element if it is among the fields, and says whether it is.
func (l *layout) field(e *ax.Element) bool {
	f, found := l.fields[e]
	switch {
	case !found && onlyWrapsField(e):
		l.endRun()
		l.kids(e)
		l.endRun()
		return true
	case f == nil:
		return found
	}
	var r recordPieces
	if f.Box != nil {
		r.dropdown(f.Dropdown, f.Label)
	} else {
		r.leaf(e)
		r.pieces[0].label(f.Label, e)
	}
	block := !e.Has(ax.Inline | ax.Spaced)
	if block {
		l.endRun()
	}
	l.run = append(l.run, r.pieces...)
	if block {
		l.endRun()
	}
	return true
}

// onlyWrapsField matches a box around a field and its label that listens for clicks, and does not look it. It needs no line.
func onlyWrapsField(e *ax.Element) bool {
	return e.HoldsField && e.Flags&^(ax.Spaced|ax.Verbatim) == ax.Listens && e.Role == "" && e.Name == "" && len(e.Attrs) == 0 && e.Controls <= 2
}

// label names a field's piece by the text beside it. A placeholder that was its name stays as a state.
func (p *piece) label(label string, e *ax.Element) {
	p.line.Attrs = slices.DeleteFunc(slices.Clone(p.line.Attrs), func(a tree.Attr) bool { return a.Key == "hint" })
	if e.Has(ax.NamedByPlaceholder) && e.Name != label {
		p.line.Attrs = append(p.line.Attrs, tree.Attr{Key: "placeholder", Value: e.Name})
	}
	p.line.Name, p.text = label, strings.TrimSpace(label+" "+p.line.Value)
	p.line = withoutRepeats(p.line)
}

// dropdownInRecord adds an element if it is a dropdown with no role, and says whether it is. The record's text is its label.
func (r *recordPieces) dropdownInRecord(e *ax.Element) bool {
	d, ok := parts.DropdownOf(e)
	if !ok || e.Role != "" || d.ShowsOptions() {
		return false
	}
	r.dropdown(d, d.OwnLabel())
	return true
}

// dropdown makes a dropdown of the page's own read as a native one does, whatever its role.
func (r *recordPieces) dropdown(d parts.Dropdown, label string) {
	line := tree.Line{Role: "combobox", Ref: refs.Name(d.Control.Ref), Value: d.Value()}
	// A search field that takes no text says nothing about the dropdown.
	line.Attrs = slices.DeleteFunc(slices.Clone(d.Control.Attrs), func(a tree.Attr) bool {
		return a.Key == "collapsed" || a.Key == "url" || a.Key == "readonly" && d.Control != d.Box
	})
	p := piece{kind: controlPiece, line: line, element: d.Control.Key, opensMenu: d.Box.Role == "combobox" && label == d.OwnLabel()}
	p.label(label, d.Control)
	r.pieces = append(r.pieces, p)
	r.controlsBeside(d, d.Box)
}

// controlsBeside adds the buttons in a dropdown's box, such as those that remove a choice.
func (r *recordPieces) controlsBeside(d parts.Dropdown, in *ax.Element) {
	for _, k := range in.Kids {
		switch e := k.El; {
		case e == nil, d.Includes(e):
		case e.Actionable() && e.Controls == 0 && (e.Has(ax.Control) || e.Chars <= len("✕")):
			r.leaf(e)
		default:
			r.controlsBeside(d, e)
		}
	}
}

// Where no form element says so, a button belongs to a field at most this many lines above it.
const maxLinesToButton = 4

// isSearch matches a search box, which is a part of a site's chrome as its menus are.
func isSearch(it *Item) bool { return it.Role == "searchbox" }

// formParts marks what an agent needs to fill in a form: its fields, and the buttons that go with them.
func formParts(items []Item) []bool {
	marked, filled := make([]bool, len(items)), map[ax.Key]bool{}
	lastField := -maxLinesToButton - 1
	for i := range items {
		switch it := &items[i]; {
		case it.has(isField):
			if marked[i] = !it.isOffscreen() && !isSearch(it) && !isLoneTickBox(items, i); marked[i] {
				lastField, filled[it.form] = i, true
			}
		case it.Role == "button" && it.Name != "" && !it.has(inToolbar|inChrome):
			marked[i] = it.form != 0 && filled[it.form] || it.form == 0 && i-lastField <= maxLinesToButton
		case it.has(isLinks) && it.form != 0 && i > 0: // Cancel or Delete, beside the buttons.
			marked[i] = marked[i-1] && items[i-1].Role == "button"
		}
	}
	return marked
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
			if c.urgency(i) <= 1 {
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
