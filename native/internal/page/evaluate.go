package page

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/chromedp/cdproto/runtime"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/page/inject"
)

// evaluateLimit is how long a script may run in the page.
const evaluateLimit = 10 * time.Second

// present turns a value into JSON, or into text where JSON has no form for it.
// A function is called, since agents often send one.
const present = `async function () {
  'use strict';
  const value = await (typeof this === 'function' ? this() : this);
  const above = [];
  return JSON.stringify(value, function (key, v) {
    if (v instanceof Node) return v.outerHTML ?? v.textContent;
    if (v instanceof Map || v instanceof Set || v instanceof NodeList || v instanceof HTMLCollection) return [...v];
    if (v instanceof Error || v instanceof RegExp || /^(bigint|symbol|function)$/.test(typeof v)) return String(v);
    if (typeof v !== 'object' || v === null) return v;
    above.length = above.indexOf(this) + 1;
    return above.includes(v) ? '[circular]' : (above.push(v), v);
  }) ?? 'undefined';
}`

// Evaluate runs JavaScript in the main document's own world, and returns its
// value as JSON, or as a word such as undefined.
func Evaluate(ctx context.Context, t *Tab, code string) (string, error) {
	limited, cancel := context.WithTimeoutCause(ctx, evaluateLimit+time.Second, errors.New("the script's promise did not settle within "+evaluateLimit.String()))
	defer cancel()
	const group = "tabdelta-evaluate"
	defer cdpconn.Start(t.Session(), runtime.ReleaseObjectGroup, runtime.ReleaseObjectGroupParams{ObjectGroup: group})
	p := runtime.EvaluateParams{
		Expression: code, ObjectGroup: group, AwaitPromise: new(true), UserGesture: new(true), ReplMode: new(true),
		Timeout: runtime.TimeDelta(evaluateLimit.Milliseconds()),
	}
	if isFunctionBody(limited, t, p) {
		p.Expression = "(async () => {" + code + "\n})()"
	}
	r, err := cdpconn.Call(limited, t.Session(), runtime.Evaluate, p)
	if err == nil && r.ExceptionDetails == nil && r.Result.ObjectID != "" {
		var shown runtime.CallFunctionOnResult
		shown, err = cdpconn.Call(limited, t.Session(), runtime.CallFunctionOn, runtime.CallFunctionOnParams{
			FunctionDeclaration: present, ObjectID: r.Result.ObjectID, AwaitPromise: new(true), UserGesture: new(true),
		})
		r.ExceptionDetails = shown.ExceptionDetails
		if err == nil && r.ExceptionDetails == nil {
			return inject.Show(shown.Result), nil
		}
	}
	switch {
	case err != nil && (strings.Contains(err.Error(), "terminated") || strings.Contains(err.Error(), "Internal error")):
		return "", errors.New("the script was stopped at the time limit of " + evaluateLimit.String())
	case err != nil:
		return "", err
	case r.ExceptionDetails != nil:
		return "", errors.New("the script threw " + core.Escape(inject.ExceptionText(r.ExceptionDetails), 500))
	}
	return cmp.Or(string(r.Result.Value), inject.Show(r.Result)), nil
}

// isFunctionBody says whether code returns from its top level. The page only
// compiles it: a throw stands ahead of its first statement.
func isFunctionBody(ctx context.Context, t *Tab, p runtime.EvaluateParams) bool {
	if !strings.Contains(p.Expression, "return") {
		return false
	}
	p.Expression, p.Silent = "throw 0; {"+p.Expression+"\n}", new(true)
	r, err := cdpconn.Call(ctx, t.Session(), runtime.Evaluate, p)
	return err == nil && r.ExceptionDetails != nil && strings.Contains(inject.ExceptionText(r.ExceptionDetails), "Illegal return")
}
