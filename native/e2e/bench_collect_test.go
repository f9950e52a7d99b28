package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/launch"
)

// timePlaywright returns how long a script takes to gather a number of rows from a page that has loaded.
// The script is the body of an async function of `page`, and returns the rows.
func timePlaywright(b *testing.B, url, script string, rows int) time.Duration {
	browser, err := launch.Find(os.Getenv("TABDELTA_BROWSER"))
	require.NoError(b, err)
	out, err := exec.CommandContext(b.Context(), "node", "testdata/playwright-race.cjs", browser, url, script).CombinedOutput()
	require.NoError(b, err, "%s", out)
	var result struct {
		MS   float64
		Rows int
	}
	require.NoError(b, json.Unmarshal(out, &result), "%s", out)
	require.Equal(b, rows, result.Rows)
	return time.Duration(result.MS * float64(time.Millisecond))
}

// timeCollect is timePlaywright for collect, on a page of the agent's site.
func timeCollect(a *agent, path string, rows int) time.Duration {
	a.steps("navigate " + a.URL + path)
	var reply string
	took := timed(func() { reply = a.do("collect", args{"max_rows": rows + 1}) })
	a.says(reply, fmt.Sprintf("collected: %d rows", rows))
	a.replies = nil
	return took
}

// racePlaywright reports collect's time on a list of some rows beside a script's, and beside its own on a list of a tenth as many.
func racePlaywright(b *testing.B, a *agent, fewPath, manyPath string, rows int, script string) {
	var few, many, playwright []time.Duration
	for b.Loop() {
		few = append(few, timeCollect(a, fewPath, rows/10))
		many = append(many, timeCollect(a, manyPath, rows))
		playwright = append(playwright, timePlaywright(b, a.URL+manyPath, script, rows))
	}
	b.ReportMetric(median(many)/1e6, "collect-ms")
	b.ReportMetric(median(many)/median(playwright), "x-playwright")
	b.ReportMetric(median(many)/median(few), "x-for-10x")
}

// servedPages are the pages /NAME/1 and on of a list with 20 rows on each.
func servedPages(site pages, name string, count int) {
	for page := 1; page <= count; page++ {
		var html strings.Builder
		html.WriteString(`<h1>Shipments</h1><table><thead><tr><th>Code<th>Port<th>Crates<th>Freight<tbody>`)
		for i := page*20 - 19; i <= page*20; i++ {
			fmt.Fprintf(&html, `<tr><td><a href=/shipment/%d>SH-%d</a><td>Port %d<td>%d<td>$%d.25`, i, 5000+i, i%13, i%40, 90+i%700)
		}
		fmt.Fprintf(&html, `</table><nav><span>Page %d of %d</span> `, page, count)
		if page > 1 {
			fmt.Fprintf(&html, `<a href=/%s/%d>Previous</a> `, name, page-1)
		}
		if page < count {
			fmt.Fprintf(&html, `<a rel=next href=/%s/%d>Next</a>`, name, page+1)
		}
		site[fmt.Sprintf("/%s/%d", name, page)] = html.String() + "</nav>"
	}
}

// BenchmarkCollectPages holds collect on 100 pages from a server beside a Playwright script that was
// written for them (target 1), and beside collect on 10 such pages (target 12).
func BenchmarkCollectPages(b *testing.B) {
	const script = `const rows = [];
		for (;;) {
			rows.push(...await page.$$eval('tbody tr', (all) => all.map((row) => [...row.cells].map((cell) => cell.innerText))));
			const next = page.locator('a[rel=next]');
			if (!await next.count()) return rows;
			await next.click();
			await page.waitForLoadState('domcontentloaded');
		}`
	site := pages{}
	servedPages(site, "few", 10)
	servedPages(site, "many", 100)
	racePlaywright(b, launched.agent(b, site), "/few/1", "/many/1", 2000, script)
}
