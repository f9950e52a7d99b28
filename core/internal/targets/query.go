// Package targets finds the element that an agent means by a name, and the
// text that it expects. It never guesses: a name must be whole, and where
// several elements fit it returns them all. It knows nothing of readers.
package targets

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
)

// Use is what a tool will do with an element.
type Use int

// The uses.
const (
	// Point is for a click, a hover or a drag.
	Point Use = iota
	// Write wants a field for text, Choose a list, Fill any field, and Upload what takes files.
	Write
	Choose
	Fill
	Upload
	// Show wants a part of the page. Looking does no harm, so any words of its name will do.
	Show
)

// Query is a target.
type Query struct {
	// Name is the text to match, and Role the role that the element must have, if any.
	Name, Role string
	// Selected, if not nil, holds the elements that a selector matched, in place of a name.
	Selected map[ax.Key]bool
	// In is words of the record, form, dialog or section around the element.
	In string
	// InPlaces, if not nil, are the elements that a ref or a selector gave, in place of those words.
	InPlaces []*parts.Place
	// Nth picks among the matches, from 1 or from the end with -1.
	Nth int
	// Exact asks for the name as it stands, with its decoration.
	Exact bool
	Use   Use
	// Expected says that the element is only looked for, and not acted on.
	Expected bool
	// Gone says that it is expected not to be there. FindText then also takes a part of a label.
	Gone bool
	// Route is that of the page.
	Route string
	// Front is what lies above a backdrop, or a context menu. Of several matches, only those in it can be meant.
	Front parts.Front
	// Choice is what the step will choose, if it is known.
	Choice string
	// Held, if not zero, is the element that the step has found already.
	Held ax.Key
	// Focus, if not nil, has the focus. Nearest offers the ways to send its form first.
	Focus *parts.Place
	// InFlow says that the query is a step of a flow, which nobody was shown a page for.
	InFlow bool
	// WasShown, if not nil, says whether the agent has read a match on the page as it is. It may then give its first words.
	WasShown func(Match) bool
}

func (q Query) isNarrowed() bool { return q.In != "" || q.InPlaces != nil }

var roles = strings.Fields(`alert alertdialog application article audio banner blockquote button canvas cell checkbox clickable columnheader
	combobox complementary contentinfo dialog document feed figure form grid gridcell group heading iframe img link list listbox listitem log main
	menu menubar menuitem menuitemcheckbox menuitemradio meter navigation note option progressbar radio radiogroup region row rowheader search
	searchbox slider spinbutton status switch tab table tablist tabpanel text textbox timer toolbar tooltip tree treegrid treeitem video css`)

// Split takes the prefix off a target: a role or css, with no space after the colon.
func Split(target string) (prefix, rest string) {
	if prefix, rest, ok := strings.Cut(target, ":"); ok && slices.Contains(roles, prefix) && !strings.HasPrefix(rest, " ") {
		return prefix, rest
	}
	return "", target
}

const (
	// wholeMark starts an In whose words must be all of a cell, a label or a run of text.
	wholeMark = "="
	// cellMark parts the words of several cells in an In, as it parts the cells of a row in a view.
	cellMark = " | "
)

// SplitIn takes the mark for whole words off an In.
func SplitIn(in string) (text string, whole bool) {
	if in == wholeMark {
		return in, false
	}
	return strings.CutPrefix(in, wholeMark)
}
