package brief

import (
	"slices"
	"strconv"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/parts/pagers"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

const (
	// A table's rows are counted from this many on, and the items of a plain list from that many.
	minCountedRows  = 4
	minCountedItems = 10
	// A pager and a total are looked for around this many lists of a page.
	maxPagedLists = 32
)

// laidList is a list as one layout has it.
type laidList struct {
	*parts.List
	pagers.Paging
	holder *ax.Element
	shared *sharedControls
	// isCounted says that it has a line with its count, and isLong that its first rows stand for the rest.
	isCounted, isLong bool
	// headers and records count those that were laid out.
	headers, records int
}

// listOrKids lays out the kids of an element, as a list if they are one.
func (l *layout) listOrKids(e *ax.Element) {
	list, table, outer, row := l.listOf(e), l.table, l.list, l.row
	l.table = nil
	if parts.IsTable(e) {
		l.table = list
	}
	l.kidsOf(list, e)
	if list != nil {
		l.endRun()
		l.endGroup()
		l.ended = listEnd{list, len(l.items)}
	}
	l.table, l.list, l.row = table, outer, row
}

// listOf returns the list that an element is, or nil if the view has nothing to say of that as a whole.
func (l *layout) listOf(e *ax.Element) *laidList {
	list := parts.ListOf(e)
	if list == nil || len(list.Records) < minCountedRows && len(list.Header) == 0 && list.SetSize == 0 {
		return nil
	}
	place := parts.Root(e)
	if l.lists < maxPagedLists {
		place, l.lists = parts.At(l.path), l.lists+1
	}
	laid := &laidList{List: list, holder: e, Paging: pagers.PagingOf(place)}
	laid.Partial = laid.Partial || l.untoldPartial && len(list.Records) > 0
	rows := len(list.Records)
	if rows > 0 && list.Records[0].Is(ax.Entry) { // Each option says itself what it is.
		laid.isCounted = laid.Partial
	} else {
		if !l.isInLongList() {
			laid.shared = sharedIn(e, list)
		}
		isData := rows >= minCountedItems && holdsData(list)
		laid.isLong = isData && (rows > maxWholeRows || laid.Paged && rows > maxPagedRows) && l.traits&inChrome == 0 && isUnbroken(e, list)
		laid.isCounted = isData || laid.Partial || rows >= minCountedRows && (len(list.Header) > 0 || laid.Total > 0)
	}
	if !laid.isCounted && laid.shared == nil && len(list.Header) == 0 {
		return nil
	}
	return laid
}

// isInLongList says that the walk is within a record that may fold, and takes all within it along.
func (l *layout) isInLongList() bool { return l.list != nil && l.list.isLong }

// holdsData tells records from the points of a text, the lines of some code, the fields of a form and long posts.
func holdsData(list *parts.List) bool {
	sample, lines := list.Records[:min(len(list.Records), sampledRows)], 0
	isCodeOrField := func(e *ax.Element) bool {
		return len(list.Header) == 0 && e.Has(ax.Verbatim) && e.Chars > 0 || e.Role == "textbox" || e.Role == "spinbutton"
	}
	for _, record := range sample {
		if record.Holds(isCodeOrField) {
			return false
		}
		if record.Kind == parts.Line && (record.Role != "listitem" || record.Controls > 0 || slices.ContainsFunc(record.Kids, isBox)) {
			lines++
		}
	}
	return 4*lines >= 3*len(sample)
}

// isUnbroken says that at most short titles stand between the records.
func isUnbroken(holder *ax.Element, list *parts.List) bool {
	next := 0
	for i := 0; i < len(holder.Kids) && next < len(list.Records) && !parts.IsTable(holder); i++ {
		switch e := holder.Kids[i].El; {
		case e == list.Records[next].Element:
			next++
		case e != nil && next > 0 && (e.HoldsField || e.Chars > parts.ShortText):
			return false
		}
	}
	return true
}

func isBox(k ax.Kid) bool { return k.El != nil && !k.El.Has(ax.Inline) }

// listKid lays out a kid that is a row of the header or a record, and says whether it was one.
func (l *layout) listKid(list *laidList, e *ax.Element) bool {
	switch {
	case list.headers < len(list.Header) && e == list.Header[list.headers]:
		if list.headers == 0 {
			l.startList(list)
		}
		list.headers++
	case list.records < len(list.Records) && e == list.Records[list.records].Element:
		if list.records+list.headers == 0 {
			l.startList(list)
		}
		l.listRecord(list, list.Records[list.records])
	default:
		return false
	}
	return true
}

// startList adds the lines that head a list: its count, its columns, and what its rows share.
func (l *layout) startList(list *laidList) {
	l.endRun()
	l.endGroup()
	traits := l.traits
	if !l.isInLongList() {
		l.list, l.row, l.traits = list, 0, traits|headsList
	}
	if list.isCounted {
		l.place(newContent(list.countLine(), nil, []ax.Key{list.holder.Key}), itemKey{list.holder.Key, countKey}, l.traits)
		l.untoldPartial = l.untoldPartial && !list.Partial
	}
	l.columns(list)
	if list.shared != nil {
		l.place(list.shared.content, itemKey{list.holder.Key, sharedKey}, l.traits|isShared)
	}
	l.traits = traits
}

func (list *laidList) countLine() tree.Line {
	line := tree.Line{Role: "list", Value: plural(len(list.Records), "row")}
	if list.Partial {
		line.Attrs = partial
	}
	if list.Total > 0 {
		line.Value += " of " + strconv.Itoa(list.Total)
	} else if list.Paged {
		line.Value += " on this page"
	}
	return line
}

var partial = []tree.Attr{{Key: "partial"}}

// tellPartial ends a box that draws only a part of its content, which is no list of records.
func (l *layout) tellPartial(box *ax.Element) {
	l.endRun()
	l.addItem(tree.Line{Role: "list", Attrs: partial, Value: "scrolling draws more"}, 0, nil, []ax.Key{box.Key})
	l.untoldPartial = false
}

// columns lays the header out. Where its cells span, each column gets the texts of all that stand above it.
func (l *layout) columns(list *laidList) {
	spans := func(row *ax.Element) bool {
		return slices.ContainsFunc(parts.Cells(row), func(cell *ax.Element) bool { return cell.ColSpan > 1 })
	}
	needsLines := func(row *ax.Element) bool { return parts.KindByRole(row) != parts.Line }
	if !slices.ContainsFunc(list.Header, spans) || slices.ContainsFunc(list.Header, needsLines) {
		for _, row := range list.Header {
			if needsLines(row) {
				l.element(row)
			} else {
				l.record(row, "columns", isRecord, list.shared)
			}
		}
		l.endGroup()
		return
	}
	var r recordPieces
	written := map[*ax.Element]bool{}
	for _, column := range list.Columns() {
		for _, cell := range column {
			if written[cell] {
				r.pieces = append(r.pieces, piece{text: cell.Text(parts.ShortText, nil), element: cell.Key})
			} else {
				r.element(cell)
			}
			r.pieces, written[cell] = append(r.pieces, piece{text: " "}), true
		}
		r.pieces = append(r.pieces, piece{kind: cellGapPiece})
	}
	list.shared.columnsOrNone().shortenHeader(r.pieces)
	w := lineWriter{isRecord: true, elements: []ax.Key{list.Header[0].Key}}
	w.write(r.pieces)
	l.addItem(w.line(tree.Line{Role: "columns"}), isRecord|r.traits, w.labels, w.elements)
}

func (l *layout) listRecord(list *laidList, record parts.Record) {
	if record.Kind == parts.Line && !record.IsMarkedMessage() {
		l.record(record.Element, "row", isRecord, list.shared)
	} else {
		table := l.table
		l.table = nil
		l.element(record.Element)
		l.table = table
		l.endRun()
		l.endGroup()
	}
	list.records++
	if l.list == list {
		l.row = list.records
	}
}
