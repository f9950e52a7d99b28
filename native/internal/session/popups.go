package session

import (
	"context"
	"slices"
	"time"

	"github.com/chromedp/cdproto/fetch"
	"github.com/chromedp/cdproto/network"

	"github.com/tabdelta/tabdelta/native/internal/event"
)

const popupAttachLimit = 10 * time.Second

// popups gives each tab that a page opens to that page's client. Its on
// methods run on the connection's goroutine.
type popups struct {
	session *Session
	// unplaced are new tabs with no opener and no address yet, while some page expects one.
	unplaced []*Tab
}

func (p *popups) onCreated(t, opener *Tab) {
	if opener != nil {
		p.adopt(t, opener)
		return
	}
	// A link that is opened with a modifier key has no opener, so its address must tell.
	expecting := p.expecting()
	if len(expecting) == 0 {
		p.unplaced = nil
	} else if opener := openerOf(t.Info().URL, expecting, p.session.Targets.isCreating()); opener != nil {
		p.adopt(t, opener)
	} else if isBlank(t.Info().URL) {
		p.unplaced = append(p.unplaced, t)
	}
}

func (p *popups) onChanged(t *Tab) {
	at := slices.Index(p.unplaced, t)
	if at < 0 || isBlank(t.Info().URL) {
		return
	}
	p.unplaced = slices.Delete(p.unplaced, at, at+1)
	if opener := openerOf(t.Info().URL, p.expecting(), true); opener != nil {
		p.adopt(t, opener)
	}
}

// expectation is a tab whose page has asked for new tabs at some addresses.
type expectation struct {
	tab  *Tab
	urls []string
}

func (p *popups) expecting() (all []expectation) {
	for _, t := range p.session.Tabs() {
		if urls := t.Outlets.ExpectedPopups(); len(urls) > 0 {
			all = append(all, expectation{t, urls})
		}
	}
	return all
}

// openerOf returns the tab that asked for an address. Failing that, the only
// tab that expects a popup is its opener, unless a client may have opened it.
func openerOf(url string, expecting []expectation, clientMayHave bool) *Tab {
	for _, e := range expecting {
		if !isBlank(url) && slices.Contains(e.urls, url) {
			return e.tab
		}
	}
	if len(expecting) == 1 && !clientMayHave {
		return expecting[0].tab
	}
	return nil
}

// adopt gives a popup to its opener's client, if that has one.
func (p *popups) adopt(popup, opener *Tab) {
	owner := opener.owner.Load()
	if owner == nil || popup.Shared() || !popup.claim(owner) {
		return
	}
	popup.Interceptor.Preset(opener.Interceptor.Hosts())
	popup.emulation.Store(opener.emulation.Load())
	popup.Emulator.Set(opener.Emulator.Settings())
	popup.Interceptor.SetWatch(opener.Interceptor.Watch())
	popup.opener.Store(opener)
	opener.addPopup(popup)
	opener.Outlets.PopupOpened(popup.Info().URL)
	// An event handler must not block. The session's Close waits for this work.
	p.session.work.Go(func() {
		if p.session.holder.holding.Load() {
			popup.Outlets.AwaitHeld()
		}
		ctx, release, err := popup.Acquire(context.Background(), popupAttachLimit)
		if err != nil {
			return // It may have been a download, which the opener then has a moment to hear of.
		}
		defer release()
		// Attaching ends once the tab has a document, and so an address to report.
		if notice := popup.Interceptor.FirstDocument(popup.Info().URL); notice != nil {
			opener.Notices.Add(notice)
		}
		opener.Outlets.PopupLoaded()
		if cause := popup.Navigator.AwaitBarred(ctx); cause != nil && popup.Close(ctx) == nil {
			opener.Notices.Add(event.TabBarred{Cause: cause.Error()})
		}
	})
}

// onRequest judges a request of a tab's main frame, which may come before anybody has attached to it.
func (p *popups) onRequest(t *Tab, e *fetch.EventRequestPaused) {
	if e.ResourceType == network.ResourceTypeDocument && slices.Contains(p.unplaced, t) { // Its request gives its address before the browser lists it.
		t.Retitle(e.Request.URL+e.Request.URLFragment, "")
		p.onChanged(t)
	}
	t.Interceptor.Judge(p.session.root, e)
}
