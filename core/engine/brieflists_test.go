package engine

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const stockHeader = `<div><tr><columnheader><checkbox name="All"/></columnheader><columnheader>Name</columnheader><columnheader/></tr></div>`

// stock is a table of loaves with a tick box and a button each. edit may change the markup of a row, or remove it.
func stock(rows int, edit func(i int, row string) string) string {
	var b strings.Builder
	for i := range rows {
		row := fmt.Sprintf(`<tr key="r%d"><td><checkbox name="Select"/></td><td>Loaf %[1]dx</td><td><button>Edit</button></td></tr>`, i)
		if edit != nil {
			row = edit(i, row)
		}
		b.WriteString(row)
	}
	return `<table key="stock">` + stockHeader + `<div key="body">` + b.String() + `</div></table>`
}

func replacedIn(rows func(int) bool, old, with string) func(int, string) string {
	return func(i int, row string) string {
		if rows(i) {
			return strings.ReplaceAll(row, old, with)
		}
		return row
	}
}

func only(row int) func(int) bool { return func(i int) bool { return i == row } }

func allBut(row int) func(int) bool { return func(i int) bool { return i != row } }

func counting(count int, format string) (markup string) {
	for i := range count {
		markup += fmt.Sprintf(format, i)
	}
	return markup
}

// says checks that a reply has some texts, and lacks those that start with an exclamation mark.
func says(t testing.TB, reply string, facts ...string) {
	t.Helper()
	for _, fact := range facts {
		if lacking, lacks := strings.CutPrefix(fact, "!"); lacks {
			assert.NotContains(t, reply, lacking)
		} else {
			assert.Contains(t, reply+"\n", fact)
		}
	}
}

func TestAListInTheBriefView(t *testing.T) {
	const ticked, pager = `<checkbox checked=""`, `<p>1–20 of 130</p>`
	for name, c := range map[string]struct {
		markup string
		facts  []string
	}{
		"a short one":          {stock(12, nil), []string{"list: 12 rows\n", "columns: checkbox", `fold "rows have checkbox 'Select', button 'Edit'"`, "row: Loaf 11x\n"}},
		"three rows":           {stock(3, nil), []string{`Loaf 2x | button "Edit" [ref=`, "!fold", "!list:"}},
		"a row that lacks":     {stock(6, replacedIn(only(2), "<button>Edit</button>", "")), []string{"Loaf 2x", "(no Edit)\n", "Loaf 3x\n"}},
		"few that have":        {stock(12, replacedIn(func(i int) bool { return i > 4 }, "<button>Edit</button>", "")), []string{`Loaf 4x | button "Edit"`, "!no Edit"}},
		"one is ticked":        {stock(6, replacedIn(only(2), "<checkbox", ticked)), []string{`row: checkbox "Select" [checked] [ref=e6] Loaf 2x`, "row: Loaf 3x"}},
		"one is not":           {stock(6, replacedIn(allBut(2), "<checkbox", ticked)), []string{"'Select' [checked] (5 of 6)", `[checked=false] [ref=e6] Loaf 2x`}},
		"a long one":           {stock(200, nil) + `<p>Total 4,812.00</p>`, []string{"list: 200 rows\n", "Loaf 4x\n- fold \"195 more rows; collect gets all\"", "Total 4,812.00"}},
		"an alert far down":    {stock(40, replacedIn(only(30), "x</td>", "x <alert>Sold out</alert></td>")), []string{"Loaf 30x", "Sold out", "25 more rows", "9 more rows"}},
		"an alert in a line":   {stock(40, replacedIn(only(30), "x</td>", `x <alert flags="1">Sold out</alert></td>`)), []string{"row: Loaf 30x Sold out", "9 more rows"}},
		"many alerts":          {stock(40, replacedIn(func(i int) bool { return i >= 30 }, "x</td>", "x <alert>Sold out</alert></td>")), []string{"Loaf 32x", "!Loaf 33x"}},
		"a status in each row": {stock(40, replacedIn(allBut(-1), "x</td>", "x <status flags=\"1\">Fresh</status></td>")), []string{"35 more rows"}},
		"a paged one":          {stock(20, nil) + pager, []string{"list: 20 rows of 130\n", "15 more rows"}},
		"a searched one":       {`<searchbox flags="8" value="Loaf"/>` + stock(20, nil) + pager, []string{"Loaf 19x", "!more rows"}},
		"a partial one":        {strings.Replace(stock(6, nil), "<table", `<table setsize="501"`, 1), []string{"list [partial]: 6 rows of 500\n"}},
		"partial text":         {`<div setsize="-1"><p>The first line</p><p>The second line</p></div>`, []string{"list [partial]"}},
		"cards":                {"<div>" + counting(40, `<div><p>Loaf %dx</p><button>Buy</button></div>`) + "</div>", []string{"list: 40 rows", "rows have button 'Buy'", "35 more rows"}},
		"points of a text":     {"<ul>" + counting(30, `<li>Knead %d times</li>`) + "</ul>", []string{"Knead 29 times", "!list:"}},
		"lines of code":        {"<table>" + counting(30, `<tr><td>%d</td><td flags="6">knead()</td></tr>`) + "</table>", []string{"row: 29 | knead()"}},
		"a form":               {"<table>" + counting(30, `<tr><td>Field %d</td><td><input/></td></tr>`) + "</table>", []string{"Field 29", "!fold"}},
		"links that are data": {
			"<table>" + counting(5, `<tr><td>Loaf %dx</td><td><a url="/ana">Ana</a></td><td><a url="/edit/%[1]d">Edit</a></td></tr>`) + "</table>",
			[]string{"rows have link 'Edit'\"", "Loaf 4x | Ana\n"},
		},
		"two rows of headers": {
			`<table><tr><columnheader rowspan="2">Shop</columnheader><columnheader colspan="2">2030</columnheader></tr>
			<tr><columnheader>Sales</columnheader><columnheader>Cost</columnheader></tr><tr><td>Graz</td><td>7</td><td>5</td></tr></table>`,
			[]string{"columns: Shop | 2030 Sales | 2030 Cost\n- row: Graz | 7 | 5"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			client := &briefClient{TB: t}
			client.show(c.markup)
			says(t, client.look().Text, c.facts...)
			client.requireAllInReach()
		})
	}
}

