package source

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// fakeGrid is a WebDriver server in memory, at the host grid.test. Like some real
// ones, it makes a session for a client that has hung up.
type fakeGrid struct {
	// slots has a token for each session. ended closes with the test.
	slots, ended chan struct{}
	incoming     chan net.Conn

	mu sync.Mutex
	// requests are the method and the path of each, and live the sessions that are not deleted.
	requests, live []string
	// dead are the sessions whose sockets stay open and answer nothing.
	dead    []string
	created int
	// refusal, if not empty, answers each request for a session. noCDP leaves se:cdp out.
	refusal string
	noCDP   bool
}

const fakeAddress = "http://ana:sesame@grid.test/wd/hub"

// withFakeGrid runs a test in a bubble in which every HTTP request reaches a fakeGrid.
func withFakeGrid(t *testing.T, slots int, test func(*testing.T, *fakeGrid, *Grid)) {
	synctest.Test(t, func(t *testing.T) {
		f := &fakeGrid{slots: make(chan struct{}, slots), ended: make(chan struct{}), incoming: make(chan net.Conn)}
		server := &http.Server{Handler: f}
		go func() { _ = server.Serve(f) }()
		usual := http.DefaultTransport
		http.DefaultTransport = &http.Transport{DialContext: f.dial}
		t.Cleanup(func() {
			http.DefaultTransport = usual
			_ = server.Close()
		})
		grid, err := NewGrid(GridOptions{Address: fakeAddress})
		require.NoError(t, err)
		t.Cleanup(grid.Close)
		test(t, f, grid)
	})
}

func (f *fakeGrid) dial(_ context.Context, _, address string) (net.Conn, error) {
	if address != "grid.test:80" {
		return nil, fmt.Errorf("no route to %s", address)
	}
	near, far := net.Pipe()
	f.incoming <- far
	return near, nil
}

func (f *fakeGrid) Accept() (net.Conn, error) {
	select {
	case conn := <-f.incoming:
		return conn, nil
	case <-f.ended:
		return nil, net.ErrClosed
	}
}

func (f *fakeGrid) Close() error   { close(f.ended); return nil }
func (f *fakeGrid) Addr() net.Addr { return &net.TCPAddr{} }

func (f *fakeGrid) locked(use func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	use()
}

// sessions returns the live ones, once all that can happen has.
func (f *fakeGrid) sessions() (live []string) {
	synctest.Wait()
	f.locked(func() { live = slices.Clone(f.live) })
	return live
}

func (f *fakeGrid) count(request string) (n int) {
	f.locked(func() { n = strings.Count(strings.Join(f.requests, "\n")+"\n", request+"\n") })
	return n
}

func (f *fakeGrid) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	_, _ = io.Copy(io.Discard, r.Body)
	f.locked(func() { f.requests = append(f.requests, r.Method+" "+r.URL.Path) })
	if user, password, _ := r.BasicAuth(); user != "ana" || password != "sesame" {
		http.Error(w, "who is there?", http.StatusUnauthorized)
		return
	}
	answer := func(pattern string, value func(*http.Request) any) (string, http.HandlerFunc) {
		return pattern, func(w http.ResponseWriter, r *http.Request) { _ = json.NewEncoder(w).Encode(object{"value": value(r)}) }
	}
	mux := http.NewServeMux()
	mux.HandleFunc(answer("POST /wd/hub/session", f.create))
	mux.HandleFunc(answer("DELETE /wd/hub/session/{id}", f.delete))
	mux.HandleFunc(answer("GET /wd/hub/session/{id}/timeouts", func(*http.Request) any { return object{} }))
	mux.HandleFunc(answer("GET /wd/hub/status", f.status))
	mux.HandleFunc("GET /session/{id}/se/cdp", f.serveCDP)
	mux.ServeHTTP(w, r)
}

type object = map[string]any

func (f *fakeGrid) create(*http.Request) any {
	select {
	case f.slots <- struct{}{}:
	case <-f.ended:
		return nil
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.refusal != "" {
		<-f.slots
		return object{"error": "session not created", "message": f.refusal}
	}
	f.created++
	id := fmt.Sprint("s", f.created)
	f.live = append(f.live, id)
	if f.noCDP {
		return object{"sessionId": id}
	}
	return object{"sessionId": id, "capabilities": object{"se:cdp": "ws://container.test:4444/session/" + id + "/se/cdp"}}
}

func (f *fakeGrid) delete(r *http.Request) any {
	f.locked(func() { f.live = slices.DeleteFunc(f.live, func(id string) bool { return id == r.PathValue("id") }) })
	<-f.slots
	return nil
}

func (f *fakeGrid) status(*http.Request) any {
	slots := make([]object, cap(f.slots))
	for i := range len(f.slots) {
		slots[i] = object{"session": object{}}
	}
	return object{"nodes": []object{{"availability": "UP", "maxSessions": len(slots), "slots": slots}, {"availability": "DOWN", "maxSessions": 1, "slots": []object{{}}}}}
}

// serveCDP is a browser whose pages are hung, and whose screenshots take a minute to arrive.
func (f *fakeGrid) serveCDP(w http.ResponseWriter, r *http.Request) {
	ws, err := websocket.Accept(w, r, nil)
	if err != nil {
		return
	}
	socket := cdpconn.NewSocket(ws)
	defer func() { _ = socket.Close() }()
	for m, err := socket.Read(); err == nil; m, err = socket.Read() {
		var dead bool
		f.locked(func() { dead = slices.Contains(f.dead, r.PathValue("id")) })
		switch {
		case dead || m.SessionID != "":
		case m.Method == "Page.captureScreenshot":
			go trickle(ws, m.ID)
		default:
			go func() { _ = socket.Write(m.Success(object{"userAgent": "Linux"})) }()
		}
	}
}

func trickle(ws *websocket.Conn, id int64) {
	slow, _ := ws.Writer(context.Background(), websocket.MessageText)
	_, _ = fmt.Fprintf(slow, `{"id":%d,"result":{"data":"`, id)
	for range 12 {
		time.Sleep(5 * time.Second)
		_, _ = io.WriteString(slow, strings.Repeat("A", 1<<16))
	}
	_, _ = io.WriteString(slow, `"}}`)
	_ = slow.Close()
}
