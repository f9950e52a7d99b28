package traffic

import (
	"cmp"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/redact"
)

const maxRequests = 2000

var (
	// Requests of other types do not change what a page says.
	awaitedTypes = []network.ResourceType{
		network.ResourceTypeDocument, network.ResourceTypeStylesheet, network.ResourceTypeScript, network.ResourceTypeXHR, network.ResourceTypeFetch,
		network.ResourceTypeEventSource, network.ResourceTypeWebSocket, network.ResourceTypeImage,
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
	kind        network.ResourceType
	status      int
	// lastData is when the headers or the latest part of the body came.
	began, lastData time.Time
	// awaited says that the current action started it, and byLoad that a document's load did.
	awaited, byLoad bool
	// ownCode says that it is a script of the page's own site, which a load has asked for.
	ownCode bool
	// stream says that it may stay open for good, and delivered that a part of its body has come.
	stream, delivered bool
	// read says that the page has asked for the body.
	read bool
	// incidental and beacon are as in Marks.
	incidental, beacon bool
	// renewal marks a long poll that took the place of an earlier one.
	renewal bool
}

// Requests follows a tab's open requests. The zero value is ready. It is not
// safe for concurrent use.
type Requests struct {
	open      map[network.RequestID]*Request
	started   int
	socketDue time.Time
	// loading says that the current action has loaded a document.
	loading bool
	// slowWriteEnded is when the latest slow write of the current action was answered or ended.
	slowWriteEnded time.Time
	// codeEnded is when the latest of the page's own scripts came.
	codeEnded time.Time
	// answeredPoll is the latest request that may have been a long poll.
	answeredPoll *Request
}

// Page is what the wording of an outcome depends on.
type Page struct {
	URL     string
	Loading bool
	Hosts   Hosts
	Rules   *Rules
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
	URL           string               `json:"url"`
	Request       struct {
		Method string `json:"method"`
		URL    string `json:"url"`
	} `json:"request"`
	Response struct {
		Status   int    `json:"status"`
		MimeType string `json:"mimeType"`
	} `json:"response"`
}

// Follow takes an event of the Network domain. It returns a request's outcome,
// if the event gives one, and otherwise nil.
func (r *Requests) Follow(m cdpconn.Message, page Page) event.Event {
	var e networkEvent
	switch {
	case m.Method == network.WebSocketFrameSent.Method:
		r.socketDue = time.Now().Add(socketAnswer)
		if socket := r.socket(m); socket != nil {
			socket.lastData, socket.delivered = time.Now(), false
		}
	case m.Method == network.WebSocketFrameReceived.Method:
		r.socketDue = time.Time{}
		if socket := r.socket(m); socket != nil {
			socket.lastData, socket.delivered = time.Now(), true
		}
	case strings.HasSuffix(m.Method, "ExtraInfo"), cdpconn.Decode(m.Params, &e) != nil:
	case m.Method == network.RequestWillBeSent.Method:
		r.begin(&e, page.URL)
	case m.Method == network.WebSocketCreated.Method:
		e.Type, e.Request.Method, e.Request.URL = network.ResourceTypeWebSocket, http.MethodGet, e.URL
		r.begin(&e, page.URL)
	case r.open[e.RequestID] != nil:
		return r.advance(m.Method, &e, page)
	}
	return nil
}

// socket returns the WebSocket of a frame, if the current action opened it.
func (r *Requests) socket(m cdpconn.Message) *Request {
	if socket := r.open[network.RequestID(cdpconn.Field(m.Params, "requestId"))]; socket != nil && socket.awaited {
		return socket
	}
	return nil
}

func (r *Requests) begin(e *networkEvent, pageURL string) {
	if strings.HasPrefix(e.Request.URL, "data:") || strings.HasSuffix(e.Request.URL, "/favicon.ico") {
		return
	}
	if len(r.open) >= maxRequests || r.open == nil {
		r.open = map[network.RequestID]*Request{}
	}
	request := &Request{
		Method: e.Request.Method, URL: e.Request.URL, frame: e.FrameID, loader: e.LoaderID, kind: e.Type, began: time.Now(), byLoad: r.loading,
		stream: e.Type == network.ResourceTypeEventSource || e.Type == network.ResourceTypeWebSocket,
	}
	request.ownCode = r.loading && e.Type == network.ResourceTypeScript && !request.sideline() && strings.HasPrefix(ShortURL(request.URL, pageURL), "/")
	request.renewal = r.renews(request)
	request.awaited = slices.Contains(awaitedTypes, e.Type) && !request.renewal
	r.open[e.RequestID] = request
	r.started++
}

func (r *Requests) advance(method string, e *networkEvent, page Page) event.Event {
	request := r.open[e.RequestID]
	failed := func(outcome string) event.RequestFailed {
		address := redact.Text(keepURL(ShortURL(request.URL, page.URL)))
		noData := slices.Contains(assetTypes, e.Type)
		return event.RequestFailed{Outcome: outcome, Method: request.Method, URL: address, Asset: page.Loading && noData, NoData: noData}
	}
	switch method {
	case network.ResponseReceived.Method:
		r.noteSlowWrite(request)
		request.status, request.lastData = e.Response.Status, time.Now()
		request.stream = request.stream || e.Response.MimeType == "text/event-stream"
		r.noteAnswer(request)
		if request.status >= 400 {
			return failed(strconv.Itoa(request.status))
		}
		return event.Response{Status: request.status, Method: request.Method, URL: ShortURL(request.URL, page.URL)}
	case network.DataReceived.Method, network.EventSourceMessageReceived.Method:
		request.lastData, request.delivered = time.Now(), true
	case network.WebSocketHandshakeResponseReceived.Method:
		request.status, request.lastData = e.Response.Status, time.Now()
	case network.LoadingFinished.Method, network.WebSocketClosed.Method:
		r.End(e.RequestID)
	case network.LoadingFailed.Method:
		r.End(e.RequestID)
		if strings.Contains(e.ErrorText, "BLOCKED_BY_CLIENT") && !page.Hosts.Allow(request.URL) {
			barred := failed("barred by --allow-host:")
			barred.Asset = false
			return barred
		}
		if strings.Contains(e.ErrorText, "BLOCKED_BY_CLIENT") && page.Rules.match(request.URL) != nil {
			return failed("stopped by network block:")
		}
		if !e.Canceled && request.status < 400 {
			return failed(cmp.Or(e.ErrorText, "blocked ("+e.BlockedReason+")"))
		}
	}
	return nil
}

// End forgets a request.
func (r *Requests) End(id network.RequestID) {
	if request := r.open[id]; request != nil {
		r.noteSlowWrite(request)
		if request.ownCode && request.awaited {
			r.codeEnded = time.Now()
		}
	}
	delete(r.open, id)
}

// EndFrame forgets the requests of a frame that has gone.
func (r *Requests) EndFrame(frame cdp.FrameID) {
	maps.DeleteFunc(r.open, func(_ network.RequestID, request *Request) bool { return request.frame == frame })
}

// KeepLoader forgets the requests of all documents but a new main one.
func (r *Requests) KeepLoader(loader cdp.LoaderID) {
	r.loading = true
	maps.DeleteFunc(r.open, func(_ network.RequestID, request *Request) bool { return request.loader != loader })
}

// BeginAction stops awaiting what is under way, since the action did not start it.
func (r *Requests) BeginAction() {
	for _, request := range r.open {
		request.awaited = false
	}
	r.socketDue, r.slowWriteEnded, r.codeEnded, r.loading = time.Time{}, time.Time{}, time.Time{}, false
}

// Started counts requests, so that one that came and went can be noticed.
func (r *Requests) Started() int { return r.started }
