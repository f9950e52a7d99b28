package ax

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tabdelta/tabdelta/core/internal/words"
)

const (
	// An element with more text or more places than this is a part of the page, and no row.
	maxRowChars  = 600
	maxRowPlaces = 24
)

// dotColours are those that the page script names, but for white, which is no dot on most pages.
// An element's dot is an index into them.
var dotColours = []string{"none", "red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "grey", "black"}

// rowLooks is how the text of a row is drawn. It depends on the row alone.
type rowLooks struct {
	// places is nil if the element is no row.
	places []place
	runs   int
	items  int
}

// place is a block of a row that has text of its own, such as a cell.
type place struct {
	// path is the same for the blocks that stand alike in two rows.
	path     uint64
	boldRuns int
	// prose says that a bold run stresses a part of a sentence, which says nothing of the row.
	prose bool
}

func looksOf(row *Element) *rowLooks {
	looks := &rowLooks{}
	if !looks.addBlock(row, row, 1) {
		looks.places = nil
	}
	return looks
}

// addBlock takes in a block and those within it. It returns false if the row turns out to be none.
func (r *rowLooks) addBlock(row, block *Element, path uint64) bool {
	const prime = 1099511628211
	isParagraph := block == row && row.Role == "" && !row.actionable
	own, runs, blocks := place{path: path}, 0, uint64(0)
	var flow func(e *Element) bool
	flow = func(e *Element) bool {
		for i, k := range e.Kids {
			switch kid := k.El; {
			case kid == nil:
				if words.HasWords(k.Text) {
					runs++
					own.boldRuns += boldCount(e)
				}
			case kid.Is(TextField): // A form sets the labels of required fields in bold.
				return false
			case kid.Role == "button", isNestedList(row, kid), kid.Chars == 0 && !kid.Is(Cell) && !kid.HoldsField:
			case kid.Has(Inline):
				own.prose = own.prose || kid.boldRuns > 0 && !e.Has(Bold) && isStress(e, i, isParagraph)
				if !flow(kid) {
					return false
				}
			default:
				if kid.Is(Item) {
					r.items++
				}
				if kid.Chars > 0 || kid.Is(Cell) {
					blocks++
				}
				step := blocks<<8 | uint64(len(kid.Role))<<2 | uint64(kid.Flags&Spaced)
				if r.items > 1 || !r.addBlock(row, kid, (path^step)*prime) {
					return false
				}
			}
		}
		return true
	}
	if block.Chars > maxRowChars && block.Role != "treeitem" && block.Role != "listitem" || !flow(block) {
		return false
	}
	if runs > 0 {
		r.places, r.runs = append(r.places, own), r.runs+runs
	}
	return len(r.places) <= maxRowPlaces
}

func boldCount(e *Element) int {
	if e.Has(Bold) {
		return 1
	}
	return 0
}

func isNestedList(row, e *Element) bool {
	return e.Role == "list" || e.Role == "table" || e.Is(Popup) || e.Role == "group" && row.Role == "treeitem"
}

// isStress says whether a bold kid is a part of a word, words within a sentence, or the lead-in to one.
// In a paragraph, any text beside it makes it so.
func isStress(e *Element, at int, inParagraph bool) bool {
	textAt := func(i int) string {
		if i < 0 || i >= len(e.Kids) {
			return ""
		}
		return e.Kids[i].Text
	}
	before, after := textAt(at-1), textAt(at+1)
	last, _ := utf8.DecodeLastRuneInString(before)
	next, _ := utf8.DecodeRuneInString(after)
	lastSeen, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(before))
	switch {
	case unicode.IsLetter(last), unicode.IsLetter(next):
		return true
	case !words.HasWords(after):
		return inParagraph && words.HasWords(before)
	}
	own := e.Kids[at].El.Text(maxRowChars, nil)
	return inParagraph || unicode.IsLetter(lastSeen) || next == ':' || strings.HasSuffix(own, ":") || strings.HasSuffix(own, ".")
}

func (r *rowLooks) boldRuns() (count int) {
	for _, p := range r.places {
		if !p.prose {
			count += p.boldRuns
		}
	}
	return count
}

// column sums up one place over the rows of a list.
type column struct {
	path uint64
	// rows counts those that have the place, and fewest is the least of their bold runs there.
	rows, fewest int
	prose        bool
}

// sharedColumns returns the places that most rows have. A badge or a note that only some have says nothing by being bold.
func sharedColumns(rows []*rowLooks) (columns []column) {
	for _, row := range rows {
		for _, p := range row.places {
			at := indexOfPath(columns, p.path)
			if at < 0 && len(columns) >= 4*maxRowPlaces {
				continue
			}
			if at < 0 {
				at, columns = len(columns), append(columns, column{path: p.path, fewest: p.boldRuns})
			}
			c := &columns[at]
			c.rows, c.fewest, c.prose = c.rows+1, min(c.fewest, p.boldRuns), c.prose || p.prose
		}
	}
	return slices.DeleteFunc(columns, func(c column) bool { return c.prose || c.rows < 2 || 3*c.rows < 2*len(rows) })
}

func indexOfPath(columns []column, path uint64) int {
	return slices.IndexFunc(columns, func(c column) bool { return c.path == path })
}

// isBolder says whether a row is bold in a shared place where another row is not.
func (r *rowLooks) isBolder(columns []column) bool {
	return slices.ContainsFunc(r.places, func(p place) bool {
		if p.boldRuns == 0 {
			return false
		}
		at := indexOfPath(columns, p.path)
		return at >= 0 && p.boldRuns > columns[at].fewest
	})
}
