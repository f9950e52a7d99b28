// Package plainjson writes and reads the JSON of the engine's requests and
// responses. encoding/json would add 0.9 MB to the WebAssembly module, with fmt and os.
//
// A value is made of strings, ints, bools, slices, pointers, and structs whose fields
// are exported and not embedded. Members have their fields' names, and zero ones are left out.
package plainjson

import (
	"errors"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Append adds the JSON of a value to out. It panics on a type that the package does not cover.
func Append(out []byte, value any) []byte { return appendValue(out, reflect.ValueOf(value)) }

func appendValue(out []byte, v reflect.Value) []byte {
	switch v.Kind() {
	case reflect.String:
		return appendString(out, v.String())
	case reflect.Int:
		return strconv.AppendInt(out, v.Int(), 10)
	case reflect.Bool:
		return strconv.AppendBool(out, v.Bool())
	case reflect.Pointer:
		return appendValue(out, v.Elem())
	case reflect.Slice:
		out = append(out, '[')
		for i := range v.Len() {
			out = appendValue(appendComma(out), v.Index(i))
		}
		return append(out, ']')
	case reflect.Struct:
		out = append(out, '{')
		for i := range v.NumField() {
			if !v.Field(i).IsZero() {
				out = append(appendString(appendComma(out), v.Type().Field(i).Name), ':')
				out = appendValue(out, v.Field(i))
			}
		}
		return append(out, '}')
	default:
		panic("plainjson: cannot write a " + v.Kind().String())
	}
}

func appendComma(out []byte) []byte {
	if last := out[len(out)-1]; last == '[' || last == '{' {
		return out
	}
	return append(out, ',')
}

func appendString(out []byte, s string) []byte {
	const hex = "0123456789abcdef"
	out = append(out, '"')
	for _, r := range s {
		switch {
		case r == '"', r == '\\':
			out = append(out, '\\', byte(r))
		case r == '\n':
			out = append(out, `\n`...)
		case r < ' ':
			out = append(out, '\\', 'u', '0', '0', hex[r>>4], hex[r&15])
		default:
			out = utf8.AppendRune(out, r)
		}
	}
	return append(out, '"')
}

// Read fills the value that into points to. It takes what Append or JavaScript's JSON.stringify
// writes, and so no white space, no null and no member that the type lacks.
func Read(text string, into any) error {
	r := reader{text}
	if !r.value(reflect.ValueOf(into).Elem()) || r.rest != "" {
		return errors.New("unexpected JSON at byte " + strconv.Itoa(len(text)-len(r.rest)))
	}
	return nil
}

// reader holds the text that is left. Each method says whether it found what it reads.
type reader struct{ rest string }

func (r *reader) value(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.String:
		s, ok := r.text()
		v.SetString(s)
		return ok
	case reflect.Int:
		after := strings.TrimLeft(r.rest, "-0123456789")
		n, err := strconv.Atoi(strings.TrimSuffix(r.rest, after))
		v.SetInt(int64(n))
		r.rest = after
		return err == nil
	case reflect.Bool:
		v.SetBool(r.skip("true"))
		return v.Bool() || r.skip("false")
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		return r.value(v.Elem())
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 0, 0))
		return r.items("[", "]", func() bool {
			v.Grow(1)
			v.SetLen(v.Len() + 1)
			return r.value(v.Index(v.Len() - 1))
		})
	case reflect.Struct:
		return r.items("{", "}", func() bool { return r.member(v) })
	default:
		panic("plainjson: cannot read a " + v.Kind().String())
	}
}

func (r *reader) items(opening, closing string, item func() bool) bool {
	if !r.skip(opening) {
		return false
	}
	for first := true; !r.skip(closing); first = false {
		if !first && !r.skip(",") || !item() {
			return false
		}
	}
	return true
}

func (r *reader) member(v reflect.Value) bool {
	for i := range v.NumField() {
		if r.skip(`"` + v.Type().Field(i).Name + `":`) {
			return r.value(v.Field(i))
		}
	}
	return false
}

// text copies the string, since the engine keeps some for longer than the input, which holds the captures too.
func (r *reader) text() (string, bool) {
	quoted, err := strconv.QuotedPrefix(r.rest)
	if err != nil || quoted[0] != '"' {
		return "", false
	}
	r.rest = r.rest[len(quoted):]
	s, err := strconv.Unquote(quoted)
	return strings.Clone(s), err == nil
}

func (r *reader) skip(prefix string) (found bool) {
	r.rest, found = strings.CutPrefix(r.rest, prefix)
	return found
}
