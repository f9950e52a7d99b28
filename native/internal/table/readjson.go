package table

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/tabdelta/tabdelta/core"
)

// readJSON reads an array of objects. The headers are their keys, in the order in which they first come.
func readJSON(text string) (*Table, error) {
	// Half of a surrogate pair becomes U+FFFD, and a key that comes twice gets an error in the reader's own words.
	decoder := jsontext.NewDecoder(strings.NewReader(text), jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))
	r := objectReader{decoder: decoder, columns: map[string]int{}}
	err := r.readArray()
	if fault, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return nil, fmt.Errorf("line %d: %w", strings.Count(text[:min(int(fault.ByteOffset), len(text))], "\n")+1, fault.Err)
	}
	if err != nil {
		return nil, err
	}
	for i, row := range r.Rows {
		r.Rows[i] = append(row, make([]string, len(r.Headers)-len(row))...)
	}
	return &Table{Headers: r.Headers, Rows: r.Rows}, nil
}

// objectReader makes a row of each object. A row has no cells for the keys that only later objects have.
type objectReader struct {
	Table
	decoder *jsontext.Decoder
	columns map[string]int
	// lastRow has for each column the number of the last row that had its key.
	lastRow []int
}

func (r *objectReader) readArray() error {
	opening, err := r.decoder.ReadToken()
	if err != nil {
		return err
	}
	if opening.Kind() != '[' {
		return errors.New(`it must be an array with an object for each row, such as [{"name": "Ana"}]`)
	}
	for r.decoder.PeekKind() != ']' {
		if err := r.readObject(len(r.Rows) + 1); err != nil {
			return err
		}
		if err := checkReadSize(len(r.Rows), len(r.Headers)); err != nil {
			return err
		}
	}
	_, _ = r.decoder.ReadToken() // It is the bracket that was peeked at.
	if _, err := r.decoder.ReadToken(); !errors.Is(err, io.EOF) {
		return errors.New("it has more after its array")
	}
	return nil
}

func (r *objectReader) readObject(number int) error {
	if r.decoder.PeekKind() != '{' {
		value, err := r.decoder.ReadValue()
		if err != nil {
			return err
		}
		return fmt.Errorf("row %d is %s, and no object", number, core.Escape(string(value), 40))
	}
	_, _ = r.decoder.ReadToken() // It is the brace that was peeked at.
	row := make([]string, len(r.Headers))
	for {
		token, err := r.decoder.ReadToken()
		if err != nil {
			return err
		}
		if token.Kind() == '}' {
			r.Rows = append(r.Rows, row)
			return nil
		}
		key := token.String()
		column, known := r.columns[key]
		if !known {
			column = len(r.Headers)
			r.columns[key] = column
			r.Headers, r.lastRow, row = append(r.Headers, key), append(r.lastRow, 0), append(row, "")
		}
		if r.lastRow[column] == number {
			return fmt.Errorf("row %d has the key %s twice", number, core.Quote(key, 40))
		}
		r.lastRow[column] = number
		row[column], err = r.readCell()
		if err != nil {
			return err
		}
	}
}

// readCell returns a string's text, nothing for null, and any other value as it is written, so that a number keeps its digits.
func (r *objectReader) readCell() (string, error) {
	value, err := r.decoder.ReadValue()
	if err != nil {
		return "", err
	}
	switch value.Kind() {
	case 'n':
		return "", nil
	case '"':
		text, _ := jsontext.AppendUnquote(nil, value) // The decoder has checked it.
		return string(text), nil
	}
	value = value.Clone()
	_ = value.Compact() // The decoder has checked it.
	return string(value), nil
}
