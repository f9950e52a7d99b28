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
		return s, reach(ctx, c.options, get)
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
func reach(ctx context.Context, o Options, use func(endpoint.Endpoint) error) error {
	dir, err := home.Find(o.Home)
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
		if ctx.Err() != nil || time.Now().After(deadline) || strings.Contains(err.Error(), "401") {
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
				if exited, err = spawn(dir, o); err != nil {
					return err
				}
			}
		}
	}
}

// spawn starts a daemon that outlives this process. The channel says why it
// exited, or nil if it gave way to another.
func spawn(dir home.Dir, o Options) (chan error, error) {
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
	// The environment keeps the headers, and any key in the address, out of the process list.
	browser, _ := json.Marshal(o.Browser) // plain values
	cmd := exec.Command(dir.KeepProgram(cmp.Or(o.Program, "tabdelta")), "serve", "--spawned")
	cmd.Env = append(os.Environ(), "TABDELTA_HOME="+string(dir), "TABDELTA_SPAWNED_FOR="+string(browser))
	cmd.Env = append(cmd.Env, "TABDELTA_SESSION=", "TABDELTA_SPAWNED_PROXY="+o.browserProxy())
	cmd.Stderr, cmd.SysProcAttr = output, detached()
	if err := cmd.Start(); err != nil {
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
