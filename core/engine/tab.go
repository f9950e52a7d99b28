package engine

import (
	"maps"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/refs"
	"github.com/tabdelta/tabdelta/core/internal/tree"
	"github.com/tabdelta/tabdelta/core/internal/view"
)

// tab is the state of one main document.
type tab struct {
	mirror *ax.Mirror
	store  *refs.Store
	now    *version
	// captures are the latest headers, the main document's first.
	captures []*ax.Capture
	toasts   []string
	readers  map[string]*reader
	// shown holds each reader's last look at this document or an earlier one, and shownBefore that at an earlier one.
	shown, shownBefore map[string]shownPage
	// briefs last as long as the tab, and laidOut holds the brief view's items of one version.
	briefs  map[string]*briefReader
	laidOut *layout
	steps   stepLog
	batches batchLog
	// outline is that of all of now, once it was asked for.
	outline     *tree.Node
	interactive view.Cache
	// clock orders replies across readers.
	clock   int
	nextRef int
}

// answer serves a request whose captures fit the mirror.
func (t *tab) answer(q *Request, captures []*ax.Capture) Response {
	// The host's count lags if it missed a response.
	t.nextRef = max(t.nextRef, q.NextRef, 1)
	t.absorb(q, captures)
	q.NextRef = t.nextRef
	toasts := toastsOf(captures)
	t.steps.follow(q, t.page(), toasts)
	if !q.TakeToasts {
		t.toasts = append(t.toasts, toasts...)
		t.toasts = t.toasts[max(0, len(t.toasts)-maxToasts):]
	}
	var p Response
	switch {
	case q.Op == Look:
		p = t.look(q, t.confirm(q))
	case q.Op == Check:
		p = t.check(q, t.confirm(q))
	case q.Op == Expect:
		t.confirm(q)
		p = t.expect(q)
	case q.Op == Messages:
		p = t.messages(q, t.confirm(q))
	case q.Reader != "":
		t.confirm(q)
		fallthrough
	default:
		p = t.resolve(q)
	}
	t.noteStep(q, &p)
	t.addDurable(q, &p)
	if q.TakeToasts && len(toasts) > 0 {
		p.Toasts = goneToasts(toasts, t.outlineOf(region{}))
	}
	return p
}

// absorb patches the mirror, and starts a new version if the page has changed.
func (t *tab) absorb(q *Request, captures []*ax.Capture) {
	before := t.now
	if before == nil {
		before = &version{}
	}
	change := t.mirror.Patch(captures)
	t.store.Assign(before.root, change, &t.nextRef)
	t.captures = captures
	routes := map[int]string{}
	for _, c := range captures {
		routes[c.Doc] = refs.Route(c.URL)
	}
	if change.Root == before.root && maps.Equal(routes, before.routes) {
		return
	}
	t.now = &version{number: before.number + 1, root: change.Root, routes: routes, mainDoc: captures[0].Doc}
	t.outline = nil
	if q.Acted {
		t.batches.get(q.Batch).addEffect(before, t.now)
	}
}

// confirm settles the last replies of a request's reader and its peer, and
// returns the reader.
func (t *tab) confirm(q *Request) *reader {
	r := t.readers[q.Reader]
	if r == nil {
		r = &reader{baselines: map[viewKey]*baseline{}}
		t.readers[q.Reader] = r
	}
	r.confirm(receipt{id: q.Seen, batch: q.Batch, unread: q.Unread}, t.store)
	if t.briefs[q.Reader] == nil {
		t.briefs[q.Reader] = &briefReader{}
	}
	t.briefs[q.Reader].confirm(q.Seen)
	if peer := t.peer(q); peer != nil && peer.pending != nil && peer.pending.id == q.PeerSeen {
		peer.confirm(receipt{id: q.PeerSeen, batch: q.Batch, unread: q.PeerUnread}, t.store)
	}
	return r
}

func (t *tab) peer(q *Request) *reader {
	if q.Peer == q.Reader {
		return nil
	}
	return t.readers[q.Peer]
}
