package traffic

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/event"
)

const (
	maxRequests = 2000
	// A response that stays silent this long is a stream, or a body that nobody reads.
	streamSilence = 400 * time.Millisecond
	// How long a message on a WebSocket may wait for its answer.
	socketAnswer = 300 * time.Millisecond
)

var (
	// Requests of other types do not change what a page says.
	awaitedTypes = []network.ResourceType{
		network.ResourceTypeDocument, network.ResourceTypeStylesheet, network.ResourceTypeScript, network.ResourceTypeXHR, network.ResourceTypeFetch,
	}
	// Most real pages miss some of these, and an agent can do nothing about it.
	assetTypes = []network.ResourceType{
		network.ResourceTypeImage, network.ResourceTypeFont, network.ResourceTypeStylesheet,
		network.ResourceTypeMedia, network.ResourceTypeManifest, network.ResourceTypePing,
	}
)

// Request is one that has not ended.
type Request struct {
	Method, URL string
	frame       cdp.FrameID
	loader      cdp.LoaderID
	awaited     bool
	status      int
	lastData    time.Time
}

// Requests follows a tab's open requests. The zero value is ready. It is not
// safe for concurrent use.
type Requests struct {
	open      map[network.RequestID]*Request
	started   int
	socketDue time.Time
}

// Page is what the wording of an outcome depends on.
type Page struct {
	URL     string
	Loading bool
	Hosts   Hosts
}

// networkEvent holds the few fields that matter of any Network event. Decoding
// whole events would cost more than all else that a request causes here.
type networkEvent struct {
	RequestID     network.RequestID    `json:"requestId"`
	FrameID       cdp.FrameID          `json:"frameId"`
	LoaderID      cdp.LoaderID         `json:"loaderId"`
	Type          network.ResourceType `json:"type"`
	ErrorText     string               `json:"errorText"`
	BlockedReason string               `json:"blockedReason"`
	Canceled      bool                 `json:"canceled"`
	Request       struct {
		Method string `json:"method"`
		URL    string `json:"url"`
	} `json:"request"`
	Response struct {
		Status int `json:"status"`
	} `json:"response"`
}

// Follow takes an event of the Network domain. It returns a request's outcome,
// if the event gives one, and otherwise nil.
func (r *Requests) Follow(m cdpconn.Message, page Page) event.Event {
	var e networkEvent
	switch {
	case m.Method == network.WebSocketFrameSent.Method:
		r.socketDue = time.Now().Add(socketAnswer)
	case m.Method == network.WebSocketFrameReceived.Method:
		r.socketDue = time.Time{}
	case strings.HasSuffix(m.Method, "ExtraInfo"), cdpconn.Decode(m.Params, &e) != nil:
	case m.Method == network.RequestWillBeSent.Method:
		r.begin(&e)
	case r.open[e.RequestID] != nil:
		return r.advance(m.Method, &e, page)
	}
	return nil
}

func (r *Requests) begin(e *networkEvent) {
	if strings.HasPrefix(e.Request.URL, "data:") || strings.HasSuffix(e.Request.URL, "/favicon.ico") {
		return
	}
	if len(r.open) >= maxRequests || r.open == nil {
		r.open = map[network.RequestID]*Request{}
	}
	request := &Request{Method: e.Request.Method, URL: e.Request.URL, frame: e.FrameID, loader: e.LoaderID, awaited: slices.Contains(awaitedTypes, e.Type)}
	if e.Type == network.ResourceTypeImage { // Its load may be an event, but a slow one must not hold the reply.
		request.awaited, request.lastData = true, time.Now()
	}
	r.open[e.RequestID] = request
	r.started++
}

func (r *Requests) advance(method string, e *networkEvent, page Page) event.Event {
	request := r.open[e.RequestID]
	failed := func(outcome string) event.RequestFailed {
		return event.RequestFailed{Outcome: outcome, Method: request.Method, URL: ShortURL(request.URL, page.URL), Asset: page.Loading && slices.Contains(assetTypes, e.Type)}
	}
	switch method {
	case network.ResponseReceived.Method:
		request.status, request.lastData = e.Response.Status, time.Now()
		if request.status >= 400 {
			return failed(strconv.Itoa(request.status))
		}
		return event.Response{Status: request.status, Method: request.Method, URL: ShortURL(request.URL, page.URL)}
	case network.DataReceived.Method:
		request.lastData = time.Now()
	case network.LoadingFinished.Method:
		r.End(e.RequestID)
	case network.LoadingFailed.Method:
		r.End(e.RequestID)
		if strings.Contains(e.ErrorText, "BLOCKED_BY_CLIENT") && !page.Hosts.Allow(request.URL) {
			barred := failed("barred by --allow-host:")
			barred.Asset = false
			return barred
		}
		if !e.Canceled && request.status < 400 {
			return failed(cmp.Or(e.ErrorText, "blocked ("+e.BlockedReason+")"))
		}
	}
	return nil
}

// End forgets a request.
func (r *Requests) End(id network.RequestID) { delete(r.open, id) }

// EndFrame forgets the requests of a frame that has gone.
func (r *Requests) EndFrame(frame cdp.FrameID) {
	maps.DeleteFunc(r.open, func(_ network.RequestID, request *Request) bool { return request.frame == frame })
}

// KeepLoader forgets the requests of all documents but a new main one.
func (r *Requests) KeepLoader(loader cdp.LoaderID) {
	maps.DeleteFunc(r.open, func(_ network.RequestID, request *Request) bool { return request.loader != loader })
}

// BeginAction stops awaiting what is under way, since the action did not start it.
func (r *Requests) BeginAction() {
	for _, request := range r.open {
		request.awaited = false
	}
	r.socketDue = time.Time{}
}

// Started counts requests, so that one that came and went can be noticed.
func (r *Requests) Started() int { return r.started }

// Pending returns a request that the action started and that is not done, or nil.
func (r *Requests) Pending() *Request {
	for _, request := range r.open {
		if request.awaited && (request.lastData.IsZero() || time.Since(request.lastData) < streamSilence) {
			return request
		}
	}
	return nil
}

// Quiet says whether nothing that the action started is awaited.
func (r *Requests) Quiet() bool { return r.Pending() == nil && !time.Now().Before(r.socketDue) }
