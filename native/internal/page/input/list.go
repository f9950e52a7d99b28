package input

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page"
)

const (
	// A list that draws only a window of its options is scrolled through for this many windows.
	maxListWindows = 200
	// A list has this long to bring an option within reach. Many are first drawn at no size or
	// off the screen, and on a busy machine they are still so when the page seems to have settled.
	openingLimit = 3 * time.Second
)

// customList works the open list of a widget, which options.js follows.
type customList struct {
	owner page.Element
	by    By
	// searched says that its search field holds text of ours.
	searched bool
	// chosen counts the options that were clicked.
	chosen int
}

// choose clicks the options that a text names, once it has found them all.
func (l *customList) choose(ctx context.Context, text string, opened bool) error {
	first, err := l.settledOptions(ctx)
	if err != nil {
		return err
	}
	texts := splitChoices(first, text, l.by)
	wanted := make([]option, len(texts))
	for i, text := range texts {
		if wanted[i], err = l.find(ctx, text); errors.As(err, new(noListError)) && opened {
			return Incomplete("%s was clicked but opened no list of options", l.owner)
		} else if err != nil {
			return err
		}
	}
	for _, o := range wanted {
		if len(wanted) > 1 { // Finding the others, or choosing them, has changed the list.
			if o, err = l.findAgain(ctx, o); err != nil {
				return err
			}
		}
		if err := l.click(ctx, o); err != nil {
			return err
		}
	}
	return nil
}

// noListError is the refusal of a widget that shows no option at all.
type noListError struct{ error }

func (e noListError) Unwrap() error { return e.error }

func (l *customList) options(ctx context.Context) (all []option, err error) {
	if err := l.owner.Tab.Engine.Recapture(ctx, l.owner); err != nil {
		return nil, err
	}
	return all, l.owner.Document.Call(ctx, &all, "listOptions")
}

func (l *customList) settledOptions(ctx context.Context) ([]option, error) {
	if err := l.owner.Tab.Settler.Settle(ctx, l.owner); err != nil {
		return nil, err
	}
	return l.options(ctx)
}

// find returns the option that a text names, and leaves it among those that
// show. It tries what shows, then the list's search, then scrolling.
func (l *customList) find(ctx context.Context, text string) (option, error) {
	if err := l.clearSearch(ctx); err != nil {
		return option{}, err
	}
	unfiltered, err := l.options(ctx)
	if err != nil {
		return option{}, err
	}
	seen, searchable := unfiltered, false
	if _, exact := matchOptions(seen, text, l.by); !exact && l.by != ByValue {
		if searchable, err = l.search(ctx, text); searchable && err == nil {
			seen, err = l.settledOptions(ctx)
		}
	}
	if found, _ := matchOptions(seen, text, l.by); searchable && len(found) == 0 && err == nil {
		// The search may go by something else than the label.
		seen, err = unfiltered, l.clearSearch(ctx)
	}
	scrolled := false
	if _, exact := matchOptions(seen, text, l.by); !exact && err == nil {
		seen, scrolled, err = l.scan(ctx, text, seen)
	}
	if err != nil {
		return option{}, err
	}
	if len(seen) == 0 && !searchable {
		return option{}, noListError{l.owner.Refuse("shows no options")}
	}
	o, cause := pick(seen, text, l.by)
	if cause != "" {
		return o, l.owner.Refuse("%s", cause)
	}
	if _, exact := matchOptions(seen, text, l.by); scrolled && !exact {
		_, _, err = l.scan(ctx, l.nameOf(o), nil)
	}
	return o, err
}

func (l *customList) nameOf(o option) string {
	if l.by == ByValue {
		return o.Value
	}
	return o.Label
}

// findAgain opens the list again if the last choice has closed it.
func (l *customList) findAgain(ctx context.Context, o option) (option, error) {
	if shows, err := l.shows(ctx); err == nil && !shows && l.chosen > 0 {
		err = followUp(ctx, &Click{}, func() (page.Element, error) { return l.owner, nil })
		if _, settling := l.settledOptions(ctx); errors.Join(err, settling) != nil {
			return o, errors.Join(err, settling)
		}
	}
	return l.find(ctx, l.nameOf(o))
}

