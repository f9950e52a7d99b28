package tools

import (
	"context"
	"time"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/lists"
	"github.com/tabdelta/tabdelta/native/internal/page"
)

const (
	// batchLimit is how long a list may take to get more rows from its server.
	batchLimit = 15 * time.Second
	// earlierLimit is how long a request is awaited that may be a list's, or a long poll.
	earlierLimit = 3 * time.Second
)

// listScroller is the [lists.Scroller] of one page of a list.
type listScroller struct {
	*listPage
	// rows stands for the document that holds them. It is zero until they were measured.
	rows page.Element
	// hasAwaitedEarlier says that the requests from before the action have had their time.
	hasAwaitedEarlier bool
}

func (s *listScroller) Measure(ctx context.Context, rows []engine.ListRow) (layout lists.Layout, err error) {
	ids := make([]int, len(rows))
	for i, row := range rows {
		ids[i] = row.ID
	}
	isFirst := len(rows) > 0 && (s.rows.Document == nil || s.rows.Doc != rows[0].Doc)
	if isFirst {
		bound, err := s.visit.caller().Bind(engine.Element{Doc: rows[0].Doc, Role: "list"})
		if err != nil {
			return layout, err
		}
		s.rows = bound[0]
	}
	err = s.rows.Document.Call(ctx, &layout, "measureList", ids, isFirst)
	layout.Fetching = s.visit.tab.Settler.IsFetching()
	return layout, err
}

func (s *listScroller) Act(ctx context.Context, action func() error) error {
	s.visit.acted = true
	return s.visit.tab.Settler.Act(ctx, action, s.rows)
}

func (s *listScroller) Move(ctx context.Context, move lists.Move) error {
	return s.rows.Document.Call(ctx, nil, "moveList", move)
}

func (s *listScroller) Settle(ctx context.Context) (unanswered string, err error) {
	request, err := s.visit.tab.Settler.SettleAnswered(ctx, time.Now().Add(batchLimit), s.rows)
	if request != nil {
		address := s.visit.client.secrets.Redact(request.URL) // Once it is cut, a secret in it would not be recognised.
		unanswered = request.Method + " " + core.Escape(address, 120) + " within " + batchLimit.String()
	}
	return unanswered, err
}

func (s *listScroller) AwaitEarlier(ctx context.Context) error {
	if s.hasAwaitedEarlier {
		return nil
	}
	s.hasAwaitedEarlier = true
	return s.visit.tab.Settler.AwaitUnderWay(ctx, time.Now().Add(earlierLimit))
}

func (s *listScroller) Pause(ctx context.Context, length time.Duration) error {
	return sleep(ctx, length)
}
