package mcp

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

// order is a transport that lets tool calls run in the order that they were
// sent. The SDK gives each call a goroutine of its own, so the order must be
// taken where messages are read. Over HTTP it wraps no transport, and HTTP.handle adds the calls.
type order struct {
	sdk.Transport

	mu sync.Mutex
	// unanswered are the calls that were read and have no response yet, oldest first.
	unanswered []*queuedCall
}

type queuedCall struct {
	id jsonrpc.ID
	// first closes when no earlier call is unanswered.
	first chan struct{}
	// together says that one was when this call came.
	together bool
	// dropped says that the call was cancelled and must get no response.
	dropped bool
}

// Connect implements sdk.Transport.
func (o *order) Connect(ctx context.Context) (sdk.Connection, error) {
	conn, err := o.Transport.Connect(ctx)
	return &orderedConn{Connection: conn, order: o}, err
}

func (o *order) add(id jsonrpc.ID) {
	o.mu.Lock()
	defer o.mu.Unlock()
	call := &queuedCall{id: id, first: make(chan struct{}), together: len(o.unanswered) > 0}
	if !call.together {
		close(call.first)
	}
	o.unanswered = append(o.unanswered, call)
}

// with runs use on the call with an id, if there is one, under the lock.
func (o *order) with(id jsonrpc.ID, use func(at int, call *queuedCall)) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if at := slices.IndexFunc(o.unanswered, func(call *queuedCall) bool { return call.id == id }); at >= 0 {
		use(at, o.unanswered[at])
	}
}

// answered lets the next call run, and says whether this one's response is to be dropped.
func (o *order) answered(id jsonrpc.ID) (dropped bool) {
	o.with(id, func(at int, call *queuedCall) {
		dropped, o.unanswered = call.dropped, slices.Delete(o.unanswered, at, at+1)
		if at == 0 && len(o.unanswered) > 0 {
			close(o.unanswered[0].first)
		}
	})
	return dropped
}

// await returns once it is a call's turn, and says whether it came before the reply to the last one.
func (o *order) await(ctx context.Context, id jsonrpc.ID) (together bool, err error) {
	var call *queuedCall
	o.with(id, func(_ int, found *queuedCall) { call = found })
	if call == nil || !call.together {
		return false, nil
	}
	select {
	case <-call.first:
	case <-ctx.Done():
	}
	return true, ctx.Err()
}

type orderedConn struct {
	sdk.Connection
	order *order
	// initialized says that the client began with a handshake, as all did before protocol 2026-07-28.
	initialized atomic.Bool
}

func (c *orderedConn) Read(ctx context.Context) (jsonrpc.Message, error) {
	m, err := c.Connection.Read(ctx)
	if request, ok := m.(*jsonrpc.Request); ok && request.IsCall() {
		switch request.Method {
		case "tools/call":
			c.order.add(request.ID)
		case "initialize":
			c.initialized.Store(true)
		}
	}
	return m, err
}

// Write counts a call as answered before it sends the response, so that a call
// which the client makes in reply is never taken to have come with it.
func (c *orderedConn) Write(ctx context.Context, m jsonrpc.Message) error {
	if response, ok := m.(*jsonrpc.Response); ok && c.order.answered(response.ID) {
		return nil
	}
	return c.Connection.Write(ctx, m)
}

// DropResponse is how the SDK says that a call was cancelled. From protocol
// 2026-07-28 on, such a call gets no response. The SDK's own connection does
// this only when nothing wraps it.
func (c *orderedConn) DropResponse(id jsonrpc.ID) {
	c.order.with(id, func(_ int, call *queuedCall) { call.dropped = !c.initialized.Load() })
}
