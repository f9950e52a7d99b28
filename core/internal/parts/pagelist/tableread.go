package pagelist

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// A reading has at most this many cells.
const maxCells = 4_000_000

// The reasons for which a table is not read.
var (
	ErrTooManyColumns = errors.New("the list has more than 1,000 columns")
	ErrTooManyCells   = errors.New("the list draws more than 4,000,000 cells at once")
	ErrUnplacedCells  = errors.New("the grid's rows have fewer cells than it has headers, and do not say which columns those are")
)

// TableReader reads one table as it changes, also over several pages. It reads again only
// the rows from the first that has changed. The zero value is ready.
type TableReader struct {
	// head is the last header that was drawn.
	head tableHead
	// hasRead says that it is settled whether a row of plain cells is the header.
	hasRead bool
	// withData and withLinks have the keys of the columns in which some cell has had those.
	withData, withLinks map[string]bool
	// rows are those of the last reading, and headRows its header.
	rows     []readRow
	headRows []tableRow
}

// TableColumn is a column of a reading.
type TableColumn struct {
	Key, Header string
	// Index is zero unless the markup numbers the columns.
	Index int

	at        int
	isAddress bool
}

// TableRecord is a row that holds a record, or stands in for one.
type TableRecord struct {
	*ax.Element
	// Place is the number that the markup gives it, or zero.
	Place   int
	Loading bool
	Cells   []string
}

// TableReading is what a table draws at one moment.
type TableReading struct {
	Title   string
	Columns []TableColumn
	// ColumnCount is zero if all columns are drawn.
	ColumnCount int
	// Unchanged counts the first records that are as in the last reading. Records has all but the first Kept of those, and Elements all.
	Unchanged, Kept int
	Records         []TableRecord
	Elements        []*ax.Element
	// SkippedRows and SkippedColumns have the indexes of what is drawn but left out.
	SkippedRows, SkippedColumns []int
	// Unread, if not nil, is a row that may hide records.
	Unread *ax.Element
	// Notice, if not nil, is a row that stands for records and does not say that there are none, such as an error's.
	Notice *ax.Element
	Busy   bool
}

// ForgetRows makes the next reading a whole one, and lets go of the page.
func (r *TableReader) ForgetRows() { r.rows, r.headRows = nil, nil }

// Read reads the table as it is now, and leaves out at most maxKept unchanged records.
// Unless address is nil, a column with links is followed by what that makes of them.
func (r *TableReader) Read(ctx context.Context, t *Table, maxKept int, address func(link *ax.Element) string) (reading TableReading, err error) {
	if r.withData == nil {
		r.withData, r.withLinks = map[string]bool{}, map[string]bool{}
	}
	body := r.takeHead(t)
	from := r.unchangedRows(body)
	former := slices.Clone(r.rows[from:])
	if err := r.placeRows(ctx, body, from); err != nil {
		r.ForgetRows()
		return reading, err
	}
	drawn, count := r.drawnColumns(t)
	if count > 0 && from > 0 { // Which cells a row lacks depends on all others.
		from, former = 0, nil
	}
	judge := rowJudge{rows: r.rows, head: &r.head, width: r.usualWidth(), drawsSomeColumns: count > 0}
	if err := r.judgeRows(ctx, &judge, from, drawn); err != nil {
		r.ForgetRows()
		return reading, err
	}
	for len(former) > 0 && from < len(r.rows) && former[0].tableRow == r.rows[from].tableRow && former[0].kind == r.rows[from].kind {
		from, former = from+1, former[1:]
	}
	reading = TableReading{Title: r.head.title, ColumnCount: count, Busy: t.isBusy}
	reading.Columns, reading.SkippedColumns = r.columns(drawn, r.rows[from:], address != nil)
	if from > 0 {
		reading.Unchanged = r.rows[from-1].records
	}
	reading.Kept = min(reading.Unchanged, maxKept)
	if err := r.check(t, &reading); err != nil {
		r.ForgetRows()
		return reading, err
	}
	r.fill(&reading, t, address)
	return reading, nil
}

