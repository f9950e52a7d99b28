package input

import (
	"context"
	"strconv"
	"strings"
	"unicode"

	"github.com/tabdelta/tabdelta/native/internal/page"
)

const maxSliderSteps = 1000

// Type replaces a field's content.
type Type struct {
	inView
	Text       string
	PressEnter bool
}

// Do focuses the field and enters the text.
func (t Type) Do(ctx context.Context, e page.Element) error {
	if err := t.replace(ctx, e); err != nil || !t.PressEnter {
		return err
	}
	return Keyboard{e.Tab}.Type(ctx, "\n")
}

func (t Type) replace(ctx context.Context, e page.Element) error {
	keys := Keyboard{e.Tab}
	var field struct {
		How   string `json:"how"`
		Empty bool   `json:"empty"`
	}
	if err := e.Call(ctx, &field, "prepare", t.Text); err != nil || field.How == "set" {
		return err
	}
	if field.How == "slider" {
		wanted, _ := strconv.ParseFloat(strings.TrimSpace(t.Text), 64) // The page has checked it.
		return slide(ctx, e, wanted)
	}
	if field.How == "editor" {
		// An editor keeps its own selection, which follows its own shortcut.
		if err := keys.pressNamed(ctx, "ControlOrMeta+a"); err != nil {
			return err
		}
		if err := e.Document.Call(ctx, nil, "nextFrame"); err != nil {
			return err
		}
	}
	switch {
	case t.Text == "" && field.Empty:
		return nil
	case t.Text == "":
		return keys.pressNamed(ctx, "Backspace")
	case field.How == "editor", strings.ContainsFunc(t.Text, unicode.IsControl):
		// As keys, these would close brackets, send a message or leave the field.
		return keys.insert(ctx, t.Text)
	}
	return keys.Type(ctx, t.Text)
}

// slide steps a slider of the page's own with the arrow keys, until it reaches or passes a value.
func slide(ctx context.Context, e page.Element, wanted float64) error {
	var at float64
	err := e.Call(ctx, &at, "sliderValue")
	key, rising := "ArrowLeft", at < wanted
	if rising {
		key = "ArrowRight"
	}
	for step := 0; err == nil && step < maxSliderSteps && at != wanted && at < wanted == rising; step++ {
		before := at
		if err = (Keyboard{e.Tab}).pressNamed(ctx, key); err == nil {
			err = e.Call(ctx, &at, "sliderValue")
		}
		if at == before {
			break // It is at its end, which the reply shows.
		}
	}
	return err
}
