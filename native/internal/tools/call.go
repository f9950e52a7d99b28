package tools

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log"
	"reflect"
	"runtime/debug"
	"slices"
	"time"

	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
	"github.com/tabdelta/tabdelta/native/internal/script"
	"github.com/tabdelta/tabdelta/native/internal/session"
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
	baselineTTL    time.Duration
	entries        bool
	// storageState is the file of --storage-state, or empty.
	storageState      string
	ignoreHTTPSErrors bool
	// borrowed, if not nil, is the call's tab whatever its page_name says.
	borrowed *session.Tab
	// card is shared by a call and those within it.
	card *cardActions
}

// call is one run of a tool: it finds the tool and its tab, and fills a reply.
type call struct {
	ctx    context.Context
	client *Client
	settings
	// script is the helper's call, if a script makes this one with baselines of its own.
	script *script.Call
	// step is set if the call is a step of do.
	step  *stepOfMany
	reply *reply
	// draft is set if the call is to be recorded.
	draft *draft
}

func (x *call) run(name string, args []byte) protocol.Result {
	start := time.Now()
	if x.card == nil {
		x.card = new(cardActions)
	}
	x.reply.err = x.seedLogins()
	if x.reply.err == nil {
		x.fill(name, args)
	}
	x.saveLogins()
	result := x.reply.compose(&x.client.pager, x.classic, x.mask)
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

// fill runs the tool, and adds the notices that its reader has not had.
func (x *call) fill(name string, args []byte) {
	x.reply.err = protect(func() error { return x.dispatch(name, args) })
	if x.step == nil && x.script == nil {
		x.tellWithdrawals()
	}
	if x.reply.toldAlready {
		return
	}
	for _, t := range x.client.tabs.departed() {
		if !slices.Contains(x.reply.tabs, t) && x.step == nil {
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
	if x.step != nil || x.brief && x.script == nil {
		return briefMode
	}
	return actionablesMode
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

func (x *call) dispatch(name string, raw []byte) error {
	if serve := replayCalls(name); serve != nil && x.script == nil {
		return serveReplay(x, raw, serve)
	}
	tool, err := find(name)
	if err != nil {
		return err
	}
	args := reflect.New(tool.Args)
	if err := decode(raw, args.Elem()); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	x.draft = newDraft(x, tool, raw)
	err = tool.run(x, args.Interface())
	x.noteAction(name, args.Interface())
	x.draft.finish(err)
	return err
}

// onTab runs use with the call's tab acquired.
func (x *call) onTab(on OnTab, limit time.Duration, use func(context.Context, *visit) error) error {
	t, err := x.tab(on)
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
func (x *call) visit(t *tab, limit time.Duration, use func(context.Context, *visit) error) error {
	err := t.BlameForeignFrame(x.ctx, x.acquireAndUse(t, limit, use))
	if how, withdrawn := t.Withdrawal(); withdrawn && err != nil {
		x.reply.concerns(t)
		return fmt.Errorf("%s: %w", t.Name, how)
	}
	return err
}

func (x *call) acquireAndUse(t *tab, limit time.Duration, use func(context.Context, *visit) error) error {
	ctx, release, err := t.Acquire(x.ctx, limit)
	if err != nil {
		return unattachedError{cmp.Or(t.Session.Loss(), err)}
	}
	defer release()
	x.reply.concerns(t)
	x.draft.visits(t)
	if !t.Borrowed {
		err = cmp.Or(t.Restrict(ctx, x.policy.Hosts), t.Watch(ctx, x.client.watchIn(t.Session.Keeper)))
	}
	if !t.Borrowed && err == nil {
		err = x.applyEmulation(ctx, t)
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
