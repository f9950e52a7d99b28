package page

import (
	"context"
	"errors"
	"strconv"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
)

// Element is an element that the engine found for a ref.
type Element struct {
	engine.Target
	world *world
}

// Element binds a target of the latest response to its document.
func (t *Tab) Element(target engine.Target) (Element, error) {
	e := Element{Target: target}
	for _, w := range t.worlds {
		if w.doc == target.Doc {
			e.world = w
			return e, nil
		}
	}
	return e, &Refusal{"is gone with its document", &e}
}

// String names the element for a message.
func (e Element) String() string {
	if e.Name == "" {
		return e.Ref + " (" + e.Role + ")"
	}
	return e.Ref + " (" + e.Role + " " + core.Quote(e.Name, 60) + ")"
}

// call calls a method whose first argument is the element's number.
func (e Element) call(ctx context.Context, result any, method string, args ...any) error {
	e.world.used = true
	return e.blame(e.world.call(ctx, result, method, append([]any{e.ID}, args...)...))
}

func (e Element) blame(err error) error {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		refusal.Element = &e
	}
	return err
}

// Entries completes targets of the latest response with what only the page knows.
func (t *Tab) Entries(ctx context.Context, targets []engine.Target) ([]protocol.Entry, error) {
	entries := make([]protocol.Entry, len(targets))
	for _, w := range t.worlds {
		at, ids := inDocument(targets, w)
		if len(ids) == 0 {
			continue
		}
		var selectors []string
		nodes, err := w.nodes(ctx, "elements", ids)
		if err = errors.Join(err, w.call(ctx, &selectors, "selectors", ids)); err != nil {
			return nil, err
		}
		if len(nodes) != len(ids) || len(selectors) != len(ids) {
			return nil, errors.New("the page described " + strconv.Itoa(len(nodes)) + " of " + strconv.Itoa(len(ids)) + " elements")
		}
		for k, i := range at {
			entries[i] = protocol.Entry{
				Ref: targets[i].Ref, Role: targets[i].Role, Name: targets[i].Name,
				Selector: selectors[k], BackendNodeID: int64(nodes[k].Value.BackendNodeID), FrameID: string(w.frame.ID),
			}
		}
	}
	return entries, nil
}

// inDocument returns the positions and element numbers of a world's targets.
func inDocument(targets []engine.Target, w *world) (at, ids []int) {
	for i, target := range targets {
		if target.Doc == w.doc {
			at, ids = append(at, i), append(ids, target.ID)
		}
	}
	return at, ids
}
