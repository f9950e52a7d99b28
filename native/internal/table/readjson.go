package table

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/tabdelta/tabdelta/core"
)

// readJSON reads an array of objects. The headers are their keys, in the order in which they first come.
func readJSON(text string) (*Table, error) {
	var items []json.RawMessage
	err := json.Unmarshal([]byte(text), &items)
	if fault, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, fmt.Errorf("line %d: %w", strings.Count(text[:max(fault.Offset-1, 0)], "\n")+1, err)
	}
	if err != nil || items == nil {
		return nil, errors.New(`it must be an array with an object for each row, such as [{"name": "Ana"}]`)
	}
	r := objectReader{columns: map[string]int{}}
	for i, item := range items {
		if err := r.add(item); err != nil {
			return nil, fmt.Errorf("row %d %w", i+1, err)
		}
		if err := checkReadSize(len(r.Rows), len(r.Headers)); err != nil {
			return nil, err
		}
	}
	for i, row := range r.Rows {
		r.Rows[i] = append(row, make([]string, len(r.Headers)-len(row))...)
	}
	return &r.Table, nil
}

// objectReader makes a row of each object. A row has no cells for the keys that only later objects have.
type objectReader struct {
	Table
	columns map[string]int
}

func (r *objectReader) add(object json.RawMessage) error {
	decoder := json.NewDecoder(bytes.NewReader(object))
	if opening, _ := decoder.Token(); opening != json.Delim('{') {
		return fmt.Errorf("is %s, and no object", core.Escape(string(object), 40))
	}
	row, given := make([]string, len(r.Headers)), map[string]bool{}
	for decoder.More() {
		// The object is known to be valid JSON, so a key and a value follow.
		token, _ := decoder.Token()
		key, _ := token.(string)
		var value json.RawMessage
		if err := decoder.Decode(&value); err != nil {
			return err
		}
		if given[key] {
			return fmt.Errorf("has the key %s twice", core.Quote(key, 40))
		}
		given[key] = true
		if _, known := r.columns[key]; !known {
			r.columns[key] = len(r.Headers)
			r.Headers, row = append(r.Headers, key), append(row, "")
		}
		row[r.columns[key]] = cellOfJSON(value)
	}
	r.Rows = append(r.Rows, row)
	return nil
}

// cellOfJSON returns a string's text, nothing for null, and any other value as it is written, so that a number keeps its digits.
func cellOfJSON(value json.RawMessage) string {
	var text string
	if json.Unmarshal(value, &text) == nil {
		return text
	}
	var compact bytes.Buffer
	_ = json.Compact(&compact, value) // The value is valid JSON.
	return compact.String()
}
