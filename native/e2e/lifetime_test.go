package e2e

import (
	"bufio"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/client"
	"github.com/tabdelta/tabdelta/native/internal/home"
)

// inForeground runs `tabdelta serve` as a person does. The result kills it.
func (d *daemon) inForeground(t *testing.T, flags ...string) (kill func()) {
	cmd := d.command(t.Context(), append([]string{"serve", "--launch", "--headless"}, flags...)...)
	require.NoError(t, cmd.Start())
	kill = func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	}
	t.Cleanup(kill)
	eventually(t, "the daemon", func() bool {
		_, running := home.Dir(d.home).Running()
		return running
	})
	return kill
}

func TestALimitOnHostsOutlivesItsDaemon(t *testing.T) {
	t.Parallel()
	d := ownDaemon(t, launched.browser)
	kill := d.inForeground(t, "--allow-host", "127.0.0.1")
	a := d.agent(t, nil)
	a.do("help", nil)
	d.ok(t, "do", "help")
	overHTTP := &sdk.StreamableClientTransport{Endpoint: d.overHTTP(t)}
	connectMCP(t, overHTTP).text("do", args{"steps": "help"})
	kill()
	eventually(t, "the client to start the next daemon", func() bool {
		_, err := a.client.Call(t.Context(), "help", nil)
		return err == nil
	})
	a.refused("navigate", args{"url": a.elsewhere()}, "is not allowed", "`tabdelta serve --allow-host` has set the limit to 127.0.0.1")

	d.stop()
	a.says(connectMCP(t, overHTTP).text("navigate", args{"url": a.elsewhere()}), "is not allowed")

	d.stop()
	out, _ := d.run(t, "navigate", a.elsewhere(), "--headless")
	a.says(out, "is not allowed")
	a.says(d.ok(t, "status"), "allowHosts 127.0.0.1")

	d.stop()
	out, _ = d.run(t, "navigate", a.elsewhere(), "--headless", "--client", "newcomer")
	a.says(out, "is not allowed")
	require.Empty(t, a.asked)

	d.stop()
	kill = d.inForeground(t)
	a.do("help", nil)
	kill()
	d.ok(t, "do", "help", "--headless")
	require.Empty(t, d.status(t).AllowHosts)
}

func TestIdleExit(t *testing.T) {
	t.Parallel()
	d := ownDaemon(t, launched.browser)
	s := serve(t, pages{"/": "<h1>Kept</h1>"})
	d.ok(t, "navigate", s.URL, "--headless", "--idle-exit", "300ms")
	pid := d.status(t).PID
	// Another daemon with the same limit ends meanwhile, so the tab is what keeps this one.
	other := ownDaemon(t, launched.browser)
	other.ok(t, "do", "help", "--headless", "--idle-exit", "500ms")
	eventually(t, "the daemon with no tab to end", func() bool { return !home.Dir(other.home).Locked() })
	require.Contains(t, d.ok(t, "read"), "Kept")
	require.Equal(t, pid, d.status(t).PID)
	d.ok(t, "tabs", "close")
	eventually(t, "the daemon to end with its last tab", func() bool { return !home.Dir(d.home).Locked() })
	out, status := d.run(t, "tabs", "--idle-exit", "soon")
	require.Equal(t, 2, status)
	require.Contains(t, out, "--idle-exit takes a time")
}

// mcpAgent is the Go SDK's client.
type mcpAgent struct {
	*testing.T
	*sdk.ClientSession
}

func connectMCP(t *testing.T, transport sdk.Transport) mcpAgent {
	session, err := sdk.NewClient(&sdk.Implementation{Name: "test"}, nil).Connect(t.Context(), transport, nil)
	require.NoError(t, err)
	t.Cleanup(func() { _ = session.Close() })
	return mcpAgent{t, session}
}

func (a mcpAgent) text(tool string, given args) string {
	a.Helper()
	result, err := a.CallTool(a.Context(), &sdk.CallToolParams{Name: "browser_" + tool, Arguments: given})
	require.NoError(a.T, err)
	return result.Content[0].(*sdk.TextContent).Text
}

