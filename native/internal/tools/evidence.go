package tools

import (
	"context"
	"errors"
	"regexp"
	"strings"
	"time"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/flow"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/page/picture"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

// evidenceLimit is how long a page may take over a picture, or over the look after a step.
const evidenceLimit = 4 * time.Second

// evidence gathers what a report shows of one replayed step. Nothing in it fails the step. A nil one gathers nothing.
type evidence struct {
	x    *call
	step verb.Step
	// targets are the elements that the step's latest try has found.
	targets []page.Element
	jpeg    []byte
	view    flow.View
	// spent is how much of the step's time went on pictures.
	spent time.Duration
}

// evidence is nil unless a report is to show the call's step.
func (x *call) evidence() *evidence {
	if x.inFlow == nil {
		return nil
	}
	return x.inFlow.evidence
}

// beforeAction pictures a step's targets as it is about to act on them. A form is pictured once it is filled.
func (e *evidence) beforeAction(ctx context.Context, v *visit, targets []page.Element) {
	if e == nil || len(targets) == 0 {
		return
	}
	e.targets = targets
	if e.step.Name == "fill_form" {
		return
	}
	start := time.Now()
	ctx, cancel := context.WithTimeout(ctx, evidenceLimit)
	defer cancel()
	if e.step.Name != "scroll" { // A scroll is measured from where the page was.
		_, _ = page.Reveal(ctx, targets[0]) // The action says what is wrong with it.
	}
	if e.take(ctx, v, nil) == nil {
		e.view.Before = true
	}
	e.spent += time.Since(start)
}

// filled adds a form's field to those that are marked.
func (e *evidence) filled(field page.Element) {
	if e != nil && !sameElement(field, e.targets[0]) {
		e.targets = append(e.targets, field)
	}
}

func (e *evidence) take(ctx context.Context, v *visit, mark picture.Finder) error {
	shot, err := picture.TakeMarked(ctx, v.tab, e.targets, mark, e.x.secretFinder())
	if err == nil {
		e.jpeg = shot.JPEG
		e.view = flow.View{Size: shot.Size, Marks: shot.Marks, URL: core.Escape(e.x.client.secrets.Redact(v.tab.Info().URL), 200)}
	}
	return err
}

// complete adds the evidence to the outcome of a step that has run, and makes its picture the reply's.
func (e *evidence) complete(r *stepRun, outcome *flow.Outcome) {
	x, failed := e.x, outcome.Status != flow.Passed
	outcome.Duration -= e.spent
	if failed || e.jpeg == nil {
		if err := e.afterStep(r, failed); err != nil && e.jpeg == nil {
			e.view.Missing = x.client.secrets.Redact(err.Error())
		}
	}
	if r.change == "" && e.view.Missing == "" {
		e.limited(func() { r.netChange(failed) })
	}
	if failed && r.change == "" && e.view.Missing == "" {
		e.limited(func() { r.change, r.changeKind = wholePage(r), engine.Snapshot })
	}
	x.reply.image, outcome.View, outcome.Diff = e.jpeg, e.view, x.mask(r.change)
	outcome.WholePage = r.changeKind == engine.Snapshot
	if r.changeKind == engine.Same && r.change != "" {
		outcome.Diff, outcome.Unchanged = "", !e.step.IsLook()
	}
	var output []string
	for _, told := range append(r.told, r.status...) {
		if line := x.lines(told); isPageFault(told) {
			outcome.Errors = append(outcome.Errors, line)
		} else if !isInFailure(told) {
			output = append(output, line)
		}
	}
	outcome.Output = strings.Join(output, "\n")
}

// wholePage returns the brief view of the tab in which a step failed, if that can be had.
func wholePage(r *stepRun) string {
	if r.tab == nil {
		return ""
	}
	look := &verb.Snapshot{View: verb.View{MaxChars: stoppedBudget}, Paged: verb.Paged{FullSnapshot: true}, OnTab: verb.OnTab{PageName: r.tab.Name}}
	return r.try(plannedStep{Step: verb.StepOf(look)}, true).body
}

// limited cuts the call's time for a while. A tab's own limit would mark a slow page as hung.
func (e *evidence) limited(run func()) {
	whole := e.x.ctx
	ctx, cancel := context.WithTimeout(whole, evidenceLimit)
	defer cancel()
	defer func() { e.x.ctx = whole }()
	e.x.ctx = ctx
	run()
}

// afterStep pictures the step's tab, or the current one if that has gone. Its error is worded for a report.
func (e *evidence) afterStep(r *stepRun, failed bool) (err error) {
	tabs, t := e.x.client.tabs, r.tab
	if t == nil || !tabs.Has(t.Named) || t.Info().Ended != nil {
		name, _ := tabs.Resolve("") // The current name is a valid one.
		current := tabs.Get(name)
		if current == nil || current.Info().Ended != nil {
			return errors.New("no tab is open")
		}
		t = tabs.withReaders(current)
	}
	if info := t.Info(); info.Dialog {
		return errors.New("a dialog of the browser blocks the page")
	} else if info.Broken != nil {
		return errors.New("the page has hung or crashed")
	}
	e.limited(func() {
		err = e.x.visit(t, callLimit, func(ctx context.Context, v *visit) error {
			return e.take(ctx, v, e.expected(ctx, v, failed))
		})
	})
	if errors.Is(err, context.DeadlineExceeded) {
		return errors.New("the page did not answer in " + evidenceLimit.String())
	}
	return err
}

// expected makes an expectation's element a target, and returns what finds its text.
// A text that is there more than once is not marked, since the wrong one could be.
func (e *evidence) expected(ctx context.Context, v *visit, failed bool) picture.Finder {
	a, ok := e.step.Args.(*verb.Expect)
	if !ok {
		return nil
	}
	if a.Target != "" {
		e.targets = nil // The element may rightly be gone.
		if found, err := ask(ctx, v, engine.ExpectTarget{Target: targetsOf(e.step, engine.ToPoint)[0]}); err == nil {
			e.targets, _ = v.caller().Bind(found.Element)
		}
	}
	words := strings.Fields(regexp.QuoteMeta(a.Text))
	pattern, err := regexp.Compile(`(?i)` + strings.Join(words, `[\s\x{a0}]+`))
	if isShown := a.Gone == failed; !isShown || len(words) == 0 || err != nil {
		return nil
	}
	return func(text string) [][2]int {
		if found := pattern.FindAllStringIndex(text, 2); len(found) == 1 {
			return [][2]int{[2]int(found[0])}
		}
		return nil
	}
}

// isInFailure matches the notices that a [flow.Failure] has.
func isInFailure(e event.Event) bool {
	switch e.(type) {
	case event.Candidate, event.RowFailed:
		return true
	}
	return false
}

func isPageFault(e event.Event) bool {
	switch e.(type) {
	case event.PageError, event.RequestFailed, event.MoreErrors, event.AssetsFailed, event.DownloadFailed, event.NavigationStopped:
		return true
	}
	return false
}
