package e2e

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/tabdelta/tabdelta/native/cli"
	"github.com/tabdelta/tabdelta/native/client"
	"github.com/tabdelta/tabdelta/native/internal/launch"
)

var (
	scratch, program string
	// The daemons that most tests share. Each starts at its first use.
	launched, throughExtension *daemon
)

func TestMain(m *testing.M) {
	if len(os.Args) > 1 && (!strings.HasPrefix(os.Args[1], "-test.") || os.Getenv("COMP_LINE") != "") {
		os.Exit(cli.Main(os.Args[1:]))
	}
	if err := prepare(); err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
	status := m.Run()
	launched.stop()
	throughExtension.stop()
	http.DefaultClient.CloseIdleConnections()
	if err := goleak.Find(); err != nil && status == 0 {
		fmt.Println(err)
		status = 1
	}
	reports, _ := filepath.Glob(filepath.Join(scratch, "race.*"))
	for _, path := range reports {
		report, _ := os.ReadFile(path)
		fmt.Printf("a child process had a data race:\n%s", report)
		status = 1
	}
	if status == 0 {
		_ = os.RemoveAll(scratch)
	} else {
		fmt.Println("The daemons' home folders, with their CDP logs, are kept in", scratch)
	}
	os.Exit(status)
}

func prepare() (err error) {
	if _, err = launch.Find(os.Getenv("TABDELTA_BROWSER")); err != nil {
		return err
	}
	if scratch, err = os.MkdirTemp("", "tabdelta-test-"); err != nil {
		return err
	}
	// Benchmarks of memory name the released binary here.
	if program = os.Getenv("TABDELTA_TEST_BINARY"); program == "" {
		program, err = os.Executable()
	}
	launched = &daemon{filepath.Join(scratch, "launched"), client.Browser{Launch: true, Headless: true}}
	throughExtension = &daemon{filepath.Join(scratch, "extension"), client.Browser{Launch: true, Headless: true, Extension: true}}
	return errors.Join(err,
		os.Setenv("TABDELTA_PORT", "0"), os.Setenv("TABDELTA_HOME", filepath.Join(scratch, "unused")), os.Unsetenv("TABDELTA_FORMAT"),
		os.Setenv("GORACE", "atexit_sleep_ms=0 log_path="+filepath.Join(scratch, "race")))
}

// daemon is a home folder and the browser that its clients ask for.
type daemon struct {
	home    string
	browser client.Browser
}

// ownDaemon is for a test that stops, kills or configures its daemon.
func ownDaemon(t testing.TB, browser client.Browser) *daemon {
	dir, err := os.MkdirTemp(scratch, "home-")
	require.NoError(t, err)
	d := &daemon{dir, browser}
	t.Cleanup(d.stop)
	return d
}

// onBoth runs a test with --launch and through the extension. Each has a
// browser of its own, so the two run at once. With TABDELTA_TEST_QUICK it runs only the first.
func onBoth(t *testing.T, test func(*testing.T, *daemon)) {
	if os.Getenv("TABDELTA_TEST_QUICK") != "" {
		onEach(t, map[string]*daemon{"launch": launched}, test)
		return
	}
	alwaysOnBoth(t, test)
}

// alwaysOnBoth is onBoth for the main jobs, which every run takes through the extension too.
func alwaysOnBoth(t *testing.T, test func(*testing.T, *daemon)) {
	onEach(t, map[string]*daemon{"launch": launched, "extension": throughExtension}, test)
}

func onEach(t *testing.T, daemons map[string]*daemon, test func(*testing.T, *daemon)) {
	for name, d := range daemons {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, d)
		})
	}
}

func (d *daemon) options() client.Options {
	return client.Options{Home: d.home, Program: program, Browser: d.browser}
}

func (d *daemon) stop() { _ = client.New(d.options()).Stop(context.Background()) }

func (d *daemon) status(t testing.TB) client.Status {
	t.Helper()
	s, err := client.New(d.options()).Status(t.Context())
	require.NoError(t, err)
	return s
}

func (d *daemon) command(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Env = append(os.Environ(), "TABDELTA_HOME="+d.home)
	return cmd
}

// run runs the CLI and returns all that it printed and its exit status.
func (d *daemon) run(t testing.TB, args ...string) (string, int) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	var out bytes.Buffer
	cmd := d.command(ctx, args...)
	cmd.Stdout, cmd.Stderr = &out, &out
	_ = cmd.Run()
	return out.String(), cmd.ProcessState.ExitCode()
}

func (d *daemon) ok(t testing.TB, args ...string) string {
	t.Helper()
	out, status := d.run(t, args...)
	require.Zero(t, status, "%v: %s", args, out)
	return out
}

// runWith runs the CLI with more variables, and requires an exit status.
func (d *daemon) runWith(t *testing.T, variables []string, status int, args ...string) string {
	t.Helper()
	cmd := d.command(t.Context(), args...)
	cmd.Env = append(cmd.Env, variables...)
	out, _ := cmd.CombinedOutput()
	require.Equal(t, status, cmd.ProcessState.ExitCode(), "%v: %s", args, out)
	return string(out)
}

// startWith starts the daemon with more variables. A parallel test cannot set those of its own process.
func (d *daemon) startWith(t *testing.T, variables ...string) {
	t.Helper()
	d.runWith(t, variables, 0, "status", "--launch", "--headless")
}

// volume is how much of a random test runs. `make soak` asks for more than the quick default.
func volume(variable string, quick int) int {
	if given, err := strconv.Atoi(os.Getenv(variable)); err == nil {
		return given
	}
	return quick
}

// patience is long enough for a loaded machine. Only a failing test uses it up.
const patience = time.Minute

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(20 * time.Millisecond) {
		require.True(t, time.Now().Before(deadline), "waited in vain for: %s", what)
	}
}

// sendSignal goes through the kill command, since these tests must also compile for Windows.
func sendSignal(pid int, name string) error {
	return exec.Command("kill", "-s", name, strconv.Itoa(pid)).Run()
}
