// Package client calls tabdelta's tools from Go. It talks to the daemon, and
// starts one when none is running.
package client

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/disk"
	"github.com/tabdelta/tabdelta/native/internal/endpoint"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
)

type (
	// Browser says which browser to drive. The zero value takes the daemon's.
	Browser = protocol.Browser
	// Settings are a client's format and permissions.
	Settings = protocol.Settings
	// Result is a tool's reply.
	Result = protocol.Result
	// Status describes a running daemon.
	Status = protocol.Status
)

// Options configure a client. The zero value works.
type Options struct {
	// Home is the home folder, if not the one that TABDELTA_HOME names.
	Home string
	// Program is the tabdelta binary that serves as the daemon, if not the one on the PATH.
	Program string
	// Dir is the working folder, in which steps read and write files, if not that of this process.
	Dir string
	// Name makes tabs and baselines last until the daemon stops, for every
	// client of that name. Without one they end with Close.
	Name     string
	Browser  Browser
	Settings Settings
	// Entries adds each ref's entry to results.
	Entries bool
	// Session names a session whose logins are kept, for every client of that
	// session. Isolated asks for one that starts empty and ends with the client.
	Session  string
	Isolated bool
	// Proxy is that of such a session, or else of the whole browser that the client starts.
	Proxy string
	// IdleExit, if above zero, ends a daemon that this client starts once it has had no client and no tab
	// for so long. With zero that daemon ends after a day without use, and below zero never.
	IdleExit time.Duration
}

// browserProxy is the proxy of the whole browser, if the options give one.
func (o Options) browserProxy() string {
	if o.Session != "" || o.Isolated {
		return ""
	}
	return o.Proxy
}

// Client is one agent's connection. Its calls run one at a time.
type Client struct {
	options Options
	name    string
	// turn is held by one call from its start to its reply. It guards link, last and delivery.
	turn chan struct{}
	// calls counts those that run or wait for the turn.
	calls atomic.Int64
	link  *link
	// last is the number of the last call, and delivery what became of its reply.
	last     int
	delivery protocol.Delivery
}

// link is one connection, read by its own goroutine so that its end is
// noticed. The goroutine closes done, and ends, with the connection.
type link struct {
	ws        *websocket.Conn
	responses chan protocol.Response
	done      chan struct{}
}

// New returns a client. It connects at its first call, and again after the daemon has gone.
func New(options Options) *Client {
	return &Client{options: options, name: cmp.Or(options.Name, rand.Text()), turn: make(chan struct{}, 1)}
}

// Call runs a tool, named without its browser_ prefix, with arguments that
// marshal to a JSON object. A tool's refusal is a result with IsError. A call
// that is made while another runs means its refs as they were before that one.
func (c *Client) Call(ctx context.Context, tool string, args any) (Result, error) {
	return c.call(ctx, tool, args, false)
}

// CallTogether is Call for a caller that keeps its own queue: the call was chosen
// before the reply to the last one had arrived, so it means its refs as they were then.
func (c *Client) CallTogether(ctx context.Context, tool string, args any) (Result, error) {
	return c.call(ctx, tool, args, true)
}

