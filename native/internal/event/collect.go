package event

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/tabdelta/tabdelta/core"
)

// SampleRows is how many rows of a table a [Collected] shows.
const SampleRows = 3

// A [Collected] takes no more tokens than the first, as [tokensAtMost] counts them, and its columns than the second.
const collectedTokens, columnTokens = 250, 130

// Collected is a list that was read into a table.
type Collected struct {
	Table string
	Rows  int
	// Reason is how it is known that these are all the rows. Left is where the list was left, or empty.
	Reason, Left string
	// IsIncomplete says that the step's failure tells why rows are missing, and FileSkipped that its file was not written.
	IsIncomplete, FileSkipped bool
	// Repeats counts the rows that the list has on more than one page.
	Repeats int
	Columns []CollectedColumn
	// Changes, unless it is nil, words the difference from an earlier table, and stands in place of the Sample.
	Changes []string
	Sample  [][]string
}

// CollectedColumn is a column by its name in SQL.
type CollectedColumn struct {
	Name    string
	Numeric bool
}

// Line has several lines.
func (e Collected) Line() string {
	lines := []string{e.heading()}
	if e.Repeats > 0 && !e.IsIncomplete {
		lines = append(lines, fmt.Sprintf("note: the list itself repeats %s", Count(e.Repeats, "row")))
	}
	left := collectedTokens - tokensAtMost(strings.Join(slices.Concat(lines, e.Changes), "\n"))
	if e.Changes == nil || e.Changes[0] != "No changes" {
		columns := e.columnsLine(min(left, columnTokens))
		lines, left = append(lines, columns), left-tokensAtMost(columns)
	}
	if e.Changes != nil {
		return strings.Join(append(lines, e.Changes...), "\n")
	}
	for _, row := range e.Sample {
		lines = append(lines, sampleLine(row, left/len(e.Sample)))
	}
	return strings.Join(lines, "\n")
}

func (e Collected) heading() string {
	line := fmt.Sprintf("collected: %s as %s (%s)", Count(e.Rows, "row"), e.Table, e.Reason)
	if e.IsIncomplete {
		line = fmt.Sprintf("kept: %s so far as %s", Count(e.Rows, "row"), e.Table)
	}
	if e.FileSkipped {
		line += "; no file was written"
	}
	if e.Left != "" {
		line += "; the list was left " + e.Left
	}
	return line
}

// columnsLine names as many columns as a number of tokens holds.
func (e Collected) columnsLine(tokens int) string {
	var names []string
	for i, column := range e.Columns {
		name := column.Name
		if column.Numeric {
			name += " (numeric)"
		}
		// The words for the rest need room too.
		if tokens -= tokensAtMost(name) + 1; tokens < 20 && i < len(e.Columns)-1 || tokens < 0 {
			names = append(names, fmt.Sprintf("and %d more, which a query of select * shows", len(e.Columns)-i))
			break
		}
		names = append(names, name)
	}
	return "columns: " + strings.Join(names, ", ")
}

// sampleLine shows the first cells of a row, within a number of tokens.
func sampleLine(row []string, tokens int) string {
	var cells []string
	tokens -= tokensAtMost("row: | …\n")
	for _, cell := range row {
		text := core.Escape(cell, 40)
		// A stub of a later cell would tell nothing, but the first stands for its row.
		for limit := 20; tokensAtMost(text) >= tokens && (limit == 20 || limit > 1 && cells == nil); limit /= 2 {
			text = core.Escape(cell, limit)
		}
		if tokens -= tokensAtMost(text) + 1; tokens < 0 {
			cells = append(cells, "…")
			break
		}
		cells = append(cells, text)
	}
	return "row: " + strings.Join(cells, " | ")
}

// tokensAtMost estimates generously what a text costs a model. Counting characters would not do,
// since a word costs a token for several of them, and an id or a CJK text one for each.
func tokensAtMost(text string) int {
	quarters := 0
	previous := ' '
	for _, r := range text {
		switch {
		case r > 0xffff:
			quarters += 12
		case r >= 0x800:
			quarters += 6
		case r >= 0x80:
			quarters += 3
		case unicode.IsLower(r) && unicode.IsLetter(previous), r == ' ':
			quarters++
		case unicode.IsDigit(r) && unicode.IsDigit(previous), unicode.IsUpper(r) && unicode.IsUpper(previous):
			quarters += 2
		case unicode.IsLetter(r) && previous == ' ':
			quarters += 3
		default:
			quarters += 4
		}
		previous = r
	}
	return (quarters + 3) / 4
}
