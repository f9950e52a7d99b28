package parts

import (
	"math"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

const (
	// Totals are expected in this many rows at a table's end. Those rows are judged anew when more come.
	lastRows = 3
	// A row is compared with at most this many above it.
	maxSummedRows = 1000
)

// totalSigns are what sets a row apart from the record above it.
type totalSigns struct {
	// isMarked is its class, standsOut a first text that is bold or a header, and hasGaps a column that it leaves empty.
	isMarked, standsOut, spans, hasGaps bool
}

// isTotal needs two signs, since a customer may be called Total. They are the label, the look, and figures that add up.
func (j *rowJudge) isTotal(at int, filled []placedCell) bool {
	if len(filled) == 0 || j.width < 2 {
		return false
	}
	figures := filled
	if _, isFigure := words.RoughNumber(filled[0].text); !isFigure {
		figures = filled[1:]
	}
	if len(figures) == 0 {
		return false
	}
	s, label := j.totalSigns(at, filled[0]), words.TotalLabelOf(filled[0].text)
	isLast, isOnlyLabel := at == len(j.rows)-1, !strings.Contains(filled[0].text, " ")
	switch {
	case label == words.NoTotal:
		return s != totalSigns{} && areFigures(figures) && j.isUnlabelledTotal(at, s, figures, len(figures) == len(filled))
	case !areFigures(figures):
		return s.isMarked || s.spans && s.standsOut || label == words.SurelyTotal && (s.spans || s.standsOut) || s.hasGaps && j.compareWithSums(at, figures).addsUp
	case label == words.SurelyTotal, s.isMarked, s.standsOut, s.spans, s.hasGaps && isLast && isOnlyLabel:
		return true
	}
	sums := j.compareWithSums(at, figures)
	return sums.addsUp || s.hasGaps && sums.repeatsOne || sums.exceeds && (isLast && isOnlyLabel || s.hasGaps && at >= len(j.rows)-lastRows)
}

// isUnlabelledTotal judges a row of figures whose first text, if it has one, is no known label.
func (j *rowJudge) isUnlabelledTotal(at int, s totalSigns, figures []placedCell, hasNoText bool) bool {
	isLast := at == len(j.rows)-1
	// The lines for tax and shipping follow a subtotal.
	if s.isMarked && (s.hasGaps || isLast) || s.spans && (s.standsOut || at > 0 && j.rows[at-1].kind == totalRow) {
		return true
	}
	return (s.standsOut || s.spans || s.hasGaps && hasNoText && isLast) && j.compareWithSums(at, figures).addsUp
}

func (j *rowJudge) totalSigns(at int, first placedCell) (s totalSigns) {
	row, before := &j.rows[at], j.recordBefore(at)
	s.spans = len(row.cells) < j.width && slices.ContainsFunc(row.cells, func(cell placedCell) bool { return cell.ColSpan > 1 && !cell.fromAbove })
	if before == nil {
		s.standsOut = s.spans && headsRow(first.Element)
		return s
	}
	above := cellAt(before.cells, int(first.at))
	s.standsOut = headsRow(first.Element) && (above == nil || !headsRow(above.Element))
	s.isMarked = row.Has(ax.Totals) && !before.Has(ax.Totals)
	s.hasGaps = slices.ContainsFunc(before.cells, func(cell placedCell) bool { return cell.content&hasText != 0 && textAt(row.cells, int(cell.at)) == "" })
	return s
}

// recordBefore returns the nearest record above a row, or nil.
func (j *rowJudge) recordBefore(at int) *readRow {
	for i := at - 1; i >= max(0, at-sampleRows); i-- {
		if j.rows[i].kind == recordRow {
			return &j.rows[i]
		}
	}
	return nil
}

func headsRow(cell *ax.Element) bool {
	return cell.Role == "columnheader" || cell.Role == "rowheader" || isBold(cell)
}

func areFigures(cells []placedCell) bool {
	return !slices.ContainsFunc(cells, func(cell placedCell) bool {
		_, isFigure := words.RoughNumber(cell.text)
		return !isFigure && words.HasWords(cell.text)
	})
}

// sumsMatch says how figures compare with the records above them.
type sumsMatch struct {
	// addsUp says that they are the sums of several, exceeds that they are more, and repeatsOne that they are those of a group's only record.
	addsUp, exceeds, repeatsOne bool
}

// compareWithSums goes by most of the figures, since one may be an average, and another fit by chance.
func (j *rowJudge) compareWithSums(at int, figures []placedCell) sumsMatch {
	var columns, addUp, exceed, repeat int
	for _, cell := range figures {
		figure, isFigure := words.RoughNumber(cell.text)
		if !isFigure || figure == 0 {
			continue
		}
		columns++
		switch match := j.compareWithSum(at, int(cell.at), figure); {
		case match.addsUp:
			addUp++
		case match.repeatsOne:
			repeat++
		case match.exceeds:
			exceed++
		}
	}
	return sumsMatch{addsUp: 2*addUp > columns, exceeds: 2*(addUp+exceed) > columns, repeatsOne: 2*repeat > columns}
}

// compareWithSum tries the records back to the start of each group, and of the table.
func (j *rowJudge) compareWithSum(at, column int, figure float64) (match sumsMatch) {
	const rounding = 0.011
	sum, count := 0.0, 0
	for i := at - 1; i >= max(0, at-maxSummedRows); i-- {
		if value, isFigure := words.RoughNumber(textAt(j.rows[i].cells, column)); j.rows[i].kind == recordRow && isFigure && value != 0 {
			sum, count = sum+value, count+1
		}
		startsGroup := i == 0 || !j.rows[i-1].isRecord() || j.rows[i-1].section != j.rows[i].section
		if startsGroup && math.Abs(sum-figure) < rounding {
			return sumsMatch{addsUp: count > 1, repeatsOne: count == 1}
		}
	}
	return sumsMatch{exceeds: count > 1 && figure > sum}
}
