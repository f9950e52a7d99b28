package engine

import (
	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/refs"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// A target carries this much of its value.
const maxValueChars = 200

// targets answers Check and Resolve.
func (t *tab) targets(q *Request, r *reader) Response {
	var p Response
	if q.Op == Resolve && len(q.Refs) == 0 {
		for _, place := range refs.Survey(t.root) {
			p.Targets = append(p.Targets, target(place.Element))
		}
	}
	for _, spelling := range q.Refs {
		e, cause := t.element(spelling, q, r)
		if cause == "" && q.Op == Check {
			cause = t.verify(e, q, r)
		}
		if cause == "" {
			p.Targets = append(p.Targets, target(e))
		} else if q.Op == Check {
			return Response{Kind: Refused, Text: cause}
		}
	}
	return p
}

func (t *tab) element(spelling string, q *Request, r *reader) (*ax.Element, string) {
	ref, ok := refs.Parse(spelling)
	if !ok {
		return nil, tree.Quote(tree.Clip(spelling, 40)) + " is not a ref; give one from a snapshot, such as e5"
	}
	if key, ok := t.store.Key(ref); ok {
		if e := t.mirror.Element(key); e != nil && e.Ref == ref {
			return e, ""
		}
	}
	if q.Op != Check {
		return nil, "gone"
	}
	if ref >= q.NextRef {
		return nil, refs.Name(ref) + " is unknown: no snapshot has shown it"
	}
	shown := t.shown(ref, q, r)
	switch {
	case shown == nil:
		return nil, refs.Name(ref) + " is gone: it was removed or hidden, or belongs to another page or tab"
	case t.store.Hidden(shown.Key):
		return nil, refs.Describe(shown.Element) + " is hidden now"
	}
	return nil, refs.Describe(shown.Element) + " is gone"
}

// shown returns where a ref stood when the reader last saw it. A ref that only
// its peer saw counts too: a script may have passed it on, or been given it.
func (t *tab) shown(ref int, q *Request, r *reader) *refs.Place {
	for _, s := range t.sights(ref, q, r) {
		if s.root != nil {
			if p := refs.Find(s.root, ref); p != nil {
				return p
			}
		}
	}
	return nil
}

// sights lists the captures in which a ref may have been seen, the one that counts first.
func (t *tab) sights(ref int, q *Request, r *reader) []sight {
	own, peer := r.saw(ref), t.readers[q.Peer]
	switch {
	case peer == nil:
		return []sight{own}
	case q.Follows && peer.saw(ref).when > own.when:
		return []sight{peer.saw(ref), own}
	}
	return []sight{own, peer.saw(ref)}
}

func (t *tab) verify(e *ax.Element, q *Request, r *reader) string {
	if t.sights(e.Ref, q, r)[0].root == t.root {
		return ""
	}
	shown, now := t.shown(e.Ref, q, r), refs.Find(t.root, e.Ref)
	if shown == nil || now == nil {
		return refs.Name(e.Ref) + " was not in your latest view of the page; check that it is the element you mean"
	}
	drift := refs.Drift(shown, now, r.refused[e.Ref])
	if drift == "" {
		return ""
	}
	r.refused[e.Ref] = true
	return refs.Describe(shown.Element) + " " + drift
}

func target(e *ax.Element) Target {
	_, disabled := e.Attr("disabled")
	return Target{Ref: refs.Name(e.Ref), Role: e.ShownRole(), Name: e.Label(), Value: tree.Clip(e.Value, maxValueChars), Doc: e.Key.Doc(), ID: e.Key.ID(), Disabled: disabled}
}
