package daemon

import (
	"testing"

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
