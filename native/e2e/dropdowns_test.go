package e2e

import "testing"

const (
	react = `<script src=/npm/react/umd/react.production.min.js></script><script src=/npm/react-dom/umd/react-dom.production.min.js></script><div id=root></div>
		<script>const h = React.createElement, render = (...all) => ReactDOM.flushSync(() => ReactDOM.createRoot($('root')).render(h('div', null, ...all)))</script>`

	ionicSelects = `<script type=module src=/npm/@ionic/core/dist/ionic/ionic.esm.js></script><link rel=stylesheet href=/npm/@ionic/core/css/ionic.bundle.css>
		<script>window.Ionic = { config: { animated: false } }; addEventListener('ionChange', ({ target, detail }) => target.matches('ion-select') && tell(target.label + ' ' + detail.value))</script>
		<ion-app><ion-content id=all></ion-content></ion-app><script>
		$('all').innerHTML = [['Alert', 'ok-text=Weiter'], ['Popover', 'interface=popover'], ['Sheet', 'interface=action-sheet'], ['Toppings', 'multiple'], ['Extras', 'interface=popover multiple']].map(([label, more]) =>
			'<ion-item><ion-select label=' + label + ' ' + more + '>' + ['Ham', 'Egg', 'Leek'].map((o) => '<ion-select-option>' + o + '</ion-select-option>').join('') + '</ion-select></ion-item>').join('')</script>`

	antdLevels = react + `<script src=/npm/dayjs/dayjs.min.js></script><script src=/npm/antd/dist/antd.min.js></script><script>
		const node = (label, ...children) => ({ label, title: label, value: label + (node.n = (node.n ?? 0) + 1), children: children.length ? children : undefined });
		const places = [node('Europe', node('Spain', node('Toledo'), node('Vigo')), node('Malta')), node('America', node('Ohio', node('Toledo')))];
		const field = (label, kind, more) => h('div', null, h('div', null, label), h(kind, { style: { width: 300 }, onChange: (v) => tell(label + ' ' + v), ...more }));
		render(h(antd.ConfigProvider, { theme: { token: { motion: false } } }, field('Place', antd.Cascader, { options: places }), field('Office', antd.TreeSelect, { treeData: places }),
			h(antd.Dropdown, { trigger: 'click', menu: { items: [{ key: 'r', label: 'Rename' }, { key: 'm', label: 'Move to', children: [{ key: 't', label: 'Trash' }] }], onClick: ({ key }) => tell('menu ' + key) } }, h('button', null, 'Actions'))))</script>`

	muiFields = react + `<script src=/npm/@mui/material/umd/material-ui.production.min.js></script><script>
		const M = MaterialUI, names = ['Oslo', 'Rome', 'Bern'];
		const select = (label, defaultValue) => h(M.FormControl, { fullWidth: true, margin: 'dense' }, h(M.InputLabel, { id: label }, label),
			h(M.Select, { label, labelId: label, id: label + 'Box', defaultValue, multiple: Array.isArray(defaultValue), MenuProps: { transitionDuration: 0 }, onChange: (e) => tell(label + ' ' + e.target.value) },
				names.map((name) => h(M.MenuItem, { key: name, value: name }, name))));
		const auto = (label, defaultValue) => h(M.Autocomplete, { options: names, defaultValue, multiple: Array.isArray(defaultValue), onChange: (_, v) => tell(label + ' ' + v), renderInput: (p) => h(M.TextField, { ...p, label }) });
		render(h(M.Dialog, { open: true, fullWidth: true, transitionDuration: 0, onClose: () => tell('closed') }, h(M.DialogTitle, null, 'Trip'),
			h(M.DialogContent, null, select('From', 'Oslo'), select('Via', []), auto('To', 'Oslo'), auto('Sights', []))))</script>`

	select2Fields = `<link rel=stylesheet href=/npm/select2/dist/css/select2.min.css><script src=/npm/jquery/dist/jquery.min.js></script><script src=/npm/select2/dist/js/select2.min.js></script>
		<style>select { width: 300px }</style><form>
		<label for=state>State</label> <select id=state><option>Iowa<option>Ohio<option>Utah</select><br>
		<label for=days>Days</label> <select id=days multiple><option selected>Mon<option>Tue<option>Wed</select><br>
		<label>Owner <select id=owner></select></label></form>
		<script>jQuery('#state, #days').select2(); jQuery('select').on('change', ({ target }) => tell(target.id + ' ' + jQuery(target).val()));
		jQuery('#owner').select2({ minimumInputLength: 2, ajax: { delay: 50, transport: ({ data }, done) => void fetch('/api').then(() => done({ results: [{ id: 7, text: 'Ana Ruiz' }].filter(({ text }) => text.startsWith(data.term)) })) } })</script>`

	plainFields = `<style>.box { cursor: pointer; border: 1px solid; width: 9em } .box + div div { cursor: pointer }</style><div id=all></div>
		<p><label>Plan <select onchange="setTimeout(() => this.value = 'Free', 20)"><option>Free<option>Pro</select></label>
		<select aria-label=Export onchange="tell(value); selectedIndex = 0"><option value="">Export as<option>PDF</select>
		<div class=box onclick="nextElementSibling.hidden = false">Share ▾</div><div hidden onclick="tell(event.target.textContent); hidden = true"><div>Mail</div><div>Print</div></div>
		<div><label>Meal</label><button aria-haspopup=true>Any</button></div>
		<div><div>Born</div><input placeholder=DD.MM.YYYY onchange="tell(value)"></div>
		<script>for (const [label, onPick] of [['Size', (box, text) => tell(box.firstChild.data = text)], ['Stuck', () => {}]]) {
			$('all').insertAdjacentHTML('beforeend', '<div><div>' + label + '</div><div class=box>Small<i class=chevron-down></i></div><div hidden><div>Small</div><div>Medium</div><div>Large</div></div></div>');
			const [, box, list] = $('all').lastChild.children;
			box.onclick = () => list.hidden = !list.hidden;
			list.onclick = ({ target }) => { onPick(box, target.textContent); list.hidden = true };
		}</script>`

	listsWithButtons = `<style>.entry { display: block } .head { cursor: pointer; border-bottom: 1px solid }</style>
		<script>const toggle = (opener) => opener.nextElementSibling.hidden ^= 1;
		for (const [opener, other, cancel] of [['role=combobox aria-label=Tags>none', 'Archive', 'Close'], ['role=combobox aria-label=Teams>none', 'Delete unused', 'Cancel'], ['>Share', 'Send', 'Cancel']]) {
			document.write('<div><button onclick="toggle(this)" ' + opener + '</button><div hidden><div role=option onclick="tell(parentNode.previousSibling.textContent = innerText)">bug</div>' +
				'<p><button onclick="tell(innerText)">' + other + '</button><button>' + cancel + '</button></div></div>');
		}</script>
		<div><button onclick="toggle(this)">Status</button><div hidden onclick="tell(event.target.innerText)"><button class=entry>Doing</button><button class=entry>Done</button><a href=/all>Manage</a></div></div>
		<div><div class=head>Do you deliver?<i class=chevron-down></i></div></div><div class=accordion><div class=head>Shipping<i class=chevron-down></i></div></div>
		<div style="position:absolute;right:0;top:0;cursor:pointer" onclick="tell('row opened')">Order 7<div>
			<button aria-haspopup=listbox aria-label=Owner onclick="event.stopPropagation(); toggle(this)">none</button><div hidden role=listbox><div role=option>Ana</div></div></div></div>`
)

