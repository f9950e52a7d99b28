package page

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/chromedp/cdproto/cdp"
)

const (
	// A tab that a page has asked for is awaited this long, and as long again for its address.
	popupLimit        = time.Second
	maxExpectedPopups = 20
)

// Outlets tells a tab of the new tabs and the downloads that it caused, which
// the browser reports elsewhere. The tab's actions wait for them. It may be
// used without the tab's turn.
type Outlets struct{ state *state }

// ExpectedPopups returns the addresses of the new tabs that the page has asked for and not yet got.
func (o Outlets) ExpectedPopups() []string {
	s := o.state
	return read(s, func() []string {
		if !time.Now().Before(s.popupDue) {
			return nil
		}
		return slices.Clone(s.popupURLs)
	})
}

// PopupOpened says that a new tab has come, whose address may not be known yet.
func (o Outlets) PopupOpened(url string) {
	s := o.state
	s.update(func() {
		s.popupDue = time.Now().Add(popupLimit)
		if at := max(0, slices.Index(s.popupURLs, url)); at < len(s.popupURLs) {
			s.popupURLs = slices.Delete(s.popupURLs, at, at+1)
		}
	})
}

// PopupLoaded says that the new tab has a document.
func (o Outlets) PopupLoaded() {
	o.state.update(func() { o.state.popupDue = time.Time{} })
}

// Held offers a new tab the session that keeps it from starting. It says whether the tab will use and start that.
func (o Outlets) Held(session, parent string) (taken bool) {
	s := o.state
	s.update(func() {
		if taken = !s.everAttached; taken {
			s.held = openSession{session, parent}
		}
	})
	return taken
}

// AwaitHeld waits a moment for that offer.
func (o Outlets) AwaitHeld() {
	s := o.state
	s.await(context.Background(), time.Now().Add(popupLimit), func() bool { return s.held.session != "" || s.everAttached || s.ended != nil })
}

// HasFrame says whether a frame in another process is this tab's.
func (o Outlets) HasFrame(id cdp.FrameID) bool {
	return read(o.state, func() bool { return slices.Contains(slices.Collect(maps.Values(o.state.remoteFrames)), id) })
}

// DownloadBegan gives the tab a download.
func (o Outlets) DownloadBegan(id string) {
	o.state.update(func() { o.state.beginDownload(id) })
}

// HasDownload says whether a running download is this tab's.
func (o Outlets) HasDownload(id string) bool {
	return read(o.state, func() bool {
		_, running := o.state.downloads[id]
		return running
	})
}

// DownloadEnded ends the wait for a download.
func (o Outlets) DownloadEnded(id string) {
	o.state.update(func() { delete(o.state.downloads, id) })
}
