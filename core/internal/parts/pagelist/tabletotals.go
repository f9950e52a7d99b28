package pagelist

import (
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/words"
)

// Totals are expected in this many rows at a table's end. Those rows are judged anew when more come.
const lastRows = 3

// isTotal needs two signs, since a customer may be called Total. They are the label, the look, and figures that add up.
func (j *rowJudge) isTotal(at int, filled []placedCell) bool {
	if len(filled) == 0 || j.width < 2 {
		return false
	}
	figures := filled
	if _, isFigure := words.RoughNumber(filled[0].text); !isFigure {
		figures = filled[1:]
	}
	label := words.TotalLabelOf(filled[0].text)
	if len(figures) == 0 || label == words.NoTotal && !areFigures(figures) {
		return false
	}
	s := j.signsOf(&j.rows[at], filled[0], j.usualRecord(at))
	switch {
	case label == words.NoTotal:
		return j.isUnlabelledTotal(at, s, figures, len(figures) == len(filled))
	case s.isNamedTotal, s.spans && s.standsOut, label == words.SurelyTotal && (s.spans || s.standsOut):
		return true
	case !areFigures(figures):
		sums := compareWithSums(figures, j.rowsAbove(at))
		return sums.isBeyondChance() || sums.addsUp && (s.gaps > 0 || s.lacksID || s.looksApart())
	}
	return label == words.SurelyTotal || s.spans || j.isLabelledTotal(at, s, figures, !strings.Contains(filled[0].text, " "))
}

// isLabelledTotal judges a row of figures after such as "Total". With more words, as in "Total Energies", it takes more signs.
func (j *rowJudge) isLabelledTotal(at int, s rowSigns, figures []placedCell, isOneWord bool) bool {
	isLast, hasGaps := at == len(j.rows)-1, s.gaps > 0
	if isOneWord && (hasGaps && s.standsOut || isLast && (hasGaps || s.standsOut)) || (s.standsOut || hasGaps) && (s.lacksID || j.followsTotal(at)) {
		return true
	}
	sums := compareWithSums(figures, j.rowsAbove(at))
	isNearEnd := at >= len(j.rows)-lastRows
	switch {
	case sums.addsUp:
		return true
	case sums.repeatsOne:
		return hasGaps || s.standsOut
	case isOneWord:
		return sums.exceeds && (isLast || s.standsOut || hasGaps && isNearEnd)
	}
	return isNearEnd && (s.standsOut && hasGaps || sums.exceeds && (s.standsOut || s.gaps > 1))
}

// isUnlabelledTotal judges a row of figures whose first text, if it has one, is no known label.
func (j *rowJudge) isUnlabelledTotal(at int, s rowSigns, figures []placedCell, hasNoText bool) bool {
	// A last row that looks like any other must be the sum of this many.
	const minPlainRecords = 4
	isLast, hasGaps := at == len(j.rows)-1, s.gaps > 0
	// The lines for tax and shipping follow a subtotal.
	if s.isNamedTotal && (hasGaps || isLast || s.spans) || s.spans && (s.standsOut || j.followsTotal(at)) {
		return true
	}
	if !s.looksApart() && !hasGaps && !s.lacksID && !isLast {
		return false
	}
	sums := compareWithSums(figures, j.rowsAbove(at))
	switch {
	case s.looksApart():
		return sums.addsUp || sums.repeatsOne && hasGaps
	case hasGaps && (s.lacksID || hasNoText && isLast):
		return sums.addsUp || sums.repeatsOne && s.lacksID && j.followsTotal(at-1)
	case hasGaps || s.lacksID:
		return sums.isBeyondChance()
	}
	return sums.isBeyondChance() && (sums.hasCount || sums.records >= minPlainRecords)
}

func (j *rowJudge) followsTotal(at int) bool { return at > 0 && j.rows[at-1].kind == totalRow }