func (a *agent) stops(steps string, facts ...string) {
	a.Helper()
	a.refused("do", args{"steps": steps}, facts...)
}

// playSteps plays scenes that use do.
func playSteps(t *testing.T, scenes []scene) {
	for i, s := range scenes {
		scenes[i].run = func(a *agent) {
			s.run(a)
			a.leaveBriefView()
		}
	}
	launched.play(t, scenes)
}

func TestDropdownsOfLibraries(t *testing.T) {
	t.Parallel()
	playSteps(t, []scene{
		{
			name: "Ionic", html: ionicSelects,
			run: func(a *agent) {
				a.steps(`expect --target button:Extras`)
				a.stops(`select Alert Tuna`, "it has: Ham | Egg | Leek", "!Weiter", "!Cancel")
				a.steps(`select Alert Egg; fill_form Popover=Leek Sheet=Ham "Toppings=Ham | Leek" "Extras=Egg | Leek"`)
				a.says(a.steps("snapshot --full-snapshot"), `combobox "Toppings" [ref=`, "Ham, Leek", "!dialog")
				a.only("Alert Egg", "Popover Leek", "Sheet Ham", "Toppings Ham,Leek", "Extras Egg", "Extras Egg,Leek")
			},
		},
		{
			name: "antd's levels", html: antdLevels,
			run: func(a *agent) {
				a.stops(`fill_form Place=Europe`, `only opens more options: Spain | Malta; give a path, as "Europe > Spain"`)
				a.says(a.steps(`select Place "America > Ohio > Toledo"`), `combobox "Place"`, "America / Ohio / Toledo")
				a.stops(`select Place "America > Malta"`, `has no option "Malta"; it has: Ohio`)
				a.stops(`select Office Vigo`, `give its path, as "Europe > …"`)
				a.steps(`fill_form "Place=Europe / Spain / Toledo" "Office=Europe > Spain > Toledo"; select Office "America > Ohio > Toledo"; select Office Europe`)
				a.stops(`select Actions "Move to"`, "only opens more options")
				a.steps(`select Actions "Move to > Trash"`)
				a.only("Place America8,Ohio7,Toledo6", "Place Europe5,Spain3,Toledo1", "Office Toledo1", "Office Toledo6", "Office Europe5", "menu t")
			},
		},
		{
			name: "MUI in a dialog", html: muiFields,
			run: func(a *agent) {
				a.says(a.steps("snapshot --full-snapshot"), `combobox "From" [ref=`, "!From Oslo")
				a.stops(`select From Paris`, "it has: Oslo | Rome | Bern")
				a.stops(`fill_form To=Paris`, `has no option "Paris"`)
				a.says(a.steps(`fill_form From=Rome "Via=Oslo | Bern" To=Bern "Sights=Rome | Bern"; select To Rome`), "Oslo, Bern", "!listbox")
				a.only("From Rome", "Via Oslo", "Via Oslo,Bern", "To Bern", "Sights Rome", "Sights Rome,Bern", "To Rome")
			},
		},
		{
			name: "Select2", html: select2Fields,
			run: func(a *agent) {
				a.says(a.steps("snapshot --full-snapshot"), `combobox "State" [ref=`, `combobox "Days" [ref=`, `combobox "Owner" [ref=`, "!Utah")
				a.stops(`select State Texas`, "it has: Iowa | Ohio | Utah")
				a.says(a.steps(`select State Ohio; fill_form State=Utah "Days=Mon | Wed" "Owner=Ana Ruiz"; fill_form Days=Tue`), "Mon | Tue | Wed", "Ana Ruiz")
				a.only("state Ohio", "state Utah", "days Mon,Wed", "owner 7", "days Mon,Tue,Wed")
			},
		},
	})
}

