package table

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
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

// maxRecordBytes bounds the memory that encoding/csv takes for a line of nothing but separators.
const maxRecordBytes = 4 << 20

// recordScanner yields the records of a CSV. It can be run once.
type recordScanner struct {
	text      string
	separator rune
	// line is the number of the next line.
	line int
	err  error
}

// all yields the records until the text ends or has a fault, which err then holds.
func (s *recordScanner) all(yield func(record) bool) {
	input := &io.LimitedReader{R: strings.NewReader(s.text)}
	reader := csv.NewReader(input)
	reader.Comma, reader.FieldsPerRecord = s.separator, -1
	reader.LazyQuotes = true // People write 27" screen.
	reader.TrimLeadingSpace = s.separator != '\t'
	for gap := false; ; {
		input.N = maxRecordBytes
		start := reader.InputOffset()
		cells, err := reader.Read()
		switch {
		case errors.Is(err, io.EOF) && input.N > 0:
			return
		case err != nil && input.N > 0:
			s.err = err
			return
		}
		withEmptyLines := s.text[start:reader.InputOffset()]
		written := strings.TrimLeft(withEmptyLines, "\n")
		emptyLines := len(withEmptyLines) - len(written)
		r := record{cells: cells, line: s.line + emptyLines, followsGap: gap || emptyLines > 0}
		s.line = r.line + strings.Count(written, "\n")
		if input.N == 0 {
			s.err = fmt.Errorf("line %d: a quote is not closed, or the row is longer than the limit of %d MB", r.line, maxRecordBytes>>20)
		} else if err := s.tidy(cells, written); err != nil {
			s.err = fmt.Errorf("line %d: %w", r.line, err)
		}
		gap = r.filled() == 0
		if s.err != nil || !gap && !yield(r) {
			return
		}
	}
}

// tidy drops the spaces around the cells that were written without quotes. It refuses a quoted
// cell that does not end as it should, since with lazy quotes that has swallowed the later rows.
func (s *recordScanner) tidy(cells []string, written string) error {
	for i, cell := range cells {
		if s.separator != '\t' {
			written = strings.TrimLeftFunc(written, unicode.IsSpace)
		}
		spelt := cell
		if strings.HasPrefix(written, `"`) {
			spelt = quoted(cell)
		} else {
			cells[i] = strings.TrimSpace(cell)
		}
		rest, isSound := strings.CutPrefix(written, spelt)
		switch {
		case !isSound && strings.Count(written, `"`) == 1:
			return errors.New("a quote is not closed")
		case !isSound:
			return errors.New(`a cell starts with a quote and does not end with one; leave nothing after its closing quote, and write a quote within it as ""`)
		}
		written = strings.TrimPrefix(rest, string(s.separator))
	}
	return nil
}
