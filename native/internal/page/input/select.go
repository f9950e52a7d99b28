package input

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/tabdelta/tabdelta/core"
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
	// Whole says that the text is the name of one option, even if it looks like several or like a path.
	Whole bool

	field fieldState
	// list is the one that the page scripts follow, and shown says that its options need no click.
	list  *customList
	shown bool
	open  Click
	// chosen has the options that a native select was given.
	chosen []option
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
	if s.list == nil || s.list.owner.ID != e.ID { // The pointer alone opens some menus, so this goes first, and once.
		list := &customList{owner: e, by: s.By, whole: s.Whole}
		shown, err := list.begin(ctx)
		if err != nil {
			return err
		}
		s.list, s.shown = list, shown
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
	list := s.list
	list.owner = e
	if !s.shown {
		if err := s.open.Do(ctx, e); err != nil {
			return err
		}
	}
	wanted, err := list.choose(ctx, s.Text, !s.shown)
	if err == nil {
		err = list.finish(ctx, wanted, !s.shown)
	} else if !s.shown && (event.IsRefusal(err) || event.CodeOf(err) == event.Incomplete) {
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
	deadline := time.Now().Add(optionLimit)
	for {
		var all []option
		if err := e.Call(ctx, &all, "nativeOptions"); err != nil {
			return err
		}
		missing, cause := s.pickNative(all)
		if cause == "" {
			break
		}
		// The options of one select often follow from the choice in another.
		request := e.Tab.Settler.Pending().Request
		if found, _ := matchOptions(all, missing, s.By); request == "" || len(found) > 0 {
			return e.Refuse("%s", cause)
		}
		if !time.Now().Before(deadline) {
			return notYet(e, missing, request+" is still pending", listOptions(all, s.By))
		}
		if err := e.Tab.Settler.Settle(ctx, e); err != nil {
			return err
		}
	}
	indexes := make([]int, len(s.chosen))
	for i, o := range s.chosen {
		indexes[i] = o.ID
	}
	return e.Call(ctx, nil, "chooseNative", indexes)
}

// pickNative sets the chosen options, or else returns the text that names none, and the cause.
func (s *Select) pickNative(all []option) (missing, cause string) {
	texts := []string{s.Text}
	if s.field.On && !s.Whole {
		texts = splitChoices(all, s.Text, s.By)
	}
	s.chosen = make([]option, len(texts))
	for i, text := range texts {
		s.chosen[i], cause = pick(all, text, s.By)
		if cause != "" {
			return text, cause
		}
	}
	return "", ""
}

// Verify fails if the page, now that it has settled, has taken back the choice in a native select.
func (s *Select) Verify(ctx context.Context, e page.Element) error {
	for _, o := range s.chosen {
		var instead *string
		err := e.Document.Call(ctx, &instead, "heldInsteadOf", e.ID, o.Label, o.Value)
		if err != nil && ctx.Err() != nil {
			return err
		}
		if instead != nil { // A page that cannot answer has been left for another.
			return Incomplete("%s was chosen, but the page has set %s back to %s", core.Quote(o.Label, 80), e, core.Quote(*instead, 120))
		}
	}
	return nil
}

// suggest fills a text field that offers options. Free text stays if the field
// keeps it, and otherwise the text must name an option.
type suggest struct {
	inView
	text  string
	whole bool
}

func (s suggest) Do(ctx context.Context, e page.Element) error {
	list := &customList{owner: e, by: ByLabel, takesFreeText: true}
	var former string
	if _, err := list.begin(ctx); err != nil {
		return err
	}
	if err := e.Call(ctx, &former, "fieldValue"); err != nil {
		return err
	}
	if err := (Type{Text: s.text}).Do(ctx, e); err != nil || s.text == "" {
		return err
	}
	all, err := list.awaitOptions(ctx, s.text)
	if err != nil {
		return err
	}
	if found, exact := matchOptions(all, s.text, ByLabel); exact && found[0].Plain && !found[0].Disabled && !found[0].Chosen {
		list.offered = all
		if err = list.click(ctx, found[0]); err == nil {
			err = list.finish(ctx, found, true)
		}
		if list.chosen > 0 && errors.Is(err, inject.ErrNavigated) {
			return nil // The choice has loaded another page.
		}
		return err
	}
	_, altered := TypedOutcome(ctx, e, true) // Once it is left, a field may rightly show a suggestion instead.
	if kept, err := s.isKept(ctx, list, former); err != nil || kept {
		return cmp.Or(err, altered)
	}
	if list.awaited != "" {
		return Incomplete("%v", notYet(e, s.text, list.awaited, listOptions(all, ByLabel)))
	}
	err = followUp(ctx, &Select{Text: s.text, By: ByEither, Whole: s.whole}, func() (page.Element, error) { return e, e.Tab.Engine.Recapture(ctx, e) })
	if event.IsRefusal(err) {
		return Incomplete("%v", err)
	}
	return err
}

// isKept says whether the field has neither dropped the text nor gone back to its former one, once
// it has lost the focus. If so, it gets the focus back.
func (s suggest) isKept(ctx context.Context, list *customList, former string) (bool, error) {
	e := list.owner
	var value string
	err := e.Document.Call(ctx, nil, "leaveList")
	if err == nil {
		err = e.Tab.Settler.Settle(ctx, e)
	}
	var searches bool
	if err == nil {
		err = e.Call(ctx, &searches, "holdsSearchField")
	}
	if err == nil && searches { // Such a field keeps its text until the list is closed.
		err = list.close(ctx)
	}
	if err == nil {
		err = e.Call(ctx, &value, "fieldValue")
	}
	if err != nil || value == "" || value == former && value != s.text {
		return false, err
	}
	return true, e.Call(ctx, nil, "focus")
}
