package tools

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
)

const expectLimit = 5 * time.Second

type expectArgs struct {
	Text      string  `json:"text,omitempty" arg:"" optional:"" help:"Whole words, in any case"`
	Gone      bool    `json:"gone,omitempty" help:"Expect the text or the target not to be there"`
	URL       string  `json:"url,omitempty" help:"A part of the address"`
	Target    string  `json:"target,omitempty"`
	Value     *string `json:"value,omitempty" help:"The target's whole value"`
	State     string  `json:"state,omitempty" help:"Such as checked, disabled or \"not checked\""`
	Download  string  `json:"download,omitempty" help:"A part of the name of a file that was downloaded since the last action, or *"`
	Dialog    string  `json:"dialog,omitempty" help:"A part of the text of the open alert, confirm or prompt, or that word"`
	NewTab    bool    `json:"new_tab,omitempty" help:"Expect a tab that was opened since the last action; url is then a part of its address"`
	TimeoutMs int     `json:"timeout_ms,omitempty"`
	Narrow
	OnTab
}

// placeTarget takes the text that was given by place for the target, if a value or a state needs one.
func (a *expectArgs) placeTarget() {
	if a.Target == "" && (a.Value != nil || a.State != "") {
		a.Target, a.Text = a.Text, ""
	}
}

func expect(x *call, a *expectArgs) error {
	a.placeTarget()
	beyondPage := a.Download+a.Dialog != "" || a.NewTab
	if a.Text+a.URL+a.Target == "" && !beyondPage {
		return errors.New("expect takes a text, a url, a target, a download, a dialog or new_tab")
	}
	if a.Gone && a.Text+a.Target == "" && beyondPage {
		return errors.New("gone is for a text or a target")
	}
	if err := within("timeout_ms", &a.TimeoutMs, int(x.patience(expectLimit).Milliseconds()), 1, longestWaitMs); err != nil {
		return err
	}
	timeout := time.Duration(a.TimeoutMs) * time.Millisecond
	return x.onTab(a.OnTab, callLimit+timeout, func(ctx context.Context, v *visit) error {
		v.acted = true // What is awaited counts as the effect of the actions before.
		for deadline := time.Now().Add(timeout); ; {
			lines, err := a.check(ctx, x, v)
			var unmet unmetError
			if !errors.As(err, &unmet) {
				for _, line := range lines {
					x.reply.tell(event.Expected{PrintedLine: line})
				}
				return err
			}
			if !time.Now().Before(deadline) || !pause(ctx) {
				return cmp.Or(context.Cause(ctx), event.Refuse("after %v, %s", timeout, unmet))
			}
		}
	})
}

// unmetError says how the page differs from what is expected, for now.
type unmetError string

func (e unmetError) Error() string { return string(e) }

// check returns a line for each part of the expectation, if all are met.
func (a *expectArgs) check(ctx context.Context, x *call, v *visit) (lines []string, err error) {
	for _, part := range []struct {
		given bool
		check func() (string, error)
	}{
		{a.Text != "", func() (string, error) { return a.checkText(ctx, v) }},
		{a.Target != "", func() (string, error) { return a.checkTarget(ctx, v) }},
		{a.URL != "" && !a.NewTab, func() (string, error) { return a.checkURL(v) }},
		{a.Download != "", func() (string, error) { return a.checkDownload(x) }},
		{a.Dialog != "", func() (string, error) { return a.checkDialog(x) }},
		{a.NewTab, func() (string, error) { return a.checkNewTab(x) }},
	} {
		if !part.given {
			continue
		}
		line, err := part.check()
		if err != nil {
			return nil, err
		}
		lines = append(lines, line)
	}
	return lines, nil
}

func (a *expectArgs) checkURL(v *visit) (string, error) {
	address := v.secrets.Typed().Redact(v.secrets.Masker.Mask(v.tab.Info().URL))
	if !strings.Contains(address, a.URL) && !strings.Contains(v.tab.Info().URL, a.URL) {
		return "", unmetError(fmt.Sprintf("the address is %s, without %s", core.Escape(address, 200), core.Quote(a.URL, 80)))
	}
	return core.Escape(address, 200), nil
}

func (a *expectArgs) checkText(ctx context.Context, v *visit) (string, error) {
	what := core.Quote(a.Text, 80)
	if a.In != "" {
		what += " in " + core.Quote(a.In, 80)
	}
	found, err := ask(ctx, v, engine.ExpectText{Text: a.Text, In: a.In})
	missing := engine.CodeOf(err) == engine.Missing
	switch {
	case a.Gone && (missing || found.Passed):
		return what + " is gone", nil
	case missing:
		return "", unmetError("the page does not show " + what)
	case err == nil && a.Gone:
		return "", unmetError("the page still shows " + found.Line)
	}
	return found.Line, err
}

func (a *expectArgs) checkTarget(ctx context.Context, v *visit) (string, error) {
	use := engine.ToPoint
	if a.Value != nil {
		use = engine.ToFill
	}
	t := target{a.Target, use, a.Narrow}
	found, err := ask(ctx, v, engine.ExpectTarget{Target: t.forEngine(), Durable: !a.Gone && v.draft.wantsName(t)})
	switch code := engine.CodeOf(err); {
	case code == engine.Missing && a.Gone:
		return core.Quote(a.Target, 80) + " is gone", nil
	case code == engine.Missing, code == engine.Ambiguous && a.Gone:
		return "", unmetError(err.Error())
	case err != nil:
		v.tellMatches(err)
		return "", err
	case a.Gone:
		return "", unmetError("the page still has " + found.Line)
	case a.Value != nil && !slices.Equal(strings.Fields(found.Element.Value), strings.Fields(v.secrets.Masker.Mask(*a.Value))):
		return "", unmetError("the value is not " + core.Quote(*a.Value, 80) + " in " + found.Line)
	case a.State != "" && !hasState(found.States, a.State):
		return "", unmetError("the state is not " + core.Quote(a.State, 40) + " in " + found.Line)
	}
	if elements, err := v.caller().Bind(found.Element); err == nil {
		v.draft.found(ctx, v, t, elements[0])
	}
	return found.Line, nil
}

// OppositeStates maps the word for a state's absence to that state.
var OppositeStates = map[string]string{"unchecked": "checked", "enabled": "disabled", "unselected": "selected", "valid": "invalid", "collapsed": "expanded"}

// hasState also takes a state's absence: "not checked", "unchecked" or "enabled". Any element that was found is visible.
func hasState(states []string, wanted string) bool {
	wanted = strings.ToLower(strings.Trim(wanted, " []"))
	if absent, ok := strings.CutPrefix(wanted, "not "); ok {
		return !hasState(states, absent)
	}
	if opposite, ok := OppositeStates[wanted]; ok {
		return !slices.Contains(states, opposite)
	}
	return wanted == "visible" || slices.Contains(states, wanted)
}
