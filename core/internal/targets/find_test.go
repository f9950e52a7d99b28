package targets

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/axtest"
	"github.com/tabdelta/tabdelta/core/internal/refs"
)

// pageOf puts markup in a document's body. The state id marks the elements that a test asks for.
func pageOf(markup string) *ax.Element {
	change, next := new(axtest.Page).Patch(ax.NewMirror(), "<div><div>"+markup+"</div></div>"), 1
	refs.NewStore().Assign(nil, change, &next)
	return change.Root
}

func idsOf(matches []Match) string {
	var ids []string
	for _, m := range matches {
		id, marked := m.Attr("id")
		if !marked {
			id = m.ShownRole() + ":" + m.Name
		}
		ids = append(ids, id)
	}
	return strings.Join(ids, " ")
}

// asked is a query, and the ids of all that it must match.
type asked struct {
	Query
	want string
}

func check(t *testing.T, markup string, cases ...asked) {
	t.Helper()
	root := pageOf(markup)
	for _, c := range cases {
		matches, _ := Find(root, c.Query)
		assert.Equal(t, c.want, idsOf(matches), "%+v on %s", c.Query, markup)
	}
}

func TestSplit(t *testing.T) {
	for target, want := range map[string][2]string{
		"Sign in":        {"", "Sign in"},
		"button:Sign in": {"button", "Sign in"},
		"textbox:":       {"textbox", ""},
		"css:a:hover":    {"css", "a:hover"},
		"note: read me":  {"", "note: read me"},
		"Button:Sign in": {"", "Button:Sign in"},
		"kind:bug":       {"", "kind:bug"},
	} {
		prefix, rest := Split(target)
		assert.Equal(t, want, [2]string{prefix, rest}, target)
	}
}

func TestRanks(t *testing.T) {
	const within, leading, whole = `<button id="within">Quick save all</button>`, `<button id="leading">Save draft</button>`, `<button id="whole">Save</button>`
	check(t, within+leading+whole, asked{Query{Name: "save"}, "whole"}, asked{Query{Name: "Save", Exact: true}, "whole"})
	check(t, within+leading, asked{Query{Name: "Save"}, "leading"}, asked{Query{Name: "Save", Exact: true}, ""})
	check(t, within, asked{Query{Name: "Save"}, "within"}, asked{Query{Name: "Sav"}, ""}, asked{Query{Name: "Quick all"}, ""}, asked{Query{}, ""})
	check(t, `<input id="a" name="Owner’s  name *"/><button id="b">注文を保存する</button>`, asked{Query{Name: "OWNER'S name:", Exact: true}, "a"}, asked{Query{Name: "保存"}, "b"})
}

func TestWhatNamesAnElement(t *testing.T) {
	check(t, `<input id="hint" placeholder="Search books"/><select id="shown" name="Size" value="Large"/>
		<div><span>Town</span><input id="beside"/></div><div><checkbox id="box"/><span>Remember me</span></div>
		<p id="text">Terms apply</p><p>Pay</p><button id="pay">Pay now</button>`,
		asked{Query{Name: "Search books"}, "hint"}, asked{Query{Name: "Large"}, "shown"}, asked{Query{Name: "Town", Use: Write}, "beside"},
		asked{Query{Name: "Remember me"}, "box"}, asked{Query{Name: "Terms apply"}, "text"}, asked{Query{Name: "Pay"}, "pay"})
}

func TestRolesAndUses(t *testing.T) {
	check(t, `<a id="link">Search</a><searchbox id="field" flags="10" name="Search"/><button id="button">Search</button><h2 id="heading">Search</h2>`,
		asked{Query{Name: "Search"}, "link field button"}, asked{Query{Name: "Search", Role: "button"}, "button"},
		asked{Query{Name: "Search", Role: "heading"}, "heading"}, asked{Query{Name: "Search", Role: "checkbox"}, ""},
		asked{Query{Role: "textbox"}, "field"}, asked{Query{Name: "Search", Use: Write}, "field"}, asked{Query{Name: "Search", Use: Show}, "heading"})
	check(t, `<button>Delete</button><dialog><p>Sure?</p><button id="asked">Delete it</button></dialog>`, asked{Query{Name: "Delete"}, "asked"})
	check(t, `<a>Archive</a><div><button expanded="">More</button><menu><button id="item">Archive</button></menu></div>`, asked{Query{Name: "Archive"}, "item"})
}

