package refs

import (
	"math"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
)

// subject is all that says what a control acts on.
type subject struct {
	// record is its row or card. The rest is its context.
	record area
	// local is the text that leads up to a control with no record, or the item
	// around a control's record.
	local area
	// dialog is the nearest one, and pane a small named or headed section.
	dialog, pane *Place
	// titles are the headings above it and its named ancestors, the nearest first.
	titles []*ax.Element
	// routed says that the page's route is part of the subject.
	routed bool
}

func (p *Place) subject() subject {
	record := p.record()
	if record.top == nil || !record.isRepeatedBar(p) {
		return p.subjectOf(record)
	}
	s := p.subjectOf(area{})
	s.local = record
	return s
}

// subjectOf finds the context around a control's record, which may be empty.
func (p *Place) subjectOf(record area) subject {
	s := subject{record: record}
	if p.isSiteLink() {
		return s
	}
	from := p
	if record.top != nil {
		from = record.top
	} else if !p.leadsToOwnTarget() {
		s.local = p.lead()
	}
	level, open := math.MaxInt, true
	for a := from; a.parent != nil && s.dialog == nil; a = a.parent {
		section, count := a.parent, len(s.titles)
		if open {
			s.titles = appendHeadings(s.titles, section.Kids[:a.index], &level)
		}
		if section.Name != "" && !section.Has(ax.NamedByOwnText) {
			s.titles = append(s.titles, section.Element)
		}
		switch {
		case isDialog(section.Element):
			s.dialog = section
		case s.record.top != nil:
			if s.local.top == nil && isItem(section) && section.Chars <= maxRowText {
				s.local = area{section, beforeControl}
			}
		case s.pane == nil && len(s.titles) > count && section.isSmallPane():
			s.pane = section
		}
		open = open && !isAside(section.Element)
	}
	listed := s.record.top != nil && (p.hasTwin() || isItem(s.record.top))
	s.routed = s.dialog == nil && !listed
	return s
}

// isSiteLink matches a link in the site's navigation, which does the same on every page.
func (p *Place) isSiteLink() bool {
	for a := p.parent; a != nil && p.leadsToOwnTarget(); a = a.parent {
		if a.Role == "navigation" || a.Role == "banner" || a.Role == "contentinfo" {
			return true
		}
	}
	return false
}

func (p *Place) isSmallPane() bool {
	return p.Chars <= maxRowText && p.Role != "main" && p.Role != "iframe" && (p.Name != "" || !p.isWholePage())
}

func isDialog(e *ax.Element) bool { return e.Role == "dialog" || e.Role == "alertdialog" }

// isAside matches the regions that the headings outside them do not govern.
func isAside(e *ax.Element) bool {
	return e.Role == "navigation" || e.Role == "complementary" || e.Role == "contentinfo"
}

// appendHeadings walks backwards through what precedes a control, and takes
// each heading that outranks those before it. A heading inside a section of
// its own is about that section.
func appendHeadings(found []*ax.Element, kids []ax.Kid, level *int) []*ax.Element {
	for _, k := range slices.Backward(kids) {
		switch e := k.El; {
		case *level <= 1:
			return found
		case e == nil || !e.HoldsHeading:
		case e.Role == "heading":
			if headingLevel(e) < *level {
				found, *level = append(found, e), headingLevel(e)
			}
		case e.Role == "" && e.Name == "", e.Role == "banner", e.Role == "link", e.Role == "toolbar":
			found = appendHeadings(found, e.Kids, level)
		}
	}
	return found
}

func headingLevel(e *ax.Element) int {
	if level, _ := e.Attr("level"); len(level) == 1 && isInteger(level) {
		return int(level[0] - '0')
	}
	return 2
}

// dialogText is the dialog's text less the list that the control's record is in.
func (s subject) dialogText(control *Place, written Written) passage {
	rows := map[*ax.Element]bool{}
	if top := s.record.top; top != nil && top.parent != nil && s.record.extent == wholeElement {
		for _, k := range top.parent.Kids {
			rows[k.El] = k.El == top.Element || k.El != nil && k.El.Role == top.Role && (top.Role != "" || sameShape(k.El, top.Element))
		}
	}
	return sectionText(s.dialog, control, func(e *ax.Element) bool { return rows[e] || written.field(e) })
}

// sectionText reads a dialog or a pane. In a form it leaves out the messages
// that are marked as such, unless they name a sum.
func sectionText(section, control *Place, skip func(*ax.Element) bool) passage {
	form := holds(section.Element, isField)
	w := passageWriter{runs: math.MaxInt, skip: func(e *ax.Element) bool {
		if form && (e.Role == "alert" || e.Role == "status") {
			return amounts(passageOf(e.Text(maxRowText, nil))) == ""
		}
		return e == control.Element || isTransient(e) || skip(e)
	}}
	return w.read(section.Element)
}

// Subject returns the element whose text identifies the control's row or card,
// or nil, and the other elements whose text says what the control acts on.
func (p *Place) Subject() (record *ax.Element, context []*ax.Element) {
	s := p.subject()
	if s.record.top != nil {
		record = s.record.element()
	}
	// The parent of a lone control's neighbour may be the whole page.
	if s.local.top != nil && s.local.extent != siblingOnly {
		context = append(context, s.local.element())
	} else if s.local.top != nil {
		for _, k := range s.local.top.neighbour(isTransient).Kids {
			if k.El != nil {
				context = append(context, k.El)
			}
		}
	}
	for _, section := range []*Place{s.pane, s.dialog} {
		if section != nil {
			context = append(context, section.Element)
		}
	}
	for _, title := range s.titles {
		if title.Role == "heading" {
			context = append(context, title)
		}
	}
	return record, context
}

// Route is the part of an address that names a view: the path, and a fragment
// such as #/users/7 or #inbox/42. Queries and anchors are left out.
func Route(url string) string {
	url, fragment, _ := strings.Cut(url, "#")
	path, _, _ := strings.Cut(url, "?")
	if _, rest, ok := strings.Cut(path, "://"); ok {
		_, path, _ = strings.Cut(rest, "/")
		path = "/" + strings.TrimSuffix(path, "/")
	}
	if fragment, _, _ = strings.Cut(fragment, "?"); strings.HasPrefix(fragment, "!") || strings.Contains(fragment, "/") {
		path += "#" + fragment
	}
	return path
}
