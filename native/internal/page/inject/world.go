package inject

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/event"
)

var (
	// ErrNavigated says that a world's document has gone.
	ErrNavigated = errors.New("the page navigated during the call; take a snapshot")
	// ErrChanged says that the page scripts stopped an action, because its element
	// changed or moved after it was verified.
	ErrChanged = errors.New("the element changed as it was acted on")
)

// World is tabdelta's isolated world in one document, with the page scripts
// running in it. Its methods may run at once.
type World struct {
	Session cdpconn.Session
	// Lost says that the document has gone, or came back from a cache.
	Lost    atomic.Bool
	context runtime.ExecutionContextID
	// api is the object that api.js returns. Unlike a context's number, its id
	// cannot come to mean something in a later document.
	api runtime.RemoteObjectID
}

// Install starts the page scripts in a frame's document.
func Install(ctx context.Context, s cdpconn.Session, frame cdp.FrameID) (*World, error) {
	created, err := cdpconn.Call(ctx, s, page.CreateIsolatedWorld, page.CreateIsolatedWorldParams{FrameID: frame, WorldName: WorldName})
	if err != nil {
		return nil, err
	}
	source := run(apiBundle, `start("`+probeKey+`")`)
	started, err := cdpconn.Call(ctx, s, runtime.Evaluate, runtime.EvaluateParams{Expression: source, ContextID: created.ExecutionContextID, Silent: new(true)})
	if err = errors.Join(err, thrown(started.ExceptionDetails)); err != nil {
		return nil, err
	}
	return &World{Session: s, context: created.ExecutionContextID, api: started.Result.ObjectID}, nil
}

// objectArgument names an object of the world.
type objectArgument runtime.RemoteObjectID

// Params are those of a call of a method of api.js. Results come by value.
func (w *World) Params(method string, args ...any) runtime.CallFunctionOnParams {
	p := runtime.CallFunctionOnParams{
		FunctionDeclaration: "function(...a){return this." + method + "(...a)}", ObjectID: w.api,
		ReturnByValue: new(true), AwaitPromise: new(true), Silent: new(true),
	}
	for _, arg := range args {
		if id, ok := arg.(objectArgument); ok {
			p.Arguments = append(p.Arguments, &runtime.CallArgument{ObjectID: runtime.RemoteObjectID(id)})
		} else {
			p.Arguments = append(p.Arguments, &runtime.CallArgument{Value: cdpconn.Encode(arg)})
		}
	}
	return p
}

// Send starts a call without waiting for it.
func (w *World) Send(p runtime.CallFunctionOnParams) Call {
	return Call{w, cdpconn.Start(w.Session, runtime.CallFunctionOn, p)}
}

// Start starts a call of a method without waiting for it.
func (w *World) Start(method string, args ...any) Call { return w.Send(w.Params(method, args...)) }

// Call calls a method and decodes its value into result, unless that is nil.
func (w *World) Call(ctx context.Context, result any, method string, args ...any) error {
	return w.Start(method, args...).Wait(ctx, result)
}

// Node is a DOM node as deep serialization gives it.
type Node struct {
	Value struct {
		BackendNodeID cdp.BackendNodeID `json:"backendNodeId"`
		Mode          string            `json:"mode"`
		ShadowRoot    *Node             `json:"shadowRoot"`
	} `json:"value"`
}

// Nodes calls a method that returns elements, and describes them.
func (w *World) Nodes(ctx context.Context, method string, args ...any) ([]Node, error) {
	p := w.Params(method, args...)
	p.ReturnByValue = nil
	p.SerializationOptions = &runtime.SerializationOptions{
		Serialization: "deep", MaxDepth: new(int64(2)), AdditionalParameters: []byte(`{"includeShadowTree":"all","maxNodeDepth":0}`),
	}
	o, err := w.Send(p).object(ctx)
	if err != nil || o.DeepSerializedValue == nil {
		return nil, err
	}
	cdpconn.Start(w.Session, runtime.ReleaseObject, runtime.ReleaseObjectParams{ObjectID: o.ObjectID})
	var nodes []Node
	return nodes, cdpconn.Decode(o.DeepSerializedValue.Value, &nodes)
}

// CallOnNode calls a method with a node as its first argument.
func (w *World) CallOnNode(ctx context.Context, node cdp.BackendNodeID, method string, args ...any) error {
	resolved, err := cdpconn.Call(ctx, w.Session, dom.ResolveNode, dom.ResolveNodeParams{BackendNodeID: node, ExecutionContextID: w.context})
	if err != nil {
		return err
	}
	defer cdpconn.Start(w.Session, runtime.ReleaseObject, runtime.ReleaseObjectParams{ObjectID: resolved.Object.ObjectID})
	return w.Call(ctx, nil, method, append([]any{objectArgument(resolved.Object.ObjectID)}, args...)...)
}

// Call is a call that was sent.
type Call struct {
	world   *World
	pending cdpconn.Pending[runtime.CallFunctionOnResult]
}

// Wait decodes the call's value into result, unless that is nil.
func (c Call) Wait(ctx context.Context, result any) error {
	o, err := c.object(ctx)
	if err != nil || result == nil || o == nil {
		return err
	}
	return cdpconn.Decode(o.Value, result)
}

func (c Call) object(ctx context.Context) (*runtime.RemoteObject, error) {
	r, err := c.pending.Wait(ctx)
	if cdpconn.Refused(err) {
		c.world.Lost.Store(true)
		return nil, fmt.Errorf("%w (%w)", ErrNavigated, err)
	}
	if err != nil {
		return nil, err
	}
	return r.Result, thrown(r.ExceptionDetails)
}

// thrown gives the errors of js/dom/errors.js their Go types.
func thrown(d *runtime.ExceptionDetails) error {
	if d == nil {
		return nil
	}
	switch name, message, _ := strings.Cut(ExceptionText(d), ": "); name {
	case "Refusal":
		return event.Refuse("%s", message)
	case "Changed":
		return ErrChanged
	}
	return ScriptFailed(Show(d.Exception))
}

// ScriptFailed is the error for an exception that a page script did not mean to throw.
func ScriptFailed(exception string) error {
	return errors.New("tabdelta's page script failed: " + exception)
}
