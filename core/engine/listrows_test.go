package engine

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/core/internal/ax"
)

func classed(class, row string) string {
	return strings.Replace(row, "<tr>", `<tr class="`+class+`">`, 1)
}

func bold(text string) string { return "<strong>" + text + "</strong>" }

func spanning(text, figure string) string {
	return `<tr><td colspan="2">` + text + "</td><td>" + figure + "</td></tr>"
}

// firstCells has the first cell of each record.
func firstCells(t *testing.T, markup string) string {
	t.Helper()
	p := new(listTab).read(t, markup, ReadList{})
	require.Nil(t, p.Refusal, markup)
	var cells []string
	for _, row := range p.Result.Rows {
		cells = append(cells, row.Cells[0])
	}
	return strings.Join(cells, ",")
}

func TestRowsOfGroupsAndTotalsAreNoRecords(t *testing.T) {
	head, north, south := th("No|Customer|Sum"), td("I-1|Ana|$10.00", "I-2|Ben|$20.00"), td("I-3|Cy|$35.00", "I-4|Di|$40.00")
	for about, title := range map[string]func(name, sum string) string{
		"spanning":       spanning,
		"bold":           func(name, sum string) string { return td(bold(name) + "||" + bold(sum)) },
		"bold and alone": func(name, _ string) string { return td(bold(name) + "||") },
		"by its class":   func(name, _ string) string { return classed("row-group", td(name+"||")) },
		"a header": func(name, sum string) string {
			return "<tr><rowheader>" + name + "</rowheader><td/><td>" + sum + "</td></tr>"
		},
		"plain":            func(name, sum string) string { return td(name + "||" + sum) },
		"with a count":     func(name, sum string) string { return td(name + "|2 računa|" + sum) },
		"only a count":     func(name, _ string) string { return spanning(bold(name), "2 računa") },
		"of further pages": func(name, _ string) string { return classed("group", spanning(name, "$900.00")) },
		"in two levels":    func(name, sum string) string { return td(bold(name)+"||"+sum, bold("Retail")+"||"+sum) },
	} {
		assert.Equal(t, "I-1,I-2,I-3,I-4", firstCells(t, tableOf(head, title("Sjever", "$30.00"), north, title("Jug", "$75.00"), south)), about)
	}
	for about, rows := range map[string]string{
		"a count":                north + south + td("Total|4 invoices|$105.00"),
		"words":                  north + south + td("Total|of all customers|$105.00"),
		"an unknown label":       north + south + td("Ukupno||$105.00"),
		"that with a count":      north + south + td("Ukupno|4 računa|$105.00"),
		"unknown subtotals":      north + td("Međuzbroj||$30.00") + south + td("Međuzbroj||$75.00", "Ukupno||$105.00"),
		"named subtotals":        north + td(bold("Total North")+"||$30.00") + south + td(bold("Total South")+"||$75.00"),
		"on top":                 td("Total||$105.00") + north + south,
		"of all pages":           north + south + td("Total due||$900.00"),
		"pinned":                 north + south + classed("ag-row ag-row-pinned", td("||$900.00")),
		"a group that goes on":   td(bold("North")+"||$30.00") + north + td(bold("South")+"||$900.00") + south,
		"titles and subtotals":   td(bold("North")+"||") + north + td("Subtotal||$30.00", bold("South")+"||") + south + td("Subtotal||$75.00"),
		"groups of one at first": td(bold("A")+"||$10.00", "I-1|Ana|$10.00", bold("B")+"||$95.00", "I-2|Ben|$20.00") + south,
	} {
		assert.Equal(t, "I-1,I-2,I-3,I-4", firstCells(t, tableOf(head, rows)), about)
	}
	assert.Equal(t, "Ana,Ben,Cy,Di", firstCells(t, tableOf(th("Name|Sum"), td("Ana|11", "Ben|7", "Cy|31", "Di|5", "Jami|54"))))
	assert.Equal(t, "Ana,Ben,Cy", firstCells(t, tableOf(th("Name|Sum"), td(bold("North")+"|18", "Ana|11", "Ben|7", bold("South")+"|5", "Cy|5"))))
}

