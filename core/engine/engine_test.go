package engine

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"
)

// page is a whole capture of a status line, a button and some links.
func page(doc int, url, status string, links int) string {
	records := fmt.Sprintf("%d\t1\t0\t1280\t720\t0\t0\t%s\tShop\t\t0\t0\ne\t1\t8\tbutton\tPay\t\t0\ne\t0\t0\t\t\t\t0\t'%s\t1", doc, url, status)
	rest := ""
	for id := 2; id < 2+links; id++ {
		records += fmt.Sprint("\t", id)
		rest += fmt.Sprintf("\ne\t%d\t8\tlink\tItem %d\t\t0", id, id)
	}
	return records + rest
}

func TestPolicy(t *testing.T) {
	const shop = "http://shop.test/"
	var e Engine
	var h Header
	for i, step := range []struct {
		about, capture string
		look           Look
		// seen replaces the ID of the last reply that arrived.
		seen          string
		lost, stale   bool
		kind          Kind
		text, failure string
	}{
		{about: "first look", capture: page(1, shop, "a", 20), kind: Snapshot, text: `Page "Shop" http://shop.test/` + "\n- text: a\n- button \"Pay\" [ref=e1]"},
		{about: "same", capture: page(1, shop, "a", 20), kind: Same, text: "No changes"},
		{about: "a reply that is lost", capture: page(1, shop, "b", 20), lost: true, kind: Diff, text: `~ text: b (was "a")`},
		{about: "does not advance the baseline", capture: page(1, shop+"#end", "c", 20), kind: Diff, text: "url: #end\n~ text: c (was \"a\")"},
		{about: "another view", capture: page(1, shop, "c", 20), look: Look{View: Interactive}, kind: Snapshot, text: "(controls only)"},
		{about: "reports text", capture: page(1, shop, "d", 20), look: Look{View: Interactive}, kind: Diff, text: "new text: d"},
		{about: "and leaves the first", capture: page(1, shop, "d", 20), kind: Diff, text: `(was "c")`},
		{about: "a reply that the engine never made", capture: page(1, shop, "d", 20), seen: "elsewhere", kind: Snapshot},
		{about: "a diff longer than the page", capture: strings.ReplaceAll(page(1, shop, "d", 20), "Item", "Thing"), kind: Snapshot},
		{about: "a new document has new refs", capture: page(2, shop, "d", 20), kind: Snapshot, text: `"Pay" [ref=e22]`},
		{about: "classic", capture: page(2, shop, "d", 20), look: Look{Classic: true, Full: true}, kind: Snapshot, text: "Viewport: 1280x720 (center: 640, 360)\n\n# Accessibility Tree"},
		{about: "classic diff", capture: page(2, shop+"#x", "e", 20), look: Look{Classic: true}, kind: Diff, text: "[Unchanged: e22-e42]\n\nChanged:\nrole: text\n  value: \"e\"  # was: \"d\""},
		{about: "classic and a new address", capture: page(2, shop+"?q", "e", 20), look: Look{Classic: true}, kind: Snapshot},
		{about: "classic and most elements", capture: page(2, shop+"?q", "e", 3), look: Look{Classic: true}, kind: Snapshot},
		{about: "a canvas app", capture: page(3, "https://www.figma.com/design/x", "", 0), look: Look{Classic: true}, kind: Snapshot, text: "CANVAS APP DETECTED: Figma"},
		{about: "a patch that skips one", capture: strings.Replace(page(3, shop, "", 0), "3\t1\t0", "3\t9\t8", 1), lost: true, stale: true},
		{about: "a broken capture", capture: "3\t1", lost: true, failure: "bad capture, record 1: a field is missing"},
	} {
		step.look.ID, h.Reader.Seen = fmt.Sprint(i), cmp.Or(step.seen, h.Reader.Seen)
		p := Do(t.Context(), &e, h, step.look, []string{step.capture})
		require.Equal(t, step.kind, p.Result.Kind, "%s: %s", step.about, p.Result.Text)
		require.Contains(t, p.Result.Text, step.text, step.about)
		require.Equal(t, step.stale, p.Stale, step.about)
		require.Equal(t, step.failure, p.Failure, step.about)
		if h.NextRef = p.NextRef; !step.lost {
			h.Reader.Seen = step.look.ID
		}
	}
}

// client is a test's host, which fills in each request's header and captures its page.
type client interface {
	// next returns what the next request goes with.
	next() (*Engine, Header, string)
	// received hears of a response, and of the look's ID if it answers one.
	received(nextRef int, look string)
}

func ask[R any](c client, op Operation[R]) Response[R] { return askWith(c, op, func(*Header) {}) }

var lookIDs atomic.Int64

// askWith lets a test change the header.
func askWith[R any](c client, op Operation[R], change func(*Header)) Response[R] {
	e, h, capture := c.next()
	change(&h)
	look, isLook := any(op).(Look)
	if isLook {
		look.ID = fmt.Sprint("reply ", lookIDs.Add(1))
		op = any(look).(Operation[R])
	}
	p := Do(context.Background(), e, h, op, []string{capture})
	if p.Refusal != nil || h.Reader.Name == otherReader {
		look.ID = ""
	}
	c.received(p.NextRef, look.ID)
	return p
}

// otherReader's replies are never confirmed.
const otherReader = "other"

func asOther(h *Header) { h.Reader = Receipt{Name: otherReader} }

func acted(h *Header) { h.Acted = true }

func checkOf(target Target) Check { return Check{Targets: []Target{target}} }

// Whatever the host sends, the engine answers with a response.
func FuzzCall(f *testing.F) {
	look := Encode(Header{}, Look{ID: "1", View: Interactive})
	check := Encode(Header{Reader: Receipt{Seen: "1"}}, checkOf(Target{Text: "e1"}))
	f.Add(string(look)+"\x00"+page(1, "u", "a", 3), string(check)+"\x00"+page(1, "u", "b", 2))
	f.Add(string(look)+"\x00"+page(1, "u", "a", 1)+"\t@2\ne\t1\t0\trow\t\t\t0\t1\t2\x00"+page(2, "u", "a", 1), string(look)+"\x001\t2\t1\t0\t0\t0\t0\t\t\t\t0\t0\nh\t1")
	f.Fuzz(func(t *testing.T, first, second string) {
		var e Engine
		for _, input := range []string{first, second, first} {
			require.NoError(t, json.Unmarshal(e.Call(t.Context(), input), new(Response[any])))
		}
	})
}
