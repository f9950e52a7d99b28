package parts

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// A dropdown's search field lies at most this many levels below its box.
const maxDropdownDepth = 5

// Dropdown is a field that a page has built itself, to choose from a list.
type Dropdown struct {
	// Box holds all of it, and Control is what an agent acts on: its search field, or else the box.
	Box, Control *ax.Element
	// named is the part that the markup names: the control, or a button within the box.
	named *ax.Element
}

// DropdownOf returns the dropdown whose box an element is.
func DropdownOf(box *ax.Element) (d Dropdown, ok bool) {
	if !box.Has(ax.Dropdown) || box.Chars > maxLineChars || !box.Is(ax.TextField) && countFields(box) > 1 {
		return d, false
	}
	d = Dropdown{Box: box, Control: box, named: box}
	if box.Role == "" {
		box.Holds(func(e *ax.Element) bool {
			if e.Is(ax.TextField) {
				d.Control = e
			}
			if e.Is(ax.TextField) || e.Has(ax.Opener) && box.Name == "" {
				d.named = e
			}
			return d.Control != box
		})
	}
	_, isNative := d.Control.Attr("options")
	return d, d.Control.Actionable() && !isNative
}

// countFields counts the outermost fields within an element. It stops at two.
func countFields(e *ax.Element) (count int) {
	for _, k := range e.Kids {
		switch {
		case count > 1:
			return count
		case k.El == nil || !k.El.HoldsField || k.El.Is(ax.Popup) && k.El.Controls > 0:
		case k.El.IsField():
			count++
		default:
			count += countFields(k.El)
		}
	}
	return count
}

// dropdownBox returns the place of the dropdown whose control the element is, or nil.
func (p *Place) dropdownBox() (box *Place) {
	if !p.IsField() {
		return nil
	}
	for a := p; a != nil && p.Depth-a.Depth <= maxDropdownDepth; a = a.Parent {
		if d, ok := DropdownOf(a.Element); ok && d.Control == p.Element {
			box = a
		}
	}
	return box
}

// IsDropdown says whether the element is the control of a dropdown of the page's own.
func (p *Place) IsDropdown() bool { return p.dropdownBox() != nil }

// ShowsOptions says whether its list is open, and lies within its box.
func (d Dropdown) ShowsOptions() bool {
	return d.Box.Holds(func(e *ax.Element) bool {
		return e.Is(ax.Entry) || strings.HasPrefix(e.Role, "menuitem") || e.Is(ax.Popup) && e.Chars > 0
	})
}

// Value returns what the dropdown shows, without its arrow and the marks that remove a choice. A bar parts several choices.
func (d Dropdown) Value() string {
	isNoValue := func(e *ax.Element) bool { return e.Role == "img" || e.Is(ax.Popup|ax.Entry) || e.Role == "log" }
	shown := Reader{Skip: isNoValue}.Read(d.Box)
	cells := shown.Cells()
	if len(cells) == 0 { // A value may be all symbols.
		cells = []string{shown.String()}
	}
	if name := d.named.Name; d.named != d.Box && d.hasOwnName() && (name == cells[0] || strings.HasPrefix(name, cells[0]+", ")) {
		cells = cells[1:] // The label stands within the box.
	}
	var values []string
	for _, cell := range cells {
		if text := strings.Trim(cell, " \u200b▾▼▿▽⌄˅⏷⯆▴▲×✕✖"); text != "" {
			values = append(values, text)
		}
	}
	return strings.Join(values, " | ")
}

func (d Dropdown) hasOwnName() bool { return !d.named.Has(ax.NamedByOwnText | ax.NamedByPlaceholder) }

// Includes says whether an element within the box is the dropdown itself, and no control beside it.
func (d Dropdown) Includes(e *ax.Element) bool {
	return e == d.Control || e == d.named || e.IsField() && e.Controls == 0
}

// OwnLabel returns the name that the markup gives the dropdown. Many add their value to it, or have no other.
func (d Dropdown) OwnLabel() string {
	if !d.hasOwnName() {
		return ""
	}
	name, shown := d.named.Name, d.Box.Text(maxLabelBytes, nil)
	for _, value := range []string{shown, d.Value()} {
		if name == value {
			return ""
		}
		if rest, found := strings.CutSuffix(name, " "+value); found && value != "" {
			return strings.TrimRight(rest, ",:")
		}
	}
	return name
}

