package page

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/runtime"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// world is tabdelta's isolated world in one document, with the page scripts running in it.
type world struct {
	doc     int
	session cdpconn.Session
	frame   *cdp.Frame
	parent  *world
	context runtime.ExecutionContextID
	// api is the object that api.js returns. Unlike a context's number, its id
	// cannot come to mean something in a later document.
	api runtime.RemoteObjectID
	// lost says that the document has gone, or came back from a cache.
	lost atomic.Bool
	// used says that an action has aimed at the document.
	used bool
	// searched says that findHidden has run.
	searched bool
}

// Refusal is a cause that the page gave for not acting. It reads as what
// follows the element's ref.
type Refusal struct {
	Cause string
	// Element is the one that it is about, if any.
	Element *Element
}

func (r *Refusal) Error() string {
	if r.Element == nil {
		return r.Cause
	}
	return r.Element.String() + " " + r.Cause
}

// handle is an argument that names an object of the world.
type handle runtime.RemoteObjectID

// params are those of a call of the API. Results come by value.
func (w *world) params(method string, args ...any) runtime.CallFunctionOnParams {
	p := runtime.CallFunctionOnParams{
		FunctionDeclaration: "function(...a){return this." + method + "(...a)}", ObjectID: w.api,
		ReturnByValue: new(true), AwaitPromise: new(true), Silent: new(true),
	}
	for _, arg := range args {
		if h, ok := arg.(handle); ok {
			p.Arguments = append(p.Arguments, &runtime.CallArgument{ObjectID: runtime.RemoteObjectID(h)})
		} else {
			p.Arguments = append(p.Arguments, &runtime.CallArgument{Value: cdpconn.Encode(arg)})
		}
	}
	return p
}

type pendingCall struct {
	world *world
	cdpconn.Pending[runtime.CallFunctionOnResult]
}

func (w *world) send(p runtime.CallFunctionOnParams) pendingCall {
	return pendingCall{w, cdpconn.Start(w.session, runtime.CallFunctionOn, p)}
}

func (w *world) start(method string, args ...any) pendingCall {
	return w.send(w.params(method, args...))
}

func (w *world) call(ctx context.Context, result any, method string, args ...any) error {
	return w.start(method, args...).wait(ctx, result)
}

// object returns a call's result as it came.
func (c pendingCall) object(ctx context.Context) (*runtime.RemoteObject, error) {
	r, err := c.Wait(ctx)
	if _, ok := errors.AsType[*cdpconn.Error](err); ok {
		c.world.lost.Store(true)
		return nil, fmt.Errorf("%w (%w)", errNavigated, err)
	}
	if err != nil {
		return nil, err
	}
	return r.Result, thrown(r.ExceptionDetails)
}

func (c pendingCall) wait(ctx context.Context, result any) error {
	o, err := c.object(ctx)
	if err != nil || result == nil || o == nil {
		return err
	}
	return cdpconn.Decode(o.Value, result)
}

var errNavigated = errors.New("the page navigated during the call; take a snapshot")

func thrown(d *runtime.ExceptionDetails) error {
	if d == nil {
		return nil
	}
	text := exceptionText(d)
	if cause, ok := strings.CutPrefix(text, "Error: refused: "); ok {
		return &Refusal{Cause: cause}
	}
	return errors.New("tabdelta's page script failed: " + show(d.Exception))
}

// describedNode is a node as deep serialization gives it.
type describedNode struct {
	Value struct {
		BackendNodeID cdp.BackendNodeID `json:"backendNodeId"`
		Mode          string            `json:"mode"`
		ShadowRoot    *describedNode    `json:"shadowRoot"`
	} `json:"value"`
}

// nodes calls a method that returns elements, and describes them.
func (w *world) nodes(ctx context.Context, method string, args ...any) ([]describedNode, error) {
	p := w.params(method, args...)
	p.ReturnByValue = nil
	p.SerializationOptions = &runtime.SerializationOptions{
		Serialization: "deep", MaxDepth: new(int64(2)), AdditionalParameters: []byte(`{"includeShadowTree":"all","maxNodeDepth":0}`),
	}
	o, err := w.send(p).object(ctx)
	if err != nil || o.DeepSerializedValue == nil {
		return nil, err
	}
	cdpconn.Start(w.session, runtime.ReleaseObject, runtime.ReleaseObjectParams{ObjectID: o.ObjectID})
	var nodes []describedNode
	return nodes, cdpconn.Decode(o.DeepSerializedValue.Value, &nodes)
}

// withNode calls a method with a node as its first argument.
func (w *world) withNode(ctx context.Context, node cdp.BackendNodeID, method string, args ...any) error {
	resolved, err := cdpconn.Call(ctx, w.session, dom.ResolveNode, dom.ResolveNodeParams{BackendNodeID: node, ExecutionContextID: w.context})
	if err != nil {
		return err
	}
	defer cdpconn.Start(w.session, runtime.ReleaseObject, runtime.ReleaseObjectParams{ObjectID: resolved.Object.ObjectID})
	return w.call(ctx, nil, method, append([]any{handle(resolved.Object.ObjectID)}, args...)...)
}
