package recording

import (
	"context"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/redact"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

const maxNotedNameChars = 120

// FoundTarget is a target as it was given, and as a flow is to give it.
type FoundTarget struct {
	Given   engine.Target
	Durable engine.Durable
}

// Lookup has the engine find a target in the step's tab.
type Lookup func(engine.ExpectTarget) (engine.FoundTarget, error)

// Targets returns those that the step has found so far.
func (d *Draft) Targets() []FoundTarget {
	if d == nil {
		return nil
	}
	return d.targets
}

// WantsName says whether the engine is to name a target's element. A selector is the agent's own choice, and stays.
func (d *Draft) WantsName(t engine.Target) bool {
	return d != nil && t.Selector() == "" && !d.recording.isFull()
}

// Found notes the element of the step's next target. For one that no words single out, it asks the page for a selector.
func (d *Draft) Found(ctx context.Context, e page.Element, lookup Lookup) {
	if d == nil {
		return
	}
	durable := e.Durable
	isWeak := durable.Target == "" || durable.Nth != 0 || durable.Target == e.Role+":" && durable.In == ""
	if isWeak && d.WantsName(e.Target) && e.Target.IsRef() {
		durable = bySelector(ctx, e, lookup)
	}
	if n := len(d.targets); n > 0 && n == len(d.step.Targets()) { // An expectation finds its target again at each look.
		d.targets = d.targets[:n-1]
	}
	d.targets = append(d.targets, FoundTarget{e.Target, durable})
}

// bySelector returns a selector that singles an element out. Failing that it returns the element's name, or else its path.
func bySelector(ctx context.Context, e page.Element, lookup Lookup) engine.Durable {
	var selectors []string
	if e.Call(ctx, &selectors, "steadySelectors") != nil {
		return e.Durable
	}
	// The last selector is the element's path.
	for i, selector := range selectors {
		isPath := i == len(selectors)-1
		if isPath && e.Durable.Target != "" {
			break
		}
		found, err := lookup(engine.ExpectTarget{Target: e.Target, Durable: true, DurableBy: selector})
		if durable := found.Element.Durable; err == nil && (isPath || durable.Target != "" && durable.Nth == 0) {
			durable.Varies = durable.Varies || isPath
			return durable
		}
	}
	return e.Durable
}

// forFlow returns the target that the flow is to give, and what its reader should know of it, if anything.
func (f FoundTarget) forFlow() (target verb.Target, note string) {
	given, d := f.Given, f.Durable
	switch {
	case given.IsRef() && d.Target == "":
		return verb.Target{Text: given.Text}, "No name or selector was found for this element. Put one in the place of its ref."
	case d.Target == "" || d.Nth != 0 && d.Nth != given.Nth && !given.IsRef():
		return verb.Target{Text: given.Text, Narrow: verb.Narrow{In: given.In, Nth: given.Nth, Exact: given.Exact}}, ""
	case d.Nth != 0 && (given.IsRef() || given.Nth == 0):
		note = "Only its position tells this element from its twins, so a new order would pick another."
	case d.Varies:
		note = "This target has a part that may differ next time."
	case d.Whole != "":
		note = "A part of the name " + core.Quote(d.Whole, maxNotedNameChars) + "."
	}
	return verb.Target{Text: withoutControls(d.Target), Narrow: verb.Narrow{In: withoutControls(d.In), Nth: d.Nth, Exact: d.Exact}}, note
}

// withoutControls puts a space for each control character of a name. Both only part its words.
func withoutControls(name string) string {
	return strings.Join(strings.FieldsFunc(name, redact.IsControl), " ")
}

// withDurableTargets returns the steps that do in another run what the draft's step has done.
func (d *Draft) withDurableTargets() (steps []notedStep) {
	found := d.targets
	if d.filled > 0 {
		found = found[:d.filled]
	}
	targets, notes := make([]verb.Target, len(found)), make([]string, len(found))
	for i, f := range found {
		targets[i], notes[i] = f.forFlow()
	}
	for _, s := range d.step.ForFlow().WithTargets(targets) {
		n := min(len(s.Targets()), len(notes))
		steps = append(steps, notedStep{s, slices.DeleteFunc(notes[:n], func(note string) bool { return note == "" })})
		notes = notes[n:]
	}
	return steps
}
