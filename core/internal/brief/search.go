package brief

import (
	"slices"
	"strings"
	"unicode"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// A label has at most this many words, unless it ends in a colon.
const maxLabelWords = 4

// Searched says which lines of a page explain the matches of a search.
type Searched struct {
	Items []Item
	// Seen, if not nil, is what the reader was shown on the site.
	Seen *Memory
	// heads has the indexes of the lines that head each list.
	heads map[*laidList][]int
}

// Heads returns the lines that head the list which an item is in, by their indexes: its count, the names of
// its columns and, unless the reader knows them, the controls that its rows share.
func (s *Searched) Heads(index int) map[int]tree.Line {
	if s.heads == nil {
		s.heads = map[*laidList][]int{}
		for i := range s.Items {
			if it := &s.Items[i]; it.has(headsList) {
				s.heads[it.list] = append(s.heads[it.list], i)
			}
		}
	}
	match := &s.Items[index]
	if match.list == nil || match.has(headsList) {
		return nil
	}
	lines, hasColumns := map[int]tree.Line{}, false
	for _, i := range s.heads[match.list] {
		switch it := &s.Items[i]; {
		case it.has(isShared) && s.Seen != nil && s.Seen.hasLine(it):
		case it.Role == "list" || it.has(isShared) || slices.ContainsFunc(it.list.Header, holdsFilter):
			lines[i] = it.Line
		case !hasColumns:
			lines[i], hasColumns = columnNames(it.list), true
		}
	}
	return lines
}

// IsPaged says whether the page has a list that goes on on other pages.
func (s *Searched) IsPaged() bool {
	return slices.ContainsFunc(s.Items, func(it Item) bool { return it.has(headsList) && it.list.Paged })
}

// holdsFilter matches a header with a text in a field, which says that rows are left out.
func holdsFilter(header *ax.Element) bool {
	return header.Holds(func(e *ax.Element) bool { return (e.Role == "textbox" || e.Role == "searchbox") && e.Value != "" })
}

func columnNames(list *laidList) tree.Line {
	var names []string
	surveyed := list.shared.columnsOrNone()
	for i, column := range list.Columns() {
		if i >= len(surveyed) || !surveyed[i].isEmpty { // The rows leave such a column out too.
			names = append(names, tree.InCell(column.Name()))
		}
	}
	return tree.Line{Role: "columns", Value: strings.Trim(strings.TrimRight(strings.Join(names, " | "), " |"), " ")}
}

// Neighbours returns the indexes of the label of an item that is a value, and of the value of one that is a label.
func (s *Searched) Neighbours(index int) (found []int) {
	it := &s.Items[index]
	if index > 0 {
		before := &s.Items[index-1]
		isFigureAbove := isLabel(it) && isFigure(before) && areSiblings(before, it)
		if it.Role == "options" || isFigureAbove || !before.has(isHeading) && !endsInColon(it) && labelsValue(before, it) {
			found = append(found, index-1)
		}
	}
	if index+1 < len(s.Items) && labelsValue(it, &s.Items[index+1]) {
		found = append(found, index+1)
	}
	return found
}

func areSiblings(a, b *Item) bool {
	return a.parent == b.parent && a.list == b.list && a.has(inChrome) == b.has(inChrome)
}

func labelsValue(label, value *Item) bool {
	if !isLabel(label) || !areSiblings(label, value) || value.has(isHeading|isMessage|headsList) || endsInColon(value) {
		return false
	}
	isSingle := len(value.labels) == 1 && value.has(isLinks|isRecord) && !value.isRow()
	return value.Role == tree.Text || isSingle || endsInColon(label) || value.has(isField) && !value.has(isRecord) && value.Name == ""
}

func endsInColon(it *Item) bool {
	return strings.HasSuffix(it.Text(), ":") || strings.HasSuffix(it.Text(), "：")
}

func isPlain(it *Item) bool {
	return it.Role == tree.Text || it.has(isHeading) || it.Role == "row" && len(it.labels) == 1 && !it.isRow() && !it.Escaped
}

func isLabel(it *Item) bool {
	if !isPlain(it) {
		return false
	}
	text := it.Text()
	isShort := len(strings.Fields(text)) <= maxLabelWords && len(text) <= 2*sampleChars && !strings.HasSuffix(text, ".")
	return endsInColon(it) || isShort && strings.ContainsFunc(text, unicode.IsLetter) && !isFigure(it)
}

// isFigure matches a short line that has a digit before any letter, such as "$1.2M".
func isFigure(it *Item) bool {
	text := it.Text()
	digit, letter := strings.IndexFunc(text, unicode.IsDigit), strings.IndexFunc(text, unicode.IsLetter)
	return isPlain(it) && len(text) <= sampleChars/2 && digit >= 0 && (letter < 0 || digit < letter)
}
