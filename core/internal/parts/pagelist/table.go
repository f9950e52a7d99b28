package pagelist

import (
	"cmp"
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/parts/cardlist"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// Table is the rows of a table or a grid, before their cells are read.
type Table struct {
	*ax.Element
	// head has the rows that the markup makes headers, and body the others in the order of their indexes.
	head, body []tableRow
	// strayChars is the length of the text that lies in no row.
	strayChars int
	isBusy     bool
	// hasInnerTables says that its header or its body is a table of its own.
	hasInnerTables bool
	// hasBlockRows says that only the header is marked up as a table.
	hasBlockRows bool
}

// tableRow is a row and where it stands.
type tableRow struct {
	*ax.Element
	// index is zero unless the markup numbers the rows in a way that can be trusted.
	index int
	// section is the key of its parent, beyond which no cell spans.
	section        ax.Key
	inHead, inFoot bool
}

// TableOf returns the table that an element is, or nil. Rows with no table around them make one too.
func TableOf(e *ax.Element) *Table {
	if !parts.IsTable(e) && !slices.ContainsFunc(e.Kids, func(k ax.Kid) bool { return k.El != nil && k.El.Role == "row" }) {
		return nil
	}
	t := &Table{Element: e, isBusy: parts.IsMarkedBusy(e)}
	parts.VisitRows(e, 0, t.take)
	count := countHeadRows(t.body)
	t.head, t.body = t.body[:count], t.body[count:]
	if count == 0 {
		t.findHeadAtEnds()
	}
	t.unwrapBody()
	orderRows(t.body)
	return t
}

// unwrapBody takes the rows of a table that fills the only cell under the header, as one does that scrolls by itself.
func (t *Table) unwrapBody() {
	if len(t.head) == 0 || len(t.body) != 1 || !parts.IsOneCell(t.body[0].Element) || parts.IsOneCell(t.head[0].Element) {
		return
	}
	e := t.body[0].Element
	for !parts.IsTable(e) && len(cardlist.FilledKids(e)) == 1 && !parts.HasBareText(e.Kids) {
		e = cardlist.FilledKids(e)[0]
	}
	if !parts.IsTable(e) {
		return
	}
	if inner := TableOf(e); len(inner.head) == 0 && inner.widestRow() > 1 {
		t.body = inner.body
	}
}

func (t *Table) take(parent *ax.Element, at int, around ax.Flags) (goesIn bool) {
	switch k := parent.Kids[at]; {
	case k.El == nil:
		t.strayChars += len(k.Text)
		t.isBusy = t.isBusy || words.SaysLoading(k.Text)
	case k.El.Role == "row":
		t.body = slices.Grow(t.body, len(parent.Kids)-at)
		t.body = append(t.body, tableRow{Element: k.El, index: k.El.Index, section: parent.Key, inHead: around&ax.Head != 0, inFoot: around&ax.Footer != 0})
	case parts.IsTable(k.El) && !t.hasInnerTables && len(t.body) > 0 && !holdsHeaders(t.body[len(t.body)-1]) && !t.body[len(t.body)-1].inHead:
		return false // It has the details of the record above it.
	default:
		t.isBusy = t.isBusy || parts.IsMarkedBusy(k.El)
		t.hasInnerTables = t.hasInnerTables || parts.IsTable(k.El)
	}
	return true
}

// countHeadRows counts the first rows that make the header.
func countHeadRows(rows []tableRow) (count int) {
	first := rows[:min(len(rows), 2*parts.MaxHeaderRows)]
	// Some pages leave the header's section open, and all their rows are then in it.
	isLeftOpen := len(rows) > 2 && rows[len(rows)-1].inHead
	for count < len(first) && first[count].inHead && (count == 0 || !isLeftOpen || holdsHeaders(first[count]) || first[count].Chars == 0) {
		count++
	}
	if count > 0 {
		return count
	}
	if startsWithBoldGroups(first) {
		return 2
	}
	// A title, or a row that only holds the widths of the columns, may stand ahead of the header.
	isFull := func(row tableRow) bool { return row.Chars > 0 && len(parts.Cells(row.Element)) > 1 }
	if count = slices.IndexFunc(first[:min(len(first), parts.MaxHeaderRows)], isFull) + 1; count == 0 || !holdsHeaders(first[count-1]) {
		count = 0
	}
	for count < len(first) && holdsHeaders(first[count]) && (count == 0 || continuesHead(first[count-1], first[count])) {
		count++
	}
	return count
}

// startsWithBoldGroups matches two rows of plain cells in bold, the first of which groups the columns that the second names.
func startsWithBoldGroups(rows []tableRow) bool {
	return len(rows) > 2 && isBold(rows[0].Element) && isBold(rows[1].Element) && !isBold(rows[2].Element) &&
		!holdsHeaders(rows[0]) && spansColumns(rows[0]) && len(parts.Cells(rows[0].Element)) > 1 && namesColumns(rows[1])
}

// namesColumns matches a row of several cells that each have a name, but perhaps for the first.
func namesColumns(row tableRow) bool {
	cells := parts.Cells(row.Element)
	isOther := func(cell *ax.Element) bool { return !words.MayHeadColumn(cell.Text(parts.ShortText, nil)) }
	return len(cells) > 1 && !row.HoldsField && !slices.ContainsFunc(cells[1:], isOther)
}

// findHeadAtEnds takes a first or last row for the header by its class. A grid may put the header last, so that it is drawn on top.
func (t *Table) findHeadAtEnds() {
	isNamedHeader := func(row tableRow) bool { return words.RolesOfClasses(row.Tag().Classes)&words.OfHeader != 0 }
	last := len(t.body) - 1
	if last < 0 {
		return
	}
	for _, at := range []int{0, last} {
		row, others := t.body[at], t.body[1:]
		if at > 0 {
			others = t.body[:last]
		}
		width := len(parts.Cells(row.Element))
		// A list of groups has such a row in each.
		isUnlike := func(other tableRow) bool {
			return isNamedHeader(other) || holdsHeaders(other) || len(parts.Cells(other.Element)) > width
		}
		isApart := at > 0 && holdsHeaders(row) && row.section != t.body[0].section && t.Tag().Name != "table"
		if (isNamedHeader(row) || isApart) && width > 1 && !row.inFoot && !slices.ContainsFunc(others[:min(len(others), sampleRows)], isUnlike) {
			t.head, t.body = []tableRow{row}, others
			return
		}
	}
}

// continuesHead says whether a row of headers belongs with the one above it. It may also be the title of a group.
func continuesHead(above, row tableRow) bool {
	cells := parts.Cells(row.Element)
	return cells[0].Index > 0 || spansRows(above) || len(cells) > 1 && (spansColumns(above) || row.Chars == above.Chars || namesColumns(row))
}

func holdsHeaders(row tableRow) bool { return !row.inFoot && parts.HoldsHeaders(row.Element) }

func spansRows(row tableRow) bool {
	return slices.ContainsFunc(parts.Cells(row.Element), func(cell *ax.Element) bool { return cell.RowSpan > 1 })
}

func spansColumns(row tableRow) bool {
	return slices.ContainsFunc(parts.Cells(row.Element), func(cell *ax.Element) bool { return cell.ColSpan > 1 })
}

// cellsFitting returns the cells of a row that should have a certain number. A cell
// that is invisible has no role, but keeps its column.
func cellsFitting(row *ax.Element, width int) []*ax.Element {
	cells := parts.Cells(row)
	isOther := func(k ax.Kid) bool {
		return k.El == nil || k.El.ColSpan > 1 || k.El.Index > 0 || !k.El.Is(ax.Cell) && (k.El.Role != "" || parts.MarkedCells(k.El) != nil)
	}
	if len(cells) >= width || len(row.Kids) != width || slices.ContainsFunc(row.Kids, isOther) {
		return cells
	}
	cells = cells[:0]
	for _, k := range row.Kids {
		cells = append(cells, k.El)
	}
	return cells
}

// orderRows puts the numbered rows in the order of their numbers, or else takes those away.
func orderRows(rows []tableRow) {
	last, rises, isGuessed, hasGaps := 0, true, false, false
	for _, row := range rows {
		if row.index > 0 {
			rises, hasGaps = rises && row.index > last, hasGaps || last > 0 && row.index != last+1
			last, isGuessed = row.index, isGuessed || row.Has(ax.GuessedIndex)
		}
	}
	if rises && (!isGuessed || !hasGaps) {
		return
	}
	numbered := slices.DeleteFunc(slices.Clone(rows), func(row tableRow) bool { return row.index == 0 })
	slices.SortFunc(numbered, func(a, b tableRow) int { return cmp.Compare(a.index, b.index) })
	// Sections that each count from 1 say nothing of a row's place in the whole.
	repeats := len(slices.CompactFunc(slices.Clone(numbered), func(a, b tableRow) bool { return a.index == b.index })) < len(numbered)
	for i := range rows {
		switch {
		case isGuessed || repeats:
			rows[i].index = 0
		case rows[i].index > 0:
			rows[i], numbered = numbered[0], numbered[1:]
		}
	}
}

// AreNumbered says whether each of some cards has an index of its own that can be trusted.
func AreNumbered(cards []*ax.Element) bool {
	if slices.ContainsFunc(cards, func(e *ax.Element) bool { return e.Index == 0 }) {
		return false
	}
	rows := make([]tableRow, len(cards))
	for i, e := range cards {
		rows[i] = tableRow{Element: e, index: e.Index}
	}
	orderRows(rows)
	return len(rows) > 0 && rows[0].index > 0
}

// placedCell is a cell in the columns from at up to end, counted from zero.
type placedCell struct {
	*ax.Element
	text      string
	at, end   int32
	content   cellContent
	fromAbove bool
	// rowsLeft counts the rows below that it reaches into.
	rowsLeft int32
}

// placeCells lays out a row's cells, and those of the row above that reach into it, in the order of their columns.
func placeCells(cells []*ax.Element, above []placedCell, byIndex bool) []placedCell {
	if byIndex && !slices.ContainsFunc(cells, func(cell *ax.Element) bool { return cell.Index == 0 }) {
		slices.SortStableFunc(cells, func(a, b *ax.Element) int { return cmp.Compare(a.Index, b.Index) })
	}
	if !slices.ContainsFunc(above, func(cell placedCell) bool { return cell.rowsLeft > 0 }) {
		above = nil
	}
	placed := make([]placedCell, 0, len(cells))
	var next int32
	carryUpTo := func(column int32) int32 {
		for ; len(above) > 0 && (above[0].at <= column || above[0].rowsLeft == 0); above = above[1:] {
			if cell := above[0]; cell.rowsLeft > 0 {
				cell.rowsLeft, cell.fromAbove = cell.rowsLeft-1, true
				placed, column = append(placed, cell), max(column, cell.end)
			}
		}
		return column
	}
	for _, cell := range cells {
		if byIndex && cell.Index > 0 {
			next = max(next, int32(min(cell.Index-1, parts.MaxColumns)))
			// A grid may draw a cell though one from above covers it.
			if i := slices.IndexFunc(above, func(c placedCell) bool { return c.rowsLeft > 0 && c.at <= next && next < c.end }); i >= 0 {
				above = slices.Concat(above[:i], above[i+1:])
			}
		}
		at := carryUpTo(next)
		next = min(at+int32(min(max(cell.ColSpan, 1), parts.MaxColumns)), parts.MaxColumns+1)
		placed = append(placed, placedCell{Element: cell, at: at, end: next, rowsLeft: int32(max(cell.RowSpan-1, 0))})
	}
	carryUpTo(parts.MaxColumns)
	return placed
}

// cellAt returns the cell that covers a column, or nil.
func cellAt(cells []placedCell, column int) *placedCell {
	if column < len(cells) && int(cells[column].at) == column {
		return &cells[column]
	}
	i, _ := slices.BinarySearchFunc(cells, column, func(cell placedCell, column int) int { return cmp.Compare(int(cell.end)-1, column) })
	if i == len(cells) || int(cells[i].at) > column {
		return nil
	}
	return &cells[i]
}

// textAt returns the text of a column. A cell that spans several has it in the first alone, so that no sum counts it twice.
func textAt(cells []placedCell, column int) string {
	if cell := cellAt(cells, column); cell != nil && int(cell.at) == column {
		return cell.text
	}
	return ""
}
