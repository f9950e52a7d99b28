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
	v := &visit{tab: t.Tab.Tab, reply: x.reply, secrets: x.client.secrets, reader: t.reader(script), peer: t.reader(!script), batch: x.client.batch, script: script, classic: x.classic}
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

func (v *visit) ask(ctx context.Context, q engine.Request) (engine.Response, error) {
	p, err := v.tab.Engine.Ask(ctx, v.action.describe(v.named(q)))
	v.action.expectations = append(v.action.expectations, p.Expectations...)
	return p, err
}

// named fills in who asks.
func (v *visit) named(q engine.Request) engine.Request {
	q.Reader, q.Seen, q.Unread = v.reader.name, v.reader.seen, v.reader.unread
	q.Peer, q.PeerSeen, q.PeerUnread = v.peer.name, v.peer.seen, v.peer.unread
	q.Follows, q.Acted = v.script, v.acted
	return q
}

// elements returns the elements that a request finds.
func (v *visit) elements(ctx context.Context, q engine.Request) ([]page.Element, error) {
	q.Batch = v.batch
	p, err := v.ask(ctx, q)
	if err != nil {
		return nil, err
	}
	return page.Bind(v.tab, p.Targets)
}

// recheck verifies an element again, as it was found.
func (v *visit) recheck(ctx context.Context, e page.Element) (page.Element, error) {
	p, err := v.ask(ctx, e.Check)
	return v.found(e.Check, p, err)
}

// found returns the element of a response to a Check. A refusal's list of matches goes into the reply.
func (v *visit) found(q engine.Request, p engine.Response, err error) (page.Element, error) {
	var elements []page.Element
	if v.tellFromEngine(p); err == nil {
		elements, err = page.Bind(v.tab, p.Targets)
	}
	if err != nil {
		return page.Element{}, err
	}
	elements[0].Check = v.named(q)
	return elements[0], nil
}

func (v *visit) tellFromEngine(p engine.Response) {
	for _, line := range p.Notices {
		v.reply.tell(event.FromEngine(line))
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
	p, err := v.ask(ctx, engine.Request{Op: engine.Messages, Batch: v.batch})
	for _, text := range p.Notices {
		v.reply.tell(event.Message{Text: text})
	}
	return err
}

// snapshot makes a look that was asked for the reply's body. A script that asks for one has seen it.
func (v *visit) snapshot(ctx context.Context, q engine.Request) (engine.Kind, error) {
	if !v.script {
		q.Batch = v.batch
	}
	return v.look(ctx, q)
}

// effect makes what changed the reply's body, in the tab's view. With focus it also says where that is.
func (v *visit) effect(ctx context.Context, focus bool) (engine.Kind, error) {
	q := v.view.request(v.reply)
	q.Focus, q.Batch = focus, v.batch
	return v.look(ctx, q)
}

func (v *visit) look(ctx context.Context, q engine.Request) (engine.Kind, error) {
	r, reply := v.reader, v.reply
	q.ID, q.Classic, q.Partial = uuid.NewString(), v.classic, r.cutSnapshot != nil && !r.cutSnapshot.finished
	p, err := v.ask(ctx, q)
	if v.tellFromEngine(p); err != nil {
		return p.Kind, err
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
			r.seen, r.snapshot, r.unread = q.ID, reply.snapshotID, v.script && q.Batch != ""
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
