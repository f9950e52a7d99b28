package input

import (
	"cmp"
	"context"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/tabdelta/tabdelta/native/internal/event"
)

// SecretNote hears of a text that goes into a field whose value is secret, and of that field's label.
type SecretNote func(label, text string)

// keysOfField matches the keys up to and with those that may move the focus.
var keysOfField = regexp.MustCompile(`([^\t\r\n]*)[\t\r\n]*`)

// NoteSecret tells note of a text that is about to be entered, if the focus is in a secret field.
func (k Keyboard) NoteSecret(ctx context.Context, text string, note SecretNote) error {
	documents := k.Tab.Documents.All()
	if len(documents) == 0 || text == "" {
		return nil
	}
	var label string
	err := focusedOf(ctx, documents).Call(ctx, &label, "secretFocus", text)
	if label != "" {
		note(label, text)
	}
	return err
}

// Entry is a text for the focus, with no secret of a file in it.
type Entry struct {
	Text  string
	Paste bool
	Note  SecretNote
	// AsSecret, if not nil, is the refusal of the text's {{NAME}} in a secret field.
	AsSecret error
}

// Enter types or pastes a text. Each field that it reaches is noted and checked before a key leaves or submits it.
func (k Keyboard) Enter(ctx context.Context, e Entry) error {
	runs := [][]string{{e.Text, e.Text}}
	if !e.Paste && utf8.RuneCountInString(e.Text) <= maxTypedChars {
		runs = keysOfField.FindAllStringSubmatch(e.Text, -1)
	}
	for i, run := range runs {
		e.Text = run[1]
		err := k.enterInField(ctx, e)
		if i > 0 && event.IsRefusal(err) {
			return Incomplete("%s. The text before it was typed", err)
		}
		if err == nil {
			err = k.Type(ctx, run[0][len(run[1]):])
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (k Keyboard) enterInField(ctx context.Context, e Entry) error {
	enter := k.Type
	if e.Paste {
		enter = k.Paste
	}
	documents := k.Tab.Documents.All()
	if len(documents) == 0 || e.Text == "" {
		return enter(ctx, e.Text)
	}
	doc := focusedOf(ctx, documents)
	if e.AsSecret != nil && strings.Contains(e.Text, "{{") {
		var isSecret bool
		if err := doc.Call(ctx, &isSecret, "isSecretField"); err != nil || isSecret {
			return cmp.Or(err, e.AsSecret)
		}
	}
	return Checked(ctx, doc, e.Text, func() error {
		if err := k.NoteSecret(ctx, e.Text, e.Note); err != nil {
			return err
		}
		if e.Paste {
			return k.Paste(ctx, e.Text)
		}
		return k.typeAtFocus(ctx, doc, e.Text)
	})
}
