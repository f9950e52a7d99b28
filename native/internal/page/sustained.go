package page

import (
	"context"
	"slices"
	"time"

	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page/traffic"
)

// IsFetching says whether the current action has a request under way.
func (w *Settler) IsFetching() bool {
	s := w.state
	return read(s, func() bool { return len(s.requests.Unfinished()) > 0 })
}

// SettleAnswered is Settle in the middle of an action that needs the answers to
// its requests. If one is still missing at the deadline, it returns that request.
func (w *Settler) SettleAnswered(ctx context.Context, deadline time.Time, elements ...Element) (*event.StillLoading, error) {
	s := w.state
	for {
		if err := w.Settle(ctx, elements...); err != nil {
			return nil, err
		}
		at := slices.IndexFunc(w.unfinished, func(e event.Event) bool {
			_, isRequest := e.(event.StillLoading)
			return isRequest
		})
		if at < 0 {
			return nil, nil
		}
		if !s.await(ctx, deadline, func() bool { return len(s.requests.Unfinished()) == 0 }) || time.Now().After(deadline) {
			request, _ := w.unfinished[at].(event.StillLoading)
			return &request, context.Cause(ctx)
		}
	}
}

// AwaitUnderWay waits for the requests that are under way now, whoever started them, but not past the deadline.
func (w *Settler) AwaitUnderWay(ctx context.Context, deadline time.Time) error {
	s := w.state
	earlier := read(s, s.requests.UnderWay)
	s.await(ctx, deadline, func() bool {
		return !slices.ContainsFunc(s.requests.UnderWay(), func(open traffic.Request) bool {
			return slices.ContainsFunc(earlier, func(q traffic.Request) bool { return q.URL == open.URL })
		})
	})
	return context.Cause(ctx)
}
