package format

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/tabdelta/tabdelta/core/internal/aria"
	"github.com/tabdelta/tabdelta/core/internal/diff"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// flatTree reads lines, and gives each its position as its source.
func flatTree(t require.TestingT, lines []string) *tree.Node {
	var nodes []*tree.Node
	for i, text := range lines {
		line, err := aria.ParseLine(text)
		require.NoError(t, err, text)
		nodes = append(nodes, tree.New(line, uint64(i+1), nil))
	}
	return tree.Root(nodes)
}

// terseOf prints a diff, and checks that it leads to the new tree.
func terseOf(t require.TestingT, old, fresh *tree.Node) string {
	text := Terse(old, diff.Delta{Script: diff.Hints{BySource: true}.Compare(old, fresh)})
	got, _, err := Replay([][]aria.Source{aria.Lines("old", Full(Info{}, old)), aria.Lines("diff", "note: a diff\n"+text)})
	require.NoError(t, err, "old:\n%s\ndiff:\n%s", old.Print(), text)
	require.Equal(t, fresh.Print(), got.Print(), "old:\n%s\ndiff:\n%s", old.Print(), text)
	return strings.TrimSuffix(text, "\n")
}

// each fills a line's NAME and N in for four breads, and its X with each of some values in turn.
func each(line string, values ...string) (lines []string) {
	for i, name := range []string{"Rye", "Spelt", "Bagel", "Scone"} {
		x := ""
		if len(values) > 0 {
			x = values[i%len(values)]
		}
		lines = append(lines, strings.NewReplacer("NAME", name, "N", fmt.Sprint(i+1), "X", x).Replace(line))
	}
	return lines
}

func TestTerseDiffs(t *testing.T) {
	const long = "row: Order 12 of the bakery on the corner | Ben | "
	for name, c := range map[string]struct {
		old, fresh []string
		want       string
	}{
		"ticked rows": {
			each(`row: NAME | checkbox "Pick NAME" [ref=eN]`), each(`row: NAME | checkbox "Pick NAME" [checked] [ref=eN]`),
			`changed 4 rows, "Rye | checkbox 'Pick Rye'…" to "Scone | checkbox 'Pick Scone'…": checkbox gained "[checked]"`,
		},
		"unticked boxes": {
			each(`checkbox "NAME" [checked] [ref=eN]`), each(`checkbox "NAME" [ref=eN]`),
			`changed 4 lines, e1 (checkbox 'Rye') to e4 (checkbox 'Scone'): lost "[checked]"`,
		},
		"selected rows with a mark": {
			each(`row [ref=eN]: NAME | 2.50`), each(`row [selected] [ref=eN]: [checked] NAME | 2.50`),
			`changed 4 rows, e1 (Rye | 2.50) to e4 (Scone | 2.50): row gained "[selected]"; now starts with "[checked]"`,
		},
		"a status": {each(`row: NAME | Draft`), each(`row: NAME | Paid`), `changed 4 rows, "Rye | Draft" to "Scone | Draft": "Draft" → "Paid"`},
		"a status in some rows": {
			each(`row: NAME | Draft`), each(`row: NAME | X`, "Paid", "Draft", "Paid", "Paid"),
			`changed 3 rows, "Rye | Draft", "Bagel | Draft" to "Scone | Draft": "Draft" → "Paid"`,
		},
		"a status from several": {each(`row: NAME | X`, "Draft", "Sent"), each(`row: NAME | Paid`), `changed 4 rows, "Rye | Draft" to "Scone | Sent": cell 2 is now "Paid"`},
		"a further cell":        {each(`row: NAME`), each(`row: NAME | v3`), `changed 4 rows, "Rye" to "Scone": now ends with "| v3"`},
		"two rows are no pattern": {
			each(`row: NAME | Draft`), each(`row: NAME | X`, "Paid", "Draft"), "~ row: Rye | Paid (was: Draft)\n~ row: Bagel | Paid (was: Draft)",
		},
		"only the old cells": {[]string{long + "Open | 2 | 9.00"}, []string{long + "Paid | 2 | 8.00"}, "~ " + long + "Paid | 2 | 8.00 (was: Open | 9.00)"},
		"equal rows need an address": {
			[]string{"row: Rye | 1", "row: Rye | 1"}, []string{"row: Rye | 2", "row: Rye | 1"}, `~ row: Rye | 2 (was "Rye | 1")`,
		},
		"no old address of a link": {
			[]string{"row: Rye | link [url=/a?token=1] [ref=e1]"}, []string{"row: Rye | link [url=/a?token=2] [ref=e1]"},
			"~ row: Rye | link [url=/a?token=2] [ref=e1] (was: link)",
		},
		"a long run of controls": {append(each(`button "NAME" [ref=eN]`), "text: end"), []string{"text: end"}, "removed 4 lines from e1 (button 'Rye')"},
		"a long run of records":  {append(each(`row: NAME`), "text: end"), []string{"text: end"}, `removed "Rye" to "Scone" (4 lines)`},
	} {
		assert.Equal(t, c.want, terseOf(t, flatTree(t, c.old), flatTree(t, c.fresh)), name)
	}
}

