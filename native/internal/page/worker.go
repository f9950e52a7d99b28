package page

import (
	"context"
	"sync/atomic"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// job is a member of each command that the extension's worker may work on for long.
type job struct {
	ID int64 `json:"id"`
}

// lastJob numbers the jobs of all tabs, which share the worker.
var lastJob atomic.Int64

func newJob() job { return job{lastJob.Add(1)} }

var cancelJob = cdp.Command[job, cdp.Empty]{Method: "Tabdelta.cancel"}

// cancelIfAbandoned ends the job if err says that the wait for it ended without an answer.
func (j job) cancelIfAbandoned(root cdpconn.Session, err error) {
	if err != nil && !cdpconn.Refused(err) {
		cdpconn.Start(root, cancelJob, j)
	}
}

// KeyPress is the events of one key and its modifiers. They are sent together.
type KeyPress []input.DispatchKeyEventParams

type keysParams struct {
	job
	Presses []KeyPress `json:"presses"`
}

var pressKeys = cdp.Command[keysParams, cdp.Empty]{Method: "Tabdelta.pressKeys"}

// PressKeys sends each press once the page has taken the one before it. The extension's
// worker does that waiting itself, which halves the processes that each key passes through.
func (t *Tab) PressKeys(ctx context.Context, presses ...KeyPress) error {
	if t.EngineCall {
		j := newJob()
		err := cdpconn.Start(t.Session(), pressKeys, keysParams{j, presses}).Err(ctx)
		j.cancelIfAbandoned(t.Root, err)
		return err
	}
	for _, press := range presses {
		var last cdpconn.Pending[cdp.Empty]
		for _, e := range press {
			last = cdpconn.Start(t.Session(), input.DispatchKeyEvent, e)
		}
		if err := last.Err(ctx); err != nil {
			return err
		}
	}
	return nil
}
