package tools

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/flow"
	"github.com/tabdelta/tabdelta/native/internal/session"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

func init() { register(runOrRecordFlow) }

// A flow has nobody to try again for it, so its steps wait this long for a slow page.
const flowPatience = 10 * time.Second

// flowContext is what a step has from its flow.
type flowContext struct {
	// folder is where the step's paths start.
	folder   string
	patience time.Duration
	// evidence is nil unless a report is to show the step.
	evidence *evidence
	// written is the step as its flow has it. With the flow's settings, it gives the steps of an each their variables.
	written  flow.Step
	settings flow.Settings
	// row is nil unless the step is one of a row of an each.
	row *rowContext
}

// retryTime is how long a refused step is tried again. A step outside a flow, whose context is nil, is tried once.
func (f *flowContext) retryTime() time.Duration {
	if f == nil {
		return 0
	}
	return f.patience
}

// isUnseen says whether a step was written for another run, so that nobody was shown the page for it.
func (f *flowContext) isUnseen() bool { return f != nil && (f.row == nil || !f.row.isGuarded) }

// patience is how long the call waits for what is not there yet: the usual time, or its flow's.
func (x *call) patience(usual time.Duration) time.Duration {
	return cmp.Or(x.inFlow.retryTime(), usual)
}

// mayPassLater says whether a flow's step is worth another try. A refusal has done
// nothing, and a button may be disabled or covered only until the page is ready.
func mayPassLater(err error) bool {
	code := event.CodeOf(err)
	return event.IsRefusal(err) && code != event.Unmet && code != event.Invalid || errors.As(err, new(session.NoTabError))
}

func runOrRecordFlow(x *call, a *verb.Flow) error {
	switch a.Action {
	case "start":
		x.client.recording.Start()
		x.reply.tell(event.FlowStarted{})
		return nil
	case "save":
		saved, err := x.client.recording.Save(a.File, x.policy)
		if err == nil {
			x.reply.tell(saved)
		}
		return err
	}
	return runSteps(x, verb.OnTab{}, []verb.Step{x.step}, func(_ int, cause error) error { return cause })
}

// runFlow checks a flow whole and runs it. What its own expectations found is no news.
func (r *stepRun) runFlow(run verb.Step) error {
	x, a := r.outer, run.FlowToRun()
	written, prepared, settings, err := loadFlow(x, a)
	if err != nil {
		return event.Refuse("%v. None of the flow was run", err)
	}
	restore, err := x.client.tabs.within(a.OnTab)
	if err != nil {
		return err
	}
	defer restore()
	record := x.client.recording.ObserveFlow(run, prepared[0], x.policy)
	for i, s := range prepared {
		from := len(r.told)
		inFlow := &flowContext{folder: written[i].Folder, patience: flowPatience, written: written[i], settings: settings}
		if err := r.step(plannedStep{Step: s, inFlow: inFlow}, false).err; err != nil {
			return event.StoppedInFlow{Place: written[i].Place(), Verb: s.Name, Err: err}
		}
		r.told = append(r.told[:from], slices.DeleteFunc(slices.Clone(r.told[from:]), isRoutine)...)
	}
	record()
	r.told = append(r.told, event.FlowRan{File: a.File, Steps: len(prepared)})
	return nil
}

func loadFlow(x *call, a *verb.Flow) (written []flow.Step, prepared []verb.Step, settings flow.Settings, err error) {
	settings.Vars, err = flow.ParseVars(a.Var)
	if err == nil {
		written, err = flow.Loader{Dir: x.policy.Dir, Vars: settings.Vars, Locate: x.policy.CheckRead}.Load(a.File)
	}
	if err == nil {
		prepared, err = flow.Prepare(written, settings, x.client.secrets, x.policy)
	}
	return written, prepared, settings, err
}

func isRoutine(e event.Event) bool {
	switch e.(type) {
	case event.Expected, event.Matched, event.Message, event.DialogAnswered:
		return true
	}
	return false
}
