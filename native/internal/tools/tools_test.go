package tools

import (
	"context"
	"errors"
	"reflect"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/session"
	"github.com/tabdelta/tabdelta/native/internal/source"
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

type sampleArgs struct {
	Ref   string   `json:"ref" need:"" also:"target"`
	Side  string   `json:"side" of:"left,right"`
	Count int64    `json:"count"`
	Keys  []string `json:"keys"`
}

func TestSchemaOf(t *testing.T) {
	for kind, want := range map[reflect.Type]string{
		reflect.TypeFor[map[string]any](): `{"type":"object"}`,
		reflect.TypeFor[[]any]():          `{"type":"array","items":{}}`,
		reflect.TypeFor[int64]():          `{"type":"integer"}`,
		reflect.TypeFor[*bool]():          `{"type":"boolean"}`,
		reflect.TypeFor[sampleArgs](): `{"type":"object","required":["ref"],"properties":{"ref":{"type":"string"},"count":{"type":"integer"},
			"side":{"type":"string","enum":["left","right"]},"keys":{"type":"array","items":{"type":"string"}}}}`,
	} {
		require.JSONEq(t, want, string(cdpconn.Encode(schemaOf(kind))), kind)
	}
}

func TestDecode(t *testing.T) {
	for raw, want := range map[string]sampleArgs{
		`{"ref":"e1","side":"left","count":null}`: {Ref: "e1", Side: "left"},
		`{"target":5,"count":"2","keys":"a"}`:     {Ref: "5", Count: 2, Keys: []string{"a"}},
	} {
		var got sampleArgs
		require.NoError(t, decode([]byte(raw), reflect.ValueOf(&got).Elem()))
		require.Equal(t, want, got)
	}
	for raw, want := range map[string]string{
		`[]`:                "must be an object",
		`{"ref":null}`:      "ref is missing",
		`{"rfe":"e1"}`:      "it takes ref, side, count, keys",
		`{"side":"up"}`:     "one of left, right",
		`{"count":1.5}`:     "count: expected integer",
		`{"keys":["a",{}]}`: "keys: item 2: expected string",
	} {
		require.ErrorContains(t, decode([]byte(raw), reflect.ValueOf(new(sampleArgs)).Elem()), want)
	}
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
