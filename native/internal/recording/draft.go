package recording

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/tabdelta/tabdelta/native/internal/disk"
	"github.com/tabdelta/tabdelta/native/internal/session"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

// Draft gathers what the recording needs of a step while that runs.
// A nil one stands for a step that is not recorded, and its exported methods do nothing.
type Draft struct {
	recording *Recording
	step      verb.Step
	policy    session.Policy
	// tabName is the client's name for the tab that the step asks for.
	tabName string
	// tab is the step's, and address is where that was before the step, if it was open.
	tab     *session.Named
	address string
	// targets are those that were found, in order. filled counts the fields of a form that took their value.
	targets []FoundTarget
	filled  int
	// hidden maps each text that went into a secret field to its variable.
	hidden map[string]string
	// keys is nil unless the step pressed a key into a secret field.
	keys   *keyRun
	checks []*verb.Expect
}

// Observe returns the draft of a step that is about to run under a policy, or nil if flows leave that step out.
// borrowed says that the step runs in another tab than the one that it names.
func (r *Recording) Observe(step verb.Step, policy session.Policy, borrowed bool) *Draft {
	if !step.IsRecorded() {
		return nil
	}
	d := r.newDraft(step, policy)
	if t := r.roster.Get(d.tabName); t != nil && t.Info().Ended == nil && !borrowed {
		d.Visits(t)
	}
	return d
}

// ObserveFlow returns what records the run of a flow as one step, once that has succeeded. first is the flow's first step.
func (r *Recording) ObserveFlow(run, first verb.Step, policy session.Policy) (finish func()) {
	return r.observeRun(r.newDraft(run, policy), first)
}

// observeRun is ObserveFlow for the draft of any step that runs others.
func (r *Recording) observeRun(d *Draft, first verb.Step) (finish func()) {
	if _, opensTab := first.Args.(*verb.Navigate); !opensTab {
		d.Visits(r.roster.Get(d.tabName))
	}
	namesBefore, currentBefore := r.roster.Names(), r.roster.Current
	return func() {
		// The tabs that the flow opened have the same names in a replay.
		opened := slices.DeleteFunc(r.roster.Names(), func(name string) bool { return slices.Contains(namesBefore, name) || r.roster.Get(name).Popup > 0 })
		if d.tab == nil {
			opened = append(opened, cmp.Or(currentBefore, session.MainTab))
		}
		r.tabs.markOpen(opened...)
		d.Finish(nil)
		if current := r.roster.Current; current != currentBefore {
			r.tabs.current, _ = r.tabs.nameOf(r.roster.Get(current), cmp.Or(current, session.MainTab))
		}
	}
}

func (r *Recording) newDraft(step verb.Step, policy session.Policy) *Draft {
	name := step.Tab().PageName
	if a, ok := step.Args.(*verb.Navigate); ok {
		name = cmp.Or(name, a.InSession)
	}
	name, _ = r.roster.Resolve(name) // A step with a bad name fails.
	return &Draft{recording: r, step: step, policy: policy, tabName: name, hidden: map[string]string{}}
}

// Visits notes the step's tab, which may be nil, before the step acts there.
func (d *Draft) Visits(t *session.Named) {
	if d != nil && d.tab == nil && t != nil {
		d.tab, d.address = t, t.Info().URL
	}
}

// FilledField counts a field of a form that took its value.
func (d *Draft) FilledField() {
	if d != nil {
		d.filled++
	}
}

// Finish records a step that succeeded and the checks of what it caused, or the part of a form that was filled before a failure.
func (d *Draft) Finish(failure error) {
	if d == nil || failure != nil && d.filled == 0 {
		return
	}
	r := d.recording
	d.Visits(r.roster.Get(d.tabName)) // It may have been claimed only now.
	if d.keys != nil {
		d.finishKey()
		return
	}
	steps := d.withDurableTargets()
	if failure == nil {
		for _, check := range d.checks {
			steps = append(steps, notedStep{Step: verb.StepOf(check)})
		}
	}
	if len(steps) == 0 {
		return
	}
	steps = r.tabs.place(d, steps)
	d.makeTemplates(steps)
	r.add(steps)
}

func (d *Draft) makeTemplates(steps []notedStep) {
	for _, s := range steps {
		for _, text := range s.Texts() {
			d.makeTemplate(text)
		}
	}
}

// makeTemplate turns a text into a template without credentials, and a path into one that holds anywhere.
func (d *Draft) makeTemplate(text verb.Text) {
	if text.Kind == verb.UploadFile {
		*text.Value = d.nameIfDownloaded(*text.Value)
	}
	if text.Kind.IsFile() && !text.IsDownload() {
		*text.Value = disk.Resolve(d.policy.Dir, *text.Value)
	}
	switch text.Kind {
	case verb.Keyword:
	case verb.StepsText:
		*text.Value = changeTexts(*text.Value, d.rowTemplate)
	case verb.TypedText:
		*text.Value = d.typedTemplate(*text.Value)
	default:
		template := escapeButSecrets(*text.Value, d.recording.secrets.Masker.Pairs())
		*text.Value = d.recording.hidden.hideCredentials(text.Kind, template)
	}
}

// stampInName matches the date, time or id in a file's name.
var stampInName = regexp.MustCompile(`[0-9a-f]{8}(-?[0-9a-f]{4,})+|\d{4,}([-_.:T ]?\d+)*`)

// nameIfDownloaded returns the name of a file that was downloaded during the recording, and any other path as it is.
func (d *Draft) nameIfDownloaded(path string) string {
	resolved, _ := d.policy.CheckRead(path)
	file, found := d.recording.roster.LatestDownload(func(f session.SavedFile) bool {
		return f.Time.After(d.recording.started) && (f.Path == resolved || f.Path == filepath.Clean(path))
	})
	if !found {
		return path
	}
	return verb.DownloadPrefix + stampInName.ReplaceAllString(file.Name, "*")
}
