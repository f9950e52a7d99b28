package e2e

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestStepsTellEachMessageOnce(t *testing.T) {
	t.Parallel()
	a := launched.agent(t, pages{"/": `<div id=toasts class=toast-container></div><div id=log role=status></div><p id=end></p>
		<div id=group><label id=town>Town <input></label><label>Street <input></label></div><label for=mail id=title>Mail</label><input id=mail>
		<script>const add = (id, html) => $(id).insertAdjacentHTML('beforeend', html)</script>
		<button onclick="add('toasts', '<div class=toast>Loaf ' + (toasts.children.length + 1) + ' was sold</div>')">Sell</button>
		<button onclick="add('log', '<p>Tray ' + (log.children.length + 1) + ' is baked</p>')">Bake</button>
		<button onclick="group.className = 'field error'; $('title').className = 'text-danger'; add('end', '<label for=mail class=error>Give an address</label>')">Check</button>`})
	a.steps("navigate " + a.URL)
	reply := a.steps("click Sell; click Sell; click Bake; click Bake; expect Mail") + a.steps("click Sell; click Bake; expect Mail")
	for _, message := range []string{"Loaf 1 was sold", "Loaf 2 was sold", "Loaf 3 was sold", "Tray 1 is baked", "Tray 2 is baked", "Tray 3 is baked"} {
		require.Equal(t, 1, strings.Count(reply, message), "%s in:\n%s", message, reply)
	}
	a.says(a.steps("snapshot"), "message: Loaf 1 was sold\n", "message: Loaf 3 was sold\n")
	a.says(a.steps("click Check; expect Sell"), `message: "Give an address"`, "!Town")
	a.says(a.steps("snapshot"), "!message: Town", "!message: textbox")
}

func TestAReloadAndASearchInTheBriefView(t *testing.T) {
	t.Parallel()
	onBoth(t, func(t *testing.T, d *daemon) {
		a := d.agent(t, pages{"/": `<h1>Stock</h1><table id=stock><thead><tr><th>Name<th>Left<tbody></table><input aria-label=Note><button onclick="tell('old')">Drop</button>
			<button onclick="sessionStorage.left = 9; location.reload()">Save</button>
			<script>for (let i = 0; i < 12; i++) stock.tBodies[0].insertRow().innerHTML = '<td>Loaf ' + i + 'x<td>' + (i === 7 && sessionStorage.left || 3)</script>`})
		a.steps("navigate " + a.URL)
		drop := a.ref("Drop")
		require.Equal(t, "reloaded (earlier refs are void; use names)\nNo changes", a.steps("navigate --history reload"))
		a.refused("do", args{"steps": "click " + drop}, drop)
		a.says(a.steps("click Save"), "reloaded (", "~ row: Loaf 7x | 9 (was: 3)", "!Loaf 6x")
		a.says(a.steps("type Note rye"), `~ textbox "Note" [ref=`)
		a.says(a.tree(), "Loaf 7x | 9", "]: rye", "- button \"Drop\"\n")
		require.Empty(t, a.tellings())

		a.says(a.steps(`snapshot --search "loaf 2 | Loaf 9x | oaf"`), "2 matches", `none for "oaf"`, "Loaf 2x", "Loaf 9x")
		a.says(a.steps(`read --search "Loaf 0x | Loaf 11x"`), "2 matches")
		a.refused("do", args{"steps": `snapshot --search " | "`}, "only separators")
		a.says(a.steps("navigate "+a.URL), `Page "`, `textbox "Note" [ref=`)
	})
}
