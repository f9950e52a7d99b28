package engine

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/internal/format"
)

// loaves is a table with a row for each number. A row's element goes with its number.
func loaves(status string, numbers ...int) string {
	markup := "<table>"
	for _, n := range numbers {
		markup += fmt.Sprintf(`<tr key="loaf %d"><td>Loaf %[1]dx</td><td>%[1]d.50</td><td>%s</td></tr>`, n, status)
	}
	return markup + "</table>"
}

func upTo(n int) (numbers []int) {
	for i := range n {
		numbers = append(numbers, i)
	}
	return numbers
}

// stockPage has enough around its content for a diff to be shorter.
func stockPage(content string) string {
	return `<h1>Stock</h1><input key="note" name="Note"/><div key="content">` + content + `</div>` + numbered(12, "<p>The small print, paragraph %s</p>")
}

// after shows a page as the effect of an action, and returns the reply.
func (c *briefClient) after(kind ActionKind, markup string) string {
	c.show(markup)
	p := askWith(c, Look{View: Brief, Budget: c.budget}, func(h *Header) { h.Acted, h.Step = true, Step{ID: c.seen, Kind: kind} })
	c.replies = append(c.replies, core.File{Name: c.seen, Data: []byte(p.Result.Text)})
	return p.Result.Text
}

// reloaded is after for another document at the same address.
func (c *briefClient) reloaded(kind ActionKind, markup string) string {
	c.doc, c.reloads = c.doc+1, c.reloads+1
	return c.after(kind, markup)
}

func TestTheSameChangeInManyRowsIsOneLine(t *testing.T) {
	c := &briefClient{TB: t}
	c.after(Going, stockPage(loaves("Draft", upTo(12)...)))
	require.Equal(t, `changed 12 rows, "Loaf 0x | 0.50 | Draft" to "Loaf 11x | 11.50 | Draft": "Draft" → "Sold"`, c.after(Acting, stockPage(loaves("Sold", upTo(12)...))))
	require.Equal(t, 12, strings.Count(c.known(), "Sold"))

	c = &briefClient{TB: t, budget: 1000}
	c.after(Going, stockPage(loaves("Draft", upTo(300)...)))
	require.Regexp(t, `^changed \d+ rows, .*\n(~ fold .*\n)?in fold: f\d+: changed 2\d\d rows: "Draft" → "Sold"$`, c.after(Acting, stockPage(loaves("Sold", upTo(300)...))))
}

func TestAnotherListIsToldWhole(t *testing.T) {
	rows := regexp.MustCompile(`(?m)^\+ +row: Loaf (\d+)x`)
	for name, c := range map[string]struct{ before, after, told []int }{
		"filtered":                {upTo(12), []int{2, 7}, []int{2, 7}},
		"filtered to its start":   {upTo(12), []int{0, 1}, []int{0, 1}},
		"filtered to folded rows": {upTo(300), []int{1, 250, 280}, []int{1, 250, 280}},
		"no longer filtered":      {[]int{1, 3, 5, 7}, upTo(9), upTo(9)},
		"sorted":                  {upTo(5), []int{4, 3, 2, 1, 0}, []int{4, 3, 2, 1, 0}},
		"less one":                {upTo(5), []int{0, 1, 3, 4}, nil},
		"with more":               {upTo(3), upTo(9), []int{3, 4, 5, 6, 7, 8}},
	} {
		client := &briefClient{TB: t}
		client.after(Going, stockPage(loaves("Sold", c.before...)))
		text := client.after(Acting, stockPage(loaves("Sold", c.after...)))
		var told []string
		for _, m := range rows.FindAllStringSubmatch(text, -1) {
			told = append(told, m[1])
		}
		assert.Equal(t, fmt.Sprint(c.told), fmt.Sprint(told), "%s:\n%s", name, text)
		assert.Equal(t, len(c.after), strings.Count(client.known(), "row: Loaf"), name)
	}
}

func TestAReloadTellsWhatDiffers(t *testing.T) {
	page := stockPage(loaves("Sold", upTo(5)...))
	c := &briefClient{TB: t}
	require.Contains(t, c.after(Going, page), `textbox "Note" [ref=e1]`)
	require.Equal(t, format.Reloaded+"\nNo changes", c.reloaded(Going, page))
	require.NotContains(t, c.known(), "ref=")
	require.NotNil(t, ask(c, checkOf(Target{Text: "e1"})).Refusal, "a ref goes with its document")
	require.Equal(t, "e2", ask(c, checkOf(Target{Text: "Note"})).Result[0].Ref)

	page = strings.Replace(page, "3.50", "3.75", 1)
	require.Equal(t, format.Reloaded+"\n~ row: Loaf 3x | 3.75 | Sold (was: 3.50)", c.reloaded(Going, page))
	require.Equal(t, `~ textbox "Note" [ref=e3]: rye`, c.after(Typing, strings.Replace(page, `name="Note"`, `name="Note" value="rye"`, 1)))
	require.Contains(t, c.known(), "- textbox \"Note\" [ref=e3]: rye\n")

	require.Equal(t, format.Reloaded+"\n"+`~ textbox "Note" [ref=e4]: spelt (was: rye)`, c.reloaded(Acting, strings.Replace(page, `name="Note"`, `name="Note" value="spelt"`, 1)))

	c.doc, c.reloads = c.doc+1, c.reloads+1
	c.show(page)
	require.Equal(t, Snapshot, ask(c, Look{View: Brief, Arrived: true}).Result.Kind, "whoever goes to a page wants to see it")
	c.seen = "a reply that may have been lost"
	require.Contains(t, c.reloaded(Going, page), "Loaf 3x")
}

