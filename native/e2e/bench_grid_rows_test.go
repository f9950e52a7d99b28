package e2e

import (
	"fmt"
	"testing"
)

// shipmentGrid is an AG Grid with the library's defaults, and with rows of a given height.
func shipmentGrid(rows, rowHeight, rowBuffer int) string {
	return fmt.Sprintf(`<h1>Shipments</h1><script src=/npm/ag-grid-community/dist/ag-grid-community.min.js></script>
		<div id=box class=ag-theme-quartz style="height:560px;width:900px"></div><script>agGrid.createGrid(box, { rowHeight: %d, rowBuffer: %d,
		columnDefs: ['code', 'port', 'crates', 'freight'].map((field) => ({ field })),
		rowData: Array.from({ length: %d }, (_, i) => ({ code: 'SH-' + (5000 + i), port: 'Port ' + i %% 13, crates: i %% 40, freight: '$' + (90 + i %% 700) + '.25' })) })</script>`,
		rowHeight, rowBuffer, rows)
}

// BenchmarkCollectGrid holds collect on 10,000 rows of a virtual AG Grid beside a Playwright script that
// was written for it (target 1), and beside collect on 1,000 such rows (target 12).
func BenchmarkCollectGrid(b *testing.B) {
	const script = `const rows = new Map();
		await page.waitForSelector('.ag-row');
		for (let end = false; !end;) {
			const drawn = await page.$$eval('.ag-center-cols-container .ag-row', (all) => all.map((row) => [row.getAttribute('row-index'), [...row.children].map((cell) => cell.textContent)]));
			for (const [index, cells] of drawn) rows.set(index, cells);
			const lastInView = await page.$eval('.ag-body-viewport', (box) => {
				box.scrollTop += box.clientHeight;
				return Math.min(9999, Math.floor((box.scrollTop + box.clientHeight) / 42) + 10);
			});
			await page.waitForFunction((index) => document.querySelector('.ag-center-cols-container [row-index="' + index + '"]')?.children.length === 4, lastInView);
			end = rows.size === 10000;
		}
		return [...rows.values()];`
	a := launched.agent(b, pages{"/few": shipmentGrid(1000, 42, 10), "/many": shipmentGrid(10_000, 42, 10)})
	racePlaywright(b, a, "/few", "/many", 10_000, script)
}
