package flow

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/disk"
	"github.com/tabdelta/tabdelta/native/internal/steps"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

// The limits of a flow. Its steps count with those of the flows that it runs.
const (
	MaxSteps     = 5000
	maxFileBytes = 4 << 20
	maxDepth     = 16
)

// Loader reads a flow, and puts the steps of those that it runs in their places.
type Loader struct {
	// Dir is where the first file's path starts.
	Dir  string
	Vars Vars
	// Locate, if not nil, returns the path of a file if that may be read.
	Locate func(path string) (string, error)
}

// Load returns the steps of a file. An error within one is an Error.
func (l Loader) Load(file string) ([]Step, error) {
	r := reading{Loader: l}
	err := r.read(file, nil)
	if err == nil && len(r.steps) == 0 {
		err = Error{file + ":1", errors.New("the flow has no steps")}
	}
	return r.steps, err
}

type reading struct {
	Loader
	steps []Step
	// open are the files that are being read, outermost first, and count is how many steps all have had.
	open  []openFile
	count int
	// forRows says that the steps are those of an each.
	forRows bool
}

type openFile struct {
	name string
	info fs.FileInfo
}

func (r *reading) read(file string, bound map[string]string) error {
	path := disk.Resolve(r.Dir, file)
	text, err := r.enter(file, path)
	if err != nil {
		return err
	}
	defer func() { r.open = r.open[:len(r.open)-1] }()
	all, err := steps.Read(text, MaxSteps, IsStep)
	if fault, ok := errors.AsType[steps.SyntaxError](err); ok {
		return Step{File: file, Line: fault.Line}.Fail(errors.New(fault.Cause))
	}
	if line, isOther := firstLineOfOtherFile(all); isOther {
		return Step{File: file, Line: line}.Fail(errors.New("this is not a flow: most of its lines, such as this one, start with no verb"))
	}
	for _, written := range all {
		s := Step{File: file, Folder: filepath.Dir(path), Line: written.Line, Words: written.Words, Comments: written.Comments, Bound: bound}
		if err := r.addAt(s); err != nil {
			return err
		}
	}
	return nil
}

// addAt is add with the step's place in its error.
func (r *reading) addAt(s Step) error {
	err := r.add(s)
	if err == nil || errors.As(err, new(Error)) {
		return err
	}
	return s.Fail(err)
}

// firstLineOfOtherFile tells a file of another kind from a flow with a slip. Errors quote a flow, and the other may hold credentials.
func firstLineOfOtherFile(all []steps.Step) (line int, isOther bool) {
	unknown := slices.DeleteFunc(slices.Clone(all), func(s steps.Step) bool {
		_, err := verb.Find(verb.NameOf(s.Words[0]))
		return err == nil
	})
	if 2*len(unknown) <= len(all) {
		return 0, false
	}
	return unknown[0].Line, true
}

// IsStep says whether some words make a whole step. With a variable in them, they may.
func IsStep(words []string) bool {
	step, err := verb.Parse(words)
	return err == nil && step.Check() == nil || strings.Contains(strings.Join(words, " "), "{{")
}

// enter returns the text of a file, and counts that as open.
func (r *reading) enter(file, path string) (string, error) {
	if len(r.open) == maxDepth {
		return "", fmt.Errorf("flows run each other over %d deep, which is the limit", maxDepth)
	}
	data, info, err := r.content(path)
	if err != nil {
		return "", fmt.Errorf("cannot read the flow %s: %w", core.QuotePath(file), disk.Cause(err))
	}
	if at := slices.IndexFunc(r.open, func(f openFile) bool { return os.SameFile(f.info, info) }); at >= 0 {
		var circle []string
		for _, f := range r.open[at:] {
			circle = append(circle, f.name)
		}
		return "", fmt.Errorf("flows run each other in a circle: %s > %s", strings.Join(circle, " > "), file)
	}
	text, err := disk.Text(data)
	if err != nil {
		return "", fmt.Errorf("%s: %w", file, err)
	}
	r.open = append(r.open, openFile{file, info})
	return text, nil
}

func (r *reading) content(path string) (data []byte, info fs.FileInfo, err error) {
	if r.Locate != nil {
		if path, err = r.Locate(path); err != nil {
			return nil, nil, err
		}
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, nil, err
	}
	defer func() { _ = f.Close() }() // It is only read.
	if info, err = f.Stat(); err == nil {
		data, err = io.ReadAll(io.LimitReader(f, maxFileBytes+1))
	}
	if len(data) > maxFileBytes {
		err = fmt.Errorf("it is larger than the limit of %d MB", maxFileBytes>>20)
	}
	return data, info, err
}

// add keeps a step, or reads the flow that it runs.
func (r *reading) add(s Step) (err error) {
	r.count++
	if r.count > MaxSteps {
		return fmt.Errorf("a flow may have %d steps, with those that it runs", MaxSteps)
	}
	if r.forRows {
		if verb.NameOf(s.Words[0]) == "each" {
			return errors.New("an each cannot run within another, since --from could not say where to go on; join the rows in one select")
		}
		s.Words, err = withStandIns(s.Words)
		if err != nil {
			return err
		}
	}
	if verb.NameOf(s.Words[0]) != "flow" {
		r.steps = append(r.steps, s)
		return nil
	}
	step, err := verb.Parse(s.Words)
	if err != nil {
		return err
	}
	run := step.FlowToRun()
	if run == nil || run.PageName != "" {
		return errors.New("within a flow, flow takes only run FILE and --var, and so within an each")
	}
	if err := step.Check(); err != nil {
		return err
	}
	given, err := ParseVars(run.Var)
	if err != nil {
		return err
	}
	bound := map[string]string{}
	maps.Copy(bound, s.Bound)
	for name, template := range given {
		bound[name] = s.bind(template)
	}
	named := Step{Words: []string{run.File}, Bound: s.Bound}
	switch names := named.unfilled(r.Vars); {
	case len(names) > 0 && r.forRows:
		return fmt.Errorf("{{%s}} is no variable, and a cell cannot choose the flow that is run", ShowColumns(names[0]))
	case len(names) > 0:
		return undefined(names[0])
	}
	file := Text(named.expand(r.Vars)[0])
	return r.read(disk.Resolve(filepath.Dir(s.File), file), bound)
}
