package recording

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/flow"
	"github.com/tabdelta/tabdelta/native/internal/redact"
	"github.com/tabdelta/tabdelta/native/internal/secret"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

// hiddenValues are those that a flow has as variables. Until it is saved, its templates call each by its index.
type hiddenValues []hiddenValue

type hiddenValue struct{ name, value string }

var (
	hiddenMark  = regexp.MustCompile(`\{\{_hidden(\d+)_\}\}`)
	nameWord    = regexp.MustCompile(`[A-Z]+[a-z]*\d*|[a-z]+\d*|\d+`)
	keysOfField = regexp.MustCompile(`[^\t\r\n]+`)
	urlUser     = regexp.MustCompile(`^([a-zA-Z]+://)?([^/?#:@]*:)?([^/?#]+)@`)
	urlPair     = regexp.MustCompile(`([?&#;])([^=?&#;]+)=([^&#]+)`)
	headerParts = regexp.MustCompile(`(?is)^([^:]+)(:\s*(?:(?:basic|bearer|token) )?)(.+)$`)
)

func hiddenName(index int) string { return fmt.Sprintf("_hidden%d_", index) }

// hide returns the template that stands for a value. Equal values share one.
func (h *hiddenValues) hide(name, value string) string {
	at := slices.IndexFunc(*h, func(v hiddenValue) bool { return v.value == value })
	if at < 0 {
		at, *h = len(*h), append(*h, hiddenValue{name, value})
	}
	return "{{" + hiddenName(at) + "}}"
}

// variableFor makes a variable's name from the label of a field.
func variableFor(label string) string {
	const maxWords = 3
	words := slices.DeleteFunc(nameWord.FindAllString(label, -1), func(word string) bool {
		return slices.Contains([]string{"enter", "please", "your", "the", "a"}, strings.ToLower(word))
	})
	name := strings.ToUpper(strings.Join(words[:min(len(words), maxWords)], "_"))
	if len(name) < 2 || name[0] <= '9' || verb.IsRef(name) {
		return strings.TrimSuffix("SECRET_"+name, "_")
	}
	return name
}

// TypedInSecretField has a variable, named after the field's label, stand for a text.
// The value is kept even if the step fails, since an earlier one may hold it.
func (d *Draft) TypedInSecretField(label, text string) {
	if d != nil && !d.recording.isFull() {
		d.hidden[text] = d.recording.hidden.hide(variableFor(label), text)
	}
}

// typedTemplate returns the template for a text that the step has typed.
func (d *Draft) typedTemplate(text string) string {
	parts := []secret.Part{{Text: flow.Text(text)}}
	if d.recording.secrets.InUse() {
		parts = secret.Parse(text)
	}
	var out strings.Builder
	for _, part := range parts {
		// One text of keys may fill several fields.
		byField := func() string {
			return keysOfField.ReplaceAllStringFunc(part.Text, func(keys string) string { return cmp.Or(d.hidden[keys], secret.Escape(keys)) })
		}
		if part.Name != "" {
			out.WriteString(part.Source())
		} else {
			out.WriteString(cmp.Or(d.hidden[part.Text], byField()))
		}
	}
	return out.String()
}

// escapeButSecrets makes a template of a text in which the {{NAME}} of a masked value stays, as pages are shown.
func escapeButSecrets(text string, masks []string) string {
	text = secret.Escape(text)
	for pair := range slices.Chunk(masks, 2) {
		text = strings.ReplaceAll(text, "{{{{"+pair[0]+"}}", "{{"+pair[0]+"}}")
	}
	return text
}

