package verb

import (
	"errors"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
)

// Each runs steps once for every row of a file or of a select.
type Each struct {
	Source    string `json:"source" arg:"" need:"" kind:"varies" predictor:"file" help:"A .csv or .json file, or a select"`
	Steps     string `json:"steps" arg:"" need:"" kind:"steps" help:"As for do, in one word; {{column}} is the row's cell, as text"`
	KeepGoing bool   `json:"keep_going,omitempty" help:"Go on after a row that fails"`
	From      int    `json:"from,omitempty" help:"The first row to run, counted from 1"`
	OnTab
}

var selectStart = regexp.MustCompile(`(?is)^\s*((--[^\n]*\n|/\*.*?\*/)\s*)*(select|with|values)[\s(*'"]`)

// IsSelect says whether the source is SQL and no file, which may be named "select these.csv".
func (a *Each) IsSelect() bool {
	isFile := slices.Contains([]string{".csv", ".tsv", ".txt", ".json", ".xlsx"}, strings.ToLower(filepath.Ext(a.Source)))
	return selectStart.MatchString(a.Source) && !isFile
}

func (a *Each) kind() Kind {
	if a.IsSelect() {
		return SQLText
	}
	return InputFile
}

func (a *Each) check() error {
	switch {
	case !a.IsSelect() && filepath.Ext(a.Source) == "":
		return errors.New(`each takes a .csv or .json file, or a select such as "select * from t", and then the steps as one word`)
	case strings.TrimSpace(a.Steps) == "":
		return errors.New(`each needs steps, such as 'type Name {{name}}; click Add'`)
	case a.From < 0:
		return errors.New("from counts the rows from 1")
	}
	return nil
}

func (a *Each) caption() string { return a.Source }

// StepsWord returns the index of the word that holds the steps of an each, or -1 for another verb's words.
func StepsWord(words []string) int {
	if NameOf(words[0]) != "each" {
		return -1
	}
	placed, onlyPlaced := 0, false
	for i := 1; i < len(words); i++ {
		p, isFlag := flagOf(words[0], words[i])
		switch {
		case !onlyPlaced && words[i] == "--":
			onlyPlaced = true
		case !onlyPlaced && isFlag:
			if p.valueKind() != reflect.Bool && !strings.Contains(words[i], "=") {
				i++
			}
		case placed == 1:
			return i
		default:
			placed++
		}
	}
	return -1
}

// IsSetting says whether a word of a step gives a flag a number, a truth or one of its choices, and so is no free text.
func IsSetting(words []string, i int) bool {
	isSetting := func(p param) bool {
		return p.has("of") || p.valueKind() != reflect.String && p.valueKind() != reflect.Slice
	}
	if p, isFlag := flagOf(words[0], words[i]); isFlag {
		return isSetting(p)
	}
	if i < 2 || strings.Contains(words[i-1], "=") {
		return false
	}
	p, isFlag := flagOf(words[0], words[i-1])
	return isFlag && p.valueKind() != reflect.Bool && isSetting(p)
}

// flagOf returns the argument of a verb that a word such as --nth or --nth=2 names.
func flagOf(verb, word string) (_ param, isFlag bool) {
	name, _, _ := strings.Cut(word, "=")
	name, isFlag = strings.CutPrefix(name, "--")
	v, err := Find(NameOf(verb))
	if !isFlag || err != nil {
		return param{}, false
	}
	for _, p := range v.params() {
		if p.name == strings.ReplaceAll(name, "-", "_") {
			return p, true
		}
	}
	return param{}, false
}

func (p param) valueKind() reflect.Kind {
	if p.Type.Kind() == reflect.Pointer {
		return p.Type.Elem().Kind()
	}
	return p.Type.Kind()
}
