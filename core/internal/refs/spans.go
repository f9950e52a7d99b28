package refs

import (
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// cellsFromAbove returns the cells of earlier rows that are a part of the record too.
func (s subject) cellsFromAbove() []*parts.Place {
	if s.record.Top == nil {
		return nil
	}
	return s.record.Top.CellsFromAbove()
}

// spans wants the same names in the cells that reach into the control's row.
func (c Comparison) spans(was, is subject) string {
	read := func(s subject) (text words.Passage) {
		for _, cell := range s.cellsFromAbove() {
			text += parts.Area{Top: cell}.Read(cell, c.Written.field) + words.Passage(words.CellBreak)
		}
		return text
	}
	old, fresh := read(was), read(is)
	if old.IsBlank() || fresh.IsBlank() || words.ReadRecord(old).Name() == words.ReadRecord(fresh).Name() {
		return ""
	}
	return moved(old, fresh)
}
