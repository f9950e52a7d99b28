package e2e

import "testing"

// chain runs steps within a scene. Their replies are in the brief view, so they stay out of those that give its tree.
func (a *agent) chain(steps string) string {
	a.Helper()
	return a.do("do", args{"steps": steps, "page_name": "main"})
}

// stoppedAt is chain for steps that must fail.
func (a *agent) stoppedAt(steps string, facts ...string) {
	a.Helper()
	a.refused("do", args{"steps": steps, "page_name": "main"}, facts...)
}

func TestAPressReachesWhatWasMeant(t *testing.T) {
	t.Parallel()
	launched.play(t, []scene{
		{
			name: "hidden radios that lie under the label of another",
			html: `<div id=app></div><script src=/npm/react/umd/react.production.min.js></script><script src=/npm/react-dom/umd/react-dom.production.min.js></script>
				<script src=/npm/@mui/material/umd/material-ui.production.min.js></script>
				<script>const rating = (name, precision) => React.createElement('p', { key: name },
					React.createElement(MaterialUI.Rating, { name, precision, getLabelText: (n) => n + ' ' + name, onChange: (e, n) => tell(n + ' ' + name) }));
				ReactDOM.render([rating('whole', 1), rating('half', 0.5), rating('quarter', 0.25)], $('app'))</script>
				<style>.pile { position: relative; display: flex } .pile input { position: absolute; clip: rect(0, 0, 0, 0); pointer-events: none }</style>
				<div class=pile onchange="tell(event.target.id)"><input type=radio name=s id=small><label for=small>Small</label><input type=radio name=s id=large><label for=large>Large</label></div>
				<div class=pile onclick="tell('wrong')"><input type=radio aria-label=Tea><b>First</b><input type=radio aria-label=Milk><b>Second</b></div>
				<label><input type=checkbox onclick="return false">Locked</label>`,
			run: func(a *agent) {
				a.chain(`click "4 whole"; fill_form "2 whole=true"; click "3.5 half"; click "5 half"; fill_form "0.5 half=true"; click "2.75 quarter"; click Large`)
				a.stoppedAt("click Milk", `covered by element "First"`)
				a.stoppedAt("fill_form Locked=true", "was clicked, but is still false")
				a.only("4 whole", "2 whole", "3.5 half", "5 half", "0.5 half", "2.75 quarter", "large")
			},
		},
		{
			name: "controls that take no pointer events",
			html: `<style>.off { pointer-events: none } li:hover .late { pointer-events: auto }</style><a class=off href=#a>Bare</a>
				<p onclick="tell('row')">Order 7 <a class=off href=#b>Refund</a></p><p><span onmouseenter="tell('tip')"><button class=off>Publish</button></span></p>
				<p onclick="tell('tab')"><a class=off href=#c>Details</a></p><p onclick="tell('box')"><input class=off type=checkbox aria-label=Gift> and more</p>
				<ul><li>Ana <button class="off late" onclick="tell('late')">Archive</button></ul>`,
			run: func(a *agent) {
				a.stoppedAt("click Bare", "takes no clicks")
				a.stoppedAt("click Refund", "takes no clicks")
				a.chain("hover Publish; click Details; click checkbox:Gift; click Archive")
				a.only("tip", "tab", "box", "late")
			},
		},
		{
			name: "covers",
			html: `<style>.shade { position: fixed; inset: 0 } .panel { position: fixed; inset: 0 0 0 70%; background: #fff }</style><button onclick="tell('order')">Order</button>
				<div style="position:relative;width:200px"><b>Oak table</b><div style="position:absolute;inset:0" onclick="tell('tile')"></div></div>
				<iframe srcdoc="<button onclick=navigator.sendBeacon('/tell','framed')>Framed</button>"></iframe>
				<div id=shield class=shade hidden onmousemove="setTimeout(() => this.hidden = true, 30)"></div>
				<div id=first hidden><div class=shade></div><div class=panel><h2>Filters</h2><button>Delete all</button><button>Close</button></div></div>
				<div id=second hidden><div class=shade></div><div class=panel role=menu aria-label=Actions><button role=menuitem>Cancel order</button></div></div>
				<script>const show = (id) => ['shield', 'first', 'second'].forEach((one) => $(one).hidden = one !== id)</script>`,
			run: func(a *agent) {
				a.chain(`click "Oak table"; evaluate "show('shield')"; click Order; evaluate "show('shield')"; click Framed; evaluate "show('first')"`)
				a.stoppedAt("click Order", `covered by panel "Filters"`, `(button "Close")`)
				a.chain(`evaluate "show('second')"`)
				a.stoppedAt("click Order", `covered by menu "Actions"`, "try Escape, or a click beside it")
				a.only("tile", "order", "framed")
			},
		},
		{
			name: "a long press, a held drag and late zones",
			html: `<style>div { width: 200px; height: 40px; user-select: none }</style><button id=erase>Erase</button><div id=card role=button onclick="tell('clicked')">Card</div><div id=bin>Bin</div>
				<div draggable=true ondragstart="setTimeout(() => $('zone').hidden = false)" ondragend="$('zone').hidden = true">File</div>
				<div id=zone hidden ondragover="return false" ondrop="tell('filed')">Archive</div>
				<script>let timer, lifted;
				$('erase').addEventListener('pointerdown', () => timer = setTimeout(() => { $('erase').textContent = 'Erased'; tell('erased') }, 100), {once: true});
				$('card').onpointerdown = () => timer = setTimeout(() => lifted = true, 100);
				onpointermove = () => clearTimeout(timer);
				onpointerup = (e) => { clearTimeout(timer); if (lifted && e.target.id === 'bin') tell('binned'); lifted = false }</script>`,
			run: func(a *agent) {
				a.stoppedAt("click Erase --hold-ms 10001", "from 1 to 10000")
				a.stoppedAt("click Erase --hold-ms 100 --count 2", "not both")
				a.chain("click Erase --hold-ms 400; drag Card Bin --hold-ms 400; drag File Archive")
				a.says(a.chain("drag Erased Bin"), "did not lift", "--hold-ms")
				a.stoppedAt("drag Card Nowhere", "taken back", `nothing matches "Nowhere"`)
				a.only("erased", "binned", "filed")
			},
		},
	})
}

func TestADrawnAppGivesItsControls(t *testing.T) {
	t.Parallel()
	onBoth(t, func(t *testing.T, d *daemon) {
		a := d.agent(t, pages{"/": `<x-switch id=on role=button aria-label="Enable accessibility" style="position:absolute;left:-1px;top:-1px;width:1px;height:1px"
			onclick="this.outerHTML = '<button style=position:fixed onclick=tell(1)>Pay</button>'"></x-switch><canvas style="position:fixed;inset:0;width:100%;height:100%;z-index:-1"></canvas>
			<button style="position:absolute;left:-9px;width:1px;height:1px;padding:0;border:0;overflow:hidden">Trap</button>`})
		a.says(a.chain("navigate "+a.URL), `click "Enable accessibility" first`, "!screenshot")
		a.stoppedAt("click Trap", "no visible part")
		a.chain(`click "Enable accessibility"; click Pay`)
		a.heard("1")
	})
}
