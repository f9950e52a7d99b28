package tools

import (
	"context"
	"errors"
	"time"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/page/input"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

// matchLimit is how long a name with no match is looked for, outside a flow.
const matchLimit = 2 * time.Second

// targetsOf returns those of a step as the engine takes them. use says which elements suit the verb.
func targetsOf(step verb.Step, use engine.Use) (targets []engine.Target) {
	for _, t := range step.Targets() {
		targets = append(targets, engine.Target{Text: t.Text, In: t.In, Nth: t.Nth, Exact: t.Exact, Use: use})
	}
	return targets
}

func isNoMatch(err error) bool { return event.CodeOf(err) == event.NoMatch }

// resolve returns the element of a target. A ref must still mean what the agent
// was shown. A name that matches nothing is awaited for a moment.
func resolve(ctx context.Context, v *visit, t engine.Target) (page.Element, error) {
	// A row may show its actions only under the pointer.
	return awaitMatch(ctx, v, t, func(row engine.Element) {
		if rows, err := v.caller().Bind(row); err == nil {
			_ = input.HoverAndRest(ctx, rows[0]) // If that fails, so does the next look.
		}
	})
}

// awaitMatch is resolve without the pointer. onRow, if not nil, hears of the row that lacks the name.
func awaitMatch(ctx context.Context, v *visit, t engine.Target, onRow func(engine.Element)) (e page.Element, err error) {
	find := func() (err error) {
		e, err = v.check(ctx, t, v.draft.WantsName(t))
		return err
	}
	err = find()
	if refusal, ok := errors.AsType[*engine.Refusal](err); ok && refusal.Row != nil && onRow != nil {
		onRow(*refusal.Row)
	}
	if isNoMatch(err) {
		err = await(ctx, v.patience(matchLimit), isNoMatch, find)
	}
	if err != nil {
		v.tellMatches(err)
		return e, err
	}
	v.recordTarget(ctx, e)
	if e.Words.Text != "" && e.Role == "textbox" {
		v.reply.tell(event.MatchedWords{Words: e.Words.Text, Editor: e.String()})
	} else if e.Inexact {
		v.reply.tell(event.Matched{Role: e.Role, Name: e.Name, In: e.InPart})
	}
	if e.Choice != "" {
		v.reply.tell(event.Matched{Role: "option", Name: e.Choice})
	}
	return e, nil
}

// resolveAll is resolve for each of some targets.
func resolveAll(ctx context.Context, v *visit, targets []engine.Target) ([]page.Element, error) {
	elements := make([]page.Element, len(targets))
	for i, t := range targets {
		var err error
		elements[i], err = resolve(ctx, v, t)
		if err != nil {
			return nil, err
		}
	}
	return elements, nil
}

// recordTarget shows the recording the element that a target has found.
func (v *visit) recordTarget(ctx context.Context, e page.Element) {
	v.draft.Found(ctx, e, func(q engine.ExpectTarget) (engine.FoundTarget, error) { return ask(ctx, v, q) })
}
