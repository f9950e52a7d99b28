package flow

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/secret"
	"github.com/tabdelta/tabdelta/native/internal/session"
	"github.com/tabdelta/tabdelta/native/internal/steps"
	"github.com/tabdelta/tabdelta/native/internal/table"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

// LoadEach returns the steps of an each, with those of the flows that they run.
// around is the each as a flow has it, or zero outside a flow. Its own steps have no File, and their number for a Line.
func (l Loader) LoadEach(a *verb.Each, around Step) ([]Step, error) {
	written, err := steps.Split(a.Steps)
	if err != nil {
		return nil, err
	}
	r := reading{Loader: l, forRows: true}
	for i, words := range written {
		if err := r.addAt(Step{Folder: l.Dir, Line: i + 1, Words: words, Bound: around.Bound}); err != nil {
			return nil, err
		}
	}
	if len(r.steps) == 0 {
		return nil, errors.New("there are no steps to run for a row")
	}
	return r.steps, nil
}

// Each makes the steps of the verb each ready to run. They are a flow's steps in which a
// {{NAME}} may also be a column. Each is read once, and a row's cells then go into its texts.
type Each struct {
	args     *verb.Each
	around   Step
	settings Settings
	secrets  *secret.Keyring
	policy   session.Policy
	steps    []stepOfRows
	// columns gives the place of each column, by its name or its stand-in.
	columns map[string]int
}

type stepOfRows struct {
	Step
	// names are those in it that are no variable's.
	names []string
	// template is zero if a cell gives a number or a choice, so that the step is read for each row.
	template verb.Step
	hasCells bool
}

// RowStep is a step with the cells of one row in it.
type RowStep struct {
	verb.Step
	Written Step
	// WholeChoices are the texts that must name one option, though they have the marks of several or of a path.
	WholeChoices []string
}

// NewEach reads the steps of an each and the flows that they run. around is as for [Loader.LoadEach].
func NewEach(a *verb.Each, around Step, settings Settings, secrets *secret.Keyring, policy session.Policy) (*Each, error) {
	loader := Loader{Dir: policy.Dir, Vars: settings.Vars, Locate: settings.forFlows(policy).CheckRead}
	if around.Folder != "" {
		loader.Dir = around.Folder
	}
	written, err := loader.LoadEach(a, around)
	if err != nil {
		return nil, err
	}
	policy.Base = loader.Dir
	e := &Each{args: a, around: around, settings: settings, secrets: secrets, policy: policy}
	for _, s := range written {
		e.steps = append(e.steps, stepOfRows{Step: s, names: s.unfilled(settings.Vars)})
	}
	return e, nil
}

// ReadFile returns the rows of the each's file.
func (e *Each) ReadFile() (*table.Table, error) {
	path, err := e.policy.CheckRead(e.args.Source)
	if err != nil {
		return nil, err
	}
	used := map[string]bool{}
	for _, s := range e.steps {
		for _, name := range s.names {
			used[columnOf(name)] = true
		}
	}
	rows, err := table.ReadFile(path, func(header string) bool { return used[nameOfHeader(header)] })
	if err == nil && len(rows.Rows) == 0 {
		err = errors.New("it has no rows")
	}
	if err == nil && !strings.EqualFold(filepath.Ext(path), ".json") {
		err = rows.CheckRecords()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", core.QuotePath(e.args.Source), err)
	}
	return rows, nil
}

// Check refuses the each if one of its steps could not run for one of the rows. It must pass before [Each.Row] is called.
func (e *Each) Check(ctx context.Context, rows *table.Table) error {
	if err := e.readSteps(table.Names(rows.Headers)); err != nil {
		return err
	}
	if e.args.From > max(len(rows.Rows), 1) {
		return fmt.Errorf("from is %d, but the last row is %d", e.args.From, len(rows.Rows))
	}
	first := max(e.args.From, 1) - 1
	for i := first; i < len(rows.Rows); i++ {
		outputs := map[string]bool{}
		for _, s := range e.steps {
			err := e.checkRow(s, rows.Rows[i], outputs)
			switch {
			case err != nil && s.hasCells:
				return fmt.Errorf("row %d: %w", i+1, s.Fail(err))
			case err != nil:
				return s.Fail(err)
			}
		}
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
	}
	return nil
}

func (e *Each) checkRow(s stepOfRows, row []string, outputs map[string]bool) error {
	step, err := e.fill(s, row)
	if err != nil {
		return err
	}
	policy := e.policy
	policy.Base = s.Folder
	return checkAccess(step.Step, policy, outputs)
}

