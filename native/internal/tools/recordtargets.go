package tools

import (
	"context"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/page"
)

// This file puts durable names in the place of a recorded step's targets.

// foundTarget is a target as it was given, and as a flow is to give it.
type foundTarget struct {
	given   target
	durable engine.Durable
}

// wantsName says whether the engine is to name a target's element. A selector is the agent's own choice, and stays.
func (d *draft) wantsName(t target) bool {
	return d != nil && t.forEngine().Selector() == "" && !d.x.client.recording.isFull()
}

// found notes the element of a target. For one that no words single out, it asks the page for a selector.
func (d *draft) found(ctx context.Context, v *visit, t target, e page.Element) {
	if d == nil {
		return
	}
	durable := e.Durable
	isWeak := durable.Target == "" || durable.Nth != 0 || durable.Target == e.Role+":" && durable.In == ""
	if isWeak && d.wantsName(t) && t.isRef() {
		durable = bySelector(ctx, v, t, e)
	}
	d.targets = append(d.targets, foundTarget{t, durable})
}

// bySelector returns a selector that singles an element out. Failing that it returns the element's name, or else its path.
func bySelector(ctx context.Context, v *visit, t target, e page.Element) engine.Durable {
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
		found, err := ask(ctx, v, engine.ExpectTarget{Target: t.forEngine(), Durable: true, DurableBy: selector})
		if durable := found.Element.Durable; err == nil && (isPath || durable.Target != "" && durable.Nth == 0) {
			durable.Varies = durable.Varies || isPath
			return durable
		}
	}
	return e.Durable
}

// written returns the target for the flow, and what a reader should know of it.
func (f foundTarget) written() (text string, narrow Narrow, notes []string) {
	d := f.durable
	switch {
	case f.given.isRef() && d.Target == "":
		return f.given.text, Narrow{}, []string{"No name or selector was found for this element. Put one in the place of its ref."}
	case d.Target == "" || d.Nth != 0 && d.Nth != f.given.Nth && !f.given.isRef():
		return f.given.text, f.given.Narrow, nil
	case d.Nth != 0 && (f.given.isRef() || f.given.Nth == 0):
		notes = append(notes, "Only its position tells this element from its twins, so a new order would pick another.")
	case d.Varies:
		notes = append(notes, "This target has a part that may differ next time.")
	case d.Whole != "":
		notes = append(notes, "A part of the name "+core.Quote(d.Whole, 2*maxNoteChars)+".")
	}
	return d.Target, Narrow{d.In, d.Nth, d.Exact}, notes
}

const maxNoteChars = 60

// withNames returns the step with names for its targets, and without what only concerned its reply.
func (d *draft) withNames() []plannedStep {
	s := plannedStep{tool: d.tool, args: d.args}
	for _, field := range []string{"SnapshotID", "View"} {
		if value := argument(d.args, field); value.IsValid() {
			value.SetZero()
		}
	}
	found := d.targets
	name := func(text *string, narrow *Narrow) {
		if len(found) > 0 && found[0].given.text == *text {
			var notes []string
			*text, *narrow, notes = found[0].written()
			s.notes, found = append(s.notes, notes...), found[1:]
		}
	}
	switch a := d.args.(type) {
	case *fillFormArgs:
		return d.formSteps(a)
	case *dragArgs:
		a.placeTarget()
		onto := Narrow{a.TargetIn, a.TargetNth, a.Exact}
		name(&a.SourceRef, &a.Narrow)
		name(&a.TargetRef, &onto)
		a.TargetIn, a.TargetNth = onto.In, onto.Nth
		a.Exact = (a.Exact || a.SourceRef == "") && (onto.Exact || a.TargetRef == "")
	case *expectArgs:
		return d.expectSteps(a)
	case *keyboardArgs:
		if a.Action != "press" && a.Text != "" {
			a.Key, a.Text = a.Text, ""
		}
	case *scrollArgs:
		if name(&a.Ref, &a.Narrow); a.Ref == "" {
			a.Ref, a.Direction = a.Direction, ""
		}
	default:
		if ref := argument(a, "Ref"); ref.IsValid() {
			name(ref.Addr().Interface().(*string), argument(a, "Narrow").Addr().Interface().(*Narrow))
		}
	}
	return []plannedStep{s}
}

// formSteps returns a step for each run of fields that are narrowed alike, since a step's words narrow all its fields.
func (d *draft) formSteps(a *fillFormArgs) (steps []plannedStep) {
	var last *fillFormArgs
	for i, f := range a.Fields[:d.filled] {
		text, narrow, notes := d.targets[i].written()
		if last == nil || last.Narrow != narrow {
			last = &fillFormArgs{OnSnapshot: OnSnapshot{Narrow: narrow}}
			steps = append(steps, plannedStep{tool: d.tool, args: last})
		}
		last.Fields = append(last.Fields, Field{Ref: text, Value: f.Value})
		steps[len(steps)-1].notes = append(steps[len(steps)-1].notes, notes...)
	}
	return steps
}

// expectSteps parts an expectation's text from its target, since in holds for both.
func (d *draft) expectSteps(a *expectArgs) (steps []plannedStep) {
	a.placeTarget()
	own := &expectArgs{Target: a.Target, Value: a.Value, State: a.State, Gone: a.Gone, TimeoutMs: a.TimeoutMs, Narrow: a.Narrow}
	if a.Text+a.URL+a.Download+a.Dialog != "" || a.NewTab {
		a.Target, a.Value, a.State, a.Gone = "", nil, "", a.Gone && a.Text != ""
		steps = append(steps, plannedStep{tool: d.tool, args: a})
	}
	s := plannedStep{tool: d.tool, args: own}
	if len(d.targets) > 0 {
		own.Target, own.Narrow, s.notes = d.targets[len(d.targets)-1].written()
	} else if own.Target == "" || IsRef(own.Target) { // A ref that has gone has no name to find.
		return steps
	}
	return append(steps, s)
}
