package brief

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
)

// Cache keeps the sizes of a page's last layout, which say how much room the next needs. The zero value is ready.
type Cache struct{ items, links int }

// laidRecord is what an element gives as a record, wherever it stands. It is kept in the element.
type laidRecord struct {
	// content is nil if the record says nothing.
	*content
	traits trait
	// urls are those of its links that have a text.
	urls []string
	// role is that of its line, and shared the signature of the controls that the line leaves out.
	role, shared string
	// options are the lists that stand behind it.
	options []piece
	// needsLines says that it only looks like a record, and is a field with its label or a toolbar.
	needsLines bool
}

// record lays an element out on one line, without the controls that its list names for all rows.
func (l *layout) record(e *ax.Element, role string, traits trait, shared *sharedControls) {
	l.endRun()
	r, _ := e.Brief.(*laidRecord)
	if r == nil || r.role != role || r.shared != shared.signature() {
		r = l.layRecord(e, role, shared)
		e.Brief = r
	}
	if r.needsLines && (l.list == nil || len(l.list.Header) == 0) {
		table := l.table
		l.table = nil
		l.kids(e)
		l.endRun()
		l.table = table
		return
	}
	l.linked = append(l.linked, r.urls...)
	if r.content != nil {
		l.endGroup()
		l.place(r.content, itemKey{element: e.Key}, traits|r.traits|l.traits)
	}
	for _, p := range r.options {
		for rest := p.line.Value; rest != ""; {
			p.line.Value, rest = cutLong(rest)
			l.addItem(p.line, ofRows, []string{p.line.Value}, []ax.Key{p.element})
		}
	}
}

func (l *layout) layRecord(e *ax.Element, role string, shared *sharedControls) *laidRecord {
	from := recordPieces{pieces: l.spare[:0]}
	from.kids(e)
	l.spare = from.pieces
	r := &laidRecord{traits: from.traits, urls: linksOf(from.pieces), role: role, shared: shared.signature(), options: takeOptions(from.pieces)}
	if e.HoldsMessage && e.Holds((*ax.Element).IsMarkedMessage) {
		r.traits |= holdsMessage
	}
	line, _ := ownLine(e)
	line.Role = role
	isPlainRow := role == "row" && line.Ref == "" && len(line.Attrs) == 0
	r.needsLines = isPlainRow && (e.HoldsField && isLabelledField(from.pieces) || isToolbar(from.pieces))
	pieces := withoutEchoes(withoutLabels(from.pieces))
	if role == "columns" {
		shared.columnsOrNone().shortenHeader(pieces)
	} else if shared != nil {
		line, pieces = shared.takeFrom(e, line, pieces)
	}
	w := lineWriter{isRecord: true, labels: l.labels[:0], elements: append(l.elements[:0], e.Key)}
	w.write(pieces)
	l.labels, l.elements = w.labels, w.elements
	if e.Role == "" || line.Name != "" && strings.Contains(strings.Join(w.labels, " "), line.Name) {
		line.Name = ""
	}
	line = w.line(line)
	if control := soleControl(pieces); control != nil && isPlainRow && line.Name == "" && (e.Role != "row" || len(e.Kids) == 1) {
		line = control.line
	}
	if line.Value != "" || line.Ref != "" {
		r.content = newContent(line, slices.Clone(w.labels), slices.Clone(w.elements))
	}
	return r
}

// takeOptions removes the longer lists of options from a record's pieces, each named by its dropdown.
// They stand behind the record, where they can fold.
func takeOptions(pieces []piece) (options []piece) {
	for i := 1; i < len(pieces); i++ {
		if p := pieces[i]; p.line.Role == "options" && len(p.line.Value) > maxOptionBytes/2 {
			p.line.Name = "of " + pieces[i-1].line.Ref
			options, pieces[i] = append(options, p), piece{text: " "}
		}
	}
	return options
}
