package page

import (
	"maps"
	"math"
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
	downloads      map[string]bool
	downloadsBegun int
	// navigationBegan is when the main frame's latest navigation started.
	navigationBegan time.Time
	// navigationMethod is that of its request, or empty until that is sent.
	navigationMethod string
	// Until these times a navigation or a new tab is expected.
	navigationDue, popupDue time.Time
	// popupURLs are the addresses that the page has asked new tabs for.
	popupURLs []string
	refresh   refresh
}

// refresh is a load that the main document has set a time for, by a meta element or a header.
type refresh struct {
	url string
	due time.Time
	// awaited says that it comes soon and leads to another page.
	awaited bool
}

const (
	// A refresh is followed if it is due within the first, and named within the second.
	refreshAwaited, refreshNamed = 2 * time.Second, 30 * time.Second
	// A reply names this many requests at most.
	maxNamedRequests = 3
)

func newActivity() activity {
	return activity{loading: map[cdp.FrameID]bool{}, downloads: map[string]bool{}}
}

// beginAction stops awaiting what is under way, since the action did not start it.
func (a *activity) beginAction() {
	a.requests.BeginAction()
	clear(a.loading)
	a.refresh = refresh{}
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

func (a *activity) expectRefresh(url, pageURL string, delay time.Duration) {
	if delay <= refreshNamed {
		a.refresh = refresh{url: url, due: time.Now().Add(delay), awaited: delay <= refreshAwaited && url != pageURL}
	}
}

// refreshDeadline is when an awaited refresh should have started, or else a time long past.
func (a *activity) refreshDeadline() time.Time {
	if !a.refresh.awaited {
		return time.Time{}
	}
	return a.refresh.due.Add(navigationNewsLimit)
}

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
	a.downloadsBegun++
}

func (a *activity) downloading() bool {
	return slices.Contains(slices.Collect(maps.Values(a.downloads)), true)
}

func (a *activity) quiet() bool {
	now := time.Now()
	return a.navigation == idle && len(a.loading) == 0 && !a.downloading() && a.requests.Quiet() &&
		!now.Before(a.navigationDue) && !now.Before(a.popupDue) && !now.Before(a.refreshDeadline())
}

// unfinished names what the action started and is still under way.
func (a *activity) unfinished(pageURL string) (events []event.Event) {
	requests := a.requests.Unfinished()
	for _, r := range requests[:min(len(requests), maxNamedRequests)] {
		events = append(events, event.StillLoading{Method: r.Method, URL: traffic.ShortURL(r.URL, pageURL)})
	}
	if left := time.Until(a.refresh.due); left > 0 {
		events = append(events, event.RefreshDue{URL: traffic.ShortURL(a.refresh.url, pageURL), Seconds: int(math.Ceil(left.Seconds()))})
	}
	if a.downloading() {
		events = append(events, event.DownloadRunning{})
	}
	return events
}
