package page

import (
	"context"
	"time"

	"github.com/chromedp/cdproto/fetch"
	"github.com/chromedp/cdproto/network"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

func (t *Tab) expectsPopup() bool {
	return read(t, func() bool { return time.Now().Before(t.popupDue) })
}

// adopt gives a tab that this one opened to this one's client, if it has one.
func (t *Tab) adopt(popup *Tab) {
	if !t.Info().Claimed || !popup.Claim() {
		return
	}
	hosts := t.allowed()
	popup.update(func() { popup.hosts, popup.opener = hosts, t })
	t.update(func() { t.popups, t.popupDue = append(t.popups, popup), time.Now().Add(time.Second) })
	t.browser.jobs.Go(func() {
		ctx, release, err := popup.Acquire(context.Background(), 10*time.Second)
		if err != nil {
			return // it may have been a download, which the opener then has a moment to hear of
		}
		defer release()
		// Attaching ends once the tab has a document, and so an address to report.
		t.update(func() { t.popupDue = time.Time{} })
		popup.leaveIfBarred(ctx, t)
	})
}

// TakePopups returns the tabs that this one has opened since the last call.
func (t *Tab) TakePopups() (popups []*Tab) {
	t.update(func() { popups, t.popups = t.popups, nil })
	return popups
}

// guardPopups pauses documents across a browser of our own, since a new tab
// asks for its first one before anybody can attach to it. The extension
// refuses the command; leaveIfBarred serves there.
func (b *Browser) guardPopups() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if !b.guarding && !b.Remote {
		b.guarding = true
		cdpconn.Start(b.root, fetch.Enable, fetch.EnableParams{Patterns: []*fetch.RequestPattern{{URLPattern: "*", ResourceType: network.ResourceTypeDocument}}})
	}
}

func (b *Browser) onPopupRequest(e *fetch.EventRequestPaused) {
	if t := b.Tab(string(e.FrameID)); t != nil {
		t.onPaused(b.root, e)
	} else {
		cdpconn.Start(b.root, fetch.ContinueRequest, fetch.ContinueRequestParams{RequestID: e.RequestID})
	}
}

// leaveIfBarred closes a new tab that went, or tried to go, to a barred host.
func (t *Tab) leaveIfBarred(ctx context.Context, opener *Tab) {
	if len(t.allowed()) == 0 {
		return
	}
	t.await(ctx, time.Now().Add(time.Second), func() bool { return t.aborted != nil || t.url != "" && t.url != "about:blank" && !t.hosts.Allow(t.url) })
	cause := read(t, func() error { return t.aborted })
	if cause == nil {
		cause = t.checkHost()
	}
	if cause != nil && t.Close(ctx) == nil {
		opener.update(func() { opener.tell("note: a new tab was closed: " + cause.Error()) })
	}
}
