//go:build grid && unix

package e2e

import (
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/client"
	"github.com/tabdelta/tabdelta/native/internal/launch"
)

const gridPassword = "open-sesame"

// server is a process, in a group of its own with the drivers and browsers that it starts.
type server struct {
	pid  int
	kill func()
}

func startServer(t testing.TB, program string, arguments ...string) server {
	// A browser's socket lies in this folder, and its path must be short.
	dir, err := os.MkdirTemp(scratch, "")
	require.NoError(t, err)
	output, err := os.Create(filepath.Join(dir, "log"))
	require.NoError(t, err)
	cmd := exec.Command(program, arguments...)
	cmd.Env = append(os.Environ(), "TMPDIR="+dir, "SE_OFFLINE=true", "SE_AVOID_STATS=true")
	cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = output, output, &syscall.SysProcAttr{Setpgid: true}
	require.NoError(t, cmd.Start())
	s := server{cmd.Process.Pid, sync.OnceFunc(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		_ = cmd.Wait()
	})}
	t.Cleanup(func() {
		s.kill()
		_ = output.Close()
		if said, _ := os.ReadFile(output.Name()); t.Failed() {
			t.Logf("%s ended with:\n%s", program, said[max(0, len(said)-3000):])
		}
	})
	return s
}

// sparePorts are distinct, and were free a moment ago.
func sparePorts(t testing.TB, count int) (ports []string) {
	for range count {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		require.NoError(t, err)
		defer func() { _ = listener.Close() }()
		ports = append(ports, strconv.Itoa(listener.Addr().(*net.TCPAddr).Port))
	}
	return ports
}

// askDriver decodes the value at a WebDriver server's address, and says whether there was one.
func askDriver(address string, value any) bool {
	response, err := http.Get(address)
	if err != nil {
		return false
	}
	defer func() { _ = response.Body.Close() }()
	return json.NewDecoder(response.Body).Decode(&struct{ Value any }{value}) == nil
}

// onGrid is the choice of a Grid's browser: the one that the other tests use.
func onGrid(t testing.TB, address string) client.Browser {
	path, err := launch.Find(os.Getenv("TABDELTA_BROWSER"))
	require.NoError(t, err)
	return client.Browser{Grid: address, GridCapabilities: fmt.Sprintf(`{"goog:chromeOptions":{"binary":%q}}`, path), Headless: true}
}

// grid is a Selenium hub that wants a password, and its nodes by their addresses.
type grid struct {
	address string
	nodes   map[string]server
}

func startGrid(t testing.TB, nodes, slotsEach int) *grid {
	jars, err := filepath.Abs("../../bin/selenium")
	require.NoError(t, err)
	require.DirExists(t, jars, "`make test-grid` fetches the server")
	driver, err := exec.LookPath("chromedriver")
	require.NoError(t, err)
	ports := sparePorts(t, 3+nodes)
	selenium := func(role, port string, more ...string) server {
		// Java's optimising compiler would take a small machine's cores for the whole of a short run.
		return startServer(t, "java", append([]string{
			"-Xmx512m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-cp", filepath.Join(jars, "*"), "org.openqa.selenium.grid.Main", role,
			"--host", "127.0.0.1", "--port", port, "--tracing", "false",
			"--publish-events", "tcp://127.0.0.1:" + ports[1], "--subscribe-events", "tcp://127.0.0.1:" + ports[2],
		}, more...)...)
	}
	g := &grid{address: "http://ana:" + gridPassword + "@127.0.0.1:" + ports[0], nodes: map[string]server{}}
	selenium("hub", ports[0], "--healthcheck-interval", "10", "--username", "ana", "--password", gridPassword)
	slots := strconv.Itoa(slotsEach)
	for _, port := range ports[3:] {
		g.nodes["http://127.0.0.1:"+port] = selenium("node", port,
			"--grid-url", "http://127.0.0.1:"+ports[0], "--register-cycle", "1", "--selenium-manager", "false", "--detect-drivers", "false",
			"--max-sessions", slots, "--override-max-sessions", "true",
			"--driver-configuration", "display-name=Chromium", "max-sessions="+slots, "webdriver-executable="+driver, `stereotype={"browserName":"chrome"}`)
	}
	eventually(t, "the Grid's nodes", func() bool { return len(g.sessions()) == nodes })
	return g
}

// sessions counts those of each node that is up, by its address.
func (g *grid) sessions() map[string]int {
	var status struct {
		Nodes []struct {
			URI, Availability string
			Slots             []struct{ Session any }
		}
	}
	counts := map[string]int{}
	askDriver(g.address+"/status", &status)
	for _, node := range status.Nodes {
		if node.Availability != "UP" {
			continue
		}
		counts[node.URI] = 0
		for _, slot := range node.Slots {
			if slot.Session != nil {
				counts[node.URI]++
			}
		}
	}
	return counts
}

// await waits until the nodes that still run hold a number of sessions.
func (g *grid) await(t testing.TB, sessions int) {
	t.Helper()
	eventually(t, fmt.Sprint(sessions, " sessions on the Grid"), func() bool {
		counts, total := g.sessions(), 0
		for address := range g.nodes {
			total += counts[address]
		}
		return len(counts) > 0 && total == sessions
	})
}

// groupMB is the memory of a server's group of processes, with shared pages counted once.
func (s server) groupMB(t testing.TB) (mb float64) {
	pids, err := exec.Command("pgrep", "-g", strconv.Itoa(s.pid)).Output()
	require.NoError(t, err)
	for _, pid := range strings.Fields(string(pids)) {
		rollup, _ := os.ReadFile("/proc/" + pid + "/smaps_rollup") // The process may have ended.
		var kb float64
		_, proportional, _ := strings.Cut(string(rollup), "\nPss:")
		_, _ = fmt.Sscan(proportional, &kb)
		mb += kb / 1024
	}
	return mb
}
