package e2e

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

const crateCount = 150

// crates gives a page its records. Those from 40 to 99 are equal, unless DISTINCT is defined.
// spaced draws some of them between spacers, and load adds the next 50 to a table.
const crates = `<style>body { margin: 0 } table { border-spacing: 0 } td { height: 40px; padding: 0 9px } .box { height: 400px; overflow: auto }</style><h1>Crates</h1><script>
	const COUNT = 150, crate = (i) => {
		const n = i >= 40 && i < 100 && !window.DISTINCT ? 40 : i;
		return { crate: 'Crate ' + n, dock: 'Dock ' + n % 7, weight: 100 + n + ' kg' } };
	const all = Array.from({ length: COUNT }, (_, i) => crate(i)), tr = (row) => '<tr><td>' + Object.values(row).join('<td>');
	const card = (row) => '<b>' + row.crate + '</b> <div class=dock>' + row.dock + '</div> <div class=weight>' + row.weight + '</div>';
	const inView = (top, height, row = 40) => [Math.max(0, Math.floor(top / row) - 2), Math.min(COUNT, Math.ceil((top + height) / row) + 2)];
	const spaced = ([from, to]) => '<tr style="height:' + from * 40 + 'px"></tr>' + all.slice(from, to).map(tr).join('') + '<tr style="height:' + (COUNT - to) * 40 + 'px"></tr>';
	let loaded = 0, busy = false;
	const add = () => $('rows').insertAdjacentHTML('beforeend', all.slice(loaded, loaded += 50).map(tr).join(''));
	async function load(url = '/api') {
		if (busy || loaded >= COUNT) return;
		busy = true;
		if ((await fetch(url)).ok) add();
		busy = false }
	const atEnd = () => scrollY + innerHeight >= document.documentElement.scrollHeight - 5</script>`

const (
	crateTable = `<table><thead><tr><th>Crate<th>Dock<th>Weight<tbody id=rows></table>`
	tallFooter = `<footer style="height:2500px">The harbour office</footer>`
	agGrid     = `<script src=/npm/ag-grid-community/dist/ag-grid-community.min.js></script><div id=box class=ag-theme-quartz style="height:560px;width:520px"></div>`
	antdReact  = `<div id=root></div><script src=/npm/react/umd/react.production.min.js></script><script src=/npm/react-dom/umd/react-dom.production.min.js></script>
		<script src=/npm/dayjs/dayjs.min.js></script><script src=/npm/antd/dist/antd.min.js></script>`
)

// scrolledList is a page that holds all the crates, or else fails with a cause.
type scrolledList struct {
	name, html string
	distinct   bool
	// after is a script that must give true in the end.
	after, cause string
}

func collectScrolled(t *testing.T, d *daemon, lists []scrolledList) {
	site := pages{}
	for i, l := range lists {
		site[fmt.Sprint("/", i)] = fmt.Sprintf("<script>window.DISTINCT = %v</script>", l.distinct) + crates + l.html
	}
	site["/framed"] = crates + windowedBox
	a := d.agent(t, site)
	for i, l := range lists {
		t.Run(l.name, func(t *testing.T) {
			a.TB = t
			file := filepath.Join(t.TempDir(), "crates.csv")
			a.steps(fmt.Sprint("navigate ", a.URL, "/", i))
			if l.cause != "" {
				a.refused("collect", args{"to": file}, "incomplete:", l.cause)
				require.NoFileExists(t, file)
				return
			}
			a.do("collect", args{"to": file})
			text, err := os.ReadFile(file)
			require.NoError(t, err)
			got, err := csv.NewReader(strings.NewReader(string(text))).ReadAll()
			require.NoError(t, err)
			require.Equal(t, crateCount, len(got)-1)
			for i, want := range crateRows(l.distinct) {
				require.Equal(t, want, got[i+1], "row %d", i)
			}
			if l.after != "" {
				a.says(a.do("evaluate", args{"code": l.after}), "true")
			}
		})
	}
}

func crateRows(distinct bool) (rows [][]string) {
	for n := range crateCount {
		if n >= 40 && n < 100 && !distinct {
			n = 40
		}
		rows = append(rows, []string{fmt.Sprint("Crate ", n), fmt.Sprint("Dock ", n%7), fmt.Sprint(100+n, " kg")})
	}
	return rows
}

