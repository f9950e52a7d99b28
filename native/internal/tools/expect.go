package tools

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

func init() { register(expect) }

const expectLimit = 5 * time.Second

func expect(x *call, a *verb.Expect) error {
	timeout := a.Timeout(x.patience(expectLimit))
	isPending := func(err error) bool {
		return isUnmet(err) || isNoMatch(err) || a.Gone && event.CodeOf(err) == event.Ambiguous
	}
	return x.onTab(a.OnTab, callLimit+timeout, func(ctx context.Context, v *visit) error {
		v.acted = true // What is awaited counts as the effect of the actions before.
		err := await(ctx, timeout, isPending, func() error { return checkAll(ctx, v, a) })
		if last, ok := errors.AsType[*event.Error](err); ok && isPending(err) {
			last.Code, last.Cause = event.Unmet, fmt.Sprintf("after %v, %s", timeout, last.Cause)
			return last
		}
		v.tellMatches(err)
		return err
	})
}

// unmet says how the page differs from what is expected, for now.
func unmet(format string, args ...any) error { return event.Errorf(event.Unmet, format, args...) }

func isUnmet(err error) bool { return event.CodeOf(err) == event.Unmet }

// checkAll tells a line for each part of the expectation, if all are met.
func checkAll(ctx context.Context, v *visit, a *verb.Expect) error {
	var met []event.Event
	for _, part := range []struct {
		given bool
		check func() (string, error)
	}{
		{a.Text != "", func() (string, error) { return checkText(ctx, v, a.Text, a.In, a.Gone) }},
		{a.Target != "", func() (string, error) { return checkTarget(ctx, v, a) }},
		{a.URL != "" && !a.NewTab, func() (string, error) { return checkAddress(v, "the address", v.tab.Info().URL, a.URL) }},
		{a.Download != "", func() (string, error) { return checkDownload(v, a.Download) }},
		{a.Dialog != "", func() (string, error) { return checkDialog(v, a.Dialog) }},
		{a.NewTab, func() (string, error) { return checkNewTab(v, a.URL) }},
	} {
		if !part.given {
			continue
		}
		line, err := part.check()
		if err != nil {
			return err
		}
		met = append(met, event.Expected{PrintedLine: line})
	}
	v.reply.tell(met...)
	return nil
}

// checkText is the one test of whether a page shows a text or has lost it, for expect and for wait.
func checkText(ctx context.Context, v *visit, text, in string, gone bool) (string, error) {
	found, err := ask(ctx, v, engine.ExpectText{Text: text, In: in, Gone: gone})
	switch {
	case gone && (isNoMatch(err) || found.Passed):
		what := core.Quote(text, 80)
		if in != "" {
			what += " in " + core.Quote(in, 80)
		}
		return what + " is gone", nil
	case isNoMatch(err):
		return "", unmet("%s", err)
	case err == nil && gone:
		return "", unmet("the page still shows %s", found.Line)
	}
	return found.Line, err
}

func checkTarget(ctx context.Context, v *visit, a *verb.Expect) (string, error) {
	t := targetsOf(v.step, engine.ToPoint)[0]
	if a.Value != nil {
		t.Use = engine.ToFill
	}
	state, _ := verb.ParseState(a.State) // The step's check has read it.
	found, err := ask(ctx, v, engine.ExpectTarget{Target: t, Gone: a.Gone, Durable: !a.Gone && v.draft.WantsName(t)})
	switch {
	case a.Gone && isNoMatch(err):
		return core.Quote(a.Target, 80) + " is gone", nil
	case err != nil:
		return "", err
	case a.Gone:
		return "", unmet("the page still has %s", found.Line)
	case a.Value != nil && !slices.Equal(strings.Fields(found.Element.Value), strings.Fields(v.client.secrets.Masker.Mask(*a.Value))):
		return "", unmet("the value is not %s in %s", core.Quote(*a.Value, 80), found.Line)
	case !state.HoldsFor(found.States):
		return "", unmet("the state is not %s in %s", core.Quote(a.State, 40), found.Line)
	}
	if elements, err := v.caller().Bind(found.Element); err == nil {
		elements[0].Target = t
		v.recordTarget(ctx, elements[0])
	}
	return found.Line, nil
}

// checkAddress also takes the address as a reply shows it, with its credentials masked.
func checkAddress(v *visit, subject, address, wanted string) (string, error) {
	shown := v.client.secrets.Redact(address)
	if !verb.AddressMeets(shown, wanted) && !verb.AddressMeets(address, wanted) {
		return "", unmet("%s is %s, without %s", subject, core.Escape(shown, 200), core.Quote(wanted, 80))
	}
	return core.Escape(shown, 200), nil
}

func checkNewTab(v *visit, wanted string) (line string, err error) {
	err = unmet("no tab was opened since the last action")
	for _, tab := range v.opened().Tabs {
		if line, err = checkAddress(v, "the new tab's address", tab.URL, wanted); err == nil {
			return tab.Name + " at " + line, nil
		}
	}
	return "", err
}

func checkDownload(v *visit, wanted string) (string, error) {
	err := unmet("nothing was downloaded since the last action")
	for _, saved := range v.opened().Downloads {
		name := v.mask(saved.GivenName())
		if wanted == verb.AnyDownload || hasPart(name, v.mask(wanted)) {
			return "download " + core.Quote(name, 200), nil
		}
		err = unmet("the download is named %s, without %s", core.Quote(name, 200), core.Quote(wanted, 80))
	}
	return "", err
}

func checkDialog(v *visit, wanted string) (string, error) {
	open, isOpen := v.tab.Dialogs.Open()
	message := v.client.secrets.Redact(open.Message)
	switch {
	case !isOpen:
		return "", unmet("no alert, confirm or prompt is open")
	case !engine.Says(message, v.client.secrets.Redact(wanted)) && wanted != open.Kind:
		return "", unmet("the open %s says %s, without %s", open.Kind, core.Quote(message, 200), core.Quote(wanted, 80))
	}
	return open.Kind + " " + core.Quote(message, 200), nil
}

// hasPart ignores case and spacing.
func hasPart(text, part string) bool {
	plain := func(s string) string { return strings.ToLower(strings.Join(strings.Fields(s), " ")) }
	return strings.Contains(plain(text), plain(part))
}
