// Package bridge makes the extension look like a browser's own CDP endpoint.
// chrome.debugger gives one session for each tab and next to nothing of Target
// and Browser, so the bridge imitates those two domains, and shares each real
// session among any number of sessions of its own. Nothing else in tabdelta
// knows of the difference.
package bridge

import (
	"context"
	"io"
	"math"
	"sync"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// The extension is not read from while this much waits to be handled.
const maxBacklog = 64 << 20

// Bridge is a cdpconn.Transport that lasts while extensions come and go.
type Bridge struct {
	// Launched tells the worker that the daemon started its browser. It is set before Serve is called.
	Launched bool

	ctx     context.Context
	cancel  context.CancelFunc
	stopped chan struct{}
	// One goroutine runs the jobs, from New until Close. It alone touches link and the fields after it.
	jobs *cdpconn.Queue[func()]
	out  *cdpconn.Queue[cdpconn.Message]

	// mu guards peer and connected, and no other lock is taken while it is held.
	mu        sync.Mutex
	peer      *Peer
	connected chan struct{}

	link     *cdpconn.Conn
	greeting greeting
	tabs     []*debuggee
	// byLink finds a debuggee by its session on the link, and sessions one of ours by its id.
	byLink   map[string]*debuggee
	sessions map[string]*session
}

// New returns a bridge with no extension yet.
func New() *Bridge {
	b := &Bridge{
		stopped: make(chan struct{}), jobs: cdpconn.NewQueue[func()](), out: cdpconn.NewQueue[cdpconn.Message](), connected: make(chan struct{}),
		byLink: map[string]*debuggee{}, sessions: map[string]*session{"": {kind: browserKind}},
	}
	b.ctx, b.cancel = context.WithCancel(context.Background())
	go func() {
		defer close(b.stopped)
		for job, ok := b.jobs.Pop(b.ctx); ok; job, ok = b.jobs.Pop(b.ctx) {
			job()
			b.out.WaitBelow(b.ctx, maxBacklog)
		}
	}()
	return b
}

// Read returns the next reply or event.
func (b *Bridge) Read() (cdpconn.Message, error) {
	if m, ok := b.out.Pop(b.ctx); ok {
		return m, nil
	}
	return cdpconn.Message{}, io.EOF
}

// Write takes a command. It never blocks: the commands in flight are bounded by their senders.
func (b *Bridge) Write(m cdpconn.Message) error {
	b.post(m.Size(), func() { b.onCommand(m) })
	return b.ctx.Err()
}

// Close ends the bridge and the extension's connection.
func (b *Bridge) Close() error {
	b.cancel()
	<-b.stopped
	return nil
}

func (b *Bridge) post(size int, job func()) { b.jobs.Push(job, size, math.MaxInt) }

func (b *Bridge) emit(m cdpconn.Message) { b.out.Push(m, m.Size(), math.MaxInt) }

func (b *Bridge) event(s *session, method string, params any) {
	b.emit(cdpconn.Message{SessionID: s.id, Method: method, Params: cdpconn.Encode(params)})
}

func (b *Bridge) refuse(m cdpconn.Message, cause string) {
	b.emit(m.Failure(cdpconn.CodeServer, cause))
}

// ask sends a command to the extension. then, if not nil, gets the reply as a job.
func (b *Bridge) ask(m cdpconn.Message, then func(reply cdpconn.Message)) {
	if then == nil {
		then = func(cdpconn.Message) {}
	}
	if b.link == nil {
		then(m.Failure(cdpconn.CodeServer, "the extension is not connected"))
		return
	}
	b.link.Send(m, m.Client, func(reply cdpconn.Message) { b.post(reply.Size(), func() { then(reply) }) })
}

// tell sends a command of the bridge's own, whose reply is of no use.
func (b *Bridge) tell(linkSession, method string, params any) {
	b.ask(cdpconn.Message{SessionID: linkSession, Method: method, Params: cdpconn.Encode(params)}, nil)
}

// pass answers a command with the extension's reply to another.
func (b *Bridge) pass(m cdpconn.Message, linkSession, method string, params []byte) {
	b.ask(cdpconn.Message{SessionID: linkSession, Method: method, Params: params, Client: m.Client}, func(reply cdpconn.Message) { b.answer(m, reply) })
}

func (b *Bridge) answer(m, reply cdpconn.Message) {
	b.emit(cdpconn.Message{ID: m.ID, HasID: true, SessionID: m.SessionID, Result: reply.Result, Error: reply.Error})
}

func (b *Bridge) onCommand(m cdpconn.Message) {
	s := b.sessions[m.SessionID]
	switch {
	case s == nil:
		b.emit(m.Failure(cdpconn.CodeSession, "Session with given id not found."))
	case b.onTargetCommand(s, m), b.onBrowserCommand(s, m):
	case s.kind == pageKind:
		b.onPageCommand(s, m)
	case m.Method == "Runtime.runIfWaitingForDebugger":
		b.emit(m.Success(nil)) // only pages and workers ever wait
	default:
		b.emit(m.Failure(cdpconn.CodeNotFound, "'"+m.Method+"' wasn't found, or cannot be done through an extension"))
	}
}
