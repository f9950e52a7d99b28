package engine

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

// behindModal stands in for the line of what a dialog hides.
func behindModal(what string) string { return quote(what) + " behind a dialog" }
