package refs

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
)

const (
	// A record is read up to this many runs of text.
	maxRecordRuns = 64
	// An item with more text than this and no twin lays out a page.
	maxLoneItemChars = 2000
	// The text that leads up to a lone control is at most this long.
	maxLeadChars = 160
)

// Written says whether the agent's running batch has acted on a ref. The values
// of such fields are the agent's own. A nil Written matches no ref.
type Written func(ref int) bool

func (w Written) field(e *ax.Element) bool { return w != nil && e.Ref != 0 && isField(e) && w(e.Ref) }

type extent int

const (
	wholeElement  extent = iota
	beforeControl        // the element's text up to the control
	siblingOnly          // the text next to the element, in a list without wrappers
)

// area is a part of the page around a control. Its top is the control or one
// of its ancestors, and is nil where there is no such part.
type area struct {
	top    *Place
	extent extent
}

// record returns the row or card that a control acts on.
func (p *Place) record() area {
	if p.leadsToOwnTarget() {
		return area{}
	}
	shared, top := p.twinDepth(), p
	for a := p; a != nil && !isDialog(a.Element); a = a.parent {
		if p.isItemOf(a, shared) && (a.depth > shared || a.Role != "article") && (area{top: a}).read(p, nil) != "" {
			// Twins within one item, as in a list inside a card, have their own text.
			if inner := (area{top: top}); a.depth <= shared && top != p && inner.read(p, nil) != "" {
				return inner
			}
			return area{top: a}
		}
		if a.depth > shared && (top == p || a.Chars <= maxRowText || top.Chars == p.Chars) {
			top = a
		}
	}
	if shared < 0 {
		return p.plainRow()
	}
	if card := (area{top: top}); top != p && card.read(p, nil) != "" {
		return card
	}
	if next := (area{top, siblingOnly}); next.read(p, nil) != "" {
		return next
	}
	return area{}
}

func (p *Place) isItemOf(a *Place, shared int) bool {
	listed := shared >= 0 && a.depth > shared
	switch a.Role {
	case "row", "listitem":
		return listed || a.Chars <= maxLoneItemChars
	case "treeitem", "option":
		return a != p
	case "article":
		return a != p && (listed || a.Chars <= maxRowText)
	}
	return false
}

// leadsToOwnTarget matches a link whose address says what it does.
func (p *Place) leadsToOwnTarget() bool {
	url, _ := p.Attr("url")
	if url == "" || strings.HasPrefix(url, "javascript:") || url[0] == '#' && Route(url) == "" {
		return false
	}
	return !p.hasTwin()
}

// plainRow finds a row of plain elements around a control that has no twin, by
// the rows of the same shape beside it.
func (p *Place) plainRow() area {
	for a := p.parent; a != nil && a.parent != nil && a.Chars <= maxRowText && a.Role == ""; a = a.parent {
		if !p.hasLikeRows(a) {
			continue
		}
		// What follows a labelled field is its hint or its message.
		if label := (area{a, beforeControl}); isField(p.Element) && p.Label() != "" && label.read(p, nil) != "" {
			return label
		}
		if row := (area{top: a}); row.read(p, nil) != "" {
			return row
		}
	}
	return area{}
}

// hasLikeRows looks at the nearest siblings. One of the same shape will do if
// the control is a field or the sibling has a control of its role.
func (p *Place) hasLikeRows(row *Place) bool {
	const reach = 4
	found := 0
	for _, k := range row.parent.Kids[max(0, row.index-reach):min(len(row.parent.Kids), row.index+reach+1)] {
		if k.El == nil || k.El == row.Element || !sameShape(k.El, row.Element) {
			continue
		}
		found++
		if found > 1 || isField(p.Element) || holds(k.El, func(e *ax.Element) bool { return e.Role == p.Role && e.Ref != 0 }) {
			return true
		}
	}
	return false
}

func sameShape(a, b *ax.Element) bool {
	parts := func(e *ax.Element) (n int) {
		for _, k := range e.Kids {
			if k.El != nil || !isBlank(k.Text) {
				n++
			}
		}
		return n
	}
	return a.Role == b.Role && a.Flags == b.Flags && a.Chars > 0 && a.Chars <= maxRowText && parts(a) > 1 && parts(a) == parts(b)
}

