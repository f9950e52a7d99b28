package daemon

import (
	"context"
	"fmt"
	"os"
	"runtime/debug"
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
	// Memory goes back to the system this long after a message of this size.
	// An idle runtime would keep it for minutes.
	largeMessage = 1 << 20
	tidyDelay    = 500 * time.Millisecond
)

// backend keeps a browser, and gets another when that one has gone.
type backend struct {
	ctx context.Context
	*Config
	log      *cdplog.Log
	tidy     *time.Timer
	starting chan struct{}

	mu      sync.Mutex
	current *connection
	// door is where the extension may come in, if it may.
	door *door
}

// connection is a browser and all that has to end with it.
type connection struct {
	*page.Browser
	// pipe is to a launched browser that is driven through the extension.
	pipe    *cdpconn.Conn
	process *launch.Process
}

func newBackend(ctx context.Context, c *Config, log *cdplog.Log) (*backend, error) {
	if c.Browser.Backend() == "" {
		c.Browser.Extension = c.Home.Paired()
		c.Browser.Launch = !c.Browser.Extension
	}
	b := &backend{ctx: ctx, Config: c, log: log, tidy: time.AfterFunc(tidyDelay, debug.FreeOSMemory), starting: make(chan struct{}, 1)}
	var err error
	if c.Browser.Launch {
		c.Browser.Path, err = launch.Find(c.Browser.Path)
	} else if c.Browser.Extension {
		b.current, err = b.awaitUser()
	}
	return b, err
}

func (b *backend) live() *connection {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.current
}

// browser returns a browser that can take a command.
func (b *backend) browser(ctx context.Context) (*page.Browser, error) {
	c, err := b.connection(ctx)
	if err == nil && b.Browser.Extension {
		err = b.awaitExtension(ctx, extensionWait)
	}
	if err != nil {
		return nil, err
	}
	return c.Browser, nil
}

func (b *backend) connection(ctx context.Context) (*connection, error) {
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
	return c, err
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
		return attach(ctx, cdpconn.New(transport, b.tap), page.Options{Remote: true})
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
	var c *connection
	if b.Browser.Extension {
		c, err = b.loadExtension(ctx, cdpconn.New(process, nil))
	} else {
		c, err = attach(ctx, cdpconn.New(process, b.tap), page.Options{Own: true, Downloads: b.Home.Path("downloads")})
	}
	if err != nil {
		process.Stop()
		return nil, fmt.Errorf("%s did not start (%w; it said: %s); run `tabdelta doctor`", b.Browser.Path, err, process.Complaint())
	}
	c.process = process
	return c, nil
}

func attach(ctx context.Context, conn *cdpconn.Conn, o page.Options) (*connection, error) {
	browser, err := page.Attach(ctx, conn, o)
	if err != nil {
		conn.Close()
		return nil, fmt.Errorf("the browser did not answer: %w", err)
	}
	return &connection{Browser: browser}, nil
}

func (b *backend) tap(outgoing bool, m cdpconn.Message, method string, client int) {
	if m.Size() > largeMessage {
		b.tidy.Reset(tidyDelay)
	}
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
	conn := c.Conn()
	if c.pipe != nil {
		conn = c.pipe
	}
	select {
	case <-conn.Done():
		return true
	default:
		return false
	}
}

func (c *connection) close() {
	c.Conn().Close()
	c.Wait()
	if c.pipe != nil {
		c.pipe.Close()
	}
	if c.process != nil {
		c.process.Stop()
	}
}

func (b *backend) close() {
	defer b.tidy.Stop()
	b.starting <- struct{}{}
	if c := b.live(); c != nil {
		c.close()
	}
}

func (b *backend) describe(s *protocol.Status) {
	s.Differ = "native"
	b.describeExtension(s)
	if c := b.live(); c != nil && !c.ended() {
		if s.Differ = c.Differ(); c.process != nil {
			s.BrowserPID = c.process.PID()
		}
	}
}
