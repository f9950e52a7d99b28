package mcp

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/tabdelta/tabdelta/native/client"
	"github.com/tabdelta/tabdelta/native/internal/loopback"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
)

// Path is where Serve answers.
const Path = "/mcp"

const (
	maxSessions = 64
	// Many clients never delete their sessions, so a session ends this long after its last request or stream.
	sessionLife   = 30 * time.Minute
	sessionHeader = "Mcp-Session-Id"
)

// HTTP serves the tools over Streamable HTTP. Each MCP session is a client of the daemon's.
type HTTP struct {
	Options client.Options
	Slim    bool
	Token   string

	streamable *sdk.StreamableHTTPHandler
	// lifetime ends every call. ending counts the sessions whose clients are not closed yet.
	lifetime context.Context
	ending   sync.WaitGroup
	mu       sync.Mutex
	sessions map[string]*httpSession
}

type httpSession struct {
	*server
	id       string
	mcp      *sdk.Server
	sequence sequence
	// The lock of HTTP guards these. expiry runs while no request is open.
	requests int
	lastUsed time.Time
	expiry   *time.Timer
}

type sessionKey struct{}

// Serve answers on a listener until the context ends, and then ends every session.
func (h *HTTP) Serve(ctx context.Context, listener net.Listener) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	h.lifetime, h.sessions = ctx, map[string]*httpSession{}
	serverOf := func(r *http.Request) *sdk.Server { return r.Context().Value(sessionKey{}).(*httpSession).mcp }
	h.streamable = sdk.NewStreamableHTTPHandler(serverOf, &sdk.StreamableHTTPOptions{MaxRequestBodyBytes: protocol.MaxRequestBytes})
	mux := http.NewServeMux()
	mux.HandleFunc(Path, loopback.DemandToken(h.Token, h.handle))
	web := &http.Server{Handler: loopback.RefusePages(mux, nil), ReadHeaderTimeout: 5 * time.Second}
	defer context.AfterFunc(ctx, func() { _ = web.Close() })()
	err := web.Serve(listener)
	h.mu.Lock()
	stop() // Under the lock, so that no session begins after it.
	h.mu.Unlock()
	h.ending.Wait()
	if errors.Is(err, http.ErrServerClosed) {
		return nil
	}
	return err
}

func (h *HTTP) handle(w http.ResponseWriter, r *http.Request) {
	id := r.Header.Get(sessionHeader)
	s, status, err := h.enter(id)
	if err != nil {
		http.Error(w, err.Error(), status)
		return
	}
	defer h.leave(s)
	if id == "" {
		defer func() { go h.awaitEnd(s) }()
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, protocol.MaxRequestBytes))
	if err != nil {
		http.Error(w, fmt.Sprintf("a request may have up to %d MB: %v", protocol.MaxRequestBytes>>20, err), http.StatusRequestEntityTooLarge)
		return
	}
	r.Body = io.NopCloser(bytes.NewReader(body))
	if r.Method == http.MethodDelete { // The SDK would wait for the session's calls.
		s.cancelCalls()
	}
	for _, request := range requestsIn(body) {
		s.sequence.admit(r.Context(), request.ID, func() {
			if request.Method == "tools/call" {
				s.order.add(request.ID)
			}
		})
		if request.Method == "tools/call" {
			defer s.abandon(r.Context(), request.ID)
		}
	}
	h.streamable.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), sessionKey{}, s)))
}

// requestsIn returns the messages of a body that want a response. The SDK refuses a malformed one.
func requestsIn(body []byte) (requests []*jsonrpc.Request) {
	var batch []json.RawMessage
	if json.Unmarshal(body, &batch) != nil {
		batch = []json.RawMessage{body}
	}
	for _, raw := range batch {
		message, _ := jsonrpc.DecodeMessage(raw)
		if request, ok := message.(*jsonrpc.Request); ok && request.IsCall() {
			requests = append(requests, request)
		}
	}
	return requests
}

// abandon runs when a call's request is over. It lets later calls pass one that the SDK has
// refused. If the client has hung up, it notes that the reply may not have arrived.
func (s *httpSession) abandon(request context.Context, id jsonrpc.ID) {
	s.order.answered(id)
	if request.Err() != nil {
		s.hungUp.Store(true)
	}
}

// enter returns the session with an id, or a new one if the id is empty, and counts a request as open in it.
func (h *HTTP) enter(id string) (s *httpSession, status int, err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	switch s = h.sessions[id]; {
	case h.lifetime.Err() != nil:
		return nil, http.StatusServiceUnavailable, errors.New("the server is ending")
	case s == nil && id != "":
		return nil, http.StatusNotFound, errors.New("the session has ended; initialize a new one")
	case s == nil && len(h.sessions) >= maxSessions && !h.dropIdlest():
		return nil, http.StatusServiceUnavailable, fmt.Errorf("%d sessions are in use, which is the limit", maxSessions)
	case s == nil:
		s = h.newSession()
	}
	s.requests++
	s.expiry.Stop()
	return s, http.StatusOK, nil
}

func (h *HTTP) leave(s *httpSession) {
	h.mu.Lock()
	defer h.mu.Unlock()
	s.requests--
	s.lastUsed = time.Now()
	if s.requests == 0 && h.sessions[s.id] == s {
		s.expiry.Reset(sessionLife)
	}
}

// newSession adds a session. The caller holds the lock.
func (h *HTTP) newSession() *httpSession {
	s := &httpSession{server: newServer(h.lifetime, client.New(h.Options), new(order)), id: rand.Text()}
	s.mcp = s.offer(h.Slim, sdk.ServerOptions{GetSessionID: func() string { return s.id }})
	// A call counts as answered before its response is sent, as it does on stdio.
	s.mcp.AddReceivingMiddleware(func(next sdk.MethodHandler) sdk.MethodHandler {
		return func(ctx context.Context, method string, request sdk.Request) (sdk.Result, error) {
			if call, ok := request.(*sdk.CallToolRequest); ok {
				defer s.order.answered(call.ID)
			}
			return next(ctx, method, request)
		}
	})
	s.expiry = time.AfterFunc(sessionLife, s.close)
	h.sessions[s.id] = s
	h.ending.Add(1)
	return s
}

// dropIdlest ends the session that has been silent longest, if any has no open request. The caller holds the lock.
func (h *HTTP) dropIdlest() bool {
	var idlest *httpSession
	for _, s := range h.sessions {
		if s.requests == 0 && (idlest == nil || s.lastUsed.Before(idlest.lastUsed)) {
			idlest = s
		}
	}
	if idlest != nil {
		delete(h.sessions, idlest.id)
		go idlest.close() // The count in ending makes the server wait for it.
	}
	return idlest != nil
}

// close makes awaitEnd return.
func (s *httpSession) close() {
	s.cancelCalls()
	for session := range s.mcp.Sessions() {
		_ = session.Close() // It has ended either way.
	}
}

// awaitEnd ends a session's client with the session, or at once if its first request has opened none.
func (h *HTTP) awaitEnd(s *httpSession) {
	defer h.ending.Done()
	stop := context.AfterFunc(h.lifetime, s.close)
	for session := range s.mcp.Sessions() {
		_ = session.Wait() // It has ended either way.
	}
	stop()
	s.cancelCalls()
	h.mu.Lock()
	delete(h.sessions, s.id)
	s.expiry.Stop()
	h.mu.Unlock()
	s.client.Close()
}
