package inject

import (
	"context"
	"maps"
	"slices"
	"sync"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/domdebugger"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// This many elements' listeners are looked up in a page that loaded before tabdelta came.
const maxEarlyListeners = 2000

// CatchUp shows the page scripts the closed shadow roots and the listeners that
// the probe did not see being made. It leaves any fault to the capture that follows.
func CatchUp(ctx context.Context, w *World) {
	p := w.Params("lateDocument")
	p.ReturnByValue = nil
	late := w.Send(p)
	findClosedRoots(ctx, w)
	if document, err := late.object(ctx); err == nil && document.ObjectID != "" {
		found, _ := cdpconn.Call(ctx, w.Session, domdebugger.GetEventListeners, domdebugger.GetEventListenersParams{
			ObjectID: document.ObjectID, Depth: new(int64(-1)), Pierce: new(true),
		})
		adoptListeners(ctx, w, found.Listeners)
	}
}

// findClosedRoots also finds those that markup declares, which no hook sees.
func findClosedRoots(ctx context.Context, w *World) {
	adopted := map[cdp.BackendNodeID]bool{}
	for more := true; more; {
		more = false
		hosts, _ := w.Nodes(ctx, "suspectHosts")
		for _, host := range hosts {
			if root := host.Value.ShadowRoot; root != nil && root.Value.Mode == "closed" && !adopted[root.Value.BackendNodeID] {
				adopted[root.Value.BackendNodeID] = true
				more = w.CallOnNode(ctx, root.Value.BackendNodeID, "adoptRoot") == nil || more
			}
		}
	}
}

func adoptListeners(ctx context.Context, w *World, listeners []*domdebugger.EventListener) {
	kinds := map[cdp.BackendNodeID][]string{}
	for _, l := range listeners {
		if !slices.Contains(kinds[l.BackendNodeID], l.Type) {
			kinds[l.BackendNodeID] = append(kinds[l.BackendNodeID], l.Type)
		}
	}
	maps.DeleteFunc(kinds, func(_ cdp.BackendNodeID, types []string) bool {
		return len(types) > maxListenerKinds || !slices.ContainsFunc(types, func(t string) bool { return slices.Contains(pointerEvents, t) })
	})
	nodes := slices.Sorted(maps.Keys(kinds))
	for batch := range slices.Chunk(nodes[:min(len(nodes), maxEarlyListeners)], 100) {
		var calls sync.WaitGroup
		for _, node := range batch {
			calls.Go(func() { _ = w.CallOnNode(ctx, node, "adoptListener") }) // it may have gone
		}
		calls.Wait()
	}
}
