// Package refs gives elements their refs, carries a ref across a redraw, and
// judges whether a ref still means what an agent was shown. It knows nothing
// of views or formats.
package refs

import (
	"maps"
	"strconv"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
)

// An element that comes back before this many others have left keeps its ref.
const remembered = 10_000

// Store holds the refs of one tab's document and its frames.
type Store struct {
	live map[ax.Key]int
	keys map[int]ax.Key
	// Elements that left the page, in two generations that bound their number.
	recent, older map[ax.Key]absent
}

type absent struct {
	ref    int
	hidden bool
}

// NewStore returns an empty store.
func NewStore() *Store {
	return &Store{live: map[ax.Key]int{}, keys: map[int]ax.Key{}, recent: map[ax.Key]absent{}}
}

// Clone returns a store that gives the same refs, and changes apart from this one.
func (s *Store) Clone() *Store {
	return &Store{live: maps.Clone(s.live), keys: maps.Clone(s.keys), recent: maps.Clone(s.recent), older: maps.Clone(s.older)}
}

// Name prints a ref.
func Name(ref int) string { return "e" + strconv.Itoa(ref) }

// Parse reads a ref in any of the spellings that agents use.
func Parse(s string) (int, bool) {
	s = strings.ToLower(strings.Trim(s, " \t\n[]"))
	for _, prefix := range []string{"@", "aria-", "ref", "="} {
		s = strings.TrimSpace(strings.TrimPrefix(s, prefix))
	}
	if s == "" || s[0] != 'e' && s[0] != 'r' {
		return 0, false
	}
	n, err := strconv.ParseUint(s[1:], 10, 31)
	if err != nil {
		return 0, false
	}
	return int(n), n > 0
}

// Key returns the element that holds a ref now.
func (s *Store) Key(ref int) (ax.Key, bool) {
	key, ok := s.keys[ref]
	return key, ok
}

// Hidden says whether an element left the rendered page but not its document.
func (s *Store) Hidden(key ax.Key) bool {
	a, _ := s.absent(key)
	return a.hidden
}

func (s *Store) absent(key ax.Key) (absent, bool) {
	if a, ok := s.recent[key]; ok {
		return a, true
	}
	a, ok := s.older[key]
	return a, ok
}

func (s *Store) forget(key ax.Key) {
	delete(s.recent, key)
	delete(s.older, key)
}

// Assign gives refs to the elements that a patch rebuilt. was is the root
// ahead of the patch, or nil. New refs count up from *next.
func (s *Store) Assign(was *ax.Element, change *ax.Change, next *int) {
	removed := s.release(change.Dropped)
	born := map[*ax.Element]bool{}
	for _, e := range change.Fresh {
		ref := s.live[e.Key]
		if a, ok := s.absent(e.Key); ok {
			ref = a.ref
			delete(removed, e.Key)
			s.forget(e.Key)
		}
		if ref != 0 {
			s.bind(e.Key, ref)
		}
		if e.WantsRef() {
			if e.Ref = ref; ref == 0 {
				born[e] = true
			}
		}
	}
	if len(born) > 0 && len(removed) > 0 && was != nil {
		for e, old := range redrawn(was, change.Root, removed, born) {
			e.Ref = old.Ref
			s.forget(old.Key)
		}
	}
	for _, e := range change.Fresh {
		if born[e] {
			if e.Ref == 0 {
				e.Ref = *next
				*next++
			}
			s.bind(e.Key, e.Ref)
		}
	}
}

func (s *Store) bind(key ax.Key, ref int) { s.live[key], s.keys[ref] = ref, key }

// release retires the refs of dropped elements and returns those elements
// with a ref that left their document.
func (s *Store) release(dropped []ax.Dropped) map[ax.Key]bool {
	if len(dropped) > 0 && len(s.recent) > remembered {
		s.older, s.recent = s.recent, map[ax.Key]absent{}
	}
	removed := map[ax.Key]bool{}
	for _, d := range dropped {
		ref := s.live[d.Key]
		if ref != 0 || d.Hidden {
			s.recent[d.Key] = absent{ref, d.Hidden}
		}
		if ref != 0 && !d.Hidden {
			removed[d.Key] = true
		}
		delete(s.live, d.Key)
		delete(s.keys, ref)
	}
	return removed
}