// takeHead reads the header if it has changed, and returns the other rows. A table that no longer draws its header keeps it.
func (r *TableReader) takeHead(t *Table) (body []tableRow) {
	rows, body := t.head, t.body
	if !r.hasRead && len(t.readHead(rows).columns) == 0 && t.startsWithPlainHeader() {
		// From now on that row is left out as a repetition of the header.
		rows = append(slices.Clip(rows), body[0])
	}
	r.hasRead = r.hasRead || len(body) > 0
	if slices.Equal(rows, r.headRows) && len(r.rows) > 0 && !r.head.isIndexed {
		return body
	}
	if head := t.readHead(rows); len(head.columns) > 0 {
		if !slices.Equal(head.columns, r.head.columns) {
			r.rows = nil
		}
		r.head = head
	} else if head.title != "" {
		r.head.title = head.title
	}
	r.headRows = slices.Clone(rows)
	return body
}

// unchangedRows counts the first rows that need not be read again.
func (r *TableReader) unchangedRows(body []tableRow) (count int) {
	for count < min(len(body), len(r.rows)) && body[count] == r.rows[count].tableRow {
		count++
	}
	if count <= sampleRows { // These decide what is usual.
		return 0
	}
	if at := slices.IndexFunc(r.rows[:count-lastRows], func(row readRow) bool { return row.restsOn >= count }); at >= 0 {
		return at
	}
	return count - lastRows
}

func (r *TableReader) placeRows(ctx context.Context, body []tableRow, from int) error {
	r.rows = r.rows[:from]
	headWidth, total := len(r.head.names()), 0
	for i, row := range body[from:] {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		var above []placedCell
		if at := from + i; at > 0 && body[at-1].section == row.section {
			above = r.rows[at-1].cells
		}
		own := cellsFitting(row.Element, headWidth)
		cells := placeCells(own, above, r.head.isIndexed || len(own) != headWidth)
		for c := range cells {
			if cell := &cells[c]; !cell.fromAbove {
				cell.text, cell.content = readCell(cell.Element, cell.at == 0)
			}
		}
		if total += len(cells); total > maxCells {
			return ErrTooManyCells
		}
		if len(cells) > 0 && cells[len(cells)-1].at >= parts.MaxColumns || len(r.head.columns) > parts.MaxColumns {
			return ErrTooManyColumns
		}
		r.rows = append(r.rows, readRow{tableRow: row, cells: cells})
	}
	return nil
}

// usualWidth is how many cells a record has.
func (r *TableReader) usualWidth() int {
	var widths []int
	for _, row := range r.rows[:min(len(r.rows), sampleRows)] {
		if row.Chars > 0 {
			widths = append(widths, len(row.cells))
		}
	}
	slices.Sort(widths)
	switch named := len(r.head.names()); {
	case named > 0 && (len(widths) == 0 || widths[len(widths)-1] < 2):
		return named
	case named > 0:
		return min(named, max(widths[len(widths)-1], r.namedColumns()))
	case len(widths) == 0:
		return 0
	}
	return widths[len(widths)/2]
}

func (r *TableReader) namedColumns() (count int) {
	for _, column := range r.head.columns {
		if column.isNamed {
			count++
		}
	}
	return count
}

// drawnColumns returns nothing for a table that draws all its columns. Of another it returns those that
// the header and most rows draw, and how many there are in all.
func (r *TableReader) drawnColumns(t *Table) (drawn []int, count int) {
	// A grid that leaves columns out does so with rows too.
	const maxRows = 500
	if !r.head.isIndexed && len(r.head.columns) > 0 && t.ColSpan == 0 {
		return nil, 0
	}
	var draws []int
	rows := 0
	for _, row := range r.rows[:min(len(r.rows), maxRows)] {
		if len(row.cells) == 0 || len(row.cells) == 1 && row.cells[0].ColSpan > 1 || row.cells[len(row.cells)-1].Index == 0 {
			continue
		}
		rows++
		for _, cell := range row.cells {
			draws = append(draws, make([]int, max(0, int(cell.end)-len(draws)))...)
			for at := cell.at; at < cell.end; at++ {
				draws[at]++
			}
		}
	}
	seen := 0
	for at, n := range draws {
		isHeaded := len(r.head.columns) == 0 || at < len(r.head.columns) && r.head.columns[at].isDrawn
		if n > 0 {
			seen++
		}
		if isHeaded && 2*n > rows {
			drawn = append(drawn, at)
		}
	}
	if count = max(t.ColSpan, len(r.head.names())); rows == 0 || seen >= count {
		return nil, 0
	}
	return drawn, count
}

