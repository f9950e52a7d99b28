// Package script runs an agent's JavaScript. The interpreter has no heap limit,
// so it lives in a child process that can be lost without harm. A script
// reaches nothing but its helpers, and the package knows nothing of those.
package script

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/tabdelta/tabdelta/native/internal/program"
)

// hostCommand is the hidden command with which the binary runs Host.
const hostCommand = "script-host"

const (
	maxHeapBytes   = 256 << 20
	maxOutputBytes = 5 << 20
	// State up to this size, as JSON, outlives a child that was lost.
	maxKeptState = 4 << 20
	// A child that has not stopped this long after its time is killed.
	grace = time.Second
	// A new child has this long to become ready. That time is not the script's.
	startLimit = 20 * time.Second
	// The child exits with this status when it passes maxHeapBytes.
	outOfMemory = 3
)

// Job is a script to run.
type Job struct {
	Code    string
	Timeout time.Duration
	// Helpers gives each tool's positional arguments.
	Helpers map[string][]string
	// State, if not empty, is the JSON with which a new child's state starts.
	State string
}

// Call is a script's use of a tool. The limits are cleanHTML's.
type Call struct {
	Tool             string
	Args             json.RawMessage
	MaxAttr, MaxText int
}

// Answer is a tool's reply. Value is JSON, where the tool has one.
type Answer struct {
	Text, Value string
	Failed      bool
}

// report is a message from the child: a call, a line of output, or the end. An empty one says that it is ready.
type report struct {
	Call         *Call
	Line         *string
	Done         bool
	Error, State string
}

// Runner runs one client's scripts, one at a time. The zero value is ready.
type Runner struct {
	child *child
	state string
}

type child struct {
	cmd *exec.Cmd
	in  io.WriteCloser
	out *json.Decoder
}

func spawn() (*child, error) {
	c := &child{cmd: exec.Command(program.Same(), hostCommand)}
	c.cmd.Env = []string{"SYSTEMROOT=" + os.Getenv("SYSTEMROOT")}
	out, err := c.cmd.StdoutPipe()
	if err == nil {
		c.in, err = c.cmd.StdinPipe()
	}
	if err == nil {
		err = c.cmd.Start()
	}
	c.out = json.NewDecoder(out)
	return c, err
}

// start starts a child and waits until it is ready.
func (r *Runner) start(ctx context.Context) error {
	c, err := spawn()
	if err != nil {
		return err
	}
	r.child = c
	ctx, cancel := context.WithTimeout(ctx, startLimit)
	defer cancel()
	defer context.AfterFunc(ctx, func() { _ = c.cmd.Process.Kill() })()
	if err := c.out.Decode(new(report)); err != nil {
		r.Close()
		return cmp.Or(context.Cause(ctx), err)
	}
	return nil
}

// Run runs a script and returns what it logged and returned, also when it fails.
func (r *Runner) Run(ctx context.Context, job Job, help func(context.Context, Call) Answer) (string, error) {
	if r.child == nil {
		if err := r.start(ctx); err != nil {
			return "", fmt.Errorf("starting the script's process: %w", err)
		}
		job.State = r.state
	}
	c := r.child
	helping, cancel := context.WithTimeoutCause(ctx, job.Timeout, timeoutError(job.Timeout))
	defer cancel()
	living, kill := context.WithTimeoutCause(ctx, job.Timeout+grace, timeoutError(job.Timeout))
	defer kill()
	defer context.AfterFunc(living, func() { _ = c.cmd.Process.Kill() })()
	var output []string
	send := json.NewEncoder(c.in)
	for err := send.Encode(job); err == nil; {
		var m report
		switch err = c.out.Decode(&m); {
		case m.Call != nil:
			err = send.Encode(help(helping, *m.Call))
		case m.Line != nil:
			output = append(output, *m.Line)
		case m.Done && m.Error != "":
			r.state = m.State
			return strings.Join(output, "\n"), errors.New(m.Error)
		case m.Done:
			r.state = m.State
			return strings.Join(output, "\n"), nil
		}
	}
	r.Close()
	cause := errors.New("the script's process ended")
	if status := c.cmd.ProcessState.ExitCode(); status == outOfMemory || status == 2 { // the runtime's own status when an allocation fails
		cause = fmt.Errorf("the script was stopped at the memory limit of %d MB", maxHeapBytes>>20)
	}
	return strings.Join(output, "\n"), fmt.Errorf("%w; state is back to what JSON kept of it after the last script", cmp.Or(context.Cause(living), cause))
}

func timeoutError(limit time.Duration) error {
	return fmt.Errorf("the script was stopped at its time limit of %v (timeout_ms)", limit)
}

// Close ends the child, if there is one.
func (r *Runner) Close() {
	c := r.child
	if r.child = nil; c != nil {
		_ = c.in.Close() // at which it exits
		stubborn := time.AfterFunc(grace, func() { _ = c.cmd.Process.Kill() })
		defer stubborn.Stop()
		_ = c.cmd.Wait() // Run reads the status
	}
}
