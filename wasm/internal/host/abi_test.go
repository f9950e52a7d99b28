package host

import (
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/core/engine"
)

func TestTheDocumentedCall(t *testing.T) {
	doc, err := os.ReadFile("../../../docs/wasm.md")
	require.NoError(t, err)
	blocks := regexp.MustCompile("(?s)```\\w+\n(.*?)\n```").FindAllStringSubmatch(string(doc), -1)
	require.Len(t, blocks, 3)
	request, capture, want := blocks[0][1], strings.ReplaceAll(blocks[1][1], "→", "\t"), blocks[2][1]
	got, err := load(t).wasm.Call(t.Context(), request+"\x00"+capture)
	require.NoError(t, err)
	require.Equal(t, want, string(got))
}

// runInPauses runs a call with no time, so that it pauses at each check of its
// context. It cancels the call at the pause cancelAt, counted from 1.
func runInPauses(t *testing.T, m *Module, input string, cancelAt int) (output []byte, pauses int) {
	require.NoError(t, m.Start(t.Context(), input))
	for {
		output, err := m.Run(t.Context(), 0)
		require.NoError(t, err)
		if output != nil {
			return output, pauses
		}
		if pauses++; pauses == cancelAt {
			require.NoError(t, m.Cancel(t.Context()))
		}
	}
}

func TestACallPausesAndCanBeCancelled(t *testing.T) {
	w := load(t)
	capture := newShuffler(1, 5).root.capture(1)
	check := engine.Check{Targets: []engine.Target{{Text: "Ana", In: "Order"}}}
	request := func(tab int) string {
		return input(w, engine.Header{Tab: strings.Repeat("t", tab)}, check, capture)
	}
	want := string(w.native.Call(t.Context(), request(0)))
	got, pauses := runInPauses(t, w.wasm, request(0), 0)
	require.Equal(t, want, string(got), "pauses change no answer")
	require.GreaterOrEqual(t, pauses, 2)

	for _, at := range []int{1, 2} {
		got, made := runInPauses(t, w.wasm, request(at), at)
		var p engine.Response[[]engine.Element]
		require.NoError(t, json.Unmarshal(got, &p))
		require.Equal(t, "context canceled", p.Failure)
		require.Equal(t, at, made, "a cancelled call ends in its next run")

		require.NoError(t, w.wasm.Cancel(t.Context()), "a cancellation that comes too late")
		got, _ = runInPauses(t, w.wasm, request(at), 0)
		require.Equal(t, want, string(got), "the next call is answered as if it were the first")
	}
}