func (r *TableReader) judgeRows(ctx context.Context, judge *rowJudge, from int, drawn []int) error {
	for at := from; at < len(r.rows); at++ {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		row := &r.rows[at]
		row.kind = judge.kindAt(at)
		if row.kind == recordRow && slices.ContainsFunc(drawn, func(column int) bool { return cellAt(row.cells, column) == nil }) {
			row.kind = loadingRow
		}
		row.records = 0
		if at > 0 {
			row.records = r.rows[at-1].records
		}
		if row.isRecord() {
			row.records++
		}
	}
	return nil
}

// columns decides on the columns, given the rows that are new. One with no name is left out until a cell of it has data.
func (r *TableReader) columns(drawn []int, fresh []readRow, wantsLinks bool) (columns []TableColumn, skipped []int) {
	isIndexed := r.head.isIndexed || drawn != nil
	if drawn == nil {
		drawn = r.allColumns()
	}
	seen := map[string]int{}
	for _, at := range drawn {
		column := TableColumn{at: at}
		if at < len(r.head.columns) {
			column.Header = r.head.columns[at].name
		}
		seen[column.Header]++
		column.Key = column.Header + "#" + strconv.Itoa(seen[column.Header])
		if isIndexed {
			column.Key, column.Index = strconv.Itoa(at+1), at+1
		}
		if r.head.isNamed(at) || r.withData[column.Key] || holdsData(fresh, at) {
			r.withData[column.Key] = true
			columns = append(columns, column)
		} else if isIndexed {
			skipped = append(skipped, column.Index)
		}
		if wantsLinks && (r.withLinks[column.Key] || slices.ContainsFunc(fresh, func(row readRow) bool { return row.kind == recordRow && linksAt(row.cells, at) != nil })) {
			r.withLinks[column.Key] = true
			column.Key, column.Header, column.isAddress = column.Key+" url", strings.TrimSpace(column.Header+" url"), true
			columns = append(columns, column)
		}
	}
	return columns, skipped
}

// allColumns returns those that the header or some record has.
func (r *TableReader) allColumns() (columns []int) {
	has := make([]bool, len(r.head.columns))
	for at, column := range r.head.columns {
		has[at] = column.isDrawn
	}
	for i := range r.rows {
		row := &r.rows[i]
		if row.kind != recordRow || !r.head.isIndexed && int(row.cells[len(row.cells)-1].at) < len(has) {
			continue
		}
		for _, cell := range row.cells {
			for len(has) <= int(cell.at) {
				has = append(has, !r.head.isIndexed)
			}
			has[cell.at] = true
		}
	}
	for at := range has {
		if has[at] {
			columns = append(columns, at)
		}
	}
	return columns
}

// holdsData says whether a column has more than a spreadsheet's row numbers, selection boxes and the controls that each row has.
func holdsData(rows []readRow, column int) bool {
	texts := map[string]int{}
	records, areLinks := 0, false
	for i := range rows {
		cell := cellAt(rows[i].cells, column)
		if rows[i].kind != recordRow || cell == nil || int(cell.at) != column {
			continue
		}
		records++
		if rows[i].isNumberedBy(cell) {
			continue
		}
		if cell.content&hasData != 0 && cell.text != "" {
			return true
		}
		if cell.content&(hasLinkText|hasButtonText) != 0 && words.HasWords(cell.text) && !words.NamesRowAction(cell.text) {
			texts[cell.text]++
			areLinks = areLinks || cell.content&hasLinkText != 0
		}
	}
	// Links with several texts are names or tags. Buttons are names only if nearly each has its own.
	return areLinks && (len(texts) > 1 || records == 1) || len(texts) > 2 && 2*len(texts) > records
}

