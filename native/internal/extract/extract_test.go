package extract

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/net/html"
)

// content gives markup as the page script does.
func content(t testing.TB, markup string) func() *Content {
	doc, err := html.Parse(strings.NewReader(markup))
	require.NoError(t, err)
	var convert func(*html.Node) any
	convert = func(n *html.Node) any {
		if n.Type == html.TextNode {
			return n.Data
		}
		attrs := []string{}
		for _, a := range n.Attr {
			attrs = append(attrs, a.Key, a.Val)
		}
		if !is(n, "a b span input code img") {
			attrs = append(attrs, blockAttr, "")
		}
		node := []any{n.Data, attrs}
		for child := range n.ChildNodes() {
			node = append(node, convert(child))
		}
		return node
	}
	text, err := json.Marshal(convert(doc.LastChild.LastChild))
	require.NoError(t, err)
	whole := `{"url":"http://a.test/docs/","title":"Title","nodes":[` + string(text) + `]}`
	return func() *Content {
		c, err := Parse([]string{whole}, nil)
		require.NoError(t, err)
		return c
	}
}

var prose = strings.Repeat("<p>Moss grows slowly, on the north side of stones, wherever the air stays damp and the light is weak, and it keeps its water for weeks on end. Walkers who have lost their way look for it, though it will grow on any side that the sun does not reach.</p>", 8)

func TestMarkdown(t *testing.T) {
	for name, c := range map[string]struct{ markup, has, lacks string }{
		"no article":         {`<nav><a href=x>Start</a></nav><label>Town <input value=Oslo></label>`, "[Start](http://a.test/docs/x)\n\nTown Oslo", "\x00"},
		"divs":               {`<div class=sidebar><h3>Popular</h3></div><div><div>` + prose + `</div><div><h2>Short</h2><pre>x = 1</pre></div></div>`, "## Short\n\n```\nx = 1\n```", "Popular"},
		"a table for layout": {`<table><tr><td><h2>Part</h2><pre>a` + "\n" + `b</pre><table><tr><th>K<tr><td>V</table></table>`, "```\na\nb\n```\n\n| K |", "| Part"},
		"an ARIA table":      {`<div role=grid><div role=row><span role=columnheader>K</span></div><div role=row><span role=gridcell>V</span></div></div>`, "| V |", "\x00"},
		"a bar in a cell":    {`<table><tr><th>K<th>L<tr><td>a | b<td><code>c|d</code> <a href="/e|f">g</a></table>`, "| a \\| b | `c\\|d` [g]", "e|f"},
		"definitions":        {`<main><dl><dt>Term<dd>Meaning</dl>` + prose + `</main><footer>Legal</footer>`, "# Title\n\nTerm\n\nMeaning", "Legal"},
	} {
		got, err := content(t, c.markup)().Markdown(true)
		require.NoError(t, err)
		require.Contains(t, got, c.has, name)
		require.NotContains(t, got, c.lacks, name)
	}
}

func TestHTML(t *testing.T) {
	got := content(t, `<div class=x><form id=f><p>A <span class=y>long &lt;text</span><input name=q required data-x=1 value='"abcdef'></p></form></div>`)().HTML(4, 7)
	require.Equal(t, "<form id=\"f\">\n <p>A long &lt;t…<input name=\"q\" required value=\"&quot;abc…\"></p>\n</form>", got)
}

func TestDiffGivesWayToTheFullText(t *testing.T) {
	lines := func(changed int) (s string) {
		for i := range 40 {
			s += fmt.Sprintln("line", i, i < changed)
		}
		return s
	}
	diff, worthIt := Diff(lines(0), lines(1))
	require.True(t, worthIt)
	require.Equal(t, "--- before\n+++ after\n@@ -1,4 +1,4 @@\n-line 0 false\n+line 0 true\n line 1 false\n line 2 false\n line 3 false", diff)
	_, worthIt = Diff(lines(0), lines(21))
	require.False(t, worthIt)
}