func TestAnAnswerThatComesAgainIsToldAgain(t *testing.T) {
	for _, answer := range []string{`<alert>That name is taken</alert>`, `<div flags="3072">That name is taken</div>`, `<p>That name is taken</p>`} {
		c := &briefClient{TB: t}
		c.after(Going, stockPage(""))
		require.Equal(t, 1, strings.Count(c.reloaded(Acting, stockPage(answer)), "That name is taken"), answer)
		require.Equal(t, format.Reloaded+"\nmessage: \"That name is taken\" again", c.reloaded(Acting, stockPage(answer)), answer)
		require.Equal(t, format.Reloaded+"\nNo changes", c.reloaded(Going, stockPage(answer)), answer)
	}
	c := &briefClient{TB: t}
	c.after(Going, stockPage(loaves("Draft", 1)))
	c.reloaded(Acting, stockPage(loaves("Draft", 1)+"<p>Ana has left a comment</p>"))
	require.NotContains(t, c.reloaded(Acting, stockPage(loaves("Sold", 1)+"<p>Ana has left a comment</p>")), "comment", "another save had another effect")

	c = &briefClient{TB: t}
	c.after(Going, stockPage(`<alert key="first">Wrong code</alert>`))
	require.Equal(t, `message: "Wrong code" again`, c.after(Acting, stockPage(`<alert key="second">Wrong code</alert>`)), "within a document")
	require.Equal(t, format.NoChanges, c.after(Acting, stockPage(`<alert key="second">Wrong code</alert>`)))
}

func TestNoChangeGoesUntoldAcrossReloads(t *testing.T) {
	onRandomPages(t, func(c *briefClient, a *author, root *part) {
		c.after(Going, root.markup())
		for range 6 {
			a.change(root)
			if a.IntN(2) == 0 {
				c.reloaded(Going, root.markup())
			} else {
				c.after(Acting, root.markup())
			}
			all, outline := c.unfold(c.known(), 0), c.outline()
			require.Equal(c, slices.Compact(slices.Sorted(slices.Values(wordsIn(outline)))), slices.Sorted(slices.Values(wordsIn(all))))
			for _, m := range controlRef.FindAllStringSubmatch(all, -1) {
				require.Contains(c, outline, m[1], "a ref of an earlier document")
			}
		}
	})
}

func TestAnAgeThatAnActionSetIsTold(t *testing.T) {
	c := &briefClient{TB: t}
	c.after(Going, stockPage(`<p>Since 2 days ago</p><p>Saved a minute ago</p>`))
	require.Equal(t, `~ text: Since 3 days ago (was "Since 2 days ago")`, c.after(Acting, stockPage(`<p>Since 3 days ago</p><p>Saved 2 minutes ago</p>`)))
	c.show(stockPage(`<p>Since 4 days ago</p><p>Saved 2 minutes ago</p>`))
	require.Equal(t, Same, c.look().Kind, "with no action it is a clock")
}

func TestASearchShowsRowsBelowTheirHeader(t *testing.T) {
	header := `<table><tr><columnheader>Name</columnheader><columnheader>Price</columnheader><columnheader>State</columnheader></tr>`
	c := &briefClient{TB: t}
	c.show(stockPage(strings.Replace(loaves("Sold", upTo(200)...), "<table>", header, 1)))
	search := func(query string) string { return ask(c, Look{View: Brief, Search: query}).Result.Text }
	require.Equal(t, `found: 2 matches for "loaf 151 | 77x | oaf"; none for "oaf"
- list: 200 rows
- columns: Name | Price | State
- row: Loaf 77x | 77.50 | Sold
- row: Loaf 151x | 151.50 | Sold
`, search("loaf 151 | 77x | oaf"))
	require.Contains(t, search("Sold | paragraph la"), "paragraph la", "a common word crowds out no other")
	require.Equal(t, "found: 0 matches for \"Loaf 300x\"\n", search("Loaf 300x"))

	c.show(stockPage(strings.Replace(loaves("Sold", upTo(5)...), "<table>", `<table setsize="500">`, 1)))
	for _, view := range []View{Brief, Outline} {
		require.Regexp(t, `^found: 0 matches .*\[partial\]`, ask(c, Look{View: view, Search: "Loaf 300x"}).Result.Text)
	}
}
