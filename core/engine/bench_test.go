package engine

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"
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
		for view, q := range map[string]Look{"default": {View: Interactive}, "brief": {View: Brief}} {
			var e Engine
			for i, kind := range []string{"first", "change"} {
				h := Header{Reader: Receipt{Seen: q.ID}}
				q.ID = kind
				runtime.GC()
				start := time.Now()
				Do(b.Context(), &e, h, q, []string{[]string{whole, patch}[i]})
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

// BenchmarkExpectations reports how many times as long the engine takes for a click by name with
// its expectations as without, where that changes one of the rows of a page.
func BenchmarkExpectations(b *testing.B) {
	for _, rows := range []int{20, 14_000} {
		var markup strings.Builder
		for i := range rows {
			fmt.Fprintf(&markup, `<tr><td><checkbox/></td><td><a url="/%d">Order %[1]d</a></td><td>Paid</td><td><button>Refund</button></td></tr>`, i)
		}
		whole := new(axtest.Page).Capture(`<main><p>Waiting</p><table>` + markup.String() + `</table></main>`)
		lines := strings.Split(whole, "\n")
		cells := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return !strings.HasSuffix(line, "'Paid") })
		for name, changed := range map[string][]string{"text": {lines[1], lines[1]}, "row": cells} {
			b.Run(fmt.Sprint(name, "/", 8*rows, "-elements"), func(b *testing.B) {
				best := map[bool]time.Duration{}
				for b.Loop() {
					for _, expects := range []bool{false, true} {
						took := timeSecondClick(b, whole, changed, expects)
						best[expects] = min(took, cmp.Or(best[expects], took))
					}
				}
				b.ReportMetric(float64(best[false])/1e6, "plain-ms")
				b.ReportMetric(float64(best[true])/float64(best[false]), "x-plain")
			})
		}
	}
}

// timeSecondClick gives each click one of the records to change. The first also lays out the page.
func timeSecondClick(b *testing.B, whole string, records []string, expects bool) (took time.Duration) {
	var e Engine
	Do(b.Context(), &e, Header{}, Look{View: Interactive, ID: "0"}, []string{whole})
	header, _, _ := strings.Cut(whole, "\n")
	capture := func(n int) string { return strings.Replace(header, "1\t1\t0", fmt.Sprintf("1\t%d\t%d", n, n-1), 1) }
	for i, word := range []string{"Sent", "Done"} {
		h := Header{Reader: Receipt{Seen: fmt.Sprint(i)}, Step: Step{ID: word, Kind: Acting}}
		runtime.GC()
		start := time.Now()
		Do(b.Context(), &e, h, checkOf(Target{Text: "Refund", In: fmt.Sprint("Order ", i)}), []string{capture(2 + 2*i)})
		h.Acted, h.Step.Expects = true, expects
		p := Do(b.Context(), &e, h, Look{View: Interactive, ID: fmt.Sprint(i + 1)}, []string{capture(3+2*i) + "\n" + strings.NewReplacer("Waiting", word, "Paid", word).Replace(records[i])})
		if took = time.Since(start); expects && (len(p.Expectations) != 1 || p.Expectations[0].Text != word) {
			b.Fatal(p.Expectations)
		}
	}
	return took
}
