package tools

import (
	"cmp"
	"context"
	"time"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/page/input"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

func init() { register(fillForm) }

func fillForm(x *call, a *verb.FillForm) error {
	targets := targetsOf(x.step, engine.ToFill)
	fills := make([]*typing, len(a.Fields))
	newFill := func(texts, secrets []string) input.Action {
		return &input.Fill{Value: texts[0], Whole: x.isWholeChoice(texts[0]), Secrets: secrets, Note: x.typedInSecretField}
	}
	for i, f := range a.Fields {
		var err error
		targets[i].Choice = f.Value
		fills[i], err = newTyping(x.client.secrets, newFill, f.Value)
		if err != nil {
			return err
		}
	}
	// Only the first field is resolved ahead: a later one may not be there until those before it are filled.
	act := action{targets: targets[:1], extraTime: time.Duration(len(targets)) * (time.Second + x.patience(matchLimit))}
	act.kind = engine.Typing
	for _, f := range a.Fields {
		if f.Value != "true" && f.Value != "false" {
			act.entered = append(act.entered, f.Value)
		}
	}
	var filled []page.Element
	// notes has what each field made of its text at once.
	notes := make([]event.Event, len(targets))
	act.do = func(ctx context.Context, v *visit, elements []page.Element) error {
		if err := checkRefs(ctx, v, targets[1:]); err != nil {
			return err
		}
		for i, t := range targets {
			var err error
			e := elements[0]
			if i > 0 {
				e, err = resolveLaterField(ctx, v, t, filled)
			}
			filled = append(filled, e)
			if err == nil && e.Choice != "" { // A flow gets the whole label too.
				a.Fields[i].Value = e.Choice
				fills[i], err = newTyping(x.client.secrets, newFill, e.Choice)
			}
			if err == nil {
				notes[i], err = fillField(ctx, v, e, fills[i])
			}
			if err != nil && i > 0 {
				v.reply.tell(event.FieldsFilled{Done: i, Total: len(targets)})
			}
			if err != nil {
				return err
			}
		}
		if last := len(fills) - 1; fills[last].Action.(*input.Fill).Typed() {
			input.LeaveAndReturn(ctx, filled[last])
		}
		return nil
	}
	act.afterSettling = func(ctx context.Context, v *visit, _ []page.Element) error {
		return checkFilled(ctx, v, filled, notes)
	}
	return act.run(x)
}

// checkFilled fails if a field no longer holds its value, and tells of those that have formatted theirs.
func checkFilled(ctx context.Context, v *visit, filled []page.Element, notes []event.Event) error {
	for i, e := range filled {
		note, err := input.FilledOutcome(ctx, e)
		if err != nil {
			return err
		}
		if note = cmp.Or(note, notes[i]); note != nil {
			v.reply.tell(note)
		}
	}
	return nil
}

// checkRefs refuses a form with a stale ref before any of it is filled.
func checkRefs(ctx context.Context, v *visit, targets []engine.Target) (err error) {
	var q engine.Check
	for _, t := range targets {
		if t.IsRef() {
			q.Targets = append(q.Targets, t)
		}
	}
	if len(q.Targets) > 0 {
		_, err = v.elements(ctx, q)
	}
	return err
}

// resolveLaterField waits for a field that those before it may yet enable.
// It refuses a name that reaches one of those.
func resolveLaterField(ctx context.Context, v *visit, t engine.Target, filled []page.Element) (page.Element, error) {
	e, err := resolve(ctx, v, t)
	if err != nil {
		return e, err
	}
	for _, earlier := range filled {
		if earlier.Doc == e.Doc && earlier.ID == e.ID && (!t.IsRef() || !earlier.Target.IsRef()) {
			return e, e.Refuse("is the field of both %s and %s", core.Quote(earlier.Target.Text, 60), core.Quote(t.Text, 60))
		}
	}
	if !e.Disabled {
		return e, nil
	}
	if err := v.tab.Settler.Settle(ctx, e); err != nil {
		return e, err
	}
	return v.recheck(ctx, e)
}

// fillField waits after a choice, which other fields may depend on, and fails if a field did not keep its text.
// It returns a notice if the field has formatted that.
func fillField(ctx context.Context, v *visit, e page.Element, fill *typing) (note event.Event, err error) {
	v.evidence().filled(e)
	if err := perform(ctx, v, enabledOnly{fill}, e); err != nil {
		return nil, err
	}
	v.draft.FilledField()
	done := fill.Action.(*input.Fill)
	switch {
	case done.Chose():
		if err = v.tab.Settler.Settle(ctx, e); err == nil {
			err = done.CheckChoice(ctx, e)
		}
	case done.Typed():
		note, err = input.TypedOutcome(ctx, e, false)
	}
	if err == nil {
		input.KeepFilled(ctx, e, done.Typed())
	}
	return note, err
}
