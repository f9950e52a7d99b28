package report

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/xml"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/net/html"

	"github.com/tabdelta/tabdelta/native/internal/flow"
)

// result returns a flow with a step of each status, and pictures that are all the same.
func result(file string, statuses ...flow.Status) flow.Result {
	r := flow.Result{File: file, Duration: 1500 * time.Millisecond}
	for i, status := range statuses {
		o := flow.Outcome{Step: flow.Step{File: file, Line: i + 1, Words: []string{"type", "Name", "{{USER}}"}}, Status: status}
		if status != flow.NotRun {
			o.Picture, o.View = []byte("picture"), flow.View{Size: image.Pt(800, 600), Marks: []image.Rectangle{image.Rect(10, 20, 30, 40)}}
		}
		if status == flow.Failed {
			o.Failure = flow.Failure{Cause: `nothing matches "Name"`, Nearest: []string{`textbox "Name, first"`, "button"}}
		}
		r.Steps = append(r.Steps, o)
	}
	return r
}

func render(t *testing.T, results ...flow.Result) (string, *html.Node) {
	var out strings.Builder
	require.NoError(t, WriteHTML(&out, Run{Results: results}))
	doc, err := html.Parse(strings.NewReader(out.String()))
	require.NoError(t, err)
	return out.String(), doc
}

func textsOf(doc *html.Node, tag string) (texts []string) {
	for n := range doc.Descendants() {
		if n.Type != html.ElementNode || n.Data != tag {
			continue
		}
		var text string
		for inner := range n.Descendants() {
			if inner.Type == html.TextNode {
				text += inner.Data
			}
		}
		texts = append(texts, text)
	}
	return texts
}

func TestFailedFlowsComeFirstAndOpen(t *testing.T) {
	stopped := result("stopped.flow", flow.NotRun)
	stopped.Trouble = "the run was interrupted"
	long := result("bad.flow", slices.Concat(slices.Repeat([]flow.Status{flow.Passed}, 10), []flow.Status{flow.Failed}, make([]flow.Status, 8))...)
	long.Steps[9].Diff = "after e2:\n+ button \"Pay\" [ref=e7]\nremoved e3"
	text, doc := render(t, result("good.flow", flow.Passed), stopped, long)
	require.Equal(t, []string{"1 of 3 flows failed"}, textsOf(doc, "h1"))
	require.Equal(t, []string{"bad.flow", "stopped.flow", "good.flow"}, textsOf(doc, "h2"))
	require.Subset(t, textsOf(doc, "code"), []string{`textbox "Name, first"`, "button"})
	for _, part := range []string{
		`class="flow failed" open`, `class="flow passed">`, `<a href="#flow1-step11">bad.flow:11</a>`, "failed at step 11 of 19",
		"7 earlier steps passed", "5 more steps did not run", "the run was interrupted", "12 of 21 steps ran", "<var>{{USER}}</var>",
		`<pre tabindex="0"><span class="added">&#43; button &#34;Pay&#34;</span><span class="removed">`, `<rect x="6" y="16" width="28" height="28"`,
	} {
		require.Contains(t, text, part)
	}
	require.Equal(t, 1, strings.Count(text, "data:image/jpeg"), "equal pictures are stored once")
	hash := sha256.Sum256([]byte(textsOf(doc, "style")[0]))
	require.Contains(t, html.UnescapeString(text), "default-src 'none'; img-src data:; style-src 'sha256-"+base64.StdEncoding.EncodeToString(hash[:]))
}

func TestPageTextStaysText(t *testing.T) {
	const markup = `"'></title></style></pre><mark id=x>`
	r := result(markup, flow.Failed)
	o := &r.Steps[0]
	o.Step.Words, o.Errors = []string{markup}, []string{markup}
	o.Failure, o.Diff, o.Output, o.View.URL, o.View.Missing = flow.Failure{Cause: markup, Nearest: []string{markup}, Matches: []string{markup}}, markup, markup, markup, markup
	_, doc := render(t, r)
	require.Empty(t, textsOf(doc, "mark"))
	require.Equal(t, []string{markup, markup, markup}, textsOf(doc, "pre"))
}

func TestLongTextIsCut(t *testing.T) {
	r := result("a.flow", flow.Passed)
	r.Steps[0].Output = strings.Repeat("é", 5000) + strings.Repeat("\nline", 1000)
	_, doc := render(t, r)
	require.Equal(t, strings.Repeat("é", maxLineChars)+"…"+strings.Repeat("line", maxLines-1)+"… and 881 more lines", textsOf(doc, "pre")[0])
}

