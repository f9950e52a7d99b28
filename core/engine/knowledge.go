package engine

import (
	"iter"
	"maps"
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/refs"
)

// The refs that only uncounted replies showed may come from this many versions.
const maxIntroductions = 64

// knowledge says in which version of the page an agent last saw each ref.
type knowledge struct {
	// counted holds for every Check.
	counted shownRefs
	// deferred holds the replies of the batch deferredBatch, which count for
	// any other batch.
	deferred      shownRefs
	deferredBatch string
	// scripted holds the snapshots that only a script read, which count for the
	// batch scriptedBatch alone. That is the first to follow them, and is empty
	// until one has.
	scripted      shownRefs
	scriptedBatch string
	// introduced holds the earliest reply that showed a ref without counting.
	introduced map[int]introduction
}

type introduction struct {
	*version
	key ax.Key
}

// shownRefs is the version behind the last reply about the whole page, and
// those behind the refs that searches and selectors showed since.
type shownRefs struct {
	whole *version
	parts map[int]*version
	// wholeLines are the lines of that reply, and partLines those of the latest few others.
	wholeLines shownLines
	partLines  []shownLines
}

const maxPartLines = 8

func (s *shownRefs) add(d *reply) {
	if d.isWhole() {
		s.merge(shownRefs{whole: d.version, wholeLines: shownLines{d.version, d.view, d.page}})
		return
	}
	parts := map[int]*version{}
	for ref := range d.refs() {
		parts[ref] = d.version
	}
	s.merge(shownRefs{parts: parts, partLines: []shownLines{{d.version, d.view, d.page}}})
}

func (s *shownRefs) merge(other shownRefs) {
	if s.parts == nil {
		s.parts = map[int]*version{}
	}
	for ref, v := range other.parts {
		s.parts[ref] = later(s.parts[ref], v)
	}
	for _, lines := range other.partLines {
		s.partLines = appendBounded(s.partLines, lines, maxPartLines)
	}
	if other.whole != nil && later(other.whole, s.whole) == other.whole {
		s.whole, s.wholeLines = other.whole, other.wholeLines
		s.partLines = slices.DeleteFunc(s.partLines, func(lines shownLines) bool { return lines.number < s.whole.number })
	}
	if other.whole != nil {
		maps.DeleteFunc(s.parts, func(_ int, v *version) bool { return v.number <= s.whole.number })
	}
}

func (s *shownRefs) version(ref int) *version { return later(s.whole, s.parts[ref]) }

func later(a, b *version) *version {
	if a == nil || b != nil && b.number > a.number {
		return b
	}
	return a
}

// enter notes the batch of a request. A batch that has given way to another is over.
func (k *knowledge) enter(batch string) {
	if batch == "" {
		return
	}
	if k.deferredBatch != batch {
		k.counted.merge(k.deferred)
		k.deferred, k.deferredBatch = shownRefs{}, batch
		k.dropOldIntroductions()
	}
	if k.scriptedBatch != "" && k.scriptedBatch != batch {
		k.scripted = shownRefs{}
	}
	k.scriptedBatch = batch
}

// receipt is a request's word on a reader's last reply.
type receipt struct {
	id string
	// batch is that of the request, and unread says that only a script got the reply.
	batch  string
	unread bool
}

// learn takes in a reply that arrived. It follows enter for the same request.
func (k *knowledge) learn(d *reply, r receipt, store *refs.Store) {
	switch {
	case r.unread && d.batch == "":
		k.scriptedBatch = r.batch
		k.scripted.add(d)
		k.introduce(d, store)
	case r.unread:
		k.introduce(d, store)
	case d.batch != "" && d.batch == k.deferredBatch:
		k.deferred.add(d)
		k.introduce(d, store)
	default:
		k.counted.add(d)
		k.dropOldIntroductions()
	}
}

func (k *knowledge) introduce(d *reply, store *refs.Store) {
	versions := map[*version]bool{}
	for ref, in := range k.introduced {
		if _, live := store.Key(ref); live || store.Hidden(in.key) {
			versions[in.version] = true
		} else {
			delete(k.introduced, ref)
		}
	}
	if len(versions) >= maxIntroductions {
		return
	}
	if k.introduced == nil {
		k.introduced = map[int]introduction{}
	}
	for ref, key := range d.refs() {
		if _, known := k.introduced[ref]; !known {
			k.introduced[ref] = introduction{d.version, key}
		}
	}
}

func (k *knowledge) dropOldIntroductions() {
	if whole := k.counted.whole; whole != nil {
		maps.DeleteFunc(k.introduced, func(_ int, in introduction) bool { return in.number <= whole.number })
	}
}

// seen returns the last version that counts as seen for a ref in a batch, or nil.
func (k *knowledge) seen(ref int, batch string) *version {
	v := k.counted.version(ref)
	if batch != k.deferredBatch {
		v = later(v, k.deferred.version(ref))
	}
	if batch == k.scriptedBatch || k.scriptedBatch == "" {
		v = later(v, k.scripted.version(ref))
	}
	return v
}

// lines returns the replies that count as read in a batch.
func (k *knowledge) lines(batch string) (all []shownLines) {
	add := func(s *shownRefs) {
		all = append(all, s.partLines...)
		if s.whole != nil {
			all = append(all, s.wholeLines)
		}
	}
	add(&k.counted)
	if batch != k.deferredBatch {
		add(&k.deferred)
	}
	if batch == k.scriptedBatch || k.scriptedBatch == "" {
		add(&k.scripted)
	}
	return all
}

// refs yields the refs that a reply stands for, and their elements.
func (d *reply) refs() iter.Seq2[int, ax.Key] {
	shown := d.view
	if d.isWhole() {
		shown = d.outline
	}
	return func(yield func(int, ax.Key) bool) {
		for n := range shown.All() {
			for _, name := range n.Refs() {
				if ref, ok := refs.Parse(name); ok && !yield(ref, ax.Key(n.Source)) {
					return
				}
			}
		}
	}
}
