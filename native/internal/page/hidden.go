package page

import (
	"context"
	"maps"
	"slices"
	"sync"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/domdebugger"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// A listener for one of these makes an element something to point at.
var pointerEvents = []string{"click", "dblclick", "mousedown", "mouseup", "pointerdown", "pointerup", "contextmenu", "mouseenter", "mouseover", "drop"}

const (
	// A framework's root listens to more kinds of event than this, on behalf of the whole page.
	mostKinds = 25
	// This many elements' listeners are looked up in a page that loaded before tabdelta came.
	maxEarlyListeners = 2000
)

// findHidden shows the page scripts what the probe did not see being made. It
// runs once for a document, and leaves any fault to the capture that follows.
func (w *world) findHidden(ctx context.Context) {
	if w.searched {
		return
	}
	if w.searched = true; w.parent != nil {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, frameLimit)
		defer cancel()
	}
	p := w.params("lateDocument")
	p.ReturnByValue = nil
	late := w.send(p)
	w.findClosedRoots(ctx)
	if document, err := late.object(ctx); err == nil && document.ObjectID != "" {
		found, _ := cdpconn.Call(ctx, w.session, domdebugger.GetEventListeners, domdebugger.GetEventListenersParams{
			ObjectID: document.ObjectID, Depth: new(int64(-1)), Pierce: new(true),
		})
		w.adoptListeners(ctx, found.Listeners)
	}
}

// findClosedRoots also finds those that markup declares, which no hook sees.
func (w *world) findClosedRoots(ctx context.Context) {
	adopted := map[cdp.BackendNodeID]bool{}
	for more := true; more; {
		more = false
		hosts, _ := w.nodes(ctx, "suspectHosts")
		for _, host := range hosts {
			if root := host.Value.ShadowRoot; root != nil && root.Value.Mode == "closed" && !adopted[root.Value.BackendNodeID] {
				adopted[root.Value.BackendNodeID] = true
				more = w.withNode(ctx, root.Value.BackendNodeID, "adoptRoot") == nil || more
			}
		}
	}
}

func (w *world) adoptListeners(ctx context.Context, listeners []*domdebugger.EventListener) {
	kinds := map[cdp.BackendNodeID][]string{}
	for _, l := range listeners {
		if !slices.Contains(kinds[l.BackendNodeID], l.Type) {
			kinds[l.BackendNodeID] = append(kinds[l.BackendNodeID], l.Type)
		}
	}
	maps.DeleteFunc(kinds, func(_ cdp.BackendNodeID, types []string) bool {
		return len(types) > mostKinds || !slices.ContainsFunc(types, func(t string) bool { return slices.Contains(pointerEvents, t) })
	})
	nodes := slices.Sorted(maps.Keys(kinds))
	for batch := range slices.Chunk(nodes[:min(len(nodes), maxEarlyListeners)], 100) {
		var calls sync.WaitGroup
		for _, node := range batch {
			calls.Go(func() { _ = w.withNode(ctx, node, "adoptListener") }) // it may have gone
		}
		calls.Wait()
	}
}
