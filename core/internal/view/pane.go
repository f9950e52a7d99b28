package view

import (
	"cmp"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
)

// A part of the page with more lines of text than this is a pane, not a row or a card.
const maxItemLines = 5

// contextText is the text of a control's row. An icon of a pane gets only the pane's first line.
func contextText(p *parts.Place) string {
	if _, hinted := p.Attr("hint"); hinted && p.Row().Source != nil && isPane(p.Row().Source) {
		return cmp.Or(firstLine(p.Row().Source), p.Row().Text)
	}
	return p.Row().Text
}

func isPane(e *ax.Element) bool {
	return e.Role != "row" && e.Role != "listitem" && e.Chars > maxContext && height(e) > maxItemLines
}

// height counts the lines of text that stand one below another, and stops soon after maxItemLines.
func height(e *ax.Element) int {
	above, run := 0, 0
	for _, k := range e.Kids {
		switch {
		case above+run > maxItemLines:
			return above + run
		case k.El == nil && strings.TrimSpace(k.Text) != "":
			run = max(run, 1)
		case k.El == nil || k.El.Chars == 0:
		case k.El.Has(ax.Inline | ax.Spaced):
			run = max(run, height(k.El))
		default:
			above, run = above+run+height(k.El), 0
		}
	}
	return above + run
}

// firstLine is the topmost text within an element, apart from that of buttons.
func firstLine(e *ax.Element) string {
	isButton := func(e *ax.Element) bool { return e.Role == "button" }
	if height(e) <= 1 {
		return e.Text(2*maxContext, isButton)
	}
	for _, k := range e.Kids {
		text := strings.TrimSpace(k.Text)
		if k.El != nil && !isButton(k.El) {
			text = firstLine(k.El)
		}
		if text != "" {
			return text
		}
	}
	return ""
}
