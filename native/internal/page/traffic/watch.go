package traffic

import (
	"context"
	"fmt"
	"strings"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/fetch"
	"github.com/chromedp/cdproto/network"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/event"
)

// Watch is what a tab's client has in its traffic. A tab that no client has claimed has the zero value.
type Watch struct {
	Recorder *Recorder
	Rules    *Rules
}

// Ruled says whether there is a mock or a block.
func (w Watch) Ruled() bool { return len(w.Rules.List()) > 0 }

// Watch returns the one in force.
func (i *Interceptor) Watch() Watch {
	i.mu.Lock()
	defer i.mu.Unlock()
	return i.watch
}

// SetWatch returns the one before. Sessions that are prepared already need ApplyRules.
func (i *Interceptor) SetWatch(w Watch) (before Watch) {
	i.mu.Lock()
	defer i.mu.Unlock()
	before, i.watch = i.watch, w
	return before
}

// ApplyRules returns once the sessions pause what the rules now take.
func (i *Interceptor) ApplyRules(ctx context.Context, sessions ...cdpconn.Session) error {
	var pending []cdpconn.Pending[cdp.Empty]
	for _, s := range sessions {
		pending = append(append(pending, bypassCaches(s, i.Watch().Ruled())...), i.Enable(s))
	}
	for _, p := range pending {
		if err := p.Err(ctx); err != nil && !cdpconn.SessionEnded(err) {
			return fmt.Errorf("cannot apply the mocks and blocks: %w", err)
		}
	}
	return nil
}

// bypassCaches is needed while there are rules, since what the page's memory or a service worker answers is never paused.
func bypassCaches(s cdpconn.Session, bypass bool) []cdpconn.Pending[cdp.Empty] {
	return []cdpconn.Pending[cdp.Empty]{
		cdpconn.Start(s, network.SetCacheDisabled, network.SetCacheDisabledParams{CacheDisabled: bypass}),
		cdpconn.Start(s, network.SetBypassServiceWorker, network.SetBypassServiceWorkerParams{Bypass: bypass}),
	}
}

// PrepareWorker has a worker tell of its requests. Its tab's session pauses them.
func (i *Interceptor) PrepareWorker(s cdpconn.Session) {
	cdpconn.Start(s, network.Enable, network.EnableParams{MaxPostDataSize: new(int64(1))})
	if i.Watch().Ruled() {
		bypassCaches(s, true)
	}
}

// obey does with a paused request what a rule says.
func (i *Interceptor) obey(rule *Rule, s cdpconn.Session, e *fetch.EventRequestPaused) {
	if i.isMain(e) {
		i.pageRule.Store(rule)
	}
	switch {
	case isPreflight(e): // The request itself comes next, and is then mocked or blocked.
		i.mark(e, Mocked, nil)
		cdpconn.Start(s, fetch.FulfillRequest, allowPreflight(e))
	case rule.Mock != nil:
		i.mark(e, Mocked, rule.Mock)
		if i.isMain(e) {
			i.notices.Add(event.PageMocked{Glob: rule.Glob.Given, Status: rule.Mock.Status})
		}
		cdpconn.Start(s, fetch.FulfillRequest, rule.Mock.answer(e))
	default:
		i.mark(e, blocked, nil)
		reason := network.ErrorReasonBlockedByClient
		if i.isMain(e) {
			reason = network.ErrorReasonAborted
			i.aborted(rule.blocks(core.Quote(e.Request.URL, 200)))
		}
		cdpconn.Start(s, fetch.FailRequest, fetch.FailRequestParams{RequestID: e.RequestID, ErrorReason: reason})
	}
}

func (r *Rule) blocks(what string) error {
	return fmt.Errorf("%s is blocked by the glob %s; `network clear` ends that", what, core.Quote(r.Glob.Given, 200))
}

// FirstDocument records the address of a tab that a page has opened, once that
// is attached. It returns what its opener must be told of the rules, or nil.
func (i *Interceptor) FirstDocument(address string) event.Event {
	address, _, _ = strings.Cut(address, "#")
	i.Watch().Recorder.noteFirstDocument(i.mainFrame, address)
	switch obeyed, due := i.pageRule.Load(), i.Watch().Rules.match(address); {
	case obeyed != nil && obeyed.Mock == nil:
		return event.NavigationStopped{Cause: obeyed.blocks("the new tab's page").Error()}
	case obeyed == nil && due != nil && strings.HasPrefix(address, "http"):
		return event.RuleMissed{Glob: due.Glob.Given}
	}
	return nil
}

func (i *Interceptor) mark(e *fetch.EventRequestPaused, verdict Verdict, mock *Mock) {
	recorder := i.Watch().Recorder
	if !i.isMain(e) || !recorder.notePaused(i.mainFrame, e, verdict, mock) {
		recorder.mark(requestKey{i.mainFrame, e.NetworkID}, e.Request.URL, verdict, mock)
	}
}
