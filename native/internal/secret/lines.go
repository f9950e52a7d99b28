package secret

import (
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/redact"
)

// Redact masks secrets, what was typed into secret fields, card numbers and the credentials of addresses, anywhere in a text.
func (k *Keyring) Redact(text string) string { return k.Typed().Redact(k.Masker.Mask(text)) }

// MaskTyped masks secrets and what was typed into secret fields, for a redact.Redactor, which does the rest.
func (k *Keyring) MaskTyped(text string) string { return k.Typed().Mask(k.Masker.Mask(text)) }

// Line words a notice without its credentials. A kind that is not named here is redacted whole.
func (k *Keyring) Line(e event.Event) string {
	switch told := e.(type) {
	case event.FromEngine: // It was redacted as it came from there.
		return told.Line()
	case event.Result, event.Download, event.FlowSaved, event.Saved, event.SavedTable: // These are of use only as they are.
		return k.Masker.Mask(told.Line())
	case event.Copied: // So is a link that a page offers for copying.
		return redact.Cards(k.MaskTyped(told.Line()))
	case event.Console: // A line cuts and escapes its text, which would keep a credential from being recognised.
		told.Text = k.anywhere(told.Text)
		e = told
	case event.PageError:
		told.Text = k.anywhere(told.Text)
		e = told
	case event.Dialog:
		told.Message, told.Default = k.Redact(told.Message), k.Redact(told.Default)
		e = told
	}
	return k.Redact(e.Line())
}

// Lines is Line for each notice.
func (k *Keyring) Lines(events []event.Event) []string {
	lines := make([]string, len(events))
	for i, e := range events {
		lines[i] = k.Line(e)
	}
	return lines
}

func (k *Keyring) anywhere(text string) string { return k.Typed().Anywhere(k.Masker.Mask(text)) }
