package input

import (
	"cmp"
	"context"
	"strconv"
	"strings"
	"unicode"

	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page"
)

// Type replaces a field's content, or the one occurrence in it of Replace or of the words that its target names.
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
	if err := e.Call(ctx, &plan, "prepare", t.Text, cmp.Or(t.Replace, e.Words.Text)); err != nil {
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
		return fillCodeBoxes(ctx, Keyboard{e.Tab}, e.Document, p.Text, secrets)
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

// typeAtFocus is Type, and keeps pace with the boxes of a code if the focus is in one.
func (k Keyboard) typeAtFocus(ctx context.Context, doc *page.Document, text string) error {
	var code string
	if err := doc.Call(ctx, &code, "prepareBoxesAtFocus", text); err != nil {
		return err
	}
	if code == "" {
		return k.Type(ctx, text)
	}
	return fillCodeBoxes(ctx, k, doc, code, nil)
}

// fillCodeBoxes types a character into each box, once that has the focus.
func fillCodeBoxes(ctx context.Context, keys Keyboard, doc *page.Document, code string, secrets []string) error {
	enter := keys.Type
	if len(secrets) > 0 {
		enter = func(ctx context.Context, char string) error {
			return SecretText{Text: char, Secrets: secrets}.Enter(ctx, doc)
		}
	}
	for i, char := range []rune(code) {
		inBox := true
		if i > 0 {
			if err := doc.Call(ctx, &inBox, "enterCodeBox", i); err != nil {
				return err
			}
		}
		if !inBox {
			return Incomplete("the boxes took %d of the code's characters, and then the next one stayed disabled or did not get the focus", i)
		}
		if err := enter(ctx, string(char)); err != nil {
			return err
		}
	}
	return nil
}
