package pagers

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/axtest"
	"github.com/tabdelta/tabdelta/core/internal/parts"
)

// pagerCase is a page at /shop with a query. In its markup LIST is a table of ten records, SHORT one of three, and OTHER another table.
type pagerCase struct{ markup, want, query string }

const loavesHeader = `<div><tr><columnheader>Loaf</columnheader><columnheader>Stock</columnheader></tr></div>`

func loaves(count int) string {
	return strings.Repeat(`<tr><td>Rye</td><td>13</td><td><button>Next</button><button>Load more</button></td></tr>`, count)
}

// summaryOf spells what is found: a control by its title or label, and in brackets if it leads nowhere.
func summaryOf(p Pager) string {
	var found []string
	add := func(has bool, format string, values ...any) {
		if has {
			found = append(found, fmt.Sprintf(format, values...))
		}
	}
	label := func(e *ax.Element) string {
		hint, _ := e.Attr("hint")
		return cmp.Or(e.Tag().Field, e.Label(), hint, e.Value, "text")
	}
	add(p.HasTotal && !p.TotalIsGuess, "total=%d", p.Total)
	add(p.HasTotal && p.TotalIsGuess, "total~%d", p.Total)
	add(p.To > 0, "rows=%d-%d", p.From, p.To)
	add(p.Page > 0 && p.Pages == 0, "page=%d", p.Page)
	add(p.Pages > 0, "page=%d/%d", p.Page, p.Pages)
	for i, control := range []PagerControl{p.First, p.Previous, p.Next, p.More} {
		if name := []string{"first", "prev", "next", "more"}[i]; control.isLive() {
			add(true, "%s=%s", name, label(control.Element))
		} else {
			add(control.Element != nil && name != "first", "(%s)", name)
		}
	}
	add(p.OpenTotal != "", "open")
	if p.Doubtful != nil {
		add(true, "doubt=%s", label(p.Doubtful))
	}
	return strings.Join(found, " ")
}

func checkPagers(t *testing.T, cases map[string]pagerCase) {
	table := func(name string, count int) string {
		return `<table name="` + name + `">` + loavesHeader + `<div>` + loaves(count) + `</div></table>`
	}
	lists := strings.NewReplacer("\n", "", "\t", "", "LIST", table("List", 10), "SHORT", table("List", 3), "OTHER", table("Other", 10), "ROWS", loavesHeader+`<div>`+loaves(10)+`</div>`)
	for name, c := range cases {
		page := axtest.Page{Tags: true}
		root := page.Patch(ax.NewMirror(), "<div>"+lists.Replace(c.markup)+"</div>").Root
		p := namedList(parts.Root(root))
		var records []*ax.Element
		for _, record := range parts.ListOf(p.Element).Records {
			records = append(records, record.Element)
		}
		assert.Equal(t, c.want, summaryOf(PagerOf(p, ShownList{Records: records, URL: "http://shop.test/shop" + c.query})), name)
	}
}

