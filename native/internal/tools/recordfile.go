package tools

import (
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/disk"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/flow"
	"github.com/tabdelta/tabdelta/native/internal/secret"
	"github.com/tabdelta/tabdelta/native/internal/steps"
)

const flowHeader = "# A tabdelta flow."

// recordingTool serves flow start and flow save.
func recordingTool(x *call, a *flowArgs) error {
	r := &x.client.recording
	if a.Action == "start" {
		kept := slices.Clone(r.hidden[max(0, len(r.hidden)-keptHiddenValues):])
		*r = recording{started: time.Now(), hidden: kept, tabs: flowTabs{popupsBefore: x.client.tabs.CountPopups()}}
		x.reply.tell(event.FlowStarted{})
		return nil
	}
	if len(r.steps) == 0 && r.isFull() {
		return fmt.Errorf("the first step was over the recording's limit of %d MB, so there is nothing to save; begin again with flow start", maxRecordedBytes>>20)
	}
	if len(r.steps) == 0 {
		return errors.New("no step is recorded, so nothing was saved; do the job first, as the same client")
	}
	path := disk.Resolve(x.policy.Dir, a.File)
	names := newVariables(r.hidden, x.client.secrets.Masker.Pairs())
	path, err := x.policy.WriteFile(a.File, []byte(r.text(path, names)), isFlow)
	if err == nil {
		x.reply.tell(event.FlowSaved{Path: path, Steps: len(r.steps), Dropped: r.dropped, Variables: names.needed, Secrets: names.secrets})
	}
	return err
}

// text returns the flow for a file at a path.
func (r *recording) text(path string, names *variables) string {
	var lines []string
	for _, s := range r.steps {
		args := reflect.New(s.tool.Args)
		_ = decode(s.args, args.Elem()) // They were written from this type.
		for _, file := range pathsOf(args.Interface()) {
			*file = relativeTo(filepath.Dir(path), *file)
		}
		rewriteTexts(args, func(_ param, template string) string { return names.final(template) })
		for _, name := range namesSent(args.Interface()) { // A secret is only typed, so here it must be a variable.
			useName(&names.needed, name)
		}
		for _, note := range s.notes {
			lines = append(lines, "# "+names.final(secret.Escape(note)))
		}
		lines = append(lines, steps.Join(s.tool.words(args.Interface())))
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

// relativeTo spells a path from a flow's folder, unless the two share only the root.
func relativeTo(folder, path string) string {
	inner, err := filepath.Rel(folder, path)
	if inner = filepath.ToSlash(inner); err != nil || strings.Count("/"+inner, "/..") >= strings.Count(filepath.ToSlash(folder), "/") {
		return path
	}
	if isDownload(inner) {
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
	all, err := steps.Read(text, flow.MaxSteps)
	return err == nil && len(all) > 0 && !slices.ContainsFunc(all, func(s steps.Step) bool {
		_, err := parseStep(s.Words)
		return err != nil
	})
}
