package engine

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/axtest"
)

// listTab is a tab whose lists are read.
type listTab struct {
	engine Engine
	header Header
	page   *axtest.Page
	doc    int
}

// listMarkup spells out the tags that a table's markup has and axtest lacks.
var listMarkup = strings.NewReplacer(
	"<th>", "<columnheader>", "<th ", "<columnheader ", "</th>", "</columnheader>",
	"<thead>", flagged("div", ax.Head), "</thead>", "</div>", "<tfoot>", flagged("div", ax.Footer), "</tfoot>", "</div>", "<tbody>", "<div>", "</tbody>", "</div>",
	"<strong>", flagged("b", ax.Inline|ax.Bold), "</strong>", "</b>", "<unseen>", flagged("div", ax.ReaderOnly), "</unseen>", "</div>",
	"<skeleton/>", flagged("td", ax.Skeleton)+"</td>", "<totals>", `<tr class="totals">`, "</totals>", "</tr>",
	"<tr guessed=", fmt.Sprintf(`<tr flags="%d" index=`, ax.GuessedIndex),
)

func flagged(tag string, flags ax.Flags) string { return fmt.Sprintf(`<%s flags="%d">`, tag, flags) }

// load makes the next capture that of a new document.
func (l *listTab) load() *listTab {
	l.page, l.doc = &axtest.Page{URL: "http://shop.test/a/b?page=2", Tags: true}, l.doc+1
	return l
}

func (l *listTab) capture(markup string) string {
	if l.page == nil {
		l.load()
	}
	return fmt.Sprint(l.doc) + l.page.Next(listMarkup.Replace("<div><div>" + markup + "</div></div>"))[1:]
}

// read goes through the encoding, as the extension does.
func (l *listTab) read(t *testing.T, markup string, q ReadList) (p Response[ListPart]) {
	t.Helper()
	require.NoError(t, json.Unmarshal(l.engine.Call(t.Context(), string(Encode(l.header, q))+"\x00"+l.capture(markup)), &p))
	require.Empty(t, p.Failure)
	l.header.NextRef = p.NextRef
	return p
}

