package engine

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/core/internal/axtest"
)

// host drives an engine as the daemon does, for one reader.
type host struct {
	testing.TB
	axtest.Page
	engine Engine
	markup string
	// batch and unread go with every request.
	batch, seen string
	unread      bool
}

// open returns a host whose agent has seen the markup.
func open(t testing.TB, markup string) *host {
	h := &host{TB: t, markup: markup}
	h.URL = "http://a.test/"
	ask(h, Look{})
	h.batch = "first"
	return h
}

func (h *host) next() (*Engine, Header, string) {
	return &h.engine, Header{Reader: Receipt{Name: "agent", Seen: h.seen, Unread: h.unread}, Batch: h.batch}, h.Capture(h.markup)
}

func (h *host) received(_ int, look string) { h.seen = cmp.Or(look, h.seen) }

func (h *host) accepts(ref string) Element {
	h.Helper()
	p := ask(h, checkOf(Target{Text: ref}))
	require.Nil(h, p.Refusal)
	return p.Result[0]
}

func (h *host) refuses(ref, cause string) {
	h.Helper()
	p := ask(h, checkOf(Target{Text: ref}))
	require.NotNil(h, p.Refusal)
	require.ErrorContains(h, p.Refusal, cause)
}

// act is an action on a ref that leaves the page as markup, and its reply.
func (h *host) act(ref, markup string) {
	h.Helper()
	h.accepts(ref)
	h.markup = markup
	askWith(h, Look{}, acted)
}

// snapshot is a script's own look, which belongs to no batch.
func (h *host) snapshot(q Look) {
	batch := h.batch
	h.batch = ""
	ask(h, q)
	h.batch = batch
}

func list(names ...string) string {
	return "<ul><li>" + strings.Join(names, "<button>Delete</button></li><li>") + "<button>Delete</button></li></ul>"
}

func pager(n int) string {
	return fmt.Sprintf("<h1>Page %d</h1><div>Page %d<button>Next</button></div><button>Done</button>", n, n)
}

func TestListKeyedByIndex(t *testing.T) {
	h := open(t, list("Ana", "Ben", "Cy"))
	h.act("e1", list("Ben", "Cy"))
	h.refuses("e2", `now stands in "Cy", not in "Ben"`)
	ask(h, Look{})
	h.refuses("e2", "now stands in")
	h.batch = "second"
	h.accepts("e2")
}

func TestScriptsSnapshotCountsAsSeen(t *testing.T) {
	for _, unread := range []bool{false, true} {
		h := open(t, list("Ana", "Ben", "Cy"))
		h.act("e1", list("Ben", "Cy"))
		h.unread = unread
		h.snapshot(Look{Search: "nothing"})
		h.refuses("e2", "now stands in")
		h.snapshot(Look{})
		h.accepts("e2")
		h.batch = "second"
		if unread {
			h.refuses("e2", "now stands in")
		} else {
			h.accepts("e2")
		}
	}
}

func TestUnreadReplyIsOnlyABaseline(t *testing.T) {
	h := open(t, list("Ana", "Ben"))
	h.act("e1", list("Ben", "Cy", "Di"))
	h.batch, h.unread = "second", true
	h.refuses("e1", "now stands in")
	h.accepts("e3")
	require.Equal(t, Same, ask(h, Look{}).Result.Kind)
}

func TestRefThatFirstAppearsInABatch(t *testing.T) {
	h := open(t, list("Ana"))
	h.act("e1", list("Ana", "Ben"))
	h.act("e2", list("Ana", "Cy"))
	h.refuses("e2", `not in "Ben"`)
}

func TestNextInALoop(t *testing.T) {
	h := open(t, pager(1))
	for n := 2; n < 3*maxEffects; n++ {
		h.accepts("e1")
		h.URL = fmt.Sprint("http://a.test/", n)
		h.markup = pager(n)
		askWith(h, Look{}, acted)
		h.markup += fmt.Sprint("<aside>News ", n, "</aside>")
	}
	h.markup = pager(1000)
	h.refuses("e1", "Page 1000")
}

func TestChangeOfContextThatIsNotTheBatchs(t *testing.T) {
	t.Run("before its first action", func(t *testing.T) {
		const nav = `<nav><a url="/">Home</a></nav>`
		h := open(t, nav+pager(1))
		h.markup = nav + pager(2)
		h.act("e1", nav+pager(3))
		h.refuses("e3", `now stands in "Page 2"`)
	})
	t.Run("by an earlier batch whose reply was not read", func(t *testing.T) {
		h := open(t, pager(1))
		h.act("e1", pager(2))
		h.batch, h.unread = "second", true
		h.refuses("e1", "Page 2")
	})
	t.Run("of the route alone", func(t *testing.T) {
		h := open(t, pager(1))
		h.URL += "?q#top"
		h.accepts("e1")
		h.URL = "http://a.test/#/ben"
		h.refuses("e1", "#/ben")
	})
}

