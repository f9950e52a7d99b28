package page

import (
	"maps"
	"slices"
	"time"

	"github.com/chromedp/cdproto/cdp"

	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page/traffic"
)

// navigation is how far the main frame is with a new document.
type navigation int

const (
	idle navigation = iota
	requested
	committed
)

// activity is the work that the browser has in hand for a tab. The state's lock guards it.
type activity struct {
	navigation navigation
	requests   traffic.Requests
	loading    map[cdp.FrameID]bool
	// downloads are the running ones by their ids: true if the current action started it.
	downloads map[string]bool
	// Until these times a navigation or a new tab is expected.
	navigationDue, popupDue time.Time
	// popupURLs are the addresses that the page has asked new tabs for.
	popupURLs []string
}

func newActivity() activity {
	return activity{loading: map[cdp.FrameID]bool{}, downloads: map[string]bool{}}
}

// beginAction stops awaiting what is under way, since the action did not start it.
func (a *activity) beginAction() {
	a.requests.BeginAction()
	clear(a.loading)
	for id := range a.downloads {
		a.downloads[id] = false
	}
	a.parsed()
}

// parsed ends the wait for a document that has arrived.
func (a *activity) parsed() {
	if a.navigation == committed {
		a.navigation = idle
	}
}

func (a *activity) expectNavigation(within time.Duration) { a.navigationDue = time.Now().Add(within) }

func (a *activity) expectPopup(url string) {
	if !time.Now().Before(a.popupDue) {
		a.popupURLs = nil
	}
	a.popupDue = time.Now().Add(popupLimit)
	if len(a.popupURLs) < maxExpectedPopups {
		a.popupURLs = append(a.popupURLs, url)
	}
}

// beginDownload also ends the navigation or the new tab that turned out to be one.
func (a *activity) beginDownload(id string) {
	a.downloads[id], a.navigation, a.popupDue = true, idle, time.Time{}
}

func (a *activity) downloading() bool {
	return slices.Contains(slices.Collect(maps.Values(a.downloads)), true)
}

func (a *activity) quiet() bool {
	now := time.Now()
	return a.navigation == idle && len(a.loading) == 0 && !a.downloading() && a.requests.Quiet() && !now.Before(a.navigationDue) && !now.Before(a.popupDue)
}

// unfinished names what the action started and is still under way.
func (a *activity) unfinished(pageURL string) (events []event.Event) {
	if r := a.requests.Pending(); r != nil {
		events = append(events, event.StillLoading{Method: r.Method, URL: traffic.ShortURL(r.URL, pageURL)})
	}
	if a.downloading() {
		events = append(events, event.DownloadRunning{})
	}
	return events
}
