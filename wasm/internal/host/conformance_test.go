package host

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta"
	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/engine"
)

// twins runs every call on the native engine and on the very bytes that the extension ships.
type twins struct {
	testing.TB
	native engine.Engine
	wasm   *Module
	calls  int
	// seen and nextRef are what a host would pass on.
	seen    string
	nextRef int
}

func load(t testing.TB) *twins {
	shipped, err := tabdelta.Files.ReadFile("extension/wasm/core.wasm")
	require.NoError(t, err, "build it with make")
	require.Less(t, len(shipped), 9_000_000, "the module has grown; find out which import did it (fmt alone adds 0.3 MB)")
	m, err := Load(t.Context(), shipped)
	require.NoError(t, err)
	t.Cleanup(func() { _ = m.Close(t.Context()) })
	return &twins{TB: t, wasm: m}
}

func input[R any](w *twins, h engine.Header, op engine.Operation[R], capture string) string {
	w.calls++
	if look, isLook := any(op).(engine.Look); isLook {
		look.ID = fmt.Sprint(w.calls)
		op = any(look).(engine.Operation[R])
	}
	h.Reader.Seen, h.NextRef = w.seen, w.nextRef
	return string(engine.Encode(h, op)) + "\x00" + capture
}

func call[R any](w *twins, input string) (p engine.Response[R]) {
	w.Helper()
	got, err := w.wasm.Call(w.Context(), input)
	require.NoError(w, err)
	require.Equal(w, string(w.native.Call(w.Context(), input)), string(got))
	require.NoError(w, json.Unmarshal(got, &p))
	w.nextRef = max(w.nextRef, p.NextRef)
	if shown, isLook := any(p.Result).(engine.Shown); isLook && shown.Kind != 0 {
		w.seen = fmt.Sprint(w.calls)
	}
	return p
}

func ask[R any](w *twins, h engine.Header, op engine.Operation[R], capture string) engine.Response[R] {
	w.Helper()
	return call[R](w, input(w, h, op, capture))
}

// outcome says in a word how a request has ended.
func outcome[R any](p engine.Response[R]) string {
	shown, isLook := any(p.Result).(engine.Shown)
	switch {
	case p.Refusal != nil:
		return "refused"
	case p.Failure != "" || p.Stale:
		return "failed"
	case isLook:
		return map[engine.Kind]string{engine.Snapshot: "snapshot", engine.Diff: "diff", engine.Same: "same", engine.Found: "found"}[shown.Kind]
	}
	return "done"
}

// element is a page that a test can change, and capture as the page script does.
type element struct {
	id, flags         int
	role, name, value string
	kids              []*element
}

