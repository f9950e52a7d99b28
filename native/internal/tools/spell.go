package tools

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// words returns the step that parseStep reads as a pointer to the tool's
// arguments. It cannot give one field of a form an in or an nth of its own.
func (t Tool) words(args any) []string {
	var placed, flags []string
	given := 0
	for _, p := range params(t.Args) {
		value := reflect.ValueOf(args).Elem().FieldByIndex(p.Index)
		if !p.has("arg") {
			flags = append(flags, p.flags(value)...)
			continue
		}
		// An empty word keeps the place of an argument that a later one follows.
		if placed = append(placed, spellValue(value)...); !value.IsZero() || !p.has("optional") {
			given = len(placed)
		}
	}
	if placed = placed[:given]; slices.ContainsFunc(placed, func(word string) bool { return strings.HasPrefix(word, "--") }) {
		return slices.Concat([]string{t.Name}, flags, []string{"--"}, placed)
	}
	return slices.Concat([]string{t.Name}, placed, flags)
}

// flags returns the words of an argument that is given by name.
func (p param) flags(value reflect.Value) (words []string) {
	name := strings.ReplaceAll(p.name, "_", "-")
	switch inner := reflect.Indirect(value); {
	case value.IsZero():
		return nil
	case inner.Kind() == reflect.Bool && inner.Bool():
		return []string{"--" + name}
	case inner.Kind() == reflect.Bool && p.has("negatable"):
		return []string{"--no-" + name}
	case inner.Kind() == reflect.Bool:
		return []string{"--" + name + "=false"}
	}
	for _, text := range spellValue(value) {
		words = append(words, spellFlag(name, text)...)
	}
	return words
}

// spellFlag joins a value to its flag if it would otherwise be read as a flag itself.
func spellFlag(name, value string) []string {
	if strings.HasPrefix(value, "-") {
		return []string{"--" + name + "=" + value}
	}
	return []string{"--" + name, value}
}

// optionalFlag is spellFlag, but gives nothing for an empty value.
func optionalFlag(name, value string) []string {
	if value == "" {
		return nil
	}
	return spellFlag(name, value)
}

func spellValue(value reflect.Value) (words []string) {
	switch value = reflect.Indirect(value); value.Kind() {
	case reflect.Invalid:
		return []string{""}
	case reflect.Slice:
		for i := range value.Len() {
			words = append(words, spellValue(value.Index(i))...)
		}
		return words
	case reflect.Struct:
		field := value.Interface().(Field)
		return []string{field.Ref + "=" + field.Value}
	}
	return []string{fmt.Sprint(value.Interface())}
}
