package targets

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// A cell that spans rows is taken off the start of an In if it has at most this many words.
const maxSpanningWords = 4

// spansOfRow returns all that a record shows: itself, and the cells that reach into it from above.
func spansOfRow(record *parts.Place) []parts.Span {
	spans := []parts.Span{record.All()}
	for _, cell := range record.CellsFromAbove() {
		spans = append(spans, cell.All())
	}
	return spans
}

// anchorsUnderSpan reads an In as a whole cell that spans rows, followed by a whole cell of one of them.
// Such a cell heads its rows, and no view prints it in each with a bar to copy.
func (s *search) anchorsUnderSpan(text string) []*anchor {
	all := strings.Fields(text)
	for count := 1; count < len(all) && count <= maxSpanningWords; count++ {
		head, rest := words.NewQuery(strings.Join(all[:count], " ")), words.NewQuery(strings.Join(all[count:], " "))
		if head.IsEmpty() || rest.IsEmpty() {
			continue
		}
		spansRows := func(h hit) bool { return h.Closest(func(p *parts.Place) bool { return p.RowSpan > 1 }) != nil }
		anchors := slices.DeleteFunc(s.anchorsOf([]words.Query{head, rest}, true, spansRows), func(a *anchor) bool { return a.record == nil })
		if len(anchors) > 0 {
			return anchors
		}
	}
	return nil
}