// lead returns the short text that leads up to a control outside any record,
// such as the name in the last row that a list of plain elements has left.
func (p *Place) lead() area {
	inner := p
	for a := p.parent; a != nil; inner, a = a, a.parent {
		if a.Role != "" || a.Chars > maxLeadChars || a.isWholePage() {
			break
		}
		text := area{a, beforeControl}
		if p.isTickBox() {
			text.extent = wholeElement
		}
		if text.read(p, nil) != "" {
			return text
		}
	}
	// In a larger element, only text on the control's own line is about it.
	if next := inner.neighbour(isTransient).Kids; len(next) > 0 && inner.Has(ax.Inline|ax.Spaced|ax.Control) {
		if e := next[0].El; e == nil || e.Has(ax.Inline|ax.Spaced) && !isField(e) && e.Chars <= maxLeadChars {
			return area{inner, siblingOnly}
		}
	}
	return area{}
}

func (p *Place) isWholePage() bool {
	root := p
	for root.parent != nil {
		root = root.parent
	}
	return p.Chars == root.Chars
}

// around returns the area of now that corresponds to this one of shown. Twins
// that came or went in between do not change how far it reaches.
func (a area) around(shown, now *Place) area {
	for top := now; top != nil; top = top.parent {
		if top.Key == a.top.Key {
			return area{top, a.extent}
		}
	}
	if own := now.record(); own.top != nil && own.extent == a.extent {
		return own
	}
	top := now
	for range min(shown.depth-a.top.depth, now.depth) {
		top = top.parent
	}
	return area{top, a.extent}
}

// read returns the area's text, without that of the control itself.
func (a area) read(control *Place, written Written) passage {
	skip := func(e *ax.Element) bool { return e == control.Element || isTransient(e) || written.field(e) }
	w := passageWriter{skip: skip, runs: maxRecordRuns}
	switch a.extent {
	case siblingOnly:
		return w.read(a.top.neighbour(skip))
	case beforeControl:
		w.until = control.Element
	case wholeElement:
	}
	if text := w.read(a.top.Element); text != "" || a.top.Role != "row" && a.top.Role != "listitem" {
		return text
	}
	// In a row of nothing but controls, a button names it, or a twin field's own value.
	if written != nil && holds(a.top.Element, written.field) {
		return ""
	}
	w = passageWriter{skip: func(e *ax.Element) bool { return e == control.Element && (!isField(e) || !control.hasTwin()) }, runs: maxRecordRuns}
	return w.read(a.top.Element)
}

// others returns the text of the records beside a control's own: those of its
// twins, or else the siblings of its record.
func (a area) others(control *Place, written Written) []rowText {
	var rows []rowText
	seen := map[area]bool{a: true}
	for twin := control.firstTwin(); twin != nil; twin = twin.twin(after) {
		if theirs := twin.record(); twin != control && theirs.top != nil && !seen[theirs] {
			seen[theirs] = true
			rows = append(rows, parseRow(theirs.read(twin, written)))
		}
	}
	if len(rows) > 0 || a.top.parent == nil || a.extent == siblingOnly {
		return rows
	}
	for _, k := range a.top.parent.Kids {
		if k.El != nil && k.El != a.top.Element && k.El.Role == a.top.Role && k.El.Chars > 0 {
			rows = append(rows, parseRow(area{top: &Place{Element: k.El}}.read(control, written)))
		}
	}
	return rows
}

// isRepeatedBar matches one of two controls with the same text around them,
// such as the pagers above and below a list. That text is no record.
func (a area) isRepeatedBar(control *Place) bool {
	twin := control.onlyTwin()
	if twin == nil || isItem(a.top) || isField(control.Element) {
		return false
	}
	theirs := twin.record()
	if theirs.top == nil || theirs.read(twin, nil).String() != a.read(control, nil).String() {
		return false
	}
	if theirs.top.parent != a.top.parent {
		return true
	}
	between := a.top.parent.Kids[min(a.top.index, theirs.top.index)+1 : max(a.top.index, theirs.top.index)]
	return a.extent != siblingOnly && slices.ContainsFunc(between, func(k ax.Kid) bool { return k.El != nil && k.El.Chars > 0 })
}

// element is the one that holds the area's text.
func (a area) element() *ax.Element {
	if a.extent == siblingOnly && a.top.parent != nil {
		return a.top.parent.Element
	}
	return a.top.Element
}
