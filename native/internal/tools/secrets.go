package tools

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/native/internal/disk"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/page/input"
	"github.com/tabdelta/tabdelta/native/internal/page/picture"
	"github.com/tabdelta/tabdelta/native/internal/redact"
	"github.com/tabdelta/tabdelta/native/internal/secret"
)

// mask puts {{NAME}} in place of each secret's value, and escapes what a terminal would obey. Every reply passes through it,
// and so must a text before it is searched, cut or written to a file. For JSON, mask each string before it is encoded.
func (x *call) mask(text string) string { return redact.Controls(x.client.secrets.Masker.Mask(text)) }

// lines words notices without their credentials.
func (x *call) lines(events ...event.Event) string {
	return x.mask(strings.Join(x.client.secrets.Lines(events), "\n"))
}

// loadSecrets reads the caller's file anew for each call, so that an edit needs no restart.
func (x *call) loadSecrets(caller Caller) error {
	if path := caller.Settings.Secrets; path != "" {
		if err := x.client.secrets.Load(disk.Resolve(caller.Dir, path)); err != nil {
			return err
		}
	}
	x.policy.SecretFiles = x.client.secrets.Paths()
	return nil
}

// secretFinder finds what a picture must hide. It is nil if there are no secrets, which spares the search.
func (x *call) secretFinder() picture.Finder {
	if masker := x.client.secrets.Masker; len(masker.Pairs()) > 0 {
		return masker.Find
	}
	return nil
}

// typedInSecretField is an input.SecretNote. The text is masked from now on, also if its step is not recorded.
func (x *call) typedInSecretField(label, text string) {
	x.client.secrets.NoteTyped(text)
	if text != "" && x.client.secrets.Masker.Mask(text) == text {
		x.draft.TypedInSecretField(label, text)
		if row := x.row(); row != nil {
			row.typedInSecretField(label, text)
		}
	}
}

// pressedInSecretField is typedInSecretField for the character of one key.
func (x *call) pressedInSecretField(label, character string) {
	x.client.secrets.NoteTyped(x.draft.PressedInSecretField(label, character))
}

// typing is an action that types templates. It reveals their secrets anew for
// each element that it is aimed at, if that element's document may have them.
type typing struct {
	input.Action
	keyring *secret.Keyring
	texts   []secret.Text
	// build makes the action from the texts, and the values of the secrets in them.
	build func(texts, secrets []string) input.Action
}

func newTyping(keyring *secret.Keyring, build func(texts, secrets []string) input.Action, templates ...string) (*typing, error) {
	t := &typing{keyring: keyring, build: build}
	for _, template := range templates {
		text, err := keyring.Parse(template)
		if err != nil {
			return nil, err
		}
		t.texts = append(t.texts, text)
	}
	return t, nil
}

func (t *typing) Aim(ctx context.Context, e page.Element) (err error) {
	var origin string
	if slices.ContainsFunc(t.texts, secret.Text.HasSecret) {
		if origin, err = e.Document.Origin(ctx); err != nil {
			return err
		}
	}
	if refusal := t.keyring.AsSecret(t.texts[0]); refusal != nil {
		var isSecret bool
		if err := e.Call(ctx, &isSecret, "isSecretField"); err != nil || isSecret {
			return cmp.Or(err, refusal)
		}
	}
	var texts, secrets []string
	for _, text := range t.texts {
		revealed, values, err := t.keyring.Reveal(ctx, text, origin)
		if err != nil {
			return err
		}
		texts, secrets = append(texts, revealed), append(secrets, values...)
	}
	t.Action = t.build(texts, secrets)
	return t.Action.Aim(ctx, e)
}

// enterAtFocus types or pastes a text. A tab in it may move the focus, so each
// secret is checked against the document that has the focus when its turn comes.
func enterAtFocus(ctx context.Context, v *visit, text secret.Text, paste bool) error {
	keys := input.Keyboard{Tab: v.tab}
	parts := []secret.Text{text}
	if text.HasSecret() && !paste {
		_, origin, err := keys.Focus(ctx)
		if err == nil {
			err = text.CheckOrigin(origin)
		}
		if err != nil {
			return err
		}
		parts = slices.Collect(slices.Chunk(text, 1))
	}
	for i, part := range parts {
		err := enterPart(ctx, v, part, paste)
		if i > 0 && event.IsRefusal(err) {
			return input.Incomplete("%s. The text before it was typed", err)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func enterPart(ctx context.Context, v *visit, text secret.Text, paste bool) (err error) {
	keys := input.Keyboard{Tab: v.tab}
	var focus *page.Document
	var origin string
	if text.HasSecret() {
		if focus, origin, err = keys.Focus(ctx); err != nil {
			return err
		}
	}
	revealed, secrets, err := v.client.secrets.Reveal(ctx, text, origin)
	switch {
	case err != nil:
		return err
	case focus != nil:
		return input.Checked(ctx, focus, revealed, func() error {
			return input.SecretText{Text: revealed, Secrets: secrets, Paste: paste}.Enter(ctx, focus)
		})
	}
	return keys.Enter(ctx, input.Entry{Text: revealed, Paste: paste, Note: v.typedInSecretField, AsSecret: v.client.secrets.AsSecret(text)})
}

// revealAnswer returns the answer for the open dialog, if the frame that opened it may have its secrets.
func revealAnswer(ctx context.Context, v *visit, template *string) (*string, error) {
	address, open := v.tab.Dialogs.Opener()
	if template == nil || !open {
		return template, nil
	}
	text, err := v.client.secrets.Parse(*template)
	if dialog, _ := v.tab.Dialogs.Open(); err == nil && dialog.Kind == event.LoginDialog {
		err = v.client.secrets.AsSecret(text)
	}
	if err != nil {
		return nil, err
	}
	answer, _, err := v.client.secrets.Reveal(ctx, text, address)
	if now, _ := v.tab.Dialogs.Opener(); err == nil && now != address { // A one-time code may have been awaited.
		err = event.Refuse("another dialog has opened meanwhile")
	}
	return &answer, err
}