// printed has the headers and then each row, or else the refusal.
func printed(p Response[ListPart]) string {
	if p.Refusal != nil {
		return p.Refusal.Error()
	}
	var headers []string
	for _, column := range p.Result.Columns {
		headers = append(headers, column.Header)
	}
	lines := []string{strings.Join(headers, "|")}
	for _, row := range p.Result.Rows {
		line := strings.Join(row.Cells, "|")
		if row.Loading {
			line = "(loading)"
		}
		if row.Index > 0 {
			line = fmt.Sprint(row.Index, ":", line)
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, " / ")
}

func cellsOf(tag, cells string) string {
	return "<tr><" + tag + ">" + strings.ReplaceAll(cells, "|", "</"+tag+"><"+tag+">") + "</" + tag + "></tr>"
}

func th(cells string) string { return cellsOf("th", cells) }

func td(rows ...string) (markup string) {
	for _, row := range rows {
		markup += cellsOf("td", row)
	}
	return markup
}

func blockRows(rows ...string) string {
	return strings.NewReplacer("<tr>", `<div class="row">`, "</tr>", "</div>", "td>", "div>").Replace(td(rows...))
}

func tableOf(parts ...string) string { return "<table>" + strings.Join(parts, "") + "</table>" }

// indexed numbers a row, and its cells as "3=text" says.
func indexed(index int, tag string, cells ...string) string {
	markup := fmt.Sprintf(`<tr index="%d">`, index)
	for _, cell := range cells {
		column, text, _ := strings.Cut(cell, "=")
		markup += fmt.Sprintf(`<%s index="%s">%s</%[1]s>`, tag, column, text)
	}
	return markup + "</tr>"
}

func TestReadListColumnsAndRows(t *testing.T) {
	head, two := th("Name|City|Sum"), td("Ana|Graz|5", "Ben|Linz|7")
	const both = "Name|City|Sum / Ana|Graz|5 / Ben|Linz|7"
	const box = `<checkbox name="Select"/>`
	for about, c := range map[string]struct{ markup, want string }{
		"plain":          {tableOf(head, two), both},
		"one row":        {tableOf(head, td("Ana|Graz|5")), "Name|City|Sum / Ana|Graz|5"},
		"no rows":        {tableOf(head), "Name|City|Sum"},
		"a notice":       {tableOf(head, `<tr><td colspan="3">Keine Treffer</td></tr>`), "Name|City|Sum"},
		"one column":     {tableOf(th("Name"), td("No data")), "Name"},
		"no header":      {tableOf(two), "|| / Ana|Graz|5 / Ben|Linz|7"},
		"several bodies": {tableOf("<thead>", head, "</thead><tbody>", td("Ana|Graz|5"), "</tbody><tbody>", td("Ben|Linz|7"), "</tbody>"), both},
		"two rows of headers": {
			tableOf(`<tr><th rowspan="2">Shop</th><th colspan="2">May</th></tr>`, th("Units|Sum"), td("Graz|1|2")), "Shop|May Units|May Sum / Graz|1|2",
		},
		"nested headers": {
			`<grid><tr><th>Shop</th><th><p>May</p><div><th>Units</th><th>Sum</th></div></th></tr>` + td("Graz|1|2") + `</grid>`, "Shop|May Units|May Sum / Graz|1|2",
		},
		"a header's tools": {
			tableOf(th(`<button>Name<unseen>sorted by it</unseen></button> ▲|City<input value="G"/><button name="Menu"/><button>Filter</button>|Sum<img name="caret"/><span>arrow_upward</span>`), two), both,
		},
		"plain cells in the head":   {tableOf("<thead>", td("Name|City|Sum"), "</thead>", two), both},
		"a head that is left open":  {tableOf("<thead>", head, two, "</thead>"), both},
		"totals in the head":        {tableOf("<thead>", head, td("All||12"), "</thead>", two), both},
		"a bold first row":          {tableOf(td("<strong>Name</strong>|<strong>City</strong>|<strong>Sum</strong>"), two), both},
		"words above numbers":       {tableOf(td("Name|Units|Sum", "Ana|1|5", "Ben|2|9")), "Name|Units|Sum / Ana|1|5 / Ben|2|9"},
		"a missing value is none":   {tableOf(td("Ana|n/a", "Ben|2", "Cy|3", "Di|9")), "| / Ana|n/a / Ben|2 / Cy|3 / Di|9"},
		"a title above the header":  {tableOf(`<tr><td colspan="3">Sales</td></tr>`, head, two), both},
		"headers of rows":           {tableOf(head, `<tr><rowheader>Ana</rowheader><td>Graz</td><td>5</td></tr><tr><th>Ben</th><td>Linz</td><td>7</td></tr>`), both},
		"a cell that spans rows":    {tableOf(head, `<tr><td>Ana</td><td rowspan="2">Graz</td><td>5</td></tr>`, td("Ben|7", "Cy|Linz|9")), "Name|City|Sum / Ana|Graz|5 / Ben|Graz|7 / Cy|Linz|9"},
		"a span ends with its body": {tableOf(head, `<tbody><tr><td rowspan="9">Ana</td><td>Graz</td><td>5</td></tr></tbody>`, td("Ben|Linz|7")), both},
		"a cell that spans columns": {tableOf(head, `<tr><td colspan="2">Ana</td><td>4</td></tr>`, td("Ben|Linz|7")), "Name|City|Sum / Ana||4 / Ben|Linz|7"},
		"a record with one value":   {tableOf(head, two, td("Cy||")), both + " / Cy||"},
		"more cells than headers":   {tableOf(th("Name|City"), two), "Name|City| / Ana|Graz|5 / Ben|Linz|7"},
		"rows that are no records": {
			tableOf(head, td(`<input/>|<select value="All" options="All"/>|`), `<tr><th colspan="3">North</th></tr>`, td("Ana|Graz|5"), `<tr><td/><td colspan="2">Her details</td></tr>`,
				td("||"), head, td("Ben|Linz|7", "<input/>|<input/>|<button>Add</button>"), "<tfoot>", td("All|of them|12"), "</tfoot>"), both,
		},
		"a last total":                {tableOf(head, two, td("Total||120")), both},
		"a total that adds up":        {tableOf(th("Name|Sum"), td("Ana|$1,000.50", "Ben|$7.25", "Total|$1,007.75")), "Name|Sum / Ana|$1,000.50 / Ben|$7.25"},
		"subtotals":                   {tableOf(head, td("Ana|Graz|5", "Subtotal||5", "Ben|Linz|7"), `<tr><td colspan="2">Total Linz</td><td>7</td></tr>`), both},
		"a total in any language":     {tableOf(head, two, td("<strong>Kokku</strong>||12")), both},
		"a total with no label":       {tableOf(head, two, td("||12")), both},
		"a total by its class":        {tableOf(head, two, "<totals><td/><td/><td>6</td></totals>"), both},
		"a customer named Total":      {tableOf(head, two, td("Total|Paris|12")), both + " / Total|Paris|12"},
		"the same in two columns":     {tableOf(th("Name|Sum"), td("Ana|5", "Total|90", "Ben|7", "Total|3")), "Name|Sum / Ana|5 / Total|90 / Ben|7 / Total|3"},
		"a bold record":               {tableOf(th("Name|Sum"), td("Ana|5", "Ben|7", "<strong>Cy</strong>|9")), "Name|Sum / Ana|5 / Ben|7 / Cy|9"},
		"one of two sums by chance":   {tableOf(th("Name|Units|Sum"), td("Ana|1|5", "Ben|1|7", "Total|2|3")), "Name|Units|Sum / Ana|1|5 / Ben|1|7 / Total|2|3"},
		"a name that is not repeated": {tableOf(th("Name|Units"), td("Ana|1", "|1", "|2", "Ben|3")), "Name|Units / Ana|1 / |1 / |2 / Ben|3"},
		"a sum by chance":             {tableOf(th("Name|Sum"), td("Ana|5", "Ben|7", "Cy|12")), "Name|Sum / Ana|5 / Ben|7 / Cy|12"},
		"skeletons":                   {tableOf(head, two, "<tr><td>Cy</td><skeleton/><skeleton/></tr>", td("Loading…||")), both + " / (loading) / (loading)"},
		"a lorry that is loading":     {tableOf(th("Lorry|State"), td("G-1|Loading")), "Lorry|State / G-1|Loading"},
		"records that are fields":     {tableOf(th("Name|Sum"), td(`<input value="Ana"/>|<input/>`, `<input value="Ben"/>|<input value="7"/>`)), "Name|Sum / Ana| / Ben|7"},
		"boxes and buttons":           {tableOf(th(box+"|Name|<unseen>Tools</unseen>|"), td(box+`|Ana|<button>Send</button>|<a url="/1">Edit</a>`, box+`|Ben|<button name="Void"/>|<a url="/2">Edit</a>`)), "Name / Ana / Ben"},
		"data with no header":         {tableOf(th("|Sum"), td(`<a url="/1">Ana</a>|5`, `<a url="/2">Ben</a>|7`)), "|Sum / Ana|5 / Ben|7"},
		"a header in another table":   {"<div>" + tableOf(head) + "</div><div>" + tableOf(two) + "</div>", both},
		"rows that are blocks":        {tableOf(head) + "<div><div>" + blockRows("Ana|Graz|5", "Ben||7") + "</div></div>", "Name|City|Sum / Ana|Graz|5 / Ben||7"},
		"one such row":                {tableOf(head) + "<div>" + blockRows("Ana|Graz|5") + "</div>", "Name|City|Sum / Ana|Graz|5"},
		"a pager is no such row":      {tableOf(head) + `<div class="row"><button>Previous</button><p>1</p><button>Next</button></div>`, "Name|City|Sum"},
		"a header that comes last": {
			tableOf("<div>", two, "</div><div>", strings.Replace(td("Name|City|Sum"), "<tr>", `<tr class="grid__header-row">`, 1), "</div>"), both,
		},
		"headers that count only the drawn": {
			`<grid colspan="9"><thead>` + indexed(1, "th", "1=", "2=City", "3=Sum") + `</thead><tr index="2"><rowheader index="1">1</rowheader><td index="5">Graz</td><td index="6">5</td></tr></grid>`,
			"City|Sum / 2:Graz|5",
		},
		"a copy of the header": {tableOf(head, two) + tableOf(head), both},
		"rows in the order of their indexes": {
			"<grid>" + indexed(1, "th", "1=Name", "2=Sum") + indexed(9, "td", "2=7", "1=Ben") + indexed(8, "td", "1=Ana", "2=5") + indexed(10, "td", "1=", "2=") + "</grid>",
			"Name|Sum / 8:Ana|5 / 9:Ben|7 / 10:(loading)",
		},
		"a cell that is left out": {
			"<grid>" + indexed(1, "th", "1=Name", "2=City", "3=Sum") + indexed(2, "td", "1=Ana", "3=5") + indexed(3, "td", "1=Ben", "2=Linz", "3=7") + "</grid>",
			"Name|City|Sum / 2:Ana||5 / 3:Ben|Linz|7",
		},
		"indexes that are ids":  {tableOf(th("Name"), `<tr guessed="7"><td>Ana</td></tr><tr guessed="3"><td>Ben</td></tr>`), "Name / Ana / Ben"},
		"indexes that are none": {tableOf(th("Name"), `<tr guessed="7"><td>Ana</td></tr><tr guessed="8"><td>Ben</td></tr>`), "Name / 7:Ana / 8:Ben"},
		"cells with no column":  {"<grid>" + th("A|B|C|D|E|F") + td("1|2|3") + "</grid>", "the grid's rows have fewer cells than it has headers, and do not say which columns those are"},
		"too many columns":      {tableOf(th("A"), td(strings.Repeat("1|", 1000)+"1")), "the list has more than 1,000 columns"},
		"too long a cell":       {tableOf(th("Note"), td(strings.Repeat("x", 100_001))), `a cell of the column "Note" has more than 100,000 bytes`},
	} {
		assert.Equal(t, c.want, printed(new(listTab).read(t, c.markup, ReadList{})), about)
	}
}

func TestReadListCells(t *testing.T) {
	long := strings.Repeat("word ", 5000) + "end"
	for markup, want := range map[string]string{
		"<td>" + long + "</td>":                                              long,
		`<td>a | b <b>c</b>d</td>`:                                           "a | b cd",
		`<td><p>Ana</p><p>ana@shop.test</p></td>`:                            "Ana ana@shop.test",
		`<td><img name="Ana"/><a url="/1">Ana</a><button name="Copy"/></td>`: "Ana",
		`<td><input name="Units" value="12"/></td>`:                          "12",
		`<td><select value="Paid" options="Paid | Due"/></td>`:               "Paid",
		`<td><checkbox checked=""/></td>`:                                    "true",
		`<td><checkbox name="Active"/></td>`:                                 "false",
		`<td><switch checked="">On Off</switch></td>`:                        "true",
		`<td icon="Overdue">●</td>`:                                          "Overdue",
		`<td><img name="Paid"/></td>`:                                        "Paid",
		`<td><unseen>Paid</unseen></td>`:                                     "Paid",
		`<td><a url="/1">Edit<unseen>, Ana</unseen></a></td>`:                "Edit",
		`<td><button name="Send"/><button hint="trash"/></td>`:               "Send, trash",
		`<td><progressbar value="40%"/></td>`:                                "40%",
		`<td>Ana<tooltip>Since May</tooltip></td>`:                           "Ana",
		`<td><b flags="4097">$9</b> $7</td>`:                                 "$9 $7",
		"<td>" + tableOf(th("Part|Units"), td("Nut|1", "Bolt|2")) + "</td>":  "Part Units Nut 1 Bolt 2",
	} {
		p := new(listTab).read(t, tableOf(th("No|It"), "<tr><td>1</td>"+markup+"</tr>"), ReadList{})
		assert.Equal(t, "No|It / 1|"+want, printed(p), markup)
	}
}

func TestReadListLinksAndSecrets(t *testing.T) {
	tab := listTab{header: Header{Masks: []string{"KEY", "s3cret-value"}}}
	markup := tableOf(th("Name|Key|"), td(`<a url="../c?k=s3cret-value">Ana</a>|s3cret-value|<a url="1/edit">Edit</a>`, `Ben|none|<a url="//cdn.test/2">Edit</a>`))
	require.Equal(t, "Name|Name url|Key|url / Ana|http://shop.test/c?k={{KEY}}|{{KEY}}|http://shop.test/a/1/edit / Ben||none|http://cdn.test/2", printed(tab.read(t, markup, ReadList{Links: true})))
}

func TestReadListOfSomeColumns(t *testing.T) {
	head := indexed(1, "th", "1=", "2=Name", "7=G", "8=H")
	markup := `<grid colspan="12">` + head + indexed(2, "td", "1=", "2=Ana", "6=f", "7=g") + indexed(3, "td", "1=", "2=Ben", "6=f", "7=") +
		`<tr index="4"><td index="1" colspan="12">North</td></tr>` + indexed(5, "td", "1=", "2=Cy") + "</grid>"
	p := new(listTab).read(t, markup, ReadList{})
	require.Equal(t, "Name|G / 2:Ana|g / 3:Ben| / 5:(loading)", printed(p))
	require.Equal(t, []ListColumn{{Key: "2", Header: "Name", Index: 2}, {Key: "7", Header: "G", Index: 7}}, p.Result.Columns)
	require.Equal(t, []any{12, []int{1, 4}, []int{1}}, []any{p.Result.ColumnCount, p.Result.Skipped, p.Result.SkippedColumns})
}

func TestReadListDoubtsAClosedGroup(t *testing.T) {
	group := func(state string) string {
		return tableOf(th("Name|Sum"), td("Ana|5"), `<tr `+state+`=""><td colspan="2">South (2)</td></tr>`)
	}
	require.Equal(t, `the row "South (2)"`, new(listTab).read(t, group("collapsed"), ReadList{}).Result.Paging.Doubtful)
	require.Empty(t, new(listTab).read(t, group("expanded"), ReadList{}).Result.Paging.Doubtful)
}

func numberedRows(prefix string, count int) string {
	var rows strings.Builder
	for i := range count {
		rows.WriteString(td(fmt.Sprint(prefix, i, "|Customer ", i, "|$", 10+i)))
	}
	return rows.String()
}

func invoiceTable(prefix string, count int) string {
	return tableOf(th("No|Customer|Sum"), numberedRows(prefix, count))
}

func productCards(prefix string, count int) (markup string) {
	for i := range count {
		markup += fmt.Sprintf(`<div class="card"><h2><a url="/%d">%s%[1]d</a></h2><p>$%[1]d.90</p><p>Made by hand in Graz</p></div>`, i, prefix)
	}
	return `<div class="cards">` + markup + "</div>"
}

func linkItems(count int) (markup string) {
	for i := range count {
		markup += fmt.Sprintf(`<li><a url="/%d">Topic %c</a></li>`, i, 'A'+i%26)
	}
	return "<ul>" + markup + "</ul>"
}

// firstOf has the first cell and the count of rows, or else the refusal.
func firstOf(p Response[ListPart]) string {
	if p.Refusal != nil {
		return p.Refusal.Error()
	}
	if len(p.Result.Rows) == 0 {
		return "empty"
	}
	return fmt.Sprint(strings.Fields(p.Result.Rows[0].Cells[0])[0], " ×", len(p.Result.Rows))
}

func TestReadListChooses(t *testing.T) {
	calendar := th("M|T|W|T|F|S|S")
	for day := 1; day < 28; day += 7 {
		calendar += td(fmt.Sprintf("%d|%d|%d|%d|%d|%d|%d", day, day+1, day+2, day+3, day+4, day+5, day+6))
	}
	pair := "<h1>Invoices</h1><h2>Outgoing</h2>" + invoiceTable("out", 4) + "<h2>Incoming (5)</h2>" + invoiceTable("in", 5)
	tabs := `<tablist><tab name="Open" selected="">Open</tab><tab name="Paid">Paid</tab></tablist>` + invoiceTable("open", 3)
	const none = "the page shows no table, list or cards; look with snapshot"
	for about, c := range map[string]struct {
		markup string
		target Target
		want   string
	}{
		"nothing":                  {markup: "<p>Hello</p>", want: none},
		"a calendar":               {markup: tableOf(calendar), want: none},
		"beside a calendar":        {markup: tableOf(calendar) + invoiceTable("a", 1), want: "a0 ×1"},
		"beside long menus":        {markup: "<nav>" + linkItems(90) + "</nav>" + linkItems(40) + invoiceTable("a", 1), want: "a0 ×1"},
		"an empty one":             {markup: linkItems(40) + invoiceTable("a", 0), want: "empty"},
		"beside a sidebar":         {markup: "<aside>" + invoiceTable("side", 30) + "</aside>" + productCards("lamp", 3), want: "lamp0 ×3"},
		"a sidebar by its class":   {markup: `<div class="site-sidebar">` + productCards("side", 4) + "</div><p>Lamps</p>" + productCards("lamp", 4), want: "lamp0 ×4"},
		"links that are the list":  {markup: "<main>" + linkItems(5) + "</main>", want: "Topic ×5"},
		"only a menu":              {markup: `<nav name="Site">` + linkItems(5) + "</nav>", want: `the page has lists only in its menus, sidebars and footer; to read one, give it as the target: "Site" (5 rows)`},
		"a menu that is asked for": {markup: `<nav name="Site">` + linkItems(5) + "</nav>", target: Target{Text: "Site"}, want: "Topic ×5"},
		"in a layout table":        {markup: tableOf(td("Logo|Welcome", linkItems(9)+"|"+invoiceTable("a", 3))), want: "a0 ×3"},
		"a far larger one":         {markup: invoiceTable("few", 2) + "<p>All</p>" + invoiceTable("many", 30), want: "many0 ×30"},
		"in a dialog":              {markup: invoiceTable("back", 30) + "<dialog>" + invoiceTable("front", 2) + "</dialog>", want: "front0 ×2"},
		"two":                      {markup: pair, want: `2 lists could be meant: "Outgoing" (4 rows), "Incoming (5)" (5 rows); give one as the target`},
		"two with no titles": {
			markup: invoiceTable("a", 2) + invoiceTable("b", 3),
			want:   `2 lists could be meant: list --nth 1 (2 rows: "No | Customer | Sum"), list --nth 2 (3 rows: "No | Customer | Sum"); give one as the target`,
		},
		"by its own heading":                {markup: "<h1>All</h1>" + invoiceTable("a", 2) + "<h2>Old</h2>" + invoiceTable("b", 3), target: Target{Text: "All"}, want: "a0 ×2"},
		"a group of cards":                  {markup: "<h2>Lamps</h2>" + productCards("lamp", 4) + "<h2>Rugs</h2>" + productCards("rug", 3), target: Target{Text: "Rugs"}, want: "rug0 ×3"},
		"a grid that calls itself an aside": {markup: "<aside>" + invoiceTable("a", 3) + "<p>Showing 3</p></aside>", want: "a0 ×3"},
		"the same in the main part":         {markup: "<main><aside>" + invoiceTable("a", 30) + "</aside>" + productCards("lamp", 2) + "</main>", want: "a0 ×30"},
		"by its number":                     {markup: invoiceTable("a", 2) + invoiceTable("b", 3), target: Target{Text: "list", Nth: 2}, want: "b0 ×3"},
		"by its heading":                    {markup: pair, target: Target{Text: "incoming"}, want: "in0 ×5"},
		"by a shared one":                   {markup: pair, target: Target{Text: "Invoices", Nth: 1}, want: "out0 ×4"},
		"by in":                             {markup: pair, target: Target{Text: "Invoices", In: "Incoming"}, want: "in0 ×5"},
		"by a cell":                         {markup: pair, target: Target{Text: "out2"}, want: "out0 ×4"},
		"by a text above it":                {markup: "<p>Sent</p>" + invoiceTable("a", 2) + "<p>Got</p>" + invoiceTable("b", 3), target: Target{Text: "Got"}, want: "b0 ×3"},
		"by its tab":                        {markup: tabs, target: Target{Text: "Open"}, want: "open0 ×3"},
		"by another tab":                    {markup: tabs, target: Target{Text: "Paid"}, want: `the tab "Paid" is not selected; click it first`},
		"by a link in a menu": {
			markup: "<nav>" + linkItems(5) + "</nav><h1>Orders</h1>" + invoiceTable("a", 2), target: Target{Text: "Topic B"},
			want: `"Topic B" is no list, and no title of one; the page has "Orders" (2 rows)`,
		},
		"by a ref in a row":  {markup: invoiceTable("a", 9) + tableOf(th("No|Do"), td("b0|<button>Send</button>")), target: Target{Text: "e1"}, want: "b0 ×1"},
		"by a wrapper's ref": {markup: invoiceTable("a", 9) + `<section name="Old">` + invoiceTable("b", 2) + "</section>", target: Target{Text: "e1"}, want: "b0 ×2"},
	} {
		assert.Equal(t, c.want, firstOf(new(listTab).read(t, c.markup, ReadList{Target: c.target})), about)
	}
}

func TestReadListFindsTheSameAgain(t *testing.T) {
	const gone = "the list is no longer on the page"
	titled := func(title, list string) string { return "<h1>" + title + "</h1>" + list }
	other := tableOf(th("Day|Note|Sum"), numberedRows("other", 30))
	for about, c := range map[string]struct{ first, target, then, want string }{
		"the next page":         {first: invoiceTable("a", 9), then: "<p>Page 2</p><div>" + invoiceTable("b", 9) + "</div>", want: "b0 ×9"},
		"now the smaller":       {first: invoiceTable("a", 9), then: other + invoiceTable("b", 1), want: "b0 ×1"},
		"emptied":               {first: invoiceTable("a", 9), then: invoiceTable("b", 0), want: "empty"},
		"another in its place":  {first: invoiceTable("a", 9), then: other, want: gone},
		"an error":              {first: titled("Invoices", invoiceTable("a", 9)), then: titled("Invoices", "<p>Something went wrong</p>"), want: gone},
		"a notice":              {first: titled("Invoices", invoiceTable("a", 9)), then: titled("Invoices", "<p>No invoices found.</p>"), want: "empty"},
		"only its pager":        {first: titled("Invoices", invoiceTable("a", 9)), then: titled("Invoices", `<a url="?page=1">Previous</a>`), want: "empty"},
		"its twin has moved":    {first: titled("Out", invoiceTable("o", 4)) + titled("In", invoiceTable("i", 4)), target: "In", then: titled("In (2)", invoiceTable("i", 2)) + titled("Out", invoiceTable("o", 4)), want: "i0 ×2"},
		"only its twin is left": {first: titled("Out", invoiceTable("o", 4)) + titled("In", invoiceTable("i", 4)), target: "Out", then: titled("In", invoiceTable("i", 4)), want: gone},
		"cards":                 {first: productCards("a", 6), then: "<p>Page 2</p>" + productCards("b", 3) + other, want: "b0 ×3"},
		"a second row of cards": {first: "<div>" + productCards("a", 3) + "</div>", then: "<div>" + productCards("a", 3) + productCards("b", 3) + "</div>", want: "a0 ×6"},
		"a group of cards": {
			first: titled("Lamps", productCards("l", 4)) + titled("Rugs", productCards("r", 3)), target: "Rugs",
			then: titled("Lamps", productCards("l", 4)) + titled("Rugs", productCards("s", 2)), want: "s0 ×2",
		},
		"blocks that come late": {first: tableOf(th("A|B")) + "<div/>", then: tableOf(th("A|B")) + "<div>" + blockRows("a|1", "b|2", "c|3") + "</div>", want: "a ×3"},
		"one card":              {first: productCards("a", 6), then: productCards("b", 1), want: "b0 ×1"},
		"no card":               {first: productCards("a", 6), then: productCards("b", 0), want: "empty"},
		"cards and an error":    {first: productCards("a", 6), then: "<div><div><h2>Error</h2><p>Try later</p></div></div>", want: gone},
	} {
		for _, loads := range []bool{false, true} {
			var tab listTab
			first := tab.read(t, c.first, ReadList{Target: Target{Text: c.target}})
			require.Nil(t, first.Refusal, about)
			if loads {
				tab.load()
			}
			assert.Equal(t, c.want, firstOf(tab.read(t, c.then, ReadList{Same: first.Result.Mark})), "%s, in a new document: %v", about, loads)
		}
	}
}

func TestReadListKeepsItsColumns(t *testing.T) {
	var tab listTab
	mark := tab.read(t, tableOf(th("|Name"), td("new|Ana", "|Ben")), ReadList{}).Result.Mark
	require.Equal(t, "|Name / |Cy", printed(tab.load().read(t, tableOf(th("|Name"), td("|Cy")), ReadList{Same: mark})))

	mark = tab.load().read(t, tableOf(td("Name|Units|Sum", "Ana|1|5", "Ben|2|9")), ReadList{}).Result.Mark
	require.Equal(t, "Name|Units|Sum / Cy|none|none", printed(tab.load().read(t, tableOf(td("Name|Units|Sum", "Cy|none|none")), ReadList{Same: mark})))
}

func TestReadListSendsOnlyWhatIsNew(t *testing.T) {
	grown := func(count int) string {
		return tableOf(th("No|Customer|Sum"), numberedRows("a", count), td("Total||$9,999"))
	}
	var tab listTab
	first := tab.read(t, grown(50), ReadList{}).Result
	more := ReadList{Same: first.Mark, After: first.ID}
	for range 2 { // The caller may ask again before it takes a part.
		p := tab.read(t, grown(100), more)
		require.Equal(t, []any{50, "a50 ×50"}, []any{p.Result.Kept, firstOf(p)})
	}
	p := tab.read(t, strings.Replace(grown(100), "Customer 30<", "Another<", 1), more)
	require.Equal(t, []any{30, "a30 ×70"}, []any{p.Result.Kept, firstOf(p)})
	require.Equal(t, "a0 ×100", firstOf(tab.read(t, grown(100), ReadList{Same: first.Mark})))

	first = tab.load().read(t, productCards("a", 6), ReadList{}).Result
	p = tab.read(t, productCards("a", 9), ReadList{Same: first.Mark, After: first.ID})
	require.Equal(t, []any{6, "a6 ×3"}, []any{p.Result.Kept, firstOf(p)})
}

// However odd its rows are, a table that is read as it grows reads as it does at once.
func TestReadListInStepsIsReadListAtOnce(t *testing.T) {
	cells := []string{
		"<td>Ana</td>", "<td>5</td>", "<td>10</td>", "<td/>", "<td>Total</td>", "<th>A</th>", `<td colspan="2">Wide</td>`, `<td rowspan="3">Tall</td>`,
		"<td><input/></td>", "<td><checkbox/></td>", "<td><strong>7</strong></td>", "<skeleton/>", `<td index="2">Placed</td>`, "text",
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 40 {
		rows := th("A|B|C|D|E|F|G|H|I|J|K|L|M|N|O|P") + numberedRows("a", random.IntN(30))
		var tab listTab
		var last ListPart
		var joined []ListRow
		for range 6 {
			for range random.IntN(6) {
				rows += "<tr>"
				for range random.IntN(5) {
					rows += cells[random.IntN(len(cells))]
				}
				rows += "</tr>"
			}
			p := tab.read(t, tableOf(rows), ReadList{Same: last.Mark, After: last.ID})
			require.Nil(t, p.Refusal, rows)
			last, joined = p.Result, append(joined[:p.Result.Kept], p.Result.Rows...)
			p.Result.Rows = joined
			require.Equal(t, printed(new(listTab).read(t, tableOf(rows), ReadList{})), printed(p), rows)
		}
	}
}

func TestReadListCostFollowsTheChange(t *testing.T) {
	allocations := func(rows int) float64 {
		tab := listTab{page: &axtest.Page{}, doc: 1} // Its tags would all be sent each time.
		first := tab.read(t, invoiceTable("a", rows), ReadList{}).Result
		captures := []string{tab.capture(invoiceTable("a", rows+50)), tab.capture(invoiceTable("a", rows+100))}
		return testing.AllocsPerRun(1, func() {
			p := Do(t.Context(), &tab.engine, tab.header, ReadList{Same: first.Mark, After: first.ID}, captures[:1])
			require.Len(t, p.Result.Rows, 50)
			first, captures = p.Result, captures[1:]
		})
	}
	require.Less(t, allocations(1500), 1.5*allocations(100))
}

func TestReadListLeavesTheBaseline(t *testing.T) {
	var tab listTab
	look := func(id, markup string) Shown {
		p := Do(t.Context(), &tab.engine, tab.header, Look{ID: id}, []string{tab.capture(markup)})
		tab.header.Reader.Seen = id
		return p.Result
	}
	look("1", invoiceTable("a", 20))
	tab.read(t, invoiceTable("a", 21), ReadList{})
	shown := look("2", invoiceTable("a", 21))
	require.Equal(t, Diff, shown.Kind)
	require.Contains(t, shown.Text, "a20")
}

// endsAfter is a context that ends at one of its polls.
type endsAfter struct {
	context.Context
	cancel context.CancelFunc
	polls  int
}

func (c *endsAfter) Err() error {
	if c.polls--; c.polls == 0 {
		c.cancel()
	}
	return c.Context.Err()
}

func TestReadListEndsWithItsCall(t *testing.T) {
	for _, polls := range []int{3, 50, 150} {
		var tab listTab
		ctx, cancel := context.WithCancel(t.Context())
		p := Do(&endsAfter{ctx, cancel, polls}, &tab.engine, tab.header, ReadList{}, []string{tab.capture(invoiceTable("a", 100))})
		cancel()
		require.Equal(t, "context canceled", p.Failure)
		require.Empty(t, p.Result.Rows)
	}
}

func TestCardsThatOnlySayLoadingAreNoRecords(t *testing.T) {
	const lamps = `<li><h2>Desk lamp</h2><p>$12.00</p></li><li><h2>Floor lamp</h2><p>$30.00</p></li><li><h2>Wall lamp</h2><p>$18.00</p></li>`
	const read = "title|price / Desk lamp|$12.00 / Floor lamp|$30.00 / Wall lamp|$18.00 / "
	for last, want := range map[string]string{
		`<h2>Loading…</h2>`:              "(loading)",
		`<h2>読み込み中…</h2>`:                "(loading)",
		`<h2>Loading</h2>`:               "Loading|",
		`<h2>Loading…</h2><p>$99.00</p>`: "Loading…|$99.00",
	} {
		var tab listTab
		require.Equal(t, read+want, printed(tab.read(t, "<ul>"+lamps+"<li>"+last+"</li></ul>", ReadList{})), last)
	}
}
