package engine

import (
	"cmp"
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/refs"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// A target carries this much of its value.
const maxValueChars = 200

// resolve answers Resolve.
func (t *tab) resolve(q *Request) Response {
	var p Response
	if len(q.Refs) == 0 {
		for _, place := range refs.Survey(t.now.root) {
			p.Targets = append(p.Targets, target(place.Element))
		}
	}
	for _, spelling := range q.Refs {
		if ref, ok := refs.Parse(spelling); ok && t.element(ref) != nil {
			p.Targets = append(p.Targets, target(t.element(ref)))
		}
	}
	return p
}

// check answers Check.
func (t *tab) check(q *Request, r *reader) Response {
	g := guard{now: t.now, batch: t.batches.get(q.Batch), own: &r.known, follows: q.Follows}
	if peer := t.peer(q); peer != nil {
		g.peer = &peer.known
	}
	var p Response
	for _, spelling := range q.Refs {
		ref, ok := refs.Parse(spelling)
		if !ok && q.Names {
			named := t.checkNamed(q, spelling, g)
			if named.Kind == Refused {
				return named
			}
			p.Targets = append(p.Targets, named.Targets...)
			continue
		}
		if !ok {
			return Response{Kind: Refused, Text: tree.Quote(tree.Clip(spelling, 40)) + " is not a ref; give one from a snapshot, such as e5"}
		}
		if t.element(ref) == nil {
			return Response{Kind: Refused, Text: t.absence(ref, g)}
		}
		place, cause := g.verify(ref)
		if cause != "" {
			return Response{Kind: Refused, Text: cause}
		}
		p.Targets = append(p.Targets, checkedTarget(place))
	}
	return p
}

// element returns the element that holds a ref now, or nil.
func (t *tab) element(ref int) *ax.Element {
	if key, ok := t.store.Key(ref); ok {
		if e := t.mirror.Element(key); e != nil && e.Ref == ref {
			return e
		}
	}
	return nil
}

// absence says why a ref has no element.
func (t *tab) absence(ref int, g guard) string {
	if ref >= t.nextRef {
		return refs.Name(ref) + " is unknown: no snapshot has shown it"
	}
	_, shown := g.shown(ref)
	switch {
	case shown == nil:
		return refs.Name(ref) + " is gone: it was removed or hidden, or belongs to another page or tab"
	case t.store.Hidden(shown.Key):
		return refs.Describe(shown.Element) + " is hidden now"
	}
	return refs.Describe(shown.Element) + " is gone"
}

func checkedTarget(p *refs.Place) Target {
	checked := target(p.Element)
	record, context := p.Subject()
	if record != nil && record.Key.Doc() == checked.Doc {
		checked.Record = record.Key.ID()
	}
	for _, e := range context {
		if e.Key.Doc() == checked.Doc && e.Key.ID() != 0 && !slices.Contains(checked.Context, e.Key.ID()) {
			checked.Context = append(checked.Context, e.Key.ID())
		}
	}
	return checked
}

func target(e *ax.Element) Target {
	_, disabled := e.Attr("disabled")
	found := Target{Ref: refs.Name(e.Ref), Role: e.ShownRole(), Name: e.Label(), Value: tree.Clip(e.Value, maxValueChars), Doc: e.Key.Doc(), ID: e.Key.ID(), Disabled: disabled}
	if hint, ok := e.Attr("hint"); ok && found.Name == "" {
		found.Hint = tree.Attr{Key: "hint", Value: hint}.String()
	}
	if e.Ref == 0 {
		found.Ref, found.Role = "", cmp.Or(e.Role, tree.Text)
	}
	return found
}