func TestThePagersOfLibraries(t *testing.T) {
	const submit = `flags="1048714"`
	checkPagers(t, map[string]pagerCase{
		"DataTables": {markup: `<div><div><select value="10" options="10 | 25 | 50"/> entries per page</div><div>Search: <input/></div></div><div><div>LIST</div></div>
			<div><div><status>Showing 11 to 20 of 137 entries</status></div><div class="dt-paging"><nav name="pagination"><a name="First">«</a><a name="Previous">‹</a>
			<a>1</a><a current="">2</a><a>3</a><span>…</span><a>14</a><a name="Next">›</a><a name="Last">»</a></nav></div></div>`,
			want: "total=137 rows=11-20 page=2 first=First prev=Previous next=Next"},
		"AG Grid": {markup: `<div>LIST</div><div class="ag-paging-panel"><span>Page Size: <select value="10"/></span><span><span>1</span><span>to</span><span>10</span><span>of</span><span>500</span></span>
			<span><button name="First Page" disabled=""/><button name="Previous Page" disabled=""/><span><span>Page</span><span>1</span><span>of</span><span>50</span></span>
			<button name="Next Page"/><button name="Last Page"/></span></div>`, want: "total=500 rows=1-10 page=1/50 (prev) next=Next Page"},
		"Tabulator": {markup: `<grid name="List">ROWS<div><span class="tabulator-paginator"><button name="First Page">First</button><button name="Prev Page">Prev</button>
			<span><button name="Show Page 1">1</button><button name="Show Page 2" class="tabulator-page active">2</button></span>
			<button name="Next Page" disabled="">Next</button></span></div></grid>`, want: "page=2 first=First Page prev=Prev Page (next)"},
		"MUI in a footer": {markup: `<table name="List">ROWS<div flags="8192"><tr><td><p>Rows per page:</p><select value="10"/><p>1–10 of more than 10</p>
			<div><button name="Go to previous page" disabled=""/><button name="Go to next page"/></div></td></tr></div></table>`, want: "rows=1-10 (prev) next=Go to next page"},
		"antd": {markup: `LIST<ul class="ant-pagination"><li>Total 85 items</li><li title="Previous Page" class="ant-pagination-prev"><button name="left"/></li>
			<li flags="16" class="ant-pagination-item">1</li><li flags="16" class="ant-pagination-item ant-pagination-item-active">2</li><li flags="16">3</li>
			<li flags="16" title="Next 5 Pages">•••</li><li flags="16">9</li><li class="ant-pagination-next"><button name="right"/></li><li><select value="10 / page"/></li></ul>`,
			want: "total=85 page=2 first=1 prev=left next=right"},
		"Element Plus": {markup: `LIST<div class="el-pagination"><span>Total 130</span><button name="Go to previous page" disabled=""/><ul class="el-pager">
			<li flags="16" current="">1</li><li flags="16">2</li></ul><button name="Go to next page"/><span>Go to <input value="1"/></span></div>`, want: "total=130 page=1 (prev) next=Go to next page"},
		"PrimeFaces": {markup: `<div class="ui-paginator"><span>(10 of 13)</span><a name="Previous Page">P</a><a name="Next Page">N</a></div>LIST`, want: "page=10/13 prev=Previous Page next=Next Page"},
		"Bootstrap's last page": {markup: `LIST<ul class="pagination"><li><a>Previous</a></li><li><a>1</a></li><li class="page-item active"><a>2</a></li><li class="page-item disabled"><a>Next</a></li></ul>`,
			want: "page=2 first=1 prev=Previous (next)"},
		"Django": {markup: `<h1>Select user to change</h1><form><div>LIST</div><p class="paginator"><a url="?p=1">1</a> <a url="?p=2">2</a> <span class="this-page">3</span> 250 users
			<a url="?all=">Show all</a></p></form>`, query: "?p=3", want: "total=250 page=3 first=1 prev=2"},
		"Django's first page": {markup: `LIST<p class="paginator"><span class="this-page">1</span> <a url="?p=2">2</a> 15 users <a url="?all=">Show all</a></p>`, want: "total~15 page=1 next=2"},
		"Flask-Admin": {markup: `<ul><li class="active"><a>List (87)</a></li><li><a url="/new">Create</a></li></ul><div>LIST</div><ul class="pagination"><li><a url="/shop">«</a></li><li><a url="/shop">&lt;</a></li>
			<li><a url="/shop">1</a></li><li class="active"><a>2</a></li><li><a url="?page=2">3</a></li><li><a url="?page=2">&gt;</a></li><li><a url="?page=8">»</a></li></ul>`,
			query: "?page=1", want: "total~87 page=2 first=« prev=< next=>"},
		"Redmine": {markup: `<form><div>LIST</div></form><span class="pagination"><ul><li><span>« Previous</span></li><li class="current"><span>1</span></li><li><a url="?page=2">2</a></li>
			<li><a url="?page=2">Next »</a></li></ul><span><span>(1-10/80)</span> <span>Per page: <span class="selected">10</span>, <a url="?per_page=50">50</a></span></span></span>`,
			want: "total=80 rows=1-10 page=1 (prev) next=Next »"},
		"Redmine's last page": {markup: `LIST<span class="pagination"><ul><li><a url="?page=10">« Previous</a></li><li><a url="?page=1">1</a></li><li>…</li><li><a url="?page=10">10</a></li>
			<li class="current"><span>11</span></li><li><span>Next »</span></li></ul><span><span>(251-260/260)</span> <span>Per page: <span class="selected">25</span>, <a url="?per_page=50">50</a></span></span></span>`,
			query: "?page=11", want: "total=260 rows=251-260 page=11 first=1 prev=« Previous (next)"},
		"WordPress": {markup: `LIST<div><span>57 items</span><span class="pagination-links"><a url="?paged=1" name="Previous page"/><span><input name="Current Page" value="2"/><span> of <span>6</span></span></span>
			<a url="?paged=3" name="Next page"/></span></div>`, query: "?paged=2", want: "total=57 page=2/6 prev=Previous page next=Next page"},
		"Drupal": {markup: `LIST<nav name="Pagination"><h2>Pagination</h2><ul><li class="is-active"><a url="?page=0">Current page 1</a></li><li><a url="?page=1">Page 2</a></li>
			<li><a url="?page=1">Next page ››</a></li><li><a url="?page=7">Last page Last »</a></li></ul></nav>`, want: "page=1 next=Next page ››"},
		"MediaWiki": {markup: `<p>View (<span>previous 10</span> | <a url="?offset=10">next 10</a>) (<a url="?limit=20">20</a> | <a url="?limit=50">50</a>)</p>LIST`, want: "(prev) next=next 10"},
		"ASP.NET": {markup: `<form><table name="List">ROWS<tr><td><table><tr><td><a>1</a></td><td><a>2</a></td><td><span>3</span></td><td><a>...</a></td></tr></table></td></tr></table></form>`,
			want: "page=3 first=1 prev=2 next=..."},
		"PocketBase":        {markup: `<div><div>LIST</div><div><button>Load more</button></div></div><div><span>Total found:</span><span>130</span></div>`, want: "total=130 more=Load more"},
		"buttons of a form": {markup: `<form>LIST<button ` + submit + `>Previous</button> Page 2 of 7 <button ` + submit + `>Next</button></form>`, want: "page=2/7 prev=Previous next=Next"},
	})
}

