package traffic

import (
	"errors"
	"fmt"
	"testing"
	"testing/synctest"

	"github.com/chromedp/cdproto/fetch"
	"github.com/chromedp/cdproto/network"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/cdpconn/cdptest"
	"github.com/tabdelta/tabdelta/native/internal/event"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func TestAllow(t *testing.T) {
	for _, c := range []struct {
		hosts           Hosts
		allowed, barred string
	}{
		{Hosts{Client: []string{"a.test"}}, "https://A.test.:8/x", "https://b.a.test/"},
		{Hosts{Client: []string{"a.test"}}, "data:text/html,x", "wss://b.test/"},
		{Hosts{Client: []string{"a.test"}}, "http://b.test@a.test/", "http://a.test@b.test/"},
		{Hosts{Client: []string{"*.a.test"}}, "http://a.test/", "http://ba.test/"},
		{Hosts{Client: []string{"*.a.test"}}, "http://c.b.a.test/", "http://a.test.b.test/"},
		{Hosts{Client: []string{"a.test:81"}}, "http://a.test:81/", "http://a.test:82/"},
		{Hosts{Daemon: []string{"a.test", "b.test"}, Client: []string{"b.test"}}, "http://b.test/", "http://a.test/"},
	} {
		require.True(t, c.hosts.Allow(c.allowed), c.allowed)
		require.False(t, c.hosts.Allow(c.barred), c.barred)
		require.True(t, Hosts{}.Allow(c.barred), c.barred)
	}
}

func TestShortURL(t *testing.T) {
	require.Equal(t, "/x?y", ShortURL("http://a.test/x?y", "http://a.test/page"))
	for _, other := range []string{"https://a.test/x", "http://a.test:81/x", "http://a.test.b.test/x"} {
		require.Equal(t, other, ShortURL(other, "http://a.test/page"))
	}
}

func follow(r *Requests, method, params string) event.Event {
	m := cdpconn.Message{Method: method, Params: []byte(`{"requestId":"1",` + params + `}`)}
	return r.Follow(m, Page{URL: "http://a.test/", Loading: true})
}

func started(kind string) *Requests {
	r := new(Requests)
	follow(r, network.RequestWillBeSent.Method, `"type":"`+kind+`","request":{"method":"GET","url":"http://a.test/x"}`)
	return r
}

func TestOutcomes(t *testing.T) {
	response, failure := network.ResponseReceived.Method, network.LoadingFailed.Method
	for _, c := range []struct {
		method, params string
		want           event.Event
	}{
		{response, `"response":{"status":399}`, event.Response{Status: 399, Method: "GET", URL: "/x"}},
		{response, `"response":{"status":400}`, event.RequestFailed{Outcome: "400", Method: "GET", URL: "/x"}},
		{response, `"type":"Font","response":{"status":404}`, event.RequestFailed{Outcome: "404", Method: "GET", URL: "/x", Asset: true, NoData: true}},
		{failure, `"errorText":"reset"`, event.RequestFailed{Outcome: "reset", Method: "GET", URL: "/x"}},
		{failure, `"errorText":"aborted","canceled":true`, nil},
	} {
		require.Equal(t, c.want, follow(started("Fetch"), c.method, c.params), c.params)
	}
}

func withSession(t *testing.T, test func(*testing.T, *cdptest.Browser, cdpconn.Session)) {
	synctest.Test(t, func(t *testing.T) {
		browser := cdptest.New()
		conn := cdpconn.New(browser, nil)
		defer conn.Close()
		test(t, browser, cdpconn.Session{Conn: conn})
	})
}

func TestJudge(t *testing.T) {
	const main = `"resourceType":"Document","frameId":"main"`
	for _, c := range []struct{ host, params, reason, cause string }{
		{"a.test", main, "", ""},
		{"b.test", main, "Aborted", "is not allowed"},
		{"b.test", `"resourceType":"Document","frameId":"child"`, "BlockedByClient", ""},
		{"b.test", `"resourceType":"XHR","frameId":"main"`, "BlockedByClient", ""},
		{"a.test", main + `,"responseErrorReason":"Failed"`, "Aborted", "did not load"},
	} {
		withSession(t, func(t *testing.T, browser *cdptest.Browser, s cdpconn.Session) {
			var cause error
			i := NewInterceptor("main", nil, func(err error) { cause = err })
			i.Preset(Hosts{Client: []string{"a.test"}})
			var paused fetch.EventRequestPaused
			require.NoError(t, cdpconn.Decode([]byte(`{"request":{"url":"http://`+c.host+`/"},`+c.params+`}`), &paused))
			i.Judge(s, &paused)
			synctest.Wait()
			answers := append(browser.Commands(fetch.FailRequest.Method), browser.Commands(fetch.ContinueRequest.Method)...)
			require.Len(t, answers, 1)
			require.Equal(t, c.reason, cdpconn.Field(answers[0].Params, "errorReason"), c)
			require.Equal(t, c.cause != "", cause != nil, c)
			require.Contains(t, fmt.Sprint(cause), c.cause)
		})
	}
}

func TestARefusedLimitLeavesTheOldOne(t *testing.T) {
	withSession(t, func(t *testing.T, browser *cdptest.Browser, s cdpconn.Session) {
		i := NewInterceptor("main", nil, nil)
		require.NoError(t, i.Limit(t.Context(), Hosts{Client: []string{"a.test"}}, s))
		browser.Answer(fetch.Enable.Method, errors.New("no"))
		require.ErrorContains(t, i.Limit(t.Context(), Hosts{Client: []string{"b.test"}}, s), "cannot apply --allow-host")
		require.Equal(t, Hosts{Client: []string{"a.test"}}, i.Hosts())
	})
}

func TestTheAdviceOnABarredHostNamesWhoseLimitItIs(t *testing.T) {
	hosts := Hosts{Daemon: []string{"a.test", "b.test"}, Client: []string{"b.test", "c.test"}}
	require.EqualError(t, hosts.Barred("http://a.test/x"), `the host "a.test" is not allowed; add it with --allow-host`)
	require.ErrorContains(t, hosts.Barred("http://c.test/x"), "`tabdelta serve --allow-host` has set the limit to a.test, b.test,")
}
