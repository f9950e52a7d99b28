package tools

import (
	"cmp"
	"encoding/json"
	"errors"
	"time"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/flow"
)

// replayCalls serve the command replay.
var replayCalls = map[string]func(*call, flow.Replay) error{flow.CheckCall: checkReplay, flow.StartCall: startReplay, flow.StepCall: replayStep}

// serveReplay masks the variables as secrets are, since any of them may be a password.
func serveReplay(x *call, arguments []byte, serve func(*call, flow.Replay) error) error {
	var a flow.Replay
	if err := json.Unmarshal(arguments, &a); err != nil {
		return err
	}
	for name, value := range a.Vars {
		x.client.secrets.Masker.Add(name, value)
	}
	return serve(x, a)
}

func checkReplay(x *call, a flow.Replay) error { return a.Check(x.client.secrets, x.policy) }

func startReplay(x *call, _ flow.Replay) error {
	_, err := x.client.member.Keeper().Ready(x.ctx)
	return err
}

func replayStep(x *call, a flow.Replay) error {
	if len(a.Steps) != 1 {
		return errors.New("a replay runs one step a call")
	}
	step, err := a.Steps[0].Prepare(a.Settings, x.client.secrets)
	if err != nil {
		return err
	}
	x.listener.hearsAll = true
	inFlow := &flowContext{folder: a.Steps[0].Folder, patience: cmp.Or(a.Patience, flowPatience), written: a.Steps[0], settings: a.SettingsUnder(x.policy)}
	if a.Evidence {
		inFlow.evidence = &evidence{x: x, step: step}
	}
	r, start := newStepRun(x), time.Now()
	reply := r.step(plannedStep{Step: step, inFlow: inFlow}, a.Evidence)
	outcome := flow.Outcome{Status: flow.Passed, Duration: time.Since(start), Diff: x.mask(r.change)}
	outcome.Output = x.lines(append(r.told, r.status...)...)
	if reply.err != nil {
		outcome.Status, outcome.Failure = flow.Failed, failureOf(x, reply.err)
		for _, e := range r.told {
			if _, isRow := e.(event.RowFailed); isRow {
				outcome.Failure.Matches = append(outcome.Failure.Matches, x.lines(e))
			}
		}
	}
	if a.Evidence {
		inFlow.evidence.complete(r, &outcome)
	}
	x.reply.exact, err = json.Marshal(outcome)
	return err
}

// failureOf words an error for the author of a flow, who has no snapshot and no refs.
func failureOf(x *call, err error) flow.Failure {
	redact := func(text string) string { return x.mask(x.client.secrets.Redact(text)) }
	refusal, ok := errors.AsType[*engine.Refusal](err)
	worded, isWorded := errors.AsType[*event.Error](err)
	if !ok || !isWorded || refusal.Code != engine.Missing && refusal.Code != engine.Ambiguous {
		return flow.Failure{Cause: redact(err.Error())}
	}
	failure := flow.Failure{Cause: redact(worded.Cause)}
	if refusal.Code == engine.Ambiguous {
		failure.Cause += "; add --in or --nth"
	}
	for _, c := range refusal.Candidates {
		c.Ref = ""
		if refusal.Code == engine.Ambiguous {
			failure.Matches = append(failure.Matches, x.lines(event.Candidate{PrintedLine: c.String()}))
		} else {
			failure.Nearest = append(failure.Nearest, redact(c.String()))
		}
	}
	return failure
}
