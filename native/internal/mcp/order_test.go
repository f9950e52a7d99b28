package mcp

import (
	"context"
	"fmt"
	"testing"
	"testing/synctest"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// withServer serves one tool behind order, in the way that Serve does. A call of it runs until the test finishes it.
func withServer(t *testing.T, test func(*testing.T, *peer)) {
	synctest.Test(t, func(t *testing.T) {
		near, far := sdk.NewInMemoryTransports()
		ordered := &order{Transport: far}
		p := &peer{t: t, started: make(chan string, 100), release: make(chan struct{})}
		server := sdk.NewServer(&sdk.Implementation{Name: "test"}, nil)
		server.AddTool(&sdk.Tool{Name: "hold", InputSchema: map[string]any{"type": "object"}}, func(ctx context.Context, r *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
			together, err := ordered.await(ctx, r.ID)
			if err == nil {
				p.started <- fmt.Sprint(r.ID.Raw(), together)
				select {
				case <-p.release:
				case <-ctx.Done():
				}
			}
			return new(sdk.CallToolResult), nil
		})
		served, err := server.Connect(t.Context(), ordered, nil)
		require.NoError(t, err)
		p.conn, err = near.Connect(t.Context())
		require.NoError(t, err)
		go func() {
			for err := error(nil); err == nil; {
				_, err = p.conn.Read(t.Context())
			}
		}()
		defer func() {
			close(p.release)
			_ = p.conn.Close()
			_ = served.Wait()
		}()
		p.send(`"id":0,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"test"}}`)
		p.send(`"method":"notifications/initialized"`)
		test(t, p)
	})
}

type peer struct {
	t       *testing.T
	conn    sdk.Connection
	started chan string
	release chan struct{}
}

func (p *peer) send(format string, args ...any) {
	m, err := jsonrpc.DecodeMessage(fmt.Appendf(nil, `{"jsonrpc":"2.0",`+format+`}`, args...))
	require.NoError(p.t, err)
	require.NoError(p.t, p.conn.Write(p.t.Context(), m))
	synctest.Wait()
}

func (p *peer) call(id int, tool string) {
	p.send(`"id":%d,"method":"tools/call","params":{"name":%q}`, id, tool)
}
func (p *peer) cancel(id int) {
	p.send(`"method":"notifications/cancelled","params":{"requestId":%d}`, id)
}

func (p *peer) finish() {
	p.release <- struct{}{}
	synctest.Wait()
}

// expect checks that one call has started since the last check, and which.
func (p *peer) expect(id int, together bool) {
	p.t.Helper()
	require.Len(p.t, p.started, 1)
	require.Equal(p.t, fmt.Sprint(id, together), <-p.started)
}

func TestCallsRunInTheOrderSent(t *testing.T) {
	withServer(t, func(_ *testing.T, p *peer) {
		for id := 20; id > 0; id-- {
			p.call(id, "hold")
		}
		for id := 20; id > 0; id-- {
			p.expect(id, id < 20)
			p.finish()
		}
		p.call(21, "hold")
		p.expect(21, false)
	})
}

func TestACancelledOrUnknownCallDoesNotBlockTheNext(t *testing.T) {
	withServer(t, func(t *testing.T, p *peer) {
		for i, tool := range []string{"hold", "hold", "unknown", "hold"} {
			p.call(i+1, tool)
		}
		p.expect(1, false)
		p.cancel(2)
		require.Empty(t, p.started)
		p.cancel(1)
		p.expect(4, true)
	})
}
