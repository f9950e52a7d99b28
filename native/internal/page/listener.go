package page

import (
	"fmt"
	"strings"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/fetch"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/inspector"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/target"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page/emulate"
	"github.com/tabdelta/tabdelta/native/internal/page/inject"
	"github.com/tabdelta/tabdelta/native/internal/page/traffic"
)

// The browser says this soon that a navigation which the page asked for has started.
const navigationStartLimit = 100 * time.Millisecond

// listener turns the browser's events into a tab's state and log entries. It
// runs on the connection's goroutine.
type listener struct {
	state            *state
	attachment       *attachment
	interceptor      *traffic.Interceptor
	notices, console *event.Log
	observe          func(cdpconn.Message)
}

// onEvent takes the events of the tab's session and of those below it.
func (l *listener) onEvent(m cdpconn.Message) {
	s := l.state
	if l.observe != nil {
		l.observe(m)
	}
	switch domain, _, _ := strings.Cut(m.Method, "."); domain {
	case "Network":
		watch := l.interceptor.Watch()
		watch.Recorder.Follow(s.id, s.root.Other(m.SessionID), m)
		s.update(func() {
			l.onDocumentRequest(m)
			if m.SessionID == s.session || s.remoteFrames[m.SessionID] != "" { // A worker's requests are only recorded.
				l.log(s.requests.Follow(m, traffic.Page{URL: s.url, Loading: s.loading[s.id], Hosts: l.interceptor.Hosts(), Rules: watch.Rules}))
			}
		})
	case "Runtime":
		s.update(func() { l.onRuntime(m) })
	case "Page":
		s.update(func() { l.onPage(m) })
	case "Inspector":
		s.update(func() { l.onInspector(m) })
	case "Target":
		cdpconn.On(m, target.AttachedToTarget, l.onChildAttached)
		cdpconn.On(m, target.DetachedFromTarget, l.onChildDetached)
	case "Fetch":
		cdpconn.On(m, fetch.RequestPaused, func(e *fetch.EventRequestPaused) { l.interceptor.Judge(s.root.Other(m.SessionID), e) })
		cdpconn.On(m, fetch.AuthRequired, func(e *fetch.EventAuthRequired) { l.interceptor.Authenticate(s.root.Other(m.SessionID), e) })
	case "Input":
		cdpconn.On(m, input.DragIntercepted, func(e *input.EventDragIntercepted) { s.update(func() { s.dragData = e.Data }) })
	}
}

// log keeps an event for the logs tool, and an error for the next reply too.
func (l *listener) log(e event.Event) {
	switch e.(type) {
	case nil:
		return
	case event.PageError, event.RequestFailed:
		l.notices.Add(e)
	}
	l.console.Add(e)
}

func (l *listener) onChildAttached(e *target.EventAttachedToTarget) {
	s := l.state
	child := s.root.Other(string(e.SessionID))
	if e.TargetInfo != nil && e.TargetInfo.Type == "iframe" {
		s.update(func() { s.remoteFrames[child.ID], s.framesChanged = cdp.FrameID(e.TargetInfo.TargetID), true })
		l.attachment.prepare(child, emulate.Frame)
		return
	}
	if e.TargetInfo != nil && e.TargetInfo.Type == "service_worker" {
		l.attachment.emulator.Prepare(child, emulate.ServiceWorker, l.attachment.report)
	}
	if e.TargetInfo != nil && e.TargetInfo.Type == "worker" {
		l.interceptor.PrepareWorker(child)
	}
	cdpconn.Start(child, runtime.RunIfWaitingForDebugger, cdp.Empty{})
	if e.TargetInfo != nil { // The request for a worker's script ends in the worker's session.
		s.update(func() { s.requests.End(network.RequestID(e.TargetInfo.TargetID)) })
	}
}

func (l *listener) onChildDetached(e *target.EventDetachedFromTarget) {
	s := l.state
	l.attachment.emulator.Forget(s.root.Other(string(e.SessionID)))
	l.attachment.attendance.swap(string(e.SessionID), "")
	s.update(func() {
		delete(s.loading, s.remoteFrames[string(e.SessionID)])
		delete(s.remoteFrames, string(e.SessionID))
		s.framesChanged = true
	})
}

// onInspector and the methods below it run with the state's lock held.
func (l *listener) onInspector(m cdpconn.Message) {
	s := l.state
	s.framesChanged = true
	if m.Method == inspector.TargetCrashed.Method && m.SessionID == s.session {
		s.broken, s.dialog = ErrCrashed, nil
		s.interruptCall(ErrCrashed)
	}
}

// onDocumentRequest notes what a navigation sends and what it meets.
func (l *listener) onDocumentRequest(m cdpconn.Message) {
	s := l.state
	sent := m.Method == network.RequestWillBeSent.Method
	if !sent && m.Method != network.ResponseReceived.Method || cdpconn.Field(m.Params, "type") != string(network.ResourceTypeDocument) {
		return
	}
	main := cdpconn.Field(m.Params, "frameId") == string(s.id)
	if !sent {
		if main {
			s.challenge = traffic.ReceivedChallenge(cdpconn.Member(m.Params, "response"))
		}
		return
	}
	request := cdpconn.Member(m.Params, "request")
	if address := cdpconn.Field(request, "url"); traffic.IsForApp(address) {
		s.appLink = event.Shorten(address)
	} else if main {
		s.navigationMethod, s.challenge = cdpconn.Field(request, "method"), nil
	}
}

