package bridge

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

func TestGreet(t *testing.T) {
	const unpaired, otherVersion = "not paired", "not of this daemon's version"
	for name, c := range map[string]struct {
		change           func(*handshake)
		refusal, warning string
	}{
		"this release":           {change: func(*handshake) {}},
		"another secret":         {change: func(h *handshake) { h.secret = "other" }, refusal: unpaired},
		"a proof for other port": {change: func(h *handshake) { h.port++ }, refusal: unpaired},
		"another link":           {change: func(h *handshake) { h.link-- }, refusal: otherVersion},
		"another release":        {change: func(h *handshake) { h.Version = "0.0.1" }, refusal: otherVersion},
		"another module":         {change: func(h *handshake) { h.ABI++ }, refusal: otherVersion},
		"no module":              {change: func(h *handshake) { h.ABI, h.WasmError = 0, "junk" }, warning: "junk"},
		"no module, and older":   {change: func(h *handshake) { h.ABI, h.WasmError, h.Version = 0, "junk", "0.0.1" }, refusal: otherVersion},
		"stopped":                {change: func(h *handshake) { h.greeting = greeting{Stopped: "stop"} }},
	} {
		t.Run(name, func(t *testing.T) {
			h := paired()
			c.change(&h)
			_, peer, err := greet(t, h)
			if c.refusal != "" {
				require.ErrorContains(t, err, c.refusal)
				require.ErrorContains(t, err, "`tabdelta extension`")
				return
			}
			require.NoError(t, err)
			require.Contains(t, peer.Warning(), c.warning)
			require.Equal(t, c.warning == "", peer.Warning() == "")
		})
	}
}

func TestASecondExtensionIsRefused(t *testing.T) {
	s := newScene(t, paired())
	first := s.bridge.Peer()
	_, second, err := greet(t, paired())
	require.NoError(t, err)
	require.ErrorContains(t, s.bridge.Serve(t.Context(), second, nil), "another browser")
	require.Same(t, first, s.bridge.Peer())
}

func TestTabsOutliveAWorkerAndSessionsDoNot(t *testing.T) {
	s := newScene(t, paired())
	session := s.attach()
	s.disconnect()
	require.ErrorContains(t, s.call(session, "Page.enable", `{}`).Err(), "Session with given id not found")
	require.ErrorContains(t, s.call("", "Target.createTarget", `{}`).Err(), "not connected")
	require.Contains(t, string(s.do("", "Target.getTargets", `{}`)), `"T1"`)

	s.do("", "Target.setDiscoverTargets", `{"discover":true}`)
	s.events = nil
	h := paired()
	h.Tabs = []grant{{Tab: 2, TargetID: "T2"}}
	s.connect(h)
	require.Equal(t, []string{" Target.targetDestroyed", " Target.targetCreated"}, s.heard())
}

func TestAWithdrawalIsToldBeforeTheSessionEnds(t *testing.T) {
	s := newScene(t, paired())
	s.attach()
	s.emit("", "Link.tabGone", `{"tab":1,"withdrawal":"unshare"}`)
	require.Equal(t, []string{" Tabdelta.withdrawn", " Target.detachedFromTarget"}, s.heard())
}

func TestEngineCalls(t *testing.T) {
	call := func(session string) string {
		return `{"id":7,"request":{"Op":"Look"},"frameLimit":5,"captures":[{"sessionId":"` + session + `","params":{}}]}`
	}
	t.Run("name the worker's sessions", func(t *testing.T) {
		s := newScene(t, paired())
		s.do("", "Tabdelta.engine", call(s.attach()))
		s.do("", "Tabdelta.cancel", `{"id":7}`)
		require.Equal(t, []string{" Tabdelta.engine " + call("tab:1"), ` Tabdelta.cancel {"id":7}`}, s.sent())
	})
	t.Run("stay in the daemon without a module", func(t *testing.T) {
		h := paired()
		h.WasmError = "junk"
		s := newScene(t, h)
		require.Equal(t, "true", string(cdpconn.Member(s.do("", "Tabdelta.engine", call(s.attach())), "unavailable")))
		require.Empty(t, s.sent())
	})
}
