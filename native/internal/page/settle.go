package page

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page/inject"
	"github.com/tabdelta/tabdelta/native/internal/page/traffic"
)

// How long an action waits for what it started.
const (
	settleLimit = 2200 * time.Millisecond
	// For an application that has loaded and shows nothing yet, or still fetches its own scripts.
	bootLimit = 5 * time.Second
	// For a server to answer a navigation, and then for the document to be parsed.
	commitLimit = 20 * time.Second
	parseLimit  = 5 * time.Second
	// A page that keeps redirecting is followed this many times.
	maxRedirects = 4
)

// Settler waits for what an action or a load has started, and for nothing else.
type Settler struct {
	state       *state
	documents   *Documents
	interceptor *traffic.Interceptor
	attendance  *Attendance
	inFront     func() bool
	// loaded says that the tab has settled once since it was attached.
	loaded bool
	// unfinished is what the last wait gave up on.
	unfinished []event.Event
	// foreseen is the kind of work that the last wait knew of and did not await.
	foreseen string
	// named is the kind of work that a reply last named, until it is known to have ended.
	named string
}

// report is what settle.js found in a document.
type report struct {
	// Work is the kind of work that it gave up on, and Foreseen the kind that it does not await.
	Work     string `json:"work"`
	Foreseen string `json:"foreseen"`
	Booting  bool   `json:"booting"`
	Large    bool   `json:"large"`
	traffic.Marks
}

func (r *report) add(other report) {
	r.Work, r.Foreseen, r.Booting = cmp.Or(r.Work, other.Work), cmp.Or(r.Foreseen, other.Foreseen), r.Booting || other.Booting
	r.Read, r.Incidental = append(r.Read, other.Read...), append(r.Incidental, other.Incidental...)
	r.Beacons = append(r.Beacons, other.Beacons...)
}