func TestFieldsOfAForm(t *testing.T) {
	line := func(item, total, label string) string {
		const row = `<tr><td><input name="Item" value="%s"/></td><td><input name="%s"/></td><td>%s</td></tr>`
		return "<table>" + fmt.Sprintf(row, item, label, total) + fmt.Sprintf(row, "", "Note", "0.00") + "</table>"
	}
	h := open(t, line("", "0.00", "Note"))
	h.act("e1", line("Bolts", "12.00", "Note"))
	h.act("e2", line("Bolts", "12.00", "Tax ID"))
	h.refuses("e2", "Tax ID")

	dialog := func(total string) string {
		return `<dialog><input name="Quantity"/><p>Total ` + total + `</p><button>Pay</button></dialog>`
	}
	h = open(t, dialog("$0"))
	h.act("e1", dialog("$12"))
	h.accepts("e2")
	h.markup = dialog("$1,200")
	h.refuses("e2", "$1,200")
}

func TestStatusInARow(t *testing.T) {
	h := open(t, list("Ana <b>open</b>", "Ben <b>open</b>"))
	h.act("e1", list("Ana <b>done</b>", "Ben <b>open</b>"))
	h.accepts("e1")
	h.markup = list("Ana <b>done</b>", "Ben <b>done</b>")
	h.refuses("e2", "Ben done")
}

func TestRefusalLowersNoGuard(t *testing.T) {
	link := func(n int) string { return fmt.Sprintf(`<a url="/%d">Pay</a>`, n) }
	h := open(t, link(0))
	for n := 1; n < 4; n++ {
		h.markup, h.batch = link(n), fmt.Sprint(n)
		h.refuses("e1", "now leads to")
		ask(h, Look{})
	}
}

func TestResolveWithoutAReader(t *testing.T) {
	h := open(t, pager(1))
	h.accepts("e1")
	ask(h, Look{})
	h.markup = pager(2)
	p := Do(t.Context(), &h.engine, Header{Batch: h.batch, Acted: true}, Resolve{}, []string{h.Capture(h.markup)})
	require.Len(t, p.Result, 2)
	h.accepts("e1")
	require.Len(t, h.engine.tabs[""].readers["agent"].baselines, 1)
}

func TestTargetNamesItsSubject(t *testing.T) {
	// Elements are numbered in reading order.
	h := open(t, `<dialog><h2>Share</h2>`+list("Ana", "Ben")+`</dialog><div><b>Cy</b><button>Go</button><b>Di</b><button>Go</button></div>`)
	row := h.accepts("e1")
	require.Equal(t, 4, row.Record)
	require.Equal(t, []int{1, 2}, row.Context)
	require.Equal(t, 8, h.accepts("e4").Record)

	lone := open(t, `<h1>Ana</h1><button>Go</button>`).accepts("e1")
	require.Zero(t, lone.Record)
	require.Equal(t, []int{1}, lone.Context)
}

func TestToasts(t *testing.T) {
	h := open(t, "<p>Still here</p>")
	h.Toasts = []string{"Disk full", "Still here", "Disk full"}
	want := []string{"Disk full"}
	for _, q := range []Look{{}, {Search: "x"}, {Selector: "none"}} {
		p := ask(h, q)
		require.Equal(t, want, p.Toasts)
		require.Empty(t, p.Result.Notices)
	}
	require.Equal(t, want, ask(h, checkOf(Target{Text: "e9"})).Toasts)
	require.Equal(t, want, ask(h, Resolve{}).Toasts)
	h.Toasts = nil
	require.Empty(t, ask(h, Look{}).Toasts)
}

// BenchmarkCheck checks a row whose figure has changed, among 100,000 elements.
func BenchmarkCheck(b *testing.B) {
	names := make([]string, 33_000)
	for i := range names {
		names[i] = fmt.Sprintf("#%d <b>5 %%</b>", i)
	}
	h := open(b, list(names...))
	names[0] = "#0 <b>6 %</b>"
	h.markup = list(names...)
	h.accepts("e1")
	unchanged := []string{"1\t1\t1\t800\t600\t0\t0\t" + h.URL + "\t\t\t0\t0"}
	for b.Loop() {
		header := Header{Reader: Receipt{Name: "agent", Seen: h.seen}, Batch: h.batch}
		require.Len(b, Do(b.Context(), &h.engine, header, checkOf(Target{Text: "e1"}), unchanged).Result, 1)
	}
}
