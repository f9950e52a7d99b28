package cardlist

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/axtest"
)

// inlineTags adds to axtest's markup some elements that run on in their line. The tag n is such a span.
var inlineTags = strings.NewReplacer(
	"<n>", `<b tag="span">`, "<n ", `<b tag="span" `, "</n>", "</b>",
	"<s>", `<b tag="s" flags="4097">`, "</s>", "</b>",
	"<em>", `<b tag="em">`, "</em>", "</b>",
	"<time>", `<b tag="time">`, "</time>", "</b>",
	"<a ", `<a flags="137" `, "<br/>", `<div tag="br"/>`,
)

// elementOf returns the outermost element of some markup.
func elementOf(markup string) *ax.Element {
	page := axtest.Page{Tags: true}
	return page.Patch(ax.NewMirror(), inlineTags.Replace(markup)).Root.Kids[0].El
}

func addressOf(link *ax.Element) string {
	url, _ := link.Attr("url")
	return "https://shop.test" + url
}

// repeated fills a pattern with each line's fields, which semicolons part.
func repeated(pattern string, lines ...string) (markup string) {
	for _, line := range lines {
		filled := pattern
		for i, field := range strings.Split(line, ";") {
			filled = strings.ReplaceAll(filled, fmt.Sprintf("{%d}", i), field)
		}
		markup += filled
	}
	return markup
}

// collectCards reads some pages of one list, and joins them by their columns' keys.
func collectCards(t *testing.T, address func(*ax.Element) string, pages ...string) (headers []string, rows [][]string) {
	var layout CardLayout
	var columns []CardColumn
	var records []map[string]string
	for i, page := range pages {
		list := layout.CardsIn(elementOf(page))
		if i == 0 {
			list = CardsOf(elementOf(page))
			require.NotNil(t, list, page)
		}
		var cells [][]string
		columns, cells = layout.Read(list, 0, address)
		// What has been learnt since must not move the cells of a page that is loaded again.
		columnsAgain, cellsAgain := layout.Read(layout.CardsIn(elementOf(page)), 0, address)
		require.Equal(t, tableOf(nil, cells), tableOf(nil, cellsAgain))
		require.Equal(t, columns, columnsAgain)
		for _, row := range cells {
			record := map[string]string{}
			for at, column := range columns {
				record[column.Key] = row[at]
			}
			records = append(records, record)
		}
	}
	rows = make([][]string, len(records))
	for _, column := range columns {
		values := map[string]bool{"": true}
		for _, record := range records {
			values[record[column.Key]] = true
		}
		if column.OnlyIfVaried && len(values) <= 2 {
			continue
		}
		headers = append(headers, column.Header)
		for i, record := range records {
			rows[i] = append(rows[i], record[column.Key])
		}
	}
	return headers, rows
}

func tableOf(headers []string, rows [][]string) []string {
	lines := []string{strings.Join(headers, "|")}
	for _, row := range rows {
		lines = append(lines, strings.Join(row, "|"))
	}
	return lines
}