// Act runs an action on some elements and waits for what it started.
func (w *Settler) Act(ctx context.Context, action func() error, elements ...Element) error {
	w.attendance.renew()
	w.state.update(w.state.beginAction)
	for _, doc := range w.documents.all {
		doc.Start("begin")
	}
	for _, doc := range w.watched(elements) {
		// The browser's own chooser would block the page until a person closed it.
		cdpconn.Start(doc.Session, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
		defer cdpconn.Start(doc.Session, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{})
	}
	return w.finish(ctx, action, elements)
}

// finish is the part of Act with which an action goes on after a dialog.
func (w *Settler) finish(ctx context.Context, action func() error, elements []Element) error {
	if !w.inFront() { // A tab in front already draws at its full rate.
		defer KeepDrawing(w.state.main())()
	}
	err := action()
	if err == nil {
		err = w.Settle(ctx, elements...)
	} else if ctx.Err() == nil && !event.IsRefusal(err) && !errors.Is(err, ErrDialog) && w.isCovered(ctx) {
		w.unfinished = []event.Event{event.BrowserPrompt{}}
	}
	if wasCancelled(ctx) {
		stopCancelledNavigation(context.WithoutCancel(ctx), w.state)
	}
	if !errors.Is(err, ErrDialog) {
		for _, doc := range w.documents.all {
			doc.Start("end")
		}
	}
	return err
}

// KeepDrawing gives a tab in the background its full rate of frames until the
// result is called. Without a screencast it gets a few a second, and none for a
// screenshot. This one sends next to nothing and leaves the tab where it is.
func KeepDrawing(tab cdpconn.Session) (stop func()) {
	cdpconn.Start(tab, page.StartScreencast, page.StartScreencastParams{Format: "png", MaxWidth: 4, MaxHeight: 4, EveryNthFrame: 1 << 20})
	return func() { cdpconn.Start(tab, page.StopScreencast, cdp.Empty{}) }
}

// watched returns the main document and those that an action aims at. An action
// without elements, such as a key, may go to any that an earlier one focused.
func (w *Settler) watched(elements []Element) []*Document {
	return slices.DeleteFunc(slices.Clone(w.documents.all), func(doc *Document) bool {
		aimedAt := slices.ContainsFunc(elements, func(e Element) bool { return e.Document == doc })
		return doc.Parent != nil && !aimedAt && (len(elements) > 0 || !doc.actedOn)
	})
}

// Settle waits until nothing that was started is pending, or the limit has passed.
func (w *Settler) Settle(ctx context.Context, elements ...Element) error {
	s := w.state
	w.loaded, w.unfinished, w.foreseen = true, nil, ""
	start := time.Now()
	var found report
	for redirects := 0; ; {
		if read(s, func() bool { return s.navigation != idle }) {
			if err := w.awaitDocument(ctx); err != nil {
				return err
			}
			if redirects++; redirects <= maxRedirects {
				start = time.Now()
			}
		}
		started := read(s, s.requests.Started)
		var err error
		found, err = w.settleDocuments(ctx, w.deadline(start, found), elements)
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if err == nil && w.savePDF(ctx) {
			continue
		}
		if errors.Is(err, context.DeadlineExceeded) && read(s, func() bool { return s.navigation == idle }) {
			found.Work = "script" // One long task holds the page.
		}
		// A request that ended meanwhile may have started more work in the page.
		if err == nil && found.Work == "" && read(s, func() bool { return s.quiet() && s.requests.Started() == started && !s.framesChanged }) {
			break
		}
		s.await(ctx, w.deadline(start, found), func() bool { return s.quiet() || s.navigation == requested })
		if !time.Now().Before(w.deadline(start, found)) && (redirects >= maxRedirects || read(s, func() bool { return s.navigation != requested })) {
			break
		}
	}
	w.unfinished, w.foreseen = read(s, func() []event.Event { return s.unfinished(s.url) }), found.Foreseen
	// What holds a document's load is a request, which is named or does not matter.
	if found.Work != "" && found.Work != "load" {
		w.unfinished = append(w.unfinished, event.StillWorking{Kind: found.Work})
	}
	if found.Work == "script" {
		return nil
	}
	return w.noticePrompt(ctx)
}

// deadline is when a wait that began at start gives up, by what is under way now.
func (w *Settler) deadline(start time.Time, found report) time.Time {
	s := w.state
	limit := settleLimit
	if found.Booting {
		limit = bootLimit
	}
	limit = read(s, func() time.Duration {
		return max(limit, min(bootLimit, s.requests.CodeDue(settleLimit).Sub(start)), s.requests.WritesDue(settleLimit).Sub(start), s.refreshDeadline().Sub(start))
	})
	return start.Add(min(limit, traffic.WriteLimit+settleLimit))
}

// NameForeseen has the reply name work that the last wait did not await, such
// as a long timer. It is for an action that has changed nothing so far.
func (w *Settler) NameForeseen() {
	if w.foreseen != "" && len(w.unfinished) == 0 {
		w.unfinished = []event.Event{event.StillWorking{Kind: w.foreseen}}
	}
}

// NameOutstanding has the reply name work again that an earlier one named, if it
// is still under way. It is for a look that found no change.
func (w *Settler) NameOutstanding(ctx context.Context) {
	if w.named == "" || len(w.unfinished) > 0 {
		return
	}
	for _, doc := range w.documents.all {
		var underWay bool
		if err := doc.Call(ctx, &underWay, "isOutstanding", w.named); err == nil && underWay {
			w.unfinished = []event.Event{event.StillWorking{Kind: w.named}}
			return
		}
	}
	w.named = ""
}

// AwaitIdle waits until no request is under way, whoever started it, and for
// what the page then does. If the deadline comes first it returns one that is.
func (w *Settler) AwaitIdle(ctx context.Context, deadline time.Time) (pending *event.StillLoading, err error) {
	s := w.state
	defer func() { w.unfinished = nil }()
	ended := func() bool { return len(s.requests.UnderWay()) == 0 }
	err = w.Act(ctx, func() error {
		// Only the page can say whether it reads a body that is still open.
		for s.await(ctx, deadline, ended) {
			if err := w.Settle(ctx); err != nil || read(s, ended) {
				return err
			}
		}
		if open := read(s, s.requests.UnderWay); len(open) > 0 {
			pending = &event.StillLoading{Method: open[0].Method, URL: traffic.ShortURL(open[0].URL, read(s, func() string { return s.url }))}
			s.update(s.beginAction)
		}
		return context.Cause(ctx)
	})
	return pending, err
}

func (w *Settler) takeUnfinished() (events []event.Event) {
	events, w.unfinished, w.foreseen = w.unfinished, nil, ""
	for _, e := range events {
		if work, ok := e.(event.StillWorking); ok {
			w.named = work.Kind
		}
	}
	return events
}

func (w *Settler) awaitDocument(ctx context.Context) error {
	s := w.state
	if !s.await(ctx, time.Now().Add(commitLimit), func() bool { return s.navigation != requested }) {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		return abandonNavigation(s)
	}
	s.await(ctx, time.Now().Add(parseLimit), func() bool { return s.navigation != committed })
	s.update(s.parsed)
	return nil
}

// stopLoading stops a navigation, during which the page would take no command.
func stopLoading(s *state) {
	cdpconn.Start(s.main(), page.StopLoading, cdp.Empty{})
	s.update(func() { s.navigation = idle })
}

// wasCancelled says whether a call was ended from outside, and not by a page that takes no commands.
func wasCancelled(ctx context.Context) bool {
	cause := context.Cause(ctx)
	return errors.Is(ctx.Err(), context.Canceled) && !errors.Is(cause, ErrDialog) && !errors.Is(cause, ErrHung) && !errors.Is(cause, ErrCrashed)
}

// stopCancelledNavigation stops a navigation that a cancelled action has started, since it would
// hold up the next call. A form is left to arrive.
//
// The cancellation can overtake the browser's news of the navigation. The page answers a command
// only if no navigation holds it back, so either that answer or the news is sure to come.
func stopCancelledNavigation(ctx context.Context, s *state) {
	answered := false
	cdpconn.Then(s.main(), runtime.Evaluate, runtime.EvaluateParams{Expression: "0"}, func(error) { s.update(func() { answered = true }) })
	s.await(ctx, time.Now().Add(pingLimit), func() bool {
		if s.navigation == requested {
			return s.navigationMethod != ""
		}
		return answered && !time.Now().Before(s.navigationDue)
	})
	if read(s, func() bool { return s.navigation == requested && s.navigationMethod != http.MethodPost }) {
		stopLoading(s)
	}
}

func abandonNavigation(s *state) error {
	stopLoading(s)
	return fmt.Errorf("the server did not answer within %v, so the navigation was stopped; try again", commitLimit)
}

func (w *Settler) settleDocuments(ctx context.Context, deadline time.Time, elements []Element) (found report, err error) {
	// A navigation that starts now holds every command back, and is awaited elsewhere.
	ctx, cancel := context.WithDeadline(ctx, deadline.Add(200*time.Millisecond))
	defer cancel()
	err = w.documents.refresh(ctx)
	if err == nil {
		watched := w.watched(elements)
		err = callAll(ctx, watched, "settle", deadline, &found)
		// By now any other frame has heard of the action, if it ever will.
		others := slices.DeleteFunc(slices.Clone(w.documents.all), func(doc *Document) bool { return slices.Contains(watched, doc) })
		err = errors.Join(err, callAll(ctx, others, "settleIfBusy", deadline, &found))
		w.state.update(func() { w.state.requests.Mark(found.Marks) })
	}
	if err != nil {
		w.state.update(func() {
			w.state.framesChanged = true
			w.state.expectNavigation(10 * time.Millisecond)
		})
	}
	return found, err
}

// callAll calls a method of settle.js in several documents at once, and adds their reports to found.
func callAll(ctx context.Context, documents []*Document, method string, deadline time.Time, found *report) (err error) {
	calls := make([]inject.Call, len(documents))
	for i, doc := range documents {
		calls[i] = doc.Start(method, time.Until(deadline).Milliseconds())
	}
	for i, call := range calls {
		var own report
		err = errors.Join(err, call.Wait(ctx, &own))
		documents[i].large = own.Large
		found.add(own)
	}
	return err
}

// ready waits for a document that can be read. A page that got past the limit
// on hosts, such as a shared tab's, cannot.
func (w *Settler) ready(ctx context.Context) error {
	s := w.state
	switch {
	case read(s, func() bool { return s.dialog != nil }):
		return ErrDialog
	case read(s, func() bool { return errors.Is(s.broken, ErrCrashed) }):
		return ErrCrashed
	case !w.loaded || read(s, func() bool { return s.navigation != idle }):
		if err := w.Settle(ctx); err != nil {
			return err
		}
	}
	if address := read(s, func() string { return s.url }); !w.interceptor.Hosts().Allow(address) {
		return w.interceptor.Hosts().Barred(address)
	}
	return nil
}

// Documents returns the tab's documents once they can be read, the main one first.
func (w *Settler) Documents(ctx context.Context) ([]*Document, error) {
	if err := w.ready(ctx); err != nil {
		return nil, err
	}
	if err := w.documents.refresh(ctx); err != nil {
		return nil, err
	}
	w.documents.catchUp(ctx)
	return w.documents.all, nil
}
