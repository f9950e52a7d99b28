package mcp

import (
	"context"
	"fmt"
	"sync"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

const progressEvery = 2 * time.Second

// sendProgress tells a client that asked for it how many seconds its call has
// taken, so that it goes on waiting. Nothing is sent once stop has returned.
func sendProgress(ctx context.Context, request *sdk.CallToolRequest) (stop func()) {
	token := request.Params.GetProgressToken()
	if token == nil {
		return func() {}
	}
	stopped := make(chan struct{})
	var sending sync.WaitGroup
	sending.Go(func() {
		for start := time.Now(); ; {
			select {
			case <-stopped:
				return
			case <-time.After(progressEvery):
			}
			seconds := time.Since(start).Round(time.Second).Seconds()
			progress := &sdk.ProgressNotificationParams{ProgressToken: token, Progress: seconds, Message: fmt.Sprintf("%s has run for %g s", request.Params.Name, seconds)}
			if request.Session.NotifyProgress(ctx, progress) != nil {
				return
			}
		}
	})
	return func() {
		close(stopped)
		sending.Wait()
	}
}
