package input

import (
	"context"
	"strconv"

	"github.com/tabdelta/tabdelta/native/internal/page"
)

// fieldState is fields.js's answer: how an element takes a value, and whether
// it is ticked or takes several options or files.
type fieldState struct {
	Kind string `json:"kind"`
	On   bool   `json:"on"`
}

// Fill gives any kind of field a value.
type Fill struct {
	Value string
	// Whole is that of Select.
	Whole bool
	// Secrets are those in the value, which can then only be typed.
	Secrets []string
	// Note is that of Type.
	Note   SecretNote
	action Action
}

// Aim chooses the action that suits the field, and aims it.
func (f *Fill) Aim(ctx context.Context, e page.Element) error {
	var field fieldState
	if err := e.Call(ctx, &field, "inspect"); err != nil {
		return err
	}
	write := Write{Type{Text: f.Value, Secrets: f.Secrets, Note: f.Note}}
	var takesDate bool
	if write.mayBeDate() {
		if err := e.Call(ctx, &takesDate, "takesDate", f.Value); err != nil {
			return err
		}
	}
	on, notBool := strconv.ParseBool(f.Value)
	switch {
	case takesDate:
		f.action = write
	case field.Kind == "suggesting" && len(f.Secrets) == 0:
		f.action = suggest{text: f.Value, whole: f.Whole}
	case field.Kind == "text", field.Kind == "link", field.Kind == "suggesting":
		f.action = write
	case len(f.Secrets) > 0:
		return e.Refuse("is no text field, so it takes no secret")
	case field.Kind == "select", field.Kind == "picker":
		f.action = &Select{Text: f.Value, By: ByEither, Whole: f.Whole}
	case field.Kind == "file":
		return e.Refuse("is a file input; use file_upload")
	case notBool != nil:
		return e.Refuse(`takes "true" or "false"`)
	case on == field.On:
		f.action = focus{}
	case !on && field.Kind == "radio":
		return e.Refuse(`cannot be switched off; set another of its group to "true"`)
	default:
		f.action = &Click{}
	}
	return f.action.Aim(ctx, e)
}

// Do does that action.
func (f *Fill) Do(ctx context.Context, e page.Element) error { return f.action.Do(ctx, e) }

// Chose says whether the value was given by a choice, which other fields may depend on.
func (f *Fill) Chose() bool {
	switch f.action.(type) {
	case *Select, *Click, suggest:
		return true
	}
	return false
}

// CheckChoice fails if a box or a native select does not hold its value, now that the page has settled.
func (f *Fill) CheckChoice(ctx context.Context, e page.Element) error {
	if choice, ok := f.action.(*Select); ok {
		return choice.Verify(ctx, e)
	}
	return f.checkTick(ctx, e)
}

// Typed says whether the value was given as text.
func (f *Fill) Typed() bool {
	_, typed := f.action.(Write)
	return typed
}

// focus is all that a box needs which is already as it should be.
type focus struct{}

func (focus) Aim(context.Context, page.Element) error { return nil }

func (focus) Do(ctx context.Context, e page.Element) error { return e.Call(ctx, nil, "focus") }