func (c *Client) call(ctx context.Context, tool string, args any, together bool) (Result, error) {
	raw, err := json.Marshal(args)
	if err != nil {
		return Result{}, err
	}
	if len(raw) > protocol.MaxRequestBytes {
		return Result{}, fmt.Errorf("the arguments are over the limit of %d MB", protocol.MaxRequestBytes>>20)
	}
	together = c.calls.Add(1) > 1 || together
	defer c.calls.Add(-1)
	select {
	case c.turn <- struct{}{}:
		defer func() { <-c.turn }()
	case <-ctx.Done():
		return Result{}, ctx.Err()
	}
	if err := c.connect(ctx); err != nil {
		return Result{}, err
	}
	request := protocol.Request{ID: c.last + 1, Tool: cmp.Or(tool, "?"), Args: raw, Entries: c.options.Entries, Together: together, About: c.last, Delivery: c.delivery}
	c.last, c.delivery = request.ID, protocol.Lost
	c.link.send(request)
	for {
		select {
		case response := <-c.link.responses:
			switch {
			case response.ID != request.ID:
			case response.Progress != "":
				tellProgress(ctx, response.Progress)
			default:
				c.delivery = protocol.Received
				return response.Result, nil
			}
		case <-c.link.done:
			return Result{}, errors.New("the daemon ended during the call, and its tabs with it; the next call starts a new one")
		case <-ctx.Done():
			c.link.send(protocol.Request{Cancel: true, About: c.last, Delivery: c.delivery})
			return Result{}, ctx.Err()
		}
	}
}

// Doubt says that the last result may not have reached the agent. The next
// reply about that tab is then a full snapshot.
func (c *Client) Doubt() {
	c.turn <- struct{}{}
	defer func() { <-c.turn }()
	if c.delivery == protocol.Received {
		c.delivery = protocol.Unknown
	}
}

// Close confirms the last result and ends the connection.
func (c *Client) Close() {
	c.turn <- struct{}{}
	defer func() { <-c.turn }()
	if c.link != nil {
		c.link.send(protocol.Request{About: c.last, Delivery: c.delivery})
		// The daemon answers the close after it has read the confirmation.
		_ = c.link.ws.Close(websocket.StatusNormalClosure, "")
		<-c.link.done
		c.link = nil
	}
}

func (c *Client) connect(ctx context.Context) error {
	if c.link != nil {
		select {
		case <-c.link.done:
		default:
			return nil
		}
	}
	var ws *websocket.Conn
	err := c.reach(ctx, func(e endpoint.Endpoint) (err error) {
		ws, err = e.Dial(ctx, "/client")
		return err
	})
	if err != nil {
		return err
	}
	ws.SetReadLimit(cdpconn.MaxMessageBytes)
	if err := c.greet(ctx, ws); err != nil {
		_ = ws.CloseNow()
		return err
	}
	c.link = &link{ws: ws, responses: make(chan protocol.Response, 1), done: make(chan struct{})}
	go c.link.read()
	return nil
}

// greet sends the Hello, and returns an error unless both ends accept each other.
func (c *Client) greet(ctx context.Context, ws *websocket.Conn) error {
	// Without a working folder, steps still have the temporary one.
	dir, _ := filepath.Abs(c.options.Dir)
	temp, _ := filepath.Abs(os.TempDir())
	hello := protocol.Hello{
		Protocol: protocol.Current, Client: c.name, Lasting: c.options.Name != "",
		Browser: c.options.Browser, Settings: c.options.Settings, Folders: protocol.Folders{Dir: dir, Temp: temp, UserHomes: disk.UserHomes()},
		Session: c.options.Session, Isolated: c.options.Isolated, Proxy: c.options.Proxy,
	}
	var welcome protocol.Welcome
	if err := cmp.Or(wsjson.Write(ctx, ws, hello), wsjson.Read(ctx, ws, &welcome)); err != nil {
		return err
	}
	if err := protocol.CheckFit(protocol.Current, welcome.Protocol); err != nil {
		return err
	}
	if welcome.Refusal != "" {
		return errors.New(welcome.Refusal)
	}
	return nil
}

func (l *link) read() {
	defer close(l.done)
	for {
		var response protocol.Response
		if wsjson.Read(context.Background(), l.ws, &response) != nil {
			_ = l.ws.CloseNow()
			return
		}
		select {
		case <-l.responses: // older progress, or the reply to a call that was cancelled
		default:
		}
		l.responses <- response
	}
}

// send leaves a failure to read, which then ends the link.
func (l *link) send(request protocol.Request) {
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	_ = wsjson.Write(ctx, l.ws, request)
}
