package input

import (
	"context"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/page"
)

// A refusal lists this many characters of a select's options.
const maxOptionChars = 3000

// By says how an option is named.
type By string

// The ways to name an option.
const (
	ByLabel  By = "label"
	ByValue  By = "value"
	ByEither By = "either"
)

// Select chooses an option of a native select or of an ARIA list.
type Select struct {
	Text string
	By   By

	field fieldState
	open  Click
}

// options is the page scripts' answer: the option's element, or else the options that there are.
type options struct {
	ID      int      `json:"id"`
	Options []string `json:"options"`
}

// Aim brings the select into view, and points at a list that must be opened.
func (s *Select) Aim(ctx context.Context, e page.Element) error {
	if err := e.Call(ctx, &s.field, "inspect"); err != nil {
		return err
	}
	switch {
	case s.field.Kind == "select":
		return inView{}.Aim(ctx, e)
	case e.Role != "combobox" && e.Role != "listbox" && e.Role != "button":
		return e.Refuse("is not a select; click it instead")
	case !s.field.On:
		return s.open.Aim(ctx, e)
	}
	return nil
}

// Do makes the choice.
func (s *Select) Do(ctx context.Context, e page.Element) error {
	var found options
	if s.field.Kind == "select" {
		if err := e.Call(ctx, &found, "choose", s.Text, s.By); err != nil || found.Options == nil {
			return err
		}
		return s.refuse(e, found)
	}
	if !s.field.On {
		if err := s.open.Do(ctx, e); err != nil {
			return err
		}
		if err := e.Tab.Settler.Settle(ctx, e); err != nil {
			return err
		}
	}
	return clickFound(ctx, func() (page.Element, error) {
		found = options{}
		err := e.Tab.Engine.Recapture(ctx, e)
		if err == nil {
			err = e.Call(ctx, &found, "findOption", s.Text)
		}
		if err == nil && found.ID == 0 {
			err = s.refuse(e, found)
		}
		option := e
		option.Target = engine.Target{Ref: e.Ref, Role: e.Role, Name: e.Name, Doc: e.Doc, ID: found.ID, Context: e.Context}
		return option, err
	})
}

func (s *Select) refuse(e page.Element, found options) error {
	list := "none"
	if len(found.Options) > 0 {
		list = core.Escape(strings.Join(found.Options, " | "), maxOptionChars)
	}
	return e.Refuse("has no option %s; it has: %s", core.Quote(s.Text, 80), list)
}
