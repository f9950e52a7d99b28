package traffic

import (
	"cmp"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// This file turns the events of the Network domain into records. It picks out
// members and decodes few, since it runs on the connection's goroutine.

const maxURLBytes = 8 << 10

// Follow takes an event of the Network domain from one of a tab's sessions.
func (c *Recorder) Follow(tab cdp.FrameID, s cdpconn.Session, m cdpconn.Message) {
	if c == nil {
		return
	}
	key := requestKey{tab, network.RequestID(cdpconn.Field(m.Params, "requestId"))}
	if key.id == "" {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	switch r := c.latest[key]; m.Method {
	case network.RequestWillBeSent.Method:
		c.begin(key, s, m.Params)
	case network.WebSocketCreated.Method:
		c.add(key, &Record{Method: http.MethodGet, URL: keepURL(cdpconn.Field(m.Params, "url")), kind: network.ResourceTypeWebSocket, started: time.Now()})
	case network.RequestWillBeSentExtraInfo.Method:
		headers := keepHeaders(cdpconn.Member(m.Params, "headers"))
		c.change(key, firstHop(r, func(r *Record) bool { return !r.wireSent }), len(headers), func(r *Record) {
			r.sent, r.wireSent = cmp.Or(headers, r.sent), true
		})
	case network.ResponseReceivedExtraInfo.Method:
		// Only this event has cookies, a 304, and the response that CORS keeps from the page.
		headers, status := keepHeaders(cdpconn.Member(m.Params, "headers")), int(number(m.Params, "statusCode"))
		c.change(key, firstHop(r, func(r *Record) bool { return !r.wireReceived }), len(headers), func(r *Record) {
			r.received, r.Status, r.wireReceived = headers, status, true
		})
	default:
		if r == nil && m.Method == network.ResponseReceived.Method {
			r = c.claimFirstDocument(key, s, m.Params)
		}
		if r != nil {
			r.advance(s, m)
			c.recount(r)
		}
	}
}

// firstHop returns the earliest hop up to r that lacks something, or nil.
func firstHop(r *Record, lacks func(*Record) bool) (first *Record) {
	for ; r != nil && lacks(r); r = r.previous {
		first = r
	}
	return first
}

func (c *Recorder) begin(key requestKey, s cdpconn.Session, params []byte) {
	var e struct {
		FrameID   cdp.FrameID          `json:"frameId"`
		LoaderID  cdp.LoaderID         `json:"loaderId"`
		Type      network.ResourceType `json:"type"`
		Timestamp float64              `json:"timestamp"`
		WallTime  float64              `json:"wallTime"`
		Initiator struct {
			Type network.InitiatorType `json:"type"`
		} `json:"initiator"`
		Redirect        cdpconn.Raw `json:"redirectResponse"`
		RedirectHasWire bool        `json:"redirectHasExtraInfo"`
	}
	request := cdpconn.Member(params, "request")
	address := cdpconn.Field(request, "url")
	if strings.HasPrefix(address, "data:") || strings.HasPrefix(address, "blob:") || strings.HasPrefix(address, "chrome") || cdpconn.Decode(params, &e) != nil {
		return
	}
	r := &Record{
		Method: cdpconn.Field(request, "method"), URL: keepURL(address), frame: e.FrameID, loader: e.LoaderID, kind: e.Type, firstSession: s, lastSession: s,
		sent: keepHeaders(cdpconn.Member(request, "headers")), hasSentBody: isTrue(request, "hasPostData"),
		started: time.UnixMicro(int64(e.WallTime * 1e6)), began: e.Timestamp,
	}
	if e.Initiator.Type == network.InitiatorTypePreflight {
		r.kind = network.ResourceTypePreflight
	} else if e.Type == network.ResourceTypeOther && strings.HasSuffix(address, "/favicon.ico") {
		return // The browser asks for it, and not the page.
	}
	if body := cdpconn.Field(request, "postData"); body != "" && len(body) <= maxKeptBody {
		r.sentBody = &body
	}
	if before := c.latest[key]; before != nil && e.Redirect != nil {
		before.answer(e.Redirect)
		before.ended, before.Next, r.previous = e.Timestamp, c.count+1, before
		if !e.RedirectHasWire {
			before.wireSent, before.wireReceived = true, true
		}
		c.recount(before)
	}
	c.add(key, r)
}

// keepURL cuts a long URL between parameters, where a cut splits no secret.
func keepURL(address string) string {
	if len(address) <= maxURLBytes {
		return address
	}
	return address[:strings.LastIndexAny(address[:maxURLBytes], "/?&")+1] + "…"
}

func (r *Record) advance(s cdpconn.Session, m cdpconn.Message) {
	switch m.Method {
	case network.ResponseReceived.Method:
		r.answer(cdpconn.Member(m.Params, "response"))
		r.lastSession, r.answered = s, number(m.Params, "timestamp")
	case network.RequestServedFromCache.Method:
		r.source = "cached"
	case network.DataReceived.Method:
		if r.failure == "" { // What follows a failure is the browser's error page.
			r.Size += int(number(m.Params, "dataLength"))
		}
	case network.LoadingFinished.Method:
		r.lastSession, r.ended = s, number(m.Params, "timestamp")
	case network.LoadingFailed.Method:
		r.failure, r.ended = cmp.Or(r.failure, failureOf(m.Params)), number(m.Params, "timestamp")
	case network.WebSocketWillSendHandshakeRequest.Method:
		r.sent, r.began = keepHeaders(cdpconn.Member(cdpconn.Member(m.Params, "request"), "headers")), number(m.Params, "timestamp")
	case network.WebSocketHandshakeResponseReceived.Method:
		r.answer(cdpconn.Member(m.Params, "response"))
		r.ended = number(m.Params, "timestamp")
	case network.WebSocketFrameError.Method:
		r.failure = "failed (" + cdpconn.Field(m.Params, "errorMessage") + ")"
	case network.WebSocketClosed.Method:
		r.failure = cmp.Or(r.failure, cancelled)
	}
}

func (r *Record) answer(response []byte) {
	var e struct {
		Status            int    `json:"status"`
		StatusText        string `json:"statusText"`
		MimeType          string `json:"mimeType"`
		Protocol          string `json:"protocol"`
		RemoteIPAddress   string `json:"remoteIPAddress"`
		FromDiskCache     bool   `json:"fromDiskCache"`
		FromServiceWorker bool   `json:"fromServiceWorker"`
		Timing            phases `json:"timing"`
	}
	if cdpconn.Decode(response, &e) != nil {
		return
	}
	if !r.wireReceived {
		r.Status, r.received = e.Status, keepHeaders(cdpconn.Member(response, "headers"))
	}
	if r.Status == e.Status {
		r.statusText = e.StatusText
	}
	r.mediaType, r.protocol, r.address, r.timing = e.MimeType, e.Protocol, e.RemoteIPAddress, e.Timing
	if e.FromServiceWorker {
		r.source = "from a service worker"
	} else if e.FromDiskCache {
		r.source = "cached"
	}
}

func failureOf(params []byte) string {
	cause := cdpconn.Field(params, "errorText")
	if cors := cdpconn.Field(cdpconn.Member(params, "corsErrorStatus"), "corsError"); cors != "" {
		cause = "CORS: " + cors
	} else if reason := cdpconn.Field(params, "blockedReason"); reason != "" && reason != string(network.BlockedReasonOther) {
		cause = "the browser blocked it: " + reason
	} else if isTrue(params, "canceled") {
		return cancelled
	}
	return "failed (" + cause + ")"
}

// number returns a member of a JSON object, or zero.
func number(object []byte, name string) float64 {
	n, _ := strconv.ParseFloat(string(cdpconn.Member(object, name)), 64) // An absent one is zero.
	return n
}

func isTrue(object []byte, name string) bool { return string(cdpconn.Member(object, name)) == "true" }
