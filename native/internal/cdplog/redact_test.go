package cdplog

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestRedactSeesDecodedStringsUnlessPlain(t *testing.T) {
	e := entry(t, "X.y", `{"params":{"headers":{"Referer":"/?a\u0026pw=dummy"}}}`)
	s := scrubber{Options: Options{MaxString: 100, Redact: strings.NewReplacer("&pw=dummy", ";pw=***").Replace}}
	require.Contains(t, string(s.line(e)), `"/?a;pw=***"`)
	s.Plain = true
	require.Contains(t, string(s.line(e)), `"/?a\u0026pw=dummy"`)
}

func TestAStringIsMaskedEachTimeThatItRecurs(t *testing.T) {
	e := entry(t, "X.y", `{"params":{"list":["dummy","plain","dummy","plain"]}}`)
	s := scrubber{Options: Options{MaxString: 100}}
	require.Contains(t, string(s.line(e)), `["dummy","plain","dummy","plain"]`)
	s.Mask = strings.NewReplacer("dummy", "{{PW}}").Replace
	require.Contains(t, string(s.line(e)), `["{{PW}}","plain","{{PW}}","plain"]`)
}
