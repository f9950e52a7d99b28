package verb

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/tabdelta/tabdelta/core"
)

// Decode reads a step from a verb's name and its arguments as JSON, as clients and models send them.
func Decode(name string, arguments []byte) (Step, error) {
	v, err := Find(name)
	if err != nil {
		return Step{}, err
	}
	s := v.newStep()
	if err := decodeObject(arguments, s.fields()); err != nil {
		return Step{}, fmt.Errorf("%s: %w", name, err)
	}
	return s.normalized(), nil
}

// fillable are the arguments of a verb that has several ways to say one thing. A strict schema
// makes a model give them all: the unused ones as zeros, or as any one of their choices.
type fillable interface {
	// dropFillers clears the arguments that were given only to satisfy the schema.
	// gaveAll says that the call gave every argument, as it must under such a schema.
	dropFillers(gaveAll bool)
}

// addedByClients are arguments that a client adds to every call for its own use: Gemini CLI's and Cline's.
var addedByClients = []string{"wait_for_previous", "task_progress"}

// decodeObject reads JSON into a struct of arguments. It names what is unknown, missing
// or of the wrong type. It forgives a value in or out of quotes, and a blank for what is optional.
func decodeObject(raw []byte, into reflect.Value) error {
	var given map[string]json.RawMessage
	if len(raw) > 0 && json.Unmarshal(unquoted(raw), &given) != nil {
		return errors.New("the arguments must be an object")
	}
	list := paramsOf(into.Type())
	gaveAll := !slices.ContainsFunc(list, func(p param) bool { return given[p.name] == nil })
	maps.DeleteFunc(given, func(name string, value json.RawMessage) bool {
		return string(value) == "null" || slices.Contains(addedByClients, name)
	})
	for _, name := range slices.Sorted(maps.Keys(given)) {
		i := slices.IndexFunc(list, func(p param) bool { return p.name == name || slices.Contains(p.list("also"), name) })
		if i < 0 {
			return unknownArgument(name, list)
		}
		p := list[i]
		if err := p.decode(name, given[name], into.FieldByIndex(p.Index)); err != nil {
			return err
		}
		given[p.name] = given[name]
	}
	for _, p := range list {
		if p.has("need") && given[p.name] == nil {
			return p.missing()
		}
	}
	if args, ok := into.Addr().Interface().(fillable); ok {
		args.dropFillers(gaveAll)
	}
	return nil
}

func unknownArgument(name string, known []param) error {
	var names []string
	for _, p := range known {
		names = append(names, p.name)
	}
	return fmt.Errorf("unknown argument %s; it takes %s", core.Quote(name, 40), strings.Join(names, ", "))
}

// decode reads one argument, which the call gave under a name.
func (p param) decode(name string, raw json.RawMessage, into reflect.Value) error {
	if !p.has("need") && p.isBlank(raw) {
		return nil
	}
	// A model may send steps as a list, though the argument is one text.
	var lines []string
	if p.name == "steps" && json.Unmarshal(unquoted(raw), &lines) == nil {
		into.SetString(strings.Join(lines, "\n"))
		return nil
	}
	if err := decodeValue(raw, into); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return p.checkChoice(name, into)
}

func (p param) missing() error { return fmt.Errorf("the argument %s is missing", p.name) }

// checkChoice refuses a value that is none of the argument's choices, if it has those.
func (p param) checkChoice(name string, value reflect.Value) error {
	if p.has("of") && value.String() != "" && !slices.Contains(p.list("of"), value.String()) {
		return fmt.Errorf("%s is %s; it must be one of %s", name, core.Quote(value.String(), 40), strings.Join(p.list("of"), ", "))
	}
	return nil
}

// isBlank says whether a value is an empty one of another type than the argument's.
// For a text, "", 0 and false are values.
func (p param) isBlank(raw json.RawMessage) bool {
	kind := p.Type.Kind()
	if kind == reflect.Pointer {
		kind = p.Type.Elem().Kind()
	}
	switch string(raw) {
	case "[]", "{}":
		return true
	case `""`, `"null"`:
		return kind != reflect.String
	case "false":
		return kind != reflect.Bool && (kind != reflect.String || p.has("of"))
	case "0":
		return kind == reflect.Slice || p.has("of")
	}
	return false
}

// unquoted returns the list or the object that a JSON string holds, and any other value as it is.
func unquoted(raw []byte) []byte {
	var text string
	if json.Unmarshal(raw, &text) != nil {
		return raw
	}
	text = strings.TrimSpace(text)
	if (strings.HasPrefix(text, "[") || strings.HasPrefix(text, "{")) && json.Valid([]byte(text)) {
		return []byte(text)
	}
	return raw
}

func decodeValue(raw json.RawMessage, into reflect.Value) error {
	switch into.Kind() {
	case reflect.Slice:
		return decodeList(raw, into)
	case reflect.Struct:
		return decodeObject(raw, into)
	}
	for _, spelling := range spellings(raw) {
		if json.Unmarshal([]byte(spelling), into.Addr().Interface()) == nil {
			return nil
		}
	}
	return fmt.Errorf("expected %s, got %s", schemaOf(into.Type())["type"], core.Escape(string(raw), 40))
}

// decodeList takes any value but a list for a list of one.
func decodeList(raw json.RawMessage, into reflect.Value) error {
	var items []json.RawMessage
	if json.Unmarshal(unquoted(raw), &items) != nil {
		items = []json.RawMessage{raw}
	}
	into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
	for i, item := range items {
		if err := decodeValue(item, into.Index(i)); err != nil {
			return fmt.Errorf("item %d: %w", i+1, err)
		}
	}
	return nil
}

// spellings returns a JSON value, and then what else a scalar may stand for: "2" or 2.0 for 2, "True" or 1 for true.
func spellings(raw json.RawMessage) []string {
	all := []string{string(raw)}
	if raw[0] == '{' || raw[0] == '[' {
		return all
	}
	text := string(raw)
	if json.Unmarshal(raw, &text) != nil {
		all = append(all, strconv.Quote(text))
	}
	text = strings.ToLower(strings.TrimSpace(text))
	if text != "null" {
		all = append(all, text)
	}
	if number, err := strconv.ParseFloat(text, 64); err == nil && number == math.Trunc(number) {
		all = append(all, strconv.FormatFloat(number, 'f', 0, 64))
	}
	if truth, isBit := map[string]string{"0": "false", "1": "true"}[text]; isBit {
		all = append(all, truth)
	}
	return all
}