func TestPagersByTheirStructure(t *testing.T) {
	checkPagers(t, map[string]pagerCase{
		"a Next that leads to this page": {`LIST<div><a url="?page=4">Previous</a> <a url="?page=4">4</a> <b>5</b> <a url="?page=5">Next</a></div>`, "page=5 prev=Previous (next)", "?page=5"},
		"a script behind equal links":    {markup: `LIST<div><a url="/shop">Previous</a> <a url="/shop">Next</a></div>`, want: "prev=Previous next=Next"},
		"no box around the pager":        {markup: `LIST<p>Showing 1 to 10 of 25</p><button disabled="">Previous</button> <button>Next</button>`, want: "total=25 rows=1-10 (prev) next=Next"},
		"a range that is at its end":     {markup: `LIST<p>11–20 of 20</p><button>Previous</button><button>Next</button>`, want: "total=20 rows=11-20 prev=Previous (next)"},
		"the number within a text":       {markup: `LIST<p>Kurasa: 1 <a>2</a> <a>3</a></p>`, want: "page=1 next=2"},
		"a number styled apart":          {markup: `LIST<div><button class="p-2">1</button><button class="p-2 bg-blue">2</button><button class="p-2">3</button></div>`, want: "page=2 first=1 prev=1 next=3"},
		"numbers and a range":            {markup: `<p>11–20 of 25</p>LIST<div><button>1</button><button>2</button><button>3</button></div>`, want: "total=25 rows=11-20 page=2 first=1 prev=1 next=3"},
		"numbers with no current one":    {markup: `LIST<div><button>1</button><button>2</button></div>`, want: "doubt=2"},
		"a double arrow may be the last": {markup: `LIST<div><a>«</a><a>1</a><b>2</b><a>3</a><a>4</a><a>»</a></div>`, want: "page=2 first=1 prev=« next=3"},
		"right to left":                  {markup: `LIST<div><button>›</button><span>٢ / ٧</span><button>‹</button></div>`, want: "page=2/7 prev=› next=‹"},
		"icons": {markup: `LIST<div><p>11-20 of 57</p><button hint="chevrons-left"/><button hint="chevron-left"/><button hint="chevron-right"/><button hint="chevrons-right"/></div>`,
			want: "total=57 rows=11-20 first=chevrons-left prev=chevron-left next=chevron-right"},
		"nameless icons":             {markup: `LIST<div><p>1-10 of 57</p><button disabled=""/><button itemprop="second"/></div>`, want: "total=57 rows=1-10 (prev) next=second"},
		"two actions by a range":     {markup: `LIST<div><p>1-10 of 57</p><button disabled="">Delete</button><button>Export</button></div>`, want: "total=57 rows=1-10"},
		"unknown words by position":  {markup: `LIST<div><button disabled="">Awali</button> Page 1 / 3 <button>Mbele</button></div>`, want: "page=1/3 (prev) next=Mbele"},
		"unknown words by address":   {`LIST<div><a url="?page=1">Awali</a> <a url="?page=3">Mbele</a></div>`, "prev=Awali next=Mbele", "?page=2"},
		"unknown words by class":     {markup: `LIST<ul class="pager"><li class="next"><a>Mbele</a></li></ul>`, want: "next=Mbele"},
		"unknown words by rel":       {markup: `LIST<a rel="next" url="?c=x1">Mbele</a>`, want: "next=Mbele"},
		"an icon by its id":          {markup: `LIST<div><button domid="prevPage"/><button domid="nextPage" itemprop="on"/></div>`, want: "prev=text next=on"},
		"unknown words at the end":   {markup: `LIST<div class="pager"><a>1</a><b>2</b><a>Mbele</a></div>`, want: "page=2 first=1 prev=1 doubt=Mbele"},
		"a cursor":                   {markup: `SHORT<div><a url="?before=x1">← Older</a></div>`, want: "next=← Older"},
		"no way back":                {`LIST<a url="?p=4">More</a>`, "page=3 next=More", "?p=3"},
		"a select of pages":          {markup: `LIST<div><select name="Page" value="1" options="1 | 2 | 3"/></div>`, want: "page=1/3 next=Page"},
		"a select on its last page":  {markup: `LIST<div><select name="Page" value="3" options="1 | 2 | 3"/> of 3</div>`, want: "page=3/3 first=Page (next)"},
		"a select of something else": {markup: `LIST<div><select name="Copies" value="1" options="1 | 2 | 3"/></div>`},
		"a text between the steps":   {markup: `LIST<div><button>Previous</button><span>Ukurasa wa pili</span><button>Next</button></div>`, want: "prev=Previous next=Next"},
		"a list of payments":         {markup: `<h1>Payment history</h1>LIST<div><button>Previous</button><button>Next</button></div>`, want: "prev=Previous next=Next"},
		"before a long text":         {markup: `LIST<div><div><b>1</b><a>2</a></div><p>` + strings.Repeat("Rye is dark. ", 200) + `</p></div>`, want: "page=1 next=2"},
		"sizes before the pages":     {markup: `LIST<div class="pager"><b>10</b><a>25</a><a>50</a><a>1</a><b>2</b><a>3</a></div>`, want: "page=2 first=1 prev=1 next=3"},
		"a lone Next":                {markup: `LIST<button>Next</button>`, want: "next=Next"},
		"a lone Next and few rows":   {markup: `SHORT<button>Next</button>`, want: "next=Next"},
		"beyond a sidebar": {markup: `<div><div><ul>` + strings.Repeat(`<li><checkbox/> Only the dark loaves</li>`, 20) + `</ul></div><div>LIST</div></div><div><b>1</b><a>2</a></div>`,
			want: "page=1 next=2"},
		"a last row of a table with no header": {markup: `<table name="List">` + loaves(5) + `<tr><td/><td><a url="?p=2">More</a></td></tr></table>`, want: "next=More"},
	})
}

