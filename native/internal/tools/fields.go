package tools

import (
	"context"
	"strings"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/page/input"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

func init() {
	register(typeText)
	register(selectOption)
	register(keyboard)
}

func typeText(x *call, a *verb.Type) error {
	typing, err := newTyping(x.client.secrets, func(texts, secrets []string) input.Action {
		return input.Write{Type: input.Type{Text: texts[0], Replace: texts[1], PressEnter: a.PressEnter, Secrets: secrets, Note: x.typedInSecretField}}
	}, a.Text, a.Replace)
	if err != nil {
		return err
	}
	act := actionOnTarget(x, engine.ToWrite, typing)
	act.entered = []string{a.Text}
	if !a.PressEnter { // Enter may rightly empty the field, so Type checks before it.
		act.kind = engine.Typing
		act.afterSettling = func(ctx context.Context, v *visit, elements []page.Element) error {
			return checkTyped(ctx, v, elements[0])
		}
	}
	return act.run(x)
}

// checkTyped fails if a field has altered its text, and tells if it has formatted it.
func checkTyped(ctx context.Context, v *visit, e page.Element) error {
	notice, err := input.TypedOutcome(ctx, e, true)
	if notice != nil {
		v.reply.tell(notice)
	}
	return err
}

func selectOption(x *call, a *verb.Select) error {
	text, byValue := a.Choice()
	choice := &input.Select{Text: text, By: input.ByLabel, Whole: x.isWholeChoice(text)}
	if byValue {
		choice.By = input.ByValue
	}
	act := actionOnTarget(x, engine.ToChoose, choice)
	act.entered = strings.Split(text, " | ")
	act.afterSettling = func(ctx context.Context, _ *visit, elements []page.Element) error {
		return choice.Verify(ctx, elements[0])
	}
	if choose := act.do; !byValue {
		act.targets[0].Choice = text
		act.do = func(ctx context.Context, v *visit, elements []page.Element) error {
			if whole := elements[0].Choice; whole != "" { // A flow gets the whole label too.
				choice.Text, a.Label = whole, &whole
			}
			return choose(ctx, v, elements)
		}
	}
	return act.run(x)
}

func keyboard(x *call, a *verb.Keyboard) error {
	text, err := x.client.secrets.Parse(a.Text)
	if err != nil {
		return err
	}
	act := unguardedAction(func(ctx context.Context, v *visit) error {
		if a.Action != "press" {
			return enterAtFocus(ctx, v, text, a.Action == "paste")
		}
		keys := input.Keyboard{Tab: v.tab}
		chord, err := keys.ParseChord(a.Key)
		if err != nil {
			return err
		}
		if v.draft != nil {
			if err := keys.NoteSecret(ctx, chord.Text(), v.pressedInSecretField); err != nil {
				return err
			}
		}
		return keys.Press(ctx, chord)
	})
	act.tellsFocus, act.entered = true, []string{a.Text}
	if a.Action != "press" && !strings.Contains(a.Text, "\n") {
		act.kind = engine.Typing
	}
	return act.run(x)
}
