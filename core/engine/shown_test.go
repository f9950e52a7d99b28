package engine

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// step is an action on a target that leaves the page as markup, with no reply of its own.
func (h *host) step(kind ActionKind, target Target, markup string) {
	h.Helper()
	action := Step{ID: target.Text + markup, Kind: kind}
	require.Nil(h, askWith(h, checkOf(target), func(header *Header) { header.Step = action }).Refusal)
	h.markup = markup
	askWith(h, Messages{}, func(header *Header) { header.Step, header.Acted = action, true })
}

func TestOnlyWhatWasShownMayBeShortened(t *testing.T) {
	const form = `<input name="Title"/><select name="Size" options="Small | Large Tall"/><button>More</button><button>Create milestone</button>`
	const refusal = `nothing matches "Create"; nearest: e4 (button "Create milestone")`
	h := open(t, form)
	require.True(t, h.accepts("Create").Inexact)
	require.Contains(t, askWith(h, checkOf(Target{Text: "Create"}), func(header *Header) { header.InFlow = true }).Refusal.Error(), refusal)

	h.step(Typing, Target{Text: "Title", Use: ToWrite}, form)
	h.step(Acting, Target{Text: "Size", Use: ToChoose}, form)
	h.accepts("Create")
	h.step(Acting, Target{Text: "More"}, form)
	h.refuses("Create", refusal)
	h.batch = "second"
	h.accepts("Create")
	h.URL = "http://a.test/other"
	h.refuses("Create", refusal)

	h = open(t, `<button>More</button><p>To leave, use Delete account.</p>`)
	h.markup += `<button>Delete account</button>`
	ask(h, Look{})
	h.refuses("Delete", `nearest: e2 (button "Delete account")`)
	h.batch = "second"
	require.Equal(t, "Delete account", h.accepts("Delete").Name)
}

func TestANameInAFoldWasNotShown(t *testing.T) {
	c := &briefClient{TB: t, budget: 600}
	markup := "<ul>"
	for i := range 200 {
		markup += fmt.Sprintf(`<li><a url="/%d">Part%[1]d of the oven</a> in stock</li>`, i)
	}
	c.show(markup + "</ul>")
	require.NotContains(t, c.look().Text, "Part150")
	require.Nil(t, ask(c, checkOf(Target{Text: "Part0"})).Refusal)
	require.ErrorContains(t, ask(c, checkOf(Target{Text: "Part150"})).Refusal, "Part150 of the oven")
	ask(c, Look{View: Brief, Search: "Part150"})
	require.Nil(t, ask(c, checkOf(Target{Text: "Part150"})).Refusal)
}

func TestAnOptionThatWasShownMayBeShortened(t *testing.T) {
	choice := func(h *host, text string) string {
		return ask(h, checkOf(Target{Text: "Size", Use: ToChoose, Choice: text})).Result[0].Choice
	}
	const size = `<select name="Size" options="Small | Small Tall | Large Tall | Extra Huge | Tiny one | Tiny two"/>`
	h := open(t, size)
	for text, want := range map[string]string{"large": "Large Tall", "Small | Large": "Small | Large Tall", "Small": "", "Huge": "", "Tiny": ""} {
		require.Equal(t, want, choice(h, text), text)
	}
	h = open(t, "<p>Loading</p>")
	h.markup = size
	require.Empty(t, choice(h, "Large"))
}

func TestANameIsGuardedAsItsRefIs(t *testing.T) {
	payment := func(sum, note string) string {
		return `<dialog><p>You will pay ` + sum + `</p><input name="Note" value="` + note + `"/><button>Confirm</button></dialog>`
	}
	const cause = `e2 (button "Confirm") now stands in a dialog that says`
	h := open(t, payment("$12", ""))
	h.markup = payment("$1,200", "")
	h.refuses("Confirm", cause)
	ask(h, Look{})
	h.batch = "second"
	h.accepts("Confirm")

	h = open(t, payment("$12", ""))
	h.step(Typing, Target{Text: "Note", Use: ToWrite}, payment("$15", "gift"))
	h.accepts("Confirm")

	// The call that changed the page ended in an expectation, so the agent has not seen the change.
	h = open(t, pager(1))
	h.step(Acting, Target{Text: "Next"}, pager(2))
	h.batch = "second"
	h.accepts("Next")

	h = open(t, `<ul><li><p>Order 12</p><p>Delete</p></li></ul>`)
	h.markup = strings.Replace(h.markup, "12", "13", 1)
	h.refuses("Delete", `text "Delete" now stands in`)

	// A row that has moved is still the one that was meant.
	h = open(t, list("Ana", "Ben"))
	h.markup = list("Cy", "Ana", "Ben")
	require.Equal(t, "e3", ask(h, checkOf(Target{Text: "Delete", In: "Ben"})).Result[0].Ref)
	require.Equal(t, Changed, ask(h, checkOf(Target{Text: "Delete", Nth: 1})).Refusal.Code)
}

