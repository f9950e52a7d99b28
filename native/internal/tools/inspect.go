package tools

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/page/picture"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

func init() {
	register(screenshot)
	register(logs)
}

func screenshot(x *call, a *verb.Screenshot) error {
	return x.onTab(a.OnTab, callLimit, func(ctx context.Context, v *visit) error {
		elements, err := resolveAll(ctx, v, targetsOf(x.step, engine.ToPoint))
		if event.IsRefusal(err) {
			_, _ = v.effect(ctx, false) // The refusal is the news.
		}
		var labels []page.Element
		if err == nil && a.Labels {
			labels, err = v.elements(ctx, engine.Resolve{})
		}
		if err != nil {
			return err
		}
		shot, err := picture.Take(ctx, v.tab, first(elements), a.FullPage, labels, x.secretFinder())
		if err != nil {
			return err
		}
		if a.To == "" {
			x.reply.image = shot.PNG
		} else if err := x.savePicture(a.ToFile, shot.PNG); err != nil {
			return err
		}
		x.reply.body = fmt.Sprintf("screenshot: %dx%d", shot.Width, shot.Height)
		if shot.Cut {
			x.reply.body += fmt.Sprintf(", cut at %d px; scroll and picture the viewport for the rest", picture.MaxSide)
		}
		if !a.FullPage && a.Ref == "" {
			return nil
		}
		if box := picture.FindInnerScroll(ctx, v.tab, first(elements)); box != nil {
			x.reply.body += "\n" + event.ScrollsWithin{Shown: box.Shown, Whole: box.Whole}.Line()
		}
		return nil
	})
}

func logs(x *call, a *verb.Logs) error {
	return x.onTab(a.OnTab, callLimit, func(_ context.Context, v *visit) error {
		events, end := v.tab.Console.Since(v.reader.console)
		if a.Search != "" { // A search looks at all that is kept, and leaves the reader's place alone.
			events, _ = v.tab.Console.Since(0)
			x.reply.inBody = slices.DeleteFunc(events, func(e event.Event) bool {
				return !strings.Contains(strings.ToLower(x.lines(e)), strings.ToLower(x.mask(a.Search)))
			})
			x.reply.body = cmp.Or(x.lines(x.reply.inBody...), "note: no logged line holds "+core.Quote(a.Search, 80))
			return nil
		}
		x.reply.inBody = events
		x.reply.body = cmp.Or(x.lines(events...), "note: nothing was logged since the last call")
		x.reply.whenReceived(func() { v.reader.console = end })
		return nil
	})
}
