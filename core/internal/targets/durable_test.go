package targets

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
)

// placeOf returns the place of the element with an id.
func placeOf(root *ax.Element, id string) *parts.Place {
	var find func(p *parts.Place) *parts.Place
	find = func(p *parts.Place) (found *parts.Place) {
		if own, _ := p.Attr("id"); own == id {
			return p
		}
		for i := 0; i < len(p.Kids) && found == nil; i++ {
			if p.Kids[i].El != nil {
				found = find(p.Child(i))
			}
		}
		return found
	}
	return find(parts.Root(root))
}

func spelt(d Durable) string {
	text := d.Role + ":" + d.Name
	if d.In != "" {
		text += " in " + d.In
	}
	if d.Nth != 0 {
		text += fmt.Sprint(" nth ", d.Nth)
	}
	if !d.Exact {
		text += " inexact"
	}
	if d.Varies {
		text += " varies"
	}
	return text
}

func TestName(t *testing.T) {
	const add, it = `<button>Add</button>`, `<button id="it">Add</button>`
	row := func(cells ...string) string { return "<tr><td>" + strings.Join(cells, "</td><td>") + "</td></tr>" }
	for _, c := range []struct {
		markup, want string
		given        Query
	}{
		{markup: `<a url="/a">Add</a>` + it, want: "button:Add"},
		{markup: `<button>Add all</button>` + it, want: "button:Add"},
		{markup: `<a url="/a">Home</a><p><a id="it" url="/a">Home</a></p>`, want: "link:Home"},
		{markup: `<p id="it">Some words</p>`, want: "text:Some words"},

		// A record is named even if it is the only one.
		{markup: `<ul><li>Rye ` + add + `</li><li>Spelt ` + it + `</li></ul>`, want: "button:Add in =Spelt"},
		{markup: `<ul><li>Spelt ` + it + `</li></ul>`, want: "button:Add in =Spelt"},
		{markup: `<ul><li>` + it + ` Spelt</li></ul>`, want: "button:Add in =Spelt"},
		{markup: `<ul><li><a id="it" url="/1">Edit</a> Spelt</li></ul>`, want: "link:Edit in =Spelt"},
		{markup: `<div><div><p>New</p><h2>Spelt</h2>` + it + `</div></div>`, want: "button:Add in =Spelt"},
		{markup: `<table>` + row("Order 12", "Ana", it) + `</table>`, want: "button:Add in =Order 12"},
		{markup: `<table>` + row("Rye", add) + row("Spelt", "<ul><li>"+it+"</li></ul>") + `</table>`, want: "button:Add in =Spelt"},
		{markup: `<table>` + row("481516234", "3 minutes ago", "Ana", it) + `</table>`, want: "button:Add in =Ana"},
		{markup: `<table>` + row("Ana", "Rye", add) + row("Ben", "Oat", add) + row("Ana", "Oat", it) + `</table>`, want: "button:Add in =Ana | Oat"},
		{markup: `<table>` + row("481516234", add) + row("481516235", it) + `</table>`, want: "button:Add in =481516235 varies"},
		{markup: `<ul><li>Milk <checkbox name="Done" id="it"/></li></ul>`, want: "checkbox:Done in =Milk"},
		{markup: `<ul><li>Rye <button/></li><li>Oat <button id="it"/></li></ul>`, want: "button: in =Oat"},

		// A name that says which record it means needs no more.
		{markup: `<ul><li>Spelt <button id="it">Delete Spelt</button></li></ul>`, want: "button:Delete Spelt"},
		{markup: `<table>` + row(`<a url="/r">Rye</a>`, "Sold") + row(`<a id="it" url="/s">Spelt</a>`, "Stocked") + `</table>`, want: "link:Spelt"},
		{markup: `<table>` + row("User", `<input id="it" name="User"/>`) + `</table>`, want: "textbox:User"},
		{markup: `<nav><ul><li><a id="it" url="/">Home</a></li><li><a url="/b">Blog</a></li></ul></nav>`, want: "link:Home"},
		{markup: `<dialog><div><p>Really?</p>` + it + `</div></dialog>` + add, want: "button:Add"},

		{markup: `<form name="Billing"><input name="City"/></form><form name="Shipping"><input id="it" name="City"/></form>`, want: "textbox:City in =Shipping"},
		{markup: `<h2>Billing</h2><input name="City"/><h2>Shipping</h2><input id="it" name="City"/>`, want: "textbox:City in =Shipping"},
		{markup: `<input id="it" placeholder="Search" value="rye"/>`, want: "textbox:Search"},
		{markup: `<p>Town</p><input id="it" value="Graz"/>`, want: "textbox:Town"},
		{markup: `<select id="it" name="Large" value="Large"/>`, want: "combobox:"},
		{markup: `<select id="it" name="Size Large" value="Large"/>`, want: "combobox:Size"},
		{markup: `<button id="it" hint="trash"/><button hint="pen"/>`, want: "button:trash"},
		{markup: `<input id="it" name="Total = net"/>`, given: Query{Use: Fill}, want: "textbox:Total inexact"},

		// Counts and times go, and the number of a record stays.
		{markup: `<a id="it" url="/i">Issues 3</a>`, want: "link:Issues inexact"},
		{markup: `<a id="it" url="/i">Inbox (12)</a>`, want: "link:Inbox inexact"},
		{markup: `<a id="it" url="/i">Inbox <span>12</span></a>`, want: "link:Inbox inexact"},
		{markup: `<button id="it">Saved 3 minutes ago</button>`, want: "button:Saved inexact"},
		{markup: `<a id="it" url="/12">Order 12</a>`, want: "link:Order 12"},
		{markup: `<a id="it" url="/4">Order 48151623</a>`, want: "link:Order 48151623 varies"},
		{markup: `<button id="it">Delete order 12</button>`, want: "button:Delete order 12"},
		{markup: `<button>Book 10:00</button><button id="it">Book 10:30</button>`, want: "button:Book 10:30 varies"},
		{markup: `<a url="/1">1</a><a id="it" url="/2">2</a>`, want: "link:2 varies"},

		{markup: `<table>` + row("Oat", it) + strings.Repeat(row("Rye", add), 200) + `</table>`, want: "button:Add in =Oat"},
		{markup: `<table>` + row("Oat", it) + strings.Repeat(row("Rye", add), 200) + row("Oat", add) + `</table>`, want: "button:Add in Oat nth 1"},
		{markup: add + it, want: "button:Add nth 2"},
		{markup: `<ul><li>Rye ` + add + `</li><li>Oat ` + add + `</li><li>Oat ` + it + `</li></ul>`, want: "button:Add in Oat nth 2"},
		{markup: `<ul><li>Rye ` + add + `</li><li>Oat ` + it + `</li></ul>`, given: Query{Nth: -1}, want: "button:Add nth -1"},
		{markup: `<table>` + row("Order 12", "Ana", it) + `</table>`, given: Query{In: "Ana"}, want: "button:Add in =Ana"},
	} {
		root := pageOf(c.markup)
		d, ok := Name(t.Context(), placeOf(root, "it"), c.given, nil)
		require.True(t, ok, c.markup)
		assert.Equal(t, c.want, spelt(d), c.markup)
		found := Find(t.Context(), root, d.Query)
		if assert.Len(t, found.Matches, 1, c.markup) && !strings.Contains(c.markup, "Home") {
			assert.Equal(t, "it", idsOf(found), c.markup)
		}
	}
}

func TestARecordedRowIsNotOneWithMoreWords(t *testing.T) {
	for _, layout := range []string{`<ul><li>%s %s</li></ul>`, `<table><tr><td>%s</td><td>%s</td></tr></table>`, `<ul><li><a url="/x">%s</a> in stock %s</li></ul>`} {
		d, _ := Name(t.Context(), placeOf(pageOf(fmt.Sprintf(layout, "Spelt", `<button id="it">Add</button>`)), "it"), Query{}, nil)
		for good, want := range map[string]int{"spelt": 1, "Spelt flour": 0, "Whole spelt": 0} {
			matches := Find(t.Context(), pageOf(fmt.Sprintf(layout, good, "<button>Add</button>")), d.Query).Matches
			assert.Len(t, matches, want, "%s: %s in %s", layout, good, d.In)
		}
	}
}
