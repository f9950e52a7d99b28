package e2e

import (
	"testing"

	"github.com/stretchr/testify/require"
)

const srOnly = `position:absolute;width:1px;height:1px;overflow:hidden`

func TestWhatAPersonSeesCounts(t *testing.T) {
	t.Parallel()
	launched.play(t, []scene{
		{
			name: "aria-hidden content, without decoration or duplicates",
			html: `<div aria-hidden=TRUE>retries: 4</div><p><span style="` + srOnly + `">$5.99</span><span aria-hidden=true>$5<sup>99</sup></span></p>
				<p>Home <span aria-hidden=true>›</span></p><button><i aria-hidden=true style="font-family:'Material Icons'">delete</i></button>
				<a href=/in>Inbox <b aria-hidden=true>3</b></a>
				<div style="width:200px;overflow:hidden;display:flex"><p style="flex:0 0 200px">Slide one</p><p aria-hidden=true style="flex:0 0 200px">Slide two</p></div>`,
			run: func(a *agent) {
				a.says(a.tree(), "retries: 4", "$5.99", "!$599", "!›", "[hint=delete]", "!: delete", "Inbox 3", "Slide one", "!Slide two")
			},
		},
		{
			name: "words that only a gap sets apart",
			html: `<style>.m{margin-right:8px} .p,mark,code{padding:0 4px}</style><p><b><span class=m>2 PM</span></b><span>node:</span><span class=p>debug</span>one<i class=m></i>two</p>
				<p>un<b>done</b>, re<mark>do</mark>ne, (<span class=p>so</span>), <code>id</code>s</p><p style="display:flex;gap:4px">left<span>right</span></p>
				<label for=f><span class=m>Town</span>optional</label><input id=f>`,
			run: func(a *agent) {
				a.says(a.tree(), "2 PM node: debug one two", "undone, redone, (so), ids", "left right", `textbox "Townoptional"`, "!text: Town")
				a.says(a.do("read", nil), "node: debug one two")
			},
		},
		{
			name: "the page behind a modal",
			html: `<div id=app><button onclick="app.ariaHidden = true; ask.hidden = false">Delete</button></div>
				<div id=ask hidden role=dialog aria-label=Sure><p aria-hidden=true>For ever</p><button onclick="ask.hidden = true">Cancel</button></div>`,
			run: func(a *agent) {
				a.click("Delete")
				a.says(a.tree(), "For ever", "!Delete")
				a.says(a.click("Cancel"), "Delete")
			},
		},
		{
			name: "faded text, transparent inputs and row actions",
			html: `<style>.acts{opacity:0;pointer-events:none} li:hover .acts{opacity:1;pointer-events:auto}</style>
				<button onclick="note.style.opacity = 1">Pay</button><p id=note style="opacity:0">Card declined</p>
				<label><input type=checkbox style="opacity:0;pointer-events:none">Gift</label><ul><li>Ana <span class=acts><button>Archive</button></span></ul>
				<div class=acts><button>Export</button></div><p style="margin-top:2000px;opacity:0;transform:translateY(9px)">Slides in</p>`,
			run: func(a *agent) {
				a.says(a.tree(), "!Card declined", `checkbox "Gift"`, "Archive", "!Export", "Slides in")
				a.says(a.do("read", nil), "!Card declined")
				a.says(a.click("Pay"), "Card declined")
			},
		},
		{
			name: "drawers, folded panels and parked controls",
			html: `<style id=sheet>aside{position:fixed;top:0;right:-300px;width:300px;height:100%} #fold{height:0;overflow:hidden}</style>
				<button onclick="sheet.sheet.cssRules[0].style.right = 0; sheet.sheet.cssRules[1].style.height = 'auto'">Menu</button><aside>Account <button>Sign out</button></aside>
				<div id=fold><button>Reset all</button><p style="position:fixed;bottom:0">Escapes</p></div>
				<a href=#main style="position:absolute;left:-999px">Skip</a><label for=q style="position:absolute;left:-999px">Query</label><input id=q>
				<div style="width:3px;height:0;overflow:hidden"><textarea aria-label=Keys></textarea></div>
				<div style="overflow:auto;position:relative;height:60px"><button style="position:absolute;left:3000px">Far</button></div>`,
			run: func(a *agent) {
				a.says(a.tree(), "!Account", "!Sign out", "!Reset all", "Escapes", `"Skip" [url=#main] [offscreen]`, `textbox "Query" [ref`, `"Keys" [ref`, `"Far" [ref`)
				a.says(a.click("Menu"), "Account", "Sign out", "Reset all")
			},
		},
		{
			name: "a carousel's other slides",
			html: `<div style="width:200px;overflow:hidden"><div id=track style="display:flex;transform:translateX(0)"><p style="flex:0 0 200px">May <button>Plan</button><p style="flex:0 0 200px;position:relative">June <button style="position:absolute">Close</button></div></div>
				<button onclick="track.style.transform = 'translateX(-200px)'">Next</button>`,
			run: func(a *agent) {
				a.says(a.tree(), `"Plan" [ref`, `"Close" [offscreen]`)
				a.click("Next")
				a.says(a.tree(), `"Plan" [offscreen]`, `"Close" [ref`)
			},
		},
		{
			name: "a parked control is no option of a list",
			html: `<a href=#main style="position:absolute;left:-999px">Skip</a><div id=form><input id=to role=combobox readonly aria-label=To onclick="pop.hidden = false">
				<div id=pop hidden role=listbox><p role=option onclick="to.value = 'Gift'; pop.hidden = true">Gift</div></div>
				<script>onkeydown = (e) => { if (e.key === 'Escape') $('form').remove() }</script>`,
			run: func(a *agent) {
				a.do("select", args{"ref": a.ref(`"To"`), "label": "Gift"})
				a.says(a.tree(), "]: Gift")
			},
		},
		{
			name: "icons and cells that carry no word",
			html: `<style>svg{width:14px;height:14px}</style><button><svg viewBox="0 0 24 24" fill=none stroke=black stroke-width=2><path d="M18 6 6 18M6 6l12 12"/></svg></button>
				<button><svg viewBox="0 0 24 24" style="rotate:90deg" fill=none stroke=black stroke-width=2><path d="m9 18 6-6-6-6"/></svg></button>
				<button><svg viewBox="0 0 24 24"><path d="M19 13h-6v6h-2v-6H5v-2h6V5h2v6h6z"/></svg></button>
				<div data-testid=payee><div class=css-1p1oehi onclick="" style="height:20px"><span></span></div></div><div data-testid=notes><input></div>`,
			run: func(a *agent) {
				a.says(a.tree(), "[hint=cross]", "[hint=chevron-down]", "[hint=plus]", "clickable [hint=payee]", "textbox [hint=notes]")
			},
		},
		{
			name: "states and generated marks",
			html: `<style>[data-m]::before{content:attr(data-m)} ins::before{content:"+ "}</style><p><span data-m="-"></span>old <ins>new</ins></p>
				<fieldset id=f><p><button>Save</button></p></fieldset><button aria-expanded=False onclick="f.disabled = true; this.ariaBusy = 'TRUE'">More</button><details><summary>Terms</summary></details>`,
			run: func(a *agent) {
				a.says(a.tree(), "-old + new", `"More" [collapsed]`, `"Terms" [collapsed]`)
				a.says(a.click("More"), `"Save" [disabled]`, "[busy]")
			},
		},
		{
			name: "items under one listener, dropdowns and hints", interactive: true,
			html: `<div onclick=""><ul><li><span tabindex=-1>b.txt</span><li>c.txt</ul></div><div onclick=""><div class=f>Oak</div><div class=f>Elm</div><div class=f>Ash</div></div>
				<div role=menu tabindex=0 onclick=""><svg class="svg octicon-kebab" width=9 height=9></svg><div hidden><a role=menuitem>Edit</a></div></div>
				<div role=menu tabindex=0 onclick="">Sort<div><a role=menuitem>Oldest</a></div></div><div class=css-1p1oehi style="height:9px;cursor:pointer;background:navy"></div>`,
			run: func(a *agent) {
				a.says(a.tree(), `listitem "b.txt" [ref`, `listitem "c.txt" [ref`, `clickable "Elm" [ref`, "menu [hint=kebab] [ref", "[hint=blue #000080]")
				require.Regexp(a, `menu "Sort" \[ref`, a.tree())
			},
		},
	})
}
