package tools

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/flow"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

// A failed row's line has this much of its cause, and this many of the page's messages.
const (
	maxRowCauseChars = 300
	maxRowMessages   = 3
)

// rowContext is what a step has from its row.
type rowContext struct {
	// isGuarded says that the agent has just written the step, so that the page must still be as it was shown.
	isGuarded bool
	// wholeChoices are those of the [flow.RowStep].
	wholeChoices []string
	// typedInSecretField is an input.SecretNote.
	typedInSecretField func(label, text string)
}

// row is nil unless the call is a step of a row.
func (x *call) row() *rowContext {
	if x.inFlow == nil {
		return nil
	}
	return x.inFlow.row
}

// isWholeChoice says whether a text must name one option, since its marks for several or for a path are a cell's.
func (x *call) isWholeChoice(text string) bool {
	return x.row() != nil && slices.Contains(x.row().wholeChoices, text)
}

// rowRun runs the steps of one row. It keeps nothing of them once it has told the run's log.
type rowRun struct {
	*eachRun
	number int
	cells  []string
	// inner gathers the replies of its steps, for a call whose own reply is dropped.
	inner *stepRun
	// acted says that a step may have changed something, and lostTab that no later row could run.
	acted, lostTab bool
	// notices are those of its steps that are worth telling, and said the texts of its messages.
	notices []event.Event
	said    []string
	// refusal is the site's answer to a write, unless an expectation has held since.
	refusal error
}

func (r *rowRun) run() error {
	outer := *r.x
	outer.reply = &reply{}
	r.inner = newStepRun(&outer)
	steps, err := r.steps.Row(r.cells)
	if err != nil {
		return err
	}
	if r.number == r.ran.First && r.x.inFlow == nil {
		r.draft = r.x.client.recording.ObserveEach(r.x.step, steps[0].Step, r.steps.Columns(), r.x.policy)
	}
	for _, s := range steps {
		if err := r.step(s); err != nil {
			return err
		}
	}
	if r.refusal != nil {
		return r.refusal
	}
	if open, isOpen := r.openDialog(); isOpen {
		return fmt.Errorf("its steps have left the page's %s open; end them with dialog --accept", open.Kind)
	}
	r.tellNotices()
	return nil
}

func (r *rowRun) openDialog() (open event.Dialog, isOpen bool) {
	for _, e := range r.inner.status {
		if open, isOpen = e.(event.Dialog); isOpen {
			break
		}
	}
	return open, isOpen
}

// obstacle says why no row can run after this one, which has failed, or is empty.
func (r *rowRun) obstacle() string {
	_, hasDialog := r.openDialog()
	switch {
	case r.x.ctx.Err() != nil:
		return context.Cause(r.x.ctx).Error()
	case r.lostTab:
		return "the tab is no longer there to use"
	case hasDialog:
		return "a dialog blocks the page"
	}
	return ""
}

func (r *rowRun) step(s flow.RowStep) error {
	if r.x.ctx.Err() != nil {
		return fmt.Errorf("%s and those after it were not run", s.Written.Place())
	}
	showWhole(s.Step)
	inner := r.inner
	inner.told = nil
	reply := inner.step(plannedStep{Step: s.Step, inFlow: r.contextOf(s)}, false)
	r.acted = r.acted || !s.ReadOnly && !event.IsRefusal(reply.err) && len(reply.tabs) > 0
	if _, isCheck := s.Args.(*verb.Expect); isCheck && reply.err == nil {
		r.refusal = nil
	}
	for _, e := range inner.told {
		r.take(s, e)
	}
	if reply.err == nil {
		return nil
	}
	r.lostTab = errors.Is(reply.err, page.ErrClosed) || errors.As(reply.err, new(tabEndedError)) || slices.ContainsFunc(reply.tabs, isLost)
	if engine.CodeOf(reply.err) == engine.Changed { // No diff comes with this refusal, so only a look makes the page known.
		return fmt.Errorf("%s: %s: %w; take a snapshot first", s.Written.Place(), s.Name, reply.err)
	}
	return fmt.Errorf("%s: %s: %w", s.Written.Place(), s.Name, reply.err)
}

func isLost(t *clientTab) bool {
	_, withdrawn := t.Withdrawal()
	return withdrawn || t.Session.Loss() != nil
}

// showWhole keeps a look from printing only what differs from the row before.
func showWhole(s verb.Step) {
	switch a := s.Args.(type) {
	case *verb.Read:
		a.FullSnapshot = true
	case *verb.Snapshot:
		a.FullSnapshot = true
	}
}

// contextOf gives a step that is written in the each the patience of the each, and one of a flow that of a flow.
func (r *rowRun) contextOf(s flow.RowStep) *flowContext {
	c := &flowContext{folder: s.Written.Folder, patience: r.x.inFlow.retryTime()}
	if s.Written.File != "" {
		c.patience = cmp.Or(c.patience, flowPatience)
	}
	c.row = &rowContext{isGuarded: c.patience == 0, wholeChoices: s.WholeChoices, typedInSecretField: r.draft.TypedInSecretField}
	return c
}

