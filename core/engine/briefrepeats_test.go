package engine

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// table has a row for each of some loaves, in whose markup NAME stands for the loaf.
func table(header string, loaves int, cells string) string {
	markup := `<table key="list"><tr>`
	for name := range strings.SplitSeq(header, "|") {
		markup += "<columnheader>" + name + "</columnheader>"
	}
	markup += "</tr>"
	for _, loaf := range []string{"Rye", "Spelt", "Oat bun", "Bagel", "Pretzel"}[:loaves] {
		markup += `<tr><td>` + strings.ReplaceAll(strings.NewReplacer(" | ", " | ", "|", "</td><td>").Replace(cells), "NAME", loaf) + `</td></tr>`
	}
	return markup + "</table>"
}

const titledControls = `<checkbox name="Select NAME"/>|NAME|<button flags="8" collapsed="" name="More about 'NAME'"/>|<a url="/NAME">Add NAME to the basket</a>`

func TestWhatTheBriefViewSaysOnce(t *testing.T) {
	const (
		rules   = `<p>A password has at least twelve characters, and is none of the last five that you have had.</p>`
		section = `<section><a url="#s%d">Line %[1]d</a><button expanded="">Toggle</button><h2>Line %[1]d</h2><input name="Line %[1]d"/></section>`
	)
	plain := table("Name|Price", 5, "NAME|3.50")
	for name, c := range map[string]struct {
		markup string
		facts  []string
	}{
		"names with the row's title": {
			table(`<checkbox name="All"/>Select|Name||Actions`, 5, titledControls),
			[]string{`rows have checkbox, button 'More about …', link 'Add … to the basket'"`, "columns: checkbox \"All\" [ref=e1] Name\n", "row: Oat bun\n"},
		},
		"three rows with many controls": {table("|Name||", 3, titledControls), []string{"rows have checkbox", "row: Spelt\n"}},
		"two rows with one":             {table("Name|", 2, "NAME|<button>Edit</button>"), []string{`row: Spelt | button "Edit" [ref=e2]`}},
		"a datum with the title":        {table("Name|Shop", 5, `NAME|<a url="/shop">House of NAME</a>`), []string{"Rye | House of Rye"}},
		"scripted links":                {table("Name|", 5, "NAME|<a>Edit</a> <a>Drop</a>"), []string{"rows have link 'Edit', link 'Drop'", "row: Rye\n"}},
		"a state that takes clicks":     {table("Name|State", 5, "NAME|<a>Open</a>"), []string{"row: Rye | Open\n"}},
		"a button that is the datum":    {table("|Name|Baked|Price", 5, "<checkbox/>|NAME|<button>An hour ago</button>|3.50"), []string{"row: Rye | An hour ago | 3.50\n"}},
		"a label in each cell": {
			table("|Name|State|Price", 5, "<checkbox/>|NAME|Current state: <b>sold</b>|Price: 3.50"),
			[]string{`rows have checkbox, label 'Current state:'"`, "row: Rye | sold | 3.50\n"},
		},
		"a named column of boxes": {table("Name|Vegan|Note|Price", 5, "NAME|<checkbox/>||3.50"), []string{"columns: Name | Vegan | Note | Price", "row: Rye ||| 3.50"}},
		"a text in an empty column": {
			`<table>` + strings.Replace(counting(40, `<tr><td><checkbox/></td><td>Loaf %dx</td><td><input name="Count"/></td></tr>`), "<checkbox/></td><td>Loaf 39x", "Sold</td><td>Loaf 39x", 1) + `</table>`,
			[]string{"row: (Sold) Loaf 39x |"},
		},
		"a header's hint":        {table(`<a url="/?by=id" hint="Sort by #">#</a>|<a url="/?by=fat" hint="Fat">%</a>`, 2, "NAME|3"), []string{"columns: # | % [hint=Fat]\n"}},
		"blocks in a header":     {table(`<p>Sort</p><p>Name</p>|Price`, 2, "NAME|3"), []string{"columns: Sort Name | Price\n"}},
		"options in a row":       {table("Name|Size", 2, `NAME|<select options=" | S | M"/>`), []string{"options: S, M\n"}},
		"a blank option":         {`<select name="Size" options=" | S | M"/>`, []string{"options: S | M\n"}},
		"a star":                 {`<input name="Town*" required=""/><input name="Street *"/>`, []string{`"Town" [required]`, `"Street *"`}},
		"placeholders":           {`<input name="Town" placeholder="Graz" value="Lyon"/><input name="Search all" placeholder="Search…"/><input name="Born" placeholder="DD.MM."/>`, []string{"!Graz", "!Search…", "DD.MM."}},
		"fields in a list":       {`<ul><li><p>Town</p><p>As on your card</p><input name="Town"/></li><li><p>Street</p><input name="Street"/></li></ul>`, []string{"- text: As on your card\n- textbox \"Town\" [ref=e1]\n- textbox \"Street\"", "!row"}},
		"fields in a table":      {`<table><tr><td>Town:</td><td><input name="Town"/></td></tr></table>`, []string{`- textbox "Town"`, "!row", "!text:"}},
		"fields in a grid":       {table("Name|Count", 2, `NAME|<input name="NAME"/>`), []string{"row:"}},
		"a label and toolbar":    {`<form><p>The whole story</p><button>Bold</button><input name="The whole story"/></form>`, []string{"!text:"}},
		"sections":               {"<form>" + counting(4, section) + "</form>", []string{`fold "sections have button 'Toggle' (4)"`, `textbox "Line 3"`, "!heading", "!links"}},
		"shut sections":          {"<form>" + counting(4, strings.Replace(section, "expanded", "collapsed", 1)) + "</form>", []string{"!fold"}},
		"a page's heading":       {`<h1>Search</h1><input name="Search"/>`, []string{`heading "Search"`}},
		"long help":              {`<form><input name="User"/>` + rules + rules + rules + `<input name="Password"/></form>`, []string{`fold "3 lines: A password has`}},
		"short help":             {`<form><input name="User"/>` + rules + `<input name="Password"/></form>`, []string{"!fold"}},
		"a toolbar in a list":    {`<form><ul><li>` + counting(14, `<button flags="8" name="Tool %d"/>`) + `</li></ul></form>`, []string{`fold "14 buttons: Tool 0`}},
		"a link behind options":  {table("Name|Size", 2, `NAME|<select options="S | M"/><a>New size</a>`), []string{"options: S, M | New size\n"}},
		"a skip link":            {`<a url="#main" offscreen="">Skip the menu</a><h1>Stock</h1>`, []string{"!Skip"}},
		"one page":               {plain + `<p>Page 1 of 1</p><a url="/?p=1" current="">1</a><p>5 loaves</p><h2>Next</h2>`, []string{"Pretzel | 3.50\n- heading"}},
		"a link behind one page": {plain + `<p>Page 1 of 1</p><a url="/step">Previous</a>`, []string{"Previous"}},
		"many pages":             {plain + `<ul><li>« Previous</li><li>1</li><li><a url="/2">2</a></li><li><a url="/2">Next »</a></li></ul>`, []string{"- pager: 1 [current] | 2 | Next »\n", "!Previous"}},
		"a stated total":         {plain + `<p>130 results</p>`, []string{"5 rows of 130", "!results"}},
		"a total in parts":       {plain + `<p>Found: <b>130</b><a>Help</a></p>`, []string{"5 rows of 130", "links: Help", "!Found"}},
		"another figure":         {plain + `<p>5 errors</p><p>Total 5</p>`, []string{"5 errors", "Total 5"}},
	} {
		t.Run(name, func(t *testing.T) {
			client := &briefClient{TB: t, budget: 20_000}
			client.show(c.markup)
			says(t, client.look().Text, c.facts...)
			client.requireAllInReach()
		})
	}
}

