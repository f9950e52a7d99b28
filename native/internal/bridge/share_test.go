package bridge

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestWhatAnExtensionCannotDoIsRefused(t *testing.T) {
	s := newScene(t, paired())
	tab := s.attach()
	for _, c := range []struct{ session, method, params, refusal string }{
		{"", "Storage.clearCookies", `{}`, "never clears the cookies"},
		{tab, "Network.clearBrowserCookies", `{}`, "never clears the cookies"},
		{"", "Target.createBrowserContext", `{}`, "--launch"},
		{"", "Target.createTarget", `{"browserContextId":"other"}`, "Failed to find browser context"},
		{"", "Target.attachToTarget", `{"targetId":"T1"}`, "flat sessions"},
		{"", "Target.attachToTarget", `{"targetId":"unshared","flatten":true}`, "No target"},
		{"", "Browser.setDownloadBehavior", `{"behavior":"deny"}`, "cannot deny"},
		{"", "Browser.close", `{}`, "cannot be done through an extension"},
		{tab, "Page.navigate", `{"url":"data:text/html,a"}`, "data: URL"},
	} {
		require.ErrorContains(t, s.call(c.session, c.method, c.params).Err(), c.refusal, c.method)
	}
	require.Empty(t, s.sent())
}

func TestADomainStaysOnWhileAnySessionWantsIt(t *testing.T) {
	s := newScene(t, paired())
	one, two := s.attach(), s.attach()
	s.do(one, "Network.enable", `{}`)
	s.do(two, "Network.enable", `{}`)
	s.sent()

	s.do(one, "Network.disable", `{}`)
	require.Empty(t, s.sent())
	s.emit("tab:1", "Network.loadingFinished", `{}`)
	require.Equal(t, []string{two + " Network.loadingFinished"}, s.heard())

	s.do(two, "Network.disable", `{}`)
	require.Equal(t, []string{"tab:1 Network.disable {}"}, s.sent())
}

func TestALateSessionHearsOfTheLiveContexts(t *testing.T) {
	s := newScene(t, paired())
	early, late := s.attach(), s.attach()
	s.do(early, "Runtime.enable", `{}`)
	s.emit("tab:1", "Runtime.executionContextCreated", `{"context":{"uniqueId":"gone"}}`)
	s.emit("tab:1", "Runtime.executionContextCreated", `{"context":{"uniqueId":"live"}}`)
	s.emit("tab:1", "Runtime.executionContextDestroyed", `{"executionContextUniqueId":"gone"}`)
	require.Len(t, s.heard(), 3)

	s.do(late, "Runtime.enable", `{}`)
	require.Len(t, s.events, 1)
	require.Equal(t, late, s.events[0].SessionID)
	require.Contains(t, string(s.events[0].Params), "live")
}

func TestASessionThatEndsIsUndone(t *testing.T) {
	s := newScene(t, paired())
	stays, leaves := s.attach(), s.attach()
	s.do(stays, "Page.enable", `{}`)
	s.do(leaves, "Page.enable", `{}`)
	s.do(leaves, "Page.setBypassCSP", `{"enabled":true}`)
	s.do(leaves, "Page.addScriptToEvaluateOnNewDocument", `{"source":""}`)
	s.do(leaves, "Emulation.setTimezoneOverride", `{"timezoneId":"Asia/Tokyo"}`)
	s.sent()

	s.detach(leaves)
	require.Equal(t, []string{
		`tab:1 Page.removeScriptToEvaluateOnNewDocument {"identifier":"script1"}`,
		`tab:1 Page.setBypassCSP {"enabled":false}`,
		`tab:1 Emulation.setTimezoneOverride {"timezoneId":""}`,
	}, s.sent())

	s.detach(stays)
	require.Equal(t, []string{` Link.detach {"tab":1}`}, s.sent())
}

func TestAFrameStartsOnceNoSessionHoldsIt(t *testing.T) {
	s := newScene(t, paired())
	for _, tab := range []string{s.attach(), s.attach()} {
		s.do(tab, "Target.setAutoAttach", `{"autoAttach":true,"waitForDebuggerOnStart":true,"flatten":true}`)
	}
	require.Len(t, s.sent(), 1)
	s.emit("tab:1", "Target.attachedToTarget", `{"sessionId":"F","waitingForDebugger":true,"targetInfo":{"targetId":"F1","type":"iframe"}}`)
	s.flush()
	frames := s.attached()
	require.Len(t, frames, 2)

	s.do(frames[0], "Runtime.runIfWaitingForDebugger", `{}`)
	require.Empty(t, s.sent())
	s.do(frames[1], "Runtime.runIfWaitingForDebugger", `{}`)
	sent := s.sent()
	require.Len(t, sent, 1)
	require.Contains(t, sent[0], "F Runtime.runIfWaitingForDebugger")
}

func TestAPausedRequestGoesToEachSessionInTurn(t *testing.T) {
	s := newScene(t, paired())
	all, images := s.attach(), s.attach()
	s.do(all, "Fetch.enable", `{}`)
	s.do(images, "Fetch.enable", `{"patterns":[{"urlPattern":"*.png"}]}`)
	s.sent()
	pause := func(file string) {
		s.emit("tab:1", "Fetch.requestPaused", `{"requestId":"r","request":{"url":"http://shop.test/`+file+`"}}`)
		require.Equal(t, []string{all + " Fetch.requestPaused"}, s.heard())
	}
	const request = `{"requestId":"r"}`
	continued := []string{"tab:1 Fetch.continueRequest " + request}

	pause("a.css")
	s.do(all, "Fetch.continueRequest", request)
	require.Equal(t, continued, s.sent(), "the other session's pattern does not match")

	pause("a.png")
	s.do(all, "Fetch.failRequest", request)
	require.Equal(t, []string{"tab:1 Fetch.failRequest " + request}, s.sent())
	require.Empty(t, s.heard())

	pause("b.png")
	s.do(all, "Fetch.continueRequest", request)
	require.Empty(t, s.sent())
	require.Equal(t, []string{images + " Fetch.requestPaused"}, s.heard())
	s.detach(images)
	require.Subset(t, s.sent(), continued, "a session that ends frees what it held")
}
