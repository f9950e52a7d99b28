package tools

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
)

// visit is a call with a tab acquired. It asks the engine about that tab in its reader's name.
type visit struct {
	*call
	tab *page.Tab
	// peer is the client's other reader of the tab.
	reader, peer *reader
	// view is that of an action's reply.
	view view
	// acted says that the call has sent input, so what changes from now on is its own effect.
	acted bool
	// action is zero in a visit that only looks.
	action actionState
}

func newVisit(x *call, t *clientTab) *visit {
	v := &visit{call: x, tab: t.Page(), reader: t.reader(x.script != nil), peer: t.reader(x.script == nil)}
	v.view = v.reader.view
	if v.view.mode == "" || x.isStep {
		v.view = view{mode: x.defaultMode()}
	}
	return v
}

// caller says who asks.
func (v *visit) caller() page.Caller {
	return page.Caller{Tab: v.tab, Refs: v.client.refs, Masks: v.client.secrets.Masker.Pairs, Header: engine.Header{
		Reader:  engine.Receipt{Name: v.reader.name, Seen: v.reader.seen, Unread: v.reader.unread},
		Peer:    engine.Receipt{Name: v.peer.name, Seen: v.peer.seen, Unread: v.peer.unread},
		Follows: v.script != nil, Batch: v.client.batch, Acted: v.acted, InFlow: v.inFlow.isUnseen(), InRow: v.row() != nil,
	}}
}

// ask has the engine answer a request of the visit's batch.
func ask[R any](ctx context.Context, v *visit, op engine.Operation[R]) (R, error) {
	return askInBatch(ctx, v, v.client.batch, op)
}

func askInBatch[R any](ctx context.Context, v *visit, batch string, op engine.Operation[R]) (R, error) {
	caller := v.caller()
	caller.Header.Batch, caller.Header.Step = batch, v.action.nextRequest()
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
	e.Target.Held.Doc, e.Target.Held.ID = e.Doc, e.ID
	e, err := v.check(ctx, e.Target, false)
	v.tellMatches(err)
	return e, err
}

// tellMatches lists the matches of a target that was refused for having several.
func (v *visit) tellMatches(err error) {
	if refusal, ok := errors.AsType[*engine.Refusal](err); ok {
		for _, match := range refusal.Matches() {
			v.reply.tell(event.Candidate{PrintedLine: match})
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
	if v.script != nil {
		return v.look(ctx, q, "")
	}
	return v.look(ctx, q, v.client.batch)
}

// effect makes what changed the reply's body, in the tab's view. With focus it also says where that is.
func (v *visit) effect(ctx context.Context, focus bool) (engine.Kind, error) {
	q := v.view.request(v.reply)
	q.Focus, q.Stop = focus, v.stop
	return v.look(ctx, q, v.client.batch)
}

func (v *visit) look(ctx context.Context, q engine.Look, batch string) (engine.Kind, error) {
	r, reply := v.reader, v.reply
	q.ID, q.Classic, q.Partial = uuid.NewString(), v.classic, r.cutSnapshot != nil && !r.cutSnapshot.finished
	q.Arrived = r.arrived
	p, err := askInBatch(ctx, v, batch, q)
	if err != nil {
		v.tellMatches(err)
		return p.Kind, err
	}
	for _, line := range p.Notices {
		reply.tell(event.FromEngine(v.client.secrets.Redact(line)))
	}
	if p.Kind == engine.Same {
		v.tab.Settler.NameOutstanding(ctx)
	}
	reply.body, reply.kind, reply.pageBytes, reply.snapshotID = v.client.secrets.Typed().Snapshot(p.Text), p.Kind, p.PageBytes, q.ID
	if (p.Kind == engine.Same || p.Kind == engine.Found) && r.snapshot != "" {
		reply.snapshotID = r.snapshot
	}
	reply.effects = append(reply.effects, func(delivery protocol.Delivery) {
		switch delivery {
		case protocol.Received:
			r.seen, r.snapshot, r.unread = q.ID, reply.snapshotID, v.script != nil && batch != ""
			if p.Kind != engine.Found && q.Selector == "" {
				r.lastView, r.arrived = modes[q.View], false
			}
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
