package tools

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"github.com/tabdelta/tabdelta/native/internal/session"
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
	if inFlow = name; automaticName.MatchString(name) {
		inFlow = session.MainTab
	}
	for n := 2; f.isTaken(inFlow); n++ {
		inFlow = fmt.Sprint("page", n)
	}
	return inFlow, false
}

func (f *flowTabs) isTaken(inFlow string) bool {
	for _, other := range f.open {
		if other == inFlow {
			return true
		}
	}
	return false
}

// adopt counts tabs as open.
func (f *flowTabs) adopt(names []string) {
	if f.open == nil {
		f.open = map[string]string{}
	}
	for _, name := range names {
		f.open[name], _ = f.nameOf(nil, name)
	}
}

// place names the tab in the steps of one action, and opens it first if the flow has not.
func (f *flowTabs) place(d *draft, steps []plannedStep) []plannedStep {
	name, further := d.tabName(), ""
	var named *session.Named
	if d.tab != nil {
		named, name, further = d.tab.Named, d.tab.Name, d.x.client.member.FurtherName(d.tab.Session.Keeper)
	}
	inFlow, isOpen := f.nameOf(named, name)
	goes, _ := d.args.(*navigateArgs)
	switches, _ := d.args.(*tabsArgs)
	switch {
	case isOpen:
	case switches != nil && switches.Action == "close":
		return nil
	case d.tab == nil || further == "" && slices.Contains([]string{"emulate", "storage", "network"}, d.tool.Name):
		// The step is about the session, so it needs no tab. What it did to one that the flow lacks cannot be expected.
		argument(steps[0].args, "PageName").SetString("")
		return steps[:1]
	case goes != nil && goes.URL != "":
		goes.InSession = further
		f.adopt([]string{name})
	case goes != nil && goes.History != "reload": // A replay has no such history, so it goes where that led.
		*goes = navigateArgs{URL: d.tab.Info().URL, InSession: further}
		f.adopt([]string{name})
	default:
		steps = slices.Insert(steps, 0, plan("navigate", &navigateArgs{URL: cmp.Or(d.address, "about:blank"), InSession: further}))
		f.adopt([]string{name})
	}
	for _, s := range steps {
		f.aim(d, s, inFlow)
	}
	return steps
}

// aim gives a step the page_name that it needs in a replay, and follows its change of the current tab.
func (f *flowTabs) aim(d *draft, s plannedStep, inFlow string) {
	pageName, implied := argument(s.args, "PageName"), cmp.Or(f.current, session.MainTab)
	switch a := s.args.(type) {
	case *navigateArgs:
		implied = cmp.Or(a.InSession, implied)
	case *tabsArgs:
		if implied = ""; a.Action == "switch" {
			f.current = inFlow
			break
		}
		if delete(f.open, d.tab.Name); f.current == inFlow {
			f.current = ""
		}
	}
	if pageName.SetString(inFlow); inFlow == implied {
		pageName.SetString("")
	}
}
