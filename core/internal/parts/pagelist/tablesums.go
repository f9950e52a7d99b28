package pagelist

import (
	"math"

	"github.com/tabdelta/tabdelta/core/internal/words"
)

// A row is compared with at most this many above or below it.
const maxSummedRows = 1000

// sumsMatch says how the figures of a row compare with a run of records.
type sumsMatch struct {
	// addsUp says that they are the sums of several, exceeds that they are more, and repeatsOne that they are those of a group's only record.
	addsUp, exceeds, repeatsOne bool
	// records counts those that add up, and columns the figures that do.
	records, columns int
	// isSmall says that each sum is a small whole number, and hasFraction that one is no whole number.
	isSmall, hasFraction bool
	// hasCount says that another figure, in a column of words, is the number of those records.
	hasCount bool
}

// isBeyondChance is false for 10, 20 and 30, which may as well be three prices.
func (m sumsMatch) isBeyondChance() bool {
	return m.addsUp && (m.hasCount || !m.isSmall && (m.records > 2 || m.columns > 1 || m.hasFraction))
}

// rowRun yields the rows that a figure may sum up, the nearest first. It yields nil at the end of each group.
type rowRun func(yield func(*readRow) bool)

// rowsAbove are the records back to the start of the table.
func (j *rowJudge) rowsAbove(at int) rowRun {
	return func(yield func(*readRow) bool) {
		for i := at - 1; i >= max(0, at-maxSummedRows); i-- {
			startsGroup := i == 0 || !j.rows[i-1].isRecord() || j.rows[i-1].section != j.rows[i].section
			if j.rows[i].kind == recordRow && !yield(&j.rows[i]) || startsGroup && !yield(nil) {
				return
			}
		}
	}
}

// rowsBelow are those on to the end of the table. They have no kinds yet, so isApart tells which are no records.
func (j *rowJudge) rowsBelow(at int, isApart func(*readRow) bool) rowRun {
	return func(yield func(*readRow) bool) {
		for i := at + 1; i <= at+maxSummedRows; i++ {
			row := j.lookAhead(at, i)
			isRecord := row != nil && !isApart(row)
			endsGroup := !isRecord || row.section != j.rows[i-1].section
			if endsGroup && !yield(nil) || row == nil || isRecord && !yield(row) {
				return
			}
		}
	}
}

// compareWithSums goes by most of the figures, since one may be an average, and another fit by chance.
func compareWithSums(figures []placedCell, rows rowRun) sumsMatch {
	const minLargeSum = 10
	all := sumsMatch{isSmall: true}
	var voters, exceed, repeat int
	count := 0.0
	for _, cell := range figures {
		figure, isFigure := words.RoughNumber(cell.text)
		if !isFigure || figure == 0 {
			continue
		}
		match := compareWithSum(figure, int(cell.at), rows)
		if match.records == 0 {
			count = figure
			continue
		}
		voters++
		switch {
		case match.addsUp:
			all.columns++
			all.records = max(all.records, match.records)
			all.hasFraction = all.hasFraction || figure != math.Trunc(figure)
			all.isSmall = all.isSmall && math.Abs(figure) < minLargeSum
		case match.repeatsOne:
			repeat++
		case match.exceeds:
			exceed++
		}
	}
	all.addsUp, all.exceeds, all.repeatsOne = 2*all.columns > voters, 2*(all.columns+exceed) > voters, 2*repeat > voters
	all.hasCount = all.addsUp && count == float64(all.records)
	return all
}

// compareWithSum tries the sum of a column at the end of each group.
func compareWithSum(figure float64, column int, rows rowRun) sumsMatch {
	// A sum that is past the figure after this many records, none of them negative, is given up. So is a column of words.
	const patience = 20
	const rounding = 0.011
	sum, count, seen, onlyRises := 0.0, 0, 0, true
	for row := range rows {
		if row == nil {
			if count > 0 && math.Abs(sum-figure) < rounding {
				return sumsMatch{addsUp: count > 1, repeatsOne: count == 1, records: count}
			}
			continue
		}
		seen++
		if value, isFigure := words.RoughNumber(textAt(row.cells, column)); isFigure && value != 0 {
			sum += value
			count++
			onlyRises = onlyRises && value > 0
		}
		if seen > patience && (count == 0 || onlyRises && sum > figure+rounding) {
			break
		}
	}
	return sumsMatch{exceeds: count > 1 && figure > sum, records: count}
}