const windowedBox = `<div id=box class=box style="scroll-behavior:smooth">` + crateTable + `</div>
	<script>(box.onscroll = () => rows.innerHTML = spaced(inView(box.scrollTop, 400)))()</script>`

func TestScrolledLists(t *testing.T) {
	t.Parallel()
	alwaysOnBoth(t, func(t *testing.T, d *daemon) {
		collectScrolled(t, d, []scrolledList{
			{
				name: "a grid with virtual rows",
				html: agGrid + `<script>agGrid.createGrid(box, { rowData: all, rowHeight: 20, rowBuffer: 40, columnDefs: ['crate', 'dock', 'weight'].map((field) => ({ field, width: 150 })) })</script>`,
			},
			{
				name: "a sentinel above a long footer",
				html: crateTable + `<div id=end></div>` + tallFooter + `<script>add(); new IntersectionObserver(([e]) => e.isIntersecting && load()).observe(end)</script>`,
			},
		})
	})
}

func TestManyKindsOfScrolledLists(t *testing.T) {
	t.Parallel()
	const placed = `<div id=box class=box><div id=sizer style="position:relative;height:9000px"></div></div>`
	onBoth(t, func(t *testing.T, d *daemon) {
		collectScrolled(t, d, []scrolledList{
			{
				name: "a grid with virtual rows and columns, from its middle", after: "grid.getVerticalPixelRange().top === 2000",
				html: agGrid + `<script>const grid = agGrid.createGrid(box, { rowData: all, rowHeight: 20, onFirstDataRendered: () => grid.ensureIndexVisible(100, 'top'),
					columnDefs: [{ field: 'crate', pinned: 'left', width: 120 }, { field: 'dock', width: 700 }, { field: 'weight', width: 300 }] })</script>`,
			},
			{name: "spacers in a box that scrolls smoothly", html: windowedBox, after: "box.scrollTop === 0"},
			{name: "in a frame of another site, below the fold", html: `<div style="height:1500px"></div><iframe src=ELSEWHERE/framed width=600 height=520></iframe>`},
			{
				name: "scrolled by the window, under a tall picture",
				html: `<canvas width=100 height=900></canvas>` + crateTable + tallFooter +
					`<script>(onscroll = () => rows.innerHTML = spaced(inView(Math.min(5800, Math.max(0, scrollY - 1000)), innerHeight)))()</script>`,
			},
			{
				name: "drawn after a debounce, with snapping",
				html: `<style>tr { scroll-snap-align: start }</style><div id=box class=box style="scroll-snap-type:y proximity;overflow-anchor:none">` + crateTable + `</div><script>let timer;
					const draw = () => rows.innerHTML = spaced(inView(box.scrollTop, 400)); draw(); box.onscroll = () => { clearTimeout(timer); timer = setTimeout(draw, 80) }</script>`,
			},
			{
				name: "rows that are reused between spacers, which scroll anchoring follows", after: "box.scrollTop === 0",
				html: `<div id=box class=box>` + crateTable + `</div><script>rows.innerHTML = spaced([0, 15]);
					box.onscroll = () => {
						const from = Math.min(inView(box.scrollTop, 400)[0], COUNT - 15), [above, ...drawn] = rows.rows, below = drawn.pop();
						drawn.forEach((row, i) => Object.values(all[from + i]).forEach((text, c) => row.cells[c].textContent = text));
						above.style.height = from * 40 + 'px';
						below.style.height = (COUNT - 15 - from) * 40 + 'px' }</script>`,
			},
			{
				name: "cards that are reused in any order",
				html: placed + `<script>const pool = Array.from({ length: 16 }, () => sizer.appendChild(document.createElement('div')));
					(box.onscroll = () => {
						const [from, to] = inView(box.scrollTop, 400, 60);
						for (const el of pool) el.style = 'position:absolute;height:60px;width:300px;transform:translateY(-9999px)';
						for (let i = from; i < to; i++) Object.assign(pool[i * 5 % 16], { innerHTML: card(all[i]) }).style.transform = 'translateY(' + i * 60 + 'px)' })()</script>`,
			},
			{
				name: "cards that are measured as they come",
				html: placed + `<script>const heights = all.map(() => 60), topOf = (i) => heights.slice(0, i).reduce((a, b) => a + b, 0);
					(box.onscroll = () => {
						const first = heights.findIndex((_, i) => topOf(i + 1) > box.scrollTop), drawn = [];
						for (let i = Math.max(0, first - 1); i < COUNT && topOf(i) < box.scrollTop + 460; i++) heights[i] = 60 + i * 37 % 50, drawn.push(i);
						sizer.style.height = topOf(COUNT) + 'px';
						sizer.innerHTML = drawn.map((i) => '<div style="position:absolute;top:' + topOf(i) + 'px;height:' + heights[i] + 'px">' + card(all[i]) + '</div>').join('') })()</script>`,
			},
			{
				name: "moved only by the wheel", distinct: true,
				html: `<div id=box style="height:400px;overflow:hidden">` + crateTable + `</div><script>let y = 0;
					const draw = () => { const from = Math.floor(y / 40); rows.innerHTML = all.slice(from, from + 11).map(tr).join('') };
					draw(); box.addEventListener('wheel', (e) => { e.preventDefault(); y = Math.max(0, Math.min(5640, y + e.deltaY)); draw() })</script>`,
			},
			{
				name: "antd's virtual table",
				html: antdReact + `<script>ReactDOM.createRoot(root).render(React.createElement(antd.Table, { virtual: true, pagination: false, scroll: { x: 600, y: 400 },
					dataSource: all.map((row, key) => ({ ...row, key })), columns: ['crate', 'dock', 'weight'].map((name) => ({ title: name, dataIndex: name, width: 200 })) }))</script>`,
			},
			{
				name: "a grid from right to left that fetches its blocks",
				html: agGrid + `<script>agGrid.createGrid(box, { enableRtl: true, rowModelType: 'infinite', cacheBlockSize: 40, rowHeight: 30,
					datasource: { getRows: (p) => fetch('/api?after=100ms').then(() => p.successCallback(all.slice(p.startRow, p.endRow), p.endRow >= COUNT ? COUNT : -1)) },
					columnDefs: [{ field: 'crate', width: 400 }, { field: 'dock', width: 700 }, { field: 'weight', width: 300 }] })</script>`,
			},
			{name: "a slow server and no spinner", html: crateTable + `<script>add(); add(); onscroll = () => atEnd() && load('/api?after=2600ms')</script>`},
			{
				name: "a listener that is throttled",
				html: crateTable + `<script>add(); let last = -1e9; onscroll = () => { if (Date.now() - last > 500) last = Date.now(), atEnd() && load() }</script>`,
			},
			{name: "a long timer", html: crateTable + `<script>add(); add(); onscroll = () => { if (atEnd() && !busy) busy = true, setTimeout(add, 3000) }</script>`},
			{name: "a poll with no listener", html: crateTable + `<script>add(); setInterval(() => atEnd() && load(), 500)</script>`},
			{name: "a timer that sets itself anew", html: crateTable + `<script>add(); (function poll() { if (atEnd()) load(); setTimeout(poll, 300) })()</script>`},
			{name: "a poll", html: crateTable + `<script>add(); let moved; addEventListener('scroll', () => moved = true); setInterval(() => moved && atEnd() && load(), 200)</script>`},
			{
				name: "a feed that drops its top rows",
				html: `<div id=box class=box>` + crateTable + `</div><script>add(); box.onscroll = async () => {
					if (box.scrollTop + 405 > box.scrollHeight) await load();
					while (rows.rows.length > 70) rows.rows[0].remove() }</script>`,
			},
			{
				name: "a history that loads upward",
				html: `<div id=box class=box style="display:flex;flex-direction:column-reverse"><div>` + crateTable + `</div></div><script>let from = COUNT;
					const earlier = () => rows.insertAdjacentHTML('afterbegin', all.slice(from -= 50, from + 50).map(tr).join(''));
					earlier(); box.onscroll = async () => { if (!busy && from && 405 - box.scrollTop > box.scrollHeight) busy = true, await fetch('/api'), earlier(), busy = false }</script>`,
			},
			{name: "a batch that fails", html: crateTable + `<script>add(); onscroll = () => atEnd() && load(loaded < 100 ? '/api' : '/missing')</script>`, cause: "404"},
			{
				name: "rows that are never drawn", cause: "after row 120",
				html: `<div id=box class=box>` + crateTable + `</div><script>(box.onscroll = () => {
					const [from, to] = inView(box.scrollTop, 400); rows.innerHTML = spaced([Math.min(from, 115), Math.min(to, 120)]) })()</script>`,
			},
		})
	})
}
