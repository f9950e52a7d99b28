package extract

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
)

const (
	// HTML allows no wider span.
	maxColumns = 1000
	// Once the spans and gaps of a table have added this many cells, the rest are ignored.
	maxAddedCells = 200_000
	// A cell with a longer text is not written again in each place that it spans.
	maxRepeatedChars = 200
)

func isRow(n *html.Node) bool  { return is(n, "tr") || get(n, "role") == "row" }
func isCell(n *html.Node) bool { return is(n, "td th") }

// unwrapPanes makes plain blocks of the tables in which a grid draws its rows.
func unwrapPanes(grid *html.Node) {
	for _, inner := range find(grid, func(n *html.Node) bool { return isRow(n) || is(n, "table") }) {
		if is(inner, "table") {
			unwrapPanes(inner)
			rename(inner, "div")
		}
	}
}

// slot is one place of a table. A cell that spans has several, and a gap has no cell.
type slot struct {
	cell *html.Node
	// below and beside say that the cell starts in an earlier row or column.
	below, beside bool
}

// straighten writes a table anew with one row of headers and no spans, which is all that Markdown has.
// Any text outside its rows follows it.
func straighten(n *html.Node) {
	rows := slices.DeleteFunc(find(n, isRow), func(row *html.Node) bool { return len(find(row, isCell)) == 0 })
	slots, heads := withoutEmptyColumns(slotsOf(rows)), countHeads(rows)
	for _, row := range rows {
		row.Parent.RemoveChild(row)
	}
	rename(n, "div")
	if len(rows) == 0 {
		return
	}
	table := element("table")
	for _, caption := range find(n, func(d *html.Node) bool { return is(d, "caption") }) {
		caption.Parent.RemoveChild(caption)
		table.AppendChild(caption)
	}
	n.InsertBefore(table, n.FirstChild)
	for ; heads > 1 && isOneCell(slots[0]); slots, heads = slots[1:], heads-1 { // It is a title, and no column's header.
		n.InsertBefore(copyAs("p", slots[0][0].cell), table)
	}
	if heads > 0 {
		table.AppendChild(headerRow(slots[:heads]))
	}
	for _, row := range slots[heads:] {
		table.AppendChild(dataRow(row))
	}
}

// countHeads returns how many rows at the top are headers. Where all look like it, only the first is.
func countHeads(rows []*html.Node) int {
	isData := func(cell *html.Node) bool {
		return is(cell, "td") && textLength(cell) > 0 || get(cell, "role") == "rowheader" || get(cell, "scope") == "row"
	}
	isHeader := func(cell *html.Node) bool { return is(cell, "th") }
	count := slices.IndexFunc(rows, func(row *html.Node) bool {
		cells := find(row, isCell)
		return !is(row.Parent, "thead") && (is(row.Parent, "tbody") && is(rows[0].Parent, "thead") || slices.ContainsFunc(cells, isData) || !slices.ContainsFunc(cells, isHeader))
	})
	if count < 0 {
		return min(1, len(rows))
	}
	return count
}

// numberOf returns the first of some attributes that is a number, or -1.
func numberOf(n *html.Node, keys ...string) int {
	for _, key := range keys {
		if text, has := attr(n, key); has {
			if number, err := strconv.Atoi(strings.TrimSpace(text)); err == nil {
				return number
			}
		}
	}
	return -1
}

// slotsOf places each cell, after HTML's table model and the numbers that a grid gives its columns.
func slotsOf(rows []*html.Node) [][]slot {
	slots, room := make([][]slot, len(rows)), maxAddedCells
	put := func(y, x int, s slot) {
		gap := max(0, x+1-len(slots[y]))
		slots[y] = append(slots[y], make([]slot, gap)...)
		if slots[y][x].cell == nil {
			slots[y][x] = s
		}
		room -= max(gap, 1)
	}
	for y, row := range rows {
		x := 0
		for _, cell := range find(row, isCell) {
			if column := numberOf(cell, "aria-colindex"); column <= maxColumns && room > 0 {
				x = max(x, column-1)
			}
			for x < len(slots[y]) && slots[y][x].cell != nil {
				x++
			}
			width, height := 1, 1
			if room++; room > 0 {
				width, height = min(max(1, numberOf(cell, "colspan", "aria-colspan")), maxColumns), heightOf(cell, rows[y:])
			}
			for i := 0; i < width*height && (i == 0 || room > 0); i++ {
				put(y+i/width, x+i%width, slot{cell, i >= width, i%width > 0})
			}
			x = min(x+width, len(slots[y]))
		}
	}
	return slots
}

