package page

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/runtime"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page/inject"
)

// A page that navigates during this many captures in a row is given up on.
const captureTries = 5

// TooLargeError says that a document has more elements than are captured.
type TooLargeError string

func (e TooLargeError) Error() string { return string(e) }

// Engine captures a tab and has the core answer requests about it, in this
// process or at the far end of the connection.
type Engine struct {
	state   *state
	settler *Settler
	notices *event.Log
	// remote says that the far end is asked first.
	remote bool
	// answeredRemotely hears who made each response.
	answeredRemotely *atomic.Bool

	// refs is the counter of the client that asked last.
	refs *RefCounter
	// maskedWith are the masks that the mirror was made with.
	maskedWith []string

	local localEngine
}

// Caller is a client's call that has a tab's turn, as the engine is to know it.
type Caller struct {
	Tab  *Tab
	Refs *RefCounter
	// Masks, if not nil, gives names and values in turn. The page is read with {{NAME}} in place of each value.
	Masks func() []string
	// Header goes with each request, once Ask has filled in its Tab, NextRef and Masks.
	Header engine.Header
}

// midAction returns the caller for a request in the middle of an action. It asks in no reader's name, and so settles no reply.
func (c Caller) midAction() Caller {
	c.Header = engine.Header{Batch: c.Header.Batch, Acted: true}
	return c
}

// Follow returns the element that holds an element's ref in the middle of an action, or nil if it has gone.
func (e *Engine) Follow(ctx context.Context, el Element) (*engine.Element, error) {
	p, err := Ask(ctx, el.caller.midAction(), engine.Resolve{Refs: []string{el.Ref}})
	if err != nil || len(p.Result) == 0 {
		return nil, err
	}
	return &p.Result[0], nil
}

// Recapture brings the page scripts up to date in the middle of an action on an
// element. It fails if that element is still there but stands in another record.
func (e *Engine) Recapture(ctx context.Context, during Element) error {
	now, err := e.Follow(ctx, during)
	if now != nil && during.Record != 0 && during.Target.IsRef() && now.Name == during.Name {
		_, err = e.Recheck(ctx, during)
	}
	return err
}

// Recheck verifies an element again in the middle of an action, as it was first.
func (e *Engine) Recheck(ctx context.Context, el Element) (Element, error) {
	caller := el.caller
	caller.Header.Acted = true
	p, err := Ask(ctx, caller, engine.Check{Targets: []engine.Target{el.Target}})
	if err != nil {
		return el, err
	}
	found, err := caller.Bind(p.Result...)
	if err != nil {
		return el, err
	}
	found[0].Target = el.Target
	return found[0], nil
}

// Ask captures the caller's tab and has the engine answer a request about it.
// A refusal is returned as an *event.Error that wraps the *engine.Refusal.
func Ask[R any](ctx context.Context, c Caller, op engine.Operation[R]) (engine.Response[R], error) {
	e, h := c.Tab.Engine, c.Header
	if err := e.settler.ready(ctx); err != nil {
		return engine.Response[R]{}, err
	}
	if e.refs != nil { // Another client may have given out refs in this tab.
		c.Refs.Raise(e.refs.Next())
	}
	e.refs, h.Tab = c.Refs, string(e.state.id)
	if c.Masks != nil {
		h.Masks = c.Masks()
	}
	whole := !slices.Equal(h.Masks, e.maskedWith)
	for try := 1; ; try++ {
		h.NextRef = c.Refs.Next()
		p, err := askOnce(ctx, e, h, op, whole)
		c.Refs.Raise(p.NextRef)
		switch {
		case ctx.Err() != nil:
			return p, context.Cause(ctx)
		case err == nil && p.Failure != "":
			return p, e.explain(ctx, p.Failure)
		case err == nil && !p.Stale:
			e.maskedWith = h.Masks
			e.state.update(func() { e.state.broken = nil })
			return p, refusalError(p.Refusal)
		case try == captureTries:
			return p, errors.Join(errors.New("the page keeps navigating; wait, then take a snapshot"), err)
		case err == nil:
			whole = true
		case !cdpconn.Refused(err) && !errors.Is(err, inject.ErrNavigated):
			return p, err
		default:
			if err := e.settler.Settle(ctx); err != nil {
				return p, err
			}
		}
	}
}

