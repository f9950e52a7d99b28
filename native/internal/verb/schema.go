package verb

import (
	"reflect"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
)

// param is an argument, as its struct field's tags describe it.
type param struct {
	name string
	reflect.StructField
}

func paramsOf(args reflect.Type) []param {
	var list []param
	for _, field := range reflect.VisibleFields(args) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" {
			list = append(list, param{name, field})
		}
	}
	return list
}

func (p param) has(tag string) bool {
	_, ok := p.Tag.Lookup(tag)
	return ok
}

func (p param) list(tag string) []string {
	return strings.FieldsFunc(p.Tag.Get(tag), func(r rune) bool { return r == ',' })
}

// Schema is the JSON Schema of the verb's arguments. A client may run a tool that
// only reads without asking the person, so such a tool offers no file to write.
func (v *Verb) Schema() map[string]any {
	schema := schemaOf(v.ArgsType())
	for _, p := range v.params() {
		if v.ReadOnly && p.textKind() == OutputFile {
			delete(schema["properties"].(map[string]any), p.name)
		}
	}
	return schema
}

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
	for _, p := range paramsOf(t) {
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
func (v *Verb) Positional() []string {
	names := []string{}
	for _, p := range v.params() {
		if p.has("arg") {
			names = append(names, p.name)
		}
	}
	return names
}
