package engine

import (
	"maps"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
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
	readers  map[string]*reader
	// shown holds each reader's last look at this document or an earlier one, and shownBefore that at an earlier one.
	shown, shownBefore map[string]shownPage
	// briefs last as long as the tab, and laidOut holds the brief view's items of one version.
	briefs  map[string]*briefReader
	laidOut *layout
	steps   stepLog
	batches batchLog
	lists   markedLists
	// outline is that of all of now, once it was asked for.
	outline     *tree.Node
	interactive view.Cache
	// clock orders replies across readers.
	clock   int
	nextRef int
}

// absorb patches the mirror, and starts a new version if the page has changed.
func (c *call) absorb(captures []*ax.Capture) {
	// The host's count lags if it missed a response.
	c.nextRef = max(c.nextRef, c.NextRef, 1)
	before := c.now
	if before == nil {
		before = &version{}
	}
	change := c.mirror.Patch(captures)
	c.store.Assign(before.root, change, &c.nextRef)
	c.captures = captures
	if c.Acted {
		c.batches.get(c.Batch).noteAction(c.Step)
	}
	routes := map[int]string{}
	for _, capture := range captures {
		routes[capture.Doc] = parts.Route(capture.URL)
	}
	if change.Root == before.root && maps.Equal(routes, before.routes) {
		return
	}
	c.now = &version{number: before.number + 1, root: change.Root, routes: routes, mainDoc: captures[0].Doc, lastActed: before.lastActed}
	c.outline = nil
	if c.Acted {
		c.now.lastActed = c.now.number
		c.batches.get(c.Batch).addEffect(before, c.now)
	}
}

// confirm settles the last replies of the request's reader and its peer.
func (c *call) confirm() {
	name := c.Reader.Name
	if c.readers[name] == nil {
		c.readers[name] = &reader{baselines: map[viewKey]*baseline{}}
	}
	c.reader = c.readers[name]
	c.reader.confirm(receipt{id: c.Reader.Seen, batch: c.Batch, unread: c.Reader.Unread}, c.store)
	if c.briefs[name] == nil {
		c.briefs[name] = &briefReader{}
	}
	c.briefs[name].confirm(c.Reader.Seen)
	if peer := c.peer(); peer != nil && peer.pending != nil && peer.pending.id == c.Peer.Seen {
		peer.confirm(receipt{id: c.Peer.Seen, batch: c.Batch, unread: c.Peer.Unread}, c.store)
	}
}

func (c *call) peer() *reader {
	if c.Peer.Name == c.Reader.Name {
		return nil
	}
	return c.readers[c.Peer.Name]
}
