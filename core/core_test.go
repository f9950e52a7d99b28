package core_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/core"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func file(text string) core.File { return core.File{Name: "a.txt", Data: []byte(text)} }

func load(t testing.TB, path string) core.File {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return core.File{Name: path, Data: data}
}

func pairs(t testing.TB) (names []string) {
	paths, err := filepath.Glob("testdata/pairs/*.before")
	require.NoError(t, err)
	for _, path := range paths {
		names = append(names, strings.TrimSuffix(path, ".before"))
	}
	return names
}

func TestGoldenDiffs(t *testing.T) {
	for _, name := range pairs(t) {
		t.Run(filepath.Base(name), func(t *testing.T) {
			before, after := load(t, name+".before"), load(t, name+".after")
			compact, differ, err := core.Diff(before, after, core.DiffOptions{})
			require.NoError(t, err)
			require.Equal(t, !strings.HasSuffix(name, "renumbered"), differ)
			classic, _, err := core.Diff(before, after, core.DiffOptions{Classic: true})
			require.NoError(t, err)
			if *update {
				require.NoError(t, os.WriteFile(name+".golden", []byte(compact+"\n"+classic), 0o644))
			}
			require.Equal(t, string(load(t, name+".golden").Data), compact+"\n"+classic)
		})
	}
}

func TestRowsThatDifferOnlyInRefsAreNotReported(t *testing.T) {
	page := func(status string, first, second int) core.File {
		return file(fmt.Sprintf(`- row: Order 11 | Paid | link "Open" [ref=e%d] button "Refund" [ref=e%d]
- row: Order 12 | %s | button "Refund" [ref=e%d]`, first, first+10, status, second))
	}
	for name, c := range map[string]struct {
		after core.File
		want  string
	}{
		"new refs":                  {page("Paid", 5, 6), "No changes"},
		"new refs and a change":     {page("Sent", 5, 6), `Order 12 | Sent | button "Refund"`},
		"shifted refs and a change": {page("Sent", 2, 3), `Order 12 | Sent | button "Refund"`},
		"the same refs":             {page("Sent", 1, 2), `Order 12 | Sent | button "Refund" [ref=e2]`},
	} {
		diff, differ, err := core.Diff(page("Paid", 1, 2), c.after, core.DiffOptions{})
		require.NoError(t, err, name)
		require.Equal(t, name != "new refs", differ, name)
		require.Contains(t, diff, c.want, name)
		require.NotContains(t, diff, `link "Open"`, name)
		require.Equal(t, name == "the same refs", strings.Contains(diff, "[ref="), name)
	}
}

// The replies of the first release must rebuild the same tree in every later one.
func TestSavedRepliesStillApply(t *testing.T) {
	var replies []core.File
	for reply := range strings.SplitSeq(string(load(t, "testdata/replies-v1.txt").Data), "\n=====\n") {
		replies = append(replies, file(reply))
	}
	tree, err := core.Apply(replies[:len(replies)-1]...)
	require.NoError(t, err)
	require.Equal(t, string(replies[len(replies)-1].Data), tree)
}

func TestApplySkipsTheLinesOfRequests(t *testing.T) {
	replies := strings.Split(string(load(t, "testdata/replies-v1.txt").Data), "\n=====\n")
	var withRequests []core.File
	for _, reply := range replies[:len(replies)-1] {
		withRequests = append(withRequests, file("#1 GET 200 /checkout document 4kB 28ms\n#34 POST 422 /api/orders fetch 40B 14ms\n"+reply))
	}
	tree, err := core.Apply(withRequests...)
	require.NoError(t, err)
	require.Equal(t, replies[len(replies)-1], tree)
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	before, after := load(t, "testdata/pairs/escapes.before"), string(load(t, "testdata/pairs/escapes.after").Data)
	want, _, err := core.Diff(before, file(after), core.DiffOptions{})
	require.NoError(t, err)
	for name, text := range map[string]string{
		"CRLF":            strings.ReplaceAll(after, "\n", "\r\n"),
		"BOM":             "\ufeff" + after,
		"trailing spaces": strings.ReplaceAll(after, "\n", " \t\n\n"),
		"indented":        "    " + strings.ReplaceAll(after, "\n", "\n    "),
		"fence":           "Here it is:\n```yaml\n" + after + "```\nDone.",
		"Playwright MCP":  "### Ran Playwright code\n```js\nawait page.click();\n```\n### Page\n- Page URL: http://a.test/\n- Page Title: A\n### Snapshot\n```yaml\n" + after + "```\n",
		"header only":     "### Page state\n- Page URL: http://a.test/\n- Page Title: A\n- Page Snapshot:\n" + after,
	} {
		got, _, err := core.Diff(before, file(text), core.DiffOptions{})
		require.NoError(t, err, name)
		require.Equal(t, want, got, name)
	}
}

