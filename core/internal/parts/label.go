package parts

import (
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
)

const maxLabelBytes = 200

// LabelBeside returns the nearest text before a field, or after a tick box.
// Another field ends the search, and so does the edge of a record.
func (p *Place) LabelBeside() string {
	step := -1
	if p.Is(ax.TickBox) {
		step = 1
	}
	if text := p.textToward(step); text != "" {
		return text
	}
	return p.textToward(-step)
}

func (p *Place) textToward(step int) string {
	const maxLevels = 5
	for level, a := 0, p; level < maxLevels && a.Parent != nil; level, a = level+1, a.Parent {
		kids := a.Parent.Kids
		for i := a.Index + step; i >= 0 && i < len(kids); i += step {
			if kids[i].El != nil && kids[i].El.HoldsField {
				return ""
			}
			text := (&ax.Element{Kids: kids[i : i+1]}).Text(maxLabelBytes, func(e *ax.Element) bool { return e.Role == "button" })
			if strings.Trim(text, " *:$€£") != "" {
				return text
			}
		}
		if a.Parent.Is(ax.Item|ax.Entry) || a.Parent.IsRecord() {
			break
		}
	}
	return ""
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
