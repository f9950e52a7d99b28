package page

import (
	"cmp"
	"context"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/target"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page/inject"
)

// A request that has gone with its document, or with the extension's worker, is shown again after this long.
const handoffRetry = 200 * time.Millisecond

// handoff is a request to the person. Until is its deadline in Unix milliseconds.
type handoff struct {
	TargetID target.ID `json:"targetId"`
	Message  string    `json:"message"`
	Until    int64     `json:"until"`
}

// handoffAnswer is "done" or "declined", or anything else if the request has gone unanswered.
type handoffAnswer struct {
	Answer string `json:"answer"`
}

var (
	showHandoff = cdp.Command[handoff, handoffAnswer]{Method: "Tabdelta.showHandoff"}
	endHandoff  = cdp.Command[handoff, cdp.Empty]{Method: "Tabdelta.endHandoff"}
)

// HandOff shows the tab to the person with a request, and says whether they pressed Done or
// declined. It ends early with the tab or the context, which must have a deadline.
// The caller does not have the tab's turn, since a dialog or a detached debugger would then end the wait.
// ready fails if the browser can no longer be reached.
func (t *Tab) HandOff(ctx context.Context, message string, ready func(context.Context) error) (done bool, err error) {
	t.Attendance.leaveToPerson()
	t.showLoginPrompt()
	deadline, _ := ctx.Deadline()
	request := handoff{t.ID, message, deadline.UnixMilli()}
	ask := t.askInPanel
	if !t.EngineCall {
		ask = t.askInPage
		cdpconn.Start(t.Root, target.ActivateTarget, target.ActivateTargetParams{TargetID: t.ID})
	}
	s := t.state
	for {
		if answer := ask(ctx, request); answer == "done" || answer == "declined" {
			return answer == "done", nil
		}
		if s.await(ctx, time.Now().Add(handoffRetry), func() bool { return s.ended != nil }) {
			return false, t.Info().Ended
		}
		if err := cmp.Or(context.Cause(ctx), ready(ctx)); err != nil {
			return false, err
		}
	}
}

// showLoginPrompt goes on with a navigation that was stopped at a server's challenge, so that the browser asks the person.
func (t *Tab) showLoginPrompt() {
	if open := t.Dialogs.current(); open != nil && open.Kind == event.LoginDialog && open.retry == retryLoad {
		cdpconn.Start(t.Session(), page.Navigate, page.NavigateParams{URL: open.opener})
	}
}

// askInPanel needs no debugger in the tab, which a password manager's menu would detach.
func (t *Tab) askInPanel(ctx context.Context, request handoff) string {
	result, _ := cdpconn.Call(ctx, t.Root, showHandoff, request) // A request that fails is shown again.
	if ctx.Err() != nil {
		cdpconn.Start(t.Root, endHandoff, request)
	}
	return result.Answer
}

// askInPage shows a bar in the tab's present document, from a world that the page's scripts cannot reach.
func (t *Tab) askInPage(ctx context.Context, request handoff) string {
	if read(t.state, func() bool { return t.state.session == "" }) {
		_, release, err := t.Acquire(ctx, 2*attachLimit)
		if err != nil {
			return "" // The next try may find it attached, or ended.
		}
		release()
		t.Attendance.leaveToPerson()
	}
	main := t.Session()
	world, err := cdpconn.Call(ctx, main, page.CreateIsolatedWorld, page.CreateIsolatedWorldParams{FrameID: t.state.id, WorldName: "tabdelta handoff"})
	if err != nil {
		return "" // The tab is between two documents.
	}
	evaluate := func(expression string) cdpconn.Pending[runtime.EvaluateResult] {
		return cdpconn.Start(main, runtime.Evaluate, runtime.EvaluateParams{
			Expression: expression, ContextID: world.ExecutionContextID, AwaitPromise: new(true), ReturnByValue: new(true), Silent: new(true),
		})
	}
	result, err := evaluate(inject.ShowHandoff(request.Message, request.Until)).Wait(ctx)
	if ctx.Err() != nil {
		evaluate(inject.EndHandoff)
	}
	var answer string
	if err == nil && result.Result != nil {
		_ = cdpconn.Decode(result.Result.Value, &answer) // A value that is not a string leaves the request unanswered.
	}
	return answer
}
