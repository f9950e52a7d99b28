package engine

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tabdelta/tabdelta/core/internal/axtest"
)

func numbered(n int, format string) string {
	var b strings.Builder
	for i := range n {
		fmt.Fprintf(&b, format, string(rune('a'+i%26))+string(rune('a'+i/26)))
	}
	return b.String()
}

// secondReply shows one page in the interactive view, and returns the notices and the text of the look at the next.
func secondReply(before, after string, newDocument bool) Shown {
	var e Engine
	var page axtest.Page
	links := `<nav key="nav">` + numbered(30, "<a>Link %s</a>") + "</nav>"
	first := Do(context.Background(), &e, Header{}, Look{ID: "1", View: Interactive}, []string{page.Capture(before + links)})
	capture := page.Capture(after + links)
	if newDocument {
		capture = "2" + capture[1:]
	}
	h := Header{Reader: Receipt{Seen: "1"}, Acted: true, NextRef: first.NextRef}
	return Do(context.Background(), &e, h, Look{ID: "2", View: Interactive}, []string{capture}).Result
}

func TestTheInteractiveViewTellsText(t *testing.T) {
	log := strings.Repeat("step ok ", 40)
	rows := func(names ...string) string {
		return "<tr><td>" + strings.Join(names, "</td></tr><tr><td>") + "</td></tr>"
	}
	const steps = `<li %s>Cart</li><li %s>Pay</li>`
	for _, c := range []struct{ about, before, after, want string }{
		{"a wrapper is no change", `<p>a</p><p>b</p>`, `<main><p>a</p><p>b</p></main>`, "No changes"},
		{"text that equals other text", `<h1>Paid</h1><p>Due</p>`, `<h1>Paid</h1><p>Paid</p>`, "new text: Paid"},
		{"a bare figure", `<p>4.50</p><p>0.00</p>`, `<p>4.50</p><p>4.50</p>`, "new text: 4.50, was 0.00"},
		{"the end of a long text", "<p>" + log + "</p>", "<p>" + log + "ERROR</p>", "new text: …step ok step ok ERROR"},
		{"a cut in a long text", "<p>" + log + "ERROR " + log + "</p>", "<p>" + log + log + "</p>", "text gone: ERROR step"},
		{"text goes while other text changes", `<p>Failed</p><p>Updated 1</p>`, `<p>Updated 2</p>`, "new text: Updated 2\ntext gone: Failed"},
		{"one of two equal texts goes", `<p>Required</p><h1>Town</h1><p>Required</p>`, `<p>Required</p><h1>Town</h1>`, "text gone: Required"},
		{"brackets between links", "", `<p>Done</p>[<a>Undo</a>]`, "at top:\n+ link \"Undo\" [ref=e31]\nnew text: Done"},
		{"what the view shows is told once", `<alert>No</alert>`, `<alert>Yes</alert>`, `~ alert: Yes (was "No")`},
		{
			"a move", `<h1>Todo</h1><p>Docs</p><p>Tests</p><h1>Done</h1><p>Old</p>`, `<h1>Todo</h1><p>Tests</p><h1>Done</h1><p>Old</p><p>Docs</p>`,
			`text moved: "Docs" is now after "Old" under "Done"`,
		},
		{"a move past a heading", `<p>Docs</p><h1>Done</h1>`, `<h1>Done</h1><p>Docs</p>`, `text moved: "Docs" is now first under "Done"`},
		{"a sort", rows("Quito", "Lima", "Bergen"), rows("Bergen", "Lima", "Quito"), `text moved: 2 lines; from the first of them the order is now "Bergen", "Lima", "Quito"`},
		{"the current step", fmt.Sprintf(steps, `current="step"`, ""), fmt.Sprintf(steps, "", `current="step"`), `state: "Pay" is now [current=step]`},
		{"a state that ends", `<tr selected=""><td>Ana</td></tr>`, `<tr><td>Ana</td></tr>`, `state: "Ana" is no longer [selected]`},
		{
			"a box starts to scroll", "<div>" + numbered(9, "<button>%s</button>") + "</div>", `<div flags="64">` + numbered(9, "<button>%s</button>") + "</div>",
			"at top:\n+ group [scrollable] [ref=e40]\n+   (moved here) e1 (button 'aa') to e9 (button 'ia') (9 lines)",
		},
	} {
		assert.Equal(t, c.want, secondReply(c.before, c.after, false).Text, c.about)
	}
}

func TestMessages(t *testing.T) {
	const named, coloured = `<div flags="1024">%s</div>`, `<div flags="3072">%s</div>`
	banner, article := fmt.Sprintf(named, "We use cookies"), numbered(9, "<p>Paragraph %s</p>")
	for _, c := range []struct {
		about, before, after string
		want                 []string
	}{
		{"by class", "", article + fmt.Sprintf(named, "Name taken<button>Close</button>"), []string{`message: "Name taken"`}},
		{"by colour", "", article + fmt.Sprintf(coloured, "Saved"), []string{`message: "Saved"`}},
		{"a status of several lines", "", article + "<status><p>No name</p><p>No town</p></status>", []string{`message: "No name No town"`}},
		{"an alert that the view shows", "", article + "<alert>No name</alert>", nil},
		{"colour as a style", "", numbered(5, fmt.Sprintf(coloured, "Price %s")) + article, nil},
		{"a banner on every page", banner, banner + article, nil},
		{"the same answer again", banner, banner, []string{`message: "We use cookies"`}},
		{"plain text that is new", article, article + "<p>Try again</p>", []string{`message: "Try again"`}},
		{"a new figure is none", "<p>Took 3 ms</p>", "<p>Took 4 ms</p>", nil},
		{"nor is a new page's text", "<p>Old</p>", article, nil},
	} {
		assert.Equal(t, c.want, secondReply(c.before, c.after, true).Notices, c.about)
	}
	assert.Equal(t, []string{`message: "Saved"`}, secondReply("", numbered(20, "<p>Line %s</p>")+fmt.Sprintf(named, "Saved"), false).Notices, "beyond the new text that is told")
	assert.Empty(t, secondReply("", fmt.Sprintf(named, "Saved"), false).Notices, "told as new text")
}
