package tools

import (
	"context"

	"github.com/google/uuid"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
)

// visit asks the engine about a tab that a call has acquired, in its reader's name.
type visit struct {
	tab   *page.Tab
	reply *reply
	// peer is the client's other reader of the tab.
	reader, peer    *reader
	batch           string
	script, classic bool
	// acted says that the call has sent input, so what changes from now on is its own effect.
	acted bool
}

func newVisit(x *call, t *tab) *visit {
	script := x.script != nil
	return &visit{tab: t.Tab.Tab, reply: x.reply, reader: t.reader(script), peer: t.reader(!script), batch: x.client.batch, script: script, classic: x.classic}
}

func (v *visit) ask(ctx context.Context, q engine.Request) (engine.Response, error) {
	q.Reader, q.Seen, q.Unread = v.reader.name, v.reader.seen, v.reader.unread
	q.Peer, q.PeerSeen, q.PeerUnread = v.peer.name, v.peer.seen, v.peer.unread
	q.Follows, q.Acted = v.script, v.acted
	return v.tab.Engine.Ask(ctx, q)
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

// check returns the elements of refs that still mean what the agent was shown.
func (v *visit) check(ctx context.Context, refs ...string) ([]page.Element, error) {
	if len(refs) == 0 {
		return nil, nil
	}
	return v.elements(ctx, engine.Request{Op: engine.Check, Refs: refs})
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
	v.reply.maxChars = v.reader.maxChars
	return v.look(ctx, engine.Request{Interactive: v.reader.interactive, Focus: focus, Batch: v.batch})
}

func (v *visit) look(ctx context.Context, q engine.Request) (engine.Kind, error) {
	r, reply := v.reader, v.reply
	q.ID, q.Classic, q.Partial = uuid.NewString(), v.classic, r.cutSnapshot != nil && !r.cutSnapshot.finished
	p, err := v.ask(ctx, q)
	if err != nil {
		return p.Kind, err
	}
	if p.Kind == engine.Same {
		v.tab.Settler.NameOutstanding(ctx)
	}
	reply.body, reply.pageBytes, reply.snapshotID = p.Text, p.PageBytes, q.ID
	for _, line := range p.Notices {
		reply.tell(event.FromEngine(line))
	}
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
