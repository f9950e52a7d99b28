package client

import (
	"encoding/json"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/tabdelta/tabdelta/native/internal/home"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
)

// TestMain gives the examples a daemon that needs no browser.
func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "tabdelta-examples")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()
	stop, err := publish(home.Dir(dir), standIn(protocol.Welcome{Protocol: protocol.Current}))
	if err == nil {
		defer stop()
		err = os.Setenv("TABDELTA_HOME", dir)
	}
	if err != nil {
		log.Fatal(err)
	}
	m.Run()
}

// shopReplies are the stand-in's, by a call's tool and arguments.
var shopReplies = map[string]Result{
	`do {"steps":"navigate https://shop.test/orders"}`: {Text: `Page "Orders" https://shop.test/orders
- row: Order 11 | Ana | Paid | button "Refund" [ref=e2]
- row: Order 12 | Ben | Paid | button "Refund" [ref=e4]`},
	`do {"steps":"click Refund --in \"Order 12\""}`: {Text: `replaced "Order 12 | Ben | Paid | button…" with:
+ row: Order 12 | Ben | Refunded`},
	`navigate {"url":"https://elsewhere.test"}`: {Text: `error: the host "elsewhere.test" is not allowed; add it with --allow-host`, IsError: true},
}

// standIn plays a daemon that gives every client one welcome.
func standIn(welcome protocol.Welcome) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("/status", func(w http.ResponseWriter, _ *http.Request) {
		_ = json.NewEncoder(w).Encode(Status{Backend: "launch", Protocol: welcome.Protocol})
	})
	mux.HandleFunc("/client", func(w http.ResponseWriter, r *http.Request) {
		ws, err := websocket.Accept(w, r, nil)
		if err != nil {
			return
		}
		defer func() { _ = ws.CloseNow() }()
		if wsjson.Read(r.Context(), ws, new(protocol.Hello)) != nil || wsjson.Write(r.Context(), ws, welcome) != nil {
			return
		}
		for request := new(protocol.Request); wsjson.Read(r.Context(), ws, request) == nil && request.Tool != ""; {
			_ = wsjson.Write(r.Context(), ws, protocol.Response{ID: request.ID, Result: shopReplies[request.Tool+" "+string(request.Args)]})
		}
	})
	return mux
}

// publish makes a handler the daemon of a home folder until stop is called.
func publish(dir home.Dir, daemon http.Handler) (stop func(), err error) {
	lock := dir.Lock()
	if err := lock.Lock(); err != nil {
		return nil, err
	}
	server := httptest.NewServer(daemon)
	stop = func() {
		server.Close()
		_ = lock.Unlock()
	}
	return stop, dir.Publish(home.Address{Port: server.Listener.Addr().(*net.TCPAddr).Port})
}