func TestAFieldHoldsItsChoice(t *testing.T) {
	t.Parallel()
	playSteps(t, []scene{
		{
			name: "fields with no role or label", html: plainFields,
			run: func(a *agent) {
				a.says(a.steps("snapshot --full-snapshot"), `combobox "Size" [ref=`, `combobox "Meal" [ref=`, `textbox "Born" [placeholder=DD.MM.YYYY]`)
				a.steps(`fill_form Born=01.02.1990 Size=Large; select Export PDF; select Share Mail`)
				a.stops(`select Stuck Large`, `does not hold it; it shows "Small"`)
				a.stops(`select Size "Small | Medium"`, `"Small" was clicked`, `it shows "Medium"`)
				a.stops(`select Plan Pro`, `back to "Free"`)
				a.stops(`fill_form Plan=Pro`, `back to "Free"`)
				a.only("01.02.1990", "Large", "PDF", "Mail", "Small", "Medium")
			},
		},
		{
			name: "a list in a panel stays open if only Escape would close it",
			html: `<div style="position:fixed;inset:0;background:#0005"><div style="background:#fff">
				<button aria-haspopup=listbox aria-label=Tags onclick="$('m').hidden = false">None</button>
				<div id=m hidden role=listbox><div role=option>bug</div><div role=option>urgent</div></div></div></div><script>onkeydown = ({ key }) => tell(key)</script>`,
			run: func(a *agent) {
				a.stops(`select Tags old`, "it has: bug | urgent")
				a.only()
			},
		},
		{
			name: "a dialog that a command opens is not confirmed",
			html: `<button onclick="$('d').showModal()">Close account</button><dialog id=d><label><input type=radio>Too dear</label><button onclick="tell('closed')">Confirm</button></dialog>`,
			run: func(a *agent) {
				a.stops(`select "Close account" "Too dear"`, `waits for its button "Confirm"`)
				a.only()
			},
		},
		{
			name: "only a button that confirms is pressed", html: listsWithButtons,
			run: func(a *agent) {
				a.says(a.steps("snapshot --full-snapshot"), "links: Do you deliver? | Shipping")
				a.steps(`select Tags bug; select Teams bug; select Status Doing; select Status Done`)
				a.stops(`select Owner Ben`, "it has: Ana")
				a.stops(`select Share bug`, `waits for its button "Send"`)
				a.only("bug", "bug", "Doing", "Done", "bug")
			},
		},
		{
			name: "a search that outlasts the settling",
			html: `<input role=combobox aria-label=Town aria-controls=found oninput="search(value)"><ul id=found role=listbox onclick="tell(previousSibling.value = event.target.textContent); innerHTML = ''"></ul>
				<script>async function search(text) { await fetch('/api?after=2400ms&q=' + text); if (text === 'Graz') $('found').innerHTML = '<li role=option>Graz' }</script>`,
			run: func(a *agent) {
				a.steps(`select Town Graz`)
				a.only("Graz")
			},
		},
	})
}