var fields = strings.NewReplacer(`\`, `\\`, "\t", `\t`, "\n", `\n`)

func (e *element) capture(doc int) string {
	var b strings.Builder
	fmt.Fprintf(&b, "%d\t1\t0\t800\t600\t0\t0\thttp://a.test/\tA\t\t1\t2\t0", doc)
	for _, el := range e.all() {
		fmt.Fprintf(&b, "\ne\t%d\t%d\t%s\t%s\t\t0\t'%s", el.id, el.flags, el.role, fields.Replace(el.name), fields.Replace(el.value))
		for _, kid := range el.kids {
			fmt.Fprint(&b, "\t", kid.id)
		}
	}
	return b.String()
}

func (e *element) all() []*element {
	list := []*element{e}
	for _, kid := range e.kids {
		list = append(list, kid.all()...)
	}
	return list
}

// fromSnapshot makes a page of a saved snapshot.
func fromSnapshot(t *testing.T, path string) *element {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	text, err := core.Apply(core.File{Name: path, Data: data})
	require.NoError(t, err)
	open := []*element{{}}
	for i, m := range regexp.MustCompile(`(?m)^( *)- ([a-z]+)(.*?)( \[ref=\w+\])?(?:: (.*))?$`).FindAllStringSubmatch(text, -1) {
		e := &element{id: i + 1, role: m[2], name: m[3], value: m[5]}
		if m[4] != "" && m[3] != "" {
			e.flags = 8
		}
		open = append(open[:len(m[1])/2+1], e)
		open[len(open)-2].kids = append(open[len(open)-2].kids, e)
	}
	return open[0]
}

func TestGoldenCases(t *testing.T) {
	const snapshot, diff, same = engine.Snapshot, engine.Diff, engine.Same
	views := [...]engine.Look{{}, {View: engine.Interactive}, {Classic: true}}
	// The kind of the second reply in each view. Most of "own" changes, so its
	// diff gives way to a snapshot.
	kinds := map[string][len(views)]engine.Kind{
		"escapes":       {diff, diff, diff},
		"no-refs":       {diff, diff, diff},
		"option":        {diff, diff, diff},
		"own":           {snapshot, diff, snapshot},
		"placeholder":   {same, same, same},
		"quotes":        {diff, diff, diff},
		"renumbered":    {same, same, same},
		"reorder":       {diff, diff, diff},
		"shifted":       {diff, diff, diff},
		"single-quoted": {diff, diff, diff},
		"target":        {diff, diff, diff},
		"text":          {diff, diff, diff},
		"unchecked":     {diff, diff, diff},
	}
	paths, err := filepath.Glob("../../../core/testdata/pairs/*.before")
	require.NoError(t, err)
	require.Len(t, paths, len(kinds))
	w := load(t)
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), ".before")
		before, after := fromSnapshot(t, path).capture(1), fromSnapshot(t, strings.TrimSuffix(path, "before")+"after").capture(1)
		for i, q := range views {
			h := engine.Header{Tab: fmt.Sprint(name, i)}
			first, second := ask(w, h, q, before).Result, ask(w, h, q, after).Result
			require.Equal(t, snapshot, first.Kind, h.Tab)
			require.Equal(t, kinds[name][i], second.Kind, "%s: %s", h.Tab, second.Text)
			if q.Classic {
				continue // Apply reads only the compact format.
			}
			q.Full = true
			require.Equal(t, apply(t, ask(w, h, q, after).Result), apply(t, first, second), h.Tab)
		}
	}
}

func apply(t *testing.T, replies ...engine.Shown) string {
	var files []core.File
	for _, p := range replies {
		files = append(files, core.File{Name: "reply", Data: []byte(p.Text)})
	}
	tree, err := core.Apply(files...)
	require.NoError(t, err)
	return tree
}

type shuffler struct {
	*rand.Rand
	root   *element
	lastID int
}

func newShuffler(seed uint64, size int) *shuffler {
	s := &shuffler{Rand: rand.New(rand.NewPCG(seed, 0)), root: &element{}}
	for range size {
		s.root.kids = append(s.root.kids, s.element(2))
	}
	return s
}

func (s *shuffler) text() string {
	return []string{"Ana", "Ben", "", "a \"b\"\n- c", "雨\u2028", "\xff", fmt.Sprint("Order ", s.IntN(999))}[s.IntN(7)]
}

func (s *shuffler) element(depth int) *element {
	s.lastID++
	e := &element{id: s.lastID, role: []string{"", "listitem", "row", "button", "link", "heading"}[s.IntN(6)], value: s.text()}
	if e.role == "button" || e.role == "link" {
		e.flags, e.name = 8, s.text()
	}
	for range s.IntN(3) * depth {
		e.kids = append(e.kids, s.element(depth-1))
	}
	return e
}

// change keeps the page at about its size.
func (s *shuffler) change() {
	kids, all := s.root.kids, s.root.all()
	i, j := s.IntN(len(kids)), s.IntN(len(kids))
	switch s.IntN(4) {
	case 0:
		kids[i] = s.element(2)
	case 1:
		kids[i], kids[j] = kids[j], kids[i]
	case 2:
		all[s.IntN(len(all))].value = s.text()
	default: // a redraw
		for _, e := range kids[i].all() {
			s.lastID++
			e.id = s.lastID
		}
	}
}

// header sets at random the fields that batches and scripts use.
func (s *shuffler) header() engine.Header {
	return engine.Header{
		Batch: []string{"", "a", "a", "a", "b"}[s.IntN(5)], Acted: s.IntN(2) == 0,
		Reader: engine.Receipt{Unread: s.IntN(4) == 0}, Peer: engine.Receipt{Unread: s.IntN(4) == 0},
	}
}

// askOrCut sends a request, and one time in five only its beginning.
func askOrCut[R any](w *twins, s *shuffler, op engine.Operation[R], capture string) string {
	text := input(w, s.header(), op, capture)
	if s.IntN(5) == 0 {
		text = text[:s.IntN(len(text)/10)]
	}
	return outcome(call[R](w, text))
}

func TestRandomSequences(t *testing.T) {
	w := load(t)
	outcomes, toasts := map[string]int{}, 0
	looks := []engine.Look{{View: engine.Interactive}, {Classic: true, View: engine.Interactive}, {Search: "ana"}, {Selector: "p"}}
	for seed := range 12 {
		s := newShuffler(uint64(seed), 25)
		var replies []core.File
		for range 30 {
			s.change()
			// The header ends with its list of toasts.
			capture := strings.Replace(s.root.capture(seed+1), "\t0\n", "\t1\tSaved\n", 1)
			switch i := s.IntN(len(looks) + 2); {
			case i < len(looks):
				outcomes[askOrCut(w, s, looks[i], capture)]++
			case i == len(looks):
				outcomes[askOrCut(w, s, engine.Check{Targets: []engine.Target{{Text: fmt.Sprint("e", w.nextRef-s.IntN(20))}}}, capture)]++
			default:
				outcomes[askOrCut(w, s, engine.Resolve{}, capture)]++
			}
			p := ask(w, s.header(), engine.Look{}, capture)
			toasts += len(p.Toasts)
			outcomes[outcome(p)]++
			replies = append(replies, core.File{Name: "reply", Data: []byte(p.Result.Text)})
		}
		got, err := core.Apply(replies...)
		require.NoError(t, err)
		_, want, _ := strings.Cut(ask(w, engine.Header{}, engine.Look{Full: true}, s.root.capture(seed+1)).Result.Text, "\n")
		require.Equal(t, want+"\n", got)
	}
	require.Positive(t, toasts)
	for _, want := range []string{"done", "snapshot", "diff", "found", "refused", "failed"} {
		require.Positive(t, outcomes[want], "no request has the outcome %s", want)
	}
}

func TestBriefViewAndNames(t *testing.T) {
	w, folds := load(t), regexp.MustCompile(`\[fold=(f\d+)\]`)
	var h engine.Header
	answers := map[string]int{}
	for seed := range 6 {
		s := newShuffler(uint64(seed), 25)
		var replies []engine.Shown
		for round := range 12 {
			s.change()
			// Every fourth round loads another page of the site.
			capture := s.root.capture(1 + 3*seed + round/4)
			look := engine.Look{View: engine.Brief, Budget: 300 << (seed % 4)}
			p := ask(w, h, look, capture)
			replies = append(replies, p.Result)
			answers["look "+outcome(p)]++
			if shown := folds.FindAllStringSubmatch(apply(t, replies...), -1); shown != nil {
				look.Part.Text = shown[s.IntN(len(shown))][1]
				answers["fold "+outcome(ask(w, h, look, capture))]++
			}
			name, nth := []string{"Ana", "link:Ben", "Order", "雨", "Anna"}[s.IntN(5)], s.IntN(3)-1
			answers["target "+outcome(ask(w, h, engine.Check{Targets: []engine.Target{{Text: name, Nth: nth, Exact: round%3 == 0}}}, capture))]++
			answers["in "+outcome(ask(w, h, engine.Check{Targets: []engine.Target{{Text: name, Nth: nth, In: "Order", Use: engine.ToChoose}}}, capture))]++
			answers["part "+outcome(ask(w, h, engine.Look{View: engine.Brief, Part: engine.Target{Text: name, Nth: nth, Use: engine.ToShow}}, capture))]++
			answers["search "+outcome(ask(w, h, engine.Look{View: engine.Brief, Search: name}, capture))]++
			answers["expect "+outcome(ask(w, h, engine.ExpectText{Text: name}, capture))]++
			answers["state "+outcome(ask(w, h, engine.ExpectTarget{Target: engine.Target{Text: name, Nth: nth}}, capture))]++
			answers["messages "+outcome(ask(w, h, engine.Messages{}, capture))]++
		}
	}
	for _, want := range []string{
		"look snapshot", "look diff", "fold found", "search found", "messages done", "target done", "target refused", "in done", "in refused",
		"part found", "part refused", "expect done", "expect refused", "state done", "state refused",
	} {
		require.Positive(t, answers[want], "no answer is %q", want)
	}
}

func TestMemoryStaysFlat(t *testing.T) {
	for name, c := range map[string]struct {
		batch        string
		calls, slack int
	}{
		"looks": {calls: 1500, slack: 2 << 20},
		// A batch keeps some 5 MB of this page's versions, so the collector's peak
		// varies more.
		"one endless batch": {batch: "script", calls: 900, slack: 6 << 20},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w, s := load(t), newShuffler(1, 40)
			var sizes []int
			for i := range c.calls {
				s.change()
				ask(w, engine.Header{Batch: c.batch, Acted: i%2 == 0}, engine.Look{}, s.root.capture(1))
				sizes = append(sizes, w.wasm.MemoryBytes())
			}
			require.LessOrEqual(t, slices.Max(sizes[500:]), sizes[499]+c.slack)
		})
	}
}

// BenchmarkWasmBesideNative reports how many times as long the module takes
// under wazero for a first look at 10,000 elements.
func BenchmarkWasmBesideNative(b *testing.B) {
	w, s := load(b), newShuffler(1, 2000)
	var native, wasm time.Duration
	for b.Loop() {
		input := input(w, engine.Header{}, engine.Look{}, s.root.capture(w.calls+1))
		start := time.Now()
		w.native.Call(b.Context(), input)
		native += time.Since(start)
		start = time.Now()
		_, err := w.wasm.Call(b.Context(), input)
		wasm += time.Since(start)
		require.NoError(b, err)
	}
	b.ReportMetric(float64(native.Milliseconds())/float64(b.N), "native-ms")
	b.ReportMetric(float64(wasm)/float64(native), "x-native")
}
