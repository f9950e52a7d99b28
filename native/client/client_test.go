package client

import (
	"net"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/home"
)

type message = map[string]any

// standIn plays a daemon of another release, which welcomes in its own words and knows no tool. It returns its home folder.
func standIn(t *testing.T, welcome message) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ws, err := websocket.Accept(w, r, nil)
		if err != nil {
			return
		}
		defer func() { _ = ws.CloseNow() }()
		var got message
		// The first release's daemon refuses any other Version.
		if wsjson.Read(r.Context(), ws, &got) != nil || got["Version"] != "0.1.0" {
			return
		}
		for answer := welcome; wsjson.Write(r.Context(), ws, answer) == nil && wsjson.Read(r.Context(), ws, &got) == nil; {
			answer = message{"ID": got["ID"], "Refusal": "", "Result": message{"text": "error: there is no tool", "isError": true}}
		}
	}))
	t.Cleanup(server.Close)
	dir := home.Dir(t.TempDir())
	lock := dir.Lock()
	require.NoError(t, lock.Lock())
	t.Cleanup(func() { _ = lock.Unlock() })
	require.NoError(t, dir.Publish(home.Address{Port: server.Listener.Addr().(*net.TCPAddr).Port}))
	return string(dir)
}

func TestDaemonsOfOtherReleases(t *testing.T) {
	first, later := message{"ID": 0, "Refusal": ""}, message{"Protocol": 9, "Novelty": true}
	for _, c := range []struct {
		welcome       message
		options       Options
		refusal, text string
	}{
		{first, Options{}, "", "error: there is no tool\nnote: the daemon is of an older release"},
		{first, Options{Isolated: true}, "has no --isolated", ""},
		{first, Options{Session: "work"}, "has no --session", ""},
		{first, Options{Settings: Settings{Secrets: "/a.env"}}, "has no --secrets", ""},
		{later, Options{Isolated: true}, "", "error: there is no tool$"},
	} {
		c.options.Home = standIn(t, c.welcome)
		client := New(c.options)
		result, err := client.Call(t.Context(), "do", nil)
		client.Close()
		if c.refusal != "" {
			require.ErrorContains(t, err, c.refusal)
			continue
		}
		require.NoError(t, err)
		require.Regexp(t, c.text, result.Text)
	}
}
