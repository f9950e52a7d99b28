package query

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/tabdelta/tabdelta/core"
)

// What a reply shows of an answer.
const (
	ShownRows    = 100
	shownChars   = 6000
	minCellChars = 100
)

// Text is a line with the count and with what is left out, and then a line for the headers and for each row.
// Those start with a bar, so that no cell can pass for a notice. The table must be masked already.
func (r Result) Text() string {
	// An answer of few cells has room for long ones.
	cellChars := max(shownChars/max(len(r.Rows)*len(r.Headers), 1), minCellChars)
	var body strings.Builder
	shown, isCut := -1, false
	for _, row := range append([][]string{r.Headers}, r.Rows...) {
		line, cuts := rowText(row, cellChars)
		if shown > 0 && body.Len()+len(line) > shownChars {
			break
		}
		body.WriteString(line)
		shown, isCut = shown+1, isCut || cuts
	}
	var omitted []string
	if shown < r.Count {
		omitted = append(omitted, fmt.Sprintf("only the first %d are shown", shown))
	}
	if isCut {
		omitted = append(omitted, "long cells are cut")
	}
	count := fmt.Sprint("rows: ", r.Count)
	switch {
	case r.Count == 0:
		return count
	case len(omitted) > 0:
		count += "; " + strings.Join(omitted, " and ") + "; --to FILE saves all"
	}
	return count + body.String()
}

func rowText(row []string, cellChars int) (line string, isCut bool) {
	var text strings.Builder
	text.WriteString("\n")
	for _, cell := range row {
		show := core.Escape
		if strings.Contains(cell, "|") {
			show = core.Quote
		}
		fmt.Fprintf(&text, "| %s ", show(cell, cellChars))
		isCut = isCut || utf8.RuneCountInString(cell) > cellChars
	}
	return strings.TrimSuffix(text.String(), " "), isCut
}
