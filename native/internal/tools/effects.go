package tools

import (
	"cmp"
	"crypto/rand"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/recording"
)

// actionState is what the engine is told of a visit's action, and what it answers.
type actionState struct {
	id      string
	kind    engine.ActionKind
	entered []string
	// over says that the page has settled, so that the next capture shows the effect.
	over bool
	// recorded asks the engine to choose expectations. A step of a flow has its checks already.
	recorded     bool
	expectations []engine.Expectation
}

// beginAction makes the visit's requests those of a new action. A zero kind is engine.Acting.
func (v *visit) beginAction(kind engine.ActionKind, entered ...string) {
	v.action = actionState{id: rand.Text(), kind: cmp.Or(kind, engine.Acting), entered: entered, recorded: v.draft != nil}
	if t := v.reply.lastTab(); kind != engine.Passing {
		v.client.tabs.NamePopups(t.Named) // Those that are open by now are an earlier action's.
		t.lastAction = t.Notices.End()
	}
}

// nextRequest describes the action for a request. Only the first request after it asks for expectations.
func (a *actionState) nextRequest() engine.Step {
	s := engine.Step{ID: a.id, Kind: a.kind, Expects: a.over && a.recorded}
	if a.over {
		s.Entered = a.entered
	}
	a.over = false
	return s
}

// endAction shows the recording what an action that succeeded has caused.
func (v *visit) endAction() {
	var opened recording.Opened
	if v.action.recorded && v.action.kind != engine.Passing {
		opened = v.opened()
	}
	v.draft.Caused(opened, v.action.expectations)
}

// opened returns the tab's open dialog, and the downloads and tabs that have come since its last action.
func (v *visit) opened() (opened recording.Opened) {
	if dialog, isOpen := v.tab.Dialogs.Open(); isOpen {
		opened.Dialog = &dialog
	}
	t := v.reply.lastTab()
	v.client.tabs.NamePopups(t.Named) // This also hands on the notices of a tab that only downloaded.
	notices, _ := t.Notices.Since(t.lastAction)
	for _, notice := range notices {
		switch e := notice.(type) {
		case event.Download:
			opened.Downloads = append(opened.Downloads, e)
		case event.NewTab:
			if popup := v.client.tabs.Get(e.Name); popup != nil {
				e.URL = popup.Info().URL
			}
			opened.Tabs = append(opened.Tabs, e)
		}
	}
	return opened
}
