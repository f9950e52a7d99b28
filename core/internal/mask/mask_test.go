package mask

import (
	"encoding/base64"
	"encoding/json"
	"flag"
	"html"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// Every run has the same seed, unless -rapid.seed gives another.
func init() { _ = flag.Set("rapid.seed", "1") }

func TestMask(t *testing.T) {
	m := New([]string{"PW", `dummy  "é"/<&*_'x`, "PIN", "4711", "LONG", "dummy-77 x", "LONGER", "dummy-77 xyz", "SAME", "4711", "USER", "USER", "TINY", "ab", "FACE", "key-😀 +1"})
	for text, want := range map[string]string{
		`a dummy  "é"/<&*_'x b`:                                "a {{PW}} b",
		"dummy\n\u00a0\"é\"/<&*_'x":                            "{{PW}}",
		`?q=dummy++%22%C3%A9%22%2F%3C%26*_%27x&r`:              "?q={{PW}}&r",
		`dummy%20%20%22%c3%a9%22%2f%3c%26%2a_'x`:               "{{PW}}",
		`dummy%2520%2522%25C3%25A9%2522/%253C%2526*_'x`:        "{{PW}}",
		`"dummy  \"\u00e9\"\/\u003c\u0026*_'x"`:                `"{{PW}}"`,
		`dummy \\\"é\\\"/<&*_'x`:                               "{{PW}}",
		`'dummy "é"/<&*_''x'`:                                  "'{{PW}}'",
		`dummy "é"/&lt;&amp;\*\_'x`:                            "{{PW}}",
		`dummy&nbsp; &quot;&#233;&#34;/&lt;&amp;*_&#x27;x`:     "{{PW}}",
		`key-\ud83d\ude00 +1, key-%F0%9F%98%80+%2B1, key-😀++1`: "{{FACE}}, {{FACE}}, {{FACE}}",
		"xdummy-77 xa, dummy-77 xyz":                           "x{{LONG}}a, {{LONGER}}",
		"Dummy-77 x, dummy-77, dummy-78 x":                     "Dummy-77 x, dummy-77, dummy-78 x",

		"PIN 4711, a%204711, \\n4711, 暗証4711": "PIN {{PIN}}, a%20{{PIN}}, \\n{{PIN}}, 暗証{{PIN}}",
		"e4711 47110 ab": "e4711 47110 ab",
		"USER {{USER}}":  "{{USER}} {{USER}}",

		"see dummy-7...":          "see {{LONG}}...",
		"see dummy-7…":            "see {{LONG}}…",
		"?q=dummy-77%2… next":     "?q={{LONG}}… next",
		"…my-77 x and":            "…{{LONG}} and",
		"dummy-…y-77 x, …mmy-77…": "{{LONG}}…{{LONG}}, …{{LONG}}…",
		"dum…7 x":                 "dum…7 x",
	} {
		require.Equal(t, want, m.Mask(text), text)
		require.Equal(t, want, m.Mask(want), "masked twice")
	}
	require.Equal(t, "dummy", New(nil).Mask("dummy"))
}

func TestBasicAuth(t *testing.T) {
	for _, user := range []string{"a", "an", "ana"} {
		masked := New([]string{"PW", "dummy-77 x"}).Mask(base64.StdEncoding.EncodeToString([]byte(user + ":dummy-77 x")))
		require.Regexp(t, `^.{1,6}\{\{PW\}\}.?=*$`, masked)
	}
}

func TestAnyValueInAnySpelling(t *testing.T) {
	asJSON := func(text string) string {
		encoded, _ := json.Marshal(text)
		return string(encoded[1 : len(encoded)-1])
	}
	spellings := []func(string) string{strings.Clone, url.QueryEscape, url.PathEscape, html.EscapeString, tree.Escape, asJSON, func(s string) string { return asJSON(asJSON(s)) }}
	rapid.Check(t, func(t *rapid.T) {
		value := "Q" + rapid.StringOfN(rapid.RuneFrom([]rune("ab1 \n\\\"'%2&;<+=(é😀…{")), 6, 30, -1).Draw(t, "value") + "1234Z"
		spelt := rapid.SampledFrom(spellings).Draw(t, "spelling")(value)
		require.Equal(t, "[{{X}}]", New([]string{"X", value}).Mask("["+spelt+"]"), spelt)
	})
}

func BenchmarkMask(b *testing.B) {
	m := New([]string{"PW", "dummy-77 x", "USER", "ana@example.com", "TOKEN", "token-0123456789abcdef"})
	text := strings.Repeat(`- link "An unrelated line of help about data" [url=/a%20b?c=d&e] [ref=e12]`+"\n", 10_000)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		m.Mask(text)
	}
}
