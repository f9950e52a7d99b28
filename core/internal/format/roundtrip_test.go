package format

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/tabdelta/tabdelta/core/internal/aria"
	"github.com/tabdelta/tabdelta/core/internal/diff"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// Every run has the same seed, unless -rapid.seed gives another.
func init() { _ = flag.Set("rapid.seed", "1") }

func TestMain(m *testing.M) {
	// Defaults only: the command line is parsed later and wins.
	_ = flag.Set("rapid.seed", "19444")
	_ = flag.Set("rapid.checks", "400")
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

var hostile = []string{
	"a", "b", "Total 10", " ", "\n", "\r\n", "\t", `"`, `'`, `\`, `\n`, `\u0041`, ":", ": ", "]", "[", "(", ")", " (was ", "(was: x)", ", ", " to ",
	"[ref=e1]", "- button \"Forged\" [ref=e2]", "+ ", "~ ", "#2", " below ", "…", " → ", "nextCursor=a-2", "```", "No changes",
	"\u2028", "\u00a0", "\ufeff", "\x00", "\xff", "🙂", "札幌", strings.Repeat("long words ", 18),
}

// draft is a tree that a test can edit.
type draft struct {
	line   tree.Line
	kids   []*draft
	hidden bool
}

type editor struct {
	*rapid.T
	refs int
}

func (e *editor) pick(n int) int { return rapid.IntRange(0, n-1).Draw(e.T, "pick") }

func (e *editor) text() string {
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(hostile), 0, 3).Draw(e.T, "text"), "")
}

func (e *editor) line() tree.Line {
	line := tree.Line{Role: []string{"text", "text", "row", "button", "listitem"}[e.pick(5)], Value: e.text()}
	if line.Role != tree.Text {
		line.Name = e.text()
		line.Attrs = [][]tree.Attr{nil, {{Key: "checked"}}, {{Key: "url", Value: e.text()}, {Key: "disabled"}}}[e.pick(3)]
	}
	return line
}

func (e *editor) subtree(depth int) *draft {
	d := &draft{line: e.line()}
	if d.line.Role == "button" {
		e.refs++
		d.line.Ref = fmt.Sprint("e", e.refs)
	}
	if depth > 0 && d.line.Role != tree.Text {
		for range e.pick(7) {
			d.kids = append(d.kids, e.subtree(depth-1))
		}
	}
	return d
}

func (d *draft) all() []*draft {
	list := []*draft{d}
	for _, k := range d.kids {
		list = append(list, k.all()...)
	}
	return list
}

func (e *editor) edit(root *draft) {
	all := root.all()
	d := all[e.pick(len(all))]
	at := e.pick(len(d.kids) + 1)
	end := at + e.pick(len(d.kids)-at+1)
	switch e.pick(9) {
	case 0:
		d.kids = slices.Insert(d.kids, at, e.subtree(2))
	case 1:
		d.kids = slices.Delete(d.kids, at, end)
	case 2:
		moved := slices.Clone(d.kids[at:end])
		d.kids = slices.Delete(d.kids, at, end)
		all = root.all()
		to := all[e.pick(len(all))]
		to.kids = slices.Insert(to.kids, e.pick(len(to.kids)+1), moved...)
	case 3:
		slices.Reverse(d.kids[at:end])
	case 4:
		if d != root {
			ref := d.line.Ref
			d.line = e.line()
			d.line.Ref = ref
		}
	case 5:
		if d != root {
			cut := e.pick(len(d.line.Value) + 1)
			d.line.Value = d.line.Value[:cut] + e.text() + d.line.Value[cut:]
		}
	case 6:
		for range e.pick(20) {
			d.kids = slices.Insert(d.kids, at, &draft{line: tree.Line{Role: tree.Text, Value: "same"}})
		}
	case 7:
		for _, k := range root.kids[e.pick(len(root.kids)+1):] {
			k.hidden = true
		}
	default:
		for _, k := range all {
			k.hidden = false
		}
	}
}

func (d *draft) build() *tree.Node {
	var children []*tree.Node
	for _, k := range d.kids {
		if !k.hidden {
			children = append(children, k.build())
		}
	}
	return tree.New(d.line, 0, children)
}

func paged(text string, id, limit int) [][]aria.Source {
	var files [][]aria.Source
	for number := 1; text != ""; number++ {
		var page string
		page, text = Page(text, fmt.Sprint("r", id), number, limit)
		files = append(files, aria.Lines(fmt.Sprint("reply ", id, " page ", number), page))
	}
	return files
}

func TestPrintedDiffsRebuildTheTree(t *testing.T) {
	verbs := map[string]int{}
	rapid.Check(t, func(rt *rapid.T) {
		e := &editor{T: rt}
		root := &draft{}
		for range 2 + e.pick(6) {
			root.kids = append(root.kids, e.subtree(2))
		}
		limit := []int{1 << 30, 600}[e.pick(2)]
		old := root.build()
		files := paged(Full(Info{URL: "http://a.test/", Title: e.text()}, old), 0, limit)
		var stash diff.Stash
		for step := 1; step <= 6; step++ {
			for range 1 + e.pick(4) {
				e.edit(root)
			}
			fresh := root.build()
			var delta diff.Delta
			delta, stash = stash.Compare(old, fresh, diff.Hints{Hidden: func(*tree.Node) bool { return true }})
			text, _ := Compact(old, delta, e.pick(2) == 0)
			if e.pick(3) == 0 {
				text = Terse(old, delta)
			}
			for line := range strings.Lines(text) {
				verbs[strings.Fields(line)[0]]++
			}
			files = append(files, paged(text, step, limit)...)
			got, missing, err := Replay(files)
			require.NoError(rt, err, "old:\n%s\ndiff:\n%s", old.Print(), text)
			require.Empty(rt, missing)
			require.Empty(rt, cmp.Diff(fresh.Print(), got.Print()), "old:\n%s\ndiff:\n%s", old.Print(), text)
			require.Equal(rt, old.Print() == fresh.Print(), text == "")
			require.Len(rt, fresh.Print(), fresh.Bytes())
			old = fresh
		}
	})
	for _, verb := range strings.Fields("~ + edited removed replaced moved hidden restored after before in at within:") {
		require.Positive(t, verbs[verb], "no diff had a line that starts with %q", verb)
	}
}

func TestPageTextCannotPassForSyntax(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		line := (&editor{T: rt}).line()
		printed := line.String()
		for _, mark := range []string{"\n", "\r", "\u2028", "ref=", "nextCursor=", " (was"} {
			require.NotContains(rt, printed, mark)
		}
		parsed, err := aria.ParseLine(printed)
		require.NoError(rt, err)
		require.Equal(rt, string([]rune(line.Name)), parsed.Name)
		require.Equal(rt, string([]rune(line.Value)), parsed.Value)
	})
}
