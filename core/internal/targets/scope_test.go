package targets

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tabdelta/tabdelta/core/internal/parts"
)

func refund(in, want string) asked { return asked{Query{Name: "Refund", In: in}, want} }

func button(id string) string { return `<button id="` + id + `">Refund</button>` }

func table(rows ...string) string {
	return "<table><tr><td>" + strings.ReplaceAll(strings.Join(rows, "</td></tr><tr><td>"), ";", "</td><td>") + "</td></tr></table>"
}

func TestInNeverReachesASiblingRecord(t *testing.T) {
	for name, c := range map[string]struct{ list, record string }{
		"rows":   {"<table>%s</table>", `<tr><td>%s</td><td>%s</td></tr>`},
		"items":  {"<ul>%s</ul>", `<li>%s %s</li>`},
		"cards":  {"<div>%s</div>", `<div><p>%s</p><div>%s</div></div>`},
		"tiles":  {"<div>%s</div>", `<span><p>%s</p><div>%s</div></span>`},
		"lines":  {"<div>%s</div>", `<p>%s %s</p>`},
		"breaks": {"<div>%s</div>", `<b>%s</b> %s<div/>`},
		"forms":  {"%s", `<form><p>%s</p>%s</form>`},
		"parts":  {"%s", `<h2>%s</h2><p>%s</p>`},
		"terms":  {"<dl>%s</dl>", `<dt>%s</dt><dd>%s</dd>`},
	} {
		t.Run(name, func(t *testing.T) {
			order := func(number string) string { return fmt.Sprintf(c.record, "Order "+number, button(number)) }
			page := func(records string) string { return "<h1>Shop</h1>" + fmt.Sprintf(c.list, records) }
			check(t, page(order("1")+order("12")+order("120")), refund("order 12", "12"), refund("Order 1", "1"), refund("Order", "1 12 120"), refund("Order 2", ""),
				asked{Query{Name: "Refund", In: "Order", Nth: -1}, "120"})
			done := fmt.Sprintf(c.record, "Order 12", "<b>refunded</b>")
			for _, records := range []string{order("120"), done + order("120"), order("120") + done, order("1") + done + order("120")} {
				check(t, page(records), refund("Order 12", ""))
			}
			check(t, "<alert>Order 12 was removed</alert>"+page(order("120")), refund("Order 12", ""))
		})
	}
}

func TestInTakesACellsBarAsItIsPrinted(t *testing.T) {
	check(t, table("a | b;c;"+button("1"), "a;b | c;"+button("2")), refund(`a \| b | c`, "1"), refund(`a | b \| c`, "2"), refund(`=a \| b`, "1"))
}

func TestInChoosesTheRecordFirst(t *testing.T) {
	check(t, table("Order 12;Refunded;", "Order 13;Replaces Order 12;"+button("13")), refund("Order 12", ""))
	check(t, table("Order 12;Refunded;", "Order 13;Order 12;"+button("13")), refund("Order 12", "13 ?"), refund("Order 13 | Order 12", "13"))
	check(t, `<h2>Order 12</h2>`+table("Order 12;", "Order 13;"+button("13")), refund("Order 12", "13 ?"))
	check(t, `<h2>Order 12</h2>`+table("Order 12;"+button("12"), "Order 13;"+button("13")), refund("Order 12", "12"))
	check(t, table("Ana Maria;"+button("maria"), "Ana;"), refund("Ana", ""), refund("Maria", "maria"))
	check(t, table("Ana Maria;"+button("maria"), "Ana (2);"+button("two"), "Ana;"+button("ana")), refund("Ana", "ana"))
	check(t, table("Ana Maria;"+button("first"), "Maria Ana;"+button("last")), refund("Ana", "first last"), refund("=Ana", ""))
	check(t, `<nav><a url="/me">Ana</a></nav>`+table("Ana Reed;"+button("ana"), "Ben;"+button("ben")), refund("Ana", "ana"))
	check(t, table("Order 12 for Ana;"+button("12"), "Order 13;Refund - Order 12;"+button("13")), refund("Order 12", "12 13"))
	check(t, table("#13;12;"+button("13"), "#12;3;"+button("12")), refund("12", "13 12"), refund("#12", "12"))
	check(t, `<table><rowgroup><tr><td>Order 12</td></tr></rowgroup><rowgroup><tr><td>Order 13</td><td>Order 12</td><td>`+button("13")+`</td></tr></rowgroup></table>`, refund("Order 12", "13 ?"))
	check(t, table("Order #12;"+button("12"), "Order No 13;"+button("13")), refund("Order 12", "12"), refund("13", "13"))
	check(t, table("jo.ana@x.test;"+button("jo")), refund("ana@x.test", ""))
	check(t, table("Order 1;Not paid;"+button("1"), "Order 2;<button>Mark as paid</button>;"+button("2")), refund("Paid", ""), refund("Not paid", "1"))
	check(t, `<input name="Search" value="Ana"/>`+button("all"), refund("Ana", ""))
	check(t, table(`<input value="Ana"/>;`+button("ana"), `<input value="Ben"/>;`+button("ben")), refund("Ben", "ben"))
}

