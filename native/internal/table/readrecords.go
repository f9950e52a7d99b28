package table

import (
	"fmt"
	"slices"
	"strings"
)

// record is a line of a CSV that has some text, or several lines if a cell has line breaks.
type record struct {
	cells []string
	// line is where it starts, counted from 1.
	line int
	// followsGap says that an empty row is above it.
	followsGap bool
}

// filled counts the cells that have text.
func (r record) filled() (n int) {
	for _, cell := range r.cells {
		if cell != "" {
			n++
		}
	}
	return n
}

// recordScanner splits a CSV. The package encoding/csv either refuses the quote in 27" or, if told to
// allow it, lets a quote that is not closed swallow the later rows. This takes the first and refuses the second.
type recordScanner struct {
	rest string
	// separator is \n for a file of one column.
	separator byte
	line      int
	err       error
}

// all yields the records until the text ends or has a fault, which err then holds.
func (s *recordScanner) all(yield func(record) bool) {
	for gap := false; s.rest != ""; {
		r := record{line: s.line, followsGap: gap}
		for more := true; more && s.err == nil; {
			r.cells = append(r.cells, s.cell())
			more = s.passEndOfCell()
			if len(r.cells) > maxSheetColumns {
				s.err = checkReadSize(0, len(r.cells))
			}
		}
		gap = !slices.ContainsFunc(r.cells, func(cell string) bool { return cell != "" })
		if s.err != nil || !gap && !yield(r) {
			return
		}
	}
}

// A spreadsheet may pad a row with separators up to its own last column.
const maxSheetColumns = 1 << 14

// cell drops the spaces around a cell, and keeps those within its quotes.
func (s *recordScanner) cell() string {
	s.rest = strings.TrimLeft(s.rest, " ")
	if strings.HasPrefix(s.rest, `"`) {
		return s.quotedCell()
	}
	end := 0
	for end < len(s.rest) && s.rest[end] != s.separator && s.rest[end] != '\n' {
		end++
	}
	cell := s.rest[:end]
	s.rest = s.rest[end:]
	return strings.TrimSpace(cell)
}

func (s *recordScanner) quotedCell() string {
	end := 1
	for {
		at := strings.IndexByte(s.rest[end:], '"')
		if at < 0 {
			s.err = fmt.Errorf("line %d: a quote is not closed", s.line)
			return ""
		}
		end += at + 1
		if !strings.HasPrefix(s.rest[end:], `"`) {
			break
		}
		end++
	}
	quoted := s.rest[1 : end-1]
	s.rest = strings.TrimLeft(s.rest[end:], " ")
	if s.rest != "" && s.rest[0] != s.separator && s.rest[0] != '\n' {
		s.err = fmt.Errorf(`line %d: a cell starts with a quote and does not end with one; write a quote within a quoted cell as ""`, s.line)
	}
	s.line += strings.Count(quoted, "\n")
	return strings.ReplaceAll(quoted, `""`, `"`)
}

// passEndOfCell says whether the record has another cell.
func (s *recordScanner) passEndOfCell() (more bool) {
	if s.rest == "" {
		return false
	}
	end := s.rest[0]
	s.rest = s.rest[1:]
	if end == '\n' {
		s.line++
	}
	return end != '\n'
}
