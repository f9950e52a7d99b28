package e2e

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// collectedText runs a collect, and returns the headers and the rows that it writes.
func collectedText(t *testing.T, a *agent, step string) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "list.csv")
	a.steps(step + " --to " + file)
	data, err := os.ReadFile(file)
	require.NoError(t, err)
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(string(data), "\ufeff"))).ReadAll()
	require.NoError(t, err)
	var lines []string
	for _, row := range rows {
		lines = append(lines, strings.Join(row, "|"))
	}
	return strings.Join(lines, " / ")
}

func TestCollectReadsWhatTheCaptureSaysOfCells(t *testing.T) {
	t.Parallel()
	const longTitle = "The oven was cold when the shift began, so that the first loaves came out two hours after their time"
	const page = `<base href="/shop/"><style>.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip: rect(0, 0, 0, 0) }</style>
		<h2>Loaves</h2><table><thead><tr><td><input type=checkbox><td>Loaf <span class=unseen>in order</span> ▲<td>Fresh<td>Left<td>State<tbody>
			<tr><td colspan=5>Dark
			<tr><td><input type=checkbox><td><a href="rye?n=1">Rye</a><br>round<td rowspan=2><input type=checkbox checked><td><input value=4><td><span title=Sold style="display:inline-block;width:9px;height:9px;background:red"></span>
			<tr><td><input type=checkbox><td>Spelt<td>9<td>Baked
			<tr class=totals-row><td><td><td><td>6.5<td></table>
		<h2>Ovens</h2><div role=grid style="position:relative;height:80px"><div role=row><span role=columnheader aria-colindex=1>Oven</span><span role=columnheader aria-colindex=2>Heat</span><span role=columnheader aria-colindex=3>Baker</span></div>
			<div role=row data-rowindex=1 style="position:absolute;top:40px"><span role=gridcell aria-colindex=1>B</span><span role=gridcell aria-colindex=3>Ida</span></div>
			<div role=row data-rowindex=0 style="position:absolute;top:20px"><span role=gridcell aria-colindex=1>A</span><span role=gridcell aria-colindex=2>220</span><span role=gridcell aria-colindex=3>Jo</span></div></div>
		<div id=host></div><script>host.attachShadow({ mode: 'open' }).innerHTML = '<table><caption>Mills</caption><tr><th>Mill<th>Town<tr><td>Old<td>Graz</table>'</script>
		<h2>Vans</h2><table><tr><th>Van<th>Load<tr><td>V-1<td id=load><div class=skeleton style="width:60px;height:9px;background:#ccc"></div></table>
		<h2>Shifts</h2><table><tr><th>Shift<th>Lead<th>State<th>Hours<tr class=row-group><td>Night<td><td><td>
			<tr><td>S-1<td style="visibility:hidden">Jo<td><span title="` + longTitle + `" style="display:inline-block;width:9px;height:9px;background:red"></span><td>8
			<tr><td>S-2<td>Ida<td><span onclick="" title="` + longTitle + `" style="display:inline-block;width:9px;height:9px;background:red;cursor:pointer"></span><td>6</table>
		<h2>Cakes</h2><ul><li><h3>Plum</h3><p>$4.00<li><h3>Pear</h3><p>$5.00<li id=cake><div class=skeleton style="width:60px;height:9px;background:#ccc"></div></ul>
		<h2>Tins</h2><div role=table><table role=none><thead><tr><th>Tin<th>Size</table><div style="max-height:90px;overflow:auto"><table role=none>
			<thead role=none><tr role=row><th role=columnheader><div style="height:0;overflow:hidden">Tin</div><th role=columnheader><div style="height:0;overflow:hidden">Size</div>
			<tbody><tr role=row><td role=cell>Round<td role=cell>24</table></div></div>
		<div id=layer hidden style="position:fixed;inset:0;background:#0005"><div style="margin:40px;background:#fff"><table><tr><th>Flour<th>Bags<tr><td>Fine<td>3</table><button>Close</button></div></div>
		<button onclick="layer.hidden = false">Stock</button>`
	onBoth(t, func(t *testing.T, d *daemon) {
		a := d.agent(t, pages{"/": page})
		a.open("/")
		a.refused("collect", args{}, `"Loaves" (2 rows)`, `"Ovens" (2 rows)`, `"Mills" (1 row)`)
		assert.Equal(t, "Loaf|Loaf url|Fresh|Left|State / Rye round|"+a.URL+"/shop/rye?n=1|true|4|Sold / Spelt||true|9|Baked", collectedText(t, a, "collect Loaves --links"))
		assert.Equal(t, "Oven|Heat|Baker / A|220|Jo / B||Ida", collectedText(t, a, `collect "css:[role=gridcell]"`))
		assert.Equal(t, "Mill|Town / Old|Graz", collectedText(t, a, "collect Mills"))
		assert.Equal(t, "Shift|Lead|State|Hours / S-1||"+longTitle+"|8 / S-2|Ida|"+longTitle+"|6", collectedText(t, a, "collect Shifts"))
		assert.Equal(t, "Tin|Size / Round|24", collectedText(t, a, "collect Tins"))
		// Each skeleton stays until after the list is first read.
		assert.Equal(t, "Van|Load / V-1|12", collectedText(t, a, `evaluate "void setTimeout(() => $('load').textContent = 12, 700)"; collect Vans`))
		assert.Contains(t, collectedText(t, a, `evaluate "void setTimeout(() => $('cake').innerHTML = '<h3>Fig</h3><p>$6.00', 700)"; collect Cakes`), "Pear|$5.00 / Fig|$6.00")
		assert.Equal(t, "Flour|Bags / Fine|3", collectedText(t, a, "click Stock; collect"))
	})
}

