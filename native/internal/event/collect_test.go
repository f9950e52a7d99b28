package event

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestCollected(t *testing.T) {
	told := Collected{
		Table: "t", Rows: 340, Reason: "the page's total", Left: "on page 17",
		Columns: []CollectedColumn{{"code", false}, {"freight", true}}, Sample: [][]string{{"SH-1", "$9.25"}, {"two\nlines", ""}},
	}
	const heading, columns = "collected: 340 rows as t (the page's total); the list was left on page 17\n", "columns: code, freight (numeric)"
	require.Equal(t, heading+columns+"\nrow: SH-1 | $9.25\nrow: two\\nlines | ", told.Line())

	told.Changes = []string{"No changes"}
	require.Equal(t, heading+"No changes", told.Line())

	told.Changes, told.Sample, told.IsIncomplete, told.FileSkipped = nil, nil, true, true
	require.Equal(t, "kept: 340 rows so far as t; no file was written; the list was left on page 17\n"+columns, told.Line())
}

func TestCollectedIsShortWhateverTheTable(t *testing.T) {
	for _, text := range []string{"ordinary words of a remark ", "9fA3-c07B/", "请求已经处理", "Привет ", "🙂"} {
		for _, width := range []int{1, 12, 500} {
			told := Collected{Table: "t", Rows: 10_000, Reason: "the page's total"}
			for i := range width {
				told.Columns = append(told.Columns, CollectedColumn{fmt.Sprint(text, i), i%2 == 0})
			}
			told.Sample = slices.Repeat([][]string{slices.Repeat([]string{strings.Repeat(text, 40)}, width)}, SampleRows)
			require.LessOrEqual(t, tokensAtMost(told.Line()), collectedTokens, told.Line())
			require.Equal(t, SampleRows, strings.Count(told.Line(), "\nrow: "+string([]rune(text)[:1])), told.Line())
		}
	}
}