func TestBrokenFilesNameTheCause(t *testing.T) {
	const page = "- button \"Go\" [ref=e1]\n- text: Hello\n"
	for want, replies := range map[string][]string{
		"a.txt: the file is empty":                  {" \n"},
		"a.txt: not UTF-8":                          {"- text: caf\xe9"},
		"a.txt:2: the name's quote is not closed":   {"- main\n  - link \"Home"},
		"a.txt:3: the indent matches no line above": {"- main\n    - text: a\n  - text: b"},
		"a.txt:2: the ref e1 stands twice":          {"- link [ref=e1]\n- link [ref=e1]"},
		"a.txt:1: expected a full snapshot first":   {"removed e1"},
		"a.txt:2: the diff does not fit":            {page, "toast: \"Hi\" came and went\nremoved e2 (link 'x')"},
		"it adds e1, which is there already":        {page, "at top:\n+ button [ref=e1]"},
		"nothing was hidden as #1":                  {page, "restored #1 at top: x"},
		"a.txt:1: not a line of a snapshot":         {page, "Thanks!"},
		"classic format":                            {page, "[Same page: A]\nChanged:"},
		"not a Chrome accessibility tree":           {`{"nodes": []}`},
		"nested deeper than 2000":                   {nested(2001)},
	} {
		var files []core.File
		for _, reply := range replies {
			files = append(files, file(reply))
		}
		_, err := core.Apply(files...)
		require.ErrorContains(t, err, want)
	}
}

func nested(depth int) string {
	var b strings.Builder
	for i := range depth {
		b.WriteString(strings.Repeat(" ", i) + "- group\n")
	}
	return b.String()
}

func TestMissingPagesAreNamed(t *testing.T) {
	rest := "Page \"A\" about:blank\n- list"
	for i := range 40 {
		rest += fmt.Sprintf("\n  - link \"Item %d\" [ref=e%d]", i, i+1)
	}
	var pages []core.File
	for number := 1; rest != ""; number++ {
		var page string
		page, rest, _ = core.Page(rest, "abc", number, 300)
		pages = append(pages, file(page))
	}
	tree, err := core.Apply(pages[0], pages[2], file("removed e1 (link)\nremoved e40 (link)"))
	require.NoError(t, err)
	require.NotContains(t, tree, "Item 0")
	require.Contains(t, tree, "Item 1\"")
	require.Contains(t, tree, "missing: pages 2 to 2\nmissing: the pages from cursor abc-4 on\nmissing: 1 edits")
}

// Whatever parses as a snapshot prints as text that parses to the same, and
// the diff between any two applies.
func FuzzSnapshots(f *testing.F) {
	for _, name := range pairs(f) {
		f.Add(string(load(f, name+".before").Data), string(load(f, name+".after").Data))
	}
	f.Add(`{"nodes":[{"nodeId":"1","childIds":["1","2"]},{"nodeId":"2","parentId":"1","role":{"value":"link"}}]}`, "- text: a")
	f.Fuzz(func(t *testing.T, before, after string) {
		old, err := core.Apply(file(before))
		if err != nil || old == "" || strings.Contains(old, "missing: ") {
			return
		}
		again, err := core.Apply(file(old))
		require.NoError(t, err)
		require.Equal(t, old, again)
		diff, _, err := core.Diff(file(before), file(after), core.DiffOptions{})
		if err != nil || strings.Contains(before+after, "ref=") || strings.Contains(before+after, "{") {
			return // refs that do not agree are left out of a diff
		}
		want, err := core.Apply(file(after))
		require.NoError(t, err)
		got, err := core.Apply(file(before), file(diff))
		require.NoError(t, err, diff)
		require.Equal(t, want, got, diff)
	})
}

// Any text, taken as a diff, applies or is an error that names its line.
func FuzzDiffText(f *testing.F) {
	replies := strings.Split(string(load(f, "testdata/replies-v1.txt").Data), "\n=====\n")
	for _, reply := range replies {
		f.Add(reply)
	}
	f.Fuzz(func(t *testing.T, diff string) {
		if _, err := core.Apply(file(replies[0]), file(replies[1]), file(diff)); err != nil {
			require.Contains(t, err.Error(), "a.txt")
		}
	})
}
