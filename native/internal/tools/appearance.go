package tools

import (
	"context"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page"
)

// tellAppearance says how a click changed the look of its element. Beside a
// diff only a mark is told, since most controls are highlighted when they open something.
func tellAppearance(ctx context.Context, v *visit, clicked page.Element, kind engine.Kind) {
	if kind != engine.Same && kind != engine.Diff {
		return
	}
	var change *event.Restyled
	// The element's frame may have gone, and then there is nothing to tell.
	if clicked.Document.Call(ctx, &change, "appearanceChange", clicked.ID) != nil || change == nil {
		return
	}
	if kind == engine.Diff && !change.IsMark() {
		return
	}
	change.Element = clicked.String()
	v.reply.tell(*change)
	if kind == engine.Same && !v.classic {
		v.reply.body = ""
	}
}
