// Package wire reads the flat text of a capture: records on
// lines, fields between tabs. A capture can be megabytes long, and as JSON it
// would take twenty times as long to read in WebAssembly.
// The package knows nothing of what the fields mean.
package wire

import (
	"errors"
	"strconv"
	"strings"
)

func unescape(field string) string {
	parts := strings.Split(field, `\\`)
	for i, part := range parts {
		parts[i] = strings.ReplaceAll(strings.ReplaceAll(part, `\t`, "\t"), `\n`, "\n")
	}
	return strings.Join(parts, `\`)
}

// Record reads the fields of one line.
type Record struct {
	ended bool
	rest  string
	err   error
}

// Read starts reading a line.
func Read(line string) Record { return Record{rest: line} }

// More says whether a field is left to read.
func (r *Record) More() bool { return !r.ended && r.err == nil }

// Left counts the fields that are left to read, if there are More.
func (r *Record) Left() int { return strings.Count(r.rest, "\t") + 1 }

// Err is the first fault met while reading.
func (r *Record) Err() error { return r.err }

// Text reads a string.
func (r *Record) Text(s *string) {
	if r.ended {
		r.fail("a field is missing")
		return
	}
	// Most fields are a few bytes long, so one plain loop is the quickest.
	rest, end, escaped := r.rest, 0, false
	for ; end < len(rest) && rest[end] != '\t'; end++ {
		escaped = escaped || rest[end] == '\\'
	}
	*s, r.rest, r.ended = rest[:end], rest[min(end+1, len(rest)):], end == len(rest)
	if escaped {
		*s = unescape(*s)
	}
}

// Int reads a number that is not negative.
func (r *Record) Int(n *int) {
	var s string
	r.Text(&s)
	value, err := strconv.ParseUint(s, 10, 31)
	if err != nil {
		r.fail("a field is not a number")
		return
	}
	*n = int(value)
}

// List reads a count and that many items.
func List[T any](r *Record, list *[]T, item func(*Record, *T)) {
	var n int
	r.Int(&n)
	if n > 0 {
		if n > len(r.rest)+1 {
			r.fail("a list is longer than its record")
			return
		}
		*list = make([]T, n)
	}
	for i := range *list {
		item(r, &(*list)[i])
	}
}

func (r *Record) fail(cause string) {
	if r.err == nil {
		r.err = errors.New(cause)
	}
}
