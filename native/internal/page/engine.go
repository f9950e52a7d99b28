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

	// These are of whoever has the turn, or had it last.
	refs  *RefCounter
	batch string
	masks func() []string
	// maskedWith are the masks that the mirror was made with.
	maskedWith []string

	// mu guards native, since Forget needs no turn.
	mu     sync.Mutex
	native engine.Engine
}

// Use names the counter and the batch of the call that has the turn. The counter
// is moved past the refs that another client has given out in this tab.
func (e *Engine) Use(refs *RefCounter, batch string) {
	if e.refs != nil {
		refs.Raise(e.refs.Next())
	}
	e.refs, e.batch = refs, batch
}

// Mask has the page read with {{NAME}} in place of values, which masks gives with their names, in turn.
func (e *Engine) Mask(masks func() []string) { e.masks = masks }

// Batch is that of the call that has the turn.
func (e *Engine) Batch() string { return e.batch }

// Recapture brings the page scripts up to date in the middle of an action on an
// element. It fails if that element is still there but stands in another record.
func (e *Engine) Recapture(ctx context.Context, during Element) error {
	p, err := e.Ask(ctx, engine.Request{Op: engine.Resolve, Refs: []string{during.Ref}, Batch: e.batch, Acted: true})
	if err == nil && during.Record != 0 && !during.Check.Names && len(p.Targets) == 1 && p.Targets[0].Name == during.Name {
		_, err = e.Recheck(ctx, during)
	}
	return err
}

// Recheck verifies an element again in the middle of an action, as it was first.
func (e *Engine) Recheck(ctx context.Context, el Element) (Element, error) {
	q := el.Check
	q.Acted = true
	p, err := e.Ask(ctx, q)
	if err != nil {
		return el, err
	}
	found, err := Bind(el.Tab, p.Targets)
	if err != nil {
		return el, err
	}
	found[0].Check = el.Check
	return found[0], nil
}

// Ask captures the tab and answers a request about it. A response of kind Refused is an error.
func (e *Engine) Ask(ctx context.Context, q engine.Request) (engine.Response, error) {
	if err := e.settler.ready(ctx); err != nil {
		return engine.Response{}, err
	}
	q.Tab, q.TakeToasts = string(e.state.id), true
	if e.masks != nil {
		q.Masks = e.masks()
	}
	whole := !slices.Equal(q.Masks, e.maskedWith)
	for try := 1; ; try++ {
		q.NextRef = e.refs.Next()
		p, err := e.askOnce(ctx, q, whole)
		e.refs.Raise(p.NextRef)
		switch {
		case ctx.Err() != nil:
			return p, context.Cause(ctx)
		case err == nil && p.Kind != engine.Stale:
			e.maskedWith = q.Masks
			return p, e.failure(ctx, p)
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

func (e *Engine) failure(ctx context.Context, p engine.Response) error {
	if p.Kind == engine.Failed {
		for _, doc := range e.settler.documents.all {
			var excess string
			if doc.Call(ctx, &excess, "excess") == nil && excess != "" {
				return TooLargeError(excess)
			}
		}
		return errors.New(p.Text)
	}
	e.state.update(func() { e.state.broken = nil })
	if p.Kind == engine.Refused {
		return event.Refuse("%s", p.Text)
	}
	return nil
}

func (e *Engine) askOnce(ctx context.Context, q engine.Request, whole bool) (engine.Response, error) {
	documents, err := e.settler.Documents(ctx)
	if err == nil {
		err = checkSelector(ctx, documents[0], q.Selector)
	}
	if err != nil {
		return engine.Response{}, err
	}
	call := engineParams{Request: q, FrameLimit: FrameLimit.Milliseconds()}
	for _, doc := range documents {
		options := captureOptions{Whole: whole, Selector: q.Selector, ToastsLogged: doc.toastsLogged, InView: q.Brief, Counts: doc.styleCounts(ctx)}
		call.Captures = append(call.Captures, captureCommand{doc.Session.ID, doc.Params("capture", doc.Number, options)})
		doc.toastsLogged = false
	}
	result, err := e.run(ctx, call, documents)
	if err != nil {
		return engine.Response{}, err
	}
	answered := result.Response.Kind != engine.Stale && !slices.Contains(result.Lost, 0)
	for i, doc := range documents {
		doc.toastsLogged = answered && !slices.Contains(result.Late, i)
		if slices.Contains(result.Lost, i) {
			doc.Lost.Store(true)
		}
	}
	if slices.Contains(result.Lost, 0) {
		return engine.Response{}, inject.ErrNavigated
	}
	for _, text := range result.Response.Toasts {
		e.notices.Add(event.Toast{Text: text})
	}
	return result.Response, nil
}

func (e *Engine) run(ctx context.Context, call engineParams, documents []*Document) (engineResult, error) {
	if e.remote {
		result, err := cdpconn.Call(ctx, e.state.root, engineCall, call)
		if err == nil && result.Thrown != "" {
			err = inject.ScriptFailed(result.Thrown)
		}
		if err != nil || !result.Unavailable {
			e.answeredRemotely.Store(true)
			return result, err
		}
	}
	e.answeredRemotely.Store(false)
	captures, late, err := capture(ctx, call.Captures, documents)
	if err != nil {
		return engineResult{}, err
	}
	return engineResult{Response: e.doNatively(call.Request, captures), Late: late}, nil
}

// doNatively leaves no half-made state behind a panic. The next call starts from a whole capture.
func (e *Engine) doNatively(q engine.Request, captures []string) engine.Response {
	e.mu.Lock()
	defer e.mu.Unlock()
	working := e.native
	e.native = engine.Engine{}
	p := working.Do(q, captures)
	e.native = working
	return p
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

// Forget drops what the engine knows of one reader, or with "" of the tab.
func (e *Engine) Forget(reader string) {
	q := engine.Request{Op: engine.Forget, Tab: string(e.state.id), Reader: reader}
	if e.remote {
		cdpconn.Start(e.state.root, engineCall, engineParams{Request: q})
	}
	e.doNatively(q, nil)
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
	Counts       string `json:"counts"`
}

// engineCall asks the far end to run the captures and the engine, so that only
// the response leaves the browser.
var engineCall = cdp.Command[engineParams, engineResult]{Method: "Tabdelta.engine"}

type engineParams struct {
	Request  engine.Request   `json:"request"`
	Captures []captureCommand `json:"captures"`
	// FrameLimit is how many milliseconds any capture but the first may take.
	FrameLimit int64 `json:"frameLimit"`
}

type captureCommand struct {
	SessionID string                       `json:"sessionId"`
	Params    runtime.CallFunctionOnParams `json:"params"`
}

type engineResult struct {
	Response engine.Response `json:"response"`
	// Lost lists the captures whose document has gone. With the first, there is no response.
	Lost []int `json:"lost"`
	// Late lists the frames that did not answer in time.
	Late []int `json:"late"`
	// Thrown is the error of a page script that failed.
	Thrown string `json:"thrown"`
	// Unavailable says that the far end has no engine.
	Unavailable bool `json:"unavailable"`
}
