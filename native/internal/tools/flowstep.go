package tools

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/flow"
	"github.com/tabdelta/tabdelta/native/internal/secret"
	"github.com/tabdelta/tabdelta/native/internal/session"
)

// This file makes the steps of a flow ready to run, and refuses those that cannot be.

// A flow has nobody to try again for it, so its steps wait this long for a slow page.
const flowPatience = 10 * time.Second

// flowSettings hold for all steps of a flow.
type flowSettings struct {
	Vars flow.Vars
	// Base, if it has an address, takes the place of the site that the flow was recorded on.
	Base flow.Base
	// Patience is flowPatience if it is zero.
	Patience time.Duration
}

// inFlow is what a step has from its flow.
type inFlow struct {
	place, folder string
	patience      time.Duration
	// evidence is set if a report is to show the step.
	evidence *evidence
}

// patience is how long the call waits for what is not there yet: the usual time, or its flow's.
func (x *call) patience(usual time.Duration) time.Duration {
	if x.step != nil && x.step.inFlow != nil {
		return x.step.inFlow.patience
	}
	return usual
}

// triesAgain says whether a flow's step is to be tried again. A refusal has done
// nothing, and a button may be disabled or covered only until the page is ready.
func (s parsedStep) triesAgain(err error, waited time.Duration) bool {
	waitsItself := s.Name == "expect" || s.Name == "wait"
	return s.inFlow != nil && !waitsItself && waited < s.inFlow.patience && (event.IsRefusal(err) || errors.As(err, new(session.NoTabError)))
}

// prepareFlow checks a flow whole, under the call's permissions.
func prepareFlow(x *call, written []flow.Step, settings flowSettings) ([]parsedStep, error) {
	all := make([]parsedStep, len(written))
	var made []string
	for i, s := range written {
		step, args, err := prepareStep(x, s, settings)
		if err == nil {
			made, err = checkReach(x.policy, s.Folder, args, made)
		}
		if err != nil {
			return nil, s.Fail(err)
		}
		all[i] = step
	}
	return all, nil
}

// prepareStep fills in a step's variables. It also returns its arguments, as a pointer to their struct.
func prepareStep(x *call, s flow.Step, settings flowSettings) (parsedStep, any, error) {
	for _, name := range s.Unfilled(settings.Vars) {
		if _, err := x.client.secrets.Parse("{{" + name + "}}"); err != nil || !x.client.secrets.InUse() {
			return parsedStep{}, nil, flow.Undefined(name)
		}
	}
	words := s.Expand(settings.Vars)
	for i, word := range words {
		if strings.HasPrefix(word, "-") && !strings.HasPrefix(s.Words[i], "-") { // A value is never a flag.
			words[i] = textMark + word
		}
	}
	step, err := parseStep(words)
	if err != nil {
		return step, nil, err
	}
	args := reflect.New(step.Args)
	err = decode(step.args, args.Elem())
	if names := namesSent(args.Interface()); len(names) > 0 {
		return step, nil, fmt.Errorf("{{%s}} is a secret, which can only be typed; to use it in %s, give --var %[1]s=VALUE", names[0], step.Name)
	}
	err = cmp.Or(err, settleTemplates(args.Elem(), x.client.secrets.InUse()))
	switch a := args.Interface().(type) {
	case *navigateArgs:
		a.URL = settings.Base.Apply(a.URL)
	case *expectArgs:
		a.URL = settings.Base.Move(a.URL)
	case *networkArgs:
		if a.Action != "har" {
			a.Subject = settings.Base.Move(a.Subject)
		}
	}
	step.args, _ = json.Marshal(args.Interface()) // It was just read from JSON.
	step.inFlow = &inFlow{place: s.Place(), folder: s.Folder, patience: cmp.Or(settings.Patience, flowPatience)}
	return step, args.Interface(), err
}

// namesSent returns the names in the templates that a step sends or opens as they are. A secret there would stay {{NAME}}.
func namesSent(args any) (names []string) {
	var templates []string
	switch a := args.(type) {
	case *navigateArgs:
		templates = []string{a.URL}
	case *evaluateArgs:
		templates = []string{a.Code}
	case *emulateArgs:
		templates = a.Header
	case *networkArgs:
		templates = append([]string{a.Subject, a.Body}, a.Header...)
	}
	for _, path := range pathsOf(args) {
		templates = append(templates, *path)
	}
	for _, part := range secret.Parse(strings.Join(templates, " ")) {
		if part.Name != "" {
			names = append(names, part.Name)
		}
	}
	return names
}

// settleTemplates makes plain text of an argument's templates, and refuses a
// ref. With secrets, text that is typed stays a template, which its tool reads.
func settleTemplates(args reflect.Value, withSecrets bool) (err error) {
	eachText(args, param{}, func(p param, text reflect.Value) {
		if (strings.HasSuffix(p.name, "ref") || p.name == "target") && IsRef(text.String()) {
			err = cmp.Or(err, fmt.Errorf("%s is a ref, which means nothing in another run; give a name, such as button:Save", text.String()))
		} else if !p.has("typed") || !withSecrets {
			text.SetString(flow.Text(text.String()))
		}
	})
	return err
}

// checkReach refuses a step for an address or a file that it could not have.
// made lists the files that earlier steps write, and is returned with this one's.
func checkReach(policy session.Policy, folder string, args any, made []string) ([]string, error) {
	policy.Base = folder
	var reads []string
	switch a := args.(type) {
	case *navigateArgs:
		if strings.HasPrefix(a.URL, "/") {
			return made, errors.New("an address that starts with / needs --base-url")
		}
		_, err := policy.CheckURL(a.URL)
		return made, err
	case *fileUploadArgs:
		reads = slices.DeleteFunc(slices.Clone(a.Files), isDownload)
	case *networkArgs:
		made = append(made, filepath.Join(folder, a.Subject))
	case *storageArgs:
		if a.Action == "save" {
			made = append(made, filepath.Join(folder, a.File))
		}
		reads = []string{a.File}
	}
	for _, file := range reads {
		if _, err := policy.CheckRead(file); err != nil && !slices.Contains(made, filepath.Join(folder, file)) {
			return made, err
		}
	}
	return made, nil
}
