package tools

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/engine"
)

const defaultBaselineTTL = 30 * time.Second

// View are the arguments that set the view of a tab's action replies.
type View struct {
	InteractiveOnly *bool `json:"interactive_only,omitempty" help:"Default true; false shows all text"`
	MaxChars        int   `json:"max_chars,omitempty"`
}

// choose makes the view the reply's and, with keep, the tab's.
func (v View) choose(x *call, keep bool) (interactive bool) {
	interactive, x.maxChars = v.InteractiveOnly == nil || *v.InteractiveOnly, v.MaxChars
	if r := x.reader(); keep {
		x.whenReceived(func() { r.interactive, r.maxChars = interactive, v.MaxChars })
	}
	return interactive
}

// standardMaxChars gives a script whole texts to work on. Its own reply is cut like any other.
func (x *call) standardMaxChars() int {
	if x.script {
		return largestMaxChars
	}
	return defaultMaxChars
}

func (x *call) checkMaxChars(limit *int) error {
	return within("max_chars", limit, x.standardMaxChars(), core.MinPageChars, largestMaxChars)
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
		return x.turnPage(a.Cursor, a.MaxChars)
	}
	if err := x.checkMaxChars(&a.MaxChars); err != nil {
		return err
	}
	if interactive := a.Mode == "actionables"; a.Mode != "" {
		if a.InteractiveOnly != nil && *a.InteractiveOnly != interactive {
			return errors.New("mode and interactive_only are the same switch and disagree; give one")
		}
		a.InteractiveOnly = &interactive
	}
	ttl := *cmp.Or(x.settings.BaselineTTL, x.host.Settings.BaselineTTL, new(defaultBaselineTTL))
	return x.onTab(callLimit, func(ctx context.Context) error {
		kind, err := x.look(ctx, engine.Request{
			Interactive: a.choose(x, a.Selector == "" && a.Search == ""), Selector: a.Selector, Search: a.Search,
			Full: a.FullSnapshot || ttl > 0 && time.Since(x.tab.used) > ttl,
		})
		if kind == engine.Same && x.script && !x.classic() {
			x.body = x.noChanges()
		}
		if err != nil {
			x.effects = nil // the view stays as it was
		}
		return err
	})
}
