package tools

import (
	"cmp"
	"context"
	"time"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

func init() { register(snapshot) }

// After this long without a call on a tab, its reader is taken to have forgotten the page.
const (
	defaultBaselineTTL = 30 * time.Second
	briefBaselineTTL   = 10 * time.Minute
)

// modes names the engine's views.
var modes = map[engine.View]string{engine.Outline: verb.OutlineMode, engine.Interactive: verb.ActionablesMode, engine.Brief: verb.BriefMode}

// view is how a reply shows a page. A maxChars of zero is the default.
type view struct {
	mode     string
	maxChars int
}

// request returns the Look for the view, and sets the reply's limit. In the brief view maxChars is a budget, and cuts nothing.
func (w view) request(r *reply) engine.Look {
	if w.mode == verb.BriefMode {
		r.maxChars = max(r.maxChars, min(w.maxChars+w.maxChars/4, verb.LargestMaxChars))
		return engine.Look{View: engine.Brief, Budget: w.maxChars}
	}
	r.maxChars = cmp.Or(w.maxChars, r.maxChars)
	if w.mode == verb.ActionablesMode {
		return engine.Look{View: engine.Interactive}
	}
	return engine.Look{View: engine.Outline}
}

// keep makes the view the tab's, once the reply has arrived. Steps leave that as it was.
func (w view) keep(v *visit) {
	if !v.isStep {
		v.reply.whenReceived(func() { v.reader.view = w })
	}
}

// lastMode is the view of a snapshot that names none. Steps and scripts have their own.
func (x *call) lastMode(t *clientTab) string {
	if x.isStep || x.script != nil {
		return x.defaultMode()
	}
	return cmp.Or(t.tools.lastView, x.defaultMode())
}

// hasForgotten says whether a tab was left alone for too long for a diff to mean anything to its reader.
func (x *call) hasForgotten(t *clientTab, w view) bool {
	ttl := defaultBaselineTTL
	if x.baselineTTL != nil {
		ttl = *x.baselineTTL
	} else if w.mode == verb.BriefMode {
		ttl = briefBaselineTTL
	}
	return ttl > 0 && time.Since(t.lastUsed) > ttl
}

func snapshot(x *call, a *verb.Snapshot) error {
	if a.Cursor != "" {
		return turnPage(x, a.OnTab, a.Cursor, a.MaxChars)
	}
	t, err := x.findTab(a.OnTab)
	if err != nil {
		return err
	}
	w := view{cmp.Or(a.ChosenMode(), x.lastMode(t)), a.MaxChars}
	q := w.request(x.reply)
	q.Selector, q.Search, q.Stop = a.Selector, a.Search, x.stop
	if a.Search != "" {
		q.Budget = a.MaxChars
	}
	q.Full = a.FullSnapshot || x.hasForgotten(t, w)
	if a.Ref != "" {
		q.Part = targetsOf(x.step, engine.ToShow)[0]
		if q.View == engine.Interactive && a.ChosenMode() == "" {
			q.View = engine.Outline // Whoever asks for a part wants its text.
		}
	}
	return x.visit(t, callLimit, func(ctx context.Context, v *visit) error {
		kind, err := v.snapshot(ctx, q)
		if kind == engine.Same && v.script != nil && !v.classic {
			x.reply.body = noChangesInScript
		}
		// A view that the snapshot only took over from steps does not become that of single actions.
		if err == nil && a.Selector+a.Search+a.Ref == "" && (a.ChosenMode() != "" || w.mode == v.view.mode) {
			w.keep(v)
		}
		return err
	})
}
