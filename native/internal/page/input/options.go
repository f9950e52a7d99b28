package input

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core"
)

// A refusal lists this many characters of options.
const maxOptionChars = 3000

// By says how an option is named.
type By string

// The ways to name an option.
const (
	ByLabel  By = "label"
	ByValue  By = "value"
	ByEither By = "either"
)

// option is an Option of options.js.
type option struct {
	ID       int    `json:"id"`
	Label    string `json:"label"`
	Value    string `json:"value"`
	Disabled bool   `json:"disabled"`
	Chosen   bool   `json:"chosen"`
	// Plain says that a click only chooses it, and follows no link.
	Plain bool `json:"plain"`
}

// matchOptions returns the options that a text is the whole label or value of, apart
// from decoration. An exact one has no decoration, and is the only one.
func matchOptions(all []option, text string, by By) (found []option, exact bool) {
	label := strings.Join(strings.Fields(text), " ")
	rules := []func(option) bool{
		func(o option) bool { return by != ByValue && o.Label == label },
		func(o option) bool { return by != ByValue && strings.EqualFold(o.Label, label) },
		func(o option) bool { return by != ByLabel && o.Value == text },
	}
	for _, disabled := range []bool{false, true} {
		for _, rule := range rules {
			if at := slices.IndexFunc(all, func(o option) bool { return o.Disabled == disabled && rule(o) }); at >= 0 {
				return all[at : at+1], true
			}
		}
	}
	if by == ByValue {
		return nil, false
	}
	labels := make([]string, len(all))
	for i, o := range all {
		labels[i] = o.Label
	}
	indexes, exact := core.MatchNames(text, labels)
	for _, i := range indexes {
		found = append(found, all[i])
	}
	return found, exact && len(found) == 1
}

// pick returns the one option that a text names, or else what to tell the agent, as it follows the list's name.
func pick(all []option, text string, by By) (option, string) {
	switch found, _ := matchOptions(all, text, by); {
	case len(found) > 1:
		return option{}, "has several options like " + core.Quote(text, 80) + ": " + listOptions(found, by)
	case len(found) == 0 || found[0].Disabled:
		return option{}, "has no option " + core.Quote(text, 80) + "; it has: " + listOptions(all, by)
	default:
		return found[0], ""
	}
}

func listOptions(all []option, by By) string {
	if len(all) == 0 {
		return "none"
	}
	texts := make([]string, len(all))
	for i, o := range all {
		texts[i] = o.Label
		if o.Disabled {
			texts[i] += " (disabled)"
		}
		if by == ByValue {
			texts[i] = o.Value + " (" + texts[i] + ")"
		}
	}
	return core.Escape(strings.Join(texts, " | "), maxOptionChars)
}

// splitChoices returns the several options that a text names, unless it is one option's own label.
func splitChoices(all []option, text string, by By) []string {
	if _, exact := matchOptions(all, text, by); exact {
		return []string{text}
	}
	return strings.Split(text, " | ")
}
