package bridge

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
)

const (
	// linkVersion numbers the messages between the daemon and the worker.
	linkVersion    = 3
	handshakeLimit = 10 * time.Second
	// An extension that has not proved itself may send this much.
	maxHandshakeBytes = 1 << 20
)

// greeting is what the worker says once it trusts the daemon.
type greeting struct {
	Proof     string  `json:"proof"`
	ABI       int     `json:"abi"`
	WasmError string  `json:"wasmError"`
	Version   string  `json:"version"`
	UserAgent string  `json:"userAgent"`
	Product   string  `json:"product"`
	Tabs      []grant `json:"tabs"`
	// Stopped says how the person has stopped all agents, if they have. The worker then says no more, and takes no command.
	Stopped string `json:"stopped"`
}

// errOtherVersion turns away an extension of another release. Either of the two may be the older one.
var errOtherVersion = errors.New("it is not of this daemon's version, " + protocol.Version +
	"; run `tabdelta stop` and `tabdelta extension`, then reload the extension at chrome://extensions")

// fits says whether the worker is of this release. A stopped one does not say, and a module that did not load has no ABI.
func (g greeting) fits() bool {
	return g.Stopped != "" || g.Version == protocol.Version && (g.ABI == engine.ABI || g.WasmError != "")
}

// Warning says why the worker cannot diff, if it cannot.
func (g greeting) Warning() string {
	if g.WasmError == "" {
		return ""
	}
	return "The extension's WebAssembly did not load (" + g.WasmError + "), so the daemon diffs in its place. Run `tabdelta extension` and reload the extension."
}

// Peer is an extension that has proved that it is paired.
type Peer struct {
	cdpconn.Socket
	greeting
	received atomic.Int64
}

// Received counts the bytes that the extension has sent.
func (p *Peer) Received() int64 { return p.received.Load() }

// Read counts what the socket reads.
func (p *Peer) Read() (cdpconn.Message, error) {
	_, data, err := p.Conn.Read(context.Background())
	if err != nil {
		return cdpconn.Message{}, err
	}
	p.received.Add(int64(len(data)))
	return cdpconn.Parse(data)
}

// Greet has each side prove that it holds the secret. The port is part of the
// proof, so that a program on another port cannot pass one on. It refuses an
// extension of another release.
func Greet(ws *websocket.Conn, secret string, port int) (*Peer, error) {
	prove := func(role, nonce string) string {
		mac := hmac.New(sha256.New, []byte(secret))
		_, _ = fmt.Fprintf(mac, "%s %d %s", role, port, nonce) // a hash takes all
		return hex.EncodeToString(mac.Sum(nil))
	}
	p := &Peer{Socket: cdpconn.Socket{Conn: ws}}
	ws.SetReadLimit(maxHandshakeBytes)
	timeout := time.AfterFunc(handshakeLimit, func() { _ = p.Close() })
	defer timeout.Stop()
	hello, err := p.Read()
	if err != nil {
		return nil, err
	}
	if string(cdpconn.Member(hello.Params, "link")) != fmt.Sprint(linkVersion) {
		return nil, errOtherVersion
	}
	nonce := rand.Text()
	challenge := map[string]string{"proof": prove("daemon", cdpconn.Field(hello.Params, "nonce")), "nonce": nonce}
	if err := p.Write(cdpconn.Message{Method: "Link.challenge", Params: cdpconn.Encode(challenge)}); err != nil {
		return nil, err
	}
	ready, err := p.Read()
	if err != nil || cdpconn.Decode(ready.Params, &p.greeting) != nil || !hmac.Equal([]byte(p.Proof), []byte(prove("extension", nonce))) {
		return nil, errors.New("it is not paired with this daemon; run `tabdelta extension`")
	}
	if !p.fits() {
		_ = p.Write(cdpconn.Message{Method: "Link.otherVersion"}) // This is only for the panel.
		return nil, errOtherVersion
	}
	ws.SetReadLimit(cdpconn.MaxMessageBytes)
	return p, nil
}

// Serve carries traffic to an extension until it or the bridge ends. There is
// one at a time: a second browser waits until the first has gone.
func (b *Bridge) Serve(ctx context.Context, p *Peer, tap cdpconn.Tap) error {
	b.mu.Lock()
	if b.peer != nil {
		b.mu.Unlock()
		return errors.New("another browser's extension is connected")
	}
	b.peer = p
	connected := b.connected
	b.mu.Unlock()

	// The link's reader and writer end with the socket, and link.Close waits for them.
	// Nothing is read before the bridge knows of the link.
	start := make(chan struct{})
	link := cdpconn.New(gated{p, start}, tap)
	link.Handle("", 0, b.onLinkMessage)
	b.post(0, func() {
		b.onConnect(link, p.greeting)
		close(connected)
	})
	close(start)
	welcome := map[string]any{"warning": p.Warning(), "launched": b.Launched}
	_ = p.Write(cdpconn.Message{Method: "Link.welcome", Params: cdpconn.Encode(welcome)}) // a failure ends the link
	select {
	case <-link.Done():
	case <-ctx.Done():
	case <-b.ctx.Done():
	}
	link.Close()
	b.post(0, b.onDisconnect)
	b.mu.Lock()
	defer b.mu.Unlock()
	b.peer, b.connected = nil, make(chan struct{})
	return nil
}

type gated struct {
	*Peer
	start chan struct{}
}

func (g gated) Read() (cdpconn.Message, error) {
	<-g.start
	return g.Peer.Read()
}

// Peer returns the connected extension, or nil.
func (b *Bridge) Peer() *Peer {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.peer
}

// Connected returns a channel that is closed once an extension is connected.
func (b *Bridge) Connected() <-chan struct{} {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.connected
}

func (b *Bridge) onLinkMessage(m cdpconn.Message) {
	b.post(m.Size(), func() { b.onEvent(m) })
	b.jobs.WaitBelow(b.ctx, maxBacklog)
}

func (b *Bridge) onConnect(link *cdpconn.Conn, g greeting) {
	b.link, b.greeting = link, g
	for _, d := range slices.Clone(b.tabs) {
		if !slices.ContainsFunc(g.Tabs, func(t grant) bool { return t.TargetID == d.info.TargetID }) {
			b.remove(d)
		}
	}
	for _, t := range g.Tabs {
		b.onGrant(t)
	}
	// Clients that attach by themselves get back the tabs that they lost with the last worker.
	for _, d := range b.tabs {
		b.offer(d)
	}
}

// onDisconnect keeps the tabs, which outlive a worker, and ends their sessions.
func (b *Bridge) onDisconnect() {
	b.link = nil
	for _, d := range b.tabs {
		b.lose(d)
	}
}

func (b *Bridge) onEvent(m cdpconn.Message) {
	var g grant
	switch d := b.byLink[m.SessionID]; {
	case d != nil:
		b.onPageEvent(d, m)
	case m.Method == "Link.tab" && cdpconn.Decode(m.Params, &g) == nil:
		b.onGrant(g)
	case m.Method == "Link.tabGone" && cdpconn.Decode(m.Params, &g) == nil && b.byLink[g.link()] != nil:
		b.onTabGone(b.byLink[g.link()], cdpconn.Field(m.Params, "withdrawal"))
	case m.Method == "Link.download":
		b.onDownloadEnd(m.Params)
	case m.Method == "Target.detachedFromTarget" && b.byLink[cdpconn.Field(m.Params, "sessionId")] != nil:
		b.lose(b.byLink[cdpconn.Field(m.Params, "sessionId")])
	}
}
