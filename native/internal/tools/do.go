package tools

import (
	"crypto/rand"
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

func init() { register(do) }

// plannedStep is a step of do or of a flow, which has passed its check.
type plannedStep struct {
	verb.Step
	// inFlow is nil unless it is a step of a flow.
	inFlow *flowContext
	// isNetChange marks the snapshot that shows what the steps before it have changed.
	isNetChange bool
	// stop is how the step before that snapshot has failed.
	stop engine.Stop
}

func (s plannedStep) isLook() bool { return s.IsLook() && !s.isNetChange }

func do(x *call, a *verb.Do) error {
	parsed, err := verb.ParseAll(a.Steps)
	if err != nil {
		return event.Refuse("%v. No step was run", err)
	}
	return runSteps(x, a.OnTab, parsed, func(i int, cause error) error { return event.Stopped{Step: i + 1, Verb: parsed[i].Name, Err: cause} })
}

// runSteps runs steps until one fails, and then returns what stopped makes of its index and its error.
func runSteps(x *call, on verb.OnTab, parsed []verb.Step, stopped func(int, error) error) error {
	restore, err := x.client.tabs.within(on)
	if err != nil {
		return err
	}
	defer restore()
	r, endsInRows := newStepRun(x), false
	for i, s := range parsed {
		if s.FlowToRun() != nil {
			err = r.runFlow(s)
		} else {
			err = r.step(plannedStep{Step: s}, i == len(parsed)-1).err
		}
		if err != nil {
			endsInRows = errors.As(err, new(event.EachRan)) || errors.As(err, new(movedList))
			r.tellCause()
			if s.FlowToRun() == nil {
				r.stop = stopOf(err, nil)
			}
			err = stopped(i, err)
			break
		}
	}
	if last := parsed[len(parsed)-1]; r.change == "" && (err != nil || !last.IsLook()) && !endsInRows && x.ctx.Err() == nil {
		r.netChange(err != nil)
	}
	x.reply.body = r.text()
	return err
}

// stepRun runs the steps of one call, each as a call within it, and gathers their replies into one.
// All but the last action ask the engine only for messages, so the baseline stays and one diff at the end is the net change.
type stepRun struct {
	outer *call
	// told are the steps' notices and the output of their looks, in order.
	told   []event.Event
	looked bool
	// change is the net change, and changeKind says whether that is a diff, a snapshot or none.
	change     string
	changeKind engine.Kind
	// status is what held after the latest step, and tab where that ran.
	status []event.Event
	tab    *clientTab
	// stop is zero unless a step of do has failed.
	stop engine.Stop
	// before holds each tab's reader as it was, in case the reply never arrives.
	before map[*clientTab]reader
}

func newStepRun(x *call) *stepRun {
	r := &stepRun{outer: x, before: map[*clientTab]reader{}}
	x.reply.effects = append(x.reply.effects, r.settle)
	return r
}

// try runs a step once, and leaves its reply without effect.
func (r *stepRun) try(s plannedStep, last bool) *reply {
	x := r.outer
	inner := &call{ctx: x.ctx, client: x.client, settings: x.settings, reply: &reply{maxChars: verb.LargestMaxChars}}
	inner.isStep, inner.owesChange, inner.inFlow = true, !last || s.isLook(), s.inFlow
	inner.entries, inner.classic, inner.stop = false, false, s.stop
	if s.inFlow != nil {
		inner.policy.Base = s.inFlow.folder
	}
	inner.fill(func() error { return inner.runStep(s.Step) })
	return inner.reply
}

// step runs a step, and in a flow tries a refused one again. Its reply counts as arrived at once, so that a later step tells only what is new.
func (r *stepRun) step(s plannedStep, last bool) *reply {
	x := r.outer
	var reply *reply
	// The reply has the last try's error, also if the call is cancelled.
	_ = await(x.ctx, s.inFlow.retryTime(), mayPassLater, func() error {
		reply = r.try(s, last)
		return reply.err
	})
	for _, t := range reply.tabs {
		if _, known := r.before[t]; !known {
			r.before[t] = t.tools
		}
		x.reply.concerns(t)
		x.reply.toldAlready = true
		r.tab, t.tools.lastView = t, verb.BriefMode
	}
	for _, e := range r.status {
		if open, ok := e.(event.Dialog); ok && !slices.Contains(reply.status, e) {
			r.told = append(r.told, event.DialogAnswered(open))
		}
	}
	r.status = reply.status
	r.take(s, reply)
	for _, effect := range reply.effects {
		effect(protocol.Received)
	}
	return reply
}

// take adds a step's reply to the whole.
func (r *stepRun) take(s plannedStep, from *reply) {
	to := r.outer.reply
	for _, e := range from.notices {
		if _, isMessage := e.(event.Message); !isMessage || !slices.Contains(r.told, e) {
			r.told = append(r.told, e)
		}
	}
	body := from.body
	switch {
	case from.turned != nil:
		body = from.turned.text
	case from.maxChars < defaultMaxChars: // The step asked for less than the call may hold.
		page, _ := r.outer.client.pager.first(r.outer.mask(body), from.maxChars)
		body = page.text
	case from.maxChars < verb.LargestMaxChars:
		to.maxChars = max(to.maxChars, from.maxChars)
	}
	if from.snapshotID != "" {
		to.snapshotID, to.pageBytes = from.snapshotID, from.pageBytes
	}
	if from.image != nil {
		to.image = from.image
	}
	if from.snapshotID != "" && (!s.isLook() || from.err != nil) {
		r.change, r.changeKind = body, from.kind
	} else if body != "" {
		r.told, r.looked = append(r.told, event.FromEngine(body)), true
	}
}

// netChange looks at the last step's tab, where that step could not. After a failure, only a change is worth telling.
func (r *stepRun) netChange(failed bool) {
	if r.tab == nil || r.tab.Info().Dialog || !r.outer.client.tabs.Has(r.tab.Named) || r.tab.Info().Broken != nil {
		return
	}
	look := &verb.Snapshot{OnTab: verb.OnTab{PageName: r.tab.Name}}
	if failed {
		look.MaxChars = stoppedBudget
	}
	status := r.status
	r.step(plannedStep{Step: verb.StepOf(look), isNetChange: true, stop: r.stop}, true)
	r.status = status
	if failed && r.changeKind == engine.Same {
		r.change = ""
	}
}

// text leaves out the messages that the rest of the reply shows anyway.
func (r *stepRun) text() string {
	isMessage := func(e event.Event) bool {
		_, ok := e.(event.Message)
		return ok
	}
	var rest string
	if slices.ContainsFunc(r.told, isMessage) {
		rest = wordsOf(strings.Join(event.Lines(slices.DeleteFunc(slices.Clone(r.told), isMessage)), " ") + r.change)
	}
	told := slices.DeleteFunc(r.told, func(e event.Event) bool {
		_, isLook := e.(event.Restyled) // The element was on a page that the steps have left.
		return isLook && r.changeKind == engine.Snapshot || isMessage(e) && strings.Contains(rest, wordsOf(e.(event.Message).Text))
	})
	if r.looked && r.change != "" {
		told = append(told, event.NetChange{})
	}
	return strings.TrimSuffix(strings.Join(append(r.outer.client.secrets.Lines(append(told, r.status...)), r.change), "\n"), "\n")
}

func wordsOf(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "")
}

// settle takes back what the steps told, if their reply is not known to have arrived.
func (r *stepRun) settle(delivery protocol.Delivery) {
	if delivery == protocol.Received {
		return
	}
	for t, before := range r.before {
		if t.tools.seen != before.seen {
			before.seen = "unknown " + rand.Text()
		}
		before.texts = nil
		t.tools = before
	}
}
