package table

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// The layout of a CSV is judged by its first records, and its header is among the first few of those.
const (
	sampledRecords = 200
	maxTitleRows   = 20
)

// oneColumn stands for the separator of a file that has none.
const oneColumn = '\uffff'

const separators = ",;\t|"

// separatorLine is how a file tells Excel its separator.
var separatorLine = regexp.MustCompile(`^(?i)"?sep=([[:punct:]\t])"?[,;\t ]*\n`)

func readCSV(text string, isWanted func(string) bool) (*Table, error) {
	if isWanted == nil {
		isWanted = func(string) bool { return false }
	}
	if m := separatorLine.FindStringSubmatch(text); m != nil {
		return newLayout(recordScanner{text: text[len(m[0]):], separator: rune(m[1][0]), line: 2}, isWanted).read(-1)
	}
	var layouts []layout
	for _, separator := range separators + string(oneColumn) {
		l := newLayout(recordScanner{text: text, separator: separator, line: 1}, isWanted)
		if l.hasColumns || separator == oneColumn {
			layouts = append(layouts, l)
		}
	}
	slices.SortStableFunc(layouts, compareLayouts)
	best := layouts[0]
	if len(layouts) > 1 && best.isSound && compareLayouts(best, layouts[1]) == 0 {
		return nil, fmt.Errorf("line %d: its cells could be parted by %q or by %q; put a first line such as sep=%c above it",
			best.header.line, best.start.separator, layouts[1].start.separator, layouts[1].start.separator)
	}
	return best.read(-1)
}

// layout is one way to read a CSV.
type layout struct {
	start  recordScanner
	header record
	// wanted counts the headers that the caller looks for.
	wanted int
	// hasColumns says that the separator parts the header and is not just a character in a few cells.
	hasColumns bool
	// isSound says that the sampled records can be read this way.
	isSound bool
}

func newLayout(start recordScanner, isWanted func(string) bool) layout {
	l, scanner := layout{start: start}, start
	var sample []record
	for r := range scanner.all {
		sample = append(sample, r)
		if len(sample) == sampledRecords {
			break
		}
	}
	if len(sample) == 0 {
		return l
	}
	top := sample[:min(len(sample), maxTitleRows+1)]
	at := countTitles(top)
	l.wanted = countWanted(top[at], isWanted)
	for i, r := range top {
		if wanted := countWanted(r, isWanted); wanted > l.wanted && (wanted > 1 || mayFollowTitles(r, top[:i])) {
			at, l.wanted = i, wanted
		}
	}
	l.header = sample[at]
	parted := 0
	for _, r := range sample[at+1:] {
		parted += min(len(r.cells)-1, 1)
	}
	l.hasColumns = len(l.header.cells) > 1 && (at == 0 || l.wanted > 0 || 2*parted >= len(sample)-at)
	_, err := l.read(sampledRecords)
	l.isSound = err == nil
	return l
}

// compareLayouts puts the likelier first. Any text can be read as one column, so that wins only by a wanted header.
func compareLayouts(a, b layout) int {
	first := func(a, b bool) int {
		switch {
		case a == b:
			return 0
		case a:
			return -1
		}
		return 1
	}
	return cmp.Or(b.wanted-a.wanted, first(a.hasColumns, b.hasColumns), first(a.isSound, b.isSound), a.header.line-b.header.line)
}

// countTitles returns how many records are above the header: lone texts at the left, and whatever is narrower and set off by an empty row.
func countTitles(top []record) (titles int) {
	widest := 0
	for i, r := range top {
		onlyLoneTexts := widest == 1 && top[i-1].cells[0] != ""
		if i > 0 && r.filled() > widest && (onlyLoneTexts || r.followsGap) {
			titles = i
		}
		widest = max(widest, r.filled())
	}
	return titles
}

// mayFollowTitles says whether the records above one could all be titles. Else that is
// a row, in which a cell such as "email" happens to be the name of a column that the file lacks.
func mayFollowTitles(r record, above []record) bool {
	asWide := 0
	for _, title := range above {
		if title.filled() >= r.filled() {
			asWide++
		}
	}
	return asWide == 0 || asWide == 1 && (r.followsGap || r.filled() == 1)
}

func countWanted(r record, isWanted func(string) bool) int {
	found := map[string]bool{}
	for _, cell := range r.cells {
		if strings.ContainsFunc(cell, isNamePart) && isWanted(cell) {
			found[strings.ToLower(cell)] = true
		}
	}
	return len(found)
}

// read returns the table, with no more rows than a limit unless that is negative.
func (l layout) read(limit int) (*Table, error) {
	t, scanner := &Table{}, l.start
	named := len(l.header.cells)
	for named > 0 && l.header.cells[named-1] == "" {
		named--
	}
	// width leaves out the last columns if they have neither a header nor a cell.
	width := named
	for r := range scanner.all {
		if r.line <= l.header.line {
			continue
		}
		if len(t.Rows) == limit {
			break
		}
		used, err := l.check(r, named)
		width = max(width, used)
		if err = cmp.Or(err, checkReadSize(len(t.Rows)+1, width)); err != nil {
			return nil, err
		}
		t.Rows = append(t.Rows, r.cells)
	}
	if scanner.err != nil {
		return nil, scanner.err
	}
	if width == 0 {
		return nil, errors.New("it has no header")
	}
	t.Headers = cellsOfCSV(l.header.cells, width)
	for i, header := range t.Headers {
		t.Headers[i] = strings.TrimSpace(header)
	}
	for i, row := range t.Rows {
		t.Rows[i] = cellsOfCSV(row, width)
	}
	return t, checkReadSize(len(t.Rows), width)
}

// check refuses a row that does not fit the header, whose last name is that of column named. It returns how many columns the row uses.
func (l layout) check(r record, named int) (used int, err error) {
	used = len(r.cells)
	for r.cells[used-1] == "" {
		used--
	}
	switch {
	case used > len(l.header.cells):
		return 0, fmt.Errorf("line %d has %d cells and the header has %d; put a cell with %q in double quotes", r.line, used, named, l.start.separator)
	case len(r.cells) < named:
		return 0, fmt.Errorf("line %d has only %d of the header's %d cells; fill it up with %q, or remove it if it is no row", r.line, len(r.cells), named, l.start.separator)
	case named > 1 && slices.Equal(r.cells, l.header.cells):
		return 0, fmt.Errorf("line %d repeats the header; remove it", r.line)
	}
	return used, nil
}

// cellsOfCSV returns a number of cells, without the guard of formulas.
func cellsOfCSV(written []string, width int) []string {
	cells := make([]string, width)
	for i, cell := range written[:min(width, len(written))] {
		cells[i] = unguard(cell)
	}
	return cells
}
