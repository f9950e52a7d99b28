package engine

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// actor drives an engine through actions, as the daemon does.
type actor struct {
	*host
	doc, steps int
}

func newActor(t testing.TB, markup string) *actor {
	a := &actor{host: &host{TB: t, markup: markup}, doc: 1}
	a.URL = "http://a.test/start"
	ask(a, Messages{})
	return a
}

func (a *actor) next() (*Engine, Header, string) {
	capture := fmt.Sprint(a.doc) + strings.TrimPrefix(a.Capture(a.markup), "1")
	a.Toasts = nil
	return &a.engine, Header{Reader: Receipt{Name: "agent"}}, capture
}

// change is an action and the page that it leaves.
type change struct {
	kind ActionKind
	// target is a name, which in narrows. loads is the path of a new document.
	target, in, loads string
	entered, toasts   []string
	after             string
}

func (a *actor) perform(c change) string {
	a.steps++
	step := Step{ID: fmt.Sprint(a.steps), Kind: cmp.Or(c.kind, Acting)}
	if c.target != "" {
		require.Nil(a, askWith(a, checkOf(Target{Text: c.target, In: c.in}), func(h *Header) { h.Step = step }).Refusal)
	}
	if c.loads != "" {
		a.doc, a.URL = a.doc+1, "http://a.test"+c.loads
	}
	a.markup, a.Toasts = c.after, c.toasts
	step.Expects, step.Entered = true, c.entered
	var spelt []string
	for _, e := range askWith(a, Messages{}, func(h *Header) { h.Acted, h.Step = true, step }).Expectations {
		line := e.Text
		for _, part := range [][2]string{{"url", e.URL}, {"target", e.Target}, {"in", e.In}, {"state", e.State}, {"value", e.Value}} {
			if part[1] != "" {
				line += " " + part[0] + "=" + part[1]
			}
		}
		if e.Gone {
			line += " gone"
		}
		spelt = append(spelt, strings.TrimSpace(line))
	}
	return strings.Join(spelt, "; ")
}

func orderRows(states ...string) string {
	markup := "<table>"
	for i, state := range states {
		if state != "" {
			markup += fmt.Sprintf(`<tr key="r%d"><td>Order %[1]d</td><td>%s</td><td><checkbox/></td><td><button>Refund</button></td></tr>`, 11+i, state)
		}
	}
	return markup + "</table>"
}

