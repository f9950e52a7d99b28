package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/tabdelta/tabdelta/native/internal/flow"
	"github.com/tabdelta/tabdelta/native/internal/replay"
	"github.com/tabdelta/tabdelta/native/internal/report"
)

const (
	// The daemon serves 128 clients, of which some may be others.
	maxParallel = 100
	maxPatience = 2 * time.Minute
)

type replayCommand struct {
	Files       []string      `arg:"" predictor:"file" sep:"none" help:"Flows, as flow save writes them."`
	Var         []string      `sep:"none" placeholder:"NAME=VALUE" help:"The value of {{NAME}}. It is never shown."`
	BaseURL     string        `name:"base-url" placeholder:"URL" help:"Go here in place of the site that each flow goes to first."`
	Parallel    int           `default:"1" placeholder:"N" help:"Run this many flows at once."`
	Timeout     time.Duration `default:"10s" help:"How long a step waits for its target or its effect."`
	reportFlags `embed:""`
}

func (c *replayCommand) options(e *env) (o replay.Options, err error) {
	switch {
	case c.Parallel < 1 || c.Parallel > maxParallel:
		return o, fmt.Errorf("--parallel takes a number from 1 to %d", maxParallel)
	case c.Timeout < time.Millisecond || c.Timeout > maxPatience:
		return o, fmt.Errorf("--timeout takes a time of up to %v, such as 30s", maxPatience)
	case e.Extension || e.Session != "":
		return o, errors.New("replay runs each flow in a new isolated session, so it takes neither --extension nor --session; --storage-state gives it logins")
	}
	o = replay.Options{BaseURL: c.BaseURL, Parallel: c.Parallel, Patience: c.Timeout, Evidence: c.Report != ""}
	o.Vars, err = flow.ParseVars(c.Var)
	if err != nil {
		return o, err
	}
	o.Dir, err = os.Getwd()
	if err != nil {
		return o, err
	}
	o.Client, err = e.options()
	return o, err
}

func (c *replayCommand) Run(e *env) error {
	o, err := c.options(e)
	if err != nil {
		return err
	}
	flows, err := replay.Load(e.ctx, o, c.Files)
	if err != nil {
		return err
	}
	if err := c.checkPaths(flows, e.Secrets, o.Client.Settings.StorageState); err != nil {
		return err
	}
	run := report.Run{Start: time.Now()}
	run.Results = replay.Run(e.ctx, o, flows, newProgress(flows))
	run.Duration = time.Since(run.Start)
	return cmp.Or(c.write(run), exitStatusOf(run.Results))
}

func exitStatusOf(results []flow.Result) error {
	worst := flow.Passed
	for _, result := range results {
		worst = max(worst, result.Status())
	}
	return map[flow.Status]error{flow.Failed: exitStatus(1), flow.Trouble: exitStatus(2)}[worst]
}
