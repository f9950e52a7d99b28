package page

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/chromedp/cdproto/page"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// errForeignFrame says that the browser keeps an extension out of a tab for as long as that holds another extension's frame.
var errForeignFrame = errors.New("another extension shows a frame in this tab, such as a password manager's menu, and the browser keeps tabdelta out until that closes. " +
	"The page keeps what was entered, which may include a part of this call. Use handoff to ask the person to close the menu, then take a snapshot")

const (
	extensionScheme = "chrome-extension:"
	// The end of a session is blamed on a frame that began to load an extension's page this recently.
	foreignFrameAge = 5 * time.Second
	// The browser says this soon after a session's end that its tab has closed.
	closingDelay = 200 * time.Millisecond
)

// noteForeignFrame notes when a frame begins to load an extension's page. The browser ends the tab's
// session at that point, but names the cause in its errors only once the frame has its document.
func (t *Tab) noteForeignFrame(m cdpconn.Message) {
	if m.Method != page.FrameStartedNavigating.Method && m.Method != page.FrameRequestedNavigation.Method {
		return
	}
	if cdpconn.Field(m.Params, "frameId") != string(t.ID) && strings.HasPrefix(cdpconn.Field(m.Params, "url"), extensionScheme) {
		t.foreignFrameAt.Store(new(time.Now()))
	}
}

// BlameForeignFrame returns errForeignFrame if that is why a call has failed, and otherwise the call's error.
// The caller does not have the turn.
func (t *Tab) BlameForeignFrame(ctx context.Context, err error) error {
	if err == nil || !t.EngineCall {
		return err
	}
	if t.isForeignFrame(err) {
		return errForeignFrame
	}
	s := t.state
	if !cdpconn.SessionEnded(err) && read(s, func() bool { return s.session != "" }) {
		return err
	}
	if s.await(ctx, time.Now().Add(closingDelay), func() bool { return s.ended != nil }) {
		return err
	}
	if at := t.foreignFrameAt.Load(); at != nil && time.Since(*at) < foreignFrameAge {
		return errForeignFrame
	}
	_, release, again := t.Acquire(ctx, attachLimit)
	if again == nil {
		release()
	} else if t.isForeignFrame(again) {
		return errForeignFrame
	}
	return err
}

// isForeignFrame goes by the text, since chrome.debugger has no error codes. A tab that is another extension's own page gets the same text.
func (t *Tab) isForeignFrame(err error) bool {
	return strings.Contains(err.Error(), "URL of different extension") && !strings.HasPrefix(t.Info().URL, extensionScheme)
}
