package pagelist

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/parts/cardlist"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// blocksUnder returns the table whose rows are plain blocks right after a table of only headers, or nil.
func blocksUnder(head *PageList) *PageList {
	top := head.Place
	for top.Parent != nil && top.Parent.Chars == head.Chars {
		top = top.Parent
	}
	if top.Parent == nil || len(head.header) < 2 {
		return nil
	}
	after := slices.IndexFunc(top.Parent.Kids[top.Index+1:], func(k ax.Kid) bool { return k.El == nil && !parts.IsFiller(k.Text) || k.El != nil && k.El.Chars > 0 })
	if after < 0 || top.Parent.Kids[top.Index+1+after].El == nil {
		return nil
	}
	p := top.Parent.Child(top.Index + 1 + after)
	t := tableOfBlocks(p.Element, len(head.header))
	if t == nil || len(t.body) == 0 {
		return nil
	}
	t.head = head.Table.head
	return tableAt(p, t)
}

// tableOfBlocks reads the blocks within an element as rows of some width. It returns nil if they are none.
func tableOfBlocks(e *ax.Element, width int) *Table {
	t := &Table{Element: e, hasBlockRows: true}
	if e.Chars == 0 {
		return t
	}
	rows := []*ax.Element{e}
	var holder *ax.Element
	for len(rows) == 1 && !parts.IsTable(rows[0]) {
		holder, rows = rows[0], cardlist.FilledKids(rows[0])
	}
	if holder == nil {
		return nil
	}
	isRow := func(row *ax.Element) bool {
		return !parts.IsTable(row) && row.Role != "row" && len(parts.Cells(row)) == width
	}
	fitting := 0
	for _, row := range rows[:min(len(rows), sampleRows)] {
		if isRow(row) {
			fitting++
		}
	}
	if fitting < 2 || 2*fitting <= min(len(rows), sampleRows) {
		// A pager may have as many parts as a lone row.
		isNamedRow := slices.ContainsFunc(holder.Tag().Classes, func(class string) bool { return strings.HasSuffix(strings.ToLower(class), "row") })
		if !isNamedRow || !isRow(holder) || isSlight(holder) || holder.Holds(isPagingControl) {
			return nil
		}
		rows = []*ax.Element{holder}
	}
	for _, row := range rows {
		t.body = append(t.body, tableRow{Element: row, index: row.Index})
	}
	orderRows(t.body)
	return t
}

func isPagingControl(e *ax.Element) bool {
	return e.Actionable() && words.PagerPartOf(e.Label()) == words.PagerStep
}
