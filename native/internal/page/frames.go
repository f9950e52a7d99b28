package page

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

const (
	maxFrames = 100
	// A frame that takes longer to answer is left out, so that it cannot hold up its page.
	frameLimit = 2 * time.Second
)

// refresh makes t.worlds match the tab's documents.
func (t *Tab) refresh(ctx context.Context) error {
	old := slices.ContainsFunc(t.worlds, func(w *world) bool { return w.lost.Load() })
	var others []string
	t.update(func() {
		old, t.framesOld = old || t.framesOld || len(t.worlds) == 0, false
		for session := range t.frames {
			others = append(others, session)
		}
	})
	if !old {
		return nil
	}
	frames, err := t.listFrames(ctx, others)
	var worlds []*world
	if err == nil {
		worlds, err = t.enter(ctx, frames, frames[""][0], nil, nil)
	}
	if err != nil {
		t.update(func() { t.framesOld = true })
		return err
	}
	t.worlds = worlds
	return nil
}

// listFrames returns an empty world for each frame, by the id of its parent.
func (t *Tab) listFrames(ctx context.Context, others []string) (map[cdp.FrameID][]*world, error) {
	slices.Sort(others)
	sessions := []cdpconn.Session{t.main()}
	for _, id := range others {
		sessions = append(sessions, cdpconn.Session{Conn: t.browser.root.Conn, ID: id})
	}
	calls := make([]cdpconn.Pending[page.GetFrameTreeResult], len(sessions))
	for i, s := range sessions {
		calls[i] = cdpconn.Start(s, page.GetFrameTree, cdp.Empty{})
	}
	frames := map[cdp.FrameID][]*world{}
	var add func(cdpconn.Session, *page.FrameTree)
	add = func(s cdpconn.Session, tree *page.FrameTree) {
		frames[tree.Frame.ParentID] = append(frames[tree.Frame.ParentID], &world{session: s, frame: tree.Frame})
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
	ctx, cancel := context.WithTimeout(ctx, frameLimit)
	defer cancel()
	for i := 1; i < len(calls); i++ {
		if tree, err := calls[i].Wait(ctx); err == nil {
			add(sessions[i], tree.FrameTree)
		}
	}
	return frames, nil
}

// enter appends the worlds of a frame and of those within it, keeping those that it has.
func (t *Tab) enter(ctx context.Context, frames map[cdp.FrameID][]*world, w, parent *world, worlds []*world) ([]*world, error) {
	kept := slices.IndexFunc(t.worlds, func(old *world) bool {
		return old.session == w.session && old.frame.ID == w.frame.ID && old.frame.LoaderID == w.frame.LoaderID && old.parent == parent && !old.lost.Load()
	})
	if kept >= 0 {
		w = t.worlds[kept]
	} else {
		t.lastDoc++
		w.doc, w.parent = t.lastDoc, parent
		if err := w.install(ctx); err != nil {
			return worlds, err
		}
	}
	worlds = append(worlds, w)
	for _, child := range frames[w.frame.ID] {
		if len(worlds) >= maxFrames {
			t.update(func() { t.tell(fmt.Sprintf("note: only the first %d frames are shown", maxFrames)) })
			break
		}
		worlds, _ = t.enter(ctx, frames, child, w, worlds) // a frame that fails shows as empty
	}
	return worlds, context.Cause(ctx)
}

func (w *world) install(ctx context.Context) error {
	if w.parent != nil {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, frameLimit)
		defer cancel()
	}
	created, err := cdpconn.Call(ctx, w.session, page.CreateIsolatedWorld, page.CreateIsolatedWorldParams{FrameID: w.frame.ID, WorldName: "tabdelta"})
	if err != nil {
		return err
	}
	w.context = created.ExecutionContextID
	started, err := cdpconn.Call(ctx, w.session, runtime.Evaluate, runtime.EvaluateParams{Expression: worldSource(), ContextID: w.context, Silent: new(true)})
	if err = errors.Join(err, thrown(started.ExceptionDetails)); err != nil {
		return err
	}
	w.api = started.Result.ObjectID
	if w.parent == nil {
		return nil
	}
	owner, err := cdpconn.Call(ctx, w.parent.session, dom.GetFrameOwner, dom.GetFrameOwnerParams{FrameID: w.frame.ID})
	if err != nil {
		return err
	}
	return w.parent.withNode(ctx, owner.BackendNodeID, "linkFrame", w.doc)
}
