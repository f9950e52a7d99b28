package table

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/tabdelta/tabdelta/core"
)

// These keep the lines of a diff under about 150 tokens.
const (
	maxDiffRows   = 5
	maxDiffChars  = 330
	diffRowChars  = 60
	diffCellChars = 28
	maxCellsTold  = 2
	maxNamesTold  = 4
)

// Lines words the diff: "No changes", or a line of counts and then the first few rows.
func (d Diff) Lines() []string {
	counts := d.counts()
	if len(counts) == 0 {
		return []string{"No changes"}
	}
	// The kinds take turns, so that many rows of one do not hide the others.
	var came, went, changed []string
	shown, chars := 0, 0
	add := func(lines *[]string, line string) {
		if shown < 3 || shown < maxDiffRows && chars+len(line) <= maxDiffChars {
			*lines = append(*lines, line)
			shown, chars = shown+1, chars+len(line)
		}
	}
	for i := range maxDiffRows {
		if i < len(d.Came) {
			add(&came, "came: "+briefRow(d.fresh.Rows[d.Came[i]]))
		}
		if i < len(d.Went) {
			add(&went, "went: "+briefRow(d.old.Rows[d.Went[i]]))
		}
		if i < len(d.Changed) {
			add(&changed, "changed: "+d.briefChange(d.Changed[i]))
		}
	}
	summary := "changes: " + strings.Join(counts, ", ")
	if shown < len(d.Came)+len(d.Went)+len(d.Changed) {
		summary += fmt.Sprintf("; %d of these rows follow", shown)
	}
	return append(append(append([]string{summary}, came...), went...), changed...)
}

func (d Diff) counts() (counts []string) {
	rows := func(count int, verb string) {
		if count == 1 {
			counts = append(counts, "1 row "+verb)
		} else if count > 1 {
			counts = append(counts, fmt.Sprint(count, " rows ", verb))
		}
	}
	columns := func(names []string, verb string) {
		if len(names) > maxNamesTold {
			counts = append(counts, fmt.Sprint(len(names), " columns ", verb))
			return
		}
		for _, name := range names {
			counts = append(counts, "column "+core.Escape(name, diffCellChars)+" "+verb)
		}
	}
	rows(len(d.Came), "came")
	rows(len(d.Went), "went")
	rows(len(d.Changed), "changed")
	columns(d.ColumnsCame, "came")
	columns(d.ColumnsWent, "went")
	if d.Reordered {
		counts = append(counts, "the rows are in another order")
	}
	return counts
}

// briefRow shows the first cells of a row that are not empty.
func briefRow(row []string) string {
	var cells []string
	chars := 0
	for _, cell := range row {
		if cell == "" {
			continue
		}
		if chars > diffRowChars-diffCellChars/2 {
			cells = append(cells, "…")
			break
		}
		text := core.Escape(cell, diffCellChars)
		cells, chars = append(cells, text), chars+len(text)+3
	}
	return strings.Join(cells, " | ")
}

// briefChange names the row by its key, or else by the cells that stayed.
func (d Diff) briefChange(change Change) string {
	names := Names(d.fresh.Headers)
	var same, told []string
	untold := 0
	for c, index := range d.fresh.shared {
		was, is := d.old.cell(change.Old, c), d.fresh.cell(change.Fresh, c)
		switch {
		case was == is && (c == d.key || d.key < 0):
			same = append(same, is)
		case was == is:
		case len(told) == maxCellsTold:
			untold++
		default:
			was, is = fromDifference(was, is)
			told = append(told, fmt.Sprintf("%s %s (was %s)", core.Escape(names[index], diffCellChars), core.Quote(is, diffCellChars), core.Quote(was, diffCellChars)))
		}
	}
	if untold > 0 {
		told = append(told, fmt.Sprintf("and %d more", untold))
	}
	return briefRow(same) + ": " + strings.Join(told, ", ")
}

// fromDifference drops a long start that two cells share, which would be all that shows of either.
func fromDifference(a, b string) (string, string) {
	common := 0
	for common < min(len(a), len(b)) && a[common] == b[common] {
		common++
	}
	if common < diffCellChars/2 || max(len(a), len(b)) <= diffCellChars {
		return a, b
	}
	start := common - diffCellChars/4
	for start > 0 && !utf8.RuneStart(a[start]) {
		start--
	}
	return "…" + a[start:], "…" + b[start:]
}