func TestWhatIsNoPagerOfTheList(t *testing.T) {
	const submit, pages = `flags="1048714"`, `<div><b>1</b><a>2</a><a>Next</a></div>`
	checkPagers(t, map[string]pagerCase{
		"ordinary buttons":             {markup: `<div><button>New</button><button>More</button><a url="/">Back</a></div>LIST<button>Export</button><button>Continue</button><a url="/help">Learn more</a>`},
		"a wizard by its text":         {markup: `<p>Step 2 of 4</p>LIST<button>Previous</button><button>Next</button>`},
		"a wizard by its class":        {markup: `<div class="wizard">LIST<button>Previous</button><button>Next</button></div>`},
		"a wizard's numbers":           {markup: `<div class="stepper"><button>1</button><button current="">2</button><button>3</button></div>LIST<button>Next</button>`},
		"a checkout":                   {markup: `<h1>Your cart</h1>LIST<button>Next</button>`},
		"a form's Back and Next":       {markup: `<form>LIST<button>Back</button><button ` + submit + `>Next</button></form>`},
		"a form's lone Next":           {markup: `<form>LIST<button ` + submit + `>Next</button></form>`, want: "doubt=Next"},
		"a pager in a wizard":          {markup: `<p>Step 2 of 4</p>LIST<div><p>1–10 of 10</p><button disabled="">‹</button><button disabled="">›</button></div><div><button>Back</button><button>Next</button></div>`, want: "total=10 rows=1-10 (prev) (next)"},
		"a wizard after a pager":       {markup: `LIST<div><a>Previous</a><a>1</a><b>2</b></div><div><button>Back</button><button>Next</button></div>`, want: "page=2 first=1 prev=Previous"},
		"a calendar":                   {markup: `<div><button>‹</button><span>March 2031</span><button>›</button></div>LIST`},
		"a week's arrows":              {markup: `<div><button>Previous</button><button>Next</button><button>Today</button></div>LIST`},
		"a carousel by its class":      {markup: `LIST<div class="carousel"><button>Previous</button><button>Next</button></div>`},
		"a gallery":                    {markup: `LIST<div><img name="Rye"/><button>‹</button><span>1 / 5</span><button>›</button></div>`},
		"the next article":             {markup: `SHORT<div class="pagination"><a url="/rye">Previous</a><a url="/spelt">Next</a></div>`},
		"the next post by rel":         {markup: `LIST<a rel="next" url="/spelt">All about spelt</a>`},
		"a page of a survey":           {markup: `<form><table name="List">` + strings.Repeat(`<tr><td>Rye</td><td><input/></td></tr>`, 5) + `</table>Page 1 of 3 <button ` + submit + `>Next page</button></form>`, want: "page=1/3 doubt=Next page"},
		"a wizard's pagination":        {markup: `<div class="wizard">LIST<ul name="Pagination"><li><a>Previous</a></li><li><a>Next</a></li></ul></div>`, want: "doubt=Next"},
		"a Next after the numbers":     {markup: `LIST<div><a>1</a><b>2</b></div><div><button>Next</button></div>`, want: "page=2 first=1 prev=1"},
		"the next record":              {`<div><span>3 / 57</span><button>‹</button><button>›</button></div><h1>Invoice</h1>LIST`, "", "/41"},
		"the next id":                  {`SHORT<a url="/shop/40">Previous</a><a url="/shop/42">Next</a>`, "doubt=Next", "/41"},
		"a full page and another path": {markup: `LIST<a url="/shop/x7f">Next</a>`, want: "doubt=Next"},
		"a lone Learn more":            {markup: `LIST<a url="/help">Learn more</a>`},
		"more of a filter after it":    {markup: `LIST<div><a>Rye</a><a>Spelt</a><a>Wheat</a><button>Show more</button></div>`},
		"the range of the first":       {markup: `OTHER<div>1–10 of 57 <button>‹</button><button>›</button></div>LIST`},
		"of an empty list":             {markup: `LIST<h2>Rolls</h2><div>0–0 of 0 <button disabled="">‹</button><button disabled="">›</button></div>`},
		"above each of two":            {markup: pages + `OTHER` + pages + `LIST`, want: "doubt=Next"},
		"behind a legend":              {markup: `LIST<table>` + loaves(2) + `</table>` + pages, want: "doubt=Next"},
		"the site's footer":            {markup: `<main>LIST</main><contentinfo>Since 1998. <a url="/about">More</a></contentinfo>`},
		"the list of all records":      {`<div><a url="/shop">Issues</a></div>LIST<a url="/shop">All issues</a>`, "", "/2"},
		"the second record":            {markup: `LIST<a url="/shop/2">Pinned issue</a>`},
		"page sizes":                   {markup: `LIST<div>Show <b>10</b> <a>25</a> <a>50</a></div>`},
		"years":                        {markup: `<div><a>2029</a><b>2030</b><a>2031</a></div>LIST`},
		"more of a text":               {markup: `LIST<p>All our loaves are baked before dawn and…</p><button>Show more</button>`},
		"more of a filter":             {markup: `<div><checkbox name="Dark"/><button>Show more</button></div>LIST`},
		"the pager of the second":      {markup: `LIST OTHER` + pages},
		"the pager of the first":       {markup: `OTHER` + pages + `LIST`},
		"under the next heading":       {markup: `LIST<h2>Rolls</h2>` + pages + `OTHER`},
		"under its own heading":        {markup: `OTHER<h2>Rolls</h2>` + pages + `LIST`, want: "page=1 next=Next"},
		"under both":                   {markup: `<div>OTHER LIST</div>` + pages, want: "doubt=Next"},
		"an outer list's":              {markup: `<ul><li>Rolls</li><li>Loaves LIST</li></ul>` + pages},
		"behind a dialog":              {markup: `<dialog>LIST</dialog>` + pages},
	})
}

