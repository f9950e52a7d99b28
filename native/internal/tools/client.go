package tools

import (
	"context"
	"crypto/rand"
	"slices"
	"sync"
	"time"

	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
	"github.com/tabdelta/tabdelta/native/internal/script"
)

// Host is what the daemon provides to a client.
type Host struct {
	// Browser returns the browser, starting it if need be.
	Browser func(context.Context) (*page.Browser, error)
	// Settings are the daemon's own. Its limit on hosts binds every client.
	Settings protocol.Settings
	// NextRef is where the client's refs start, and SaveNextRef, if not nil, hears how far they got.
	NextRef     int
	SaveNextRef func(int)
	// Private is a folder that uploads may not come from, apart from its downloads.
	Private string
}

// Client is one agent's tabs and baselines. Its calls run one at a time.
type Client struct {
	host Host
	id   string
	turn chan struct{}

	// These belong to whoever holds the turn.
	tabs     []*tab
	current  string
	popups   int
	cursors  []*longReply
	settings protocol.Settings
	dir      string
	runner   script.Runner

	mu sync.Mutex
	// unsettled is the last reply, until its fate is known.
	unsettled *Receipt
}

// NewClient returns a client with no tabs.
func NewClient(host Host) *Client {
	return &Client{host: host, id: rand.Text(), turn: make(chan struct{}, 1), current: mainTab}
}

// Caller says who makes a call, and how.
type Caller struct {
	// Settings are for this call. Only a limit on hosts lasts, until another is given.
	Settings protocol.Settings
	Dir      string
	// Entries asks for the entry of each ref in the reply.
	Entries bool
	// Tab, if not nil, is used without being claimed.
	Tab *page.Tab
}

// Receipt stands for a reply whose fate the caller is to report.
type Receipt struct {
	client  *Client
	fate    protocol.Fate
	effects []func(protocol.Fate)
}

// Report says what became of the reply. It counts until the client's next call starts.
func (r *Receipt) Report(fate protocol.Fate) {
	if r != nil {
		r.client.mu.Lock()
		defer r.client.mu.Unlock()
		r.fate = fate
	}
}

// Call runs a tool. Whatever goes wrong is a result with IsError.
func (c *Client) Call(ctx context.Context, name string, args []byte, caller Caller) (protocol.Result, *Receipt) {
	select {
	case c.turn <- struct{}{}:
		defer func() { <-c.turn }()
	case <-ctx.Done():
		return protocol.Result{Text: "error: the call was cancelled", IsError: true}, nil
	}
	return c.call(ctx, name, args, caller)
}

// CallAndSend is Call for a connection that delivers every reply, in order, or ends.
func (c *Client) CallAndSend(ctx context.Context, name string, args []byte, caller Caller, send func(protocol.Result)) {
	c.turn <- struct{}{}
	defer func() { <-c.turn }()
	result, receipt := c.call(ctx, name, args, caller)
	send(result)
	receipt.Report(protocol.Received)
}

func (c *Client) call(ctx context.Context, name string, args []byte, caller Caller) (protocol.Result, *Receipt) {
	c.swapReceipt(nil)
	c.configure(caller)
	x := &call{Client: c, ctx: ctx, entries: caller.Entries, borrowed: caller.Tab}
	result := x.run(name, args)
	receipt := &Receipt{client: c, effects: x.effects}
	c.swapReceipt(receipt)
	return result, receipt
}

func (c *Client) swapReceipt(next *Receipt) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if last := c.unsettled; last != nil {
		for _, effect := range last.effects {
			effect(last.fate)
		}
	}
	c.unsettled = next
}

func (c *Client) configure(caller Caller) {
	if len(caller.Settings.AllowHosts) == 0 {
		caller.Settings.AllowHosts = c.settings.AllowHosts
	}
	c.settings, c.dir = caller.Settings, caller.Dir
}

func (c *Client) hosts() page.Hosts {
	return slices.DeleteFunc(page.Hosts{c.host.Settings.AllowHosts, c.settings.AllowHosts}, func(list []string) bool { return len(list) == 0 })
}

// Leave ends the client. Its tabs close in a browser that tabdelta launched,
// and stay open in any other.
func (c *Client) Leave() {
	c.turn <- struct{}{}
	defer func() { <-c.turn }()
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	c.runner.Close()
	for len(c.tabs) > 0 {
		c.adoptPopups(c.tabs[0])
		_ = c.giveUp(ctx, c.tabs[0], false) // there is nobody left to tell
	}
}