func TestRecordsThatLookLikeGroupsOrTotalsStay(t *testing.T) {
	two, three := th("Customer|Due"), th("Customer|Note|Due")
	for want, markup := range map[string]string{
		"Acme,Total Energies,Zed":   two + td("Acme|$10.00", bold("Total Energies")+"|$5.00", "Zed|$7.00"),
		"Acme,Zed,Total Energies":   three + td("Acme|new|$10.00", "Zed|old|$7.00", "Total Energies||$500.00"),
		"Total Wine,Acme,Zed":       two + td(bold("Total Wine")+"|$50.00", "Acme|$10.00", "Zed|$7.00"),
		"Acme,Total,Zed":            two + td("Acme|$10.00", bold("Total")+"|$5.00", "Zed|$7.00"),
		"Top,Acme,Zed":              three + td(bold("Top")+"||$90.00", "Acme|new|$10.00", "Zed|old|$7.00"),
		"Ten,Twenty,Thirty":         three + td("Ten|a|$10", "Twenty|b|$20", "Thirty||$30"),
		"Thirty,Ten,Twenty":         three + td("Thirty||$30", "Ten|a|$10", "Twenty|b|$20"),
		"A,B,C,D":                   three + td("A|a|1", "B|b|1", "C|c|1", "D||3"),
		"Acme,First,Zed":            three + td("Acme|new|$10.00") + classed("group-start", td("First||$5.00")) + td("Zed|old|$7.00"),
		"Acme,Unread,Zed":           two + td("Acme|$10.00", bold("Unread")+"|", "Zed|$7.00"),
		"Hover,Acme":                three + classed("group", td("Hover||")) + classed("group", td("Acme|new|$10.00")),
		"Wide,Acme,Zed":             three + spanning("Wide", "$4.00") + td("Acme|new|$10.00", "Zed|old|$7.00"),
		"Equal,Acme":                two + td(bold("Equal")+"|$10.00", "Acme|$10.00"),
		"Acme,Mean Girls,Zed,Other": three + td("Acme|new|1", bold("Mean Girls")+"|old|90", "Zed|old|7", "Other|old|2"),
	} {
		assert.Equal(t, want, firstCells(t, tableOf(markup)))
	}
}

func TestAGroupIsKnownOnceItsRowsHaveCome(t *testing.T) {
	rows := func(count int) string {
		return tableOf(th("No|Customer|Sum"), td(bold("North")+"||$735"), numberedRows("a", count))
	}
	var tab listTab
	first := tab.read(t, rows(25), ReadList{}).Result
	p := tab.read(t, rows(30), ReadList{Same: first.Mark, After: first.ID})
	require.Equal(t, []any{0, "a0 ×30"}, []any{p.Result.Kept, firstOf(p)})
}

func TestAnErrorInPlaceOfRowsIsNoEmptyList(t *testing.T) {
	head := th("No|Customer|Sum")
	notice := func(text string) string { return `<tr><td colspan="3">` + text + "</td></tr>" }
	for markup, want := range map[string]string{
		tableOf(head, notice("Could not load invoices")):                   "Could not load invoices",
		tableOf(head, notice("Došlo je do pogreške")):                      "Došlo je do pogreške",
		tableOf(head, notice("No access")):                                 "No access",
		tableOf(head, td("Failed to load||")):                              "Failed to load",
		tableOf(th("No"), td("Something went wrong")):                      "Something went wrong",
		tableOf(head) + "<alert>Something went wrong</alert>":              "Something went wrong",
		tableOf(head, numberedRows("a", 3), notice("Could not load more")): "Could not load more",
		tableOf(head): "",
		tableOf(head, notice("No data available in table")):                                             "",
		tableOf(head, notice("Keine Treffer")):                                                          "",
		tableOf(head, notice("暂无数据")):                                                                   "",
		tableOf(head, notice("There are no invoices yet.")):                                             "",
		tableOf(head, td("1|Could not load|5")):                                                         "",
		tableOf(head, td("1|Job|5"), notice("Failed to load"), td("2|Job|5"), notice("Failed to load")): "",
	} {
		if want != "" {
			want = `the notice "` + want + `"`
		}
		assert.Equal(t, want, new(listTab).read(t, markup, ReadList{}).Result.Paging.Doubtful, markup)
	}
}

