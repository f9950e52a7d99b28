package page

import (
	"context"
	"errors"
	"time"

	"github.com/chromedp/cdproto/runtime"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

const (
	// A page that takes no command for this long is hung.
	hungAfter = 12 * time.Second
	// A call that awaits a navigation stops it at commitLimit. One that has not by this time is held up by it unawares.
	heldAfter = commitLimit + 2*time.Second
)

// watchForHang ends a call whose page has stopped taking commands, well before
// the call's own limit. It returns when the context ends.
func watchForHang(ctx context.Context, s *state, cancel context.CancelCauseFunc) {
	for began := time.Now(); ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Second):
		}
		if time.Since(began) > heldAfter && read(s, func() bool {
			return s.navigation == requested && s.dialog == nil && time.Since(s.navigationBegan) > heldAfter
		}) {
			cancel(abandonNavigation(s))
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
