package input

import (
	"context"

	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page"
)

// SecretText is text that must reach one document and no other. Keys go to
// whatever has the focus when they arrive, so the document's own page script
// enters it. It goes in at once, and a page that echoes each key has no parts to show.
type SecretText struct {
	Text string `json:"text"`
	// Secrets are the values in the text. A field that changes one shows stars from then on.
	Secrets []string `json:"secrets"`
	Paste   bool     `json:"paste"`
}

// Enter puts the text in place of the selection at the document's focus.
func (s SecretText) Enter(ctx context.Context, doc *page.Document) error {
	var taken bool
	if err := doc.Call(ctx, &taken, "enterSecret", s); err != nil || taken {
		return err
	}
	return event.Refuse("the focus is in no field that takes text, so the secret was not typed; use type with a target")
}

// Focus returns the document that keys go to, and its origin.
func (k Keyboard) Focus(ctx context.Context) (doc *page.Document, origin string, err error) {
	documents, err := k.Tab.Settler.Documents(ctx)
	if err != nil {
		return nil, "", err
	}
	doc = focusedOf(ctx, documents)
	origin, err = doc.Origin(ctx)
	return doc, origin, err
}
