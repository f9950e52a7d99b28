package daemon

import (
	"context"
	"errors"
	"log"
	"net/http"
	"os"
	"time"

	"github.com/chromedp/cdproto/extensions"
	"github.com/coder/websocket"

	"github.com/tabdelta/tabdelta/native/internal/bridge"
	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/home"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
	"github.com/tabdelta/tabdelta/native/internal/setup"
)

// A call waits this long for the extension, which tries every two seconds.
const extensionWait = 4 * time.Second

// door is a bridge and the secret that opens it.
type door struct {
	*bridge.Bridge
	secret string
	// refusal is why the last extension was turned away. backend.mu guards it.
	refusal string
}

func (b *backend) openDoor(ctx context.Context, secret string) (*connection, error) {
	d := &door{Bridge: bridge.New(), secret: secret}
	c, err := attach(ctx, cdpconn.New(d, nil), page.Options{Own: b.Browser.Launch, Worker: true})
	b.mu.Lock()
	defer b.mu.Unlock()
	b.door = d
	return c, err
}

func (b *backend) currentDoor() *door {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.door
}

// awaitUser lets the user's own extension in, and tells its folder this daemon's port.
func (b *backend) awaitUser() (*connection, error) {
	secret, err := b.Home.Pairing()
	if err != nil {
		return nil, err
	}
	c, err := b.openDoor(b.ctx, secret)
	if _, missing := os.Stat(b.Home.Path("extension")); err == nil && missing == nil {
		err = setup.Pairing{Port: b.Port, Secret: secret}.Write(b.Home.Path("extension"))
	}
	return c, err
}

// loadExtension gives a launched browser a copy of the extension with a secret
// of its own, so that the user's cannot take its place.
func (b *backend) loadExtension(ctx context.Context, pipe *cdpconn.Conn) (*connection, error) {
	pairing, dir := setup.Pairing{Port: b.Port, Secret: home.NewSecret()}, b.Home.Path("launched-extension", setup.Fingerprint())
	// The profile keeps the worker that it first saw at a path, so each build has its own.
	if _, err := os.Stat(dir); err != nil {
		_ = os.RemoveAll(b.Home.Path("launched-extension")) // what stays is only unused
	}
	c, err := b.openDoor(ctx, pairing.Secret)
	if err != nil {
		pipe.Close()
		return nil, err
	}
	c.pipe = pipe
	err = setup.WriteExtension(b.ctx, dir, pairing)
	if errors.As(err, new(setup.NoWasmError)) {
		log.Print("warning: ", err)
		err = nil
	}
	// Building the module may have used up the start's time.
	ctx, cancel := context.WithTimeout(b.ctx, startLimit)
	defer cancel()
	if err == nil {
		err = cdpconn.Start(cdpconn.Session{Conn: pipe}, extensions.LoadUnpacked, extensions.LoadUnpackedParams{Path: dir}).Err(ctx)
	}
	if err == nil {
		err = b.awaitExtension(ctx, startLimit)
	}
	if err != nil {
		c.close()
		return nil, err
	}
	// Calls that are running learn at once that the browser has gone.
	go func() {
		<-pipe.Done()
		c.Conn().Close()
	}()
	return c, nil
}

func (b *backend) awaitExtension(ctx context.Context, limit time.Duration) error {
	d := b.currentDoor()
	select {
	case <-d.Connected():
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(limit):
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if d.refusal != "" {
		return errors.New("an extension was turned away: " + d.refusal)
	}
	return errors.New("the extension is not connected; open the browser that has it and check its side panel (`tabdelta extension` sets it up), " +
		"or run `tabdelta stop` and use --launch")
}

func (b *backend) serveExtension(w http.ResponseWriter, r *http.Request) {
	d := b.currentDoor()
	if d == nil || r.Header.Get("Origin") == "" {
		http.Error(w, "this route is for the extension, and a daemon that uses it", http.StatusForbidden)
		return
	}
	ws, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true}) // local has checked the origin
	if err != nil {
		return
	}
	hangUp := func() { _ = ws.CloseNow() }
	defer hangUp()
	defer context.AfterFunc(b.ctx, hangUp)()
	peer, err := bridge.Greet(ws, d.secret, b.Port)
	b.mu.Lock()
	if d.refusal = ""; err != nil {
		d.refusal = err.Error()
	}
	b.mu.Unlock()
	if err != nil {
		return
	}
	if !b.Browser.Launch && !b.Home.Paired() {
		_ = b.Home.MarkPaired() // it only chooses the default browser
	}
	_ = d.Serve(b.ctx, peer, b.tap) // one that is second tries again
}

func (b *backend) describeExtension(s *protocol.Status) {
	if !b.Browser.Extension {
		return
	}
	s.Extension = "disconnected"
	if d := b.currentDoor(); d != nil {
		if peer := d.Peer(); peer != nil {
			s.Extension, s.ExtensionBytes = "connected", peer.Received()
			if warning := peer.Warning(); warning != "" {
				s.Warning = warning
			}
		}
	}
}
