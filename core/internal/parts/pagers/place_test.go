package pagers

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/axtest"
	"github.com/tabdelta/tabdelta/core/internal/parts"
)

const (
	deadAndLive = `<button disabled="">Blaenorol</button><button>Nesaf</button>`
	tickedRows  = `<table name="List">` + loavesHeader + `<tr><td><checkbox/></td><td>Rye</td></tr><tr><td><checkbox/></td><td>Rye</td></tr>
		<tr><td><checkbox/></td><td>Rye</td></tr><tr><td><checkbox/></td><td>Rye</td></tr><tr><td><checkbox/></td><td>Rye</td></tr></table>`
)

func TestNoActionIsAStep(t *testing.T) {
	cases := map[string]pagerCase{}
	for _, label := range []string{
		"Delete older", "Archive older entries", "Approve next 10", "Send next 20", "Older first", "Add more rows", "Add 5 more", "Order more items",
		"Show all deleted", "Ältere löschen", "Approve and show next", "Next record", "Lisää lasku",
	} {
		cases[label] = pagerCase{markup: `<button>` + label + `</button>LIST<button>` + label + `</button>`}
	}
	for _, label := range []string{"Purge older", "Purge more", "Escalate next 10", "Ältere bereinigen", "Show next invoice", "Show all archived", "Lisää"} {
		cases[label] = pagerCase{markup: `<p>140 results</p>LIST<button>` + label + `</button>`, want: "total=140 doubt=" + label}
	}
	for _, label := range []string{"Load more log entries", "Get more results", "Show the rest", "Show remaining 44", "Xem thêm", "Show next 20", "Show all invoices"} {
		cases[label] = pagerCase{markup: `<h1>Invoices</h1>LIST<button>` + label + `</button>`, want: "more=" + label}
	}
	cases["a noun of the title"] = pagerCase{markup: `<h1>Entradas</h1>LIST<button>Entradas antiguas</button>`, want: "next=Entradas antiguas"}
	cases["a noun and an address"] = pagerCase{markup: `LIST<a url="?before=x1">Entradas antiguas</a>`, want: "next=Entradas antiguas"}
	checkPagers(t, cases)
}

func TestOrdinaryControlsLeaveAListWhole(t *testing.T) {
	cases := map[string]pagerCase{}
	for _, label := range []string{
		"Export", "Add", "Save", "Print", "Back to top", "New invoice", "Recalculate totals", "Nach oben", "Nouvelle facture", "Dışa aktar", "Új számla",
		"Nowa faktura", "Vie CSV", "Наверх", "ექსპორტი", "Ankara mpya", "ページの先頭へ", "新規作成", "返回顶部", "Continue shopping",
	} {
		for _, count := range []int{10, 20, 50} {
			list := `<table name="List">` + loavesHeader + loaves(count) + `</table>`
			cases[fmt.Sprint(label, count)] = pagerCase{markup: list + `<button>` + label + `</button>`}
			cases[fmt.Sprint(label, count, " links")] = pagerCase{markup: `<button>Drucken</button>` + list + `<a url="#top">` + label + `</a><button>Allforio</button>`}
		}
	}
	cases["a dead Save"] = pagerCase{markup: `LIST<button disabled="">Tallenna</button><button>Peruuta</button>`}
	cases["a title"] = pagerCase{markup: `<h1>Top 10 loaves</h1>LIST`}
	cases["more people"] = pagerCase{markup: `<p>+3 more</p>LIST`}
	checkPagers(t, cases)
}