func TestANameWithTheTitleOfItsRowIsReached(t *testing.T) {
	c := &briefClient{TB: t}
	c.show(table("|Name||", 5, titledControls))
	c.look()
	for _, target := range []Target{
		{Text: "More about 'Spelt'"}, {Text: "More about Spelt"}, {Text: "More about", In: "Spelt"}, {Text: "More about …", In: "Spelt"},
	} {
		found := ask(c, checkOf(target))
		require.Nil(t, found.Refusal, target)
		require.Equal(t, "e5", found.Result[0].Ref, target)
	}
	require.Equal(t, "e6", ask(c, checkOf(Target{Text: "Add … to the basket", In: "Spelt"})).Result[0].Ref)
	require.NotNil(t, ask(c, checkOf(Target{Text: "More about"})).Refusal)
}

func TestTabsAndACopyrightLineAreSentOnce(t *testing.T) {
	markup := func(title string) string {
		return `<h1>Bakery</h1><ul>` + counting(8, `<li><a>Tab %dx</a></li>`) + `</ul><h2>` + title + `</h2><ul>` +
			counting(6, `<li><a>The recipe of loaf %dx</a></li>`) + `</ul><p>All about ` + title + `</p><p>© The Bakery</p>`
	}
	c := &briefClient{TB: t}
	c.show(markup("Rye"))
	c.look()
	c.doc++
	c.show(markup("Spelt"))
	says(t, c.look().Text, "!Tab 3x", "!©", "loaf 3x")
	c.requireAllInReach()
}

func TestFillingAFieldDoesNotTellOfItsPlaceholder(t *testing.T) {
	c := &briefClient{TB: t}
	c.show(`<input name="Town" placeholder="Graz"/>`)
	c.look()
	c.show(`<input name="Town" placeholder="Graz" value="Lyon"/>`)
	says(t, c.look().Text, "Lyon", "!Graz")
	says(t, c.known(), "Lyon", "!Graz")
}
