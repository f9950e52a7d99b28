package traffic

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/fetch"
	"github.com/chromedp/cdproto/network"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/event"
)

// Interceptor judges the paused requests of one tab. It is safe for concurrent use.
type Interceptor struct {
	mainFrame cdp.FrameID
	// aborted hears why the main frame's navigation was stopped.
	aborted func(cause error)
	notices *event.Log
	// pageRule is the latest rule that took a document of the main frame.
	pageRule atomic.Pointer[Rule]

	mu    sync.Mutex
	hosts Hosts
	watch Watch
}

// NewInterceptor returns one that allows every host.
func NewInterceptor(mainFrame cdp.FrameID, notices *event.Log, aborted func(cause error)) *Interceptor {
	return &Interceptor{mainFrame: mainFrame, aborted: aborted, notices: notices}
}

// Hosts returns the limit in force.
func (i *Interceptor) Hosts() Hosts {
	i.mu.Lock()
	defer i.mu.Unlock()
	return i.hosts
}

// Limit sets the hosts, and returns once the sessions pause what must be judged.
// If one of them refuses, the limit stays as it was.
func (i *Interceptor) Limit(ctx context.Context, hosts Hosts, sessions ...cdpconn.Session) error {
	before := i.Preset(hosts)
	if slices.EqualFunc(hosts, before, slices.Equal) {
		return nil
	}
	for _, s := range sessions {
		if err := i.Enable(s).Err(ctx); err != nil && !cdpconn.SessionEnded(err) {
			i.Preset(before)
			return fmt.Errorf("cannot apply --allow-host, so nothing was done: %w", err)
		}
	}
	return nil
}

// Preset sets the hosts for sessions that are yet to be prepared, and returns those before.
func (i *Interceptor) Preset(hosts Hosts) (before Hosts) {
	i.mu.Lock()
	defer i.mu.Unlock()
	before, i.hosts = i.hosts, hosts
	return before
}

// Enable has a session pause all its requests if hosts are limited, and otherwise those that a rule may take.
func (i *Interceptor) Enable(s cdpconn.Session) cdpconn.Pending[cdp.Empty] {
	if patterns := i.patterns(); patterns != nil {
		return cdpconn.Start(s, fetch.Enable, fetch.EnableParams{Patterns: patterns})
	}
	return cdpconn.Start(s, fetch.Disable, cdp.Empty{})
}

// Prepare is Enable for a new session. done hears the outcome.
func (i *Interceptor) Prepare(s cdpconn.Session, done func(error)) {
	if i.Watch().Ruled() {
		bypassCaches(s, true)
	}
	if patterns := i.patterns(); patterns != nil {
		cdpconn.Then(s, fetch.Enable, fetch.EnableParams{Patterns: patterns}, done)
	} else {
		done(nil)
	}
}

// WatchNavigation also pauses the responses of documents, until the next Enable.
func (i *Interceptor) WatchNavigation(s cdpconn.Session) cdpconn.Pending[cdp.Empty] {
	responses := &fetch.RequestPattern{URLPattern: "*", ResourceType: network.ResourceTypeDocument, RequestStage: fetch.RequestStageResponse}
	return cdpconn.Start(s, fetch.Enable, fetch.EnableParams{Patterns: append(i.patterns(), responses)})
}

func (i *Interceptor) patterns() []*fetch.RequestPattern {
	if len(i.Hosts()) == 0 {
		return i.Watch().Rules.patterns()
	}
	return []*fetch.RequestPattern{{URLPattern: "*"}}
}

// Judge lets a paused request go on, fails it or has a rule answer it. A main document that is barred
// or did not load is aborted, since any other failure would put an error page
// in place of the page that the agent knows.
func (i *Interceptor) Judge(s cdpconn.Session, e *fetch.EventRequestPaused) {
	main := i.isMain(e)
	reason := network.ErrorReasonAborted
	rule := i.Watch().Rules.match(e.Request.URL)
	switch allowed := i.Hosts().Allow(e.Request.URL); {
	case !allowed && main:
		i.mark(e, barred, nil)
		i.aborted(Barred(e.Request.URL))
	case !allowed:
		i.mark(e, barred, nil)
		reason = network.ErrorReasonBlockedByClient
	case rule != nil && e.ResponseStatusCode == 0 && e.ResponseErrorReason == "":
		i.obey(rule, s, e)
		return
	case main && e.ResponseErrorReason != "":
		i.Watch().Recorder.fail(requestKey{i.mainFrame, e.NetworkID}, string(e.ResponseErrorReason))
		i.aborted(LoadError(e.Request.URL, string(e.ResponseErrorReason)))
	default:
		Pass(s, e)
		return
	}
	cdpconn.Start(s, fetch.FailRequest, fetch.FailRequestParams{RequestID: e.RequestID, ErrorReason: reason})
}

func (i *Interceptor) isMain(e *fetch.EventRequestPaused) bool {
	return e.ResourceType == network.ResourceTypeDocument && e.FrameID == i.mainFrame
}

// Pass lets a paused request go on.
func Pass(s cdpconn.Session, e *fetch.EventRequestPaused) {
	cdpconn.Start(s, fetch.ContinueRequest, fetch.ContinueRequestParams{RequestID: e.RequestID})
}

// PauseNewTabs pauses documents across a browser, since a new tab asks for its
// first one before anybody can attach to it.
func PauseNewTabs(ctx context.Context, root cdpconn.Session) error {
	documents := []*fetch.RequestPattern{{URLPattern: "*", ResourceType: network.ResourceTypeDocument}}
	if err := cdpconn.Start(root, fetch.Enable, fetch.EnableParams{Patterns: documents}).Err(ctx); err != nil {
		return fmt.Errorf("cannot apply --allow-host, mocks or blocks to new tabs, so nothing was done: %w", err)
	}
	return nil
}
