package parts

import (
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// An action that brings more elements than this has brought another page.
const maxOpened = 5000

// Front is what lies in front of a page. The zero value is nothing.
type Front struct {
	// Layers are its outermost elements.
	Layers []ax.Key
	// Floating are the dialogs, menus and drawers that leave the page usable, in front or not.
	Floating []ax.Key
	within   map[ax.Key]bool
}

// FrontOf takes what is above a backdrop, or else the floating layers that an action has opened. Others,
// such as a cookie bar, are a part of the page. A layer with nothing to read and use is only a sign of waiting.
func FrontOf(covering, floating []*ax.Element, opened func(ax.Key) bool) (f Front) {
	layers := slices.Clone(covering)
	for _, e := range floating {
		f.Floating = append(f.Floating, e.Key)
		if opened(e.Key) && !e.IsMessage() {
			layers = append(layers, e)
		}
	}
	if !slices.ContainsFunc(layers, func(e *ax.Element) bool { return e.Controls > 0 && (e.Chars > 0 || e.HoldsField) }) {
		return f
	}
	f.within = map[ax.Key]bool{}
	for _, e := range layers {
		f.Layers = append(f.Layers, e.Key)
		addAll(f.within, e)
	}
	return f
}

// HoldsAny says whether one of some elements is in front.
func (f *Front) HoldsAny(keys []ax.Key) bool {
	return f.within != nil && slices.ContainsFunc(keys, func(key ax.Key) bool { return f.within[key] })
}

func addAll(set map[ax.Key]bool, e *ax.Element) {
	set[e.Key] = true
	for _, k := range e.Kids {
		if k.El != nil {
			addAll(set, k.El)
		}
	}
}

// Opened returns the elements of a page that an earlier version did not have, or had with another text, value or state.
// It returns none if they are too many.
func Opened(was, is *ax.Element) map[ax.Key]bool {
	opened := map[ax.Key]bool{}
	if addOpened(opened, was, is); len(opened) > maxOpened {
		return nil
	}
	return opened
}

func addOpened(opened map[ax.Key]bool, was, is *ax.Element) {
	if was == is {
		return
	}
	if was.Name != is.Name || was.Value != is.Value || !slices.Equal(was.Attrs, is.Attrs) {
		opened[is.Key] = true
	}
	tree.Align(len(was.Kids), len(is.Kids), func(i, j int) bool {
		a, b := was.Kids[i], is.Kids[j]
		return a == b || a.El != nil && b.El != nil && a.El.Key == b.El.Key
	}, func(i, j int) {
		switch {
		case j < 0 || len(opened) > maxOpened:
		case i >= 0:
			addOpened(opened, was.Kids[i].El, is.Kids[j].El)
		case is.Kids[j].El != nil:
			addAll(opened, is.Kids[j].El)
		default:
			opened[is.Key] = true
		}
	})
}
