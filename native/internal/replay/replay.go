// Package replay runs flows with no model: each as a client of its own, in a
// new isolated session, one call a step. It knows nothing of how results are shown.
package replay

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/tabdelta/tabdelta/native/client"
	"github.com/tabdelta/tabdelta/native/internal/flow"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

// maxPictures bounds the memory of a flow that is running.
const maxPictures = 300

// Options hold for all flows of a run.
type Options struct {
	Client client.Options
	// Dir is where the flows' paths start.
	Dir     string
	Vars    flow.Vars
	BaseURL string
	// Patience is how long a step waits for a slow page. Zero is the default.
	Patience time.Duration
	// Parallel is how many flows run at once.
	Parallel int
	// Evidence asks for each step's picture, diff and errors.
	Evidence bool
}

// Flow is one that was read and checked.
type Flow struct {
	File string
	args flow.Replay
}

// Steps are the flow's, with those of the flows that it runs.
func (f Flow) Steps() []flow.Step { return f.args.Steps }

// Progress hears how a run goes. Flows are numbered by their places, and its methods may be called at once.
type Progress interface {
	// Step says that a flow's step starts.
	Step(number, step int)
	Done(number int, result flow.Result)
}

// Load reads the files and has the daemon check them, under the client's permissions. Nothing runs.
func Load(ctx context.Context, o Options, files []string) ([]Flow, error) {
	checking := o.Client
	checking.Name, checking.Isolated, checking.Session, checking.Proxy, checking.Settings.StorageState = "", false, "", "", ""
	c := client.New(checking)
	defer c.Close()
	flows := make([]Flow, len(files))
	faults := make([]error, len(files))
	for i, file := range files {
		flows[i], faults[i] = read(o, file)
		if faults[i] != nil {
			continue
		}
		result, err := c.Call(ctx, flow.CheckCall, flows[i].args)
		if err != nil {
			return nil, err
		}
		faults[i] = failureOf(result)
	}
	return flows, errors.Join(faults...)
}

func read(o Options, file string) (f Flow, err error) {
	f = Flow{File: file, args: flow.Replay{File: file, Evidence: o.Evidence, Settings: flow.Settings{Vars: o.Vars, Patience: o.Patience}}}
	f.args.Steps, err = flow.Loader{Dir: o.Dir, Vars: o.Vars}.Load(file)
	if err == nil && o.BaseURL != "" {
		f.args.Base, err = flow.NewBase(addresses(f.args.Steps, o.Vars), o.BaseURL)
	}
	return f, err
}

func addresses(all []flow.Step, vars flow.Vars) (urls []string) {
	for _, s := range all {
		step, _ := s.Parse(vars) // The daemon's check says what is wrong with it.
		switch a := step.Args.(type) {
		case *verb.Navigate:
			if host, _, _ := strings.Cut(strings.Replace(a.URL, "://", "", 1), "/"); !strings.Contains(host, "{{") { // A cell gives that host.
				urls = append(urls, a.URL)
			}
		case *verb.Each:
			inner, _ := flow.Loader{Dir: s.Folder, Vars: vars}.LoadEach(a, s)
			urls = append(urls, addresses(inner, vars)...)
		}
	}
	return urls
}

func failureOf(result client.Result) error {
	if !result.IsError {
		return nil
	}
	return errors.New(strings.TrimPrefix(result.Text, "error: "))
}

// Run runs the flows and returns their results, in their order. If the context ends, the rest are in trouble.
// Each flow has a goroutine, and all have ended when Run returns.
func Run(ctx context.Context, o Options, flows []Flow, progress Progress) []flow.Result {
	results := make([]flow.Result, len(flows))
	slots := make(chan struct{}, max(o.Parallel, 1))
	var running sync.WaitGroup
	for number, f := range flows {
		slots <- struct{}{}
		running.Go(func() {
			defer func() { <-slots }()
			results[number] = f.run(ctx, o.Client, func(step int) { progress.Step(number, step) })
			progress.Done(number, results[number])
		})
	}
	running.Wait()
	return results
}

func (f Flow) run(ctx context.Context, options client.Options, starts func(step int)) flow.Result {
	result := flow.Result{File: f.File, Start: time.Now(), Steps: make([]flow.Outcome, len(f.Steps()))}
	for i, s := range f.Steps() {
		result.Steps[i].Step = s
	}
	options.Name, options.Session, options.Isolated = "", "", true
	c := client.New(options)
	defer c.Close()
	// reached is how far the present step has come, if it is one that goes through rows.
	var reached string
	err := f.runSteps(client.WithProgress(ctx, func(line string) { reached = line }), c, result.Steps, func(step int) {
		reached = ""
		starts(step)
	})
	result.Duration = time.Since(result.Start)
	switch {
	case err != nil && ctx.Err() != nil:
		result.Trouble = "the run was interrupted"
	case err != nil:
		result.Trouble = err.Error()
	}
	if err != nil && reached != "" {
		result.Trouble += "; its step had got through " + reached + ", and may have begun the next"
	}
	return result
}

// runSteps fills in the outcomes up to the first failure. Its error is trouble.
func (f Flow) runSteps(ctx context.Context, c *client.Client, outcomes []flow.Outcome, starts func(step int)) error {
	if _, err := f.call(ctx, c, flow.StartCall, nil); err != nil {
		return err
	}
	for i := range outcomes {
		starts(i)
		outcome := &outcomes[i]
		answer, err := f.call(ctx, c, flow.StepCall, f.Steps()[i:i+1])
		if err == nil {
			err = json.Unmarshal([]byte(answer.Text), outcome)
		}
		if err != nil {
			outcome.Status = flow.Trouble
			return outcome.Step.Fail(err)
		}
		if old := i - maxPictures; old >= 0 && outcomes[old].Picture != nil {
			outcomes[old].Picture, outcomes[old].View.Missing = nil, fmt.Sprintf("only a flow's last %d steps keep theirs", maxPictures)
		}
		outcome.Picture = answer.Image
		if outcome.Status != flow.Passed {
			break
		}
	}
	return nil
}

func (f Flow) call(ctx context.Context, c *client.Client, name string, steps []flow.Step) (client.Result, error) {
	args := f.args
	args.Steps = steps
	result, err := c.Call(ctx, name, args)
	if err != nil {
		return result, err
	}
	return result, failureOf(result)
}
