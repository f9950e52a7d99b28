package tools

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
	"time"

	"github.com/tabdelta/tabdelta/native/internal/disk"
	"github.com/tabdelta/tabdelta/native/internal/session"
)

// A recording keeps this many steps, and this many bytes of them. It drops the later ones, so that what it has still replays.
const (
	maxRecordedSteps = 2000
	maxRecordedBytes = 1 << 20
)

// recording is the steps of a client that succeeded, as a flow would run them. The zero value is ready.
type recording struct {
	steps          []recordedStep
	bytes, dropped int
	// started is zero until flow start.
	started time.Time
	tabs    flowTabs
	hidden  hiddenValues
}

// recordedStep is a step whose texts are templates, and whose paths are absolute.
type recordedStep struct {
	tool Tool
	args []byte
	// notes say where its targets are less durable than they look.
	notes []string
}

func (r *recording) isFull() bool { return r.dropped > 0 }

// add keeps the steps of one action, or none of them.
func (r *recording) add(steps []recordedStep) {
	size := 0
	for _, s := range steps {
		size += len(s.args)
	}
	if r.isFull() || len(r.steps)+len(steps) > maxRecordedSteps || r.bytes+size > maxRecordedBytes {
		r.dropped += len(steps)
		return
	}
	r.steps, r.bytes = append(r.steps, steps...), r.bytes+size
}

// draft gathers what the recording needs of a step while that runs. A nil one stands for a step that is not recorded.
type draft struct {
	x    *call
	tool Tool
	// args points to a copy of the arguments, as they were before the tool gave them defaults.
	args any
	// tab is the step's, and address where that was before the step, if it was open.
	tab     *tab
	address string
	// targets are those that were found, in order. filled counts the fields of a form that took their value.
	targets []foundTarget
	filled  int
	// hidden maps each text that went into a secret field to its variable.
	hidden map[string]string
}

// newDraft returns nil for a step that a flow leaves out.
func newDraft(x *call, tool Tool, raw []byte) *draft {
	args := reflect.New(tool.Args)
	if x.step != nil && x.step.inFlow != nil || decode(raw, args.Elem()) != nil || !isRecorded(tool, args.Interface()) {
		return nil
	}
	d := &draft{x: x, tool: tool, args: args.Interface(), hidden: map[string]string{}}
	if named := x.client.tabs.Get(d.tabName()); named != nil && named.Info().Ended == nil && x.borrowed == nil {
		d.visits(x.client.tabs.withReaders(named))
	}
	return d
}

// isRecorded matches the steps that change something, or check something. A flow that is run has a draft of its own.
func isRecorded(tool Tool, args any) bool {
	switch a := args.(type) {
	case *evaluateArgs, *expectArgs:
		return true
	case *flowArgs, *doArgs, *executeArgs:
		return false
	case *tabsArgs:
		return a.Action == "switch" || a.Action == "close"
	case *storageArgs:
		return a.Action == "load"
	case *networkArgs:
		return a.Action == "mock" || a.Action == "block" || a.Action == "clear"
	case *emulateArgs:
		return !reflect.ValueOf(a.Change).IsZero()
	}
	return !tool.isLook
}

// argument returns the field of a name in a pointer to arguments. It is not valid if they have none.
func argument(args any, field string) reflect.Value {
	return reflect.ValueOf(args).Elem().FieldByName(field)
}

// tabName is the client's name for the tab that the step asks for.
func (d *draft) tabName() string {
	name := argument(d.args, "PageName").String()
	if a, ok := d.args.(*navigateArgs); ok {
		name = cmp.Or(name, a.InSession)
	}
	name, _ = d.x.client.tabs.Resolve(name) // A step with a bad name fails.
	return name
}

// visits notes the step's tab before the step acts there.
func (d *draft) visits(t *tab) {
	if d != nil && d.tab == nil {
		d.tab, d.address = t, t.Info().URL
	}
}

// fillsField counts a field of a form.
func (d *draft) fillsField() {
	if d != nil {
		d.filled++
	}
}

