package daemon

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/cdplog"
	"github.com/tabdelta/tabdelta/native/internal/launch"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
)

const (
	startLimit = 20 * time.Second
	// A browser exits at once if the one before it still holds the profile.
	launchTries = 3
)

// backend keeps a browser, and gets another when that one has gone.
type backend struct {
	ctx context.Context
	*Config
	log      *cdplog.Log
	starting chan struct{}

	mu      sync.Mutex
	current *connection
}

// connection is a browser and all that has to end with it.
type connection struct {
	*page.Browser
	process *launch.Process
}

func newBackend(ctx context.Context, c *Config, log *cdplog.Log) (*backend, error) {
	if c.Browser.Backend() == "" {
		c.Browser.Extension = c.Home.Paired()
		c.Browser.Launch = !c.Browser.Extension
	}
	var err error
	if c.Browser.Launch {
		c.Browser.Path, err = launch.Find(c.Browser.Path)
	}
	return &backend{ctx: ctx, Config: c, log: log, starting: make(chan struct{}, 1)}, err
}

func (b *backend) live() *connection {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.current
}

func (b *backend) browser(ctx context.Context) (*page.Browser, error) {
	select {
	case b.starting <- struct{}{}:
		defer func() { <-b.starting }()
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	c := b.live()
	if c != nil && c.ended() {
		c.close()
		c = nil
	}
	var err error
	if c == nil {
		c, err = b.connect()
		b.mu.Lock()
		b.current = c
		b.mu.Unlock()
	}
	if err != nil {
		return nil, err
	}
	return c.Browser, nil
}

func (b *backend) connect() (*connection, error) {
	// The browser is every client's, so one that gives up does not stop its start.
	ctx, cancel := context.WithTimeout(b.ctx, startLimit)
	defer cancel()
	if b.Browser.CDP != "" {
		transport, err := cdpconn.Dial(ctx, b.Browser.CDP, b.Browser.CDPHeaders)
		if err != nil {
			return nil, err
		}
		return b.attach(ctx, transport, nil, page.Options{Remote: true})
	}
	for try := 1; ; try++ {
		c, err := b.launch(ctx)
		if err == nil || try == launchTries || ctx.Err() != nil {
			return c, err
		}
		time.Sleep(300 * time.Millisecond)
	}
}

func (b *backend) launch(ctx context.Context) (*connection, error) {
	process, err := launch.Start(launch.Options{
		Path: b.Browser.Path, Profile: b.Home.Path("profile"), Downloads: b.Home.Path("downloads"),
		Headless: b.Browser.Headless || !launch.HasDisplay(), Extensions: b.Browser.Extension,
		Flags: strings.Fields(os.Getenv("TABDELTA_BROWSER_FLAGS")),
	})
	if err != nil {
		return nil, err
	}
	c, err := b.attach(ctx, process, process, page.Options{Own: true, Downloads: b.Home.Path("downloads")})
	if err != nil {
		process.Stop()
		return nil, fmt.Errorf("%s did not start (%w; it said: %s); run `tabdelta doctor`", b.Browser.Path, err, process.Complaint())
	}
	return c, nil
}

func (b *backend) attach(ctx context.Context, t cdpconn.Transport, process *launch.Process, o page.Options) (*connection, error) {
	conn := cdpconn.New(t, b.tap)
	browser, err := page.Attach(ctx, conn, o)
	if err != nil {
		conn.Close()
		return nil, errors.Join(errors.New("the browser did not answer"), err)
	}
	return &connection{Browser: browser, process: process}, nil
}

func (b *backend) tap(outgoing bool, m cdpconn.Message, method string, client int) {
	to, from := cdplog.ToBrowser, cdplog.FromBrowser
	if b.Browser.Extension {
		to, from = cdplog.ToExtension, cdplog.FromExtension
	}
	if outgoing {
		from = to
	}
	b.log.Write(cdplog.Entry{Direction: from, Message: m, Method: method, Client: client})
}

func (c *connection) ended() bool {
	select {
	case <-c.Conn().Done():
		return true
	default:
		return false
	}
}

func (c *connection) close() {
	c.Conn().Close()
	c.Wait()
	if c.process != nil {
		c.process.Stop()
	}
}

func (b *backend) close() {
	b.starting <- struct{}{}
	if c := b.live(); c != nil {
		c.close()
	}
}

func (b *backend) describe(s *protocol.Status) {
	s.Differ = "native"
	if c := b.live(); c != nil && !c.ended() {
		if s.Differ = c.Differ(); c.process != nil {
			s.BrowserPID = c.process.PID()
		}
	}
}
