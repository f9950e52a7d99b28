package engine

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
	"weak"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/core/internal/axtest"
)

var views = map[string]View{"default": Interactive, "outline": Outline, "brief": Brief}

// recorder asks what the daemon asks while it records, for one reader in one view.
type recorder struct {
	engine         Engine
	view           View
	seen           string
	calls, nextRef int
}

func (r *recorder) header() Header {
	return Header{Reader: Receipt{Name: "agent", Seen: r.seen}, NextRef: r.nextRef, Batch: fmt.Sprint(r.calls)}
}

// look ends a call. With a kind, it tells the effect of that call's action.
func (r *recorder) look(kind ActionKind, capture string) Response[Shown] {
	h, q := r.header(), Look{View: r.view, ID: fmt.Sprint("reply ", r.calls)}
	if kind != "" {
		h.Acted, h.Step = true, Step{ID: fmt.Sprint(r.calls), Kind: kind, Expects: true}
	}
	p := Do(context.Background(), &r.engine, h, q, []string{capture})
	r.seen, r.nextRef = q.ID, p.NextRef
	r.calls++
	return p
}

func (r *recorder) check(target, in, capture string) Response[[]Element] {
	h := r.header()
	h.Step = Step{ID: fmt.Sprint(r.calls), Kind: Acting}
	p := Do(context.Background(), &r.engine, h, Check{Targets: []Target{{Text: target, In: in}}, Durable: true}, []string{capture})
	r.nextRef = p.NextRef
	return p
}

// A whole capture rebuilds every element, so nothing that was kept of an earlier version serves its engine.
func TestPatchesAnswerAsWholeCapturesDo(t *testing.T) {
	for seed := range 3 {
		for name, view := range views {
			page, random := axtest.NewChanging(seed), rand.New(rand.NewPCG(uint64(seed), 1))
			var captures axtest.Page
			patched, afresh := recorder{view: view}, recorder{view: view}
			for step := range 12 {
				markup, kind := page.Markup(), []ActionKind{Acting, Acting, ""}[step%3]
				whole := captures.Capture(markup)
				require.Equal(t, afresh.look(kind, whole), patched.look(kind, captures.Next(markup)), "look: seed %d, %s, step %d", seed, name, step)
				target, in := randomTarget(random, patched.nextRef)
				require.Equal(t, afresh.check(target, in, whole), patched.check(target, in, captures.Next(markup)), "check: seed %d, %s, step %d", seed, name, step)
				page.Change()
			}
		}
	}
}

func randomTarget(random *rand.Rand, refs int) (target, in string) {
	word := func() string { return axtest.Words[random.IntN(len(axtest.Words))] }
	switch random.IntN(5) {
	case 0:
		return word(), ""
	case 1:
		return word(), word()
	case 2:
		return "Delete", fmt.Sprint("Order ", random.IntN(refs/2+1))
	}
	return fmt.Sprint("e", 1+random.IntN(refs)), ""
}

func TestThePageBeforeIsLetGo(t *testing.T) {
	for name, view := range views {
		r, capture := recorder{view: view}, new(axtest.Page).Capture(axtest.NewChanging(1).Markup())
		r.look(Going, capture)
		r.check("e1", "", capture)
		before := weak.Make(r.engine.tabs[""].now.root)
		r.look(Acting, "2"+capture[1:])
		runtime.GC()
		require.True(t, before.Value() == nil, name)
		runtime.KeepAlive(&r)
	}
}

func TestAHugePageGoesBeforeTheNextIsRead(t *testing.T) {
	r := recorder{view: views["default"]}
	r.look(Going, new(axtest.Page).Capture("<main>"+strings.Repeat("<p/>", hugePage+1)+"</main>"))
	before := weak.Make(r.engine.tabs[""].now.root)
	next := "2" + new(axtest.Page).Capture("<main><h1>Next</h1></main>")[1:]
	r.engine.dropHugePage("", next)
	runtime.GC()
	require.True(t, before.Value() == nil)
	require.Contains(t, Do(t.Context(), &r.engine, Header{Acted: true, Step: Step{ID: "next", Expects: true}}, Look{}, []string{next}).Result.Text, "Next")
}