func TestInTakesARef(t *testing.T) {
	const rows = `<table><tr><td><a url="/1">%s</a></td><td>E5</td><td><button>Delete</button></td></tr><tr><td><a url="/2">Ben</a></td><td>E1</td><td><button>Delete</button></td></tr></table>`
	h := open(t, fmt.Sprintf(rows, "Ana"))
	in := func(in string) Response[[]Element] { return ask(h, checkOf(Target{Text: "Delete", In: in})) }
	require.Equal(t, "e2", in("e1").Result[0].Ref)
	require.Equal(t, "e4", in("E1").Result[0].Ref)
	require.Equal(t, Gone, in("e99").Refusal.Code)
	h.markup = fmt.Sprintf(rows, "Cy")
	require.Equal(t, Changed, in("e1").Refusal.Code)
}

func TestRefusalsOfIn(t *testing.T) {
	h := open(t, `<table><tr><td>Order 12</td><td>Ana</td><td><button>View</button></td></tr><tr><td>Order 13</td><td>Ana</td><td><button>Refund</button></td></tr></table>`)
	for in, want := range map[string]string{
		"Order 12":     `nothing matches "Refund" in "Order 12", which is "Order 12 | Ana"; nearest: e1 (button "View")`,
		"Order 13 Ana": `"Order 13 Ana" is no text of one cell or record; part the words of two cells with " | "`,
		"Ana":          `"Ana" is in several records, and "Order 12 | Ana" has no "Refund"`,
		"=13":          `"13" is only a part of a text`,
	} {
		require.ErrorContains(t, ask(h, checkOf(Target{Text: "Refund", In: in})).Refusal, want)
	}
	found := ask(h, checkOf(Target{Text: "Refund", In: "13"})).Result[0]
	require.True(t, found.Inexact)
	require.Equal(t, "Order 13", found.InPart)
}

func TestExpectSaysWhyWordsDoNotCount(t *testing.T) {
	h := open(t, `<input name="Title" value="Buy milk"/><ul><li>Order 12 <button>Mark as paid</button></li></ul>`)
	askWith(h, Messages{}, func(header *Header) { header.Step = Step{ID: "type", Kind: Typing, Entered: []string{"Buy milk"}} })
	for q, want := range map[ExpectText]string{
		{Text: "milk"}:                 "only stands in the field that it was typed into",
		{Text: "paid", In: "Order 12"}: `only a part of the label of e2 (button "Mark as paid")`,
		{Text: "sent", In: "Order 12"}: `, which is "Order 12"`,
		{Text: "paid", In: "Order 99"}: `the page does not show "Order 99"`,
	} {
		require.ErrorContains(t, ask(h, q).Refusal, want)
	}
	require.Contains(t, ask(h, ExpectText{Text: "paid", Gone: true}).Result.Line, "Mark as paid")
	for in, want := range map[string]Code{"Order 12": Missing, "Order 99": NoPart} {
		require.Equal(t, want, ask(h, ExpectText{Text: "Open", In: in, Gone: true}).Refusal.Code)
		require.Equal(t, want, ask(h, ExpectTarget{Target: Target{Text: "Ship", In: in}, Gone: true}).Refusal.Code)
	}
}

func TestATimeThatAnActionChangedIsTold(t *testing.T) {
	for _, c := range []struct {
		texts []string
		acted bool
		want  bool
	}{
		{[]string{"Limit 30 seconds", "Limit 45 seconds"}, true, true},
		{[]string{"Limit 30 seconds", "Limit 31 seconds"}, true, true},
		{[]string{"Backup 3 days ago", "Backup 2 seconds ago"}, true, true},
		{[]string{"Backup 3 days ago", "Backup 2 seconds ago"}, false, true},
		{[]string{"Left 0:59", "Left 0:58", "Left 9:58"}, true, true},
		{[]string{"Left 0:59", "Left 0:58", "Left 0:57"}, true, false},
		{[]string{"Saved 4 s ago", "Saved 5 s ago"}, true, false},
		{[]string{"Up 30 seconds", "Up 45 seconds"}, false, false},
	} {
		h, last := open(t, ""), len(c.texts)-1
		for _, text := range c.texts[:last] {
			h.markup = "<div><div><h1>Timer</h1><p>" + text + "</p></div></div>"
			ask(h, Look{View: Brief})
		}
		h.markup = strings.Replace(h.markup, c.texts[last-1], c.texts[last], 1)
		reply := askWith(h, Look{View: Brief}, func(header *Header) { header.Acted = c.acted }).Result.Text
		require.Equal(t, c.want, strings.Contains(reply, c.texts[last]), "%q: %s", c.texts, reply)
	}
}
