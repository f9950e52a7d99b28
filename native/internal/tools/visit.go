package tools

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/page/input"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
	"github.com/tabdelta/tabdelta/native/internal/secret"
)

// visit asks the engine about a tab that a call has acquired, in its reader's name.
type visit struct {
	tab                *page.Tab
	refs               *page.RefCounter
	reply              *reply
	secrets            *secret.Keyring
	draft              *draft
	typedInSecretField input.SecretNote
	// peer is the client's other reader of the tab.
	reader, peer    *reader
	batch           string
	script, classic bool
	// view is that of an action's reply.
	view view
	// owesChange leaves an action's change to a later step or reply.
	owesChange bool
	// patience is how long a name with no match is looked for.
	patience time.Duration
	// evidence is nil unless a report is to show the step.
	evidence *evidence
	// acted says that the call has sent input, so what changes from now on is its own effect.
	acted bool
	// action is zero in a visit that only looks.
	action action
}

func newVisit(x *call, t *tab) *visit {
	script := x.script != nil
	v := &visit{tab: t.Tab.Tab, refs: x.client.refs, reply: x.reply, secrets: x.client.secrets, reader: t.reader(script), peer: t.reader(!script), batch: x.client.batch, script: script, classic: x.classic}
	v.patience, v.draft, v.typedInSecretField = x.patience(matchLimit), x.draft, x.typedInSecretField
	if x.step != nil && x.step.inFlow != nil {
		v.evidence = x.step.inFlow.evidence
	}
	v.view, v.owesChange = v.reader.view, x.step != nil && x.step.owesChange
	if v.view.mode == "" || x.step != nil {
		v.view = view{mode: x.defaultMode()}
	}
	return v
}

// caller says who asks.
func (v *visit) caller() page.Caller {
	return page.Caller{Tab: v.tab, Refs: v.refs, Masks: v.secrets.Masker.Pairs, Header: engine.Header{
		Reader:  engine.Receipt{Name: v.reader.name, Seen: v.reader.seen, Unread: v.reader.unread},
		Peer:    engine.Receipt{Name: v.peer.name, Seen: v.peer.seen, Unread: v.peer.unread},
		Follows: v.script, Batch: v.batch, Acted: v.acted,
	}}
}

// ask has the engine answer a request of the visit's batch.
func ask[R any](ctx context.Context, v *visit, op engine.Operation[R]) (R, error) {
	return askInBatch(ctx, v, v.batch, op)
}

func askInBatch[R any](ctx context.Context, v *visit, batch string, op engine.Operation[R]) (R, error) {
	caller := v.caller()
	caller.Header.Batch, caller.Header.Step = batch, v.action.step()
	p, err := page.Ask(ctx, caller, op)
	v.action.expectations = append(v.action.expectations, p.Expectations...)
	return p.Result, err
}

// elements returns the elements that a request finds.
func (v *visit) elements(ctx context.Context, op engine.Operation[[]engine.Element]) ([]page.Element, error) {
	found, err := ask(ctx, v, op)
	if err != nil {
		return nil, err
	}
	return v.caller().Bind(found...)
}

// check returns the element of a target. With durable, the engine also names it for a flow.
func (v *visit) check(ctx context.Context, t engine.Target, durable bool) (page.Element, error) {
	elements, err := v.elements(ctx, engine.Check{Targets: []engine.Target{t}, Durable: durable})
	if err != nil {
		return page.Element{}, err
	}
	elements[0].Target = t
	return elements[0], nil
}

// recheck verifies an element again, as it was found.
func (v *visit) recheck(ctx context.Context, e page.Element) (page.Element, error) {
	e, err := v.check(ctx, e.Target, false)
	v.tellMatches(err)
	return e, err
}

// tellMatches lists the matches of a target that was refused for having several.
func (v *visit) tellMatches(err error) {
	if refusal, ok := errors.AsType[*engine.Refusal](err); ok {
		for _, match := range refusal.Matches() {
			v.reply.tell(event.FromEngine("match: " + match))
		}
	}
}

// noteIfTooLarge is for the look after an action, which has worked though its page cannot be shown.
func (v *visit) noteIfTooLarge(err error) error {
	if excess, ok := errors.AsType[page.TooLargeError](err); ok {
		v.reply.tell(event.NotShown{Cause: string(excess)})
		return nil
	}
	return err
}

// tellMessages tells the errors and confirmations of a page whose change is not told now.
func (v *visit) tellMessages(ctx context.Context) error {
	messages, err := ask(ctx, v, engine.Messages{})
	for _, text := range messages {
		v.reply.tell(event.Message{Text: text})
	}
	return err
}

// snapshot makes a look that was asked for the reply's body. A script that asks for one has seen it.
func (v *visit) snapshot(ctx context.Context, q engine.Look) (engine.Kind, error) {
	if v.script {
		return v.look(ctx, q, "")
	}
	return v.look(ctx, q, v.batch)
}

// effect makes what changed the reply's body, in the tab's view. With focus it also says where that is.
func (v *visit) effect(ctx context.Context, focus bool) (engine.Kind, error) {
	q := v.view.request(v.reply)
	q.Focus = focus
	return v.look(ctx, q, v.batch)
}

func (v *visit) look(ctx context.Context, q engine.Look, batch string) (engine.Kind, error) {
	r, reply := v.reader, v.reply
	q.ID, q.Classic, q.Partial = uuid.NewString(), v.classic, r.cutSnapshot != nil && !r.cutSnapshot.finished
	p, err := askInBatch(ctx, v, batch, q)
	if err != nil {
		v.tellMatches(err)
		return p.Kind, err
	}
	for _, line := range p.Notices {
		reply.tell(event.FromEngine(line))
	}
	if p.Kind == engine.Same {
		v.tab.Settler.NameOutstanding(ctx)
	}
	reply.body, reply.pageBytes, reply.snapshotID = p.Text, p.PageBytes, q.ID
	if (p.Kind == engine.Same || p.Kind == engine.Found) && r.snapshot != "" {
		reply.snapshotID = r.snapshot
	}
	reply.effects = append(reply.effects, func(delivery protocol.Delivery) {
		switch delivery {
		case protocol.Received:
			r.seen, r.snapshot, r.unread = q.ID, reply.snapshotID, v.script && batch != ""
			if p.Kind == engine.Snapshot && q.Selector == "" {
				r.cutSnapshot = reply.long
			}
		case protocol.Unknown:
			r.seen = "unknown " + q.ID
		case protocol.Lost:
		}
	})
	return p.Kind, nil
}
