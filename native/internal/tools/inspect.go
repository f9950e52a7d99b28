package tools

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/page"
)

type screenshotArgs struct {
	Ref      string `json:"ref,omitempty" arg:"" optional:""`
	FullPage bool   `json:"full_page,omitempty"`
	Labels   bool   `json:"labels,omitempty" help:"Draw refs"`
	OnTab
}

func screenshot(x *call, a *screenshotArgs) error {
	return x.onTab(callLimit, func(ctx context.Context) error {
		elements, err := x.check(ctx, optional(a.Ref))
		if isRefusal(err) {
			_, _ = x.effect(ctx, false) // the refusal is the news
		}
		var all engine.Response
		if err == nil && a.Labels {
			all, err = x.ask(ctx, engine.Request{Op: engine.Resolve})
		}
		if err != nil {
			return err
		}
		shot, err := x.tab.Screenshot(ctx, first(elements), a.FullPage, all.Targets)
		if err != nil {
			return err
		}
		x.result.Image, x.body = shot.PNG, fmt.Sprintf("screenshot: %dx%d", shot.Width, shot.Height)
		if shot.Cut {
			x.body += fmt.Sprintf(", cut at %d px; scroll and picture the viewport for the rest", page.MaxShotSide)
		}
		return nil
	})
}

func logs(x *call, _ *OnTab) error {
	return x.onTab(callLimit, func(context.Context) error {
		lines := x.tab.TakeLog()
		// The notices are in the log too.
		x.notices = slices.DeleteFunc(x.tab.TakeNotices(), func(line string) bool { return slices.Contains(lines, line) || strings.HasPrefix(line, "dialog: ") })
		x.body = cmp.Or(strings.Join(lines, "\n"), "note: nothing was logged since the last call")
		return nil
	})
}

type evaluateArgs struct {
	Code string `json:"code" arg:"" need:"" also:"expression,function,script"`
	OnTab
}

// JSON is on one line already. These escapes mean the same in it, and keep it
// from passing for a ref or a notice.
var defuseJSON = strings.NewReplacer("ref=", `ref\u003d`, "nextCursor=", `nextCursor\u003d`, "page_name=", `page_name\u003d`, "\u2028", `\u2028`, "\u2029", `\u2029`, "\n", `\n`, "\r", `\r`)

func evaluate(x *call, a *evaluateArgs) error {
	return x.perform(nil, func(ctx context.Context, _ []page.Element) error {
		value, err := x.tab.Evaluate(ctx, a.Code)
		if err == nil {
			x.value = value
			x.notices = append(x.notices, "result: "+defuseJSON.Replace(value))
		}
		return err
	})
}
