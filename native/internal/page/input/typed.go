package input

import (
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
	return Incomplete("%s holds %s, which is not what was typed; type a value that it takes", field, core.Quote(h.Value, 200))
}

// TypedOutcome fails if the field that was last typed into has made another text of what it got. It returns a notice
// if the field has only formatted it, or holds more than it draws. settled says that the page has had time to answer.
func TypedOutcome(ctx context.Context, e page.Element, settled bool) (event.Event, error) {
	switch held := lastTyped(ctx, e.Document, settled); {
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
