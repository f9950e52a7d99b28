package e2e

import (
	"regexp"
	"strings"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/client"
)

var shopPages = pages{
	"/": `<form action=/welcome><label>User <input name=user></label><label><input type=checkbox name=stay> Stay signed in</label>
		<label>Shop <select name=shop><option>North<option>South</select></label><button>Sign in</button></form>`,
	"/welcome": `<p role=alert>Your password expires soon</p><a href=/orders>Orders</a><script>tell(location.search)</script>`,
	"/orders": `<main><h1>Orders</h1><p id=last>Nothing yet</p><input aria-label=Note class=note><table id=orders></table></main><script>
		for (let i = 1; i <= 150; i++) $('orders').insertRow().innerHTML = '<td>Order ' + i + '<td>paid<td><button>Refund</button>';
		$('orders').onclick = ({target}) => { const [order, state] = target.closest('tr').cells;
			tell(order.textContent); state.textContent = 'returned'; $('last').textContent = order.textContent + ' was refunded' }</script>`,
}

func (a *agent) steps(text string) string { a.Helper(); return a.do("do", args{"steps": text}) }

func TestSteps(t *testing.T) {
	t.Parallel()
	alwaysOnBoth(t, func(t *testing.T, d *daemon) {
		a := d.agent(t, shopPages)
		reply := a.steps("navigate " + a.URL + "\nfill_form User=ana 'Stay signed in=true' Shop=South; click 'Sign in' # and on\nclick Orders")
		a.says(reply, `message: "Your password expires soon"`, "!matched:", "Order 1 | paid", "!Order 100", "!User")
		a.heard("?user=ana&stay=on&shop=South")

		// Every order is in the reply or in a fold.
		folds, orders := regexp.MustCompile(`(?m)^.*\[fold=(f\d+)\]$`), 0
		for unread := []string{reply}; len(unread) > 0; unread = unread[1:] {
			orders += strings.Count(folds.ReplaceAllString(unread[0], ""), `button "Refund"`)
			for _, m := range folds.FindAllStringSubmatch(unread[0], -1) {
				unread = append(unread, a.steps("snapshot "+m[1]))
			}
		}
		require.Equal(t, 150, orders)
		a.refused("do", args{"steps": "snapshot f9999"}, "stopped at step 1", "no fold")

		// A look at the end leaves the change to the next reply.
		a.says(a.steps(`click Refund --in "Order 12"; expect "was refunded"`), "Order 12 was refunded", "!returned")
		a.says(a.steps("snapshot"), "returned")
		a.says(a.steps("snapshot"), "No changes")

		// The steps before a refusal did happen, and those after it do not.
		a.refused("do", args{"steps": `type Note urgent; click Refund; click Refund --nth 1`}, "stopped at step 2", "150 elements match", `in "Order 2 | paid"`, "urgent")
		a.refused("do", args{"steps": `click Refund --nth 2; clack`}, "step 2", "No step was run")
		a.says(a.steps(`expect --target Note --value urgent --url /orders; expect "Nothing yet" --gone; expect returned --in "Order 12"`), "urgent", "/orders", "is gone", "returned")
		a.refused("do", args{"steps": `expect returned --in "Order 120" --timeout-ms 1`}, "stopped at step 1", "does not show")
		a.says(a.tree(), "Order 12 | returned", "urgent", "[fold=")

		// A snapshot goes on in the view of the steps. The other tools take names too, and keep their view.
		a.says(a.do("snapshot", args{}), "No changes")
		a.says(a.do("click", args{"ref": "button:Refund", "nth": -1}), "(controls only)", "![fold=")
		a.says(a.do("snapshot", args{"full_snapshot": true, "max_chars": 1000}), "(controls only)")
		a.says(a.do("type", args{"ref": "css:.note", "text": "later"}), "later")
		a.says(a.do("snapshot", args{"ref": "Order 150"}), "returned", "!Order 149")
		a.says(a.do("execute", args{"code": `await click('Refund', {in: 'Order 140'}); return expect('was refunded')`}), "Order 140 was refunded")
		a.heard("Order 140")
		require.ElementsMatch(t, []string{"?user=ana&stay=on&shop=South", "Order 12", "Order 150", "Order 140"}, a.tellings())
	})
}