func TestCardsGetAColumnForEachPart(t *testing.T) {
	const (
		product = `<div class="card">{0}<h2><a url="/{1}">{1}</a></h2><div class="price">{2}</div><button>Add to cart</button></div>`
		column  = `<div class="col-4"><div class="card"><h2>{0}</h2><p class="card-text">{1}</p></div></div>`
		cells   = `<div class="row"><span class="cell">{0}</span><span class="cell">{1}</span><span class="cell">{2}</span></div>`
		issue   = `<li><div><a class="issue-title" url="/i">{0}</a><span class="labels-list">{1}</span></div>` +
			`<div><a class="index" url="/i">{2}</a> opened <time>{3}</time> by <a url="/u">{4}</a></div></li>`
		story = `<tr class="athing"><td>{0}</td><td/><td class="title"><a url="/s">{1}</a></td></tr>` +
			`<tr><td/><td><n class="score">{2}</n> by <a class="user" url="/u">{3}</a></td></tr><tr class="spacer"/>`
		boxed    = `<div class="card"><h2>{0}</h2><p>{1}</p></div>`
		ribboned = `<li><div class="wrap">` + boxed + `<p class="ribbon">Sale</p></div></li>`
		lined    = `<div><div><span>{0}</span><span>{1}</span></div><div><span>{2}</span><span>{3}</span></div></div>`
		comment  = `<article><div class="author">{0}</div><div class="body">{1}</div>{2}</article>`
	)
	label := func(colour, text string) string { return `<span class="label ` + colour + `">` + text + `</span>` }
	for name, c := range map[string]struct {
		pages, want []string
		hasLinks    bool
	}{
		"a badge on some, and a button on all": {
			pages:    []string{`<div>` + repeated(product, `;Rye;$3.50`, `<div class="badge">Sale</div>;Oat;$2.00`, `;Corn;Free`) + `</div>`},
			hasLinks: true,
			want:     []string{"badge|title|link|price", "|Rye|https://shop.test/Rye|$3.50", "Sale|Oat|https://shop.test/Oat|$2.00", "|Corn|https://shop.test/Corn|Free"},
		},
		"an old price that first comes on a page of one card": {
			pages: []string{
				`<div>` + repeated(product, `;Rye;$3.50`, `;Oat;$2.00`) + `</div>`,
				`<div>` + repeated(product, `;Corn;<s>$9.00</s> <n><n>$</n>7.00</n>`) + `</div>`,
				`<div>` + repeated(product, `;Bran;<s>$5.00</s> $4.00`, `;Malt;$1.00`) + `</div>`,
				`<div><p>No results</p></div>`,
			},
			want: []string{"title|old price|price", "Rye||$3.50", "Oat||$2.00", "Corn|$9.00|$7.00", "Bran|$5.00|$4.00", "Malt||$1.00"},
		},
		"a special price in place of the regular one": {
			pages: []string{`<ul>` + repeated(`<li><h2>{0}</h2>{1}</li>`, `Rye;<p class="regular-price">$3</p>`,
				`Oat;<p class="old-price"><s>$4</s></p><p class="special-price">$2</p>`, `Corn;<p class="shipping">$1</p>`) + `</ul>`},
			want: []string{"title|shipping|old price|price", "Rye|||$3", "Oat||$4|$2", "Corn|$1||"},
		},
		"no classes": {
			pages: []string{`<div>` + repeated(`<div>{0}<div>{1}</div><div>{2}</div>{3}</div>`, `;Dark rye loaf;$3;<div>Mill Lane</div>`,
				`<div>New</div>;Rolled oat bread;$2;`, `;Corn bread ring;$4;`, `<div>New</div>;Malted wheat bun;$1;<div>Dock Road</div>`) + `</div>`},
			want: []string{"text|text 2|price|text 3", "|Dark rye loaf|$3|Mill Lane", "New|Rolled oat bread|$2|", "|Corn bread ring|$4|", "New|Malted wheat bun|$1|Dock Road"},
		},
		"utility classes with a colour for each state": {
			pages: []string{`<ul>` + repeated(`<li class="flex p-4"><p class="text-sm font-bold">{0}</p><p class="text-xs {1}">{2}</p></li>`,
				`Rye;text-red-500;Late`, `Oat;text-green-500;Paid`, `Corn;text-gray-500;Draft`) + `</ul>`},
			want: []string{"text|text 2", "Rye|Late", "Oat|Paid", "Corn|Draft"},
		},
		"hashed classes and item properties": {
			pages: []string{`<div>` + repeated(`<div class="css-1x9k"><p class="Card_maker__x7Yz">{0}</p><p class="css-8h2l" itemprop="sku">{1}</p></div>`, `Ana;A-1`, `Ben;B-2`) + `</div>`},
			want:  []string{"maker|sku", "Ana|A-1", "Ben|B-2"},
		},
		"rows of three, and a last page of one": {
			pages: []string{
				`<div><div class="row">` + repeated(column, "Rye;$1", "Oat;$2", "Corn;$3") + `</div><div class="row">` + repeated(column, "Bran;$4") + `</div></div>`,
				`<div><div class="row">` + repeated(column, "Malt;$5") + `</div></div>`,
			},
			want: []string{"title|price", "Rye|$1", "Oat|$2", "Corn|$3", "Bran|$4", "Malt|$5"},
		},
		"groups under headings": {
			pages: []string{`<div><div><h1>Dark</h1><div>` + repeated(column, "Rye;$1", "Malt;$2") + `</div></div><div><h1>Light</h1><div>` + repeated(column, "Oat;$3") + `</div></div></div>`},
			want:  []string{"title|price|section", "Rye|$1|Dark", "Malt|$2|Dark", "Oat|$3|Light"},
		},
		"headings among the cards": {
			pages: []string{`<div><h1>Dark</h1>` + repeated(column, "Rye;$1", "Malt;$2") + `<h1>Light</h1>` + repeated(column, "Oat;$3", "Corn;$4") + `<button>Load more</button></div>`},
			want:  []string{"title|price", "Rye|$1", "Malt|$2", "Oat|$3", "Corn|$4"},
		},
		"plain items": {
			pages: []string{`<ul><li>Buy <em>more</em> rye</li><li>Bug: the oven is cold</li><li>Ask <a url="/a">Ana</a> about all of the oats</li><li><button>Load more</button></li></ul>`},
			want:  []string{"text", "Buy more rye", "Bug: the oven is cold", "Ask Ana about all of the oats"},
		},
		"search results with hits": {
			pages: []string{`<ul>` + repeated(`<li><h2><a url="/r">{0}</a></h2><p class="snippet">{1}</p></li>`,
				`<b>Rye</b> bread;All you need to know of <b>rye</b> and its flour.`, `Bread;Nothing on it here.`) + `</ul>`},
			want: []string{"title|snippet", "Rye bread|All you need to know of rye and its flour.", "Bread|Nothing on it here."},
		},
		"issues with any number of labels": {
			pages: []string{
				`<ul>` + repeated(issue, "Cold oven;"+label("red", "bug")+";#1;2 days ago;ana", "No salt;;#2;3 days ago;ben") + `</ul>`,
				`<ul>` + repeated(issue, "Wet flour;"+label("blue", "help")+label("red", "bug")+label("grey", "old")+";#3;last week;cy") + `</ul>`,
			},
			want: []string{"title|label|index text|date|text", "Cold oven|bug|#1|2 days ago|ana", "No salt||#2|3 days ago|ben", "Wet flour|help, bug, old|#3|last week|cy"},
		},
		"mails, of which some are unread or replies": {
			pages: []string{`<div>` + repeated(`<div class="mail {0}"><checkbox/><span class="from">{1}</span><span class="subject">{2}</span><span>{3}</span></div>`,
				"unread;Ana;Re: flour;10:42", ";Ben;Urgent: oven;Mar 3", ";Cy;Urgent: salt;Mar 2", "unread;Dee;Hello;Mar 1") + `</div>`},
			want: []string{"from text|subject|date", "Ana|Re: flour|10:42", "Ben|Urgent: oven|Mar 3", "Cy|Urgent: salt|Mar 2", "Dee|Hello|Mar 1"},
		},
		"comments with paragraphs and replies": {
			pages: []string{`<feed>` + repeated(comment, "Ana;<p>It did not rise at all.</p><p>Why is that so?</p>;<div>"+repeated(comment, "Ben;<p>The yeast was too old.</p>;")+"</div>", "Cy;<p>Thanks!</p>;") + `</feed>`},
			want:  []string{"author|text", "Ana|It did not rise at all. Why is that so?", "Ben|The yeast was too old.", "Cy|Thanks!"},
		},
		"a strip as the first row, and a total as the last": {
			pages: []string{
				`<div>` + repeated(cells, "Bread;Price;Baker", "Rye;$3;Ana", "Oat;;Ben", "1984;$2;") + `<div class="row total"><span class="cell">Sum</span><span class="cell">$5</span></div></div>`,
				`<div>` + repeated(cells, "Bread;Price;Baker", "Corn;n/a;Cy") + `</div>`,
			},
			want: []string{"Bread|Price|Baker", "Rye|$3|Ana", "Oat||Ben", "1984|$2|", "Corn|n/a|Cy"},
		},
		"a strip ahead of the rows' box": {
			pages: []string{`<div><div class="head"><span>Brot</span><span>Preis</span></div><div>` +
				repeated(`<div><span>{0}</span><span>{1}</span><span><button>Edit</button></span></div>`, "Rye;3 €", "Oat;<s>4 €</s> 2 €") + `</div></div>`},
			want: []string{"Brot|old Preis|Preis", "Rye||3 €", "Oat|4 €|2 €"},
		},
		"a first row with no figure is no strip": {
			pages: []string{`<div>` + repeated(cells, "Basic;Free;Ana", "Pro;$5;Ben", "Team;$9;Cy") + `</div>`},
			want:  []string{"text|text 2|text 3", "Basic|Free|Ana", "Pro|$5|Ben", "Team|$9|Cy"},
		},
		"labels in text and in bold": {
			pages: []string{`<div>` + repeated(`<div><h2>{0}</h2>{1}<p><b>Price:</b> {2}</p>{3}</div>`,
				"Rye;<p>Weight: 1 kg</p>;$3;<p>Shipping: $1</p>", "Oat;;$2;", "Bug: none;<p>Colour: dark</p>;$4;<p>Shipping: $2</p>") + `</div>`},
			want: []string{"title|Colour|Weight|Price|Shipping", "Rye||1 kg|$3|$1", "Oat|||$2|", "Bug: none|dark||$4|$2"},
		},
		"description lists in cards": {
			pages: []string{`<div>` + repeated(`<div><h2>{0}</h2><dl>{1}<dt>Price</dt><dd>{2}</dd></dl></div>`,
				"Rye;<dt>Tax</dt><dd>$1</dd>;$3", "Oat;;$2", "Corn;<dt>Seeds</dt><dd>flax</dd><dd>poppy</dd>;$4") + `</div>`},
			want: []string{"title|Seeds|Tax|Price", "Rye||$1|$3", "Oat|||$2", "Corn|flax, poppy||$4"},
		},
		"labels with no colon": {
			pages: []string{`<div>` + repeated(`<div><h2>{0}</h2><div><span>Beds</span><span>{1}</span></div><div><span>Baths</span><span>{2}</span></div></div>`, "Villa;4;2", "Flat;1;1", "Barn;2;3") + `</div>`},
			want:  []string{"title|Beds|Baths", "Villa|4|2", "Flat|1|1", "Barn|2|3"},
		},
		"names before a colon are no labels": {
			pages: []string{`<ul>` + repeated(`<li><b>{0}:</b> {1}</li>`, "Ana;$3", "Ben;$2", "Ana;$4") + `</ul>`},
			want:  []string{"text|price", "Ana:|$3", "Ben:|$2", "Ana:|$4"},
		},
		"terms and descriptions": {
			pages: []string{`<dl>` + repeated(`<dt>{0}</dt><dd>{1}</dd>`, "Rye;Dark", "Oat;Light") + `</dl>`, `<dl><dt>Corn</dt><dd>Yellow</dd></dl>`},
			want:  []string{"term|description", "Rye|Dark", "Oat|Light", "Corn|Yellow"},
		},
		"two rows for each record": {
			pages: []string{
				`<table><div>` + repeated(story, "1.;Rye;12 points;ana", "2.;Oat;1 point;ben", "3.;Corn;7 points;cy") + `<tr><td/><td><a url="/2">More</a></td></tr></div></table>`,
				`<table><div>` + repeated(story, "4.;Bran;3 points;dee") + `</div></table>`,
			},
			want: []string{"number|title|score|user", "1.|Rye|12 points|ana", "2.|Oat|1 point|ben", "3.|Corn|7 points|cy", "4.|Bran|3 points|dee"},
		},
		"cards that are links, with pictures and stars": {
			pages: []string{`<div>` + repeated(`<a url="/{0}">{1}<div class="name">{0}</div><div class="rating" title="{2} of 5"><b/><b/></div></a>`,
				`Rye;<img name="A dark loaf"/>;4`, "Oat;;2") + `</div>`},
			hasLinks: true,
			want:     []string{"link|picture|name|rating", "https://shop.test/Rye|A dark loaf|Rye|4 of 5", "https://shop.test/Oat||Oat|2 of 5"},
		},
		"a ribbon's box around some cards": {
			pages: []string{`<ul>` + repeated(ribboned, "Rye;$3") + repeated(`<li>`+boxed+`</li>`, "Oat;$2") + `</ul>`},
			want:  []string{"title|price|ribbon", "Rye|$3|Sale", "Oat|$2|"},
		},
		"a ribbon's box on only the first page": {
			pages: []string{`<ul>` + repeated(ribboned, "Rye;$3", "Oat;$2") + `</ul>`, `<ul>` + repeated(`<li>`+boxed+`</li>`, "Corn;$4") + `</ul>`},
			want:  []string{"title|price|ribbon", "Rye|$3|Sale", "Oat|$2|Sale", "Corn|$4|"},
		},
		"a ribbon's box on only a later page": {
			pages: []string{`<ul>` + repeated(`<li>`+boxed+`</li>`, "Rye;$3", "Oat;$2") + `</ul>`, `<ul>` + repeated(ribboned, "Corn;$4") + `</ul>`},
			want:  []string{"title|price|ribbon", "Rye|$3|", "Oat|$2|", "Corn|$4|Sale"},
		},
		"a price whose hashed class changes beside an old one": {
			pages: []string{`<ul>` + repeated(`<li><h2>{0}</h2>{1}<p class="css-{2}">{3}</p></li>`,
				`Rye;<p class="css-7x1" flags="4096">$4</p>;2r;$3`, `Oat;<p class="css-9k2">Fresh</p>;5b;$2`, "Corn;;5b;$1") + `</ul>`},
			want: []string{"title|text|old price|price", "Rye||$4|$3", "Oat|Fresh||$2", "Corn|||$1"},
		},
		"an amount in several boxes, and stars that are radio buttons": {
			pages: []string{`<ul>` + repeated(`<li><h2>{0}</h2><div><p>Price</p><p><span>$</span><span><n>{1}</n><n>.90</n></span></p></div>`+
				`<p class="rate"><radio flags="8" checked=""/><radio flags="8" {2}/><radio flags="8"/></p></li>`, `Rye;3;checked=""`, "Oat;2;") + `</ul>`},
			want: []string{"title|Price|rate", "Rye|$ 3.90|2 of 3", "Oat|$ 2.90|1 of 3"},
		},
		"cents with no point are not run into the dollars": {
			pages: []string{`<ul>` + repeated(`<li><h2>{0}</h2><p><n class="whole">${1}</n><n class="cents">90</n></p></li>`, "Rye;3", "Oat;2") + `</ul>`},
			want:  []string{"title|whole|cents", "Rye|$3|90", "Oat|$2|90"},
		},
		"signs in boxes of their own": {
			pages: []string{`<ul>` + repeated(`<li><h2>{0}</h2><p>{1}</p></li>`, `Rye;<n>$</n>3.50`, `Oat;<s><n>$</n>9.00</s> <n>$</n>2.50`, `Corn;<s>$8.00</s> 1.50 <n>$</n>`) + `</ul>`},
			want:  []string{"title|old price|price", "Rye||$3.50", "Oat|$9.00|$2.50", "Corn|$8.00|1.50 $"},
		},
		"a last page of one card in boxes with no class": {
			pages: []string{
				`<div>` + repeated(`<div><div><h2>{0}</h2><p>{1}</p></div></div>`, "Rye;$3", "Oat;$2") + `</div>`,
				`<div><div><div><h2>Corn</h2><p>$4</p></div></div></div>`,
			},
			want: []string{"title|price", "Rye|$3", "Oat|$2", "Corn|$4"},
		},
		"a last page of one card whose lines are alike": {
			pages: []string{
				`<div>` + repeated(lined, "Rye;$3;Ana;Graz", "Oat;$2;Ben;Lyon") + `</div>`,
				`<div>` + repeated(lined, "Corn;$4;Cy;Porto") + `</div>`,
			},
			want: []string{"text|price|text 2|text 3", "Rye|$3|Ana|Graz", "Oat|$2|Ben|Lyon", "Corn|$4|Cy|Porto"},
		},
		"a decimal point in a box of its own": {
			pages: []string{`<ul>` + repeated(`<li><h2>{0}</h2><p><n>$</n>{1}<n>25</n></p></li>`, `Rye;<n>86</n><n>.</n>`, `Oat;<n>7<n>.</n></n>`) + `</ul>`},
			want:  []string{"title|price", "Rye|$86.25", "Oat|$7.25"},
		},
		"a button that differs on a later page": {
			pages: []string{
				`<ul>` + repeated(`<li><h2>{0}</h2><button>{1}</button></li>`, "Rye;Buy", "Oat;Buy") + `</ul>`,
				`<ul><li><h2>Corn</h2><button>Sold out</button></li></ul>`,
			},
			want: []string{"title|action", "Rye|Buy", "Oat|Buy", "Corn|Sold out"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			address := addressOf
			if !c.hasLinks {
				address = nil
			}
			assert.Equal(t, c.want, tableOf(collectCards(t, address, c.pages...)))
		})
	}
}

