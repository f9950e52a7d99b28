package page

import (
	"context"
	"errors"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/event"
)

// Dialogs is what a page has asked the browser to open: a dialog, a file
// chooser or a native drag. Each waits for tabdelta in place of a person.
type Dialogs struct {
	state   *state
	settler *Settler
}

// Answer closes the open dialog and waits for what follows. A nil text is the prompt's default.
func (d *Dialogs) Answer(ctx context.Context, accept bool, text *string) error {
	s := d.state
	open := read(s, func() *page.EventJavascriptDialogOpening { return s.dialog })
	if open == nil {
		return errors.New("no dialog is open")
	}
	if text == nil {
		text = &open.DefaultPrompt
	}
	if open.Type == page.DialogTypeBeforeunload && accept {
		s.update(func() { s.expectNavigation(navigationNewsLimit) })
	}
	answer := page.HandleJavaScriptDialogParams{Accept: accept, PromptText: *text}
	return d.settler.finish(ctx, func() error { return d.close(ctx, answer) }, nil)
}

// Opener returns the address of the frame whose dialog is open, if one is.
func (d *Dialogs) Opener() (address string, open bool) {
	s := d.state
	if dialog := read(s, func() *page.EventJavascriptDialogOpening { return s.dialog }); dialog != nil {
		return dialog.URL, true
	}
	return "", false
}

func (d *Dialogs) close(ctx context.Context, answer page.HandleJavaScriptDialogParams) error {
	s := d.state
	s.update(func() {
		if s.dialog != nil && s.dialog.Type == page.DialogTypeBeforeunload && !answer.Accept {
			s.navigation = idle
		}
		s.dialog = nil
	})
	return cdpconn.Start(s.main(), page.HandleJavaScriptDialog, answer).Err(ctx)
}

// TakeChooser returns the file chooser that the page has opened or opens within a time, or nil.
func (d *Dialogs) TakeChooser(ctx context.Context, within time.Duration) *page.EventFileChooserOpened {
	s := d.state
	s.await(ctx, time.Now().Add(within), func() bool { return s.chooser != nil })
	return take(s, &s.chooser)
}

// TakeDrag returns the data of the native drag that the page has begun or begins within a time, or nil.
func (d *Dialogs) TakeDrag(ctx context.Context, within time.Duration) *input.DragData {
	s := d.state
	s.await(ctx, time.Now().Add(within), func() bool { return s.dragData != nil })
	return take(s, &s.dragData)
}

func (d *Dialogs) status() (events []event.Event) {
	s := d.state
	if take(s, &s.chooser) != nil {
		events = append(events, event.FileChooser{})
	}
	if open, isOpen := d.Open(); isOpen {
		events = append(events, open)
	}
	return events
}

// Open returns the alert, confirm or prompt that is open, if one is.
func (d *Dialogs) Open() (event.Dialog, bool) {
	s := d.state
	if open := read(s, func() *page.EventJavascriptDialogOpening { return s.dialog }); open != nil {
		return event.Dialog{Kind: string(open.Type), Message: open.Message, Default: open.DefaultPrompt}, true
	}
	return event.Dialog{}, false
}
