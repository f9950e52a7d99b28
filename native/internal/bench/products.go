package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/launch"
)

type args = map[string]any

// server is a product that speaks MCP.
type server struct{ *sdk.ClientSession }

func connect(ctx context.Context, cmd *exec.Cmd) (server, error) {
	session, err := sdk.NewClient(&sdk.Implementation{Name: "bench"}, nil).Connect(ctx, &sdk.CommandTransport{Command: cmd}, nil)
	return server{session}, err
}

func (s server) call(ctx context.Context, tool string, given args) (string, error) {
	result, err := s.CallTool(ctx, &sdk.CallToolParams{Name: "browser_" + tool, Arguments: given})
	if err != nil {
		return "", err
	}
	var text string
	if len(result.Content) > 0 {
		text = result.Content[0].(*sdk.TextContent).Text
	}
	if result.IsError {
		return "", errors.New(text)
	}
	return text, nil
}

func (s server) tools(ctx context.Context) string {
	list, err := s.ListTools(ctx, nil)
	if err != nil {
		return ""
	}
	data, _ := json.Marshal(list.Tools) // it came as JSON
	return string(data)
}

type tabdelta struct {
	server
	env     []string
	replies []core.File
}

func startTabdelta(flags ...string) func(context.Context, string) (product, error) {
	return func(ctx context.Context, dir string) (product, error) { return newTabdelta(ctx, dir, flags...) }
}

func newTabdelta(ctx context.Context, dir string, flags ...string) (t *tabdelta, err error) {
	t = &tabdelta{env: append(os.Environ(), "TABDELTA_HOME="+dir, "TABDELTA_PORT=0")}
	t.server, err = connect(ctx, t.command(append([]string{"mcp", "--launch", "--headless"}, flags...)...))
	return t, err
}

func (t *tabdelta) command(words ...string) *exec.Cmd {
	cmd := exec.Command("bin/tabdelta", words...)
	cmd.Env = t.env
	return cmd
}

func (t *tabdelta) do(ctx context.Context, verb, ref, text string) (reply string, err error) {
	switch verb {
	case "navigate":
		t.replies = nil
		reply, err = t.call(ctx, verb, args{"url": text, "interactive_only": false, "max_chars": 5_000_000})
	case "look":
		reply, err = t.call(ctx, "snapshot", args{"interactive_only": false, "max_chars": 5_000_000})
	case "click":
		reply, err = t.call(ctx, verb, args{"ref": ref})
	default:
		reply, err = t.call(ctx, "type", args{"ref": ref, "text": text, "press_enter": verb == "submit"})
	}
	t.replies = append(t.replies, core.File{Name: verb, Data: []byte(reply)})
	return reply, err
}

func (t *tabdelta) page(context.Context) (string, error) { return core.Apply(t.replies...) }

func (t *tabdelta) close() { _ = errors.Join(t.Close(), t.command("stop").Run()) }

// startBrowser gives a peer the same browser, with the same flags, and returns its debugging port.
func startBrowser(dir string) (*launch.Process, string, error) {
	path, err := launch.Find(os.Getenv("TABDELTA_BROWSER"))
	if err != nil {
		return nil, "", err
	}
	browser, err := launch.Start(launch.Options{Path: path, Profile: dir, Downloads: dir, Headless: true, Flags: []string{"--remote-debugging-port=0"}})
	for try := 0; err == nil && try < 200; try++ {
		time.Sleep(50 * time.Millisecond)
		data, _ := os.ReadFile(filepath.Join(dir, "DevToolsActivePort"))
		if port, _, found := strings.Cut(string(data), "\n"); found {
			return browser, port, nil
		}
	}
	return nil, "", errors.Join(errors.New("the browser opened no debugging port"), err)
}

type playwright struct {
	server
	browser   *launch.Process
	dir, last string
}

func startPlaywright(ctx context.Context, dir string) (product, error) {
	return newPlaywright(ctx, dir)
}

