package extract

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestParse(t *testing.T) {
	const whole = `{"url":"http://a.test/docs/","title":"T","nodes":[["p",[":block",""],"a\ud800 ",["a",["href","x"],"b"],["iframe",[],2,3,2]]]}`
	frames := map[int]string{2: `{"url":"http://b.test/","title":"U","nodes":[["a",["href","y"],"c"]]}`, 3: ""}
	c, err := Parse([]string{whole}, frames)
	require.NoError(t, err)
	require.Equal(t, "T", c.title)
	require.Equal(t, "<p>a\ufffd "+`<a href="http://a.test/docs/x">b</a><iframe><a href="http://b.test/y">c</a></iframe></p>`, c.HTML(100, 100))

	for end := range len(whole) {
		_, err := Parse([]string{whole[:end]}, nil)
		require.ErrorContains(t, err, "reading the page's content", whole[:end])
	}
	for _, nodes := range []string{`null`, `[true]`, `[[]]`, `[[1,[]]]`, `[["p"]]`, `[["p",["id"]]]`, `[["p",["id",1]]]`} {
		_, err := Parse([]string{`{"nodes":` + nodes + `}`}, nil)
		require.ErrorContains(t, err, "reading the page's content", nodes)
	}
}

func TestAPageTooLargeToScoreLosesOnlyItsFurniture(t *testing.T) {
	markup := `<div class=sidebar>Popular</div>` + prose + strings.Repeat("<i></i>", maxScoredElements) + "<p>Last</p>"
	got, err := content(t, markup)().Markdown(true)
	require.NoError(t, err)
	require.NotContains(t, got, "Popular")
	require.Contains(t, got, "Moss grows")
	require.Contains(t, got, "Last")
}