func TestAlbumKeepsTheLatestPictures(t *testing.T) {
	var album Album
	kept := func(file string, last flow.Status) (steps []int) {
		r := result(file, flow.Passed, flow.Passed, flow.Passed, last)
		for i := range r.Steps {
			r.Steps[i].Picture = append(make([]byte, maxPictureBytes*2/5), fmt.Sprint(file, i)...)
		}
		album.Keep(r)
		for i, o := range r.Steps {
			require.Equal(t, o.Picture == nil, strings.Contains(o.View.Missing, "limit of 20 MB"))
			if o.Picture != nil {
				steps = append(steps, i)
			}
		}
		return steps
	}
	require.Equal(t, []int{2, 3}, kept("a", flow.Passed))
	require.Equal(t, []int{2, 3}, kept("a", flow.Passed), "equal pictures take no room")
	require.Equal(t, []int{3}, kept("b", flow.Passed))
	require.Equal(t, []int{2, 3}, kept("c", flow.Failed), "a failed flow has room of its own")
}

func TestJUnitReadsBack(t *testing.T) {
	bad, stopped := result("bad.flow", flow.Passed, flow.Failed, flow.NotRun), result("stopped.flow", flow.NotRun)
	bad.Steps[1].Step.File, bad.Steps[1].Failure = "login.flow", flow.Failure{Cause: "<a> & ]]> \x00\x1b\xff", Matches: []string{"match: e3"}}
	stopped.Trouble = "no browser"
	var out bytes.Buffer
	require.NoError(t, WriteJUnit(&out, Run{Duration: 2 * time.Second, Results: []flow.Result{result("good.flow", flow.Passed), bad, stopped}}))
	var read junitSuites
	require.NoError(t, xml.Unmarshal(out.Bytes(), &read))
	require.Equal(t, junitTotals{Name: "tabdelta replay", Tests: 3, Failures: 1, Errors: 1, Time: "2.000"}, read.junitTotals)
	require.Equal(t, read.junitTotals, read.Suite.junitTotals)
	const cause = "<a> & ]]> \ufffd\ufffd\ufffd"
	require.Equal(t, []junitCase{
		{Name: "good.flow", Classname: "flows", File: "good.flow", Line: 1, Time: "1.500", Steps: "good.flow:1: type Name {{USER}} (passed, 0 ms)\n"},
		{
			Name: "bad.flow", Classname: "flows", File: "login.flow", Line: 2, Time: "1.500",
			Failure: &junitProblem{cause, "login.flow:2: type Name {{USER}}\n" + cause + "\nmatch: e3"},
			Steps:   "bad.flow:1: type Name {{USER}} (passed, 0 ms)\nlogin.flow:2: type Name {{USER}} (failed, 0 ms)\n",
		},
		{Name: "stopped.flow", Classname: "flows", File: "stopped.flow", Line: 1, Time: "1.500", Error: &junitProblem{"no browser", "no browser"}},
	}, read.Suite.Cases)
}

func TestProgress(t *testing.T) {
	var out strings.Builder
	written := func() string {
		defer out.Reset()
		return out.String()
	}
	steps := []flow.Step{{Words: []string{"hover", "A"}}, {Words: []string{"click", "Something-long"}}}
	p := Progress{Out: &out, Flows: []Planned{{"a", steps}, {"b", steps}, {"c", steps}}}
	p.Step(0, 0)
	p.Done(0, result("a", flow.Passed))
	require.Equal(t, "ok    a (1 step, 1.5 s)\n", written(), "with no terminal")

	p.Size = func() (int, int) { return 36, 3 }
	p.Step(0, 1)
	require.Equal(t, "run   a  step 2 of 2  click Someth…\n", written())
	p.Step(1, 0)
	written()
	p.Step(2, 0)
	require.Equal(t, "\r\x1b[2A\x1b[Jrun   a  step 2 of 2  click Someth…\n      and 2 more flows\n", written())
	p.Done(2, result("c", flow.Passed))
	written()
	p.Colour = true
	p.Done(0, result("a", flow.Passed))
	require.Equal(t, "\r\x1b[2A\x1b[J\x1b[32mok\x1b[0m    a (1 step, 1.5 s)\nrun   b  \x1b[36mstep 1 of 2\x1b[0m  hover A\n", written())
}

func TestFit(t *testing.T) {
	for text, want := range map[string]string{"abcde": "abcde", "abcdef": "abcd…", "日本語": "日本…", "a日本語": "a日…", "a\x1b\nb": "a  b"} {
		require.Equal(t, want, fit(text, 5), text)
	}
}
