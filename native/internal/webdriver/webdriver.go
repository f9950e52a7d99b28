// Package webdriver makes, keeps and deletes sessions on a WebDriver server,
// such as a Selenium Grid. It drives no page, and knows nothing of CDP but where
// a session offers it. No error of its holds the server's credentials.
package webdriver

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"github.com/tabdelta/tabdelta/native/internal/event"
)

const (
	// The status of a Grid with thousands of slots is the largest answer.
	maxAnswerBytes = 32 << 20
	maxReasonChars = 300
)

// Server is a WebDriver server's address and credentials.
type Server struct {
	base url.URL
	user *url.Userinfo
}

// Parse takes an http(s) URL, which may hold a user and a password.
func Parse(address string) (*Server, error) {
	u, err := url.Parse(address)
	if err != nil || u.Hostname() == "" || u.Scheme != "http" && u.Scheme != "https" {
		return nil, event.Errorf(event.Failed, "--grid takes an http:// or https:// URL, such as http://localhost:4444").
			WithAdvice("write a password's special characters as %XX")
	}
	s := &Server{base: *u, user: u.User}
	s.base.User = nil
	return s, nil
}

// String is the scheme and the host. The rest of the address may hold a key.
func (s *Server) String() string { return s.base.Scheme + "://" + s.base.Host }

// OnThisMachine says whether the server's host is a loopback one.
func (s *Server) OnThisMachine() bool { return isLoopback(s.base.Hostname()) }

func isLoopback(host string) bool { return host == "localhost" || net.ParseIP(host).IsLoopback() }

// authorization is the value of that header, or empty.
func (s *Server) authorization() string {
	if s.user == nil {
		return ""
	}
	password, _ := s.user.Password()
	return "Basic " + base64.StdEncoding.EncodeToString([]byte(s.user.Username()+":"+password))
}

// Refusal is an error that the server answered with.
type Refusal struct {
	// Code is the protocol's name for it, such as "session not created".
	Code, Reason string
}

func (r Refusal) Error() string { return r.Reason }

// OfDeadNode says whether a hub could not reach the node that it chose for a new session. It has no code for that.
func (r Refusal) OfDeadNode() bool { return strings.Contains(r.Reason, "/se/grid/node/session") }

// call sends a command, and decodes the answer's value into result unless that is nil.
func (s *Server) call(ctx context.Context, method, path string, body []byte, result any) error {
	request, err := http.NewRequestWithContext(ctx, method, s.base.JoinPath(path).String(), bytes.NewReader(body))
	if err != nil {
		return s.unreachable(err)
	}
	// Commands are rare, and a POST is not sent again if its idle connection turns out to be dead.
	request.Close = true
	request.Header.Set("Content-Type", "application/json; charset=utf-8") // A Grid insists on the charset.
	if s.user != nil {
		request.Header.Set("Authorization", s.authorization())
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return s.unreachable(err)
	}
	defer func() { _ = response.Body.Close() }()
	var answer struct{ Value json.RawMessage }
	var failure struct{ Error, Message string }
	err = json.NewDecoder(io.LimitReader(response.Body, maxAnswerBytes)).Decode(&answer)
	switch {
	case response.StatusCode == http.StatusUnauthorized || response.StatusCode == http.StatusForbidden:
		return event.Errorf(event.Failed, "the Grid at %s answered %s", s, response.Status).
			WithAdvice("give its user and password in the URL, as in https://USER:PASSWORD@" + s.base.Host)
	case json.Unmarshal(answer.Value, &failure) == nil && failure.Error != "" && failure.Error != "unknown command":
		return Refusal{failure.Error, s.reason(failure.Message)}
	case err != nil || response.StatusCode != http.StatusOK || result != nil && json.Unmarshal(answer.Value, result) != nil:
		return event.Errorf(event.Failed, "%s answered %s, and not as a WebDriver server does", s, response.Status).
			WithAdvice("check --grid, whose path may have to end in /wd/hub")
	}
	return nil
}

func (s *Server) unreachable(err error) error {
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		err = wrapped.Err // The wrapper holds the whole address.
	}
	return event.Errorf(event.Failed, "cannot reach the Grid at %s (%w)", s, err).WithAdvice("start it, or correct --grid")
}

// Each layer of Selenium puts its own words before a cause. After it come the build, the host and the capabilities, which may hold a key.
var padding = regexp.MustCompile(`(?s)^.*Response code \d+\. Message:|Could not start a new session\.|((Host|Build|System|Driver) info:|Capabilities \{|Stacktrace:).*`)

// reason makes a server's message one short line.
func (s *Server) reason(message string) string {
	if password, _ := s.user.Password(); password != "" {
		message = strings.ReplaceAll(message, password, "[redacted]")
	}
	line := strings.Join(strings.Fields(padding.ReplaceAllString(message, "")), " ")
	return strings.TrimRight(fmt.Sprintf("%.*s", maxReasonChars, line), ".:")
}

// Status is what a server says of itself.
type Status struct {
	// Grid says that the server lists nodes. The counts are of those that are up.
	Grid               bool
	Nodes, Slots, Busy int
}

// Status asks for it.
func (s *Server) Status(ctx context.Context) (Status, error) {
	var told struct {
		Nodes []struct {
			Availability string
			MaxSessions  int
			Slots        []struct{ Session any }
		}
	}
	err := s.call(ctx, http.MethodGet, "status", nil, &told)
	status := Status{Grid: told.Nodes != nil}
	for _, node := range told.Nodes {
		if node.Availability != "UP" {
			continue
		}
		status.Nodes++
		status.Slots += min(node.MaxSessions, len(node.Slots))
		for _, slot := range node.Slots {
			if slot.Session != nil {
				status.Busy++
			}
		}
	}
	return status, err
}
