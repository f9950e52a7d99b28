package tools

import (
	"cmp"
	"context"
	"errors"

	"github.com/google/uuid"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
)

const (
	defaultMaxChars = 16_000
	largestMaxChars = 5_000_000
)

// reader is what the tools, or a client's scripts, were last told of a tab.
type reader struct {
	name string
	// seen is the id of the last reply that arrived, and snapshot that of the
	// last one which showed a change.
	seen, snapshot string
	// The view of action replies.
	interactive bool
	maxChars    int
	// unread is the last full snapshot, if it was cut.
	unread *longReply
	texts  []textBaseline
}

func (x *call) reader() *reader {
	if x.script {
		return &x.tab.scripts
	}
	return &x.tab.tools
}

func (x *call) classic() bool { return cmp.Or(x.settings.Format, x.host.Settings.Format) == "classic" }

// ask fills in who asks.
func (x *call) ask(ctx context.Context, q engine.Request) (engine.Response, error) {
	own, peer := &x.tab.tools, &x.tab.scripts
	if q.Follows = x.script; x.script {
		own, peer = peer, own
	}
	q.Reader, q.Seen, q.Peer, q.PeerSeen = own.name, own.seen, peer.name, peer.seen
	return x.askCounting(ctx, q)
}

// askCounting keeps the client's count of refs, which any capture may raise.
func (x *call) askCounting(ctx context.Context, q engine.Request) (engine.Response, error) {
	q.NextRef = x.host.NextRef
	p, err := x.tab.Ask(ctx, q)
	if p.NextRef > x.host.NextRef {
		if x.host.NextRef = p.NextRef; x.host.SaveNextRef != nil {
			x.host.SaveNextRef(p.NextRef)
		}
	}
	if err == nil && p.Kind == engine.Refused {
		err = &page.Refusal{Cause: p.Text}
	}
	return p, err
}

// look makes a snapshot or a diff the reply's body.
func (x *call) look(ctx context.Context, q engine.Request) (engine.Kind, error) {
	r := x.reader()
	q.ID, q.Classic, q.Partial = uuid.NewString(), x.classic(), r.unread != nil && !r.unread.finished
	p, err := x.ask(ctx, q)
	if err != nil {
		return p.Kind, err
	}
	x.body, x.notices, x.pageBytes = p.Text, append(x.notices, p.Notices...), p.PageBytes
	if x.result.SnapshotID = q.ID; (p.Kind == engine.Same || p.Kind == engine.Found) && r.snapshot != "" {
		x.result.SnapshotID = r.snapshot
	}
	var long *longReply
	x.cut = func(reply *longReply) { long = reply }
	x.effects = append(x.effects, func(fate protocol.Fate) {
		switch fate {
		case protocol.Received:
			r.seen, r.snapshot = q.ID, x.result.SnapshotID
			if p.Kind == engine.Snapshot && q.Selector == "" {
				r.unread = long
			}
		case protocol.Unknown:
			r.seen = "unknown " + q.ID
		case protocol.Lost:
		}
	})
	return p.Kind, nil
}

// effect replies with what changed, in the tab's view.
func (x *call) effect(ctx context.Context, focus bool) (engine.Kind, error) {
	x.maxChars = x.reader().maxChars
	return x.look(ctx, engine.Request{Interactive: x.reader().interactive, Focus: focus})
}

func isRefusal(err error) bool {
	_, ok := errors.AsType[*page.Refusal](err)
	return ok
}
