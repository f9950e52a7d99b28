package page

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page/traffic"
)

// Dialogs is what a page has asked the browser to open: a dialog, a file
// chooser or a native drag. Each waits for tabdelta in place of a person.
type Dialogs struct {
	state     *state
	settler   *Settler
	navigator *Navigator
}

// dialog is the page's own, or a question that is asked in place of the browser's prompt.
type dialog struct {
	event.Dialog
	// opener is the address of the frame or the server that asks.
	opener string
	// native says that the browser holds the page until it has the answer.
	native bool
	retry  retry
}

// retry is what follows a yes to a question.
type retry int

const (
	// retryNothing is for a request of the page's, which only the page can repeat.
	retryNothing retry = iota
	retryLoad
	retryReload
)

func pageDialog(e *page.EventJavascriptDialogOpening) *dialog {
	return &dialog{Dialog: event.Dialog{Kind: string(e.Type), Message: e.Message, Default: e.DefaultPrompt}, opener: e.URL, native: true}
}

func loginDialog(c *traffic.Challenge, refused bool, then retry) *dialog {
	message := event.LoginMessage(traffic.Origin(c.URL), c.Realm, refused)
	return &dialog{Dialog: event.Dialog{Kind: event.LoginDialog, Message: message}, opener: c.URL, retry: then}
}

func resubmissionDialog() *dialog {
	return &dialog{Dialog: event.Dialog{Kind: event.ResubmissionDialog, Message: event.ResubmissionMessage}, retry: retryReload}
}

func (d *dialog) asksToLeave() bool { return d.Kind == string(page.DialogTypeBeforeunload) }

func (d *Dialogs) current() *dialog { return read(d.state, func() *dialog { return d.state.dialog }) }

// Open returns the dialog that is open, if one is.
func (d *Dialogs) Open() (event.Dialog, bool) {
	if open := d.current(); open != nil {
		return open.Dialog, true
	}
	return event.Dialog{}, false
}

// Opener returns the address of the frame or the server whose dialog is open, if one is.
func (d *Dialogs) Opener() (address string, open bool) {
	if dialog := d.current(); dialog != nil {
		return dialog.opener, true
	}
	return "", false
}

// Answer closes the open dialog and waits for what follows. A nil text is the prompt's default.
func (d *Dialogs) Answer(ctx context.Context, accept bool, text *string) error {
	s, open := d.state, d.current()
	if open == nil {
		return errors.New("no dialog is open")
	}
	if text == nil {
		text = &open.Default
	}
	if !open.native && accept {
		return d.retry(ctx, open, *text)
	}
	if open.asksToLeave() && accept {
		s.update(func() { s.expectNavigation(navigationNewsLimit) })
	}
	err := d.settler.finish(ctx, func() error { return d.close(ctx, open, accept, *text) }, nil)
	if open.asksToLeave() {
		return d.navigator.conclude(ctx, err)
	}
	return err
}

// retry does again what a question has stopped.
func (d *Dialogs) retry(ctx context.Context, question *dialog, answer string) error {
	var login *traffic.Login
	if question.Kind == event.LoginDialog {
		user, password, both := strings.Cut(answer, ":")
		if !both {
			return errors.New("a login takes user:password as its text")
		}
		login = traffic.NewLogin(question.opener, user, password)
	}
	switch question.retry {
	case retryLoad:
		return d.navigator.load(ctx, question.opener, login)
	case retryReload:
		return d.navigator.leave(ctx, departure{login: login, start: d.navigator.reload})
	}
	d.navigator.interceptor.UseLogin(login)
	d.settler.documents.notices.Add(event.LoginKept{})
	return d.settler.finish(ctx, func() error {
		return cmp.Or(d.close(ctx, question, false, ""), d.navigator.interceptor.Enable(d.state.main()).Err(ctx))
	}, nil)
}

func (d *Dialogs) close(ctx context.Context, open *dialog, accept bool, text string) error {
	s := d.state
	s.update(func() {
		if open.asksToLeave() && !accept {
			s.navigation = idle
		}
		s.dialog = nil
	})
	switch {
	case open.native:
		return cdpconn.Start(s.main(), page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: accept, PromptText: text}).Err(ctx)
	case open.retry == retryNothing: // The browser's prompt goes with the request that waits at it.
		return cdpconn.Start(s.main(), page.StopLoading, cdp.Empty{}).Err(ctx)
	}
	return nil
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
