package input

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/tabdelta/tabdelta/core"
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
	// An option that does not show is awaited for this long, while the page may be fetching it.
	optionLimit = 10 * time.Second
)

// customList works the open list of a widget, which options.js follows.
type customList struct {
	owner page.Element
	by    By
	// whole is the Whole of its Select.
	whole bool
	// takesFreeText says that an option is only welcome, so that no more than the field's own requests are awaited.
	takesFreeText bool
	// searched says that its search field holds text of ours.
	searched bool
	// unsearched is the text that it had before. Where that is the widget's value, to delete it would clear the widget.
	unsearched string
	// chosen counts the options that were clicked.
	chosen int
	// before is what the widget held at first, and offered has the options among which the wanted ones were found.
	before  holding
	offered []option
	// above has the labels of the options whose branch the list is in.
	above []string
	// deadline ends the waiting for options, and awaited is what was still under way then.
	deadline time.Time
	awaited  string
	// staysOpen says that the list is the agent's to close.
	staysOpen bool
}

// begin has the page scripts follow the list, and says whether its options show without a click.
func (l *customList) begin(ctx context.Context) (shown bool, err error) {
	if err := l.owner.Call(ctx, &shown, "beginList"); err != nil {
		return false, err
	}
	l.before, err = l.holding(ctx)
	return shown, err
}

// pathsOf returns the path of each option that a text names.
func (l *customList) pathsOf(all []option, text string) (paths [][]string) {
	if l.whole {
		return [][]string{{text}}
	}
	for _, choice := range splitChoices(all, text, l.by) {
		paths = append(paths, splitPath(all, choice, l.by))
	}
	return paths
}

// choose clicks the options that a text names, once it has found them all, and returns them.
func (l *customList) choose(ctx context.Context, text string, opened bool) ([]option, error) {
	first, err := l.settledOptions(ctx)
	if err != nil {
		return nil, err
	}
	paths := l.pathsOf(first, text)
	wanted := make([]option, len(paths))
	for i, path := range paths {
		if wanted[i], err = l.findPath(ctx, path); errors.As(err, new(noListError)) && opened {
			return nil, Incomplete("%s was clicked but opened no list of options", l.owner)
		} else if err != nil {
			return nil, err
		}
	}
	for _, o := range wanted {
		if len(wanted) > 1 { // Finding the others, or choosing them, has changed the list.
			if o, err = l.findAgain(ctx, o); err != nil {
				return nil, err
			}
		}
		if err := l.click(ctx, o); err != nil {
			return nil, err
		}
	}
	return wanted, nil
}

// finish confirms the choice, closes the list if it was opened, and sees that the field holds the options.
func (l *customList) finish(ctx context.Context, wanted []option, opened bool) error {
	marked, err := l.confirm(ctx, wanted[len(wanted)-1])
	if err == nil && opened {
		err = l.close(ctx)
	}
	if err != nil {
		return err
	}
	return l.verify(ctx, wanted, marked)
}

// noListError is the refusal of a widget that shows no option at all.
type noListError struct{ error }

func (e noListError) Unwrap() error { return e.error }

func (l *customList) options(ctx context.Context) (all []option, err error) {
	if err := l.owner.Tab.Engine.Recapture(ctx, l.owner); err != nil {
		return nil, err
	}
	return all, l.owner.Document.Call(ctx, &all, "listOptions", false)
}

func (l *customList) settledOptions(ctx context.Context) ([]option, error) {
	if err := l.owner.Tab.Settler.Settle(ctx, l.owner); err != nil {
		return nil, err
	}
	return l.options(ctx)
}

// awaitOptions returns the options once a text names one, or nothing more is on its way, or the limit has passed.
func (l *customList) awaitOptions(ctx context.Context, text string) ([]option, error) {
	if l.deadline.IsZero() {
		l.deadline = time.Now().Add(optionLimit)
	}
	for {
		all, err := l.settledOptions(ctx)
		found, exact := matchOptions(all, text, l.by)
		pending := l.owner.Tab.Settler.Pending()
		l.awaited = ""
		if err != nil || exact || len(found) > 0 && !pending.Started {
			return all, err
		}
		var loading bool
		if err := l.owner.Document.Call(ctx, &loading, "listIsLoading"); err != nil {
			return nil, err
		}
		if loading {
			l.awaited = "its list still says that it is loading"
		}
		if pending.Request != "" && (pending.Started || !l.takesFreeText) {
			l.awaited = pending.Request + " is still pending"
		}
		delaysSearch := pending.Timer && (l.searched || len(all) == 0) && !l.takesFreeText
		if l.awaited == "" && !delaysSearch || !time.Now().Before(l.deadline) {
			return all, nil
		}
	}
}

// find returns the option that a text names, and leaves it among those that
// show. It tries what shows, then the list's search if it may, then scrolling.
func (l *customList) find(ctx context.Context, text string, maySearch bool) (option, error) {
	if err := l.clearSearch(ctx); err != nil {
		return option{}, err
	}
	seen, searchable, err := l.lookFor(ctx, text, maySearch)
	scrolled := false
	if _, exact := matchOptions(seen, text, l.by); !exact && err == nil {
		seen, scrolled, err = l.scan(ctx, text, seen)
	}
	if err != nil {
		return option{}, err
	}
	for i := range seen {
		seen[i].above = l.above
	}
	l.offered = append(l.offered, seen...)
	o, cause := pick(seen, text, l.by)
	switch found, _ := matchOptions(seen, text, l.by); {
	case len(found) == 0 && l.awaited != "":
		return o, notYet(l.owner, text, l.awaited, listOptions(seen, l.by))
	case len(seen) == 0 && !searchable:
		return o, noListError{l.owner.Refuse("shows no options")}
	case cause != "":
		return o, l.owner.Refuse("%s", cause)
	}
	if _, exact := matchOptions(seen, text, l.by); scrolled && !exact {
		_, _, err = l.scan(ctx, l.nameOf(o), nil)
	}
	return o, err
}

