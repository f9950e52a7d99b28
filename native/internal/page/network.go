package page

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

const (
	maxRequests = 2000
	// A response that stays silent this long is a stream, or a body that nobody reads.
	streamSilence = 400 * time.Millisecond
	// How long a message on a WebSocket may wait for its answer.
	socketAnswer = 300 * time.Millisecond
)

// Requests of other types do not change what a page says.
var awaitedTypes = []string{"Document", "Stylesheet", "Script", "XHR", "Fetch"}

type request struct {
	method, url string
	frame       cdp.FrameID
	loader      cdp.LoaderID
	awaited     bool
	status      int
	heard       time.Time
}

// networkEvent holds the few fields that matter of any Network event. Decoding
// whole events would cost more than all else that a request causes here.
type networkEvent struct {
	RequestID     network.RequestID `json:"requestId"`
	FrameID       cdp.FrameID       `json:"frameId"`
	LoaderID      cdp.LoaderID      `json:"loaderId"`
	Type          string            `json:"type"`
	ErrorText     string            `json:"errorText"`
	BlockedReason string            `json:"blockedReason"`
	Canceled      bool              `json:"canceled"`
	Request       struct {
		Method string `json:"method"`
		URL    string `json:"url"`
	} `json:"request"`
	Response struct {
		Status int `json:"status"`
	} `json:"response"`
}

// onNetwork runs with mu held.
func (t *Tab) onNetwork(m cdpconn.Message) {
	var e networkEvent
	switch name := strings.TrimPrefix(m.Method, "Network."); {
	case name == "webSocketFrameSent":
		t.socketDue = time.Now().Add(socketAnswer)
	case name == "webSocketFrameReceived":
		t.socketDue = time.Time{}
	case strings.HasSuffix(name, "ExtraInfo"), cdpconn.Decode(m.Params, &e) != nil:
	case name == "requestWillBeSent":
		if len(t.requests) >= maxRequests || t.requests == nil {
			t.requests = map[network.RequestID]*request{}
		}
		if !strings.HasPrefix(e.Request.URL, "data:") && !strings.HasSuffix(e.Request.URL, "/favicon.ico") {
			t.requests[e.RequestID] = &request{method: e.Request.Method, url: e.Request.URL, frame: e.FrameID, loader: e.LoaderID, awaited: slices.Contains(awaitedTypes, e.Type)}
			if e.Type == "Image" { // its load may be an event, but a slow one must not hold the reply
				t.requests[e.RequestID].awaited, t.requests[e.RequestID].heard = true, time.Now()
			}
			t.started++
		}
	case t.requests[e.RequestID] != nil:
		t.onProgress(name, &e, t.requests[e.RequestID])
	}
}

func (t *Tab) onProgress(name string, e *networkEvent, r *request) {
	line := func(label string, outcome any) string {
		return fmt.Sprintf("%s: %v %s %s", label, outcome, r.method, t.shortURL(r.url))
	}
	switch name {
	case "responseReceived":
		if r.status, r.heard = e.Response.Status, time.Now(); r.status >= 400 {
			t.failed(e, line("request failed", r.status))
		} else {
			t.record(line("request", r.status))
		}
	case "dataReceived":
		r.heard = time.Now()
	case "loadingFailed":
		if strings.Contains(e.ErrorText, "BLOCKED_BY_CLIENT") && !t.hosts.Allow(r.url) {
			t.trouble(line("request failed", "barred by --allow-host:"))
		} else if !e.Canceled && r.status < 400 {
			t.failed(e, line("request failed", cmp.Or(e.ErrorText, "blocked ("+e.BlockedReason+")")))
		}
		fallthrough
	case "loadingFinished":
		delete(t.requests, e.RequestID)
	}
}

// failed only counts the pictures, fonts and styles that a loading page misses.
// Most real pages miss some, and an agent can do nothing about them.
func (t *Tab) failed(e *networkEvent, line string) {
	if t.loading[cdp.FrameID(t.id)] && slices.Contains([]string{"Image", "Font", "Stylesheet", "Media", "Manifest", "Ping"}, e.Type) {
		t.record(line)
		t.missedAssets++
	} else {
		t.trouble(line)
	}
}

// pendingRequest returns a request that the action started and that is not done.
func (a *activity) pendingRequest() *request {
	for _, r := range a.requests {
		if r.awaited && (r.heard.IsZero() || time.Since(r.heard) < streamSilence) {
			return r
		}
	}
	return nil
}
