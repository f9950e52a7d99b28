package page

import (
	"context"
	"errors"
	"time"

	"github.com/chromedp/cdproto/runtime"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// A page that takes no command for this long is hung.
const hungAfter = 12 * time.Second

// watchForHang ends a call whose page has stopped taking commands, well before
// the call's own limit. It returns when the context ends.
func watchForHang(ctx context.Context, s *state, cancel context.CancelCauseFunc) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Second):
		}
		if !holdsCommands(s) && errors.Is(ping(ctx, s, hungAfter), context.DeadlineExceeded) && !holdsCommands(s) {
			cancel(ErrHung)
		}
	}
}

// holdsCommands says whether a navigation or a dialog keeps commands from a sound page.
func holdsCommands(s *state) bool {
	return read(s, func() bool { return s.navigation == requested || s.dialog != nil })
}

func ping(ctx context.Context, s *state, limit time.Duration) error {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	return cdpconn.Start(s.main(), runtime.Evaluate, runtime.EvaluateParams{Expression: "0"}).Err(ctx)
}
