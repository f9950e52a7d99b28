package tools

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/page"
)

const maxFields = 200

type typeArgs struct {
	Ref        string `json:"ref" arg:"" need:""`
	Text       string `json:"text" arg:"" need:""`
	PressEnter bool   `json:"press_enter,omitempty"`
	OnSnapshot
}

func typeText(x *call, a *typeArgs) error {
	return x.onEnabled(a.Ref, func(ctx context.Context, e page.Element) error {
		// A field that turns the text back into what it held leaves no diff to show it.
		if secret := strings.Trim(e.Value, "*") == "" && e.Value != ""; e.Value != a.Text && !secret && !a.PressEnter {
			x.ifSame = "note: " + e.String() + " still holds " + core.Quote(e.Value, 200)
		}
		if err := x.tab.Replace(ctx, e, a.Text); err != nil || !a.PressEnter {
			return err
		}
		return x.tab.Type(ctx, "\n")
	})
}

// Field is one field of a form.
type Field struct {
	Ref   string `json:"ref" need:""`
	Value string `json:"value" need:""`
}

type fillFormArgs struct {
	Fields []Field `json:"fields" arg:"" need:""`
	OnSnapshot
}

func fillForm(x *call, a *fillFormArgs) error {
	if len(a.Fields) == 0 || len(a.Fields) > maxFields {
		return fmt.Errorf("fill_form takes from 1 to %d fields", maxFields)
	}
	refs := make([]string, len(a.Fields))
	for i, field := range a.Fields {
		refs[i] = field.Ref
	}
	return x.act(navigationLimit+time.Duration(len(refs))*time.Second, refs, func(ctx context.Context, elements []page.Element) error {
		return x.tab.Act(ctx, func() error {
			for i, e := range elements {
				if err := x.fillField(ctx, e, a.Fields[i].Value, i > 0, i+1 < len(elements)); err != nil {
					if i > 0 {
						x.notices = append(x.notices, fmt.Sprintf("note: the first %d of %d fields were filled", i, len(elements)))
					}
					return err
				}
			}
			return nil
		}, elements...)
	})
}

// fillField allows for fields that enable, fill or redraw the ones after them.
func (x *call) fillField(ctx context.Context, e page.Element, value string, follows, followed bool) (err error) {
	if follows {
		e, err = x.recapture(ctx, e)
	}
	if err == nil && follows && e.Disabled {
		if err = x.tab.Settle(ctx, e); err == nil {
			e, err = x.recapture(ctx, e)
		}
	}
	if err == nil {
		err = enabled(e)
	}
	if err != nil {
		return err
	}
	chose, err := x.tab.Fill(ctx, e, value, x.recapturer(ctx, e))
	if err == nil && chose && followed {
		err = x.tab.Settle(ctx, e)
	}
	return err
}

// recapturer is for a list that opens over its control, and may hide it.
func (x *call) recapturer(ctx context.Context, e page.Element) func() error {
	return func() error {
		if _, err := x.recapture(ctx, e); !isRefusal(err) {
			return err
		}
		return nil
	}
}

type selectArgs struct {
	Ref   string  `json:"ref" arg:"" need:""`
	Label *string `json:"label,omitempty" arg:"" optional:""`
	Value *string `json:"value,omitempty"`
	OnSnapshot
}

func selectOption(x *call, a *selectArgs) error {
	text, by := a.Label, page.ByLabel
	if text == nil || *text == "" && a.Value != nil {
		text, by = a.Value, page.ByValue
	}
	if text == nil {
		return errors.New("select takes a label or a value")
	}
	return x.onEnabled(a.Ref, func(ctx context.Context, e page.Element) error {
		return x.tab.Select(ctx, e, *text, by, x.recapturer(ctx, e))
	})
}

type keyboardArgs struct {
	Action string `json:"action" arg:"" need:"" of:"press,type"`
	Key    string `json:"key,omitempty" arg:"" optional:""`
	Text   string `json:"text,omitempty"`
	OnTab
}

func keyboard(x *call, a *keyboardArgs) error {
	if a.Action == "type" && a.Text == "" { // given by place
		a.Text, a.Key = a.Key, ""
	}
	if a.Action == "type" && a.Text != "" {
		return x.perform(nil, func(ctx context.Context, _ []page.Element) error { return x.tab.Type(ctx, a.Text) })
	}
	if a.Action != "press" || a.Key == "" {
		return errors.New("keyboard takes press with a key, or type with text")
	}
	chord, err := page.ParseChord(a.Key)
	if err != nil {
		return err
	}
	return x.perform(nil, func(ctx context.Context, _ []page.Element) error { return x.tab.Press(ctx, chord) })
}
