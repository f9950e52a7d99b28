package verb

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/native/internal/steps"
)

// String returns the step as do and a flow take it.
func (s Step) String() string { return steps.Join(s.Words()) }

// Words returns what Parse reads as this step. Words cannot give one field of a
// form an in or an nth of its own, so [Step.WithTargets] splits such a form.
func (s Step) Words() []string {
	s = s.Clone()
	if args, ok := s.Args.(sharedPlace); ok {
		args.moveToPlace()
	}
	var placed, flags []string
	given := 0
	for _, p := range s.params() {
		value := s.fields().FieldByIndex(p.Index)
		if !p.has("arg") {
			flags = append(flags, p.flags(value)...)
			continue
		}
		// An empty word keeps the place of an argument that a later one follows.
		placed = append(placed, spellValue(value)...)
		if !value.IsZero() || !p.has("optional") {
			given = len(placed)
		}
	}
	placed = placed[:given]
	if slices.ContainsFunc(placed, func(word string) bool { return strings.HasPrefix(word, "--") }) {
		return slices.Concat([]string{s.Name}, flags, []string{"--"}, placed)
	}
	return slices.Concat([]string{s.Name}, placed, flags)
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
