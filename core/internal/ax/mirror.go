package ax

import (
	"cmp"
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// maxDepth bounds the build across frames. The page script cuts well before it.
const maxDepth = 1800

// Mirror is the rendered state of one tab, kept current by captures. A patch
// rebuilds only the changed elements and their ancestors.
type Mirror struct {
	slots map[Key]*slot
	// parents also knows the frame element above each document.
	parents map[Key]Key
	seqs    map[int]int
	pass    int
}

type slot struct {
	record
	built *Element
	// pass is the patch that last placed the element.
	pass int
}

// Change is the outcome of a patch.
type Change struct {
	Root *Element
	// Fresh lists the rebuilt elements in reading order.
	Fresh   []*Element
	Dropped []Dropped
}

// NewMirror returns an empty mirror.
func NewMirror() *Mirror {
	return &Mirror{slots: map[Key]*slot{}, parents: map[Key]Key{}, seqs: map[int]int{}}
}

// Fits says whether each capture continues the one that the mirror last saw.
func (m *Mirror) Fits(captures []*Capture) bool {
	return !slices.ContainsFunc(captures, func(c *Capture) bool { return c.Base != 0 && c.Base != m.seqs[c.Doc] })
}

// Element returns the current state of an element, or nil.
func (m *Mirror) Element(key Key) *Element {
	if s := m.slots[key]; s != nil {
		return s.built
	}
	return nil
}

// Path returns the elements from the root down to one, or nil if that is not on the page.
func (m *Mirror) Path(key Key) (path []*Element) {
	for ; key != 0 && len(path) <= maxDepth; key = m.parents[key] {
		e := m.Element(key)
		if e == nil || len(path) > 0 && !slices.Contains(e.Kids, Kid{El: path[len(path)-1]}) {
			return nil
		}
		path = append(path, e)
	}
	slices.Reverse(path)
	return path
}

// Patch takes a capture of each of the tab's documents, the main one first.
// Documents that it leaves out are gone.
func (m *Mirror) Patch(captures []*Capture) *Change {
	change := &Change{}
	m.pass++
	m.dropReplaced(captures, change)
	for _, c := range captures {
		m.seqs[c.Doc] = c.Seq
		for _, d := range c.dropped {
			m.drop(d, change)
		}
		for _, rec := range c.records {
			m.invalidate(rec.key)
			m.slots[rec.key] = &slot{record: rec}
			m.invalidate(m.parents[rec.key])
			for _, kid := range rec.kids {
				if kid.key != 0 {
					m.parents[kid.key] = rec.key
				}
			}
		}
	}
	if change.Root = m.build(NewKey(captures[0].Doc, 0), 0, 0, change); change.Root == nil {
		change.Root = &Element{}
	}
	return change
}

// dropReplaced drops the elements of documents that are gone or sent anew.
func (m *Mirror) dropReplaced(captures []*Capture, change *Change) {
	stale := map[int]bool{}
	for doc := range m.seqs {
		if !slices.ContainsFunc(captures, func(c *Capture) bool { return c.Doc == doc && c.Base != 0 }) {
			stale[doc] = true
			delete(m.seqs, doc)
		}
	}
	if len(stale) == 0 {
		return
	}
	for key := range m.slots {
		if stale[key.Doc()] {
			m.drop(Dropped{Key: key}, change)
		}
	}
	tree.Sort(change.Dropped, func(a, b Dropped) int { return cmp.Compare(a.Key, b.Key) })
}

func (m *Mirror) drop(d Dropped, change *Change) {
	s := m.slots[d.Key]
	if s == nil {
		return
	}
	m.invalidate(d.Key)
	for _, kid := range s.kids {
		if m.parents[kid.key] == d.Key {
			delete(m.parents, kid.key)
		}
	}
	if d.Key.ID() != 0 { // a frame element still points at a document that is sent anew
		delete(m.parents, d.Key)
	}
	delete(m.slots, d.Key)
	change.Dropped = append(change.Dropped, d)
}

func (m *Mirror) invalidate(key Key) {
	for s := m.slots[key]; s != nil && s.built != nil; s = m.slots[key] {
		s.built = nil
		key = m.parents[key]
	}
}

func (m *Mirror) build(key, parent Key, depth int, change *Change) *Element {
	s := m.slots[key]
	// An element has one place, whatever a faulty capture says.
	if s == nil || s.pass == m.pass || depth > maxDepth || parent != 0 && m.parents[key] != parent {
		return nil
	}
	s.pass = m.pass
	if s.built != nil {
		return s.built
	}
	e := &Element{Key: key, Flags: Flags(s.flags), Role: s.role, Name: s.name, Value: s.value, Attrs: s.attrs}
	change.Fresh = append(change.Fresh, e)
	e.Kids = make([]Kid, 0, len(s.kids))
	for _, kid := range s.kids {
		if kid.key == 0 {
			e.Kids = append(e.Kids, Kid{Text: kid.text})
		} else if child := m.build(kid.key, key, depth+1, change); child != nil {
			e.Kids = append(e.Kids, Kid{El: child})
		}
	}
	e.Tally()
	s.built = e
	return e
}
