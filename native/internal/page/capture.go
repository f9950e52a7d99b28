package page

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/runtime"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// A page that navigates during this many captures in a row is given up on.
const captureTries = 5

// workerCall asks the extension's worker to run the captures and the engine,
// so that only the reply leaves the browser.
var workerCall = cdp.Command[workerParams, workerResult]{Method: "Tabdelta.engine"}

type workerParams struct {
	Request  engine.Request  `json:"request"`
	Captures []workerCapture `json:"captures"`
	// FrameLimit is how many milliseconds any capture but the first may take.
	FrameLimit int64 `json:"frameLimit"`
}

type workerCapture struct {
	SessionID string                       `json:"sessionId"`
	Params    runtime.CallFunctionOnParams `json:"params"`
}

type workerResult struct {
	Response engine.Response `json:"response"`
	// Lost lists the captures whose document has gone. With the first, there is no response.
	Lost []int `json:"lost"`
	// Thrown is the error of a page script that failed.
	Thrown string `json:"thrown"`
	// Unavailable says that the worker has no engine.
	Unavailable bool `json:"unavailable"`
}

// Ask captures the tab and has the engine answer a request about it.
func (t *Tab) Ask(ctx context.Context, q engine.Request) (engine.Response, error) {
	if err := t.ready(ctx); err != nil {
		return engine.Response{}, err
	}
	q.Tab = string(t.id)
	whole := false
	for try := 1; ; try++ {
		q.NextRef = max(q.NextRef, t.nextRef)
		p, err := t.askOnce(ctx, q, whole)
		t.nextRef = max(t.nextRef, p.NextRef)
		_, refusedByBrowser := errors.AsType[*cdpconn.Error](err)
		switch {
		case ctx.Err() != nil:
			return p, context.Cause(ctx)
		case err == nil && p.Kind == engine.Failed:
			return p, errors.New(p.Text)
		case err == nil && p.Kind != engine.Stale:
			t.update(func() { t.broken = nil })
			return p, nil
		case try == captureTries:
			return p, errors.Join(errors.New("the page keeps navigating; wait, then take a snapshot"), err)
		case err == nil:
			whole = true
		case !refusedByBrowser && !errors.Is(err, errNavigated):
			return p, err
		default:
			if err := t.Settle(ctx); err != nil {
				return p, err
			}
		}
	}
}

// ready waits for a document that can be read.
func (t *Tab) ready(ctx context.Context) error {
	switch info := t.Info(); {
	case info.Dialog:
		return ErrDialog
	case errors.Is(info.Broken, ErrCrashed):
		return ErrCrashed
	case !t.settled || read(t, func() bool { return t.navigation != idle }):
		if err := t.Settle(ctx); err != nil {
			return err
		}
	}
	return t.checkHost()
}

// documents returns the worlds of a tab that is ready.
func (t *Tab) documents(ctx context.Context) ([]*world, error) {
	if err := t.ready(ctx); err != nil {
		return nil, err
	}
	err := t.refresh(ctx)
	for _, w := range t.worlds {
		w.findHidden(ctx)
	}
	return t.worlds, err
}

func (t *Tab) askOnce(ctx context.Context, q engine.Request, whole bool) (engine.Response, error) {
	worlds, err := t.documents(ctx)
	if err == nil {
		err = t.checkSelector(ctx, q.Selector)
	}
	if err != nil {
		return engine.Response{}, err
	}
	p := workerParams{Request: q, FrameLimit: frameLimit.Milliseconds()}
	for _, w := range worlds {
		p.Captures = append(p.Captures, workerCapture{w.session.ID, w.params("capture", w.doc, whole, q.Selector)})
	}
	result, differ := workerResult{Unavailable: true}, "wasm"
	if t.browser.Worker {
		if result, err = cdpconn.Call(ctx, t.browser.root, workerCall, p); err != nil {
			return engine.Response{}, err
		}
	}
	if result.Thrown != "" {
		return engine.Response{}, errors.New("tabdelta's page script failed: " + result.Thrown)
	}
	if result.Unavailable {
		differ = "native"
		if result, err = t.askNatively(ctx, p, worlds); err != nil {
			return engine.Response{}, err
		}
	}
	for i, w := range worlds {
		if slices.Contains(result.Lost, i) {
			w.lost.Store(true)
		}
	}
	if slices.Contains(result.Lost, 0) {
		return engine.Response{}, errNavigated
	}
	t.browser.mu.Lock()
	t.browser.differ = differ
	t.browser.mu.Unlock()
	return result.Response, nil
}

func (t *Tab) askNatively(ctx context.Context, p workerParams, worlds []*world) (workerResult, error) {
	calls := make([]pendingCall, len(worlds))
	for i, w := range worlds {
		calls[i] = w.send(p.Captures[i].Params)
	}
	captures := make([]string, 1, len(calls))
	if err := calls[0].wait(ctx, &captures[0]); err != nil {
		return workerResult{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, frameLimit)
	defer cancel()
	for _, call := range calls[1:] {
		var text string
		if call.wait(ctx, &text) == nil {
			captures = append(captures, text)
		}
	}
	t.engineMu.Lock()
	defer t.engineMu.Unlock()
	return workerResult{Response: t.engine.Do(p.Request, captures)}, nil
}

// Forget drops what the engine knows of one reader, or with "" of the tab.
func (t *Tab) Forget(reader string) {
	q := engine.Request{Op: engine.Forget, Tab: string(t.id), Reader: reader}
	if t.browser.Worker {
		cdpconn.Start(t.browser.root, workerCall, workerParams{Request: q})
	}
	t.engineMu.Lock()
	defer t.engineMu.Unlock()
	t.engine.Do(q, nil)
}

func (t *Tab) checkSelector(ctx context.Context, selector string) error {
	valid := true
	if selector != "" {
		if err := t.worlds[0].call(ctx, &valid, "isSelector", selector); err != nil {
			return err
		}
	}
	if !valid {
		return fmt.Errorf("%s is not a CSS selector; give one such as main or #id", core.Quote(selector, 120))
	}
	return nil
}
