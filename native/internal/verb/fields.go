package verb

import (
	"cmp"
	"errors"
	"fmt"
)

const (
	maxFields  = 200
	maxUploads = 100
)

// Type replaces the text of a field or an editor.
type Type struct {
	Ref        string `json:"ref" arg:"" need:"" kind:"target"`
	Text       string `json:"text" arg:"" need:"" kind:"typed"`
	Replace    string `json:"replace,omitempty" kind:"typed" help:"Change only this text, which must occur once"`
	PressEnter bool   `json:"press_enter,omitempty"`
	OnSnapshot
}

// Field is one field of a form.
type Field struct {
	Ref   string `json:"ref" need:"" kind:"target"`
	Value string `json:"value" need:"" kind:"typed"`
	In    string `json:"in,omitempty" kind:"scope"`
	Nth   int    `json:"nth,omitempty"`
}

// FillForm fills fields of any kind, in order.
type FillForm struct {
	Fields []Field `json:"fields" arg:"" need:""`
	OnSnapshot
}

func (a *FillForm) check() error {
	if len(a.Fields) == 0 || len(a.Fields) > maxFields {
		return fmt.Errorf("fill_form takes from 1 to %d fields", maxFields)
	}
	return nil
}

func (a *FillForm) targets() []Target {
	targets := make([]Target, len(a.Fields))
	for i, f := range a.Fields {
		targets[i] = Target{f.Ref, Narrow{cmp.Or(f.In, a.In), cmp.Or(f.Nth, a.Nth), a.Exact}}
	}
	return targets
}

// withTargets returns a form for each run of fields that are narrowed alike. It drops the fields that got no target.
func (a *FillForm) withTargets(targets []Target) (forms []Args) {
	var last *FillForm
	for i, target := range targets {
		if last == nil || last.Narrow != target.Narrow {
			last = &FillForm{OnSnapshot: OnSnapshot{Narrow: target.Narrow, OnTab: a.OnTab}}
			forms = append(forms, last)
		}
		last.Fields = append(last.Fields, Field{Ref: target.Text, Value: a.Fields[i].Value})
	}
	return forms
}

// Select chooses in a select, a dropdown or a menu.
type Select struct {
	Ref   string  `json:"ref" arg:"" need:"" kind:"target"`
	Label *string `json:"label,omitempty" arg:"" optional:""`
	Value *string `json:"value,omitempty"`
	OnSnapshot
}

// Choice returns the text of the options, and whether that is their value and not their label.
func (a *Select) Choice() (text string, byValue bool) {
	if a.Value != nil && (a.Label == nil || *a.Label == "") {
		return *a.Value, true
	}
	return *a.Label, false
}

func (a *Select) check() error {
	if a.Label == nil && a.Value == nil {
		return errors.New("select takes a label or a value")
	}
	return nil
}

// Keyboard presses a key, or types or pastes a text, at the focus.
type Keyboard struct {
	Action string `json:"action" arg:"" need:"" of:"press,type,paste"`
	Key    string `json:"key,omitempty" arg:"" optional:"" kind:"typed"`
	Text   string `json:"text,omitempty" kind:"typed"`
	OnTab
}

func (a *Keyboard) check() error {
	if a.Action != "press" && a.Text == "" || a.Action == "press" && a.Key == "" {
		return errors.New("keyboard takes press with a key, or type or paste with text")
	}
	return nil
}

func (a *Keyboard) moveFromPlace() {
	if a.Action != "press" {
		a.Key, a.Text = "", cmp.Or(a.Text, a.Key)
	}
}

func (a *Keyboard) moveToPlace() {
	if a.Action != "press" {
		a.Key, a.Text = a.Text, ""
	}
}

// DownloadPrefix and a name stand for the latest download of that name, in place of a file to upload. A * in the name is any text.
const DownloadPrefix = "download:"

// FileUpload gives files to a file input, or to what opens one.
type FileUpload struct {
	Ref   string   `json:"ref" arg:"" need:"" kind:"target"`
	Files []string `json:"files" arg:"" need:"" sep:"none" kind:"upload"`
	OnSnapshot
}

func (a *FileUpload) check() error {
	if len(a.Files) == 0 || len(a.Files) > maxUploads {
		return fmt.Errorf("file_upload takes from 1 to %d files", maxUploads)
	}
	return nil
}

// Dialog answers the browser's open dialog.
type Dialog struct {
	Accept *bool   `json:"accept,omitempty" need:"" negatable:""`
	Text   *string `json:"text,omitempty" arg:"" optional:"" kind:"typed"`
	OnTab
}
