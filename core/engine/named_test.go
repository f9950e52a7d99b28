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
	several := ask(c, checkOf(Target{Text: "Refund"}))
	require.Equal(t, Ambiguous, several.Refusal.Code)
	require.Empty(t, several.Result)
	require.Contains(t, several.Refusal.Cause, "10 elements")
	require.Len(t, several.Refusal.Candidates, 8)
	require.Equal(t, Candidate{Ref: "e5", Role: "button", Name: "Refund", Row: "Order 1 | open"}, several.Refusal.Candidates[1])
	require.Equal(t, `e5 (button "Refund") in "Order 1 | open"`, several.Refusal.Matches()[1])

	for want, target := range map[string]Target{
		`nearest: button "Refund"`:    {Text: "Refnud"},
		`does not show "Order 77"`:    {Text: "Refund", In: "Order 77"},
		`"Refund" number 10`:          {Text: "Refund", Nth: 11},
		`nothing matches "Voucher"`:   {Text: "Voucher", Exact: true},
		`nothing matches "css:.gone"`: {Text: "css:.gone"},
	} {
		refusal := ask(c, checkOf(target)).Refusal
		require.Equal(t, Missing, refusal.Code, want)
		require.ErrorContains(t, refusal, want)
	}
	found := ask(c, checkOf(Target{Text: "Voucher"})).Result[0]
	require.True(t, found.Inexact)
	require.Equal(t, "Voucher code", found.Name)
}

func TestExpect(t *testing.T) {
	c := showOrders(t)
	for q, line := range map[ExpectText]string{
		{Text: "order 3"}:             "Order 3 | open",
		{Text: "rye"}:                 "RYE",
		{Text: "open", In: "Order 3"}: "Order 3 | open",
		{Text: "open", In: "Order 2"}: "",
		{Text: "Orde"}:                "",
		{Text: "Huge"}:                "",
	} {
		p := ask(c, q)
		require.Equal(t, line == "", p.Refusal != nil && p.Refusal.Code == Missing, "%+v: %s", q, p.Result.Line)
		require.Contains(t, p.Result.Line, line)
	}
	require.Contains(t, ask(c, ExpectTarget{Target: Target{Text: "Gift"}}).Result.Line, "[checked]")
	require.Equal(t, Missing, ask(c, ExpectTarget{Target: Target{Text: "e999"}}).Refusal.Code)
}

// An option of a select in a record is no more on the page than one outside.
func TestExpectPassesOverOptionsInARecord(t *testing.T) {
	c := &briefClient{TB: t}
	c.show(`<table><tr><td>Order 1</td><td><select name="State" value="Open" options="Open | Shipped"/></td></tr></table>`)
	require.Contains(t, ask(c, ExpectText{Text: "Open"}).Result.Line, "Open")
	require.Equal(t, Missing, ask(c, ExpectText{Text: "Shipped"}).Refusal.Code)
	require.Equal(t, Missing, ask(c, ExpectText{Text: "Shipped", In: "Order 1"}).Refusal.Code)
}

func TestAPartLeavesTheBaseline(t *testing.T) {
	c := showOrders(t)
	c.look()
	known := c.known()
	c.capture = strings.Replace(c.capture, "Order 9", "Order 99", 1)
	text := c.lookAt("Order 3").Result.Text
	require.Contains(t, text, "Order 3 | open")
	require.NotContains(t, text, "Order 4")
	require.Equal(t, known, c.known())
	require.Contains(t, c.look().Text, "Order 99")
}

func TestExpectGivesAMessageInAListAsAMessage(t *testing.T) {
	c := &briefClient{TB: t}
	c.show(`<alert><ul><li>The order was saved.</li></ul></alert><ul><li>Order 12 is paid</li></ul>`)
	require.Equal(t, "message: The order was saved.", ask(c, ExpectText{Text: "was saved"}).Result.Line)
	require.Equal(t, "row: Order 12 is paid", ask(c, ExpectText{Text: "is paid"}).Result.Line)
}
