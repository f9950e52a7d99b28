package flow

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/tabdelta/tabdelta/native/internal/secret"
	"github.com/tabdelta/tabdelta/native/internal/session"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

// Settings hold for all steps of a flow.
type Settings struct {
	Vars Vars
	// Base, if it has an address, takes the place of the site that the flow was recorded on.
	Base Base
	// Patience is how long a step waits for a slow page. Zero is the default.
	Patience time.Duration
	// Folder, if not empty, is that of the flow which a person has named. The flows under it may be run too.
	Folder string `json:"-"`
}

// forFlows returns the policy under which flows are read.
func (s Settings) forFlows(policy session.Policy) session.Policy {
	if s.Folder != "" {
		policy.UploadFolders = append(slices.Clone(policy.UploadFolders), s.Folder)
	}
	return policy
}

// Prepare makes a flow's steps ready to run. It refuses the whole flow if one
// of them could not run, with these secrets and under this policy.
func Prepare(written []Step, settings Settings, secrets *secret.Keyring, policy session.Policy) ([]verb.Step, error) {
	prepared := make([]verb.Step, len(written))
	outputs := map[string]bool{}
	for i, s := range written {
		step, err := s.Prepare(settings, secrets)
		if err == nil {
			policy.Base = s.Folder
			err = checkAccess(step, policy, outputs)
		}
		if a, isEach := step.Args.(*verb.Each); isEach && err == nil {
			err = checkEach(a, s, settings, secrets, policy, outputs)
		}
		if err != nil {
			return nil, s.Fail(err)
		}
		prepared[i] = step
	}
	return prepared, nil
}

func checkEach(a *verb.Each, s Step, settings Settings, secrets *secret.Keyring, policy session.Policy, outputs map[string]bool) error {
	each, err := NewEach(a, s, settings, secrets, policy)
	if err != nil {
		return err
	}
	return each.checkAhead(outputs)
}

func isSecret(secrets *secret.Keyring, name string) bool {
	_, err := secrets.Parse("{{" + name + "}}")
	return err == nil
}

// Prepare fills in the step's variables, moves its addresses and checks its arguments.
// Text that is typed stays a template, which is read as it is entered.
func (s Step) Prepare(settings Settings, secrets *secret.Keyring) (verb.Step, error) {
	for _, name := range s.unfilled(settings.Vars) {
		if !isSecret(secrets, name) {
			return verb.Step{}, undefined(name)
		}
	}
	step, err := s.Parse(settings.Vars)
	if err != nil {
		return step, err
	}
	return step, finish(step, settings.Base, false)
}

// finish turns the templates of a step into what it is run with, and checks it.
func finish(step verb.Step, base Base, mayHaveRefs bool) error {
	if names := NamesSent(step); len(names) > 0 {
		return fmt.Errorf("{{%s}} is a secret, which can only be typed; to use it in %s, give --var %[1]s=VALUE", names[0], step.Name)
	}
	for _, text := range step.Texts() {
		if text.Kind != verb.TypedText && text.Kind != verb.StepsText {
			*text.Value = Text(*text.Value)
		}
		switch text.Kind {
		case verb.TargetText:
			if verb.IsRef(*text.Value) && !mayHaveRefs {
				return fmt.Errorf("%s is a ref, which means nothing in another run; give a name, such as button:Save", *text.Value)
			}
		case verb.Address:
			*text.Value = base.apply(*text.Value)
		case verb.AddressPart, verb.Glob:
			*text.Value = base.move(*text.Value)
		}
	}
	return step.Check()
}

// NamesSent returns the names in the templates that a step sends or opens as they are. A secret there would stay {{NAME}}.
func NamesSent(step verb.Step) (names []string) {
	for _, text := range step.Texts() {
		for _, part := range secret.Parse(*text.Value) {
			if part.Name != "" && text.Kind.IsSent() {
				names = append(names, part.Name)
			}
		}
	}
	return names
}

func pathOf(policy session.Policy, file string) string { return filepath.Join(policy.Base, file) }

// checkAccess refuses a step for an address, a file or a device that it could not have.
// outputs are the files that earlier steps write, and it adds those of this one.
func checkAccess(step verb.Step, policy session.Policy, outputs map[string]bool) (err error) {
	if a, ok := step.Args.(*verb.Emulate); ok {
		// Whether a position is emulated is known only when the step runs.
		if err := policy.CheckPermissions(a.Permission, true); err != nil {
			return err
		}
	}
	for _, text := range step.Texts() {
		value := *text.Value
		switch {
		case text.Kind == verb.Address && strings.HasPrefix(value, "/"):
			err = errors.New("an address that starts with / needs --base-url")
		case text.Kind == verb.Address:
			_, err = policy.CheckURL(value)
		case text.Kind == verb.OutputFile:
			outputs[pathOf(policy, value)] = true
		case text.Kind.IsFile() && !text.IsDownload() && !outputs[pathOf(policy, value)]:
			_, err = policy.CheckRead(value)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