func TestAControlThatLoadsMore(t *testing.T) {
	checkPagers(t, map[string]pagerCase{
		"with a count":             {markup: `LIST<p>You have seen 10 of 130 loaves</p><button>Show more</button>`, want: "total=130 more=Show more"},
		"while it loads":           {markup: `LIST<button disabled="" class="load-more">Loading…</button>`, want: "(more)"},
		"by its class":             {markup: `LIST<button class="js-load-more">Pakia zaidi</button>`, want: "more=Pakia zaidi"},
		"behind a note":            {markup: `LIST<p>All prices are with tax.</p><button>Load more</button>`, want: "more=Load more"},
		"all at once":              {markup: `LIST<button>Show all</button>`, want: "more=Show all"},
		"all on another page":      {markup: `LIST<a url="/loaves">View all</a>`, want: "doubt=View all"},
		"a bare More":              {markup: `LIST<button>More</button>`, want: "more=More"},
		"a More under a few rows":  {markup: `SHORT<button>More</button>`, want: "doubt=More"},
		"a More under tick boxes":  {markup: `<table name="List">` + strings.Repeat(`<tr><td><checkbox/></td><td>Rye</td></tr>`, 10) + `</table><button>More</button>`, want: "doubt=More"},
		"a More and a total":       {markup: `<p>140 results</p>LIST<button>More</button>`, want: "total=140 more=More"},
		"a More in a bar":          {markup: `LIST<div><button>Export</button><button>More</button></div>`},
		"above the list":           {markup: `<button>Load older messages</button>LIST`, want: "doubt=Load older messages"},
		"an unknown language":      {markup: `LIST<button>მეტის ჩვენება</button>`, want: "doubt=მეტის ჩვენება"},
		"unknown plain words":      {markup: `LIST<button>Pakia zaidi</button>`, want: "doubt=Pakia zaidi"},
		"an action in plain words": {markup: `LIST<button>Mark as paid</button>`},
		"a known action":           {markup: `LIST<button>Добавить счёт</button>`},
	})
}

