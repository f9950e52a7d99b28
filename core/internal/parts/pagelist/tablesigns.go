package pagelist

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// rowSigns are what sets a row apart from a record of its table.
type rowSigns struct {
	// isNamedTotal and isNamedGroup are its classes, and standsOut is a first text that is bold or a header.
	isNamedTotal, isNamedGroup, standsOut, spans bool
	// lacksID says that it has only words in a column where the record has digits.
	lacksID bool
	// gaps counts the columns that it leaves empty.
	gaps int
}

// looksApart leaves out the signs that any record may have.
func (s rowSigns) looksApart() bool {
	return s.isNamedTotal || s.isNamedGroup || s.standsOut || s.spans
}

// signsOf compares a row, whose first text is given, with a record. That may be nil.
func (j *rowJudge) signsOf(row *readRow, first placedCell, record *readRow) (s rowSigns) {
	s.spans = len(row.cells) < j.width && slices.ContainsFunc(row.cells, func(cell placedCell) bool { return cell.ColSpan > 1 && !cell.fromAbove })
	if record == nil {
		s.standsOut = s.spans && headsRow(first.Element)
		return s
	}
	usual := cellAt(record.cells, int(first.at))
	s.standsOut = headsRow(first.Element) && (usual == nil || !headsRow(usual.Element))
	s.lacksID = usual != nil && strings.ContainsAny(usual.text, "0123456789") && !strings.ContainsAny(first.text, "0123456789")
	if row.Tag() != record.Tag() {
		added := words.RolesOfClasses(row.Tag().Classes) &^ words.RolesOfClasses(record.Tag().Classes)
		s.isNamedTotal, s.isNamedGroup = added&(words.OfTotals|words.OfSummary) != 0, added&(words.OfGroup|words.OfHeader) != 0
	}
	for _, cell := range record.cells {
		if own := cellAt(row.cells, int(cell.at)); cell.content&hasText != 0 && (own == nil || own.text == "") {
			s.gaps++
		}
	}
	return s
}

// usualRecord returns the nearest record above a row, or else the fullest and plainest of the next rows. It may be nil.
func (j *rowJudge) usualRecord(at int) (record *readRow) {
	// Groups may lie this deep within each other.
	const maxLevels = 4
	for i := at - 1; i >= max(0, at-sampleRows); i-- {
		if j.rows[i].kind == recordRow {
			return &j.rows[i]
		}
	}
	best := 0
	for i := at + 1; i <= at+maxLevels; i++ {
		row := j.lookAhead(at, i)
		if row == nil || row.inFoot {
			break
		}
		filled := row.filled()
		score := 2 * len(filled)
		if score > 0 && headsRow(filled[0].Element) {
			score--
		}
		if score > best {
			record, best = row, score
		}
	}
	return record
}

// lookAhead returns a later row, or nil past the end, and notes that the kind of the row at rests on it.
func (j *rowJudge) lookAhead(at, later int) *readRow {
	j.rows[at].restsOn = max(j.rows[at].restsOn, later)
	if later >= len(j.rows) {
		return nil
	}
	return &j.rows[later]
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
