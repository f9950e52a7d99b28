package cdplog

import (
	"bytes"
	"encoding/json"
	"log"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

func entry(t testing.TB, method, frame string) Entry {
	m, err := cdpconn.Parse([]byte(frame))
	require.NoError(t, err)
	return Entry{Direction: FromClient, Message: m, Method: method, Client: 1}
}

func TestScrubbing(t *testing.T) {
	for _, c := range []struct{ method, params, want string }{
		{"Input.insertText", `{"text": "pw"}`, `{"text":"[redacted]"}`},
		{"Tabdelta.pressKeys", `{"id":1,"presses":[[{"text":"p"}]]}`, `{"id":1,"presses":"[redacted]"}`},
		{"Runtime.evaluate", `{"text":"kept"}`, `{"text":"kept"}`},
		{"Network.setCookie", `{"name":"sid","value":"v"}`, `{"name":"sid","value":"[redacted]"}`},
		{"Storage.setCookies", `{"cookies":[{"value":"v"}]}`, `{"cookies":"[redacted]"}`},
		{"X.y", `{"headers":{"Authorization":"a","Accept":"b"}}`, `{"headers":{"Authorization":"[redacted]","Accept":"b"}}`},
		{"X.y", `{"h":[{"value":"v","name":"Set-Cookie"}]}`, `{"h":[{"value":"[redacted]","name":"Set-Cookie"}]}`},
		{"X.y", `{"url":"/?t=SECRET"}`, `{"url":"/?t=[token]"}`},
		{"X.y", `{"s":"éééééééééééééé\n\u00e9xyz"}`, `{"s":"éééééééééééééé\n\u00e9…[+3 bytes]"}`},
		{"X.y", `{"s":"\ud83d"}`, "{\"s\":\"\ufffd\"}"},
	} {
		s := scrubber{Options: Options{MaxString: 16, Token: "SECRET"}}
		require.Contains(t, string(s.line(entry(t, c.method, `{"params":`+c.params+`}`))), `"message":{"params":`+c.want+`},"clientId":1`)
	}
	plain := scrubber{Options: Options{MaxString: 16, Plain: true}}
	require.Contains(t, string(plain.line(entry(t, "Input.insertText", `{"params":{"text":"pw"}}`))), `"pw"`)
}

func TestOrderRotationAndDrops(t *testing.T) {
	path := filepath.Join(t.TempDir(), "cdp.jsonl")
	l := Open(Options{Path: path, MaxString: 10, MaxBytes: 40_000})
	large := []byte(`"` + strings.Repeat("x", 64<<20) + `"`)
	const total = 400
	for id := range int64(total) {
		m := cdpconn.Message{ID: id, HasID: true}
		if id >= 380 {
			m.Result = large
		}
		l.Write(Entry{Direction: ToClient, Message: m, Client: 1})
	}
	l.Close()
	next, dropped := int64(0), int64(0)
	for _, name := range []string{path + ".1", path} {
		data, err := os.ReadFile(name)
		require.NoError(t, err)
		require.LessOrEqual(t, len(data), 40_000)
		for line := range bytes.Lines(data) {
			var parsed struct{ Message struct{ ID, Dropped int64 } }
			require.NoError(t, json.Unmarshal(line, &parsed))
			if dropped += parsed.Message.Dropped; parsed.Message.Dropped == 0 {
				require.Equal(t, next+dropped, parsed.Message.ID)
				next++
			}
		}
	}
	require.Positive(t, dropped)
	require.EqualValues(t, total, next+dropped)
}

func TestAnUnwritableLogWarnsOnce(t *testing.T) {
	var said bytes.Buffer
	log.SetOutput(&said)
	defer log.SetOutput(os.Stderr)
	l := Open(Options{Path: filepath.Join(t.TempDir(), "missing", "cdp.jsonl"), MaxString: 10, MaxBytes: 1000})
	for range 5 {
		l.Write(entry(t, "", `{"id":1}`))
	}
	l.Close()
	require.True(t, l.Failed())
	require.Equal(t, 1, strings.Count(said.String(), "warning"))
}

// Any message that is JSON gives one line of JSON.
func FuzzLine(f *testing.F) {
	f.Add(`{"id":1,"method":"A.b","params":{"a":[1, "x\"\\", {"cookie":null}],"\u00e9":"\ud83d\ude00 long enough"}}`)
	f.Fuzz(func(t *testing.T, frame string) {
		m, err := cdpconn.Parse([]byte(frame))
		if err != nil || !json.Valid([]byte(frame)) {
			return
		}
		line := (&scrubber{Options: Options{MaxString: 7, Token: "SECRET"}}).line(Entry{Message: m})
		require.True(t, json.Valid(line), "%s", line)
		require.Equal(t, 1, bytes.Count(line, []byte("\n")))
	})
}
