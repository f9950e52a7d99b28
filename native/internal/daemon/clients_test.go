package daemon

import (
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/protocol"
)

func TestAClientOfAnotherProtocolIsRefused(t *testing.T) {
	for number, advice := range map[int]string{
		0:                    "restart or upgrade the client",
		protocol.Current - 1: "restart or upgrade the client",
		protocol.Current + 1: "older release of tabdelta than this client; run `tabdelta stop`",
	} {
		_, err := new(daemon).admit(protocol.Hello{Protocol: number, Client: "ana"})
		require.ErrorContains(t, err, advice)
	}
}

func TestOnlyALongUnusedClientMakesRoom(t *testing.T) {
	all := clients{byKey: map[string]*client{"old": {left: time.Now().Add(-2 * staleAfter)}, "older": {left: time.Now().Add(-3 * staleAfter)}}}
	require.Nil(t, all.stalest("new"))
	for len(all.byKey) < maxClients {
		all.byKey[strconv.Itoa(len(all.byKey))] = &client{left: time.Now()}
	}
	require.Nil(t, all.stalest("old"))
	for _, key := range []string{"older", "old"} {
		require.Same(t, all.byKey[key], all.stalest("new"))
		all.byKey[key].connections++
	}
	require.Nil(t, all.stalest("new"))
}
