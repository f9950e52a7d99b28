package client

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/tabdelta/tabdelta/native/internal/endpoint"
	"github.com/tabdelta/tabdelta/native/internal/home"
	"github.com/tabdelta/tabdelta/native/internal/program"
)

// ErrNotRunning says that there is no daemon.
var ErrNotRunning = endpoint.ErrNotRunning

const (
	startLimit = 15 * time.Second
	pollEvery  = 10 * time.Millisecond
)

// Status describes the daemon. It starts one only if the options name a browser.
func (c *Client) Status(ctx context.Context) (s Status, err error) {
	get := func(e endpoint.Endpoint) error { return e.Do(ctx, http.MethodGet, "/status", &s) }
	if c.options.Browser.Backend() != "" {
		return s, c.reach(ctx, get)
	}
	dir, err := home.Find(c.options.Home)
	if err != nil {
		return s, err
	}
	e, err := endpoint.Find(dir)
	if err == nil {
		err = get(e)
	}
	return s, err
}

// Stop ends the daemon, of whatever version, and returns once its browser has ended too.
func (c *Client) Stop(ctx context.Context) error {
	dir, err := home.Find(c.options.Home)
	if err != nil {
		return err
	}
	if !dir.Locked() {
		return ErrNotRunning
	}
	ctx, cancel := context.WithTimeout(ctx, startLimit)
	defer cancel()
	stopped := 0
	for dir.Locked() {
		address, running := dir.Running()
		if running && stopped != 0 && address.PID != stopped {
			return nil // a client has started the next one
		}
		if e, findErr := endpoint.Find(dir); findErr == nil && stopped == 0 {
			if err = e.Do(ctx, http.MethodPost, "/stop", nil); err == nil {
				stopped = address.PID
			}
		}
		if ctx.Err() != nil {
			return errors.Join(fmt.Errorf("the daemon did not stop; end process %d yourself", cmp.Or(stopped, address.PID)), err)
		}
		time.Sleep(pollEvery)
	}
	return nil
}

// reach calls use on the daemon, starting one if there is none. Of two that
// start at once, one gets the lock and serves both clients.
func (c *Client) reach(ctx context.Context, use func(endpoint.Endpoint) error) error {
	dir, err := home.Find(c.options.Home)
	if err != nil {
		return err
	}
	var exited chan error
	for deadline := time.Now().Add(startLimit); ; time.Sleep(pollEvery) {
		var e endpoint.Endpoint
		if e, err = endpoint.Find(dir); err == nil {
			if err = use(e); err == nil {
				return nil
			}
		}
		if ctx.Err() != nil || time.Now().After(deadline) || errors.Is(err, endpoint.ErrWrongToken) {
			return cmp.Or(ctx.Err(), fmt.Errorf("cannot reach the daemon (%w); see %s, or run `tabdelta doctor`", err, dir.Path("daemon.log")))
		}
		if dir.Locked() {
			continue
		}
		select {
		case cause := <-exited:
			if exited = nil; cause != nil {
				return cause
			}
		default:
			if exited == nil {
				if exited, err = c.spawn(dir); err != nil {
					return err
				}
			}
		}
	}
}

// spawn starts a daemon that outlives this process. The channel says why it
// exited, or nil if it gave way to another.
func (c *Client) spawn(dir home.Dir) (chan error, error) {
	if err := dir.Create(); err != nil {
		return nil, err
	}
	path := dir.Path("daemon.log")
	if info, err := os.Stat(path); err == nil && info.Size() > 1<<20 {
		_ = os.Remove(path)
	}
	output, err := os.OpenFile(path, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	if err != nil {
		return nil, err
	}
	defer func() { _ = output.Close() }()
	cmd, err := startDetached(func() *exec.Cmd {
		cmd := exec.Command(program.Keep(c.options.binary(), dir.Path("bin")), "serve", "--spawned")
		cmd.Env, cmd.Stderr = c.options.daemonEnvironment(dir), output
		return cmd
	})
	if err != nil {
		return nil, fmt.Errorf("starting the daemon: %w", err)
	}
	exited := make(chan error, 1)
	go func() {
		err := cmd.Wait()
		if said, _ := os.ReadFile(path); err != nil {
			lines := strings.Split(strings.TrimSpace(string(said)), "\n")
			err = errors.New(cmp.Or(strings.TrimPrefix(lines[len(lines)-1], "tabdelta: "), "the daemon did not start: "+err.Error()))
		}
		exited <- err
	}()
	return exited, nil
}

// binary returns the daemon's program. If that is this process's own, an upgrade may have moved it.
func (o Options) binary() string {
	if o.Program != "" && o.Program == program.Path() {
		return program.Installed()
	}
	return cmp.Or(o.Program, "tabdelta")
}

// daemonEnvironment carries a client's choices. It keeps the headers, and any key in an
// address, out of the process list.
func (o Options) daemonEnvironment(dir home.Dir) []string {
	browser, _ := json.Marshal(o.Browser) // plain values
	idleExit := ""
	if o.IdleExit != 0 {
		idleExit = max(o.IdleExit, 0).String()
	}
	return append(os.Environ(),
		"TABDELTA_HOME="+string(dir), "TABDELTA_SESSION=", "TABDELTA_IDLE_EXIT="+idleExit,
		"TABDELTA_SPAWNED_FOR="+string(browser), "TABDELTA_SPAWNED_PROXY="+o.browserProxy())
}
