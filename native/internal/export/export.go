// Package export writes a flow as a Playwright test. It knows no daemon and no page.
package export

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/native/internal/flow"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

// Playwright gives a test this long. A flow gets more if its steps and waits may need it.
const testLimitMs, msPerStep = 30_000, 500

// writer gathers the parts of a test.
type writer struct {
	testTabs
	dir string
	// lines are the test's body. An empty one keeps a place for code that a later step may need there.
	lines []*string
	// options are those of test.use, env the names to read from the environment, and used the helpers.
	options, env []string
	used         map[string]bool
	// counts numbers the variables of each kind.
	counts map[string]int
	// saved are the files that are known to be there, and downloadsPlace is where to start collecting downloads.
	saved          map[string]bool
	downloadsPlace *string
	// written is the present step as its file has it. step is the same with its arguments, whose texts are templates.
	written flow.Step
	step    verb.Step
	// needsMs is how long the steps so far may take.
	needsMs int
	// fault is why the present step cannot be exported.
	fault error
}

// Playwright returns the test of a flow. Paths in it start at dir. A step that cannot be exported is a flow.Error.
func Playwright(dir, file string, vars flow.Vars) (string, error) {
	all, err := flow.Loader{Dir: dir, Vars: vars}.Load(file)
	if err != nil {
		return "", err
	}
	w := &writer{dir: dir, used: map[string]bool{}, counts: map[string]int{}, saved: map[string]bool{}}
	w.downloadsPlace = w.reserve()
	w.openMain()
	from := file
	for _, written := range all {
		step, err := written.Parse(vars)
		if err == nil {
			err = step.Check()
		}
		if err != nil {
			return "", written.Fail(err)
		}
		if written.File != from {
			from = written.File
			w.comment("From " + filepath.Base(from) + ":")
		}
		for _, comment := range written.Comments {
			w.comment(comment)
		}
		w.written, w.step = written, step
		w.write()
		if w.fault != nil {
			return "", written.Fail(w.fault)
		}
		w.needsMs += msPerStep
	}
	for _, t := range w.tabs {
		if t.openDialog != "" {
			t.answer(w, "(dialog) => dialog.dismiss()")
		}
	}
	return w.source(strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))), nil
}

func (w *writer) refuse(format string, values ...any) { w.check(fmt.Errorf(format, values...)) }

// check keeps the first fault, and says whether err is none.
func (w *writer) check(err error) bool {
	w.fault = cmp.Or(w.fault, err)
	return err == nil
}

func (w *writer) add(format string, values ...any) {
	w.lines = append(w.lines, new(fmt.Sprintf(format, values...)))
}

func (w *writer) reserve() *string {
	w.add("")
	return w.lines[len(w.lines)-1]
}

func (w *writer) comment(text string) { w.add("%s", strings.TrimSpace("// "+escape(text, ""))) }

// variable returns a new name of some kind.
func (w *writer) variable(kind string) string {
	w.counts[kind]++
	return fmt.Sprint(kind, w.counts[kind])
}

func (w *writer) source(title string) string {
	var body []string
	if w.needsMs > testLimitMs/2 {
		body = append(body, fmt.Sprintf("test.setTimeout(%d);", testLimitMs+w.needsMs))
	}
	if w.env != nil {
		body = append(body, "const env = "+w.helper("requireEnv", each(w.env, quote)...)+";")
	}
	for _, line := range w.lines {
		if *line != "" {
			body = append(body, strings.Split(strings.TrimSpace(*line), "\n")...)
		}
	}
	var setUp []string
	if w.options != nil {
		setUp = append(setUp, "test.use("+object(w.options...)+");\n")
	}
	if w.used["within"] {
		w.used["registerWithin"] = true
		setUp = append(setUp, "test.beforeAll(registerWithin);\n")
	}
	head := slices.Concat([]string{"import " + object("test", "expect", when(w.used["within"], "selectors")) + " from '@playwright/test';\n"}, setUp)
	return fmt.Sprintf("%s\ntest(%s, async (%s) => {\n  %s\n});\n%s", strings.Join(head, "\n"), quote(title),
		object("page", when(len(w.users) > 1, "browser")), strings.Join(body, "\n  "), helpersFor(w.used))
}