// explain returns the error for a failure of the engine.
func (e *Engine) explain(ctx context.Context, failure string) error {
	for _, doc := range e.settler.documents.all {
		var excess string
		if doc.Call(ctx, &excess, "excess") == nil && excess != "" {
			return TooLargeError(excess)
		}
	}
	return errors.New(failure)
}

func refusalError(r *engine.Refusal) error {
	if r == nil {
		return nil
	}
	code := event.Refused
	switch r.Code {
	case engine.Missing:
		code = event.NoMatch
	case engine.NoPart:
		code = event.Unmet
	case engine.Ambiguous:
		code = event.Ambiguous
	}
	err := event.Errorf(code, "%w", r)
	err.Cause, err.Advice, err.Nearest = r.Cause, r.Advice, r.Nearest()
	return err
}

func askOnce[R any](ctx context.Context, e *Engine, h engine.Header, op engine.Operation[R], whole bool) (engine.Response[R], error) {
	needs := op.Needs()
	documents, err := e.settler.Documents(ctx)
	if err == nil {
		err = checkSelector(ctx, documents[0], needs.Selector)
	}
	if err != nil {
		return engine.Response[R]{}, err
	}
	commands := make([]captureCommand, len(documents))
	for i, doc := range documents {
		options := captureOptions{Whole: whole, Selector: needs.Selector, ToastsLogged: doc.toastsLogged, InView: needs.InView, BehindModal: needs.BehindModal, Tags: needs.Tags, Counts: doc.styleCounts(ctx)}
		commands[i] = captureCommand{doc.Session.ID, doc.Params("capture", doc.Number, options)}
		doc.toastsLogged = false
	}
	result, err := runEngine(ctx, e, h, op, commands, documents)
	if err != nil {
		return engine.Response[R]{}, err
	}
	answered := !result.Response.Stale && !slices.Contains(result.Lost, 0)
	for i, doc := range documents {
		doc.toastsLogged = answered && !slices.Contains(result.Late, i)
		if slices.Contains(result.Lost, i) {
			doc.Lost.Store(true)
		}
	}
	if slices.Contains(result.Lost, 0) {
		return engine.Response[R]{}, inject.ErrNavigated
	}
	for _, text := range result.Response.Toasts {
		e.notices.Add(event.Toast{Text: text})
	}
	return result.Response, nil
}

func runEngine[R any](ctx context.Context, e *Engine, h engine.Header, op engine.Operation[R], commands []captureCommand, documents []*Document) (result engineResult[R], err error) {
	if e.remote {
		params := engineParams{job: newJob(), Request: engine.Encode(h, op), Captures: commands, FrameLimit: FrameLimit.Milliseconds()}
		result, err = cdpconn.Call(ctx, e.state.root, engineCall[R](), params)
		params.cancelIfAbandoned(e.state.root, err)
		if err == nil && result.Thrown != "" {
			err = inject.ScriptFailed(result.Thrown)
		}
		if err != nil || !result.Unavailable {
			e.answeredRemotely.Store(true)
			return result, err
		}
	}
	e.answeredRemotely.Store(false)
	captures, late, err := capture(ctx, commands, documents)
	if err != nil {
		return engineResult[R]{}, err
	}
	result = engineResult[R]{Late: late}
	e.local.use(func(local *engine.Engine) { result.Response = engine.Do(ctx, local, h, op, captures) })
	return result, nil
}

