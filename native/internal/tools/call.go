package tools

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log"
	"runtime/debug"
	"slices"
	"time"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
	"github.com/tabdelta/tabdelta/native/internal/recording"
	"github.com/tabdelta/tabdelta/native/internal/script"
	"github.com/tabdelta/tabdelta/native/internal/session"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

// How long a call may keep a tab before the page counts as hung. A call that
// may navigate has longer, through the page package's own limits.
const (
	callLimit       = 30 * time.Second
	navigationLimit = 40 * time.Second
)

// settings are a client's and the daemon's, merged for one call.
type settings struct {
	policy         session.Policy
	classic, brief bool
	// baselineTTL is nil unless one was given.
	baselineTTL *time.Duration
	entries     bool
	// storageState is the file of --storage-state, or empty.
	storageState      string
	ignoreHTTPSErrors bool
	// borrowed, if not nil, is the call's tab whatever its page_name says.
	borrowed *session.Tab
	// card and listener are shared by a call and those within it.
	card     *cardActions
	listener *progressListener
}

// call is one run of a verb: it finds its tab, and fills a reply.
type call struct {
	ctx    context.Context
	client *Client
	settings
	// script is the helper's call, if a script makes this one with baselines of its own.
	script *script.Call
	// isStep says that the call is one of the steps of do or of a flow, and
	// owesChange that it leaves the page's change to a later step or reply.
	isStep, owesChange bool
	// inFlow is nil unless the call is a step of a flow.
	inFlow *flowContext
	// stop is how a step has failed, if the call is to show the page after that.
	stop  engine.Stop
	step  verb.Step
	reply *reply
	// draft is nil unless the step is to be recorded.
	draft *recording.Draft
}

func (x *call) run(name string, args []byte) protocol.Result {
	start := time.Now()
	if x.card == nil {
		x.card = new(cardActions)
	}
	x.reply.err = x.seedLogins()
	if x.reply.err == nil {
		x.fill(func() error { return x.dispatch(name, args) })
	}
	x.saveLogins()
	if x.script == nil {
		x.client.eachReports.tell(x.reply)
	}
	result := x.compose()
	if last := x.reply.lastTab(); last != nil && x.script == nil {
		if x.entries && !result.IsError {
			// The text stands without its entries.
			_ = protect(func() (err error) {
				result.Refs, err = resolveEntries(x, last, printedRefs(result.Text))
				return err
			})
		}
		x.announce(name, last, result)
	}
	result.TimingMs = time.Since(start).Milliseconds()
	return result
}

// fill does the call's work, and adds the notices that its reader has not had.
func (x *call) fill(work func() error) {
	x.reply.err = protect(work)
	if !x.isStep && x.script == nil {
		x.tellWithdrawals()
	}
	if x.reply.toldAlready {
		return
	}
	for _, t := range x.client.tabs.departed() {
		if !slices.Contains(x.reply.tabs, t) && !x.isStep {
			x.reply.tellUnread(t, t.reader(x.script != nil))
		}
	}
	for _, t := range x.reply.tabs {
		x.client.tabs.NamePopups(t.Named)
		x.reply.tellUnread(t, t.reader(x.script != nil))
	}
}

// tellWithdrawals tells of each tab that the person has taken away, unless the call's error does.
func (x *call) tellWithdrawals() {
	for _, name := range x.client.tabs.Names() {
		t := x.client.tabs.withReaders(x.client.tabs.Get(name))
		how, withdrawn := t.Withdrawal()
		if !withdrawn || t.withdrawalTold {
			continue
		}
		if !errors.Is(x.reply.err, how) || x.reply.lastTab() != t {
			x.reply.tell(event.TabWithdrawn{Name: name, How: how})
		}
		x.reply.whenReceived(func() { t.withdrawalTold = true })
	}
}

// defaultMode is the view of a look that names none.
func (x *call) defaultMode() string {
	if x.isStep || x.brief && x.script == nil {
		return verb.BriefMode
	}
	return verb.ActionablesMode
}

// protect makes a panic the error of its call, so that the daemon and its other clients live on.
func protect(run func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			log.Printf("panic in a call: %v\n%s", cause, debug.Stack())
			err = fmt.Errorf("tabdelta failed in this call (%v); daemon.log has the details. Take a snapshot to see what happened", cause)
		}
	}()
	return run()
}

func (x *call) dispatch(name string, arguments []byte) error {
	if serve := replayCalls[name]; serve != nil && x.script == nil {
		return serveReplay(x, arguments, serve)
	}
	step, err := verb.Decode(name, arguments)
	if err == nil {
		err = step.Check()
	}
	if err != nil {
		return err
	}
	return x.runStep(step)
}

// runStep runs a step that has passed its check, and lets the recording and the side panel observe it.
func (x *call) runStep(step verb.Step) error {
	x.step = step
	if x.inFlow == nil {
		x.draft = x.client.recording.Observe(step, x.policy, x.borrowed != nil)
	}
	err := runners[step.ArgsType()](x, step.Args)
	x.addToCard()
	x.draft.Finish(err)
	return err
}

// onTab runs use with the call's tab acquired.
func (x *call) onTab(on verb.OnTab, limit time.Duration, use func(context.Context, *visit) error) error {
	t, err := x.findTab(on)
	if err != nil {
		return err
	}
	return x.visit(t, limit, use)
}

// unattachedError wraps the error of a tab that could not be acquired.
type unattachedError struct{ error }

func (e unattachedError) Unwrap() error { return e.error }

// visit runs use with a tab acquired, and then tells what holds there. If the
// person or another extension has come between, that is the error, whatever failed of it.
func (x *call) visit(t *clientTab, limit time.Duration, use func(context.Context, *visit) error) error {
	err := t.BlameForeignFrame(x.ctx, x.acquireAndUse(t, limit, use))
	if how, withdrawn := t.Withdrawal(); withdrawn && err != nil {
		x.reply.concerns(t)
		return fmt.Errorf("%s: %w", t.Name, how)
	}
	return err
}

func (x *call) acquireAndUse(t *clientTab, limit time.Duration, use func(context.Context, *visit) error) error {
	ctx, release, err := t.Acquire(x.ctx, limit)
	if err != nil {
		return unattachedError{cmp.Or(t.Session.Loss(), err)}
	}
	defer release()
	x.reply.concerns(t)
	x.draft.Visits(t.Named)
	if !t.Borrowed {
		err = cmp.Or(t.Restrict(ctx, x.policy.Hosts), t.Watch(ctx, x.client.watchIn(t.Session.Keeper)))
	}
	if !t.Borrowed && err == nil {
		err = cmp.Or(x.applyEmulation(ctx, t), t.PrepareLogins(ctx))
	}
	if err == nil {
		err = use(ctx, newVisit(x, t))
	}
	if err != nil { // The commands of a browser that is lost fail as if its page had gone.
		err = cmp.Or(t.Session.Loss(), err)
	}
	t.lastUsed = time.Now()
	x.reply.status = t.Status()
	return err
}