// notYet is the refusal of an option that may still come.
func notYet(e page.Element, text, awaited, offered string) error {
	return e.Refuse("has not offered %s after %v, and %s; so far it has: %s", core.Quote(text, 80), optionLimit, awaited, offered)
}

// lookFor returns the options that show once the list has had its chance to bring one up, and says whether it has a search.
func (l *customList) lookFor(ctx context.Context, text string, maySearch bool) (seen []option, searchable bool, err error) {
	unfiltered, err := l.options(ctx)
	if _, exact := matchOptions(unfiltered, text, l.by); exact || err != nil {
		return unfiltered, false, err
	}
	if maySearch && l.by != ByValue {
		if searchable, err = l.search(ctx, text); err != nil {
			return nil, false, err
		}
	}
	seen, err = l.awaitOptions(ctx, text)
	if found, _ := matchOptions(seen, text, l.by); searchable && len(found) == 0 && err == nil {
		// The search may go by something else than the label.
		return unfiltered, true, l.clearSearch(ctx)
	}
	return seen, searchable, err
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
	return l.findPath(ctx, append(slices.Clip(o.above), l.nameOf(o)))
}

// scan scrolls through the list until a text names an option exactly. It returns all the options that it saw.
func (l *customList) scan(ctx context.Context, text string, seen []option) (all []option, scrolled bool, err error) {
	doc := l.owner.Document
	for window := range maxListWindows {
		var moved bool
		if err := doc.Call(ctx, &moved, "scrollList", window == 0 && l.above == nil); err != nil || !moved && window > 0 {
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
			if !slices.ContainsFunc(seen, o.is) {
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
	if !l.searched {
		l.unsearched = *before
	}
	l.searched = true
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
	if _, err := l.search(ctx, l.unsearched); err != nil {
		return err
	}
	l.searched = false
	return l.owner.Tab.Settler.Settle(ctx, l.owner)
}

// click chooses an option that shows, unless a click would undo that, and waits for what follows.
func (l *customList) click(ctx context.Context, o option) error {
	if o.Chosen {
		return nil
	}
	err := l.clickOn(ctx, func() (int, error) {
		shown, err := l.options(ctx)
		at := slices.IndexFunc(shown, o.is)
		if err != nil || at < 0 {
			return 0, cmp.Or(err, l.gone(o))
		}
		return shown[at].ID, l.owner.Document.Call(ctx, nil, "watchOption", shown[at].ID)
	})
	if err != nil {
		return err
	}
	l.chosen++
	l.unsearched = ""
	if err := l.owner.Tab.Settler.Settle(ctx, l.owner); err != nil {
		return err
	}
	return l.refuseParent(ctx, o)
}

func (l *customList) gone(o option) error {
	return l.owner.Refuse("no longer offers %s", listOptions([]option{o}, l.by))
}

// press clicks a part of the list that is no choice, and waits for what follows.
func (l *customList) press(ctx context.Context, id int) error {
	if err := l.clickOn(ctx, func() (int, error) { return id, l.owner.Tab.Engine.Recapture(ctx, l.owner) }); err != nil {
		return err
	}
	return l.owner.Tab.Settler.Settle(ctx, l.owner)
}

// clickOn clicks the element of the list whose number findID gives, as soon as it is within reach.
func (l *customList) clickOn(ctx context.Context, findID func() (int, error)) error {
	find := func() (page.Element, error) {
		id, err := findID()
		e := l.owner
		e.Element = engine.Element{Ref: e.Ref, Role: e.Role, Name: e.Name, Doc: e.Doc, ID: id, Context: e.Context}
		return e, err
	}
	err := followUp(ctx, &Click{}, find)
	for deadline := time.Now().Add(openingLimit); event.IsRefusal(err) && time.Now().Before(deadline); {
		if err = l.owner.Document.Call(ctx, nil, "nextFrame"); err == nil {
			err = followUp(ctx, &Click{}, find)
		}
	}
	return err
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

// close shuts a list that is still open, in the first way that works. In a
// panel it rather leaves the list open than press Escape, which may close the panel.
func (l *customList) close(ctx context.Context) error {
	if l.staysOpen {
		return nil
	}
	doc := l.owner.Document
	cancel := func() error {
		var id int
		if err := doc.Call(ctx, &id, "cancelButton"); err != nil || id == 0 || l.chosen > 0 {
			return err
		}
		return l.press(ctx, id)
	}
	escape := func() error {
		var inPanel bool
		if err := doc.Call(ctx, &inPanel, "listIsInPanel"); err != nil || inPanel {
			return err
		}
		return Keyboard{l.owner.Tab}.pressNamed(ctx, "Escape")
	}
	blur := func() error { return doc.Call(ctx, nil, "leaveList") }
	clickBeside := func() error { return doc.Call(ctx, nil, "clickBesideList") }
	toggle := func() error {
		_ = followUp(ctx, &Click{}, func() (page.Element, error) { return l.owner, nil }) // The list may cover it.
		return nil
	}
	ways := []func() error{clickBeside, cancel, blur, escape, toggle}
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
