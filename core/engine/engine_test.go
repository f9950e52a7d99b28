package engine

import (
	"fmt"
	"strings"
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
	seen, nextRef := "", 0
	for i, step := range []struct {
		about, capture string
		request        Request
		lost           bool
		kind           Kind
		text           string
	}{
		{about: "first look", capture: page(1, shop, "a", 20), kind: Snapshot, text: `Page "Shop" http://shop.test/` + "\n- text: a\n- button \"Pay\" [ref=e1]"},
		{about: "same", capture: page(1, shop, "a", 20), kind: Same, text: "No changes"},
		{about: "a reply that is lost", capture: page(1, shop, "b", 20), lost: true, kind: Diff, text: `~ text: b (was "a")`},
		{about: "does not advance the baseline", capture: page(1, shop+"#end", "c", 20), kind: Diff, text: "url: #end\n~ text: c (was \"a\")"},
		{about: "another view", capture: page(1, shop, "c", 20), request: Request{Interactive: true}, kind: Snapshot, text: "(controls only)"},
		{about: "reports text", capture: page(1, shop, "d", 20), request: Request{Interactive: true}, kind: Diff, text: "new text: d"},
		{about: "and leaves the first", capture: page(1, shop, "d", 20), kind: Diff, text: `(was "c")`},
		{about: "a reply that the engine never made", capture: page(1, shop, "d", 20), request: Request{Seen: "elsewhere"}, kind: Snapshot},
		{about: "a diff longer than the page", capture: strings.ReplaceAll(page(1, shop, "d", 20), "Item", "Thing"), kind: Snapshot},
		{about: "a new document has new refs", capture: page(2, shop, "d", 20), kind: Snapshot, text: `"Pay" [ref=e22]`},
		{about: "classic", capture: page(2, shop, "d", 20), request: Request{Classic: true, Full: true}, kind: Snapshot, text: "Viewport: 1280x720 (center: 640, 360)\n\n# Accessibility Tree"},
		{about: "classic diff", capture: page(2, shop+"#x", "e", 20), request: Request{Classic: true}, kind: Diff, text: "[Unchanged: e22-e42]\n\nChanged:\nrole: text\n  value: \"e\"  # was: \"d\""},
		{about: "classic and a new address", capture: page(2, shop+"?q", "e", 20), request: Request{Classic: true}, kind: Snapshot},
		{about: "classic and most elements", capture: page(2, shop+"?q", "e", 3), request: Request{Classic: true}, kind: Snapshot},
		{about: "a canvas app", capture: page(3, "https://www.figma.com/design/x", "", 0), request: Request{Classic: true}, kind: Snapshot, text: "CANVAS APP DETECTED: Figma"},
		{about: "a patch that skips one", capture: strings.Replace(page(3, shop, "", 0), "3\t1\t0", "3\t9\t8", 1), lost: true, kind: Stale},
		{about: "a broken capture", capture: "3\t1", lost: true, kind: Failed, text: "bad capture, record 1: a field is missing"},
	} {
		q := step.request
		if q.ID, q.NextRef = fmt.Sprint(i), nextRef; q.Seen == "" {
			q.Seen = seen
		}
		p := e.Do(q, []string{step.capture})
		require.Equal(t, step.kind, p.Kind, "%s: %s", step.about, p.Text)
		require.Contains(t, p.Text, step.text, step.about)
		if nextRef = p.NextRef; !step.lost {
			seen = q.ID
		}
	}
}

// Whatever the host sends, the engine answers with a response.
func FuzzCall(f *testing.F) {
	look, _ := Request{ID: "1", Interactive: true}.MarshalText()
	check, _ := Request{Op: Check, Seen: "1", Refs: []string{"e1"}}.MarshalText()
	f.Add(string(look)+"\x00"+page(1, "u", "a", 3), string(check)+"\x00"+page(1, "u", "b", 2))
	f.Add(string(look)+"\x00"+page(1, "u", "a", 1)+"\t@2\ne\t1\t0\trow\t\t\t0\t1\t2\x00"+page(2, "u", "a", 1), string(look)+"\x001\t2\t1\t0\t0\t0\t0\t\t\t\t0\t0\nh\t1")
	f.Fuzz(func(t *testing.T, first, second string) {
		var e Engine
		for _, input := range []string{first, second, first} {
			require.NoError(t, new(Response).UnmarshalText(e.Call(input)))
		}
	})
}
