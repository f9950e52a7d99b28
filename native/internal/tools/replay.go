package tools

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/tabdelta/tabdelta/native/internal/disk"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/flow"
)

// The calls by which the command replay runs a flow. They are no tools, so no agent is offered them.
const (
	// ReplayCheck refuses steps that could not run. It needs no browser.
	ReplayCheck = "replay:check"
	// ReplayStart opens the client's session.
	ReplayStart = "replay:start"
	// ReplayStep runs one step. Its text is a flow.Outcome as JSON, and its image that one's picture.
	ReplayStep = "replay:step"
)

// ReplayArgs are the arguments of those calls.
type ReplayArgs struct {
	// File is the flow that the person named.
	File  string
	Steps []flow.Step
	flowSettings
	// Evidence asks for what a report shows of a step.
	Evidence bool
}

func replayCalls(name string) func(*call, ReplayArgs) error {
	return map[string]func(*call, ReplayArgs) error{ReplayCheck: checkReplay, ReplayStart: startReplay, ReplayStep: replayStep}[name]
}

// serveReplay masks the variables as secrets are, since any of them may be a password.
func serveReplay(x *call, raw []byte, serve func(*call, ReplayArgs) error) error {
	var a ReplayArgs
	if err := json.Unmarshal(raw, &a); err != nil {
		return err
	}
	for name, value := range a.Vars {
		x.client.secrets.Masker.Add(name, value)
	}
	return serve(x, a)
}

// checkReplay holds the flows that a flow runs to the files that a step may read, and to those beside it.
func checkReplay(x *call, a ReplayArgs) error {
	policy := x.policy
	folder := disk.Resolve(policy.Dir, filepath.Dir(a.File))
	policy.UploadFolders = append(slices.Clone(policy.UploadFolders), folder)
	checked := map[string]bool{a.File: true}
	for _, s := range a.Steps {
		if checked[s.File] {
			continue
		}
		if _, err := policy.CheckRead(s.File); err != nil {
			return flow.Error{Place: a.File, Cause: fmt.Errorf("it runs a flow that it may not read: %w", err)}
		}
		checked[s.File] = true
	}
	_, err := prepareFlow(x, a.Steps, a.flowSettings)
	return err
}

func startReplay(x *call, _ ReplayArgs) error {
	_, err := x.client.member.Keeper().Ready(x.ctx)
	return err
}

// adviceForAgents takes out of a cause what the reader of a replay cannot follow.
var adviceForAgents = strings.NewReplacer("; look with snapshot", "", "give a ref, or add in or nth", "add --in or --nth")

func replayStep(x *call, a ReplayArgs) error {
	if len(a.Steps) != 1 {
		return errors.New("a replay runs one step a call")
	}
	s, _, err := prepareStep(x, a.Steps[0], a.flowSettings)
	if err != nil {
		return err
	}
	if a.Evidence {
		s.inFlow.evidence = &evidence{x: x, step: s}
	}
	r, start := newStepRun(x), time.Now()
	reply := r.step(s, a.Evidence)
	outcome := flow.Outcome{Status: flow.Passed, Duration: time.Since(start), Diff: x.mask(r.change)}
	outcome.Output = x.mask(strings.Join(event.Lines(append(r.told, r.status...)), "\n"))
	if reply.err != nil {
		outcome.Status, outcome.Failure = flow.Failed, x.redact(adviceForAgents.Replace(reply.err.Error()))
		for _, e := range reply.notices {
			if match, ok := e.(event.FromEngine); ok {
				outcome.Failure += "\n" + x.mask(match.Line())
			}
		}
	}
	if a.Evidence {
		s.inFlow.evidence.complete(r, &outcome)
	}
	x.reply.exact, err = json.Marshal(outcome)
	return err
}
