package ax

import "slices"

// Unveiled returns the tab as it would be if no modal dialog hid a part of it, in a
// mirror of its own, with the change that filled that mirror. Elements keep their keys.
// It takes the captures of the last patch, and returns nil if none of them holds what a dialog hides.
func (m *Mirror) Unveiled(captures []*Capture) (*Mirror, *Change) {
	if !slices.ContainsFunc(captures, func(c *Capture) bool { return c.unveiled != nil }) {
		return nil, nil
	}
	whole := make([]*Capture, len(captures))
	for i, c := range captures {
		whole[i] = &Capture{Doc: c.Doc}
		for _, rec := range c.unveiled { // A patch changes the elements that it is given.
			whole[i].records = append(whole[i].records, record{rec.asCaptured(), rec.kids})
		}
		if c.unveiled == nil { // It may be that of a frame behind the dialog.
			whole[i].records = appendRecords(nil, m.slots.find(NewKey(c.Doc, 0)), map[*slot]bool{})
		}
	}
	unveiled := NewMirror()
	return unveiled, unveiled.Patch(whole)
}

// appendRecords appends a record of an element and of each descendant in its document.
func appendRecords(records []record, s *slot, seen map[*slot]bool) []record {
	if s == nil || s.element == nil || seen[s] {
		return records
	}
	seen[s] = true // A faulty capture may hold a cycle.
	rec := record{Element: s.element.asCaptured()}
	for _, kid := range s.kids {
		switch {
		case kid == nil:
			rec.kids = append(rec.kids, 0)
		case kid.element != nil:
			rec.kids = append(rec.kids, kid.element.Key)
			if kid.element.Key.Doc() == rec.Key.Doc() {
				records = appendRecords(records, kid, seen)
			}
		}
	}
	return append(records, rec)
}
