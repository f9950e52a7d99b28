package targets

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
)

// Text is matched up to this many bytes of an element, and a field's value up to that many.
const (
	maxTextBytes  = 200_000
	maxValueBytes = 200
)

// Place is an element and where it stands.
type Place struct {
	*ax.Element
	parent *Place
	index  int
}

// liesIn says whether the element is e or within it.
func (p *Place) liesIn(e *ax.Element) bool {
	return p != nil && (p.Element == e || p.parent.liesIn(e))
}

// names returns an element's name, and the other texts that a person may call it by.
func (p *Place) names() (own string, others []string) {
	own = p.Label()
	for _, key := range []string{"placeholder", "hint"} {
		if text, ok := p.Attr(key); ok {
			others = append(others, text)
		}
	}
	if p.Value != "" && len(p.Value) <= maxValueBytes {
		others = append(others, p.Value)
	}
	// An open dropdown is known by what it shows beside its options.
	if p.Ref != 0 && p.Actionable() && !p.Has(ax.NamedByOwnText) && p.Chars > 0 {
		shown := p.Text(maxValueBytes, func(e *ax.Element) bool { return e.Ref != 0 })
		if len(shown) <= maxValueBytes {
			others = append(others, shown)
		}
	}
	_, hasPlaceholder := p.Attr("placeholder")
	if own == "" && !hasPlaceholder && p.IsField() {
		own = p.textBeside()
	}
	return own, others
}

// textBeside returns the nearest text before a field, or after a box that is ticked. Another field ends the search.
func (p *Place) textBeside() string {
	steps := []int{-1, 1}
	if p.Role == "checkbox" || p.Role == "radio" || p.Role == "switch" {
		steps = []int{1, -1}
	}
	for _, step := range steps {
		if text := p.textToward(step); text != "" {
			return text
		}
	}
	return ""
}

func (p *Place) textToward(step int) string {
	const maxLevels = 5
	for level, a := 0, p; level < maxLevels && a.parent != nil; level, a = level+1, a.parent {
		kids := a.parent.Kids
		for i := a.index + step; i >= 0 && i < len(kids); i += step {
			if kids[i].El != nil && holdsField(kids[i].El) {
				return ""
			}
			text := (&ax.Element{Kids: kids[i : i+1]}).Text(maxValueBytes, func(e *ax.Element) bool { return e.Role == "button" })
			if strings.Trim(text, " *:$€£") != "" {
				return text
			}
		}
		if isRecord(a.parent.Element) {
			break
		}
	}
	return ""
}

func holdsField(e *ax.Element) bool {
	return e.IsField() || e.Controls > 0 && slices.ContainsFunc(e.Kids, func(k ax.Kid) bool { return k.El != nil && holdsField(k.El) })
}

// layer says whether an element is in an open dialog or an opened menu, and whether it is in any menu or list of options.
func (p *Place) layer() (open, inMenu int32) {
	for a := p.parent; a != nil; a = a.parent {
		switch a.Role {
		case "dialog", "alertdialog":
			open++
		case "menu", "listbox":
			inMenu = 1
			if a.wasOpened() {
				open++
			}
		}
	}
	if p.isOffscreen() {
		return 0, 0
	}
	return open, inMenu
}

// wasOpened tells a menu that its button has opened from one that is part of the page.
func (p *Place) wasOpened() bool {
	expanded := func(e *ax.Element) bool {
		_, ok := e.Attr("expanded")
		return ok && (e.Role == "button" || e.Role == "combobox")
	}
	return p.parent != nil && (expanded(p.parent.Element) || slices.ContainsFunc(p.parent.Kids, func(k ax.Kid) bool { return k.El != nil && expanded(k.El) }))
}

func (p *Place) isOffscreen() bool {
	for a := p; a != nil; a = a.parent {
		if _, ok := a.Attr("offscreen"); ok {
			return true
		}
	}
	return false
}

// isScripted matches a link in a record whose target is only a fragment.
func (p *Place) isScripted(url string) bool {
	for a := p.parent; a != nil && strings.HasPrefix(url, "#") && !strings.HasPrefix(url, "#/"); a = a.parent {
		if isRecord(a.Element) {
			return true
		}
	}
	return false
}

// Row returns the text around an element that tells it from its twins: that of
// the smallest part which says more than the element does.
func (p *Place) Row() string {
	const maxRowBytes = 200
	for a := p.parent; a != nil; a = a.parent {
		text := a.Text(maxRowBytes, func(e *ax.Element) bool { return e == p.Element || e.Role == "button" })
		if inCell := a.parent != nil && a.parent.Role == "row"; text != "" && !inCell && (a.Chars > p.Chars+3 || isRecord(a.Element)) {
			if a.Chars > 2*maxRowBytes && !isRecord(a.Element) {
				return p.textToward(-1)
			}
			return text
		}
	}
	return ""
}

// Part returns the elements to show for a match: a heading's section, a small thing's record, or the element itself.
func (p *Place) Part() []*ax.Element {
	if p.Role != "heading" {
		for a := p; a != nil && a.Chars <= 4*maxValueBytes && (p.Actionable() || p.Role == "" || strings.HasSuffix(p.Role, "cell")); a = a.parent {
			if isRecord(a.Element) {
				return []*ax.Element{a.Element}
			}
		}
		return []*ax.Element{p.Element}
	}
	top := p
	for top.parent != nil && top.parent.Chars <= p.Chars+maxValueBytes/8 && top.parent.Key.ID() != 0 {
		top = top.parent
	}
	if top.parent == nil {
		return []*ax.Element{top.Element}
	}
	kids := top.parent.Kids[top.index:]
	end := slices.IndexFunc(kids[1:], func(k ax.Kid) bool { return k.El != nil && k.El.Role == "heading" && level(k.El) <= level(p.Element) })
	if end >= 0 {
		kids = kids[:end+1]
	}
	section := &ax.Element{Key: top.parent.Key, Kids: kids}
	section.Tally()
	return []*ax.Element{section}
}

func level(heading *ax.Element) string {
	n, _ := heading.Attr("level")
	return n
}
