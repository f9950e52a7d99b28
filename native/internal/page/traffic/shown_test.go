package traffic

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/stretchr/testify/require"
)

func TestAFailureIsToldWithoutCredentials(t *testing.T) {
	var r Requests
	follow(&r, network.RequestWillBeSent.Method, `"request":{"method":"GET","url":"http://a.test/x?token=t&n=1"}`)
	require.Equal(t, "request failed: 401 GET /x?token=[redacted]&n=1", follow(&r, network.ResponseReceived.Method, `"response":{"status":401}`).Line())
}

func TestBodiesAreTextOrNamed(t *testing.T) {
	b := Bodies{Redactor: strings.Clone}
	require.Equal(t, "café", b.decode([]byte("caf\xe9"), "text/plain; charset=iso-8859-1").Text)
	require.Equal(t, "café", b.decode([]byte("café"), "text/plain; charset=iso-8859-1").Text)
	require.Equal(t, Body{MediaType: "application/zip", Size: 4, Binary: true}, b.decode([]byte("PK\x00\x01"), "application/zip"))
	require.Contains(t, b.decode(make([]byte, maxBodyBytes+1), "text/plain").Missing, "over the limit")
}
