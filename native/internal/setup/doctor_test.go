package setup

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/protocol"
)

func TestOnlyAnotherProtocolIsAFault(t *testing.T) {
	for _, c := range []struct {
		daemon Daemon
		fault  bool
	}{
		{Daemon{}, false},
		{Daemon{Running: true, Status: protocol.Status{Version: protocol.Version, Protocol: protocol.Current}}, false},
		{Daemon{Running: true, Status: protocol.Status{Version: "9.0.0", Protocol: protocol.Current}}, false},
		{Daemon{Running: true, Status: protocol.Status{Version: "9.0.0", Protocol: protocol.Current + 1}}, true},
		{Daemon{Running: true, Status: protocol.Status{Version: protocol.Version}}, true},
	} {
		fact, fix := checkVersion(c.daemon)
		require.Equal(t, c.fault, fix != "", fact)
		require.Contains(t, fact, c.daemon.Status.Version)
	}
}
