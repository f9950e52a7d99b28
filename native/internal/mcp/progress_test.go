package mcp

import (
	"context"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/require"
)

func TestProgressIsSentWhileACallRunsIfAskedFor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		near, far := sdk.NewInMemoryTransports()
		server := sdk.NewServer(&sdk.Implementation{Name: "test"}, nil)
		server.AddTool(&sdk.Tool{Name: "slow", InputSchema: map[string]any{"type": "object"}}, func(ctx context.Context, r *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
			progress := sendProgress(ctx, r)
			defer progress.stop()
			time.Sleep(3 * time.Second)
			progress.hear("40 of 90 rows collected")
			time.Sleep(4 * time.Second)
			return new(sdk.CallToolResult), nil
		})
		_, err := server.Connect(t.Context(), far, nil)
		require.NoError(t, err)
		heard := make(chan string, 100)
		options := &sdk.ClientOptions{ProgressNotificationHandler: func(_ context.Context, r *sdk.ProgressNotificationClientRequest) {
			heard <- fmt.Sprint(r.Params.Progress, " ", r.Params.Message)
		}}
		session, err := sdk.NewClient(&sdk.Implementation{Name: "test"}, options).Connect(t.Context(), near, nil)
		require.NoError(t, err)
		defer func() { _ = session.Close() }()
		for _, meta := range []sdk.Meta{{"progressToken": "mine"}, nil} {
			_, err = session.CallTool(t.Context(), &sdk.CallToolParams{Name: "slow", Meta: meta})
			require.NoError(t, err)
		}
		time.Sleep(time.Minute)
		require.Len(t, heard, 3)
		require.Equal(t, []string{"2 slow has run for 2 s", "4 slow has run for 4 s: 40 of 90 rows collected", "6 slow has run for 6 s: 40 of 90 rows collected"}, []string{<-heard, <-heard, <-heard})
	})
}