func TestInStopsAtAnotherOfItsKind(t *testing.T) {
	for _, markup := range []string{
		`<div><div><button>Order 12</button></div><div><button>Order 13</button>%s</div></div>`,
		`<div><div><span>Order 12</span><span>Ana</span><span>refunded</span><span>Order 13</span><span>Ben</span>%s</div></div>`,
		`<form><div><span>Order 12</span><span>refunded</span></div><div><a url="/13">Order 13</a><p>paid</p>%s</div></form>`,
		`<dialog><p>Order 12 refunded</p><p><b>Order 13</b> %s</p></dialog>`,
		`<div><div>Order 12</div><div><div><img name="x"/><b>Order 13</b></div><div>%s</div></div></div>`,
		`<h1>Order 13</h1><p>Replaces <a url="/12">Order 12</a></p>%s`,
	} {
		check(t, fmt.Sprintf(markup, button("13")), refund("Order 12", ""), refund("Order 13", "13"))
	}
	check(t, `<div><div><button>Ana</button></div><div><button>Ben</button>`+button("ben")+`</div></div>`, refund("Ana", ""), refund("Ben", "ben"))
}

func TestWordsOfTwoCellsAreNoPhrase(t *testing.T) {
	page := table("Back order;12;"+button("back"), "Ana;Rye;"+button("rye"), "Ana;Oat;"+button("oat"), `Sold by <a url="/cy">Cy</a> today;`+button("cy"))
	check(t, page, refund("Order 12", ""), refund("Ana Oat", ""), refund("Ana | Oat", "oat"), refund("=Oat | Ana", "oat"), refund("Ana | Spelt", ""), refund("by Cy today", "cy"),
		asked{Query{Name: "Refund", In: "Ana Oat", InFlow: true}, "oat"}, asked{Query{Name: "Refund", In: "Order 12", InFlow: true}, ""})
}

func TestANestedRecordIsNotItsParents(t *testing.T) {
	check(t, `<ul><li>Ana: hello<ul><li>Ben: hi `+button("ben")+`</li></ul></li></ul>`, refund("Ana", ""), refund("Ben", "ben"))
	check(t, `<ul><li>Bread `+button("outer")+`<ul><li>Rye `+button("inner")+`</li></ul></li></ul>`, refund("Rye", "inner"), refund("Bread", "outer"))
	check(t, `<article><h2>Ana</h2><article><h2>Ben</h2><p>Hi</p><a id="ben" url="#">Refund</a></article></article>`, refund("Ana", ""), refund("Ben", "ben"))
	check(t, `<ul><li><h2>To do</h2><ul><li>Rye `+button("rye")+`</li></ul></li><li><h2>Done</h2><ul><li>Oat `+button("oat")+`</li></ul></li></ul>`, refund("Done", "oat"))
	check(t, table("Rye;<ul><li>"+button("rye")+"</li></ul>", "Oat;<ul><li>urgent</li></ul>"+button("oat")), refund("Rye", "rye"), refund("urgent", "oat"))
	column := func(name, first, second string) string {
		return fmt.Sprintf(`<div><p>%s</p><div><p>%s</p>%s</div><div><p>%s</p>%s</div></div>`, name, first, button(first), second, button(second))
	}
	check(t, column("Open", "rye", "oat")+column("Done", "corn", "rice"), refund("oat", "oat"), refund("Done", "corn rice"))
}

func TestACellThatSpansRowsMeansThemAll(t *testing.T) {
	page := `<table><tr><td rowspan="2">Ana</td><td>Rye</td><td>%s</td></tr><tr><td>Oat</td><td>` + button("oat") + `</td></tr><tr><td>Ben</td><td>Corn</td><td>` + button("corn") + `</td></tr></table>`
	check(t, fmt.Sprintf(page, button("rye")), refund("Ana", "rye oat"), refund("Rye", "rye"), refund("Ana | Oat", "oat"),
		refund("Oat | Ana", "oat"), refund("Ana Oat", "oat"), refund("Corn | Ana", ""), refund("Ben Corn", ""))
	check(t, fmt.Sprintf(page, ""), refund("Ana", "oat"), refund("Rye", ""))
}