func TestWhatIsNoListOfCards(t *testing.T) {
	cards := repeated(`<div><h2>{0}</h2><p>$1</p></div>`, "Rye", "Oat", "Corn", "Bran", "Malt", "Spelt")
	for name, markup := range map[string]string{
		"paragraphs":            `<div><h1>Rye</h1>` + repeated(`<p>{0} is a grain.</p>`, "Rye", "Oat", "Corn") + `</div>`,
		"links in a sentence":   `<p>See ` + repeated(`<a url="/">{0}</a> and `, "Rye", "Oat", "Corn") + `more.</p>`,
		"a form":                `<div>` + repeated(`<div><span>{0}</span><input/></div>`, "Name", "Street", "Town") + `</div>`,
		"a header and a body":   `<div><div><h1>Breads</h1><p>All of ours</p></div><div>` + cards + `</div></div>`,
		"a table of like rows":  `<table>` + repeated(`<tr><td>{0}</td><td>$1</td></tr>`, "A", "B", "C", "D", "E", "F") + `</table>`,
		"two tables' sections":  `<div>` + repeated(`<div><h2>{0}</h2><table><tr><columnheader>Name</columnheader></tr><tr><td>Rye</td></tr></table></div>`, "In", "Out") + `</div>`,
		"one card's only title": `<div><h2>Rye</h2></div>`,
	} {
		assert.Nil(t, CardsOf(elementOf(markup)), name)
	}
}
