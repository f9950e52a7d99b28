package engine

import (
	"cmp"
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/refs"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// An element carries this much of its value.
const maxValueChars = 200

func (q Resolve) answer(c *call) ([]Element, error) {
	var found []Element
	if len(q.Refs) == 0 {
		for _, place := range parts.Survey(c.now.root) {
			found = append(found, describe(place.Element))
		}
	}
	for _, spelling := range q.Refs {
		if ref, ok := refs.Parse(spelling); ok && c.element(ref) != nil {
			found = append(found, describe(c.element(ref)))
		}
	}
	return found, nil
}

func (q Check) answer(c *call) ([]Element, error) {
	g := guard{now: c.now, batch: c.batches.get(c.Batch), own: &c.reader.known, follows: c.Follows}
	if peer := c.peer(); peer != nil {
		g.peer = &peer.known
	}
	elements := make([]Element, len(q.Targets))
	for i, target := range q.Targets {
		found, err := c.check(target, g)
		if err != nil {
			return nil, err
		}
		if q.Durable && found.Words.Text == "" { // The name of their editor would lose the words.
			found.Durable = c.durable(found, target, target.Selector())
		}
		if e := c.mirror.Element(ax.NewKey(found.Doc, found.ID)); e != nil && (e.IsField() || target.Use == ToUpload) && target.Use != ToPoint && target.Use != ToWrite {
			g.batch.filling, found.Choice = c.Step.ID, c.wholeChoice(e, target.Choice)
		}
		elements[i] = found
	}
	c.noteTargets(elements)
	return elements, nil
}

func (c *call) check(target Target, g guard) (Element, error) {
	ref, isRef := refs.Parse(target.Text)
	if !isRef {
		return c.checkNamedOrWords(target, g)
	}
	if c.element(ref) == nil {
		return Element{}, c.absence(ref, g)
	}
	place, err := g.verify(ref)
	if err != nil {
		return Element{}, err
	}
	return describeChecked(place), nil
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
func (t *tab) absence(ref int, g guard) *Refusal {
	if ref >= t.nextRef {
		return &Refusal{Code: Unseen, Cause: refs.Name(ref) + " is unknown: no snapshot has shown it"}
	}
	_, shown := g.shown(ref)
	switch {
	case shown == nil:
		return &Refusal{Code: Gone, Cause: refs.Name(ref) + " is gone: it was removed or hidden, or belongs to another page or tab"}
	case t.store.Hidden(shown.Key):
		return &Refusal{Code: Gone, Cause: refs.Describe(shown.Element) + " is hidden now"}
	}
	return &Refusal{Code: Gone, Cause: refs.Describe(shown.Element) + " is gone"}
}

func describeChecked(p *parts.Place) Element {
	checked := describe(p.Element)
	checked.IsAccessibilitySwitch = isAccessibilitySwitch(p.Element)
	record, context := refs.Subject(p)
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

func describe(e *ax.Element) Element {
	_, disabled := e.Attr("disabled")
	found := Element{Ref: refs.Name(e.Ref), Role: e.ShownRole(), Name: e.Label(), Value: tree.Clip(e.Value, maxValueChars), Doc: e.Key.Doc(), ID: e.Key.ID(), Disabled: disabled}
	if hint, ok := e.Attr("hint"); ok && found.Name == "" {
		found.Hint = tree.Attr{Key: "hint", Value: hint}.String()
	}
	if e.Ref == 0 {
		found.Ref, found.Role = "", cmp.Or(e.Role, tree.Text)
	}
	return found
}
