package parts

import (
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

const maxLabelBytes = 200

// LabelBeside returns the nearest text before a field, or after a tick box.
// Another field ends the search, and so does the edge of a record.
func (p *Place) LabelBeside() string {
	if box := p.dropdownBox(); box != nil {
		return box.textBeside().text
	}
	return p.textBeside().text
}

// textKid is a kid with a text, beside a field or beside something around it.
type textKid struct {
	text string
	// wrapper is the field, or what is around it, among the siblings of the kid.
	wrapper *Place
	index   int
}

func (p *Place) textBeside() textKid {
	step := -1
	if p.Is(ax.TickBox) {
		step = 1
	}
	// What follows a button is not about it.
	if found := p.textToward(step); found.text != "" || p.Has(ax.Opener) {
		return found
	}
	return p.textToward(-step)
}

func isButton(e *ax.Element) bool { return e.Role == "button" }

func (p *Place) textToward(step int) textKid {
	const maxLevels = 5
	for level, a := 0, p; level < maxLevels && a.Parent != nil; level, a = level+1, a.Parent {
		kids := a.Parent.Kids
		for i := a.Index + step; i >= 0 && i < len(kids); i += step {
			if e := kids[i].El; e != nil && (e.HoldsField || p.Has(ax.Opener) && e.HoldsUnnamedField) {
				return textKid{}
			}
			text := (&ax.Element{Kids: kids[i : i+1]}).Text(maxLabelBytes, isButton)
			if strings.Trim(text, " *:$€£") != "" {
				return textKid{text, a, i}
			}
		}
		if a.Parent.Is(ax.Item|ax.Entry) || a.Parent.IsRecord() {
			break
		}
	}
	return textKid{}
}

// labels says whether the text is plainly the label of a field, and no title, remark or link that happens to stand there.
func (t textKid) labels(field *Place) bool {
	if !words.MayBeLabel(t.text) {
		return false
	}
	parent := t.wrapper.Parent
	e := parent.Kids[t.index].El
	isLink := func(e *ax.Element) bool { return e.Has(ax.Control) && e.Chars > 0 }
	if e != nil && (e.HoldsHeading || e.HoldsMessage || e.IsMarkedMessage() || isLink(e) || e.Holds(isLink)) {
		return false
	}
	follows := t.index > t.wrapper.Index
	switch {
	case follows && field.Is(ax.TickBox):
		return e == nil || !e.Actionable()
	case follows && (!field.Is(ax.TextField) || field.Has(ax.NamedByPlaceholder|ax.Dropdown) || parent.Chars > field.Chars+len(t.text)):
		return false
	case startsForm(parent.Kids[:min(t.index, t.wrapper.Index)]) && countFields(parent.Element) <= 1:
		return true
	case follows, e != nil && e.Actionable(), field.Is(ax.TickBox), t.followsTickBox():
		return false
	}
	return field.Name == "" && field.Chars == 0 || strings.HasSuffix(t.text, ":") || t.takesTurns()
}

// followsTickBox says whether the text is that of a tick box before it.
func (t textKid) followsTickBox() bool {
	kids := t.wrapper.Parent.Kids
	return t.index > 0 && kids[t.index-1].El != nil && kids[t.index-1].El.Is(ax.TickBox)
}

// takesTurns says whether another field among the siblings has a text before it too, as in a form that wraps no pair.
func (t textKid) takesTurns() bool {
	afterText := false
	for _, k := range t.wrapper.near() {
		switch {
		case k.El == nil:
			afterText = afterText || words.HasWords(k.Text)
		case k.El.HoldsField && afterText && k.El != t.wrapper.Element:
			return true
		case k.El.HoldsField:
			afterText = false
		case k.El.Chars > 0:
			afterText = !k.El.HoldsHeading && k.El.Controls == 0 && !k.El.Has(ax.Control)
		}
	}
	return false
}

// onlyElement returns the kid if it is an element that says nothing but the text.
func (t textKid) onlyElement() *ax.Element {
	if e := t.wrapper.Parent.Kids[t.index].El; e != nil && e.Refs == 0 {
		return e
	}
	return nil
}

// Caption is an element's Label without what a field holds, which some pages add to its name.
func Caption(e *ax.Element) string {
	label := e.Label()
	if !e.Is(ax.TextField) || e.Value == "" {
		return label
	}
	if rest, found := strings.CutSuffix(label, " "+e.Value); found {
		return rest
	}
	return label
}
