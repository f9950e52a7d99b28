package e2e

import (
	"testing"
)

const antd = `<script src=/npm/react/umd/react.production.min.js></script><script src=/npm/react-dom/umd/react-dom.production.min.js></script>
	<script src=/npm/dayjs/dayjs.min.js></script><script src=/npm/antd/dist/antd.min.js></script><div id=root></div><script>
	const h = React.createElement, towns = Array.from({length: 60}, (_, i) => ({value: 'v' + i, label: 'Town ' + i}));
	const select = (name, more) => h('p', {key: name}, h(antd.Select, {'aria-label': name, style: {width: 300}, options: towns, onChange: (v) => tell(name + ' ' + v), ...more}));
	ReactDOM.flushSync(() => ReactDOM.createRoot($('root')).render([
		select('Virtual'), select('Search', {showSearch: true, optionFilterProp: 'label'}), select('Several', {mode: 'multiple', optionFilterProp: 'label', defaultValue: ['v1']}),
		h(antd.Dropdown, {key: 'menu', menu: {items: [{key: 'a', label: 'Rename'}, {key: 'b', label: 'Archive'}], onClick: ({key}) => tell('menu ' + key)}}, h('button', null, 'Actions')),
	]))</script>`

const fomantic = `<link rel=stylesheet href=/npm/fomantic-ui-css/components/dropdown.min.css><link rel=stylesheet href=/npm/fomantic-ui-css/components/transition.min.css>
	<script src=/npm/jquery/dist/jquery.min.js></script><script src=/npm/fomantic-ui-css/semantic.min.js></script>
	<p><select id=plain class="ui dropdown"><option value="">Size<option>Small<option>Large</select>
	<p><select id=search class="ui search dropdown"><option value="">Land<option>Chile<option>Peru<option>New Zealand</select>
	<p><select id=several multiple class="ui dropdown"><option value="">Days<option>Mon<option>Tue<option>Wed</select>
	<script>jQuery('select').each((_, s) => void jQuery(s).dropdown({onChange: (v) => tell(s.id + ' ' + v)}))</script>`

func (a *agent) choose(list, label string) string {
	a.Helper()
	return a.do("select", args{"ref": a.ref(list), "label": label})
}

func TestDropdowns(t *testing.T) {
	t.Parallel()
	launched.play(t, []scene{
		{
			name: "antd", html: antd,
			run: func(a *agent) {
				a.says(a.choose(`"Virtual"`, "Town 31"), "Town 31", "!Town 30")
				a.says(a.do("fill_form", args{"fields": []args{{"ref": a.ref(`"Search"`), "value": "Town 5"}}}), "Town 5", "!Town 50")
				a.says(a.choose(`"Several"`, "Town 1 | Town 44"), "Town 44", "!Town 2")
				a.choose("Actions", "Archive")
				a.refused("select", args{"ref": a.ref(`"Search"`), "label": "Atlantis"}, `refused:`, "Town 2 | Town 3", "![expanded]")
				a.only("Virtual v31", "Search v5", "Several v1,v44", "menu b")
			},
		},
		{
			name: "Fomantic", html: fomantic,
			run: func(a *agent) {
				a.refused("select", args{"ref": a.ref("Days"), "label": "Mon | Sun"}, "refused:", "Mon | Tue | Wed")
				a.says(a.choose("Size", "large"), "Large", "!Small")
				a.says(a.do("fill_form", args{"fields": []args{{"ref": a.ref("textbox"), "value": "new zealand"}}}), "New Zealand", "!Peru")
				a.says(a.choose("Days", "Mon | Wed"), "Wed", "!Tue")
				a.only("plain Large", "search New Zealand", "several Mon", "several Mon,Wed")
			},
		},
		{
			name: "a list of plain links, and a button that opens none",
			html: `<button onclick="$('m').hidden = !$('m').hidden">Sort</button><ul id=m hidden><li><a href=/old>Oldest first</a><li><a href=/new>Newest first</a></ul><button>Plain</button>`,
			more: pages{"/old": "<h1>By age</h1>"},
			run: func(a *agent) {
				a.refused("select", args{"ref": a.ref("Sort"), "label": "first"}, "has no option", "Oldest first | Newest first", "!+ link")
				a.refused("select", args{"ref": a.ref("Plain"), "label": "x"}, "error:", "opened no list")
				a.says(a.choose("Sort", "Oldest first"), "By age")
			},
		},
		{
			name: "a list in a panel that Escape would close",
			html: `<div style="position:fixed;inset:0"><div><button id=b onclick="$('m').hidden = false">Labels</button>
				<div id=m hidden role=listbox onclick="tell(event.target.textContent)"><div role=option>bug</div><div role=option>urgent</div></div></div></div>
				<script>onkeydown = ({ key }) => tell(key); onmousedown = ({ target }) => target.closest('#b, #m') || ($('m').hidden = true)</script>`,
			run: func(a *agent) {
				a.says(a.choose("Labels", "bug"), "!urgent")
				a.only("bug")
			},
		},
		{
			name: "a list that is slow to unfold",
			html: `<button onclick="$('m').hidden = false; setTimeout(() => $('m').style.scale = 1, 1500)">Size</button>
				<div id=m hidden role=listbox style="scale:0" onclick="tell(event.target.textContent); this.hidden = true"><div role=option>Small</div><div role=option>Large</div></div>`,
			run: func(a *agent) {
				a.choose("Size", "Large")
				a.only("Large")
			},
		},
		{
			name: "a field with suggestions keeps free text",
			html: `<input role=combobox aria-label=Query oninput="$('s').hidden = false"><div id=s hidden role=listbox><div role=option onclick="tell('picked')">trains to Oslo</div></div>`,
			run: func(a *agent) {
				a.says(a.do("fill_form", args{"fields": []args{{"ref": a.ref("Query"), "value": "trains"}}}), "]: trains")
				a.only()
			},
		},
	})
}

