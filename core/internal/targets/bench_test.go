package targets

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func repeated(count int, format string) string {
	var markup strings.Builder
	for i := range count {
		fmt.Fprintf(&markup, format, i)
	}
	return markup.String()
}

// BenchmarkFind reports how many times as long a search takes on a page of ten times the depth, the rows or the fields.
func BenchmarkFind(b *testing.B) {
	last := func(format string) func(int) string { return func(n int) string { return fmt.Sprintf(format, n-2) } }
	for name, c := range map[string]struct {
		size     int
		page     func(n int) string
		name, in func(n int) string
	}{
		"depth": {90, func(n int) string {
			return repeated(n, `<div>Card %dx <button>Add</button>`) + strings.Repeat("</div>", n)
		}, nil, last("Card %dx")},
		"boxes": {90, func(n int) string {
			return repeated(n, `<span>Card %dx <button>Add</button>`) + strings.Repeat("</span>", n)
		}, nil, last("Card %dx")},
		"rows": {1000, func(n int) string {
			return "<table>" + repeated(n, `<tr><td>Order %d</td><td>Ana</td><td><button>Add</button></td></tr>`) + "</table>"
		}, nil, last("Order %d")},
		"cards": {1000, func(n int) string { return repeated(n, `<div><p>Order %d</p><p>Ana</p><button>Add</button></div>`) }, nil, last("Order %d")},
		"flat": {200, func(n int) string {
			return "<div>" + repeated(n, `<span>Order %d</span><button>Add</button>`) + "</div>"
		}, nil, last("Order %d")},
		"fields": {200, func(n int) string { return repeated(n, `<span>Field %d</span><input/>`) }, last("Field %d"), nil},
	} {
		b.Run(name, func(b *testing.B) {
			var least [2]time.Duration
			for i, size := range []int{c.size, 10 * c.size} {
				root, q := pageOf(c.page(size)), Query{Name: "Add"}
				if c.name != nil {
					q = Query{Name: c.name(size), Use: Write}
				} else {
					q.In = c.in(size)
				}
				least[i] = time.Hour
				for range max(b.N, 20) {
					start := time.Now()
					found := Find(b.Context(), root, q)
					least[i] = min(least[i], time.Since(start))
					require.NotEmpty(b, found.Matches)
				}
			}
			b.ReportMetric(float64(least[1])/float64(least[0]), "times-at-10x")
			b.ReportMetric(float64(least[1]), "ns/op")
		})
	}
}

// BenchmarkName names a button among 20,000 twins, and one that has none, on a page of 100,000 elements.
func BenchmarkName(b *testing.B) {
	rows := repeated(20_000, `<tr><td>Order %d</td><td>Ana</td><td><button id="row%[1]d">Add</button></td></tr>`)
	root := pageOf(`<button id="single">Save</button><table>` + rows + `</table>`)
	for _, id := range []string{"row9000", "single"} {
		place := placeOf(root, id)
		b.Run(id, func(b *testing.B) {
			for b.Loop() {
				Name(b.Context(), place, Query{}, nil)
			}
		})
	}
}