// checkAhead is Check for a flow that has not begun. The rows of a select, or of a file
// that an earlier step writes, are not known yet, so any name that could be a column's passes.
func (e *Each) checkAhead(outputs map[string]bool) error {
	if !e.args.IsSelect() && !outputs[pathOf(e.policy, e.args.Source)] {
		rows, err := e.ReadFile()
		if err != nil {
			return err
		}
		return e.Check(context.Background(), rows) // The limits of a file bound its time.
	}
	var columns []string
	for _, s := range e.steps {
		for _, name := range s.names {
			if column := ShowColumns(name); columnOf(name) == nameOfHeader(column) && !isSecret(e.secrets, name) {
				columns = append(columns, column)
			}
		}
	}
	return e.readSteps(columns)
}

// readSteps checks the names in the steps against some columns, and reads the steps as templates.
func (e *Each) readSteps(columns []string) error {
	e.columns = map[string]int{}
	for i, column := range columns {
		words, _ := withStandIns([]string{"{{" + column + "}}"}) // A column's name is never refused.
		e.columns[strings.Trim(words[0], "{}")] = i
	}
	for i := range e.steps {
		s := &e.steps[i]
		for _, name := range s.names {
			if at := slices.Index(columns, columnOf(name)); at >= 0 && !e.isColumn(name) && !isSecret(e.secrets, name) {
				e.columns[name] = at
			}
		}
		if err := e.checkNames(s, columns); err != nil {
			return s.Fail(err)
		}
		if err := e.readStep(s); err != nil {
			return s.Fail(errors.New(ShowColumns(err.Error())))
		}
	}
	return nil
}

// checkNames refuses a name with no meaning, and one with two: a file's header must not decide what a secret's name types.
func (e *Each) checkNames(s *stepOfRows, columns []string) error {
	for _, name := range (Step{Words: s.Words}).unfilled(nil) {
		_, isVariable := e.settings.Vars[name]
		_, isBound := e.around.Bound[name]
		if e.isColumn(name) && (isVariable || isBound) {
			return fmt.Errorf("{{%s}} is both a column and a variable; rename one of them", name)
		}
	}
	for _, name := range s.names {
		switch isColumn, isSecret := e.isColumn(name), isSecret(e.secrets, name); {
		case isColumn && isSecret:
			return fmt.Errorf("{{%s}} is both a column and a secret; rename one of them", name)
		case isColumn:
			s.hasCells = true
		case !isSecret && e.around.File != "" && name != strings.ToLower(name) && !e.isColumn(strings.ToLower(name)):
			return undefined(name)
		case !isSecret:
			return fmt.Errorf("{{%s}} is neither a column nor a secret; the columns are %s", core.Escape(ShowColumns(name), 60), core.Escape(strings.Join(columns, ", "), 600))
		}
	}
	return nil
}

func (e *Each) isColumn(name string) bool {
	_, isColumn := e.columns[name]
	return isColumn
}

func (e *Each) readStep(s *stepOfRows) (err error) {
	for i := range s.Words {
		if verb.IsSetting(s.Words, i) && slices.ContainsFunc(Step{Words: s.Words[i : i+1], Bound: s.Bound}.unfilled(e.settings.Vars), e.isColumn) {
			return nil
		}
	}
	s.template, err = s.Parse(e.settings.Vars)
	return err
}

// Columns returns the names of the columns that the each was checked against.
func (e *Each) Columns() (names []string) {
	for name := range e.columns {
		names = append(names, ShowColumns(name))
	}
	return names
}

// Row returns the steps for a row.
func (e *Each) Row(row []string) ([]RowStep, error) {
	filled := make([]RowStep, len(e.steps))
	for i, s := range e.steps {
		var err error
		filled[i], err = e.fill(s, row)
		if err != nil {
			return nil, s.Fail(err)
		}
	}
	return filled, nil
}

func (e *Each) fill(s stepOfRows, row []string) (RowStep, error) {
	cells := func(name string) (string, bool) {
		at, isColumn := e.columns[name]
		if !isColumn {
			return "", false
		}
		return row[at], true
	}
	step, err := e.templateOf(s, cells)
	if err != nil {
		return RowStep{}, err
	}
	filled := RowStep{Step: step, Written: s.Step}
	for _, text := range step.Texts() {
		if err := filled.putCells(text, cells, e.settings.Base); err != nil {
			return RowStep{}, err
		}
	}
	// Only the agent that has just written the step was shown any refs.
	return filled, finish(step, e.settings.Base, s.File == "" && e.around.File == "")
}

// templateOf returns a step of the caller's own, whose texts still have the names of columns.
func (e *Each) templateOf(s stepOfRows, cells cellsByName) (verb.Step, error) {
	if s.template.Verb != nil {
		return s.template.Clone(), nil
	}
	written := s.Step
	written.Words = slices.Clone(s.Words)
	for i, word := range s.Words {
		if !verb.IsSetting(s.Words, i) {
			continue
		}
		written.Words[i] = fill(s.bind(word), func(name string) (string, bool) {
			cell, isColumn := cells(name)
			return secret.Escape(cell), isColumn
		})
		if !strings.HasPrefix(word, "-") {
			written.Words[i] = verb.AsText(written.Words[i])
		}
	}
	return written.Parse(e.settings.Vars)
}
