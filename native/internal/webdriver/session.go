package webdriver

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"net/url"
	"strings"
)

// Session is a browser that a server holds for us.
type Session struct {
	server *Server
	id     string
	has    grantedCapabilities
}

type grantedCapabilities struct {
	CDP           string          `json:"se:cdp"`
	ChromeOptions chromiumDetails `json:"goog:chromeOptions"`
	EdgeOptions   chromiumDetails `json:"ms:edgeOptions"`
	Chrome        chromiumDetails `json:"chrome"`
	Edge          chromiumDetails `json:"msedge"`
}

type chromiumDetails struct{ DebuggerAddress, UserDataDir string }

// NewSession asks for a browser. A Grid answers only once it has a free slot.
func (s *Server) NewSession(ctx context.Context, capabilities map[string]any) (*Session, error) {
	body, err := json.Marshal(map[string]any{"capabilities": map[string]any{"alwaysMatch": capabilities}})
	if err != nil {
		return nil, err
	}
	var created struct {
		SessionID    string
		Capabilities grantedCapabilities
	}
	if err := s.call(ctx, http.MethodPost, "session", body, &created); err != nil {
		return nil, err
	}
	if created.SessionID == "" {
		return nil, Refusal{Reason: "its answer names no session"}
	}
	return &Session{s, created.SessionID, created.Capabilities}, nil
}

// Touch sends a command that changes nothing, so that the server does not count the session as idle.
func (s *Session) Touch(ctx context.Context) error {
	return s.server.call(ctx, http.MethodGet, "session/"+url.PathEscape(s.id)+"/timeouts", nil, nil)
}

// Delete ends the browser. One that the server no longer knows counts as deleted.
func (s *Session) Delete(ctx context.Context) error {
	err := s.server.call(ctx, http.MethodDelete, "session/"+url.PathEscape(s.id), nil, nil)
	if refusal, ok := errors.AsType[Refusal](err); ok && refusal.Code == "invalid session id" {
		return nil
	}
	return err
}

// Profile is the browser's profile folder on its own machine, or empty if the server does not say.
func (s *Session) Profile() string { return cmp.Or(s.has.Chrome.UserDataDir, s.has.Edge.UserDataDir) }

// Endpoint is an address for CDP, with the "Name: value" headers that it needs.
type Endpoint struct {
	Address string
	Headers []string
}

// Endpoints returns where the browser may offer CDP, the likeliest first.
// Credentials go only to the server's own host.
func (s *Session) Endpoints() []Endpoint {
	base := s.server.base
	if named, err := url.Parse(s.has.CDP); err == nil && named.Host != "" {
		// A Grid in containers names an address that only they can reach, but its hub forwards the same route.
		route := "/session/" + s.id + "/se/cdp"
		hub := base
		hub.Scheme = strings.Replace(base.Scheme, "http", "ws", 1)
		hub.Path = strings.TrimSuffix(strings.TrimSuffix(base.Path, "/"), "/wd/hub") + route
		if !strings.HasSuffix(named.Path, route) || hub == *named {
			return []Endpoint{s.endpoint(named)}
		}
		return []Endpoint{s.endpoint(&hub), s.endpoint(named)}
	}
	host, port, err := net.SplitHostPort(cmp.Or(s.has.ChromeOptions.DebuggerAddress, s.has.EdgeOptions.DebuggerAddress))
	if err != nil {
		return nil
	}
	if isLoopback(host) && !s.server.OnThisMachine() { // The driver means its own machine.
		host = base.Hostname()
	}
	return []Endpoint{{Address: "http://" + net.JoinHostPort(host, port)}}
}

func (s *Session) endpoint(u *url.URL) Endpoint {
	e := Endpoint{Address: u.String()}
	base := s.server.base
	if s.server.user != nil && u.Host == base.Host && (u.Scheme == "wss" || base.Scheme == "http") {
		e.Headers = []string{"Authorization: " + s.server.authorization()}
	}
	return e
}
