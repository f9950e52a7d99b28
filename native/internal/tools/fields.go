package tools

import (
	"context"
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/page/input"
)

type typeArgs struct {
	Ref        string `json:"ref" arg:"" need:""`
	Text       string `json:"text" arg:"" need:"" typed:""`
	Replace    string `json:"replace,omitempty" typed:"" help:"Change only this text, which must occur once"`
	PressEnter bool   `json:"press_enter,omitempty"`
	OnSnapshot
}

func typeText(x *call, a *typeArgs) error {
	action, err := newTyping(x.client.secrets, func(texts, secrets []string) input.Action {
		return input.Type{Text: texts[0], Replace: texts[1], PressEnter: a.PressEnter, Secrets: secrets, Note: x.typedInSecretField}
	}, a.Text, a.Replace)
	if err != nil {
		return err
	}
	s := actionStep(a.OnSnapshot, a.Ref, engine.ToWrite, action)
	s.entered = []string{a.Text}
	if !a.PressEnter { // Enter may rightly empty the field.
		s.kind = engine.Typing
		s.afterSettling = func(ctx context.Context, elements []page.Element) event.Event {
			return input.TypedOutcome(ctx, elements[0])
		}
	}
	return s.run(x)
}

type selectArgs struct {
	Ref   string  `json:"ref" arg:"" need:""`
	Label *string `json:"label,omitempty" arg:"" optional:""`
	Value *string `json:"value,omitempty"`
	OnSnapshot
}

func selectOption(x *call, a *selectArgs) error {
	text, by := a.Label, input.ByLabel
	if text == nil || *text == "" && a.Value != nil {
		text, by = a.Value, input.ByValue
	}
	if text == nil {
		return errors.New("select takes a label or a value")
	}
	s := actionStep(a.OnSnapshot, a.Ref, engine.ToChoose, &input.Select{Text: *text, By: by})
	s.entered = strings.Split(*text, " | ")
	return s.run(x)
}

type keyboardArgs struct {
	Action string `json:"action" arg:"" need:"" of:"press,type,paste"`
	Key    string `json:"key,omitempty" arg:"" optional:"" typed:""`
	Text   string `json:"text,omitempty" typed:""`
	OnTab
}

func keyboard(x *call, a *keyboardArgs) error {
	if a.Action != "press" && a.Text == "" { // given by place
		a.Text, a.Key = a.Key, ""
	}
	if a.Action != "press" && a.Text == "" || a.Action == "press" && a.Key == "" {
		return errors.New("keyboard takes press with a key, or type or paste with text")
	}
	text, err := x.client.secrets.Parse(a.Text)
	if err != nil {
		return err
	}
	s := unguardedStep(OnSnapshot{OnTab: a.OnTab}, func(ctx context.Context, v *visit) error {
		if a.Action != "press" {
			return enterAtFocus(ctx, v, text, a.Action == "paste")
		}
		keys := input.Keyboard{Tab: v.tab}
		chord, err := keys.ParseChord(a.Key)
		if err != nil {
			return err
		}
		if utf8.RuneCountInString(a.Key) == 1 && v.draft != nil {
			if err := keys.NoteSecret(ctx, a.Key, v.typedInSecretField); err != nil {
				return err
			}
		}
		return keys.Press(ctx, chord)
	})
	s.tellsFocus, s.entered = true, []string{a.Text}
	if a.Action != "press" && !strings.Contains(a.Text, "\n") {
		s.kind = engine.Typing
	}
	return s.run(x)
}