func TestPagersOfUnknownWords(t *testing.T) {
	const both = `<button>Blaenorol</button><button>Nesaf</button>`
	checkPagers(t, map[string]pagerCase{
		"a pair":                 {markup: `LIST` + deadAndLive, want: "(prev) next=Nesaf"},
		"another script":         {markup: `LIST<div><button disabled="">წინა</button><button>შემდეგი</button></div>`, want: "(prev) next=შემდეგი"},
		"a dead text":            {markup: `LIST<div><span class="disabled">Blaenorol</span><a>Nesaf</a></div>`, want: "(prev) next=Nesaf"},
		"few rows":               {markup: `SHORT` + deadAndLive, want: "doubt=Nesaf"},
		"rows to tick":           {markup: tickedRows + deadAndLive, want: "doubt=Nesaf"},
		"among English":          {markup: `<p>Search the loaves</p>LIST<button disabled="">Rewind</button><button>Recalculate</button>`, want: "doubt=Recalculate"},
		"a class of an action":   {markup: `LIST<button disabled="">Blaenorol</button><button class="btn-danger">Nesaf</button>`},
		"the last page":          {markup: `SHORT<button>Blaenorol</button><button disabled="">Nesaf</button>`, want: "doubt=Blaenorol"},
		"two live ones":          {markup: `LIST` + both},
		"around a fraction":      {markup: `LIST<div><button>Blaenorol</button><span>1 / 5</span><button>Nesaf</button></div>`, want: "page=1/5 (prev) next=Nesaf"},
		"beside a fraction":      {markup: `LIST<div>` + both + `<span>2 / 5</span></div>`, want: "page=2/5 prev=Blaenorol next=Nesaf"},
		"alone by a fraction":    {markup: `LIST<div><span>1 / 5</span><button>Nesaf</button></div>`, want: "page=1/5 next=Nesaf"},
		"around a range":         {markup: `LIST<div><button>Blaenorol</button><span>11–20 o 57</span><button>Nesaf</button></div>`, want: "total=57 rows=11-20 prev=Blaenorol next=Nesaf"},
		"a range above":          {markup: `<p>11–20 o 57</p>LIST<div>` + both + `</div>`, want: "total=57 rows=11-20 prev=Blaenorol next=Nesaf"},
		"live on the first page": {markup: `LIST<div><p>1–10 o 57</p>` + both + `</div>`, want: "total=57 rows=1-10 doubt=Nesaf"},
		"four icons":             {markup: `LIST<div><p>11-20 of 57</p><button itemprop="a"/><button itemprop="b"/><button itemprop="c"/><button/></div>`, want: "total=57 rows=11-20 first=a prev=b next=c"},
		"a total":                {markup: `<h1>Torthau (57)</h1>LIST<button>Dangos ychwaneg</button>`, want: "total~57 doubt=Dangos ychwaneg"},
		"an English total":       {markup: `<p>57 results</p>LIST<button>Recalculate prices</button>`, want: "total=57 doubt=Recalculate prices"},
		"a total and ticks":      {markup: `<h1>Torthau (57)</h1>` + tickedRows + `<button>Dangos ychwaneg</button>`, want: "total~57 doubt=Dangos ychwaneg"},
		"a total and an action":  {markup: `<h1>Torthau (57)</h1>LIST<button>Allforio popeth</button>`, want: "total~57"},
	})
}

func TestPlainPagers(t *testing.T) {
	radios := strings.ReplaceAll(`<radio name="1"/><radio name="2" checked=""/><radio name="3"/>`, "<radio", fmt.Sprintf(`<radio flags="%d"`, ax.Control))
	checkPagers(t, map[string]pagerCase{
		"a path that gains a number": {markup: `SHORT<a url="/shop/2">Next</a>`, want: "next=Next"},
		"a path that counts":         {`LIST<a url="/shop/3">Next</a>`, "page=2 next=Next", "/2"},
		"a record that counts":       {`<h1>Order 41</h1>LIST<a url="/shop/42">Next</a>`, "doubt=Next", "/41"},
		"a page in the path":         {markup: `SHORT<a url="/shop/page/2">Next</a>`, want: "next=Next"},
		"spans":                      {markup: `LIST<div><span flags="16" class="active">1</span><span flags="16">2</span></div>`, want: "page=1 next=2"},
		"spans in a box":             {markup: `LIST<div flags="16"><span class="active">1</span><span itemprop="two">2</span></div>`, want: "page=1 next=two"},
		"radio buttons":              {markup: `LIST<div>` + radios + `</div>`, want: "page=2 first=1 prev=1 next=3"},
		"labels after":               {markup: `LIST<div>` + strings.NewReplacer(`"1"/>`, `"1"/>1`, `""/>`, `""/>2`, `"3"/>`, `"3"/>3`).Replace(radios) + `</div>`, want: "page=2 first=1 prev=1 next=3"},
		"labels before":              {markup: `LIST<div>1` + strings.NewReplacer(`"1"/>`, `"1"/>2`, `""/>`, `""/>3`).Replace(radios) + `</div>`, want: "page=2 first=1 prev=1 next=3"},
		"a rating":                   {markup: `LIST<div>Your rating: ` + radios + `</div>`, want: "doubt=3"},
		"a named rating":             {markup: `LIST<radiogroup name="Rating">` + radios + `</radiogroup>`},
		"a Cancel":                   {markup: `LIST<button>Cancel</button><button>Next</button>`, want: "doubt=Next"},
		"a Finish":                   {markup: `SHORT<button>Previous</button><button>Finish</button>`, want: "doubt=Previous"},
		"a task":                     {markup: `<h2>Review your import</h2>SHORT<button>Previous</button><button>Next</button>`, want: "doubt=Next"},
		"a Save and a total":         {markup: `<p>57 results</p>LIST<button>Previous</button><button>Next</button><button>Save</button>`, want: "total=57 prev=Previous next=Next"},
		"a few rows to tick":         {markup: tickedRows + `<button>Next</button>`, want: "doubt=Next"},
	})
}

