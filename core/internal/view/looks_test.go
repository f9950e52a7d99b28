package view

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/axtest"
	"github.com/tabdelta/tabdelta/core/internal/refs"
)

// looks spells out the flags in markup: BOLD and STRUCK for an inline element, and HEAVY for a block.
var looks = strings.NewReplacer(
	"BOLD", fmt.Sprintf(`flags="%d"`, ax.Inline|ax.Bold), "HEAVY", fmt.Sprintf(`flags="%d"`, ax.Bold), "STRUCK", fmt.Sprintf(`flags="%d"`, ax.Inline|ax.Struck),
)

// marked returns the indexes of the rows that have a state, which are the grandchildren of the root.
func marked(root *ax.Element, state string) (indexes []int) {
	for i, k := range root.Kids[0].El.Kids {
		if _, has := k.El.Attr(state); has {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func TestWhichRowsAreBold(t *testing.T) {
	const (
		read, unread = `<tr><td><b BOLD>Ana</b></td><td>Parcel</td><td>May</td></tr>`, `<tr><td><b BOLD>Ana</b></td><td><b BOLD>Parcel</b></td><td>May</td></tr>`
		card, fresh  = `<div><p>Ana</p><p>Parcel</p></div>`, `<div><p>Ana</p><p HEAVY>Parcel</p></div>`
	)
	for _, c := range []struct {
		about, list, rows string
		want              []int
	}{
		{"a bold subject", "table", read + unread + read, []int{1}},
		{"most rows", "table", unread + unread + read, []int{0, 1}},
		{"every row alike", "table", unread + unread, nil},
		{"a header", "table", `<tr><columnheader HEAVY>From</columnheader><columnheader HEAVY>Subject</columnheader></tr>` + read + read, nil},
		{"a date between groups", "table", `<tr><td>Today</td></tr>` + read + read + read, nil},
		{"a bold note that only one row has", "ul", `<li><p>Rye</p></li><li><p>Oat</p><p HEAVY>New</p></li><li><p>Corn</p></li>`, nil},
		{"a bold start", "ul", `<li><b BOLD>Parcel</b> from Ana</li><li>Letter from Ben</li>`, []int{0}},
		{"a stressed word", "ul", `<li>Do <b BOLD>not</b> bend</li><li>Keep dry</li>`, nil},
		{"a lead-in", "ul", `<li><b BOLD>Note:</b> it bends</li><li>Keep dry</li>`, nil},
		{"the letters that were searched for", "ul", `<li><b BOLD>Lis</b>bon</li><li>Oslo</li>`, nil},
		{"blocks with no role", "div", card + fresh + card, []int{1}},
		{"a subject before its excerpt", "div", strings.Repeat(`<div><p>Ana</p><p>Letter - see you</p></div>`, 2) + `<div><p>Ben</p><p><b BOLD>Parcel</b> - it came</p></div>`, []int{2}},
		{"paragraphs", "div", strings.Repeat(`<p>See <b>this</b></p>`, 2) + `<p><b BOLD>Never</b> do <b>that</b></p>`, nil},
		{"two blocks are no list", "div", card + fresh, nil},
		{"nor are a title and its paragraphs", "div", `<p HEAVY>Terms</p><p>One</p><p>Two</p>`, nil},
		{"the labels of required fields", "ul", `<li><p HEAVY>Name</p><input/></li><li><p>Town</p><input/></li>`, nil},
		{"the current page", "nav", `<li HEAVY>Home</li><li>Orders</li><li>Help</li>`, nil},
	} {
		root := render(looks.Replace("<" + c.list + ">" + c.rows + "</" + c.list + ">"))
		assert.Equal(t, c.want, marked(root, "bold"), c.about)
	}
}

func TestMarksFollowTheirList(t *testing.T) {
	const plain, bold = `<li><a>Memo</a><b> of May</b></li>`, `<li><a>Memo</a><b BOLD> of May</b></li>`
	const green, red = `<li><span dot="green"/>Host</li>`, `<li><span dot="red"/>Host</li>`
	for _, c := range []struct {
		about    string
		versions []string
		want     []string
	}{
		{"one of two bold rows is read", []string{bold + bold, bold + plain}, []string{"[bold]", "[bold=no longer]"}},
		{"the only bold row is read", []string{bold + plain, plain + plain}, []string{"", ""}},
		{"all are read at once, and a row comes", []string{bold + bold, plain + plain, plain + plain + plain}, []string{"[bold=no longer]", "[bold=no longer]", ""}},
		{"all turn bold", []string{plain + plain, bold + bold}, []string{"[bold]", "[bold]"}},
		{"a plain row comes and goes", []string{bold + bold, bold + bold + plain, bold + bold}, []string{"", ""}},
		{"dots of one colour", []string{green + green}, []string{"", ""}},
		{"dots that differ", []string{green + red}, []string{"[dot=green]", "[dot=red]"}},
		{"all dots change", []string{green + green, red + red}, []string{"[dot=red]", "[dot=red]"}},
	} {
		var page axtest.Page
		var root *ax.Element
		mirror, store, next := ax.NewMirror(), refs.NewStore(), 1
		for _, rows := range c.versions {
			capture, err := ax.ParseCapture(page.Next(looks.Replace("<ul>" + rows + "</ul>")))
			require.NoError(t, err)
			former, before := root, ""
			if former != nil {
				before = statesOfRows(former)
			}
			change := mirror.Patch([]*ax.Capture{capture})
			store.Assign(former, change, &next)
			if root = change.Root; former != nil {
				assert.Equal(t, before, statesOfRows(former), "%s: an earlier version stays as it was", c.about)
			}
		}
		assert.Equal(t, strings.Join(c.want, ","), statesOfRows(root), c.about)
	}
}

func statesOfRows(root *ax.Element) string {
	var rows []string
	for _, k := range root.Kids[0].El.Kids {
		states := ""
		for _, a := range k.El.Attrs {
			states += a.String()
		}
		rows = append(rows, states)
	}
	return strings.Join(rows, ",")
}

func TestLooksInTheOutline(t *testing.T) {
	for _, c := range []example{
		{"a struck run has one pair of marks", `<p>Lamp<b STRUCK> <b STRUCK>$</b>40 </b>$35</p>`, "- text: Lamp ~~$40~~ $35\n"},
		{"a control keeps its name", `<a><b STRUCK>Sweep</b></a>`, "- link \"Sweep\" [struck] [ref=e1]\n"},
		{"and says which part is struck", `<a>Fan <b STRUCK>$20</b> $15</a>`, "- link \"Fan $20 $15\" [struck=$20] [ref=e1]\n"},
		{"a heading has the marks", `<h1><b STRUCK>$20</b> $15</h1>`, "- heading \"~~$20~~ $15\" [level=1]\n"},
		{"an icon stands in its cell", `<tr><td>Ana</td><td icon="red dot"/><td>3</td></tr>`, "- row: Ana | [icon=red dot] | 3\n"},
		{"a symbol keeps its title", `<button hint="Gold star">★</button>`, "- button \"★\" [hint=Gold star] [ref=e1]\n"},
	} {
		assert.Equal(t, c.want, Outline(render(looks.Replace(c.markup))).Print(), c.about)
	}
}

// A document is sent anew when a secret is typed, which may be in the step that reads all rows.
func TestAChangeOfLookOutlastsAWholeCapture(t *testing.T) {
	var page axtest.Page
	var root *ax.Element
	mirror := ax.NewMirror()
	for _, row := range []string{`<li><a>Memo</a><b BOLD> of May</b></li>`, `<li><a>Memo</a><b> of May</b></li>`} {
		capture, err := ax.ParseCapture(page.Capture(looks.Replace("<ul>" + row + row + "</ul>")))
		require.NoError(t, err)
		require.Zero(t, capture.Base)
		root = mirror.Patch([]*ax.Capture{capture}).Root
	}
	assert.Equal(t, []int{0, 1}, marked(root, "bold"))
}
