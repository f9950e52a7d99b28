package verb

import (
	"cmp"
	"fmt"
	"reflect"
	"strings"
)

// Help explains a verb, or lists them all.
type Help struct {
	Verb string `json:"verb,omitempty" arg:"" optional:""`
}

func (*Help) tab() *OnTab { return new(OnTab) }

// Text returns the explanation.
func (a *Help) Text() (string, error) {
	if a.Verb == "" {
		return "verbs: " + stepVerbs() + "\nnote: `help VERB` explains one. " + targetHelp, nil
	}
	v, err := Find(strings.ReplaceAll(a.Verb, "-", "_"))
	if err != nil {
		return "", fmt.Errorf("%w; the verbs are %s", err, stepVerbs())
	}
	lines := []string{"usage: " + v.usage(), "note: " + v.Help}
	for _, p := range v.params() {
		if p.has("help") {
			lines = append(lines, strings.ReplaceAll(p.name, "_", " ")+": "+p.Tag.Get("help"))
		}
	}
	return strings.Join(lines, "\n"), nil
}

// stepVerbs lists the verbs that do can run.
func stepVerbs() string {
	var names []string
	for _, v := range table {
		if !v.noStep {
			names = append(names, v.Name)
		}
	}
	return strings.Join(names, ", ")
}

// usage spells the verb's arguments on one line.
func (v *Verb) usage() string {
	parts := []string{v.Name}
	for _, p := range v.params() {
		word := cmp.Or(strings.Join(p.list("of"), "|"), strings.ToUpper(strings.ReplaceAll(strings.ReplaceAll(p.name, "target_ref", "onto"), "ref", "target")))
		switch flag := "--" + strings.ReplaceAll(p.name, "_", "-"); {
		case p.name == "snapshot_id":
		case p.Type == reflect.TypeFor[[]Field]():
			parts = append(parts, "TARGET=VALUE...")
		case p.has("arg") && p.has("optional"):
			parts = append(parts, "["+word+"]")
		case p.has("arg"):
			parts = append(parts, word)
		case p.has("negatable"):
			parts = append(parts, flag+"|--no-"+flag[2:])
		case p.has("of"):
			parts = append(parts, flag+"="+word)
		case schemaOf(p.Type)["type"] == "boolean":
			parts = append(parts, flag)
		default:
			parts = append(parts, flag+"=")
		}
	}
	return strings.Join(parts, " ")
}