// longLists are the rows of pages with about 100,000 elements.
var longLists = map[string]struct{ list, row string }{
	"ledger": {"table", `<tr key="KEY"><td>rNc0</td><td>rNc1</td><td>rNc2</td><td>rNc3</td><td>rNc4</td><td>rNc5</td><td>rNc6</td><td>rNc7 Unpaid</td><td><button>Delete</button></td></tr>`},
	"mail":   {"table", `<tr key="KEY"><td><checkbox/></td><td><button name="Star"/></td><td><a url="/from/N">rNc0</a></td><td><a url="/mail/N">Invoice N</a> Unpaid</td><td><button>Delete</button></td></tr>`},
	"cards":  {"div", `<div key="KEY"><checkbox/><button hint="star"/><p><a url="/from/N">rNc0</a></p><p><a url="/mail/N">Invoice N</a></p><p>Unpaid</p><p><button>Delete</button></p></div>`},
}

// timedCall is a load, a look or a click, with the captures of its requests.
type timedCall struct{ name, target, in, before, after string }

// callsOn returns a load of a long list, and then each kind of call a few times.
func callsOn(list, template string) []timedCall {
	row := func(n int, key string) string {
		return strings.NewReplacer("N", fmt.Sprint(n), "KEY", fmt.Sprint(key, n)).Replace(template)
	}
	rows := make([]string, 10_000)
	for n := range rows {
		rows[n] = row(n, "row")
	}
	var page axtest.Page
	edition, seq := 0, 0
	numbered := func(records string) string {
		seq++
		return fmt.Sprintf("1\t%d\t%d\t800\t600\t0\t0\thttp://a.test/\t\t\t0\t0%s", seq, seq-1, records)
	}
	changes := func() string {
		capture := page.Next(fmt.Sprintf("<div><div><button>Revise</button> <span>Edition %d</span></div><%s>%s</%[2]s></div>", edition, list, strings.Join(rows, "")))
		return numbered(capture[strings.IndexByte(capture, '\n'):])
	}
	calls := []timedCall{{name: "load", after: changes()}}
	click := func(name, target, in string, change func()) {
		change()
		calls = append(calls, timedCall{name, target, in, numbered(""), changes()})
	}
	refsInRow := strings.Count(template, "<button") + strings.Count(template, "<a ") + strings.Count(template, "<checkbox")
	for n := 77; n < 9000; n += 4000 {
		edit := func(n int) { rows[n] = strings.Replace(rows[n], "Unpaid", "Settled", 1) }
		ref := func(n int) string { return fmt.Sprint("e", 1+(n+1)*refsInRow) }
		calls = append(calls, timedCall{name: "look", after: numbered("")})
		click("outside", "e1", "", func() { edition++ })
		click("edit", ref(n), "", func() { edit(n) })
		click("named", "Delete", fmt.Sprintf("r%dc0", n+1), func() { rows[n+1] = "" })
		click("remove", ref(n+2), "", func() { rows[n+2] = "" })
		click("add", "Revise", "", func() { rows[n+2] = row(n+10_000, "row") })
		click("redraw", ref(n+3), "", func() { rows[n+3] = row(n+3, "again") })
		click("both", ref(n+4), "", func() { rows[n+4], edition = "", edition+1 })
	}
	return calls
}

// BenchmarkLongLists reports the least milliseconds that the engine takes for each kind of call on
// a list of 10,000 rows, and the megabytes that it keeps.
func BenchmarkLongLists(b *testing.B) {
	for page, markup := range longLists {
		b.Run(page, func(b *testing.B) {
			calls := callsOn(markup.list, markup.row)
			for name, view := range views {
				b.Run(name, func(b *testing.B) { timeCalls(b, view, calls) })
			}
		})
	}
}

func timeCalls(b *testing.B, view View, calls []timedCall) {
	best := map[string]time.Duration{}
	for b.Loop() {
		empty, r := heapBytes(), recorder{view: view}
		for _, c := range calls {
			kind := map[string]ActionKind{"load": Going}[c.name]
			start := time.Now()
			if c.target != "" {
				kind = Acting
				require.Len(b, r.check(c.target, c.in, c.before).Result, 1, c.name)
			}
			p := r.look(kind, c.after)
			took := time.Since(start)
			best[c.name] = min(took, cmp.Or(best[c.name], took))
			require.True(b, slices.Contains([]Kind{Snapshot, Diff, Same}, p.Result.Kind), p.Failure)
		}
		b.ReportMetric(float64(heapBytes()-empty)/1e6, "kept-MB")
		runtime.KeepAlive(&r)
	}
	for name, took := range best {
		b.ReportMetric(float64(took)/1e6, name+"-ms")
	}
}

func heapBytes() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}
