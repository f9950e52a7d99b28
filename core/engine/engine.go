// Package engine is the one entry point from a browser's captures to an
// agent's replies. It keeps each tab's mirror, refs and baselines, and decides
// between a full snapshot, a diff and "No changes". It does no I/O and reads no
// clock, so the native and the WebAssembly build answer alike.
//
// The texts of captures and of marshalled messages belong to one [ABI].
package engine

import (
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

// Do answers a request, given a capture of each of the tab's documents, the
// main one first.
func (e *Engine) Do(q Request, captures []string) Response {
	p := e.do(&q, captures)
	p.NextRef = q.NextRef
	return p
}

// Call is Do for a host on the far side of a boundary. The input is a
// marshalled request and the captures, with a NUL between each two.
func (e *Engine) Call(input string) []byte {
	parts := strings.Split(input, "\x00")
	var q Request
	var p Response
	if err := q.UnmarshalText([]byte(parts[0])); err != nil {
		p = Response{Kind: Failed, Text: err.Error()}
	} else {
		p = e.Do(q, parts[1:])
	}
	out, _ := p.MarshalText() // no field of a response is negative
	return out
}

func (e *Engine) do(q *Request, texts []string) Response {
	if q.Op == Forget {
		if t := e.tabs[q.Tab]; t != nil && q.Reader != "" {
			delete(t.readers, q.Reader)
			delete(t.briefs, q.Reader)
			delete(t.shown, q.Reader)
			delete(t.shownBefore, q.Reader)
		} else {
			delete(e.tabs, q.Tab)
		}
		return Response{}
	}
	if len(texts) == 0 || q.Op > Messages {
		return Response{Kind: Failed, Text: "bad request: no capture, or an unknown operation"}
	}
	e.dropHugePage(q.Tab, texts[0])
	captures := make([]*ax.Capture, len(texts))
	for i, text := range texts {
		c, err := ax.ParseCapture(text)
		if err != nil {
			return Response{Kind: Failed, Text: err.Error()}
		}
		if c.Refusal != "" {
			return Response{Kind: Failed, Text: c.Refusal}
		}
		captures[i] = c
	}
	t := e.tab(q.Tab, captures[0].Doc)
	if !t.mirror.Fits(captures) {
		return Response{Kind: Stale}
	}
	e.masks.apply(q, captures)
	return t.answer(q, captures)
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
		for _, b := range t.briefs {
			b.folds.NewDocument()
		}
		maps.Copy(t.shown, before.shown)
	}
	e.tabs[name] = t
	return t
}
