package cdpconn_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/cdpconn/cdptest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func withConn(t *testing.T, test func(*testing.T, *cdptest.Browser, cdpconn.Session)) {
	synctest.Test(t, func(t *testing.T) {
		browser := cdptest.New()
		conn := cdpconn.New(browser, nil)
		defer conn.Close()
		test(t, browser, cdpconn.Session{Conn: conn})
	})
}

func insert(s cdpconn.Session, text string) interface{ Err(context.Context) error } {
	return cdpconn.Start(s, input.InsertText, input.InsertTextParams{Text: text})
}

func TestCommandsArriveInOrder(t *testing.T) {
	withConn(t, func(t *testing.T, browser *cdptest.Browser, s cdpconn.Session) {
		for i := range 99 {
			insert(s, fmt.Sprint(i))
		}
		require.NoError(t, insert(s, "99").Err(t.Context()))
		commands := browser.Commands(input.CommandInsertText)
		require.Len(t, commands, 100)
		for i, m := range commands {
			require.Equal(t, fmt.Sprint(i), cdpconn.Field(m.Params, "text"))
		}
	})
}

func TestAFailureNamesItsCommand(t *testing.T) {
	withConn(t, func(t *testing.T, browser *cdptest.Browser, s cdpconn.Session) {
		browser.Answer(input.CommandInsertText, errors.New("no focus"))
		err := insert(s, "a").Err(t.Context())
		require.EqualError(t, err, "Input.insertText: no focus")
		require.True(t, cdpconn.Refused(err))
		require.False(t, cdpconn.SessionEnded(err))
	})
}

func TestNoCommandWaitsWithoutADeadline(t *testing.T) {
	withConn(t, func(t *testing.T, browser *cdptest.Browser, s cdpconn.Session) {
		browser.Answer(input.CommandInsertText, cdptest.Silence)
		start := time.Now()
		require.ErrorIs(t, insert(s, "a").Err(t.Context()), cdpconn.ErrNoAnswer)
		require.Equal(t, 15*time.Second, time.Since(start))

		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		require.ErrorIs(t, insert(s, "a").Err(ctx), context.DeadlineExceeded)
		require.Equal(t, 75*time.Second, time.Since(start))
	})
}

func TestAFrozenBrowserBlocksNoSenderAndIsDropped(t *testing.T) {
	withConn(t, func(t *testing.T, browser *cdptest.Browser, s cdpconn.Session) {
		browser.Freeze()
		start := time.Now()
		insert(s, strings.Repeat("x", 100_000))
		second := insert(s, "behind it")
		require.Zero(t, time.Since(start))
		<-s.Conn.Done()
		require.Equal(t, 30*time.Second, time.Since(start))
		require.True(t, cdpconn.SessionEnded(second.Err(t.Context())))
		require.True(t, cdpconn.SessionEnded(insert(s, "too late").Err(t.Context())))
	})
}

func TestADetachFailsTheCommandsOfTheSessionAndItsChildren(t *testing.T) {
	withConn(t, func(t *testing.T, browser *cdptest.Browser, s cdpconn.Session) {
		browser.Answer(input.CommandInsertText, cdptest.Silence)
		browser.Emit("", "Target.attachedToTarget", `{"sessionId":"tab"}`)
		browser.Emit("tab", "Target.attachedToTarget", `{"sessionId":"frame"}`)
		inFrame, elsewhere := insert(s.Other("frame"), "a"), insert(s.Other("other"), "b")
		browser.Emit("", "Target.detachedFromTarget", `{"sessionId":"tab"}`)
		require.True(t, cdpconn.SessionEnded(inFrame.Err(t.Context())))
		require.ErrorIs(t, elsewhere.Err(t.Context()), cdpconn.ErrNoAnswer)
	})
}
