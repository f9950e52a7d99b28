package pagelist

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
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
	// groupSigns are those of the last title of a group up to it, and restsOn is the last row below that decided its kind.
	groupSigns rowSigns
	restsOn    int
}

func (r *readRow) isRecord() bool { return r.kind <= loadingRow }

func (r *readRow) content() (content cellContent) {
	for _, cell := range r.cells {
		content |= cell.content
	}
	return content
}

// filled returns the cells that have a text. It leaves out those that reach in from above, and those with only a selection box or an icon's button.
func (r *readRow) filled() []placedCell {
	isBlank := func(cell placedCell) bool {
		return cell.fromAbove || cell.text == "" || cell.content == 0 && cell.Chars == 0 && (cell.at == 0 || !cell.HoldsField)
	}
	if !slices.ContainsFunc(r.cells, isBlank) {
		return r.cells
	}
	return slices.DeleteFunc(slices.Clone(r.cells), isBlank)
}

func isCollapsed(e *ax.Element) bool {
	_, isCollapsed := e.Attr("collapsed")
	return isCollapsed
}

// isToggle matches what opens and closes something.
func isToggle(e *ax.Element) bool {
	_, isExpanded := e.Attr("expanded")
	return isExpanded || isCollapsed(e)
}

// hidesRows matches a closed row or control, but no closed menu.
func hidesRows(e *ax.Element) bool { return isCollapsed(e) && !e.Has(ax.Opener) && !e.IsField() }

// isClosedBranch matches a row of a tree that hides others. Its first cell, or a button in that, may say so for it.
func (r *readRow) isClosedBranch() bool {
	filled := r.filled()
	return isCollapsed(r.Element) || len(filled) > 0 && (hidesRows(filled[0].Element) || filled[0].Holds(hidesRows))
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
	row.groupSigns, row.restsOn = j.groupSignsAbove(at), 0
	filled := row.filled()
	switch {
	case row.inFoot:
		return totalRow
	case j.isLoading(row, filled):
		if len(row.cells) < 2 && row.index == 0 && j.width > 1 {
			return busyRow
		}
		return loadingRow
	case len(filled) == 0 && j.isBlank(row), j.head.isRepeatedIn(row.cells), j.isForm(at):
		return spacerRow
	case len(filled) > 0 && j.isTitle(row, filled):
		return titleRow
	case j.isTotal(at, filled):
		return totalRow
	case j.headsGroup(at, filled):
		return titleRow
	}
	return recordRow
}

func (j *rowJudge) isLoading(row *readRow, filled []placedCell) bool {
	if parts.IsMarkedBusy(row.Element) || slices.ContainsFunc(row.cells, func(cell placedCell) bool { return cell.Has(ax.Skeleton) }) {
		return true
	}
	if len(filled) > 0 {
		// A grid draws its pinned cell first.
		isBegun := j.drawsSomeColumns && j.width > 1 && len(row.cells) == 1 && row.cells[0].Index > 0 && row.cells[0].ColSpan == 0 && !isToggle(row.Element)
		return isBegun || !slices.ContainsFunc(filled, func(cell placedCell) bool { return !words.SaysLoading(cell.text) }) && (j.width > 1 || !words.IsWordByte(filled[0].text[len(filled[0].text)-1]))
	}
	if row.content()&hasSpinner != 0 {
		return true
	}
	// A record may well be blank in the columns that a wide grid is scrolled to.
	isWhole := !j.drawsSomeColumns || len(row.cells) < 2 || row.cells[0].at == 0 && row.cells[1].at == 1
	isSpacer := len(row.cells) == 1 && row.cells[0].ColSpan > 1
	return row.index > 0 && isWhole && !isSpacer && row.content()&hasEmptyField == 0
}

// isBlank says whether a row with no filled cell is no record. One that is numbered, or has a tick box, may be one.
func (j *rowJudge) isBlank(row *readRow) bool {
	hasState := slices.ContainsFunc(row.cells, func(cell placedCell) bool { return cell.text != "" && !cell.fromAbove })
	return len(row.cells) < max(min(j.width, 2), 1) || row.content()&hasEmptyField != 0 || row.index == 0 && !hasState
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
	isNotice := len(j.rows) == 1 && (words.IsEmptyState(first.text) || words.SaysLoadFailed(first.text))
	switch {
	case j.width < 2:
		return isNotice
	case len(filled) > 1:
		// The group of a tree grid gives its count, and may have sums beside it.
		return isToggle(row.Element) && endsInCount(first.text) && areFigures(filled[1:])
	case len(row.cells) == 1:
		return true
	}
	span := int(first.end - first.at)
	return span > 1 && 2*span >= j.width && !j.spansLikewise(row, first) || isToggle(row.Element) && j.width > 2 && !j.drawsSomeColumns || isNotice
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
