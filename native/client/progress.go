package client

import "context"

type progressKey struct{}

// WithProgress returns a context whose calls tell hear how far they have come, with lines such as
// "40 of 90 rows collected". It runs in the call's own goroutine, at most four times a second but for the steps of a replay.
func WithProgress(ctx context.Context, hear func(line string)) context.Context {
	return context.WithValue(ctx, progressKey{}, hear)
}

func tellProgress(ctx context.Context, line string) {
	if hear, ok := ctx.Value(progressKey{}).(func(string)); ok {
		hear(line)
	}
}
