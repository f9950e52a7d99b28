package engine

import (
	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/brief"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/refs"
	"github.com/tabdelta/tabdelta/core/internal/tree"
	"github.com/tabdelta/tabdelta/core/internal/view"
)

// region is what a look is about, in a form that outlasts a version of the page. The zero value is all of it.
type region struct {
	keys []ax.Key
	// widened says that an element stands for its section or its record.
	widened bool
}

// region returns a request's part, the outermost elements that match its selector, or the page.
func (c *call) region(q Look) (region, error) {
	if _, isFold := brief.ParseFold(q.Part.Text); q.Part.Text != "" && !isFold {
		return c.part(q.Part)
	}
	if q.Selector == "" {
		return region{}, nil
	}
	matches := c.selected()
	var found region
	var visit func(*ax.Element)
	visit = func(e *ax.Element) {
		if matches[e.Key] {
			found.keys = append(found.keys, e.Key)
			return
		}
		for _, k := range e.Kids {
			if k.El != nil {
				visit(k.El)
			}
		}
	}
	if visit(c.now.root); found.keys == nil {
		return found, &Refusal{Code: Missing, Cause: "the selector " + tree.Quote(tree.Clip(q.Selector, 120)) + " matches nothing that is visible", Advice: "check it, or take a snapshot without one"}
	}
	return found, nil
}

// part returns what a ref or a name stands for in a look.
func (c *call) part(target Target) (region, error) {
	if ref, isRef := refs.Parse(target.Text); isRef {
		if c.element(ref) == nil {
			return region{}, &Refusal{Code: Gone, Cause: refs.Name(ref) + " is not on the page", Advice: "take a snapshot"}
		}
		return region{[]ax.Key{c.element(ref).Key}, true}, nil
	}
	m, err := c.find(target)
	if err != nil {
		return region{}, err
	}
	return region{[]ax.Key{m.Key}, target.Selector() == ""}, nil
}

// outlineOf makes the outline of the whole page once for each version.
func (t *tab) outlineOf(r region) *tree.Node {
	if r.keys != nil {
		return view.Outline(t.elementsOf(r)...)
	}
	if t.outline == nil {
		t.outline = view.Outline(t.now.root)
	}
	return t.outline
}

// elementsOf returns what is left of a region.
func (t *tab) elementsOf(r region) (elements []*ax.Element) {
	if r.keys == nil {
		return []*ax.Element{t.now.root}
	}
	for _, key := range r.keys {
		if r.widened {
			if path := t.mirror.Path(key); len(path) > 0 {
				elements = append(elements, parts.At(path).Part())
			}
		} else if e := t.mirror.Element(key); e != nil {
			elements = append(elements, e)
		}
	}
	return elements
}
