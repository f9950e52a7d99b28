package relay

import (
	"context"
	"errors"
	"fmt"
	"log"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/target"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/cdplog"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/session"
	"github.com/tabdelta/tabdelta/native/internal/tools"
)

const (
	// A client is dropped once this much waits for it to read.
	maxUnread = 128 << 20
	// It may have this many commands unanswered.
	maxInFlight = 10_000
	// A new target that it holds is started after this long, for the others' sake.
	holdLimit = 3 * time.Second
)

// client is one CDP client.
type client struct {
	ctx     context.Context
	drop    context.CancelFunc
	relay   *Relay
	browser *session.Session
	id      int
	// root is the session that stands for the client's own root.
	root     string
	out      *cdpconn.Queue[cdpconn.Message]
	inFlight atomic.Int64
	tools    *tools.Client
	calls    sync.WaitGroup
	// lastCall closes when the latest Tabdelta command has its reply. The reading goroutine owns the field.
	lastCall chan struct{}
	// unanswered counts the Tabdelta commands that have none yet.
	unanswered atomic.Int64

	mu sync.Mutex
	// targets gives the target of each session that the client was told of.
	targets map[string]string
	held    map[string]*time.Timer
	shown   map[string]bool
}

func newClient(ctx context.Context, drop context.CancelFunc, r *Relay, b *session.Session) *client {
	return &client{
		ctx: ctx, drop: drop, relay: r, browser: b, id: int(r.lastID.Add(1)), out: cdpconn.NewQueue[cdpconn.Message](),
		tools: tools.NewClient(r.Environment, r.Environment.Sessions.JoinDefault(), new(page.RefCounter)), targets: map[string]string{}, held: map[string]*time.Timer{}, shown: map[string]bool{},
	}
}

func (c *client) session(id string) cdpconn.Session {
	return cdpconn.Session{Conn: c.browser.Conn, ID: id}
}

// attach gets the client's root: a browser session, or a page's. It does not
// give up when the client does, which would leave that session behind.
func (c *client) attach(targetID string) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(c.ctx), 10*time.Second)
	defer cancel()
	var err error
	if targetID == "" {
		var attached target.AttachToBrowserTargetResult
		attached, err = cdpconn.Call(ctx, c.session(""), target.AttachToBrowserTarget, cdp.Empty{})
		c.root = string(attached.SessionID)
	} else {
		var attached target.AttachToTargetResult
		attached, err = cdpconn.Call(ctx, c.session(""), target.AttachToTarget, target.AttachToTargetParams{TargetID: target.ID(targetID), Flatten: new(true)})
		c.root = string(attached.SessionID)
	}
	if err == nil {
		c.targets[c.root] = targetID
		c.browser.Conn.Handle(c.root, c.id, c.onEvent)
	}
	return err
}

// leave ends the client's sessions, and with them all that it had switched on.
func (c *client) leave() {
	c.drop()
	c.calls.Wait()
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	_ = cdpconn.Start(c.session(""), target.DetachFromTarget, target.DetachFromTargetParams{SessionID: target.SessionID(c.root)}).Err(ctx) // the browser may have gone
	c.tools.Leave()
	c.browser.Downloads.Claim()
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, timer := range c.held {
		timer.Stop()
	}
}

// serve reads a client's commands. It starts the client's writer and the watch on
// the browser's end, and returns only after both have.
func (c *client) serve(socket cdpconn.Socket) {
	var others sync.WaitGroup
	defer others.Wait()
	defer c.drop()
	others.Go(func() {
		defer c.drop()
		for m, ok := c.out.Pop(c.ctx); ok; m, ok = c.out.Pop(c.ctx) {
			if err := socket.Write(m); errors.Is(err, context.DeadlineExceeded) {
				log.Printf("CDP client %d was dropped: it did not read a message in time", c.id)
				return
			} else if err != nil {
				return
			}
		}
	})
	others.Go(func() {
		select {
		case <-c.ctx.Done():
		case <-c.browser.Conn.Done():
		}
		_ = socket.Close() // this ends the read below, and any write
	})
	for {
		_, frame, err := socket.Conn.Read(context.Background())
		if err != nil {
			return
		}
		c.onFrame(frame)
	}
}

// send queues a message in the client's own terms. method is that of the command that it answers.
func (c *client) send(m cdpconn.Message, method string) {
	if m.SessionID == c.root {
		m.SessionID = ""
	}
	if c.ctx.Err() != nil {
		return
	}
	c.relay.Log.Write(cdplog.Entry{Direction: cdplog.ToClient, Message: m, Method: method, Client: c.id})
	if !c.out.Push(m, m.Size(), maxUnread) {
		log.Printf("CDP client %d was dropped: over %d MB waited for it to read", c.id, maxUnread>>20)
		c.drop()
	}
}

func (c *client) onFrame(frame []byte) {
	m, code, err := parseCommand(frame)
	entry := cdplog.Entry{Direction: cdplog.FromClient, Message: m, Method: m.Method, Client: c.id}
	if err != nil {
		entry.Message, entry.Frame = cdpconn.Message{}, append([]byte{}, frame...)
	}
	c.relay.Log.Write(entry)
	if m.SessionID == "" {
		m.SessionID = c.root
	}
	owner, known := c.browser.Conn.Owner(m.SessionID)
	switch {
	case err != nil:
		c.send(m.Failure(code, err.Error()), m.Method)
	case !known || owner != c.id:
		c.send(m.Failure(cdpconn.CodeSession, "Session with given id not found."), m.Method)
	case c.inFlight.Load() >= maxInFlight:
		c.send(m.Failure(cdpconn.CodeServer, fmt.Sprintf("%d commands are unanswered, which is the limit", maxInFlight)), m.Method)
	case c.refusal(m) != "":
		c.send(m.Failure(cdpconn.CodeServer, c.refusal(m)), m.Method)
	case strings.HasPrefix(m.Method, customPrefix):
		c.custom(m)
	default:
		c.forward(m)
	}
}

func (c *client) forward(m cdpconn.Message) {
	id, method, done := m.ID, m.Method, func() {}
	switch method {
	case "Target.createTarget":
		done = c.browser.Targets.Creating()
	case "Runtime.runIfWaitingForDebugger":
		c.unhold(m.SessionID)
	}
	c.inFlight.Add(1)
	m.Result, m.Error = nil, nil
	c.browser.Conn.Send(m, c.id, func(reply cdpconn.Message) {
		done()
		c.inFlight.Add(-1)
		if reply.ID = id; method == "Target.getTargets" && reply.Error == nil {
			reply.Result = c.visibleTargets(reply.Result)
		}
		c.send(reply, method)
	})
}

func (c *client) onEvent(m cdpconn.Message) {
	if !strings.HasPrefix(m.Method, "Target.") || c.admits(m) {
		c.send(m, m.Method)
	}
}
