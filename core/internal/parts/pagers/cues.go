package pagers

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// cues is what the classes and the other markup of an element say of its part in a pager.
type cues uint16

const (
	cuePager cues = 1 << iota
	// cueOther marks a carousel, a calendar or the like, and cueWizard a wizard or a checkout.
	cueOther
	cueWizard
	cueFirst
	cuePrevious
	cueNext
	cueLast
	// cueRel says that a link's rel gives the direction.
	cueRel
	cueMore
	cueGap
	cueCurrent
	cueDisabled

	// These pass from a box to the one control or text in it, as from the item of a list to its link.
	cuesOfOne = cueFirst | cuePrevious | cueNext | cueLast | cueMore | cueGap | cueCurrent | cueDisabled
)

// cuesOf reads tags only in a thorough reading, so that a view does not depend on whether some capture had them.
func (s *surroundings) cuesOf(e *ax.Element) (found cues) {
	for _, a := range e.Attrs {
		switch a.Key {
		case "disabled":
			found |= cueDisabled
		case "current", "selected", "pressed", "checked":
			found |= cueCurrent
		}
	}
	if !s.isThorough {
		return found
	}
	tag := e.Tag()
	for _, name := range append([]string{tag.Name, tag.Field, tag.ID}, tag.Classes...) {
		found |= cuesOfName(name)
	}
	for rel := range strings.FieldsSeq(strings.ToLower(tag.Rel)) {
		if direction := cuesOfName(rel) & (cueFirst | cuePrevious | cueNext | cueLast); direction != 0 {
			found |= direction | cueRel
		}
	}
	if found&(cueOther|cueWizard) != 0 {
		found &^= cuePager
	}
	return found
}

func (s *surroundings) isPagerBox(e *ax.Element) bool {
	if e.Name != "" && !e.Has(ax.Control) && e.Role != "heading" && len(e.Name) <= parts.ShortText && cuesOfName(strings.ToLower(e.Name))&cuePager != 0 {
		return true
	}
	return s.cuesOf(e)&cuePager != 0
}

// cuesOfName reads a class or an id. A class of Tailwind's with a colon holds only in some state, and says nothing.
func cuesOfName(name string) (found cues) {
	if name == "" || strings.ContainsAny(name, ":[") || name == "__next" {
		return 0
	}
	parts := words.NameParts(name)
	joined := strings.Join(parts, "")
	holds := func(stems ...string) bool {
		return slices.ContainsFunc(stems, func(stem string) bool { return strings.Contains(joined, stem) })
	}
	switch {
	case holds("carousel", "slideshow", "swiper", "calendar", "datepicker", "postnav", "tabheader", "tabsnav", "lightbox"):
		return cueOther
	case holds("wizard", "stepper", "checkout"):
		return cueWizard
	case holds("loadmore", "showmore", "morelink"):
		found |= cueMore
	case holds("jumpnext", "jumpprev", "quicknext", "quickprev", "ellipsis") && !holds("text"):
		return cueGap
	case holds("pointereventsnone", "cursornotallowed"):
		return cueDisabled
	case holds("thispage"):
		return cueCurrent
	}
	if words.NamesPager(parts) {
		found |= cuePager
	}
	for i, part := range parts {
		found |= cuesOfPart(part, parts[i+1:])
	}
	return found
}

func cuesOfPart(part string, rest []string) cues {
	// A library may start all its classes with "next", and a page may have a "first-name".
	namesControl := len(rest) == 0 || slices.Contains([]string{"page", "link", "btn", "button", "arrow", "posts", "disabled"}, rest[0])
	switch {
	case part == "slick" && slices.Contains([]string{"prev", "next", "dots", "arrow", "slider"}, strings.Join(rest, "")), part == "splide", part == "glide", part == "owl":
		return cueOther
	case part == "disabled":
		return cueDisabled
	case part == "active", part == "selected", part == "current" && (len(rest) == 0 || rest[0] != "color"):
		return cueCurrent
	case !namesControl:
		return 0
	case part == "next":
		return cueNext
	case part == "prev", part == "previous":
		return cuePrevious
	case part == "first":
		return cueFirst
	case part == "last":
		return cueLast
	}
	return 0
}
