package e2e

import (
	"strings"
	"testing"
)

func TestMessagesOfALoadedPage(t *testing.T) {
	t.Parallel()
	prose := "<p>One<p>Two<p>Three<p>Four<p>Five<p>Six<p>Seven"
	launched.play(t, []scene{{
		name: "by class, by colour and as new text", interactive: true,
		html: `<a href=/named>Named</a>`,
		more: pages{
			"/named": prose + `<div class="flash flash-notice">Account made</div><span class=badge-success>Active member</span><a href=/box>Box</a>`,
			"/box":   strings.ToUpper(prose) + `<div style="background:#fee;border:1px solid">Card declined</div><p style="color:navy">Our story</p><a href=/plain>Plain</a>`,
			"/plain": strings.ToUpper(prose) + `<p>Try again later</p>`,
		},
		run: func(a *agent) {
			a.says(a.click("Named"), `message: "Account made"`, "!Active member", "!Seven")
			a.says(a.click("Box"), `message: "Card declined"`, "!Our story")
			a.says(a.click("Plain"), `message: "Try again later"`, "!SEVEN")
		},
	}})
}

func TestAppearanceIsTold(t *testing.T) {
	t.Parallel()
	launched.play(t, []scene{{
		name: "ticks, strokes and highlights", interactive: true,
		html: `<style>svg { visibility: hidden } .checked svg { visibility: visible } .x1 { background: gold; transition: background 1s } .x2 { text-decoration: line-through }
			button:hover, button:focus { color: red }</style>
			<button onclick="classList.toggle('checked')"><svg width=9 height=9></svg>Bug</button><button onclick="classList.add('x1')">Seat</button>
			<div><button onclick="parentNode.className = 'x2'">Milk</button></div><button onclick="classList.add('is-focused')">Idle</button>
			<button onclick="classList.add('active'); ariaPressed = true">Bold</button>
			<style>@keyframes turn { to { rotate: 1turn } } .x3::after { content: ''; animation: turn 1s infinite } .here svg { visibility: visible }</style>
			<button onclick="classList.add('x3')">Send</button><a href="#/sent" onclick="classList.add('here')"><svg width=9 height=9></svg>Outbox</a>
			<style>.x4:hover::before { content: '' }</style><button class=x4 onclick="veil.hidden = false">Open</button><div id=veil hidden style="position:fixed;inset:0">Sure?</div>`,
		run: func(a *agent) {
			a.says(a.click("Bug"), `"Bug") now shows a tick or icon (gained "checked")`, "!No changes")
			a.says(a.click("Bug"), "no longer shows its tick")
			a.says(a.click("Seat"), "changed its highlight")
			a.says(a.click("Milk"), "is now struck through")
			a.says(a.click("Idle"), "No changes", "!look:")
			a.says(a.click("Bold"), "[pressed]", "!look:")
			a.says(a.click("Send"), "!look:")
			a.says(a.click("Outbox"), "url: #/sent", "!look:")
			a.says(a.click("Open"), "Sure?", "!look:")
		},
	}})
}

func TestOnlyMessagesAreToasts(t *testing.T) {
	t.Parallel()
	const flash = `<div id=spot></div><table><tr><td id=cell></table><div id=reader aria-live=polite style="position:absolute;width:1px;height:1px;overflow:hidden"></div><p id=rest></p>
		<script>function flash(id, html, then = '') { $(id).innerHTML = html; setTimeout(() => { $(id).innerHTML = ''; $('rest').innerHTML = then }, 80) }</script>`
	launched.play(t, []scene{{
		name: "text that is drawn again",
		html: flash + `<button onclick="flash('spot', '<p>Rye bread</p>', '<b>Rye</b> bread, sliced')">Redraw</button>
			<button onclick="flash('spot', '<p>Fetching your rows…</p>')">Spin</button><button onclick="flash('cell', '<span>Draft row</span>')">Row</button>
			<button onclick="flash('reader', 'Three results')">Announce</button><button onclick="flash('cell', '<span class=error>Not a date</span>')">Complain</button>`,
		run: func(a *agent) {
			for _, button := range []string{"Redraw", "Spin", "Row", "Announce"} {
				a.says(a.click(`button "`+button), "!toast:")
			}
			a.says(a.click("Complain"), `toast: "Not a date"`)
		},
	}})
}

func TestABoxThatScrollsResendsNothing(t *testing.T) {
	t.Parallel()
	launched.play(t, []scene{{
		name: "lines of text",
		html: `<button onclick="$('box').style.height = $('box').style.height ? '' : '50px'">Fold</button><div id=box style="overflow:auto">` + strings.Repeat("<p>Step ok<p>Step skipped", 20) + "</div>",
		run: func(a *agent) {
			a.says(a.click("Fold"), "(40 lines)", "!text: Step")
			a.says(a.click("Fold"), "(40 lines)", "!text: Step")
		},
	}})
}

func TestFormsInTables(t *testing.T) {
	t.Parallel()
	launched.play(t, []scene{
		{
			name: "a field's column or label is its hint", interactive: true,
			html: `<table><tr><th colspan=2>Name<th>Null<th>Unique<tr><td>id<td>int<td><input type=checkbox><td><input type=checkbox></table>
				<table><tr><td>Comment:<td><input><td><input placeholder=Size></table>`,
			run: func(a *agent) {
				a.says(a.tree(), "checkbox [hint=Null]", "checkbox [hint=Unique]", "textbox [hint=Comment]", "![hint=Name]")
			},
		},
		{
			name: "a panel beside a fixed bar stays offscreen as the page grows", interactive: true,
			html: `<style>ol { display: none } ::-webkit-scrollbar { width: 15px }</style><button onclick="document.body.style.cssText = 'width: 4000px; height: 4000px'">Grow</button>
				<div style="position:fixed;left:0;bottom:0;width:100%;height:30px"><div style="position:absolute;left:100%;width:100%"><button>Options</button></div></div>`,
			run: func(a *agent) {
				a.says(a.tree(), `"Options" [offscreen]`)
				a.says(a.click("Grow"), "!Options")
			},
		},
	})
}

func TestARefusalGivesSomethingToTry(t *testing.T) {
	t.Parallel()
	launched.play(t, []scene{{
		name: "an icon under a shade", interactive: true,
		html: `<button id=bin class=icon-trash style="position:fixed;left:20px;top:20px;width:40px;height:20px"></button><div id=shade style="position:fixed;inset:0"></div>
			<script>document.onclick = () => $('shade')?.remove()</script>` + later(`$('bin').remove()`),
		run: func(a *agent) {
			bin := args{"ref": a.ref("hint=trash")}
			a.refused("click", bin, "(button [hint=trash]) is covered", "try Escape, or a click on it at x=40 y=30")
			a.do("click", args{"x": 40, "y": 30})
			a.do("click", bin)
			a.behindItsBack()
			a.refused("click", bin, "(button [hint=trash]) is gone")
		},
	}})
}
