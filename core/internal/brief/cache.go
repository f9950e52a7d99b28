package brief

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// Cache keeps the lines of a page's records from one version to the next. The zero value is ready.
type Cache struct {
	records map[*ax.Element]*laidRecord
	// items and links say how much room the next layout needs.
	items, links int
}

// laidRecord is what an element gives as a record, wherever it stands.
type laidRecord struct {
	// node is nil if the record says nothing.
	node     *tree.Node
	traits   trait
	labels   []string
	elements []ax.Key
	// urls are those of its links that have a text.
	urls []string
	// taken is the control that its list's column took out of the line.
	column twin
	taken  []piece
	// options are the lists that stand behind it.
	options []piece
}

// record lays an element out on one line.
func (l *layout) record(e *ax.Element, role string, traits trait) {
	l.endRun()
	var column twin
	if l.lifted != nil {
		column = l.lifted.twin
	}
	r := l.known[e]
	if r == nil || r.column != column {
		r = l.layRecord(e, role, column)
	}
	l.records[e] = r
	for _, url := range r.urls {
		l.linked[url] = true
	}
	if l.lifted != nil {
		l.lifted.taken = append(l.lifted.taken, r.taken...)
	}
	if r.node != nil {
		l.endGroup()
		l.appendNode(r.node, traits|r.traits|l.traits, r.labels, r.elements)
	}
	for _, p := range r.options {
		for rest := p.line.Value; rest != ""; {
			p.line.Value, rest = cutLong(rest)
			l.addItem(p.line, ofRows, []string{p.line.Value}, []ax.Key{p.element})
		}
	}
}

func (l *layout) layRecord(e *ax.Element, role string, column twin) *laidRecord {
	from := recordPieces{pieces: l.spare[:0]}
	from.kids(e)
	l.spare = from.pieces
	r := &laidRecord{traits: from.traits, urls: linksOf(from.pieces), column: column, options: takeOptions(from.pieces)}
	pieces := withoutEchoes(withoutLabels(from.pieces))
	if column.role != "" {
		own := twinColumn{twin: column}
		pieces = own.take(pieces)
		r.taken = own.taken
	}
	w := lineWriter{labels: make([]string, 0, 4), elements: make([]ax.Key, 0, 4)}
	w.write(pieces)
	line, _ := ownLine(e)
	line.Role = role
	if e.Role == "" || line.Name != "" && strings.Contains(strings.Join(w.labels, " "), line.Name) {
		line.Name = ""
	}
	if line = w.line(line); line.Value != "" || line.Ref != "" {
		r.node, r.labels, r.elements = tree.New(line, uint64(e.Key), nil), w.labels, slices.Insert(w.elements, 0, e.Key)
	}
	return r
}
