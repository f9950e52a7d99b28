package page

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/page/traffic"
)

const (
	// A page that does not answer this soon is stopped before it is left.
	pingLimit = 3 * time.Second
	// The browser may answer a command this long before it says that the navigation has started.
	navigationNewsLimit = 500 * time.Millisecond
)

// Navigator takes a tab to other documents.
type Navigator struct {
	state       *state
	settler     *Settler
	dialogs     *Dialogs
	interceptor *traffic.Interceptor
}

// departure is one way to leave a page.
type departure struct {
	start func(context.Context) error
	// login, if not nil, answers the server's challenge.
	login *traffic.Login
	// reloading is the page's address if a form must not be sent there again unasked.
	reloading string
}

// Load loads a URL and waits for it to settle. If it fails to load, the tab
// keeps the page that it had.
func (n *Navigator) Load(ctx context.Context, address string) error {
	address, login := traffic.CutLogin(address)
	return n.load(ctx, address, login)
}

func (n *Navigator) load(ctx context.Context, address string, login *traffic.Login) error {
	s := n.state
	return n.leave(ctx, departure{login: login, start: func(ctx context.Context) error {
		limited, cancel := context.WithTimeout(ctx, commitLimit)
		defer cancel()
		result, err := cdpconn.Call(limited, s.main(), page.Navigate, page.NavigateParams{URL: address})
		switch {
		case ctx.Err() == nil && limited.Err() != nil:
			return abandonNavigation(s)
		case err != nil:
			return err
		case result.IsDownload:
			s.update(func() { s.expectNavigation(200 * time.Millisecond) })
		case result.ErrorText != "" && result.ErrorText != "net::ERR_HTTP_RESPONSE_CODE_FAILURE" && read(s, func() bool { return s.appLink == "" }):
			return cmp.Or(take(s, &s.aborted), error(&traffic.LoadError{URL: address, Cause: result.ErrorText}))
		}
		return nil
	}})
}

// Go moves through the tab's history by steps, or reloads it with zero.
func (n *Navigator) Go(ctx context.Context, steps int) error {
	s := n.state
	if steps == 0 {
		return n.leave(ctx, departure{start: n.reload, reloading: read(s, func() string { return s.url })})
	}
	return n.leave(ctx, departure{start: func(ctx context.Context) error {
		history, err := cdpconn.Call(ctx, s.main(), page.GetNavigationHistory, cdp.Empty{})
		if err != nil {
			return err
		}
		at := int(history.CurrentIndex) + steps
		if at < 0 || at >= len(history.Entries) {
			return errors.New("the tab's history has no page in that direction")
		}
		return cdpconn.Start(s.main(), page.NavigateToHistoryEntry, page.NavigateToHistoryEntryParams{EntryID: history.Entries[at].ID}).Err(ctx)
	}})
}

// reload is tried again for a moment, since the browser refuses it just after a document has come.
func (n *Navigator) reload(ctx context.Context) error {
	for deadline := time.Now().Add(pingLimit); ; time.Sleep(recheckEvery) {
		err := cdpconn.Start(n.state.main(), page.Reload, page.ReloadParams{}).Err(ctx)
		if !cdpconn.Refused(err) || cdpconn.SessionEnded(err) || time.Now().After(deadline) {
			return err
		}
	}
}

func (n *Navigator) leave(ctx context.Context, d departure) error {
	s := n.state
	if open := n.dialogs.current(); open != nil {
		if err := n.dialogs.close(ctx, open, false, ""); err != nil {
			return err
		}
		if open.asksToLeave() { // The end of the navigation that it stopped would end this one too.
			_ = ping(ctx, s, pingLimit)
		}
	}
	if d.login != nil {
		n.interceptor.UseLogin(d.login)
	}
	err := n.interceptor.WatchNavigation(s.main(), d.reloading).Err(ctx)
	if err == nil {
		s.update(func() {
			s.aborted, s.appLink = nil, "" // They are about an earlier navigation.
			s.expectNavigation(navigationNewsLimit)
		})
		err = n.settler.Act(ctx, func() error { return d.start(ctx) })
	}
	return n.conclude(ctx, err)
}

// conclude ends the watch over a navigation, unless "Leave this page?" holds it up.
// If it was stopped for a question, that becomes the tab's dialog.
func (n *Navigator) conclude(ctx context.Context, err error) error {
	s := n.state
	if open := n.dialogs.current(); open != nil && open.asksToLeave() {
		return err
	}
	login := n.interceptor.EndNavigation(s.main())
	if err == nil {
		err = take(s, &s.aborted)
	}
	var question *dialog
	if challenge, ok := errors.AsType[*traffic.Challenge](err); ok {
		question = loginDialog(challenge, login.WasRefused(challenge), retryLoad)
	} else if errors.Is(err, traffic.ErrResubmission) {
		question = resubmissionDialog()
	} else if failure, ok := errors.AsType[*traffic.LoadError](err); ok {
		failure.Explain(ctx, s.main(), s.id)
	}
	if question == nil {
		return err
	}
	s.update(func() { s.dialog = question })
	return ErrDialog
}

// Responds says whether the page takes commands and input. It does not if it has
// crashed, if a prompt covers it, if it is closed to extensions, or if a script holds it, which is then stopped.
func (n *Navigator) Responds(ctx context.Context) bool {
	s := n.state
	if read(s, func() bool { return errors.Is(s.broken, ErrCrashed) }) {
		return false
	}
	if read(s, func() bool { return s.covered }) && n.settler.isCovered(ctx) {
		return false
	}
	if holdsCommands(s) {
		return true
	}
	err := ping(ctx, s, pingLimit)
	if errors.Is(err, context.DeadlineExceeded) {
		cdpconn.Start(s.main(), runtime.TerminateExecution, cdp.Empty{})
		return false
	}
	// chrome.debugger has no error codes, only this text.
	return err == nil || !strings.Contains(err.Error(), "Cannot access")
}

// AwaitBarred waits a moment for a new tab to go, or try to go, to a barred
// host, and returns the cause if it does.
func (n *Navigator) AwaitBarred(ctx context.Context) (cause error) {
	s, hosts := n.state, n.interceptor.Hosts()
	if !hosts.Limited() {
		return nil
	}
	s.await(ctx, time.Now().Add(popupLimit), func() bool {
		cause = s.aborted
		if cause == nil && !hosts.Allow(s.url) {
			cause = hosts.Barred(s.url)
		}
		return cause != nil
	})
	return cause
}