func TestAStoppedDoTellsWhatTheNextStepNeeds(t *testing.T) {
	t.Parallel()
	form := `<h1>New loaf</h1><p>` + strings.Repeat(`Loaves are baked in the order in which they were entered here, and never on a holiday. `, 9) + `</p>
		<form action=/saved><label>Name <input></label><label>Size <select><option>Small<option>Large</select></label>
		<button type=button onclick="tell('first')">Help</button><button type=button onclick="tell('second')">Help</button><button>Bake it</button></form>`
	onBoth(t, func(t *testing.T, d *daemon) {
		a := d.agent(t, map[string]string{"/": form, "/saved": `<p role=alert>The oven is full</p>` + strings.ReplaceAll(form, "holiday", "Sunday")})
		stopped := func(steps string, wanted ...string) string {
			t.Helper()
			result := a.try("do", args{"steps": "navigate " + a.URL + "; " + steps})
			require.True(t, result.IsError, result.Text)
			a.says(result.Text, wanted...)
			return result.Text
		}
		reply := stopped("expect 'New loaf'; click Help", "nth\nmatch: ", "Bake it", "!holiday", "!textbox")
		a.steps("click " + regexp.MustCompile(`match: (e\d+)`).FindAllStringSubmatch(reply, -1)[1][1] + "; expect 'New loaf'")
		a.heard("second")
		stopped("fill_form Name=Rye Size=Huge", "Small", "\nnote: the first 1 of 2", "!holiday")
		stopped("click 'Bake it'; expect Delivered --timeout-ms 1", "The oven is full", "!Sunday")
		a.says(a.steps("snapshot"), "Sunday", `textbox "Name"`)
	})
}

func TestBriefViewOnRequest(t *testing.T) {
	t.Parallel()
	onBoth(t, func(t *testing.T, d *daemon) {
		a := d.agent(t, shopPages, func(o *client.Options) { o.Settings.View = "brief" })
		a.says(a.do("navigate", args{"url": a.URL + "/orders"}), "Order 1 | paid", "[fold=", "!Order 100")
		a.says(a.do("evaluate", args{"code": "orders.rows[99].cells[1].textContent = 'lost'"}), "Order 100 | lost")
		a.says(a.do("scroll", args{"ref": "Order 110"}), "Order 110 | paid")
	})
}

func TestSlim(t *testing.T) {
	t.Parallel()
	onBoth(t, func(t *testing.T, d *daemon) {
		s, flags := serve(t, shopPages), []string{"--launch", "--headless"}
		if d.browser.Extension {
			flags = append(flags, "--extension")
		}
		transport := &sdk.CommandTransport{Command: d.command(t.Context(), append([]string{"mcp", "--slim"}, flags...)...)}
		session, err := sdk.NewClient(&sdk.Implementation{Name: "test"}, nil).Connect(t.Context(), transport, nil)
		require.NoError(t, err)
		defer func() { require.NoError(t, session.Close()) }()
		result, err := session.CallTool(t.Context(), &sdk.CallToolParams{Name: "browser_do", Arguments: args{"steps": "navigate " + s.URL + "; click 'Sign in'"}})
		require.NoError(t, err)
		require.Contains(t, result.Content[0].(*sdk.TextContent).Text, "expires soon")
		_, err = session.CallTool(t.Context(), &sdk.CallToolParams{Name: "browser_click", Arguments: args{"ref": "Orders"}})
		require.Error(t, err, "it is only a step")

		shell := d.command(t.Context(), append([]string{"do", "-", "--client", "steps"}, flags...)...)
		shell.Stdin = strings.NewReader("navigate " + s.URL + "\ntype User '$HOME `id`'\nexpect --target User\ntabs close")
		out, err := shell.CombinedOutput()
		require.NoError(t, err, string(out))
		require.Contains(t, string(out), "$HOME `id`")
	})
}
