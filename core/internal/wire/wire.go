// Package wire is the flat text that crosses into the engine: records on
// lines, fields between tabs. JSON costs twenty times as much in WebAssembly.
// The package knows nothing of what the fields mean.
package wire

import (
	"errors"
	"strconv"
	"strings"
)

// escape does without strings.Replacer, which would add 30 KB to the WebAssembly build.
func escape(text string) string {
	text = strings.ReplaceAll(text, `\`, `\\`)
	text = strings.ReplaceAll(text, "\t", `\t`)
	return strings.ReplaceAll(text, "\n", `\n`)
}

func unescape(field string) string {
	parts := strings.Split(field, `\\`)
	for i, part := range parts {
		parts[i] = strings.ReplaceAll(strings.ReplaceAll(part, `\t`, "\t"), `\n`, "\n")
	}
	return strings.Join(parts, `\`)
}

// Record reads or writes the fields of one line. The same calls do either, so
// a message type describes its layout once. The zero value writes.
type Record struct {
	reading, ended bool
	rest           string
	out            []byte
	err            error
}

// Read starts reading a line.
func Read(line string) Record { return Record{reading: true, rest: line} }

// More says whether a field is left to read.
func (r *Record) More() bool { return !r.ended && r.err == nil }

// Left counts the fields that are left to read, if there are More.
func (r *Record) Left() int { return strings.Count(r.rest, "\t") + 1 }

// Err is the first fault met while reading.
func (r *Record) Err() error { return r.err }

// Line is what was written.
func (r *Record) Line() string { return strings.TrimSuffix(string(r.out), "\t") }

// Text transfers a string.
func (r *Record) Text(s *string) {
	if !r.reading {
		r.out = append(append(r.out, escape(*s)...), '\t')
		return
	}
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

// Int transfers a number that is not negative.
func (r *Record) Int(n *int) {
	var s string
	if !r.reading {
		s = strconv.Itoa(*n)
	}
	r.Text(&s)
	value, err := strconv.ParseUint(s, 10, 31)
	if err != nil {
		r.fail("a field is not a number")
		return
	}
	*n = int(value)
}

// Signed transfers a number that may be negative.
func (r *Record) Signed(n *int) {
	size, negative := max(*n, -*n), *n < 0
	r.Int(&size)
	r.Bool(&negative)
	if *n = size; negative {
		*n = -size
	}
}

// Bool transfers a flag.
func (r *Record) Bool(b *bool) {
	n := 0
	if *b {
		n = 1
	}
	r.Int(&n)
	*b = n != 0
}

// List transfers a count and that many items.
func List[T any](r *Record, list *[]T, item func(*Record, *T)) {
	n := len(*list)
	r.Int(&n)
	if r.reading && n > 0 {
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
