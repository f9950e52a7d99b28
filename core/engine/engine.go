// Package engine is the one entry point from a browser's captures to an
// agent's replies. It keeps each tab's mirror, refs and baselines, and decides
// between a full snapshot, a diff and "No changes". It does no I/O and reads no
// clock, so the native and the WebAssembly build answer alike.
//
// The layouts of captures and of encoded requests are private to a release.
package engine

import (
	"context"
	"errors"
	"maps"
	"strconv"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/refs"
)

// Engine holds the state of any number of tabs. The zero value is ready. It is
// not safe for concurrent use.
type Engine struct {
	tabs  map[string]*tab
	masks masks
}

// ABI numbers the WebAssembly exports and the layout of captures, requests and
// responses. A host and an engine work together only if theirs are equal.
const ABI = 7

// call is one request while it is answered.
type call struct {
	// ctx ends when the answer is no longer wanted. Work that can be long polls
	// its Err, and not Done: in WebAssembly, Err is where the call pauses so that
	// the host can cancel it. It reads the clock there, so poll per row, not per word.
	// An operation that finds it ended returns before it changes any state.
	ctx    context.Context
	engine *Engine
	Header
	*tab
	// reader is nil for a Resolve that names none.
	reader *reader
	// mask puts {{NAME}} in place of each secret, as it was put in the page.
	mask func(string) string
}

// Do answers a request, given a capture of each of the tab's documents, the main one first.
//
// If ctx ends meanwhile, the response is a Failure. The captures are then either
// taken in whole or not at all, and the operation has had no effect.
func Do[R any](ctx context.Context, e *Engine, h Header, op Operation[R], captures []string) Response[R] {
	p := Response[R]{NextRef: h.NextRef}
	if _, isForget := any(op).(Forget); isForget {
		p.Result, _ = op.answer(&call{engine: e, Header: h})
		return p
	}
	c, err := e.begin(ctx, h, captures)
	if c != nil {
		// A Resolve in no reader's name must leave a reply that is not yet confirmed pending.
		if _, isResolve := any(op).(Resolve); !isResolve || h.Reader.Name != "" {
			c.confirm()
		}
		p.NextRef, p.Toasts = c.nextRef, c.goneToasts()
		p.Result, err = op.answer(c)
	}
	p.Refusal, _ = errors.AsType[*Refusal](err)
	switch {
	case err == nil || p.Refusal != nil:
		p.Expectations = c.expectations()
	case errors.Is(err, errStale):
		p.Stale = true
	default:
		p.Failure = err.Error()
	}
	return p
}

var errStale = errors.New("a capture patches one that the engine does not hold")

// begin brings a tab up to date with its captures.
func (e *Engine) begin(ctx context.Context, h Header, texts []string) (*call, error) {
	if len(texts) == 0 {
		return nil, errors.New("bad request: no capture")
	}
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	e.dropHugePage(h.Tab, texts[0])
	c := &call{ctx: ctx, engine: e, Header: h, mask: e.masks.of(h.Masks)}
	captures := make([]*ax.Capture, len(texts))
	for i, text := range texts {
		capture, err := ax.ParseCapture(text)
		if err != nil {
			return nil, err
		}
		if capture.Refusal != "" {
			return nil, errors.New(capture.Refusal)
		}
		// The page is masked before the mirror sees it, so that no diff or cut can show a part of a secret.
		if len(h.Masks) > 0 {
			capture.Rewrite(c.mask)
		}
		captures[i] = capture
	}
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	c.tab = e.tab(h.Tab, captures[0].Doc)
	if !c.mirror.Fits(captures) {
		return nil, errStale
	}
	c.absorb(captures)
	c.steps.follow(h, c.page(), toastsOf(captures))
	return c, nil
}

func (q Forget) answer(c *call) (done struct{}, _ error) {
	t := c.engine.tabs[c.Tab]
	if t == nil || q.Reader == "" {
		delete(c.engine.tabs, c.Tab)
		return done, nil
	}
	delete(t.readers, q.Reader)
	delete(t.briefs, q.Reader)
	delete(t.shown, q.Reader)
	delete(t.shownBefore, q.Reader)
	return done, nil
}

// A page of more elements than this is not kept beside the next one, which would double the memory.
const hugePage = 50_000

// dropHugePage forgets such a page ahead of the capture of another document. That one is then compared with a blank page.
func (e *Engine) dropHugePage(name, capture string) {
	t := e.tabs[name]
	if t == nil || t.captures == nil || t.mirror.Size() <= hugePage || strings.HasPrefix(capture, strconv.Itoa(t.captures[0].Doc)+"\t") {
		return
	}
	clear(t.shown)
	t.steps.dropContent()
	e.startDocument(name)
}

// tab returns a tab's state, afresh if its main document is a new one.
func (e *Engine) tab(name string, doc int) *tab {
	if t := e.tabs[name]; t != nil && (t.captures == nil || t.captures[0].Doc == doc) {
		return t
	}
	return e.startDocument(name)
}

func (e *Engine) startDocument(name string) *tab {
	if e.tabs == nil {
		e.tabs = map[string]*tab{}
	}
	t := &tab{mirror: ax.NewMirror(), store: refs.NewStore(), readers: map[string]*reader{}, shown: map[string]shownPage{}, briefs: map[string]*briefReader{}, laidOut: new(layout)}
	if before := e.tabs[name]; before != nil {
		t.shownBefore, t.briefs, t.steps = before.shown, before.briefs, before.steps
		t.lists = before.lists
		t.lists.forgetRows()
		for _, b := range t.briefs {
			b.folds.NewDocument()
		}
		maps.Copy(t.shown, before.shown)
	}
	e.tabs[name] = t
	return t
}