func TestInTakesASectionAFormOrADialog(t *testing.T) {
	street := func(in, want string) asked { return asked{Query{Name: "Street", In: in, Use: Write}, want} }
	check(t, `<section name="Billing"><input id="billing" name="Street"/></section><section><h2>Delivery</h2><input id="delivery" name="Street"/></section>`,
		street("Billing", "billing"), street("Delivery", "delivery"))
	check(t, `<div><div>Billing</div><div>Street <input id="billing"/></div></div><div><div>Delivery</div><div>Street <input id="delivery"/></div></div>`,
		street("Billing", "billing"), street("Delivery", "delivery"))
	check(t, `<div><div><h2>Open</h2><button>Add</button></div>`+table("Rye;"+button("rye"))+`</div><div><h2>Done</h2>`+table("Oat;"+button("oat"))+`</div>`, refund("Open", "rye"), refund("Done", "oat"))
	check(t, button("page")+`<div><div><button hint="close"/> <h2>New order</h2></div><div><form><p>Total</p>`+button("panel")+`</form></div></div>`, refund("New order", "panel"))
	check(t, `<h1>Order 12</h1><p>Paid</p>`+button("own")+table("Order 13;"+button("13")), refund("Order 12", "own"))
	check(t, `<div><div>Danger zone</div><div><p>This cannot be undone.</p>`+button("zone")+`</div></div><div><p>Other</p>`+button("other")+`</div>`, refund("Danger zone", "zone"))
	check(t, `<dialog><div><p>Do you want the money back?</p></div><div>Step 2 `+button("asked")+`</div></dialog><dialog>`+button("other")+`</dialog>`, refund("money back", "asked"))
	for _, row := range []string{`<div><span>%s</span><span>%s</span></div>`, `<tr><td>%s</td><td>%s</td></tr>`} {
		form := func(label string) string {
			return "<form>" + fmt.Sprintf(row, label, "<input/>") + fmt.Sprintf(row, "Note", "<input/>") + fmt.Sprintf(row, "", button(label)) + "</form>"
		}
		check(t, form("Name")+form("Site"), refund("Name", "Name"), refund("Site", "Site"))
	}
	check(t, `<section name="Editor"><div>`+button("whole")+`</div><div><p>Ready?</p><button>Refund: at once</button></div></section>`, refund("Editor", "whole"))
	check(t, `<p>Order 12 is late</p><p>More text</p><p>And more</p>`+button("far"), refund("Order 12", ""))
}

func TestInAListWithoutWrappers(t *testing.T) {
	for _, cell := range []string{"<span>%s</span>", "<b>%s</b> "} {
		cells := func(texts ...string) (markup string) {
			for _, text := range texts {
				markup += fmt.Sprintf(cell, text)
			}
			return "<div>" + markup + "</div>"
		}
		check(t, cells("Ana", "Rye", button("ana"), "Ben", "Oat", button("ben"), "Cy", "Corn", button("cy")), refund("Ana", "ana"), refund("Ben", "ben"), refund("Corn", "cy"))
		check(t, cells("Ana", button("ana"), "Ben"), refund("Ana", "ana"), refund("Ben", ""))
		check(t, cells(button("ana"), "Ana", button("ben"), "Ben"), refund("Ana", "ana"), refund("Ben", "ben"))
	}
	check(t, `<div><span>Ana</span>`+button("ana")+`<span>Ben</span><span>Cy</span>`+button("cy")+`<span>Di</span>`+button("di")+`</div>`, refund("Ben", ""), refund("Cy", "cy"))
}

func TestInFindsAnEntryOfABarByItsNeighbours(t *testing.T) {
	check(t, `<nav><ul><li><a url="/b">Browse</a></li><li><a id="tab" url="/s">Structure</a></li></ul></nav>
		<nav><ul><li><a id="orders" url="/o/s">Structure</a><a url="/o">orders</a></li><li><a url="/u">users</a></li></ul></nav>`,
		asked{Query{Name: "Structure", In: "Browse"}, "tab"}, asked{Query{Name: "Structure", In: "orders"}, "orders"}, asked{Query{Name: "Structure", In: "users"}, ""})
}

func TestInTakesAnElement(t *testing.T) {
	root := pageOf(button("page") + `<div id="box"><p>` + button("box") + `</p></div>` + table(`<a id="link" url="/1">Rye</a>;`+button("rye"), "Oat;"+button("oat")))
	for id, want := range map[string]string{"box": "box", "link": "rye"} {
		assert.Equal(t, want, idsOf(Find(t.Context(), root, Query{Name: "Refund", InPlaces: []*parts.Place{placeOf(root, id)}})))
	}
}

