// Package relay lets any CDP client use the daemon's browser. Each client gets
// a browser session of its own, so the browser, or the bridge, keeps clients
// apart; the relay maps ids, and forwards payloads without decoding them. Its
// caller has checked the token.
package relay

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"sync/atomic"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/coder/websocket"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/cdplog"
	"github.com/tabdelta/tabdelta/native/internal/session"
	"github.com/tabdelta/tabdelta/native/internal/tools"
)

const maxClients = 64

// Relay serves CDP clients.
type Relay struct {
	// Environment gives the browser, and the tools behind the Tabdelta commands.
	Environment tools.Environment
	Log         *cdplog.Log
	// Port and Token go into the addresses that the relay gives out.
	Port  int
	Token string

	lastID, connected atomic.Int64
}

// BrowserURL is the browser-level endpoint. chromedp takes an address as it is only with this path.
func (r *Relay) BrowserURL() string { return r.url("browser/tabdelta") }

func (r *Relay) url(path string) string {
	return fmt.Sprintf("ws://127.0.0.1:%d/devtools/%s?token=%s", r.Port, path, r.Token)
}

// Routes adds the relay's routes, each behind guard.
func (r *Relay) Routes(mux *http.ServeMux, guard func(http.HandlerFunc) http.HandlerFunc) {
	add := func(serve func(http.ResponseWriter, *http.Request, *session.Session), patterns ...string) {
		for _, pattern := range patterns {
			mux.HandleFunc("GET "+pattern, guard(func(w http.ResponseWriter, request *http.Request) {
				if b, err := r.Environment.Sessions.Default.Ready(request.Context()); err != nil {
					http.Error(w, err.Error(), http.StatusServiceUnavailable)
				} else {
					serve(w, request, b)
				}
			}))
		}
	}
	add(r.serveVersion, "/json/version", "/json/version/{$}")
	add(r.serveList, "/json", "/json/{$}", "/json/list", "/json/list/{$}")
	add(r.serveSocket, "/devtools/browser/tabdelta", "/devtools/page/{target}")
}

func writeJSON(w http.ResponseWriter, v any) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(v) // the client may have gone
}

func (r *Relay) serveVersion(w http.ResponseWriter, request *http.Request, b *session.Session) {
	v, err := cdpconn.Call(request.Context(), cdpconn.Session{Conn: b.Conn}, cdpbrowser.GetVersion, cdp.Empty{})
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadGateway)
		return
	}
	writeJSON(w, map[string]string{"Browser": v.Product, "Protocol-Version": v.ProtocolVersion, "User-Agent": v.UserAgent, "webSocketDebuggerUrl": r.BrowserURL()})
}

func (r *Relay) serveList(w http.ResponseWriter, _ *http.Request, b *session.Session) {
	list := []map[string]string{}
	for _, t := range b.Tabs() {
		info := t.Info()
		list = append(list, map[string]string{"id": string(t.ID), "type": "page", "title": info.Title, "url": info.URL, "webSocketDebuggerUrl": r.url("page/" + string(t.ID))})
	}
	writeJSON(w, list)
}

func (r *Relay) serveSocket(w http.ResponseWriter, request *http.Request, b *session.Session) {
	defer r.connected.Add(-1)
	if r.connected.Add(1) > maxClients {
		http.Error(w, fmt.Sprintf("the relay has %d clients, which is the limit", maxClients), http.StatusServiceUnavailable)
		return
	}
	target := request.PathValue("target")
	if target != "" && b.Tab(target) == nil {
		http.Error(w, "no such tab", http.StatusNotFound)
		return
	}
	ctx, cancel := context.WithCancel(request.Context())
	defer cancel()
	c := newClient(ctx, cancel, r, b)
	if err := c.attach(target); err != nil {
		http.Error(w, err.Error(), http.StatusBadGateway)
		return
	}
	defer c.leave()
	if ws, err := websocket.Accept(w, request, nil); err == nil {
		c.serve(cdpconn.NewSocket(ws))
	}
}
