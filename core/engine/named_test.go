package engine

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func showOrders(t *testing.T) *briefClient {
	markup := `<h1>Shop</h1><input name="Voucher code" value="RYE"/><checkbox name="Gift" checked=""/><select name="Size" value="Small" options="Small | Huge"/><table>`
	for i := range 10 {
		markup += fmt.Sprintf(`<tr><td>Order %d</td><td>%s</td><td><button>Refund</button></td></tr>`, i, []string{"paid", "open"}[i%2])
	}
	c := &briefClient{TB: t}
	c.show(markup + "</table>")
	return c
}

func TestRefusalsOfNames(t *testing.T) {
	c := showOrders(t)
	several := c.ask(Request{Op: Check, Names: true, Refs: []string{"Refund"}})
	require.Equal(t, Refused, several.Kind)
	require.False(t, several.Missing, "more matches are not worth waiting for")
	require.Empty(t, several.Targets)
	require.Contains(t, several.Text, "10 elements")
	require.Len(t, several.Notices, 8)
	require.Regexp(t, `e5 .*"Refund".* in "Order 1 open"`, several.Notices[1])

	for want, q := range map[string]Request{
		`nearest: button "Refund"`:    {Refs: []string{"Refnud"}},
		`does not show "Order 77"`:    {Refs: []string{"Refund"}, In: "Order 77"},
		`"Refund" number 10`:          {Refs: []string{"Refund"}, Nth: 11},
		`nothing matches "Voucher"`:   {Refs: []string{"Voucher"}, Exact: true},
		`nothing matches "css:.gone"`: {Refs: []string{"css:.gone"}, Selector: ".gone"},
	} {
		q.Op, q.Names = Check, true
		p := c.ask(q)
		require.True(t, p.Kind == Refused && p.Missing, p.Text)
		require.Contains(t, p.Text, want)
	}
	found := c.ask(Request{Op: Check, Names: true, Refs: []string{"Voucher"}}).Targets[0]
	require.True(t, found.Inexact)
	require.Equal(t, "Voucher code", found.Name)
}

func TestExpect(t *testing.T) {
	c := showOrders(t)
	for _, step := range []struct {
		request Request
		line    string
	}{
		{Request{Search: "order 3"}, "Order 3 | open"},
		{Request{Search: "rye"}, "RYE"},
		{Request{Search: "open", In: "Order 3"}, "Order 3 | open"},
		{Request{Refs: []string{"Gift"}}, "[checked]"},
		{Request{Search: "open", In: "Order 2"}, ""},
		{Request{Search: "Orde"}, ""},
		{Request{Search: "Huge"}, ""},
		{Request{Refs: []string{"e999"}}, ""},
	} {
		step.request.Op = Expect
		p := c.ask(step.request)
		require.Equal(t, step.line == "", p.Missing, "%+v: %s", step.request, p.Text)
		require.Contains(t, p.Text, step.line)
	}
}

// An option of a select in a record is no more on the page than one outside.
func TestExpectPassesOverOptionsInARecord(t *testing.T) {
	c := &briefClient{TB: t}
	c.show(`<table><tr><td>Order 1</td><td><select name="State" value="Open" options="Open | Shipped"/></td></tr></table>`)
	require.Equal(t, Found, c.ask(Request{Op: Expect, Search: "Open"}).Kind)
	require.True(t, c.ask(Request{Op: Expect, Search: "Shipped"}).Missing)
	require.True(t, c.ask(Request{Op: Expect, Search: "Shipped", In: "Order 1"}).Missing)
}

func TestAPartLeavesTheBaseline(t *testing.T) {
	c := showOrders(t)
	c.look()
	known := c.known()
	c.capture = strings.Replace(c.capture, "Order 9", "Order 99", 1)
	text := c.look("Order 3").Text
	require.Contains(t, text, "Order 3 | open")
	require.NotContains(t, text, "Order 4")
	require.Equal(t, known, c.known())
	require.Contains(t, c.look().Text, "Order 99")
}
