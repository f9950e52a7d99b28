package page

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/tabdelta/tabdelta/core"
)

// A refusal lists this many characters of a select's options.
const maxOptionChars = 3000

const maxSliderSteps = 1000

// fieldState is fields.js's answer: how an element takes a value, and whether
// it is ticked or open.
type fieldState struct {
	Kind string `json:"kind"`
	On   bool   `json:"on"`
}

// Replace replaces a field's content.
func (t *Tab) Replace(ctx context.Context, e Element, text string) error {
	if _, err := t.locate(ctx, e, false); err != nil {
		return err
	}
	var field struct {
		How   string `json:"how"`
		Empty bool   `json:"empty"`
	}
	if err := e.call(ctx, &field, "prepare", text); err != nil || field.How == "set" {
		return err
	}
	if field.How == "slider" {
		wanted, _ := strconv.ParseFloat(strings.TrimSpace(text), 64) // the page has checked it
		return t.slide(ctx, e, wanted)
	}
	if field.How == "editor" {
		// An editor keeps its own selection, which follows its own shortcut.
		if err := t.pressNamed(ctx, "ControlOrMeta+a"); err != nil {
			return err
		}
		if err := e.world.call(ctx, nil, "nextFrame"); err != nil {
			return err
		}
	}
	switch {
	case text == "" && field.Empty:
		return nil
	case text == "":
		return t.pressNamed(ctx, "Backspace")
	case field.How == "editor", strings.ContainsFunc(text, unicode.IsControl):
		// As keys, these would close brackets, send a message or leave the field.
		return t.insert(ctx, text)
	}
	return t.Type(ctx, text)
}

// slide steps a slider of the page's own with the arrow keys, until it reaches or passes a value.
func (t *Tab) slide(ctx context.Context, e Element, wanted float64) error {
	var at float64
	err := e.call(ctx, &at, "sliderValue")
	key, rising := "ArrowLeft", at < wanted
	if rising {
		key = "ArrowRight"
	}
	for step := 0; err == nil && step < maxSliderSteps && at != wanted && at < wanted == rising; step++ {
		before := at
		if err = t.pressNamed(ctx, key); err == nil {
			err = e.call(ctx, &at, "sliderValue")
		}
		if at == before {
			break // it is at its end, which the reply shows
		}
	}
	return err
}

// Choice says how an option is named.
type Choice string

// The ways to name an option.
const (
	ByLabel  Choice = "label"
	ByValue  Choice = "value"
	ByEither Choice = "either"
)

type options struct {
	ID      int      `json:"id"`
	Options []string `json:"options"`
}

func (o options) refuse(e Element, text string) error {
	list := "none"
	if len(o.Options) > 0 {
		list = core.Escape(strings.Join(o.Options, " | "), maxOptionChars)
	}
	return &Refusal{fmt.Sprintf("has no option %s; it has: %s", core.Quote(text, 80), list), &e}
}

// Select chooses an option of a native select or of an ARIA list. recapture
// lets the page scripts see a list that has just opened.
func (t *Tab) Select(ctx context.Context, e Element, text string, by Choice, recapture func() error) error {
	var state fieldState
	var found options
	if err := e.call(ctx, &state, "inspect"); err != nil {
		return err
	}
	if state.Kind == "select" {
		if _, err := t.locate(ctx, e, false); err != nil {
			return err
		}
		if err := e.call(ctx, &found, "choose", text, by); err != nil || found.Options == nil {
			return err
		}
		return found.refuse(e, text)
	}
	if e.Role != "combobox" && e.Role != "listbox" && e.Role != "button" {
		return &Refusal{"is not a select; click it instead", &e}
	}
	if !state.On {
		for _, step := range []func() error{func() error { return t.Click(ctx, e, Press{}) }, func() error { return t.Settle(ctx, e) }, recapture} {
			if err := step(); err != nil {
				return err
			}
		}
	}
	if err := e.call(ctx, &found, "findOption", text); err != nil {
		return err
	}
	if found.ID == 0 {
		return found.refuse(e, text)
	}
	e.ID = found.ID
	return t.Click(ctx, e, Press{})
}

// Fill gives any kind of field a value, and says whether it did so by a
// choice, which other fields may depend on.
func (t *Tab) Fill(ctx context.Context, e Element, value string, recapture func() error) (chose bool, err error) {
	var state fieldState
	if err := e.call(ctx, &state, "inspect"); err != nil {
		return false, err
	}
	switch state.Kind {
	case "text":
		return false, t.Replace(ctx, e, value)
	case "select", "picker":
		return true, t.Select(ctx, e, value, ByEither, recapture)
	case "file":
		return false, &Refusal{"is a file input; use file_upload", &e}
	}
	on, err := strconv.ParseBool(value)
	switch {
	case err != nil:
		return false, &Refusal{`takes "true" or "false"`, &e}
	case on == state.On:
		return false, e.call(ctx, nil, "focus")
	case !on && state.Kind == "radio":
		return false, &Refusal{`cannot be switched off; set another of its group to "true"`, &e}
	}
	return true, t.Click(ctx, e, Press{})
}
