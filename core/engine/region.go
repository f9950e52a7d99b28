package engine

import (
	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/refs"
	"github.com/tabdelta/tabdelta/core/internal/targets"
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
func (t *tab) region(q *Request) (region, Response) {
	if _, isFold := foldOf(q); len(q.Refs) > 0 && !isFold {
		return t.part(q)
	}
	if q.Selector == "" {
		return region{}, Response{}
	}
	matches := t.selected()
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
	if visit(t.now.root); found.keys == nil {
		return found, Response{Kind: Refused, Text: "the selector " + tree.Quote(tree.Clip(q.Selector, 120)) + " matches nothing that is visible; check it, or take a snapshot without one"}
	}
	return found, Response{}
}

// part returns what a ref or a name stands for in a look.
func (t *tab) part(q *Request) (region, Response) {
	if ref, isRef := refs.Parse(q.Refs[0]); isRef {
		if t.element(ref) == nil {
			return region{}, Response{Kind: Refused, Text: refs.Name(ref) + " is not on the page; take a snapshot"}
		}
		return region{[]ax.Key{t.element(ref).Key}, true}, Response{}
	}
	m, refusal := t.findNamed(q, q.Refs[0])
	if refusal.Kind == Refused {
		return region{}, refusal
	}
	prefix, _ := targets.Split(q.Refs[0])
	return region{[]ax.Key{m.Key}, prefix != "css"}, Response{}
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
			if matches, _ := targets.Find(t.now.root, targets.Query{Selected: map[ax.Key]bool{key: true}}); len(matches) > 0 {
				elements = append(elements, matches[0].Part()...)
			}
		} else if e := t.mirror.Element(key); e != nil {
			elements = append(elements, e)
		}
	}
	return elements
}