// capture runs the capture of each document, and lists the frames that it leaves out.
func capture(ctx context.Context, commands []captureCommand, documents []*Document) (captures []string, late []int, err error) {
	calls := make([]inject.Call, len(documents))
	for i, doc := range documents {
		calls[i] = doc.Send(commands[i].Params)
	}
	captures = make([]string, 1, len(calls))
	if err := calls[0].Wait(ctx, &captures[0]); err != nil {
		return nil, nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, FrameLimit)
	defer cancel()
	for i, call := range calls[1:] {
		var text string
		if call.Wait(ctx, &text) == nil {
			captures = append(captures, text)
		} else {
			late = append(late, i+1)
		}
	}
	return captures, late, nil
}

// Forget drops what the engine knows of one reader, or with "" of the tab. It needs no turn, and waits for nothing.
func (e *Engine) Forget(reader string) {
	h, op := engine.Header{Tab: string(e.state.id)}, engine.Forget{Reader: reader}
	if e.remote {
		cdpconn.Start(e.state.root, engineCall[struct{}](), engineParams{job: newJob(), Request: engine.Encode(h, op)})
	}
	e.local.whenIdle(func(local *engine.Engine) { engine.Do(context.Background(), local, h, op, nil) })
}

// localEngine is the engine in this process. The call that has the tab's turn
// takes it out while it works, so the lock is never held for long.
type localEngine struct {
	mu   sync.Mutex
	idle engine.Engine
	busy bool
	// waiting runs when the work in hand is over.
	waiting []func(*engine.Engine)
}

// use leaves no half-made state behind a panic. The next call then starts from a whole capture.
func (l *localEngine) use(work func(*engine.Engine)) {
	l.mu.Lock()
	working := l.idle
	l.idle, l.busy = engine.Engine{}, true
	l.mu.Unlock()
	var finished engine.Engine
	defer func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.idle, l.busy = finished, false
		for _, change := range l.waiting {
			change(&l.idle)
		}
		l.waiting = nil
	}()
	work(&working)
	finished = working
}

// whenIdle makes a quick change now, or as soon as the work in hand is over.
func (l *localEngine) whenIdle(change func(*engine.Engine)) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.busy {
		l.waiting = append(l.waiting, change)
		return
	}
	change(&l.idle)
}

func checkSelector(ctx context.Context, doc *Document, selector string) error {
	if selector == "" {
		return nil
	}
	var valid bool
	if err := doc.Call(ctx, &valid, "isSelector", selector); err != nil || valid {
		return err
	}
	return fmt.Errorf("%s is not a CSS selector; give one such as main or #id", core.Quote(selector, 120))
}

// captureOptions are those of capture.js.
type captureOptions struct {
	Whole        bool   `json:"whole"`
	Selector     string `json:"selector"`
	ToastsLogged bool   `json:"toastsLogged"`
	InView       bool   `json:"inView"`
	BehindModal  bool   `json:"behindModal"`
	Tags         bool   `json:"tags"`
	Counts       string `json:"counts"`
}

// engineCall asks the far end to run the captures and the engine, so that only
// the response leaves the browser.
func engineCall[R any]() cdp.Command[engineParams, engineResult[R]] {
	return cdp.Command[engineParams, engineResult[R]]{Method: "Tabdelta.engine"}
}

type engineParams struct {
	job
	Request  cdpconn.Raw      `json:"request"`
	Captures []captureCommand `json:"captures"`
	// FrameLimit is how many milliseconds any capture but the first may take.
	FrameLimit int64 `json:"frameLimit"`
}

type captureCommand struct {
	SessionID string                       `json:"sessionId"`
	Params    runtime.CallFunctionOnParams `json:"params"`
}

type engineResult[R any] struct {
	Response engine.Response[R] `json:"response"`
	// Lost lists the captures whose document has gone. With the first, there is no response.
	Lost []int `json:"lost"`
	// Late lists the frames that did not answer in time.
	Late []int `json:"late"`
	// Thrown is the error of a page script that failed.
	Thrown string `json:"thrown"`
	// Unavailable says that the far end has no engine.
	Unavailable bool `json:"unavailable"`
}
