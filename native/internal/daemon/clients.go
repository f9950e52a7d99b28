package daemon

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
	"github.com/tabdelta/tabdelta/native/internal/tools"
)

const (
	maxClients    = 128
	maxClientName = 64
)

// clients are the agents that have tabs or a connection, by name.
type clients struct {
	mu     sync.Mutex
	byName map[string]*tools.Client
}

func (c *clients) get(name string, create func() *tools.Client) (*tools.Client, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.byName[name] == nil {
		if len(c.byName) >= maxClients {
			return nil, fmt.Errorf("the daemon has %d clients, which is the limit; end some, or run `tabdelta stop`", maxClients)
		}
		if c.byName == nil {
			c.byName = map[string]*tools.Client{}
		}
		c.byName[name] = create()
	}
	return c.byName[name], nil
}

func (c *clients) leave(name string) {
	c.mu.Lock()
	client := c.byName[name]
	delete(c.byName, name)
	c.mu.Unlock()
	if client != nil {
		client.Leave()
	}
}

// leaveAll runs once no handler does.
func (c *clients) leaveAll() {
	for name := range c.byName {
		c.leave(name)
	}
}

func (d *daemon) environment() tools.Environment {
	return tools.Environment{Session: d.browser.Ready, Settings: d.Settings, Home: string(d.Home)}
}

func (d *daemon) admit(hello protocol.Hello) (*tools.Client, error) {
	const restart = "; run `tabdelta stop` and try again, or set another TABDELTA_HOME and TABDELTA_PORT"
	asked, own := hello.Browser, d.Browser
	switch {
	case hello.Version != protocol.Version:
		return nil, fmt.Errorf("the daemon is version %s and this client %s%s", protocol.Version, hello.Version, restart)
	case asked.Backend() != "" && (asked.Backend() != own.Backend() || asked.CDP != own.CDP || asked.Launch && asked.Path != "" && asked.Path != own.Path):
		return nil, fmt.Errorf("the daemon drives another browser (%s) than this client asks for (%s)%s", describe(own), describe(asked), restart)
	case hello.Client == "" || len(hello.Client) > maxClientName:
		return nil, fmt.Errorf("a client's name has from 1 to %d characters", maxClientName)
	}
	return d.clients.get(hello.Client, func() *tools.Client {
		stored, refs := d.Home.Counter(hello.Client), new(page.RefCounter)
		refs.Raise(stored.Load())
		refs.Save = stored.Store
		return tools.NewClient(d.environment(), refs)
	})
}

func describe(b protocol.Browser) string {
	if b.Launch && b.Path != "" {
		return b.Backend() + " " + b.Path
	}
	return b.Backend()
}

func (d *daemon) serveClient(w http.ResponseWriter, r *http.Request) {
	ws, err := websocket.Accept(w, r, nil)
	if err != nil {
		return
	}
	defer func() { _ = ws.CloseNow() }()
	ws.SetReadLimit(2 * protocol.MaxRequestBytes)
	var hello protocol.Hello
	if wsjson.Read(d.ctx, ws, &hello) != nil {
		return
	}
	client, err := d.admit(hello)
	if err != nil {
		_ = wsjson.Write(d.ctx, ws, protocol.Response{Refusal: err.Error()}) // the client may have gone
		return
	}
	if wsjson.Write(d.ctx, ws, protocol.Response{}) == nil {
		(&conversation{ws: ws, client: client, hello: hello}).run(d.ctx)
	}
	// A client whose daemon stops may come back to the next one.
	if !hello.Lasting && d.ctx.Err() == nil {
		d.clients.leave(hello.Client)
		d.Home.Counter(hello.Client).Remove()
	}
}

// conversation is one connection's calls. It reads on during a call, to hear
// of a cancellation or of the client's end.
type conversation struct {
	ws     *websocket.Conn
	client *tools.Client
	hello  protocol.Hello

	running sync.WaitGroup
	// These are the last call's, and may be read once it has stopped running.
	id      int
	receipt *tools.Receipt
}

var errCancelled = errors.New("the call was cancelled")

func (c *conversation) run(ctx context.Context) {
	var cancel context.CancelCauseFunc = func(error) {}
	for {
		var request protocol.Request
		err := wsjson.Read(ctx, c.ws, &request)
		if err != nil || request.Cancel {
			cancel(errCancelled)
		}
		c.running.Wait()
		if cancel(nil); err != nil {
			return
		}
		if request.About == c.id {
			c.receipt.Report(request.Delivery)
		}
		if request.Tool != "" {
			var callCtx context.Context
			callCtx, cancel = context.WithCancelCause(ctx)
			c.running.Go(func() { c.call(ctx, callCtx, request) })
		}
	}
}

func (c *conversation) call(ctx, callCtx context.Context, request protocol.Request) {
	caller := tools.Caller{Settings: c.hello.Settings, Dir: c.hello.Dir, Entries: request.Entries, Together: request.Together}
	response := protocol.Response{ID: request.ID}
	response.Result, c.receipt = c.client.Call(callCtx, request.Tool, request.Args, caller)
	c.id = request.ID
	// A reply that was never sent is surely lost. Of one that was, only the client can tell.
	if cmp.Or(ctx.Err(), callCtx.Err()) != nil {
		c.receipt.Report(protocol.Lost)
		return
	}
	_ = wsjson.Write(ctx, c.ws, response) // the read that follows fails too
}