func TestExpectations(t *testing.T) {
	const (
		save  = `<button key="save">Save</button>`
		field = `<input key="f" name="Title" value="%s"/>` + save
		ask   = `<dialog key="d"><h2>Delete this order?</h2><button>Yes</button></dialog>`
	)
	form := func(value string) string { return fmt.Sprintf(field, value) }
	typing := func(text string) change {
		return change{kind: Typing, target: "Title", entered: []string{text}, after: form(text)}
	}
	saving := func(after string) change { return change{target: "Save", after: after} }
	for name, c := range map[string]struct {
		before  string
		changes []change
		want    string
	}{
		"nothing":             {save, []change{saving(save)}, ""},
		"a changed text":      {save + `<p>The basket is empty</p>`, []change{saving(save + `<p>In the basket: Spelt</p>`)}, "In the basket: Spelt"},
		"a message":           {save, []change{saving(save + `<p>Some help</p><alert>Order 4711 was saved at 10:42</alert>`)}, "was saved at"},
		"a long message":      {save, []change{saving(save + `<alert>Your settings were saved. They hold from the next time that you sign in</alert>`)}, "Your settings were saved"},
		"a known number":      {orderRows("Paid") + save, []change{saving(orderRows("Paid") + save + `<status>Order 11 was refunded</status>`)}, "Order 11 was refunded"},
		"a clock and a count": {save + `<p>Now 10:41:59</p><p>3 items</p>`, []change{saving(save + `<p>Now 10:42:00</p><p>4 items</p>`)}, ""},
		"a spinner":           {save, []change{saving(save + `<status>Saving…</status><p>Loading</p><progressbar>Half way</progressbar>`)}, ""},
		"a spinner that left": {save + `<p>Loading…</p>`, []change{saving(save)}, ""},
		"a toast that went":   {save, []change{{target: "Save", toasts: []string{"Draft saved"}, after: save}}, "Draft saved"},
		"a placeholder":       {save, []change{saving(save + `<p>Welcome, {{USER_1}}</p>`)}, "Welcome, {{USER_1}}"},
		"stars":               {save, []change{saving(save + `<p>Key ********</p>`)}, ""},

		"a changed row": {orderRows("Paid", "Paid", "Refunded"), []change{{target: "Refund", in: "Order 12", after: orderRows("Paid", "Refunded", "Refunded")}}, "Refunded in=Order 12"},
		"a removed row": {orderRows("Paid", "Paid"), []change{{target: "Refund", in: "Order 12", after: orderRows("Paid", "")}}, "Order 12 gone"},
		"a removed row that a toast names": {
			orderRows("Paid", "Paid"), []change{{target: "Refund", in: "Order 12", after: orderRows("Paid", "") + `<status>Order 12 was removed</status>`}}, "target=row:Order 12 gone",
		},
		"an id that an earlier step made": {
			save, []change{saving(save + `<ul><li>Order 4711</li></ul>`), saving(save + `<ul><li>Order 4711</li></ul><alert>Order 4711 has been paid</alert>`)}, "has been paid",
		},
		"a dialog opens":  {save, []change{saving(save + ask)}, "Delete this order?"},
		"a dialog closes": {save + ask, []change{{target: "Yes", after: save}}, "Delete this order? gone"},
		"a dialog removes a row": {
			orderRows("Paid", "Paid") + ask, []change{{target: "Yes", after: orderRows("", "Paid")}}, "Order 11 gone",
		},
		"a menu opens": {save, []change{saving(`<button key="save" expanded="">Save</button><menu><button>As a draft</button></menu>`)}, "target=button:Save state=expanded"},

		"a tick":   {`<checkbox name="Agree"/>`, []change{{target: "Agree", after: `<checkbox name="Agree" checked=""/>`}}, "target=checkbox:Agree state=checked"},
		"no tick":  {`<checkbox name="Agree" checked=""/>`, []change{{target: "Agree", after: `<checkbox name="Agree"/>`}}, "target=checkbox:Agree state=not checked"},
		"a choice": {`<select name="Size" value="Small"/>`, []change{{target: "Size", entered: []string{"12 inches"}, after: `<select name="Size" value="12 inches"/>`}}, "target=combobox:Size value=12 inches"},
		"a tick in a row": {
			orderRows("Paid", "Open"), []change{{target: "checkbox:", in: "Order 11", after: strings.Replace(orderRows("Paid", "Open"), "<checkbox/>", `<checkbox checked=""/>`, 1)}},
			"target=checkbox:Paid in==Order 11 state=checked",
		},

		"typing":              {form(""), []change{typing("Buy milk")}, ""},
		"typing with a count": {form("") + `<p>9 left</p>`, []change{{kind: Typing, target: "Title", entered: []string{"Rye"}, after: form("Rye") + `<p>6 left</p>`}}, ""},
		"typing in a row": {
			`<tr><td>Rye</td><td><input name="Note"/></td></tr>`,
			[]change{{kind: Typing, target: "Note", entered: []string{"fresh"}, after: `<tr><td>Rye</td><td><input name="Note" value="fresh"/></td></tr>`}}, "",
		},
		"a typed record before a toast": {
			form(""), []change{typing("Buy 2 loaves"), saving(form("") + `<status>Added</status><ul><li><span>Buy 2 loaves</span> <span>just now</span></li></ul>`)}, "Buy 2 loaves",
		},
		"a record by Enter": {form(""), []change{{target: "Title", entered: []string{"Rye 2027"}, after: form("") + `<ul><li>Rye 2027</li></ul>`}}, "Rye 2027"},
		"an echoed password": {
			`<input key="p" name="Password"/>` + save,
			[]change{{kind: Typing, target: "Password", entered: []string{"hunter"}, after: `<input key="p" name="Password" value="******"/>` + save}, saving(save + `<alert>Wrong: hunter</alert><h2>Try again</h2>`)},
			"Try again",
		},

		"a link": {`<a>Orders</a>`, []change{{target: "Orders", loads: "/u/81/orders?at=5", after: `<nav><a>Orders</a></nav><h1>Orders</h1><p>None yet</p>`}}, "url=/orders; target=heading:Orders"},
		"a load": {save, []change{{kind: Going, loads: "/shop", after: `<p>Served at 1798217832000</p><h1>Shop</h1><alert>We use cookies</alert>`}}, "Shop"},
		"a save and a flash": {
			form(""), []change{typing("Rye"), {target: "Save", loads: "/goods", after: `<h1>Goods</h1><alert>The good was made</alert>`}}, "url=/goods; The good was made",
		},
		"a save and its page": {
			form(""), []change{typing("Oven drifts"), {target: "Save", loads: "/issues/122", after: `<h2>Issues</h2><h1>Oven drifts #122</h1>`}}, "url=/issues/; Oven drifts",
		},
		"a reload with news": {
			`<h1>Oven</h1>` + save, []change{{target: "Save", loads: "/start", after: `<h1>Oven</h1><p>ana closed this issue now</p>` + save}}, "ana closed this issue",
		},

		"a hover's tooltip": {save, []change{{kind: Passing, target: "Save", after: save + `<tooltip>Saves all</tooltip><p>Ctrl S</p>`}}, ""},
		"a late message":    {save, []change{saving(save), {kind: Passing, after: save + `<alert>It was saved</alert>`}}, "It was saved"},
	} {
		t.Run(name, func(t *testing.T) {
			a := newActor(t, c.before)
			var got string
			for _, step := range c.changes {
				got = a.perform(step)
			}
			require.Equal(t, c.want, got)
		})
	}
}

