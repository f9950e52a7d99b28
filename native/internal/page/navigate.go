package page

import (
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

// Load loads a URL and waits for it to settle. If it fails to load, the tab
// keeps the page that it had.
func (n *Navigator) Load(ctx context.Context, address string) error {
	s := n.state
	return n.leave(ctx, func() error {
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
		case result.ErrorText != "" && result.ErrorText != "net::ERR_HTTP_RESPONSE_CODE_FAILURE":
			if cause := take(s, &s.aborted); cause != nil {
				return cause
			}
			return traffic.LoadError(address, result.ErrorText)
		}
		return nil
	})
}

// Go moves through the tab's history by steps, or reloads it with zero.
func (n *Navigator) Go(ctx context.Context, steps int) error {
	tab := n.state.main()
	return n.leave(ctx, func() error {
		if steps == 0 {
			return cdpconn.Start(tab, page.Reload, page.ReloadParams{}).Err(ctx)
		}
		history, err := cdpconn.Call(ctx, tab, page.GetNavigationHistory, cdp.Empty{})
		if err != nil {
			return err
		}
		at := int(history.CurrentIndex) + steps
		if at < 0 || at >= len(history.Entries) {
			return errors.New("the tab's history has no page in that direction")
		}
		return cdpconn.Start(tab, page.NavigateToHistoryEntry, page.NavigateToHistoryEntryParams{EntryID: history.Entries[at].ID}).Err(ctx)
	})
}

func (n *Navigator) leave(ctx context.Context, start func() error) error {
	s := n.state
	if read(s, func() bool { return s.dialog != nil }) {
		if err := n.dialogs.close(ctx, page.HandleJavaScriptDialogParams{}); err != nil {
			return err
		}
	}
	defer func() { n.interceptor.Enable(s.main()) }()
	if err := n.interceptor.WatchNavigation(s.main()).Err(ctx); err != nil {
		return err
	}
	s.update(func() {
		s.aborted = nil // It is about an earlier navigation.
		s.expectNavigation(navigationNewsLimit)
	})
	if err := n.settler.Act(ctx, start); err != nil {
		return err
	}
	return take(s, &s.aborted)
}

// Responds says whether the page takes commands. It does not if it has
// crashed, if it is closed to extensions, or if a script holds it, which is then stopped.
func (n *Navigator) Responds(ctx context.Context) bool {
	s := n.state
	if read(s, func() bool { return errors.Is(s.broken, ErrCrashed) }) {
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
	if len(hosts) == 0 {
		return nil
	}
	s.await(ctx, time.Now().Add(popupLimit), func() bool {
		cause = s.aborted
		if cause == nil && !hosts.Allow(s.url) {
			cause = traffic.Barred(s.url)
		}
		return cause != nil
	})
	return cause
}
