package brief

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// column is what the cells of one of a table's columns have in common.
type column struct {
	// name is the header's, unless that only says that the column holds controls.
	name string
	// holdsCommands says that there is a header, and that it has no such name.
	holdsCommands bool
	// label is a text such as "Current state:" that each cell starts with.
	label string
	// isEmpty says that the cells hold nothing but what the list names once. Such a column is left out.
	isEmpty bool
	// hasDataButtons says that each cell is a button whose text is the datum.
	hasDataButtons bool
}

// columns are those of a table. There are none for another list, or where a cell spans rows.
type columns []column

// cellsOf cuts a row's pieces behind each cell.
func cellsOf(pieces []piece) (cells [][]piece) {
	start := 0
	for i := range pieces {
		if pieces[i].kind == cellGapPiece {
			cells, start = append(cells, pieces[start:i+1]), i+1
		}
	}
	return cells
}

// cells returns those of a row, or nil unless it has one for each column.
func (cs columns) cells(pieces []piece) [][]piece {
	if len(cs) == 0 {
		return nil
	}
	if cells := cellsOf(pieces); len(cells) == len(cs) {
		return cells
	}
	return nil
}

// columnsOf names the columns of a list, given the pieces of its first rows.
func columnsOf(list *parts.List, rows [][]piece) columns {
	spansRows := func(r parts.Record) bool {
		return slices.ContainsFunc(parts.Cells(r.Element), func(cell *ax.Element) bool { return cell.RowSpan > 1 })
	}
	cs, header := make(columns, len(cellsOf(rows[len(rows)/2]))), list.Columns()
	if len(header) > 0 && len(header) != len(cs) || slices.ContainsFunc(list.Records[:len(rows)], spansRows) {
		return nil
	}
	for i, above := range header {
		selectsRows := i == 0 && len(above) > 0 && above[0].Holds(func(e *ax.Element) bool { return e.Role == "checkbox" })
		if name := above.Name(); !selectsRows && !words.NamesActions(name) {
			cs[i].name = name
		}
		cs[i].holdsCommands = cs[i].name == ""
	}
	return cs
}

func (cs columns) holdsData(cell int) bool { return cell < len(cs) && cs[cell].name != "" }

func (cs columns) holdsCommands(cell int) bool { return cell < len(cs) && cs[cell].holdsCommands }

func saysSomething(p piece) bool { return !p.unprinted && !p.isFiller() }

// survey finds what the cells have in common, given rows whose shared controls are marked as unprinted.
func (cs columns) survey(rows [][]piece) {
	surveyed := 0
	for _, row := range rows {
		cells := cs.cells(row)
		for i, cell := range cells {
			c, label := &cs[i], labelOf(cell)
			if surveyed == 0 {
				c.label, c.isEmpty, c.hasDataButtons = label, c.name == "", c.name != "" && i > 0
			}
			if c.label != label || c.name == "" {
				c.label = ""
			}
			c.isEmpty = c.isEmpty && !slices.ContainsFunc(cell, saysSomething)
			c.hasDataButtons = c.hasDataButtons && dataButton(cell) != nil
		}
		if cells != nil {
			surveyed++
		}
	}
}

// labelOf returns the words, up to a colon, that a cell starts with, if more follows them.
func labelOf(cell []piece) string {
	at := slices.IndexFunc(cell, saysSomething)
	if at < 0 || cell[at].kind == controlPiece {
		return ""
	}
	label, rest, found := strings.Cut(strings.TrimSpace(cell[at].text)+" ", ": ")
	if !found || len(label) > parts.ShortText/2 || strings.ContainsFunc(label, unicode.IsDigit) || rest == "" && !slices.ContainsFunc(cell[at+1:], saysSomething) {
		return ""
	}
	return label + ":"
}

// dataButton returns the button with a text and no state that is all of a cell, or nil.
func dataButton(cell []piece) *piece {
	at := slices.IndexFunc(cell, saysSomething)
	if at < 0 || slices.ContainsFunc(cell[at+1:], saysSomething) {
		return nil
	}
	if p := &cell[at]; p.line.Role == "button" && !p.icon && len(p.line.Attrs) == 0 && p.line.Value == "" {
		return p
	}
	return nil
}

// shorten takes out of a row what its columns have in common. It returns the labels that the row lacks.
func (cs columns) shorten(pieces []piece) (lacking []string) {
	for i, cell := range cs.cells(pieces) {
		c := cs[i]
		if i > 0 && cs[i-1].isEmpty && cell[0].kind == gapPiece {
			cell[0].isLeftOut = true
		}
		if button := dataButton(cell); c.hasDataButtons && button != nil {
			button.kind, button.isDatum = linkPiece, true
		}
		if c.label != "" && labelOf(cell) == c.label {
			first := &cell[slices.IndexFunc(cell, saysSomething)]
			first.saidOnce = strings.Index(first.text, c.label) + len(c.label)
		} else if c.label != "" {
			lacking = append(lacking, "no '"+c.label+"'")
		}
		if c.isEmpty {
			leaveOut(cell)
		}
	}
	return lacking
}

// leaveOut takes a cell's gap away. A text that it has after all stands in parentheses, so that it is not read as its neighbour's.
func leaveOut(cell []piece) {
	for i := range cell {
		switch p := &cell[i]; {
		case p.kind >= gapPiece:
			p.kind, p.isLeftOut = gapPiece, true
		case p.kind != controlPiece && saysSomething(*p):
			p.isAside = true
		}
	}
}

// shortenHeader takes the empty columns out of a header, but for their controls, and the hints that repeat a column's name.
func (cs columns) shortenHeader(pieces []piece) {
	for i := range pieces {
		if p := &pieces[i]; p.unhinted != "" {
			p.text = p.unhinted
		}
	}
	for i, cell := range cs.cells(pieces) {
		if !cs[i].isEmpty {
			continue
		}
		for j := range cell {
			cell[j].unprinted = cell[j].kind == textPiece
		}
		leaveOut(cell)
	}
	// A bar between two blocks of one cell would read as a further column.
	for _, cell := range cellsOf(pieces) {
		for i := range cell {
			if cell[i].kind == gapPiece {
				cell[i] = piece{text: " "}
			}
		}
	}
}

// labels names those that the cells leave out, unless the header says the same.
func (cs columns) labels() (names []string) {
	for _, c := range cs {
		if c.label != "" && !strings.EqualFold(c.label, c.name+":") {
			names = append(names, "label '"+strings.ReplaceAll(c.label, `"`, "'")+"'")
		}
	}
	return names
}

// signature is equal for columns that shorten a row alike.
func (cs columns) signature() (text string) {
	for _, c := range cs {
		text += "\n" + c.label + strconv.FormatBool(c.name == "") + strconv.FormatBool(c.holdsCommands) + strconv.FormatBool(c.isEmpty) + strconv.FormatBool(c.hasDataButtons)
	}
	return text
}
