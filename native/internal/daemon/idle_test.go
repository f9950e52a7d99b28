package daemon

import (
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"
)

func TestOnlyTimeWithNoClientAndNoTabIsIdle(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var u usage
		var hasTabs atomic.Bool
		request := func(length time.Duration) int {
			answer := httptest.NewRecorder()
			u.counting(func(http.ResponseWriter, *http.Request) { time.Sleep(length) })(answer, nil)
			return answer.Code
		}
		ended := make(chan bool, 1)
		go func() { ended <- u.awaitIdle(t.Context(), time.Minute, hasTabs.Load) }()
		time.Sleep(59 * time.Second)
		require.Equal(t, http.StatusOK, request(time.Hour))
		hasTabs.Store(true)
		time.Sleep(time.Hour)
		hasTabs.Store(false)
		time.Sleep(58 * time.Second)
		require.Empty(t, ended)
		time.Sleep(3 * time.Second)
		require.Len(t, ended, 1)
		require.Equal(t, http.StatusServiceUnavailable, request(0))
	})
}

func TestADaemonThatAClientStartedEndsOnceItsTabsStandStill(t *testing.T) {
	tabs := []string{"https://a.test/"}
	openTabs := func() []string { return tabs }
	limit, inUse := Config{Spawned: true}.idleRule(openTabs)
	require.Equal(t, abandonedAfter, limit)
	require.True(t, inUse())
	require.False(t, inUse())
	tabs = []string{"https://a.test/next"}
	require.True(t, inUse())
	require.False(t, inUse())

	for _, c := range []Config{{}, {Spawned: true, IdleExit: -1}, {Spawned: true, IdleExit: time.Minute}} {
		limit, inUse := c.idleRule(openTabs)
		require.Equal(t, c.IdleExit, limit)
		require.Equal(t, []bool{true, true}, []bool{inUse(), inUse()})
	}
}
