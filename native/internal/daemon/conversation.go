package daemon

import (
	"cmp"
	"context"
	"errors"
	"sync"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/tabdelta/tabdelta/native/internal/protocol"
	"github.com/tabdelta/tabdelta/native/internal/tools"
)

// conversation is one connection's calls. It reads on during a call, to hear
// of a cancellation or of the client's end.
type conversation struct {
	ws     *websocket.Conn
	client *tools.Client
	hello  protocol.Hello

	running sync.WaitGroup
	// These are the last call's, and may be read once it has stopped running.
	id      int
	receipt *tools.Receipt
}

var errCancelled = errors.New("the call was cancelled")

// run returns when the connection ends, and only after the running call has.
func (c *conversation) run(ctx context.Context) {
	var cancel context.CancelCauseFunc = func(error) {}
	for {
		var request protocol.Request
		err := wsjson.Read(ctx, c.ws, &request)
		if err != nil || request.Cancel {
			cancel(errCancelled)
		}
		c.running.Wait()
		if cancel(nil); err != nil {
			return
		}
		if request.About == c.id {
			c.receipt.Report(request.Delivery)
		}
		if request.Tool != "" {
			var callCtx context.Context
			callCtx, cancel = context.WithCancelCause(ctx)
			c.running.Go(func() { c.call(ctx, callCtx, request) })
		}
	}
}

func (c *conversation) call(ctx, callCtx context.Context, request protocol.Request) {
	caller := tools.Caller{Settings: c.hello.Settings, Folders: c.hello.Folders, Entries: request.Entries, Together: request.Together}
	caller.Progress = func(line string) {
		_ = wsjson.Write(ctx, c.ws, protocol.Response{ID: request.ID, Progress: line}) // The read fails too, and cancels the call.
	}
	response := protocol.Response{ID: request.ID}
	response.Result, c.receipt = c.client.Call(callCtx, request.Tool, request.Args, caller)
	c.id = request.ID
	// A reply that was never sent is surely lost. Of one that was, only the client can tell.
	if cmp.Or(ctx.Err(), callCtx.Err()) != nil {
		c.receipt.Report(protocol.Lost)
		return
	}
	_ = wsjson.Write(ctx, c.ws, response) // the read that follows fails too
}
