package targets

import (
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
)

const (
	maxOfferedSubmits = 2
	// A bar of a form's buttons has at most this many controls.
	maxBarControls = 6
)

// formAtWork returns the form that has the focus, or else the first in which a text is filled in, or nil. A search is no such form.
func formAtWork(root, focus *parts.Place) *parts.Place {
	if focus != nil && focus.Role != "searchbox" {
		if form := focus.In(ax.Form); form != nil && form.Role == "form" {
			return form
		}
	}
	return filledForm(root)
}

func filledForm(p *parts.Place) *parts.Place {
	if p.Role == "form" && p.Holds(func(e *ax.Element) bool { return e.Role == "textbox" && e.Value != "" }) {
		return p
	}
	for i, k := range p.Kids {
		if k.El != nil && k.El.HoldsField {
			if form := filledForm(p.Child(i)); form != nil {
				return form
			}
		}
	}
	return nil
}

// waysToSend returns the first submit buttons of a form, which may be nil, and a closed menu beside them.
// A guess such as "Add user" is often a synonym of theirs, or stands in that menu.
func waysToSend(form *parts.Place) (found []*parts.Place) {
	if form == nil {
		return nil
	}
	found = appendButtons(nil, form, func(e *ax.Element) bool { return e.Has(ax.Submits) }, maxOfferedSubmits)
	if len(found) == 0 {
		return nil
	}
	bar := found[0]
	for bar.Parent.Element != form.Element && !bar.Parent.HoldsField && bar.Parent.Controls <= maxBarControls {
		bar = bar.Parent
	}
	isClosed := func(e *ax.Element) bool {
		_, collapsed := e.Attr("collapsed")
		return collapsed
	}
	return append(found, appendButtons(nil, bar, isClosed, 1)...)
}

// appendButtons appends the matching buttons in an element, one of each name, until there are limit.
func appendButtons(found []*parts.Place, in *parts.Place, matches func(*ax.Element) bool, limit int) []*parts.Place {
	for i, k := range in.Kids {
		switch e := k.El; {
		case len(found) >= limit:
			return found
		case e == nil:
		case e.Role == "button" && e.Name != "" && matches(e):
			if !slices.ContainsFunc(found, func(p *parts.Place) bool { return p.Name == e.Name }) {
				found = append(found, in.Child(i))
			}
		case e.Controls > 0:
			found = appendButtons(found, in.Child(i), matches, limit)
		}
	}
	return found
}
