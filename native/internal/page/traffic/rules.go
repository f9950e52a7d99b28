package traffic

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/fetch"
	"github.com/chromedp/cdproto/network"
	"golang.org/x/net/http/httpguts"

	"github.com/tabdelta/tabdelta/core"
)

const (
	maxRules = 100
	// maxMockBytes bounds the bodies and headers of all mocks in one set of rules.
	maxMockBytes = 5 << 20
)

// Rule answers or blocks the requests that match its glob. It never changes.
type Rule struct {
	Glob Glob
	// Mock is the answer. Without one the rule blocks.
	Mock *Mock
}

// Mock is a response that no server gives.
type Mock struct {
	Status  int
	body    string
	headers []Header
	// mediaType is what the body looks like.
	mediaType string
}

// NewMock checks a status, and headers that are written as "Name: value".
func NewMock(status int, body string, headers []string) (*Mock, error) {
	if status < 200 || status > 599 {
		return nil, fmt.Errorf("status is %d; it must be from 200 to 599", status)
	}
	m := &Mock{Status: status, body: body, mediaType: mediaTypeOf(body)}
	for _, line := range headers {
		name, value, found := strings.Cut(line, ":")
		if !found || !httpguts.ValidHeaderFieldName(name) || !httpguts.ValidHeaderFieldValue(value) {
			return nil, fmt.Errorf(`%s is no header; write it on one line, as in "Retry-After: 5"`, core.Quote(line, 80))
		}
		m.headers = append(m.headers, Header{name, strings.TrimSpace(value)})
	}
	return m, nil
}

// MediaType is what the body looks like.
func (m *Mock) MediaType() string { return m.mediaType }

func mediaTypeOf(body string) string {
	switch body = strings.TrimSpace(body); {
	case json.Valid([]byte(body)):
		return "application/json"
	case strings.HasPrefix(body, "<svg"):
		return "image/svg+xml"
	case strings.HasPrefix(body, "<?xml"):
		return "application/xml"
	case strings.HasPrefix(body, "<"):
		return "text/html"
	}
	return "text/plain"
}

// The browser refuses these kinds of resource under any other media type.
var requiredTypes = map[network.ResourceType]string{
	network.ResourceTypeScript: "text/javascript", network.ResourceTypeStylesheet: "text/css", network.ResourceTypeEventSource: "text/event-stream",
}

func (m *Mock) size() int {
	if m == nil {
		return 0
	}
	size := len(m.body)
	for _, h := range m.headers {
		size += len(h.Name) + len(h.Value)
	}
	return size
}

// keptBody returns the body if it is short enough for a record.
func (m *Mock) keptBody() *string {
	if m == nil || len(m.body) > maxKeptBody {
		return nil
	}
	return new(m.body)
}

// answer adds to the mock's own headers those that let the page use it, and that keep it out of caches.
func (m *Mock) answer(e *fetch.EventRequestPaused) fetch.FulfillRequestParams {
	defaults := []Header{{"Content-Type", cmp.Or(requiredTypes[e.ResourceType], m.mediaType) + "; charset=utf-8"}, {"Cache-Control", "no-store"}}
	if origin := requestHeader(e, "Origin"); origin != "" {
		defaults = append(defaults, allowOrigin(origin)...)
		var names []string
		for _, h := range m.headers {
			names = append(names, h.Name)
		}
		if names != nil {
			defaults = append(defaults, Header{"Access-Control-Expose-Headers", strings.Join(names, ", ")})
		}
	}
	defaults = slices.DeleteFunc(defaults, func(h Header) bool { return slices.ContainsFunc(m.headers, named(h.Name)) })
	return response(e, m.Status, slices.Concat(m.headers, defaults), m.body)
}

func isPreflight(e *fetch.EventRequestPaused) bool {
	return e.Request.Method == http.MethodOptions && requestHeader(e, "Access-Control-Request-Method") != ""
}

// allowPreflight allows what a preflight asks for, this once.
func allowPreflight(e *fetch.EventRequestPaused) fetch.FulfillRequestParams {
	return response(e, http.StatusNoContent, append(allowOrigin(requestHeader(e, "Origin")),
		Header{"Access-Control-Allow-Methods", requestHeader(e, "Access-Control-Request-Method")},
		Header{"Access-Control-Allow-Headers", requestHeader(e, "Access-Control-Request-Headers")},
		Header{"Access-Control-Max-Age", "0"}), "")
}

func allowOrigin(origin string) []Header {
	return []Header{{"Access-Control-Allow-Origin", origin}, {"Access-Control-Allow-Credentials", "true"}}
}

func response(e *fetch.EventRequestPaused, status int, headers []Header, body string) fetch.FulfillRequestParams {
	// The browser refuses a status for which neither it nor the command has a phrase.
	p := fetch.FulfillRequestParams{RequestID: e.RequestID, ResponseCode: int64(status), ResponsePhrase: cmp.Or(http.StatusText(status), "Mocked"), Body: []byte(body)}
	for _, h := range headers {
		p.ResponseHeaders = append(p.ResponseHeaders, &fetch.HeaderEntry{Name: h.Name, Value: h.Value})
	}
	return p
}

func requestHeader(e *fetch.EventRequestPaused, name string) string {
	for key, value := range e.Request.Headers {
		if text, ok := value.(string); ok && strings.EqualFold(key, name) {
			return text
		}
	}
	return ""
}

// Rules are the mocks and blocks of some tabs. The zero value has none, and so
// has nil. It is safe for concurrent use.
type Rules struct {
	mu sync.Mutex
	// list is replaced and never changed, so that it can be read without the lock.
	list []*Rule
}

// List returns the rules, oldest first.
func (r *Rules) List() []*Rule {
	if r == nil {
		return nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.list
}

// Set replaces the rules. Past the limits it leaves them as they were.
func (r *Rules) Set(list []*Rule) error {
	size := 0
	for _, rule := range list {
		size += rule.Mock.size()
	}
	if len(list) > maxRules {
		return fmt.Errorf("there are %d mocks and blocks, which is the limit; end some with `network clear`", maxRules)
	}
	if size > maxMockBytes {
		return fmt.Errorf("the mocks would hold over %d MB, which is the limit; give a shorter body, or end some with `network clear`", maxMockBytes>>20)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.list = list
	return nil
}

// Without returns a copy of the list that lacks the rule of a glob.
func (r *Rules) Without(given string) []*Rule {
	return slices.DeleteFunc(slices.Clone(r.List()), func(rule *Rule) bool { return rule.Glob.Given == given })
}

// match returns the latest rule that takes a URL, or nil.
func (r *Rules) match(address string) *Rule {
	for _, rule := range slices.Backward(r.List()) {
		if rule.Glob.Match(address) {
			return rule
		}
	}
	return nil
}

// patterns pause each request that a rule may take, and few others.
func (r *Rules) patterns() (all []*fetch.RequestPattern) {
	for _, rule := range r.List() {
		all = append(all, &fetch.RequestPattern{URLPattern: "*" + rule.Glob.literal + "*"})
	}
	return all
}
