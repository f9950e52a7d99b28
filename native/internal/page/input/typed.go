package input

import (
	"cmp"
	"context"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page"
)

// heldText is the Held of typed.js.
type heldText struct {
	Value   string `json:"value"`
	Same    bool   `json:"same"`
	Altered bool   `json:"altered"`
	Lines   int    `json:"lines"`
	Advice  string `json:"advice"`
}

// lastTyped returns what the field that was last typed into holds, or nil if it has gone.
func lastTyped(ctx context.Context, doc *page.Document, settled bool) (held *heldText) {
	if doc.Call(ctx, &held, "typedOutcome", settled) != nil {
		return nil
	}
	return held
}

func (h *heldText) fault(field string) error {
	if h == nil || !h.Altered {
		return nil
	}
	return Incomplete("%s holds %s, which is not what was typed; %s", field, core.Quote(h.Value, 200), cmp.Or(h.Advice, "type a value that it takes"))
}

// TypedOutcome fails if the field that was last typed into has made another text of what it got. It returns a notice
// if the field has only formatted it, or holds more than it draws. settled says that the page has had time to answer.
func TypedOutcome(ctx context.Context, e page.Element, settled bool) (event.Event, error) {
	return outcomeOf(e, lastTyped(ctx, e.Document, settled))
}

// KeepFilled has the page scripts remember what a field of a form has just been given. typed says that it got a text.
func KeepFilled(ctx context.Context, e page.Element, typed bool) {
	_ = e.Call(ctx, nil, "keepFilled", typed) // A field that has gone holds nothing to check.
}

// LeaveAndReturn lets the last field of a form do what it does on losing the focus, which it then gets back.
func LeaveAndReturn(ctx context.Context, e page.Element) {
	_ = e.Document.Call(ctx, nil, "leaveAndReturn") // To leave the field may have ended its document.
}

// FilledOutcome is TypedOutcome for any field since KeepFilled.
func FilledOutcome(ctx context.Context, e page.Element) (event.Event, error) {
	var held *heldText
	if e.Call(ctx, &held, "filledOutcome") != nil {
		held = nil
	}
	if held != nil && held.Advice == "" {
		held.Advice = "it changed as it lost the focus, or as a later field was filled"
	}
	return outcomeOf(e, held)
}

func outcomeOf(e page.Element, held *heldText) (event.Event, error) {
	switch {
	case held == nil || held.Altered:
		return nil, held.fault(e.String())
	case !held.Same && held.Value == e.Value:
		return event.ValueKept{Field: e.String(), Value: held.Value}, nil
	case !held.Same:
		return event.ValueFormatted{Field: e.String(), Value: held.Value}, nil
	case held.Lines > 0:
		return event.EditorChanged{Field: e.String(), Lines: held.Lines}, nil
	}
	return nil, nil
}

// Checked calls enter, which is to put a text in at the document's focus. It refuses a text that
// would replace a value with what was shown of it, and fails if the field makes another text of it.
func Checked(ctx context.Context, doc *page.Document, text string, enter func() error) error {
	const field = "the focused field"
	err := doc.Call(ctx, nil, "expectAtFocus", text)
	if event.IsRefusal(err) {
		return event.Refuse("%s %v", field, err)
	}
	if err == nil {
		err = enter()
	}
	if err != nil {
		return err
	}
	return lastTyped(ctx, doc, false).fault(field)
}
