package recording

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/disk"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/flow"
	"github.com/tabdelta/tabdelta/native/internal/secret"
	"github.com/tabdelta/tabdelta/native/internal/session"
	"github.com/tabdelta/tabdelta/native/internal/steps"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

const flowHeader = "# A tabdelta flow."

// Save writes the recording as a flow, to a file that the policy allows.
func (r *Recording) Save(file string, policy session.Policy) (event.FlowSaved, error) {
	if len(r.steps) == 0 && r.isFull() {
		return event.FlowSaved{}, fmt.Errorf("the first step was over the recording's limit of %d MB, so there is nothing to save; begin again with flow start", maxBytes>>20)
	}
	count := len(withoutIdleCollects(r.steps))
	if count == 0 {
		return event.FlowSaved{}, errors.New("no step is recorded, so nothing was saved; do the job first, as the same client")
	}
	names := newVariables(r.hidden, r.secrets.Masker.Pairs())
	path, err := policy.WriteFile(file, []byte(r.text(disk.Resolve(policy.Dir, file), names)), isFlow)
	return event.FlowSaved{Path: path, Steps: count, Dropped: r.dropped, Variables: names.needed, Secrets: names.secrets}, err
}

// text returns the flow for a file at a path.
func (r *Recording) text(path string, names *variables) string {
	var lines []string
	for _, s := range withoutIdleCollects(r.steps) {
		step := s.Clone()
		for _, text := range step.Texts() {
			finishText(text, filepath.Dir(path), names)
		}
		for _, name := range flow.NamesSent(step) { // A secret is only typed, so here it must be a variable.
			useName(&names.needed, name)
		}
		for _, note := range slices.Concat(s.notes, refNotes(step)) {
			lines = append(lines, "# "+names.final(secret.Escape(note)))
		}
		lines = append(lines, step.String())
	}
	names.secrets = slices.DeleteFunc(names.secrets, func(name string) bool { return slices.Contains(names.needed, name) })
	if r.dropped > 0 {
		lines = append(lines, fmt.Sprintf("# This flow is incomplete: the recording was full, and dropped %d later steps.", r.dropped))
	}
	command := []string{"tabdelta", "replay", core.Escape(filepath.Base(path), 300)}
	for _, name := range names.needed {
		command = append(command, "--var", name+"=...")
	}
	if len(names.secrets) > 0 {
		command = append(command, "--secrets", "FILE")
	}
	header := flowHeader + " Run it with: " + steps.Join(command) + "\n"
	if len(names.secrets) > 0 {
		header += "# The secrets file must have " + strings.Join(names.secrets, ", ") + ".\n"
	}
	return header + "\n" + strings.Join(lines, "\n") + "\n"
}

// finishText makes a recorded text what the flow in a folder has.
func finishText(text verb.Text, folder string, names *variables) {
	if text.Kind.IsFile() {
		*text.Value = relativeTo(folder, *text.Value)
	}
	switch text.Kind {
	case verb.Keyword:
	case verb.StepsText:
		*text.Value = flow.ShowColumns(changeTexts(*text.Value, func(inner verb.Text) { finishText(inner, folder, names) }))
	default:
		*text.Value = names.final(*text.Value)
	}
}

// relativeTo spells a path from a flow's folder, unless the two share only the root.
func relativeTo(folder, path string) string {
	inner, err := filepath.Rel(folder, path)
	inner = filepath.ToSlash(inner)
	if err != nil || strings.Count("/"+inner, "/..") >= strings.Count(filepath.ToSlash(folder), "/") {
		return path
	}
	if strings.HasPrefix(inner, verb.DownloadPrefix) {
		return "./" + inner
	}
	return inner
}

// isFlow matches a file that was saved as a flow, or that holds nothing but steps.
func isFlow(content []byte) bool {
	text, err := disk.Text(content)
	if err != nil || strings.HasPrefix(text, flowHeader) {
		return err == nil
	}
	all, err := steps.Read(text, flow.MaxSteps, flow.IsStep)
	return err == nil && len(all) > 0 && !slices.ContainsFunc(all, func(s steps.Step) bool {
		_, err := verb.Parse(s.Words)
		return err != nil
	})
}
