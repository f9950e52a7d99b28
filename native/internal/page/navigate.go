package page

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// A page that does not answer this soon is stopped before it is left.
const pingLimit = 3 * time.Second

func loadError(address, cause string) error {
	return fmt.Errorf("%s did not load (%s); check the address and that its server runs", core.Quote(address, 200), cause)
}

// Navigate loads a URL and waits for it to settle. If it fails to load, the
// tab keeps the page that it had.
func (t *Tab) Navigate(ctx context.Context, address string) error {
	return t.leave(ctx, func() error {
		limited, cancel := context.WithTimeout(ctx, commitLimit)
		defer cancel()
		result, err := cdpconn.Call(limited, t.main(), page.Navigate, page.NavigateParams{URL: address})
		switch {
		case ctx.Err() == nil && limited.Err() != nil:
			return t.abandon()
		case err != nil:
			return err
		case result.IsDownload:
			t.update(func() { t.quietFrom = time.Now().Add(200 * time.Millisecond) })
		case result.ErrorText != "" && result.ErrorText != "net::ERR_HTTP_RESPONSE_CODE_FAILURE":
			if cause := t.takeAborted(); cause != nil {
				return cause
			}
			return loadError(address, result.ErrorText)
		}
		return nil
	})
}

func (t *Tab) takeAborted() (cause error) {
	t.update(func() { cause, t.aborted = t.aborted, nil })
	return cause
}

// Go moves through the tab's history by steps, or reloads it with zero.
func (t *Tab) Go(ctx context.Context, steps int) error {
	return t.leave(ctx, func() error {
		if steps == 0 {
			return cdpconn.Start(t.main(), page.Reload, page.ReloadParams{}).Err(ctx)
		}
		history, err := cdpconn.Call(ctx, t.main(), page.GetNavigationHistory, cdp.Empty{})
		if err != nil {
			return err
		}
		at := int(history.CurrentIndex) + steps
		if at < 0 || at >= len(history.Entries) {
			return errors.New("the tab's history has no page in that direction")
		}
		return cdpconn.Start(t.main(), page.NavigateToHistoryEntry, page.NavigateToHistoryEntryParams{EntryID: history.Entries[at].ID}).Err(ctx)
	})
}

func (t *Tab) leave(ctx context.Context, start func() error) error {
	if t.Info().Dialog {
		if err := t.answer(ctx, false, ""); err != nil {
			return err
		}
	}
	_ = t.takeAborted() // it is about an earlier navigation
	// The browser may answer a moment before it says that it has started.
	t.update(func() { t.quietFrom = time.Now().Add(500 * time.Millisecond) })
	t.intercept(t.main(), true)
	defer t.intercept(t.main(), false)
	if err := t.Act(ctx, start); err != nil {
		return err
	}
	return t.takeAborted()
}

// Responds says whether the page takes commands. It does not if it has
// crashed, if it is closed to extensions, or if a script holds it, which is then stopped.
func (t *Tab) Responds(ctx context.Context) bool {
	if errors.Is(t.Info().Broken, ErrCrashed) {
		return false
	}
	if read(t, func() bool { return t.dialog != nil || t.navigation == requested }) {
		return true
	}
	err := t.ping(ctx, pingLimit)
	if errors.Is(err, context.DeadlineExceeded) {
		cdpconn.Start(t.main(), runtime.TerminateExecution, cdp.Empty{})
		return false
	}
	return err == nil || !strings.Contains(err.Error(), "Cannot access")
}
