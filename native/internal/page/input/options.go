package input

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core"
)

// A refusal lists this many characters of options.
const maxOptionChars = 3000

// pathMark stands between an option and one below it.
const pathMark = " > "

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
	// Link says that it leads to a page, and Parent that it says it has options of its own.
	Link   bool `json:"link"`
	Parent bool `json:"parent"`
	// above has the labels of the options that lead to it, from the top down.
	above []string
}

// matchOptions returns the options that a text is the whole label or value of, apart
// from decoration. An exact one has no decoration, and is the only one.
func matchOptions(all []option, text string, by By) (found []option, exact bool) {
	if by != ByValue {
		found, exact = matchLabels(all, text)
	}
	if at := slices.IndexFunc(all, func(o option) bool { return o.Value == text }); by != ByLabel && len(found) == 0 && at >= 0 {
		return all[at : at+1], true
	}
	return found, exact && len(found) == 1
}

// matchLabels prefers a label in the same case, and one that is enabled. Options with one label and one value are one.
func matchLabels(all []option, text string) (found []option, exact bool) {
	labels := make([]string, len(all))
	for i, o := range all {
		labels[i] = o.Label
	}
	indexes, exact := core.MatchNames(text, labels)
	for _, i := range indexes {
		if !slices.ContainsFunc(found, func(o option) bool { return o.Label == all[i].Label && o.Value == all[i].Value && !o.Disabled }) {
			found = append(found, all[i])
		}
	}
	label := strings.Join(strings.Fields(text), " ")
	for _, isBetter := range []func(option) bool{func(o option) bool { return o.Label == label }, func(o option) bool { return !o.Disabled }} {
		if slices.ContainsFunc(found, isBetter) {
			found = slices.DeleteFunc(found, func(o option) bool { return !isBetter(o) })
		}
	}
	return found, exact
}

// pick returns the one option that a text names, or else what to tell the agent, as it follows the list's name.
func pick(all []option, text string, by By) (option, string) {
	switch found, _ := matchOptions(all, text, by); {
	case len(found) > 1 && found[0].Label == found[1].Label:
		return option{}, "has several options named " + core.Quote(text, 80) + "; give the value of one: " + listOptions(found, ByValue)
	case len(found) > 1:
		return option{}, "has several options like " + core.Quote(text, 80) + ": " + listOptions(found, by)
	case len(found) == 0 || found[0].Disabled:
		return option{}, "has no option " + core.Quote(text, 80) + "; it has: " + listOptions(all, by) + pathAdvice(all)
	default:
		return found[0], ""
	}
}

// pathAdvice tells how to reach the options below some, if any has such.
func pathAdvice(all []option) string {
	at := slices.IndexFunc(all, func(o option) bool { return o.Parent })
	if at < 0 {
		return ""
	}
	return "; for an option below one of them, give its path, as " + core.Quote(all[at].path()+pathMark+"…", 120)
}

// path is the option's label after those that lead to it.
func (o option) path() string { return strings.Join(append(slices.Clip(o.above), o.Label), pathMark) }

func (o option) is(other option) bool { return o.Label == other.Label && o.Value == other.Value }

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

// splitPath returns the labels of the path that a text is, or else the text, which may be the label of an option
// that does not show yet. A slash parts a path too if its first part has options, since cascades show their value so.
func splitPath(all []option, text string, by By) []string {
	named := func(text string) []option {
		found, _ := matchOptions(all, text, by)
		return found
	}
	isParent := func(o option) bool { return o.Parent }
	marked, slashed := strings.Split(text, pathMark), strings.Split(text, " / ")
	switch {
	case len(named(text)) > 0:
	case len(marked) > 1 && (len(named(marked[0])) > 0 || slices.ContainsFunc(all, isParent)):
		return marked
	case slices.ContainsFunc(named(slashed[0]), isParent):
		return slashed
	}
	return []string{text}
}
