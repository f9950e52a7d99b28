package input

import (
	"context"
	"strconv"
	"strings"
	"unicode"

	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page"
)

// Type replaces a field's content, or the one occurrence of Replace in it.
type Type struct {
	inView
	Text       string
	Replace    string
	PressEnter bool
	// Secrets are the secret values in Text and Replace. With any, it goes in as SecretText.
	Secrets []string
	// Note, if not nil, hears of the texts if the field is secret.
	Note SecretNote
}

// typingPlan is the Plan of typing.js.
type typingPlan struct {
	How   string `json:"how"`
	Text  string `json:"text"`
	Empty bool   `json:"empty"`
	// Secret is the label of a secret field.
	Secret string `json:"secret"`
}

// Do focuses the field and enters the text.
func (t Type) Do(ctx context.Context, e page.Element) error {
	var plan typingPlan
	if err := e.Call(ctx, &plan, "prepare", t.Text, t.Replace); err != nil {
		return err
	}
	if plan.Secret != "" && t.Note != nil {
		t.Note(plan.Secret, t.Text)
		t.Note(plan.Secret, t.Replace)
	}
	err := plan.follow(ctx, e, t.Secrets)
	if event.IsRefusal(err) {
		return Incomplete("%s, after typing had begun", err)
	}
	if err != nil || !t.PressEnter {
		return err
	}
	if _, err := TypedOutcome(ctx, e, false); err != nil {
		return Incomplete("%s. Enter was not pressed", err)
	}
	return Keyboard{e.Tab}.Type(ctx, "\n")
}

func (p typingPlan) follow(ctx context.Context, e page.Element, secrets []string) error {
	keys := Keyboard{e.Tab}
	switch p.How {
	case "set":
		return nil
	case "boxes":
		return fillCodeBoxes(ctx, e, p.Text, secrets)
	case "slider", "spinbutton":
		if len(secrets) > 0 {
			return Incomplete("%s takes no secret, since it is no text field", e)
		}
		wanted, err := strconv.ParseFloat(strings.TrimSpace(p.Text), 64)
		if err != nil {
			return Incomplete("%s takes a decimal number", e)
		}
		if p.How == "slider" {
			return slide(ctx, e, wanted)
		}
		return spin(ctx, e, wanted, p.Text)
	case "rich", "editor":
		// An editor keeps its own selection, which follows its own shortcut.
		if err := keys.pressNamed(ctx, "ControlOrMeta+a"); err != nil {
			return err
		}
		if err := e.Document.Call(ctx, nil, "nextFrame"); err != nil {
			return err
		}
	}
	switch {
	case p.Text == "" && p.Empty:
		return nil
	case p.Text == "":
		return keys.pressNamed(ctx, "Backspace")
	case len(secrets) > 0:
		return SecretText{Text: p.Text, Secrets: secrets, Paste: p.How == "editor" || p.How == "paste"}.Enter(ctx, e.Document)
	case p.How == "editor", p.How == "paste":
		return keys.Paste(ctx, p.Text)
	case p.How != "keys", strings.ContainsFunc(p.Text, unicode.IsControl):
		// As keys, these would close brackets, send a message or leave the field.
		return keys.insert(ctx, p.Text)
	}
	return keys.Type(ctx, p.Text)
}

// fillCodeBoxes types a character into each box, once that has the focus.
func fillCodeBoxes(ctx context.Context, e page.Element, code string, secrets []string) error {
	enter := Keyboard{e.Tab}.Type
	if len(secrets) > 0 {
		enter = func(ctx context.Context, char string) error {
			return SecretText{Text: char, Secrets: secrets}.Enter(ctx, e.Document)
		}
	}
	for i, char := range []rune(code) {
		inBox := true
		if i > 0 {
			if err := e.Document.Call(ctx, &inBox, "enterCodeBox", i); err != nil {
				return err
			}
		}
		if !inBox {
			return Incomplete("%s and the boxes after it took %d characters, and then the focus left them", e, i)
		}
		if err := enter(ctx, string(char)); err != nil {
			return err
		}
	}
	return nil
}