func TestWhatMayLeadOn(t *testing.T) {
	checkPagers(t, map[string]pagerCase{
		"a Next above":     {markup: `<button>Next</button>LIST`, want: "doubt=Next"},
		"behind a note":    {markup: `LIST<p>Amounts are shown without tax.</p><button>Show more</button>`, want: "doubt=Show more"},
		"Next and a noun":  {markup: `LIST<button>Next invoices</button>`, want: "doubt=Next invoices"},
		"Continue":         {markup: `LIST<button>Continue</button>`, want: "doubt=Continue"},
		"Earlier":          {markup: `LIST<button>Earlier</button>`, want: "doubt=Earlier"},
		"under a few rows": {markup: `SHORT<button>Continue</button>`},
		"only the first":   {markup: `<p>Only the first 10 results are shown. Refine your search.</p>LIST`, want: "open"},
		"a limit":          {markup: `LIST<p>Limited to 10 rows</p>`, want: "open"},
		"and more":         {markup: `LIST<p>…and 44 more</p>`, want: "open"},
		"letters":          {markup: `LIST<a url="?l=A" current="">A</a><a url="?l=B">B</a><a url="?l=C">C</a>`, want: "doubt=B"},
		"all letters":      {markup: `LIST<a url="?l=" current="">All</a><a url="?l=A">A</a><a url="?l=B">B</a><a url="?l=C">C</a>`},
	})
}

func TestWhichTotalsBesideAPagerAreSure(t *testing.T) {
	cases := map[string]pagerCase{}
	for text, want := range map[string]string{
		"120 invoices": "total=120", "Total: 120": "total=120", "25 overdue invoices": "total~25", "120 followers": "total~120", "Total: 570": "total~570",
	} {
		cases[text] = pagerCase{markup: `<h1>Invoices</h1><p>` + text + `</p>LIST<button>Next</button>`, want: want + " next=Next"}
	}
	checkPagers(t, cases)
}

// readShown reads markup in which LIST has some records.
func readShown(markup string, count int, shown ShownList, named string) Pager {
	page := axtest.Page{Tags: true}
	root := page.Patch(ax.NewMirror(), "<div>"+strings.Replace(markup, "LIST", `<table name="List">`+loavesHeader+loaves(count)+`</table>`, 1)+"</div>").Root
	p := namedList(parts.Root(root))
	shown.URL = "http://shop.test/shop"
	for _, record := range parts.ListOf(p.Element).Records {
		shown.Records = append(shown.Records, record.Element)
	}
	for _, e := range PagerOf(p, shown).Near {
		if e.Label() == named {
			shown.Named = e
		}
	}
	return PagerOf(p, shown)
}

func TestAPagerIsKnownOnItsLaterPages(t *testing.T) {
	for _, c := range []struct{ first, later, want string }{
		{deadAndLive, `<button>Blaenorol</button><button>Nesaf</button>`, "prev=Blaenorol next=Nesaf"},
		{deadAndLive, `<button>Blaenorol</button><button disabled="">Nesaf</button>`, "prev=Blaenorol (next)"},
		{`<button>Next</button>`, `<button>Next</button>`, "next=Next"},
		{`<button>Next</button>`, `<button>Back</button><button flags="1048714">Next</button>`, ""},
		{`<div><b>1</b><a>2</a><button>Next</button></div><div><button>Next</button></div>`, `<button>Next</button>`, "doubt=Next"},
	} {
		known := readShown("LIST"+c.first, 10, ShownList{}, "").Known
		assert.Equal(t, c.want, summaryOf(readShown("LIST"+c.later, 2, ShownList{Known: known}, "")), c.later)
	}
}

func TestThePagerOfANamedNext(t *testing.T) {
	for markup, want := range map[string]string{
		`<button>Back</button><button>Nesaf</button>`:                    "prev=Back next=Nesaf",
		`<a url="/">Back</a><button>Nesaf</button>`:                      "next=Nesaf",
		`<button>Export</button><button>Nesaf</button>`:                  "next=Nesaf",
		`<button>Blaenorol</button><span>3</span><button>Nesaf</button>`: "page=3 prev=Blaenorol next=Nesaf",
		`<button>Blaenorol</button><button>Nesaf</button>`:               "next=Nesaf start=Blaenorol",
	} {
		p := readShown("LIST"+markup, 10, ShownList{}, "Nesaf")
		got := summaryOf(p)
		if p.DoubtfulStart != nil {
			got += " start=" + p.DoubtfulStart.Label()
		}
		assert.Equal(t, want, got, markup)
	}
}

func TestTheHighestPageThatIsShown(t *testing.T) {
	assert.Equal(t, 14, readShown(`LIST<div><a>1</a><b>2</b><a>3</a>…<a>14</a><a>Next</a></div>`, 10, ShownList{}, "").HighestPage)
	assert.Zero(t, readShown(`LIST<button>Next</button>`, 10, ShownList{}, "").HighestPage)
}