func newPlaywright(ctx context.Context, dir string, flags ...string) (*playwright, error) {
	browser, port, err := startBrowser(dir)
	if err != nil {
		return nil, err
	}
	script, _ := filepath.Abs(modules + "/@playwright/mcp/cli.js") // node reports a wrong one
	cmd := exec.Command("node", append([]string{script, "--codegen", "none", "--cdp-endpoint", "http://127.0.0.1:" + port}, flags...)...)
	cmd.Dir = dir
	s, err := connect(ctx, cmd)
	return &playwright{server: s, browser: browser, dir: dir}, err
}

var savedSnapshot = regexp.MustCompile(`\[Snapshot\]\((.+?)\)`)

// do counts the snapshot that a reply points to, or takes one where it points to none.
func (p *playwright) do(ctx context.Context, verb, ref, text string) (reply string, err error) {
	switch verb {
	case "navigate":
		reply, err = p.call(ctx, verb, args{"url": text})
	case "click":
		reply, err = p.call(ctx, verb, args{"target": ref})
	case "type", "submit":
		reply, err = p.call(ctx, "type", args{"target": ref, "text": text, "submit": verb == "submit"})
	}
	if m := savedSnapshot.FindStringSubmatch(reply); m != nil {
		var data []byte
		data, err = os.ReadFile(filepath.Join(p.dir, m[1]))
		p.last = string(data)
	} else if err == nil {
		p.last, err = p.call(ctx, "snapshot", args{})
	}
	return reply + "\n" + p.last, err
}

func (p *playwright) page(context.Context) (string, error) { return p.last, nil }

func (p *playwright) close() {
	_ = p.Close()
	p.browser.Stop()
}

type agentBrowser struct {
	browser *launch.Process
	program string
	env     []string
}

func startAgentBrowser(ctx context.Context, dir string) (product, error) {
	return newAgentBrowser(ctx, dir)
}

func newAgentBrowser(ctx context.Context, dir string) (*agentBrowser, error) {
	browser, port, err := startBrowser(dir)
	if err != nil {
		return nil, err
	}
	a := &agentBrowser{
		browser: browser,
		program: fmt.Sprintf("%s/agent-browser/bin/agent-browser-%s-%s", modules, runtime.GOOS, strings.Replace(runtime.GOARCH, "amd64", "x64", 1)),
		env:     []string{"PATH=" + os.Getenv("PATH"), "HOME=" + dir, "AGENT_BROWSER_SOCKET_DIR=" + dir, "AGENT_BROWSER_CDP=" + port, "AGENT_BROWSER_NO_VERSION_CHECK=1"},
	}
	if err = os.Chmod(a.program, 0o755); err == nil {
		_, err = a.run(ctx, []string{"open", "about:blank"})
	}
	return a, err
}

func (a *agentBrowser) run(ctx context.Context, commands ...[]string) (all string, err error) {
	for _, words := range commands {
		cmd := exec.CommandContext(ctx, a.program, words...)
		cmd.Env = a.env
		said, err := cmd.CombinedOutput()
		if all += string(said); err != nil {
			return all, fmt.Errorf("%v: %w: %s", words, err, said)
		}
	}
	return all, nil
}

func (a *agentBrowser) do(ctx context.Context, verb, ref, text string) (string, error) {
	fill := []string{"fill", "@" + ref, text}
	commands := map[string][][]string{"navigate": {{"open", text}}, "click": {{"click", "@" + ref}}, "type": {fill}, "submit": {fill, {"press", "Enter"}}}[verb]
	return a.run(ctx, append(commands, []string{"snapshot", "--delta"})...)
}

func (a *agentBrowser) page(ctx context.Context) (string, error) {
	return a.run(ctx, []string{"snapshot"})
}

func (a *agentBrowser) close() {
	_, _ = a.run(context.Background(), []string{"close"})
	a.browser.Stop()
}
