package input

import (
	"context"
	"regexp"
	"unicode/utf8"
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

// TypeAndNote is Type, with NoteSecret for each field that the text reaches.
func (k Keyboard) TypeAndNote(ctx context.Context, text string, note SecretNote) error {
	runs := [][]string{{text, text}}
	if utf8.RuneCountInString(text) <= maxTypedChars {
		runs = keysOfField.FindAllStringSubmatch(text, -1)
	}
	for _, run := range runs {
		if err := k.NoteSecret(ctx, run[1], note); err != nil {
			return err
		}
		if err := k.Type(ctx, run[0]); err != nil {
			return err
		}
	}
	return nil
}
