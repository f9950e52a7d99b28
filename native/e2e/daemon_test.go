package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/client"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
)

var headless = client.Browser{Launch: true, Headless: true}

func alive(pid int) bool {
	state, _ := exec.Command("ps", "-o", "stat=", "-p", strconv.Itoa(pid)).Output()
	return len(state) > 0 && !strings.Contains(string(state), "Z")
}

func TestCommandLine(t *testing.T) {
	t.Parallel()
	d, s := ownDaemon(t, headless), serve(t, pages{"/": `<input aria-label=Town><input type=checkbox aria-label=Agree>` + counter + padding})
	out, status := d.run(t, "status")
	require.Equal(t, 1, status, out)

	var starts sync.WaitGroup
	for _, name := range []string{"", "second", "third"} {
		starts.Go(func() { d.ok(t, "navigate", s.URL, "--interactive_only=false", "--client", name) })
	}
	starts.Wait()
	said, err := os.ReadFile(filepath.Join(d.home, "daemon.log"))
	require.NoError(t, err)
	require.Equal(t, 1, strings.Count(string(said), " serves "), "%s", said)

	require.Equal(t, "~ text: Count 1 (was \"Count 0\")\n", d.ok(t, "click", "@e3"))
	require.Contains(t, d.ok(t, "type", "e1", "-5"), "]: -5")
	require.Contains(t, d.ok(t, "fill-form", "e1=Oslo, west=1", "e2=true"), "]: Oslo, west=1")
	require.Equal(t, "No changes\n", d.ok(t, "snapshot", "--mode", "outline", "--client", "second"))
	require.Contains(t, d.ok(t, "read", "--format", "html"), "<input")
	require.Regexp(t, `saved: ".*\.png"`, d.ok(t, "screenshot"))
	var result client.Result
	require.NoError(t, json.Unmarshal([]byte(d.ok(t, "snapshot", "--json", "--full-snapshot", "--max-chars", "300")), &result))
	require.True(t, result.Truncated && result.NextCursor != "" && result.Refs[0].Name == "Town", result)
	out, status = d.run(t, "click", "e999")
	require.Equal(t, 1, status, out)
	out, status = d.run(t, "snapshot", "--extension")
	require.Equal(t, 2, status)
	require.Contains(t, out, "tabdelta stop")
	require.Contains(t, d.ok(t, "doctor"), "listens on")

	running := d.status(t)
	d.ok(t, "stop")
	require.False(t, alive(running.BrowserPID))
	for path, mode := range map[string]os.FileMode{"": 0o700, "token": 0o600, "cdp.jsonl": 0o600} {
		info, err := os.Stat(filepath.Join(d.home, path))
		require.NoError(t, err)
		require.Equal(t, mode, info.Mode().Perm(), path)
	}
	for command, status := range map[string]int{"tabs": 2, "doctor": 1} {
		require.Contains(t, d.runWith(t, []string{"TABDELTA_BROWSER=/nowhere/chrome"}, status, command), `TABDELTA_BROWSER is "/nowhere/chrome"`)
	}
	require.Equal(t, "snapshot\n", d.runWith(t, []string{"COMP_LINE=tabdelta snaps"}, 0, "tabdelta"))
}