func TestVariantsOfHeadersAndCells(t *testing.T) {
	const both = "Name|City|Sum / Ana|Graz|5 / Ben|Linz|7"
	head, two := th("Name|City|Sum"), td("Ana|Graz|5", "Ben|Linz|7")
	const seasons = "Shop|May Units|May Sum|June Units|June Sum / Graz|1|2|3|4"
	months, shop := `<th colspan="2">May</th><th colspan="2">June</th>`, td("Graz|1|2|3|4")
	long := strings.Repeat("late ", 30) + "again"
	for about, c := range map[string]struct{ markup, want string }{
		"an empty corner":          {tableOf("<tr><td/>", months, "</tr>", th("Shop|Units|Sum|Units|Sum"), shop), seasons},
		"a name above a blank":     {tableOf("<thead><tr><th>Shop</th>", months, "</tr>", th("|Units|Sum|Units|Sum"), "</thead>", shop), seasons},
		"groups written each time": {tableOf("<thead>", th("|May|May|June|June"), th("Shop|Units|Sum|Units|Sum"), "</thead>", shop), seasons},
		"those with no thead":      {tableOf(th("|May|May|June|June"), th("Shop|Units|Sum|Units|Sum"), shop), seasons},
		"plain cells below":        {tableOf(`<thead><tr><th rowspan="2">Shop</th>`, months, "</tr>", td("Units|Sum|Units|Sum"), "</thead>", shop), seasons},
		"plain groups above":       {tableOf(`<thead><tr><td/><td colspan="2">May</td><td colspan="2">June</td></tr>`, th("Shop|Units|Sum|Units|Sum"), "</thead>", shop), seasons},
		"two bold rows": {
			tableOf(`<tr><td rowspan="2">`, bold("Shop"), `</td><td colspan="2">`, bold("May"), `</td><td colspan="2">`, bold("June"), "</td></tr>",
				td(bold("Units")+"|"+bold("Sum")+"|"+bold("Units")+"|"+bold("Sum")), shop), seasons,
		},
		"three rows": {
			tableOf(`<thead><tr><th rowspan="3">Shop</th><th colspan="2">2031</th></tr><tr><th colspan="2">May</th></tr>`, th("Units|Sum"), "</thead>", td("Graz|1|2")),
			"Shop|2031 May Units|2031 May Sum / Graz|1|2",
		},
		"a header of an icon":    {tableOf(th(`Name|<img name="Paid"/>`), td(`Ana|<img name="Yes"/>`)), "Name|Paid / Ana|Yes"},
		"a long title":           {tableOf(th("Name|State"), `<tr><td>Ana</td><td icon="`+long[:80]+`" title="`+long+`"/></tr>`), "Name|State / Ana|" + long},
		"that of a button":       {tableOf(th("Name|State"), td(`Ana|<button hint="late late" title="`+long+`"/>`)), "Name|State / Ana|" + long},
		"another title":          {tableOf(th("Name|State"), `<tr><td>Ana</td><td icon="red dot" title="State of the invoice"/></tr>`), "Name|State / Ana|red dot"},
		"an invisible cell":      {tableOf(head, "<tr><td>Ana</td><div/><td>5</td></tr>", td("Ben|Linz|7")), "Name|City|Sum / Ana||5 / Ben|Linz|7"},
		"an invisible header":    {tableOf("<tr><div/><th>Name</th><th>City</th><th>Sum</th></tr>", td("|Ana|Graz|5", "|Ben|Linz|7")), both},
		"an invisible column":    {tableOf("<tr><th>Name</th><div/><th>Sum</th></tr><tr><td>Ana</td><div/><td>5</td></tr>"), "Name|Sum / Ana|5"},
		"a table of details":     {tableOf(head, td("Ana|Graz|5"), `<tr><td colspan="3">`, invoiceTable("a", 9), "</td></tr>", td("Ben|Linz|7")), both},
		"details after a gap":    {tableOf(head, td("Ana|Graz|5"), `<tr><td/><td colspan="2">`, invoiceTable("a", 9), "</td></tr>", td("Ben|Linz|7")), both},
		"details in no row":      {"<grid>" + head + td("Ana|Graz|5") + "<div>" + invoiceTable("a", 2) + "</div>" + td("Ben|Linz|7") + "</grid>", both},
		"a table in a header":    {tableOf(th(tableOf(td("Name|▲"))+"|City|Sum"), two), both},
		"a body that is a table": {tableOf(head, `<tr><td colspan="3">`, tableOf(two), "</td></tr>"), both},
		"an open tree":           {"<treegrid>" + head + `<tr expanded=""><td>Ana</td><td>Graz</td><td>5</td></tr>` + td("Ben|Linz|7") + "</treegrid>", both},
		"a tree's toggles":       {"<treegrid>" + head + td(`<button name="Collapse" expanded=""/>Ana|Graz|5`, "Ben|Linz|7") + "</treegrid>", both},
		"a tree's text toggles":  {"<treegrid>" + head + td(`<button expanded="">▼</button>Ana|Graz|5`, "Ben|Linz|7") + "</treegrid>", both},
	} {
		assert.Equal(t, c.want, printed(new(listTab).read(t, c.markup, ReadList{})), about)
	}
}

