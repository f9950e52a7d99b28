package traffic

import (
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/chromedp/cdproto/network"
)

// WriteLimit is how long a request that changes something on a server is awaited.
const WriteLimit = 10 * time.Second

const (
	// What may never end, and seldom changes the page's text, is awaited through a silence this long.
	briefSilence = 400 * time.Millisecond
	// A stream that an action opened is awaited through a silence this long.
	streamSilence = 1100 * time.Millisecond
	// How long a message on an older WebSocket may wait for its answer.
	socketAnswer = 300 * time.Millisecond
	// A request that takes this long is slow, or a long poll.
	slowAnswer = time.Second
	// A long poll is sent again this soon after its answer.
	renewalGap = 150 * time.Millisecond
)

// sideline says whether a request is one whose end a reply need not tell of: a
// picture, or a worker's script, which has no loader and ends in the worker's session.
func (q *Request) sideline() bool {
	return q.kind == network.ResourceTypeImage || q.kind == network.ResourceTypeScript && q.loader == ""
}

// unread says whether a response's body waits for the page, which may never take it.
func (q *Request) unread() bool {
	return q.kind == network.ResourceTypeFetch && q.status != 0 && !q.read
}

// subscription says whether a request is a stream that the page, not its user, asked for.
func (q *Request) subscription() bool {
	return q.byLoad && (q.stream || q.kind == network.ResourceTypeFetch && q.delivered && time.Since(q.lastData) >= streamSilence)
}

func (q *Request) isWrite() bool {
	reads := []string{http.MethodGet, http.MethodHead, http.MethodOptions}
	return q.awaited && !q.byLoad && !q.incidental && !q.beacon && !q.unread() && !slices.Contains(reads, q.Method)
}

// holdsReply says whether a reply should still wait for a request.
func (q *Request) holdsReply() bool {
	silence := time.Since(q.began)
	if !q.lastData.IsZero() {
		silence = time.Since(q.lastData)
	}
	switch {
	case !q.awaited:
		return false
	case q.sideline(), q.unread(), q.beacon:
		return silence < briefSilence
	case q.subscription():
		return !q.delivered && silence < briefSilence
	case q.kind == network.ResourceTypeWebSocket && q.delivered:
		return silence < briefSilence
	case q.stream && q.status != 0 && !q.isWrite():
		return silence < streamSilence
	}
	return true
}

// underWay says whether more is to come of a request, whoever started it.
func (q *Request) underWay() bool {
	switch {
	case !slices.Contains(awaitedTypes, q.kind), q.renewal, q.sideline(), q.unread(), q.subscription():
		return false
	case q.kind == network.ResourceTypeWebSocket:
		return q.status == 0 || q.holdsReply()
	case q.stream && q.delivered && q.Method == http.MethodGet:
		return time.Since(q.lastData) < streamSilence
	}
	return true
}

// noteSlowWrite starts the aftermath of a write that took long.
func (r *Requests) noteSlowWrite(q *Request) {
	if q.isWrite() && time.Since(q.began) >= slowAnswer {
		r.slowWriteEnded = time.Now()
	}
}

// noteAnswer remembers a request that the page may now send again as a long poll.
func (r *Requests) noteAnswer(q *Request) {
	if q.renewal || !q.awaited && time.Since(q.began) >= slowAnswer {
		r.answeredPoll = q
	}
}

// renews says whether a new request takes the place of a long poll that was just answered.
func (r *Requests) renews(q *Request) bool {
	path := func(q *Request) string {
		before, _, _ := strings.Cut(q.URL, "?")
		return before
	}
	last := r.answeredPoll
	if last == nil || last.Method != q.Method || path(last) != path(q) || time.Since(last.lastData) > renewalGap {
		return false
	}
	r.answeredPoll = nil
	return true
}

// Marks are what only the page knows of its requests, by their addresses.
type Marks struct {
	// Read are the responses that it reads.
	Read []string `json:"read"`
	// Incidental are the requests from its own timers, which are no writes of the action's.
	Incidental []string `json:"incidental"`
	// Beacons are the requests that may outlive it, so that it cannot depend on their answers.
	Beacons []string `json:"beacons"`
}

// Mark applies marks to the open requests.
func (r *Requests) Mark(marks Marks) {
	for _, q := range r.open {
		q.read = q.read || slices.Contains(marks.Read, q.URL)
		q.incidental = q.incidental || slices.Contains(marks.Incidental, q.URL)
		q.beacon = q.beacon || slices.Contains(marks.Beacons, q.URL)
	}
}

// Quiet says whether nothing that the action started is awaited.
func (r *Requests) Quiet() bool {
	for _, q := range r.open {
		if q.holdsReply() {
			return false
		}
	}
	return !time.Now().Before(r.socketDue)
}

// WritesDue returns until when the action's writes are awaited, or a time long
// past. The page gets aftermath to show what came of a slow one.
func (r *Requests) WritesDue(aftermath time.Duration) time.Time {
	due := r.slowWriteEnded.Add(aftermath)
	for _, q := range r.open {
		if limit := q.began.Add(WriteLimit); q.isWrite() && limit.After(due) {
			due = limit
		}
	}
	return due
}

// CodeDue returns until when a load is awaited for the sake of the page's own scripts, such
// as an editor that it fetches late, or a time long past. The last of them gets aftermath to run.
func (r *Requests) CodeDue(aftermath time.Duration) time.Time {
	for _, q := range r.open {
		if q.ownCode && q.awaited {
			return time.Now().Add(WriteLimit)
		}
	}
	return r.codeEnded.Add(aftermath)
}

// Unfinished returns the requests that the action started and that are under way, the oldest first.
func (r *Requests) Unfinished() []Request {
	return slices.DeleteFunc(r.UnderWay(), func(q Request) bool { return !q.awaited })
}

// Unanswered returns the address of a request of a page's own origin,
// or else of another, that the current action started and that has no answer.
func (r *Requests) Unanswered(pageURL string) (address string) {
	for _, q := range r.open {
		if q.awaited && q.status == 0 && (address == "" || Origin(q.URL) == Origin(pageURL)) {
			address = q.URL
		}
	}
	return address
}

// UnderWay is Unfinished for the requests of earlier actions and of the page itself too.
func (r *Requests) UnderWay() (list []Request) {
	for _, q := range r.open {
		if q.underWay() {
			list = append(list, *q)
		}
	}
	slices.SortFunc(list, func(a, b Request) int { return a.began.Compare(b.began) })
	return list
}
