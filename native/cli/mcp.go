package cli

import (
	"errors"
	"fmt"
	"io"
	"net"
	"strconv"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/tabdelta/tabdelta/native/client"
	"github.com/tabdelta/tabdelta/native/internal/home"
	"github.com/tabdelta/tabdelta/native/internal/mcp"
)

type mcpCommand struct {
	Slim bool   `help:"List only do and screenshot; every other tool is a step of do."`
	HTTP bool   `name:"http" help:"Serve Streamable HTTP on 127.0.0.1, and print the URL with its token."`
	Port string `arg:"" optional:"" help:"The port for --http: by default the one after the daemon's, and 0 for any."`
}

func (m *mcpCommand) Run(e *env) error {
	if m.HTTP {
		return m.serveHTTP(e)
	}
	if m.Port != "" {
		return fmt.Errorf("unexpected argument %s; a port goes with --http", m.Port)
	}
	return e.withClient(func(o *client.Options) { o.Name = e.Client }, func(c *client.Client) error {
		if err := mcp.Serve(e.ctx, c, &sdk.StdioTransport{}, m.Slim); e.ctx.Err() == nil && !errors.Is(err, io.EOF) {
			return err
		}
		return nil
	})
}

func (m *mcpCommand) serveHTTP(e *env) error {
	if e.Client != "" {
		return errors.New("with --http each MCP session is a client of its own, so it takes no --client")
	}
	options, err := e.options()
	if err != nil {
		return err
	}
	port, err := m.httpPort()
	if err != nil {
		return err
	}
	dir, err := home.Find("")
	if err != nil {
		return err
	}
	token, err := dir.Token()
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", "127.0.0.1:"+strconv.Itoa(port))
	if err != nil {
		return fmt.Errorf("cannot listen on port %d (%w); give another after --http, or 0 for any", port, errors.Unwrap(err))
	}
	fmt.Printf("http://%s%s?token=%s\n", listener.Addr(), mcp.Path, token)
	return (&mcp.HTTP{Options: options, Slim: m.Slim, Token: token}).Serve(e.ctx, listener)
}

// httpPort also takes the port from an address on loopback.
func (m *mcpCommand) httpPort() (int, error) {
	if m.Port == "" {
		port, err := home.Port()
		if port != 0 {
			port++
		}
		return port, err
	}
	text := m.Port
	if host, port, err := net.SplitHostPort(text); err == nil && (host == "" || host == "127.0.0.1" || host == "localhost") {
		text = port
	}
	port, err := strconv.ParseUint(text, 10, 16)
	if err != nil {
		return 0, fmt.Errorf("--http serves on 127.0.0.1 only, and takes a port up to 65535, not %q", m.Port)
	}
	return int(port), nil
}