func TestAnUpgradeMovesTheBinaryOfARunningServer(t *testing.T) {
	t.Parallel()
	d, dir := ownDaemon(t, client.Browser{}), t.TempDir()
	link := filepath.Join(dir, "tabdelta")
	install := func(release string) {
		// Another process writes the file, since one that this process has open may be busy in a child of a parallel test.
		write := exec.Command("sh", "-c", `cp "$0" "$1" && ln -sf "$1" "$2"`, program, filepath.Join(dir, release), link)
		require.NoError(t, write.Run())
	}
	install("old")
	cmd := d.command(t.Context(), "mcp", "--headless")
	cmd.Path, cmd.Args[0] = link, link
	a := connectMCP(t, &sdk.CommandTransport{Command: cmd})
	require.Contains(t, a.text("do", args{"steps": "help"}), "verbs:")
	install("new")
	require.NoError(t, os.Remove(filepath.Join(dir, "old")))
	require.Contains(t, a.text("execute", args{"code": "return 6 * 7"}), "42")
	d.stop()
	eventually(t, "the next daemon", func() bool { return strings.Contains(a.text("do", args{"steps": "help"}), "verbs:") })
	require.Contains(t, a.text("execute", args{"code": "return 6 * 7"}), "42")
}

// overHTTP runs `mcp --http` and returns the URL that it prints.
func (d *daemon) overHTTP(t *testing.T) string {
	cmd := d.command(t.Context(), "mcp", "--http", "--launch", "--headless")
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.WaitDelay = patience
	out, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Wait() // It reports the context's end.
		require.Zero(t, cmd.ProcessState.ExitCode())
	})
	line, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(t, err)
	return strings.TrimSpace(line)
}

func TestMCPOverHTTP(t *testing.T) {
	t.Parallel()
	address := launched.overHTTP(t)
	bare, token, _ := strings.Cut(address, "?token=")
	require.Regexp(t, `^http://127\.0\.0\.1:\d+/mcp$`, bare)
	for _, c := range []struct {
		url, host, header, value string
		want                     int
	}{
		{bare, "", "Authorization", "Bearer " + token, http.StatusOK},
		{bare, "", "Authorization", "Bearer wrong", http.StatusUnauthorized},
		{bare, "", "Cookie", "none", http.StatusUnauthorized},
		{address, "", "Origin", "http://localhost:3000", http.StatusForbidden},
		{address, "shop.test", "Cookie", "none", http.StatusForbidden},
		{address, "", "Mcp-Session-Id", "ended", http.StatusNotFound},
	} {
		body := `{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"test"}}}`
		request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, c.url, strings.NewReader(body))
		require.NoError(t, err)
		request.Host = c.host
		request.Header = http.Header{"Content-Type": {"application/json"}, "Accept": {"*/*"}, c.header: {c.value}}
		response, err := http.DefaultClient.Do(request)
		require.NoError(t, err)
		require.NoError(t, response.Body.Close())
		require.Equal(t, c.want, response.StatusCode, "%+v", c)
	}

	s := serve(t, pages{"/": "<h1>Mine</h1>"})
	one, other := connectMCP(t, &sdk.StreamableClientTransport{Endpoint: address}), connectMCP(t, &sdk.StreamableClientTransport{Endpoint: address})
	require.Contains(t, one.text("do", args{"steps": "navigate " + s.URL}), "Mine")
	require.NotContains(t, other.text("tabs", nil), s.URL)
	require.Contains(t, get(t, launched, "/json/list"), s.URL)
	require.NoError(t, one.Close())
	eventually(t, "the tab to close with its session", func() bool { return !strings.Contains(get(t, launched, "/json/list"), s.URL) })

	out, status := launched.run(t, "mcp", "--http", "0.0.0.0:0")
	require.Equal(t, 2, status)
	require.Contains(t, out, "127.0.0.1 only")
}