func TestTerseDiffsOfRowsRebuildTheTree(t *testing.T) {
	words := []string{"a", "b", "Paid", "|", "|", "[checked]", "cell", "gained", "lost", "→", ";", ",", "to", ":", `\\`, `x"`, `\|`, `\(was`, "札幌", "3", "lines", "from"}
	shared := 0
	rapid.Check(t, func(rt *rapid.T) {
		some := func(least, most int) []string {
			return rapid.SliceOfN(rapid.SampledFrom(words), least, most).Draw(rt, "words")
		}
		came, went, at := some(0, 2), rapid.IntRange(0, 2).Draw(rt, "went"), rapid.IntRange(0, 3).Draw(rt, "at")
		common := some(5, 5)
		var olds, news []string
		for i := range rapid.IntRange(1, 8).Draw(rt, "rows") {
			was := slices.Concat(common, some(0, 3))
			if rapid.Bool().Draw(rt, "has a control") {
				was = append(was, fmt.Sprintf("checkbox [ref=e%d]", i+1))
			}
			is := was
			if rapid.IntRange(0, 4).Draw(rt, "changes") > 0 {
				is = slices.Concat(was[:at], came, was[at+went:])
			}
			olds, news = append(olds, "row: "+strings.Join(was, " ")), append(news, "row: "+strings.Join(is, " "))
		}
		shared += strings.Count(terseOf(rt, flatTree(rt, olds), flatTree(rt, news)), "changed ")
	})
	require.Positive(t, shared)
}

func TestAChangeOfManyThatDoesNotFitIsAnError(t *testing.T) {
	old := aria.Lines("old", Full(Info{}, flatTree(t, each("row: NAME"))))
	for _, line := range []string{
		`changed 3 rows, "Rye" to "Scone": now ends with "x"`, `changed 4 rows, "Rye" to "Scone": lost "x"`, `changed 4 rows, "Rye" to "Scone": cell 9 is now "x"`,
		`changed 4 rows, "Scone" to "Rye": now ends with "x"`, `changed 4 rows, "Rye" to "Scone": grew`, `removed 5 lines from "Rye"`, `~ row: x`,
	} {
		_, _, err := Replay([][]aria.Source{old, aria.Lines("diff", line)})
		assert.Error(t, err, line)
	}
}

func TestLongQueriesAreShortenedInTheBriefView(t *testing.T) {
	for url, want := range map[string]string{
		"/issues?q=rye&state=":                                   "/issues?q=rye&state=",
		"/issues?q=&type=all&labels=&milestone=3&poster=&sort=":  "/issues?type=all&milestone=3&…",
		"/in?next=/a&state=" + strings.Repeat("x", 40) + "#form": "/in?next=/a&…#form",
		"/#/list?filter=" + strings.Repeat("%22", 20) + "&tab=2": "/#/list?tab=2&…",
	} {
		assert.Equal(t, want, Info{URL: url, Brief: true}.url())
		assert.Equal(t, url, Info{URL: url}.url())
	}
}

func TestANewAddressGivesTheParametersThatChanged(t *testing.T) {
	const list = "http://a.test/list?collection=orders_of_this_year&"
	assert.Equal(t, "url: /list?page=2&…\n", Moves(Info{URL: list + "page=1"}, Info{URL: list + "page=2", Brief: true}))
	assert.False(t, OnlyLongQueryDiffers(list+"page=1", list+"page=2"))
	assert.True(t, OnlyLongQueryDiffers(list+"page=1", list+"page=1&filter="+strings.Repeat("%22", 20)))
}
