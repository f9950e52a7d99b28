package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// quays has three lists of 12 rows in pages of 5, and each starts on its second page. Only classes tell
// the current page and the dead Next of the last list, and its pager lies within its table.
const quays = react + `<script src=/npm/dayjs/dayjs.min.js></script><script src=/npm/antd/dist/antd.min.js></script>
<script src=/npm/@mui/material/umd/material-ui.production.min.js></script>
<h2>Crates</h2><table><thead><tr><th>Name<th>Dock</thead><tbody id=crates></tbody><tfoot><tr><td colspan=2><ul id=turns>
<li><a href=# data-to=1>1</a><li><a href=# data-to=2>2</a><li><a href=# data-to=3>3</a><li><a href=# rel=next>Mbele</a></ul></table>
<button onclick="tell('wizard')">Next</button>
<script>const rowsOf = (word) => Array.from({length: 12}, (_, i) => ({key: i, name: word + ' ' + i, dock: 'Dock ' + i % 5})), M = MaterialUI, el = React.createElement;
function Barrels() {
	const [page, turn] = React.useState(1);
	return el('div', null, el('table', null, el('thead', null, el('tr', null, el('th', null, 'Name'), el('th', null, 'Dock'))),
		el('tbody', null, rowsOf('Barrel').slice(5 * page, 5 * page + 5).map((row) => el('tr', {key: row.key}, el('td', null, row.name), el('td', null, row.dock))))),
		el(M.TablePagination, {component: 'div', count: -1, page, rowsPerPage: 5, rowsPerPageOptions: [5, 10], onPageChange: (_, to) => turn(to), nextIconButtonProps: {disabled: page === 2},
			labelDisplayedRows: ({from}) => from + '–' + Math.min(from + 4, 12) + ' of many'}))
}
ReactDOM.createRoot(document.body.insertBefore(document.createElement('div'), document.querySelector('h2'))).render(el(antd.ConfigProvider, {theme: {token: {motion: false}}},
	el('h2', null, 'Sacks'), el(antd.Table, {dataSource: rowsOf('Sack'), columns: [{title: 'Name', dataIndex: 'name'}, {title: 'Dock', dataIndex: 'dock'}], pagination: {pageSize: 5, defaultCurrent: 2}}),
	el('h2', null, 'Barrels'), el(Barrels)));
let at;
function show(page) {
	at = page;
	crates.innerHTML = rowsOf('Crate').slice(5 * at - 5, 5 * at).map((row) => '<tr><td>' + row.name + '<td>' + row.dock).join('');
	[...turns.children].forEach((item, i) => item.className = i === at - 1 ? 'active' : i === 3 && at === 3 ? 'disabled' : '')
}
for (const link of turns.querySelectorAll('a')) link.onclick = () => { const to = Number(link.dataset.to ?? at + 1); to > 3 ? tell('beyond') : show(to); return false };
show(2)</script>`

func TestPagersOfLibraries(t *testing.T) {
	t.Parallel()
	onBoth(t, func(t *testing.T, d *daemon) {
		a := d.agent(t, pages{"/": quays})
		a.open("/")
		a.steps(`expect "Barrel 5"`)
		for _, word := range []string{"Sack", "Barrel", "Crate"} {
			a.says(a.steps("collect "+word+"s --as "+word), "collected: 12 rows", word+" 0 | Dock 0", "left on page 3")
		}
		require.Empty(t, a.tellings())
	})
}

// sheds has lists of 12 rows in pages of 5, whose pagers have no word that is known.
const sheds = `<body><script>
document.head.insertAdjacentHTML('beforeend', '<link rel=next href="?from=x5">');
const pagers = {
	Pair: (at) => '<button data-by=-1' + (at === 1 ? ' disabled' : '') + '>Blaenorol</button> <button data-by=1' + (at === 3 ? ' disabled' : '') + '>Nesaf</button>',
	Radio: (at) => [1, 2, 3].map((n) => '<label><input type=radio name=n data-to=' + n + (n === at ? ' checked' : '') + '>' + n + '</label>').join(''),
	Span: (at) => [1, 2, 3].map((n) => '<span data-to=' + n + (n === at ? ' class=active' : '') + '>' + n + '</span>').join(' '),
	Link: (at) => at < 3 ? '<a data-by=1 href="?from=x5">Mbele</a>' : '',
};
for (const [word, pager] of Object.entries(pagers)) {
	const box = document.body.appendChild(document.createElement('section'));
	box.innerHTML = '<h2>' + word + 's</h2><table><thead><tr><th>Name<th>Dock<tbody></table><div></div>';
	let at;
	const show = (page) => {
		at = page;
		box.querySelector('tbody').innerHTML = Array.from({length: 12}, (_, i) => '<tr><td>' + word + ' ' + i + '<td>Dock ' + i).slice(5 * at - 5, 5 * at).join('');
		box.lastChild.innerHTML = pager(at)
	};
	box.lastChild.onclick = (event) => {
		const {to, by} = event.target.dataset;
		if (to || by) { event.preventDefault(); show(to ? Number(to) : at + Number(by)) }
	};
	show(1)
}</script>`

func TestPagersOfLibrariesWithNoKnownWord(t *testing.T) {
	t.Parallel()
	onBoth(t, func(t *testing.T, d *daemon) {
		a := d.agent(t, pages{"/": sheds})
		a.open("/")
		for _, word := range []string{"Pair", "Pair", "Link", "Radio", "Span"} {
			assert.Contains(t, a.steps("collect "+word+"s"), "collected: 12 rows", word)
		}
	})
}
