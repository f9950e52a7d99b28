package input

import (
	"context"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core"
)

// holding is what a dropdown shows as its value.
type holding struct {
	// Field is false for a menu of commands, and for a field that has gone.
	Field bool `json:"field"`
	// Unsure says that it only looks like a field, as a menu with an arrow does.
	Unsure bool     `json:"unsure"`
	Texts  []string `json:"texts"`
}

// shows says whether a label is one of the texts, one of a list of them, or the end of a path.
func (h holding) shows(label string) bool {
	names := append(slices.Clone(h.Texts), strings.Join(h.Texts, " "))
	for _, text := range h.Texts {
		names = append(names, strings.Split(text, ", ")...)
		if at := strings.LastIndex(text, " / "); at >= 0 {
			names = append(names, text[at+len(" / "):])
		}
	}
	_, exact := core.MatchNames(label, names)
	return exact
}

// took says whether a field has taken an option. It may spell its value in another way than its list
// does, or only count its choices. So a new text that stands for the option will do, unless it is another option.
func (h holding) took(o option, before holding, offered []option) bool {
	if !h.Field || o.Link || h.shows(o.Label) {
		return true
	}
	if before.Unsure && slices.Equal(h.Texts, before.Texts) && !slices.ContainsFunc(offered, func(other option) bool { return before.shows(other.Label) }) {
		return true // Its text is a title, and no value.
	}
	cameInstead := func(other option) bool { return h.shows(other.Label) && !before.shows(other.Label) }
	fresh := slices.DeleteFunc(slices.Clone(h.Texts), func(text string) bool { return slices.Contains(before.Texts, text) })
	return core.ShowsChoice(fresh, o.Label) && !before.shows(o.Label) && !slices.ContainsFunc(offered, cameInstead)
}

func (l *customList) holding(ctx context.Context) (h holding, err error) {
	return h, l.owner.Document.Call(ctx, &h, "heldTexts")
}

// verify fails unless the field holds each option that was wanted. marked are those that its list last showed as chosen.
func (l *customList) verify(ctx context.Context, wanted, marked []option) error {
	if _, err := l.shows(ctx); err != nil {
		return err
	}
	now, err := l.holding(ctx)
	if err != nil {
		return err
	}
	for _, o := range wanted {
		if now.took(o, l.before, slices.Concat(l.offered, wanted)) || slices.ContainsFunc(marked, o.is) {
			continue
		}
		var elsewhere bool
		if err := l.owner.Document.Call(ctx, &elsewhere, "showsElsewhere", o.Label); err != nil {
			return err
		}
		if !elsewhere {
			return Incomplete("%s was clicked, but %s does not hold it; it shows %s", core.Quote(o.Label, 80), l.owner, now)
		}
	}
	return nil
}

func (h holding) String() string {
	if len(h.Texts) == 0 {
		return "nothing"
	}
	return core.Quote(strings.Join(h.Texts, " "), 120)
}

// confirmation is the button that an open list waits for.
type confirmation struct {
	// Buttons counts all that the list has beside its options. ID is zero if none of them confirms.
	Buttons int    `json:"buttons"`
	ID      int    `json:"id"`
	Label   string `json:"label"`
	// Ours is false where a command has opened the list, and the button may do much more than choose.
	Ours bool `json:"ours"`
}

// confirm presses the list's OK, if it has one. It returns the options that the list marks as chosen, unless it has yet to accept them.
func (l *customList) confirm(ctx context.Context, last option) (marked []option, err error) {
	if shows, err := l.shows(ctx); err != nil || !shows {
		return nil, err
	}
	var shown []option
	if err := l.owner.Document.Call(ctx, &shown, "listOptions", false); err != nil || !slices.ContainsFunc(shown, last.is) { // A command may have put a question in the list's place.
		return nil, err
	}
	marked = slices.DeleteFunc(shown, func(o option) bool { return !o.Chosen })
	var button confirmation
	switch err := l.owner.Document.Call(ctx, &button, "confirmation"); {
	case err != nil || button.Buttons == 0:
		return marked, err
	case button.ID == 0:
		return nil, nil
	case !button.Ours:
		l.staysOpen = true
		return nil, Incomplete("%s was clicked in what %s opened, which now waits for its button %s", core.Quote(last.Label, 80), l.owner, core.Quote(button.Label, 80))
	}
	if err := l.press(ctx, button.ID); err != nil {
		return nil, err
	}
	if shows, err := l.shows(ctx); err != nil || shows {
		return nil, err
	}
	return marked, nil
}
