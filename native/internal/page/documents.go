package page

import (
	"context"
	"slices"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/page"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page/inject"
)

const (
	maxFrames = 100
	// FrameLimit is how long a frame may take to answer, so that it cannot hold up its page.
	FrameLimit = 2 * time.Second
)

// Document is the document of one frame, with the page scripts running in it.
type Document struct {
	*inject.World
	// Number is the one that captures give it. A later document has a higher one.
	Number int
	Frame  *cdp.Frame
	// Parent is nil for the main document.
	Parent *Document

	// actedOn says that an action has aimed at the document.
	actedOn  bool
	caughtUp bool
	// large says that its captures are worth a round trip for the browser's counts, and counted that those are on.
	large, counted bool
	// saved says that the document is a PDF, which was downloaded.
	saved bool
	// toastsLogged says that the toasts of its last capture have reached the log.
	toastsLogged bool
}

// limited bounds the wait for a frame, and leaves the main document the call's own limit.
func (d *Document) limited(ctx context.Context) (context.Context, context.CancelFunc) {
	if d.Parent == nil {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, FrameLimit)
}

// Origin asks for the document's origin, which is "null" if it has none. A page cannot change the answer.
func (d *Document) Origin(ctx context.Context) (origin string, err error) {
	err = d.Call(ctx, &origin, "documentOrigin")
	return origin, err
}

// Documents keeps a Document for each frame of a tab.
type Documents struct {
	state   *state
	notices *event.Log
	// all has the main document first, and parents before their children.
	all        []*Document
	lastNumber int
}

// All returns the documents as they were last listed, the main one first.
func (d *Documents) All() []*Document { return d.all }

// frame is a frame and the session that serves it.
type frame struct {
	*cdp.Frame
	session cdpconn.Session
}

// refresh makes the list match the tab's frames.
func (d *Documents) refresh(ctx context.Context) error {
	s := d.state
	lost := slices.ContainsFunc(d.all, func(doc *Document) bool { return doc.Lost.Load() })
	if !take(s, &s.framesChanged) && !lost && len(d.all) > 0 {
		return nil
	}
	children, err := listFrames(ctx, s.sessions())
	var all []*Document
	if err == nil {
		all, err = d.collect(ctx, children, children[""][0], nil, nil)
	}
	if err != nil {
		s.update(func() { s.framesChanged = true })
		return err
	}
	d.all = all
	return nil
}

// listFrames returns the frames by the ids of their parents. The first session is the main frame's.
func listFrames(ctx context.Context, sessions []cdpconn.Session) (map[cdp.FrameID][]frame, error) {
	calls := make([]cdpconn.Pending[page.GetFrameTreeResult], len(sessions))
	for i, s := range sessions {
		calls[i] = cdpconn.Start(s, page.GetFrameTree, cdp.Empty{})
	}
	children := map[cdp.FrameID][]frame{}
	var add func(cdpconn.Session, *page.FrameTree)
	add = func(s cdpconn.Session, tree *page.FrameTree) {
		children[tree.Frame.ParentID] = append(children[tree.Frame.ParentID], frame{tree.Frame, s})
		for _, child := range tree.ChildFrames {
			add(s, child)
		}
	}
	main, err := calls[0].Wait(ctx)
	if err != nil {
		return nil, err
	}
	main.FrameTree.Frame.ParentID = ""
	add(sessions[0], main.FrameTree)
	ctx, cancel := context.WithTimeout(ctx, FrameLimit)
	defer cancel()
	for i := 1; i < len(calls); i++ {
		if tree, err := calls[i].Wait(ctx); err == nil {
			add(sessions[i], tree.FrameTree)
		}
	}
	return children, nil
}

// collect appends the documents of a frame and of those within it.
func (d *Documents) collect(ctx context.Context, children map[cdp.FrameID][]frame, f frame, parent *Document, all []*Document) ([]*Document, error) {
	doc, err := d.documentOf(ctx, f, parent)
	if err != nil {
		return all, err
	}
	all = append(all, doc)
	for _, child := range children[f.ID] {
		if len(all) >= maxFrames {
			d.notices.Add(event.FramesCut{Limit: maxFrames})
			break
		}
		all, _ = d.collect(ctx, children, child, doc, all) // A frame that fails shows as empty.
	}
	return all, context.Cause(ctx)
}

// documentOf returns the frame's document, and starts the page scripts in one that is new.
func (d *Documents) documentOf(ctx context.Context, f frame, parent *Document) (*Document, error) {
	for _, doc := range d.all {
		if doc.Session == f.session && doc.Frame.ID == f.ID && doc.Frame.LoaderID == f.LoaderID && doc.Parent == parent && !doc.Lost.Load() {
			return doc, nil
		}
	}
	d.lastNumber++
	doc := &Document{Number: d.lastNumber, Frame: f.Frame, Parent: parent}
	ctx, cancel := doc.limited(ctx)
	defer cancel()
	var err error
	doc.World, err = inject.Install(ctx, f.session, f.ID)
	if err != nil || parent == nil {
		return doc, err
	}
	owner, err := cdpconn.Call(ctx, parent.Session, dom.GetFrameOwner, dom.GetFrameOwnerParams{FrameID: f.ID})
	if err != nil {
		return nil, err
	}
	return doc, parent.CallOnNode(ctx, owner.BackendNodeID, "linkFrame", doc.Number)
}

// catchUp shows each new document's scripts what the probe did not see being made.
func (d *Documents) catchUp(ctx context.Context) {
	for _, doc := range d.all {
		if !doc.caughtUp {
			doc.caughtUp = true
			limited, cancel := doc.limited(ctx)
			inject.CatchUp(limited, doc.World)
			cancel()
		}
	}
}
