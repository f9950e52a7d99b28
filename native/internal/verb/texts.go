package verb

import (
	"reflect"
	"slices"
	"strings"
)

// Kind says what the text of an argument is. Recordings and flows treat a text
// by its kind, so they need not know the verb: they hide the credentials in an
// address, say, and check that an input file may be read.
type Kind string

// The kinds, as the tag kind spells them.
const (
	// PlainText is the kind of a text with no tag, such as words to look for.
	PlainText Kind = ""
	// Keyword is one of an argument's choices, or the name of a tab or a session.
	Keyword Kind = "keyword"
	// TargetText is a ref, a name or a selector.
	TargetText Kind = "target"
	// ScopeText is the in of a target, and Selector is CSS with no prefix.
	ScopeText Kind = "scope"
	Selector  Kind = "selector"
	// SQLText is a query, and StepsText the steps of an each, which have templates and kinds of their own.
	SQLText   Kind = "sql"
	StepsText Kind = "steps"
	// TypedText is entered into the page. Only here does {{NAME}} stand for a secret.
	TypedText Kind = "typed"
	// SentText reaches the page as it is, as code or the body of a mock does.
	SentText Kind = "sent"
	// Address is loaded, AddressPart is looked for in an address, and Glob picks requests.
	Address     Kind = "address"
	AddressPart Kind = "address-part"
	Glob        Kind = "glob"
	// Header is "Name: value", and Variable is NAME=VALUE.
	Header   Kind = "header"
	Variable Kind = "variable"
	// InputFile is read and OutputFile is written. UploadFile is read too, and may be a download's name.
	InputFile  Kind = "input"
	OutputFile Kind = "output"
	UploadFile Kind = "upload"
)

// IsFile says whether the text is a path.
func (k Kind) IsFile() bool { return k == InputFile || k == OutputFile || k == UploadFile }

// IsSent says whether the text is sent or opened as it is, so that a secret in it would stay {{NAME}}.
func (k Kind) IsSent() bool {
	return k.IsFile() || slices.Contains([]Kind{SentText, Address, Glob, Header}, k)
}

// Text is one text within a step's arguments. Setting its Value changes the step.
type Text struct {
	Kind  Kind
	Value *string

	argument string
}

// IsDownload says whether the text names a download in place of a file to upload.
func (t Text) IsDownload() bool {
	return t.Kind == UploadFile && strings.HasPrefix(*t.Value, DownloadPrefix)
}

// variableKind are arguments with a text whose kind depends on another argument. Its tag is kind:"varies".
type variableKind interface{ kind() Kind }

// Texts returns the step's texts that are not empty, in the order of its arguments.
func (s Step) Texts() []Text {
	texts := appendTexts(nil, s.fields(), param{})
	for i, text := range texts {
		if text.Kind == "varies" {
			texts[i].Kind = s.Args.(variableKind).kind()
		}
	}
	return texts
}

func appendTexts(texts []Text, value reflect.Value, p param) []Text {
	value = reflect.Indirect(value)
	switch value.Kind() {
	case reflect.Struct:
		for _, field := range paramsOf(value.Type()) {
			texts = appendTexts(texts, value.FieldByIndex(field.Index), field)
		}
	case reflect.Slice:
		for i := range value.Len() {
			texts = appendTexts(texts, value.Index(i), p)
		}
	case reflect.String:
		if value.String() != "" {
			texts = append(texts, Text{p.textKind(), value.Addr().Interface().(*string), p.name})
		}
	}
	return texts
}

func (p param) textKind() Kind {
	if p.has("of") {
		return Keyword
	}
	return Kind(p.Tag.Get("kind"))
}