func (r *readRow) isNumberedBy(cell *placedCell) bool {
	if cell.Role != "rowheader" || r.index == 0 {
		return false
	}
	number, err := strconv.Atoi(cell.text)
	return err == nil && number <= r.index && number >= r.index-parts.MaxHeaderRows
}

func linksAt(cells []placedCell, column int) []*ax.Element {
	if cell := cellAt(cells, column); cell != nil && int(cell.at) == column {
		return appendLinks(nil, cell.Element)
	}
	return nil
}

// check refuses a reading that would be too large, or whose cells might stand under other headers than their own.
func (r *TableReader) check(t *Table, reading *TableReading) error {
	// A grid may have a header for a scrollbar's gutter, and one for a handle.
	const leeway = 2
	if (len(r.rows)-reading.Kept)*len(reading.Columns) > maxCells {
		return ErrTooManyCells
	}
	width := int32(0)
	for _, row := range r.rows[:min(len(r.rows), sampleRows)] {
		if row.kind == recordRow && row.cells[0].Index == 0 {
			width = max(width, row.cells[len(row.cells)-1].end)
		}
	}
	if t.Role != "table" && width > 0 && int(width)+leeway < r.namedColumns() {
		return ErrUnplacedCells
	}
	return nil
}

func (r *TableReader) fill(reading *TableReading, t *Table, address func(*ax.Element) string) {
	for _, row := range t.head {
		if row.index > 0 {
			reading.SkippedRows = append(reading.SkippedRows, row.index)
		}
	}
	var titles []*ax.Element
	reading.Elements = make([]*ax.Element, 0, len(r.rows))
	for i := range r.rows {
		row := &r.rows[i]
		if reading.Unread == nil && (row.kind == titleRow && row.hidesGroup(r.rows[i+1:]) || t.Role == "treegrid" && row.isClosedBranch()) {
			reading.Unread = row.Element
		}
		if row.isRecord() {
			reading.Elements = append(reading.Elements, row.Element)
		}
		switch {
		case row.isRecord() && row.records > reading.Kept:
			reading.Records = append(reading.Records, row.record(reading.Columns, address))
		case row.isRecord():
		case row.index > 0 && row.records >= reading.Kept:
			reading.SkippedRows = append(reading.SkippedRows, row.index)
		}
		if row.kind == titleRow && len(titles) < 2 {
			titles = append(titles, row.Element)
		}
		reading.Busy = reading.Busy || row.kind == busyRow
	}
	switch {
	case len(reading.Elements) == 0 && len(titles) > 1: // They may be records that do not fit the header.
		reading.Unread = titles[0]
	case len(titles) != 1 || reading.Unread != nil:
	case len(reading.Elements) == 0 && !words.SaysTableIsEmpty(titles[0].Text(parts.SmallPart, nil)),
		titles[0] == r.rows[len(r.rows)-1].Element && words.SaysLoadFailed(titles[0].Text(parts.SmallPart, nil)):
		reading.Notice = titles[0]
	}
}

// hidesGroup matches the title of a group that is closed, given the rows after it.
func (r *readRow) hidesGroup(after []readRow) bool {
	return isCollapsed(r.Element) || r.Controls > 0 && r.Chars <= parts.ShortText && (len(after) == 0 || !after[0].isRecord()) && r.Holds(hidesRows)
}

func (r *readRow) record(columns []TableColumn, address func(*ax.Element) string) TableRecord {
	record := TableRecord{Element: r.Element, Place: r.index, Loading: r.kind == loadingRow, Cells: make([]string, len(columns))}
	for i, column := range columns {
		if !column.isAddress {
			record.Cells[i] = textAt(r.cells, column.at)
			continue
		}
		var addresses []string
		for _, link := range linksAt(r.cells, column.at) {
			addresses = append(addresses, address(link))
		}
		record.Cells[i] = strings.Join(slices.Compact(addresses), " ")
	}
	return record
}