func (l *listener) onRuntime(m cdpconn.Message) {
	cdpconn.On(m, runtime.BindingCalled, func(e *runtime.EventBindingCalled) {
		if news := l.attachment.attendance.eventOf(e); news != nil {
			l.notices.Add(news)
		}
	})
	cdpconn.On(m, runtime.ConsoleAPICalled, func(e *runtime.EventConsoleAPICalled) {
		parts := make([]string, len(e.Args))
		for i, arg := range e.Args {
			parts[i] = inject.Show(arg)
		}
		l.log(event.Console{Level: strings.ToLower(string(e.Type)), Text: event.Shorten(strings.Join(parts, " "))})
	})
	cdpconn.On(m, runtime.ExceptionThrown, func(e *runtime.EventExceptionThrown) {
		d := e.ExceptionDetails
		if d == nil {
			return
		}
		thrown := event.PageError{Text: event.Shorten(inject.ExceptionText(d))}
		if d.URL != "" {
			thrown.Place = fmt.Sprintf("%s:%d", event.Shorten(traffic.ShortURL(d.URL, l.state.url)), d.LineNumber+1)
		}
		l.log(thrown)
	})
	if m.Method == runtime.ExecutionContextsCleared.Method {
		l.state.framesChanged = true
	}
}

func (l *listener) onPage(m cdpconn.Message) {
	s := l.state
	field := func(name string) string { return cdpconn.Field(m.Params, name) }
	frame := cdp.FrameID(field("frameId"))
	switch m.Method {
	case page.FrameAttached.Method, page.DocumentOpened.Method:
		s.framesChanged = true
	case page.FrameDetached.Method:
		s.framesChanged = true
		if field("reason") != "swap" {
			delete(s.loading, frame)
			s.requests.EndFrame(frame)
			l.interceptor.Watch().Recorder.AbandonFrame(frame)
		}
	case page.FrameStartedLoading.Method:
		s.loading[frame] = true
	case page.FrameStoppedLoading.Method:
		delete(s.loading, frame)
		if frame == s.id {
			s.navigation = idle
		}
	case page.FrameRequestedNavigation.Method:
		if disposition := field("disposition"); disposition == "newTab" || disposition == "newWindow" {
			s.expectPopup(field("url"))
		} else {
			s.expectNavigation(navigationStartLimit)
		}
	case page.FrameStartedNavigating.Method:
		s.navigationDue = time.Time{}
		if frame == s.id && !strings.Contains(strings.ToLower(field("navigationType")), "samedocument") {
			s.navigation, s.refresh = requested, refresh{}
			s.navigationBegan, s.navigationMethod = time.Now(), ""
		}
	case page.NavigatedWithinDocument.Method:
		s.navigationDue = time.Time{}
	case page.FrameNavigated.Method:
		s.framesChanged = true
		cdpconn.On(m, page.FrameNavigated, l.onNavigated)
	case page.DomContentEventFired.Method:
		if m.SessionID == s.session {
			s.parsed()
		}
	case page.WindowOpen.Method:
		s.expectPopup(field("url"))
	case page.JavascriptDialogOpening.Method:
		cdpconn.On(m, page.JavascriptDialogOpening, func(e *page.EventJavascriptDialogOpening) { s.dialog = pageDialog(e) })
		s.interruptCall(ErrDialog)
	case page.JavascriptDialogClosed.Method:
		s.dialog = nil
	case "Page.downloadWillBegin": // cdproto leaves out deprecated events.
		s.beginDownload(field("guid"))
	case "Page.frameScheduledNavigation":
		l.onScheduledNavigation(m)
	case page.FileChooserOpened.Method:
		cdpconn.On(m, page.FileChooserOpened, func(e *page.EventFileChooserOpened) { s.chooser = e })
	}
}

func (l *listener) onScheduledNavigation(m cdpconn.Message) {
	var e struct {
		FrameID cdp.FrameID                 `json:"frameId"`
		Delay   float64                     `json:"delay"`
		Reason  page.ClientNavigationReason `json:"reason"`
		URL     string                      `json:"url"`
	}
	if cdpconn.Decode(m.Params, &e) != nil || e.FrameID != l.state.id {
		return
	}
	if e.Reason == page.ClientNavigationReasonMetaTagRefresh || e.Reason == page.ClientNavigationReasonHTTPHeaderRefresh {
		l.state.expectRefresh(e.URL, l.state.url, time.Duration(e.Delay*float64(time.Second)))
	}
}

func (l *listener) onNavigated(e *page.EventFrameNavigated) {
	s := l.state
	if e.Frame == nil || e.Frame.ID != s.id {
		return
	}
	s.url, s.broken, s.navigation = e.Frame.URL+e.Frame.URLFragment, nil, committed
	if e.Type == page.NavigationTypeBackForwardCacheRestore {
		s.navigation = idle
	}
	if s.dialog != nil && !s.dialog.native { // The person has answered the browser's own prompt.
		s.dialog = nil
	}
	if s.challenge != nil {
		s.dialog, s.challenge = loginDialog(s.challenge, false, retryReload), nil
		s.interruptCall(ErrDialog)
	}
	s.requests.KeepLoader(e.Frame.LoaderID)
	l.interceptor.Watch().Recorder.Abandon(s.id, e.Frame.LoaderID)
}
