package ax

import (
	"cmp"
	"slices"
)

// maxDepth bounds the build across frames. The page script cuts well before it.
const maxDepth = 1800

// Mirror is the rendered state of one tab, kept current by captures. A patch
// rebuilds only the changed elements and their ancestors.
type Mirror struct {
	slots slots
	seqs  map[int]int
	pass  int32
	// formers holds the last version of each element whose look this patch has changed,
	// and restyled the marks that rows have for such a change.
	formers  map[Key]*Element
	restyled map[Key]rowMarks
	// resent holds, during a patch, the last version of each element of a document that is sent anew.
	resent map[Key]*Element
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
	return &Mirror{slots: slots{}, seqs: map[int]int{}, formers: map[Key]*Element{}, restyled: map[Key]rowMarks{}}
}

// Size is about how many elements the mirror has room for.
func (m *Mirror) Size() int { return len(m.slots) * blockSize }

// Fits says whether each capture continues the one that the mirror last saw.
func (m *Mirror) Fits(captures []*Capture) bool {
	return !slices.ContainsFunc(captures, func(c *Capture) bool { return c.Base != 0 && c.Base != m.seqs[c.Doc] })
}

// Element returns the current state of an element, or nil.
func (m *Mirror) Element(key Key) *Element {
	if s := m.slots.find(key); s != nil && s.built {
		return s.element
	}
	return nil
}

// Path returns the elements from the root down to one, or nil if that is not on the page.
func (m *Mirror) Path(key Key) (path []*Element) {
	for s := m.slots.find(key); s != nil && len(path) <= maxDepth; s = s.parent {
		if !s.built || len(path) > 0 && s.element.IndexOf(path[len(path)-1]) < 0 {
			return nil
		}
		path = append(path, s.element)
	}
	slices.Reverse(path)
	return path
}

// Patch takes a capture of each of the tab's documents, the main one first.
// Documents that it leaves out are gone. The captures keep only their headers.
func (m *Mirror) Patch(captures []*Capture) *Change {
	change := &Change{}
	m.pass++
	m.dropReplaced(captures, change)
	change.Fresh = make([]*Element, 0, len(captures[0].records))
	for _, c := range captures {
		m.seqs[c.Doc] = c.Seq
		for _, d := range c.dropped {
			m.drop(d, change)
		}
		for _, rec := range c.records {
			m.put(rec)
		}
		m.putTags(c)
		c.records, c.dropped = nil, nil
	}
	if change.Root = m.build(m.slots.find(NewKey(captures[0].Doc, 0)), 0, change); change.Root == nil {
		change.Root = &Element{}
	}
	clear(m.formers)
	m.resent = nil
	return change
}

func (m *Mirror) put(rec record) {
	s := m.slots.get(rec.Key)
	s.invalidate()
	s.parent.invalidate()
	if s.shared {
		s.former = s.element
	}
	s.element, s.shared, s.kids = rec.Element, false, make([]*slot, len(rec.kids))
	for i, key := range rec.kids {
		if key != 0 {
			s.kids[i] = m.slots.get(key)
			s.kids[i].parent = s
		}
	}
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
	m.resent = map[Key]*Element{}
	for block := range m.slots {
		isResent := slices.ContainsFunc(captures, func(c *Capture) bool { return c.Doc == (block * blockSize).Doc() })
		for key := block * blockSize; stale[key.Doc()] && key < (block+1)*blockSize; key++ {
			if s := m.slots.find(key); isResent && s != nil && s.element != nil {
				m.resent[key] = s.element
			}
			m.drop(Dropped{Key: key}, change)
		}
	}
	slices.SortStableFunc(change.Dropped, func(a, b Dropped) int { return cmp.Compare(a.Key, b.Key) })
}

func (m *Mirror) drop(d Dropped, change *Change) {
	s := m.slots.find(d.Key)
	if s == nil || s.element == nil {
		return
	}
	s.invalidate()
	for _, kid := range s.kids {
		if kid != nil && kid.parent == s {
			kid.parent = nil
		}
	}
	s.element, s.former, s.looks, s.kids = nil, nil, nil, nil
	delete(m.restyled, d.Key)
	if d.Key.ID() != 0 { // A frame element still points at a document that is sent anew.
		s.parent = nil
	}
	m.slots.release(d.Key)
	change.Dropped = append(change.Dropped, d)
}

func (m *Mirror) build(s *slot, depth int, change *Change) *Element {
	// An element has one place, whatever a faulty capture says.
	if s == nil || s.element == nil || s.pass == m.pass || depth > maxDepth {
		return nil
	}
	s.pass = m.pass
	e := s.element
	if s.built {
		return e
	}
	if s.shared {
		s.former, e = e, e.asCaptured()
	}
	change.Fresh = append(change.Fresh, e)
	if len(s.kids) > 0 {
		e.Kids = m.buildKids(s, depth, change)
	}
	e.Tally()
	m.noteRestyling(cmp.Or(s.former, m.resent[e.Key]), e)
	m.markRows(s, e, change)
	s.element, s.built, s.shared = e, true, true
	s.former, s.looks, s.builtIn = nil, nil, m.pass
	return e
}

// asCaptured returns a copy with only what the element's record gave.
func (e *Element) asCaptured() *Element {
	return &Element{Key: e.Key, Flags: e.Flags, Role: e.Role, Name: e.Name, Value: e.Value, Attrs: e.capturedAttrs(), ownDot: e.ownDot, tag: e.tag, Kids: e.Kids, RowSpan: e.RowSpan, ColSpan: e.ColSpan, Index: e.Index, SetSize: e.SetSize, Purpose: e.Purpose}
}

// buildKids takes the runs of text from the element as it was.
func (m *Mirror) buildKids(s *slot, depth int, change *Change) []Kid {
	kids, former := make([]Kid, 0, len(s.kids)), s.element.Kids
	for _, kid := range s.kids {
		switch {
		case kid == nil:
			for former[0].El != nil {
				former = former[1:]
			}
			kids, former = append(kids, former[0]), former[1:]
		case kid.parent == s:
			if child := m.build(kid, depth+1, change); child != nil {
				kids = append(kids, Kid{El: child})
			}
		}
	}
	return kids
}
