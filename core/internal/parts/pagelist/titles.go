package pagelist

import (
	"math"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/parts/cardlist"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// listTitle is a text that a list may be called by.
type listTitle struct {
	text string
	// isLoose says that it is only a short text above the list, and no caption, label, heading or tab.
	isLoose bool
}

// titleFinder walks up and back from a list.
type titleFinder struct {
	titles []listTitle
	// level is that of the last heading. Only a higher one reaches beyond it.
	level int
	// looseLeft counts the short texts that may still be taken.
	looseLeft int
}

// titles returns what the list may be called, the nearest first.
func (l *PageList) titles() []listTitle {
	const maxLoose = 3
	f := titleFinder{level: math.MaxInt, looseLeft: maxLoose}
	f.add(l.Name, false)
	switch {
	case l.Table != nil:
		f.add(l.Table.readHead(l.Table.head).title, false)
	case len(l.Cards.Cards) > 0:
		f.readBack(l.Kids[:max(0, l.IndexOf(l.Cards.Cards[0].Element))])
	}
	for a := l.Place; a.Parent != nil && !a.Is(ax.Dialog); a = a.Parent {
		f.readBack(a.Parent.Kids[:a.Index])
		if !a.Parent.Has(ax.NamedByOwnText) {
			f.add(a.Parent.Name, false)
		}
	}
	return f.titles
}

func (f *titleFinder) add(text string, isLoose bool) {
	if words.HasWords(text) {
		f.titles = append(f.titles, listTitle{text, isLoose})
	}
}

func (f *titleFinder) readBack(kids []ax.Kid) {
	const reach = 50
	isList := func(e *ax.Element) bool { return parts.IsTable(e) || e.Role == "list" && e.Chars > parts.ShortText }
	for _, k := range slices.Backward(kids[max(0, len(kids)-reach):]) {
		switch e := k.El; {
		case e == nil:
			f.addLoose(strings.TrimSpace(k.Text))
		case e.Chars == 0 || e.Is(ax.Chrome) && e.Role != "banner":
		case e.Role == "tablist":
			f.readTabs(e)
		case e.Role == "heading":
			if parts.Level(e) < f.level {
				f.add(e.Name, false)
				f.level, f.looseLeft = parts.Level(e), 0
			}
		case e.Chars > parts.SmallPart || isList(e) || e.Holds(isList) || e.HoldsHeading && cardlist.CardsOf(e) != nil && e.Chars > parts.ShortText:
			f.looseLeft = 0 // What lies beyond is about that.
		case e.HoldsHeading || e.Controls > 0 && !parts.IsLeaf(e):
			f.readBack(e.Kids)
		case e.Controls == 0 && !e.Has(ax.Control):
			f.addLoose(e.Text(parts.SmallPart, nil))
		default:
			f.readOpener(e)
		}
	}
}

func (f *titleFinder) addLoose(text string) {
	if f.looseLeft > 0 && len(text) <= parts.ShortText && words.HasWords(text) {
		f.add(text, true)
		f.looseLeft--
	}
}

// readOpener takes the button of an accordion that is open.
func (f *titleFinder) readOpener(e *ax.Element) {
	if _, isOpen := e.Attr("expanded"); isOpen && f.looseLeft > 0 {
		f.add(e.Label(), false)
		f.looseLeft = 0
	}
}

func (f *titleFinder) readTabs(tabs *ax.Element) {
	tabs.Holds(func(e *ax.Element) bool {
		_, isSelected := e.Attr("selected")
		if isSelected && e.Role == "tab" {
			f.add(e.Name, false)
		}
		return isSelected
	})
}

// Titles returns what the list may be called, the nearest first.
func (l *PageList) Titles() (texts []string) {
	for _, title := range l.titles() {
		texts = append(texts, title.text)
	}
	return texts
}

// Title returns its nearest caption, label, heading or tab, or "".
func (l *PageList) Title() string { return nearestTitle(l.titles(), false) }

func nearestTitle(titles []listTitle, isLoose bool) string {
	if at := slices.IndexFunc(titles, func(t listTitle) bool { return t.isLoose == isLoose }); at >= 0 {
		return titles[at].text
	}
	return ""
}

// Header returns the names of a table's columns, or nil.
func (l *PageList) Header() []string { return l.header }

// ListsCalled returns the lists with a title that a text matches best, or else such groups of them.
func ListsCalled(lists []*PageList, text string) (found []*PageList) {
	var best words.Rank
	var groups []*PageList
	for _, l := range lists {
		groups = append(groups, l.Groups...)
		_, rank := words.Best(text, l.Titles())
		if rank > best {
			found, best = nil, rank
		}
		if rank == best && rank >= words.Leading {
			found = append(found, l)
		}
	}
	if found == nil && groups != nil {
		return ListsCalled(groups, text)
	}
	return found
}

func joinNames(header []string) string { return words.WithoutNumbers(strings.Join(header, " ")) }
