// Package daemon owns the browser, and serves clients, CDP clients and the
// extension on loopback. It wires the other packages together and decides who
// may connect; it knows nothing of pages.
package daemon

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/tabdelta/tabdelta/native/internal/cdplog"
	"github.com/tabdelta/tabdelta/native/internal/home"
	"github.com/tabdelta/tabdelta/native/internal/loopback"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
	"github.com/tabdelta/tabdelta/native/internal/relay"
	"github.com/tabdelta/tabdelta/native/internal/secret"
	"github.com/tabdelta/tabdelta/native/internal/session"
	"github.com/tabdelta/tabdelta/native/internal/source"
)

// ErrRunning says that another daemon has the home folder.
var ErrRunning = errors.New("a daemon is already running; see `tabdelta status`, or end it with `tabdelta stop`")

// Config says what a daemon serves.
type Config struct {
	Home     home.Dir
	Port     int
	Browser  protocol.Browser
	Settings protocol.Settings
	// Proxy is that of every session which has none of its own.
	Proxy string
	// IdleExit, if above zero, ends the daemon once it has had no client and no tab for so long.
	// With zero, one that is Spawned ends after a day without use. Otherwise it does not end by itself.
	IdleExit time.Duration
	// Spawned says that a client has started the daemon, and not a person.
	Spawned bool
}

type daemon struct {
	Config
	// ctx ends when the daemon is to stop. handlers counts the connections that have not yet.
	ctx      context.Context
	stop     context.CancelFunc
	handlers sync.WaitGroup
	token    string
	log      *cdplog.Log
	sessions *session.Pool
	secrets  *secret.Registry
	// extension is the browser's source, if the extension is.
	extension *source.Extension
	clients   clients
	usage     usage
	relay     *relay.Relay
}

// Run serves until the context ends or a client says stop, and then ends the browser.
func Run(ctx context.Context, c Config) error {
	token, err := c.Home.Token()
	if err != nil {
		return err
	}
	// A client that checks on the daemon holds the lock for an instant.
	patience, cancel := context.WithTimeout(ctx, 300*time.Millisecond)
	defer cancel()
	lock := c.Home.Lock()
	if locked, _ := lock.TryLockContext(patience, 10*time.Millisecond); !locked {
		return ErrRunning
	}
	defer func() { _ = lock.Unlock() }()
	c.Home.Withdraw()
	listener, err := net.Listen("tcp", "127.0.0.1:"+strconv.Itoa(c.Port))
	if err != nil {
		return fmt.Errorf("cannot listen on port %d (%w); set TABDELTA_PORT to another, or to 0 for any", c.Port, errors.Unwrap(err))
	}
	defer func() { _ = listener.Close() }()
	c.Port = listener.Addr().(*net.TCPAddr).Port
	d := &daemon{Config: c, token: token}
	d.ctx, d.stop = context.WithCancel(ctx)
	defer d.stop()
	limitGarbage(d.ctx)
	logging, err := cdplog.FromEnv(c.Home.Path("cdp.jsonl"))
	if err != nil {
		return err
	}
	if d.secrets, err = secret.NewRegistry(c.Settings.Secrets); err != nil {
		return err
	}
	defer log.SetOutput(log.Writer())
	log.SetOutput(d.secrets.Masker.Writer(log.Writer()))
	logging.Token, logging.Mask = token, d.secrets.Masker.Mask
	logging.Redact = d.secrets.Typed.Anywhere
	d.log = cdplog.Open(logging)
	defer d.log.Close()
	if err := completeBrowser(&d.Config); err != nil {
		return err
	}
	if c.Spawned { // Every relative path has been resolved by now.
		if err := leaveClientsFolders(c.Home); err != nil {
			return err
		}
	}
	tap, stopTap := newTap(d.Config, d.log)
	defer stopTap()
	sources, endSources, err := d.chooseSources(tap)
	if err != nil {
		return err
	}
	defer endSources()
	d.sessions = session.NewPool(d.ctx, sources, string(c.Home))
	// Once the browser has gone, no client's leaving waits for it.
	defer d.clients.leaveAll()
	defer d.sessions.End()
	if d.extension != nil && !d.Browser.Launch { // The user's extension may connect before any call.
		if _, err := d.sessions.Default.Open(d.ctx); err != nil {
			return err
		}
	}
	if err := d.syncHostLimit(); err != nil {
		return fmt.Errorf("cannot keep the limit of `serve --allow-host`: %w", err)
	}
	if err := errors.Join(c.Home.PruneCounters(), c.Home.Publish(home.Address{PID: os.Getpid(), Port: c.Port})); err != nil {
		return err
	}
	log.Printf("tabdelta %s serves %s on port %d", protocol.Version, d.Browser.Backend(), c.Port)
	if why := d.whyHeadless(); why != "" {
		log.Print("the browser is headless: ", why)
	}
	return d.serve(listener)
}

