package recording

import (
	"github.com/tabdelta/tabdelta/native/internal/session"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

// keyRun is the keys that were pressed into one secret field, one after the other. A flow types them as
// one variable, since a step for each would give away the length, and which characters recur.
type keyRun struct {
	tab         *session.Named
	label, text string
	// steps is how many the recording had once the run's was added, and value is the index of its hidden value.
	steps, value int
}

// PressedInSecretField notes the character of the step's key, and returns those of the keys before it too.
func (d *Draft) PressedInSecretField(label, character string) (text string) {
	r := d.recording
	run := r.keys
	if run.steps != len(r.steps) || run.tab != d.tab || run.label != label {
		run = keyRun{tab: d.tab, label: label}
	}
	run.text += character
	d.keys = &run
	return run.text
}

// finishKey lengthens the run of the step's key, or records the step that types a new run.
func (d *Draft) finishKey() {
	r, run := d.recording, *d.keys
	if r.isFull() {
		r.dropped++
		return
	}
	if run.steps == 0 {
		run.value, r.hidden = len(r.hidden), append(r.hidden, hiddenValue{name: variableFor(run.label)})
		typing := &verb.Keyboard{Action: "type", Text: "{{" + hiddenName(run.value) + "}}", OnTab: *d.step.Tab()}
		steps := r.tabs.place(d, []notedStep{{Step: verb.StepOf(typing)}})
		d.makeTemplates(steps[:len(steps)-1])
		r.add(steps)
		run.steps = len(r.steps)
	}
	r.hidden[run.value].value, r.keys = run.text, run
}
