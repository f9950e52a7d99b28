package input

import (
	"context"
	"regexp"

	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page"
)

// A date in seven parts may need two rounds.
const maxDateInputs = 14

// dateLike matches a short text that may be a date or a time. Only such a text costs a look for a picker.
var dateLike = regexp.MustCompile(`^[^\n\t]{0,20}(\d[-/.] ?\d\d?[-/.] ?\d|\d:\d\d|\d{4}-\d\d\b|\pL\.?,? \d{4}\b|\d, \d{4}\b)[^\n\t]{0,40}$`)

// Write is Type for a field that may be a picker, a mask or a date in parts.
type Write struct{ Type }

// dateInput is what an Entry of dates/entry.js yields. One of the two is set.
type dateInput struct {
	Keys  string `json:"keys"`
	Whole string `json:"whole"`
}

func (w Write) mayBeDate() bool {
	return w.Replace == "" && len(w.Secrets) == 0 && dateLike.MatchString(w.Text)
}

// Do enters a date in the field's own way, and types any other text.
func (w Write) Do(ctx context.Context, e page.Element) error {
	var isDate bool
	if w.mayBeDate() {
		if err := e.Call(ctx, &isDate, "beginDate", w.Text); err != nil {
			return err
		}
	}
	if !isDate {
		return w.Type.Do(ctx, e)
	}
	if err := enterDate(ctx, e); event.IsRefusal(err) {
		return Incomplete("%s %s, after typing had begun", e, err)
	} else if err != nil || !w.PressEnter {
		return err
	}
	if _, err := TypedOutcome(ctx, e, false); err != nil {
		return Incomplete("%s. Enter was not pressed", err)
	}
	if err := e.Call(ctx, nil, "focusDate"); err != nil {
		return err
	}
	return Keyboard{e.Tab}.Type(ctx, "\n")
}

// enterDate makes each input that the page scripts ask for.
func enterDate(ctx context.Context, e page.Element) error {
	for range maxDateInputs + 1 {
		var next *dateInput
		if err := e.Document.Call(ctx, &next, "nextDateInput"); err != nil || next == nil {
			return err
		}
		if err := next.send(ctx, Keyboard{e.Tab}); err != nil {
			return err
		}
	}
	return Incomplete("%s did not take the date", e)
}

func (d dateInput) send(ctx context.Context, keys Keyboard) error {
	if d.Whole == "" {
		return keys.Type(ctx, d.Keys)
	}
	if err := keys.insert(ctx, d.Whole); err != nil {
		return err
	}
	// Many pickers read their field only when a key is released. This one means nothing to any.
	return keys.pressNamed(ctx, "Shift")
}
