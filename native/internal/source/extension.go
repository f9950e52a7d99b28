package source

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/extensions"
	"github.com/coder/websocket"

	"github.com/tabdelta/tabdelta/native/internal/bridge"
	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// A call waits this long for the extension, which tries every second.
const extensionWait = 4 * time.Second

// A call that waits for the extension looks this often whether the person has stopped it.
const stopCheckEvery = 50 * time.Millisecond

// stoppedError says that the person has stopped all agents in their browser.
type stoppedError struct {
	// cancelled says that they did so in the browser's debugging bar, and not in the panel.
	cancelled bool
}

func (e stoppedError) Error() string {
	how := "pressed Stop in the extension's panel"
	if e.cancelled {
		how = "pressed Cancel in the browser's debugging bar"
	}
	return "the person " + how + ", so no agent may use their browser until they resume; ask them how to go on"
}

// Extension is a browser that is driven through the extension. The extension
// connects to the daemon, which passes its socket to Admit.
type Extension struct {
	// Port is the daemon's, which is part of each side's proof.
	Port int
	Tap  cdpconn.Tap
	// Pair writes out the extension's pairing. It returns the secret, and the
	// folder that a launched browser is to load.
	Pair func(context.Context) (secret, folder string, err error)
	// Launch starts a browser for the extension. Without it, the user's own is awaited.
	Launch *Launched
	// OnAdmit, if not nil, hears of each extension that has proved itself.
	OnAdmit func()

	mu     sync.Mutex
	bridge *bridge.Bridge
	secret string
	// refusal is why the last extension was turned away.
	refusal error
	// stopped is not nil while an extension that the person has stopped is there.
	stopped atomic.Pointer[stoppedError]
}

// Open returns at once for the user's browser, whose extension may come and go.
func (e *Extension) Open(ctx context.Context) (*Browser, error) {
	secret, folder, err := e.Pair(ctx)
	if err != nil {
		return nil, err
	}
	link := bridge.New()
	link.Launched = e.Launch != nil
	e.mu.Lock()
	e.bridge, e.secret = link, secret
	e.mu.Unlock()
	traits := Traits{Launched: link.Launched, Windowed: e.Launch == nil || !e.Launch.Headless, LocalFiles: true, EngineCall: true}
	b := &Browser{Traits: traits, Conn: cdpconn.New(link, nil)}
	b.ready = func(ctx context.Context) error {
		if err := e.await(ctx, link, extensionWait); err != nil {
			return err
		}
		// The bridge answers this itself, behind its events. So the tabs that the extension came with are known by then.
		version, err := cdpconn.Call(ctx, cdpconn.Session{Conn: b.Conn}, browser.GetVersion, cdp.Empty{})
		if err == nil {
			b.system.Store(new(systemOf(version.UserAgent)))
		}
		return err
	}
	if e.Launch == nil {
		return b, nil
	}
	if err := e.launch(ctx, b, link, folder); err != nil {
		b.Close()
		return nil, err
	}
	return b, nil
}

// launch starts a browser, whose pipe serves only to load the extension and to end the browser.
func (e *Extension) launch(ctx context.Context, b *Browser, link *bridge.Bridge, folder string) error {
	piped, err := e.Launch.Open(ctx)
	if err != nil {
		return err
	}
	// The watcher ends with the browser's process, and cleanUp waits for it.
	var watcher sync.WaitGroup
	watcher.Go(func() {
		// Calls that are running learn at once that the browser has gone.
		<-piped.Conn.Done()
		b.Conn.Close()
	})
	b.PID = piped.PID
	b.cleanUp = func() {
		piped.Close()
		watcher.Wait()
	}
	ctx, cancel := context.WithTimeout(ctx, startLimit)
	defer cancel()
	err = cdpconn.Start(cdpconn.Session{Conn: piped.Conn}, extensions.LoadUnpacked, extensions.LoadUnpackedParams{Path: folder}).Err(ctx)
	if err == nil {
		err = e.await(ctx, link, startLimit)
	}
	if err != nil {
		return fmt.Errorf("%s did not start the extension (%w); run `tabdelta doctor`", e.Launch.Path, err)
	}
	return nil
}

func (e *Extension) await(ctx context.Context, link *bridge.Bridge, limit time.Duration) error {
	for deadline := time.Now().Add(limit); time.Now().Before(deadline); {
		select {
		case <-link.Connected():
			return nil
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-time.After(stopCheckEvery):
		}
		if stopped := e.stopped.Load(); stopped != nil && link.Peer() == nil {
			return *stopped
		}
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.refusal != nil {
		return fmt.Errorf("an extension was turned away: %w", e.refusal)
	}
	return errors.New("the extension is not connected; open the browser that has it and check its side panel (`tabdelta extension` sets it up), " +
		"or run `tabdelta stop` and use --launch")
}

func (e *Extension) current() (*bridge.Bridge, string) {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.bridge, e.secret
}

// Admit has an extension prove that it is paired, and serves it until it or the context ends.
func (e *Extension) Admit(ctx context.Context, ws *websocket.Conn) {
	hangUp := func() { _ = ws.CloseNow() }
	defer hangUp()
	defer context.AfterFunc(ctx, hangUp)()
	link, secret := e.current()
	if link == nil {
		return
	}
	peer, err := bridge.Greet(ws, secret, e.Port)
	e.mu.Lock()
	e.refusal = err
	e.mu.Unlock()
	if err != nil {
		return
	}
	if e.OnAdmit != nil {
		e.OnAdmit()
	}
	if peer.Stopped != "" {
		e.holdStopped(peer)
		return
	}
	_ = link.Serve(ctx, peer, e.Tap) // One that comes second tries again.
}

// holdStopped has calls refused until a stopped extension hangs up, which it does when the person resumes.
func (e *Extension) holdStopped(peer *bridge.Peer) {
	stopped := &stoppedError{cancelled: peer.Stopped == "cancel"}
	e.stopped.Store(stopped)
	defer e.stopped.CompareAndSwap(stopped, nil)
	_, _ = peer.Read() // It sends nothing more, so this only waits for its end.
}

// Peer returns the extension that is connected, or nil.
func (e *Extension) Peer() *bridge.Peer {
	if link, _ := e.current(); link != nil {
		return link.Peer()
	}
	return nil
}
