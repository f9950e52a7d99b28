package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestQueryAsksWhatWasCollected(t *testing.T) {
	t.Parallel()
	site := pages{"/": `<table><thead><tr><th>Shop<th>Net total<th>Weight<tbody>
		<tr><td>Öl &amp; Co<td>1.200,10&nbsp;€<td>1,200
		<tr><td>Öl &amp; Co<td>0,20&nbsp;€<td>3,400
		<tr><td>=Ben<td>−5,00&nbsp;€<td>2,500</table>`}
	onBoth(t, func(t *testing.T, d *daemon) {
		a, other := d.agent(t, site), d.agent(t, site)
		a.says(a.steps("navigate "+a.URL+`; collect --as sales; query "select sum(net_total) from sales where shop like 'öl%'"`), "rows: 1\n| sum(net_total)\n| 1200.3")
		a.refused("do", args{"steps": `query "select avg(weight) from sales"`}, `"1,200" can be read in two ways`)
		other.refused("do", args{"steps": `query "select * from sales"`}, "no tables yet")

		file := filepath.Join(t.TempDir(), "least.csv")
		a.says(a.steps(`query "select shop, min(net_total) as least from sales" --to `+file), "saved: ", "!Ben")
		written, err := os.ReadFile(file)
		require.NoError(t, err)
		require.Equal(t, "\ufeffshop,least\r\n'=Ben,-5\r\n", string(written))
	})
}
