package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/tabdelta/tabdelta/native/client"
	"github.com/tabdelta/tabdelta/native/internal/home"
	"github.com/tabdelta/tabdelta/native/internal/setup"
)

type extensionCommand struct{}

func (*extensionCommand) Run(e *env) error {
	dir, err := home.Find("")
	if err != nil {
		return err
	}
	var pairing setup.Pairing
	if pairing.Secret, err = dir.Pairing(); err != nil {
		return err
	}
	if pairing.Port, err = home.Port(); err != nil {
		return err
	}
	if address, running := dir.Running(); running {
		pairing.Port = address.Port
	}
	err = setup.WriteExtension(e.ctx, dir.Path("extension"), pairing)
	if errors.As(err, new(setup.NoWasmError)) {
		fmt.Fprintln(os.Stderr, "tabdelta: warning:", err)
	} else if err != nil {
		return err
	}
	fmt.Print(setup.LoadingSteps(dir.Path("extension"), pairing))
	return nil
}

type doctorCommand struct{}

func (*doctorCommand) Run(e *env) error {
	dir, err := home.Find("")
	if err != nil {
		return err
	}
	daemon := askDaemon(e.ctx)
	wanted := client.Browser{
		Launch: e.Launch || e.Headless && e.CDP == "", Headless: e.Headless, Extension: e.Extension, Path: os.Getenv("TABDELTA_BROWSER"),
		CDP: e.CDP, CDPHeaders: e.CDPHeader, Grid: e.gridAddress(),
	}
	findings := setup.Examine(e.ctx, dir, daemon, wanted)
	var status error
	for _, f := range findings {
		if f.Fix != "" {
			status = exitStatus(1)
		}
	}
	if e.JSON {
		return cmp.Or(printJSON(findings), status)
	}
	for _, f := range findings {
		if f.Fix == "" {
			fmt.Printf("ok    %-10s %s\n", f.Subject, f.Fact)
		} else {
			fmt.Printf("FAIL  %-10s %s\n      fix: %s\n", f.Subject, f.Fact, f.Fix)
		}
	}
	return status
}

// The extension tries to connect every second, so one that is missing gets this long.
const (
	extensionWait = 3 * time.Second
	extensionPoll = 100 * time.Millisecond
)

// askDaemon starts no daemon.
func askDaemon(ctx context.Context) setup.Daemon {
	for deadline := time.Now().Add(extensionWait); ; time.Sleep(extensionPoll) {
		status, err := client.New(client.Options{}).Status(ctx)
		if errors.Is(err, client.ErrNotRunning) {
			return setup.Daemon{}
		}
		awaited := status.Backend == "extension" && status.Extension != "connected"
		if !awaited || time.Now().After(deadline) {
			return setup.Daemon{Running: true, Status: status, Err: err}
		}
	}
}
