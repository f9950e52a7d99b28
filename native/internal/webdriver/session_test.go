package webdriver

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestEndpoints(t *testing.T) {
	login := []string{"Authorization: Basic YTpi"}
	for _, c := range []struct {
		server, granted string
		want            []Endpoint
	}{
		{"http://a:b@hub:4444", `{"se:cdp":"ws://hub:4444/session/1/se/cdp"}`, []Endpoint{{"ws://hub:4444/session/1/se/cdp", login}}},
		{"https://a:b@hub/grid/wd/hub/", `{"se:cdp":"ws://node/session/1/se/cdp"}`, []Endpoint{{"wss://hub/grid/session/1/se/cdp", login}, {"ws://node/session/1/se/cdp", nil}}},
		{"https://a:b@hub", `{"se:cdp":"wss://other/devtools/1"}`, []Endpoint{{"wss://other/devtools/1", nil}}},
		{"https://a:b@hub", `{"se:cdp":"ws://hub/devtools/1"}`, []Endpoint{{"ws://hub/devtools/1", nil}}},
		{"http://127.0.0.1:9515", `{"goog:chromeOptions":{"debuggerAddress":"localhost:40000"}}`, []Endpoint{{"http://localhost:40000", nil}}},
		{"http://a:b@driver:9515", `{"ms:edgeOptions":{"debuggerAddress":"localhost:40000"}}`, []Endpoint{{"http://driver:40000", nil}}},
		{"http://hub", `{}`, nil},
	} {
		server, err := Parse(c.server)
		require.NoError(t, err)
		s := Session{server: server, id: "1"}
		require.NoError(t, json.Unmarshal([]byte(c.granted), &s.has))
		require.Equal(t, c.want, s.Endpoints(), c.granted)
	}
}