func TestCollectReadsTheTablesOfLibraries(t *testing.T) {
	t.Parallel()
	const loaves = `<script>const loaves = [{ key: 1, name: 'Rye', kind: 'Dark', left: 4 }, { key: 2, name: 'Total', kind: 'Light', left: 9 }, { key: 3, name: 'Bun', kind: '', left: 2 }]</script>`
	site := pages{
		"/antd": loaves + react + `<script src=/npm/dayjs/dayjs.min.js></script><script src=/npm/antd/dist/antd.min.js></script><script>
			const T = antd.Table, columns = [{ title: 'Name', dataIndex: 'name', fixed: 'left', width: 200, sorter: true },
				{ title: 'Stock', children: [{ title: 'Kind', dataIndex: 'kind', filters: [{ text: 'Dark', value: 'Dark' }], render: (kind) => kind && h(antd.Tag, null, kind) }, { title: 'Left', dataIndex: 'left' }] },
				{ render: () => h(antd.Button, null, 'Bake') }];
			render(h('div', null, h('h2', null, 'Full'), h(T, { dataSource: loaves, columns, scroll: { x: 2000, y: 400 }, rowSelection: {}, expandable: { expandedRowRender: (loaf) => 'About ' + loaf.name, defaultExpandedRowKeys: [1] },
				summary: () => h(T.Summary, { fixed: true }, h(T.Summary.Row, null, ['', '', 'All', '', 15, ''].map((text, index) => h(T.Summary.Cell, { index }, text)))) }),
				h('h2', null, 'Empty'), h(T, { dataSource: [], columns, scroll: { y: 400 } })))</script>`,
		"/virtual": loaves + react + `<script src=/npm/dayjs/dayjs.min.js></script><script src=/npm/antd/dist/antd.min.js></script><script>
			render(h(antd.Table, { virtual: true, pagination: false, scroll: { x: 600, y: 400 }, columns: ['name', 'kind', 'left'].map((title) => ({ title, dataIndex: title })), dataSource: loaves }))</script>`,
		"/mui": loaves + react + `<script src=/npm/@mui/material/umd/material-ui.production.min.js></script><script>
			const M = MaterialUI, row = (...cells) => h(M.TableRow, null, ...cells.map((cell) => h(M.TableCell, null, cell)));
			render(h(M.Table, { stickyHeader: true }, h(M.TableHead, null, row(h(M.Checkbox), h(M.TableSortLabel, { active: true }, 'Name'), 'Left', 'Fresh')),
				h(M.TableBody, null, ...loaves.flatMap((loaf) => [row(h(M.Checkbox), h(M.Chip, { label: loaf.name }), loaf.left, h(M.Switch, { checked: loaf.left > 3 })),
					h(M.TableRow, null, h(M.TableCell, { colSpan: 4 }, h(M.Collapse, { in: loaf.key === 1 }, h(M.Table, null, h(M.TableHead, null, row('Day', 'Sold')), h(M.TableBody, null, row('Monday', 3))))))]))))</script>`,
		"/ag": loaves + `<div id=grid class=ag-theme-quartz style="width:900px;height:400px"></div><script src=/npm/ag-grid-community/dist/ag-grid-community.min.js></script><script>
			agGrid.createGrid(grid, { rowData: loaves, rowSelection: { mode: 'multiRow' }, pinnedBottomRowData: [{ left: 15 }], defaultColDef: { filter: true, floatingFilter: true },
				columnDefs: [{ field: 'name', pinned: 'left' }, { headerName: 'Stock', children: [{ field: 'kind' }, { field: 'left', sort: 'asc' }] }] })</script>`,
	}
	a := launched.agent(t, site)
	a.open("/antd")
	assert.Equal(t, "Name|Stock Kind|Stock Left / Rye|Dark|4 / Total|Light|9 / Bun||2", collectedText(t, a, "collect Full"))
	a.says(a.steps("collect Empty --as none"), "collected: 0 rows")
	a.open("/virtual")
	assert.Equal(t, "name|kind|left / Rye|Dark|4 / Total|Light|9 / Bun||2", collectedText(t, a, "collect"))
	a.open("/mui")
	assert.Equal(t, "Name|Left|Fresh / Rye|4|true / Total|9|true / Bun|2|false", collectedText(t, a, "collect"))
	a.open("/ag")
	assert.Equal(t, "Name|Stock Kind|Stock Left / Bun||2 / Rye|Dark|4 / Total|Light|9", collectedText(t, a, "collect"))
}
