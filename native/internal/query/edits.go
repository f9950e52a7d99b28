package query

import (
	"slices"
	"strings"
)

// edited follows a cell through a function that takes characters out of it, if the query spells those out.
func edited(function string, arguments []value) value {
	if len(arguments) == 0 || arguments[0].column == nil || arguments[0].column.Numeric {
		return value{}
	}
	v := arguments[0]
	var texts []string
	for _, argument := range arguments[1:] {
		if argument.literal == nil {
			return value{}
		}
		texts = append(texts, *argument.literal)
	}
	if len(texts) == 0 || texts[0] == "" { // Spaces change no number.
		return v
	}
	if len(texts[len(texts)-1]) > len(texts[0]) { // A chain of such replacements could grow a cell without bound.
		return value{}
	}
	edit := func(cell string) string {
		switch function {
		case "ltrim":
			return strings.TrimLeft(cell, texts[0])
		case "rtrim":
			return strings.TrimRight(cell, texts[0])
		case "trim":
			return strings.Trim(cell, texts[0])
		}
		return strings.ReplaceAll(cell, texts[0], texts[len(texts)-1])
	}
	v.edits = append(slices.Clip(v.edits), edit)
	return v
}

// dropsPoints matches the arguments of a replace that removes every point, as if those grouped thousands.
func dropsPoints(arguments []value) bool {
	old, replacement := arguments[1].literal, arguments[2].literal
	return old != nil && *old == "." && replacement != nil && *replacement == ""
}

// cut follows a cell through substr, if the query spells out its start and any length.
func cut(v value, bounds []value) value {
	if v.column == nil || v.column.Numeric || slices.ContainsFunc(bounds, func(bound value) bool { return bound.integer == nil }) {
		return value{}
	}
	start, length := *bounds[0].integer, maxValueBytes
	if len(bounds) > 1 {
		length = *bounds[1].integer
	}
	if length < 0 {
		return value{}
	}
	v.edits = append(slices.Clip(v.edits), func(cell string) string {
		runes := []rune(cell)
		first := start - 1
		if start < 0 {
			first = len(runes) + start
		}
		within := func(at int) int { return min(max(at, 0), len(runes)) }
		return string(runes[within(first):within(first+length)])
	})
	return v
}