func TestOnlyTheOwnerGetsIn(t *testing.T) {
	t.Parallel()
	status := launched.status(t)
	_, token, _ := strings.Cut(status.CDPURL, "token=")
	base := fmt.Sprint("http://127.0.0.1:", status.Port)
	for _, path := range []string{"/status", "/json/version", "/json/list", "/client"} {
		for _, c := range []struct {
			token, origin, host string
			want                int
		}{{"", "", "", 401}, {"wrong", "", "", 401}, {token, "http://127.0.0.1", "", 403}, {token, "chrome-extension://abc", "", 403}, {token, "", "rebound.test", 403}} {
			request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, base+path+"?token="+c.token, nil)
			require.NoError(t, err)
			if request.Host = c.host; c.origin != "" {
				request.Header.Set("Origin", c.origin)
			}
			response, err := http.DefaultClient.Do(request)
			require.NoError(t, err)
			require.NoError(t, response.Body.Close())
			require.Equal(t, c.want, response.StatusCode, "%s %+v", path, c)
		}
	}
	ws, _, err := websocket.Dial(t.Context(), base+"/client?token="+token, nil)
	require.NoError(t, err)
	defer func() { _ = ws.CloseNow() }()
	var answer protocol.Welcome
	require.NoError(t, wsjson.Write(t.Context(), ws, protocol.Hello{Protocol: protocol.Current - 1, Client: "old"}))
	require.NoError(t, wsjson.Read(t.Context(), ws, &answer))
	require.Contains(t, answer.Refusal, "restart or upgrade the client")
}

func TestMCP(t *testing.T) {
	t.Parallel()
	s := serve(t, pages{"/": counter + `<button onclick="this.after('Asked'); fetch('/gate')">Slow</button>` + padding})
	transport := &sdk.CommandTransport{Command: launched.command(t.Context(), "mcp", "--launch", "--headless")}
	session, err := sdk.NewClient(&sdk.Implementation{Name: "test"}, nil).Connect(t.Context(), transport, nil)
	require.NoError(t, err)
	list, err := session.ListTools(t.Context(), nil)
	require.NoError(t, err)
	var readOnly []string
	for _, tool := range list.Tools {
		if tool.Annotations != nil && tool.Annotations.ReadOnlyHint {
			readOnly = append(readOnly, strings.TrimPrefix(tool.Name, "browser_"))
		}
	}
	require.ElementsMatch(t, []string{"snapshot", "read", "screenshot", "logs", "wait"}, readOnly)
	require.Len(t, list.Tools, 20)

	call := func(tool string, given args) (*sdk.CallToolResult, string) {
		result, err := session.CallTool(t.Context(), &sdk.CallToolParams{Name: "browser_" + tool, Arguments: given})
		require.NoError(t, err)
		return result, result.Content[0].(*sdk.TextContent).Text
	}
	call("navigate", args{"url": s.URL, "interactive_only": false})
	result, text := call("click", args{"ref": "e1", "colour": "red"})
	require.True(t, result.IsError, text)
	result, _ = call("screenshot", nil)
	require.IsType(t, &sdk.ImageContent{}, result.Content[1])

	// Calls that are sent together run one at a time, each with its own diff.
	var sent sync.WaitGroup
	replies := make([]string, 3)
	for i := range replies {
		sent.Go(func() { _, replies[i] = call("click", args{"ref": "e1"}) })
	}
	sent.Wait()
	require.ElementsMatch(t, []string{`~ text: Count 1 (was "Count 0")`, `~ text: Count 2 (was "Count 1")`, `~ text: Count 3 (was "Count 2")`}, replies)

	// What a cancelled call changed is in the next reply.
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		eventually(t, "the request", func() bool { s.mu.Lock(); defer s.mu.Unlock(); return len(s.asked) > 1 })
		cancel()
	}()
	_, err = session.CallTool(ctx, &sdk.CallToolParams{Name: "browser_click", Arguments: args{"ref": "e2"}})
	require.Error(t, err)
	_, text = call("snapshot", args{"interactive_only": false})
	require.Contains(t, text, "text: Asked")

	require.NoError(t, session.Close())
	eventually(t, "its tab to close", func() bool { return !strings.Contains(get(t, launched, "/json/list"), s.URL) })
}

