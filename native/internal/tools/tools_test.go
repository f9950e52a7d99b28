package tools

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/session"
	"github.com/tabdelta/tabdelta/native/internal/source"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// absentBrowser is a source that calls its function and fails.
type absentBrowser func()

func (asked absentBrowser) Open(context.Context) (*source.Browser, error) {
	asked()
	return nil, errors.New("no browser")
}

func clientWithoutBrowser(t testing.TB, asked func()) *Client {
	pool := session.NewPool(t.Context(), session.Sources{Shared: absentBrowser(asked)}, t.TempDir())
	return NewClient(Environment{Sessions: pool}, pool.JoinDefault(), new(page.RefCounter))
}

func TestAPanicIsTheErrorOfItsCall(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		calls := 0
		client := clientWithoutBrowser(t, func() {
			if calls++; calls == 1 {
				panic("broken")
			}
		})
		for _, want := range []string{"error: tabdelta failed in this call (broken)", "error: no browser"} {
			result, _ := client.Call(t.Context(), "snapshot", nil, Caller{})
			require.True(t, result.IsError)
			require.Contains(t, result.Text, want)
		}
		client.Leave()
	})
}

func TestPager(t *testing.T) {
	var p pager
	short, long := p.first("short", core.MinPageChars)
	require.Equal(t, replyPage{text: "short"}, short)
	require.Nil(t, long)

	text := strings.Repeat("- item\n", core.MinPageChars)
	first, long := p.first(text, core.MinPageChars)
	all := first.text
	for cursor := first.nextCursor; cursor != ""; {
		require.False(t, long.finished)
		next, err := p.turn(cursor, 0)
		require.NoError(t, err)
		require.LessOrEqual(t, len(next.text), core.MinPageChars)
		all, cursor = all+next.text, next.nextCursor
	}
	require.True(t, long.finished)
	require.Equal(t, core.MinPageChars, strings.Count(all, "- item"))

	for range keptLongReplies {
		_, err := p.turn("nextCursor="+first.nextCursor, 0)
		require.NoError(t, err)
		p.first(text, core.MinPageChars)
	}
	_, err := p.turn(first.nextCursor, 0)
	require.ErrorContains(t, err, "too old")
}

func TestEveryVerbHasARunner(t *testing.T) {
	for _, v := range verb.All() {
		require.Contains(t, runners, v.ArgsType(), v.Name)
	}
}

func TestAwait(t *testing.T) {
	pending, broken, cancelled := unmet("not yet"), errors.New("broken"), errors.New("cancelled")
	for _, c := range []struct {
		timeout time.Duration
		results []error
		want    error
		took    time.Duration
	}{
		{time.Second, []error{nil}, nil, 0},
		{time.Second, []error{pending, pending, nil}, nil, 2 * pollEvery},
		{time.Second, []error{pending, broken}, broken, pollEvery},
		{0, []error{pending}, pending, 0},
		{pollEvery + time.Millisecond, []error{pending, pending, pending}, pending, pollEvery + time.Millisecond},
		{time.Second, []error{pending, pending, pending}, cancelled, 5 * pollEvery / 2},
	} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithTimeoutCause(t.Context(), 5*pollEvery/2, cancelled)
			defer cancel()
			start, tries := time.Now(), 0
			err := await(ctx, c.timeout, isUnmet, func() error {
				tries++
				return c.results[tries-1]
			})
			require.Equal(t, c.want, err)
			require.Equal(t, len(c.results), tries)
			require.Equal(t, c.took, time.Since(start))
		})
	}
}
