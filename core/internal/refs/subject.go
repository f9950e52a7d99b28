package refs

import (
	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// subject is all that says what a control acts on.
type subject struct {
	// record is its row or card. The rest is its context.
	record parts.Area
	// local is the text that leads up to a control with no record, or the record
	// around a control's own.
	local parts.Area
	// dialog is the nearest one, and pane a small named or headed section.
	dialog, pane *parts.Place
	// titles are the headings above it and its named ancestors, the nearest first.
	titles []*ax.Element
	// routed says that the page's route is part of the subject.
	routed bool
}

func subjectOf(control *parts.Place) subject {
	record := control.Record()
	if record.Top == nil || !record.IsRepeatedBar(control) {
		return subjectAround(control, record)
	}
	s := subjectAround(control, parts.Area{})
	s.local = record
	return s
}

// subjectAround finds the context around a control's record, which may be empty.
func subjectAround(control *parts.Place, record parts.Area) subject {
	s := subject{record: record}
	if isSiteLink(control) {
		return s
	}
	from := control
	if record.Top != nil {
		from = record.Top
	} else if !control.LeadsToOwnTarget() {
		s.local = control.Lead()
	}
	governed := true
	for a := from; a.Parent != nil && s.dialog == nil; a = a.Parent {
		section, count := a.Parent, len(s.titles)
		if governed {
			s.titles = parts.HeadingsAbove(s.titles, section.Kids[:a.Index])
		}
		if section.Name != "" && !section.Has(ax.NamedByOwnText) {
			s.titles = append(s.titles, section.Element)
		}
		switch {
		case section.Is(ax.Dialog):
			s.dialog = section
		case s.record.Top != nil:
			if s.local.Top == nil && section.IsRecord() {
				s.local = parts.Area{Top: section, Extent: parts.OutsideRecords}
			}
		case s.pane == nil && len(s.titles) > count && isSmallPane(section):
			s.pane = section
		}
		// The headings outside a sidebar, a menu or a footer say nothing of it.
		governed = governed && (!section.Is(ax.Chrome) || section.Role == "banner")
	}
	listed := s.record.Top != nil && (control.HasTwin() || s.record.Top.Is(ax.Item|ax.Entry))
	s.routed = s.dialog == nil && !listed
	return s
}

// isSiteLink matches a link in the site's navigation, which does the same on every page.
func isSiteLink(p *parts.Place) bool {
	return p.LeadsToOwnTarget() && p.Closest(func(a *parts.Place) bool { return a.Is(ax.Chrome) && a.Role != "complementary" }) != nil
}

func isSmallPane(p *parts.Place) bool {
	return p.Chars <= parts.SmallPart && p.Role != "main" && p.Role != "iframe" && (p.Name != "" || !p.HoldsAllText())
}

// dialogText is the dialog's text less the list that the control's record is in.
func (s subject) dialogText(control *parts.Place, written Written) words.Passage {
	rows := map[*ax.Element]bool{}
	if top := s.record.Top; top != nil && top.Parent != nil && s.record.Extent == parts.WholeElement {
		for _, k := range top.Parent.Kids {
			rows[k.El] = k.El == top.Element || k.El != nil && k.El.Role == top.Role && (top.Role != "" || parts.SameBuild(k.El, top.Element))
		}
	}
	return sectionText(s.dialog, control, func(e *ax.Element) bool { return rows[e] || written.field(e) })
}

// sectionText reads a dialog or a pane. In a form it leaves out the messages
// that are marked as such, unless they name a sum.
func sectionText(section, control *parts.Place, skip func(*ax.Element) bool) words.Passage {
	isForm := section.Holds(isTextField)
	return parts.Reader{Skip: func(e *ax.Element) bool {
		if isForm && (e.Role == "alert" || e.Role == "status") {
			return words.Amounts(words.Plain(e.Text(parts.SmallPart, nil))) == ""
		}
		return e == control.Element || parts.IsTransient(e) || skip(e)
	}}.Read(section.Element)
}

func isTextField(e *ax.Element) bool { return e.Is(ax.TextField) }

// Subject returns the element whose text identifies a control's row or card,
// or nil, and the other elements whose text says what the control acts on.
func Subject(control *parts.Place) (record *ax.Element, context []*ax.Element) {
	s := subjectOf(control)
	if s.record.Top != nil {
		record = s.record.Holder()
	}
	// The parent of a lone control's neighbour may be the whole page, and a record around a list may be long.
	if s.local.Top != nil && s.local.Source() != nil && s.local.Source().Chars <= parts.SmallPart {
		context = append(context, s.local.Source())
	}
	for _, section := range append(s.cellsFromAbove(), s.pane, s.dialog) {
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
