package verb

import (
	"errors"
	"time"
)

// Do runs several steps with one reply.
type Do struct {
	Steps string `json:"steps" arg:"" need:""`
	OnTab
}

// Execute runs a script, which has the other verbs as helpers.
type Execute struct {
	Code      string `json:"code" arg:"" need:""`
	TimeoutMs int    `json:"timeout_ms,omitempty"`
	ToFile
	OnTab
}

// Timeout is how long the script may run.
func (a *Execute) Timeout() time.Duration { return millisecondsOr(a.TimeoutMs, 30*time.Second) }

func (a *Execute) check() error { return checkTimeout(a.TimeoutMs, 10*time.Minute) }

// Flow starts or saves the client's recording, or runs a flow.
type Flow struct {
	Action string   `json:"action" arg:"" need:"" of:"start,save,run"`
	File   string   `json:"file,omitempty" arg:"" optional:"" kind:"varies"`
	Var    []string `json:"var,omitempty" sep:"none" kind:"variable" help:"NAME=VALUE for a {{NAME}} in the flow that is run."`
	OnTab
}

func (a *Flow) check() error {
	switch {
	case (a.File == "") != (a.Action == "start"):
		return errors.New("flow takes start, save FILE or run FILE")
	case len(a.Var) > 0 && a.Action != "run":
		return errors.New("only flow run takes --var")
	}
	return nil
}

func (a *Flow) kind() Kind {
	if a.Action == "run" {
		return InputFile
	}
	return OutputFile
}

// FlowToRun returns the arguments of a step that runs a flow, or nil for any other.
func (s Step) FlowToRun() *Flow {
	if a, ok := s.Args.(*Flow); ok && a.Action == "run" {
		return a
	}
	return nil
}