func TestASharedControlIsReachedAndGuarded(t *testing.T) {
	c := &briefClient{TB: t}
	c.show(stock(12, nil))
	says(t, c.open(foldMark.FindStringSubmatch(c.look().Text)[1], 0), `row "8": checkbox "Select" [ref=e16] button "Edit" [ref=e17]`)
	edit := checkOf(Target{Text: "Edit", In: "Loaf 7x"})
	require.Equal(t, "e17", ask(c, edit).Result[0].Ref)

	c.show(stock(12, replacedIn(only(7), "Loaf 7x", "Bun 7x")))
	require.Equal(t, Changed, ask(c, checkOf(Target{Text: "e17"})).Refusal.Code)
	require.Equal(t, Missing, ask(c, edit).Refusal.Code)
}

func TestChangesOfAList(t *testing.T) {
	without := func(gone func(int) bool) func(int, string) string {
		return func(i int, row string) string {
			if gone(i) {
				return ""
			}
			return row
		}
	}
	for name, c := range map[string]struct {
		before, after string
		facts         []string
	}{
		"a button goes":    {stock(12, nil), stock(12, replacedIn(only(7), "<button>Edit</button>", "")), []string{"Loaf 7x", "(no Edit)", "!Loaf 6x"}},
		"all are ticked":   {stock(12, nil), stock(12, replacedIn(allBut(-1), "<checkbox", `<checkbox checked=""`)), []string{"[checked] (12 of 12)", "!Loaf", "!in fold"}},
		"a filter":         {stock(200, nil), stock(200, without(func(i int) bool { return i%10 != 9 })), []string{"20 rows", "Loaf 9x", "Loaf 199x"}},
		"it gets short":    {stock(26, nil), stock(26, without(only(20))), []string{"25 rows", "Loaf 25x"}},
		"a first row goes": {stock(200, nil), stock(200, without(only(0))), []string{"199 rows", "Loaf 5x", "!Loaf 6x"}},
		"a row is added":   {stock(200, nil), stock(201, nil), []string{"Loaf 200x", "!Loaf 6x"}},
		"the next page":    {stock(80, without(func(i int) bool { return i >= 40 })), stock(80, without(func(i int) bool { return i < 40 })), []string{"Loaf 40x", "Loaf 64x", "15 more rows"}},
	} {
		t.Run(name, func(t *testing.T) {
			client := &briefClient{TB: t}
			client.show(c.before)
			client.look()
			client.show(c.after)
			says(t, client.look().Text, c.facts...)
			client.requireAllInReach()
		})
	}
}

