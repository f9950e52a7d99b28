package mcp

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

const progressEvery = 2 * time.Second

// progressSender tells a client that asked for it how long its call has taken and how far it has come, so that it
// goes on waiting. The number is of seconds, since it must rise, and one call may count the rows of several lists.
type progressSender struct {
	// latest is the daemon's last line of progress, or nil.
	latest  atomic.Pointer[string]
	stopped chan struct{}
	sending sync.WaitGroup
}

// sendProgress starts a goroutine, which stop ends.
func sendProgress(ctx context.Context, request *sdk.CallToolRequest) *progressSender {
	p := &progressSender{stopped: make(chan struct{})}
	if request.Params.GetProgressToken() != nil {
		p.sending.Go(func() { p.send(ctx, request) })
	}
	return p
}

func (p *progressSender) send(ctx context.Context, request *sdk.CallToolRequest) {
	for start := time.Now(); ; {
		select {
		case <-p.stopped:
			return
		case <-time.After(progressEvery):
		}
		seconds := time.Since(start).Round(time.Second).Seconds()
		message := fmt.Sprintf("%s has run for %g s", request.Params.Name, seconds)
		if line := p.latest.Load(); line != nil {
			message += ": " + *line
		}
		progress := &sdk.ProgressNotificationParams{ProgressToken: request.Params.GetProgressToken(), Progress: seconds, Message: message}
		if request.Session.NotifyProgress(ctx, progress) != nil {
			return
		}
	}
}

func (p *progressSender) hear(line string) { p.latest.Store(&line) }

// stop returns once nothing more is sent.
func (p *progressSender) stop() {
	close(p.stopped)
	p.sending.Wait()
}
