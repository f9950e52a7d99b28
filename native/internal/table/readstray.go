package table

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/tabdelta/tabdelta/core"
)

// CheckRecords refuses a sheet whose first row gives units or whose last row gives totals. Steps would take either for a record.
func (t *Table) CheckRecords() error {
	const minRecords = 2
	last := len(t.Rows) - 1
	switch {
	case last < minRecords:
	case givesUnits(t.Rows[0], &Table{Headers: t.Headers, Rows: t.Rows[1:]}):
		return fmt.Errorf("row 1 has only units, such as %s; remove it, or move it down if it is a record", core.Quote(firstText(t.Rows[0]), 40))
	case givesTotals(t.Rows[last], &Table{Headers: t.Headers, Rows: t.Rows[:last]}):
		return fmt.Errorf("its last row, %s, adds up the others; remove it, or move it up if it is a record", core.Quote(firstText(t.Rows[last]), 40))
	}
	return nil
}

func firstText(row []string) string {
	return row[slices.IndexFunc(row, func(cell string) bool { return cell != "" })]
}

// givesUnits matches a row whose only texts have no digit and stand above numbers.
func givesUnits(row []string, rest *Table) bool {
	if !slices.Contains(row, "") || strings.ContainsFunc(strings.Join(row, ""), unicode.IsDigit) {
		return false
	}
	units := 0
	for i, column := range rest.Columns() {
		switch {
		case row[i] == "":
		case column.Numeric:
			units++
		default:
			return false
		}
	}
	return units > 0
}

// givesTotals matches a row with nothing but sums and one label, which says "total" or leaves out what every record has.
func givesTotals(row []string, rest *Table) bool {
	sums, labels, isUnlike := 0, 0, false
	for i, column := range rest.Columns() {
		switch cell := row[i]; {
		case cell == "":
			isUnlike = isUnlike || !slices.ContainsFunc(rest.Rows, func(record []string) bool { return record[i] == "" })
		case column.Numeric && !isCount(cell, rest) && isSum(cell, rest.Rows, i, column.Mark):
			sums++
		default:
			labels++
			isUnlike = isUnlike || core.MayLabelTotals(cell)
		}
	}
	return sums > 0 && labels <= 1 && isUnlike
}

// isCount matches the number of the row after some, since the ids 1 and 2 add up to 3.
func isCount(cell string, above *Table) bool {
	return cell == strconv.Itoa(len(above.Rows)+1)
}

// isSum says whether a cell is the sum of a column, to a cent, and is not just zero.
func isSum(cell string, rows [][]string, column int, mark byte) bool {
	total, isNumber := Number(cell, mark)
	sum := 0.0
	for _, row := range rows {
		value, _ := Number(row[column], mark) // A blank cell adds nothing.
		sum += value
	}
	return isNumber && total != 0 && math.Abs(total-sum) < 0.011
}
