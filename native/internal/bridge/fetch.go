package bridge

import (
	"regexp"
	"slices"
	"strings"

	"github.com/chromedp/cdproto/fetch"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// fetchWish is one session's interception. The real session has the union of all.
type fetchWish struct {
	patterns []*fetch.RequestPattern
	urls     []*regexp.Regexp
	auth     bool
}

// pausedRequest goes to each session that asked for it in turn, for as long as
// they let it pass unchanged.
type pausedRequest struct {
	event cdpconn.Message
	queue []*session
}

var globs = strings.NewReplacer(`\\\*`, `\*`, `\\\?`, `\?`, `\*`, ".*", `\?`, ".?")

func newFetchWish(p fetch.EnableParams) *fetchWish {
	w := &fetchWish{patterns: slices.DeleteFunc(p.Patterns, func(p *fetch.RequestPattern) bool { return p == nil }), auth: p.HandleAuthRequests != nil && *p.HandleAuthRequests}
	if p.Patterns == nil {
		w.patterns = []*fetch.RequestPattern{{}}
	}
	for _, pattern := range w.patterns {
		if pattern.URLPattern == "" {
			pattern.URLPattern = "*"
		}
		url, err := regexp.Compile("^" + globs.Replace(regexp.QuoteMeta(pattern.URLPattern)) + "$")
		if err != nil {
			url = regexp.MustCompile("") // it is too large to compile; the browser has matched it already
		}
		w.urls = append(w.urls, url)
	}
	return w
}

func (w *fetchWish) wants(m cdpconn.Message) bool {
	if w == nil || m.Method == "Fetch.authRequired" {
		return w != nil && w.auth
	}
	answered := cdpconn.Member(m.Params, "responseStatusCode") != nil || cdpconn.Member(m.Params, "responseErrorReason") != nil
	kind, url := cdpconn.Field(m.Params, "resourceType"), cdpconn.Field(cdpconn.Member(m.Params, "request"), "url")
	for i, p := range w.patterns {
		if (p.RequestStage == fetch.RequestStageResponse) == answered && (p.ResourceType == "" || string(p.ResourceType) == kind) && w.urls[i].MatchString(url) {
			return true
		}
	}
	return false
}

// fetchCommand is what makes the real session intercept what its sessions want.
func (d *debuggee) fetchCommand() (method string, params []byte) {
	var all fetch.EnableParams
	for _, s := range d.sessions {
		if s.fetch != nil {
			all.Patterns = append(all.Patterns, s.fetch.patterns...)
			if s.fetch.auth {
				all.HandleAuthRequests = new(true)
			}
		}
	}
	if len(all.Patterns) == 0 {
		return "Fetch.disable", nil
	}
	return "Fetch.enable", cdpconn.Encode(all)
}

func (b *Bridge) onFetchCommand(s *session, m cdpconn.Message) {
	d, id := s.on, cdpconn.Field(m.Params, "requestId")
	method, params := m.Method, m.Params
	switch p := d.paused[id]; m.Method {
	case "Fetch.enable":
		var wish fetch.EnableParams
		if cdpconn.Decode(m.Params, &wish) != nil {
			b.refuse(m, "Invalid parameters")
			return
		}
		s.fetch = newFetchWish(wish)
		method, params = d.fetchCommand()
	case "Fetch.disable":
		b.stopFetch(s)
		method, params = d.fetchCommand()
	case "Fetch.continueRequest", "Fetch.continueResponse", "Fetch.continueWithAuth", "Fetch.failRequest", "Fetch.fulfillRequest":
		unchanged := m.Method == "Fetch.continueRequest" && len(m.Params) <= len(`{"requestId": ""}`)+len(id)
		if p != nil && unchanged && len(p.queue) > 1 && p.queue[0] == s {
			p.queue = p.queue[1:]
			b.handOn(d, id)
			b.emit(m.Success(nil))
			return
		}
		delete(d.paused, id)
	}
	b.pass(m, d.link, method, params)
}

func (b *Bridge) onPaused(d *debuggee, m cdpconn.Message) {
	if d.paused == nil {
		d.paused = map[string]*pausedRequest{}
	}
	id := cdpconn.Field(m.Params, "requestId")
	d.paused[id] = &pausedRequest{m, slices.DeleteFunc(slices.Clone(d.sessions), func(s *session) bool { return !s.fetch.wants(m) })}
	b.handOn(d, id)
}

// handOn gives a paused request to the first session in its queue, or lets it go.
func (b *Bridge) handOn(d *debuggee, id string) {
	p := d.paused[id]
	if len(p.queue) > 0 {
		p.event.SessionID = p.queue[0].id
		b.emit(p.event)
		return
	}
	delete(d.paused, id)
	if p.event.Method == "Fetch.authRequired" {
		b.tell(d.link, "Fetch.continueWithAuth", map[string]any{"requestId": id, "authChallengeResponse": map[string]string{"response": "Default"}})
	} else {
		b.tell(d.link, "Fetch.continueRequest", map[string]string{"requestId": id})
	}
}

// stopFetch ends a session's interception and frees the requests that it held.
func (b *Bridge) stopFetch(s *session) {
	s.fetch = nil
	for id, p := range s.on.paused {
		held := p.queue[0] == s
		if p.queue = slices.DeleteFunc(p.queue, func(other *session) bool { return other == s }); held {
			b.handOn(s.on, id)
		}
	}
}

func (b *Bridge) leaveFetch(s *session) {
	if s.fetch != nil {
		b.stopFetch(s)
		method, params := s.on.fetchCommand()
		b.ask(cdpconn.Message{SessionID: s.on.link, Method: method, Params: params}, nil)
	}
}
