package tools

import (
	"context"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/lists"
)

// listScroller is a list in a tab.
type listScroller struct {
	visit   *visit
	request engine.ReadList
}

// newListScroller returns the scroller of the list that request.Same marks.
func newListScroller(v *visit, request engine.ReadList) lists.Scroller {
	return &listScroller{visit: v, request: request}
}

func (s *listScroller) Read(ctx context.Context, after string) (engine.ListPart, error) {
	s.request.After = after
	return ask(ctx, s.visit, s.request)
}