func TestSeveralMatchesAreAllReturned(t *testing.T) {
	check(t, `<button id="a">Edit</button><button id="b">Edit</button><button id="c">Edit</button><button>Edit all</button>`,
		asked{Query{Name: "Edit"}, "a b c"}, asked{Query{Name: "Edit", Nth: 1}, "a"}, asked{Query{Name: "Edit", Nth: 3}, "c"},
		asked{Query{Name: "Edit", Nth: -1}, "c"}, asked{Query{Name: "Edit", Nth: -3}, "a"}, asked{Query{Name: "Edit", Nth: 4}, ""}, asked{Query{Name: "Edit", Nth: -4}, ""})
	check(t, `<a id="a" url="/help">Help</a><a url="/help">help</a>`, asked{Query{Name: "Help"}, "a"})
	check(t, `<a id="a" url="/help">Help</a><a id="b" url="/faq">Help</a>`, asked{Query{Name: "Help"}, "a b"})
	check(t, `<li>Rye <a id="a" url="#">Drop</a></li><li>Oat <a id="b" url="#">Drop</a></li>`, asked{Query{Name: "Drop"}, "a b"})
}

func TestInNeverReachesASiblingRecord(t *testing.T) {
	for name, c := range map[string]struct{ list, record string }{
		"rows":  {"<table>%s</table>", `<tr><td>%s</td><td>%s</td></tr>`},
		"items": {"<ul>%s</ul>", `<li>%s %s</li>`},
		"cards": {"<div>%s</div>", `<div><p>%s</p><div>%s</div></div>`},
		"forms": {"%s", `<form><p>%s</p>%s</form>`},
		"parts": {"%s", `<h2>%s</h2><p>%s</p>`},
	} {
		t.Run(name, func(t *testing.T) {
			order := func(number string) string {
				return fmt.Sprintf(c.record, "Order "+number, `<button id="`+number+`">Refund</button>`)
			}
			page := func(records string) string { return "<h1>Shop</h1>" + fmt.Sprintf(c.list, records) }
			refund := func(in, want string) asked { return asked{Query{Name: "Refund", In: in}, want} }
			check(t, page(order("1")+order("12")+order("120")), refund("order 12", "12"), refund("Order 1", "1"), refund("Order", "1 12 120"), refund("Order 2", ""),
				asked{Query{Name: "Refund", In: "Order", Nth: -1}, "120"})
			check(t, page(order("120")), refund("Order 12", ""))
			check(t, page(fmt.Sprintf(c.record, "Order 12", "refunded")+order("120")), refund("Order 12", ""))
			check(t, page(order("120")+fmt.Sprintf(c.record, "Order 12", "refunded")), refund("Order 12", ""))
			check(t, "<alert>Order 12 was removed</alert>"+page(order("120")), refund("Order 12", ""))
		})
	}
}

func TestInTakesTheSmallestPart(t *testing.T) {
	check(t, `<section name="Billing"><input id="billing" name="Street"/></section><section><h2>Delivery</h2><input id="delivery" name="Street"/></section>`,
		asked{Query{Name: "Street", In: "Billing"}, "billing"}, asked{Query{Name: "Street", In: "Delivery"}, "delivery"})
	check(t, `<ul><li>Bread <button id="outer">Drop</button><ul><li>Rye <button id="inner">Drop</button></li></ul></li></ul>`,
		asked{Query{Name: "Drop", In: "Rye"}, "inner"}, asked{Query{Name: "Drop", In: "Bread"}, "outer inner"})
}

func TestNearest(t *testing.T) {
	root := pageOf(`<a id="up">Sign up</a><button id="in">Sign in</button><button>Sign in</button><button>Basket</button><p>Signin</p>`)
	require.Equal(t, "in up", idsOf(Nearest(root, Query{Name: "Signin"}, 4)))
	require.Equal(t, "in", idsOf(Nearest(root, Query{Name: "Signin"}, 1)))
	require.Empty(t, Nearest(root, Query{Name: "Logout"}, 4))
}

func TestInFindsAnEntryOfABarByItsNeighbours(t *testing.T) {
	check(t, `<nav><ul><li><a url="/b">Browse</a></li><li><a id="tab" url="/s">Structure</a></li></ul></nav>
		<nav><ul><li><a id="orders" url="/o/s">Structure</a><a url="/o">orders</a></li><li><a url="/u">users</a></li></ul></nav>`,
		asked{Query{Name: "Structure", In: "Browse"}, "tab"}, asked{Query{Name: "Structure", In: "orders"}, "orders"}, asked{Query{Name: "Structure", In: "users"}, ""})
}
