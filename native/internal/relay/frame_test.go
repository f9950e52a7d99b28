package relay

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"
)

// A frame that is taken goes on as JSON that says the same.
func FuzzFrame(f *testing.F) {
	f.Add(`{"id":1,"method":"A.b","params":{"s":"}\"\\","n":[1,{}]},"sessionId":"S\u0031"}`)
	f.Add(` { "params" : null , "id" : -5 , "method" : "x" } `)
	f.Add(`{"id":1.5}`)
	f.Fuzz(func(t *testing.T, frame string) {
		m, _, err := parseCommand([]byte(frame))
		if err != nil {
			require.True(t, json.Valid(m.Failure(0, err.Error()).Bytes()))
			return
		}
		again, _, err := parseCommand(m.Bytes())
		require.NoError(t, err, "%s", m.Bytes())
		require.Equal(t, m.ID, again.ID)
		require.Equal(t, m.Params, again.Params)
		require.Equal(t, []rune(m.Method+m.SessionID), []rune(again.Method+again.SessionID))
	})
}
