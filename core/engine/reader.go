package engine

import (
	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/diff"
	"github.com/tabdelta/tabdelta/core/internal/format"
	"github.com/tabdelta/tabdelta/core/internal/refs"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// A reader keeps this many baselines in a tab. The least recent one goes first.
const maxBaselines = 16

// reader is what one client, or its scripts, knows of a tab.
type reader struct {
	baselines map[viewKey]*baseline
	// whole is the capture behind the last reply about the whole page, and
	// glimpses are those behind refs that searches and selectors showed since.
	whole    sight
	glimpses map[int]sight
	focus    int
	// refused holds refs whose last action was refused because they had drifted.
	refused map[int]bool
	// pending is the last reply, until a request says whether it arrived.
	pending *delivery
	seen    string
}

type viewKey struct {
	interactive bool
	selector    string
}

type baseline struct {
	sight
	info          format.Info
	outline, view *tree.Node
	stash         diff.Stash
	// covered is the outline from before a part was hidden. Its text is no news
	// when that part comes back.
	covered *tree.Node
}

type sight struct {
	root *ax.Element
	when int
}

type delivery struct {
	id  string
	key viewKey
	*baseline
	search bool
	focus  int
}

// confirm makes the pending reply a baseline if it is the one that was seen.
func (r *reader) confirm(seen string) {
	d := r.pending
	r.pending = nil
	if seen == r.seen {
		return
	}
	if r.seen = seen; d == nil || d.id != seen {
		// The reader's last reply is not one of ours, so what it knows is unknown.
		clear(r.baselines)
		return
	}
	if !d.search {
		r.baselines[d.key], r.focus = d.baseline, d.focus
		r.evict()
	}
	if !d.search && d.key.selector == "" {
		r.whole = d.sight
		clear(r.glimpses)
		return
	}
	for n := range d.view.All() {
		if ref, ok := refs.Parse(n.Ref); ok {
			r.glimpses[ref] = d.sight
		}
	}
}

func (r *reader) evict() {
	if len(r.baselines) <= maxBaselines {
		return
	}
	var oldest viewKey
	when := -1
	for key, b := range r.baselines {
		if when < 0 || b.when < when {
			oldest, when = key, b.when
		}
	}
	delete(r.baselines, oldest)
}

// saw returns the capture in which the reader last saw a ref, if at all.
func (r *reader) saw(ref int) sight {
	if s, ok := r.glimpses[ref]; ok {
		return s
	}
	return r.whole
}
