package cdpconn

import (
	"context"
	"errors"
	"sync"
	"time"
)

// Commands fail while this many bytes wait to be written.
const maxUnsent = MaxMessageBytes

// Transport carries whole messages to and from a browser. One Read and one
// Write may run at once. Close may be called at any time, and ends both.
type Transport interface {
	Read() (Message, error)
	Write(Message) error
	Close() error
}

// errClosed fails the commands of a connection that has ended.
var errClosed = errors.New("the connection to the browser has closed")

// Tap sees each message, with the client that it belongs to: zero for
// tabdelta's own. A reply comes with its command's method. It must not block.
type Tap func(outgoing bool, m Message, method string, client int)

// Conn is a connection to a browser. Replies and events reach their callbacks
// on one goroutine, in the browser's order, so those must not block.
type Conn struct {
	transport Transport
	tap       Tap
	unsent    *Queue[Message]
	done      chan struct{}

	mu       sync.Mutex
	lastID   int64
	pending  map[int64]call
	sessions map[string]route
	closed   bool
}

type call struct {
	command Message // without its payload
	client  int
	reply   func(Message)
}

type route struct {
	parent  string
	client  int
	handler func(Message)
}

// New starts a connection's two goroutines, which end with the transport: the reader, which
// runs all callbacks, and the writer. tap may be nil.
func New(t Transport, tap Tap) *Conn {
	if tap == nil {
		tap = func(bool, Message, string, int) {}
	}
	c := &Conn{
		transport: t, tap: tap, unsent: NewQueue[Message](), done: make(chan struct{}),
		pending: map[int64]call{}, sessions: map[string]route{"": {}},
	}
	go func() {
		defer close(c.done)
		ctx, stopWriting := context.WithCancel(context.Background())
		var writer sync.WaitGroup
		writer.Go(func() { c.write(ctx) })
		c.read()
		stopWriting()
		writer.Wait()
	}()
	return c
}

// Done closes when the connection has ended and every command has its reply.
func (c *Conn) Done() <-chan struct{} { return c.done }

// Close ends the connection and waits for its goroutines.
func (c *Conn) Close() {
	_ = c.transport.Close() // it may have ended by itself
	<-c.done
}

// Handle gives a session's events to handler, and likewise those of the
// sessions that it attaches later. The root session is "".
func (c *Conn) Handle(session string, client int, handler func(Message)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.sessions[session] = route{c.sessions[session].parent, client, handler}
}

// Owner returns the client whose session this is.
func (c *Conn) Owner(session string) (client int, ok bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	r, ok := c.sessions[session]
	return r.client, ok
}

// Send gives a command an id and queues it, so it never blocks. reply, if not
// nil, is called once, also when the session or the connection ends first.
func (c *Conn) Send(m Message, client int, reply func(Message)) {
	if reply == nil {
		reply = func(Message) {}
	}
	c.mu.Lock()
	c.lastID = c.lastID%(1<<31-1) + 1 // the browser takes 32 bits
	m.ID, m.HasID, m.Client = c.lastID, true, client
	closed := c.closed
	if !closed {
		c.pending[m.ID] = call{Message{ID: m.ID, HasID: true, Method: m.Method, SessionID: m.SessionID}, client, reply}
	}
	c.mu.Unlock()
	if closed {
		reply(m.Failure(CodeSession, errClosed.Error()))
		return
	}
	c.tap(true, m, m.Method, client)
	if !c.unsent.Push(m, m.Size(), maxUnsent) {
		c.answer(m.Failure(CodeServer, "the browser is not reading its commands"))
	}
}

// write sends the queued commands. A write that fails or stalls ends the
// connection, and the reader then fails what is pending.
func (c *Conn) write(ctx context.Context) {
	hangUp := func() { _ = c.transport.Close() }
	for m, ok := c.unsent.Pop(ctx); ok; m, ok = c.unsent.Pop(ctx) {
		stalled := time.AfterFunc(writeLimit, hangUp)
		err := c.transport.Write(m)
		stalled.Stop()
		if err != nil {
			hangUp()
			return
		}
	}
}

func (c *Conn) read() {
	for {
		m, err := c.transport.Read()
		if err != nil {
			break
		}
		if m.HasID {
			c.answer(m)
		} else {
			c.notify(m)
		}
	}
	_ = c.transport.Close() // it has failed already
	c.mu.Lock()
	c.closed = true
	c.mu.Unlock()
	c.fail(errClosed.Error(), func(string) bool { return true })
}

func (c *Conn) answer(m Message) {
	c.mu.Lock()
	waiting, ok := c.pending[m.ID]
	delete(c.pending, m.ID)
	c.mu.Unlock()
	c.tap(false, m, waiting.command.Method, waiting.client)
	if ok {
		m.SessionID = waiting.command.SessionID
		waiting.reply(m)
	}
}

func (c *Conn) notify(m Message) {
	c.mu.Lock()
	r := c.sessions[m.SessionID]
	gone := map[string]bool{}
	switch m.Method {
	case "Target.attachedToTarget":
		if child := Field(m.Params, "sessionId"); child != "" {
			c.sessions[child] = route{m.SessionID, r.client, r.handler}
		}
	case "Target.detachedFromTarget":
		c.remove(Field(m.Params, "sessionId"), gone)
	}
	c.mu.Unlock()
	c.tap(false, m, m.Method, r.client)
	if r.handler != nil {
		r.handler(m)
	}
	if len(gone) > 0 { // the browser answers nothing more on these
		c.fail("Session with given id not found.", func(session string) bool { return gone[session] })
	}
}

func (c *Conn) remove(session string, gone map[string]bool) {
	if session == "" {
		return
	}
	delete(c.sessions, session)
	gone[session] = true
	for child, r := range c.sessions {
		if r.parent == session {
			c.remove(child, gone)
		}
	}
}

func (c *Conn) fail(cause string, of func(session string) bool) {
	var failed []call
	c.mu.Lock()
	for id, waiting := range c.pending {
		if of(waiting.command.SessionID) {
			failed = append(failed, waiting)
			delete(c.pending, id)
		}
	}
	c.mu.Unlock()
	for _, waiting := range failed {
		waiting.reply(waiting.command.Failure(CodeSession, cause))
	}
}
