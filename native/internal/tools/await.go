package tools

import (
	"context"
	"time"
)

const pollEvery = 100 * time.Millisecond

// await calls try until it succeeds, fails with an error that is not pending, or
// the time is up. It returns the last error, or the cause of the context's end.
func await(ctx context.Context, timeout time.Duration, isPending func(error) bool, try func() error) error {
	deadline := time.Now().Add(timeout)
	for {
		err := try()
		left := time.Until(deadline)
		if err == nil || !isPending(err) || left <= 0 {
			return err
		}
		if err := sleep(ctx, min(pollEvery, left)); err != nil {
			return err
		}
	}
}

// sleep returns the cause of the context's end, if that comes first.
func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(d):
		return nil
	}
}
