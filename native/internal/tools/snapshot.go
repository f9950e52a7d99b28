package tools

import (
	"context"
	"errors"
	"time"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/engine"
)

// View are the arguments that set the view of a tab's action replies.
type View struct {
	InteractiveOnly *bool `json:"interactive_only,omitempty" help:"Default true; false shows all text"`
	MaxChars        int   `json:"max_chars,omitempty"`
}

func (w View) interactive() bool { return w.InteractiveOnly == nil || *w.InteractiveOnly }

// keep makes the view the tab's, once the reply has arrived.
func (w View) keep(v *visit) {
	v.reply.whenReceived(func() { v.reader.interactive, v.reader.maxChars = w.interactive(), w.MaxChars })
}

// checkMaxChars gives a limit of zero the call's default.
func checkMaxChars(x *call, limit *int) error {
	return within("max_chars", limit, x.reply.maxChars, core.MinPageChars, largestMaxChars)
}

// Paged are the arguments of a look that may be narrowed, repeated in full or continued.
type Paged struct {
	FullSnapshot bool   `json:"full_snapshot,omitempty" help:"Everything, not a diff"`
	Selector     string `json:"selector,omitempty" help:"CSS"`
	Search       string `json:"search,omitempty"`
	Cursor       string `json:"cursor,omitempty" help:"A reply's nextCursor"`
}

type snapshotArgs struct {
	View
	Mode string `json:"mode,omitempty" of:"actionables,outline"`
	Paged
	OnTab
}

func snapshot(x *call, a *snapshotArgs) error {
	if a.Cursor != "" {
		return turnPage(x, a.OnTab, a.Cursor, a.MaxChars)
	}
	if err := checkMaxChars(x, &a.MaxChars); err != nil {
		return err
	}
	if interactive := a.Mode == "actionables"; a.Mode != "" {
		if a.InteractiveOnly != nil && *a.InteractiveOnly != interactive {
			return errors.New("mode and interactive_only are the same switch and disagree; give one")
		}
		a.InteractiveOnly = &interactive
	}
	t, err := x.tab(a.OnTab)
	if err != nil {
		return err
	}
	expired := x.baselineTTL > 0 && time.Since(t.lastUsed) > x.baselineTTL
	return x.visit(t, callLimit, func(ctx context.Context, v *visit) error {
		x.reply.maxChars = a.MaxChars
		kind, err := v.snapshot(ctx, engine.Request{Interactive: a.interactive(), Selector: a.Selector, Search: a.Search, Full: a.FullSnapshot || expired})
		if kind == engine.Same && v.script && !v.classic {
			x.reply.body = noChangesInScript
		}
		if err == nil && a.Selector == "" && a.Search == "" {
			a.keep(v)
		}
		return err
	})
}
