package e2e

import (
	"testing"
)

func TestWhatIsInFrontAndWhatIsDrawn(t *testing.T) {
	t.Parallel()
	const (
		stock = `<h1>Stock</h1><button onclick="layer.hidden = false">Open</button><table id=stock><tr><th>Name<th>Left</table>
			<script>for (let i = 0; i < 20; i++) stock.insertRow().innerHTML = '<td>Loaf ' + i + 'x<td>3'</script>`
		form = `<label>Name <input></label><button onclick="layer.hidden = true">Close</button>`
		fill = `position:fixed;inset:0;`
		side = `position:fixed;top:0;right:0;bottom:0;width:300px;background:#fff`
		rows = `<script>for (const list of document.querySelectorAll('.rows')) for (let i = 0; i < 8; i++) list.insertAdjacentHTML('beforeend', '<div style="height:20px">Sale ' + i + '</div>')</script>`
	)
	onBoth(t, func(t *testing.T, d *daemon) {
		a := d.agent(t, pages{
			"/within":  stock + `<div id=layer hidden style="` + fill + `background:#0005"><div style="` + side + `">` + form + `</div></div>`,
			"/beside":  `<div style="height:0">` + stock + `</div><div id=layer hidden><div aria-hidden=true style="` + fill + `background:#0005"></div><div style="` + side + `">` + form + `</div></div>`,
			"/drawer":  stock + `<div id=layer hidden style="` + side + `">` + form + `</div>`,
			"/frame":   `<div style="` + fill + `overflow:auto">` + stock + `</div><p style="position:absolute;left:-9999px">Skip to the content</p>`,
			"/ground":  `<div style="` + fill + `"><button>Pause the film</button></div><div style="position:relative">` + stock + `</div>`,
			"/cookies": stock + `<div role=dialog aria-modal=true style="position:fixed;bottom:0;background:#fff">We use cookies <button>Accept</button></div>`,
			"/faded":   `<div style="` + fill + `z-index:1"><a href=/>Spring</a></div><div style="` + fill + `opacity:0">Summer</div><div style="margin-top:100vh">` + stock + `</div>`,
			"/slides": `<body style="margin:0"><div style="position:relative;height:100vh"><div style="position:absolute;inset:0;z-index:1;background:#fff"><a href=/>Spring</a></div>
				<div style="position:absolute;inset:0">Summer</div></div>` + stock,
			"/lists": `<h2>Padded</h2><div style="height:100px;overflow:auto"><div class=rows style="padding-bottom:9000px"></div></div>
				<h2>Whole</h2><div style="height:50px;overflow:auto"><div class=rows></div></div>` + rows + `
				<h2>Counted</h2><table aria-rowcount=503><tr><th rowspan=2>Shop<th colspan=2>2030<tr><th>Sales<th>Cost<tr><td>Graz<td>7<td>5<tfoot><tr><td>Sum<td>7<td>5</table>`,
		})
		for _, path := range []string{"/within", "/beside", "/drawer"} {
			a.says(a.steps("navigate "+a.URL+path+"; click Open"), "of the page behind: Stock", `textbox "Name"`, "!Loaf 5x")
			a.says(a.steps("type Name Rye"), "!Loaf 5x")
			a.says(a.steps("click Close"), "Loaf 19x")
		}
		a.says(a.steps("click Open"), `textbox "Name"`, "!Loaf 5x")
		a.says(a.steps("click Close"), "!Loaf 5x")
		for _, path := range []string{"/frame", "/ground", "/cookies", "/faded", "/slides"} {
			a.says(a.steps("navigate "+a.URL+path), "Loaf 19x", "!behind")
		}
		a.says(a.steps("navigate "+a.URL+"/lists"), "list [partial]: scrolling draws more\n- heading \"Whole\"", "list [partial]: 1 row of 500\n- columns: Shop | 2030 Sales | 2030 Cost")
		a.says(a.steps("snapshot Whole"), "Sale 7", "!partial")
	})
}

func TestAContextMenuWithNoRoleWinsAName(t *testing.T) {
	t.Parallel()
	const page = `<p><button onclick="tell('page')">Edit</button></p><p><button oncontextmenu="return show(event.clientX, event.clientY)">Rye</button></p>
		<p><button oncontextmenu="return show(500, 300)">Bun</button></p>
		<ul id=menu hidden style="position:absolute;margin:0;background:#fff" onclick="tell('menu'); hidden = true"><li><a href=#e>Edit</a><li><a href=#c>Copy</a><li><a href=#d>Drop</a></ul>
		<script>function show(x, y) { menu.hidden = false; menu.style.left = x + 'px'; menu.style.top = y + 'px'; return false }</script>`
	a := launched.agent(t, pages{"/": page})
	a.open("/")
	a.steps("click Rye --button right; click Edit; click Edit")
	a.stops("click Bun --button right; click Edit", "match: ")
	a.only("menu", "page")
}
