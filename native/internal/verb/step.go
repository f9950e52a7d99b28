package verb

import (
	"fmt"
	"reflect"
)

// Args is a pointer to the struct of a verb's arguments. The tags of its fields say:
//
//	json       the argument's name
//	also       other names that JSON may give it
//	arg        that it is given by place in words and in a script, and with optional that it may be left out
//	need       that a call must give it
//	of         its choices
//	help       what an agent should know of it
//	kind       what its text is; see [Kind]
//	transient  that it concerns only the reply, and so is no part of a flow
//
// The tags negatable and sep are those of the parser, kong. What tags cannot
// say, the struct says by the methods of the small interfaces in this package.
type Args interface{ tab() *OnTab }

// OnTab is the argument that nearly every verb takes.
type OnTab struct {
	PageName string `json:"page_name,omitempty" kind:"keyword"`
}

func (a *OnTab) tab() *OnTab { return a }

// Step is a verb with its arguments. Copies of a Step share their arguments; see [Step.Clone].
type Step struct {
	*Verb
	Args Args
}

// StepOf returns the step of the verb that takes these arguments.
func StepOf(args Args) Step {
	for _, v := range table {
		if v.ArgsType() == reflect.TypeOf(args) {
			return Step{v, args}
		}
	}
	panic(fmt.Sprintf("the table has no verb for %T", args))
}

func (s Step) fields() reflect.Value { return reflect.ValueOf(s.Args).Elem() }

// Tab returns the argument that names the step's tab, which the caller may change.
func (s Step) Tab() *OnTab { return s.Args.tab() }

// Check refuses arguments that would fail on any page. Whoever runs a step may rely on it.
func (s Step) Check() error {
	if args, ok := s.Args.(interface{ check() error }); ok {
		return args.check()
	}
	return nil
}

// checkRange checks a number that zero leaves at its default.
func checkRange(name string, value, low, high int) error {
	if value != 0 && (value < low || value > high) {
		return fmt.Errorf("%s is %d; it must be from %d to %d", name, value, low, high)
	}
	return nil
}

// IsLook says whether the step only reports. As the last step of do, it leaves the page's change to the next reply.
func (s Step) IsLook() bool {
	if args, ok := s.Args.(interface{ isLook() bool }); ok {
		return args.isLook()
	}
	return s.look
}

// IsRecorded says whether a flow keeps the step, as it does those that change or check something.
func (s Step) IsRecorded() bool {
	if args, ok := s.Args.(interface{ isRecorded() bool }); ok {
		return args.isRecorded()
	}
	return !s.unrecorded && !s.IsLook()
}

// Caption tells a person what the step works on. It never has a text that is typed, a key or a script, since any may be a secret.
func (s Step) Caption() string {
	if args, ok := s.Args.(interface{ caption() string }); ok {
		return args.caption()
	}
	for _, text := range s.Texts() {
		if text.Kind == TargetText || text.argument == "action" {
			return *text.Value
		}
	}
	return ""
}

// sharedPlace are arguments of which two take turns in one place, as in `scroll List` and `scroll up`.
type sharedPlace interface {
	// moveFromPlace moves the word in that place to the argument that it stands for.
	moveFromPlace()
	// moveToPlace is the reverse, which gives the shortest spelling.
	moveToPlace()
}

// normalized puts the arguments of a step that was just read under their own names.
func (s Step) normalized() Step {
	if args, ok := s.Args.(sharedPlace); ok {
		args.moveFromPlace()
	}
	return s
}

// Clone returns a step that shares nothing with this one.
func (s Step) Clone() Step {
	clone := s.newStep()
	clone.fields().Set(s.fields())
	unshare(clone.fields())
	return clone
}

// unshare replaces each pointer and slice within a value by a copy.
func unshare(value reflect.Value) {
	switch value.Kind() {
	case reflect.Pointer:
		if !value.IsNil() {
			fresh := reflect.New(value.Type().Elem())
			fresh.Elem().Set(value.Elem())
			unshare(fresh.Elem())
			value.Set(fresh)
		}
	case reflect.Slice:
		value.Set(reflect.AppendSlice(reflect.Zero(value.Type()), value))
		for i := range value.Len() {
			unshare(value.Index(i))
		}
	case reflect.Struct:
		for i := range value.NumField() {
			unshare(value.Field(i))
		}
	}
}

// ForFlow returns a clone without the arguments that concern only the step's reply.
func (s Step) ForFlow() Step {
	s = s.Clone()
	for _, p := range s.params() {
		if p.has("transient") {
			s.fields().FieldByIndex(p.Index).SetZero()
		}
	}
	return s
}