// TestKills kills the browser, the daemon or a client during calls, or cancels
// them. `make soak` runs it 100 times.
func TestKills(t *testing.T) {
	t.Parallel()
	rounds := volume("TABDELTA_KILLS", 4)
	d := ownDaemon(t, headless)
	slow := `<button onclick="this.before(document.createElement('hr'), 'At ' + Math.random()); setTimeout(() => {}, 80)">Mark</button>`
	a := d.agent(t, pages{"/": slow + padding}, func(o *client.Options) { o.Name = "cli" })
	dice := rand.New(rand.NewPCG(19444, 1))
	var browsers []int
	var lastMark int
	open := func() {
		eventually(t, "a page", func() bool {
			result, err := a.client.Call(t.Context(), "navigate", args{"url": a.URL})
			return err == nil && !result.IsError
		})
		a.open("/")
		mark, _ := strconv.Atoi(a.ref("Mark")[1:])
		require.Greater(t, mark, lastMark, "a ref was used again")
		lastMark = mark
	}
	open()
	for round := range rounds {
		status := d.status(t)
		browsers = append(browsers, status.BrowserPID)
		ctx, cancel := context.WithCancel(t.Context())
		kill := []func(){
			func() { _ = sendSignal(status.BrowserPID, "KILL") },
			func() { _ = sendSignal(status.PID, "KILL") },
			cancel, cancel,
		}[round%4]
		killed := make(chan struct{})
		time.AfterFunc(time.Duration(dice.IntN(220))*time.Millisecond, func() { kill(); close(killed) })
		var reply string
		var failed bool
		if round%4 == 3 { // a client of the same name, which the context kills
			a.client.Close()
			printed, _ := d.command(ctx, "click", a.ref("Mark"), "--client", "cli").Output()
			reply = string(printed)
		} else if result, err := a.client.Call(ctx, "click", args{"ref": a.ref("Mark")}); err == nil {
			reply, failed = result.Text, result.IsError
		} else if round%4 == 2 {
			require.ErrorIs(t, err, context.Canceled)
		} else {
			require.Equal(t, 1, round%4, "only the daemon's end may fail the call itself: %v", err)
			require.Regexp(t, "^the daemon ended during the call|WebSocket", err.Error())
		}
		// A reply is the click's true effect, or names the browser's end, or the page that went with it.
		if failed {
			require.Less(t, round%4, 2, reply)
			require.Regexp(t, `^error: .*(browser closed|connection to the browser has closed|no tab named main)`, reply)
		} else if reply != "" {
			require.Regexp(t, `(?m)^\+ text: At 0\.\d+$`, reply)
		}
		<-killed
		cancel()
		if round%4 < 2 {
			eventually(t, "the browser's end", func() bool { return !alive(status.BrowserPID) })
			open()
			continue
		}
		if reply != "" {
			a.record("click", reply)
		}
		a.lossless()
	}
	d.stop()
	for _, pid := range browsers {
		require.False(t, alive(pid))
	}
	left, _ := exec.Command("pgrep", "-f", regexp.QuoteMeta(d.home)).Output()
	require.Empty(t, string(left))
}

func TestDemo(t *testing.T) {
	t.Parallel()
	require.Regexp(t, `(?s)Order 4711.*\d+% saved \(native differ\)`, launched.ok(t, "demo"))
	require.Contains(t, launched.ok(t, "demo", "--extension"), "(wasm differ)")
}

func TestALaunchedBrowserAsksNobodyElse(t *testing.T) {
	t.Parallel()
	d := ownDaemon(t, headless)
	netLog := filepath.Join(d.home, "net.json")
	d.startWith(t, "TABDELTA_BROWSER_FLAGS=--log-net-log="+netLog)
	a := d.agent(t, pages{"/": `<form><input name=email aria-label=Email><input type=password></form>`})
	a.open("/")
	a.write("Email", "ana@example.test")
	a.do("wait", args{"timeout_ms": 3000})
	d.stop()
	written, err := os.ReadFile(netLog)
	require.NoError(t, err)
	hosts := regexp.MustCompile(`"url":"https?://([^/:"]+)`).FindAllStringSubmatch(string(written), -1)
	require.NotEmpty(t, hosts)
	for _, host := range hosts {
		require.Equal(t, "127.0.0.1", host[1])
	}
}
