package ax

// slot is the place of an element in the mirror.
type slot struct {
	// element is nil without a record. It has its child elements only if it is built.
	element *Element
	// parent is the frame element for a document.
	parent *slot
	// kids is as in a record, with nil for a run of text.
	kids []*slot
	// former is the version of the element that a record of this patch has replaced.
	former *Element
	// looks is nil until the element is first compared with its siblings.
	looks *rowLooks
	// pass is the patch that last placed the element, and builtIn the one that made it.
	pass, builtIn int32
	// built says that the element is current, and shared that a version of the page has it.
	built, shared bool
}

func (s *slot) invalidate() {
	for ; s != nil && s.built; s = s.parent {
		s.built = false
	}
}

const blockSize = 32

// slots holds a slot for each key. A page numbers its elements in a row, so
// blocks of neighbours take less time and memory than an entry for each.
type slots map[Key]*[blockSize]slot

// find returns nil or an empty slot for a key that is not in use.
func (all slots) find(key Key) *slot {
	if block := all[key/blockSize]; block != nil {
		return &block[key%blockSize]
	}
	return nil
}

func (all slots) get(key Key) *slot {
	block := all[key/blockSize]
	if block == nil {
		block = new([blockSize]slot)
		all[key/blockSize] = block
	}
	return &block[key%blockSize]
}

// release frees the block of a key if none of its slots is in use.
func (all slots) release(key Key) {
	block := all[key/blockSize]
	for i := range block {
		if block[i].element != nil || block[i].parent != nil {
			return
		}
	}
	delete(all, key/blockSize)
}
