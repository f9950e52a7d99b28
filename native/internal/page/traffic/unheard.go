package traffic

import (
	"strings"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/fetch"
	"github.com/chromedp/cdproto/network"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// A tab that a page opens may ask for its first document before anybody has
// attached to it. This file records what can still be known of that request.

const unknownMethod = "?"

// noteFirstDocument records a new tab's address, unless its request was heard of.
func (c *Recorder) noteFirstDocument(tab cdp.FrameID, address string) {
	if c == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.firstDocument(tab, address)
}

// notePaused is noteFirstDocument for a request that the browser has paused.
func (c *Recorder) notePaused(tab cdp.FrameID, e *fetch.EventRequestPaused, verdict Verdict, mock *Mock) (noted bool) {
	if c == nil {
		return false
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	r := c.firstDocument(tab, e.Request.URL)
	if r == nil {
		return false
	}
	r.Method, r.sent, r.verdict = e.Request.Method, keepHeaders(cdpconn.Encode(e.Request.Headers)), verdict
	if mock != nil {
		r.Status, r.receivedBody = mock.Status, mock.keptBody()
	}
	c.recount(r)
	return true
}

// claimFirstDocument gives the record of a tab's first document the id of a response that has no other.
func (c *Recorder) claimFirstDocument(key requestKey, s cdpconn.Session, params []byte) *Record {
	if cdpconn.Field(params, "type") != string(network.ResourceTypeDocument) || cdpconn.Field(params, "frameId") != string(key.tab) {
		return nil
	}
	r := c.firstDocument(key.tab, cdpconn.Field(cdpconn.Member(params, "response"), "url"))
	if r != nil {
		delete(c.latest, requestKey{key.tab, r.id})
		r.id, r.loader, r.firstSession, r.unheard = key.id, cdp.LoaderID(cdpconn.Field(params, "loaderId")), s, false
		c.index(key, r)
	}
	return r
}

// firstDocument returns the record of an unheard request, which it makes if need
// be. It is nil for a tab that has a record of another document. The lock is held.
func (c *Recorder) firstDocument(tab cdp.FrameID, address string) *Record {
	for _, r := range c.others.records {
		if r.Tab == tab && r.frame == tab && r.kind == network.ResourceTypeDocument && !r.unheard {
			return nil
		}
	}
	key := requestKey{tab: tab}
	if c.latest[key] == nil && strings.HasPrefix(address, "http") {
		c.add(key, &Record{Method: unknownMethod, URL: keepURL(address), frame: tab, kind: network.ResourceTypeDocument, started: time.Now(), unheard: true})
	}
	return c.latest[key]
}
