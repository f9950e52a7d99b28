package engine

import "github.com/tabdelta/tabdelta/core/internal/tree"

// unveiled returns the call on the page as it would be if no modal dialog hid a part of it, or nil
// if none does or the operation's Needs did not ask. Nothing that is done with it lasts. Its elements
// have the refs that they had, and the others have refs that were never given out and must not be shown.
func (c *call) unveiled() *call {
	mirror, change := c.mirror.Unveiled(c.captures)
	if mirror == nil {
		return nil
	}
	t := &tab{mirror: mirror, store: c.store.Clone(), captures: c.captures, laidOut: new(layout), nextRef: c.nextRef}
	t.store.Assign(nil, change, &t.nextRef)
	t.now = &version{root: change.Root, routes: c.now.routes, mainDoc: c.now.mainDoc}
	t.steps.now = t.page()
	unveiled := *c
	unveiled.tab = t
	return &unveiled
}

// isBehindModal says whether an operation that finds nothing on the page would find something if no dialog hid it.
func isBehindModal[R any](c *call, op Operation[R]) bool {
	unveiled := c.unveiled()
	if unveiled == nil {
		return false
	}
	_, err := op.answer(unveiled)
	return CodeOf(err) != Missing
}

// behindModal stands in for the line of what a dialog hides.
func behindModal(what string) string { return tree.Quote(tree.Clip(what, 80)) + " behind a dialog" }
