package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/launch"
	"github.com/tabdelta/tabdelta/native/internal/webdriver"
)

const (
	// Many MCP clients give a call up after a minute, and the page has yet to load.
	defaultGridWait = 45 * time.Second
	deadNodePause   = 2 * time.Second
	statusLimit     = 3 * time.Second
)

var errWaitOver = errors.New("the wait for a browser is over")

// GridOptions say which Grid to ask, and for what.
type GridOptions struct {
	// Address may hold credentials, and Capabilities is a JSON object or empty.
	Address, Capabilities string
	// Wait is how long a browser is awaited, if not the default.
	Wait time.Duration
	// Of these, Headless, Flags and Downloads apply.
	launch.Options
	Tap cdpconn.Tap
}

// Check says what is wrong with the options. It sends nothing.
func (o GridOptions) Check() error {
	_, badAddress := webdriver.Parse(o.Address)
	_, badCapabilities := capabilities(o.Capabilities, o.Options)
	return cmp.Or(badAddress, badCapabilities)
}

// Grid is a WebDriver server that offers CDP. Each Open takes a browser of its
// own, and none waits for another.
type Grid struct {
	options  GridOptions
	sessions *gridSessions
}

// NewGrid sends nothing until a browser is asked for.
func NewGrid(o GridOptions) (*Grid, error) {
	server, err := webdriver.Parse(o.Address)
	if err != nil {
		return nil, err
	}
	if server.OnThisMachine() && os.Geteuid() == 0 {
		o.Flags = append([]string{"--no-sandbox"}, o.Flags...) // The browser refuses to sandbox root.
	}
	ctx, hangUp := context.WithCancel(context.Background())
	return &Grid{options: o, sessions: &gridSessions{server: server, ctx: ctx, hangUp: hangUp}}, nil
}

// Through returns the same Grid for browsers that use a proxy of their own, if one is given.
func (g *Grid) Through(proxy string) Source {
	through := *g
	if proxy != "" {
		through.options.Flags = slices.Concat(g.options.Flags, ProxyFlags(proxy))
	}
	return &through
}

// String names the Grid without its credentials.
func (g *Grid) String() string { return g.sessions.server.String() }

// Close returns once every session is deleted, or after a few seconds. The browsers must be closed first.
func (g *Grid) Close() { g.sessions.close() }

// Open waits in the Grid's queue for a browser. Its session is deleted when its connection ends.
func (g *Grid) Open(ctx context.Context) (*Browser, error) {
	session, err := g.newSession(ctx)
	if err != nil {
		return nil, err
	}
	b, err := g.connect(ctx, session)
	if err != nil {
		g.sessions.discard(session)
		return nil, err
	}
	g.sessions.keep(session, b.Conn.Done())
	return b, nil
}

func (g *Grid) newSession(ctx context.Context) (*webdriver.Session, error) {
	wanted, err := capabilities(g.options.Capabilities, g.options.Options)
	if err != nil {
		return nil, err
	}
	limit := cmp.Or(g.options.Wait, defaultGridWait)
	waiting, cancel := context.WithTimeoutCause(ctx, limit, errWaitOver)
	defer cancel()
	for {
		session, err := g.sessions.await(waiting, wanted, limit)
		refusal, refused := errors.AsType[webdriver.Refusal](err)
		switch {
		case errors.Is(err, errWaitOver):
			return nil, fmt.Errorf("the Grid at %s gave no browser within %v: %s", g, limit, g.whyNone(ctx))
		case !refused:
			return session, err
		case !refusal.OfDeadNode() && g.options.Headless:
			return nil, fmt.Errorf("the Grid at %s started no browser (%w); check --grid-capabilities", g, err)
		case !refusal.OfDeadNode():
			return nil, fmt.Errorf("the Grid at %s started no browser (%w); check --grid-capabilities, and add --headless if its nodes have no display", g, err)
		}
		// A hub goes on choosing a node that has died, until its next health check.
		select {
		case <-time.After(deadNodePause):
		case <-waiting.Done():
			return nil, fmt.Errorf("the Grid at %s keeps choosing a node that it cannot reach (%w); try again, and lower the hub's --healthcheck-interval", g, err)
		}
	}
}

func (g *Grid) connect(ctx context.Context, session *webdriver.Session) (b *Browser, err error) {
	err = errors.New("it names neither se:cdp nor a debuggerAddress")
	for _, e := range session.Endpoints() {
		if b, err = (Remote{Address: e.Address, Headers: e.Headers, Tap: g.options.Tap}).Open(ctx); err == nil {
			b.Traits = Traits{Launched: true, PausesNewTabs: true, Contexts: true, Downloads: g.options.Downloads, OS: b.OS}
			b.Remote = newRemoteFiles(b, session.Profile())
			return b, nil
		}
		if unreachable, ok := errors.AsType[cdpconn.UnreachableError](err); ok {
			err = fmt.Errorf("%s: %w", unreachable.Host, unreachable.Cause) // Its own remedy is for --cdp.
		}
	}
	return nil, fmt.Errorf("the Grid at %s started a browser that cannot be reached by CDP (%w); its nodes need Chrome or Edge with CDP enabled", g, err)
}

// whyNone asks the Grid why a request is still in its queue.
func (g *Grid) whyNone(ctx context.Context) string {
	ctx, cancel := context.WithTimeout(ctx, statusLimit)
	defer cancel()
	switch s, err := g.sessions.server.Status(ctx); {
	case err != nil || !s.Grid:
		return "it may be full or stuck; try again, or allow longer with --grid-wait"
	case s.Nodes == 0:
		return "it has no node that is up; start one, or allow longer with --grid-wait"
	case s.Busy >= s.Slots:
		return fmt.Sprintf("it is full, with %d of %d slots in use; try again, which keeps the place in its queue, or close a session", s.Busy, s.Slots)
	default:
		return fmt.Sprintf("%d of its %d slots are free, but may not match; check --grid-capabilities", s.Slots-s.Busy, s.Slots)
	}
}
