package client

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/endpoint"
	"github.com/tabdelta/tabdelta/native/internal/home"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
)

// callOn makes one call of a client while a handler is the daemon of its home folder.
func callOn(t *testing.T, c *Client, daemon http.Handler) error {
	stop, err := publish(home.Dir(c.options.Home), daemon)
	require.NoError(t, err)
	defer stop()
	defer c.Close()
	_, err = c.Call(t.Context(), "help", nil)
	return err
}

func TestADaemonThatDoesNotFitGetsOneError(t *testing.T) {
	for _, c := range []struct {
		welcome protocol.Welcome
		want    string
	}{
		{protocol.Welcome{Protocol: protocol.Current - 1}, "of an older release .* run `tabdelta stop`"},
		{protocol.Welcome{Refusal: "it drives another browser"}, "of an older release .* run `tabdelta stop`"},
		{protocol.Welcome{Protocol: protocol.Current + 1}, "of a newer release .* upgrade the client"},
		{protocol.Welcome{Protocol: protocol.Current, Refusal: "it drives another browser"}, "^it drives another browser$"},
	} {
		err := callOn(t, New(Options{Home: t.TempDir()}), standIn(c.welcome))
		require.Error(t, err)
		require.Regexp(t, c.want, err.Error())
	}
}

func TestAWrongTokenIsNotTriedAgain(t *testing.T) {
	tries := 0
	err := callOn(t, New(Options{Home: t.TempDir()}), http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		tries++
		w.WriteHeader(http.StatusUnauthorized)
	}))
	require.ErrorIs(t, err, endpoint.ErrWrongToken)
	require.Equal(t, 1, tries)
}
