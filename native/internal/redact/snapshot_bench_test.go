package redact

import (
	"fmt"
	"strings"
	"testing"
)

// BenchmarkSnapshot masks replies of 10,000 rows, with one secret and one typed password.
func BenchmarkSnapshot(b *testing.B) {
	var masker Masker
	masker.Add("PASSWORD", "correct horse battery")
	var typed Typed
	typed.Add("dummy-pw-1")
	for name, row := range map[string]string{
		"tree":     "- row: " + strings.Repeat("r%[1]dc1 | ", 8) + "\n  - button \"Delete\" [ref=e%[1]d]\n",
		"links":    "- row: Order %[1]d\n  - link \"Open\" [url=/order?number=%[1]d&sort=date] [ref=e%[1]d]\n",
		"markdown": "| " + strings.Repeat("r%[1]dc1 | ", 8) + "Delete |\n",
		"prose":    "Moss %[1]d grows slowly on the north side of stones, wherever the air stays damp: see [more](http://a.test/n?id=%[1]d).\n\n",
	} {
		var text strings.Builder
		for i := range 10_000 {
			fmt.Fprintf(&text, row, i)
		}
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(text.Len()))
			b.ReportAllocs()
			for b.Loop() {
				typed.Snapshot(masker.Mask(text.String()))
			}
		})
	}
}