func TestWhatComesByItselfIsNoEffect(t *testing.T) {
	page := func(news, rest string) string {
		return `<button>Save</button><ul><li key="first">Markets open</li>` + news + `</ul>` + rest
	}
	const rain, snow = `<li key="rain">Rain in Bern</li>`, `<li key="snow">Snow in Oslo</li>`
	a := newActor(t, page("", ""))
	a.markup = page(rain, "")
	require.Equal(t, "All is kept", a.perform(change{target: "Save", after: page(rain+snow, `<p>All is kept</p>`)}), "a feed")

	for _, look := range []func(){func() { ask(a, Look{}) }, func() { askWith(a, ExpectText{Text: "Saved"}, acted) }} {
		a = newActor(t, page("", ""))
		a.perform(change{target: "Save", after: page("", "")})
		a.markup = page("", `<alert>Saved</alert>`)
		look()
		require.Empty(t, a.perform(change{after: a.markup}), "a late effect is not the next key's")
	}
}

func TestExpectRemembersMessagesSinceTheLastAction(t *testing.T) {
	const save = `<button>Save</button>`
	a := newActor(t, save+`<alert>Old news</alert>`)
	told := func(text string) string {
		p := askWith(a, ExpectText{Text: text}, acted)
		require.True(t, p.Result.Passed || p.Refusal.Code == Missing)
		return p.Result.Line
	}
	a.perform(change{target: "Save", toasts: []string{"Copied"}, after: save + `<alert>Old news</alert><status>It was saved</status>`})
	a.markup = save
	require.Equal(t, `"It was saved" came and went`, told("saved"))
	require.Equal(t, `"Copied" came and went`, told("copied"))
	require.Empty(t, told("Old news"))
	a.perform(change{kind: Passing, after: save})
	require.NotEmpty(t, told("saved"), "a wait is no action")
	a.perform(change{target: "Save", after: save})
	require.Empty(t, told("saved"))
}

func TestSays(t *testing.T) {
	for _, c := range []struct {
		text, expected string
		want           bool
	}{
		{"Delete order 12?\nAre you sure?", "are you sure", true},
		{"Delete order 12?", "Delete order 12?", true},
		{"Delete order 120?", "order 12", false},
		{"The file was not saved", "saved", false},
		{"Unsaved changes", "saved", false},
	} {
		require.Equal(t, c.want, Says(c.text, c.expected), "%q in %q", c.expected, c.text)
	}
}
