// Package wire is the flat text that crosses into the engine: records on
// lines, fields between tabs. JSON costs twenty times as much in WebAssembly.
// The package knows nothing of what the fields mean.
package wire

import (
	"errors"
	"strconv"
	"strings"
)

var (
	escaper   = strings.NewReplacer(`\`, `\\`, "\t", `\t`, "\n", `\n`)
	unescaper = strings.NewReplacer(`\\`, `\`, `\t`, "\t", `\n`, "\n")
)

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

// Err is the first fault met while reading.
func (r *Record) Err() error { return r.err }

// Line is what was written.
func (r *Record) Line() string { return strings.TrimSuffix(string(r.out), "\t") }

// Text transfers a string.
func (r *Record) Text(s *string) {
	if !r.reading {
		r.out = append(append(r.out, escaper.Replace(*s)...), '\t')
		return
	}
	if r.ended {
		r.fail("a field is missing")
		return
	}
	field, rest, found := strings.Cut(r.rest, "\t")
	r.rest, r.ended = rest, !found
	if strings.IndexByte(field, '\\') >= 0 {
		field = unescaper.Replace(field)
	}
	*s = field
}

// Int transfers a number that is not negative.
func (r *Record) Int(n *int) {
	s := strconv.Itoa(*n)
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