func TestScrollingUnfoldsRows(t *testing.T) {
	c := &briefClient{TB: t}
	markup := `<tr key="far"><td>Bun</td><td>3.50</td></tr>`
	markup = counting(30, `<tr><td>Loaf %dx</td><td>3.50</td></tr>`) + markup + counting(30, `<tr><td>Roll %dx</td><td>3.50</td></tr>`)
	c.show(`<table>` + markup + `</table>`)
	says(t, c.look().Text, "!Bun")
	const bun = 1 + 30*3 + 1
	c.show(`<table>`+markup+`</table>`, bun)
	says(t, c.look().Text, "25 more rows", "Bun", "30 more rows")
	c.requireAllInReach()
}

// showInFront shows a page whose first element lies above a backdrop.
func (c *briefClient) showInFront(markup string) {
	c.show(`<div key="panel">` + markup)
	c.capture = strings.Replace(c.capture, "\n", "\t1\t1\n", 1)
}

func TestThePageBehindAPanel(t *testing.T) {
	page := `<div key="page"><h1>Stock</h1>` + stock(12, nil) + `<alert>The oven is off</alert></div>`
	panel := counting(150, `<input name="Field %dx of the new record"/>`) + `<button>Edit</button></div>`
	c := &briefClient{TB: t}
	c.showInFront(panel + page)
	says(t, c.look().Text, "Field 149x", `fold "16 lines of the page behind: Stock"`, "The oven is off", "!Loaf")
	c.requireAllInReach()
	require.Equal(t, "e151", ask(c, checkOf(Target{Text: "Edit"})).Result[0].Ref, "a name means what is in front")

	c.show(page)
	says(t, c.look().Text, "Loaf 11x", "rows have checkbox")
	c.showInFront(panel + page)
	says(t, c.look().Text, "Field 149x", "!Loaf")
	c.show(page)
	says(t, c.look().Text, "!Loaf")
	c.requireAllInReach()

	c = &briefClient{TB: t}
	c.showInFront(`<p>Loading</p></div>` + page)
	says(t, c.look().Text, "Loaf 11x")
}

func TestABarOfButtonsIsOneLine(t *testing.T) {
	const bar = `<button>Pin</button><button collapsed="">Share</button><button>Lock</button>`
	text := counting(12, `<p>Paragraph %d of the story of how the first loaf was baked</p>`)
	for name, c := range map[string]struct {
		markup string
		facts  []string
	}{
		"a bar":      {text + bar + `<button disabled="">Undo</button>`, []string{`fold "buttons: Pin | Share | Lock"`, `button "Undo" [disabled] [ref=e4]`}},
		"with links": {text + `<button expanded="">Shop</button><a>Rye</a><a>Spelt</a><div/><button>Help</button>`, []string{`fold "controls: Shop [expanded] | Rye | Spelt | Help"`}},
		"a caption and an icon": {
			text + `<button>Watch</button><p>Timer</p><button>Start</button><button flags="8" hint="plus"/><p>The end</p>`,
			[]string{`fold "controls: Watch | (Timer) | Start | plus"`, "text: The end"},
		},
		"a figure":     {text + `<button>Less</button><p>3 loaves</p><button>More</button>`, []string{"!fold"}},
		"a small page": {bar, []string{"!fold"}},
		"a namesake":   {text + bar + `<p>And</p><button>Lock</button>`, []string{"!fold"}},
		"a form's":     {text + `<form><input name="Title"/>` + bar + `</form>`, []string{"!fold"}},
		"a dialog's":   {text + `<dialog>` + bar + `</dialog>`, []string{"!fold"}},
	} {
		t.Run(name, func(t *testing.T) {
			client := &briefClient{TB: t}
			client.show(c.markup)
			says(t, client.look().Text, c.facts...)
			client.requireAllInReach()
		})
	}
}

func TestShortBarsAndFormsThatWereSeen(t *testing.T) {
	markup := func(title string) string {
		return `<nav><a>Home</a><a>Stock</a></nav><main key="main"><h1>` + title + `</h1><div><a>Day</a><a>Week</a><a>Month</a><a>Year</a></div><p>All about ` + title + `</p>
			<form><input name="Search loaves"/></form><p>More about ` + title + `</p><div><a>rye</a><a>dark</a></div><p>The end of ` + title + `</p>
			<form><input name="Your comment"/><input name="Your name"/><button>Send the comment</button></form></main>`
	}
	c := &briefClient{TB: t}
	c.show(markup("Rye"), 1)
	c.look()
	c.doc++
	c.show(markup("Spelt"), 1)
	says(t, c.look().Text, "!Week", "!Stock", "links: rye | dark", "as before: Your comment…", "!Your name")
	c.requireAllInReach()
}
