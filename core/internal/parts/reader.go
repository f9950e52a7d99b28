package parts

import (
	"math"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// Reader turns elements into a passage. The zero value reads all text, values and descriptions of pictures.
type Reader struct {
	// Skip, if not nil, leaves elements out.
	Skip func(*ax.Element) bool
	// OwnText leaves out the records within.
	OwnText bool
	// Until, if not nil, ends the text ahead of that element.
	Until *ax.Element
	// MaxRuns, if not zero, is how many runs of text to take. A limit in bytes
	// would move the end of the passage whenever a figure gains a digit.
	MaxRuns int
}

// Read returns the text within an element, or "" if it is blank.
func (r Reader) Read(e *ax.Element) words.Passage { return r.ReadKids(e, 0, len(e.Kids)) }

// ReadKids returns the text of an element's kids from one index up to another.
func (r Reader) ReadKids(e *ax.Element, from, to int) words.Passage {
	if r.MaxRuns == 0 {
		r.MaxRuns = math.MaxInt
	}
	w := passageWriter{Reader: r}
	w.kids(e, from, to)
	if text := words.Passage(w.out.String()); !text.IsBlank() {
		return text
	}
	return ""
}

type passageWriter struct {
	Reader
	out strings.Builder
}

func (w *passageWriter) kids(e *ax.Element, from, to int) {
	inSentence := HasBareText(e.Kids[from:to])
	for i := from; i < to && w.MaxRuns > 0; i++ {
		switch k := e.Kids[i]; {
		case k.El == nil:
			w.text(k.Text)
		case k.El == w.Until:
			w.MaxRuns = 0
		case w.Skip != nil && w.Skip(k.El), w.OwnText && KindAt(e, i) != NoRecord:
			w.out.WriteByte(words.CellBreak)
		default:
			w.element(k.El, inSentence)
		}
	}
}

func (w *passageWriter) element(e *ax.Element, inSentence bool) {
	edge := words.LineBreak
	switch {
	case e.Value != "" || e.Role == "img" || e.Is(ax.Cell):
	case e.Has(ax.Inline):
		edge = words.PartBreak
	case e.Has(ax.Spaced) && inSentence:
		edge = words.BoxBreak
	case e.Has(ax.Spaced):
		edge = words.CellBreak
	}
	w.out.WriteByte(edge)
	switch {
	case e.Value != "":
		w.text(e.Value)
	case e.Role == "img":
		w.text(e.Name)
	default:
		w.kids(e, 0, len(e.Kids))
	}
	w.out.WriteByte(edge)
}

func (w *passageWriter) text(s string) {
	if strings.TrimSpace(s) != "" {
		w.MaxRuns--
	}
	w.out.WriteString(string(words.Plain(s)))
}

// HasBareText says whether some kids have text that is in no element of its own.
func HasBareText(kids []ax.Kid) bool {
	return slices.ContainsFunc(kids, func(k ax.Kid) bool { return k.El == nil && !IsFiller(k.Text) })
}

// IsTransient matches what says nothing about a record, and what comes and goes under the pointer.
func IsTransient(e *ax.Element) bool {
	return e.Is(ax.Fleeting) || e.Role == "button" || e.Role == "menu" || e.Role == "log"
}
