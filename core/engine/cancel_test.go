package engine

import (
	"context"
	"testing"

	"github.com/stretchr/testify/require"
)

// endingContext is cancelled when its Err is called for the nth time.
type endingContext struct {
	context.Context
	cancel context.CancelFunc
	left   int
}

func (c *endingContext) Err() error {
	if c.left--; c.left == 0 {
		c.cancel()
	}
	return c.Context.Err()
}

func TestACallThatIsCancelledAtAnyCheckHasNoEffect(t *testing.T) {
	named := Target{Text: "Item 7"}
	t.Run("look", func(t *testing.T) { cancelAtEachCheck(t, Look{ID: "cancelled"}) })
	t.Run("check", func(t *testing.T) { cancelAtEachCheck(t, checkOf(named)) })
	t.Run("expect", func(t *testing.T) { cancelAtEachCheck(t, ExpectTarget{Target: named}) })
}

func cancelAtEachCheck[R any](t *testing.T, op Operation[R]) {
	before, after := []string{page(1, "http://shop.test/", "a", 20)}, []string{page(1, "http://shop.test/", "b", 20)}
	for nth := 1; ; nth++ {
		var e Engine
		h := Header{Reader: Receipt{Name: "agent"}}
		h.NextRef, h.Reader.Seen = Do(t.Context(), &e, h, Look{ID: "first"}, before).NextRef, "first"
		ctx := &endingContext{left: nth}
		ctx.Context, ctx.cancel = context.WithCancel(t.Context())
		p := Do(ctx, &e, h, op, after)
		ctx.cancel()
		if ctx.left > 0 {
			require.Empty(t, p.Failure)
			require.Nil(t, p.Refusal)
			require.Greater(t, nth, 2, "the context is checked before and after the captures are read")
			return
		}
		require.Equal(t, "context canceled", p.Failure, "check %d", nth)
		require.Zero(t, p.Result, "check %d", nth)
		require.Equal(t, `~ text: b (was "a")`, Do(t.Context(), &e, h, Look{ID: "next"}, after).Result.Text, "check %d", nth)
	}
}