func TestAPartOfACellIsTold(t *testing.T) {
	root := pageOf(table("Ana Reed;"+button("ana"), "Ben;"+button("ben")))
	for in, want := range map[string]string{"Ana": "Ana Reed", "Ben": ""} {
		m, _ := Find(t.Context(), root, Query{Name: "Refund", In: in}).One()
		assert.Equal(t, want, m.In)
	}
}

func TestFindText(t *testing.T) {
	for _, c := range []struct {
		markup, text, in string
		want             bool
	}{
		{`<p>Order 12 was <b>saved</b> by <a url="/a">Ana</a>.</p>`, "saved by Ana", "", true},
		{`<p>Your changes were not saved</p>`, "saved", "", false},
		{`<p>It is not <span>paid</span></p>`, "paid", "", false},
		{"<p>Locked by \u2068Ana\u2069</p>", "Locked by Ana", "", true},
		{`<input name="Title" value="Buy milk"/>`, "Buy milk", "", false},
		{`<input name="Title">Buy milk</input>`, "milk", "", false},
		{`<input name="Title" value="Buy milk"/><ul><li>Buy milk</li></ul>`, "Buy milk", "", true},
		{`<input name="Title" value="Bake bread"/>`, "bread", "", true},
		{`<select name="Size" value="Small" options="Small | Huge"/>`, "Huge", "", false},
		{`<button>Mark as paid</button>`, "paid", "", false},
		{`<button>Mark as paid</button>`, "Mark as paid", "", true},
		{`<a url="/p">Mark as paid</a>`, "paid", "", false},
		{`<b><checkbox name="Mark as paid"/>Mark as paid</b>`, "paid", "", false},
		{`<a url="/1">Oven timer drifts</a>`, "Oven timer", "", true},
		{`<a url="/1">The timer of the oven loses a minute an hour</a>`, "loses a minute", "", true},
		{`<b>User or email<input name="User or email"/></b>`, "User", "", true},
		{`<div><div>Order 12</div><div>Open</div><div>Order 13</div><div>Paid</div></div>`, "Paid", "Order 12", false},
		{`<div><span>Order 12</span><span>Open</span><span>Order 13</span><span>Paid</span></div>`, "Paid", "Order 12", false},
		{`<div><div>Net</div><div>$10</div><div>Total</div><div>$12</div></div>`, "$10", "Total", false},
		{`<div><div>Net</div><div>$10</div><div>Total</div><div>$12</div></div>`, "$12", "Net", false},
		{`<div><div>Net</div><div>$10</div><div>Total</div><div>$12</div></div>`, "$12", "Total", true},
		{`<div><div>$12</div><div>Total</div></div><p>Help</p>`, "$12", "Total", true},
		{table("1;Order 12;Open", "2;Order 13;Paid;Order 12"), "Paid", "Order 12", false},
		{`<input name="Phone" value="(555) 123-4567"/>`, "(555) 123-4567", "", false},
		{`<p><b>Not</b> <a url="/a">paid</a></p>`, "paid", "", false},
		{`<input name="Note" placeholder="Order saved"/>`, "Order saved", "", false},
		{`<img name="A loaf of rye"/>`, "rye", "", true},
		{table("Order 12;Paid"), "Order 12 Paid", "", true},
		{table("Back order;12"), "Order 12", "", false},
		{table("Order 12;Open", "Order 13;Paid;Replaces Order 12"), "Paid", "Order 12", false},
		{table("Order 12;Open", "Order 13;Paid;Order 12"), "Paid", "Order 12", false},
		{table("Order 12;Open", "Order 13;Paid;Order 12"), "Open", "Order 12", true},
		{`<ul><li>Order 12: open</li><li>Order 13: paid, as Order 12 was late</li></ul>`, "paid", "Order 12", false},
		{`<div><div>Total</div><div>$12.00</div></div><p>Help</p>`, "$12.00", "Total", true},
		{`<dl><dt>Ana</dt><dd>Owner</dd><dt>Ben</dt><dd>Member</dd></dl>`, "Member", "Ana", false},
		{`<dl><dt>Ana</dt><dd>Owner</dd><dt>Ben</dt><dd>Member</dd></dl>`, "Member", "Ben", true},
	} {
		r := FindText(t.Context(), pageOf(c.markup), Query{Name: c.text, In: c.in}, []string{"Buy milk", "5551234567"})
		assert.Equal(t, c.want, len(r.Matches) > 0, "%q in %q on %s", c.text, c.in, c.markup)
	}
}
