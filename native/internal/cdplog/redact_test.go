package cdplog

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/redact"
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

func TestTheLogHidesWhatNetworkHides(t *testing.T) {
	s := scrubber{Options: Options{MaxString: 40, Redact: redact.Anywhere}}
	for _, c := range []struct{ method, params, kept string }{
		{"Network.requestWillBeSent", `{"sessionId":"S1","headers":{"X-CSRF-Token":"dummy","apikey":"dummy","SessionId":"dummy"}}`, `"sessionId":"S1"`},
		{"Fetch.continueRequest", `{"headers":[{"name":"Private-Token","value":"dummy"},{"name":"Accept","value":"*/*"}]}`, `"*/*"`},
		{"Network.webSocketFrameSent", `{"response":{"opcode":1,"payloadData":"dummy"}}`, `"[5 bytes]"`},
		{"Network.eventSourceMessageReceived", `{"eventName":"tick","data":"dummy"}`, "tick"},
		{"Runtime.bindingCalled", `{"name":"tell","payload":"dummy"}`, "tell"},
		{"Runtime.consoleAPICalled", `{"args":[{"value":"password=dummy&user=ana"}]}`, "user=ana"},
		{"Runtime.consoleAPICalled", `{"args":[{"value":"{\"n\":1,\"token\":\"dummy and more than fits in a line\"}"}]}`, `\"n\":1`},
		{"Runtime.consoleAPICalled", `{"properties":[{"name":"accessToken","type":"string","value":"dummy"}]}`, "accessToken"},
	} {
		line := string(s.line(entry(t, c.method, `{"params":`+c.params+`}`)))
		require.Contains(t, line, c.kept)
		require.NotContains(t, line, "dummy")
	}
}