// heightOf returns how many of some rows a cell of the first spans. A span ends with its section, and 0 means all of that.
func heightOf(cell *html.Node, rows []*html.Node) int {
	span, height := cmp.Or(numberOf(cell, "rowspan", "aria-rowspan"), len(rows)), 1
	for height < min(span, len(rows)) && (rows[height].Parent == rows[0].Parent || !is(rows[0].Parent, "thead tbody tfoot")) {
		height++
	}
	return height
}

// withoutEmptyColumns drops the columns in which no cell starts, such as those that a grid has not drawn.
func withoutEmptyColumns(slots [][]slot) [][]slot {
	var used []bool
	for _, row := range slots {
		used = append(used, make([]bool, max(0, len(row)-len(used)))...)
		for x, s := range row {
			used[x] = used[x] || s.cell != nil && !s.beside
		}
	}
	for y, row := range slots {
		slots[y] = row[:0]
		for x, s := range row {
			if used[x] {
				slots[y] = append(slots[y], s)
			}
		}
	}
	return slots
}

func isOneCell(row []slot) bool {
	return len(row) > 1 && row[0].cell != nil && row[0].cell == row[len(row)-1].cell
}

// headerRow gives each column the headers above it, from the top down.
func headerRow(heads [][]slot) *html.Node {
	row := element("tr")
	for x := range len(slices.MaxFunc(heads, func(a, b []slot) int { return len(a) - len(b) })) {
		header := element("th")
		for _, slots := range heads {
			if x >= len(slots) || slots[x].cell == nil || slots[x].below || len(heads) > 1 && textLength(slots[x].cell) == 0 {
				continue
			}
			if header.FirstChild != nil {
				header.AppendChild(textNode(" / "))
			}
			header.Attr = slices.DeleteFunc(slices.Clone(slots[x].cell.Attr), func(a html.Attribute) bool { return a.Key != "align" })
			header.AppendChild(onOneLine(copyAs("span", slots[x].cell)))
		}
		row.AppendChild(header)
	}
	return row
}

// onOneLine turns the blocks within a node into runs of text.
func onOneLine(n *html.Node) *html.Node {
	for _, d := range slices.Collect(n.Descendants()) {
		if is(d, "div p") {
			rename(d, "span")
			d.AppendChild(textNode(" "))
		}
	}
	return n
}

// dataRow repeats a cell under each header and in each row that it spans. One that starts the row labels it, and is said once.
func dataRow(slots []slot) *html.Node {
	row := element("tr")
	for _, s := range slots {
		cell := element("td")
		switch {
		case s.cell == nil, s.beside && s.cell == slots[0].cell:
		case !s.below && !s.beside:
			cell = s.cell
			cell.Parent.RemoveChild(cell)
			rename(cell, "td")
			cell.Attr = nil
		case textLength(s.cell) <= maxRepeatedChars:
			cell = copyAs("td", s.cell)
		case s.below:
			cell.AppendChild(textNode("(as above)"))
		default:
			cell.AppendChild(textNode("(as on the left)"))
		}
		row.AppendChild(cell)
	}
	return row
}

// copyAs returns a new element with a copy of another's content.
func copyAs(tag string, n *html.Node) *html.Node {
	copied := element(tag)
	for child := range n.ChildNodes() {
		if child.Type == html.TextNode {
			copied.AppendChild(textNode(child.Data))
			continue
		}
		copied.AppendChild(copyAs(child.Data, child))
		copied.LastChild.Attr = child.Attr
	}
	return copied
}
