package page

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// How long an action waits for what it started.
const (
	settleLimit = 2200 * time.Millisecond
	// For a server to answer a navigation, and then for the document to be parsed.
	commitLimit = 20 * time.Second
	parseLimit  = 5 * time.Second
	// A page that keeps redirecting is followed this many times.
	maxHops = 4
)

type navigation int

const (
	idle navigation = iota
	requested
	committed
)

// activity is what the browser has in hand for the tab.
type activity struct {
	navigation navigation
	requests   map[network.RequestID]*request
	// started counts requests, so that one that came and went is noticed.
	started int
	loading map[cdp.FrameID]bool
	saving  map[string]bool
	// Until these times something is expected.
	quietFrom, popupDue, socketDue time.Time
}

func (a *activity) frameLoads(id cdp.FrameID) {
	if a.loading == nil {
		a.loading = map[cdp.FrameID]bool{}
	}
	a.loading[id] = true
}

func (a *activity) frameLeft(id cdp.FrameID) {
	delete(a.loading, id)
	for key, r := range a.requests {
		if r.frame == id {
			delete(a.requests, key)
		}
	}
}

func (a *activity) quiet() bool {
	now := time.Now()
	return a.navigation == idle && len(a.loading)+len(a.saving) == 0 && a.pendingRequest() == nil &&
		now.After(a.quietFrom) && now.After(a.popupDue) && now.After(a.socketDue)
}

// Act runs an action on some elements and waits for what it started.
func (t *Tab) Act(ctx context.Context, action func() error, elements ...Element) error {
	t.update(func() {
		// What was under way before is the page's own business.
		for _, r := range t.requests {
			r.awaited = false
		}
		t.loading, t.saving, t.socketDue = nil, nil, time.Time{}
		if t.navigation == committed {
			t.navigation = idle
		}
	})
	for _, w := range t.worlds {
		w.start("begin")
	}
	for _, w := range t.watched(elements) {
		// The browser's own chooser would block the page until a person closed it.
		cdpconn.Start(w.session, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
		defer cdpconn.Start(w.session, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{})
	}
	return t.finish(ctx, action, elements)
}

func (t *Tab) finish(ctx context.Context, action func() error, elements []Element) error {
	if !t.browser.inFront(t) { // there it would only cost time
		defer t.keepDrawing()()
	}
	err := action()
	if err == nil {
		err = t.Settle(ctx, elements...)
	}
	if !errors.Is(err, ErrDialog) {
		for _, w := range t.worlds {
			w.start("end")
		}
	}
	return err
}

// keepDrawing gives a tab in the background its full rate of frames until the
// result is called. Without a screencast it gets a few a second, and none for a
// screenshot. This one sends next to nothing and leaves the tab where it is.
func (t *Tab) keepDrawing() (stop func()) {
	s := t.main()
	cdpconn.Start(s, page.StartScreencast, page.StartScreencastParams{Format: "png", MaxWidth: 4, MaxHeight: 4, EveryNthFrame: 1 << 20})
	return func() { cdpconn.Start(s, page.StopScreencast, cdp.Empty{}) }
}

// watched returns the documents that an action aims at, and the main one.
func (t *Tab) watched(elements []Element) []*world {
	var worlds []*world
	for i, w := range t.worlds {
		// A key goes to whichever document has the focus.
		wanted := i == 0 || len(elements) == 0 && w.used
		for _, e := range elements {
			wanted = wanted || e.world == w
		}
		if wanted {
			worlds = append(worlds, w)
		}
	}
	return worlds
}

// Settle waits until nothing that was started is pending, or the limit has passed.
func (t *Tab) Settle(ctx context.Context, elements ...Element) error {
	t.settled = true
	deadline := time.Now().Add(settleLimit)
	for hops := 0; ; {
		if read(t, func() bool { return t.navigation != idle }) {
			if err := t.awaitDocument(ctx); err != nil {
				return err
			}
			if hops++; hops <= maxHops {
				deadline = time.Now().Add(settleLimit)
			}
		}
		started := read(t, func() int { return t.started })
		err := t.settlePage(ctx, deadline, elements)
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		// What ended while the page settled may have started more there.
		if err == nil && read(t, func() bool { return t.quiet() && t.started == started && !t.framesOld }) {
			return nil
		}
		t.await(ctx, deadline, func() bool { return t.quiet() || t.navigation == requested })
		if !time.Now().Before(deadline) && (hops >= maxHops || read(t, func() bool { return t.navigation != requested })) {
			t.update(t.tellUnfinished)
			return nil
		}
	}
}

func (t *Tab) awaitDocument(ctx context.Context) error {
	if !t.await(ctx, time.Now().Add(commitLimit), func() bool { return t.navigation != requested }) {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		return t.abandon()
	}
	t.await(ctx, time.Now().Add(parseLimit), func() bool { return t.navigation != committed })
	t.update(func() {
		if t.navigation == committed {
			t.navigation = idle
		}
	})
	return nil
}

// abandon stops a navigation, during which the page would take no command.
func (t *Tab) abandon() error {
	cdpconn.Start(t.main(), page.StopLoading, cdp.Empty{})
	t.update(func() { t.navigation = idle })
	return fmt.Errorf("the server did not answer within %v, so the navigation was stopped; try again", commitLimit)
}

func (t *Tab) settlePage(ctx context.Context, deadline time.Time, elements []Element) error {
	// A navigation that starts now holds every command back, and is awaited elsewhere.
	ctx, cancel := context.WithDeadline(ctx, deadline.Add(200*time.Millisecond))
	defer cancel()
	err := t.refresh(ctx)
	if err == nil {
		watched := t.watched(elements)
		err = settleAll(ctx, deadline, watched, false)
		// By now any other frame has heard of the action, if it ever will.
		others := slices.DeleteFunc(slices.Clone(t.worlds), func(w *world) bool { return slices.Contains(watched, w) })
		err = errors.Join(err, settleAll(ctx, deadline, others, true))
	}
	if err != nil {
		t.update(func() { t.framesOld, t.quietFrom = true, time.Now().Add(10*time.Millisecond) })
	}
	return err
}

func settleAll(ctx context.Context, deadline time.Time, worlds []*world, bystanders bool) (err error) {
	calls := make([]pendingCall, len(worlds))
	for i, w := range worlds {
		calls[i] = w.start("settle", time.Until(deadline).Milliseconds(), bystanders)
	}
	for _, call := range calls {
		err = errors.Join(err, call.wait(ctx, nil))
	}
	return err
}

// tellUnfinished runs with mu held.
func (t *Tab) tellUnfinished() {
	if r := t.pendingRequest(); r != nil {
		t.tell("still loading: " + r.method + " " + t.shortURL(r.url))
	}
	if len(t.saving) > 0 {
		t.tell("download: still running; a later reply gives its path")
	}
}
