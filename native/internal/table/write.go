package table

import (
	"bytes"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/tabdelta/tabdelta/core"
)

// Format is a kind of file that holds a table.
type Format int

// The formats, by their files' extensions.
const (
	CSV Format = iota + 1
	JSON
)

// FormatOf returns the format that a file's name asks for.
func FormatOf(path string) (Format, error) {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".csv":
		return CSV, nil
	case ".json":
		return JSON, nil
	}
	return 0, fmt.Errorf("%s must end in .csv or .json, which says how its rows are written", core.QuotePath(path))
}

// Encode returns the table as a file.
func (t *Table) Encode(format Format) []byte {
	write := t.writeCSV
	if format == JSON {
		write = t.writeJSON
	}
	// A buffer that grew as it went would take three times the file's size.
	var size byteCount
	write(&size)
	file := bytes.NewBuffer(make([]byte, 0, size))
	write(file)
	return file.Bytes()
}

type byteCount int

func (c *byteCount) Write(data []byte) (int, error) {
	*c += byteCount(len(data))
	return len(data), nil
}

// writeJSON writes an array with an object on each line. The writer must not fail.
func (t *Table) writeJSON(w io.Writer) {
	keys := numbered(t.Headers, "Column", " ")
	line := []byte("[")
	for r, row := range t.Rows {
		if r > 0 {
			line = append(line, ',')
		}
		line = append(line, "\n{"...)
		for c, cell := range row {
			if c > 0 {
				line = append(line, ',')
			}
			line = append(appendString(line, keys[c]), ':')
			switch t.TypeOf(r, c) {
			case NumberValue:
				line = append(line, cell...)
			case NullValue:
				line = append(line, "null"...)
			default:
				line = appendString(line, cell)
			}
		}
		line = append(line, '}')
		_, _ = w.Write(line)
		line = line[:0]
	}
	_, _ = w.Write(append(line, "\n]\n"...))
}

func appendString(line []byte, text string) []byte {
	line, _ = jsontext.AppendQuote(line, text) // It fails only for invalid UTF-8, which it replaces.
	return line
}

// writeCSV starts with a byte order mark, without which Excel takes the file for the system's code page. The writer must not fail.
func (t *Table) writeCSV(w io.Writer) {
	_, _ = io.WriteString(w, "\ufeff")
	var line []byte
	writeRow := func(row []string) {
		line = line[:0]
		for i, cell := range row {
			if i > 0 {
				line = append(line, ',')
			}
			line = appendCell(line, guard(cell))
		}
		if len(line) == 0 { // An empty line would be no row.
			line = append(line, `""`...)
		}
		line = append(line, "\r\n"...)
		_, _ = w.Write(line)
	}
	writeRow(t.Headers)
	for _, row := range t.Rows {
		writeRow(row)
	}
}

// appendCell quotes more than encoding/csv can be told to. That leaves a;=1+1 bare, which a spreadsheet that parts cells
// at semicolons would run. It also leaves a cell with a space at its end bare, which would not read back as it was.
func appendCell(line []byte, cell string) []byte {
	if !strings.ContainsAny(cell, "\"\r\n"+separators) && strings.TrimSpace(cell) == cell {
		return append(line, cell...)
	}
	return append(line, quoted(cell)...)
}

func quoted(cell string) string { return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"` }

// guard puts an apostrophe before a cell that a spreadsheet would run, and before one that would else pass for guarded.
func guard(cell string) string {
	if isFormula(strings.TrimLeft(cell, "'")) {
		return "'" + cell
	}
	return cell
}

// unguard takes off the apostrophe that a CSV has before a formula. Other apostrophes stay, as in 't Hooft.
func unguard(cell string) string {
	if strings.HasPrefix(cell, "'") && isFormula(strings.TrimLeft(cell, "'")) {
		return cell[1:]
	}
	return cell
}

func isFormula(cell string) bool {
	text := strings.TrimLeftFunc(cell, unicode.IsSpace) // Some spreadsheets trim a cell first.
	switch first, _ := utf8.DecodeRuneInString(text); first {
	case '=', '@', '＝', '＠', '＋', '－':
		return true
	case '+', '-':
		return strings.Trim(text, "-") != "" && !isSignedAmount(text)
	}
	return false
}

// isSignedAmount leaves out +4930123456, which as a number would lose its plus, and -USD5, which names a cell.
func isSignedAmount(text string) bool {
	if _, ok := Unit(text); !ok {
		return false
	}
	isPhone := text[0] == '+' && len(text) > 7 && strings.Trim(text, "+0123456789 ") == ""
	return !isPhone && !strings.ContainsFunc(text[:strings.IndexFunc(text, unicode.IsDigit)], unicode.IsLetter)
}
