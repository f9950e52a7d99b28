package flow

import (
	"fmt"
	"path/filepath"

	"github.com/tabdelta/tabdelta/native/internal/disk"
	"github.com/tabdelta/tabdelta/native/internal/secret"
	"github.com/tabdelta/tabdelta/native/internal/session"
)

// The calls by which the command replay has the daemon run a flow. They are no verbs, so no agent is offered them.
const (
	// CheckCall refuses steps that could not run. It needs no browser.
	CheckCall = "replay:check"
	// StartCall opens the client's session.
	StartCall = "replay:start"
	// StepCall runs one step. Its text is an Outcome as JSON, and its image is that outcome's picture.
	StepCall = "replay:step"
)

// Replay is the argument of those calls.
type Replay struct {
	// File is the flow that the person named.
	File  string
	Steps []Step
	Settings
	// Evidence asks for what a report shows of a step.
	Evidence bool
}

// SettingsUnder returns the replay's settings with the folder of its flow.
func (r Replay) SettingsUnder(policy session.Policy) Settings {
	settings := r.Settings
	settings.Folder = disk.Resolve(policy.Dir, filepath.Dir(r.File))
	return settings
}

// Check is Prepare's refusal. It also holds the flows that this one runs to the files that a step may read, and to those beside it.
func (r Replay) Check(secrets *secret.Keyring, policy session.Policy) error {
	settings := r.SettingsUnder(policy)
	beside := settings.forFlows(policy)
	checked := map[string]bool{r.File: true}
	for _, s := range r.Steps {
		if checked[s.File] {
			continue
		}
		if _, err := beside.CheckRead(s.File); err != nil {
			return Error{r.File, fmt.Errorf("it runs a flow that it may not read: %w", err)}
		}
		checked[s.File] = true
	}
	_, err := Prepare(r.Steps, settings, secrets, policy)
	return err
}
