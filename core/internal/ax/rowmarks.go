package ax

import (
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// Fewer blocks than this, with no role that makes them items, are no list.
const minPlainRows = 3

// rowMarks are the looks that set a row apart from the others of its list. They are printed as states.
type rowMarks struct {
	bold boldness
	// hasDot says that the colour of its dot, or the lack of one, is worth telling.
	hasDot bool
}

type boldness int8

const (
	notMarked boldness = iota
	isBold
	// wasBold is for a row that had no mark while it was bold, since all others were too.
	wasBold
)

func (r rowMarks) states(row *Element) (states []tree.Attr) {
	switch r.bold {
	case isBold:
		states = append(states, tree.Attr{Key: "bold"})
	case wasBold:
		states = append(states, tree.Attr{Key: "bold", Value: "no longer"})
	case notMarked:
	}
	if r.hasDot {
		states = append(states, tree.Attr{Key: "dot", Value: dotColours[row.dot]})
	}
	return states
}

// IsMarked says whether the element has a state for a look that sets it apart from the other rows of its list.
func (e *Element) IsMarked() bool { return e.marks != rowMarks{} }

// capturedAttrs are the Attrs without the marks, which stand last.
func (e *Element) capturedAttrs() []tree.Attr {
	return slices.Clip(e.Attrs[:len(e.Attrs)-len(e.marks.states(e))])
}

// noteRestyling keeps the former version of an element whose text has stayed while its look has changed.
func (m *Mirror) noteRestyling(former, e *Element) {
	switch {
	case former == nil:
	case former.Chars != e.Chars || former.Digest != e.Digest:
		delete(m.restyled, e.Key)
	case former.boldRuns != e.boldRuns || former.dot != e.dot:
		m.formers[e.Key] = former
	}
}

// markRows gives each kid of a list the marks that its looks deserve beside its siblings'.
func (m *Mirror) markRows(s *slot, list *Element, change *Change) {
	if list.boldRuns == 0 && list.dot == 0 && len(m.formers)+len(m.restyled) == 0 {
		return
	}
	rows := m.rowsOf(s, list)
	wanted := m.marksOf(rows)
	for i, k := range list.Kids {
		var marks rowMarks
		if len(rows) > 0 && rows[0].element == k.El {
			marks, rows, wanted = wanted[0], rows[1:], wanted[1:]
		}
		if k.El != nil && k.El.marks != marks {
			list.Kids[i].El = m.withMarks(k.El, marks, change)
		}
	}
}

// withMarks changes an element of this patch, and copies one that an earlier version of the page shares.
func (m *Mirror) withMarks(e *Element, marks rowMarks, change *Change) *Element {
	if s := m.slots.find(e.Key); s.builtIn != m.pass {
		e = e.asCaptured()
		e.Tally()
		s.element, s.builtIn = e, m.pass
		change.Fresh = append(change.Fresh, e)
	}
	e.Attrs, e.marks = append(e.capturedAttrs(), marks.states(e)...), marks
	return e
}

func mayBeRow(e *Element) bool {
	if e == nil || e.Chars == 0 || e.Has(Inline|Spaced) {
		return false
	}
	return e.Is(Item|Entry) || e.Chars <= maxRowChars && (e.Role == "" || e.Role == "group" || e.Role == "link" || e.Role == "button")
}

// rowsOf returns the slots of the kids that are rows of one list. It returns none if they cannot differ in their looks.
func (m *Mirror) rowsOf(s *slot, list *Element) (rows []*slot) {
	if !m.mayDiffer(list) {
		return nil
	}
	role, blocks, places := list.Kids[middleRow(list)].El.Role, 0, 0
	for _, k := range list.Kids {
		if k.El == nil || k.El.Chars == 0 {
			continue
		}
		if blocks++; k.El.Role != role || !mayBeRow(k.El) {
			continue
		}
		row := m.slots.find(k.El.Key)
		if row.looks == nil {
			row.looks = looksOf(k.El)
		}
		if row.looks.places != nil && (k.El.Is(Item|Entry) || k.El.actionable || k.El.dot != 0 || row.looks.runs > 1) {
			rows, places = append(rows, row), places+len(row.looks.places)
		}
	}
	if RolesOf(role)&(Item|Entry) == 0 && (len(rows) < minPlainRows || 2*len(rows) <= blocks || s.isWithin(Item|Entry)) {
		return nil
	}
	// A row of far fewer places heads a group of the others. In a site's navigation, a bold link is the current page.
	count, navigates := len(rows), s.isWithin(Bar|Popup) && role != "option"
	return slices.DeleteFunc(rows, func(row *slot) bool {
		return 2*len(row.looks.places)*count <= places || navigates && row.looks.runs == 1 && row.element.dot == 0
	})
}

// mayDiffer spares a list of like rows any closer look.
func (m *Mirror) mayDiffer(list *Element) bool {
	var first *Element
	for _, k := range list.Kids {
		if !mayBeRow(k.El) {
			continue
		}
		if first == nil {
			first = k.El
		}
		if k.El.boldRuns != first.boldRuns || k.El.dot != first.dot || m.formers[k.El.Key] != nil || m.restyled[k.El.Key] != (rowMarks{}) {
			return true
		}
	}
	return false
}

// middleRow is the index of a kid that may be a row, away from any title or footer. The list must have one.
func middleRow(list *Element) int {
	at := len(list.Kids) / 2
	for !mayBeRow(list.Kids[at].El) {
		at = (at + 1) % len(list.Kids)
	}
	return at
}

// isWithin says whether the slot or one of its nearest ancestors has one of some roles.
func (s *slot) isWithin(roles Roles) bool {
	const maxLevels = 5
	for level := 0; s != nil && s.element != nil && level < maxLevels; level, s = level+1, s.parent {
		if s.element.Is(roles) {
			return true
		}
	}
	return false
}

func (m *Mirror) marksOf(rows []*slot) []rowMarks {
	looks := make([]*rowLooks, len(rows))
	dotsDiffer := false
	for i, row := range rows {
		looks[i] = row.looks
		dotsDiffer = dotsDiffer || row.element.dot != rows[0].element.dot
	}
	columns := sharedColumns(looks)
	marks := make([]rowMarks, len(rows))
	for i, row := range rows {
		marks[i] = rowMarks{hasDot: dotsDiffer && row.element.dot != 0}
		if row.looks.isBolder(columns) {
			marks[i].bold = isBold
		}
		marks[i] = m.withOwnChange(row, marks[i])
	}
	return marks
}

// withOwnChange adds what tells of a change in a row's look that its siblings do not bring out, as when
// all mails of a list are read at once. That mark stays for as long as the row's text and look do.
func (m *Mirror) withOwnChange(row *slot, marks rowMarks) rowMarks {
	e := row.element
	kept := m.restyled[e.Key]
	if former := m.formers[e.Key]; former != nil {
		switch gain := row.looks.boldRuns() - looksOf(former).boldRuns(); {
		case gain > 0 && marks.bold == notMarked:
			kept.bold = isBold
		case gain < 0 && marks.bold == notMarked && former.marks.bold != isBold:
			kept.bold = wasBold
		case gain != 0:
			kept.bold = notMarked
		}
		if former.dot != e.dot {
			kept.hasDot = !marks.hasDot && (e.dot != 0 || !former.marks.hasDot)
		}
		if m.restyled[e.Key] = kept; kept == (rowMarks{}) {
			delete(m.restyled, e.Key)
		}
	}
	if marks.bold == notMarked {
		marks.bold = kept.bold
	}
	marks.hasDot = marks.hasDot || kept.hasDot
	return marks
}
