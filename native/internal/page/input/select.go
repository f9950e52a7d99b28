package input

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/page/inject"
)

// These do something of their own when they are clicked, so select does not try them.
var notLists = []string{"checkbox", "radio", "switch", "slider", "option", "tab", "menuitemcheckbox", "menuitemradio"}

// Select chooses options of a native select, or of a list or menu of the page's own.
type Select struct {
	// Text names an option, or several with " | " between them.
	Text string
	By   By

	field fieldState
	// begun is the element whose list the page scripts follow, and shown says that its options need no click.
	begun int
	shown bool
	open  Click
}

// Aim brings the select into view, and points at a list that must be opened.
func (s *Select) Aim(ctx context.Context, e page.Element) error {
	if err := e.Call(ctx, &s.field, "inspect"); err != nil {
		return err
	}
	if s.field.Kind == "select" {
		return inView{}.Aim(ctx, e)
	}
	if s.field.Kind == "link" || s.field.Kind == "file" || slices.Contains(notLists, e.Role) {
		return e.Refuse("is not a select; click it instead")
	}
	if s.begun != e.ID { // The pointer alone opens some menus, so this goes first, and once.
		s.begun = e.ID
		if err := e.Call(ctx, &s.shown, "beginList"); err != nil {
			return err
		}
	}
	if s.shown {
		return nil
	}
	return s.open.Aim(ctx, e)
}

// Do makes the choice. It closes a list that it opened, also when it refuses.
func (s *Select) Do(ctx context.Context, e page.Element) error {
	if s.field.Kind == "select" {
		return s.chooseNative(ctx, e)
	}
	list := &customList{owner: e, by: s.By}
	if !s.shown {
		if err := s.open.Do(ctx, e); err != nil {
			return err
		}
	}
	err := list.choose(ctx, s.Text, !s.shown)
	if !s.shown && (err == nil || event.IsRefusal(err)) {
		err = errors.Join(err, list.close(ctx))
	}
	if list.chosen > 0 && errors.Is(err, inject.ErrNavigated) {
		return nil // The choice has loaded another page.
	}
	if list.chosen > 0 && event.IsRefusal(err) {
		return Incomplete("%d of the options were chosen, and then %v", list.chosen, err)
	}
	return err
}

func (s *Select) chooseNative(ctx context.Context, e page.Element) error {
	var all []option
	if err := e.Call(ctx, &all, "nativeOptions"); err != nil {
		return err
	}
	texts := []string{s.Text}
	if s.field.On {
		texts = splitChoices(all, s.Text, s.By)
	}
	var indexes []int
	for _, text := range texts {
		o, cause := pick(all, text, s.By)
		if cause != "" {
			return e.Refuse("%s", cause)
		}
		indexes = append(indexes, o.ID)
	}
	return e.Call(ctx, nil, "chooseNative", indexes)
}

// suggest fills a text field that offers options. Free text stays if the field
// keeps it, and otherwise the text must name an option.
type suggest struct {
	inView
	text string
}

func (s suggest) Do(ctx context.Context, e page.Element) error {
	if err := e.Call(ctx, nil, "beginList"); err != nil {
		return err
	}
	if err := (Type{Text: s.text}).Do(ctx, e); err != nil || s.text == "" {
		return err
	}
	list := &customList{owner: e, by: ByLabel}
	all, err := list.settledOptions(ctx)
	if err != nil {
		return err
	}
	if found, exact := matchOptions(all, s.text, ByLabel); exact && found[0].Plain && !found[0].Disabled {
		return list.click(ctx, found[0])
	}
	_, altered := TypedOutcome(ctx, e, true) // Once it is left, a field may rightly show a suggestion instead.
	if kept, err := keepsText(ctx, e); err != nil || kept {
		return cmp.Or(err, altered)
	}
	err = followUp(ctx, &Select{Text: s.text, By: ByEither}, func() (page.Element, error) { return e, e.Tab.Engine.Recapture(ctx, e) })
	if event.IsRefusal(err) {
		return Incomplete("%v", err)
	}
	return err
}

// keepsText says whether a field holds any text once it has lost the focus. If so, it gets the focus back.
func keepsText(ctx context.Context, e page.Element) (bool, error) {
	var value string
	err := e.Document.Call(ctx, nil, "leaveList")
	if err == nil {
		err = e.Tab.Settler.Settle(ctx, e)
	}
	if err == nil {
		err = e.Call(ctx, &value, "fieldValue")
	}
	if err != nil || value == "" {
		return false, err
	}
	return true, e.Call(ctx, nil, "focus")
}
