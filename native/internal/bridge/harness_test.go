package bridge

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const (
	testSecret = "secret"
	testPort   = 4711
	// patience ends a test that waits for a message that never comes.
	patience = time.Minute
)

// handshake is what a scripted worker says as it connects.
type handshake struct {
	link, port int
	secret     string
	greeting
}

// paired is the handshake of a worker of this release with one tab, which is T1 to clients and tab:1 on the link.
func paired() handshake {
	tabs := []grant{{Tab: 1, TargetID: "T1", URL: "http://shop.test/"}}
	return handshake{linkVersion, testPort, testSecret, greeting{ABI: engine.ABI, Version: protocol.Version, Tabs: tabs}}
}

func proof(secret, role string, port int, nonce string) string {
	mac := hmac.New(sha256.New, []byte(secret))
	_, _ = fmt.Fprint(mac, role, " ", port, " ", nonce)
	return hex.EncodeToString(mac.Sum(nil))
}

// greet connects a scripted worker over loopback, and returns its socket with the result of Greet.
func greet(t *testing.T, h handshake) (worker cdpconn.Socket, peer *Peer, err error) {
	greeted := make(chan struct{})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer close(greeted)
		var ws *websocket.Conn
		if ws, err = websocket.Accept(w, r, nil); err != nil {
			return
		}
		if peer, err = Greet(ws, testSecret, testPort); err != nil {
			_ = ws.CloseNow()
		}
	}))
	defer server.Close()
	worker, dialErr := cdpconn.Dial(t.Context(), "ws://"+server.Listener.Addr().String(), nil)
	require.NoError(t, dialErr)
	t.Cleanup(func() { _ = worker.Close() })
	require.NoError(t, worker.Write(cdpconn.Message{Method: "Link.hello", Params: cdpconn.Encode(map[string]any{"link": h.link, "nonce": "n"})}))
	if challenge, readErr := worker.Read(); readErr == nil {
		require.Equal(t, proof(testSecret, "daemon", testPort, "n"), cdpconn.Field(challenge.Params, "proof"))
		h.Proof = proof(h.secret, "extension", h.port, cdpconn.Field(challenge.Params, "nonce"))
		require.NoError(t, worker.Write(cdpconn.Message{Method: "Link.ready", Params: cdpconn.Encode(h.greeting)}))
	}
	<-greeted
	if peer != nil {
		t.Cleanup(func() { _ = peer.Close() })
	}
	return worker, peer, err
}

// scene is a bridge between a test's commands and a scripted worker, which answers each command at once.
type scene struct {
	*testing.T
	bridge *Bridge
	lastID int64
	// events are those that clients got since the last call of heard.
	events []cdpconn.Message

	worker   cdpconn.Socket
	commands chan cdpconn.Message
	served   chan struct{}
}

func newScene(t *testing.T, h handshake) *scene {
	s := &scene{T: t, bridge: New()}
	watchdog := time.AfterFunc(patience, s.bridge.cancel)
	t.Cleanup(func() {
		watchdog.Stop()
		require.NoError(t, s.bridge.Close())
	})
	s.connect(h)
	return s
}

func (s *scene) connect(h handshake) {
	worker, peer, err := greet(s.T, h)
	require.NoError(s, err)
	commands, served := make(chan cdpconn.Message, 100), make(chan struct{})
	s.worker, s.commands, s.served = worker, commands, served
	go func() {
		defer close(served)
		_ = s.bridge.Serve(context.Background(), peer, nil)
	}()
	go func() {
		for m, err := worker.Read(); err == nil; m, err = worker.Read() {
			if m.HasID {
				commands <- m
				_ = worker.Write(m.Success(map[string]string{"identifier": "script1"}))
			}
		}
	}()
	<-s.bridge.Connected()
}

func (s *scene) disconnect() {
	_ = s.worker.Close()
	<-s.served
}

// call sends a client's command, and returns its reply.
func (s *scene) call(session, method, params string) cdpconn.Message {
	s.Helper()
	s.lastID++
	require.NoError(s, s.bridge.Write(cdpconn.Message{ID: s.lastID, HasID: true, SessionID: session, Method: method, Params: []byte(params)}))
	for {
		m, err := s.bridge.Read()
		require.NoError(s, err, "no reply to %s", method)
		if m.HasID {
			require.Equal(s, s.lastID, m.ID)
			return m
		}
		s.events = append(s.events, m)
	}
}

// do is call for a command that must succeed.
func (s *scene) do(session, method, params string) []byte {
	s.Helper()
	reply := s.call(session, method, params)
	require.NoError(s, reply.Err(), method)
	return reply.Result
}

// attach returns a new session on the first tab, and forgets the messages so far.
func (s *scene) attach() string {
	s.Helper()
	id := cdpconn.Field(s.do("", "Target.attachToTarget", `{"targetId":"T1","flatten":true}`), "sessionId")
	s.sent()
	s.heard()
	return id
}

func (s *scene) detach(session string) {
	s.Helper()
	s.do("", "Target.detachFromTarget", `{"sessionId":"`+session+`"}`)
}

// emit has the worker send an event.
func (s *scene) emit(linkSession, method, params string) {
	s.Helper()
	require.NoError(s, s.worker.Write(cdpconn.Message{SessionID: linkSession, Method: method, Params: []byte(params)}))
}

// flush makes a round trip to the worker. All that it had sent is then handled.
func (s *scene) flush() {
	s.Helper()
	s.do("", "Tabdelta.announce", `{}`)
}

// sent returns the commands that the worker has got since the last call, each as its session, method and parameters.
func (s *scene) sent() (lines []string) {
	s.Helper()
	s.flush()
	s.flush() // The worker's events may have caused commands.
	for len(s.commands) > 0 {
		if m := <-s.commands; m.Method != "Tabdelta.announce" {
			lines = append(lines, m.SessionID+" "+m.Method+" "+string(m.Params))
		}
	}
	return lines
}

// heard returns the events that clients have got since the last call, each as its session and method.
func (s *scene) heard() (lines []string) {
	s.Helper()
	s.flush()
	for _, m := range s.events {
		lines = append(lines, m.SessionID+" "+m.Method)
	}
	s.events = nil
	return lines
}

// attached returns the sessions that the events have announced.
func (s *scene) attached() (sessions []string) {
	for _, m := range s.events {
		if m.Method == "Target.attachedToTarget" {
			sessions = append(sessions, cdpconn.Field(m.Params, "sessionId"))
		}
	}
	return sessions
}
