package tools

import (
	"cmp"
	"crypto/rand"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
)

// This file turns what an action caused into the expect steps of a saved flow.

// An expectation of a dialog has this many of its words.
const maxDialogWords = 8

// action is what the engine is told of a visit's action, and what it answers.
type action struct {
	id      string
	kind    engine.ActionKind
	entered []string
	// over says that the page has settled, so that the next capture shows the effect.
	over bool
	// unwanted spares the engine the choice, as in a flow, which has its checks.
	unwanted     bool
	expectations []engine.Expectation
}

// beginAction makes the visit's requests those of a new action. A zero kind is engine.Acting.
func (x *call) beginAction(v *visit, kind engine.ActionKind, entered ...string) {
	v.action = action{id: rand.Text(), kind: cmp.Or(kind, engine.Acting), entered: entered, unwanted: x.step != nil && x.step.inFlow != nil}
	if t := x.reply.lastTab(); kind != engine.Passing {
		x.client.tabs.NamePopups(t.Named) // Those that are open by now are an earlier action's.
		t.lastAction = t.Notices.End()
	}
}

// step describes the action for a request. Only the first request after it asks for expectations.
func (a *action) step() engine.Step {
	s := engine.Step{ID: a.id, Kind: a.kind, Expects: a.over && !a.unwanted}
	if s.Expects {
		s.Entered = a.entered
	}
	a.over = false
	return s
}

// endAction gives the reply the expect steps of an action that has succeeded.
func (x *call) endAction(v *visit) {
	if v.action.unwanted {
		return
	}
	var expects [][]string
	if v.action.kind != engine.Passing {
		expects = x.expectsBeyondPage(x.reply.lastTab())
	}
	const maxExpects = 2
	all := v.action.expectations
	// The check of the page comes last, and tells more than that of its address.
	for _, e := range all[max(0, len(all)-max(0, maxExpects-len(expects))):] {
		expects = append(expects, expectWords(e))
	}
	x.reply.expects = expects
}

// expectsBeyondPage checks for the dialog, or else the download or the tab, that the last action has opened.
func (x *call) expectsBeyondPage(t *tab) [][]string {
	if open, isOpen := t.Dialogs.Open(); isOpen {
		text, _, _ := engine.Steady(x.mask(open.Message), "", "")
		words := strings.Fields(text)
		return [][]string{append([]string{"expect"}, optionalFlag("dialog", cmp.Or(strings.Join(words[:min(len(words), maxDialogWords)], " "), open.Kind))...)}
	}
	if downloads := sinceLastAction[event.Download](t); len(downloads) > 0 {
		_, _, name := engine.Steady("", "", x.mask(givenName(downloads[0])))
		return [][]string{append([]string{"expect"}, optionalFlag("download", cmp.Or(name, anyFile))...)}
	}
	if opened := x.newTabs(t); len(opened) > 0 {
		_, path, _ := engine.Steady("", x.mask(opened[0].URL), "")
		return [][]string{append([]string{"expect", "--new-tab"}, optionalFlag("url", path)...)}
	}
	return nil
}

// sinceLastAction returns a tab's notices of one type, from its last action on.
func sinceLastAction[E event.Event](t *tab) (found []E) {
	events, _ := t.Notices.Since(t.lastAction)
	for _, e := range events {
		if wanted, ok := e.(E); ok {
			found = append(found, wanted)
		}
	}
	return found
}

// newTabs returns the tabs that a tab has opened since its last action, with the addresses that they have now.
func (x *call) newTabs(t *tab) []event.NewTab {
	x.client.tabs.NamePopups(t.Named)
	opened := sinceLastAction[event.NewTab](t)
	for i, e := range opened {
		if popup := x.client.tabs.Get(e.Name); popup != nil {
			opened[i].URL = popup.Info().URL
		}
	}
	return opened
}

func expectWords(e engine.Expectation) []string {
	words := []string{"expect"}
	switch {
	case e.State+e.Value != "":
		words = append(words, e.Target)
	case e.Text != "":
		words = append(words, e.Text)
	default:
		words = append(words, optionalFlag("target", e.Target)...)
	}
	words = slices.Concat(words, optionalFlag("in", e.In), optionalFlag("state", e.State), optionalFlag("value", e.Value), optionalFlag("url", e.URL))
	if e.Exact {
		words = append(words, "--exact")
	}
	if e.Gone {
		words = append(words, "--gone")
	}
	return words
}
