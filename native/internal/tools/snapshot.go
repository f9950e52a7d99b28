package tools

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/engine"
)

// The views, as the argument mode names them.
const (
	actionablesMode = "actionables"
	outlineMode     = "outline"
	briefMode       = "brief"
)

// view is how a reply shows a page. A maxChars of zero is the default.
type view struct {
	mode     string
	maxChars int
}

// request returns the Look for the view, and sets the reply's limit. In the brief view maxChars is a budget, and cuts nothing.
func (w view) request(r *reply) engine.Look {
	if w.mode == briefMode {
		r.maxChars = max(r.maxChars, min(w.maxChars+w.maxChars/4, largestMaxChars))
		return engine.Look{View: engine.Brief, Budget: w.maxChars}
	}
	r.maxChars = cmp.Or(w.maxChars, r.maxChars)
	if w.mode == actionablesMode {
		return engine.Look{View: engine.Interactive}
	}
	return engine.Look{View: engine.Outline}
}

// keep makes the view the tab's, once the reply has arrived. Steps leave that as it was.
func (w view) keep(x *call, v *visit) {
	if x.step == nil {
		v.reply.whenReceived(func() { v.reader.view = w })
	}
}

// View are the arguments that set the view of a tab's action replies.
type View struct {
	InteractiveOnly *bool `json:"interactive_only,omitempty" help:"Default true; false shows all text"`
	MaxChars        int   `json:"max_chars,omitempty"`
}

// view checks the arguments. mode is the argument of that name, if the tool has one.
func (a View) view(x *call, mode string) (view, error) {
	if a.InteractiveOnly != nil {
		implied := map[bool]string{true: actionablesMode, false: outlineMode}[*a.InteractiveOnly]
		if mode = cmp.Or(mode, implied); mode != implied {
			return view{}, errors.New("mode and interactive_only are the same switch and disagree; give one")
		}
	}
	checked := a.MaxChars
	return view{cmp.Or(mode, x.defaultMode()), a.MaxChars}, checkMaxChars(x, &checked)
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
	Ref string `json:"ref,omitempty" arg:"" optional:"" also:"target,fold" help:"Only this part or fold"`
	View
	Mode string `json:"mode,omitempty" of:"actionables,outline,brief"`
	Paged
	Narrow
	OnTab
}

func snapshot(x *call, a *snapshotArgs) error {
	if a.Cursor != "" {
		return turnPage(x, a.OnTab, a.Cursor, a.MaxChars)
	}
	if a.Ref != "" && a.Selector != "" {
		return errors.New("snapshot takes a target or a selector, not both")
	}
	w, err := a.view(x, a.Mode)
	if err != nil {
		return err
	}
	t, err := x.tab(a.OnTab)
	if err != nil {
		return err
	}
	q := w.request(x.reply)
	q.Selector, q.Search = a.Selector, a.Search
	q.Full = a.FullSnapshot || x.baselineTTL > 0 && time.Since(t.lastUsed) > x.baselineTTL
	if a.Ref != "" {
		q.Part = target{a.Ref, engine.ToShow, a.Narrow}.forEngine()
		if q.View == engine.Interactive && a.Mode == "" && a.InteractiveOnly == nil {
			q.View = engine.Outline // Whoever asks for a part wants its text.
		}
	}
	return x.visit(t, callLimit, func(ctx context.Context, v *visit) error {
		kind, err := v.snapshot(ctx, q)
		if kind == engine.Same && v.script && !v.classic {
			x.reply.body = noChangesInScript
		}
		if err == nil && a.Selector+a.Search+a.Ref == "" {
			w.keep(x, v)
		}
		return err
	})
}
