package tools

import (
	"encoding/json"
	"errors"
	"slices"

	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/flow"
)

type flowArgs struct {
	Action string   `json:"action" arg:"" need:"" of:"start,save,run"`
	File   string   `json:"file,omitempty" arg:"" optional:""`
	Var    []string `json:"var,omitempty" sep:"none" help:"NAME=VALUE for a {{NAME}} in the flow that is run."`
	OnTab
}

func (a *flowArgs) check() error {
	switch {
	case (a.File == "") != (a.Action == "start"):
		return errors.New("flow takes start, save FILE or run FILE")
	case len(a.Var) > 0 && a.Action != "run":
		return errors.New("only flow run takes --var")
	}
	return nil
}

func flowTool(x *call, a *flowArgs) error {
	if err := a.check(); err != nil {
		return err
	}
	if a.Action != "run" {
		return recordingTool(x, a)
	}
	tool, _ := find("flow")
	args, _ := json.Marshal(a) // It has only texts.
	return runSteps(x, OnTab{}, []parsedStep{{Tool: tool, args: args}}, func(_ int, cause error) error { return cause })
}

// flowToRun returns the arguments of a step that runs a flow.
func (s parsedStep) flowToRun() (a flowArgs, isFlow bool) {
	return a, s.Name == "flow" && json.Unmarshal(s.args, &a) == nil && a.Action == "run"
}

// FlowLoader returns a loader that knows the steps which run a flow.
func FlowLoader(dir string, vars flow.Vars) flow.Loader {
	return flow.Loader{Dir: dir, Vars: vars, Runs: func(words []string) (string, []string, error) {
		if verbOf(words[0]) != "flow" {
			return "", nil, nil
		}
		s, err := parseStep(words)
		if err != nil {
			return "", nil, err
		}
		a, isFlow := s.flowToRun()
		if !isFlow || a.PageName != "" {
			return "", nil, errors.New("within a flow, flow takes only run FILE and --var")
		}
		return a.File, a.Var, a.check()
	}}
}

// runFlow checks a flow whole and runs it. What its own expectations found is no news.
func (r *stepRun) runFlow(a flowArgs) error {
	x := r.outer
	all, err := loadFlow(x, a)
	if err != nil {
		return event.Refuse("%v. None of the flow was run", err)
	}
	restore, err := x.client.tabs.within(a.OnTab)
	if err != nil {
		return err
	}
	defer restore()
	record := recordFlowRun(x, a, all)
	for _, s := range all {
		from := len(r.told)
		if err := r.step(s, false).err; err != nil {
			return event.StoppedInFlow{Place: s.inFlow.place, Verb: s.Name, Err: err}
		}
		r.told = append(r.told[:from], slices.DeleteFunc(slices.Clone(r.told[from:]), isRoutine)...)
	}
	record()
	r.told = append(r.told, event.FlowRan{File: a.File, Steps: len(all)})
	return nil
}

func loadFlow(x *call, a flowArgs) ([]parsedStep, error) {
	if err := a.check(); err != nil {
		return nil, err
	}
	vars, err := flow.ParseVars(a.Var)
	if err != nil {
		return nil, err
	}
	loader := FlowLoader(x.policy.Dir, vars)
	loader.Locate = x.policy.CheckRead
	written, err := loader.Load(a.File)
	if err != nil {
		return nil, err
	}
	return prepareFlow(x, written, flowSettings{Vars: vars})
}

func isRoutine(e event.Event) bool {
	switch e.(type) {
	case event.Expected, event.Matched, event.Message, event.DialogAnswered:
		return true
	}
	return false
}