// finish records a step that succeeded, or the part of a form that was filled, and then what it was seen to cause.
func (d *draft) finish(failure error) {
	if d == nil || failure != nil && d.filled == 0 {
		return
	}
	r := &d.x.client.recording
	if named := d.x.client.tabs.Get(d.tabName()); named != nil { // It may have been claimed only now.
		d.visits(d.x.client.tabs.withReaders(named))
	}
	all := d.withNames()
	for _, words := range d.x.reply.expects {
		if s, err := parseStep(words); err == nil && failure == nil {
			args := reflect.New(s.Args)
			_ = decode(s.args, args.Elem()) // parseStep has done the same.
			all = append(all, plannedStep{tool: s.Tool, args: args.Interface()})
		}
	}
	if len(all) == 0 {
		return
	}
	all = r.tabs.place(d, all)
	steps := make([]recordedStep, len(all))
	for i, s := range all {
		d.makeTemplates(s.args)
		raw, _ := json.Marshal(s.args) // They came from JSON.
		steps[i] = recordedStep{s.tool, raw, s.notes}
	}
	r.add(steps)
}

// plannedStep is a step on its way into the recording. args points to its arguments.
type plannedStep struct {
	tool  Tool
	args  any
	notes []string
}

func plan(verb string, args any) plannedStep {
	tool, _ := find(verb)
	return plannedStep{tool: tool, args: args}
}

// makeTemplates turns a step's texts into templates without credentials, and its paths into ones that hold anywhere.
func (d *draft) makeTemplates(args any) {
	for _, path := range pathsOf(args) {
		if _, uploads := args.(*fileUploadArgs); uploads {
			*path = d.x.spellDownload(*path)
		}
		if !isDownload(*path) {
			*path = disk.Resolve(d.x.policy.Dir, *path)
		}
	}
	rewriteTexts(reflect.ValueOf(args), d.template)
	d.x.client.recording.hidden.hideCredentials(args)
}

// pathsOf returns the arguments that name a file to read.
func pathsOf(args any) (paths []*string) {
	switch a := args.(type) {
	case *fileUploadArgs:
		for i := range a.Files {
			paths = append(paths, &a.Files[i])
		}
	case *storageArgs:
		paths = append(paths, &a.File)
	case *flowArgs:
		paths = append(paths, &a.File)
	}
	return paths
}

// rewriteTexts replaces each text within arguments, apart from choices and the names of tabs and sessions.
func rewriteTexts(args reflect.Value, rewrite func(param, string) string) {
	eachText(args, param{}, func(p param, text reflect.Value) {
		if text.String() != "" && !p.has("of") && !slices.Contains([]string{"page_name", "in_session"}, p.name) {
			text.SetString(rewrite(p, text.String()))
		}
	})
}

// recordFlowRun returns what records the run of a flow as one step, once that has succeeded.
func recordFlowRun(x *call, a flowArgs, all []parsedStep) (finish func()) {
	tool, _ := find("flow")
	a.Var = slices.Clone(a.Var)
	d := &draft{x: x, tool: tool, args: &a}
	tabs := &x.client.tabs
	if named := tabs.Get(d.tabName()); named != nil && all[0].Name != "navigate" {
		d.visits(tabs.withReaders(named))
	}
	before, current := tabs.Names(), tabs.Current
	return func() {
		// The tabs that it opened have the same names in a replay.
		own := slices.DeleteFunc(tabs.Names(), func(name string) bool { return slices.Contains(before, name) || tabs.Get(name).Popup > 0 })
		recorded, switched := &x.client.recording.tabs, tabs.Current
		if d.tab == nil {
			own = append(own, cmp.Or(current, session.MainTab))
		}
		recorded.adopt(own)
		tabs.Current = current
		d.finish(nil)
		if tabs.Current = switched; switched != current {
			recorded.current, _ = recorded.nameOf(tabs.Get(switched), cmp.Or(switched, session.MainTab))
		}
	}
}
