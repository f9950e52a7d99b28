package extract

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestEachValueStandsUnderItsHeader(t *testing.T) {
	long := strings.Repeat("word ", 50) + "end"
	for name, c := range map[string]struct{ markup, want string }{
		"two rows of headers": {
			`<table><tr><th rowspan=2>Loaf<th colspan=2>Sold<th rowspan=2>Price<tr><th>May<th>June<tr><td>Rye<td>4<td>5<td>3</table>`,
			"| Loaf | Sold / May | Sold / June | Price |\n| Rye | 4 | 5 | 3 |",
		},
		"a blank corner, and headers of rows": {
			`<table><tr><td><th colspan=2>Sold<tr><td><th>May<th>June<tr><th>Rye<td>4<td>5</table>`,
			"| | Sold / May | Sold / June |\n| Rye | 4 | 5 |",
		},
		"a title above the headers": {
			`<table><thead><tr><th colspan=2>Stock<tr><th>Loaf<th>Left<tbody><tr><th colspan=2>Dark<tr><td>Rye<td>4</table>`,
			"Stock\n\n| Loaf | Left |\n| Dark | |\n| Rye | 4 |",
		},
		"cells that span": {
			`<table><tr><th>Shop<th>Mon<th>Tue<tr><td rowspan=2>Mill<td colspan=2>Shut<tr><td>8<td rowspan=2>9<tr><td>Quay<td>7<tr><td colspan=2>Sum<td>24</table>`,
			"| Shop | Mon | Tue |\n| Mill | Shut | Shut |\n| Mill | 8 | 9 |\n| Quay | 7 | 9 |\n| Sum | | 24 |",
		},
		"a span ends with its section": {
			`<table><thead><tr><th>A<th>B<tbody><tr><td rowspan=0>x<td>1<tr><td>2<tbody><tr><td rowspan=9>y<td colspan=99>3</table>`,
			"| A | B |\n| x | 1 |\n| x | 2 |\n| y | 3 |",
		},
		"a long cell is said once": {
			`<table><tr><th>A<th>B<tr><td rowspan=2>` + long + `<td>1<tr><td>2</table>`,
			"| A | B |\n| " + long + " | 1 |\n| (as above) | 2 |",
		},
		"numbered columns with gaps": {
			`<div role=grid><div role=row><b role=columnheader aria-colindex=7 aria-colspan=2>Sold</b></div>
			<div role=row><b role=columnheader aria-colindex=1>Loaf</b><b role=columnheader aria-colindex=7>May</b><b role=columnheader aria-colindex=8>June</b></div>
			<div role=row><b role=gridcell aria-colindex=1>Rye</b><b role=gridcell aria-colindex=8>5</b></div><p>1 of 9</p></div>`,
			"| Loaf | Sold / May | Sold / June |\n| Rye | | 5 |\n\n1 of 9",
		},
		"a grid that draws with tables": {
			`<div role=grid><table role=presentation><tr role=row><th>Loaf<th>Left</table><table role=presentation><tr role=row><td>Rye<td>4</table><table></table></div>`,
			"| Loaf | Left |\n| Rye | 4 |",
		},
		"a header in a later row stays there": {`<table><tr><td>a<td>1<tr><th>Sum<td>1</table>`, "| a | 1 |\n| Sum | 1 |"},
	} {
		got, err := content(t, c.markup)().Markdown(false)
		require.NoError(t, err)
		got = regexp.MustCompile(`(?m)^\|[-| ]*-[-| ]*\|\n`).ReplaceAllString(got, "")
		require.Equal(t, c.want, strings.ReplaceAll(got, "|  |", "| |"), name)
	}
}

func TestSpansAddABoundedNumberOfCells(t *testing.T) {
	rows := find(content(t, "<table>"+strings.Repeat("<tr><td rowspan=0 colspan=1000>x", 2000)+"</table>")().root, isRow)
	count := 0
	for _, row := range slotsOf(rows) {
		count += len(row)
	}
	require.LessOrEqual(t, count, maxAddedCells+2*len(rows))
}

func TestPicturesThatAreAllOfACellOutlastTheLinks(t *testing.T) {
	c := content(t, `<table><tr><th>Loaf<th>Diet<tr><td><img src=/rye.png alt=Photo>Rye<td><img src=/v.png alt=Vegan><img src=/n.png alt=Nuts></table>`)()
	c.DropLinks()
	got, err := c.Markdown(false)
	require.NoError(t, err)
	require.Contains(t, got, "| Rye | Vegan Nuts |")
}
