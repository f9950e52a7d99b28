package mcp

import (
	"context"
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
			defer sendProgress(ctx, r)()
			time.Sleep(7 * time.Second)
			return new(sdk.CallToolResult), nil
		})
		_, err := server.Connect(t.Context(), far, nil)
		require.NoError(t, err)
		heard := make(chan float64, 100)
		options := &sdk.ClientOptions{ProgressNotificationHandler: func(_ context.Context, r *sdk.ProgressNotificationClientRequest) { heard <- r.Params.Progress }}
		session, err := sdk.NewClient(&sdk.Implementation{Name: "test"}, options).Connect(t.Context(), near, nil)
		require.NoError(t, err)
		defer func() { _ = session.Close() }()
		for _, meta := range []sdk.Meta{{"progressToken": "mine"}, nil} {
			_, err = session.CallTool(t.Context(), &sdk.CallToolParams{Name: "slow", Meta: meta})
			require.NoError(t, err)
		}
		time.Sleep(time.Minute)
		require.Len(t, heard, 3)
		require.Equal(t, []float64{2, 4, 6}, []float64{<-heard, <-heard, <-heard})
	})
}