// syncHostLimit stores the limit on hosts that a person gives or lifts. A daemon that a client starts takes the stored one.
func (d *daemon) syncHostLimit() (err error) {
	if !d.Spawned {
		return d.Home.SetHostLimit(d.Settings.AllowHosts)
	}
	d.Settings.AllowHosts, err = d.Home.HostLimit()
	return err
}

func (d *daemon) serve(listener net.Listener) error {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /status", d.guard(func(w http.ResponseWriter, _ *http.Request) { _ = json.NewEncoder(w).Encode(d.status()) }))
	mux.HandleFunc("POST /stop", d.guard(func(http.ResponseWriter, *http.Request) { d.stop() }))
	mux.HandleFunc("GET /client", d.guardClient(d.serveClient))
	mux.HandleFunc("GET /extension", d.serveExtension)
	d.sessionRoutes(mux)
	d.relay = &relay.Relay{Environment: d.environment(), Log: d.log, Port: d.Port, Token: d.token}
	d.relay.Routes(mux, d.guardClient)
	server := &http.Server{Handler: d.local(mux), ReadHeaderTimeout: 5 * time.Second, BaseContext: func(net.Listener) context.Context { return d.ctx }}
	// The watch for idleness and the server both end with the daemon's context.
	d.handlers.Go(d.stopWhenIdle)
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	var err error
	select {
	case <-d.ctx.Done():
	case err = <-failed:
	}
	d.stop()
	d.Home.Withdraw()
	grace, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	_ = server.Shutdown(grace) // What is left ends with the context.
	d.handlers.Wait()
	return err
}

// local refuses web pages, and counts the handlers that run.
func (d *daemon) local(next http.Handler) http.Handler {
	isExtension := func(r *http.Request) bool {
		return r.URL.Path == "/extension" && strings.HasPrefix(r.Header.Get("Origin"), "chrome-extension://")
	}
	next = loopback.RefusePages(next, isExtension)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		d.handlers.Add(1)
		defer d.handlers.Done()
		next.ServeHTTP(w, r)
	})
}

func (d *daemon) guard(next http.HandlerFunc) http.HandlerFunc {
	return loopback.DemandToken(d.token, next)
}

// guardClient is guard for a route whose use keeps the daemon from being idle.
func (d *daemon) guardClient(next http.HandlerFunc) http.HandlerFunc {
	return d.guard(d.usage.counting(next))
}

func (d *daemon) status() protocol.Status {
	s := protocol.Status{
		PID: os.Getpid(), Port: d.Port, Version: protocol.Version, Backend: d.Browser.Backend(), Grid: gridHost(d.Browser),
		CDPURL: d.relay.BrowserURL(), CDPLog: d.log.Path, Differ: "native", Headless: d.whyHeadless(),
		Protocol: protocol.Current, AllowHosts: strings.Join(d.Settings.AllowHosts, ", "),
	}
	if current := d.sessions.Default.Current(); current != nil {
		s.Differ, s.BrowserPID = current.Differ(), current.PID
	}
	if d.log.Failed() {
		s.Warning = "the CDP log cannot be written; see " + d.Home.Path("daemon.log")
	}
	if d.extension != nil {
		s.Extension = "disconnected"
		if peer := d.extension.Peer(); peer != nil {
			s.Extension, s.ExtensionBytes, s.Warning = "connected", peer.Received(), cmp.Or(peer.Warning(), s.Warning)
		}
	}
	return s
}

func (d *daemon) serveExtension(w http.ResponseWriter, r *http.Request) {
	if d.extension == nil {
		// This fails the request by which the extension learns whether to connect. A refused WebSocket would count among its errors.
		w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
	}
	if d.extension == nil || r.Header.Get("Origin") == "" {
		http.Error(w, "this route is for the extension, and a daemon that uses it", http.StatusForbidden)
		return
	}
	// local has checked the origin.
	if ws, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true}); err == nil {
		d.extension.Admit(d.ctx, ws)
	}
}
