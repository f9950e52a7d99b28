package refs

import (
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
)

// A passage is page text that keeps the edges of its elements, as these bytes.
type passage string

const (
	lineBreak = '\n'   // around a block or a field's value
	cellBreak = '\t'   // around an element that is set off by a space
	partBreak = '\x1f' // around an element that runs on with its neighbours
)

func withoutBreaks(text string) string {
	for _, edge := range []string{string(lineBreak), string(cellBreak), string(partBreak)} {
		text = strings.ReplaceAll(text, edge, " ")
	}
	return text
}

// String is the text as an agent reads it.
func (p passage) String() string {
	return strings.Join(strings.Fields(strings.ReplaceAll(string(p), string(partBreak), "")), " ")
}

func (p passage) lines() []passage {
	var lines []passage
	for line := range strings.SplitSeq(string(p), string(lineBreak)) {
		if !isBlank(line) {
			lines = append(lines, passage(line))
		}
	}
	return lines
}

func isBlank(s string) bool { return strings.TrimSpace(strings.Trim(s, " \t\n\x1f")) == "" }

// passageOf makes a passage of a name or a label.
func passageOf(text string) passage { return passage(withoutBreaks(text)) }

// passageWriter collects the text of elements.
type passageWriter struct {
	// skip leaves elements out, and the text ends ahead of the element until.
	skip  func(*ax.Element) bool
	until *ax.Element
	// runs is how many more runs of text to take. A limit in bytes would move
	// the end of the passage whenever a figure gains a digit.
	runs int
	out  strings.Builder
}

func (w *passageWriter) read(e *ax.Element) passage {
	w.kids(e)
	if isBlank(w.out.String()) {
		return ""
	}
	return passage(w.out.String())
}

func (w *passageWriter) kids(e *ax.Element) {
	for _, k := range e.Kids {
		switch {
		case w.runs <= 0:
			return
		case k.El == nil:
			w.text(k.Text)
		case k.El == w.until:
			w.runs = 0
		case w.skip(k.El):
			w.out.WriteByte(cellBreak)
		default:
			w.element(k.El)
		}
	}
}

func (w *passageWriter) element(e *ax.Element) {
	edge := byte(lineBreak)
	switch {
	case e.Value != "" || e.Role == "img" || e.Role == "cell" || e.Role == "gridcell":
	case e.Has(ax.Inline):
		edge = partBreak
	case e.Has(ax.Spaced):
		edge = cellBreak
	}
	w.out.WriteByte(edge)
	switch {
	case e.Value != "":
		w.text(e.Value)
	case e.Role == "img":
		w.text(e.Name)
	default:
		w.kids(e)
	}
	w.out.WriteByte(edge)
}

func (w *passageWriter) text(s string) {
	if !isBlank(s) {
		w.runs--
	}
	w.out.WriteString(withoutBreaks(s))
}

// isTransient matches what says nothing about a subject, and what comes and
// goes under the pointer.
func isTransient(e *ax.Element) bool {
	switch e.Role {
	case "button", "tooltip", "menu", "timer", "marquee", "progressbar", "log":
		return true
	}
	return false
}

func isField(e *ax.Element) bool {
	switch e.Role {
	case "textbox", "searchbox", "combobox", "spinbutton", "slider":
		return true
	}
	return false
}

// holds says whether some descendant matches.
func holds(e *ax.Element, match func(*ax.Element) bool) bool {
	for _, k := range e.Kids {
		if k.El != nil && (match(k.El) || holds(k.El, match)) {
			return true
		}
	}
	return false
}
