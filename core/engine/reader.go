package engine

import (
	"github.com/tabdelta/tabdelta/core/internal/brief"
	"github.com/tabdelta/tabdelta/core/internal/diff"
	"github.com/tabdelta/tabdelta/core/internal/format"
	"github.com/tabdelta/tabdelta/core/internal/refs"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// A reader keeps this many baselines in a tab. The least recent one goes first.
const maxBaselines = 16

// reader is what one client, or its scripts, was sent of a tab.
type reader struct {
	baselines map[viewKey]*baseline
	known     knowledge
	focus     int
	// pending is the last reply, until a request says whether it arrived.
	pending *reply
	seen    string
}

type viewKey struct {
	view     View
	selector string
}

type baseline struct {
	*version
	// when orders the baselines of a tab.
	when          int
	info          format.Info
	outline, view *tree.Node
	// page is the brief view's state.
	page  *brief.Page
	stash diff.Stash
	// stop is zero unless page withholds lines for that reason.
	stop Stop
	// reloaded says that the view has lines from before a reload, which lack their refs, and answer is as in a briefPage.
	reloaded bool
	answer   []string
	// covered is the outline from before a part was hidden. Its text is no news
	// when that part comes back.
	covered *tree.Node
}

// reply is the answer to a Look.
type reply struct {
	id, batch string
	key       viewKey
	*baseline
	// search says that the reply shows only some lines, and is no baseline.
	search bool
	focus  int
}

func (d *reply) isWhole() bool { return !d.search && d.key.selector == "" }

// confirm makes the pending reply a baseline if it is the one that was seen.
func (r *reader) confirm(got receipt, store *refs.Store) {
	d := r.pending
	r.pending = nil
	r.known.enter(got.batch)
	if got.id == r.seen {
		return
	}
	r.seen = got.id
	if d == nil || d.id != got.id {
		// The reader's last reply is not one of ours, so what it knows is unknown.
		clear(r.baselines)
		return
	}
	if !d.search {
		r.baselines[d.key], r.focus = d.baseline, d.focus
		r.evict()
	}
	r.known.learn(d, got, store)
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
