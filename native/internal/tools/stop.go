package tools

import (
	"slices"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
)

// stoppedBudget is the brief view's for a page on which a step failed. The agent needs its bearings, and has not asked for the page.
const stoppedBudget = 2000

// stopOf says how a step with some targets has failed.
func stopOf(err error, targets []engine.Target) engine.Stop {
	choosesValue := func(t engine.Target) bool { return t.Use == engine.ToChoose || t.Use == engine.ToFill }
	switch code, refusal := event.CodeOf(err), engine.CodeOf(err); {
	case code == event.Unmet:
		return engine.Unexpected
	case refusal == engine.Missing:
		return engine.Unnamed
	case refusal != "" && refusal != engine.Ambiguous: // The page is not what the agent knows, so it has to see that.
		return 0
	case code == event.Ambiguous, code == event.Incomplete, slices.ContainsFunc(targets, choosesValue):
		return engine.Explained
	}
	return engine.Unnamed
}

// isPartOfCause matches a notice that goes with the failure of its step.
func isPartOfCause(e event.Event) bool {
	switch e.(type) {
	case event.Candidate, event.FieldsFilled:
		return true
	}
	return false
}

// tellCause moves such notices up to the failure, which is the reply's first line.
func (r *stepRun) tellCause() {
	for _, e := range r.told {
		if isPartOfCause(e) {
			r.outer.reply.tell(e)
		}
	}
	r.told = slices.DeleteFunc(r.told, isPartOfCause)
}