func TestAClosedRowOfATreeIsDoubted(t *testing.T) {
	for markup, isDoubted := range map[string]bool{
		`<treegrid><tr collapsed=""><td>Docs</td><td>5</td></tr></treegrid>`:                        true,
		`<treegrid><tr><td collapsed="">Docs</td><td>5</td></tr></treegrid>`:                        true,
		`<treegrid><tr><td><button name="Expand" collapsed=""/>Docs</td><td>5</td></tr></treegrid>`: true,
		`<treegrid><tr><td>Docs</td><td>5<button name="Menu" collapsed=""/></td></tr></treegrid>`:   false,
		`<table><tr collapsed=""><td>Docs</td><td>5</td></tr></table>`:                              false,
	} {
		markup = strings.Replace(markup, ">", ">"+th("Name|Size")+td("Notes|2"), 1)
		assert.Equal(t, isDoubted, new(listTab).read(t, markup, ReadList{}).Result.Paging.Doubtful != "", markup)
	}
}

func TestSkeletonsAmongCardsAreLoadingRows(t *testing.T) {
	skeleton := flagged("li", ax.Skeleton) + "</li>"
	const lamps = `<li><h2>Desk lamp</h2><p>$12.00</p></li><li><h2>Wall lamp</h2><p>$18.00</p></li>`
	const read = "title|price / Desk lamp|$12.00 / Wall lamp|$18.00"
	for markup, want := range map[string]string{
		lamps + skeleton + skeleton: read + " / (loading) / (loading)",
		skeleton + lamps:            read + " / (loading)",
		lamps + "<li/>":             read,
		strings.TrimSuffix(lamps, "</li>") + flagged("div", ax.Skeleton) + "</div></li>": read,
	} {
		assert.Equal(t, want, printed(new(listTab).read(t, "<ul>"+markup+"</ul>", ReadList{})), markup)
	}
}

