package tools

import (
	"context"
	"fmt"
	"regexp"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
)

var printedRef = regexp.MustCompile(`\[ref=(e\d+)\]`)

func printedRefs(text string) (refs []string) {
	for _, match := range printedRef.FindAllStringSubmatch(text, -1) {
		refs = append(refs, match[1])
	}
	return refs
}

// resolveEntries returns the entries of those refs that still have an element.
// It asks as no reader, so that a reply which is not yet confirmed stays pending.
func resolveEntries(x *call, t *clientTab, refs []string) ([]protocol.Entry, error) {
	if len(refs) == 0 {
		return nil, nil
	}
	ctx, release, err := t.Acquire(x.ctx, callLimit)
	if err != nil {
		return nil, err
	}
	defer release()
	caller := page.Caller{Tab: t.Page(), Refs: x.client.refs, Masks: x.client.secrets.Masker.Pairs}
	p, err := page.Ask(ctx, caller, engine.Resolve{Refs: refs})
	if err != nil {
		return nil, err
	}
	elements, err := caller.Bind(p.Result...)
	if err != nil {
		return nil, err
	}
	entries, err := entriesOf(ctx, elements)
	for i, entry := range entries {
		entries[i].Name, entries[i].Selector = x.mask(entry.Name), x.mask(entry.Selector)
	}
	return entries, err
}

// entriesOf adds to elements what only the page knows.
func entriesOf(ctx context.Context, elements []page.Element) ([]protocol.Entry, error) {
	entries := make([]protocol.Entry, len(elements))
	for _, group := range page.ByDocument(elements) {
		var selectors []string
		nodes, err := group.Nodes(ctx, "elements", group.IDs)
		if err == nil {
			err = group.Call(ctx, &selectors, "selectors", group.IDs)
		}
		if err != nil {
			return nil, err
		}
		if len(nodes) != len(group.IDs) || len(selectors) != len(group.IDs) {
			return nil, fmt.Errorf("the page described %d of %d elements", len(nodes), len(group.IDs))
		}
		for k, i := range group.Indexes {
			entries[i] = protocol.Entry{
				Ref: elements[i].Ref, Role: elements[i].Role, Name: elements[i].Name,
				Selector: selectors[k], BackendNodeID: int64(nodes[k].Value.BackendNodeID), FrameID: string(group.Frame.ID),
			}
		}
	}
	return entries, nil
}
