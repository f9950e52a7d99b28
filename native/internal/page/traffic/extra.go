package traffic

import (
	"maps"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/fetch"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// ExtraHeader goes with the requests to one host. It is added as each is paused, and so anew at each
// redirect, because the browser's own extra headers go to every host.
type ExtraHeader struct {
	Header
	// host is shared by the copies that the tabs of a session have, so the first page to load decides for all.
	host *atomic.Pointer[string]
}

// NewExtraHeader takes a pattern of Hosts. With none, the header goes to the host of the next page.
func NewExtraHeader(h Header, host string) ExtraHeader {
	extra := ExtraHeader{h, new(atomic.Pointer[string])}
	if host != "" {
		extra.host.Store(&host)
	}
	return extra
}

// Host is empty until it is known.
func (h ExtraHeader) Host() string {
	if host := h.host.Load(); host != nil {
		return *host
	}
	return ""
}

// HostName returns that of an http or https address, and nothing for any other.
func HostName(address string) string {
	scheme, _, _, _ := splitAddress(address)
	if u, err := hostOf(address); err == nil && (scheme == "http" || scheme == "https") {
		return strings.ToLower(strings.TrimSuffix(u.Hostname(), "."))
	}
	return ""
}

// SetHeaders sets the extra headers. Sessions that are prepared already need Repause.
func (i *Interceptor) SetHeaders(headers []ExtraHeader) {
	i.mu.Lock()
	defer i.mu.Unlock()
	i.extra = headers
}

func (i *Interceptor) extraHeaders() []ExtraHeader {
	i.mu.Lock()
	defer i.mu.Unlock()
	return i.extra
}

// Repause has a session pause what the extra headers now need. done hears the outcome.
func (i *Interceptor) Repause(s cdpconn.Session, isServiceWorker bool, done func(error)) {
	patterns := i.patterns()
	if isServiceWorker { // It serves other tabs too, so this one's limit and rules are not for it.
		patterns = i.headerPatterns()
	}
	if patterns == nil {
		cdpconn.Then(s, fetch.Disable, cdp.Empty{}, done)
	} else {
		cdpconn.Then(s, fetch.Enable, i.enabling(patterns), done)
	}
}

// headerPatterns may take more requests than get a header.
func (i *Interceptor) headerPatterns() (patterns []*fetch.RequestPattern) {
	for _, h := range i.extraHeaders() {
		patterns = append(patterns, &fetch.RequestPattern{URLPattern: "http*" + strings.TrimPrefix(h.Host(), "*.") + "*"})
	}
	return patterns
}

// pass lets a paused request go on, with the extra headers of its host.
func (i *Interceptor) pass(s cdpconn.Session, e *fetch.EventRequestPaused) {
	var headers []*fetch.HeaderEntry
	add := func(name, value string) {
		if !slices.ContainsFunc(headers, func(h *fetch.HeaderEntry) bool { return strings.EqualFold(h.Name, name) }) {
			headers = append(headers, &fetch.HeaderEntry{Name: name, Value: value})
		}
	}
	host := HostName(e.Request.URL)
	if host != "" && e.ResponseStatusCode == 0 && e.ResponseErrorReason == "" && !isPreflight(e) {
		for _, h := range slices.Backward(i.extraHeaders()) {
			if i.isMain(e) {
				h.host.CompareAndSwap(nil, &host)
			}
			if h.Host() != "" && listAllows([]string{h.Host()}, e.Request.URL) {
				add(h.Name, h.Value)
			}
		}
	}
	if headers != nil {
		for _, name := range slices.Sorted(maps.Keys(e.Request.Headers)) {
			if value, isText := e.Request.Headers[name].(string); isText && !strings.EqualFold(name, "cookie") { // The browser adds the cookies.
				add(name, value)
			}
		}
	}
	cdpconn.Start(s, fetch.ContinueRequest, fetch.ContinueRequestParams{RequestID: e.RequestID, Headers: headers})
}
