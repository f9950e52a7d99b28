package page

import (
	"strings"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/fetch"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/target"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// onEvent takes the events of the tab's session and of those below it.
func (t *Tab) onEvent(m cdpconn.Message) {
	s := cdpconn.Session{Conn: t.browser.root.Conn, ID: m.SessionID}
	switch domain, _, _ := strings.Cut(m.Method, "."); domain {
	case "Network":
		t.update(func() { t.onNetwork(m) })
	case "Runtime":
		t.update(func() { t.onRuntime(m) })
	case "Page":
		t.update(func() { t.onPage(m, s) })
	case "Target":
		t.onChild(m)
	case "Fetch":
		cdpconn.On(m, fetch.RequestPaused, func(e *fetch.EventRequestPaused) { t.onPaused(s, e) })
	case "Input":
		cdpconn.On(m, input.DragIntercepted, func(e *input.EventDragIntercepted) { t.update(func() { t.dragged = &dragged{e.Data} }) })
	case "Inspector":
		t.update(func() {
			if t.framesOld = true; m.Method == "Inspector.targetCrashed" && m.SessionID == t.session {
				t.broken, t.dialog = ErrCrashed, nil
				t.stop(ErrCrashed)
			}
		})
	}
}

func (t *Tab) onChild(m cdpconn.Message) {
	cdpconn.On(m, target.AttachedToTarget, func(e *target.EventAttachedToTarget) {
		child := cdpconn.Session{Conn: t.browser.root.Conn, ID: string(e.SessionID)}
		if e.TargetInfo == nil || e.TargetInfo.Type != "iframe" {
			cdpconn.Start(child, runtime.RunIfWaitingForDebugger, cdp.Empty{})
			if e.TargetInfo != nil { // the request for a worker's script ends in the worker's session
				t.update(func() { delete(t.requests, network.RequestID(e.TargetInfo.TargetID)) })
			}
			return
		}
		t.update(func() { t.frames[child.ID], t.framesOld = cdp.FrameID(e.TargetInfo.TargetID), true })
		t.prepare(child)
	})
	cdpconn.On(m, target.DetachedFromTarget, func(e *target.EventDetachedFromTarget) {
		t.update(func() {
			delete(t.loading, t.frames[string(e.SessionID)])
			delete(t.frames, string(e.SessionID))
			t.framesOld = true
		})
	})
}

// onPage runs with mu held.
func (t *Tab) onPage(m cdpconn.Message, s cdpconn.Session) {
	frame := cdp.FrameID(cdpconn.Field(m.Params, "frameId"))
	isMain := frame == cdp.FrameID(t.id)
	switch m.Method {
	case "Page.frameAttached", "Page.documentOpened":
		t.framesOld = true
	case "Page.frameDetached":
		t.framesOld = true
		if cdpconn.Field(m.Params, "reason") != "swap" {
			t.frameLeft(frame)
		}
	case "Page.frameStartedLoading":
		t.frameLoads(frame)
	case "Page.frameStoppedLoading":
		delete(t.loading, frame)
		if isMain {
			t.navigation = idle
		}
	case "Page.frameRequestedNavigation":
		if disposition := cdpconn.Field(m.Params, "disposition"); disposition == "newTab" || disposition == "newWindow" {
			t.popupDue = time.Now().Add(time.Second)
		} else {
			t.quietFrom = time.Now().Add(100 * time.Millisecond) // for the browser to say that it has started
		}
	case "Page.frameStartedNavigating":
		if t.quietFrom = (time.Time{}); isMain && !strings.Contains(strings.ToLower(cdpconn.Field(m.Params, "navigationType")), "samedocument") {
			t.navigation = requested
		}
	case "Page.navigatedWithinDocument":
		t.quietFrom = time.Time{}
	case "Page.frameNavigated":
		t.framesOld = true
		cdpconn.On(m, page.FrameNavigated, t.onNavigated)
	case "Page.domContentEventFired":
		if m.SessionID == t.session && t.navigation == committed {
			t.navigation = idle
		}
	case "Page.windowOpen":
		t.popupDue = time.Now().Add(time.Second)
	case "Page.javascriptDialogOpening":
		cdpconn.On(m, page.JavascriptDialogOpening, func(e *page.EventJavascriptDialogOpening) { t.dialog = e })
		t.stop(ErrDialog)
	case "Page.javascriptDialogClosed":
		t.dialog = nil
	case "Page.downloadWillBegin":
		t.downloadDue(cdpconn.Field(m.Params, "guid"))
	case "Page.fileChooserOpened":
		cdpconn.On(m, page.FileChooserOpened, func(e *page.EventFileChooserOpened) { t.chooser = &chooser{s, e} })
	}
}

func (t *Tab) onNavigated(e *page.EventFrameNavigated) {
	if e.Frame == nil || e.Frame.ID != cdp.FrameID(t.id) {
		return
	}
	t.url, t.broken, t.navigation = e.Frame.URL+e.Frame.URLFragment, nil, committed
	if e.Type == page.NavigationTypeBackForwardCacheRestore {
		t.navigation = idle
	}
	for id, r := range t.requests {
		if r.loader != e.Frame.LoaderID {
			delete(t.requests, id)
		}
	}
}
