package extract

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// BenchmarkLargePage parses and prints pages of 100,000 elements.
func BenchmarkLargePage(b *testing.B) {
	parts := map[string]string{
		"table": "<tr>" + strings.Repeat("<td>r%[1]dc1", 8) + "<td><button>Delete</button>",
		"articles": "<article><h2>Part %[1]d</h2>" + strings.Repeat(
			"<p>Moss %[1]d grows slowly, on the north side of stones, wherever the air stays damp. <a href='/n?id=%[1]d'>More</a> of it is below.</p>", 4) + "</article>",
	}
	for name, part := range parts {
		var markup strings.Builder
		if name == "table" {
			markup.WriteString("<table>")
		}
		for i := range 10_000 {
			fmt.Fprintf(&markup, part, i)
		}
		parse := content(b, markup.String())
		b.Run(name+"/markdown", func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, err := parse().Markdown(true)
				require.NoError(b, err)
			}
		})
		b.Run(name+"/html", func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				parse().HTML(200, 1000)
			}
		})
	}
}
