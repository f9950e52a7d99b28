package targets

import (
	"context"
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

func idOf(m Match) string {
	if id, marked := m.Attr("id"); marked {
		return id
	}
	return m.ShownRole() + ":" + m.Name
}

// idsOf ends in a question mark where the one match is not sure to be meant.
func idsOf(r Result) string {
	var ids []string
	for _, m := range r.Matches {
		ids = append(ids, idOf(m))
	}
	if r.Scope.Unsure {
		ids = append(ids, "?")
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
		assert.Equal(t, c.want, idsOf(Find(t.Context(), root, c.Query)), "%+v on %s", c.Query, markup)
	}
}

func guess(name, want string) asked { return asked{Query{Name: name}, want} }

func shown(name, want string) asked {
	return asked{Query{Name: name, WasShown: func(Match) bool { return true }}, want}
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

func TestAGuessMustBeWhole(t *testing.T) {
	const within, leading = `<button id="within">Don’t save</button>`, `<button id="leading">Save draft</button>`
	const counted, whole = `<button id="counted">Save (3)</button>`, `<button id="whole">Save</button>`
	check(t, within+leading+counted+whole, guess("save", "whole"), shown("Save", "whole"), asked{Query{Name: "Save", Exact: true}, "whole"})
	check(t, within+leading+counted, guess("Save", "counted"), shown("Save", "counted"), asked{Query{Name: "Save", Exact: true}, ""})
	check(t, within+leading, guess("Save", ""), shown("Save", "leading"), asked{Query{Name: "Save", InFlow: true}, ""})
	check(t, within, guess("Save", ""), shown("Save", ""), shown("Don", ""), guess("", ""))
	check(t, leading+`<button id="all">Save all</button>`, shown("Save", "leading all"))
	check(t, `<input id="a" name="Owner’s  name *"/><button id="b">保存する</button>`, asked{Query{Name: "OWNER'S name:", Exact: true}, "a"}, guess("保存", ""), shown("保存", "b"))
	check(t, `<a id="a" url="/1">One two three four five six seven eight nine ten</a>`, guess("One two three", ""), guess("One two three four five six seven eight", "a"))
}

func TestAWholeNameThatCannotBeUsedStopsAShortenedOne(t *testing.T) {
	const longer = `<button id="longer">Next delivery</button>`
	check(t, `<button id="off" disabled="">Next</button>`+longer, shown("Next", "off"))
	check(t, `<span>Next</span>`+longer, shown("Next", ""), guess("Next", ""), asked{Query{Name: "Next", Role: "text"}, "group:Next"})
	check(t, `<h2>Next</h2>`+longer, shown("Next", "longer"), guess("Next", ""))
	check(t, `<button id="page">Save</button><dialog><button>Save and accept</button></dialog>`, shown("Save", "page"))
	other := shown("Edit", "")
	other.In = "Ben"
	check(t, `<ul><li>Ana <button>Edit</button></li><li>Ben <button>Edit draft</button></li></ul>`, other)
}

func TestFieldsMayBeShortened(t *testing.T) {
	write, choose := func(name, want string) asked { return asked{Query{Name: name, Use: Write}, want} }, Query{Name: "Country", Use: Choose}
	check(t, `<a>Username</a><input id="user" name="Username or email address"/>`, write("Username", "user"), write("address", ""))
	check(t, `<input id="folder" name="Folder" value="Notes"/><input id="notes" name="Notes for the driver"/>`, write("Notes", "notes"))
	check(t, `<input id="folder" name="Folder" value="Notes of May"/>`, write("Notes of May", "folder"), write("Notes", ""))
	inFlow := choose
	inFlow.InFlow = true
	check(t, `<select id="s" name="Country of birth" options="Peru | Chad"/>`, asked{choose, ""}, asked{inFlow, "s"})
}

func TestWhatNamesAnElement(t *testing.T) {
	check(t, `<input id="hint" placeholder="Search books"/><select id="shown" name="Size" value="Large"/>
		<div><span>Town</span><input id="beside"/></div><div><checkbox id="box"/><span>Remember me</span></div>
		<p id="text">Terms apply</p><p>See <b id="inline">more</b> of it</p><input id="search" name="Find rye" value="rye"/>
		<button id="pill" name="Ondansetron Antiemetic"><p>Ondansetron</p><p>Antiemetic</p></button>
		<button id="icon" name="plus Add item"><img name="plus"/> Add item</button><button id="labelled" name="Close the panel">Done</button>
		<button>Delete <span>account</span></button>`,
		guess("Search books", "hint"), guess("Large", "shown"), asked{Query{Name: "Town", Use: Write}, "beside"}, guess("Remember me", "box"),
		guess("Terms apply", "text"), guess("Terms", ""), guess("apply", ""), guess("more", "inline"), asked{Query{Name: "Find", Exact: true}, "search"},
		guess("Ondansetron", "pill"), guess("Antiemetic", "pill"), guess("Add item", "icon"), guess("Done", "labelled"), guess("Delete", ""), guess("account", ""))
	check(t, `<button id="inbox">Inbox<b>3</b></button><button><b>Del</b>ete</button>`, guess("Inbox", "inbox"), shown("Del", ""))
	check(t, `<table><tr><td><checkbox/></td><td><a id="link">INV-0045</a></td></tr></table>`, guess("INV-0045", "link"))
	check(t, `<table><tr flags="16"><td><checkbox/></td><td id="cell">INV-0045</td></tr></table>`, guess("INV-0045", "cell"))
}

func TestRolesAndUses(t *testing.T) {
	check(t, `<a id="link">Search</a><searchbox id="field" flags="10" name="Search"/><button id="button">Search</button><h2 id="heading">Search</h2>`,
		guess("Search", "link field button"), asked{Query{Name: "Search", Role: "button"}, "button"},
		asked{Query{Name: "Search", Role: "heading"}, "heading"}, asked{Query{Name: "Search", Role: "checkbox"}, ""},
		asked{Query{Role: "textbox"}, "field"}, asked{Query{Name: "Search", Use: Write}, "field"}, asked{Query{Name: "Search", Use: Show}, "heading"})
	check(t, `<a>Orders</a><h2 id="heading">All open orders</h2>`, asked{Query{Name: "open", Use: Show}, "heading"},
		asked{Query{Name: "open", Role: "heading"}, ""}, asked{Query{Name: "open", Role: "heading", Expected: true}, "heading"})
	check(t, `<table><tr id="row"><td>Order 12</td><td>Paid</td></tr></table>`, asked{Query{Name: "Order 12", Role: "row"}, "row"})
	check(t, `<columnheader flags="16" name="Status">Status</columnheader><div id="field" flags="16">Status</div>`, asked{Query{Name: "Status", Use: Choose}, "field"})
	check(t, `<button>Delete account</button>`, asked{Query{Name: "Delete", Role: "button", Expected: true}, ""})
	check(t, `<button>Delete</button><dialog><p>Sure?</p><button id="asked">Delete (3)</button></dialog>`, guess("Delete", "asked"))
	check(t, `<a>Archive</a><div><button expanded="">More</button><menu><button id="item">Archive</button></menu></div>`, guess("Archive", "item"))
}

func TestSeveralMatchesAreAllReturned(t *testing.T) {
	check(t, `<button id="a">Edit</button><button id="b">Edit</button><button id="c">Edit</button><button>Edit all</button>`,
		guess("Edit", "a b c"), asked{Query{Name: "Edit", Nth: 1}, "a"}, asked{Query{Name: "Edit", Nth: 3}, "c"},
		asked{Query{Name: "Edit", Nth: -1}, "c"}, asked{Query{Name: "Edit", Nth: -3}, "a"}, asked{Query{Name: "Edit", Nth: 4}, ""}, asked{Query{Name: "Edit", Nth: -4}, ""})
	check(t, `<a id="a" url="/help">Help</a><a url="/help">help</a>`, guess("Help", "a"))
	check(t, `<a id="a" url="/help">Help</a><a id="b" url="/faq">Help</a>`, guess("Help", "a b"))
	for url, want := range map[string]string{"/users": "a b", "/help#confirm": "a b", "/users?page=2": "a", "/help": "a"} {
		check(t, table(`Ana;<a id="a" url="`+url+`">Drop</a>`, `Ben;<a id="b" url="`+url+`">Drop</a>`), asked{Query{Name: "Drop", Route: "/users"}, want})
	}
	check(t, `<li>Rye <a id="a" url="#">Drop</a></li><li>Oat <a id="b" url="#">Drop</a></li>`, guess("Drop", "a b"))
}

func TestASelectorNeedsNoWords(t *testing.T) {
	root := pageOf(`<div><article id="it"/></div><p>Other</p>`)
	assert.Equal(t, "it", idsOf(Find(t.Context(), root, Query{Role: "css", Name: "article", Selected: map[ax.Key]bool{placeOf(root, "it").Key: true}})))
}

func TestNearest(t *testing.T) {
	nearest := func(markup string, q Query, limit int) (ids []string) {
		root := pageOf(markup)
		for _, near := range Nearest(t.Context(), root, q, Find(t.Context(), root, q), limit) {
			ids = append(ids, idOf(near.Match)+strings.Repeat("+", near.Twins))
		}
		return ids
	}
	const page = `<a id="up">Sign up</a><button id="in">Sign in</button><button>Sign in</button><button id="all">Empty the whole basket now</button><p>Signin</p>`
	require.Equal(t, []string{"in+", "up"}, nearest(page, Query{Name: "Sign on"}, 4))
	require.Equal(t, []string{"in+"}, nearest(page, Query{Name: "Sign inn"}, 1))
	require.Equal(t, []string{"all"}, nearest(page, Query{Name: "basket"}, 4))
	require.Empty(t, nearest(page, Query{Name: "Logout"}, 4))
	require.Equal(t, []string{"own"}, nearest(`<ul><li>Ana <button id="own">View</button></li><li>Ben <button>Delete</button></li></ul>`, Query{Name: "Delete", In: "Ana"}, 4))
}

func TestASearchEndsWithItsCall(t *testing.T) {
	root := pageOf(strings.Repeat("<button>Add</button>", 5000))
	ctx, cancel := context.WithCancel(t.Context())
	require.Equal(t, 5000, Find(ctx, root, Query{Name: "Add"}).Total)
	cancel()
	require.Less(t, Find(ctx, root, Query{Name: "Add"}).Total, 1100)
}
