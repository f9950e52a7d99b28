package engine

import (
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
)

const (
	// A tab remembers this many batches, and a batch this many of its effects and
	// checks. What it forgets counts as the page's own doing, which may refuse.
	maxBatches = 4
	maxEffects = 16
	maxChecks  = 4096
)

// version is the page between two changes. Versions share unchanged elements.
type version struct {
	// number counts up within a tab.
	number int
	root   *ax.Element
	// routes holds the route of each document.
	routes map[int]string
	// mainDoc numbers the main document.
	mainDoc int
	// lastActed numbers the latest version, up to this one, that an action led to.
	lastActed int
}

// place returns where a ref stands, or nil.
func (v *version) place(ref int) *parts.Place { return parts.Locate(v.root, ref) }

// route is the main document's, followed by that of the element's frame.
func (v *version) route(e *ax.Element) string {
	if e.Key.Doc() == v.mainDoc {
		return v.routes[v.mainDoc]
	}
	return v.routes[v.mainDoc] + " " + v.routes[e.Key.Doc()]
}

// appendBounded drops the oldest item of a full list.
func appendBounded[T any](list []T, item T, limit int) []T {
	if len(list) >= limit {
		list = slices.Delete(list, 0, 1)
	}
	return append(list, item)
}

// batch is what the actions of one batch have done to a tab.
type batch struct {
	name    string
	effects []effect
	// checked holds the version in which each ref last passed a Check. It is
	// nil once the effects that followed that version are forgotten.
	checked map[int]*version
	// clicked names its first step that clicked, pressed a key or navigated, and filling its last that only set a field.
	clicked, filling string
}

// noteAction takes a step that has acted.
func (b *batch) noteAction(s Step) {
	if b.clicked == "" && s.ID != b.filling && (s.Kind == Acting || s.Kind == Going) {
		b.clicked = s.ID
	}
}

func (b *batch) clickedBefore(step string) bool { return b.clicked != "" && b.clicked != step }

// effect is an unbroken run of changes that a batch's actions made.
type effect struct{ from, to *version }

// step is a version, and whether the batch's own actions led to it.
type step struct {
	*version
	own bool
}

// batchLog holds a tab's latest batches.
type batchLog struct{ batches []*batch }

// get returns a batch by name. The empty name gives one that is not kept.
func (l *batchLog) get(name string) *batch {
	if i := slices.IndexFunc(l.batches, func(b *batch) bool { return b.name == name }); i >= 0 {
		return l.batches[i]
	}
	b := &batch{name: name, checked: map[int]*version{}}
	if name != "" {
		l.batches = appendBounded(l.batches, b, maxBatches)
	}
	return b
}

func (b *batch) addEffect(from, to *version) {
	if last := len(b.effects) - 1; last >= 0 && b.effects[last].to == from {
		b.effects[last].to = to
		return
	}
	if len(b.effects) == maxEffects {
		for ref, v := range b.checked {
			if v != nil && v.number < b.effects[0].to.number {
				b.checked[ref] = nil
			}
		}
	}
	b.effects = appendBounded(b.effects, effect{from, to}, maxEffects)
}

func (b *batch) addCheck(ref int, v *version) {
	if !b.wrote(ref) && len(b.checked) >= maxChecks {
		clear(b.checked)
	}
	b.checked[ref] = v
}

func (b *batch) wrote(ref int) bool {
	_, checked := b.checked[ref]
	return checked
}

// steps lists the way from one version to a later one.
func (b *batch) steps(from, to *version) []step {
	var steps []step
	for _, e := range b.effects {
		if e.to.number <= from.number {
			continue
		}
		if e.from.number > from.number {
			steps = append(steps, step{version: e.from})
		}
		steps, from = append(steps, step{version: e.to, own: true}), e.to
	}
	if from != to {
		steps = append(steps, step{version: to})
	}
	return steps
}
