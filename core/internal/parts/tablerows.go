package parts

import (
	"math"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// rowKind says what a row of a table's body is.
type rowKind uint8

const (
	recordRow rowKind = iota
	// loadingRow stands in for a record.
	loadingRow
	// spacerRow is blank, a row of filters, or the header again.
	spacerRow
	// titleRow is the title of a group, the details of a record, or a notice such as "No data".
	titleRow
	// busyRow is a notice that records are coming.
	busyRow
	totalRow
)

// readRow is a row with its cells.
type readRow struct {
	tableRow
	cells []placedCell
	kind  rowKind
	// records counts those up to it, the loading ones too.
	records int
}

func (r *readRow) isRecord() bool { return r.kind <= loadingRow }

func (r *readRow) content() (content cellContent) {
	for _, cell := range r.cells {
		content |= cell.content
	}
	return content
}

// filled returns its own cells that say something, apart from selection boxes and buttons with only an icon.
func (r *readRow) filled() []placedCell {
	isBlank := func(cell placedCell) bool {
		return cell.fromAbove || cell.text == "" || cell.content == 0 && cell.Chars == 0 && (cell.at == 0 || !cell.HoldsField)
	}
	if !slices.ContainsFunc(r.cells, isBlank) {
		return r.cells
	}
	return slices.DeleteFunc(slices.Clone(r.cells), isBlank)
}

// isFolded says whether the row can be opened to show others.
func (r *readRow) isFolded() bool {
	_, isCollapsed := r.Attr("collapsed")
	return isCollapsed
}

func (r *readRow) opens() bool {
	_, isExpanded := r.Attr("expanded")
	return isExpanded || r.isFolded()
}

// rowJudge tells records from the other rows of one table.
type rowJudge struct {
	rows []readRow
	head *tableHead
	// width is how many cells a record has.
	width int
	// drawsSomeColumns says that a row has only the cells near the viewport.
	drawsSomeColumns bool
}

// kindAt judges a row. Those before it must have their kinds.
func (j *rowJudge) kindAt(at int) rowKind {
	row := &j.rows[at]
	filled := row.filled()
	switch {
	case row.inFoot:
		return totalRow
	case j.isLoading(row, filled):
		if len(row.cells) < 2 && row.index == 0 && j.width > 1 {
			return busyRow
		}
		return loadingRow
	case len(filled) == 0 && (row.index == 0 || len(row.cells) < min(j.width, 2) || row.content()&hasEmptyField != 0):
		if row.content()&hasEmptyField == 0 && slices.ContainsFunc(row.cells, func(cell placedCell) bool { return cell.text != "" }) && len(row.cells) >= j.width {
			return recordRow
		}
		return spacerRow
	case j.head.isRepeatedIn(row.cells) || j.isForm(at):
		return spacerRow
	case len(filled) > 0 && j.isTitle(row, filled):
		return titleRow
	case j.isTotal(at, filled):
		return totalRow
	}
	return recordRow
}

func (j *rowJudge) isLoading(row *readRow, filled []placedCell) bool {
	if isMarkedBusy(row.Element) || slices.ContainsFunc(row.cells, func(cell placedCell) bool { return cell.Has(ax.Skeleton) }) {
		return true
	}
	if len(filled) > 0 {
		// A grid draws its pinned cell first.
		isBegun := j.drawsSomeColumns && j.width > 1 && len(row.cells) == 1 && row.cells[0].Index > 0 && row.cells[0].ColSpan == 0 && !row.opens()
		return isBegun || !slices.ContainsFunc(filled, func(cell placedCell) bool { return !words.SaysLoading(cell.text) }) && (j.width > 1 || !words.IsWordByte(filled[0].text[len(filled[0].text)-1]))
	}
	if row.content()&hasSpinner != 0 {
		return true
	}
	// A record may well be blank in the columns that a wide grid is scrolled to.
	isWhole := !j.drawsSomeColumns || len(row.cells) < 2 || row.cells[0].at == 0 && row.cells[1].at == 1
	isSpacer := len(row.cells) == 1 && row.cells[0].ColSpan > 1
	return row.index > 0 && !row.Has(ax.GuessedIndex) && isWhole && !isSpacer && row.content()&hasEmptyField == 0
}

// isForm matches a row of filters, or the fields for a new record, among records that are written out.
func (j *rowJudge) isForm(at int) bool {
	row := &j.rows[at]
	if content := row.content(); content&hasText != 0 || content&(hasTyped|hasChosen|hasEmptyField) == 0 {
		return false
	}
	typed := 0
	for _, cell := range row.cells {
		if cell.content&hasTyped != 0 {
			typed++
		}
	}
	switch {
	case at > 0:
		return typed == 0 && (j.rows[at-1].content()&hasText != 0 || row.content()&hasChosen == 0)
	case len(j.rows) == 1:
		return typed == 0 && row.content()&hasEmptyField != 0
	}
	return j.rows[1].content()&hasText != 0 && (typed == 0 || 2*typed <= len(row.cells) && row.content()&hasEmptyField != 0)
}

func (j *rowJudge) isTitle(row *readRow, filled []placedCell) bool {
	first := filled[0]
	switch {
	case j.width < 2:
		return len(j.rows) == 1 && words.IsEmptyState(first.text)
	case len(filled) > 1:
		// The group of a tree grid gives its count, and may have sums beside it.
		return row.opens() && endsInCount(first.text) && areFigures(filled[1:])
	case len(row.cells) == 1:
		return true
	}
	span := int(first.end - first.at)
	return span > 1 && 2*span >= j.width && !j.spansLikewise(row, first) || row.opens() && j.width > 2 && !j.drawsSomeColumns ||
		len(j.rows) == 1 && words.IsEmptyState(first.text)
}

// spansLikewise says whether the header makes one column of those that a cell spans.
func (j *rowJudge) spansLikewise(row *readRow, cell placedCell) bool {
	return len(row.cells) >= j.width && j.head.isNamed(int(cell.at)) && !j.head.isNamed(int(cell.end)-1)
}

func endsInCount(text string) bool {
	rest, isBracketed := strings.CutSuffix(text, ")")
	before := strings.TrimRight(rest, "0123456789,.")
	return isBracketed && len(before) < len(rest) && strings.HasSuffix(before, "(")
}

func areFigures(cells []placedCell) bool {
	return !slices.ContainsFunc(cells, func(cell placedCell) bool {
		_, isFigure := words.RoughNumber(cell.text)
		return !isFigure && words.HasWords(cell.text)
	})
}

const (
	// Totals are looked for in this many rows at a table's end, whatever their label. Those rows are judged anew when more come.
	lastRows = 3
	// A row is compared with at most this many above it.
	maxSummedRows = 1000
)

// isTotal needs two signs, since a customer may be called Total. They are the label, the look, and figures that add up.
func (j *rowJudge) isTotal(at int, filled []placedCell) bool {
	if len(filled) == 0 || j.width < 2 {
		return false
	}
	row, figures := &j.rows[at], filled
	label := words.TotalLabelOf(filled[0].text)
	if _, isFigure := words.RoughNumber(filled[0].text); !isFigure {
		figures = filled[1:]
	}
	isLast := at >= len(j.rows)-lastRows
	spans := slices.ContainsFunc(row.cells, func(cell placedCell) bool { return cell.ColSpan > 1 && !cell.fromAbove }) && len(row.cells) < j.width
	if label == words.NoTotal && !isLast && !spans && !row.Has(ax.Totals) && len(filled) == len(row.cells) && !isBold(row.Element) || len(figures) == 0 {
		return false
	}
	before := j.recordBefore(at)
	isMarked := row.Has(ax.Totals) && before != nil && !before.Has(ax.Totals)
	standsOut := headsRow(filled[0].Element) && (before == nil && spans || before != nil && !headsRowAt(before, int(filled[0].at)))
	if !areFigures(figures) {
		return label != words.NoTotal && (isMarked || spans && standsOut) || label == words.SurelyTotal && (spans || standsOut)
	}
	if label == words.SurelyTotal || label == words.MayBeTotal && (spans || isMarked || standsOut) || spans && (standsOut || at > 0 && j.rows[at-1].kind == totalRow) {
		return true
	}
	hasGaps := before != nil && slices.ContainsFunc(before.cells, func(cell placedCell) bool { return cell.content&hasText != 0 && textAt(row.cells, int(cell.at)) == "" })
	if label == words.NoTotal {
		lacksKey := hasGaps && len(figures) == len(filled) && textAt(row.cells, 0) == ""
		return isMarked && (hasGaps || isLast) || (standsOut || spans || lacksKey) && j.compareWithSums(at, figures).equalsSeveral
	}
	sums := j.compareWithSums(at, figures)
	isExactly := !strings.Contains(filled[0].text, " ")
	return sums.equalsSeveral || (hasGaps || isLast && isExactly) && (sums.equalsOne || sums.exceedsSeveral) || hasGaps && isLast && isExactly && at == len(j.rows)-1 && sums.exceedsOne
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

func headsRowAt(row *readRow, column int) bool {
	cell := cellAt(row.cells, column)
	return cell != nil && headsRow(cell.Element)
}

// sumsMatch says how some figure of a row compares with the sum of one record above it, or of several.
type sumsMatch struct{ equalsOne, exceedsOne, equalsSeveral, exceedsSeveral bool }

// compareWithSums tries the records of the row's group, and all records.
func (j *rowJudge) compareWithSums(at int, figures []placedCell) (match sumsMatch) {
	const rounding = 0.011
	for _, cell := range figures {
		figure, isFigure := words.RoughNumber(cell.text)
		if !isFigure || figure == 0 {
			continue
		}
		sum, count := 0.0, 0
		for i := at - 1; i >= max(0, at-maxSummedRows); i-- {
			if j.rows[i].kind == recordRow {
				if value, isFigure := words.RoughNumber(textAt(j.rows[i].cells, int(cell.at))); isFigure && value != 0 {
					sum, count = sum+value, count+1
				}
			}
			if i == 0 || !j.rows[i-1].isRecord() || j.rows[i-1].section != j.rows[i].section {
				equals := math.Abs(sum-figure) < rounding
				match.equalsOne, match.equalsSeveral = match.equalsOne || equals && count == 1, match.equalsSeveral || equals && count > 1
			}
		}
		match.exceedsOne, match.exceedsSeveral = match.exceedsOne || figure > sum && count == 1, match.exceedsSeveral || figure > sum && count > 1
	}
	return match
}
