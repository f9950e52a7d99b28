package recording

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"github.com/tabdelta/tabdelta/native/internal/session"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

// automaticName matches the names that tabs get by themselves, which a replay would give to others.
var automaticName = regexp.MustCompile(`^(tab|shared|borrowed)\d+$`)

// flowTabs knows what a client's tabs will be called in a replay of its recording.
type flowTabs struct {
	// popupsBefore counts the client's popups before the recording.
	popupsBefore int
	// open maps the client's names to the flow's, for the tabs that steps of the flow have opened.
	open map[string]string
	// current is the flow's name for the tab of a step that names none. Empty is the main tab.
	current string
}

// nameOf returns the flow's name for a tab, which may be nil, and whether a replay has that tab by now.
func (f *flowTabs) nameOf(t *session.Named, name string) (inFlow string, isOpen bool) {
	if t != nil && t.Popup > f.popupsBefore {
		return fmt.Sprint("tab", t.Popup-f.popupsBefore), true
	}
	if inFlow, isOpen = f.open[name]; isOpen {
		return inFlow, true
	}
	inFlow = name
	if automaticName.MatchString(name) {
		inFlow = session.MainTab
	}
	for n := 2; slices.Contains(slices.Collect(maps.Values(f.open)), inFlow); n++ {
		inFlow = fmt.Sprint("page", n)
	}
	return inFlow, false
}

// markOpen notes that a replay has these tabs by now.
func (f *flowTabs) markOpen(names ...string) {
	if f.open == nil {
		f.open = map[string]string{}
	}
	for _, name := range names {
		f.open[name], _ = f.nameOf(nil, name)
	}
}

// place names the tab in the steps of one action, and opens it first if the flow has not.
func (f *flowTabs) place(d *Draft, steps []notedStep) []notedStep {
	name, inSession := d.tabName, ""
	if d.tab != nil {
		name, inSession = d.tab.Name, d.recording.member.FurtherName(d.tab.Session.Keeper)
	}
	inFlow, isOpen := f.nameOf(d.tab, name)
	if !isOpen {
		navigate, _ := steps[0].Args.(*verb.Navigate)
		tabs, _ := steps[0].Args.(*verb.Tabs)
		switch {
		case tabs != nil && tabs.Action == "close":
			return nil
		case d.tab == nil || inSession == "" && d.step.OnSession:
			// The step is about the session, so it needs no tab. What it did to one that the flow lacks cannot be expected.
			steps[0].Tab().PageName = ""
			return steps[:1]
		case navigate != nil && navigate.URL != "":
			navigate.InSession = inSession
		case navigate != nil && navigate.History != "reload": // A replay has no such history, so it goes where that led.
			*navigate = verb.Navigate{URL: d.tab.Info().URL, InSession: inSession}
		default:
			opening := &verb.Navigate{URL: cmp.Or(d.address, "about:blank"), InSession: inSession}
			steps = slices.Insert(steps, 0, notedStep{Step: verb.StepOf(opening)})
		}
		f.markOpen(name)
	}
	for _, s := range steps {
		f.setPageName(s.Step, name, inFlow)
	}
	return steps
}

// setPageName gives a step the page_name that it needs in a replay, and follows its change of the current tab.
func (f *flowTabs) setPageName(s verb.Step, name, inFlow string) {
	implied := cmp.Or(f.current, session.MainTab)
	switch a := s.Args.(type) {
	case *verb.Navigate:
		implied = cmp.Or(a.InSession, implied)
	case *verb.Tabs:
		implied = ""
		if a.Action == "switch" {
			f.current = inFlow
			break
		}
		delete(f.open, name)
		if f.current == inFlow {
			f.current = ""
		}
	}
	s.Tab().PageName = inFlow
	if inFlow == implied {
		s.Tab().PageName = ""
	}
}
