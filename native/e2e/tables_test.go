package e2e

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

const pinnedGrid = `<script src=/npm/ag-grid-community/dist/ag-grid-community.min.js></script><div id=box class=ag-theme-quartz style="height:330px;width:900px"></div>
	<script>const sell = ({ data }) => Object.assign(document.createElement('button'), { textContent: 'Sell', onclick: () => tell(data.loaf) });
	const grid = agGrid.createGrid($('box'), { animateRows: false, rowBuffer: 2, defaultColDef: { width: 150 },
		rowData: Array.from({ length: 60 }, (_, i) => ({ loaf: 'Loaf L' + i, shop: 'Shop S' + i, may: 100 + i, june: 200 + i })),
		columnDefs: [{ field: 'shop' }, { headerName: 'Sold', children: [{ field: 'may' }, { field: 'june' }] },
			{ headerName: 'Till', cellRenderer: sell, pinned: 'right' }, { field: 'loaf', pinned: 'left' }] })</script>`

// frozenCopies has a sheet with copies of its header, its first column and its corner; plain tables with a fixed
// column; a header that stays above its scrolling table; and two tables that only stand side by side.
const frozenCopies = `<style>table { border-spacing: 0 } td, th { width: 90px; height: 24px; padding: 0; background: #fff } .over { position: absolute; top: 0; left: 0; overflow: hidden }
	.off > *, #sheet > :first-child tr:first-child { visibility: hidden } .sizing th { height: 0 } .sizing div { height: 0; overflow: hidden }</style>
	<div role=grid id=sheet style="position:relative" onmousedown="tell(event.target.textContent + ' on top: ' + !!event.target.closest('.over'))"></div>
	<div id=fixed style="position:relative" onclick="tell(event.target.closest('tr').textContent)"></div>
	<div id=stock><div><table><thead><tr><th>Flour<th>Sacks</table></div>
		<div style="height:50px;overflow:auto"><table><thead class=sizing><tr><th><div>Flour</div><th><div>Sacks</div><tbody><tr><td>Fine<td>61<tr><td>Coarse<td>62</table></div></div>
	<div style="position:relative"><table><tr><td>Left<td>71</table><table class=over style="left:300px"><tr><td>Right<td>72</table></div>
	<script>const table = (rows, more = '') => '<table role=presentation ' + more + '>' + rows.map((cells) => '<tr role=row>' + cells.map((text) =>
		'<td tabindex=-1 role=' + (/Grain|Tons/.test(text) ? 'columnheader>' : 'gridcell>') + text).join('')).join('') + '</table>';
	const rows = [['Grain', 'Tons'], ['Emmer', 41], ['Millet', 42]], first = rows.map((cells) => cells.slice(0, 1));
	sheet.innerHTML = table(rows) + [[rows[0]], first, [first[0]]].map((copy) => table(copy, 'class=over')).join('');
	const pane = (hidden) => '<div><table><thead><tr><th>Mill<th>Gate</table></div><div><table>'.replace(hidden ? '<th>Gate' : '<th>Mill', (cell) => '<th class=off><div>' + cell.slice(4) + '</div>') +
		['Upper', 'Lower'].map((mill) => '<tr><td class=' + (hidden ? 'on' : 'off') + '><div>' + mill + '</div><td class=' + (hidden ? 'off' : 'on') + '><button>Open</button>').join('') + '</table></div>';
	fixed.innerHTML = pane(false) + '<div class=over style="width:90px"><div style="width:180px">' + pane(true) + '</div></div>'</script>`

func (a *agent) saysOnce(text string, facts ...string) {
	a.Helper()
	for _, fact := range facts {
		require.Equal(a, 1, strings.Count(text, fact), "%q in:\n%s", fact, text)
	}
}

func (a *agent) saysInOrder(text string, facts ...string) {
	a.Helper()
	rest := text
	for _, fact := range facts {
		var found bool
		_, rest, found = strings.Cut(rest, fact)
		require.True(a, found, "%q does not follow in:\n%s", fact, text)
	}
}

