// Package flow reads files of steps, with their variables and the flows that
// they run. It makes their steps ready to run, and says what a run came to.
package flow

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/secret"
	"github.com/tabdelta/tabdelta/native/internal/steps"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

// Step is one step of a flow.
type Step struct {
	// File is the path to show, and Folder where the step's own paths start.
	File, Folder string
	Line         int
	// Words are templates, as the file has them.
	Words    []string
	Comments []string
	// Bound are the templates that the flows around it have given to its variables.
	Bound map[string]string
}

// Place is FILE:LINE, or the number of a step that is written in an each.
func (s Step) Place() string {
	if s.File == "" {
		return fmt.Sprint("step ", s.Line)
	}
	return fmt.Sprintf("%s:%d", s.File, s.Line)
}

// String is the step as it is written, with its variables by name.
func (s Step) String() string { return steps.Join(s.Words) }

// Error is a fault at a step.
type Error struct {
	Place string
	Cause error
}

func (e Error) Error() string { return e.Place + ": " + e.Cause.Error() }
func (e Error) Unwrap() error { return e.Cause }

// Fail returns the error with the step's place.
func (s Step) Fail(cause error) error { return Error{s.Place(), cause} }

// Vars are the values of variables.
type Vars map[string]string

// ParseVars reads words of the form NAME=VALUE. It quotes none of a bad one, which may be a password.
func ParseVars(words []string) (Vars, error) {
	vars := Vars{}
	for _, word := range words {
		name, value, found := strings.Cut(word, "=")
		if !found || !secret.IsName(name) {
			return nil, errors.New("--var takes NAME=VALUE, with letters, digits and _ in the name")
		}
		vars[name] = value
	}
	return vars, nil
}

// Parse reads the step with its variables filled in. Its texts are still templates.
func (s Step) Parse(vars Vars) (verb.Step, error) {
	words := s.expand(vars)
	for i, word := range words {
		if !strings.HasPrefix(s.Words[i], "-") { // The value of a variable is never a flag.
			words[i] = verb.AsText(word)
		}
	}
	return verb.Parse(words)
}

// expand returns the step's words with the variables filled in. They are still
// templates, in which the names that are left stand for secrets. The steps of an each
// stay as they are: a value goes into their words once those are split, so that it cannot become a step.
func (s Step) expand(vars Vars) []string {
	words, ownSteps := slices.Clone(s.Words), verb.StepsWord(s.Words)
	for i, word := range s.Words {
		if i == ownSteps {
			continue
		}
		words[i] = fill(s.bind(word), func(name string) (string, bool) {
			value, given := vars[name]
			return secret.Escape(value), given
		})
	}
	return words
}

func (s Step) bind(template string) string {
	return fill(template, func(name string) (string, bool) {
		bound, given := s.Bound[name]
		return bound, given
	})
}

func fill(template string, lookUp func(name string) (string, bool)) string {
	var parts []secret.Part
	for _, part := range secret.Parse(template) {
		if filled, given := lookUp(part.Name); given && part.Name != "" {
			parts = append(parts, secret.Parse(filled)...)
		} else {
			parts = append(parts, part)
		}
	}
	return join(parts)
}

// join returns the template of some parts. Texts that adjoin are escaped as one, or a brace of each could open a name.
func join(parts []secret.Part) string {
	var out, text strings.Builder
	for _, part := range parts {
		text.WriteString(part.Text)
		if part.Name != "" {
			out.WriteString(secret.Escape(text.String()) + part.Source())
			text.Reset()
		}
	}
	return out.String() + secret.Escape(text.String())
}

// unfilled returns the names in the step that are no variable's.
func (s Step) unfilled(vars Vars) (names []string) {
	ownSteps := verb.StepsWord(s.Words)
	for i, word := range s.expand(vars) {
		for _, part := range secret.Parse(word) {
			if i != ownSteps && part.Name != "" && !slices.Contains(names, part.Name) {
				names = append(names, part.Name)
			}
		}
	}
	return names
}

// undefined is the error for a name that is neither a variable nor a secret.
func undefined(name string) error {
	return fmt.Errorf("{{%s}} is not defined; give --var %[1]s=VALUE or a secret of that name, or write {{{{ for a literal {{", core.Escape(name, 60))
}

// Text returns the text that a template stands for where nothing is typed. A secret stays {{NAME}}, as pages are shown.
func Text(template string) string {
	var out strings.Builder
	for _, part := range secret.Parse(template) {
		if part.Name != "" {
			part.Text = part.Source()
		}
		out.WriteString(part.Text)
	}
	return out.String()
}
