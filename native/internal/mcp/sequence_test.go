package mcp

import (
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/stretchr/testify/require"
)

func TestRequestsThatOvertakeArePutBack(t *testing.T) {
	for name, c := range map[string]struct {
		arrive, enter []any
		takes         time.Duration
	}{
		"in order":   {[]any{0., 1., 2.}, []any{0., 1., 2.}, 0},
		"overtaken":  {[]any{1., 4., 3., 2.}, []any{1., 2., 3., 4.}, 0},
		"one unsent": {[]any{1., 3.}, []any{1., 3.}, gapLimit},
		"texts":      {[]any{"b", "a"}, []any{"b", "a"}, 0},
		"one lower":  {[]any{7., 2.}, []any{7., 2.}, 0},
	} {
		synctest.Test(t, func(t *testing.T) {
			var s sequence
			var entered []any
			var requests sync.WaitGroup
			start := time.Now()
			for _, raw := range c.arrive {
				id, err := jsonrpc.MakeID(raw)
				require.NoError(t, err)
				requests.Go(func() { s.admit(t.Context(), id, func() { entered = append(entered, raw) }) })
				synctest.Wait()
			}
			requests.Wait()
			require.Equal(t, c.enter, entered, name)
			require.Equal(t, c.takes, time.Since(start), name)
		})
	}
}

func TestAClientThatDoesNotCountIsSoonNotAwaited(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var s sequence
		start := time.Now()
		for n := range 20 {
			id, err := jsonrpc.MakeID(float64(n * 1000))
			require.NoError(t, err)
			s.admit(t.Context(), id, func() {})
		}
		require.Equal(t, maxGaps*gapLimit, time.Since(start))
	})
}
