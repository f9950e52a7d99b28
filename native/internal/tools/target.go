package tools

import (
	"context"
	"regexp"
	"strings"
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

// What a tool does with its target, as engine.Request.Use names it.
const (
	toPoint  = ""
	toWrite  = "write"
	toChoose = "choose"
	toFill   = "fill"
	toUpload = "upload"
	toShow   = "show"
)

// Narrow are the arguments that pick one of the elements with a name.
type Narrow struct {
	In    string `json:"in,omitempty"`
	Nth   int    `json:"nth,omitempty"`
	Exact bool   `json:"exact,omitempty"`
}

// target is a ref, a name or a selector, with what narrows it.
type target struct {
	text, use string
	Narrow
}

// targets returns what a tool points at in a list, which is empty if the text is.
func (n Narrow) targets(text string) []target {
	if text == "" {
		return nil
	}
	return []target{{text, toPoint, n}}
}

var refSpelling = regexp.MustCompile(`(?i)^[\s\[@]*(aria-)?(ref\s*=?\s*)?[er]\d+[\s\]]*$`)

func (t target) isRef() bool { return IsRef(t.text) }

// IsRef says whether a target is a ref.
func IsRef(text string) bool { return refSpelling.MatchString(text) }

// request asks the engine for the target.
func (t target) request(op engine.Op) engine.Request {
	q := engine.Request{Op: op, Refs: []string{t.text}, Names: !t.isRef(), In: t.In, Nth: t.Nth, Exact: t.Exact, Use: t.use}
	if selector, ok := strings.CutPrefix(t.text, "css:"); ok && !strings.HasPrefix(selector, " ") {
		q.Selector = selector
	}
	return q
}

// resolve returns the element of a target. A ref must still mean what the agent
// was shown. A name that matches nothing is awaited for a moment.
func resolve(ctx context.Context, v *visit, t target) (page.Element, error) {
	q := t.request(engine.Check)
	q.Batch, q.Durable = v.batch, v.draft.wantsName(q)
	p, err := v.ask(ctx, q)
	// A row may show its actions only under the pointer.
	if rows, _ := page.Bind(v.tab, p.Targets); p.Missing && len(rows) > 0 {
		_ = input.HoverAndRest(ctx, rows[0]) // If that fails, so does the next look.
	}
	for deadline := time.Now().Add(v.patience); p.Missing && time.Now().Before(deadline) && pause(ctx); {
		p, err = v.ask(ctx, q)
	}
	q.Durable = false // The element is verified with this request again.
	e, err := v.found(q, p, err)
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
