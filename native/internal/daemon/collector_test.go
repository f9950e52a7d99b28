package daemon

import (
	"context"
	"runtime"
	"runtime/metrics"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestGCPercent(t *testing.T) {
	for liveMB, want := range map[uint64]int{0: 100, 10: 100, 32: 100, 40: 80, 80: 40, 128: 25, 4000: 25} {
		require.Equal(t, want, gcPercent(liveMB<<20), liveMB)
	}
}

func TestTheCollectorFollowsTheHeap(t *testing.T) {
	t.Setenv("GOGC", "")
	reaches := func(percent uint64) {
		t.Helper()
		require.Eventually(t, func() bool {
			runtime.GC()
			sample := []metrics.Sample{{Name: "/gc/gogc:percent"}}
			metrics.Read(sample)
			return sample[0].Value.Uint64() == percent
		}, time.Minute, 10*time.Millisecond)
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	limitGarbage(ctx)
	large := make([]byte, 4*garbageBytes)
	reaches(minGarbagePercent)
	runtime.KeepAlive(large)
	reaches(defaultGCPercent)

	large = make([]byte, 4*garbageBytes)
	reaches(minGarbagePercent)
	stop()
	reaches(defaultGCPercent)
	runtime.KeepAlive(large)
}
