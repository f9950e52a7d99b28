package engine

import (
	"context"
	"reflect"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/plainjson"
)

// envelope is a request as it crosses to an engine in another process. It has
// one operation. Both sides are of one release, so the members are the names of the Go fields.
type envelope struct {
	Header       Header
	Look         *Look
	Check        *Check
	Resolve      *Resolve
	ExpectText   *ExpectText
	ExpectTarget *ExpectTarget
	Messages     *Messages
	ReadList     *ReadList
	Forget       *Forget
}

// Encode writes a request as JSON, for [Engine.Call].
func Encode[R any](h Header, op Operation[R]) []byte {
	out := plainjson.Append([]byte(`{"Header":`), h)
	out = append(out, `,"`+reflect.TypeOf(op).Name()+`":`...)
	return append(plainjson.Append(out, op), '}')
}

// Call is [Do] for a host on the far side of a boundary. The input is an encoded
// request and the captures, with a NUL between each two. The output is the JSON of a [Response].
func (e *Engine) Call(ctx context.Context, input string) []byte {
	return plainjson.Append(nil, e.answer(ctx, strings.Split(input, "\x00")))
}

func (e *Engine) answer(ctx context.Context, parts []string) (response any) {
	var q envelope
	err := plainjson.Read(parts[0], &q)
	switch h, captures := q.Header, parts[1:]; {
	case err != nil:
		return Response[struct{}]{Failure: "bad request: " + err.Error()}
	case q.Look != nil:
		return Do(ctx, e, h, *q.Look, captures)
	case q.Check != nil:
		return Do(ctx, e, h, *q.Check, captures)
	case q.Resolve != nil:
		return Do(ctx, e, h, *q.Resolve, captures)
	case q.ExpectText != nil:
		return Do(ctx, e, h, *q.ExpectText, captures)
	case q.ExpectTarget != nil:
		return Do(ctx, e, h, *q.ExpectTarget, captures)
	case q.Messages != nil:
		return Do(ctx, e, h, *q.Messages, captures)
	case q.ReadList != nil:
		return Do(ctx, e, h, *q.ReadList, captures)
	case q.Forget != nil:
		return Do(ctx, e, h, *q.Forget, captures)
	}
	return Response[struct{}]{Failure: "bad request: it has no operation"}
}
