package e2e

import (
	"bytes"
	"image/png"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestSeeing(t *testing.T) {
	t.Parallel()
	const inner = `<button onclick="this.after(' pressed ' + location.search); tell(location.search)">Inner</button>`
	play(t, []scene{
		{
			name: "frames that are scaled, scrolled, navigated and replaced",
			html: `<iframe srcdoc="<button onclick=&quot;this.after('from srcdoc')&quot;>Written</button>"></iframe><div style="height:1500px"></div>
				<iframe id=far src="ELSEWHERE/frame?1" style="transform:scale(.6) rotate(8deg);border:12px solid;padding:7px"></iframe>
				<button onclick="$('far').replaceWith(Object.assign(document.createElement('iframe'), {src: '/frame?3'}))">Replace</button>`,
			more: pages{"/frame": `<a href="/frame?2">Onward</a><div style="height:900px"></div>` + inner},
			run: func(a *agent) {
				a.says(a.click("Written"), "from srcdoc")
				a.says(a.click("Inner"), "pressed ?1")
				old := a.ref("Inner")
				a.says(a.click("Onward"), "!Page ")
				a.refused("click", args{"ref": old}, "is gone")
				a.says(a.click("Inner"), "pressed ?2")
				a.click("Replace")
				a.says(a.click("Inner"), "pressed ?3")
			},
		},
		{
			name: "shadow roots, slots and internals",
			html: `<div><template shadowrootmode=closed><button onclick="this.after('declared')"><slot></slot></button></template>Slotted</div><x-switch>Dark</x-switch>
				<script>customElements.define('x-switch', class extends HTMLElement { constructor() { super(); const own = this.attachInternals(); own.role = 'switch';
				this.onclick = () => own.ariaChecked = 'true' } })</script>`,
			run: func(a *agent) {
				a.says(a.click(`button "Slotted"`), "declared")
				a.says(a.click(`switch "Dark"`), "[checked]")
			},
		},
		{
			name: "controls without roles", interactive: true,
			html: `<div id=card>Card</div><span style="cursor:pointer" onclick="tell('icon')" class="icon-trash">&#xe001;</span><ul id=list><li>Pear<li>Plum</ul>
				<div contenteditable>Notes</div><input id=gift type=checkbox hidden><label for=gift>Gift</label><p>Just text</p>
				<script>$('card').addEventListener('pointerdown', () => tell('card')); $('list').onclick = (e) => tell(e.target.textContent)</script>`,
			run: func(a *agent) {
				a.click(`clickable "Card"`)
				a.heard("card")
				a.click(`listitem "Plum"`)
				a.heard("Plum")
				a.says(a.click(`checkbox "Gift"`), "[checked]")
				a.says(a.tree(), "textbox [ref=", "[hint=trash]", "!Just text")
			},
		},
		{
			name: "a widget is one line, however it is built",
			html: `<div id=tabs style="cursor:pointer"><div role=tab><div style="cursor:pointer" tabindex=0><x-y><template shadowrootmode=open><slot></slot></template>Files</x-y></div></div></div>
				<div id=form>Words<input aria-label=A><input aria-label=B><input aria-label=C><input aria-label=D></div><div role=treeitem aria-expanded=false>Folder</div>
				<script>$('form').addEventListener('click', () => {})</script>`,
			run: func(a *agent) {
				a.says(a.tree(), `- tab "Files"`, `treeitem "Folder" [collapsed]`, "!clickable", "!hint")
			},
		},
		{
			name: "a grid's icons, sort order and rows",
			html: `<div role=grid><div role=row><div role=columnheader aria-sort=ascending><span onclick="">Age</span><i aria-hidden=true class=icon-filter onclick="$('r').remove()" style="padding:6px"></i></div><b class=resizer style="padding:2px" onmousedown=""></b></div>
				<div role=row id=r><div role=gridcell><input type=checkbox aria-label=Select></div><div role=gridcell tabindex=-1>Ada</div></div></div>`,
			run: func(a *agent) {
				a.says(a.tree(), "row: Age (ascending)\n", "!resizer")
				a.says(a.click("[hint=filter]"), `removed "row > gridcell 'Ada'"`)
			},
		},
		{
			name: "markup that gets in a script's way",
			html: `<form><input name=hasAttribute aria-label=First><input name=nextSibling><input name=parentNode></form><iframe sandbox src=/frame></iframe>
				<img usemap=#plan width=90 height=90 alt=Plan src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>"><map name=plan><area alt=Attic coords=60,0,90,30 href="javascript:tell('attic')"></map>`,
			more: pages{"/frame": `<input type=checkbox aria-label=Scriptless>`},
			run: func(a *agent) {
				a.says(a.write("First", "x")+a.click("Scriptless"), "]: x", "[checked]")
				a.click("Attic")
				a.heard("attic")
			},
		},
		{
			name: "twins in cards", interactive: true,
			html: `<div><div><span>Blue mug</span> 9.00</div><button>Buy</button></div><div><div><span>Red mug</span> 7.00</div><button>Buy</button></div>`,
			run:  func(a *agent) { require.Regexp(a, `(?s)Blue mug.*"Buy".*Red mug.*"Buy"`, a.tree()) },
		},
		{
			name: "secrets, also when shown", ownTab: true,
			html: `<input id=pw type=password aria-label=Key value=hunter22><button onclick="$('pw').type='text'">Show</button>
				<button onclick="$('pw').outerHTML='<input aria-label=Plain value=hunter22>'">Swap</button><input autocomplete=one-time-code aria-label=Code>
				<p>Paid with 4242 4242 4242 4242, order 1234567890123456</p>`,
			run: func(a *agent) {
				all := a.tree() + a.click("Show") + a.do("read", args{"format": "html"}) + a.click("Swap") + a.write("Code", "918273") + a.do("read", nil) + a.do("read", args{"format": "html"})
				a.says(all, "!hunter22", "!918273", "!4242 4242", "**** 4242", "1234567890123456")
			},
		},
		{
			name: "a canvas app",
			html: `<canvas style="position:fixed;inset:0;width:100%;height:100%" onclick="tell(event.clientY > innerHeight / 2 ? 'lower' : event.clientX + ',' + event.clientY)"></canvas>`,
			run: func(a *agent) {
				a.says(string(a.replies[0].Data), "canvas: This page draws")
				a.do("click", args{"x": 30, "y": 40})
				a.heard("30,40")
				a.do("click", args{"position": "center-lower"})
				a.heard("lower")
				a.refused("click", args{"x": 30, "y": 40000}, "outside the viewport")
			},
		},
		{
			name: "a scrolling box",
			html: `<div style="height:80px;overflow:auto" onscroll="$('at').textContent = 'Offset ' + this.scrollTop"><div style="height:5000px">Tall</div></div><p id=at></p><div style="height:3000px"></div>`,
			run: func(a *agent) {
				a.says(a.do("scroll", args{"ref": a.ref("[scrollable]"), "direction": "down", "amount": 700}), "Offset 700", "scroll: at 700 of 4920 px")
				a.says(a.do("scroll", args{"direction": "down", "amount": 250}), "scroll: at 250 of")
			},
		},
		{
			name: "screenshots leave the page alone",
			html: `<button style="width:120px;height:40px">Picture me</button><div style="height:2000px"></div>
				<script>onload = () => new MutationObserver(() => tell('mutated')).observe(document, {subtree: true, childList: true, attributes: true})</script>`,
			run: func(a *agent) {
				size := func(given args) (int, int) {
					picture, err := png.DecodeConfig(bytes.NewReader(a.try("screenshot", given).Image))
					require.NoError(a, err)
					return picture.Width, picture.Height
				}
				a.do("navigate", args{"url": a.URL, "page_name": "front"})
				width, height := size(args{"ref": a.ref("Picture")})
				require.Equal(a, [2]int{120, 40}, [2]int{width, height})
				_, height = size(args{"full_page": true})
				require.Greater(a, height, 2000)
				require.NotEqual(a, a.try("screenshot", nil).Image, a.try("screenshot", args{"labels": true}).Image)
				require.Empty(a, a.tellings())
			},
		},
	})
}
