package brief

import (
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// This many records with the same control make a column of twins.
const minColumnTwins = 16

// twin is what the controls of a column have in common. Tick boxes may differ in their names.
type twin struct{ role, name string }

// twinColumn is an icon button or an empty tick box that nearly every record of a list has. It is
// taken out of their lines and listed behind them, where it folds as any run of twins does.
type twinColumn struct {
	twin
	taken []piece
}

// columnTwins finds such a control among an element's records, or returns nil.
func columnTwins(e *ax.Element, cards map[*ax.Element]bool) *twinColumn {
	if len(e.Kids) < minColumnTwins || e.Controls < minColumnTwins {
		return nil
	}
	counts, records, commonest := map[twin]int{}, 0, twin{}
	for _, k := range e.Kids {
		if k.El == nil || k.El.Role != "row" && k.El.Role != "listitem" && !cards[k.El] {
			continue
		}
		if first := firstTwin(k.El); first.role != "" {
			if counts[first]++; counts[first] > counts[commonest] {
				commonest = first
			}
		}
		// A sample is enough to tell that a long list has none.
		if records++; records == 2*minColumnTwins {
			break
		}
	}
	if counts[commonest] < minColumnTwins {
		return nil
	}
	return &twinColumn{twin: commonest}
}

func hasState(attrs []tree.Attr) bool {
	return slices.ContainsFunc(attrs, func(a tree.Attr) bool { return a.Key != "hint" })
}

// firstTwin returns a record's first tick box, or named button with no text.
func firstTwin(e *ax.Element) twin {
	switch {
	case e.Role == "checkbox":
		return twin{role: e.Role}
	case e.Role == "button" && e.Chars == 0 && e.Name != "":
		return twin{e.Role, e.Name}
	}
	for _, k := range e.Kids {
		if k.El != nil && k.El.Refs+k.El.Ref > 0 {
			if first := firstTwin(k.El); first.role != "" {
				return first
			}
		}
	}
	return twin{}
}

// take removes the column's control from a record's pieces. One with a state stays, as does a tick box that names the record.
func (c *twinColumn) take(pieces []piece) []piece {
	at := slices.IndexFunc(pieces, func(p piece) bool {
		return p.kind == controlPiece && p.line.Role == c.role && (c.name == "" || p.line.Name == c.name)
	})
	hasText := slices.ContainsFunc(pieces, func(p piece) bool { return p.kind <= linkPiece && !p.isFiller() })
	if at >= 0 && hasText && pieces[at].icon && pieces[at].line.Name == c.name && !hasState(pieces[at].line.Attrs) {
		c.taken = append(c.taken, pieces[at])
		pieces[at] = piece{text: " "}
	}
	return pieces
}

// endLifted lists the controls that were taken out of the records.
func (l *layout) endLifted() {
	l.endRun()
	for _, p := range l.lifted.taken {
		l.addItem(p.line, isButton|isIcon|ofRows, []string{p.text}, []ax.Key{p.element})
	}
	l.lifted = nil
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

// withoutPictureLinks drops the lines of nameless links, such as avatars, that lead where a link with a text does.
func withoutPictureLinks(items []Item, linked map[string]bool) []Item {
	kept, indexes := items[:0], make([]int, len(items))
	for i := range items {
		it := items[i]
		isParent := i+1 < len(items) && items[i+1].parent == i
		if url, _ := it.Attr("url"); it.Role == "link" && it.Name == "" && len(it.Attrs) == 1 && linked[url] && !isParent {
			continue
		}
		if it.parent >= 0 {
			it.parent = indexes[it.parent]
		}
		indexes[i], kept = len(kept), append(kept, it)
	}
	return kept
}
