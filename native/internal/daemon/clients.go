package daemon

import (
	"cmp"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
	"github.com/tabdelta/tabdelta/native/internal/session"
	"github.com/tabdelta/tabdelta/native/internal/source"
	"github.com/tabdelta/tabdelta/native/internal/tools"
)

const (
	maxClients = 128
	// At the limit, clients that have had no connection for this long make room. Each project leaves one behind.
	staleAfter = time.Hour
)

// client is an agent that has tabs or a connection.
type client struct {
	*tools.Client
	// session is the label of its session, and proxy the one that it first asked for.
	session, proxy string
	// The lock of clients guards these. left is when a connection last ended.
	connections int
	left        time.Time
}

// clients are by their keys.
type clients struct {
	mu    sync.Mutex
	byKey map[string]*client
}

// keyOf keeps apart clients of one name in different sessions.
func keyOf(hello protocol.Hello) string {
	switch {
	case hello.Isolated:
		return hello.Client + "\x00"
	case hello.Session != "":
		return hello.Client + "\x00" + strings.ToLower(hello.Session)
	}
	return hello.Client
}

// connect counts a connection of a client, which create makes if it is new.
func (c *clients) connect(key string, create func() (*client, error)) (*client, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.byKey[key] == nil {
		if len(c.byKey) >= maxClients {
			return nil, fmt.Errorf("the daemon has %d clients, which is the limit; end some, or run `tabdelta stop`", maxClients)
		}
		created, err := create()
		if err != nil {
			return nil, err
		}
		if c.byKey == nil {
			c.byKey = map[string]*client{}
		}
		c.byKey[key] = created
	}
	c.byKey[key].connections++
	return c.byKey[key], nil
}

func (c *clients) disconnect(from *client) {
	c.mu.Lock()
	defer c.mu.Unlock()
	from.connections--
	from.left = time.Now()
}

// leave ends the clients that match.
func (c *clients) leave(matches func(*client) bool) {
	var leaving []*client
	c.mu.Lock()
	for key, one := range c.byKey {
		if matches(one) {
			leaving = append(leaving, one)
			delete(c.byKey, key)
		}
	}
	c.mu.Unlock()
	for _, one := range leaving {
		one.Leave()
	}
}

// stalest returns the client that has to make room for one with a key, or nil if none has to or may.
func (c *clients) stalest(key string) (stalest *client) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.byKey) < maxClients || c.byKey[key] != nil {
		return nil
	}
	for _, one := range c.byKey {
		if one.connections == 0 && time.Since(one.left) >= staleAfter && (stalest == nil || one.left.Before(stalest.left)) {
			stalest = one
		}
	}
	return stalest
}

// leaveIdle ends the clients of a session that have no connection.
func (c *clients) leaveIdle(session string) {
	c.leave(func(one *client) bool { return one.session == session && one.connections == 0 })
}

// leaveAll runs once no handler does.
func (c *clients) leaveAll() { c.leave(func(*client) bool { return true }) }

func (d *daemon) environment() tools.Environment {
	return tools.Environment{Sessions: d.sessions, Settings: d.Settings, Home: string(d.Home), Secrets: d.secrets}
}

func (d *daemon) admit(hello protocol.Hello) (_ *client, err error) {
	const restart = "; run `tabdelta stop` and try again, or set another TABDELTA_HOME and TABDELTA_PORT"
	if err := protocol.CheckFit(hello.Protocol, protocol.Current); err != nil {
		return nil, err
	}
	choice := session.Choice{Name: hello.Session, Isolated: hello.Isolated, Client: hello.Client}
	if hello.Proxy != "" {
		if choice.Proxy, err = source.CheckProxy(hello.Proxy); err != nil {
			return nil, err
		}
	}
	asked, own := hello.Browser, d.Browser
	switch {
	case asked.Backend() != "" && (asked.Backend() != own.Backend() || asked.CDP != own.CDP || asked.Launch && asked.Path != "" && asked.Path != own.Path):
		return nil, fmt.Errorf("the daemon drives another browser (%s) than this client asks for (%s)%s", describe(own), describe(asked), restart)
	case gridDifference(own, asked) != "":
		return nil, fmt.Errorf("the daemon, whose Grid is at %s, was started with another %s%s", gridHost(own), gridDifference(own, asked), restart)
	case hello.Client == "" || len(hello.Client) > protocol.MaxClientName:
		return nil, fmt.Errorf("a client's name has from 1 to %d characters", protocol.MaxClientName)
	case choice.Name == "" && !choice.Isolated && cmp.Or(choice.Proxy, d.Proxy) != d.Proxy:
		return nil, fmt.Errorf("the daemon's browser does not use that proxy; add --isolated or --session NAME, or else%s", restart[1:])
	}
	if stale := d.clients.stalest(keyOf(hello)); stale != nil {
		d.clients.leave(func(one *client) bool { return one == stale && one.connections == 0 })
	}
	admitted, err := d.clients.connect(keyOf(hello), func() (*client, error) { return d.newClient(keyOf(hello), choice) })
	if err == nil && admitted.session != "" && cmp.Or(choice.Proxy, admitted.proxy) != admitted.proxy {
		d.clients.disconnect(admitted)
		return nil, fmt.Errorf("this client started without that proxy; run `tabdelta sessions close %s` first", admitted.session)
	}
	return admitted, err
}

func (d *daemon) newClient(key string, choice session.Choice) (*client, error) {
	member, err := d.sessions.Join(choice)
	if err != nil {
		return nil, err
	}
	stored, refs := d.Home.Counter(key), new(page.RefCounter)
	refs.Raise(stored.Load())
	refs.Save = stored.Store
	return &client{Client: tools.NewClient(d.environment(), member, refs), session: member.Label(), proxy: choice.Proxy}, nil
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
	admitted, err := d.admit(hello)
	if err != nil {
		_ = wsjson.Write(d.ctx, ws, protocol.Welcome{Protocol: protocol.Current, Refusal: err.Error()}) // The client may have gone.
		return
	}
	if wsjson.Write(d.ctx, ws, protocol.Welcome{Protocol: protocol.Current}) == nil {
		(&conversation{ws: ws, client: admitted.Client, hello: hello}).run(d.ctx)
	}
	d.clients.disconnect(admitted)
	// A client whose daemon stops may come back to the next one.
	if !hello.Lasting && d.ctx.Err() == nil {
		d.clients.leave(func(one *client) bool { return one == admitted })
		d.Home.Counter(keyOf(hello)).Remove()
	}
}