func TestVariantsOfTheMainList(t *testing.T) {
	const none = "the page shows no table, list or cards; look with snapshot"
	facts := tableOf("<tr><rowheader>Owner</rowheader><td>Ana</td></tr><tr><rowheader>Since</rowheader><td>2031</td></tr><tr><rowheader>City</rowheader><td>Graz</td></tr>")
	small := tableOf(th("State|Count"), td("Open|4", "Paid|9"))
	out, in := invoiceTable("out", 4), invoiceTable("in", 5)
	for about, c := range map[string]struct{ markup, target, want string }{
		"beside facts":             {markup: facts + "<h2>Invoices</h2>" + in, want: "in0 ×5"},
		"beside a summary":         {markup: small + "<h2>Invoices</h2>" + invoiceTable("a", 20), want: "a0 ×20"},
		"cards beside a summary":   {markup: small + "<h2>Lamps</h2>" + productCards("lamp", 24), want: `2 lists could be meant: list --nth 1 (2 rows: "State | Count"), "Lamps" (24 rows); give one as the target`},
		"cards and a side table":   {markup: "<aside>" + small + "</aside>" + productCards("lamp", 4), want: "lamp0 ×4"},
		"cards and bare links":     {markup: linkItems(60) + "<main>" + productCards("lamp", 4) + "</main>", want: "lamp0 ×4"},
		"links and a side table":   {markup: "<aside>" + small + "</aside><main>" + linkItems(25) + "</main>", want: "Topic ×25"},
		"in a frame":               {markup: "<nav>" + linkItems(30) + "</nav><iframe>" + in + "</iframe>", want: "in0 ×5"},
		"by a frame's name":        {markup: out + `<iframe name="Incoming">` + in + "</iframe>", target: "Incoming", want: "in0 ×5"},
		"cards in a dialog":        {markup: out + "<dialog>" + productCards("lamp", 3) + "</dialog>", want: "lamp0 ×3"},
		"a dialog's bullets":       {markup: out + "<dialog><ul><li>One</li><li>Two</li><li>Three</li></ul></dialog>", want: "out0 ×4"},
		"an empty one in a dialog": {markup: out + "<dialog>" + invoiceTable("a", 0) + "</dialog>", want: "empty"},
		"by a table's name":        {markup: out + strings.Replace(in, "<table>", `<table name="Incoming">`, 1), target: "Incoming", want: "in0 ×5"},
		"by a title in its head":   {markup: out + strings.Replace(in, "<table>", `<table><tr><th colspan="3">Incoming</th></tr>`, 1), target: "Incoming", want: "in0 ×5"},
		"by a panel's heading":     {markup: "<div><div><h2>Outgoing</h2><button>Add</button></div>" + out + "</div><div><div><h2>Incoming</h2><button>Add</button></div>" + in + "</div>", target: "Incoming", want: "in0 ×5"},
		"by a name within another": {markup: "<h2>Unpaid</h2>" + out + "<h2>Paid</h2>" + in, target: "Paid", want: "in0 ×5"},
		"by the shorter name":      {markup: "<h2>Orders archive</h2>" + out + "<h2>Orders</h2>" + in, target: "Orders", want: "in0 ×5"},
		"a last word":              {markup: "<h2>Invoices sent</h2>" + out + "<h2>Invoices received</h2>" + in, target: "received", want: `"received" is no list, and no title of one; the page has "Invoices sent" (4 rows), "Invoices received" (5 rows)`},
		"a heading with no list":   {markup: "<h2>Outgoing</h2><p>None yet</p><h2>Incoming</h2>" + in, target: "Outgoing", want: `"Outgoing" is no list, and no title of one; the page has "Incoming" (5 rows)`},
		"an article":               {markup: "<h1>News</h1><p>It rained all day in Graz.</p><p>The river rose by a metre.</p><p>Nobody was hurt.</p>", want: none},
		"a form in a table":        {markup: tableOf(td(`Name|<input name="Name"/>`, `City|<input name="City"/>`, `Code|<input name="Code"/>`)), want: none},
	} {
		assert.Equal(t, c.want, firstOf(new(listTab).read(t, c.markup, ReadList{Target: Target{Text: c.target}})), about)
	}
}
