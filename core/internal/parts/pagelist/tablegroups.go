package pagelist

import (
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// headsGroup matches a row with a text and at most figures beside it that is about the records below.
// No word says so, and a record may be bold or have an empty cell, so it takes two signs.
func (j *rowJudge) headsGroup(at int, filled []placedCell) bool {
	if len(filled) == 0 || j.width < 2 || !areFigures(filled[1:]) {
		return false
	}
	row, record := &j.rows[at], j.usualRecord(at)
	s := j.signsOf(row, filled[0], record)
	above := j.groupSignsAbove(at)
	// A table that has groups starts with one.
	mayStart := at == 0 || above != rowSigns{} || !j.rows[at-1].isRecord()
	var isGroup bool
	switch {
	case record == nil:
	case s.looksApart() && s == above:
		isGroup = true
	case len(filled) == 1:
		isGroup = s.gaps > 0 && (s.isNamedGroup || s.standsOut && mayStart)
	case s.isNamedGroup && (s.spans || s.standsOut && s.gaps > 0):
		isGroup = true
	case s.looksApart() || mayStart && (s.gaps > 0 || s.lacksID) || at == 0 && words.TotalLabelOf(filled[0].text) != words.NoTotal:
		isGroup = j.sumsRowsBelow(at, s, filled, record, mayStart)
	}
	if isGroup {
		row.groupSigns = s
	}
	return isGroup
}

// groupSignsAbove returns the signs of the last title of a group, or none.
func (j *rowJudge) groupSignsAbove(at int) rowSigns {
	if at == 0 {
		return rowSigns{}
	}
	return j.rows[at-1].groupSigns
}

func (j *rowJudge) sumsRowsBelow(at int, s rowSigns, filled []placedCell, record *readRow, mayStart bool) bool {
	isApart := func(row *readRow) bool {
		cells := row.filled()
		if len(cells) < 2 || row.inFoot {
			return true
		}
		other := j.signsOf(row, cells[0], record)
		return other.looksApart() || other == s && s != rowSigns{} || words.TotalLabelOf(cells[0].text) == words.SurelyTotal
	}
	sums := compareWithSums(filled[1:], j.rowsBelow(at, isApart))
	switch {
	case s.looksApart():
		return sums.addsUp && (mayStart || sums.isBeyondChance()) || sums.repeatsOne && mayStart && (s.gaps > 0 || s.spans || s.isNamedGroup)
	case s.gaps > 0 && s.lacksID, s == j.groupSignsAbove(at) && s != rowSigns{}:
		return sums.addsUp || sums.repeatsOne
	}
	return sums.isBeyondChance() || sums.addsUp && words.TotalLabelOf(filled[0].text) != words.NoTotal
}