// Field is a field, and the label that a person reads for it.
type Field struct {
	// Dropdown has no Box unless the field is one of the page's own.
	Dropdown
	Label string
	// LabelElement, if not nil, says nothing but the label.
	LabelElement *ax.Element
}

// Field returns the element as a field. It has no label unless it is a dropdown, or
// lacks a name of its own, and unless a text beside it is plainly meant as its label or it is alone under a title.
func (p *Place) Field() Field {
	f, from := Field{Dropdown: Dropdown{Control: p.Element}}, p
	if box := p.dropdownBox(); box != nil {
		f.Dropdown, _ = DropdownOf(box.Element)
		from = box
		f.Label = f.OwnLabel()
		if f.Label != "" {
			return f
		}
	} else if !p.LacksLabel() || p.Has(ax.Dropdown) {
		return f
	}
	if beside := from.textBeside(); beside.labels(from) {
		f.Label, f.LabelElement = strings.TrimRight(beside.text, " :"), beside.onlyElement()
	} else if _, hasHint := p.Attr("hint"); f.Box == nil && p.Name == "" && p.Is(ax.TextField) && !hasHint {
		f.Label = p.SectionTitle(TakesValue)
	}
	return f
}

// Fields returns the fields in an element that have a label by Place.Field. It leaves out those in the lines of records.
func Fields(root *ax.Element) []Field { return appendFields(nil, Root(root)) }

func appendFields(fields []Field, p *Place) []Field {
	if d, ok := DropdownOf(p.Element); ok {
		for p.Element != d.Control {
			p = p.Child(slices.IndexFunc(p.Kids, func(k ax.Kid) bool {
				return k.El == d.Control || k.El != nil && k.El.Holds(func(e *ax.Element) bool { return e == d.Control })
			}))
		}
		return append(fields, p.Field())
	}
	if p.IsField() && p.Controls == 0 {
		if f := p.Field(); f.Label != "" {
			fields = append(fields, f)
		}
		return fields
	}
	for i, k := range p.Kids {
		if k.El != nil && k.El.HoldsUnnamedField && KindAt(p.Element, i) != Line {
			fields = appendFields(fields, p.Child(i))
		}
	}
	return fields
}

// isLabelledDropdown matches a box with a dropdown and little else. Its label may take clicks, as a link does.
func isLabelledDropdown(e *ax.Element, s ax.Shape) bool {
	return s.Fields == 1 && s.Controls == 1 && s.Texts+s.Links <= 2 &&
		e.Holds(func(e *ax.Element) bool { return e.Has(ax.Dropdown) }) && !e.Holds(func(e *ax.Element) bool { return e.Role == "link" })
}

// areOtherFields says whether two blocks are parts of a form with several columns. Records would repeat their labels.
func areOtherFields(e, other *ax.Element) bool {
	label, isGroup := lastLabel(e)
	otherLabel, isOtherGroup := lastLabel(other)
	return (isGroup || isOtherGroup) && label != otherLabel
}

// lastLabel returns the text beside a block's last field, and says whether it holds only boxes with a label and a field each.
func lastLabel(e *ax.Element) (label string, isGroup bool) {
	isGroup = !HasBareText(e.Kids)
	for _, k := range e.Kids {
		if k.El == nil || k.El.Chars == 0 && !k.El.HoldsField {
			continue
		}
		s := ShapeWithin(k.El)
		isGroup = isGroup && s.Fields == 1 && s.Controls == 1 && s.Texts+s.Links > 0
		label = k.El.Text(ShortText, (*ax.Element).IsField)
	}
	return label, isGroup
}

// startsForm says whether some kids have no words but those of headings.
func startsForm(kids []ax.Kid) bool {
	return len(kids) <= 2*SiblingReach && !slices.ContainsFunc(kids, func(k ax.Kid) bool {
		return k.El == nil && words.HasWords(k.Text) || k.El != nil && k.El.Chars > 0 && !k.El.HoldsHeading
	})
}
