package recording

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/redact"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

// An action gets this many checks, and the check of a dialog has this many of its words.
const (
	maxChecks      = 2
	maxDialogWords = 8
)

// Opened is what an action has opened beyond its page.
type Opened struct {
	// Dialog is nil if none is open.
	Dialog    *event.Dialog
	Downloads []event.Download
	Tabs      []event.NewTab
}

// Caused chooses the expect steps that follow the draft's action, from what that opened and from the engine's expectations.
func (d *Draft) Caused(opened Opened, expectations []engine.Expectation) {
	if d == nil {
		return
	}
	d.checks = nil
	if check := opened.check(d.recording.secrets.Masker.Mask); check != nil {
		d.checks = append(d.checks, check)
	}
	// The check of the page comes last, and tells more than that of its address.
	room := maxChecks - len(d.checks)
	for _, e := range expectations[max(0, len(expectations)-room):] {
		d.checks = append(d.checks, checkOf(e))
	}
	// A flow has no way to spell a control character, and must not hand one to whoever prints it.
	d.checks = slices.DeleteFunc(d.checks, func(check *verb.Expect) bool {
		return strings.ContainsFunc(verb.StepOf(check).String(), redact.IsControl)
	})
}

// check returns the check of the dialog, or else of the first download or tab, or nil.
func (o Opened) check(mask func(string) string) *verb.Expect {
	switch {
	case o.Dialog != nil:
		text, _, _ := engine.Steady(redact.Addresses(mask(o.Dialog.Message)), "", "")
		words := strings.Fields(text)
		return &verb.Expect{Dialog: cmp.Or(strings.Join(words[:min(len(words), maxDialogWords)], " "), o.Dialog.Kind)}
	case len(o.Downloads) > 0:
		_, _, name := engine.Steady("", "", mask(o.Downloads[0].GivenName()))
		return &verb.Expect{Download: cmp.Or(name, verb.AnyDownload)}
	case len(o.Tabs) > 0:
		_, path, _ := engine.Steady("", mask(o.Tabs[0].URL), "")
		return &verb.Expect{NewTab: true, URL: path}
	}
	return nil
}

func checkOf(e engine.Expectation) *verb.Expect {
	check := &verb.Expect{Text: e.Text, Target: e.Target, State: e.State, URL: e.URL, Gone: e.Gone, Narrow: verb.Narrow{In: e.In, Exact: e.Exact}}
	if e.Value != "" {
		check.Value = &e.Value
	}
	return check
}
