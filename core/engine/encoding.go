package engine

import (
	"context"
	"encoding/json"
	"reflect"
	"strings"
)

// envelope is a request as it crosses to an engine in another process. Both
// sides are of one release, so the members are simply the names of the Go fields.
type envelope[Args any] struct {
	Header Header
	// Op is the name of the operation's type, and Args are its fields.
	Op   string
	Args Args
}

// Encode writes a request as JSON, for [Engine.Call].
func Encode[R any](h Header, op Operation[R]) []byte {
	return encode(envelope[any]{h, reflect.TypeOf(op).Name(), op})
}

// Call is [Do] for a host on the far side of a boundary. The input is an encoded
// request and the captures, with a NUL between each two. The output is the JSON of a [Response].
func (e *Engine) Call(ctx context.Context, input string) []byte {
	parts := strings.Split(input, "\x00")
	var q envelope[json.RawMessage]
	if err := json.Unmarshal([]byte(parts[0]), &q); err != nil {
		return badRequest(err.Error())
	}
	serve, known := operations[q.Op]
	if !known {
		return badRequest("the operation is unknown")
	}
	return serve(ctx, e, q, parts[1:])
}

var operations = map[string]func(context.Context, *Engine, envelope[json.RawMessage], []string) []byte{
	"Look":         serve[Look],
	"Check":        serve[Check],
	"Resolve":      serve[Resolve],
	"ExpectText":   serve[ExpectText],
	"ExpectTarget": serve[ExpectTarget],
	"Messages":     serve[Messages],
	"Forget":       serve[Forget],
}

func serve[Op Operation[R], R any](ctx context.Context, e *Engine, q envelope[json.RawMessage], captures []string) []byte {
	var op Op
	if err := json.Unmarshal(q.Args, &op); err != nil {
		return badRequest(err.Error())
	}
	return encode(Do(ctx, e, q.Header, op, captures))
}

func badRequest(cause string) []byte {
	return encode(Response[struct{}]{Failure: "bad request: " + cause})
}

func encode(message any) []byte {
	data, _ := json.Marshal(message) // Strings, integers, flags and lists of them cannot fail.
	return data
}