// take sorts a notice or the output of a step.
func (r *rowRun) take(s flow.RowStep, e event.Event) {
	switch e := e.(type) {
	case event.Expected, event.Scrolled, event.Restyled, event.AssetsFailed, event.Candidate:
		return
	case event.FieldsFilled:
		r.acted = true
		return
	case event.Message:
		r.said = append(r.said, e.Text)
		return
	case event.Toast:
		r.said = append(r.said, e.Text)
		return
	case event.Result:
		if e.JSON != "undefined" {
			r.log.addOutput(r.number, r.x.lines(e))
		}
		return
	case event.FromEngine:
		if s.IsLook() {
			r.log.addOutput(r.number, r.x.lines(e))
			return
		}
	case event.RequestFailed:
		if isFailedWrite(e) {
			r.refusal = fmt.Errorf("its steps ran, but %s had a %s", s.Written.Place(), r.x.lines(e))
		}
	}
	r.notices = append(r.notices, e)
}

// isFailedWrite matches a request that was to change something on the page's own site, whose address is told without a host.
func isFailedWrite(e event.RequestFailed) bool {
	return !slices.Contains([]string{"GET", "HEAD", "OPTIONS"}, e.Method) && strings.HasPrefix(e.URL, "/")
}

// tellNotices gives the log what a row that is done has met.
func (r *rowRun) tellNotices() {
	for _, text := range r.messages() {
		r.notices = append(r.notices, event.Message{Text: text})
	}
	for _, e := range append(r.notices, r.inner.status...) {
		r.log.addNotice(r.number, r.cells, e, r.x.lines(e))
	}
}

// messages returns what the page has said during the row, and what it still says. A page
// that gives a row the same answer as the last one may not change, so that no step has told of it.
func (r *rowRun) messages() []string {
	if !r.acted {
		return r.said
	}
	standing := r.standingMessages()
	return append(slices.DeleteFunc(standing, func(text string) bool { return slices.Contains(r.said, text) }), r.said...)
}

// standingMessages returns those that the row's tab shows, or none if it cannot be asked.
func (r *rowRun) standingMessages() (texts []string) {
	x, t := r.inner.outer, r.inner.tab
	if t == nil || x.ctx.Err() != nil || isLost(t) || !x.client.tabs.Has(t.Named) {
		return nil
	}
	if info := t.Info(); info.Dialog || info.Broken != nil || info.Ended != nil {
		return nil
	}
	// The row's outcome stands without them.
	_ = x.visit(t, callLimit, func(ctx context.Context, v *visit) (err error) {
		v.acted = true
		texts, err = ask(ctx, v, engine.Messages{All: true})
		return err
	})
	return texts
}

// failure returns the line of a row that has failed. Its other notices go to the log, since a download or a new tab is still there.
func (r *rowRun) failure(err error) event.RowFailed {
	redact := func(text string) string { return r.x.mask(r.x.client.secrets.Redact(text)) }
	failed := event.RowFailed{Number: r.number, Cause: causeOfRow(redact(err.Error()))}
	if first := slices.IndexFunc(r.cells, func(cell string) bool { return cell != "" }); first >= 0 {
		failed.Cell = redact(r.cells[first])
	}
	messages := r.messages()
	for _, text := range messages[max(0, len(messages)-maxRowMessages):] {
		failed.Messages = append(failed.Messages, redact(text))
	}
	for _, e := range r.notices {
		if line := r.x.lines(e); !strings.Contains(failed.Cause, line) {
			r.log.addNotice(r.number, r.cells, e, line)
		}
	}
	return failed
}

var withoutNameMarks = strings.NewReplacer(flow.NameMark, "", core.Escape(flow.NameMark, 10), "")

// causeOfRow puts an error's text, whose page text is escaped already, on one short line.
func causeOfRow(text string) string {
	return clipLine(strings.Join(strings.Fields(withoutNameMarks.Replace(text)), " "), maxRowCauseChars)
}

// leaveTabs hands the row's tabs and status to the each's reply, and makes sure that later diffs start from what the agent has seen.
func (r *rowRun) leaveTabs() {
	x := r.x
	for t, before := range r.inner.before {
		if t.tools.seen != before.seen { // A look has moved the baseline, and the agent gets only a part of it.
			t.tools.seen = "unknown " + rand.Text()
		}
		t.tools.texts = nil
	}
	for _, t := range r.inner.outer.reply.tabs {
		x.reply.concerns(t)
	}
	x.reply.tabs = slices.DeleteFunc(x.reply.tabs, func(t *clientTab) bool { return !x.client.tabs.Has(t.Named) })
	x.client.tabs.prune()
	if open, isOpen := r.openDialog(); isOpen {
		x.reply.status = []event.Event{open}
	}
	if image := r.inner.outer.reply.image; image != nil {
		x.reply.image = image
	}
}
