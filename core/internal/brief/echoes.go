package brief

import (
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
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
	taken []*content
}

// columnTwins finds such a control among an element's records, or returns nil.
func columnTwins(e *ax.Element) *twinColumn {
	if len(e.Kids) < minColumnTwins || e.Controls < minColumnTwins {
		return nil
	}
	counts, records, commonest := map[twin]int{}, 0, twin{}
	for i, k := range e.Kids {
		if parts.KindAt(e, i) == parts.NoRecord || k.El.Is(ax.Entry) {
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
	return &twinColumn{twin: commonest, taken: make([]*content, 0, len(e.Kids))}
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

// take removes the column's control from a record's pieces and returns it, or nil.
// One with a state stays, as does a tick box that names the record.
func (c twin) take(pieces []piece) (taken *content) {
	at := slices.IndexFunc(pieces, func(p piece) bool {
		return p.kind == controlPiece && p.line.Role == c.role && (c.name == "" || p.line.Name == c.name)
	})
	hasText := slices.ContainsFunc(pieces, func(p piece) bool { return p.kind <= linkPiece && !p.isFiller() })
	if at >= 0 && hasText && pieces[at].icon && pieces[at].line.Name == c.name && !hasState(pieces[at].line.Attrs) {
		taken = newContent(pieces[at].line, []string{pieces[at].text}, []ax.Key{pieces[at].element})
		pieces[at] = piece{text: " "}
	}
	return taken
}

// endLifted lists the controls that were taken out of the records.
func (l *layout) endLifted() {
	l.endRun()
	for _, c := range l.lifted.taken {
		l.endGroup()
		l.place(c, itemKey{c.elements[0], -1}, isButton|isIcon|ofRows|l.traits)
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

func isPictureLink(line *tree.Line) bool {
	return line.Role == "link" && line.Name == "" && len(line.Attrs) == 1 && line.Attrs[0].Key == "url"
}

// withoutPictureLinks drops the lines of nameless links, such as avatars, that lead where a link with a text does.
func withoutPictureLinks(items []Item, urls []string) []Item {
	linked := map[string]bool{}
	for i := range items {
		if isPictureLink(&items[i].Line) {
			linked[items[i].Attrs[0].Value] = false
		}
	}
	for _, url := range urls {
		if _, ofPicture := linked[url]; ofPicture {
			linked[url] = true
		}
	}
	kept, indexes := items[:0], make([]int, len(items))
	for i := range items {
		it := items[i]
		isParent := i+1 < len(items) && items[i+1].parent == i
		if isPictureLink(&it.Line) && linked[it.Attrs[0].Value] && !isParent {
			continue
		}
		if it.parent >= 0 {
			it.parent = indexes[it.parent]
		}
		indexes[i], kept = len(kept), append(kept, it)
	}
	return kept
}