// scan scrolls through the list until a text names an option exactly. It returns all the options that it saw.
func (l *customList) scan(ctx context.Context, text string, seen []option) (all []option, scrolled bool, err error) {
	doc := l.owner.Document
	for window := range maxListWindows {
		var moved bool
		if err := doc.Call(ctx, &moved, "scrollList", window == 0); err != nil || !moved && window > 0 {
			return seen, scrolled, err
		}
		if scrolled = scrolled || moved; moved {
			// A list draws its new window a frame after it hears of the scrolling.
			err = errors.Join(doc.Call(ctx, nil, "nextFrame"), doc.Call(ctx, nil, "nextFrame"))
		}
		shown, listing := l.options(ctx)
		if err = errors.Join(err, listing); err != nil {
			return nil, scrolled, err
		}
		for _, o := range shown {
			if !slices.ContainsFunc(seen, func(old option) bool { return old.Label == o.Label && old.Value == o.Value }) {
				seen = append(seen, o)
			}
		}
		if _, exact := matchOptions(shown, text, l.by); exact {
			break
		}
	}
	return seen, scrolled, nil
}

// search types into the list's search field, and says whether it has one.
func (l *customList) search(ctx context.Context, text string) (bool, error) {
	var before *string
	if err := l.owner.Document.Call(ctx, &before, "focusSearch"); err != nil || before == nil {
		return false, err
	}
	keys := Keyboard{l.owner.Tab}
	l.searched = text != ""
	switch {
	case text != "":
		return true, keys.Type(ctx, text)
	case *before != "": // In an empty field the key would remove the last choice.
		return true, keys.pressNamed(ctx, "Backspace")
	}
	return true, nil
}

func (l *customList) clearSearch(ctx context.Context) error {
	if !l.searched {
		return nil
	}
	if _, err := l.search(ctx, ""); err != nil {
		return err
	}
	return l.owner.Tab.Settler.Settle(ctx, l.owner)
}

// click chooses an option that shows, unless a click would undo that, and waits for what follows.
func (l *customList) click(ctx context.Context, o option) error {
	if o.Chosen {
		return nil
	}
	find := func() (page.Element, error) {
		shown, err := l.options(ctx)
		at := slices.IndexFunc(shown, func(now option) bool { return now.Label == o.Label && now.Value == o.Value })
		if err == nil && at < 0 {
			err = l.owner.Refuse("no longer offers %s", listOptions([]option{o}, l.by))
		}
		if err != nil {
			return l.owner, err
		}
		e := l.owner
		e.Element = engine.Element{Ref: e.Ref, Role: e.Role, Name: e.Name, Doc: e.Doc, ID: shown[at].ID, Context: e.Context}
		return e, nil
	}
	err := followUp(ctx, &Click{}, find)
	for deadline := time.Now().Add(openingLimit); event.IsRefusal(err) && time.Now().Before(deadline); {
		if err = l.owner.Document.Call(ctx, nil, "nextFrame"); err == nil {
			err = followUp(ctx, &Click{}, find)
		}
	}
	if err != nil {
		return err
	}
	l.chosen++
	return l.owner.Tab.Settler.Settle(ctx, l.owner)
}

// shows says whether the list is open. The choice may have changed its owner in any way.
func (l *customList) shows(ctx context.Context) (shows bool, err error) {
	owner := l.owner
	owner.Record = 0
	if err := owner.Tab.Engine.Recapture(ctx, owner); err != nil {
		return false, err
	}
	return shows, owner.Document.Call(ctx, &shows, "listShows")
}

// close shuts a list that is still open, in the first way that works.
func (l *customList) close(ctx context.Context) error {
	doc := l.owner.Document
	var inDialog bool
	if err := doc.Call(ctx, &inDialog, "listIsInDialog"); err != nil {
		return err
	}
	escape := func() error { return Keyboard{l.owner.Tab}.pressNamed(ctx, "Escape") }
	blur := func() error { return doc.Call(ctx, nil, "leaveList") }
	clickBeside := func() error { return doc.Call(ctx, nil, "clickBesideList") }
	toggle := func() error {
		_ = followUp(ctx, &Click{}, func() (page.Element, error) { return l.owner, nil }) // The list may cover it.
		return nil
	}
	ways := []func() error{escape, clickBeside, blur, toggle}
	if inDialog {
		ways = []func() error{clickBeside, blur, toggle, escape}
	}
	if l.chosen == 0 {
		if err := l.clearSearch(ctx); err != nil {
			return err
		}
	}
	for _, way := range ways {
		if shows, err := l.shows(ctx); err != nil || !shows {
			return err
		}
		if err := errors.Join(l.clearSearch(ctx), way(), l.owner.Tab.Settler.Settle(ctx, l.owner)); err != nil {
			return err
		}
	}
	return nil
}
