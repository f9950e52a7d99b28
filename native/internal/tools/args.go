package tools

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/tabdelta/tabdelta/core"
)

// param is an argument, as its struct field's tags describe it.
type param struct {
	name string
	reflect.StructField
}

func params(args reflect.Type) []param {
	var list []param
	for _, field := range reflect.VisibleFields(args) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" {
			list = append(list, param{name, field})
		}
	}
	return list
}

// eachText visits each text within arguments, with the parameter that holds it.
func eachText(value reflect.Value, p param, visit func(p param, text reflect.Value)) {
	switch value = reflect.Indirect(value); value.Kind() {
	case reflect.Struct:
		for _, field := range params(value.Type()) {
			eachText(value.FieldByIndex(field.Index), field, visit)
		}
	case reflect.Slice:
		for i := range value.Len() {
			eachText(value.Index(i), p, visit)
		}
	case reflect.String:
		visit(p, value)
	}
}

func (p param) has(tag string) bool {
	_, ok := p.Tag.Lookup(tag)
	return ok
}

func (p param) list(tag string) []string {
	return strings.FieldsFunc(p.Tag.Get(tag), func(r rune) bool { return r == ',' })
}

// Schema is the JSON Schema of the tool's arguments.
func (t Tool) Schema() map[string]any { return schemaOf(t.Args) }

func schemaOf(t reflect.Type) map[string]any {
	switch t.Kind() {
	case reflect.Pointer:
		return schemaOf(t.Elem())
	case reflect.Slice:
		return map[string]any{"type": "array", "items": schemaOf(t.Elem())}
	case reflect.Struct:
		return objectSchema(t)
	}
	schema := map[string]any{}
	// A type that JSON lacks, or any type at all, gets the schema that takes everything.
	if inferred, err := jsonschema.ForType(t, nil); err == nil && inferred.Type != "" {
		schema["type"] = inferred.Type
	}
	return schema
}

// objectSchema follows a struct's tags, and says no more than an agent needs to read.
func objectSchema(t reflect.Type) map[string]any {
	properties := map[string]any{}
	schema := map[string]any{"type": "object", "properties": properties}
	var required []string
	for _, p := range params(t) {
		property := schemaOf(p.Type)
		if p.has("help") {
			property["description"] = p.Tag.Get("help")
		}
		if p.has("of") {
			property["enum"] = p.list("of")
		}
		properties[p.name] = property
		if p.has("need") {
			required = append(required, p.name)
			schema["required"] = required
		}
	}
	return schema
}

// Positional names the arguments that may be given by place.
func (t Tool) Positional() []string {
	names := []string{}
	for _, p := range params(t.Args) {
		if p.has("arg") {
			names = append(names, p.name)
		}
	}
	return names
}

// decode reads JSON into a struct of arguments. It names what is unknown,
// missing or of the wrong type, and forgives a scalar in or out of quotes.
func decode(raw []byte, into reflect.Value) error {
	var given map[string]json.RawMessage
	if len(raw) > 0 && json.Unmarshal(raw, &given) != nil {
		return errors.New("the arguments must be an object")
	}
	maps.DeleteFunc(given, func(_ string, value json.RawMessage) bool { return string(value) == "null" })
	list := params(into.Type())
	var names []string
	for _, p := range list {
		names = append(names, p.name)
	}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		i := slices.IndexFunc(list, func(p param) bool { return p.name == name || slices.Contains(p.list("also"), name) })
		if i < 0 {
			return fmt.Errorf("unknown argument %s; it takes %s", core.Quote(name, 40), strings.Join(names, ", "))
		}
		p, field := list[i], into.FieldByIndex(list[i].Index)
		if err := decodeValue(given[name], field); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		given[p.name] = given[name]
		if p.has("of") && field.String() != "" && !slices.Contains(p.list("of"), field.String()) {
			return fmt.Errorf("%s is %s; it must be one of %s", name, core.Quote(field.String(), 40), strings.Join(p.list("of"), ", "))
		}
	}
	for _, p := range list {
		if p.has("need") && given[p.name] == nil {
			return fmt.Errorf("the argument %s is missing", p.name)
		}
	}
	return nil
}

func decodeValue(raw json.RawMessage, into reflect.Value) error {
	if into.Kind() == reflect.Slice {
		var items []json.RawMessage
		if json.Unmarshal(raw, &items) != nil {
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
	if into.Kind() == reflect.Struct {
		return decode(raw, into)
	}
	other, err := strconv.Unquote(string(raw))
	if err != nil && raw[0] != '{' && raw[0] != '[' {
		other = strconv.Quote(string(raw))
	}
	if target := into.Addr().Interface(); json.Unmarshal(raw, target) == nil || json.Unmarshal([]byte(other), target) == nil {
		return nil
	}
	return fmt.Errorf("expected %s, got %s", schemaOf(into.Type())["type"], core.Escape(string(raw), 40))
}

// within checks a number that zero leaves at its default.
func within(name string, value *int, standard, low, high int) error {
	if *value == 0 {
		*value = standard
	}
	if *value < low || *value > high {
		return fmt.Errorf("%s is %d; it must be from %d to %d", name, *value, low, high)
	}
	return nil
}
