package tools

import (
	"context"
	"errors"
	"time"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/page/input"
)

// A name with no match is looked for this long and this often.
const (
	matchLimit = 2 * time.Second
	pollEvery  = 100 * time.Millisecond
)

// Narrow are the arguments that pick one of the elements with a name.
type Narrow struct {
	In    string `json:"in,omitempty"`
	Nth   int    `json:"nth,omitempty"`
	Exact bool   `json:"exact,omitempty"`
}

// target is a ref, a name or a selector, with what narrows it.
type target struct {
	text string
	use  engine.Use
	Narrow
}

// targets returns what a tool points at in a list, which is empty if the text is.
func (n Narrow) targets(text string) []target {
	if text == "" {
		return nil
	}
	return []target{{text, engine.ToPoint, n}}
}

func (t target) isRef() bool { return IsRef(t.text) }

// IsRef says whether a target is a ref.
func IsRef(text string) bool { return engine.Target{Text: text}.IsRef() }

func (t target) forEngine() engine.Target {
	return engine.Target{Text: t.text, In: t.In, Nth: t.Nth, Exact: t.Exact, Use: t.use}
}

// resolve returns the element of a target. A ref must still mean what the agent
// was shown. A name that matches nothing is awaited for a moment.
func resolve(ctx context.Context, v *visit, t target) (page.Element, error) {
	durable := v.draft.wantsName(t)
	e, err := v.check(ctx, t.forEngine(), durable)
	// A row may show its actions only under the pointer.
	if refusal, ok := errors.AsType[*engine.Refusal](err); ok && refusal.Row != nil {
		if rows, err := v.caller().Bind(*refusal.Row); err == nil {
			_ = input.HoverAndRest(ctx, rows[0]) // If that fails, so does the next look.
		}
	}
	for deadline := time.Now().Add(v.patience); engine.CodeOf(err) == engine.Missing && time.Now().Before(deadline) && pause(ctx); {
		e, err = v.check(ctx, t.forEngine(), durable)
	}
	v.tellMatches(err)
	if err == nil {
		v.draft.found(ctx, v, t, e)
	}
	if err == nil && e.Inexact {
		v.reply.tell(event.Matched{Role: e.Role, Name: e.Name})
	}
	return e, err
}

// resolveAll is resolve for each of some targets.
func resolveAll(ctx context.Context, v *visit, targets []target) ([]page.Element, error) {
	elements := make([]page.Element, len(targets))
	for i, t := range targets {
		var err error
		if elements[i], err = resolve(ctx, v, t); err != nil {
			return nil, err
		}
	}
	return elements, nil
}

// pause waits between two looks, and says whether the call goes on.
func pause(ctx context.Context) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(pollEvery):
		return true
	}
}