// hideCredentials replaces those in the template of an address, of a header or of a flow's variable.
func (h *hiddenValues) hideCredentials(kind verb.Kind, template string) string {
	switch kind {
	case verb.Address, verb.AddressPart:
		return h.hideInURL(template)
	case verb.Header:
		if m := headerParts.FindStringSubmatch(template); m != nil && redact.IsCredential(m[1], strings.TrimSpace(m[3])) {
			return m[1] + m[2] + h.hideTemplate(variableFor(m[1]), m[3])
		}
	case verb.Variable:
		name, value, _ := strings.Cut(template, "=")
		if verb.IsRef(name) {
			return name + "=" + h.hideTemplate(variableFor(name), value)
		}
		return name + "=" + h.hideTemplate(name, value)
	}
	return template
}

// hideTemplate leaves alone a template that is empty or has a secret.
func (h *hiddenValues) hideTemplate(name, template string) string {
	if parts := secret.Parse(template); len(parts) == 1 && parts[0].Name == "" {
		return h.hide(name, parts[0].Text)
	}
	return template
}

func (h *hiddenValues) hideInURL(address string) string {
	if m := urlUser.FindStringSubmatch(address); m != nil && m[1] != "" {
		address = m[1] + m[2] + h.hideTemplate("URL_PASSWORD", m[3]) + "@" + address[len(m[0]):]
	}
	return urlPair.ReplaceAllStringFunc(address, func(pair string) string {
		if m := urlPair.FindStringSubmatch(pair); m[3] != redact.Stars && redact.IsCredential(m[2], m[3]) {
			return m[1] + m[2] + "=" + h.hideTemplate(variableFor(m[2]), m[3])
		}
		return pair
	})
}

// variables gives hidden values their names as a flow is written, and replaces them and the secrets wherever they occur.
type variables struct {
	// values are hiddenCount hidden values, and then the client's secrets.
	values      hiddenValues
	hiddenCount int
	masker      core.Masker
	names       map[int]string
	// needed are the variables that were used, and secrets the secrets, in order.
	needed, secrets []string
}

func newVariables(hidden hiddenValues, masks []string) *variables {
	v := &variables{values: slices.Clone(hidden), hiddenCount: len(hidden), names: map[int]string{}}
	for pair := range slices.Chunk(masks, 2) {
		v.values = append(v.values, hiddenValue{pair[0], pair[1]})
	}
	var pairs []string
	for i, value := range slices.Backward(v.values) {
		pairs = append(pairs, hiddenName(i), value.value)
	}
	v.masker = core.NewMasker(pairs...)
	return v
}

// final returns a recorded template as the file has it.
func (v *variables) final(template string) string {
	var out strings.Builder
	for _, part := range secret.Parse(template) {
		text := "{{" + part.Name + "}}"
		if part.Name == "" {
			text = v.masker.Mask(part.Text)
		} else if flow.IsStandIn(part.Name) {
			out.WriteString(text)
			continue
		} else if !hiddenMark.MatchString(text) {
			out.WriteString(useName(&v.secrets, part.Name))
			continue
		}
		done := 0
		for _, at := range hiddenMark.FindAllStringSubmatchIndex(text, -1) {
			if index, err := strconv.Atoi(text[at[2]:at[3]]); err == nil && index < len(v.values) {
				out.WriteString(secret.Escape(text[done:at[0]]) + v.placeholder(index))
				done = at[1]
			}
		}
		out.WriteString(secret.Escape(text[done:]))
	}
	return out.String()
}

func (v *variables) placeholder(index int) string {
	base := v.values[index].name
	if index >= v.hiddenCount {
		return useName(&v.secrets, base)
	}
	if v.names[index] == "" {
		name := base
		isSecret := func(value hiddenValue) bool { return value.name == name }
		for n := 2; slices.Contains(v.needed, name) || slices.ContainsFunc(v.values[v.hiddenCount:], isSecret); n++ {
			name = fmt.Sprint(base, "_", n)
		}
		v.names[index] = name
	}
	return useName(&v.needed, v.names[index])
}

// useName adds a name to a list that lacks it, and returns its placeholder.
func useName(used *[]string, name string) string {
	if !slices.Contains(*used, name) {
		*used = append(*used, name)
	}
	return "{{" + name + "}}"
}