func TestPointing(t *testing.T) {
	t.Parallel()
	launched.play(t, []scene{
		{
			name: "strokes and stretched links",
			html: `<svg width=400 height=200><path role=button aria-label=Level d="M9 9H300" stroke=gray stroke-width=6 onclick="tell('level')"/>
				<g role=button aria-label=Curve onclick="tell('curve')"><path d="M9 30Q390 30 390 190" fill=none stroke=gray stroke-width=4 /></g></svg>
				<div style="position:relative"><a href=#lamp>Lamp</a><a href=#lamp aria-hidden=true style="position:absolute;inset:0" onclick="tell('lamp')"></a></div>`,
			run: func(a *agent) {
				a.click("Level")
				a.click("Curve")
				a.click(`"Lamp"`)
				a.only("level", "curve", "lamp")
			},
		},
		{
			name: "controls that show on hover",
			html: `<style>li button{position:relative;left:-9999px} li:hover button{left:0} p button{display:none} @media (hover:hover) { p:hover button{display:inline} }</style>
				<ul><li>Ana <button onclick="tell('spam')">Spam</button></ul><p><a href=#r>Report</a> <button onclick="tell('share')">Share</button></p>`,
			run: func(a *agent) {
				a.do("hover", args{"ref": a.ref("Report")})
				a.click("Share")
				a.click("Spam")
				a.only("spam", "share")
			},
		},
		{
			name: "a cover is named with a ref to try",
			html: `<button>Order</button><div style="position:fixed;inset:0;background:#fff8">Cookies <a href=/more>More</a> <button>Reject all</button></div>`,
			run: func(a *agent) {
				a.refused("click", args{"ref": a.ref("Order")}, "; try "+a.ref("Reject all")+" ")
			},
		},
		{
			name: "points", ownTab: true,
			html: `<canvas style="position:absolute;left:0;top:0" onmousemove="event.buttons || tell('over ' + event.x)" onmousedown="tell('down ' + event.x)" onmouseup="tell('up ' + event.x + ',' + event.y)"></canvas>`,
			run: func(a *agent) {
				a.refused("drag", args{"from_x": 9, "from_y": 9, "x": 9000, "y": 9}, "refused:", "outside the viewport")
				a.do("hover", args{"x": 20, "y": 20})
				a.do("drag", args{"from_x": 30, "from_y": 30, "x": 200, "y": 90})
				a.only("over 20", "over 30", "down 30", "up 200,90")
			},
		},
		{
			name: "a drag says where the thing ended up",
			html: `<style>section{display:inline-block;width:200px;vertical-align:top} section ul{height:200px}</style>
				<section><h2 onclick=0>Todo</h2><ul><li draggable=true id=card>Card</ul></section><section><h2 onclick=0>Doing</h2><ul></ul></section>
				<section><h2 onclick=0>Done</h2><ul></ul></section><section><h2 onclick=0>Shut</h2></section>
				<script>for (const u of document.querySelectorAll('section ul')) { u.ondragover = () => false; u.ondrop = () => u.append($('card')) }</script>`,
			run: func(a *agent) {
				drag := func(to string) string {
					return a.do("drag", args{"source_ref": a.ref("Card"), "target_ref": a.ref(to)})
				}
				a.says(drag("Done"), `is now under "Done"`)
				a.says(drag("Shut"), "note:", "still where it was")
			},
		},
	})
}
