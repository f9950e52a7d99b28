// Package mcp offers the table of tools as an MCP server. It passes calls to
// the daemon and knows nothing of what they do.
package mcp

import (
	"context"
	"sync/atomic"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/tabdelta/tabdelta/native/client"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

type server struct {
	client *client.Client
	order  *order
	// late counts cancellations that stopped no call. Such a one crossed its
	// reply, which the agent may then have ignored.
	late atomic.Int64
	// hungUp says that the client closed a call's connection before it had the reply.
	hungUp atomic.Bool
	// calls ends, and every call with it, at cancelCalls.
	calls       context.Context
	cancelCalls context.CancelFunc
}

func newServer(lifetime context.Context, c *client.Client, o *order) *server {
	s := &server{client: c, order: o}
	s.calls, s.cancelCalls = context.WithCancel(lifetime)
	return s
}

// Serve answers one MCP client until it leaves. With slim, most tools are offered only as steps of do.
func Serve(ctx context.Context, c *client.Client, transport sdk.Transport, slim bool) error {
	s := newServer(ctx, c, &order{Transport: transport})
	defer s.cancelCalls()
	return s.offer(slim, sdk.ServerOptions{}).Run(ctx, s.order)
}

// offer returns the SDK's server, with the tools that pass their calls to s.
func (s *server) offer(slim bool, options sdk.ServerOptions) *sdk.Server {
	options.Instructions = verb.Instructions
	mcp := sdk.NewServer(&sdk.Implementation{Name: "tabdelta", Version: protocol.Version}, &options)
	for _, t := range verb.All() {
		if t.Unlisted || slim && !t.Slim {
			continue
		}
		described := &sdk.Tool{Name: "browser_" + t.Name, Description: t.Help, InputSchema: t.Schema()}
		if t.ReadOnly {
			described.Annotations = &sdk.ToolAnnotations{ReadOnlyHint: true}
		}
		mcp.AddTool(described, func(ctx context.Context, request *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
			return s.call(ctx, t.Name, request), nil
		})
	}
	mcp.AddReceivingMiddleware(func(next sdk.MethodHandler) sdk.MethodHandler {
		return func(ctx context.Context, method string, request sdk.Request) (sdk.Result, error) {
			if method == "notifications/cancelled" {
				s.late.Add(1)
			}
			return next(ctx, method, request)
		}
	})
	return mcp
}

func (s *server) call(ctx context.Context, tool string, request *sdk.CallToolRequest) *sdk.CallToolResult {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(s.calls, cancel)()
	progress := sendProgress(ctx, request)
	defer progress.stop()
	var result client.Result
	together, err := s.order.await(ctx, request.ID)
	if err == nil {
		if late, hungUp := s.late.Swap(0), s.hungUp.Swap(false); late > 0 || hungUp {
			s.client.Doubt()
		}
		call := s.client.Call
		if together {
			call = s.client.CallTogether
		}
		result, err = call(client.WithProgress(ctx, progress.hear), tool, request.Params.Arguments)
	}
	if err != nil {
		if ctx.Err() != nil {
			s.late.Add(-1)
		}
		result = client.Result{Text: "error: " + err.Error(), IsError: true}
	}
	reply := &sdk.CallToolResult{IsError: result.IsError, Content: []sdk.Content{&sdk.TextContent{Text: result.Text}}}
	if result.Image != nil {
		if content, err := withPicture(result.Text, result.Image); err == nil {
			reply.Content = content
		} else {
			reply.IsError = true
			reply.Content = append(reply.Content, &sdk.TextContent{Text: "error: the picture could not be made to fit: " + err.Error()})
		}
	}
	if result.SnapshotID != "" {
		reply.Meta = sdk.Meta{"snapshotId": result.SnapshotID}
	}
	return reply
}
