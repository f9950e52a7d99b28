package traffic

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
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
	login    atomic.Pointer[Login]
	// reloading is the address that may not be posted to by the next request of the main frame.
	reloading atomic.Pointer[string]

	mu    sync.Mutex
	hosts Hosts
	watch Watch
	extra []ExtraHeader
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
	if slices.Equal(hosts.Daemon, before.Daemon) && slices.Equal(hosts.Client, before.Client) {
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

// Enable has a session pause all its requests if hosts are limited, and otherwise those that a rule may take or that may get a header.
func (i *Interceptor) Enable(s cdpconn.Session) cdpconn.Pending[cdp.Empty] {
	if patterns := i.patterns(); patterns != nil {
		return cdpconn.Start(s, fetch.Enable, i.enabling(patterns))
	}
	return cdpconn.Start(s, fetch.Disable, cdp.Empty{})
}

// Prepare is Enable for a new session. done hears the outcome.
func (i *Interceptor) Prepare(s cdpconn.Session, done func(error)) {
	if i.Watch().Ruled() {
		bypassCaches(s, true)
	}
	if patterns := i.patterns(); patterns != nil {
		cdpconn.Then(s, fetch.Enable, i.enabling(patterns), done)
	} else {
		done(nil)
	}
}

// WatchNavigation also pauses the responses of documents, until EndNavigation.
// If the page at an address is reloading, a form is not sent there again.
func (i *Interceptor) WatchNavigation(s cdpconn.Session, reloading string) cdpconn.Pending[cdp.Empty] {
	patterns := i.patterns()
	if reloading != "" {
		i.reloading.Store(&reloading)
		patterns = append(patterns, &fetch.RequestPattern{URLPattern: "*", ResourceType: network.ResourceTypeDocument})
	}
	responses := &fetch.RequestPattern{URLPattern: "*", ResourceType: network.ResourceTypeDocument, RequestStage: fetch.RequestStageResponse}
	return cdpconn.Start(s, fetch.Enable, i.enabling(append(patterns, responses)))
}

// EndNavigation ends WatchNavigation and UseLogin, and returns the login that there was.
func (i *Interceptor) EndNavigation(s cdpconn.Session) *Login {
	i.reloading.Store(nil)
	login := i.login.Swap(nil)
	i.Enable(s)
	return login
}

func (i *Interceptor) enabling(patterns []*fetch.RequestPattern) fetch.EnableParams {
	return fetch.EnableParams{Patterns: patterns, HandleAuthRequests: new(i.login.Load() != nil)}
}

func (i *Interceptor) patterns() []*fetch.RequestPattern {
	if i.Hosts().Limited() {
		return []*fetch.RequestPattern{{URLPattern: "*"}}
	}
	patterns := slices.Concat(i.Watch().Rules.patterns(), i.headerPatterns())
	if login := i.login.Load(); login != nil { // Only a request that was paused can be given one.
		patterns = append(patterns, &fetch.RequestPattern{URLPattern: login.origin + "/*"})
	}
	return patterns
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
		i.aborted(i.Hosts().Barred(e.Request.URL))
	case !allowed:
		i.mark(e, barred, nil)
		reason = network.ErrorReasonBlockedByClient
	case rule != nil && e.ResponseStatusCode == 0 && e.ResponseErrorReason == "":
		i.obey(rule, s, e)
		return
	case main && e.ResponseErrorReason != "":
		i.Watch().Recorder.fail(requestKey{i.mainFrame, e.NetworkID}, string(e.ResponseErrorReason))
		i.aborted(&LoadError{URL: e.Request.URL, Cause: string(e.ResponseErrorReason), Posted: e.Request.Method == http.MethodPost})
	case main && pausedChallenge(e) != nil && e.Request.Method == http.MethodGet:
		i.Watch().Recorder.fail(requestKey{i.mainFrame, e.NetworkID}, "a login is needed")
		i.aborted(pausedChallenge(e))
	case main && i.resubmits(e):
		i.aborted(ErrResubmission)
	default:
		i.pass(s, e)
		return
	}
	cdpconn.Start(s, fetch.FailRequest, fetch.FailRequestParams{RequestID: e.RequestID, ErrorReason: reason})
}

func (i *Interceptor) resubmits(e *fetch.EventRequestPaused) bool {
	reloading := i.reloading.Swap(nil)
	return reloading != nil && e.Request.Method == http.MethodPost && strings.HasPrefix(*reloading, e.Request.URL)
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
	return pauseInBrowser(ctx, root, network.ResourceTypeDocument)
}

// PauseEverything pauses all requests across a browser. Those of a shared worker, a
// service worker and a sandboxed frame that is starting pass no tab's session.
func PauseEverything(ctx context.Context, root cdpconn.Session) error {
	return pauseInBrowser(ctx, root, "")
}

// Bar fails a paused request.
func Bar(s cdpconn.Session, e *fetch.EventRequestPaused) {
	cdpconn.Start(s, fetch.FailRequest, fetch.FailRequestParams{RequestID: e.RequestID, ErrorReason: network.ErrorReasonBlockedByClient})
}

func pauseInBrowser(ctx context.Context, root cdpconn.Session, kind network.ResourceType) error {
	patterns := []*fetch.RequestPattern{{URLPattern: "*", ResourceType: kind}}
	if err := cdpconn.Start(root, fetch.Enable, fetch.EnableParams{Patterns: patterns}).Err(ctx); err != nil {
		return fmt.Errorf("cannot apply --allow-host, mocks or blocks to new tabs, so nothing was done: %w", err)
	}
	return nil
}
