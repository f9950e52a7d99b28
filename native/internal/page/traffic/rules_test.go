package traffic

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/chromedp/cdproto/fetch"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/cdpconn/cdptest"
)

func TestGlobs(t *testing.T) {
	for _, c := range []struct{ glob, takes, leaves string }{
		{"**/api/stock", "http://a.test/api/stock https://a.test:81/v1/api/stock", "http://a.test/api/stock?x=1 http://a.test/api/stocks http://a.test/myapi/stock"},
		{"**/api/*", "http://a.test/api/x http://a.test/api/x?y=1", "http://a.test/api/x/y"},
		{"**/api/**", "http://a.test/api/x/y?z=/", "http://a.test/apis/x"},
		{"**/*.{png,jpg}", "http://a.test/a.png http://a.test/b/c.jpg", "http://a.test/a.gif"},
		{"http://a.test/**/x", "http://a.test/x http://a.test/b/c/x", "https://a.test/x http://a.test/bx"},
		{"**/x?a[0]=1", "http://a.test/x?a[0]=1", "http://a.test/xya0=1 http://a.test/x?a0=1"},
		{`**/x\?a=\*`, "http://a.test/x?a=*", "http://a.test/x?a=b"},
		{"https://*.a.test/**", "https://b.a.test/", "https://b.test/.a.test/"},
		{"http://a.test**", "http://a.test/ http://a.test:81/x/y", "http://b.test/"},
		{"**", "http://a.test/", ""},
		// As they are written, these match no URL.
		{"/api/stock", "http://a.test/api/stock https://b.test/api/stock?to=/x", "http://a.test/v1/api/stock http://a.test/api/stock/1"},
		{"/api/stock?id=1", "http://a.test/api/stock?id=1", "http://a.test/api/stock?id=2 http://a.test/api/stock"},
		{"/", "http://a.test/", "http://a.test/x/"},
		{"api/stock", "http://a.test/v1/api/stock", "http://a.test/myapi/stock"},
		{"*/api/*", "http://a.test/api/x", "http://a.test/x"},
		{"*.png", "http://a.test/b/c.png?v=2", "http://a.test/c.pngx"},
		{"*", "http://a.test/ http://a.test/b/c", ""},
		{"*.ads.test", "https://x.ads.test/a/b", "https://ads.test.b.test/"},
		{"localhost:3000/x", "http://localhost:3000/x", "http://localhost:3001/x"},
		{"https://A.test", "https://a.test/ https://a.test/x", "https://a.test.b.test/"},
		{"//a.test/x", "https://a.test/x", "https://b.test/a.test/x"},
		{"**/café noir#top", "http://a.test/caf%C3%A9%20noir", "http://a.test/cafe"},
	} {
		g, err := ParseGlob(c.glob)
		require.NoError(t, err, c.glob)
		for address := range strings.FieldsSeq(c.takes) {
			require.True(t, g.Match(address), "%s should take %s", c.glob, address)
		}
		for address := range strings.FieldsSeq(c.leaves) {
			require.False(t, g.Match(address), "%s should leave %s", c.glob, address)
		}
	}
	for glob, cause := range map[string]string{
		" ": "is missing", "**/{a,b": "is no glob", "wss://a.test/**": "WebSocket",
		strings.Repeat("*a", maxWildcards+1): "wildcards", strings.Repeat("a", maxGlobBytes+1): "bytes",
	} {
		_, err := ParseGlob(glob)
		require.ErrorContains(t, err, cause)
	}
}

func BenchmarkAGlobThatBacktracks(b *testing.B) {
	g, err := ParseGlob(strings.Repeat("**a", maxWildcards-1) + "b**")
	require.NoError(b, err)
	address := "http://x.test/b/" + strings.Repeat("a", 2000)
	for b.Loop() {
		g.pattern.Match(address)
	}
}

func newRule(t *testing.T, glob string, mock *Mock) *Rule {
	g, err := ParseGlob(glob)
	require.NoError(t, err)
	return &Rule{g, mock}
}

func TestMocksAreChecked(t *testing.T) {
	for _, status := range []int{0, 199, 600} {
		_, err := NewMock(status, "", nil)
		require.ErrorContains(t, err, "from 200 to 599")
	}
	for _, header := range []string{"Retry-After", ": 5", "Retry After: 5", "A: b\r\nC: d"} {
		_, err := NewMock(200, "", []string{header})
		require.ErrorContains(t, err, "is no header")
	}
	for body, want := range map[string]string{` {"a": 1}`: "application/json", "{a": "text/plain", "<p>": "text/html", "<svg/>": "image/svg+xml", "": "text/plain"} {
		require.Equal(t, want, mediaTypeOf(body))
	}
}

func TestRulesPastALimitChangeNothing(t *testing.T) {
	var rules Rules
	for i := range maxRules {
		require.NoError(t, rules.Set(append(rules.Without(""), newRule(t, fmt.Sprint("/", i), nil))))
	}
	require.ErrorContains(t, rules.Set(append(rules.Without("/x"), newRule(t, "/x", nil))), "the limit")
	require.ErrorContains(t, rules.Set(append(rules.Without("/0"), newRule(t, "/0", &Mock{body: strings.Repeat("x", maxMockBytes+1)}))), "the limit")
	require.Len(t, rules.List(), maxRules)
	require.Nil(t, rules.match("http://a.test/0").Mock)
}

func TestHostsBindBeforeTheLatestRule(t *testing.T) {
	for address, want := range map[string]string{
		"http://a.test/api/x": fetch.FulfillRequest.Method, "http://a.test/api/y": fetch.FailRequest.Method,
		"http://a.test/other": fetch.ContinueRequest.Method, "http://b.test/api/x": fetch.FailRequest.Method,
	} {
		withSession(t, func(t *testing.T, browser *cdptest.Browser, s cdpconn.Session) {
			i, rules := NewInterceptor("main", nil, nil), new(Rules)
			require.NoError(t, rules.Set([]*Rule{newRule(t, "/api/*", nil), newRule(t, "**/x", &Mock{Status: 200})}))
			i.Preset(Hosts{Client: []string{"a.test"}})
			i.SetWatch(Watch{Rules: rules})
			var paused fetch.EventRequestPaused
			require.NoError(t, cdpconn.Decode([]byte(`{"request":{"url":"`+address+`"}}`), &paused))
			i.Judge(s, &paused)
			synctest.Wait()
			require.Len(t, browser.Commands(want), 1, address)
		})
	}
}
