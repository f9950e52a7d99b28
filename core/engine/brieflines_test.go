package engine

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestBriefLines(t *testing.T) {
	const menu = `<nav><a>Catalogue of all breads</a><a>Basket and checkout</a><a>Orders of this year</a><a>Returns and refunds</a><a>Settings</a></nav>`
	const footer = `<contentinfo><p>The bakery is open from Monday to Saturday, and on the first Sunday of each month as well</p></contentinfo>`
	rows := func(n int, cell string) string {
		return "<table>" + strings.Repeat(`<tr><td>`+cell+`</td><td>Rye bread</td></tr>`, n) + "</table>"
	}
	for name, c := range map[string]struct {
		markup string
		// again reads the page on a second visit.
		again        bool
		shows, omits []string
	}{
		"a tooltip":       {markup: `<p>Opened <b flags="33" name="3 May 2031, 14:00">yesterday</b></p>`, shows: []string{"Opened yesterday"}, omits: []string{"2031"}},
		"a bar in a cell": {markup: rows(2, `a | b`) + rows(2, `c | d<input value="e | f"/>`), shows: []string{`a \| b | Rye`, `c \| d`, `e \| f | Rye`}},
		"a column of icons": {
			markup: rows(20, `<button name="Comment" flags="8"/>`), shows: []string{"rows have button 'Comment'"}, omits: []string{"ref="},
		},
		"a short column of icons": {markup: rows(3, `<button name="Comment" flags="8"/>`), shows: []string{`button "Comment" [ref=e3]`}, omits: []string{"fold="}},
		"a row's options": {
			markup: rows(2, `<select name="Flour" options="`+strings.Repeat("wholemeal | ", 30)+`spelt"/>`),
			shows:  []string{"62 options of the rows' dropdowns", `combobox "Flour" [ref=e2]`}, omits: []string{"spelt"},
		},
		"a shut drawer": {markup: strings.Repeat(`<checkbox name="Dark theme" offscreen=""/>`, 5), shows: []string{"5 lines off screen"}, omits: []string{"ref="}},
		"a form's buttons": {
			markup: menu + `<main><form><input name="Title"/><button name="Save" flags="8"/><a>Delete</a></form></main>` + footer, again: true,
			shows: []string{`button "Save"`, "links: Delete"}, omits: []string{"Basket", "Saturday"},
		},
		"the content's last text": {
			markup: menu + `<main><input name="Title"/><p>6 customers</p></main>` + footer, again: true, shows: []string{"as before: 6 customers"},
		},
	} {
		client := &briefClient{TB: t}
		client.show(c.markup)
		text := client.look().Text
		if c.again {
			client.doc++
			client.show(c.markup)
			text = client.look().Text
		}
		for _, part := range c.shows {
			assert.Contains(t, text, part, name)
		}
		for _, part := range c.omits {
			assert.NotContains(t, text, part, name)
		}
	}
}

func TestADrawerUnfoldsAsItOpens(t *testing.T) {
	const drawer = `<checkbox name="Mon" STATE/><checkbox name="Tue" STATE/><checkbox name="Wed" STATE/><checkbox name="Thu" STATE/>`
	c := &briefClient{TB: t}
	c.show(strings.ReplaceAll(drawer, "STATE", `offscreen=""`))
	require.NotContains(t, c.look().Text, "ref=")
	c.show(strings.ReplaceAll(drawer, "STATE", ""))
	require.Contains(t, c.look().Text, `checkbox "Thu" [ref=e4]`)
}