func TestTheTotalOfAList(t *testing.T) {
	checkPagers(t, map[string]pagerCase{
		"all that are shown":    {markup: `<p>10 results</p>LIST`, want: "total~10"},
		"of one page":           {markup: `<p>10 results</p>LIST<button>Load more</button>`, want: "more=Load more"},
		"the list's noun":       {markup: `<h1>Invoices</h1><p>120 invoices</p>LIST`, want: "total~120"},
		"another noun":          {markup: `<h1>Invoices</h1><p>120 followers</p>LIST`},
		"in the title":          {markup: `<h1>Invoices (87)</h1>LIST`, want: "total~87"},
		"a year in the title":   {markup: `<h1>Report (2031)</h1>LIST`},
		"of another tab":        {markup: `<div><a>Closed (87)</a></div>LIST`},
		"a total":               {markup: `LIST<p>Total: 57</p>`, want: "total~57"},
		"the sum of a column":   {markup: `LIST<p>Total: 130</p>`},
		"the items of a basket": {markup: `<p>130 items</p>LIST`},
		"a row of totals":       {markup: `<table name="List">ROWS<div flags="8192"><tr><td>Total</td><td>57</td></tr></div></table>`},
		"selected rows":         {markup: `<p>57 items selected</p>LIST`},
		"fewer than are shown":  {markup: `<p>3 items</p>LIST`},
		"no exact one":          {markup: `<p>About 1,200 results</p>LIST`, want: "open"},
	})
}
