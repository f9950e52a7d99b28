package lists

import (
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/event"
)

func (r Request) isOwn() bool { return strings.HasPrefix(r.URL, "/") }

func (r Request) route() string { return r.Method + " " + routeOf(r.URL) }

func (r Request) failedRoute() string { return "failed " + r.route() }

// failure words a request that has failed since the last press, or is empty. One that also fails
// when all goes well, as a blocked tracker does, is none. The page's own origin comes first.
func (w *walk) failure() string { return w.failureAmong(w.now.Failed) }

func (w *walk) failureAmong(requests []Request) string {
	failed := slices.DeleteFunc(slices.Clone(requests), func(r Request) bool { return w.usual[r.failedRoute()] })
	if len(failed) == 0 {
		return ""
	}
	r := failed[max(slices.IndexFunc(failed, Request.isOwn), 0)]
	return fmt.Sprintf("%s %s failed (%s)", r.Method, core.Escape(r.URL, maxQuoted), strings.TrimSuffix(r.Outcome, ":"))
}

// noteUsualRequests notes the requests of a press that has gone well. A failure
// of a route that has ever answered stays one, since it may be the list's own.
func (w *walk) noteUsualRequests(answered, failed []Request) {
	for _, r := range answered {
		w.usual[r.route()] = true
		delete(w.usual, r.failedRoute())
	}
	for _, r := range failed {
		w.usual[r.failedRoute()] = !w.usual[r.route()]
	}
}

// isBeacon matches a request that sends something to another origin, by a route that has never answered.
func (w *walk) isBeacon(r Request) bool {
	return r.Method != http.MethodGet && !r.isOwn() && !w.usual[r.route()]
}

// noteRequests judges the requests that went with the rows which were just taken.
func (w *walk) noteRequests(whole Whole, control Control) {
	failure, last, isEnd := w.failure(), w.last(), w.now.onward() == NoControl
	mayHaveLoaded := whole.How != Plain || isEnd && (control == More || control == NoControl && whole.Heard)
	lostBatch := w.failureAmong(slices.DeleteFunc(slices.Clone(w.now.Failed), w.isBeacon))
	switch {
	case failure == "":
	case mayHaveLoaded && lostBatch != "":
		w.noteDoubt("while more rows were loading, %s", lostBatch)
		return
	case control != NoControl && w.endsShort() && (len(last.rows) == 1 || slices.ContainsFunc(w.now.Failed, Request.isOwn)):
		w.noteDoubt("%s has only %s, and %s", w.lastPlace(), event.Count(len(last.rows), "row"), failure)
		return
	}
	if control != NoControl {
		w.noteUsualRequests(w.now.Answered, w.now.Failed)
	}
}
