package page

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/fetch"
	"github.com/chromedp/cdproto/network"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// Hosts limits what a tab may load: a URL must match a pattern of each list. A
// pattern is a host, with a port or not; "*.example.com" takes the domain and
// all below it.
type Hosts [][]string

// Allow says whether a URL may be loaded. One without a host loads nothing from elsewhere.
func (h Hosts) Allow(address string) bool {
	if len(h) == 0 {
		return true
	}
	u, err := url.Parse(address)
	if err != nil {
		return false
	}
	if !slices.Contains([]string{"http", "https", "ws", "wss", "ftp"}, u.Scheme) {
		return true
	}
	name := strings.ToLower(strings.TrimSuffix(u.Hostname(), "."))
	matches := func(pattern string) bool {
		pattern = strings.ToLower(pattern)
		domain, wild := strings.CutPrefix(pattern, "*.")
		return domain == name || pattern == strings.ToLower(u.Host) || wild && strings.HasSuffix(name, "."+domain)
	}
	return !slices.ContainsFunc(h, func(list []string) bool { return !slices.ContainsFunc(list, matches) })
}

// Barred is the error for a URL that Allow refuses.
func Barred(address string) error {
	if u, err := url.Parse(address); err == nil {
		address = u.Hostname()
	}
	return fmt.Errorf("the host %s is not allowed; add it with --allow-host", core.Quote(address, 100))
}

func (t *Tab) allowed() Hosts { return read(t, func() Hosts { return t.hosts }) }

// Restrict limits the hosts of an acquired tab, its frames and the tabs that it opens.
func (t *Tab) Restrict(hosts Hosts) {
	if slices.EqualFunc(hosts, t.allowed(), slices.Equal) {
		return
	}
	var frames []string
	t.update(func() {
		t.hosts = hosts
		for session := range t.frames {
			frames = append(frames, session)
		}
	})
	t.intercept(t.main(), false)
	for _, id := range frames {
		t.intercept(cdpconn.Session{Conn: t.browser.root.Conn, ID: id}, false)
	}
	t.browser.guardPopups()
}

// intercept has a session pause the requests that onPaused must judge: all, if
// hosts are limited, and with navigating the responses of documents.
func (t *Tab) intercept(s cdpconn.Session, navigating bool) {
	var patterns []*fetch.RequestPattern
	if len(t.allowed()) > 0 {
		patterns = append(patterns, &fetch.RequestPattern{URLPattern: "*"})
	}
	if navigating {
		patterns = append(patterns, &fetch.RequestPattern{URLPattern: "*", ResourceType: network.ResourceTypeDocument, RequestStage: fetch.RequestStageResponse})
	}
	if len(patterns) == 0 {
		cdpconn.Start(s, fetch.Disable, cdp.Empty{})
	} else {
		cdpconn.Start(s, fetch.Enable, fetch.EnableParams{Patterns: patterns})
	}
}

// onPaused aborts a main document that is barred or failed to load. Any other
// failure would put an error page in place of the page that the agent knows.
func (t *Tab) onPaused(s cdpconn.Session, e *fetch.EventRequestPaused) {
	main := e.ResourceType == network.ResourceTypeDocument && e.FrameID == cdp.FrameID(t.id)
	var cause error
	reason := network.ErrorReasonAborted
	switch barred := !t.allowed().Allow(e.Request.URL); {
	case barred && main:
		cause = Barred(e.Request.URL)
	case barred:
		reason = network.ErrorReasonBlockedByClient
	case main && e.ResponseErrorReason != "":
		cause = loadError(e.Request.URL, string(e.ResponseErrorReason))
	default:
		cdpconn.Start(s, fetch.ContinueRequest, fetch.ContinueRequestParams{RequestID: e.RequestID})
		return
	}
	if cause != nil {
		t.update(func() { t.aborted = cause })
	}
	cdpconn.Start(s, fetch.FailRequest, fetch.FailRequestParams{RequestID: e.RequestID, ErrorReason: reason})
}

// checkHost keeps a page that got past the limit, such as a shared tab, from being read.
func (t *Tab) checkHost() error {
	if address := t.Info().URL; !t.allowed().Allow(address) {
		return Barred(address)
	}
	return nil
}
