package traffic

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// ErrResubmission stops a reload that would send a form again.
var ErrResubmission = errors.New("reloading would send the page's form again")

// The browser gives a paused request this one word for most of its errors.
const vagueCause = string(network.ErrorReasonFailed)

const explainLimit = 3 * time.Second

// LoadError is a page that did not load. Cause is the browser's word for why.
type LoadError struct {
	URL, Cause string
	// Posted says that the page was the answer to a form.
	Posted bool
}

func (e *LoadError) Error() string {
	return core.Quote(e.URL, 200) + " did not load (" + e.Cause + "); " + e.advice()
}

func (e *LoadError) advice() string {
	has := func(part string) bool { return strings.Contains(e.Cause, part) }
	switch {
	case has("_CERT_"):
		return "the browser does not trust its certificate. For a site that you know, start the client with --ignore-https-errors"
	case has("_SSL_"):
		return "the browser and the server agreed on no secure connection. If it serves plain HTTP, write http://"
	case has("ERR_ABORTED"), e.Cause == string(network.ErrorReasonAborted):
		return "the navigation was cancelled, or its answer was no page. A snapshot shows where the tab is"
	case has("TOO_MANY_REDIRECTS"):
		return "it redirects in a circle"
	case has("UNSAFE_PORT"):
		return "the browser refuses that port; serve it on another"
	case has("PROXY"), has("TUNNEL"):
		return "the proxy did not pass the request on"
	case has("BLOCKED"), has("Blocked"):
		return "the browser, a policy or an extension blocked it"
	case has("DISCONNECTED"), has("Disconnected"):
		return "the browser is offline"
	case e.Cause == vagueCause && e.Posted:
		return "it was the answer to a form, which is not sent again. Navigate to an address"
	case e.Cause == vagueCause && strings.HasPrefix(e.URL, "https:"):
		return "the browser gave no cause. It may be the certificate, the address or the server"
	}
	return "check the address and that its server runs"
}

// Explain replaces a vague cause with that of a failed TLS handshake, if a new one with the same server fails.
func (e *LoadError) Explain(ctx context.Context, s cdpconn.Session, frame cdp.FrameID) {
	if e.Cause != vagueCause || e.Posted || !strings.HasPrefix(e.URL, "https:") {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, explainLimit)
	defer cancel()
	p := network.LoadNetworkResourceParams{FrameID: frame, URL: Origin(e.URL) + "/favicon.ico", Options: &network.LoadNetworkResourceOptions{DisableCache: true}}
	loaded, err := cdpconn.Call(ctx, s, network.LoadNetworkResource, p)
	if err != nil || loaded.Resource == nil {
		return
	}
	if cause := loaded.Resource.NetErrorName; strings.Contains(cause, "_CERT_") || strings.Contains(cause, "_SSL_") || strings.Contains(cause, "UNSAFE_PORT") {
		e.Cause = cause
	}
}
