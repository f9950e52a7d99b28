package engine

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/tabdelta/tabdelta/core/internal/axtest"
)

// BenchmarkBriefBesideDefault reports how many times as long the engine takes for a look at 20,000
// elements in the brief view as in the default one: the first, and one after a change.
func BenchmarkBriefBesideDefault(b *testing.B) {
	var markup strings.Builder
	for i := range 2000 {
		fmt.Fprintf(&markup, `<tr><td><checkbox/></td><td><a url="/%d">Order %[1]d</a></td><td>paid by <b>card</b></td><td><button>Refund</button></td></tr>`, i)
	}
	for i := range 500 {
		fmt.Fprintf(&markup, `<div><h2>Part %d</h2><p>Some words of a sentence, with <a>a link</a> in it.</p></div>`, i)
	}
	whole := new(axtest.Page).Capture(`<main><p>Waiting</p><table>` + markup.String() + `</table></main>`)
	lines := strings.SplitN(whole, "\n", 3)
	patch := strings.Replace(lines[0], "1\t1\t0", "1\t2\t1", 1) + "\n" + strings.Replace(lines[1], "Waiting", "Done", 1)
	best := map[string]time.Duration{}
	for b.Loop() {
		for view, q := range map[string]Request{"default": {Interactive: true}, "brief": {Brief: true}} {
			var e Engine
			for i, kind := range []string{"first", "change"} {
				q.Seen, q.ID = q.ID, kind
				runtime.GC()
				start := time.Now()
				e.Do(q, []string{[]string{whole, patch}[i]})
				if took := time.Since(start); best[kind+view] == 0 || took < best[kind+view] {
					best[kind+view] = took
				}
			}
		}
	}
	for _, kind := range []string{"first", "change"} {
		b.ReportMetric(float64(best[kind+"default"])/1e6, kind+"-default-ms")
		b.ReportMetric(float64(best[kind+"brief"])/float64(best[kind+"default"]), kind+"-x-default")
	}
}
