package page

import (
	"context"
	"errors"
	"time"

	"github.com/chromedp/cdproto/page"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// AnswerDialog closes the open dialog and waits for what follows.
func (t *Tab) AnswerDialog(ctx context.Context, accept bool, text *string) error {
	d := read(t, func() *page.EventJavascriptDialogOpening { return t.dialog })
	if d == nil {
		return errors.New("no dialog is open")
	}
	if text == nil {
		text = &d.DefaultPrompt
	}
	if d.Type == page.DialogTypeBeforeunload && accept {
		t.update(func() { t.quietFrom = time.Now().Add(500 * time.Millisecond) })
	}
	// The action that opened the dialog goes on from where it stopped.
	return t.finish(ctx, func() error { return t.answer(ctx, accept, *text) }, nil)
}

func (t *Tab) answer(ctx context.Context, accept bool, text string) error {
	t.update(func() {
		if t.dialog != nil && t.dialog.Type == page.DialogTypeBeforeunload && !accept {
			t.navigation = idle
		}
		t.dialog = nil
	})
	return cdpconn.Start(t.main(), page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: accept, PromptText: text}).Err(ctx)
}