func TestGridsAndTrees(t *testing.T) {
	t.Parallel()
	launched.play(t, []scene{
		{
			name: "pinned columns",
			html: pinnedGrid + later(`grid.forEachNode((row) => row.setDataValue('loaf', 'Bun B' + row.id))`),
			run: func(a *agent) {
				a.steps(`expect "Loaf L2"; click Sell --in "Loaf L2"; evaluate "grid.ensureIndexVisible(30, 'top')"; expect "Loaf L31"`)
				a.leaveBriefView()
				a.do("evaluate", args{"code": "grid.ensureIndexVisible(27, 'top')"})
				a.do("expect", args{"text": "Loaf L27"})
				a.lossless()
				a.saysInOrder(a.tree(), "Loaf L27", "Shop S27", "227", "Sell", "Loaf L28", "Loaf L31", "Shop S31")
				a.saysInOrder(a.do("read", args{"selector": "#box"}), "| Loaf | Shop | Sold / May | Sold / June | Till |", "| Loaf L27 | Shop S27 | 127 | 227 | Sell |", "| Loaf L31 | Shop S31 |")
				sell := a.ref(`button "Sell"`)
				a.behindItsBack()
				a.refused("click", args{"ref": sell}, "Bun B")
				a.steps(`click Sell --in "Shop S28 | Bun B28"`)
				a.only("Loaf L2", "later", "Bun B28")
				a.leaveBriefView()
			},
		},
		{
			name: "frozen copies",
			html: frozenCopies,
			run: func(a *agent) {
				once := []string{"Grain", "Tons", "Emmer", "Millet", "Mill ", "Gate", "Upper", "Flour", "Fine"}
				text := a.do("read", args{"selector": "body"})
				a.saysOnce(text, once...)
				a.saysInOrder(text, "| Grain | Tons |\n|---|---|\n| Emmer | 41 |", "| Mill | Gate |\n|---|---|\n| Upper | Open |", "| Flour | Sacks |\n|---|---|\n| Fine | 61 |", "| Left | 71 |\n")
				a.saysOnce(a.steps("snapshot --full-snapshot"), once...)
				a.steps("click Millet; click Tons; click Open --in Lower")
				a.only("Millet on top: true", "Tons on top: true", "LowerOpen")
				a.leaveBriefView()
				a.do("evaluate", args{"code": "sheet.querySelectorAll('.over').forEach((copy) => copy.remove())"})
				a.saysOnce(a.do("read", args{"selector": "#sheet"}), "| Emmer | 41 |")
				a.lossless()
				a.says(a.tree(), "Emmer", "!Grain")
			},
		},
		{
			name: "spans, depth and rows to pick",
			html: `<table><tr><td id=shop rowspan=2>Quay<td>Rye<td><button>Bake</button><tr><td>Oat<td><button onclick="tell('baked')">Bake</button></table>
				<ul role=tree><li role=treeitem aria-expanded=true>Bread<ul role=group><li role=treeitem aria-expanded=true>Dark<ul role=group><li role=treeitem>Rugbrod</ul></ul><li role=treeitem>Cake</ul>
				<div role=tree><div role=treeitem aria-level=1>Tins</div><div role=treeitem aria-level=2>Round</div><div role=treeitem><span class=indent><i></i><i></i></span>Small</div></div>
				<table role=treegrid onclick="tell(event.target.closest('tr').cells[0].textContent)"><tr aria-level=1 aria-expanded=true tabindex=0><td>Ovens<td>2<tr aria-level=2 tabindex=-1><td>Stone<td>1</table>
				<div role=grid style="position:absolute;right:0;top:0" onclick="tell(event.target.parentNode.firstChild.textContent)"><div role=row><div role=gridcell>Caraway</div><div role=gridcell>Seed</div></div></div>
				<table role=grid><tr><td aria-selected=false onclick="tell(14)">14<td aria-selected=true>15</table>` + later(`shop.textContent = 'Mill'`),
			run: func(a *agent) {
				bake, stone, caraway := a.refs("Bake")[1], a.refs("row [level=2]")[0], a.refs("- row ")
				a.behindItsBack()
				a.refused("click", args{"ref": bake}, `"Mill"`, `"Quay"`)
				a.do("click", args{"ref": stone})
				a.do("click", args{"ref": caraway[len(caraway)-1]})
				a.click(`gridcell "14"`)
				a.says(a.steps(`click Bake --in "Oat | Mill"; snapshot --full-snapshot`), `"Dark" [expanded] [level=2]`, `"Rugbrod" [level=3]`, `"Cake" [ref`, `"Round" [level=2]`, `"Small" [level=3]`, "row [level=2]")
				a.only("later", "Stone", "Caraway", "14", "baked")
				a.leaveBriefView()
			},
		},
	})
}
